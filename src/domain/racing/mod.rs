//! Racing Cars: names, dice, races, draws and odds.

mod dice;
mod draw;
mod evening;
mod ledger;
mod members;
mod name;
mod odds;
mod plan;
mod purpose;
mod race;
mod ritual;
mod seal;
mod team;
mod tries;

pub use dice::{Dice, RollsError, STEP_CHANCE, moves};
pub use draw::{CountError, Pick, Stake, Tie};
pub use evening::{Evening, GuestEdit, GuestList};
pub use ledger::{Ledger, PickCount};
pub use members::{ListEdit, Members};
pub use name::{
    DRAW_NAME_BYTES, DRAW_NAME_LENGTH, MAX_CARS, Name, NameFault, NamesError, RACE_NAME_LENGTH, check_draw_size,
    race_names,
};
pub use odds::{Goal, Odds, Runner, odds};
pub use plan::{DrawPlan, Wanted};
pub use purpose::{Cycle, DrawPurpose, KeyAndWord, split_into_groups};
pub use race::{Cause, MAX_ROUNDS, Race, RaceRecord, RaceSetup, Replacement, Rounds, RoundsError};
pub use ritual::{Ritual, Speed};
pub use seal::{Seal, SealState, SealedDraw};
pub use team::Team;
pub use tries::{Tries, Try};
