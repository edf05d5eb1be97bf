//! How large a board's tiles are, and where its columns go.

use super::tiles::TileSize;
use crate::ui::look::{Look, Room};
use crate::ui::widgets::clues;

/// A board is sized for a whole game from the start, so that it seldom has to change.
const USUAL_ROWS: usize = 7;

/// The size of a board's tiles, and what else its rows have room for.
#[derive(Clone, Copy)]
pub struct BoardLayout {
    pub(super) tile: TileSize,
    pub(super) has_lamps: bool,
    pub(super) is_framed: bool,
    length: u16,
}

const NUMBER_WIDTH: u16 = 4;

impl BoardLayout {
    /// Returns the largest layout in which that many rows fit. Rows that are one line high scroll where they do not.
    pub fn new(look: Look, width: u16, height: u16, length: usize, rows: usize) -> Self {
        let with = |tile: TileSize, has_lamps| Self {
            tile,
            has_lamps,
            is_framed: look.room > Room::Tight,
            length: length as u16,
        };
        let sizes = TileSize::ALL
            .into_iter()
            .filter(|size| look.has_scenery || !size.is_painted());
        let mut layouts = sizes
            .flat_map(|size| [with(size, true), with(size, false)])
            .filter(|layout| layout.has_lamps || !layout.tile.is_painted());
        let fits = |layout: &Self| {
            layout.width() <= width && (layout.capacity(height) >= rows.max(USUAL_ROWS) || layout.tile.pitch == 1)
        };
        layouts.find(fits).unwrap_or(with(TileSize::SMALLEST, false))
    }

    pub fn width(self) -> u16 {
        let frame = if self.is_framed { 4 } else { 0 };
        frame + self.tiles_left() + self.tiles_width() + self.score_width()
    }

    /// Returns how many rows fit in that height. The bottom of the frame goes in the gap beneath the last row, if there
    /// is one.
    pub(super) fn capacity(self, height: u16) -> usize {
        let frame = match (self.is_framed, self.tile.is_painted()) {
            (false, _) => 0,
            (true, true) => 1,
            (true, false) => 3 - self.tile.pitch,
        };
        (height.saturating_sub(frame) / self.tile.pitch).into()
    }

    pub(super) fn tiles_left(self) -> u16 {
        if self.is_framed { NUMBER_WIDTH } else { NUMBER_WIDTH - 1 }
    }

    pub(super) fn tiles_width(self) -> u16 {
        self.length * (self.tile.width + self.tile.gap) + u16::from(self.tile.gap == 0)
    }

    pub(super) fn lamp_width(self) -> u16 {
        match self.tile.scale {
            0 => 1,
            1 => 2,
            _ => 5,
        }
    }

    /// Beside painted tiles the lamps stand above the badges.
    pub(super) fn score_width(self) -> u16 {
        let lamps = self.length * self.lamp_width() + 1;
        match (self.has_lamps, self.tile.is_painted()) {
            (false, _) => clues::TIGHT_BADGES_WIDTH as u16,
            (true, true) => lamps.max(clues::BADGES_WIDTH as u16 + 1),
            (true, false) => lamps + clues::BADGES_WIDTH as u16,
        }
    }
}
