//! The guesses of a game, each with its score, and the one that is being typed.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::scrolling::ScrollArrows;
use super::spotlight::Spotlight;
use super::tiles::{Tile, TileRow, TileSize, TileState};
use super::{clues, write};
use crate::app::Viewport;
use crate::app::controls::scroll::Scroll;
use crate::domain::baseball::{Clue, Memo};
use crate::ui::geometry::{below, beside, top};
use crate::ui::look::{Look, Room};
use crate::ui::{theme, typeset};

/// A list is laid out for this many rows from the start.
const FEWEST_ROWS: usize = 4;

#[derive(Clone, Copy)]
pub struct TypedGuess<'a> {
    /// The ASCII digits typed so far.
    pub digits: &'a str,
    pub is_refused: bool,
    pub has_cursor: bool,
}

impl TypedGuess<'_> {
    pub fn tiles(self, length: usize) -> Vec<Tile> {
        let tile = |place: usize| {
            let character = self.digits.chars().nth(place);
            let state = match character {
                Some(_) if self.is_refused => TileState::Refused,
                Some(_) => TileState::Plain,
                None if self.has_cursor && place == self.digits.len() => TileState::Cursor,
                None => TileState::Unused,
            };
            Tile { character, state }
        };
        (0..length).map(tile).collect()
    }
}

pub struct History<'a> {
    pub look: Look,
    pub length: usize,
    pub clues: &'a [Clue],
    pub entry: Option<TypedGuess<'a>>,
    /// The digits that it rules out are dimmed.
    pub memo: &'a Memo,
    pub lit: Spotlight,
    pub scroll: Scroll,
    /// The rows are sized for this many, so that lists side by side can agree.
    pub sized_for: usize,
}

impl<'a> History<'a> {
    /// At rest, with nothing being typed or pointed out.
    pub fn new(look: Look, length: usize, clues: &'a [Clue], memo: &'a Memo, scroll: Scroll) -> Self {
        Self {
            look,
            length,
            clues,
            entry: None,
            memo,
            lit: Spotlight::default(),
            scroll,
            sized_for: 0,
        }
    }

    pub fn rows(&self) -> usize {
        self.clues.len() + usize::from(self.entry.is_some())
    }

    /// Rows shrink as they grow in number, and scroll only at the smallest size. Returns those in sight.
    pub fn draw(&self, area: Rect, buffer: &mut Buffer) -> Viewport {
        let look = self.look;
        let pitch = self.pitch(area.as_size());
        let visible = usize::from((area.height + u16::from(pitch == 2)) / pitch);
        let viewport = match self.lit.clues.first() {
            Some(&first) => Viewport::new(first, visible, self.rows()),
            None => self.scroll.viewport(visible, self.rows()),
        };
        for (row, slot) in viewport.rows().zip(0..) {
            let place = top(below(area, slot * pitch), pitch);
            if pitch == TileSize::MEDIUM.height {
                self.draw_large_row(row, place, buffer);
            } else {
                write::line(buffer, place, self.line(row, area.width));
            }
        }
        let width = area.width.saturating_sub(u16::from(look.room == Room::Tight));
        ScrollArrows { look, viewport }.render(Rect { width, ..area }, buffer);
        viewport
    }

    fn pitch(&self, room: Size) -> u16 {
        let rows = self.rows().max(self.sized_for).max(FEWEST_ROWS);
        let large_width = TileSize::MEDIUM.row_width(self.length) + clues::BADGES_WIDTH as u16 + 6;
        let may_be_large = self.look.room == Room::Ample && self.look.has_scenery && large_width <= room.width;
        if may_be_large && rows <= (room.height / TileSize::MEDIUM.height).into() {
            TileSize::MEDIUM.height
        } else if self.look.room > Room::Tight && rows <= room.height.div_ceil(2).into() {
            2
        } else {
            1
        }
    }

    fn line(&self, row: usize, width: u16) -> Line<'static> {
        let is_tight = self.look.room == Room::Tight;
        let is_spaced = 4 + 2 * self.length + clues::TIGHT_BADGES_WIDTH <= width.into();
        let mut line = Line::from(self.number_of(row));
        line.push_span(if is_tight { " " } else { "  " });
        for tile in self.tiles_of(row) {
            line.push_span(tile.bare());
            line.extend(is_spaced.then(|| Span::raw(" ")));
        }
        line.extend((!is_tight || !is_spaced).then(|| Span::raw(" ")));
        match self.clues.get(row) {
            Some(clue) if is_tight => line.extend(clues::tight_badges(self.look.lang, clue.score)),
            Some(clue) => line.extend(clues::badges(self.look.lang, clue.score)),
            None => {}
        }
        line
    }

    fn draw_large_row(&self, row: usize, area: Rect, buffer: &mut Buffer) {
        let (look, tiles) = (self.look, self.tiles_of(row));
        write::line(buffer, below(area, 1), self.number_of(row));
        TileRow { look, tiles }.draw(beside(area, 4), buffer, TileSize::MEDIUM);
        if let Some(clue) = self.clues.get(row) {
            let place = beside(below(area, 1), TileSize::MEDIUM.row_width(self.length) + 6);
            write::line(buffer, place, clues::badges(look.lang, clue.score));
        }
    }

    fn number_of(&self, row: usize) -> Span<'static> {
        let (mark, style) = match row {
            _ if self.lit.clues.contains(&row) => (self.look.glyphs.pointer, theme::HEADING),
            _ if row == self.clues.len() => ("", theme::HEADING),
            _ => ("", theme::MUTED),
        };
        let width = self.rows().to_string().len().max(2);
        let number = typeset::pad_left(&format!("{mark}{}", row + 1), width);
        Span::styled(typeset::tail(&number, width), style)
    }

    fn tiles_of(&self, row: usize) -> Vec<Tile> {
        let Some(clue) = self.clues.get(row) else {
            return self.entry.map(|entry| entry.tiles(self.length)).unwrap_or_default();
        };
        let mut tiles = Tile::marked(clue.guess, self.memo);
        for (tile, digit) in tiles.iter_mut().zip(clue.guess.digits()) {
            if self.lit.clues.contains(&row) && self.lit.digits.contains(digit) {
                tile.state = TileState::Lit;
            }
        }
        tiles
    }
}
