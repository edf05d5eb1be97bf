//! How long each side has kept the other waiting, and what follows from that.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::game::Game;

/// How long a rival may be gone, or keep their number shut.
pub const GRACE: Duration = Duration::from_secs(60);
/// How long a rival who is connected may take over a move. The last `GRACE` of it is a warning.
const MOVE_TIME: Duration = Duration::from_secs(5 * 60);
/// How long a friend is waited for in all.
pub const WAIT: Duration = Duration::from_secs(15 * 60);
/// The two sides start their clocks at slightly different moments.
const SLACK: Duration = Duration::from_secs(10);

/// What an open game is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Awaited {
    OurMove,
    TheirMove,
    TheirReturn,
    TheirOpening,
    /// We were the ones who left, so the rival may have claimed the win. If they do not come, it is theirs.
    TheirPardon,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Wait {
    pub awaited: Awaited,
    pub left: Duration,
}

impl Wait {
    pub fn allows_a_claim(self) -> bool {
        self.left.is_zero()
            && matches!(
                self.awaited,
                Awaited::TheirMove | Awaited::TheirReturn | Awaited::TheirOpening
            )
    }

    /// Nobody wants a countdown while the game goes on as usual.
    pub fn is_worth_telling(self) -> bool {
        match self.awaited {
            Awaited::OurMove | Awaited::TheirMove => self.left <= GRACE,
            Awaited::TheirOpening => self.left <= GRACE - SLACK / 2,
            Awaited::TheirReturn | Awaited::TheirPardon => true,
        }
    }

    /// Rounded up, so that 0 means now.
    pub fn seconds_left(self) -> u32 {
        self.left.as_secs_f64().ceil() as u32
    }
}

/// They start afresh with each game.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Clocks {
    pub since_a_move: Duration,
    /// `None` while the friend is there.
    since_they_went: Option<Duration>,
    /// We went first, and have not met the friend since.
    went_first: bool,
    /// We were gone for too long, and have not met the friend since.
    needs_pardon: bool,
    /// We have kept the friend waiting for so long that a claim of theirs is believed.
    pub may_be_claimed: bool,
}

impl Clocks {
    pub fn pass(&mut self, time: Duration, game: &Game) {
        self.since_a_move = self.since_a_move.saturating_add(time);
        match &mut self.since_they_went {
            Some(gone) => *gone = gone.saturating_add(time),
            None => self.may_be_claimed |= game.is_our_turn() && self.since_a_move >= MOVE_TIME - SLACK,
        }
    }

    /// Our own program was not running for so long. That is held against whoever went first.
    pub fn come_back(&mut self, away: Duration, game: &Game) {
        self.went_first = self.since_they_went.is_none_or(|gone| self.went_first && gone < GRACE);
        self.pass(away, game);
        if self.went_first && game.is_committed() {
            self.needs_pardon |= away >= GRACE;
            self.may_be_claimed |= away >= GRACE - SLACK;
        }
    }

    pub fn lose_the_friend(&mut self) {
        self.since_they_went.get_or_insert_default();
    }

    /// Whoever must act next gets at least the time of a warning, but no more by reconnecting.
    pub fn meet(&mut self, game: &Game) {
        let allowed = if game.is_under_way() { MOVE_TIME } else { GRACE };
        self.since_a_move = self.since_a_move.min(allowed - GRACE);
        (self.since_they_went, self.went_first, self.needs_pardon) = (None, false, false);
    }

    /// `unlinked` is how long this run of the program has waited for a connection.
    pub fn wait(&self, game: &Game, unlinked: Duration) -> Option<Wait> {
        let (awaited, allowed, passed) = match self.since_they_went {
            _ if !game.is_open() => return None,
            _ if self.needs_pardon => (Awaited::TheirPardon, WAIT, unlinked),
            _ if !game.is_under_way() => (Awaited::TheirOpening, GRACE, self.since_a_move),
            Some(gone) => (Awaited::TheirReturn, GRACE, gone),
            None if game.is_our_turn() => (Awaited::OurMove, MOVE_TIME, self.since_a_move),
            None => (Awaited::TheirMove, MOVE_TIME, self.since_a_move),
        };
        Some(Wait {
            awaited,
            left: allowed.saturating_sub(passed),
        })
    }
}
