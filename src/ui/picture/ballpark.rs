//! The ballpark at the top of a card.

use ratatui::layout::Rect;

use crate::ui::widgets::pixels::{Ink, Pixels, noise};
use crate::ui::widgets::road::scenery::{GRASS, SEATS, STEEL, Scenery};

const DUSK: [Ink; 8] = [17, 17, 17, 18, 18, 54, 90, 126];
const STAR: Ink = 146;
const FLOODLIGHT: Ink = 230;
const WALL: Ink = 23;
const DIRT: Ink = 137;
const CHALK: Ink = 255;

/// Paints an evening sky into the top rows of pixels, with stars in as many rows as `starry` says.
fn paint_dusk(pixels: &mut Pixels, height: i32, starry: i32) {
    for y in 0..height {
        let sky = DUSK[y as usize * DUSK.len() / height as usize];
        pixels.row(y, |x| {
            if y < starry && noise(x, y).is_multiple_of(131) {
                STAR
            } else {
                sky
            }
        });
    }
}

pub fn ballpark(scenery: &Scenery, area: Rect) -> Pixels {
    let mut pixels = Pixels::new(area, SEATS);
    let (width, height) = (pixels.width(), pixels.height());
    let tiers = height / 12;
    // An even row keeps each spectator within one cell.
    let wall = height * 3 / 4 / 2 * 2;
    let stands = wall - 2 * tiers;
    paint_dusk(&mut pixels, stands, stands / 2);
    for x in [width / 14, width - 1 - width / 14] {
        paint_floodlight(&mut pixels, x, stands);
    }
    for tier in 0..tiers {
        scenery.draw_tier(&mut pixels, stands + 2 * tier, tier);
    }
    let field = wall + 1 + height / 40;
    pixels.fill(0, wall, width, field - wall, WALL);
    for y in field..height {
        pixels.row(y, |x| {
            GRASS[(((x - width / 2).abs() + 3 * y) / (2 * scenery.stone)) as usize % 2]
        });
    }
    paint_infield(&mut pixels, field + 2);
    pixels
}

fn paint_floodlight(pixels: &mut Pixels, x: i32, foot: i32) {
    let top = foot / 5;
    let reach = 2 + pixels.width() / 100 * 2;
    pixels.fill(x, top, 1, foot - top, STEEL);
    pixels.fill(x - reach, top, 2 * reach + 1, reach + 1, 240);
    for y in (top..=top + reach).step_by(2) {
        for x in (x - reach..=x + reach).step_by(2) {
            pixels.set(x, y, FLOODLIGHT);
        }
    }
}

/// The far half of the diamond, with second base at its tip.
fn paint_infield(pixels: &mut Pixels, tip: i32) {
    const SLOPE: i32 = 4;
    let middle = pixels.width() / 2;
    let depth = pixels.height() - tip;
    for row in 0..depth {
        let reach = (row + 2) * SLOPE;
        pixels.fill(middle - reach, tip + row, 2 * reach, 1, DIRT);
        let lawn = (row - depth / 3 - 1) * SLOPE;
        pixels.fill(middle - lawn, tip + row, 2 * lawn, 1, GRASS[0]);
    }
    pixels.fill(middle - 1, tip + 1, 2, 1, CHALK);
}
