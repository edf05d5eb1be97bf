//! A code as a row of large digits, each in its own frame.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;

use super::panel::Panel;
use super::{art, write};
use crate::ui::geometry::centre;
use crate::ui::look::{Emphasis, Look};

/// The width and height of one framed digit. At scale 0 it is an ordinary character.
pub fn size(scale: u16) -> (u16, u16) {
    if scale == 0 {
        (5, 3)
    } else {
        (4 * scale + 2, (5 * scale).div_ceil(2) + 2 + scale / 4 * 2)
    }
}

pub struct Slot {
    pub character: Option<char>,
    pub ink: Style,
    pub emphasis: Emphasis,
}

pub struct SlotRow {
    pub look: Look,
    pub slots: Vec<Slot>,
}

impl SlotRow {
    /// Draws the slots in the middle of the area, at the largest even scale that fits. Returns the area that they took.
    pub fn draw(&self, area: Rect, buffer: &mut Buffer) -> Rect {
        let look = self.look;
        let count = self.slots.len() as u16;
        let fits = |&scale: &u16| size(scale).0 * count <= area.width && size(scale).1 <= area.height;
        let scale = [4, 2].into_iter().find(fits).unwrap_or(0);
        let (width, height) = size(scale);
        let gap = u16::from((width + 1) * count <= area.width);
        let row = centre(area, (width + gap) * count - gap, height);
        for (slot, index) in self.slots.iter().zip(0..) {
            let frame = Rect {
                x: row.x + index * (width + gap),
                width,
                ..row
            }
            .intersection(area);
            let inside = Panel::framed(look, "").emphasis(slot.emphasis).draw(frame, buffer);
            let Some(character) = slot.character else { continue };
            let lines = if scale == 0 {
                vec![Line::styled(character.to_string(), slot.ink.bold())]
            } else {
                art::digit(character, scale.into(), look.ascii, slot.ink)
            };
            write::centred(buffer, inside, lines);
        }
        row
    }
}
