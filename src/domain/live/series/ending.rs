//! How time, a claim or leaving gives every game its result.

use std::mem::replace;
use std::time::Duration;

use jiff::Timestamp;

use super::Series;
use crate::domain::live::clocks::{Awaited, GRACE, WAIT, Wait};
use crate::domain::live::game::{Seat, Step};
use crate::domain::live::link::{LinkState, Order, Trouble};
use crate::domain::live::message::Message;

/// A guest who has never got through tries only this long, since the address is probably out of reach.
const FIRST_TRY: Duration = Duration::from_secs(8);
/// A game wants a tick at least this often, so a much longer gap means that the program was not running.
const LONGEST_SLEEP: Duration = Duration::from_secs(20);

impl Series {
    pub fn tick(&mut self, now: Timestamp) {
        let passed = self.advance_to(now);
        if self.link.has_ended {
            return;
        }
        if self.game.is_committed() && passed >= GRACE {
            // The friend has given this connection up by now.
            self.clocks.come_back(passed, &self.game);
            return self.connect();
        }
        self.clocks.pass(passed, &self.game);
        // After a crash, the last save is all that says when we went.
        self.has_changed |= self.game.is_open() && now.duration_since(self.saved_at).unsigned_abs() >= LONGEST_SLEEP;
        if !self.link.is_connected {
            self.unlinked = self.unlinked.saturating_add(passed);
        }
        if self.unlinked >= self.patience() {
            self.stop_waiting_for_the_friend();
        }
        self.settle_what_is_due();
    }

    #[cfg(test)]
    pub fn now(&self) -> Timestamp {
        self.now
    }

    /// Returns the time that has passed, which is none if the clock was set back.
    pub(super) fn advance_to(&mut self, now: Timestamp) -> Duration {
        now.duration_since(replace(&mut self.now, now))
            .try_into()
            .unwrap_or_default()
    }

    /// The latest that the next tick may come.
    pub fn wake_in(&self) -> Option<Duration> {
        match self.link.wait {
            _ if self.link.has_ended => None,
            Some(wait) if wait.left.is_zero() => Some(LONGEST_SLEEP),
            Some(wait) if wait.left <= GRACE || wait.is_worth_telling() => {
                Some(wait.left - Duration::from_secs((wait.seconds_left() - 1).into()))
            }
            Some(wait) => Some(LONGEST_SLEEP.min(wait.left - GRACE)),
            None if self.game.is_committed() => Some(LONGEST_SLEEP),
            None => (!self.link.is_connected).then(|| self.patience().saturating_sub(self.unlinked)),
        }
    }

    fn patience(&self) -> Duration {
        if self.seat == Seat::Guest && self.friend.is_none() {
            FIRST_TRY
        } else {
            WAIT
        }
    }

    fn stop_waiting_for_the_friend(&mut self) {
        let had_a_game = self.game.is_open();
        self.abandon();
        let cause = match self.link.trouble.take() {
            _ if self.seat == Seat::Host || self.friend.is_some() => Trouble::TimedOut,
            cause => cause.unwrap_or(Trouble::Unreachable),
        };
        self.end(cause, had_a_game);
    }

    pub(super) fn settle_what_is_due(&mut self) {
        self.link.wait = self.clocks.wait(&self.game, self.unlinked);
        let Some(wait) = self.link.wait else { return };
        match wait.awaited {
            // Whoever gives up cannot win by a link that has failed.
            _ if self.game.has_given_up() && !self.link.is_connected => self.play(Step::StopWaiting),
            Awaited::TheirOpening => self.claim(),
            Awaited::TheirMove if self.clocks.since_a_move >= WAIT => self.claim(),
            Awaited::TheirMove | Awaited::TheirReturn | Awaited::TheirPardon | Awaited::OurMove => {}
        }
    }

    /// Takes the win, if the rival has kept us waiting for long enough.
    pub fn claim(&mut self) {
        if self
            .clocks
            .wait(&self.game, self.unlinked)
            .is_some_and(Wait::allows_a_claim)
        {
            self.play(Step::Claim);
        }
    }

    /// Gives the open game up, without waiting to check the rival's scores. One that is over stands as it was played.
    pub fn walk_away(&mut self) {
        self.resign();
        self.play(Step::StopWaiting);
    }

    /// Claims the open game if that is allowed, and otherwise gives it up.
    pub fn abandon(&mut self) {
        self.claim();
        self.walk_away();
    }

    /// A game that is open can be resumed. Otherwise this ends the series.
    pub fn leave(&mut self) {
        let for_good = !self.game.is_open();
        if self.link.is_connected {
            self.orders.push(Order::Send(Message::Leave { for_good }.text()));
        }
        // The time of leaving decides later who went first.
        self.has_changed |= !for_good;
        self.end(Trouble::Left, for_good);
    }

    pub(super) fn end(&mut self, trouble: Trouble, for_good: bool) {
        self.link = LinkState {
            is_connected: false,
            has_ended: true,
            trouble: Some(trouble),
            wait: None,
        };
        self.has_changed |= for_good && !replace(&mut self.is_over, true);
        self.orders.push(Order::Close);
    }
}
