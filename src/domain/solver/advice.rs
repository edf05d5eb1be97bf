//! The solver's answer for one position.

use crate::domain::baseball::Code;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Advice {
    pub guess: Code,
    /// The further guesses, summed over the candidates, of a strategy that starts with it.
    pub total: u32,
    /// Whether no strategy can do better.
    pub proven: bool,
}

impl Advice {
    pub fn average(self, candidates: usize) -> f64 {
        f64::from(self.total) / candidates as f64
    }
}
