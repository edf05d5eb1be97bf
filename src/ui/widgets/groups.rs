//! The garages of a draw's groups, full or still filling.

use ratatui::style::{Color, Style};
use ratatui::text::{Line, Span};

use super::sprites::Paint;
use crate::domain::racing::{Race, split_into_groups};
use crate::ui::look::Look;
use crate::ui::{theme, typeset};

const GAP: usize = 2;
const LONGEST_NAME: usize = 24;

#[derive(Clone, Copy)]
enum Seat<'a> {
    Empty,
    Arriving { share: f64, livery: usize },
    Taken(&'a str),
}

/// How the groups are set out. It depends only on the names and the number of groups, so it does not give away who goes
/// where.
#[derive(Clone, Copy)]
struct GroupLayout {
    /// Groups side by side.
    columns: usize,
    /// Names side by side in a group.
    slots: usize,
    name_width: usize,
    /// The width of the label beside the names. At 0 the label has its own row above them.
    label_width: usize,
}

/// Sets out the groups as cards where those fit in that height, and otherwise as rows. `parked` says how far a car has
/// come into its garage, from 0 to 1, once it has finished. It is named when it is all the way in.
pub fn lines(
    look: Look,
    race: &Race,
    parked: impl Fn(usize) -> Option<f64>,
    width: u16,
    height: u16,
) -> Vec<Line<'static>> {
    let Some(count) = race.setup().groups() else {
        return Vec::new();
    };
    let names = &race.setup().names;
    let width = usize::from(width);
    let size = names.len().div_ceil(count);
    let longest = names
        .iter()
        .map(|name| typeset::width(name.as_str()))
        .max()
        .unwrap_or(0);
    let label = typeset::width(&look.lang.group(count)) + 2;
    let columns_of = |group_width: usize| {
        let most = ((width + GAP) / (group_width + GAP)).clamp(1, count);
        count.div_ceil(count.div_ceil(most))
    };

    let name_width = longest.min(LONGEST_NAME).max(label);
    let mut layout = GroupLayout {
        columns: columns_of(name_width),
        slots: 1,
        name_width,
        label_width: 0,
    };
    if count.div_ceil(layout.columns) * (size + 2) - 1 > height.into() {
        let label_width = typeset::width(&look.lang.short_group(count));
        let name_width = longest.min(LONGEST_NAME).min(width.saturating_sub(label_width + 1));
        let slots = (width.saturating_sub(label_width) / (name_width + 1)).clamp(1, size);
        layout = GroupLayout {
            columns: columns_of(label_width + slots * (name_width + 1)),
            slots,
            name_width,
            label_width,
        };
    }

    let seat = |&car: &usize| match parked(car) {
        None => Seat::Empty,
        Some(share) if share < 1.0 => Seat::Arriving {
            share,
            livery: race.setup().livery(car),
        },
        Some(_) => Seat::Taken(names[car].as_str()),
    };
    let seats: Vec<Seat> = race.record.winners.iter().map(seat).collect();
    let groups = split_into_groups(&seats, count);
    let mut lines = Vec::new();
    for (groups, band) in groups.chunks(layout.columns).zip(0..) {
        if layout.label_width == 0 && band > 0 {
            lines.push(Line::default());
        }
        let blocks: Vec<_> = groups
            .iter()
            .zip(band * layout.columns + 1..)
            .map(|(seats, number)| block(look, layout, number, seats, size))
            .collect();
        for row in 0..blocks[0].len() {
            let parts: Vec<Vec<Span>> = blocks.iter().map(|block| block[row].clone()).collect();
            lines.push(Line::from(parts.join(&Span::raw(" ".repeat(GAP)))));
        }
    }
    lines
}

/// The rows of one group, all equally wide.
fn block(look: Look, layout: GroupLayout, number: usize, seats: &[Seat], size: usize) -> Vec<Vec<Span<'static>>> {
    let inks = look.inks();
    let seat = |index: usize| match seats.get(index) {
        Some(&Seat::Arriving { share, livery }) => {
            let road = layout.name_width.saturating_sub(typeset::width(look.glyphs.car));
            let car = " ".repeat((share * road as f64) as usize) + look.glyphs.car;
            let style = if look.has_scenery {
                Style::new().fg(Color::Indexed(Paint::of(livery).body))
            } else {
                theme::car(livery)
            };
            Span::styled(look.fit(&car, layout.name_width), style)
        }
        Some(Seat::Taken(name)) => Span::styled(look.fit_name(name, layout.name_width), inks.strong),
        Some(Seat::Empty) => Span::styled(look.fit(look.glyphs.dot, layout.name_width), inks.faint),
        None => Span::raw(" ".repeat(layout.name_width)),
    };
    if layout.label_width == 0 {
        let label = Span::styled(
            look.fit(&format!(" {}", look.lang.group(number)), layout.name_width),
            inks.deciding,
        );
        return [label]
            .into_iter()
            .chain((0..size).map(seat))
            .map(|span| vec![span])
            .collect();
    }
    let row = |first: usize| {
        let label = if first == 0 {
            look.lang.short_group(number)
        } else {
            String::new()
        };
        let mut spans = vec![Span::styled(look.fit(&label, layout.label_width), inks.highlight)];
        spans.extend((first..first + layout.slots).flat_map(|index| [Span::raw(" "), seat(index)]));
        spans
    };
    (0..size).step_by(layout.slots).map(row).collect()
}
