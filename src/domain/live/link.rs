//! What passes between the protocol and whoever holds the socket.

use std::net::{Ipv4Addr, SocketAddr};

use super::clocks::Wait;
use super::code::Invitation;
use super::handshake::{Door, Visit};
use crate::domain::baseball::Rules;
use crate::domain::racing::Name;

/// A network that this machine is on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Interface {
    pub name: String,
    pub ip: Ipv4Addr,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Order {
    /// With `may_move`, another address is taken for as long as this machine lacks that one.
    Listen {
        address: String,
        may_move: bool,
        door: Door,
    },
    /// Connects, and does so again whenever the link drops.
    Dial {
        address: String,
        visit: Visit,
    },
    Send(String),
    Close,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum News {
    Listening {
        /// The address that was asked for, with the port that it got.
        home: SocketAddr,
        reachable: SocketAddr,
        has_moved: bool,
    },
    Joined {
        name: Name,
        key: String,
    },
    Welcomed {
        name: Name,
        rules: Rules,
    },
    Said(Vec<u8>),
    Trouble(Trouble),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Trouble {
    AddressInUse,
    /// The address to listen on is not one of this machine's.
    ForeignAddress,
    /// For any other reason, in the system's words.
    CannotListen(String),
    UnknownHost,
    Unreachable,
    WrongCode,
    CodeTaken,
    FriendIsOlder,
    FriendIsNewer,
    /// An older version sent the token in the clear.
    CodeExposed,
    /// The friend sent something that the protocol does not allow. It was ignored.
    Rubbish,
    Dropped,
    /// The friend left a game that can be resumed.
    SteppedAway,
    Left,
    TimedOut,
    /// The host's address has changed, so the friend needs this to come back.
    Moved(Invitation),
    /// The friend has rightly claimed the game.
    Claimed,
    /// The friend has claimed the game, although we never left it.
    BothWon,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct LinkState {
    pub is_connected: bool,
    /// Nobody is waited for any more, and `trouble` says why.
    pub has_ended: bool,
    pub trouble: Option<Trouble>,
    pub wait: Option<Wait>,
}
