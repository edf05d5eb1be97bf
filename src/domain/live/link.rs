//! What passes between the protocol and whoever holds the socket.

use std::net::{Ipv4Addr, SocketAddr};
use std::time::Duration;

use super::handshake::{Door, Visit};
use crate::domain::baseball::Rules;
use crate::domain::racing::Name;

/// How long a friend is waited for, at first or after the link has dropped.
pub const WAIT: Duration = Duration::from_secs(15 * 60);
/// A guest who has never got through tries only this long, since the address is probably out of reach.
pub const FIRST_TRY: Duration = Duration::from_secs(8);
/// How long a finished game waits for the friend to open their number, before it is shown without.
pub const OPENING_WAIT: Duration = Duration::from_secs(15);

/// A network that this machine is on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Interface {
    pub name: String,
    pub ip: Ipv4Addr,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Order {
    Listen {
        address: String,
        door: Door,
    },
    /// Connects, and does so again whenever the link drops.
    Dial {
        address: String,
        visit: Visit,
        patience: Duration,
    },
    Send(String),
    Close,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum News {
    /// The two differ where the host listens on every network.
    Listening {
        bound: SocketAddr,
        reachable: SocketAddr,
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
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct LinkState {
    pub is_connected: bool,
    /// Nobody is waited for any more, and `trouble` says why.
    pub has_ended: bool,
    pub trouble: Option<Trouble>,
}
