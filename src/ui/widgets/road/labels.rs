//! The text of a lane: the bar, the name that rides with the car, and the figures.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Color, Style};
use ratatui::text::Span;

use super::layout::{FigureWidths, RoadLayout};
use crate::domain::racing::{Odds, moves};
use crate::domain::show::{CarStatus, CarView, Die, Scene};
use crate::ui::geometry::beside;
use crate::ui::look::Look;
use crate::ui::theme::{self, Inks};
use crate::ui::typeset;
use crate::ui::widgets::sprites::Paint;
use crate::ui::widgets::write;

/// The bar runs from the left of the road to the name.
pub fn draw_name(buffer: &mut Buffer, look: Look, row: Rect, layout: &RoadLayout, view: &CarView, name: &str) {
    let inks = look.inks();
    let name = look.cut_name(name, layout.name_width.into());
    let (mark, style) = match view.mark {
        CarStatus::None if view.is_out && layout.figures.die == 0 => (" ", inks.faint),
        CarStatus::None => (" ", inks.text),
        CarStatus::Tied => ("=", inks.tied),
        CarStatus::Deciding => (look.glyphs.pointer, inks.deciding),
        CarStatus::Decided => (look.glyphs.star, inks.decided),
    };
    let end = layout.column(view.position) - i32::from(layout.car_width + layout.name_gap);
    let bar_length = (end - 1 - typeset::width(&name) as i32).max(0) as usize;
    let bar_style = if look.has_scenery {
        Style::new().fg(Color::Indexed(Paint::of(view.livery).body))
    } else {
        theme::car(view.livery)
    };
    let label = Span::styled(format!("{mark}{name}"), style);
    let label_area = Rect {
        x: row.x + bar_length as u16,
        width: label.width() as u16,
        ..row
    }
    .intersection(row);
    if look.has_scenery {
        // Text could not be read on the black and white of the finish line, so the name gets plain asphalt behind it.
        let asphalt = buffer[(row.right() - 1, row.y)].bg;
        let plain = if matches!(asphalt, Color::Indexed(16 | 231)) {
            Color::Indexed(235)
        } else {
            asphalt
        };
        buffer.set_style(label_area, Style::new().bg(plain));
    } else {
        buffer.set_style(label_area, Style::reset());
    }
    for position in row.positions().take(bar_length) {
        let cell = &mut buffer[position];
        let is_finish_line = cell.symbol() == look.glyphs.chequer || matches!(cell.bg, Color::Indexed(16 | 231));
        if !is_finish_line {
            cell.set_symbol(look.glyphs.bar).set_style(bar_style);
        }
    }
    write::line(buffer, label_area, label);
}

/// Writes a die, a distance and the last figure, each at the right of its column.
fn draw_columns(buffer: &mut Buffer, row: Rect, figures: FigureWidths, cells: [Span; 3]) {
    let mut rest = beside(row, figures.gap);
    for (cell, width) in cells.into_iter().zip([figures.die, figures.distance, figures.last]) {
        write::line(
            buffer,
            Rect { width, ..rest }.intersection(rest),
            cell.into_right_aligned_line(),
        );
        rest = beside(rest, width);
    }
}

pub fn draw_headings(
    buffer: &mut Buffer,
    look: Look,
    row: Rect,
    figures: FigureWidths,
    scene: &Scene,
    is_a_draw: bool,
) {
    let lang = look.lang;
    let [roll, distance, chance] = match figures.gap {
        0 => [
            lang.brief_roll_heading(),
            lang.brief_distance_heading(),
            lang.brief_chance_heading(),
        ],
        _ if is_a_draw => [lang.roll_heading(), lang.distance_heading(), lang.pick_chance_heading()],
        _ => [lang.roll_heading(), lang.distance_heading(), lang.chance_heading()],
    };
    let last = match &scene.cars {
        cars if cars.iter().any(|car| car.place.is_some()) && figures.gap > 0 => lang.place_heading(),
        cars if cars.iter().any(|car| car.odds.is_some() && car.place.is_none()) => chance,
        _ => "",
    };
    write::clear(buffer, row);
    if look.has_scenery {
        buffer.set_style(row, Style::new().bg(theme::GROUND));
    }
    draw_columns(
        buffer,
        row,
        figures,
        [roll, distance, last].map(|heading| Span::styled(heading, look.inks().faint)),
    );
}

pub fn draw_figures(buffer: &mut Buffer, look: Look, row: Rect, figures: FigureWidths, view: &CarView) {
    let inks = look.inks();
    let style = match view.odds {
        _ if view.mark >= CarStatus::Deciding => inks.highlight,
        Some(Odds::Impossible) if view.place.is_none() => inks.faint,
        _ => inks.text,
    };
    let (die, last) = match view.place {
        Some(place) => (Span::default(), look.lang.place(place)),
        None => (die(view.die, inks), view.odds.map(percent).unwrap_or_default()),
    };
    let distance = Span::styled(view.distance.to_string(), inks.strong);
    draw_columns(buffer, row, figures, [die, distance, Span::styled(last, style)]);
}

/// A roll that moves the car is in brackets, so that it shows without colour.
fn die(die: Die, inks: &Inks) -> Span<'static> {
    match die {
        Die::None => Span::raw("   "),
        Die::Awaited => Span::styled(" ? ", inks.highlight),
        Die::Fallen(roll) if moves(roll) => Span::styled(format!("[{roll}]"), inks.good),
        Die::Fallen(roll) => Span::styled(format!(" {roll} "), inks.faint),
        Die::Earlier(roll) if moves(roll) => Span::styled(format!("[{roll}]"), inks.faint),
        Die::Earlier(roll) => Span::styled(format!(" {roll} "), inks.faint),
    }
}

fn percent(odds: Odds) -> String {
    match odds {
        Odds::Certain => "100%".to_owned(),
        Odds::Impossible => "0%".to_owned(),
        Odds::Open(..0.005) => "<1%".to_owned(),
        Odds::Open(0.995..) => ">99%".to_owned(),
        Odds::Open(chance) => format!("{:.0}%", chance * 100.0),
    }
}
