//! A ballpark scoreboard: a row for each guess, of digit tiles, lamps and badges.

use ratatui::layout::{Margin, Rect};
use ratatui::style::{Color, Style};
use ratatui::text::{Line, Span};

use super::clues;
use super::pixels::{Ink, Pixels};
use super::tiles::{Tile, TileSize, TileState};
use crate::app::controls::guess_entry::GuessEntry;
use crate::app::controls::scroll::Scroll;
use crate::domain::baseball::{Clue, Memo, Score};
use crate::ui::canvas::Canvas;
use crate::ui::look::{Emphasis, Look, Room};
use crate::ui::{theme, typeset};

pub const BOARD_INK: Ink = 233;
/// For a board that is waiting, and one whose turn it is.
const FRAME: [Ink; 2] = [22, 28];
const STRIKE_LAMP: Ink = 220;
const BALL_LAMP: Ink = 40;
const DARK_LAMP: Ink = 238;
/// A board is sized for a whole game from the start, so that it seldom has to change.
const USUAL_ROWS: usize = 7;

pub struct Board<'a> {
    pub length: usize,
    pub clues: &'a [Clue],
    /// The row being typed.
    pub entry: Option<&'a GuessEntry>,
    pub emphasis: Emphasis,
    /// Its marks show on the tiles.
    pub memo: &'a Memo,
    /// The clues that a hint is about.
    pub lit: &'a [usize],
    /// How many lamps of the last clue are still to light.
    pub dark_lamps: usize,
    pub scroll: Scroll,
}

/// How the rows are set out.
#[derive(Clone, Copy)]
pub struct BoardLayout {
    tile: TileSize,
    has_lamps: bool,
    is_framed: bool,
    length: u16,
}

const NUMBER_WIDTH: u16 = 4;

impl BoardLayout {
    /// The largest in which so many rows fit.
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

    /// The last row needs no gap beneath it, which is where a painted frame goes.
    fn capacity(self, height: u16) -> usize {
        let frame = match (self.is_framed, self.tile.is_painted()) {
            (false, _) => 0,
            (true, true) => 1,
            (true, false) => 3 - self.tile.pitch,
        };
        (height.saturating_sub(frame) / self.tile.pitch).into()
    }

    fn tiles_left(self) -> u16 {
        if self.is_framed { NUMBER_WIDTH } else { NUMBER_WIDTH - 1 }
    }

    fn tiles_width(self) -> u16 {
        self.length * (self.tile.width + self.tile.gap) + u16::from(self.tile.gap == 0)
    }

    fn lamp_width(self) -> u16 {
        match self.tile.scale {
            0 => 1,
            1 => 2,
            _ => 5,
        }
    }

    /// Beside painted tiles the lamps stand above the badges.
    fn score_width(self) -> u16 {
        let lamps = self.length * self.lamp_width() + 1;
        match (self.has_lamps, self.tile.is_painted()) {
            (false, _) => clues::TIGHT_BADGES_WIDTH as u16,
            (true, true) => lamps.max(clues::BADGES_WIDTH as u16 + 1),
            (true, false) => lamps + clues::BADGES_WIDTH as u16,
        }
    }
}

impl Board<'_> {
    pub fn rows(&self) -> usize {
        self.clues.len() + usize::from(self.entry.is_some())
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect, layout: BoardLayout) {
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

        if canvas.look.has_scenery {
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
            pixels.render(canvas.buffer);
        } else if layout.is_framed {
            canvas.frame(area, "", self.emphasis.border());
        }
        for (row, place) in slots().filter(|(_, place)| !place.is_empty()) {
            self.write_row(canvas, place, row, layout);
        }
        canvas.scrolls(
            Rect {
                width: inside.width.saturating_sub(u16::from(!layout.is_framed)),
                ..inside
            },
            viewport,
        );
    }

    /// Rows beyond the one being typed are empty tiles, as on a board before its innings are played.
    fn tiles(&self, row: usize) -> Vec<Tile> {
        let tile = |place: usize| match (self.clues.get(row), self.entry) {
            (Some(clue), _) => Tile::marked(clue.guess.digits()[place], place, self.memo),
            (None, Some(entry)) if row == self.clues.len() => {
                let digit = entry.text().as_bytes().get(place).map(|digit| digit - b'0');
                let is_next = place == entry.text().len() && self.emphasis == Emphasis::Focused;
                let state = match (digit, entry.refusal) {
                    (Some(_), Some(_)) => TileState::Refused,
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

    fn write_row(&self, canvas: &mut Canvas, place: Rect, row: usize, layout: BoardLayout) {
        let look = canvas.look;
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
        canvas.line(line_at(0, middle), Span::styled(number, style));
        if !layout.tile.is_painted() {
            for (tile, index) in self.tiles(row).into_iter().zip(0..) {
                let span = tile.span(look, layout.tile);
                canvas.line(
                    line_at(layout.tiles_left() + index * (layout.tile.width + layout.tile.gap), 0),
                    span,
                );
            }
        }
        let score_left = layout.tiles_left() + layout.tiles_width();
        let Some(clue) = self.clues.get(row) else { return };
        if !layout.has_lamps {
            return canvas.line(
                line_at(score_left, 0),
                Line::from_iter(clues::tight_badges(look, clue.score)),
            );
        }
        let mut lamps = self.lamp_line(look, row, layout);
        if layout.tile.is_painted() {
            if layout.tile.scale == 1 {
                canvas.line(line_at(score_left + 1, 0), lamps);
            }
            let down = if layout.tile.scale == 1 { 1 } else { 3 };
            canvas.line(
                line_at(score_left + 1, down),
                Line::from_iter(clues::packed_badges(look, clue.score)),
            );
            // For reading aloud and for copying, since the tiles are pictures.
            canvas.line(
                line_at(score_left + 1, down + 1),
                Span::styled(clue.guess.to_string(), inks.faint),
            );
        } else {
            lamps.push_span(" ");
            lamps.extend(clues::badges_in(look.lang, inks, clue.score));
            canvas.line(line_at(score_left, 0), lamps);
        }
    }

    fn lamp_line(&self, look: Look, row: usize, layout: BoardLayout) -> Line<'static> {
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

/// What the lamps and badges mean.
pub fn legend(look: Look, width: u16) -> Vec<Line<'static>> {
    let lang = look.lang;
    let entries = [
        (Score { strikes: 1, balls: 0 }, lang.strike_means()),
        (Score { strikes: 0, balls: 1 }, lang.ball_means()),
        (Score::NOTHING, lang.nothing_means()),
    ];
    let mut lines = Vec::new();
    for (score, meaning) in entries {
        let badge = Line::from_iter(clues::bare_badges(lang, score));
        if badge.width() + 1 + typeset::width(meaning) <= width.into() {
            lines.push(badge + Span::styled(format!(" {meaning}"), theme::MUTED));
        } else {
            lines.push(badge);
            lines.extend(typeset::wrap(meaning, width, theme::MUTED));
        }
    }
    lines
}
