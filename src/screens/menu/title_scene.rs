//! The picture above the menu: the logo, over the last stretch of a race.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use crate::ui::theme;
use crate::ui::widgets::art::Drawing;
use crate::ui::widgets::pixels::{Ink, Pixels};
use crate::ui::widgets::road::scenery::{ASPHALT, KERB, Scenery};
use crate::ui::widgets::sprites::{Paint, Sprite};

const LOGO_SHADES: [Ink; 8] = [231, 230, 229, 228, 227, 220, 214, 208];

pub struct TitleScene;

impl Widget for TitleScene {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let mut pixels = Pixels::new(area, theme::GROUND_INK);
        let (width, height) = (pixels.width(), pixels.height());
        let scale = (area.width / 74).min(area.height / 9).max(1);
        let scenery = Scenery::still(5 * i32::from(scale));
        let road_rows = (area.height * 2 / 5).max(4);
        let road = height - 2 * i32::from(road_rows);

        let logo = Drawing::LOGO.scaled(scale);
        let left = (width - i32::from(logo.size().width)) / 2;
        let top = (road - i32::from(logo.size().height)) / 2;
        logo.paint(&mut pixels, left, top, &LOGO_SHADES);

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

/// The leader is about to cross the line.
fn paint_cars(pixels: &mut Pixels, road: i32, rows: u16, finish: i32) {
    let mut nose = finish - 4;
    for car in 0..3 {
        let sprite = Sprite::within(finish as u16 / 3, rows - 1);
        let left = nose - i32::from(sprite.width());
        sprite.draw(
            pixels,
            left,
            road + i32::from(rows - sprite.rows()),
            Paint::of(car),
            car,
        );
        nose = left - finish / 9;
    }
}
