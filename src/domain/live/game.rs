//! One game of a live duel, as one side knows it: its own secret, and no more than a hash of the other's.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::message::Move;
use crate::domain::baseball::duel::{Duel, DuelRecord, Foul, Rival, Side};
use crate::domain::baseball::{Clue, Code, Memo, Rules, Score};
use crate::domain::seed::{Seed, short_digest};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seat {
    Host,
    Guest,
}

impl Seat {
    pub fn other(self) -> Self {
        match self {
            Self::Host => Self::Guest,
            Self::Guest => Self::Host,
        }
    }

    /// The seat is hashed too, so that nobody can send the other side's hash back as their own.
    pub fn hash(self, secret: &str, salt: &str) -> String {
        let seat = if self == Self::Host { "host" } else { "guest" };
        short_digest(&["live-duel", seat, secret, salt], 32)
    }
}

/// Something that happened in a game. Taking the same steps again gives the same game, which is how one is resumed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Step {
    /// With the id of the game's record, and the time in seconds since 1970.
    Hide {
        secret: String,
        salt: String,
        id: i64,
        time: i64,
    },
    Guess(String),
    Resign,
    /// Takes the win from a rival who has gone, or keeps their number shut.
    Claim,
    /// Lets a game that is over stand as it was played, unchecked.
    StopWaiting,
    Hear(Move),
}

struct Hidden {
    secret: Code,
    salt: String,
    id: i64,
    time: Timestamp,
}

pub struct Game {
    /// From 1. The host starts the odd ones.
    pub number: u32,
    seat: Seat,
    hidden: Option<Hidden>,
    their_hash: Option<String>,
    duel: Duel,
    /// Our guess that has been sent and not yet scored.
    pub unscored: Option<Code>,
    their_secret: Option<Code>,
    foul: Option<Foul>,
    has_stopped_waiting: bool,
    pub memo: Memo,
    pub said: Vec<Move>,
    heard: Vec<Move>,
    pub steps: Vec<Step>,
}

impl Game {
    pub fn new(number: u32, seat: Seat, rules: Rules) -> Self {
        let we_start = (number % 2 == 1) == (seat == Seat::Host);
        Self {
            number,
            seat,
            hidden: None,
            their_hash: None,
            duel: Duel::new(rules, if we_start { Side::Player } else { Side::Rival }),
            unscored: None,
            their_secret: None,
            foul: None,
            has_stopped_waiting: false,
            memo: Memo::default(),
            said: Vec::new(),
            heard: Vec::new(),
            steps: Vec::new(),
        }
    }

    pub fn secret(&self) -> Option<Code> {
        self.hidden.as_ref().map(|hidden| hidden.secret)
    }

    /// Our secret, and then each of our guesses.
    pub fn entered(&self) -> impl Iterator<Item = Code> {
        self.secret()
            .into_iter()
            .chain(self.duel.guesses(Side::Player))
            .chain(self.unscored)
    }

    pub fn has_their_hash(&self) -> bool {
        self.their_hash.is_some()
    }

    /// No guess is made or taken until both secrets are fixed.
    fn has_begun(&self) -> bool {
        self.hidden.is_some() && self.has_their_hash()
    }

    pub fn is_under_way(&self) -> bool {
        self.has_begun() && !self.duel.is_over()
    }

    pub fn is_our_turn(&self) -> bool {
        self.has_begun() && self.duel.at_bat() == Some(Side::Player) && self.unscored.is_none()
    }

    pub fn has_given_up(&self) -> bool {
        self.duel.resigned() == Some(Side::Player)
    }

    /// It has its result, and nothing more can change that.
    pub fn is_settled(&self) -> bool {
        self.their_secret.is_some() || self.foul.is_some() || self.has_stopped_waiting
    }

    /// We have hidden a number, so the rival can begin the game at any moment, or has begun it.
    pub fn is_committed(&self) -> bool {
        self.hidden.is_some() && !self.is_settled()
    }

    /// It is being played, or the rival has yet to open their number.
    pub fn is_open(&self) -> bool {
        self.has_begun() && !self.is_settled()
    }

    /// A game has a record once it has begun.
    pub fn record(&self, rival: Rival) -> Option<DuelRecord> {
        let hidden = self.hidden.as_ref().filter(|_| self.has_begun())?;

        Some(DuelRecord {
            id: hidden.id,
            rival,
            seed: Seed::made_of("live"),
            secrets: [Some(hidden.secret), self.their_secret],
            memos: [self.memo, Memo::default()],
            started_at: hidden.time,
            duel: self.duel.clone(),
            foul: self.foul,
        })
    }

    /// Takes the friend's move of that index. Returns whether it is allowed, which a true repeat always is.
    pub fn hear(&mut self, index: usize, content: Move) -> bool {
        match self.heard.get(index) {
            Some(earlier) => *earlier == content,
            None => index == self.heard.len() && self.take(Step::Hear(content)),
        }
    }

    /// Returns whether the rules allow the step. One that they do not allow changes nothing.
    pub fn take(&mut self, step: Step) -> bool {
        if self.is_settled() || self.apply(&step).is_none() {
            return false;
        }
        self.steps.push(step);
        let has_opened = matches!(self.said.last(), Some(Move::Open { .. }));
        if let Some(hidden) = self.hidden.as_ref().filter(|_| self.duel.is_over() && !has_opened) {
            self.said.push(Move::Open {
                secret: hidden.secret.to_string(),
                salt: hidden.salt.clone(),
            });
        }
        true
    }

    fn apply(&mut self, step: &Step) -> Option<()> {
        match step {
            Step::Hide { secret, salt, id, time } if self.hidden.is_none() => {
                self.hidden = Some(Hidden {
                    secret: self.legal(secret)?,
                    salt: salt.clone(),
                    id: *id,
                    time: Timestamp::from_second(*time).ok()?,
                });
                self.said.push(Move::Hide(self.seat.hash(secret, salt)));
            }
            Step::Guess(guess) if self.is_our_turn() => {
                self.unscored = Some(self.legal(guess)?);
                self.said.push(Move::Guess(guess.clone()));
            }
            Step::Resign if self.is_under_way() => {
                self.duel.resign(Side::Player);
                self.said.push(Move::Resign);
            }
            Step::Claim if self.is_under_way() => {
                self.duel.resign(Side::Rival);
                self.foul = Some(Foul::Left);
                self.said.push(Move::Claim);
            }
            Step::Claim if self.duel.is_over() => self.foul = Some(Foul::Unopened),
            Step::StopWaiting if self.duel.is_over() => self.has_stopped_waiting = true,
            Step::Hear(content) => {
                self.apply_theirs(content)?;
                self.heard.push(content.clone());
            }
            Step::Hide { .. } | Step::Guess(_) | Step::Resign | Step::Claim | Step::StopWaiting => return None,
        }
        Some(())
    }

    fn apply_theirs(&mut self, content: &Move) -> Option<()> {
        let latest = self.heard.last();
        match content {
            Move::Hide(hash) if latest.is_none() => self.their_hash = Some(hash.clone()),
            _ if !self.has_begun() => return None,
            Move::Open { secret, salt } => self.check(secret, salt),
            _ if latest == Some(&Move::Resign) => return None,
            Move::Resign => self.duel.resign(Side::Rival),
            // Only the series has the clocks to judge it by.
            Move::Claim if latest != Some(&Move::Claim) => {}
            Move::Guess(guess) if self.duel.at_bat() == Some(Side::Rival) => {
                let clue = Clue::of(self.legal(guess)?, self.secret()?);
                let Score { strikes, balls } = clue.score;
                self.duel.take_turn(clue);
                self.said.push(Move::Score { strikes, balls });
            }
            // They sent this guess before they heard that we gave up, so it is allowed but never scored.
            Move::Guess(_) if self.duel.resigned().is_some() && !matches!(latest, Some(Move::Guess(_))) => {}
            &Move::Score { strikes, balls } => {
                let (guess, score) = (self.unscored.take()?, Score { strikes, balls });
                if score.is_possible(self.duel.rules().digits()) {
                    self.duel.take_crossed_turn(Clue { guess, score });
                } else {
                    self.duel.resign(Side::Rival);
                    self.foul = Some(Foul::WrongScore);
                }
            }
            Move::Hide(_) | Move::Guess(_) | Move::Claim => return None,
        }
        Some(())
    }

    /// Checks the opened secret against its hash, the rules, and every score. To open before the end is to give up.
    fn check(&mut self, secret: &str, salt: &str) {
        self.duel.resign(Side::Rival);
        if self.their_hash != Some(self.seat.other().hash(secret, salt)) {
            self.foul = Some(Foul::ChangedSecret);
            return;
        }
        self.their_secret = self.legal(secret);
        self.foul = match self.their_secret {
            None => Some(Foul::IllegalSecret),
            Some(secret) => self.duel.first_wrong_score(secret).map(|_| Foul::WrongScore),
        };
    }

    fn legal(&self, text: &str) -> Option<Code> {
        Code::parse(text, self.duel.rules()).ok()
    }
}
