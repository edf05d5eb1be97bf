//! What the app needs of whoever draws a screen. `ui` implements it, so nothing in `app` knows how a screen looks.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

use super::viewport::Viewport;
use crate::text::Lang;

#[diagnostic::on_unimplemented(note = "a screen is drawn by `impl Render for {Self}` in its view.rs")]
pub trait View<Action> {
    /// Also gives the areas that can be clicked, each with its action.
    fn view(&self, buffer: &mut Buffer, area: Rect, appearance: Appearance) -> (Drawn, Vec<(Rect, Action)>);
}

#[derive(Clone, Copy)]
pub struct Appearance {
    pub lang: Lang,
    pub ascii: bool,
    /// Whether the terminal has the colours for painted scenes.
    pub has_scenery: bool,
}

/// What is learned by drawing a screen.
pub struct Drawn {
    pub caption: Caption,
    pub viewport: Option<Viewport>,
    pub caret: Option<Position>,
}

/// What a screen says about itself.
pub struct Caption {
    pub title: &'static str,
    /// Shown at the right of the header.
    pub note: String,
}
