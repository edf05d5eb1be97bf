//! Whose turn it is, and who has won. This sees scores and never a secret.

use std::ops::{Index, IndexMut};

use strum::{EnumString, IntoStaticStr};

use crate::domain::baseball::{Clue, Code, Rules};

/// One of the two sides. When two friends play, `Player` is the one who is named first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Player = 0,
    Rival = 1,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::Player, Self::Rival];

    pub fn other(self) -> Self {
        match self {
            Self::Player => Self::Rival,
            Self::Rival => Self::Player,
        }
    }
}

impl<T> Index<Side> for [T; 2] {
    type Output = T;

    fn index(&self, side: Side) -> &T {
        &self[side as usize]
    }
}

impl<T> IndexMut<Side> for [T; 2] {
    fn index_mut(&mut self, side: Side) -> &mut T {
        &mut self[side as usize]
    }
}

/// How a duel ended, as `Side::Player` sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(const_into_str)]
pub enum DuelOutcome {
    #[strum(serialize = "won")]
    Won,
    #[strum(serialize = "lost")]
    Lost,
    #[strum(serialize = "tie")]
    Tie,
    #[strum(serialize = "gave-up")]
    GaveUp,
    /// See `Foul::Unchecked`.
    #[strum(serialize = "void")]
    Void,
    #[strum(serialize = "unfinished")]
    Unfinished,
}

impl DuelOutcome {
    pub fn winner(self) -> Option<Side> {
        match self {
            Self::Won => Some(Side::Player),
            Self::Lost | Self::GaveUp => Some(Side::Rival),
            Self::Tie | Self::Void | Self::Unfinished => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Duel {
    rules: Rules,
    first: Side,
    clues: [Vec<Clue>; 2],
    resigned: Option<Side>,
}

impl Duel {
    pub fn new(rules: Rules, first: Side) -> Self {
        Self {
            rules,
            first,
            clues: Default::default(),
            resigned: None,
        }
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub fn first(&self) -> Side {
        self.first
    }

    pub fn resigned(&self) -> Option<Side> {
        self.resigned
    }

    /// That side's guesses, with their scores.
    pub fn clues(&self, side: Side) -> &[Clue] {
        &self.clues[side]
    }

    pub fn guesses(&self, side: Side) -> Vec<Code> {
        self.clues[side].iter().map(|clue| clue.guess).collect()
    }

    /// Both sides' guesses, in the order played.
    pub fn turns(&self) -> impl Iterator<Item = (Side, Clue)> {
        let sides = [self.first, self.first.other()];
        (0..).map_while(move |turn: usize| {
            let side = sides[turn % 2];
            Some((side, *self.clues[side].get(turn / 2)?))
        })
    }

    /// The first of the player's guesses whose score does not fit the rival's secret.
    pub fn first_wrong_score(&self, secret: Code) -> Option<Clue> {
        self.clues[Side::Player].iter().copied().find(|clue| !clue.fits(secret))
    }

    pub fn has_begun(&self) -> bool {
        !self.clues[self.first].is_empty()
    }

    pub fn has_hit(&self, side: Side) -> bool {
        self.clues[side].last().is_some_and(|clue| clue.is_win())
    }

    /// The number of the inning being played, counting from 1.
    pub fn inning(&self) -> usize {
        self.clues[self.first.other()].len() + 1
    }

    /// Returns the side whose turn it is, or `None` once the duel is over. An inning is always played out, so starting
    /// is no advantage.
    pub fn at_bat(&self) -> Option<Side> {
        let second = self.first.other();
        if self.resigned.is_some() {
            None
        } else if self.clues[second].len() < self.clues[self.first].len() {
            Some(second)
        } else if self.has_hit(self.first) || self.has_hit(second) {
            None
        } else {
            Some(self.first)
        }
    }

    pub fn is_over(&self) -> bool {
        self.at_bat().is_none()
    }

    /// Records `clue` as the guess of the side at bat. It does nothing once the duel is over.
    pub fn take_turn(&mut self, clue: Clue) {
        if let Some(side) = self.at_bat() {
            self.clues[side].push(clue);
        }
    }

    /// Like `take_turn`, for a guess that was made before anyone gave up, although its score comes after.
    pub fn take_crossed_turn(&mut self, clue: Clue) {
        let resigned = self.resigned.take();
        self.take_turn(clue);
        resigned.into_iter().for_each(|side| self.resign(side));
    }

    pub fn resign(&mut self, side: Side) {
        if !self.is_over() {
            self.resigned = Some(side);
        }
    }

    pub fn outcome(&self) -> DuelOutcome {
        match (self.resigned, Side::BOTH.map(|side| self.has_hit(side))) {
            (Some(Side::Player), _) => DuelOutcome::GaveUp,
            (Some(Side::Rival), _) => DuelOutcome::Won,
            _ if !self.is_over() => DuelOutcome::Unfinished,
            (None, [true, true]) => DuelOutcome::Tie,
            (None, [true, false]) => DuelOutcome::Won,
            (None, [false, _]) => DuelOutcome::Lost,
        }
    }

    /// Whether this is `earlier` itself or `earlier` played further.
    pub fn continues(&self, earlier: &Self) -> bool {
        if earlier.is_over() {
            return self == earlier;
        }
        self.has_every_turn_of(earlier)
    }

    pub fn has_every_turn_of(&self, earlier: &Self) -> bool {
        let goes_on = |side: Side| self.clues[side].starts_with(&earlier.clues[side]);
        Side::BOTH.into_iter().all(goes_on)
    }
}
