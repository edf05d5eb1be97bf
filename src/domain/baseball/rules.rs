//! Which codes are legal.

use strum::{EnumString, IntoStaticStr};

pub const MAX_DIGITS: usize = 5;

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    EnumString,
    IntoStaticStr,
    serde::Serialize,
    serde::Deserialize,
)]
#[serde(try_from = "&str", into = "&str")]
#[strum(const_into_str)]
pub enum ZeroRule {
    #[default]
    #[strum(serialize = "not-first")]
    NotFirst,
    #[strum(serialize = "never")]
    Never,
    #[strum(serialize = "anywhere")]
    Anywhere,
}

impl ZeroRule {
    pub const ALL: [Self; 3] = [Self::NotFirst, Self::Never, Self::Anywhere];

    pub fn allows(self, digit: u8, place: usize) -> bool {
        digit != 0 || self == Self::Anywhere || (self == Self::NotFirst && place > 0)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rules {
    digits: u8,
    zero: ZeroRule,
}

impl Rules {
    pub const LENGTHS: [usize; 3] = [3, 4, MAX_DIGITS];
    pub const CLASSIC: Self = Self {
        digits: 3,
        zero: ZeroRule::NotFirst,
    };

    pub fn new(digits: usize, zero: ZeroRule) -> Option<Self> {
        Self::LENGTHS.contains(&digits).then_some(Self {
            digits: digits as u8,
            zero,
        })
    }

    pub fn digits(self) -> usize {
        self.digits.into()
    }

    pub fn zero(self) -> ZeroRule {
        self.zero
    }
}

/// The parts of the rules that someone asked for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct RulesChoice {
    pub digits: Option<usize>,
    pub zero: Option<ZeroRule>,
}

impl RulesChoice {
    /// Returns `base` with the parts that were asked for changed.
    pub fn over(self, base: Rules) -> Rules {
        Rules::new(self.digits.unwrap_or(base.digits()), self.zero.unwrap_or(base.zero)).unwrap_or(base)
    }

    pub fn is_empty(self) -> bool {
        self == Self::default()
    }
}
