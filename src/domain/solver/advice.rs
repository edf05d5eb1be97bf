//! The solver's answer for one position.

use crate::domain::baseball::Code;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Advice {
    pub guess: Code,
    /// The guesses that a strategy which starts with `guess` still needs, summed over the candidates.
    pub total: u32,
    /// Whether no strategy can do better.
    pub proven: bool,
}

impl Advice {
    pub fn average(self, candidates: usize) -> f64 {
        f64::from(self.total) / candidates as f64
    }
}
