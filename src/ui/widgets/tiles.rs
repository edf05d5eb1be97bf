//! A number as a row of a scoreboard's tiles, from one character each to a hand's height.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::style::{Color, Style};
use ratatui::text::Span;
use ratatui::widgets::Widget;

use super::art::{Drawing, Font, Typed};
use super::pixels::{Ink, Pixels};
use super::write;
use crate::domain::baseball::{Code, Mark, Memo};
use crate::ui::geometry::centre;
use crate::ui::look::Look;
use crate::ui::theme;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct TileSize {
    /// The font and its scale. With none, the digit is an ordinary character.
    dots: Option<(Font, u16)>,
    width: u16,
    pub height: u16,
    gap: u16,
}

impl TileSize {
    pub const HUGE: Self = Self::of(Some((Font::Bold, 2)), 18, 12, 2);
    pub const LARGE: Self = Self::of(Some((Font::Bold, 1)), 8, 6, 1);
    pub const MEDIUM: Self = Self::of(Some((Font::Small, 1)), 5, 4, 1);
    pub const TEXT: Self = Self::of(None, 3, 1, 1);
    pub const TOUCHING: Self = Self::of(None, 3, 1, 0);
    const NARROW: Self = Self::of(None, 2, 1, 0);
    const BARE: Self = Self::of(None, 1, 1, 0);
    const ALL: [Self; 7] = [
        Self::HUGE,
        Self::LARGE,
        Self::MEDIUM,
        Self::TEXT,
        Self::TOUCHING,
        Self::NARROW,
        Self::BARE,
    ];

    const fn of(dots: Option<(Font, u16)>, width: u16, height: u16, gap: u16) -> Self {
        Self {
            dots,
            width,
            height,
            gap,
        }
    }

    /// The largest size at which that many tiles fit, or else the smallest.
    pub fn within(room: Size, count: usize) -> Self {
        let fits = |size: &Self| size.row_width(count) <= room.width && size.height <= room.height;
        Self::ALL.into_iter().find(fits).unwrap_or(Self::BARE)
    }

    pub fn row_width(self, count: usize) -> u16 {
        (count as u16 * (self.width + self.gap)).saturating_sub(self.gap)
    }

    pub fn is_text(self) -> bool {
        self.dots.is_none()
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum TileState {
    Plain,
    /// This and the next two show what the memo says about the digit.
    Out,
    In,
    Here,
    /// The coach points at it.
    Lit,
    Winning,
    Typed,
    Cursor,
    Refused,
    Unused,
}

#[derive(Clone, Copy)]
pub struct Tile {
    pub character: Option<char>,
    pub state: TileState,
}

impl Tile {
    pub fn all_of(code: Code, state: TileState) -> Vec<Self> {
        let tile = |character| Self {
            character: Some(character),
            state,
        };
        code.to_string().chars().map(tile).collect()
    }

    pub fn alike(character: Option<char>, state: TileState, count: usize) -> Vec<Self> {
        vec![Self { character, state }; count]
    }

    pub fn marked(code: Code, memo: &Memo) -> Vec<Self> {
        let tile = |(place, &digit): (usize, &u8)| Self {
            character: Some(char::from(b'0' + digit)),
            state: match (memo.mark(digit, None), memo.mark(digit, Some(place))) {
                (_, Mark::Yes) => TileState::Here,
                (Mark::No, _) => TileState::Out,
                (Mark::Yes, _) => TileState::In,
                (Mark::Unknown, _) => TileState::Plain,
            },
        };
        code.digits().iter().enumerate().map(tile).collect()
    }

    /// Returns the colours of the digit and of the tile. No tile has a score's colour, since a score counts the
    /// digits without saying which they are.
    fn inks(self) -> (Ink, Ink) {
        match self.state {
            TileState::Plain => (231, 237),
            TileState::Out => (242, 235),
            TileState::In => (theme::BALL_INK, 237),
            TileState::Here => (theme::STRIKE_INK, 237),
            TileState::Lit => (16, theme::BLUE_INK),
            TileState::Winning => (theme::GOLD_INK, 237),
            TileState::Typed => (231, 24),
            TileState::Cursor => (231, 33),
            TileState::Refused => (231, 124),
            TileState::Unused => (240, 234),
        }
    }

    /// Returns what stands on each side of the digit, and its style. The sides show the memo's marks without colour.
    fn without_scenery(self) -> ([char; 2], Style) {
        match self.state {
            TileState::Plain | TileState::Typed | TileState::Winning => ([' ', ' '], theme::STRONG),
            TileState::Out => (['-', '-'], theme::MUTED.crossed_out()),
            TileState::In => (['(', ')'], theme::STRONG),
            TileState::Here => (['[', ']'], theme::STRIKE),
            TileState::Lit => (['>', '<'], theme::COACH),
            TileState::Cursor => ([' ', ' '], theme::SELECTED),
            TileState::Refused => ([' ', ' '], theme::BAD),
            TileState::Unused => ([' ', ' '], theme::MUTED),
        }
    }

    pub fn span(self, look: Look, width: u16) -> Span<'static> {
        let character = match (self.character, self.state) {
            (Some(character), _) => character.to_string(),
            (None, TileState::Unused) if look.has_scenery => " ".to_owned(),
            (None, TileState::Unused) => look.glyphs.dot.to_owned(),
            (None, _) => "_".to_owned(),
        };
        let (ink, face) = self.inks();
        let ([before, after], style) = if look.has_scenery {
            (
                [' ', ' '],
                Style::new().fg(Color::Indexed(ink)).bg(Color::Indexed(face)).bold(),
            )
        } else {
            self.without_scenery()
        };
        let text = match width {
            1 => character,
            2 => format!("{character}{after}"),
            _ => format!("{before}{character}{after}"),
        };
        Span::styled(text, style)
    }

    fn draw(self, look: Look, size: TileSize, area: Rect, buffer: &mut Buffer) {
        let Some((font, scale)) = size.dots else {
            return write::line(buffer, area, self.span(look, size.width));
        };
        let drawing = self
            .character
            .map(|character| Drawing::digit(character, font).scaled(scale));
        match drawing {
            _ if look.has_scenery => self.paint(drawing, area, buffer),
            Some(drawing) => {
                let place = centre(area, drawing.size().width, drawing.size().height.div_ceil(2));
                let (_, style) = self.without_scenery();
                let style = if style.bg.is_some() { theme::STRONG } else { style };
                Typed {
                    drawing,
                    style,
                    is_ascii: look.ascii,
                }
                .render(place, buffer);
            }
            None => _ = write::centred(buffer, area, vec![self.span(look, 3).into()]),
        }
    }

    fn paint(self, drawing: Option<Drawing>, area: Rect, buffer: &mut Buffer) {
        let (ink, face) = self.inks();
        let mut pixels = Pixels::new(area, theme::GROUND_INK);
        // The small font is an odd number of pixels high, so its tile is too.
        let height = pixels.height() - i32::from(area.height == TileSize::MEDIUM.height);
        pixels.fill(0, 0, pixels.width(), height, face);
        if let Some(drawing) = drawing {
            let left = (pixels.width() - i32::from(drawing.size().width)) / 2;
            let top = (height - i32::from(drawing.size().height)) / 2;
            let inks = if self.state == TileState::Winning {
                &theme::GOLD_SHADES[..]
            } else {
                &[ink]
            };
            drawing.paint(&mut pixels, left, top, inks);
        }
        pixels.render(buffer);
    }
}

pub struct TileRow {
    pub look: Look,
    pub tiles: Vec<Tile>,
}

impl TileRow {
    /// Draws the tiles from the top left of the area.
    pub fn draw(&self, area: Rect, buffer: &mut Buffer, size: TileSize) {
        for (tile, index) in self.tiles.iter().zip(0..) {
            let place = Rect::new(
                area.x + index * (size.width + size.gap),
                area.y,
                size.width,
                size.height,
            );
            tile.draw(self.look, size, place.intersection(area), buffer);
        }
    }
}

impl Widget for TileRow {
    /// Draws the tiles in the middle of the area, as large as they fit.
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let size = TileSize::within(area.as_size(), self.tiles.len());
        self.draw(
            centre(area, size.row_width(self.tiles.len()), size.height),
            buffer,
            size,
        );
    }
}
