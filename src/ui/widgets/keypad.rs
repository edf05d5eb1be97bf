//! The ten digits and an eraser, to click.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::tiles::{Tile, TileState};
use super::write;
use crate::app::controls::guess_entry::Typing;
use crate::domain::baseball::{Mark, Memo};
use crate::ui::geometry::centre;
use crate::ui::look::Look;

const KEYS: u16 = 11;
const KEY_WIDTH: u16 = 3;

pub struct Keypad<'a> {
    pub look: Look,
    /// The digits that it rules out are dimmed.
    pub memo: &'a Memo,
}

impl Keypad<'_> {
    /// Returns the areas that can be clicked, each with what it types.
    pub fn draw(&self, row: Rect, buffer: &mut Buffer) -> Vec<(Rect, Typing)> {
        let pitch = ((row.width + 1) / KEYS).clamp(KEY_WIDTH, KEY_WIDTH + 3);
        let row = centre(row, (KEYS - 1) * pitch + KEY_WIDTH, 1);
        let mut clicks = Vec::new();
        for (typing, index) in (0..10).map(Typing::Digit).chain([Typing::Erase]).zip(0..) {
            let (character, is_out) = match typing {
                Typing::Digit(digit) => (Some(char::from(b'0' + digit)), self.memo.mark(digit, None) == Mark::No),
                Typing::Erase => (self.look.glyphs.arrows[0].chars().next(), false),
            };
            let state = if is_out { TileState::Out } else { TileState::Plain };
            let place = Rect::new(row.x + index * pitch, row.y, KEY_WIDTH, 1).intersection(row);
            write::line(buffer, place, Tile { character, state }.span(self.look, KEY_WIDTH));
            clicks.push((place, typing));
        }
        clicks
    }
}
