//! A number as a row of a scoreboard's tiles, from one character each to a hand's height.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::style::Color;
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
    pub const TALL: Self = Self::of(Some((Font::Bold, 1)), 10, 7, 2);
    pub const LARGE: Self = Self::of(Some((Font::Bold, 1)), 8, 6, 1);
    pub const MEDIUM: Self = Self::of(Some((Font::Small, 1)), 5, 4, 1);
    pub const TEXT: Self = Self::of(None, 3, 1, 1);
    const BARE: Self = Self::of(None, 1, 1, 1);
    const ALL: [Self; 6] = [
        Self::HUGE,
        Self::TALL,
        Self::LARGE,
        Self::MEDIUM,
        Self::TEXT,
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
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum TileState {
    Plain,
    /// The memo says that the digit is not in the number.
    Out,
    /// The coach points at it.
    Lit,
    Winning,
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
        let tile = |&digit: &u8| Self {
            character: Some(char::from(b'0' + digit)),
            state: if memo.mark(digit, None) == Mark::No {
                TileState::Out
            } else {
                TileState::Plain
            },
        };
        code.digits().iter().map(tile).collect()
    }

    /// Returns the colours of the digit and of the tile. No tile has a score's colour, since a score counts the
    /// digits without saying which they are.
    fn inks(self) -> (Ink, Ink) {
        match self.state {
            TileState::Plain => (231, theme::RAISED_INK),
            TileState::Out => (245, 234),
            TileState::Lit => (16, theme::BLUE_INK),
            TileState::Winning => (theme::GOLD_INK, theme::RAISED_INK),
            TileState::Cursor => (231, theme::SELECTION_INK),
            TileState::Refused => (theme::RED_INK, theme::RAISED_INK),
            TileState::Unused => (theme::GREY_INK, theme::RAISED_INK),
        }
    }

    /// The digit alone, with no tile behind it.
    pub fn bare(self) -> Span<'static> {
        let style = match self.state {
            TileState::Plain | TileState::Winning => theme::STRONG,
            TileState::Out | TileState::Unused => theme::MUTED,
            TileState::Lit => theme::COACH,
            TileState::Cursor => theme::HEADING,
            TileState::Refused => theme::BAD,
        };
        Span::styled(self.character.unwrap_or('_').to_string(), style)
    }

    pub fn span(self, look: Look, width: u16) -> Span<'static> {
        let (bare, (ink, face)) = (self.bare(), self.inks());
        let painted = theme::STRONG.fg(Color::Indexed(ink)).bg(Color::Indexed(face));
        let style = if look.has_scenery { painted } else { bare.style };
        Span::styled(format!("{:^width$}", bare.content, width = width.into()), style)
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
                let style = self.bare().style;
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
        } else if self.state == TileState::Cursor {
            let margin = pixels.width() / 5;
            pixels.fill(
                margin,
                height - 1 - height / 6,
                pixels.width() - 2 * margin,
                1,
                theme::BLUE_INK,
            );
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
