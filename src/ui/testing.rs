//! Draws without a terminal.

use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::buffer::Buffer;
use unicode_width::UnicodeWidthStr;

use super::Palette;
use crate::app::App;

pub fn render<D>(app: &mut App<D>, width: u16, height: u16, palette: Palette) -> Buffer {
    let mut terminal = Terminal::new(TestBackend::new(width, height)).unwrap();
    let frame = terminal.draw(|frame| _ = super::draw(frame, app, palette));
    frame.unwrap().buffer.clone()
}

/// The screen as a terminal shows it, where a wide glyph covers the next cell.
pub fn dump(buffer: &Buffer) -> String {
    let row = |y| {
        let (mut text, mut x) = (String::new(), 0);
        while x < buffer.area.width {
            text += buffer[(x, y)].symbol();
            x += buffer[(x, y)].symbol().width().max(1) as u16;
        }
        assert_eq!(x, buffer.area.width, "a wide glyph hangs over the edge of {text}");
        text.trim_end().to_owned() + "\n"
    };
    (0..buffer.area.height).map(row).collect()
}
