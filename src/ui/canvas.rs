//! The surface that screens draw on, with the few shapes that they share.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Position, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, Clear, Widget};
use unicode_width::UnicodeWidthStr;

use super::theme::{self, Glyphs};
use super::typeset;
use crate::app::field::Scroll;
use crate::domain::baseball::Score;
use crate::text::Lang;

/// How much room the terminal has.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Room {
    Tight,
    Usual,
    Ample,
}

pub struct Canvas<'a> {
    pub buffer: &'a mut Buffer,
    pub lang: Lang,
    pub ascii: bool,
    pub glyphs: &'static Glyphs,
    pub room: Room,
    pub caret: Option<Position>,
    /// Everything framed so far, which confetti stays out of.
    pub frames: Vec<Rect>,
}

/// `Rect::centered` runs a constraint solver twice, which costs more than drawing what is centred.
pub fn centre(area: Rect, width: u16, height: u16) -> Rect {
    let (width, height) = (width.min(area.width), height.min(area.height));
    Rect::new(
        area.x + (area.width - width).div_ceil(2),
        area.y + (area.height - height).div_ceil(2),
        width,
        height,
    )
}

impl<'a> Canvas<'a> {
    pub fn new(buffer: &'a mut Buffer, lang: Lang, ascii: bool) -> Self {
        let room = match (buffer.area.width, buffer.area.height) {
            (150.., 40..) => Room::Ample,
            (76.., 22..) => Room::Usual,
            _ => Room::Tight,
        };
        Self {
            buffer,
            lang,
            ascii,
            glyphs: if ascii { &theme::ASCII } else { &theme::UNICODE },
            room,
            caret: None,
            frames: Vec::new(),
        }
    }

    /// The part of the body that a screen fills. Beyond it, things that belong together would drift apart.
    pub fn stage(&self, body: Rect) -> Rect {
        match self.room {
            Room::Tight => body.inner(Margin::new(1, 0)),
            Room::Usual => centre(body.inner(Margin::new(1, 0)), 100, 28),
            Room::Ample => centre(body, 144, 36),
        }
    }

    pub fn lines<'l>(&mut self, area: Rect, lines: impl IntoIterator<Item = Line<'l>>) {
        area.intersection(self.buffer.area)
            .rows()
            .zip(lines)
            .for_each(|(row, line)| line.render(row, self.buffer));
    }

    pub fn line<'l>(&mut self, area: Rect, line: impl Into<Line<'l>>) {
        self.lines(area, [line.into()]);
    }

    /// Each line in the middle, and all of them halfway down.
    pub fn centred(&mut self, area: Rect, lines: Vec<Line>) {
        self.lines(
            centre(area, area.width, lines.len() as u16),
            lines.into_iter().map(Line::centered),
        );
    }

    /// The lines as one left-aligned block in the middle.
    pub fn block(&mut self, area: Rect, lines: Vec<Line>) {
        let width = lines.iter().map(Line::width).max().unwrap_or(0);
        self.lines(centre(area, width as u16, lines.len() as u16), lines);
    }

    /// What to do when there is nothing to show.
    pub fn empty_state(&mut self, area: Rect, title: &str, advice: &str) {
        let mut lines = vec![Line::styled(title, theme::STRONG)];
        lines.extend(typeset::wrap(advice, area.width.min(48), theme::MUTED));
        lines.retain(|line| line.width() > 0);
        self.centred(area, lines);
    }

    /// Draws a border, and gives the inside.
    pub fn frame(&mut self, area: Rect, title: &str, style: Style) -> Rect {
        let mut block = Block::bordered().border_set(self.glyphs.border).border_style(style);
        if !title.is_empty() {
            block = block.title(Span::styled(
                format!(" {title} "),
                theme::STRONG.fg(ratatui::style::Color::Reset),
            ));
        }
        block.render(area, self.buffer);
        self.frames.push(area);
        area.inner(Margin::new(2, 1))
    }

    /// A titled panel. Where room is tight, the border is what gives way.
    pub fn panel(&mut self, area: Rect, title: &str, has_focus: bool) -> Rect {
        if self.room == Room::Tight {
            area
        } else {
            self.frame(area, title, if has_focus { theme::ACCENT } else { theme::MUTED })
        }
    }

    /// Shows part of the lines, with arrows at the right edge where there are more.
    pub fn scrolled(&mut self, area: Rect, lines: Vec<Line>, scroll: &Scroll) {
        let (count, offset) = (lines.len(), scroll.offset(lines.len(), area.height.into()));
        self.lines(area, lines.into_iter().skip(offset));
        self.scroll_marks(area, offset, count);
    }

    pub fn scroll_marks(&mut self, area: Rect, offset: usize, count: usize) {
        let [_, up, down, _] = self.glyphs.arrows;
        let marks = [
            (offset > 0, area.y, up),
            (
                offset + usize::from(area.height) < count,
                area.bottom().saturating_sub(1),
                down,
            ),
        ];
        for (_, y, mark) in marks.into_iter().filter(|&(shown, ..)| shown && !area.is_empty()) {
            self.line(Rect::new(area.right(), y, 1, 1), Span::styled(mark, theme::HEADING));
        }
    }

    /// Clears room over whatever is there, and gives the inside.
    pub fn popup(&mut self, area: Rect, title: &str) -> Rect {
        Clear.render(area, self.buffer);
        // A wide glyph just to the left would cover the border.
        for y in area.top()..area.bottom() {
            if let Some(cell) = area.x.checked_sub(1).and_then(|x| self.buffer.cell_mut((x, y)))
                && cell.symbol().width() > 1
            {
                cell.reset();
            }
        }
        self.caret = None;
        self.frame(area, title, theme::ACCENT)
    }

    /// Greys out what is drawn so far, to set off a popup that takes the keys.
    pub fn fade(&mut self, area: Rect) {
        self.buffer.set_style(area, Style::reset().patch(theme::MUTED));
    }

    /// A pointer for the selected row, so that selection shows without colour.
    pub fn pointer(&self, is_selected: bool) -> Span<'static> {
        Span::styled(
            format!("{} ", if is_selected { self.glyphs.pointer } else { " " }),
            theme::HEADING,
        )
    }

    pub fn fit(&self, text: &str, width: usize) -> String {
        typeset::fit(text, width, self.glyphs.ellipsis)
    }

    /// Always `BADGES_WIDTH` cells.
    pub fn badges(&self, score: Score) -> [Span<'static>; 3] {
        let badge = |strikes, balls, style| match (Score { strikes, balls }) {
            Score::NOTHING => Span::raw("    "),
            part => Span::styled(format!(" {} ", self.lang.score(part)), style),
        };
        match score {
            Score::NOTHING => {
                let padding = " ".repeat(BADGES_WIDTH - 1 - typeset::width(self.lang.nothing()));
                [
                    Span::raw(" "),
                    Span::styled(self.lang.nothing(), theme::BAD),
                    Span::raw(padding),
                ]
            }
            _ => [
                badge(score.strikes, 0, theme::STRIKE),
                Span::raw(" "),
                badge(0, score.balls, theme::BALL),
            ],
        }
    }
}

pub const BADGES_WIDTH: usize = 9;
