//! A puzzle as someone works on it.

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::Offset;

use super::{Lesson, Level, Puzzle};
use crate::domain::baseball::deduction::Technique;
use crate::domain::baseball::{Code, Game, Memo, Nudge, Outcome};
use crate::domain::seed::Seed;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Source {
    Ladder(Seed),
    /// Someone chose the seed, so they may know the answer.
    ChosenSeed(Seed),
    Daily(Date),
    /// A lesson may have had another puzzle when it was played.
    Lesson(Lesson, Seed),
    /// A position from the game with this id.
    Game(i64),
}

impl Source {
    /// Its spelling in exports.
    pub fn keyword(&self) -> &'static str {
        match self {
            Self::Ladder(_) | Self::ChosenSeed(_) => "seed",
            Self::Daily(_) => "daily",
            Self::Lesson(..) => "lesson",
            Self::Game(_) => "game",
        }
    }
}

/// Which puzzle is meant, before it is made.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deal {
    pub level: Level,
    pub source: Source,
}

impl Deal {
    pub fn seeded(level: Level, seed: Seed) -> Self {
        Self {
            level,
            source: Source::ChosenSeed(seed),
        }
    }

    pub fn on_the_ladder(level: Level, seed: Seed) -> Self {
        Self {
            level,
            source: Source::Ladder(seed),
        }
    }

    pub fn daily(date: Date) -> Self {
        Self {
            level: Level::of_day(date),
            source: Source::Daily(date),
        }
    }

    pub fn lesson(lesson: Lesson) -> Self {
        Self {
            level: lesson.level,
            source: Source::Lesson(lesson, lesson.seed()),
        }
    }

    pub fn missed_in(game: &Game) -> Option<(Self, Puzzle)> {
        let puzzle = Puzzle::missed_in(game)?;
        let level = Level::nearest(game.rules.digits(), puzzle.width());
        Some((
            Self {
                level,
                source: Source::Game(game.id),
            },
            puzzle,
        ))
    }

    /// A position from a game has none.
    pub fn seed(&self) -> Option<Seed> {
        match &self.source {
            Source::Ladder(seed) | Source::ChosenSeed(seed) | Source::Lesson(_, seed) => Some(seed.clone()),
            Source::Daily(date) => Some(Seed::made_of(date)),

            Source::Game(_) => None,
        }
    }

    pub fn make(&self) -> Option<Puzzle> {
        Some(Puzzle::make(self.level, &self.seed()?))
    }

    pub fn under_way_among<'a>(&self, attempts: &'a [Attempt]) -> Option<&'a Attempt> {
        attempts
            .iter()
            .rfind(|attempt| attempt.deal == *self && !attempt.is_over())
    }

    pub fn finished_among<'a>(&self, attempts: &'a [Attempt]) -> Option<&'a Attempt> {
        attempts
            .iter()
            .find(|attempt| attempt.deal == *self && attempt.is_over())
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attempt {
    pub id: i64,
    pub deal: Deal,
    pub puzzle: Puzzle,
    /// Every answer that was given. Only the last can be right.
    pub answers: Vec<Code>,
    /// The technique that each hint was about.
    pub hints: Vec<Technique>,
    pub gave_up: bool,
    pub memo: Memo,
    pub started_at: Timestamp,
    /// The player's own date. Older records do not say.
    pub started_on: Option<Date>,
    /// How long it has been on the screen. Older records do not say.
    pub seconds: Option<u32>,
}

impl Attempt {
    pub const FULL_POINTS: usize = 100;
    pub const WRONG_ANSWER_COST: usize = 25;
    pub const HINT_COST: usize = 10;
    /// To finish is always better than to give up.
    const FEWEST_POINTS: usize = 10;

    pub fn new(id: i64, deal: Deal, puzzle: Puzzle, started_at: Timestamp, today: Date) -> Self {
        Self {
            id,
            deal,
            puzzle,
            answers: Vec::new(),
            hints: Vec::new(),
            gave_up: false,
            memo: Memo::default(),
            started_at,
            started_on: Some(today),
            seconds: Some(0),
        }
    }

    /// Whether it moves the rating, provided that it is the first finish of its puzzle.
    pub fn can_be_rated(&self) -> bool {
        match self.deal.source {
            Source::Ladder(_) => true,
            Source::Daily(date) => self.started_on.is_none_or(|day| day == date),
            Source::ChosenSeed(_) | Source::Lesson(..) | Source::Game(_) => false,
        }
    }

    /// An older record has only the time, which must be on that date somewhere in the world.
    pub fn was_begun_on(&self, date: Date) -> bool {
        let date_at = |hours| Offset::constant(hours).to_datetime(self.started_at).date();
        self.started_on
            .map_or_else(|| (date_at(-12)..=date_at(14)).contains(&date), |day| day == date)
    }

    pub fn add_seconds(&mut self, more: u32) {
        self.seconds = self.seconds.map(|seconds| seconds.saturating_add(more));
    }

    /// The median of the latest times in which other puzzles of its level were solved before it.
    pub fn usual_seconds(&self, attempts: &[Self]) -> Option<u32> {
        const LATEST: usize = 9;
        let earlier = attempts
            .iter()
            .take_while(|other| other.id != self.id)
            .collect::<Vec<_>>();
        let is_alike = |other: &&Self| {
            other.deal.level == self.deal.level
                && other.outcome() == Outcome::Won
                && !matches!(other.deal.source, Source::Lesson(..))
        };
        let mut times: Vec<u32> = earlier
            .into_iter()
            .rev()
            .filter(is_alike)
            .filter_map(|other| other.seconds)
            .take(LATEST)
            .collect();
        times.sort_unstable();
        times.get(times.len() / 2).copied()
    }

    pub fn outcome(&self) -> Outcome {
        if self.answers.last() == Some(&self.puzzle.answer) {
            Outcome::Won
        } else if self.gave_up {
            Outcome::GaveUp
        } else {
            Outcome::Unfinished
        }
    }

    pub fn is_over(&self) -> bool {
        self.outcome() != Outcome::Unfinished
    }

    pub fn wrong_answers(&self) -> usize {
        self.answers
            .iter()
            .filter(|&&answer| answer != self.puzzle.answer)
            .count()
    }

    /// What it earned, or what it would earn if it were solved now.
    pub fn points(&self) -> usize {
        let cost = self.wrong_answers() * Self::WRONG_ANSWER_COST + self.hints.len() * Self::HINT_COST;
        match self.outcome() {
            Outcome::GaveUp => 0,
            Outcome::Won | Outcome::Unfinished => Self::FULL_POINTS.saturating_sub(cost).max(Self::FEWEST_POINTS),
        }
    }

    /// Gives the hint that comes after `last`, and charges for it. There is none once the memo holds the answer.
    pub fn take_hint(&mut self, last: Option<&Nudge>) -> Option<Nudge> {
        let Puzzle { rules, clues, answer } = &self.puzzle;
        let nudge = Nudge::after(last, *rules, clues, *answer, &mut self.memo)?;
        if last != Some(&nudge) {
            self.hints.extend(nudge.step().map(|step| step.technique(clues)));
        }
        Some(nudge)
    }

    /// Each technique that a hint was about, once, from the easiest.
    pub fn helped_with(&self) -> Vec<Technique> {
        Technique::ALL
            .into_iter()
            .filter(|technique| self.hints.contains(technique))
            .collect()
    }

    /// Whether this is the same attempt, at the same point or further on.
    pub fn continues(&self, earlier: &Self) -> bool {
        let is_further = self.answers.starts_with(&earlier.answers) && self.hints.starts_with(&earlier.hints);
        let is_the_same =
            (&self.answers, &self.hints, self.gave_up) == (&earlier.answers, &earlier.hints, earlier.gave_up);
        self.id == earlier.id && if earlier.is_over() { is_the_same } else { is_further }
    }
}
