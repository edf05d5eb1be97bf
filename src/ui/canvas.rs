//! The surface that screens draw on, with the few shapes that they share.

use std::rc::Rc;

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Position, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, Clear, Widget};
use unicode_width::UnicodeWidthStr;

use super::geometry::centre;
use super::look::{Emphasis, Look, Room};
use super::{theme, typeset};
use crate::app::controls::scroll::Scroll;
use crate::app::{Layout, Target, Viewport};

pub struct Canvas<'a> {
    pub buffer: &'a mut Buffer,
    pub look: Look,
    pub caret: Option<Position>,
    pub layout: Layout,
    /// Everything framed so far, which confetti stays out of.
    pub frames: Vec<Rect>,
}

impl<'a> Canvas<'a> {
    pub fn new(buffer: &'a mut Buffer, look: Look) -> Self {
        Self {
            buffer,
            look,
            caret: None,
            layout: Layout::default(),
            frames: Vec::new(),
        }
    }

    /// `action` is an `Action` of the screen being drawn.
    pub fn on_click(&mut self, area: Rect, action: impl Copy + 'static) {
        self.layout.targets.push((area, Target::Action(Rc::new(action))));
    }

    pub fn lines<'l>(&mut self, area: Rect, lines: impl IntoIterator<Item = Line<'l>>) {
        for (row, line) in area.intersection(self.buffer.area).rows().zip(lines) {
            line.render(row, self.buffer);
        }
    }

    pub fn line<'l>(&mut self, area: Rect, line: impl Into<Line<'l>>) {
        self.lines(area, [line.into()]);
    }

    /// Each line in the middle, and all of them halfway down. Gives the rows that they took.
    pub fn centred(&mut self, area: Rect, lines: Vec<Line>) -> Rect {
        let rows = centre(area, area.width, lines.len() as u16);
        self.lines(rows, lines.into_iter().map(Line::centered));
        rows
    }

    /// The lines as one left-aligned block in the middle. Gives its place.
    pub fn block(&mut self, area: Rect, lines: Vec<Line>) -> Rect {
        let width = lines.iter().map(Line::width).max().unwrap_or(0);
        let block = centre(area, width as u16, lines.len() as u16);
        self.lines(block, lines);
        block
    }

    /// What to do when there is nothing to show.
    pub fn empty_state(&mut self, area: Rect, title: &str, advice: &str) {
        const WIDEST: u16 = 48;
        let mut lines = vec![Line::styled(title, theme::STRONG)];
        lines.extend(typeset::wrap(advice, area.width.min(WIDEST), theme::MUTED));
        lines.retain(|line| line.width() > 0);
        self.centred(area, lines);
    }

    /// Draws a border, and gives the inside.
    pub fn frame(&mut self, area: Rect, title: &str, style: Style) -> Rect {
        let mut block = Block::bordered()
            .border_set(self.look.glyphs.border)
            .border_style(style);
        if !title.is_empty() {
            block = block.title(Span::styled(format!(" {title} "), theme::TITLE));
        }
        block.render(area, self.buffer);
        self.frames.push(area);
        area.inner(Margin::new(2, 1))
    }

    /// A titled panel. Where room is tight, the border is what gives way.
    pub fn panel(&mut self, area: Rect, title: &str, emphasis: Emphasis) -> Rect {
        if self.look.room == Room::Tight {
            area
        } else {
            self.frame(area, title, emphasis.border())
        }
    }

    /// Shows part of the lines.
    pub fn scrolled(&mut self, area: Rect, lines: Vec<Line>, scroll: Scroll) {
        let viewport = scroll.viewport(area.height.into(), lines.len());
        self.lines(area, lines.into_iter().skip(viewport.first));
        self.scrolls(area, viewport);
    }

    /// Reports the screen's list, and draws arrows at its right edge where there is more of it.
    pub fn scrolls(&mut self, area: Rect, viewport: Viewport) {
        self.layout.viewport = Some(viewport);
        if area.is_empty() {
            return;
        }
        let [_, up, down, _] = self.look.glyphs.arrows;
        if viewport.first > 0 {
            self.line(Rect::new(area.right(), area.y, 1, 1), Span::styled(up, theme::HEADING));
        }
        if viewport.rows().end < viewport.total {
            self.line(
                Rect::new(area.right(), area.bottom() - 1, 1, 1),
                Span::styled(down, theme::HEADING),
            );
        }
    }

    /// Makes room over whatever is there. A wide glyph that reaches into the area goes whole.
    pub fn clear(&mut self, area: Rect) {
        Clear.render(area, self.buffer);
        let Some(left) = area.x.checked_sub(1) else { return };
        for y in area.top()..area.bottom() {
            if let Some(cell) = self.buffer.cell_mut((left, y))
                && cell.symbol().width() > 1
            {
                cell.set_symbol(" ");
            }
        }
    }

    /// A frame over whatever is there. Gives the inside.
    pub fn popup(&mut self, area: Rect, title: &str) -> Rect {
        self.clear(area);
        self.frame(area, title, theme::ACCENT)
    }

    /// Greys out what is drawn so far and puts it out of reach, for a popup that takes the keys.
    pub fn cover(&mut self, area: Rect) {
        self.buffer.set_style(area, Style::reset().patch(theme::MUTED));
        self.layout = Layout::default();
        self.caret = None;
    }
}
