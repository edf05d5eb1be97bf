//! The first cars of a race, on their steps.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Color, Style};
use ratatui::text::Line;
use ratatui::widgets::Widget;

use super::pixels::Ink;
use super::sprites::{Paint, ParkedCar, Sprite};
use super::write;
use crate::domain::racing::Race;
use crate::ui::geometry::centre;
use crate::ui::look::Look;
use crate::ui::theme;

const PODIUM_STEPS: usize = 3;
pub const METALS: [Ink; PODIUM_STEPS] = [220, 250, 173];

pub struct Podium<'a> {
    pub look: Look,
    pub race: &'a Race,
}

impl Podium<'_> {
    /// Whether every car of the race has a step, so that no list is needed.
    pub fn holds_everyone(&self) -> bool {
        self.steps().len() == self.race.standings.len()
    }

    /// The place and the car on each step, from left to right: the first three, or up to five joint winners.
    fn steps(&self) -> Vec<(usize, usize)> {
        let race = self.race;
        let count = race.record.winners.len().max(PODIUM_STEPS);
        let indices = [3, 1, 0, 2, 4].into_iter().filter(|&index| index < count);
        indices.filter_map(|index| race.standings.get(index).copied()).collect()
    }

    /// Cars that share a place stand equally high. Returns the areas of the steps.
    pub fn draw(&self, area: Rect, buffer: &mut Buffer) -> Vec<Rect> {
        let look = self.look;
        let steps = self.steps();
        let step_width = (area.width / steps.len() as u16).min(2 * area.height + 2);
        let sprite = Sprite::within(step_width.saturating_sub(2), area.height / 3);
        let car_rows = if look.has_scenery { sprite.rows() } else { 2 };
        let rise = (area.height.saturating_sub(car_rows + 2) / 3).clamp(1, 3);
        let height = 1 + car_rows + 3 * rise;
        let podium = centre(area, step_width * steps.len() as u16, height);
        let mut blocks = Vec::new();
        for ((place, car), index) in steps.into_iter().zip(0..) {
            let block_rows = rise * (PODIUM_STEPS + 1 - place) as u16;
            let column = Rect {
                x: podium.x + index * step_width,
                width: step_width,
                ..podium
            };
            let rows_from_bottom = |above: u16, rows: u16| {
                Rect {
                    y: podium.bottom().saturating_sub(above + rows),
                    height: rows,
                    ..column
                }
                .intersection(podium)
            };
            let block = rows_from_bottom(0, block_rows);
            let standing = rows_from_bottom(block_rows, car_rows);
            if look.has_scenery {
                buffer.set_style(
                    block,
                    Style::new()
                        .fg(Color::Indexed(16))
                        .bg(Color::Indexed(METALS[place - 1]))
                        .bold(),
                );
                ParkedCar {
                    sprite,
                    paint: Paint::of(car),
                }
                .render(centre(standing, sprite.width(), car_rows), buffer);
            } else {
                buffer.set_style(block, theme::STRONG.reversed());
                write::centred(
                    buffer,
                    standing,
                    look.glyphs
                        .large_car
                        .map(|row| Line::styled(row, theme::car(car)))
                        .into(),
                );
            }
            blocks.push(block);
            write::centred(buffer, block, vec![Line::from(look.lang.place(place))]);
            let name = look.cut(self.race.setup().names[car].as_str(), step_width.into());
            write::centred(
                buffer,
                rows_from_bottom(block_rows + car_rows, 1),
                vec![Line::styled(name, look.inks().strong)],
            );
        }
        blocks
    }
}
