//! A figure in a scoreboard's lights, with the word for what it counts.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;
use ratatui::widgets::Widget;

use super::art::{Drawing, Font, Typed};
use super::write;
use crate::ui::look::Look;
use crate::ui::typeset;

pub struct Count<'a> {
    pub look: Look,
    pub figure: usize,
    pub word: &'a str,
    pub style: Style,
    /// With `Font::Small` it is three rows high, and with `Font::Bold` five.
    pub font: Font,
}

impl Count<'_> {
    pub fn width(&self) -> u16 {
        self.figure_width() + typeset::width(self.word) as u16
    }

    pub fn height(&self) -> u16 {
        Drawing::digit('0', self.font).size().height.div_ceil(2)
    }

    fn pitch(&self) -> u16 {
        Drawing::digit('0', self.font).size().width + 1
    }

    fn figure_width(&self) -> u16 {
        self.pitch() * self.figure.to_string().len() as u16
    }
}

impl Widget for Count<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let from = |x: u16| Rect { x: area.x + x, ..area }.intersection(area);
        let rows = self.height();
        let middle = |place: Rect| {
            Rect {
                y: place.y + rows / 2,
                ..place
            }
            .intersection(place)
        };
        // ASCII has no half blocks, without which the small font cannot be read.
        if self.look.ascii && self.font == Font::Small {
            let text = format!("{} {}", self.figure, self.word);
            return write::line(buffer, middle(area), Span::styled(text, self.style));
        }
        for (digit, index) in self.figure.to_string().chars().zip(0..) {
            let typed = Typed {
                drawing: Drawing::digit(digit, self.font),
                style: self.style,
                is_ascii: self.look.ascii,
            };
            typed.render(from(index * self.pitch()), buffer);
        }
        write::line(
            buffer,
            middle(from(self.figure_width())),
            Span::styled(self.word, self.style),
        );
    }
}
