//! The games that two people play under one code, and the link between them.
//!
//! Whoever drives it must save `take_changes` before carrying out `take_orders`. Then nothing that the friend has been
//! told can be forgotten in a crash.

mod saved;

use std::mem::{replace, take};
use std::net::{Ipv4Addr, SocketAddr};

use jiff::Timestamp;

use super::code::{Invitation, Token};
use super::game::{Game, Seat, Step};
use super::handshake::{Door, Visit};
use super::link::{FIRST_TRY, LinkState, News, Order, Trouble, WAIT};
use super::message::Message;
use crate::domain::baseball::duel::{DuelRecord, Rival};
use crate::domain::baseball::{Code, Memo, Rules, RulesChoice};
use crate::domain::racing::Name;
use crate::domain::seed::Chance;
pub use saved::Unsaved;

/// What a person asks for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum HostOrJoin {
    /// Without an address, the most likely network is taken.
    Host {
        rules: RulesChoice,
        address: Option<String>,
        /// Whether to give up a series that could be resumed.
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

pub struct Series {
    pub seat: Seat,
    /// Where the host listens.
    pub address: String,
    token: Token,
    /// The guest's own random word, by which the host knows them again.
    key: Option<String>,
    name: Name,
    /// `None` until the two have first met.
    pub friend: Option<Name>,
    /// A guest learns them when they first meet.
    pub rules: Rules,
    pub link: LinkState,
    /// What a host passes on, once it is listening.
    pub invitation: Option<Invitation>,
    /// The last game that was settled. The friend may still lack its last moves.
    previous: Option<Game>,
    pub game: Game,
    /// How many of our moves in `game` have been sent over this connection.
    sent: usize,
    is_over: bool,
    has_changed: bool,
    /// What is still to be saved about games and series that are over.
    unsaved: Vec<Unsaved>,
    orders: Vec<Order>,
    chance: Chance,
}

impl Series {
    /// Goes on with the series that was left if that is what the wish means, and otherwise starts a new one.
    pub fn begin(
        host_or_join: HostOrJoin,
        left: Option<Self>,
        name: Name,
        usual_ip: Ipv4Addr,
        mut chance: Chance,
    ) -> Self {
        let mut series = match (host_or_join, left) {
            (
                HostOrJoin::Host {
                    rules,
                    address,
                    is_new: false,
                },
                Some(mut left),
            ) if rules.over(left.rules) == left.rules => {
                // Port 0 asks for any port, so the old one is kept: the friend is still dialling it.
                let is_elsewhere = |address: &String| !address.ends_with(":0") || !left.listens_on_host_of(address);
                if let Some(address) = address.filter(is_elsewhere) {
                    left.address = address;
                }
                left
            }
            (HostOrJoin::Host { rules, address, is_new }, _) => {
                let address = address.unwrap_or_else(|| format!("{usual_ip}:0"));
                let mut series = Self::hosted(address, name, rules.over(Rules::CLASSIC), chance);
                if is_new {
                    series.forget_the_saved_series();
                }
                series
            }
            (HostOrJoin::Join(invitation), Some(left)) if left.token == invitation.token() => Self {
                address: invitation.address(),
                ..left
            },
            (HostOrJoin::Join(invitation), _) => Self {
                key: Some(random_word(&mut chance)),
                ..Self::new(
                    Seat::Guest,
                    invitation.address(),
                    invitation.token(),
                    name,
                    Rules::CLASSIC,
                    chance,
                )
            },
        };
        series.connect();
        series
    }

    fn hosted(address: String, name: Name, rules: Rules, mut chance: Chance) -> Self {
        Self::new(Seat::Host, address, Token::fresh(&mut chance), name, rules, chance)
    }

    fn new(seat: Seat, address: String, token: Token, name: Name, rules: Rules, chance: Chance) -> Self {
        Self {
            seat,
            address,
            token,
            key: None,
            name,
            friend: None,
            rules,
            link: LinkState::default(),
            invitation: None,
            previous: None,
            game: Game::new(1, seat, rules),
            sent: 0,
            is_over: false,
            has_changed: false,
            unsaved: Vec::new(),
            orders: Vec::new(),
            chance,
        }
    }

    fn listens_on_host_of(&self, address: &str) -> bool {
        match (self.address.parse::<SocketAddr>(), address.parse::<SocketAddr>()) {
            (Ok(ours), Ok(asked)) => ours.ip() == asked.ip(),
            // A name such as `localhost` cannot be compared here, and is taken to mean the same machine.
            _ => true,
        }
    }

    /// Starts to listen or to dial, afresh.
    pub fn connect(&mut self) {
        self.link = LinkState::default();
        self.is_over = false;
        self.invitation = None;
        let (address, token, key) = (self.address.clone(), self.token, self.key.clone());
        self.orders.push(match self.seat {
            Seat::Host => Order::Listen {
                address,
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
                patience: if self.friend.is_some() { WAIT } else { FIRST_TRY },
            },
        });
    }

    /// Stops waiting for the friend who left, and hosts a new series under a new code.
    pub fn renew(&mut self) {
        *self = Self::hosted(
            take(&mut self.address),
            self.name.clone(),
            self.rules,
            self.chance.split(),
        );
        self.forget_the_saved_series();
        self.connect();
    }

    /// Hosts on another network, which changes the code. The port stays, so moving back restores the earlier code.
    pub fn move_to(&mut self, ip: Ipv4Addr) {
        let port = self.address.parse().map_or(0, |address: SocketAddr| address.port());
        self.address = format!("{ip}:{port}");
        self.connect();
    }

    /// What a guest can join again with.
    pub fn invitation_for_guest(&self) -> Option<Invitation> {
        let address = self.address.parse().ok().filter(|_| self.seat == Seat::Guest)?;
        Some(Invitation::to(address, self.token))
    }

    pub fn rival(&self) -> Option<Rival> {
        Some(Rival::Live([self.name.clone(), self.friend.clone()?]))
    }

    /// The record of the game being played, once both have hidden a number.
    pub fn record(&self) -> Option<DuelRecord> {
        self.game.record(self.rival()?)
    }

    /// The record with that id, if it is of the game being played or the one before.
    pub fn record_of(&self, id: i64) -> Option<DuelRecord> {
        let games = [Some(&self.game), self.previous.as_ref()].into_iter().flatten();
        let mut records = games.filter_map(|game| game.record(self.rival()?));
        records.find(|record| record.id == id)
    }

    /// Hides that number, or one that is dealt.
    pub fn hide(&mut self, secret: Option<Code>, now: Timestamp) {
        let step = Step::Hide {
            secret: secret.unwrap_or_else(|| self.rules.deal(&mut self.chance)).to_string(),
            salt: random_word(&mut self.chance),
            id: self.chance.identifier(),
            time: now.as_second(),
        };
        self.play(step);
    }

    pub fn guess(&mut self, guess: Code) {
        self.play(Step::Guess(guess.to_string()));
    }

    pub fn resign(&mut self) {
        self.play(Step::Resign);
    }

    pub fn set_memo(&mut self, memo: Memo) {
        self.has_changed |= replace(&mut self.game.memo, memo) != memo;
    }

    fn play(&mut self, step: Step) {
        self.has_changed |= self.game.take(step);
        self.send_new_moves();
    }

    /// A game that is under way can be resumed. Otherwise this ends the series.
    pub fn leave(&mut self) {
        let for_good = !self.game.is_under_way();
        if self.link.is_connected {
            self.orders.push(Order::Send(Message::Leave { for_good }.text()));
        }
        self.end(Trouble::Left, for_good);
    }

    fn end(&mut self, trouble: Trouble, for_good: bool) {
        self.link = LinkState {
            is_connected: false,
            has_ended: true,
            trouble: Some(trouble),
        };
        self.has_changed |= for_good && !replace(&mut self.is_over, true);
        self.orders.push(Order::Close);
    }

    pub fn hear(&mut self, news: News) {
        match news {
            _ if self.link.has_ended => {}
            News::Listening { bound, reachable } => {
                self.address = bound.to_string();
                self.invitation = Some(Invitation::to(reachable, self.token));
            }
            News::Joined { name, key } => {
                self.key = Some(key);
                let welcome = Message::Welcome {
                    name: self.name.to_string(),
                    digits: self.rules.digits(),
                    zero: self.rules.zero().into_str().to_owned(),
                };
                self.orders.push(Order::Send(welcome.text()));
                self.meet(name);
            }
            News::Welcomed { name, rules } => {
                if self.friend.is_none() {
                    self.rules = rules;
                    self.game = Game::new(1, self.seat, rules);
                }
                self.meet(name);
            }
            News::Said(text) => self.read(&text),
            News::Trouble(trouble) => self.suffer(trouble),
        }
    }

    /// Neither side knows what reached the other over the last connection, so every move is sent again.
    fn meet(&mut self, name: Name) {
        self.friend.get_or_insert(name);
        self.has_changed = true;
        self.link = LinkState {
            is_connected: true,
            ..LinkState::default()
        };
        self.orders
            .extend(self.previous.iter().flat_map(|game| moves_of(game, 0)));
        self.sent = 0;
        self.send_new_moves();
    }

    fn read(&mut self, text: &[u8]) {
        match Message::read(text) {
            Some(Message::Move { game, .. }) if game < self.game.number => {}
            Some(Message::Move { game, index, content }) if game == self.game.number => {
                let known = self.game.steps.len();
                if !self.game.hear(index, content) {
                    self.link.trouble = Some(Trouble::Rubbish);
                } else if self.game.steps.len() > known {
                    self.link.trouble = None;
                    self.has_changed = true;
                    self.send_new_moves();
                    self.move_on_if_settled();
                }
            }
            Some(Message::Leave { for_good: true }) => self.end(Trouble::Left, true),
            Some(Message::Leave { for_good: false }) => self.link.trouble = Some(Trouble::SteppedAway),
            _ => self.link.trouble = Some(Trouble::Rubbish),
        }
    }

    fn move_on_if_settled(&mut self) {
        if self.game.is_settled() {
            self.unsaved.extend(self.record().map(Unsaved::Duel));
            let next = Game::new(self.game.number.saturating_add(1), self.seat, self.rules);
            self.previous = Some(replace(&mut self.game, next));
            self.sent = 0;
        }
    }

    fn suffer(&mut self, trouble: Trouble) {
        use Trouble::*;
        let is_guest = self.seat == Seat::Guest;
        match (trouble, self.link.trouble.clone()) {
            (TimedOut, Some(cause @ (Unreachable | UnknownHost | Rubbish))) if is_guest => self.end(cause, false),
            (TimedOut, _) if is_guest && self.friend.is_none() => self.end(Unreachable, false),
            (CodeExposed, _) if self.friend.is_none() => {
                self.renew();
                self.link.trouble = Some(CodeExposed);
            }
            // A friend who has joined comes back by their key.
            (CodeExposed, _) => {}
            // Anyone on the way can forge a refusal, so it must not end a game.
            (trouble @ (WrongCode | FriendIsOlder | FriendIsNewer), _) if self.game.is_under_way() => {
                self.link.trouble = Some(trouble)
            }
            (trouble @ (WrongCode | CodeTaken), _) => self.end(trouble, true),
            (trouble @ (TimedOut | AddressInUse | ForeignAddress | CannotListen(_)), _) => self.end(trouble, false),
            (trouble @ (FriendIsOlder | FriendIsNewer), _) if is_guest => self.end(trouble, false),
            // A failed redial must not hide the first cause, which tells the player more.
            (Dropped | Unreachable, Some(Dropped | SteppedAway)) => self.link.is_connected = false,
            (trouble, _) => {
                self.link.is_connected &= trouble != Dropped;
                self.link.trouble = Some(trouble);
            }
        }
    }

    fn send_new_moves(&mut self) {
        if self.link.is_connected {
            self.orders.extend(moves_of(&self.game, self.sent));
            self.sent = self.game.said.len();
        }
    }

    pub fn take_orders(&mut self) -> Vec<Order> {
        take(&mut self.orders)
    }
}

/// Sends our moves of that game, from that index on.
fn moves_of(game: &Game, first: usize) -> impl Iterator<Item = Order> {
    game.said.iter().enumerate().skip(first).map(|(index, content)| {
        let (game, content) = (game.number, content.clone());
        Order::Send(Message::Move { game, index, content }.text())
    })
}

/// 128 random bits, in hexadecimal.
fn random_word(chance: &mut Chance) -> String {
    format!("{:016x}{:016x}", chance.identifier(), chance.identifier())
}
