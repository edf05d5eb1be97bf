//! What stands beside the road. The further away a thing is, the more slowly it streams past.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use crate::ui::widgets::pixels::{Ink, Pixels, noise};

pub const ASPHALT: Ink = 238;
pub const GRASS: [Ink; 2] = [28, 22];
pub const KERB: [Ink; 2] = [160, 255];
const SKY: [Ink; 4] = [25, 32, 39, 75];
const CLOUD: Ink = 195;
pub const SEATS: Ink = 235;
pub const STEEL: Ink = 243;
const ROOF: [Ink; 2] = [254, 31];
const BOARDS: [Ink; 4] = [24, 252, 88, 252];
const SHIRTS: [Ink; 8] = [167, 68, 179, 71, 139, 250, 173, 73];
const FACES: [Ink; 3] = [223, 180, 137];
const FLASH: Ink = 231;
const MOST_TIERS: i32 = 4;

pub struct Scenery {
    /// Columns that the road has moved.
    pub travel: f64,
    pub clock: f64,
    /// The crowd jumps, and cameras flash.
    pub is_excited: bool,
    /// The length of a kerbstone, which sets the size of everything else.
    pub stone: i32,
}

impl Scenery {
    /// The scenery of a screen on which nothing moves.
    pub fn still(stone: i32) -> Self {
        Self {
            travel: 1.0,
            clock: 0.0,
            is_excited: false,
            stone,
        }
    }

    fn shifted(&self, x: i32, parallax: f64) -> i32 {
        x + (self.travel * parallax) as i32
    }

    pub fn stripes(&self, pixels: &mut Pixels, y: i32, inks: &[Ink], length: i32, parallax: f64) {
        pixels.row(y, |x| inks[(self.shifted(x, parallax) / length) as usize % inks.len()]);
    }

    /// Paints the kerb, grass, hoardings, stands and sky from the road upwards, as far as there is room.
    pub fn draw_far_side(&self, buffer: &mut Buffer, area: Rect) {
        let mut pixels = Pixels::new(area, SEATS);
        let mut y = pixels.height() - 1;
        self.stripes(&mut pixels, y, &KERB, self.stone, 1.0);
        for _ in 0..1 + pixels.height() / 16 {
            y -= 1;
            self.stripes(&mut pixels, y, &GRASS, 3 * self.stone, 0.85);
        }
        for _ in 0..(pixels.height() / 8).min(2) {
            y -= 1;
            self.stripes(&mut pixels, y, &BOARDS, 3 * self.stone, 0.6);
        }
        for tier in 0..(y / 2).min(MOST_TIERS) {
            y -= 2;
            self.draw_tier(&mut pixels, y, tier);
        }
        if y > 0 {
            y -= 1;
            self.stripes(&mut pixels, y, &ROOF, 2 * self.stone, 0.3);
        }
        self.draw_sky(&mut pixels, y);
        pixels.render(buffer);
    }

    pub fn draw_near_side(&self, buffer: &mut Buffer, area: Rect) {
        let mut pixels = Pixels::new(area, GRASS[0]);
        self.stripes(&mut pixels, 0, &KERB, self.stone, 1.0);
        for y in 1..pixels.height() {
            // Mown stripes, slanted by perspective.
            pixels.row(y, |x| {
                GRASS[((self.shifted(x, 1.15) + 2 * y) / (3 * self.stone)) as usize % 2]
            });
        }
        pixels.render(buffer);
    }

    /// A row of spectators, each a face above a shirt.
    pub fn draw_tier(&self, pixels: &mut Pixels, y: i32, tier: i32) {
        const BETWEEN_PILLARS: i32 = 36;
        let moment = (self.clock * 6.0) as i32;
        for x in 0..pixels.width() {
            let seat = self.shifted(x, 0.3);
            let person = noise(seat, tier);
            if seat % BETWEEN_PILLARS == 0 {
                pixels.fill(x, y, 1, 2, STEEL);
            } else if (seat + tier) % 2 == 0 && !person.is_multiple_of(7) {
                let shirt = SHIRTS[person % SHIRTS.len()];
                let mood = noise(seat, 8 * moment + tier);
                let (upper, lower) = match mood % 12 {
                    0 if self.is_excited => (FLASH, FLASH),
                    1..=4 if self.is_excited => (shirt, shirt),
                    _ => (FACES[person / 8 % FACES.len()], shirt),
                };
                pixels.set(x, y, upper);
                pixels.set(x, y + 1, lower);
            }
        }
    }

    fn draw_sky(&self, pixels: &mut Pixels, height: i32) {
        const BETWEEN_CLOUDS: i32 = 46;
        for y in 0..height {
            pixels.row(y, |_| SKY[y as usize * SKY.len() / height as usize]);
        }
        if height < 4 {
            return;
        }
        let drift = self.shifted(0, 0.06);
        for cloud in drift / BETWEEN_CLOUDS - 1..=(drift + pixels.width()) / BETWEEN_CLOUDS {
            let x = cloud * BETWEEN_CLOUDS + (noise(cloud, 0) % 20) as i32 - drift;
            let y = (noise(cloud, 1) % (height - 3) as usize) as i32;
            let length = 9 + (noise(cloud, 2) % 9) as i32;
            pixels.fill(x + length / 4, y, length / 2, 1, CLOUD);
            pixels.fill(x, y + 1, length, 1, CLOUD);
        }
    }
}
