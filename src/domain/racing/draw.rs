//! A draw as it is asked for. The command line, the form, a team's usual draws, the settings, the records, the seal and
//! the shared command all hold this one description.

use std::num::NonZeroUsize;

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr};

use super::name::Name;
use super::rounds::Rounds;
use super::stake::{Pick, Stake};
use crate::domain::typed;

/// Each field's type admits only what is valid. What depends on the names is checked by `RaceSetup::draw`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Draw {
    pub method: Method,
    /// Of those picked, of groups, or of the members of a group. An order has no use for it.
    pub count: NonZeroUsize,
    pub rounds: Rounds,
    /// What is at stake.
    pub title: Option<Name>,
    /// It applies only where a team picks some of its members.
    pub no_repeats: bool,
}

/// The parts of a draw that a command line gave.
#[derive(Clone, Debug, Default)]
pub struct DrawChoice {
    pub method: Option<Method>,
    pub count: Option<NonZeroUsize>,
    pub rounds: Option<Rounds>,
    pub title: Option<Name>,
    pub no_repeats: bool,
}

impl DrawChoice {
    pub fn over(&self, draw: Draw) -> Draw {
        Draw {
            method: self.method.unwrap_or(draw.method),
            count: self.count.unwrap_or(draw.count),
            rounds: self.rounds.unwrap_or(draw.rounds),
            title: self.title.clone().or(draw.title),
            no_repeats: self.no_repeats || draw.no_repeats,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, Serialize, Deserialize)]
#[serde(try_from = "&str", into = "&str")]
pub enum Method {
    #[strum(serialize = "first")]
    First,
    #[strum(serialize = "last")]
    Last,
    #[strum(serialize = "order")]
    Order,
    /// So many groups.
    #[strum(serialize = "groups")]
    Groups,
    /// As few groups as keep each to a size.
    #[strum(serialize = "group-size")]
    GroupSize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DrawError {
    NotANumber,
    WithOrder,
    NoRepeatWithOrder,
    Groups { names: usize },
    OutOfRange { names: usize },
}

impl Method {
    pub const ALL: [Self; 5] = [Self::First, Self::Last, Self::Order, Self::Groups, Self::GroupSize];

    pub fn picks_some(self) -> bool {
        matches!(self, Self::First | Self::Last)
    }
}

impl From<Pick> for Method {
    fn from(pick: Pick) -> Self {
        match pick {
            Pick::First => Self::First,
            Pick::Last => Self::Last,
            Pick::Order => Self::Order,
        }
    }
}

impl Default for Draw {
    fn default() -> Self {
        Self {
            method: Method::First,
            count: NonZeroUsize::MIN,
            rounds: Rounds::DRAW_DEFAULT,
            title: None,
            no_repeats: false,
        }
    }
}

impl Draw {
    pub fn parse_count(text: &str) -> Result<NonZeroUsize, DrawError> {
        typed::whole_number(text)
            .and_then(NonZeroUsize::new)
            .ok_or(DrawError::NotANumber)
    }

    pub fn is_for(&self, title: Option<&Name>) -> bool {
        let folded = |title: Option<&Name>| title.map(|title| Name::folded(title.as_str()));
        folded(self.title.as_ref()) == folded(title)
    }

    /// Whether there is anything to draw among so many names. Without repeats all may be picked, since a turn must be
    /// recorded even on a day when no more are present than there are places.
    pub fn check(&self, names: usize) -> Result<(), DrawError> {
        let count = self.count.get();
        match self.method {
            Method::First | Method::Last if count > names || (count == names && !self.no_repeats) => {
                Err(DrawError::OutOfRange { names })
            }
            Method::Groups if !(2..=names).contains(&count) => Err(DrawError::Groups { names }),
            _ => Ok(()),
        }
    }

    /// What is raced for among so many cars, once `owed` others have been picked outright.
    pub fn stake(&self, cars: usize, owed: usize) -> Stake {
        let places = self.count.get().saturating_sub(owed);
        let (pick, count) = match self.method {
            Method::First => (Pick::First, places),
            Method::Last => (Pick::Last, places),
            Method::Order | Method::Groups | Method::GroupSize => (Pick::Order, cars),
        };
        Stake { pick, count }
    }

    pub fn groups(&self, names: usize) -> Option<usize> {
        match self.method {
            Method::Groups => Some(self.count.get()),
            Method::GroupSize => Some(names.div_ceil(self.count.get())),
            Method::First | Method::Last | Method::Order => None,
        }
    }
}
