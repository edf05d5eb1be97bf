//! Lanes: a progress bar with a car at its tip, in as many columns as it takes to show every car.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::typeset;
use crate::app::controls::scroll::Scroll;
use crate::domain::racing::Name;
use crate::ui::canvas::{Canvas, centre};
use crate::ui::theme;

const NARROWEST_COLUMN: usize = 38;
const SHORTEST_ROAD: usize = 12;
const COLUMN_GAP: usize = 2;

pub struct Lane<'a> {
    pub car: usize,
    pub name: &'a Name,
    /// Drawn before the name, such as a place.
    pub prefix: String,
    /// A leader, or a car that the draw would pick.
    pub is_marked: bool,
    /// From 0 at the start to 1 at the end of the road.
    pub progress: f64,
    /// Drawn after the road, and equally wide in every lane.
    pub figures: Vec<Span<'static>>,
}

/// `lane` is asked only for the lanes in sight.
pub fn draw<'a>(
    canvas: &mut Canvas,
    area: Rect,
    names: &[Name],
    count: usize,
    scroll: Scroll,
    lane: impl Fn(usize) -> Lane<'a>,
) {
    let (width, height) = (usize::from(area.width), usize::from(area.height).max(1));
    let columns = count
        .div_ceil(height)
        .min((width + COLUMN_GAP) / (NARROWEST_COLUMN + COLUMN_GAP))
        .max(1);
    let (rows, column_width) = (
        count.div_ceil(columns).max(1),
        (width + COLUMN_GAP) / columns - COLUMN_GAP,
    );
    let lane_height = ((height + 1) / rows).clamp(1, 4);
    let viewport = scroll.viewport(if lane_height > 1 { rows } else { height }, rows);
    let offset = viewport.first;
    let road = centre(
        area,
        area.width,
        (rows * lane_height - usize::from(lane_height > 1)).min(height) as u16,
    );
    let longest_name = names
        .iter()
        .map(|name| typeset::width(name.as_str()))
        .max()
        .unwrap_or(0);

    for (column, row) in (0..columns).flat_map(|column| (offset..rows).take(height).map(move |row| (column, row))) {
        if column * rows + row < count {
            let (x, y) = (
                road.x + (column * (column_width + COLUMN_GAP)) as u16,
                road.y + ((row - offset) * lane_height) as u16,
            );
            let lines = lines(
                canvas,
                lane(column * rows + row),
                column_width,
                longest_name,
                lane_height >= 3,
            );
            canvas.lines(Rect::new(x, y, column_width as u16, lines.len() as u16), lines);
        }
    }
    canvas.scrolls(area, viewport);
}

fn lines(canvas: &Canvas, lane: Lane, width: usize, longest_name: usize, is_large: bool) -> Vec<Line<'static>> {
    let (glyphs, paint) = (canvas.glyphs, theme::car(lane.car));
    let fixed = typeset::width(&lane.prefix) + lane.figures.iter().map(Span::width).sum::<usize>() + 4;
    let name_width = longest_name.min(width.saturating_sub(fixed + SHORTEST_ROAD)).min(30);
    let road = width.saturating_sub(fixed + name_width);
    let (roof, body) = if is_large && road > 2 * SHORTEST_ROAD {
        (Some(glyphs.large_car[0]), glyphs.large_car[1])
    } else {
        (None, glyphs.car)
    };

    // The trail grows by half cells, which makes a slow car's motion twice as fine.
    let length = road.saturating_sub(body.chars().count());
    let halves = (lane.progress.clamp(0.0, 1.0) * 2.0 * length as f64).round() as usize;
    let trail = glyphs.bar.repeat(halves / 2) + &glyphs.half_bar.repeat(halves % 2);
    let behind = halves.div_ceil(2);
    let mut line = Line::from(vec![
        Span::styled(lane.prefix, theme::MUTED),
        Span::styled(if lane.is_marked { glyphs.star } else { " " }, theme::STRONG),
        Span::raw(" "),
        Span::styled(
            typeset::fit_name(lane.name.as_str(), name_width, glyphs.ellipsis),
            if lane.is_marked { theme::PRIZE } else { theme::PLAIN },
        ),
        Span::raw(" "),
    ]);
    let indent = line.width();
    line.extend([
        Span::styled(trail + body, paint),
        Span::styled(glyphs.dot.repeat(length - behind), theme::MUTED),
        Span::raw(glyphs.chequer),
    ]);
    line.extend(lane.figures);
    let above = |roof| {
        let (before, after) = (" ".repeat(indent + behind), " ".repeat(length - behind));
        Span::styled(format!("{before}{roof}{after}"), paint) + Span::raw(glyphs.chequer)
    };
    roof.map(above).into_iter().chain([line]).collect()
}
