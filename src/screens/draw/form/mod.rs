//! Who takes part in a draw, and what is at stake. Each part has its own state and keys, and `form` joins them.

mod form;
mod kept_list;
mod name_input;
mod opening;
mod options;
mod parts;
mod prompt;
mod roster;
mod shelf;
mod status;
mod view;

pub use form::{Action, DrawForm, Focus};
pub use opening::Prefill;
pub use options::{OptionAction, OptionRow};
pub use parts::Part;
pub use prompt::{Prompt, Subject};
pub use roster::RosterAction;
pub use shelf::ShelfAction;
pub use status::Status;
