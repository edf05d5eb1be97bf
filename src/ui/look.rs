//! What every widget needs to know about where it is shown.

use ratatui::layout::{Margin, Rect, Size};
use ratatui::style::Style;
use ratatui::text::Span;

use super::geometry::centre;
use super::glyphs::{self, Glyphs};
use super::theme::Inks;
use super::{theme, typeset};
use crate::text::Lang;

/// The language, the characters and the room that drawing has to work with.
/// It needs no app and no terminal, so anything can be drawn into a bare buffer.
#[derive(Clone, Copy)]
pub struct Look {
    pub lang: Lang,
    pub ascii: bool,
    /// Whether scenes paint their own background.
    pub has_scenery: bool,
    pub glyphs: &'static Glyphs,
    pub room: Room,
}

impl Look {
    /// Scenery is made of block characters, so `ascii` turns it off whatever `has_scenery` says.
    pub fn new(lang: Lang, ascii: bool, has_scenery: bool, screen: Size) -> Self {
        let room = match (screen.width, screen.height) {
            (150.., 40..) => Room::Ample,
            (76.., 22..) => Room::Usual,
            _ => Room::Tight,
        };
        Self {
            lang,
            ascii,
            has_scenery: has_scenery && !ascii,
            glyphs: if ascii { &glyphs::ASCII } else { &glyphs::UNICODE },
            room,
        }
    }

    /// Returns the part of the body that a screen fills. It stops growing in a large terminal, because things that
    /// belong together would drift apart.
    pub fn stage(self, body: Rect) -> Rect {
        match self.room {
            Room::Tight => body.inner(Margin::new(1, 0)),
            Room::Usual => centre(body.inner(Margin::new(1, 0)), 100, 28),
            Room::Ample => centre(body, 148, 42),
        }
    }

    /// Returns the styles for text inside a scene, which depend on whether the scene paints its background.
    pub fn inks(self) -> &'static Inks {
        if self.has_scenery {
            &theme::ON_SCENERY
        } else {
            &theme::ON_TERMINAL
        }
    }

    /// A pointer for the selected row, so that selection shows without colour.
    pub fn pointer(self, emphasis: Emphasis) -> Span<'static> {
        match emphasis {
            Emphasis::Focused => Span::styled(format!("{} ", self.glyphs.pointer), theme::HEADING),
            Emphasis::Plain => Span::raw("  "),
        }
    }

    /// Pads or cuts the text to exactly `width` cells.
    pub fn fit(self, text: &str, width: usize) -> String {
        typeset::fit(text, width, self.glyphs.ellipsis)
    }

    /// Cuts the text to at most `width` cells.
    pub fn cut(self, text: &str, width: usize) -> String {
        self.fit(text, width.min(typeset::width(text)))
    }

    /// Like `fit`, for a person's name.
    pub fn fit_name(self, name: &str, width: usize) -> String {
        typeset::fit_name(name, width, self.glyphs.ellipsis)
    }

    /// Like `cut`, for a person's name.
    pub fn cut_name(self, name: &str, width: usize) -> String {
        self.fit_name(name, width).trim_end().to_owned()
    }
}

/// How much room the terminal has.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Room {
    Tight,
    Usual,
    Ample,
}

impl Room {
    pub fn choose<T>(self, tight: T, usual: T, ample: T) -> T {
        match self {
            Self::Tight => tight,
            Self::Usual => usual,
            Self::Ample => ample,
        }
    }
}

/// Whether a part of the screen has the keyboard's focus.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Emphasis {
    Plain,
    Focused,
}

impl Emphasis {
    pub fn when(has_focus: bool) -> Self {
        if has_focus { Self::Focused } else { Self::Plain }
    }

    /// For a label or a title.
    pub fn style(self) -> Style {
        match self {
            Self::Plain => theme::MUTED,
            Self::Focused => theme::HEADING,
        }
    }
}
