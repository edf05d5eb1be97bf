//! How a team usually holds a draw of some title.

use super::name::Name;
use super::plan::Wanted;

/// How many times as fast as usual a race is shown.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Speed(f64);

// Only the speeds in `ALL` exist, and none of them is NaN.
impl Eq for Speed {}

impl Speed {
    pub const USUAL: Self = Self(1.0);
    pub const ALL: [Self; 6] = [Self(0.25), Self(0.5), Self::USUAL, Self(2.0), Self(4.0), Self(8.0)];

    pub fn parse(text: &str) -> Option<Self> {
        Some(Self(text.parse().ok()?)).filter(|speed| Self::ALL.contains(speed))
    }

    pub fn times(self) -> f64 {
        self.0
    }

    pub fn faster(self) -> Self {
        Self::ALL.into_iter().find(|other| other.0 > self.0).unwrap_or(self)
    }

    pub fn slower(self) -> Self {
        Self::ALL.into_iter().rfind(|other| other.0 < self.0).unwrap_or(self)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UsualDraw {
    pub title: Option<Name>,
    pub wanted: Wanted,
    /// Of those picked, of groups, or of the members of a group.
    pub count: usize,
    pub is_without_repeats: bool,
    pub speed: Speed,
}

impl UsualDraw {
    pub fn is_for(&self, title: Option<&Name>) -> bool {
        let folded = |title: Option<&Name>| title.map(|title| Name::folded(title.as_str()));
        folded(self.title.as_ref()) == folded(title)
    }
}
