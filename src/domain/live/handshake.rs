//! How a connection begins: a knock in the clear that names the protocol, and then who the caller is.

use std::cmp::Ordering;

use serde::Deserialize;

use super::code::Token;
use super::link::{News, Trouble};
use super::message::Message;
use crate::domain::baseball::duel::FRIEND_NAME_LENGTH;
use crate::domain::baseball::{Rules, ZeroRule};
use crate::domain::racing::Name;

pub const PROTOCOL: u32 = 2;

/// The first line of either side. Every version of the protocol keeps `protocol`, so that two can tell which is older.
#[derive(Deserialize)]
struct Knock {
    protocol: u32,
    /// The guest has been here before, so the password is their key. A code that leaks later is then of no use.
    #[serde(default)]
    again: bool,
    /// Only a guest who speaks protocol 1 gives it away.
    token: Option<Token>,
}

/// The host's first line, which is the same for every caller.
pub fn reply_to_a_knock() -> String {
    format!("{{\"protocol\":{PROTOCOL}}}\n")
}

/// Checks the host's first line.
pub fn read_reply(line: &[u8]) -> Result<(), Trouble> {
    let reply: Knock = serde_json::from_slice(line).map_err(|_| Trouble::Unreachable)?;
    match reply.protocol.cmp(&PROTOCOL) {
        Ordering::Less => Err(Trouble::FriendIsOlder),
        Ordering::Equal => Ok(()),
        Ordering::Greater => Err(Trouble::FriendIsNewer),
    }
}

/// Reads the host's first encrypted message.
pub fn read_answer(text: &[u8]) -> Result<News, Trouble> {
    match Message::read(text) {
        Some(Message::Welcome { name, digits, zero }) => {
            let rules = zero.parse::<ZeroRule>().ok().and_then(|zero| Rules::new(digits, zero));
            let (name, rules) = Name::parse(&name, FRIEND_NAME_LENGTH)
                .ok()
                .zip(rules)
                .ok_or(Trouble::Rubbish)?;
            Ok(News::Welcomed { name, rules })
        }
        Some(Message::Taken) => Err(Trouble::CodeTaken),
        _ => Err(Trouble::Rubbish),
    }
}

/// What a guest needs at the door.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Visit {
    pub(super) token: Token,
    pub(super) key: String,
    pub(super) name: Name,
    pub(super) has_been_in: bool,
}

impl Visit {
    pub fn again(self) -> Self {
        Self {
            has_been_in: true,
            ..self
        }
    }

    pub fn knock(&self) -> String {
        format!("{{\"protocol\":{PROTOCOL},\"again\":{}}}\n", self.has_been_in)
    }

    pub fn password(&self) -> String {
        if self.has_been_in {
            self.key.clone()
        } else {
            self.token.password()
        }
    }

    pub fn hello(&self) -> String {
        let (key, name) = (self.key.clone(), self.name.to_string());
        Message::Hello { key, name }.text()
    }
}

/// The host's judge of those who connect. The first guest with the token is the only one that it ever lets in.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Door {
    pub token: Token,
    /// That of the guest who has joined, if one has.
    pub key: Option<String>,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Knocker {
    /// They must show that they know this password.
    MustKnow(String),
    OtherVersion {
        has_exposed_the_token: bool,
    },
}

impl Door {
    /// Returns `None` for a line that is no knock.
    pub fn read_knock(&self, line: &[u8]) -> Option<Knocker> {
        let knock: Knock = serde_json::from_slice(line).ok()?;
        Some(if knock.protocol == PROTOCOL {
            let key = self.key.clone().filter(|_| knock.again);
            Knocker::MustKnow(key.unwrap_or_else(|| self.token.password()))
        } else {
            Knocker::OtherVersion {
                has_exposed_the_token: knock.token == Some(self.token),
            }
        })
    }

    /// Judges the first message of someone who knew the password. The error is the message that turns them away.
    pub fn admit(&mut self, hello: &[u8]) -> Result<News, String> {
        if let Some(Message::Hello { key, name }) = Message::read(hello)
            && let Ok(name) = Name::parse(&name, FRIEND_NAME_LENGTH)
            && *self.key.get_or_insert_with(|| key.clone()) == key
        {
            return Ok(News::Joined { name, key });
        }
        Err(Message::Taken.text())
    }
}
