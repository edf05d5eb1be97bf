//! Paints a scene of a race. It decides nothing about the race.

mod characters;
mod labels;
mod layout;
mod lights;
mod painted;
mod scenery;

pub use layout::RoadLayout;

use ratatui::layout::Rect;
use ratatui::style::Style;

use crate::domain::racing::Entry;
use crate::show::Scene;
use crate::ui::canvas::Canvas;
use crate::ui::look::Look;
use crate::ui::{theme, typeset};
use layout::Needs;
use scenery::Scenery;

pub fn layout(look: Look, area: Rect, entry: &Entry, scene: &Scene) -> RoadLayout {
    let widths = entry.names.iter().map(|name| typeset::width(name.as_str()));
    let needs = Needs {
        cars: entry.names.len(),
        longest_name: u16::try_from(widths.max().unwrap_or(0)).unwrap_or(u16::MAX),
        distance_digits: entry.rounds.to_string().len() as u16,
        has_odds: scene.cars.iter().any(|car| car.odds.is_some()),
        has_scenery: look.has_scenery,
    };
    RoadLayout::new(area, &needs)
}

/// `cars` has the car of each lane.
pub fn draw(canvas: &mut Canvas, area: Rect, layout: &RoadLayout, entry: &Entry, scene: &Scene, cars: &[usize]) {
    let look = canvas.look;
    let lanes = Rect {
        y: layout.tracks[0].y,
        height: layout.tracks[0].height,
        ..area
    };
    if look.has_scenery {
        draw_scenery(canvas, area, lanes, layout, scene);
    }
    for (&track, cars) in layout.tracks.iter().zip(cars.chunks(layout.lanes_a_track)) {
        let road = layout.road(track);
        if look.has_scenery {
            painted::draw(canvas.buffer, road, layout, scene, cars);
        } else {
            characters::draw(canvas, road, layout, scene, cars);
        }
        for (lane, &car) in cars.iter().enumerate() {
            let row = Rect {
                y: layout.text_row(road, lane),
                height: 1,
                ..road
            };
            let view = &scene.cars[car];
            labels::draw_name(canvas, row, layout, car, view, entry.names[car].as_str());
            let figures = Rect {
                x: road.right(),
                width: track.width - road.width,
                ..row
            };
            labels::draw_figures(canvas, figures, layout.figures, view);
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
    lights::draw(canvas, if stands.height >= TALL_ENOUGH { stands } else { ahead }, scene);
}

fn draw_scenery(canvas: &mut Canvas, area: Rect, lanes: Rect, layout: &RoadLayout, scene: &Scene) {
    let scenery = Scenery {
        travel: scene.travel * layout.scale(),
        clock: scene.clock,
        is_excited: scene.finish_line.is_some(),
        stone: (layout.scale() as i32 / 12).max(4),
    };
    scenery.draw_far_side(
        canvas.buffer,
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
    scenery.draw_near_side(canvas.buffer, near_side);
    canvas.buffer.set_style(lanes, Style::new().bg(theme::NIGHT));
}
