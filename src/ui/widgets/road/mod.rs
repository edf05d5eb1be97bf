//! Paints a scene of a race. It decides nothing about the race.

mod characters;
mod labels;
mod layout;
pub mod lights;
mod painted;
pub mod scenery;

pub use layout::RoadLayout;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::widgets::Widget;

use crate::domain::racing::RaceSetup;
use crate::domain::show::Scene;
use crate::ui::look::Look;
use crate::ui::theme;
use scenery::Scenery;

pub struct Road<'a> {
    pub look: Look,
    /// It must have been made for the area that the road is drawn in.
    pub layout: &'a RoadLayout,
    pub setup: &'a RaceSetup,
    pub scene: &'a Scene,
    /// The car in each lane, which `Scene::cars_in` chooses.
    pub cars: &'a [usize],
}

impl Widget for Road<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self {
            look,
            layout,
            setup,
            scene,
            cars,
        } = self;
        let lanes = Rect {
            y: layout.tracks[0].y,
            height: layout.tracks[0].height,
            ..area
        };
        if look.has_scenery {
            draw_scenery(buffer, area, lanes, layout, scene);
        }
        for (&track, cars) in layout.tracks.iter().zip(cars.chunks(layout.lanes_a_track)) {
            let road = layout.road(track);
            if look.has_scenery {
                painted::draw(buffer, road, layout, scene, cars);
            } else {
                characters::draw(buffer, look, road, layout, scene, cars);
            }
            if track.y > area.y {
                let above = Rect::new(road.right(), track.y - 1, track.width - road.width, 1);
                labels::draw_headings(buffer, look, above, layout.figures, scene, self.setup.stake().is_some());
            }
            for (lane, &car) in cars.iter().enumerate() {
                let row = Rect {
                    y: layout.text_row(road, lane),
                    height: 1,
                    ..road
                };
                let view = &scene.cars[car];
                labels::draw_name(buffer, look, row, layout, view, setup.names[car].as_str());
                let figures = Rect {
                    x: road.right(),
                    width: track.width - road.width,
                    ..row
                };
                labels::draw_figures(buffer, look, figures, layout.figures, view);
            }
        }
        // Over the stands where they are tall enough, and otherwise over the empty road ahead of the grid.
        const TALL_ENOUGH: u16 = 4;
        let stands = Rect {
            height: lanes.y - area.y,
            ..area
        };
        let road = layout.road(layout.tracks[0]);
        let ahead = Rect {
            x: road.x + layout.column(0.0) as u16,
            ..road
        }
        .intersection(road);
        lights::draw(
            buffer,
            look,
            if stands.height >= TALL_ENOUGH { stands } else { ahead },
            scene,
        );
    }
}

fn draw_scenery(buffer: &mut Buffer, area: Rect, lanes: Rect, layout: &RoadLayout, scene: &Scene) {
    let scenery = Scenery {
        travel: scene.travel * layout.scale(),
        clock: scene.clock,
        is_excited: scene.finish_line.is_some() && scene.clock > 0.0,
        stone: (layout.scale() as i32 / 12).max(4),
    };
    scenery.draw_far_side(
        buffer,
        Rect {
            height: lanes.y - area.y,
            ..area
        },
    );
    let near_side = Rect {
        y: lanes.bottom(),
        height: area.bottom().saturating_sub(lanes.bottom()),
        ..area
    };
    scenery.draw_near_side(buffer, near_side);
    buffer.set_style(lanes, Style::new().bg(theme::GROUND));
}

#[cfg(test)]
mod tests {
    use std::rc::Rc;

    use jiff::Timestamp;
    use ratatui::style::Color;

    use super::*;
    use crate::domain::racing::{Dice, Name, Race, Rounds};
    use crate::domain::show::Show;
    use crate::text::Lang;
    use crate::ui::widgets::sprites::Paint;

    #[test]
    fn a_finished_race_is_drawn_into_a_bare_buffer_with_the_winner_in_front() {
        let names = ["tortoise", "hare"].map(|name| Name::from_record(name).unwrap());
        let only_the_hare_moves = Dice::Fixed([0, 9].repeat(3));
        let setup = RaceSetup::race(names.into(), Rounds::try_from(3).unwrap(), only_the_hare_moves).unwrap();
        let race = Rc::new(Race::run(0, setup, Timestamp::UNIX_EPOCH));
        let mut show = Show::new(Rc::clone(&race));
        show.advance(f64::MAX);
        let scene = show.scene();

        let area = Rect::new(0, 0, 80, 24);
        let look = Look::new(Lang::English, false, true, area.as_size());
        let layout = RoadLayout::new(look, area, race.setup(), 2);
        let road = Road {
            look,
            layout: &layout,
            setup: race.setup(),
            scene: &scene,
            cars: &scene.cars_in(layout.lanes(), &[]),
        };
        let mut buffer = Buffer::empty(area);
        road.render(area, &mut buffer);

        let text_of = |row: Rect| {
            row.positions()
                .map(|position| buffer[position].symbol())
                .collect::<String>()
                + "
"
        };
        let text: String = area.rows().map(text_of).collect();
        let has_lane = |name, place| text.lines().any(|row| row.contains(name) && row.contains(place));
        assert!(has_lane("★hare", "1st") && has_lane(" tortoise", "2nd"), "{text}");
        let front_of = |car| {
            let paint = Color::Indexed(Paint::of(car).body);
            let painted = area.positions().filter(|&position| buffer[position].bg == paint);
            painted.map(|position| position.x).max().expect("every car is painted")
        };
        assert!(front_of(1) > front_of(0), "{text}");
        assert!(
            buffer.content.iter().all(|cell| cell.bg != Color::Reset),
            "a scene paints its whole background"
        );
    }
}
