//! The cars in the order that they finished, as a numbered list.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use crate::app::Viewport;
use crate::app::controls::scroll::Scroll;
use crate::domain::racing::Race;
use crate::ui::geometry::centre;
use crate::ui::look::Look;
use crate::ui::look::Room;
use crate::ui::typeset;
use crate::ui::widgets::scrolling::ScrollArrows;
use crate::ui::widgets::sprites::{Paint, ParkedCar, Sprite};
use crate::ui::widgets::write;

const LONGEST_NAME: usize = 30;
const COLUMN_GAP: u16 = 3;
const MOST_WITH_DISTANCES: usize = 12;

pub struct Standings<'a> {
    look: Look,
    race: &'a Race,
    columns: u16,
    rows: usize,
    row_height: u16,
    name_width: u16,
    place_width: u16,
    distance_width: u16,
    /// The picture beside each name, where there is room for one.
    car: Option<&'static Sprite>,
}

impl<'a> Standings<'a> {
    /// Chooses the largest cars with which every name is seen whole, or else a list without cars.
    pub fn new(look: Look, width: u16, height: u16, race: &'a Race) -> Self {
        let names = &race.setup().names;
        let longest = names
            .iter()
            .map(|name| typeset::width(name.as_str()))
            .max()
            .unwrap_or(0);
        let furthest = race.record.distances.iter().max().map_or(0, |&steps| steps);
        // A class fits on one screen only as places and names.
        let has_distances = look.room > Room::Tight && names.len() <= MOST_WITH_DISTANCES;
        let with = |car: Option<&'static Sprite>, row_height: u16| {
            let mut list = Self {
                look,
                race,
                columns: 1,
                rows: names.len(),
                row_height,
                name_width: longest.min(LONGEST_NAME) as u16,
                place_width: typeset::width(&look.lang.place(names.len().max(2))) as u16,
                distance_width: match has_distances {
                    true => typeset::width(&look.lang.steps_gone(furthest.max(2))) as u16,
                    false => 0,
                },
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

    /// Returns the rows that are in sight.
    pub fn draw(&self, area: Rect, buffer: &mut Buffer, scroll: Scroll) -> Viewport {
        let look = self.look;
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
            // A list reads best down each column. One that scrolls runs along the rows, so that neighbouring places
            // stay in sight together.
            let index = if viewport.visible < self.rows {
                row * columns + column
            } else {
                column * self.rows + row
            };
            if let Some(&(place, car)) = self.race.standings.get(index) {
                let y = block.y + (row - viewport.first) as u16 * self.row_height;
                let setup = Rect::new(block.x + column as u16 * pitch, y, self.entry_width(), self.row_height);
                self.draw_entry(setup.intersection(area), buffer, place, car);
            }
        }
        ScrollArrows { look, viewport }.render(block, buffer);
        viewport
    }

    fn draw_entry(&self, area: Rect, buffer: &mut Buffer, place: usize, car: usize) {
        let look = self.look;
        let race = self.race;
        let inks = look.inks();
        let is_marked = race.record.winners.contains(&car);
        let (mark, style) = if is_marked {
            (look.glyphs.star, inks.highlight)
        } else {
            (" ", inks.strong)
        };
        let name = look.fit_name(race.setup().names[car].as_str(), self.name_width.into());
        let place = typeset::pad_left(&look.lang.place(place), self.place_width.into());
        let steps = look.lang.steps_gone(race.record.distances[car]);
        let mut line = Line::from(vec![
            Span::styled(place, inks.text),
            Span::raw(" ".repeat((1 + self.car_width()).into())),
            Span::styled(format!("{mark}{name} "), style),
        ]);
        if self.distance_width > 0 {
            line.push_span(Span::styled(
                typeset::pad_left(&steps, self.distance_width.into()),
                inks.faint,
            ));
        }
        write::line(
            buffer,
            Rect {
                y: area.y + self.car.map_or(0, |car| car.rows() / 2),
                height: 1,
                ..area
            },
            line,
        );
        if let Some(sprite) = self.car {
            let livery = race.setup().livery(car);
            ParkedCar {
                sprite,
                paint: Paint::of(livery),
            }
            .render(
                Rect {
                    x: area.x + self.place_width + 1,
                    ..area
                },
                buffer,
            );
        }
    }
}
