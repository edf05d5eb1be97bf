//! Starting or resuming a series, and choosing where it listens or dials.

use std::mem::take;
use std::net::{Ipv4Addr, SocketAddr};
use std::time::Duration;

use jiff::Timestamp;

use super::{Series, Unsaved, random_word};
use crate::domain::baseball::duel::DuelRecord;
use crate::domain::baseball::{Rules, RulesChoice};
use crate::domain::live::code::{Invitation, Token};
use crate::domain::live::game::Seat;
use crate::domain::live::handshake::{Door, Visit};
use crate::domain::live::link::{LinkState, Order};
use crate::domain::racing::Name;
use crate::domain::seed::Chance;

/// What a person asks for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum HostOrJoin {
    /// Without an address, the most likely network is taken.
    Host {
        rules: RulesChoice,
        address: Option<String>,
        /// Whether to end a series that could be resumed.
        is_new: bool,
    },
    Join(Invitation),
}

impl HostOrJoin {
    pub fn seat(&self) -> Seat {
        match self {
            Self::Host { .. } => Seat::Host,
            Self::Join(_) => Seat::Guest,
        }
    }
}

impl Series {
    /// Goes on with the series that was left if that is what the wish means, and otherwise starts a new one.
    pub fn begin(
        wish: HostOrJoin,
        mut left: Option<Self>,
        name: Name,
        usual_ip: Ipv4Addr,
        now: Timestamp,
        mut chance: Chance,
    ) -> Self {
        let resumed = left.take_if(|left| left.is_meant_by(&wish));
        let ousted = left.and_then(|left| left.result_if_ousted_by(&wish));
        let mut series = match (wish, resumed) {
            (HostOrJoin::Host { address, .. }, Some(mut resumed)) => {
                if let Some(address) = address {
                    resumed.fix_address(address);
                }
                resumed
            }
            (HostOrJoin::Join(invitation), Some(resumed)) => Self {
                address: invitation.address(),
                ..resumed
            },
            (HostOrJoin::Host { rules, address, .. }, None) => {
                let is_address_fixed = address.is_some();
                let address = address.unwrap_or_else(|| format!("{usual_ip}:0"));
                let (token, rules) = (Token::fresh(&mut chance), rules.over(Rules::CLASSIC));
                let mut series = Self::new(Seat::Host, address, token, name, rules, now, chance);
                series.unsaved.extend(ousted.clone().map(Unsaved::duel));
                series.forget_the_saved_series();
                Self {
                    is_address_fixed,
                    ousted,
                    ..series
                }
            }
            // A code may be out of date, so a guest's old game is ended only once the new host has answered.
            (HostOrJoin::Join(invitation), None) => {
                let (key, address) = (Some(random_word(&mut chance)), invitation.address());
                let series = Self::new(
                    Seat::Guest,
                    address,
                    invitation.token(),
                    name,
                    Rules::CLASSIC,
                    now,
                    chance,
                );
                Self { key, ousted, ..series }
            }
        };
        series.connect();
        series
    }

    pub fn is_meant_by(&self, wish: &HostOrJoin) -> bool {
        match wish {
            HostOrJoin::Host { rules, is_new, .. } => !is_new && rules.over(self.rules) == self.rules,
            HostOrJoin::Join(invitation) => invitation.token() == self.token,
        }
    }

    /// The result that the open game would get, if the wish is for another series.
    pub fn result_if_ousted_by(mut self, wish: &HostOrJoin) -> Option<DuelRecord> {
        let id = self.record().filter(|_| !self.is_meant_by(wish))?.id;
        self.abandon();
        self.record_of(id)
    }

    fn fix_address(&mut self, asked: String) {
        let is_same_host = match (self.address.parse::<SocketAddr>(), asked.parse::<SocketAddr>()) {
            (Ok(ours), Ok(asked)) => ours.ip() == asked.ip(),
            // A name such as `localhost` cannot be compared here, and is taken to mean the same machine.
            _ => true,
        };
        // Port 0 asks for any port, so the old one is kept: the friend is still dialling it.
        if !(is_same_host && asked.ends_with(":0")) {
            self.untried_address = Some(asked);
        }
        self.is_address_fixed = true;
    }

    /// Starts to listen or to dial, afresh.
    pub fn connect(&mut self) {
        self.link = LinkState::default();
        self.is_over = false;
        self.invitation = None;
        self.unlinked = Duration::ZERO;
        self.clocks.lose_the_friend();
        let address = self.untried_address.as_ref().unwrap_or(&self.address).clone();
        let (token, key) = (self.token, self.key.clone());
        self.orders.push(match self.seat {
            Seat::Host => Order::Listen {
                address,
                may_move: !self.is_address_fixed,
                door: Door { token, key },
            },
            Seat::Guest => Order::Dial {
                address,
                visit: Visit {
                    token,
                    key: key.unwrap_or_default(),
                    name: self.name.clone(),
                    has_been_in: self.friend.is_some(),
                },
            },
        });
        self.settle_what_is_due();
    }

    /// Ends the game with the friend who left, if one is open, and hosts a new series under a new code.
    pub fn renew(&mut self) {
        self.abandon();
        let (address, token, name) = (
            take(&mut self.address),
            Token::fresh(&mut self.chance),
            self.name.clone(),
        );
        *self = Self {
            is_address_fixed: self.is_address_fixed,
            unsaved: take(&mut self.unsaved),
            ..Self::new(
                Seat::Host,
                address,
                token,
                name,
                self.rules,
                self.now,
                self.chance.split(),
            )
        };
        self.forget_the_saved_series();
        self.connect();
    }

    /// Hosts on another network, which changes the code. The port stays, so moving back restores the earlier code.
    pub fn move_to(&mut self, ip: Ipv4Addr) {
        let port = self.address.parse().map_or(0, |address: SocketAddr| address.port());
        self.untried_address = Some(format!("{ip}:{port}"));
        self.connect();
    }

    /// Dials a host who has moved.
    pub fn follow_host_to(&mut self, invitation: &Invitation) {
        self.address = invitation.address();
        self.connect();
    }

    /// What a guest can join again with.
    pub fn invitation_for_guest(&self) -> Option<Invitation> {
        let address = self.address.parse().ok().filter(|_| self.seat == Seat::Guest)?;
        Some(Invitation::to(address, self.token))
    }
}
