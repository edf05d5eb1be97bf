//! Who takes part in a draw, and what is at stake. Each part has its own state and keys, and `state` joins them.

mod kept_list;
mod name_input;
mod opening;
mod options;
mod parts;
mod prompt;
mod roster;
mod shelf;
mod state;
mod status;
mod view;

pub use opening::Prefill;
pub use options::{OptionAction, OptionRow};
pub use parts::Part;
pub use prompt::{Prompt, Subject};
pub use roster::RosterAction;
pub use shelf::ShelfAction;
pub use state::{Action, DrawForm, Focus};
pub use status::Status;
