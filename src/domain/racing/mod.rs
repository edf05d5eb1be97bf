//! Racing Cars: names, dice, races, draws and odds.

mod dice;
mod draw;
mod ledger;
mod members;
mod name;
mod odds;
mod plan;
mod prizes;
mod purpose;
mod race;
mod seal;
mod team;
mod tries;
mod usual_draw;

pub use dice::{Dice, RollsError, STEP_CHANCE, moves};
pub use draw::{CountError, Pick, Stake, Tie};
pub use ledger::{Ledger, PickCount};
pub use members::{ListEdit, Members};
pub use name::{
    DRAW_NAME_BYTES, DRAW_NAME_LENGTH, MAX_CARS, Name, NameFault, NamesError, RACE_NAME_LENGTH, check_draw_size,
    race_names,
};
pub use odds::{Goal, Odds, Runner, odds};
pub use plan::{DrawPlan, Wanted};
pub use prizes::{GuestEdit, GuestList, Prizes};
pub use purpose::{DrawPurpose, KeyAndWord, split_into_groups};
pub use race::{Cause, MAX_ROUNDS, Race, RaceRecord, RaceSetup, Replacement, Rounds, RoundsError};
pub use seal::{Seal, SealState, SealedDraw};
pub use team::Team;
pub use tries::{Tries, Try};
pub use usual_draw::{Speed, UsualDraw};
