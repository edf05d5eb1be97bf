//! What every card has: scenery above, its news in the middle, and beneath them the date and the way to replay it.

use std::ops::RangeInclusive;

use jiff::civil::Date;
use ratatui::layout::Size;

use super::ballpark::ballpark;
use super::image::{CLEAR, Image};
use super::lettering::{self, GREY, MEASURE, SMALL, WHITE, bold};
use super::raster::{CELL_HEIGHT, CELL_WIDTH, drawn};
use crate::text::Lang;
use crate::ui::look::Look;
use crate::ui::theme;
use crate::ui::widgets::art::Drawing;
use crate::ui::widgets::pixels::Ink;
use crate::ui::widgets::road::scenery::Scenery;

/// A card grows with its names, up to a height that phones still open.
pub const HEIGHTS: RangeInclusive<usize> = 720..=16_000;
pub const WIDTH: usize = 960;
pub const COLUMNS: usize = WIDTH / CELL_WIDTH;
pub const MARGIN: usize = (WIDTH - MEASURE) / 2;
/// The space between the parts of a card.
pub const GAP: usize = 20;
const LONGEST_NOTE: usize = 3 * CELL_HEIGHT * SMALL;

#[derive(Clone, Copy)]
pub enum Venue {
    Ballpark,
    Track,
}

pub struct Card {
    pub venue: Venue,
    /// What was at stake, or what was played.
    pub title: Option<String>,
    /// What the body shows.
    pub heading: String,
    /// Sentences beneath the body.
    pub notes: Vec<String>,
    /// Scenery as wide as the card, beneath the notes.
    pub ground: Option<Image>,
    /// What it takes to replay or check it.
    pub replay: Vec<String>,
    pub date: Date,
}

impl Card {
    /// Makes the card as low as it can be within those heights. `body` is told how high it may be.
    pub fn draw(self, heights: RangeInclusive<usize>, body: impl FnOnce(usize) -> Image) -> Image {
        let (sky, footer) = (self.sky(), self.footer());
        let title = self
            .title
            .iter()
            .map(|title| lettering::paragraph(title, bold(WHITE), 5, 128));
        let heading = lettering::paragraph(&self.heading, bold(theme::GOLD_INK), 3, 64);
        let above = Image::stack(title.chain([heading]), GAP / 2);
        let below = small_print(&self.notes, GREY);
        let ground = self.ground.unwrap_or(Image::new(WIDTH, 0, CLEAR));
        let frame = sky.height + ground.height + footer.height;
        let body = body(
            heights
                .end()
                .saturating_sub(frame + above.height + below.height + 5 * GAP),
        );
        let height = (above.height + body.height + below.height + 5 * GAP).max(heights.start().saturating_sub(frame));
        let news = Image::stack([above, body, below], GAP).on_plate(WIDTH, height, theme::RAISED_INK);
        Image::stack([sky, news, ground, footer], 0)
    }

    fn sky(&self) -> Image {
        match self.venue {
            Venue::Track => drawn(COLUMNS, 9, 1, |area, buffer| {
                Scenery::still(6).draw_far_side(buffer, area)
            }),
            Venue::Ballpark => drawn(COLUMNS, 13, 1, |area, buffer| {
                ballpark(&Scenery::still(6), area).render(buffer)
            }),
        }
    }

    fn footer(&self) -> Image {
        let date = lettering::label(&self.date.to_string(), bold(WHITE), SMALL, MEASURE);
        let mut signature = Image::new(MEASURE, date.height, CLEAR);
        signature.paste(&logo(), 0, 4);
        signature.paste(&date, MEASURE - date.width, 0);
        let replay = (!self.replay.is_empty()).then(|| small_print(&self.replay, WHITE));
        let words = Image::stack(replay.into_iter().chain([signature]), GAP / 2);
        words.on_plate(WIDTH, words.height + 2 * GAP, theme::GROUND_INK)
    }
}

fn small_print(notes: &[String], ink: Ink) -> Image {
    let note = |note: &String| lettering::paragraph(note, bold(ink), SMALL, LONGEST_NOTE);
    Image::stack(notes.iter().map(note), 4)
}

pub fn logo() -> Image {
    let drawing = Drawing::LOGO.scaled(3);
    let mut image = Image::new(drawing.size().width.into(), drawing.size().height.into(), CLEAR);
    for (x, y) in drawing.pixels() {
        image.fill(x.into(), y.into(), 1, 1, WHITE);
    }
    image.tinted(&theme::GOLD_SHADES)
}

/// Pictures have the look of a usual terminal with every colour, wherever they are made.
pub fn look(lang: Lang) -> Look {
    Look::new(lang, false, true, Size::new(80, 24))
}
