//! The named ways to argue.

/// From the easiest to the hardest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Technique {
    Nothing,
    Hits,
    Strikes,
    PlaceLeft,
    DigitLeft,
    OneFromEach,
    NotBoth,
    Counting,
    Suppose,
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

    /// Its spelling in JSON, CSV and the database.
    pub fn keyword(self) -> &'static str {
        match self {
            Self::Nothing => "nothing",
            Self::Hits => "hits",
            Self::Strikes => "strikes",
            Self::PlaceLeft => "one-place-left",
            Self::DigitLeft => "one-digit-left",
            Self::OneFromEach => "one-from-each",
            Self::NotBoth => "not-both",
            Self::Counting => "counting",
            Self::Suppose => "suppose",
            Self::Cases => "cases",
        }
    }

    pub fn from_keyword(keyword: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|technique| technique.keyword() == keyword)
    }
}
