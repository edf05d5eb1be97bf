//! The moment of winning: the number in gold, in a band of night sky with fireworks.

use std::f64::consts::TAU;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use super::art::{Drawing, Font};
use super::pixels::{Ink, Pixels};
use super::tiles::{Tile, TileRow, TileState};
use crate::domain::baseball::Code;
use crate::ui::look::Look;
use crate::ui::theme;

const SKY: Ink = 17;
const SPARKS: u32 = 10;
/// Each burst's place in the sky beside the number, from 0 to 1 across and down, its colour, and when it goes off.
const BURSTS: [(f64, f64, Ink, f64); 4] = [
    (0.15, 0.4, 213, 0.0),
    (0.85, 0.35, 117, 0.15),
    (0.38, 0.62, 120, 0.3),
    (0.62, 0.6, 221, 0.45),
];

pub struct WinningNumber {
    pub look: Look,
    pub number: Code,
    /// How much of the celebration has passed, from 0 to 1, while it lasts.
    pub progress: Option<f64>,
}

impl Widget for WinningNumber {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let look = self.look;
        if !look.has_scenery {
            let tiles = Tile::all_of(self.number, TileState::Winning);
            return TileRow { look, tiles }.render(area, buffer);
        }
        let mut pixels = Pixels::new(area, SKY);
        let scale = (area.height / 6).max(1);
        let digits = self.number.to_string();
        let drawing = |digit| Drawing::digit(digit, Font::Bold).scaled(scale);
        let size = drawing('0').size();
        let gap = 3 * i32::from(scale);
        let pitch = i32::from(size.width) + gap;
        let width = pitch * digits.len() as i32 - gap;
        let (left, top) = (
            (pixels.width() - width) / 2,
            (pixels.height() - i32::from(size.height)) / 2,
        );
        self.progress
            .inspect(|&progress| paint_fireworks(&mut pixels, width + 2 * gap, progress));
        for (digit, place) in digits.chars().zip(0..) {
            drawing(digit).paint(&mut pixels, left + place * pitch, top, &theme::GOLD_SHADES);
        }
        pixels.render(buffer);
    }
}

/// The columns in the middle are kept clear for the number.
fn paint_fireworks(pixels: &mut Pixels, kept_clear: i32, progress: f64) {
    const LIFE: f64 = 0.55;
    let (sky, height) = (f64::from(pixels.width() - kept_clear), f64::from(pixels.height()));
    for (across, down, ink, start) in BURSTS {
        let age = (progress - start) / LIFE;
        if !(0.0..1.0).contains(&age) {
            continue;
        }
        let x = across * sky + if across > 0.5 { kept_clear.into() } else { 0.0 };
        let radius = age.sqrt() * height / 3.0;
        for spark in 0..SPARKS {
            let (sine, cosine) = (TAU * f64::from(spark) / f64::from(SPARKS)).sin_cos();
            pixels.set(
                (x + radius * cosine).round() as i32,
                (down * height + radius * sine).round() as i32,
                ink,
            );
        }
    }
}
