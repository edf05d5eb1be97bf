//! The games that two people play under one code, and the link between them.
//!
//! Whoever drives it must `tick` before anything else, and save `take_changes` before carrying out `take_orders`. Then
//! nothing that the friend has been told can be forgotten in a crash.

mod beginning;
mod ending;
mod hearing;
mod saved;

use std::mem::{replace, take};
use std::time::Duration;

use jiff::Timestamp;

use super::clocks::Clocks;
use super::code::{Invitation, Token};
use super::game::{Game, Seat, Step};
use super::link::{LinkState, Order, Trouble};
use super::message::Message;
use crate::domain::baseball::duel::{DuelRecord, Rival};
use crate::domain::baseball::{Code, Memo, Rules};
use crate::domain::racing::Name;
use crate::domain::seed::Chance;
pub use beginning::HostOrJoin;
pub use saved::Unsaved;

pub struct Series {
    pub seat: Seat,
    /// Where the host listens.
    pub address: String,
    /// It takes the place of `address` only once it has worked, so that a slip does not lose the friend's way in.
    untried_address: Option<String>,
    /// An address that was asked for by name is never exchanged for another.
    is_address_fixed: bool,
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
    /// The interrupted game of another series, with the result that it gets because this one takes its place.
    pub ousted: Option<DuelRecord>,
    /// The last game that was settled. The friend may still lack its last moves.
    previous: Option<Game>,
    pub game: Game,
    /// How many of our moves in `game` have been sent over this connection.
    sent: usize,
    now: Timestamp,
    saved_at: Timestamp,
    clocks: Clocks,
    /// How long this run of the program has waited for a connection.
    unlinked: Duration,
    is_over: bool,
    has_changed: bool,
    /// What is still to be saved about games and series that are over.
    unsaved: Vec<Unsaved>,
    orders: Vec<Order>,
    chance: Chance,
}

impl Series {
    fn new(
        seat: Seat,
        address: String,
        token: Token,
        name: Name,
        rules: Rules,
        now: Timestamp,
        chance: Chance,
    ) -> Self {
        Self {
            seat,
            address,
            untried_address: None,
            is_address_fixed: false,
            token,
            key: None,
            name,
            friend: None,
            rules,
            link: LinkState::default(),
            invitation: None,
            ousted: None,
            previous: None,
            game: Game::new(1, seat, rules),
            sent: 0,
            now,
            saved_at: now,
            clocks: Clocks::default(),
            unlinked: Duration::ZERO,
            is_over: false,
            has_changed: false,
            unsaved: Vec::new(),
            orders: Vec::new(),
            chance,
        }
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
        let has_id = |record: &DuelRecord| record.id == id;
        self.record()
            .filter(has_id)
            .or_else(|| self.previous_record().filter(has_id))
    }

    /// The record of the last game that got its result.
    pub fn previous_record(&self) -> Option<DuelRecord> {
        self.previous.as_ref()?.record(self.rival()?)
    }

    /// Whether the game with that id has yet to get its result.
    pub fn is_playing(&self, id: i64) -> bool {
        self.record().is_some_and(|record| record.id == id)
    }

    /// Hides that number, or one that is dealt.
    pub fn hide(&mut self, secret: Option<Code>) {
        let step = Step::Hide {
            secret: secret.unwrap_or_else(|| self.rules.deal(&mut self.chance)).to_string(),
            salt: random_word(&mut self.chance),
            id: self.chance.identifier(),
            time: self.now.as_second(),
        };
        self.link
            .trouble
            .take_if(|trouble| matches!(trouble, Trouble::Claimed | Trouble::BothWon));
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
        if self.game.take(step) {
            self.follow_a_step();
        }
    }

    fn follow_a_step(&mut self) {
        self.has_changed = true;
        self.clocks.since_a_move = Duration::ZERO;
        self.send_new_moves();
        if self.game.is_settled() {
            self.move_on();
        }
        self.settle_what_is_due();
    }

    fn move_on(&mut self) {
        self.unsaved.extend(self.record().map(Unsaved::duel));
        let next = Game::new(self.game.number.saturating_add(1), self.seat, self.rules);
        self.previous = Some(replace(&mut self.game, next));
        self.sent = 0;
        self.clocks = Clocks::default();
        if !self.link.is_connected {
            self.clocks.lose_the_friend();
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
