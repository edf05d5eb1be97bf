//! Cars as pixel art.

use std::sync::LazyLock;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use super::pixels::{Ink, Pixels};
use crate::ui::theme;

static SPRITES: LazyLock<Vec<Sprite>> = LazyLock::new(|| {
    let lines: Vec<&str> = include_str!("../../../assets/art/cars.txt").lines().collect();
    let drawings = lines.split(|line| line.is_empty() || line.starts_with('#'));
    drawings
        .filter(|rows| !rows.is_empty())
        .map(|rows| Sprite(rows.to_vec()))
        .collect()
});

#[derive(Clone, Copy)]
pub struct Paint {
    pub light: Ink,
    pub body: Ink,
    pub dark: Ink,
}

impl Paint {
    /// For a car that does not race.
    pub const GREY: Self = Self {
        light: 243,
        body: 241,
        dark: 239,
    };

    /// Neighbouring lanes differ in hue. Yellow is left to the highlight. Beyond the plain paints, a car has two.
    pub fn of(livery: usize) -> Self {
        const PAINTS: [[Ink; 3]; 17] = [
            [203, 196, 124],
            [81, 33, 26],
            [120, 40, 28],
            [219, 205, 162],
            [215, 208, 166],
            [123, 44, 30],
            [183, 135, 92],
            [231, 252, 246],
            [192, 148, 106],
            [217, 210, 167],
            [147, 105, 62],
            [180, 130, 94],
            [158, 79, 36],
            [213, 201, 127],
            [75, 27, 19],
            [174, 125, 89],
            [150, 71, 22],
        ];
        let [light, body, dark] = PAINTS[livery % PAINTS.len()];
        match livery / PAINTS.len() % PAINTS.len() {
            0 => Self { light, body, dark },
            turn => {
                let [_, trim, _] = PAINTS[(livery + 5 * turn) % PAINTS.len()];
                Self {
                    light: trim,
                    body,
                    dark: trim,
                }
            }
        }
    }
}

pub struct Sprite(Vec<&'static str>);

impl Sprite {
    /// The largest that fits, or else the smallest.
    pub fn within(width: u16, rows: u16) -> &'static Self {
        let fitting = SPRITES
            .iter()
            .rfind(|sprite| sprite.width() <= width && sprite.rows() <= rows);
        fitting.unwrap_or(&SPRITES[0])
    }

    pub fn width(&self) -> u16 {
        self.0[0].len() as u16
    }

    pub fn rows(&self) -> u16 {
        self.0.len() as u16 / 2
    }

    /// Paints the car with its top left corner at that pixel, and its wheels turned by that many quarter turns.
    pub fn draw(&self, pixels: &mut Pixels, left: i32, top: i32, paint: Paint, turns: usize) {
        let lit = b'a' + (turns % 4) as u8;
        for (row, y) in self.0.iter().zip(top..) {
            for (pixel, x) in row.bytes().zip(left..) {
                let ink = match pixel {
                    b'L' => paint.light,
                    b'B' => paint.body,
                    b'D' => paint.dark,
                    b'W' => 153,
                    b'S' => 231,
                    b'H' => 229,
                    b'R' => 160,
                    b'o' => 244,
                    b'x' | b'y' if usize::from(pixel - b'x') == turns % 2 => 234,
                    b'x' | b'y' => 16,
                    b'a'..=b'd' if pixel == lit => 247,
                    b'K' | b'a'..=b'd' => 16,
                    _ => continue,
                };
                pixels.set(x, y, ink);
            }
        }
    }
}

/// A car that stands still on the background of a result, at the top left of its area.
pub struct ParkedCar<'a> {
    pub sprite: &'a Sprite,
    pub paint: Paint,
}

impl Widget for ParkedCar<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let place = Rect::new(area.x, area.y, self.sprite.width(), self.sprite.rows());
        let mut pixels = Pixels::new(place, theme::RAISED_INK);
        self.sprite.draw(&mut pixels, 0, 0, self.paint, 0);
        pixels.render(buffer);
    }
}
