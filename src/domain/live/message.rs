//! What the two sides say to each other. Each message is JSON, and is encrypted on its way.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Message {
    Hello {
        key: String,
        name: String,
    },
    Welcome {
        name: String,
        digits: usize,
        zero: String,
    },
    /// Another guest has joined with this code.
    Taken,
    /// `game` counts from 1. `index` counts the sender's moves in that game, from 0.
    Move {
        game: u32,
        index: usize,
        #[serde(rename = "move")]
        content: Move,
    },
    Leave {
        for_good: bool,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Move {
    /// The hash of a secret.
    Hide(String),
    Guess(String),
    Score {
        strikes: u8,
        balls: u8,
    },
    Resign,
    /// The sender has waited long enough, and counts the game as won.
    Claim,
    Open {
        secret: String,
        salt: String,
    },
}

impl Message {
    pub fn read(text: &[u8]) -> Option<Self> {
        serde_json::from_slice(text).ok()
    }

    pub fn text(&self) -> String {
        serde_json::to_string(self).expect("a message has only text and whole numbers")
    }
}
