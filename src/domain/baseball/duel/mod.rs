//! A duel: each of two sides hides a number, and they take turns to guess the other's.

mod computer;
mod innings;
mod record;
#[cfg(test)]
mod tests;

pub use computer::{ComputerTurn, Level};
pub use innings::{Duel, DuelOutcome, Side};
pub use record::{
    DuelRecord, FRIEND_NAME_LENGTH, Foul, Opponent, Rival, Standing, next_to_start, standings, under_way,
};
