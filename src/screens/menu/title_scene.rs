//! The picture above the menu: the logo in an evening sky, over the last stretch of a race.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use crate::ui::widgets::art::Drawing;
use crate::ui::widgets::backdrop::{ASPHALT, paint_dusk};
use crate::ui::widgets::pixels::{Ink, Pixels, noise};
use crate::ui::widgets::road::scenery::{KERB, SEATS, Scenery};
use crate::ui::widgets::sprites::{Paint, Sprite};

const LOGO_SHADES: [Ink; 8] = [231, 230, 229, 228, 227, 221, 215, 209];
const DUST: [Ink; 2] = [242, 246];

pub struct TitleScene;

impl Widget for TitleScene {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let mut pixels = Pixels::new(area, SEATS);
        let (width, height) = (pixels.width(), pixels.height());
        let scale = (area.width / 74).min(area.height / 13).max(1);
        let scenery = Scenery::still(5 * i32::from(scale));
        let road_rows = (area.height * 3 / 8).max(4);
        let road = height - 2 * i32::from(road_rows);
        let tiers = (height / 14).min(4);
        let sky = road - 2 * tiers;

        // Stars would read as stray dots of the logo.
        paint_dusk(&mut pixels, sky, 0);
        let logo = Drawing::LOGO.scaled(scale);
        let left = (width - i32::from(logo.size().width)) / 2;
        let top = (sky - i32::from(logo.size().height)) / 2;
        logo.paint(&mut pixels, left, top, &LOGO_SHADES);
        for tier in 0..tiers {
            scenery.draw_tier(&mut pixels, sky + 2 * tier, tier);
        }

        pixels.fill(0, road, width, height - road, ASPHALT);
        scenery.stripes(&mut pixels, road, &KERB, scenery.stone, 1.0);
        scenery.stripes(&mut pixels, height - 1, &KERB, scenery.stone, 1.0);
        let finish = width * 7 / 8;
        for y in road + 1..height - 1 {
            for x in finish..finish + 2 * i32::from(scale) {
                pixels.set(x, y, if (x + y) % 2 == 0 { 231 } else { 16 });
            }
        }
        paint_cars(&mut pixels, road + 1, road_rows - 1, finish);
        pixels.render(buffer);
    }
}

/// The leader is nearest and about to cross the line, and the others are further back and further away.
fn paint_cars(pixels: &mut Pixels, road: i32, rows: u16, finish: i32) {
    let mut nose = finish - 2;
    for car in 0..4 {
        let sprite = Sprite::within(finish as u16 / 2, if car == 0 { rows } else { rows - 1 });
        let left = nose - i32::from(sprite.width());
        if left < 0 {
            break;
        }
        let spare = 2 * i32::from(rows - sprite.rows());
        let top = road + spare * [4, 1, 3, 0][car] / 4;
        sprite.draw(pixels, left, top, Paint::of(car), car);
        for puff in 1..5 {
            let rise = (noise(puff, car as i32) % 3) as i32;
            pixels.set(
                left - 2 * puff,
                top + 2 * i32::from(sprite.rows()) - 2 - rise,
                DUST[puff as usize % 2],
            );
        }
        nose = left - 11;
    }
}
