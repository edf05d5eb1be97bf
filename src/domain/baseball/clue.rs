//! A guess with its score, and the ways people write one.

use std::fmt;

use super::{Code, CodeError, Rules, Score};
use crate::domain::typed;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clue {
    pub guess: Code,
    pub score: Score,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ClueError {
    MissingScore,
    Guess(CodeError),
    UnreadableScore,
    ImpossibleScore { score: Score, digits: usize },
}

impl Clue {
    pub fn of(guess: Code, secret: Code) -> Self {
        Self {
            guess,
            score: Score::of(guess, secret),
        }
    }

    pub fn is_win(self) -> bool {
        self.score.wins(self.guess.digits().len())
    }

    pub fn fits(self, secret: Code) -> bool {
        Score::of(self.guess, secret) == self.score
    }

    /// Reads `GUESS:SCORE`; a space serves as well as the colon.
    pub fn parse(text: &str, rules: Rules) -> Result<Self, ClueError> {
        let separates = |character: char| typed::half_width(character) == ':' || character.is_whitespace();
        let (guess, score) = text.trim().split_once(separates).ok_or(ClueError::MissingScore)?;
        Self::scored(Code::parse(guess, rules).map_err(ClueError::Guess)?, score)
    }

    /// Returns the length of the guess that `text` starts with, if that is a legal length for a code.
    pub fn length_in(text: &str) -> Option<usize> {
        let length = text.trim().chars().map_while(typed::digit).count();
        Rules::LENGTHS.contains(&length).then_some(length)
    }

    /// Reads the score of a known guess.
    pub fn scored(guess: Code, text: &str) -> Result<Self, ClueError> {
        let digits = guess.digits().len();
        let score = read_score(text).ok_or(ClueError::UnreadableScore)?;
        if score.is_possible(digits) {
            Ok(Self { guess, score })
        } else {
            Err(ClueError::ImpossibleScore { score, digits })
        }
    }
}

fn read_score(text: &str) -> Option<Score> {
    let folded: String = text
        .chars()
        .map(typed::half_width)
        .filter(|c| !c.is_whitespace() && *c != ',')
        .collect();
    let mut short = folded.to_lowercase();
    if ["out", "nothing", "낫싱", "아웃", "0"].contains(&short.as_str()) {
        return Some(Score::NOTHING);
    }
    for (word, letter) in [
        ("strikes", "s"),
        ("strike", "s"),
        ("스트라이크", "s"),
        ("스", "s"),
        ("balls", "b"),
        ("ball", "b"),
        ("볼", "b"),
    ] {
        short = short.replace(word, letter);
    }
    // In 1A3B, the A is a strike.
    let keys: Vec<char> = short
        .chars()
        .map(|key| typed::latin_key(key).unwrap_or(key))
        .map(|key| if key == 'a' { 's' } else { key })
        .collect();
    let (strikes, balls) = match keys[..] {
        [strikes, 's'] => (strikes, '0'),
        [balls, 'b'] => ('0', balls),
        [strikes, 's', balls, 'b'] | [balls, 'b', strikes, 's'] | [strikes, ':', balls] | [strikes, balls] => {
            (strikes, balls)
        }
        _ => return None,
    };
    Some(Score {
        strikes: typed::digit(strikes)?,
        balls: typed::digit(balls)?,
    })
}

impl fmt::Display for Clue {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}:{}s{}b", self.guess, self.score.strikes, self.score.balls)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn score(text: &str) -> Result<(u8, u8), ClueError> {
        Clue::parse(text, Rules::CLASSIC).map(|clue| (clue.score.strikes, clue.score.balls))
    }

    #[test]
    fn reads_every_spelling() {
        for text in [
            "123:1s2b",
            "123:2B1S",
            "123:1:2",
            "123:1스트라이크2볼",
            "123:2볼 1스트라이크",
            "123 12",
            "123 1ㄴ2ㅠ",
            "123:1A2B",
            "123 1스2볼",
        ] {
            assert_eq!(score(text), Ok((1, 2)), "{text}");
        }
        for text in ["123:out", "123:NOTHING", "123:낫싱", "123:0:0", "123:0s"] {
            assert_eq!(score(text), Ok((0, 0)), "{text}");
        }
        assert_eq!(
            [score("123:2b"), score("123:2스"), score("123:0A2B")],
            [Ok((0, 2)), Ok((2, 0)), Ok((0, 2))]
        );
    }

    #[test]
    fn refuses_what_cannot_be_a_clue() {
        assert_eq!(score("123"), Err(ClueError::MissingScore));
        assert_eq!(score("122:1s"), Err(ClueError::Guess(CodeError::Repeated(2))));
        for text in ["123:", "123:1s1s", "123:s", "123:1", "123:-1:0"] {
            assert_eq!(score(text), Err(ClueError::UnreadableScore), "{text}");
        }
        for text in ["123:2s1b", "123:4s", "123:2:2"] {
            assert!(matches!(score(text), Err(ClueError::ImpossibleScore { .. })), "{text}");
        }
    }
}
