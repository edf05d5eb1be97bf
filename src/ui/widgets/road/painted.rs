//! A track in pixels: asphalt, lines and cars.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::layout::RoadLayout;
use crate::domain::racing::moves;
use crate::domain::show::{CarStatus, CarView, Die, End, Scene};
use crate::ui::widgets::pixels::{Ink, Pixels, noise};
use crate::ui::widgets::sprites::Paint;

const ASPHALT: [Ink; 2] = [238, 237];
const SHADED_ASPHALT: [Ink; 2] = [235, 234];
/// For a lane that is deciding, and one that has decided.
const LIT_AT_THE_FRONT: [Ink; 2] = [23, 30];
const LIT_AT_THE_BACK: [Ink; 2] = [52, 88];
const MARKING: Ink = 242;
const WHITE: Ink = 231;
const BLACK: Ink = 16;
const FLAME: [Ink; 3] = [229, 214, 202];
const STREAK: Ink = 250;
const SMOKE: Ink = 245;

pub fn draw(buffer: &mut Buffer, road: Rect, layout: &RoadLayout, scene: &Scene, cars: &[usize]) {
    let mut pixels = Pixels::new(road, ASPHALT[0]);
    let lane_pixels = 2 * i32::from(layout.lane_height);
    let travel = (scene.travel * layout.scale()) as i32;
    let [deciding, decided] = match scene.end {
        End::Front => LIT_AT_THE_FRONT,
        End::Back => LIT_AT_THE_BACK,
    };
    // While most of the field is level, lighting their lanes would only flicker.
    let contenders = scene.cars.iter().filter(|car| car.mark >= CarStatus::Deciding).count();
    let is_spotlit = contenders <= (scene.cars.len() * 5 / 8).max(1) || scene.finish_line.is_some();
    for lane in 0..layout.lanes_a_track {
        let mark = cars.get(lane).map_or(CarStatus::None, |&car| scene.cars[car].mark);
        let asphalt = match mark {
            CarStatus::Decided => decided,
            CarStatus::Deciding if is_spotlit => deciding,
            CarStatus::None if scene.finish_line.is_some() => SHADED_ASPHALT[lane % 2],
            CarStatus::Deciding | CarStatus::Tied | CarStatus::None => ASPHALT[lane % 2],
        };
        let top = lane as i32 * lane_pixels;
        pixels.fill(0, top, pixels.width(), lane_pixels, asphalt);
        draw_markings(&mut pixels, layout, lane, travel);
    }
    pixels.fill(layout.column(-scene.travel), 0, 1, pixels.height(), WHITE);
    if let Some(line) = scene.finish_line {
        draw_finish_line(&mut pixels, layout, layout.column(line) - 1);
    }
    for (&car, lane) in cars.iter().zip(0..) {
        let view = &scene.cars[car];
        let sprite_pixels = 2 * i32::from(layout.sprite.rows());
        let top = lane * lane_pixels + 2 * i32::from(layout.car_row());
        let left = layout.column(view.position) - i32::from(layout.car_width);
        draw_exhaust(
            &mut pixels,
            view,
            (left, top + sprite_pixels * 2 / 3),
            layout,
            scene.clock,
        );
        // Wheels follow the road, and never quite stop once the race is on.
        let turns = if scene.travel > 0.0 {
            scene.travel * 12.0 + scene.clock * 5.0
        } else {
            0.0
        };
        layout
            .sprite
            .draw(&mut pixels, left, top, Paint::of(view.livery), turns as usize + car);
    }
    pixels.render(buffer);
}

/// Dashes along the lane's near edge. Thin lanes have fewer, or they would be all dashes.
fn draw_markings(pixels: &mut Pixels, layout: &RoadLayout, lane: usize, travel: i32) {
    let lane_pixels = 2 * i32::from(layout.lane_height);
    let length = 1 + i32::from(layout.lane_height);
    let (period, phase) = if layout.lane_height == 1 {
        (23, (noise(lane as i32, 0) % 23) as i32)
    } else {
        (5 * length, 0)
    };
    let y = (lane as i32 + 1) * lane_pixels - 1;
    for x in (-(travel + phase) % period..pixels.width()).step_by(period as usize) {
        pixels.fill(x, y, length, 1, MARKING);
    }
}

fn draw_finish_line(pixels: &mut Pixels, layout: &RoadLayout, left: i32) {
    let square = if layout.lane_height >= 4 { 2 } else { 1 };
    let squares = if layout.scale() < 30.0 { 2 } else { 3 };
    for y in 0..pixels.height() {
        for x in 0..squares * square {
            pixels.set(
                left + x,
                y,
                if (x / square + y / square) % 2 == 0 {
                    WHITE
                } else {
                    BLACK
                },
            );
        }
    }
}

/// Flames for a good roll, and a puff of smoke for a bad one. `tail` is the pixel just inside the car.
fn draw_exhaust(pixels: &mut Pixels, view: &CarView, (x, y): (i32, i32), layout: &RoadLayout, clock: f64) {
    let (Die::Fallen(roll), Some(reaction)) = (view.die, view.reaction) else {
        return;
    };
    let rows = i32::from(layout.sprite.rows());
    if !moves(roll) {
        let risen = (reaction * f64::from(rows)) as i32;
        pixels.fill(x - 1 - risen, y - risen, (rows + 1) / 2, (rows + 1) / 2, SMOKE);
        return;
    }
    let flicker = (clock * 20.0) as i32 % 2;
    let length = i32::from(layout.name_gap) + rows - flicker;
    for step in 0..length {
        let ink = FLAME[(step * 3 / length) as usize];
        let thickness = ((rows + 1) / 2 * (length - step) / length).max(1);
        pixels.fill(x - 1 - step, y - thickness / 2, 1, thickness, ink);
    }
    // Streaks of speed, above the name.
    for streak in 0..rows / 2 {
        let length = 1 + rows / 2;
        let lag = (reaction * f64::from(layout.car_width)) as i32;
        for dash in 0..2 {
            pixels.fill(
                x - lag - 2 * length * dash - 2 * streak,
                y - rows + 2 * streak - rows / 3,
                length,
                1,
                STREAK,
            );
        }
    }
}
