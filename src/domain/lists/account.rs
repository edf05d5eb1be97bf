//! What became of each row of a list. Nothing is left out but for a reason, and a reason that is a guess is a doubt.

use super::grid::Grid;
use crate::domain::racing::NameFault;

#[derive(Clone, Debug)]
pub struct ListEntry {
    /// The index of the entry's row in the grid.
    pub row: usize,
    /// How many columns its block stands to the right of the first, where blocks are printed side by side.
    pub shift: usize,
    pub text: String,
    pub standing: Standing,
    pub is_ticked: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Entrant,
    LeftOut(Reason),
    Doubted(Doubt),
}

/// What the shape of a list shows a row to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    Heading,
    Title,
    Total,
    /// A number or a bullet, with no name beside it.
    Blank,
    OtherTable,
    /// The name's cell is merged with the one above.
    SameCell,
    /// A line of a chat that is a message or a date.
    NoSender,
    /// Someone who has written in the chat before.
    SameSender,
    /// Its value in that column is not among those that take part.
    Filtered(usize),
    OnRequest,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Doubt {
    /// The entry looks like a title, a heading or a total.
    NotAName,
    Remark,
    /// It could be a name, but is unlike the others.
    Unlike,
    /// Something is written beside the name, which may say whether the person comes.
    HasNote,
    /// It stands above the heading, but looks like the rows below.
    AboveHeading,
    /// It is in a second table, and not in the first.
    OtherTable,
    /// It breaks the numbering of the rows, as a teacher's row under a class does.
    Unnumbered,
    /// Its row says that it is absent, gone or no person.
    Absent,
    /// Someone hid the row, or filtered it out.
    Hidden,
    /// It stands between the senders of what may be a chat.
    Message,
    /// A sender of nothing but notices, which is what a chat's own name is.
    OnlyNotices,
    NoName,
    /// A formula failed there.
    ErrorCell,
    /// Its row has more cells than the heading, so a comma may have split the name.
    ExtraCells,
    /// It reads like `Carol and Dan`.
    MayBeTwo,
    /// It ends in a weight such as `*3`, which a draw here does not honour.
    Weight,
    Garbled,
    Fault(NameFault),
}

impl Doubt {
    /// Whether someone is surely meant, and only the spelling is in doubt.
    pub fn is_about_spelling(self) -> bool {
        matches!(
            self,
            Self::ExtraCells | Self::HasNote | Self::MayBeTwo | Self::Weight | Self::Garbled
        )
    }
}

/// One answer to every doubt about who is meant to take part.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Doubts {
    Keep,
    Drop,
}

impl ListEntry {
    pub(super) fn new(row: usize, text: String, standing: Standing) -> Self {
        let mut entry = Self {
            row,
            shift: 0,
            text,
            standing,
            is_ticked: false,
        };
        entry.judge(standing);
        entry
    }

    /// What stands in that column of the entry's own block.
    pub fn cell<'a>(&self, grid: &'a Grid, column: usize) -> &'a str {
        grid.row(self.row).cell(column + self.shift)
    }

    pub fn doubt(&self) -> Option<Doubt> {
        match self.standing {
            Standing::Doubted(doubt) => Some(doubt),
            Standing::Entrant | Standing::LeftOut(_) => None,
        }
    }

    pub(super) fn judge(&mut self, standing: Standing) {
        self.standing = standing;
        let is_likely_someone = |doubt: Doubt| doubt == Doubt::Unlike || doubt.is_about_spelling();
        self.is_ticked = standing == Standing::Entrant || self.doubt().is_some_and(is_likely_someone);
    }

    /// A doubt that the answer cannot settle stays, such as a name that is too long to keep.
    pub(super) fn settle(&mut self, answer: Doubts) {
        match (self.doubt(), answer) {
            (None, _)
            | (
                Some(Doubt::NoName | Doubt::Message | Doubt::ErrorCell | Doubt::OtherTable | Doubt::Fault(_)),
                Doubts::Keep,
            ) => {}
            (Some(_), Doubts::Keep) => self.judge(Standing::Entrant),
            (Some(doubt), Doubts::Drop) if doubt.is_about_spelling() => {}
            (Some(_), Doubts::Drop) => self.judge(Standing::LeftOut(Reason::OnRequest)),
        }
    }
}
