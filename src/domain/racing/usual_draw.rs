//! How a team usually holds a draw of some title.

use serde::{Deserialize, Serialize};

use super::draw::Draw;

/// How many times as fast as usual a race is shown.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "f64")]
pub struct Speed(f64);

// Only the speeds in `ALL` exist, and none of them is NaN.
impl Eq for Speed {}

impl Speed {
    pub const USUAL: Self = Self(1.0);
    pub const ALL: [Self; 6] = [Self(0.25), Self(0.5), Self::USUAL, Self(2.0), Self(4.0), Self(8.0)];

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

impl TryFrom<f64> for Speed {
    type Error = &'static str;

    fn try_from(times: f64) -> Result<Self, Self::Error> {
        Some(Self(times))
            .filter(|speed| Self::ALL.contains(speed))
            .ok_or("no such speed")
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct UsualDraw {
    pub draw: Draw,
    pub speed: Speed,
}
