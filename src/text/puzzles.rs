//! Puzzles, their rating, and the command that plays one.

use super::Lang;
use super::facts::{TOPIC, number_with_particle};
use crate::domain::baseball::deduction::Technique;
use crate::domain::baseball::puzzle::{Attempt, Deal, Lesson, Level, Puzzle, Source};
use crate::domain::baseball::{Code, Outcome, Rules, Score, ZeroRule};

labels! {
    puzzle: "Puzzle", "퍼즐";
    puzzles: "Puzzles", "퍼즐";
    needed_no_help: "No hint was needed.", "힌트를 보지 않았습니다.";
    already_answered: "You have tried that answer.", "이미 냈던 답입니다.";
    find_the_one: "Only one number fits them all.", "모든 단서에 맞는 수는 하나뿐입니다.";
    no_puzzles: "No puzzles yet.", "아직 푼 퍼즐이 없습니다.";
}

sentences! {
    puzzle_number(number: i64): "Puzzle {number}", "{number}번째 퍼즐";
    level_is(level: Level): "Level {level}", "레벨 {level}";
    points(points: usize): "{points} points", "{points}점";
    rating_moved(now: i32, change: i32): "Rating {now} ({change:+})", "레이팅 {now} ({change:+})";
    rating_is(rating: i32): "Rating {rating}", "레이팅 {rating}";
}

impl Lang {
    /// Says above all whether 0 may come first, since that differs from the usual game.
    pub fn puzzle_rules(self, rules: Rules) -> String {
        match rules.zero() {
            ZeroRule::Anywhere => say!(self, "0 may come first", "맨 앞에 0 가능"),
            ZeroRule::NotFirst => say!(self, "no leading 0", "맨 앞 0 금지"),
            ZeroRule::Never => say!(self, "no 0 at all", "0 없음"),
        }
    }

    pub fn deal(self, deal: &Deal) -> String {
        let level = self.level_is(deal.level);
        match &deal.source {
            Source::Ladder(_) | Source::ChosenSeed(_) => level,
            Source::Daily(date) => format!("{date}, {level}"),
            Source::Lesson(lesson, _) => self.lesson(*lesson),
            Source::Game(_) => say!(self, "From your game", "내 게임에서"),
        }
    }

    pub fn lesson(self, lesson: Lesson) -> String {
        let (number, count, name) = (lesson.number(), Lesson::ALL.len(), self.technique(lesson.technique));
        say!(
            self,
            "Lesson {number}/{count}: {name}",
            "배우기 {number}/{count}: {name}"
        )
    }

    /// Names the first clue that the answer breaks.
    pub fn wrong_answer(self, puzzle: &Puzzle, answer: Code) -> String {
        let topic = number_with_particle(answer, TOPIC);
        let Some(index) = puzzle.broken_by(answer) else {
            return say!(self, "{answer} is not the number.", "{topic} 정답이 아닙니다.");
        };
        let (number, clue) = (index + 1, puzzle.clues[index]);
        let (guess, was, would) = (
            clue.guess,
            self.score(clue.score),
            self.score(Score::of(clue.guess, answer)),
        );
        let guessed = number_with_particle(guess, TOPIC);
        say!(
            self,
            "{answer} breaks clue {number}: {guess} would be {would}, but it was {was}.",
            "{topic} {number}번 단서에 어긋납니다. 그 수가 정답이면 {guessed} {would}인데, 실제로는 {was}입니다."
        )
    }

    /// How the attempt stands, in a few words.
    pub fn attempt_in_brief(self, attempt: &Attempt) -> String {
        match attempt.outcome() {
            Outcome::Won => [Some(self.points(attempt.points())), attempt.seconds.map(clock)]
                .into_iter()
                .flatten()
                .collect::<Vec<_>>()
                .join(", "),
            other => self.outcome(other),
        }
    }

    pub fn streak_of(self, days: usize) -> String {
        match days {
            0 => String::new(),
            _ => say!(self, "{days}-day streak", "{days}일 연속"),
        }
    }

    pub fn attempt_told(self, attempt: &Attempt) -> String {
        let points = self.points(attempt.points());
        match attempt.outcome() {
            Outcome::Won if let Some(time) = attempt.seconds.map(clock) => say!(
                self,
                "Solved in {time} for {points}",
                "{time} 만에 풀었습니다: {points}"
            ),
            Outcome::Won => say!(self, "Solved for {points}", "풀었습니다: {points}"),
            Outcome::GaveUp => say!(self, "Gave up", "포기했습니다"),
            Outcome::Unfinished => self.can_you_solve_it().to_owned(),
        }
    }

    /// Each technique comes with the number of puzzles in which it needed a hint.
    pub fn help_needed(self, counts: &[(Technique, usize)]) -> String {
        let counted = |&(technique, count): &(Technique, usize)| format!("{} ({count})", self.technique(technique));
        self.help_line(&counts.iter().map(counted).collect::<Vec<_>>().join(", "))
    }

    pub fn help_line(self, list: &str) -> String {
        match list {
            "" => self.needed_no_help().to_owned(),
            _ => say!(self, "Needed help with: {list}", "힌트를 본 풀이법: {list}"),
        }
    }

    /// The title, the rule for 0, and a line for each clue.
    pub fn puzzle_lines(self, attempt: &Attempt) -> Vec<String> {
        let (puzzle, deal, rules) = (
            self.puzzle(),
            self.deal(&attempt.deal),
            self.puzzle_rules(attempt.puzzle.rules),
        );
        let mut lines = vec![format!("Homestretch {puzzle}: {deal} ({rules})")];
        lines.extend(
            attempt
                .puzzle
                .clues
                .iter()
                .map(|clue| format!("{}  {}", clue.guess, self.score(clue.score))),
        );
        lines.push(self.find_the_one().to_owned());
        lines
    }
}

/// Such as `2:05`.
pub fn clock(seconds: u32) -> String {
    format!("{}:{:02}", seconds / 60, seconds % 60)
}
