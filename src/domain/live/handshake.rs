//! The first line from each side, which decides whether a connection is the friend's.

use std::cmp::Ordering;

use super::code::Token;
use super::link::{News, Trouble};
use super::message::{AnyVersion, Message, PROTOCOL, Reason};
use crate::domain::baseball::duel::FRIEND_NAME_LENGTH;
use crate::domain::baseball::{Rules, ZeroRule};
use crate::domain::racing::Name;

/// The host's judge of those who connect. The first guest with the token is the only one that it ever lets in.
pub struct Door {
    pub token: Token,
    pub key: Option<String>,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Answer {
    Admit(News),
    /// The host hears of it only if the token was right, so that a stranger cannot disturb them.
    Refuse {
        line: String,
        trouble: Option<Trouble>,
    },
    HangUp,
}

impl Door {
    pub fn answer(&mut self, line: &[u8]) -> Answer {
        let refuse = |reason, trouble| Answer::Refuse {
            line: Message::Refused {
                protocol: PROTOCOL,
                reason,
            }
            .line(),
            trouble,
        };
        let Ok(AnyVersion { protocol, token }) = serde_json::from_slice(line) else {
            return Answer::HangUp;
        };
        let has_token = token == Some(self.token);
        if let Some(trouble) = mismatch(protocol) {
            return refuse(Reason::Protocol, has_token.then_some(trouble));
        }
        if !has_token {
            return refuse(Reason::WrongToken, None);
        }
        let Some(Message::Hello { key, name, .. }) = Message::read(line) else {
            return Answer::HangUp;
        };
        let Ok(name) = Name::parse(&name, FRIEND_NAME_LENGTH) else {
            return Answer::HangUp;
        };
        if *self.key.get_or_insert_with(|| key.clone()) != key {
            return refuse(Reason::Taken, None);
        }
        Answer::Admit(News::Joined { name, key })
    }
}

/// Reads the host's answer to a guest's first line.
pub fn read_answer(line: &[u8]) -> Result<News, Trouble> {
    let AnyVersion { protocol, .. } = serde_json::from_slice(line).map_err(|_| Trouble::Unreachable)?;
    if let Some(trouble) = mismatch(protocol) {
        return Err(trouble);
    }
    match Message::read(line) {
        Some(Message::Welcome { name, digits, zero, .. }) => {
            let rules = zero.parse::<ZeroRule>().ok().and_then(|zero| Rules::new(digits, zero));
            let (name, rules) = Name::parse(&name, FRIEND_NAME_LENGTH)
                .ok()
                .zip(rules)
                .ok_or(Trouble::Rubbish)?;
            Ok(News::Welcomed { name, rules })
        }
        Some(Message::Refused {
            reason: Reason::Taken, ..
        }) => Err(Trouble::CodeTaken),
        Some(Message::Refused { .. }) => Err(Trouble::WrongCode),
        _ => Err(Trouble::Rubbish),
    }
}

fn mismatch(protocol: u32) -> Option<Trouble> {
    match protocol.cmp(&PROTOCOL) {
        Ordering::Less => Some(Trouble::FriendIsOlder),
        Ordering::Equal => None,
        Ordering::Greater => Some(Trouble::FriendIsNewer),
    }
}
