//! Where a screen draws, and what it reports back.

use std::ops::Range;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

use super::geometry::below;
use super::look::{Look, Room};
use super::palette;
use super::widgets::write;
use crate::app::{Appearance, Caption, Drawn, ScreenState, View, Viewport};

/// How a screen looks. The stack takes only screens that have this.
pub trait Render: ScreenState {
    /// Draws into `canvas.buffer`. `canvas.stage(body)` gives the usual room, and `canvas.on_click` makes a button.
    fn render(&self, canvas: &mut Canvas<Self::Action>, body: Rect) -> Caption;
}

impl<S: Render> View<S::Action> for S {
    fn view(&self, buffer: &mut Buffer, area: Rect, appearance: Appearance) -> (Drawn, Vec<(Rect, S::Action)>) {
        let mut canvas = Canvas::new(buffer, appearance);
        let caption = self.render(&mut canvas, area);
        let drawn = Drawn {
            caption,
            viewport: canvas.viewport,
            caret: canvas.caret,
        };
        (drawn, canvas.clicks)
    }
}

/// Text that was drawn from the left edge over several rows, and must be copied as one line. A terminal knows that only
/// of text which it has wrapped itself, so the loop prints it again in one piece.
pub struct Unbroken {
    pub rows: Range<u16>,
    pub text: String,
}

/// A buffer, and what is learned by drawing into it. `Action` is what a click on this canvas can ask for.
pub struct Canvas<'a, Action> {
    pub buffer: &'a mut Buffer,
    pub look: Look,
    /// Where areas overlap, the later one takes the click.
    pub clicks: Vec<(Rect, Action)>,
    /// The rows in sight of the list that scrolls.
    pub viewport: Option<Viewport>,
    pub caret: Option<Position>,
    pub unbroken: Vec<Unbroken>,
}

impl<'a, Action> Canvas<'a, Action> {
    pub fn new(buffer: &'a mut Buffer, appearance: Appearance) -> Self {
        Self {
            look: Look::new(
                appearance.lang,
                appearance.ascii,
                appearance.has_scenery,
                buffer.area.as_size(),
            ),
            buffer,
            clicks: Vec::new(),
            viewport: None,
            caret: None,
            unbroken: Vec::new(),
        }
    }

    /// Rules off the header, and returns the part of the body that a screen without scenery fills.
    pub fn stage(&mut self, body: Rect) -> Rect {
        if self.look.room == Room::Tight {
            return self.look.stage(body);
        }
        write::rule(self.buffer, self.look, body);
        self.look.stage(below(body, 1))
    }

    pub fn on_click(&mut self, area: Rect, action: Action) {
        self.clicks.push((area, action));
    }

    /// Takes the areas that a widget returned, and turns the widget's own value for each into an action.
    pub fn on_clicks<T>(&mut self, areas: Vec<(Rect, T)>, action: impl Fn(T) -> Action) {
        self.clicks
            .extend(areas.into_iter().map(|(area, value)| (area, action(value))));
    }

    /// Greys out the area and forgets all that was reported so far, for a popup that takes the keys.
    pub fn cover(&mut self, area: Rect) {
        palette::dim(self.buffer, area);
        self.clicks.clear();
        self.viewport = None;
        self.caret = None;
    }
}
