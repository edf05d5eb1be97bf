//! The rules of both games and the solver. No I/O, clock, entropy or wording lives here.

pub mod base32;
pub mod baseball;
pub mod lists;
pub mod live;
pub mod racing;
pub mod seed;
pub mod show;
pub mod solver;
pub mod typed;

/// A rating or a running score looks back over this many puzzles or duels, so showing one never gets slower.
pub const RECENT: usize = 1000;

/// Configures a property test to try the same cases on every run, so that it cannot fail by chance.
#[cfg(test)]
pub fn seeded_cases(cases: u32) -> proptest::test_runner::Config {
    use proptest::test_runner::{Config, RngSeed};
    Config {
        cases,
        rng_seed: RngSeed::Fixed(472),
        failure_persistence: None,
        ..Config::default()
    }
}
