//! What the form has to say about the latest thing that was done on it.

use crate::domain::lists::ListError;
use crate::domain::racing::{DrawError, Name, NameFault, NamesError, RoundsError, Team};
use crate::text::Label;

pub enum Status {
    Read {
        count: usize,
        heading_row: Option<usize>,
        replaced: usize,
    },
    Added {
        count: usize,
        known: usize,
    },
    Removed(Name),
    TeamSaved(Team),
    TurnsNeedATeam,
    NameTaken,
    HasWon(Name),
    ChangedElsewhere,
    /// The label of a field, its text, and what is wrong with that as a name.
    Fault(Label, String, NameFault),
    File(String),
    List(ListError),
    Names(NamesError),
    Count(DrawError),
    Rounds(RoundsError),
    Seed,
}
