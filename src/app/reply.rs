//! What a screen can hand to the one beneath it as it closes.

use crate::domain::racing::Name;

pub enum Reply {
    /// From a preview, to the draw form.
    List(ChosenList),
    /// From a prize's result, to the evening's summary or its form.
    Evening(Arrival),
}

pub struct ChosenList {
    pub names: Vec<Name>,
    /// Whether the names join the form's list. Otherwise they replace it.
    pub is_added: bool,
    pub heading_row: Option<usize>,
    /// The name of the sheet or the file.
    pub origin: String,
}

/// Where an evening of prizes opens.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Arrival {
    Summary,
    NextPrize,
}
