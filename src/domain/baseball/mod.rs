//! Number Baseball: rules, codes, scores, games and what can be said about many games.

mod challenge;
mod clue;
mod code;
pub mod daily;
mod dealer;
pub mod deduction;
pub mod duel;
mod game;
mod memo;
mod nudge;
pub mod progress;
pub mod puzzle;
mod rules;
mod score;
mod statistics;

pub use challenge::{Challenge, ChallengeError};
pub use clue::{Clue, ClueError};
pub use code::{Code, CodeError};
pub use dealer::Dealer;
pub use game::{Game, Origin, Outcome, Unscored};
pub use memo::{Mark, Memo};
pub use nudge::Nudge;
pub use rules::{MAX_DIGITS, Rules, RulesChoice, ZeroRule};
pub use score::Score;
pub use statistics::{Statistics, Tally};
