//! The cars in the order that they finished: a numbered list, and a podium.

use ratatui::layout::Rect;
use ratatui::style::{Color, Style};
use ratatui::text::{Line, Span};

use super::pixels::{Ink, Pixels};
use super::sprites::{Paint, Sprite};
use crate::app::controls::scroll::Scroll;
use crate::domain::racing::Race;
use crate::ui::canvas::Canvas;
use crate::ui::geometry::centre;
use crate::ui::look::Look;
use crate::ui::{theme, typeset};

const LONGEST_NAME: usize = 30;
const COLUMN_GAP: u16 = 3;
const PODIUM_STEPS: usize = 3;

/// How a list is set out.
pub struct Standings {
    columns: u16,
    rows: usize,
    row_height: u16,
    name_width: u16,
    place_width: u16,
    distance_width: u16,
    /// Where there is room for one.
    car: Option<&'static Sprite>,
}

impl Standings {
    /// With the largest cars that let everyone be seen.
    pub fn new(look: Look, width: u16, height: u16, race: &Race) -> Self {
        let names = &race.entry().names;
        let longest = names
            .iter()
            .map(|name| typeset::width(name.as_str()))
            .max()
            .unwrap_or(0);
        let with = |car: Option<&'static Sprite>, row_height: u16| {
            let mut list = Self {
                columns: 1,
                rows: names.len(),
                row_height,
                name_width: longest.min(LONGEST_NAME) as u16,
                place_width: typeset::width(&look.lang.place(names.len().max(2))) as u16,
                distance_width: race.entry().rounds.to_string().len() as u16,
                car,
            };
            list.name_width -= list.entry_width().saturating_sub(width).min(list.name_width);
            let most_columns = ((width + COLUMN_GAP) / (list.entry_width() + COLUMN_GAP)).max(1);
            let wanted = names.len().div_ceil((height / row_height).max(1).into());
            list.columns = most_columns.min(u16::try_from(wanted).unwrap_or(u16::MAX));
            list.rows = names.len().div_ceil(list.columns.into());
            list
        };
        let sizes = if look.has_scenery {
            &[(3, 4), (2, 3), (2, 2)][..]
        } else {
            &[]
        };
        let mut lists = sizes
            .iter()
            .map(|&(rows, row_height)| with(Some(Sprite::within(width / 4, rows)), row_height));
        let is_whole =
            |list: &Self| list.height() <= height.into() && usize::from(list.name_width) == longest.min(LONGEST_NAME);
        lists.find(is_whole).unwrap_or_else(|| with(None, 1))
    }

    pub fn height(&self) -> usize {
        self.rows * usize::from(self.row_height)
    }

    fn car_width(&self) -> u16 {
        self.car.map_or(0, |car| car.width() + 1)
    }

    /// The place, the car, a mark, the name and the distance.
    fn entry_width(&self) -> u16 {
        self.place_width + 1 + self.car_width() + 1 + self.name_width + 1 + self.distance_width
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect, race: &Race, scroll: Scroll) {
        let viewport = scroll.viewport((area.height / self.row_height).into(), self.rows);
        let pitch = self.entry_width() + COLUMN_GAP;
        let block = centre(
            area,
            self.columns * pitch - COLUMN_GAP,
            viewport.rows().len() as u16 * self.row_height,
        );
        let columns = usize::from(self.columns);
        for (row, column) in viewport
            .rows()
            .flat_map(|row| (0..columns).map(move |column| (row, column)))
        {
            // Down each column reads best, but a list that scrolls must keep neighbours in sight together.
            let index = if viewport.visible < self.rows {
                row * columns + column
            } else {
                column * self.rows + row
            };
            if let Some(&(place, car)) = race.standings.get(index) {
                let y = block.y + (row - viewport.first) as u16 * self.row_height;
                let entry = Rect::new(block.x + column as u16 * pitch, y, self.entry_width(), self.row_height);
                self.draw_entry(canvas, entry.intersection(area), race, place, car);
            }
        }
        canvas.scrolls(block, viewport);
    }

    fn draw_entry(&self, canvas: &mut Canvas, area: Rect, race: &Race, place: usize, car: usize) {
        let look = canvas.look;
        let inks = look.inks();
        let is_order = race.entry().is_order();
        let is_marked = !is_order && race.record.winners.contains(&car);
        let (mark, style) = if is_marked {
            (look.glyphs.star, inks.highlight)
        } else {
            (" ", inks.strong)
        };
        let name = look.fit_name(race.entry().names[car].as_str(), self.name_width.into());
        let place = typeset::pad_left(&look.lang.place(place), self.place_width.into());
        let line = Line::from(vec![
            Span::styled(place, if is_order { inks.highlight } else { inks.text }),
            Span::raw(" ".repeat((1 + self.car_width()).into())),
            Span::styled(format!("{mark}{name}"), style),
            Span::styled(
                format!(
                    " {:>width$}",
                    race.record.distances[car],
                    width = self.distance_width.into()
                ),
                inks.faint,
            ),
        ]);
        canvas.line(
            Rect {
                y: area.y + self.car.map_or(0, |car| car.rows() / 2),
                height: 1,
                ..area
            },
            line,
        );
        if let Some(sprite) = self.car {
            draw_car(
                canvas,
                Rect {
                    x: area.x + self.place_width + 1,
                    ..area
                },
                sprite,
                car,
            );
        }
    }
}

/// At the area's top left, on the stage.
pub fn draw_car(canvas: &mut Canvas, area: Rect, sprite: &Sprite, car: usize) {
    let mut pixels = Pixels::new(
        Rect::new(area.x, area.y, sprite.width(), sprite.rows()),
        theme::STAGE_INK,
    );
    sprite.draw(&mut pixels, 0, 0, Paint::of(car), 0);
    pixels.render(canvas.buffer);
}

/// The places and cars from left to right: the first three, or up to five joint winners.
pub fn on_the_podium(race: &Race) -> Vec<(usize, usize)> {
    let count = race.record.winners.len().max(PODIUM_STEPS);
    let indices = [3, 1, 0, 2, 4].into_iter().filter(|&index| index < count);
    indices.filter_map(|index| race.standings.get(index).copied()).collect()
}

/// Cars that share a place stand equally high.
pub fn draw_podium(canvas: &mut Canvas, area: Rect, race: &Race) {
    const METALS: [Ink; PODIUM_STEPS] = [220, 250, 173];
    let look = canvas.look;
    let steps = on_the_podium(race);
    let step_width = (area.width / steps.len() as u16).min(2 * area.height + 2);
    let sprite = Sprite::within(step_width.saturating_sub(2), area.height / 3);
    let car_rows = if look.has_scenery { sprite.rows() } else { 2 };
    let rise = (area.height.saturating_sub(car_rows + 2) / 3).clamp(1, 3);
    let height = 1 + car_rows + 3 * rise;
    let podium = centre(area, step_width * steps.len() as u16, height);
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
            canvas.buffer.set_style(
                block,
                Style::new()
                    .fg(Color::Indexed(16))
                    .bg(Color::Indexed(METALS[place - 1]))
                    .bold(),
            );
            draw_car(canvas, centre(standing, sprite.width(), car_rows), sprite, car);
        } else {
            canvas.buffer.set_style(block, theme::STRONG.reversed());
            canvas.centred(
                standing,
                look.glyphs
                    .large_car
                    .map(|row| Line::styled(row, theme::car(car)))
                    .into(),
            );
        }
        canvas.frames.push(block);
        canvas.centred(block, vec![Line::from(look.lang.place(place))]);
        let name = look.cut(race.entry().names[car].as_str(), step_width.into());
        canvas.centred(
            rows_from_bottom(block_rows + car_rows, 1),
            vec![Line::styled(name, look.inks().strong)],
        );
    }
}
