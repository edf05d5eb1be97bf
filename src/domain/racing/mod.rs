//! Racing Cars: names, dice, races, draws and odds.

mod circumstances;
mod dice;
mod draw;
mod ledger;
mod livery;
mod members;
mod name;
mod odds;
mod prizes;
mod race;
mod rounds;
mod seal;
mod setup;
mod stake;
mod team;
mod tries;
mod usual_draw;

pub use circumstances::{Circumstances, KeyAndWord, split_into_groups};
pub use dice::{Dice, RollsError, STEP_CHANCE, moves};
pub use draw::{Draw, DrawChoice, DrawError, Method};
pub use ledger::{Ledger, PickCount};
pub use livery::Liveries;
pub use members::{ListEdit, Members};
pub use name::{
    DRAW_NAME_BYTES, DRAW_NAME_LENGTH, MAX_CARS, Name, NameFault, NamesError, RACE_NAME_LENGTH, check_draw_size,
    race_names,
};
pub use odds::{Goal, Odds, Runner, odds};
pub use prizes::{GuestEdit, GuestList, Prizes};
pub use race::{Cause, Race, RaceRecord, Replacement};
pub use rounds::{MAX_ROUNDS, Rounds, RoundsError};
pub use seal::{Seal, SealState, SealedDraw};
pub use setup::RaceSetup;
pub use stake::{Pick, Stake, Tie};
pub use team::Team;
pub use tries::{Tries, Try};
pub use usual_draw::{Speed, UsualDraw};
