//! Paints a scene of a race. It decides nothing about the race.

mod labels;
mod lights;
mod painted;
mod plan;
mod scenery;
mod typed;

use ratatui::layout::Rect;
use ratatui::style::Style;

pub use plan::Plan;

use super::typeset;
use crate::domain::racing::Entry;
use crate::show::Scene;
use crate::ui::canvas::Canvas;
use crate::ui::theme;
use plan::Needs;
use scenery::Scenery;

pub fn plan(canvas: &Canvas, area: Rect, entry: &Entry, scene: &Scene) -> Plan {
    let widths = entry.names.iter().map(|name| typeset::width(name.as_str()));
    let needs = Needs {
        cars: entry.names.len(),
        longest_name: u16::try_from(widths.max().unwrap_or(0)).unwrap_or(u16::MAX),
        distance_digits: entry.rounds.to_string().len() as u16,
        has_odds: scene.cars.iter().any(|car| car.odds.is_some()),
        has_scenery: canvas.has_scenery,
    };
    Plan::new(area, &needs)
}

/// `cars` has the car of each lane.
pub fn draw(canvas: &mut Canvas, area: Rect, plan: &Plan, entry: &Entry, scene: &Scene, cars: &[usize]) {
    let lanes = Rect {
        y: plan.tracks[0].y,
        height: plan.tracks[0].height,
        ..area
    };
    if canvas.has_scenery {
        draw_scenery(canvas, area, lanes, plan, scene);
    }
    for (&track, cars) in plan.tracks.iter().zip(cars.chunks(plan.lanes_a_track)) {
        let road = plan.road(track);
        if canvas.has_scenery {
            painted::draw(canvas.buffer, road, plan, scene, cars);
        } else {
            typed::draw(canvas, road, plan, scene, cars);
        }
        for (lane, &car) in cars.iter().enumerate() {
            let row = Rect {
                y: text_row(plan, road, lane),
                height: 1,
                ..road
            };
            let view = &scene.cars[car];
            labels::draw_name(canvas, row, plan, car, view, entry.names[car].as_str());
            let figures = Rect {
                x: road.right(),
                width: track.width - road.width,
                ..row
            };
            labels::draw_figures(canvas, figures, plan.figures, view);
        }
    }
    // Over the stands where they are tall enough, and otherwise over the empty road ahead of the grid.
    const TALL_ENOUGH: u16 = 4;
    let stands = Rect {
        height: lanes.y - area.y,
        ..area
    };
    let road = plan.road(plan.tracks[0]);
    let ahead = Rect {
        x: road.x + plan.column(0.0) as u16,
        ..road
    }
    .intersection(road);
    lights::draw(canvas, if stands.height >= TALL_ENOUGH { stands } else { ahead }, scene);
}

fn draw_scenery(canvas: &mut Canvas, area: Rect, lanes: Rect, plan: &Plan, scene: &Scene) {
    let scenery = Scenery {
        travel: scene.travel * plan.scale(),
        clock: scene.clock,
        is_excited: scene.finish_line.is_some(),
        stone: (plan.scale() as i32 / 12).max(4),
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

/// The row of its lane that a car's roof is in.
fn car_row(plan: &Plan) -> u16 {
    plan.lane_height.saturating_sub(plan.sprite.rows()) / 2
}

/// The row of a lane's name and figures, which is level with the body of its car.
fn text_row(plan: &Plan, road: Rect, lane: usize) -> u16 {
    let in_lane = (car_row(plan) + plan.sprite.rows() / 2).max(u16::from(plan.lane_height > 1));
    road.y + lane as u16 * plan.lane_height + in_lane
}
