//! The named ways to argue.

use strum::{EnumString, IntoStaticStr};

/// From the easiest to the hardest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, EnumString, IntoStaticStr)]
#[strum(const_into_str)]
pub enum Technique {
    #[strum(serialize = "nothing")]
    Nothing,
    #[strum(serialize = "hits")]
    Hits,
    #[strum(serialize = "strikes")]
    Strikes,
    #[strum(serialize = "one-place-left")]
    PlaceLeft,
    #[strum(serialize = "one-digit-left")]
    DigitLeft,
    #[strum(serialize = "one-from-each")]
    OneFromEach,
    #[strum(serialize = "not-both")]
    NotBoth,
    #[strum(serialize = "counting")]
    Counting,
    #[strum(serialize = "suppose")]
    Suppose,
    #[strum(serialize = "cases")]
    Cases,
}

impl Technique {
    pub const ALL: [Self; 10] = [
        Self::Nothing,
        Self::Hits,
        Self::Strikes,
        Self::PlaceLeft,
        Self::DigitLeft,
        Self::OneFromEach,
        Self::NotBoth,
        Self::Counting,
        Self::Suppose,
        Self::Cases,
    ];
}
