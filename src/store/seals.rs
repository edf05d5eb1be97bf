//! Sealed draws as rows.

use jiff::Timestamp;

use super::merge::{Columns, Mergeable, columns};
use super::races::setup_columns;
use super::rows::{Row, Stored};
use crate::domain::racing::SealedDraw;
use crate::domain::seed::Seed;

impl Mergeable for SealedDraw {
    fn id(&self) -> i64 {
        self.id
    }

    fn continues(&self, earlier: &Self) -> bool {
        self.continues(earlier)
    }

    fn columns(&self) -> Columns<'_> {
        let mut row = setup_columns(&self.setup);
        row.extend(columns! {
            "id": self.id,
            "state": self.state.into_str(),
            "key": self.key.as_str(),
            "count": self.setup.stake().map(|stake| stake.count as u32),
            "started_at": self.started_at.as_second(),
            "ended_at": self.ended_at.map(Timestamp::as_second),
        });
        row
    }
}

impl Stored for SealedDraw {
    const TABLE: &str = "seals";

    fn decode(row: &Row) -> Option<Self> {
        let key = Seed::from_record(row.text("key")?)?;
        Some(Self {
            id: row.get("id")?,
            setup: row.draw(row.get::<u16>("count")?.into(), key.clone())?,
            key,
            state: row.text("state")?.parse().ok()?,
            started_at: Timestamp::from_second(row.get("started_at")?).ok()?,
            ended_at: row.optional("ended_at", |second| Timestamp::from_second(second).ok())?,
        })
    }
}
