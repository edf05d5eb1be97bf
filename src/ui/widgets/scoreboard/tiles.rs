//! One digit of a scoreboard, painted or written.

use ratatui::style::{Color, Style};
use ratatui::text::Span;

use crate::domain::baseball::{MAX_DIGITS, Mark, Memo};
use crate::ui::look::Look;
use crate::ui::theme;
use crate::ui::widgets::art;
use crate::ui::widgets::pixels::{Ink, Pixels};

#[derive(Clone, Copy)]
pub struct TileSize {
    /// How many pixels wide one dot of the digit is. At 0 the digit is an ordinary character.
    pub scale: u16,
    pub width: u16,
    pub gap: u16,
    /// Rows from one tile to the one beneath.
    pub pitch: u16,
}

impl TileSize {
    pub const SMALLEST: Self = Self::of(0, 1, 0, 1);
    pub const ALL: [Self; 9] = [
        Self::of(2, 12, 2, 7),
        Self::of(2, 10, 2, 6),
        Self::of(1, 7, 1, 4),
        Self::of(1, 5, 1, 3),
        Self::of(0, 3, 1, 2),
        Self::of(0, 3, 1, 1),
        Self::of(0, 3, 0, 1),
        Self::of(0, 2, 0, 1),
        Self::SMALLEST,
    ];

    const fn of(scale: u16, width: u16, gap: u16, pitch: u16) -> Self {
        Self {
            scale,
            width,
            gap,
            pitch,
        }
    }

    pub fn is_painted(self) -> bool {
        self.scale > 0
    }

    fn pixels_high(self) -> i32 {
        i32::from(2 * self.pitch - self.scale)
    }

    pub fn middle_row(self) -> u16 {
        if self.is_painted() { (self.pitch - 1) / 2 } else { 0 }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum TileState {
    Played,
    /// This and the next four show what the memo says about the digit.
    Out,
    In,
    NotHere,
    InElsewhere,
    Here,
    Typed,
    Cursor,
    Refused,
    Unused,
}

#[derive(Clone, Copy)]
pub struct Tile {
    pub digit: Option<u8>,
    pub state: TileState,
}

impl Tile {
    pub fn marked(digit: u8, place: usize, memo: &Memo) -> Self {
        let is_placed = (0..MAX_DIGITS).any(|place| memo.mark(digit, Some(place)) == Mark::Yes);
        let state = match (memo.mark(digit, None), memo.mark(digit, Some(place))) {
            (_, Mark::Yes) => TileState::Here,
            _ if is_placed => TileState::InElsewhere,
            (Mark::No, _) => TileState::Out,
            (Mark::Yes, Mark::No) => TileState::InElsewhere,
            (Mark::Yes, Mark::Unknown) => TileState::In,
            (Mark::Unknown, Mark::No) => TileState::NotHere,
            (Mark::Unknown, Mark::Unknown) => TileState::Played,
        };
        Self {
            digit: Some(digit),
            state,
        }
    }

    /// Returns the colours of the digit and of the tile. A sure strike and a sure ball have the colours of their lamps.
    fn inks(self) -> (Ink, Ink) {
        match self.state {
            TileState::Played => (231, 237),
            TileState::Out => (240, 234),
            TileState::In => (120, 237),
            TileState::NotHere => (181, 237),
            TileState::InElsewhere => (46, 22),
            TileState::Here => (226, 94),
            TileState::Typed => (231, 24),
            TileState::Cursor => (231, 32),
            TileState::Refused => (231, 124),
            TileState::Unused => (235, 235),
        }
    }

    pub fn paint(self, pixels: &mut Pixels, left: i32, top: i32, size: TileSize) {
        let (ink, face) = self.inks();
        let scale = i32::from(size.scale);
        pixels.fill(left, top, size.width.into(), size.pixels_high(), face);
        let left = left + (i32::from(size.width) - 3 * scale) / 2;
        let top = top + (size.pixels_high() - 5 * scale) / 2;
        for (x, y) in self.digit.into_iter().flat_map(art::dots_of) {
            pixels.fill(left + x * scale, top + y * scale, scale, scale, ink);
        }
    }

    /// Where there is room, the memo's marks are also spelled, so that they show without colour.
    pub fn span(self, look: Look, size: TileSize) -> Span<'static> {
        let character = match (self.digit, self.state) {
            (Some(digit), _) => digit.to_string(),
            (None, TileState::Unused) if look.has_scenery => " ".to_owned(),
            (None, TileState::Unused) => look.glyphs.dot.to_owned(),
            (None, _) => "_".to_owned(),
        };
        let (sides, plain) = match self.state {
            TileState::Played | TileState::Typed => ([' ', ' '], theme::STRONG),
            TileState::Out => (['-', '-'], theme::MUTED.crossed_out()),
            TileState::In => (['(', ')'], theme::GOOD),
            TileState::NotHere => ([' ', '!'], theme::PLAIN.underlined()),
            TileState::InElsewhere => (['(', '!'], theme::BALL),
            TileState::Here => (['[', ']'], theme::STRIKE),
            TileState::Cursor => ([' ', ' '], theme::SELECTED),
            TileState::Refused => ([' ', ' '], theme::BAD),
            TileState::Unused => ([' ', ' '], theme::MUTED),
        };
        let (ink, face) = self.inks();
        let ([before, after], style) = match look.has_scenery {
            true => (
                [' ', ' '],
                Style::new().fg(Color::Indexed(ink)).bg(Color::Indexed(face)).bold(),
            ),
            false => (sides, plain),
        };
        let text = match size.width {
            1 => character,
            2 => format!("{character}{after}"),
            _ => format!("{before}{character}{after}"),
        };
        Span::styled(text, style)
    }
}
