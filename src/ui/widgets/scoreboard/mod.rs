//! A ballpark scoreboard: a row for each guess, of digit tiles, lamps and badges.

mod layout;
mod tiles;

pub use layout::BoardLayout;

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::style::{Color, Style};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::panel::Panel;
use super::pixels::{Ink, Pixels};
use super::scrolling::ScrollArrows;
use super::{clues, write};
use crate::app::Viewport;
use crate::app::controls::scroll::Scroll;
use crate::domain::baseball::{Clue, Memo};
use crate::ui::look::{Emphasis, Look};
use crate::ui::{theme, typeset};
use tiles::{Tile, TileState};

const BOARD_INK: Ink = 233;
/// The frame's colour while a board waits, and while it is that board's turn.
const FRAME: [Ink; 2] = [22, 28];
const STRIKE_LAMP: Ink = 220;
const BALL_LAMP: Ink = 40;
const DARK_LAMP: Ink = 238;
/// The row of a board that is being typed.
#[derive(Clone, Copy)]
pub struct TypedGuess<'a> {
    /// The ASCII digits typed so far.
    pub digits: &'a str,
    pub is_refused: bool,
}

pub struct Board<'a> {
    pub look: Look,
    pub length: usize,
    pub clues: &'a [Clue],
    pub entry: Option<TypedGuess<'a>>,
    pub emphasis: Emphasis,
    /// The marks of this memo colour the tiles.
    pub memo: &'a Memo,
    /// The clues that a hint is about.
    pub lit: &'a [usize],
    /// How many lamps of the last clue are still to light.
    pub dark_lamps: usize,
    pub scroll: Scroll,
}

impl<'a> Board<'a> {
    /// A board at rest: nothing is being typed or pointed out, and every lamp has lit.
    pub fn new(look: Look, length: usize, clues: &'a [Clue], memo: &'a Memo, scroll: Scroll) -> Self {
        Self {
            look,
            length,
            clues,
            entry: None,
            emphasis: Emphasis::Plain,
            memo,
            lit: &[],
            dark_lamps: 0,
            scroll,
        }
    }

    /// The largest layout in which this board fits.
    pub fn layout(&self, width: u16, height: u16) -> BoardLayout {
        BoardLayout::new(self.look, width, height, self.length, self.rows())
    }

    pub fn rows(&self) -> usize {
        self.clues.len() + usize::from(self.entry.is_some())
    }

    /// The layout is given, so that boards side by side can share one. Returns the rows that are in sight.
    pub fn draw(&self, area: Rect, buffer: &mut Buffer, layout: BoardLayout) -> Viewport {
        let look = self.look;
        let viewport = self.scroll.viewport(layout.capacity(area.height), self.rows());
        let inside = if layout.is_framed {
            area.inner(Margin::new(2, 1))
        } else {
            area
        };
        let content_width = layout.tiles_left() + layout.tiles_width() + layout.score_width();
        let left = inside.x + inside.width.saturating_sub(content_width) / 2;
        let spare = area
            .height
            .saturating_sub(2 + viewport.visible as u16 * layout.tile.pitch);
        let top = inside.y + u16::from(layout.is_framed && spare > 0);
        let place_of = |slot: usize| {
            Rect::new(
                left,
                top + slot as u16 * layout.tile.pitch,
                content_width,
                layout.tile.pitch,
            )
            .intersection(area)
        };
        let slots = || {
            (viewport.first..viewport.first + viewport.visible)
                .enumerate()
                .map(|(slot, row)| (row, place_of(slot)))
        };

        if look.has_scenery {
            let mut pixels = Pixels::new(area, BOARD_INK);
            if layout.is_framed {
                pixels.outline(FRAME[usize::from(self.emphasis == Emphasis::Focused)]);
            }
            for (row, place) in slots().filter(|_| layout.tile.is_painted()) {
                self.paint_row(
                    &mut pixels,
                    (i32::from(place.x - area.x), 2 * i32::from(place.y - area.y)),
                    row,
                    layout,
                );
            }
            pixels.render(buffer);
        } else if layout.is_framed {
            Panel::framed(look, "").emphasis(self.emphasis).draw(area, buffer);
        }
        for (row, place) in slots().filter(|(_, place)| !place.is_empty()) {
            self.write_row(place, buffer, row, layout);
        }
        ScrollArrows { look, viewport }.render(
            Rect {
                width: inside.width.saturating_sub(u16::from(!layout.is_framed)),
                ..inside
            },
            buffer,
        );
        viewport
    }

    /// Rows beyond the one being typed are empty tiles, as on a board before its innings are played.
    fn tiles(&self, row: usize) -> Vec<Tile> {
        let tile = |place: usize| match (self.clues.get(row), self.entry) {
            (Some(clue), _) => Tile::marked(clue.guess.digits()[place], place, self.memo),
            (None, Some(entry)) if row == self.clues.len() => {
                let digit = entry.digits.as_bytes().get(place).map(|digit| digit - b'0');
                let is_next = place == entry.digits.len() && self.emphasis == Emphasis::Focused;
                let state = match (digit, entry.is_refused) {
                    (Some(_), true) => TileState::Refused,
                    (None, _) if is_next => TileState::Cursor,
                    _ => TileState::Typed,
                };
                Tile { digit, state }
            }
            (None, _) => Tile {
                digit: None,
                state: TileState::Unused,
            },
        };
        (0..self.length).map(tile).collect()
    }

    fn lamps(&self, row: usize) -> Vec<Ink> {
        let Some(Clue { score, .. }) = self.clues.get(row) else {
            return Vec::new();
        };
        let dark = if row + 1 == self.clues.len() {
            self.dark_lamps
        } else {
            0
        };
        let mut lamps = [
            vec![STRIKE_LAMP; score.strikes.into()],
            vec![BALL_LAMP; score.balls.into()],
        ]
        .concat();
        lamps.truncate(lamps.len().saturating_sub(dark));
        lamps.resize(self.length, DARK_LAMP);
        lamps
    }

    fn paint_row(&self, pixels: &mut Pixels, (x, y): (i32, i32), row: usize, layout: BoardLayout) {
        let pitch = layout.tile.width + layout.tile.gap;
        for (tile, place) in self.tiles(row).into_iter().zip(0..) {
            tile.paint(
                pixels,
                x + i32::from(layout.tiles_left() + place * pitch),
                y,
                layout.tile,
            );
        }
        if layout.tile.scale > 1 {
            for (ink, lamp) in self.lamps(row).into_iter().zip(0..) {
                let left = x + i32::from(layout.tiles_left() + layout.tiles_width() + 1 + lamp * layout.lamp_width());
                pixels.fill(left + 1, y, 2, 4, ink);
                pixels.fill(left, y + 1, 4, 2, ink);
            }
        }
    }

    fn write_row(&self, place: Rect, buffer: &mut Buffer, row: usize, layout: BoardLayout) {
        let look = self.look;
        let inks = look.inks();
        let line_at = |x: u16, down: u16| {
            Rect::new(place.x + x, place.y + down, place.width.saturating_sub(x), 1).intersection(place)
        };
        let middle = layout.tile.middle_row();
        let (mark, style) = match row {
            _ if self.lit.contains(&row) => (look.glyphs.pointer, inks.deciding),
            _ if row < self.rows() => (" ", inks.text),
            _ => (" ", inks.faint),
        };
        let number = format!("{mark}{:>2}", row + 1);
        let number = typeset::tail(&number, usize::from(layout.tiles_left() - 1));
        write::line(buffer, line_at(0, middle), Span::styled(number, style));
        if !layout.tile.is_painted() {
            for (tile, index) in self.tiles(row).into_iter().zip(0..) {
                let span = tile.span(look, layout.tile);
                write::line(
                    buffer,
                    line_at(layout.tiles_left() + index * (layout.tile.width + layout.tile.gap), 0),
                    span,
                );
            }
        }
        let score_left = layout.tiles_left() + layout.tiles_width();
        let Some(clue) = self.clues.get(row) else { return };
        if !layout.has_lamps {
            return write::line(
                buffer,
                line_at(score_left, 0),
                Line::from_iter(clues::tight_badges(look, clue.score)),
            );
        }
        let mut lamps = self.lamp_line(row, layout);
        if layout.tile.is_painted() {
            if layout.tile.scale == 1 {
                write::line(buffer, line_at(score_left + 1, 0), lamps);
            }
            let down = if layout.tile.scale == 1 { 1 } else { 3 };
            write::line(
                buffer,
                line_at(score_left + 1, down),
                Line::from_iter(clues::packed_badges(look, clue.score)),
            );
            // Painted tiles are pixels, so the guess is repeated as text that a screen reader can read and a person can
            // copy.
            write::line(
                buffer,
                line_at(score_left + 1, down + 1),
                Span::styled(clue.guess.to_string(), inks.faint),
            );
        } else {
            lamps.push_span(" ");
            lamps.extend(clues::badges_in(look.lang, inks, clue.score));
            write::line(buffer, line_at(score_left, 0), lamps);
        }
    }

    fn lamp_line(&self, row: usize, layout: BoardLayout) -> Line<'static> {
        let look = self.look;
        let [strike, ball, dark] = look.glyphs.lamps;
        let lamp = |ink: Ink| {
            let (glyph, plain) = match ink {
                STRIKE_LAMP => (strike, theme::STRONG),
                BALL_LAMP => (if look.has_scenery { strike } else { ball }, theme::GOOD),
                _ => (if look.has_scenery { strike } else { dark }, theme::MUTED),
            };
            let style = if look.has_scenery {
                Style::new().fg(Color::Indexed(ink))
            } else {
                plain
            };
            Span::styled(typeset::pad(glyph, layout.lamp_width().into()), style)
        };
        self.lamps(row).into_iter().map(lamp).collect()
    }
}
