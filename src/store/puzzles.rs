//! Puzzles as rows.

use jiff::Timestamp;
use rusqlite::Connection;

use super::error::Result;
use super::games::memo_bytes;
use super::merge::{Arrival, Columns, Mergeable, columns};
use super::rows::{Row, Stored, spaced};
use crate::domain::baseball::deduction::Technique;
use crate::domain::baseball::puzzle::{Attempt, Deal, Lesson, Level, Puzzle, Source};
use crate::domain::baseball::{Clue, Code};
use crate::domain::seed::Seed;

impl Mergeable for Attempt {
    fn id(&self) -> i64 {
        self.id
    }

    fn continues(&self, earlier: &Self) -> bool {
        self.continues(earlier)
    }

    /// Two copies may have had it on their screens, and neither sets the clock back.
    fn settled(&self, _: &Connection, earlier: Option<&Self>, _: Arrival) -> Result<Self> {
        let seconds = self.seconds.max(earlier.and_then(|earlier| earlier.seconds));
        Ok(Self {
            seconds,
            ..self.clone()
        })
    }

    fn columns(&self) -> Columns<'_> {
        let (source, name) = match &self.deal.source {
            Source::Ladder(seed) => ("seed", seed.to_string()),
            Source::ChosenSeed(seed) => ("chosen-seed", seed.to_string()),
            Source::Daily(date) => ("daily", date.to_string()),
            Source::Lesson(lesson, seed) => ("lesson", format!("{} {seed}", lesson.technique.into_str())),
            Source::Game(id) => ("game", id.to_string()),
        };
        let hints: Vec<&str> = self.hints.iter().map(|technique| technique.into_str()).collect();
        columns! {
            "id": self.id,
            "level": self.deal.level.number() as u8,
            "source": source,
            "name": name,
            "digits": self.puzzle.rules.digits() as u8,
            "zero": self.puzzle.rules.zero().into_str(),
            "clues": spaced(&self.puzzle.clues),
            "answer": self.puzzle.answer.to_string(),
            "answers": spaced(&self.answers),
            "hints": spaced(&hints),
            "gave_up": self.gave_up,
            "seconds": self.seconds,
            "memo": memo_bytes(self.memo),
            "started_at": self.started_at.as_second(),
            "started_on": self.started_on.map(|date| date.to_string()),
        }
    }
}

fn each_word<T>(row: &Row, column: &str, read: impl Fn(&str) -> Option<T>) -> Option<Vec<T>> {
    row.text(column)?.split_whitespace().map(read).collect()
}

impl Stored for Attempt {
    const TABLE: &str = "puzzles";

    fn decode(row: &Row) -> Option<Self> {
        let (rules, name) = (row.rules()?, row.text("name")?);
        let source = match row.text("source")? {
            "seed" => Source::Ladder(Seed::from_record(name)?),
            "chosen-seed" => Source::ChosenSeed(Seed::from_record(name)?),
            "daily" => Source::Daily(name.parse().ok()?),
            "lesson" => {
                let (technique, seed) = name.split_once(' ')?;
                Source::Lesson(Lesson::on(technique.parse().ok()?)?, Seed::from_record(seed)?)
            }
            "game" => Source::Game(name.parse().ok()?),
            _ => return None,
        };
        let puzzle = Puzzle {
            rules,
            clues: each_word(row, "clues", |word| Clue::parse(word, rules).ok())?,
            answer: Code::parse(row.text("answer")?, rules).ok()?,
        };
        if puzzle.clues.is_empty() || puzzle.broken_by(puzzle.answer).is_some() {
            return None;
        }
        Some(Self {
            id: row.get("id")?,
            deal: Deal {
                level: Level::new(row.get::<u8>("level")?.into())?,
                source,
            },
            puzzle,
            answers: each_word(row, "answers", |word| Code::parse(word, rules).ok())?,
            hints: each_word(row, "hints", |word: &str| word.parse::<Technique>().ok())?,
            gave_up: row.get("gave_up")?,
            seconds: row.get("seconds")?,
            memo: row.memo("memo")?,
            started_at: Timestamp::from_second(row.get("started_at")?).ok()?,
            started_on: row.optional_text("started_on", |date| date.parse().ok())?,
        })
    }
}
