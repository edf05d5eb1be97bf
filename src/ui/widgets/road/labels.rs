//! The text of a lane: the bar, the name that rides with the car, and the figures.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Color, Style};
use ratatui::text::{Line, Span};

use super::layout::{FigureWidths, RoadLayout};
use crate::domain::racing::{Odds, moves};
use crate::domain::show::{CarStatus, CarView, Die};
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
        CarStatus::None if view.is_out && !layout.figures.has_dice => (" ", inks.faint),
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

pub fn draw_figures(buffer: &mut Buffer, look: Look, row: Rect, figures: FigureWidths, view: &CarView) {
    let inks = look.inks();
    let gap = " ".repeat(figures.gap.into());
    let last_width = usize::from(figures.last);
    let distance = format!("{gap}{:>width$}", view.distance, width = figures.distance.into());
    let mut line = Line::from(gap.clone());
    let is_marked = view.mark >= CarStatus::Deciding;
    if let Some(place) = view.place {
        // The place takes the room of the die and the odds.
        let room = usize::from(figures.die()) + last_width;
        let style = if is_marked { inks.highlight } else { inks.strong };
        line.push_span(Span::styled(
            typeset::pad(&look.cut(&look.lang.place(place), room), room),
            style,
        ));
        line.push_span(Span::styled(distance, inks.faint));
    } else {
        line.extend(figures.has_dice.then(|| die(view.die, inks)));
        line.push_span(Span::styled(distance, inks.strong));
        let odds = view.odds.map(percent).unwrap_or_default();
        let style = match view.odds {
            Some(Odds::Impossible) => inks.faint,
            _ if is_marked => inks.highlight,
            _ => inks.text,
        };
        line.push_span(Span::styled(format!("{odds:>last_width$}"), style));
    }
    write::line(buffer, row, line);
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
