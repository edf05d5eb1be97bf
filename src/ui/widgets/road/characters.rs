//! A track in characters, for terminals without the colours or the blocks.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;

use super::layout::RoadLayout;
use crate::domain::show::Scene;
use crate::ui::look::Look;
use crate::ui::theme;

const BETWEEN_DOTS: i32 = 8;

pub fn draw(buffer: &mut Buffer, look: Look, road: Rect, layout: &RoadLayout, scene: &Scene, cars: &[usize]) {
    let glyphs = look.glyphs;
    let travel = (scene.travel * layout.scale()) as i32;
    for (lane, &car) in cars.iter().enumerate() {
        let nose = layout.column(scene.cars[car].position);
        let y = layout.text_row(road, lane);
        let phase = (travel + 3 * lane as i32) % BETWEEN_DOTS;
        for x in (-phase..road.width.into())
            .step_by(BETWEEN_DOTS as usize)
            .filter(|&x| x > nose)
        {
            put(buffer, road, x, y, glyphs.dot, theme::MUTED);
        }
    }
    for y in road.top()..road.bottom() {
        put(
            buffer,
            road,
            layout.column(-scene.travel),
            y,
            glyphs.border.vertical_left,
            theme::MUTED,
        );
        if let Some(line) = scene.finish_line {
            put(
                buffer,
                road,
                layout.column(line),
                y,
                &glyphs.chequer.repeat(2),
                theme::STRONG,
            );
        }
    }
    for (lane, &car) in cars.iter().enumerate() {
        let y = layout.text_row(road, lane);
        let left = layout.column(scene.cars[car].position) - i32::from(layout.car_width);
        if layout.lane_height > 1 {
            let [roof, body] = glyphs.large_car;
            put(buffer, road, left, y - 1, roof, theme::car(scene.cars[car].livery));
            put(buffer, road, left, y, body, theme::car(scene.cars[car].livery));
        } else {
            put(buffer, road, left, y, glyphs.car, theme::car(scene.cars[car].livery));
        }
    }
}

/// Writes characters of one cell each from that column of the road, and drops those that fall outside it.
fn put(buffer: &mut Buffer, road: Rect, left: i32, y: u16, text: &str, style: Style) {
    for (character, column) in text.chars().zip(left..) {
        if let Ok(column) = u16::try_from(column)
            && column < road.width
            && let Some(cell) = buffer.cell_mut((road.x + column, y))
        {
            cell.reset();
            cell.set_char(character).set_style(style);
        }
    }
}
