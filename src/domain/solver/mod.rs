//! Best play for Number Baseball: the fewest guesses summed over the codes that still fit.

mod book;
mod bounds;
mod candidates;
mod contest;
mod pool;
mod review;
mod search;
mod split;
mod strategy;
mod symmetry;
mod table;
#[cfg(test)]
mod tests;

pub use book::write_book;
pub use candidates::{candidates, split, suspects};
pub use review::{Grade, Par, Review, Turn, Verdict, par, review};
pub use search::{Control, Search};
pub use strategy::{Advice, Strategy, advise, steady_guess, widest_candidate};
pub use symmetry::Relabelling;
