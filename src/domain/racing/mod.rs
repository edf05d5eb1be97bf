//! Racing Cars: names, dice, races, draws and odds.

mod draw;
mod name;
mod odds;
mod plan;
mod race;
mod team;

pub use draw::{CountError, Pick, Stake, Tie};
pub use name::{
    DRAW_NAME_BYTES, DRAW_NAME_LENGTH, MAX_CARS, Name, NameFault, NamesError, RACE_NAME_LENGTH, check_draw_size,
    race_names,
};
pub use odds::{Goal, Odds, Runner, odds};
pub use plan::{DrawPlan, Wanted};
pub use race::{Dice, Entry, MAX_ROUNDS, Race, RaceRecord, RollsError, Rounds, RoundsError, STEP_CHANCE, moves};
pub use team::{Cycle, Ledger, Picks, Purpose, Team, deal};
