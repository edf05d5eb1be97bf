//! What the two sides say to each other. Each message is one line of JSON.

use serde::{Deserialize, Serialize};

use super::code::Token;

pub const PROTOCOL: u32 = 1;
/// In bytes, with the line's end.
pub const LONGEST_LINE: usize = 4096;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Message {
    Hello {
        protocol: u32,
        token: Token,
        key: String,
        name: String,
    },
    Welcome {
        protocol: u32,
        name: String,
        digits: usize,
        zero: String,
    },
    Refused {
        protocol: u32,
        reason: Reason,
    },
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Reason {
    Protocol,
    WrongToken,
    Taken,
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
    Open {
        secret: String,
        salt: String,
    },
}

/// The fields of a first line that every version of the protocol keeps, so that two versions can tell which is newer.
#[derive(Deserialize)]
pub struct AnyVersion {
    pub protocol: u32,
    pub token: Option<Token>,
}

impl Message {
    pub fn read(line: &[u8]) -> Option<Self> {
        serde_json::from_slice(line).ok()
    }

    pub fn line(&self) -> String {
        serde_json::to_string(self).expect("a message has only text and whole numbers") + "\n"
    }
}
