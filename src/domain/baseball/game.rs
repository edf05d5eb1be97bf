//! One game, from its first guess to its record.

use jiff::Timestamp;
use jiff::civil::Date;
use strum::{EnumString, IntoStaticStr};

use super::{Clue, Code, CodeError, Memo, Rules, Score};
use crate::domain::seed::Seed;

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(const_into_str)]
pub enum Outcome {
    #[strum(serialize = "unfinished")]
    Unfinished,
    #[strum(serialize = "won")]
    Won,
    #[strum(serialize = "gave-up")]
    GaveUp,
}

/// Where the secret came from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Origin {
    Random(Seed),
    ChosenSeed(Seed),
    SetSecret,
    Daily {
        date: Date,
        started_on: Date,
    },
    /// A friend sent it. `to_beat` is how many attempts they needed, if they won it.
    Challenge {
        to_beat: Option<usize>,
    },
}

/// Why best and average leave a game out: the player had help, or a way to know the secret.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unscored {
    SetSecret,
    ChosenSeed,
    Challenge,
    Repeat,
    Hints,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    /// Identifies the deal. If two copies of the program resume the same game, both results have this id.
    pub id: i64,
    pub rules: Rules,
    pub secret: Code,
    pub origin: Origin,
    pub started_at: Timestamp,
    pub guesses: Vec<Code>,
    pub outcome: Outcome,
    pub hints: u32,
    pub memo: Memo,
    /// Whether another game revealed this secret first.
    pub is_repeat: bool,
}

impl Game {
    pub fn new(id: i64, rules: Rules, secret: Code, origin: Origin, started_at: Timestamp) -> Self {
        let (guesses, outcome, memo) = (Vec::new(), Outcome::Unfinished, Memo::default());
        Self {
            id,
            rules,
            secret,
            origin,
            started_at,
            guesses,
            outcome,
            hints: 0,
            memo,
            is_repeat: false,
        }
    }

    /// Plays a guess. A refused one costs no attempt.
    pub fn guess(&mut self, text: &str) -> Result<Score, CodeError> {
        Ok(self.play(Code::parse(text, self.rules)?))
    }

    pub fn play(&mut self, guess: Code) -> Score {
        self.guesses.push(guess);
        if guess == self.secret {
            self.outcome = Outcome::Won;
        }
        Score::of(guess, self.secret)
    }

    pub fn give_up(&mut self) {
        if !self.is_over() {
            self.outcome = Outcome::GaveUp;
        }
    }

    pub fn is_over(&self) -> bool {
        self.outcome != Outcome::Unfinished
    }

    pub fn attempts(&self) -> usize {
        self.guesses.len()
    }

    pub fn clues(&self) -> Vec<Clue> {
        self.guesses.iter().map(|&guess| Clue::of(guess, self.secret)).collect()
    }

    pub fn seed(&self) -> Option<&Seed> {
        match &self.origin {
            Origin::Random(seed) | Origin::ChosenSeed(seed) => Some(seed),
            Origin::SetSecret | Origin::Daily { .. } | Origin::Challenge { .. } => None,
        }
    }

    pub fn daily_date(&self) -> Option<Date> {
        match self.origin {
            Origin::Daily { date, .. } => Some(date),
            _ => None,
        }
    }

    /// Marks this game as a repeat if one in `played` has already revealed its secret. That happens when a daily is
    /// played again, or when two copies of the program resume the same game.
    pub fn check_for_repeat<'a>(&mut self, played: impl IntoIterator<Item = &'a Self>) {
        let has_our_secret = |other: &Self| {
            other.id == self.id || (self.daily_date().is_some() && other.daily_date() == self.daily_date())
        };
        let finished_first =
            |other: &Self| other.is_over() && !other.is_repeat && has_our_secret(other) && !self.continues(other);
        self.is_repeat |= played.into_iter().any(finished_first);
    }

    pub fn unscored(&self) -> Option<Unscored> {
        match self.origin {
            Origin::SetSecret => Some(Unscored::SetSecret),
            Origin::ChosenSeed(_) => Some(Unscored::ChosenSeed),
            Origin::Challenge { .. } => Some(Unscored::Challenge),
            _ if self.is_repeat => Some(Unscored::Repeat),
            Origin::Random(_) | Origin::Daily { .. } => (self.hints > 0).then_some(Unscored::Hints),
        }
    }

    pub fn is_scored(&self) -> bool {
        self.unscored().is_none()
    }

    /// The attempts, if they count towards best and average.
    pub fn score(&self) -> Option<usize> {
        (self.outcome == Outcome::Won && self.is_scored()).then(|| self.attempts())
    }

    /// Whether this is `earlier` itself or `earlier` played further.
    pub fn continues(&self, earlier: &Self) -> bool {
        if self.id != earlier.id {
            false
        } else if earlier.is_over() {
            self.guesses == earlier.guesses && self.outcome == earlier.outcome
        } else {
            self.guesses.starts_with(&earlier.guesses)
        }
    }
}
