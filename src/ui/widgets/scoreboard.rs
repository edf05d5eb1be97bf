//! The face of a ballpark scoreboard: the newest guess in large tiles beside its counts, a row for every guess, and a
//! keypad.

use std::ops::RangeInclusive;

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::style::{Color, Style};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::art::Font;
use super::count::Count;
use super::keypad::Keypad;
use super::scrolling::ScrollArrows;
use super::spotlight::Spotlight;
use super::tiles::{Tile, TileRow, TileSize, TileState};
use super::{clues, write};
use crate::app::Viewport;
use crate::app::controls::guess_entry::Typing;
use crate::app::controls::scroll::Scroll;
use crate::domain::baseball::{Clue, Memo, Score};
use crate::ui::geometry::centre;
use crate::ui::look::{Look, Room};
use crate::ui::{theme, typeset};

/// The newest guess is shown large only while the list keeps all its rows, or at least this many.
const ENOUGH_ROWS: usize = 8;
/// A list is laid out for this many rows from the start.
const FEWEST_ROWS: usize = 4;
const NUMBER_WIDTH: u16 = 4;
/// A count with one letter for its word, and the gap before it.
const NARROWEST_COUNT: u16 = 7;

/// The row of a board that is being typed.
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
                None if self.has_cursor && place == self.digits.len() => TileState::Cursor,
                _ => TileState::Typed,
            };
            Tile { character, state }
        };
        (0..length).map(tile).collect()
    }
}

pub struct Board<'a> {
    pub look: Look,
    pub length: usize,
    pub clues: &'a [Clue],
    pub entry: Option<TypedGuess<'a>>,
    /// The marks of this memo colour the tiles.
    pub memo: &'a Memo,
    pub lit: Spotlight,
    /// How many strikes and balls of the newest guess are still to be counted up.
    pub uncounted: usize,
    pub scroll: Scroll,
    /// The rows are sized for this many, so that boards side by side can agree.
    pub sized_for: usize,
    pub shows_newest_large: bool,
    /// Whether empty tiles fill the rows that are still to be played.
    pub shows_rows_to_come: bool,
    /// Whether to keep a row for the keypad, which is drawn there while a guess can be typed.
    pub has_keypad: bool,
}

pub struct DrawnBoard {
    pub viewport: Viewport,
    pub keys: Vec<(Rect, Typing)>,
}

impl<'a> Board<'a> {
    /// A board at rest, on which nothing is being typed or pointed out.
    pub fn new(look: Look, length: usize, clues: &'a [Clue], memo: &'a Memo, scroll: Scroll) -> Self {
        Self {
            look,
            length,
            clues,
            entry: None,
            memo,
            lit: Spotlight::default(),
            uncounted: 0,
            scroll,
            sized_for: 0,
            shows_newest_large: false,
            shows_rows_to_come: true,
            has_keypad: false,
        }
    }

    pub fn rows(&self) -> usize {
        self.clues.len() + usize::from(self.entry.is_some())
    }

    pub fn draw(&self, mut area: Rect, buffer: &mut Buffer) -> DrawnBoard {
        let look = self.look;
        let air = look.room.choose(0, 0, 1);
        let mut keys = Vec::new();
        if self.has_keypad && area.height > air {
            let row = Rect {
                y: area.bottom() - 1 - air,
                height: 1,
                ..area
            };
            if self.entry.is_some() {
                keys = Keypad { look, memo: self.memo }.draw(row, buffer);
            }
            area.height -= 1 + air;
        }
        let listed = self.rows().max(self.sized_for).clamp(FEWEST_ROWS, ENOUGH_ROWS) as u16;
        let room = Size::new(
            area.width.saturating_sub(NARROWEST_COUNT),
            area.height.saturating_sub(listed + 2),
        );
        let mut largest_row = TileSize::TEXT;
        let size = TileSize::within(room, self.length);
        if self.shows_newest_large
            && look.room > Room::Tight
            && !size.is_text()
            && room.height >= TileSize::LARGE.height
        {
            let height = size.height.max(TileSize::LARGE.height);
            let top = u16::from(area.height >= height + 10);
            self.draw_newest(
                Rect {
                    y: area.y + top,
                    height,
                    ..area
                },
                buffer,
                size,
            );
            let taken = (top + height + 1).min(area.height);
            area = Rect {
                y: area.y + taken,
                height: area.height - taken,
                ..area
            };
            if size == TileSize::HUGE {
                largest_row = TileSize::MEDIUM;
            }
        } else if look.room == Room::Ample {
            largest_row = TileSize::MEDIUM;
        }
        if !look.has_scenery {
            largest_row = TileSize::TEXT;
        }
        DrawnBoard {
            viewport: self.draw_rows(area, buffer, largest_row),
            keys,
        }
    }

    /// Before there is any guess, the large tiles show the first one as it is typed.
    fn draw_newest(&self, area: Rect, buffer: &mut Buffer, size: TileSize) {
        let look = self.look;
        let tiles = match (self.clues.last(), self.entry) {
            (Some(clue), _) => Tile::all_of(clue.guess, TileState::Plain),
            (None, Some(entry)) if !entry.digits.is_empty() => entry.tiles(self.length),
            (None, _) => Tile::alike(Some('?'), TileState::Unused, self.length),
        };
        let font = if size == TileSize::HUGE {
            Font::Bold
        } else {
            Font::Small
        };
        let Some(newest) = self.clues.last() else {
            let area = centre(area, size.row_width(self.length), size.height);
            return TileRow { look, tiles }.draw(area, buffer, size);
        };
        let tiles_width = size.row_width(self.length) + 2;
        let widest = |counts: &[Count; 2]| counts[0].width().max(counts[1].width());
        let mut counts = self.counts(newest.score, font, look.lang.count_words(newest.score));
        if tiles_width + widest(&counts) > area.width {
            counts = self.counts(newest.score, Font::Small, ["S", "B"]);
        }
        let area = centre(area, tiles_width + widest(&counts), area.height);
        TileRow { look, tiles }.draw(centre(area, area.width, size.height), buffer, size);
        let half = area.height / 2;
        for (count, index) in counts.into_iter().zip(0..) {
            let place = Rect::new(area.x + tiles_width, area.y + index * half + half / 6, area.width, half);
            count.render(place.intersection(area), buffer);
        }
    }

    /// Strikes stand above balls, and neither stands in line with the digits, so that they read as counts.
    fn counts(&self, score: Score, font: Font, [strikes, balls]: [&'static str; 2]) -> [Count<'static>; 2] {
        let counted = usize::from(score.hits()).saturating_sub(self.uncounted);
        let counted_strikes = counted.min(score.strikes.into());
        let count = |figure: usize, word, colour| Count {
            look: self.look,
            figure,
            word,
            style: if figure == 0 {
                theme::MUTED
            } else {
                Style::new().fg(colour).bold()
            },
            font,
        };
        [
            count(counted_strikes, strikes, Color::Yellow),
            count(counted - counted_strikes, balls, Color::Green),
        ]
    }

    /// Rows shrink as they grow in number, and scroll only at the smallest size.
    fn draw_rows(&self, area: Rect, buffer: &mut Buffer, largest: TileSize) -> Viewport {
        let look = self.look;
        let rows = self.rows().max(self.sized_for);
        let number_width = look.room.choose(NUMBER_WIDTH - 1, NUMBER_WIDTH, NUMBER_WIDTH);
        let score_width = 1 + look.room.choose(
            clues::TIGHT_BADGES_WIDTH,
            clues::BADGES_WIDTH + 1,
            clues::BADGES_WIDTH + 2,
        ) as u16;
        let tiles_room = area.width.saturating_sub(number_width + score_width);
        let mut pitches = [largest.height, 2]
            .into_iter()
            .filter(|&pitch| pitch > 1 && look.room > Room::Tight);
        let pitch = pitches
            .find(|&pitch| rows.max(FEWEST_ROWS) <= (area.height / pitch).into())
            .unwrap_or(1);
        let mut size = TileSize::within(Size::new(tiles_room, pitch), self.length);
        // Rows that touch would otherwise read as columns, so their tiles join up and every other row is lighter.
        let is_striped = pitch == 1 && look.has_scenery;
        if is_striped && size == TileSize::TEXT {
            size = TileSize::TOUCHING;
        }
        let tiles_width = size.row_width(self.length);
        // Rows that touch are kept a line away from the keypad.
        let height = area
            .height
            .saturating_sub(u16::from(pitch == 1 && self.has_keypad && look.room > Room::Tight));
        let area = Rect {
            height,
            ..centre(area, number_width + tiles_width + score_width, area.height)
        };
        let visible = usize::from(area.height / pitch);
        let viewport = match self.lit.clues.first() {
            Some(&first) => Viewport::new(first, visible, self.rows()),
            None => self.scroll.viewport(visible, self.rows()),
        };
        let drawn = if self.shows_rows_to_come {
            viewport.first..viewport.first + visible
        } else {
            viewport.rows()
        };

        for (row, slot) in drawn.zip(0..) {
            let top = area.y + slot * pitch;
            let from = |x: u16, y: u16| Rect::new(area.x + x, y, area.width, pitch).intersection(area);
            let middle = top + (size.height - 1) / 2;
            if row < self.rows() {
                write::line(buffer, from(0, middle), self.number_of(row, number_width - 1));
            }
            TileRow {
                look,
                tiles: self.tiles_of(row),
            }
            .draw(from(number_width, top), buffer, size);
            if let Some(clue) = self.clues.get(row) {
                if is_striped && row % 2 == 1 {
                    lighten(
                        buffer,
                        Rect {
                            width: tiles_width,
                            ..from(number_width, top)
                        },
                    );
                }
                let (badges, gap) = match look.room {
                    Room::Tight => (Line::from_iter(clues::tight_badges(look.lang, clue.score)), 1),
                    Room::Usual | Room::Ample => (clues::badges(look.lang, clue.score).into(), 2),
                };
                write::line(buffer, from(number_width + tiles_width + gap, middle), badges);
            }
        }
        let beside = Rect {
            width: area.width.saturating_sub(u16::from(look.room == Room::Tight)),
            ..area
        };
        ScrollArrows { look, viewport }.render(beside, buffer);
        viewport
    }

    fn number_of(&self, row: usize, width: u16) -> Span<'static> {
        let (mark, style) = match row {
            _ if self.lit.clues.contains(&row) => (self.look.glyphs.pointer, theme::COACH),
            _ if row + 1 == self.rows() && (self.entry.is_some() || self.shows_rows_to_come) => (" ", theme::STRONG),
            _ => (" ", theme::MUTED),
        };
        let number = typeset::pad_left(&format!("{}{}", mark.trim(), row + 1), width.into());
        Span::styled(typeset::tail(&number, width.into()), style)
    }

    fn tiles_of(&self, row: usize) -> Vec<Tile> {
        match (self.clues.get(row), self.entry) {
            (Some(clue), _) => {
                let mut tiles = Tile::marked(clue.guess, self.memo);
                for (tile, digit) in tiles.iter_mut().zip(clue.guess.digits()) {
                    if self.lit.clues.contains(&row) && self.lit.digits.contains(digit) {
                        tile.state = TileState::Lit;
                    }
                }
                tiles
            }
            (None, Some(entry)) if row == self.clues.len() => entry.tiles(self.length),
            (None, _) => Tile::alike(None, TileState::Unused, self.length),
        }
    }
}

fn lighten(buffer: &mut Buffer, area: Rect) {
    const DARK_GREYS: RangeInclusive<u8> = 232..=240;
    for position in area.intersection(buffer.area).positions() {
        let cell = &mut buffer[position];
        if let Color::Indexed(grey) = cell.bg
            && DARK_GREYS.contains(&grey)
        {
            cell.bg = Color::Indexed(grey + 2);
        }
    }
}
