//! What is kept of a series, so that a side that restarts can go on with it.

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

use super::code::Token;
use super::game::Step;

/// After so long without a change, a series is over, and hosting starts a new one.
const KEPT_FOR: SignedDuration = SignedDuration::from_hours(1);

#[derive(Serialize, Deserialize)]
pub struct Saved {
    pub address: String,
    pub token: Token,
    pub key: String,
    /// Ours, and then the friend's.
    pub names: [String; 2],
    pub digits: usize,
    pub zero: String,
    /// The last game that was settled, if there is one, and the one after it. Each comes with its number.
    pub games: Vec<(u32, Vec<Step>)>,
    /// In seconds since 1970.
    pub changed_at: i64,
}

impl Saved {
    pub fn read(text: &str, now: Timestamp) -> Option<Self> {
        let saved: Self = serde_json::from_str(text).ok()?;
        let changed_at = Timestamp::from_second(saved.changed_at).ok()?;
        (now.duration_since(changed_at) < KEPT_FOR).then_some(saved)
    }

    pub fn text(&self) -> String {
        serde_json::to_string(self).expect("a saved series has only text and whole numbers")
    }
}
