//! A field that is too big for lanes. Each car is a speck, which goes dark when its chance has gone.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use super::pixels::{Ink, Pixels, noise};
use super::sprites::Paint;
use crate::domain::show::{CarStatus, CarView, Scene};
use crate::ui::look::Look;
use crate::ui::theme;

const ASPHALT: Ink = 234;
const OUT: Ink = 237;
const MARKING: Ink = 236;
const WHITE: Ink = 231;
/// Cars that are level would hide each other, so each is set off by up to this share of the width.
const SCATTER: f64 = 0.09;

pub struct Swarm<'a> {
    pub look: Look,
    pub scene: &'a Scene,
}

impl Swarm<'_> {
    /// Returns each car with its place in a grid of that size. Those that matter most come last, to be drawn on top.
    fn specks(&self, width: i32, height: i32) -> impl Iterator<Item = (i32, i32, &CarView)> {
        self.scene.attention.iter().rev().map(move |&car| {
            let view = &self.scene.cars[car];
            let scatter = (noise(car as i32, 1) % 1000) as f64 / 1000.0;
            let x = (SCATTER * scatter + (1.0 - SCATTER) * view.position) * f64::from(width - 1);
            (x as i32, (noise(car as i32, 2) % height.max(1) as usize) as i32, view)
        })
    }

    fn paint(&self, area: Rect, buffer: &mut Buffer) {
        let mut pixels = Pixels::new(area, ASPHALT);
        let (width, height) = (pixels.width(), pixels.height());
        let travel = (self.scene.travel * f64::from(width)) as i32;
        for y in (5..height).step_by(10) {
            pixels.row(y, |x| if (x + travel) % 24 < 6 { MARKING } else { ASPHALT });
        }
        if let Some(line) = self.scene.finish_line {
            let left = ((SCATTER + (1.0 - SCATTER) * line) * f64::from(width - 1)) as i32;
            (0..height).for_each(|y| pixels.set(left + y % 2, y, WHITE));
        }
        // Where the cars are few for the room, each is longer.
        let length = (width * height / 3 / self.scene.cars.len() as i32).clamp(1, 3);
        for (x, y, car) in self.specks(width, height) {
            let paint = Paint::of(car.livery);
            let (body, nose) = match car.mark {
                _ if car.is_out => (OUT, OUT),
                CarStatus::Decided => (theme::GOLD_INK, theme::GOLD_INK),
                CarStatus::Deciding | CarStatus::Tied => (paint.body, paint.light),
                CarStatus::None => (paint.dark, paint.body),
            };
            pixels.fill(x + 1 - length, y, length, 1, body);
            pixels.set(x, y, nose);
        }
        pixels.render(buffer);
    }

    fn write(&self, area: Rect, buffer: &mut Buffer) {
        for (x, y, car) in self.specks(area.width.into(), area.height.into()) {
            let (symbol, style) = match car.mark {
                _ if car.is_out => (self.look.glyphs.dot, theme::MUTED),
                CarStatus::Decided => (self.look.glyphs.star, theme::PRIZE),
                CarStatus::Deciding | CarStatus::Tied | CarStatus::None => (">", theme::car(car.livery)),
            };
            if let Some(cell) = buffer.cell_mut((area.x + x as u16, area.y + y as u16)) {
                cell.reset();
                cell.set_symbol(symbol).set_style(style);
            }
        }
    }
}

impl Widget for Swarm<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        match self.look.has_scenery {
            _ if area.is_empty() => {}
            true => self.paint(area, buffer),
            false => self.write(area, buffer),
        }
    }
}
