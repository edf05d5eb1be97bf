//! Best play for Number Baseball: the fewest guesses summed over the codes that still fit.
//!
//! # The recurrence
//!
//! Let S be the n codes that still fit. A guess g splits them by score into *open parts*; g itself, if it is in S, wins
//! and is in no part. Each of the n secrets pays for g, and then for what follows in its part:
//!
//! ```text
//! T(S, g) = n + the sum of T(P) over the open parts P        T(S) = the least T(S, g) over every legal g
//! ```
//!
//! `Search::total(S, cutoff)` gives T(S) if that is below the cutoff, and otherwise a lower bound that reaches it. A guess
//! is dropped once lower bounds on its parts add up to the cutoff, which is the best total so far. So the result is exact
//! provided that each bound is true, and that each guess which is never tried is no better than one that is.
//!
//! # Why each bound is true
//!
//! - **Spread** (`spread`). The next guess finds at most one secret of a part, and the others need two, so a part of k
//!   totals at least 2k - 1. Call a guess's *spread* its count of open parts, plus 2 if it is in S. Summing gives
//!   T(S, g) >= 3n - spread. A spread of n or more leaves only parts of one or two, which total exactly 2k - 1.
//!   So if the best spread is at least n, then T(S) is 3n - spread. Only a guess from S can pass n.
//! - **Width** (`bounds`). If no guess leaves more than w open parts of S, none leaves more of a subset. Then the first
//!   three guesses find at most 1, w and w² secrets. Counting the secrets left over gives each part a lower bound, its
//!   *floor*.
//! - **Ceilings** (`spread`, `bounds`). All orders of one choice of digits, a *hand*, hit a secret's digits equally often.
//!   The secrets that are hit h times can get h + 1 scores at most. That bounds a whole hand before any order is scored.
//! - **The table** (`table`). A bound or total that was found for a set holds whenever it comes up again. Sets are told
//!   apart by a 128-bit hash, so the proof assumes that no two sets share a hash. It assumes nothing else.
//!
//! # Why no guess is missed
//!
//! - A guess that leaves S whole is skipped, because it costs n and changes nothing.
//! - **Dead digits** (`pool`). Digits that no candidate holds score alike, so one guess stands for all that differ in those.
//! - **Symmetry** (`symmetry`). Renaming digits and reordering places changes no score. A relabelling that keeps legal
//!   codes legal gives a set with the same total; where it gives S again, it turns each guess into an equally good one.
//!
//! # What is only tuning
//!
//! The order of the guesses, the sizes from which each bound or symmetry is used, how fast the parts' bounds are raised,
//! and what the table forgets. These change the time, and which of several best guesses is named, but never a total.
//! `Search::narrow` tries only the most promising guesses: its totals can be reached, but it proves nothing.
//!
//! The inner loops are plain `for` loops on purpose. The profile of `cargo run` has no link-time optimisation, and without it
//! `zip`, `fold` and `flat_map` are often not inlined, which can double the time of a search.

mod advice;
mod book;
#[cfg(test)]
mod book_writer;
mod bounds;
mod candidates;
mod contest;
mod control;
#[cfg(test)]
mod draft;
mod parts;
mod pool;
mod review;
mod search;
mod spread;
mod strategy;
mod symmetry;
mod table;
#[cfg(test)]
mod tests;

pub use advice::Advice;
#[cfg(test)]
pub use book_writer::write_book;
pub use candidates::{candidates, split, suspects};
pub use control::Control;
#[cfg(test)]
pub use draft::Draft;
#[cfg(test)]
pub use review::par;
pub use review::{Grade, Par, Review, Turn, Verdict, review};
pub use search::Search;
pub use strategy::{Strategy, advise, steady_guess, widest_candidate};
pub use symmetry::Relabelling;
