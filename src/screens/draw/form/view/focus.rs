//! Which part of the form is drawn as having the keys.

use crate::screens::draw::form::{DrawForm, Focus};
use crate::ui::look::Emphasis;

/// An open prompt takes the keys, so no part is emphasised while there is one.
pub fn emphasis(screen: &DrawForm, focus: Focus) -> Emphasis {
    Emphasis::when(screen.focus == focus && screen.prompt.is_none())
}
