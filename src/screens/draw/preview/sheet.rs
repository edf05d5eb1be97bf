//! The rows and columns of the list, with the names lit and a reason in the margin of every other row.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::{Action, Focus, ListPreview};
use crate::app::Viewport;
use crate::domain::lists::{Combine, ListEntry, Repeats, Row};
use crate::ui::canvas::Canvas;
use crate::ui::geometry::{below, beside, top};
use crate::ui::look::{Emphasis, Look};
use crate::ui::widgets::scrolling::ScrollArrows;
use crate::ui::widgets::{choices, write};
use crate::ui::{theme, typeset};

const WIDEST_CELL: usize = 16;
const WIDEST_NAME: usize = 30;
const GAP: usize = 2;
/// More than any terminal shows on either side of the names.
const MOST_COLUMNS: usize = 40;

pub fn draw(canvas: &mut Canvas<Action>, area: Rect, screen: &ListPreview) {
    let (look, reading) = (canvas.look, &screen.reading);
    let rows_area = below(area, 1);
    let viewport = screen
        .scroll
        .viewport_showing(screen.row, rows_area.height.into(), reading.entries.len());
    let entries = &reading.entries[viewport.rows()];
    let names = names_in_sight(screen, viewport);
    let margins: Vec<Span> = viewport.rows().map(|index| margin(look, screen, index)).collect();

    let number_width = entries
        .iter()
        .map(|entry| reading.grid.row(entry.row).number().to_string().len())
        .max()
        .unwrap_or(1);
    let cells_area = beside(area, number_width as u16 + 5);
    let margin_width = look
        .room
        .choose(0, 24, 32)
        .min(margins.iter().map(Span::width).max().unwrap_or(0));
    let columns = columns_in_sight(
        screen,
        entries,
        &names,
        usize::from(cells_area.width).saturating_sub(margin_width),
    );
    draw_letters(canvas, top(cells_area, 1), screen, &columns);

    for (offset, place) in rows_area.rows().take(entries.len()).enumerate() {
        let (index, entry) = (viewport.first + offset, &entries[offset]);
        let row = reading.grid.row(entry.row);
        let emphasis = Emphasis::when(screen.focus == Focus::Sheet && index == screen.row);
        let tick = if screen.races(index) { look.glyphs.yes } else { " " };
        let mut line = look.pointer(emphasis)
            + Span::styled(format!("{:>number_width$} ", row.number()), emphasis.style())
            + Span::styled(format!("{tick} "), theme::HEADING);
        line.extend(cells(look, screen, index, names[offset], &columns));
        line.extend(
            (margin_width > 0)
                .then(|| Span::styled(look.cut(&margins[offset].content, margin_width), margins[offset].style)),
        );
        write::line(canvas.buffer, place, line);
        canvas.on_click(place, Action::TickRow(index));
    }
    ScrollArrows { look, viewport }.render(rows_area, canvas.buffer);
    canvas.viewport = Some(viewport);
}

/// The names as they will race, without their marks and with whatever tells namesakes apart.
fn names_in_sight(screen: &ListPreview, viewport: Viewport) -> Vec<&str> {
    let earlier = (0..viewport.first).filter(|&index| screen.races(index)).count();
    let mut names = screen.shown.names.iter().flatten().skip(earlier);
    let name_of = |index: usize| {
        let name = screen.races(index).then(|| names.next()).flatten();
        name.map_or(screen.reading.entries[index].text.as_str(), |name| name.as_str())
    };
    viewport.rows().map(name_of).collect()
}

fn holds_the_name(screen: &ListPreview, entry: &ListEntry, column: usize) -> bool {
    match (screen.reading.selection.combine, &screen.reading.selection.columns) {
        (Combine::Joined, chosen) => chosen.contains(&column),
        (Combine::Apart, chosen) => chosen.first().is_some_and(|first| first + entry.shift == column),
    }
}

/// A name that stands in one cell is shown as it will race.
fn text_in<'a>(screen: &'a ListPreview, entry: &ListEntry, name: &'a str, column: usize) -> &'a str {
    let selection = &screen.reading.selection;
    let is_whole = selection.columns.len() == 1 || selection.combine == Combine::Apart;
    match is_whole && entry.is_ticked && holds_the_name(screen, entry, column) {
        true => name,
        false => screen.reading.grid.row(entry.row).cell(column),
    }
}

/// A title stands alone in its row, and runs on over the empty cells beside it.
fn is_a_title(screen: &ListPreview, row: Row) -> bool {
    row.filled().len() == 1
        && screen
            .reading
            .selection
            .heading
            .is_some_and(|heading| row.index < heading)
}

/// The columns round the names that fit, each with its width.
fn columns_in_sight(screen: &ListPreview, entries: &[ListEntry], names: &[&str], room: usize) -> Vec<(usize, usize)> {
    let width_of = |&column: &usize| {
        let measured = entries
            .iter()
            .zip(names)
            .filter(|(entry, _)| !is_a_title(screen, screen.reading.grid.row(entry.row)));
        let longest = measured
            .map(|(entry, name)| typeset::width(text_in(screen, entry, name, column)))
            .max()
            .unwrap_or(0);
        let width = match screen.reading.selection.columns.contains(&column) {
            true => longest.clamp(12, WIDEST_NAME),
            false => longest.clamp(2, WIDEST_CELL),
        };
        (width + GAP).min(room)
    };
    let first = screen.column_index().saturating_sub(MOST_COLUMNS);
    let nearby = &screen.shown.columns[first..];
    let widths: Vec<usize> = nearby.iter().take(2 * MOST_COLUMNS).map(width_of).collect();
    let shown = choices::around(screen.column_index() - first, &widths, room);
    shown
        .filter_map(|index| Some((*nearby.get(index)?, widths[index])))
        .collect()
}

/// Each column's letter, as a spreadsheet has it.
fn draw_letters(canvas: &mut Canvas<Action>, mut area: Rect, screen: &ListPreview, columns: &[(usize, usize)]) {
    let look = canvas.look;
    let [left, _, _, right] = look.glyphs.arrows;
    for &(column, width) in columns {
        let (letter, names) = (letters(column), look.lang.names_here());
        let label = match (screen.reading.selection.columns.contains(&column), screen.has_columns()) {
            (true, true) => Span::styled(format!(" {letter} {left} {names} {right}"), theme::HEADING),
            (true, false) => Span::styled(format!(" {names}"), theme::HEADING),
            (false, _) => Span::styled(format!(" {letter}"), theme::MUTED),
        };
        let place = Rect {
            width: width as u16,
            ..area
        }
        .intersection(area);
        write::line(canvas.buffer, place, label);
        if screen.has_columns() {
            canvas.on_click(place, Action::ChooseColumn(column));
        }
        area = beside(area, place.width);
    }
    let unseen = screen.shown.columns.len() - columns.len();
    if unseen > 0 {
        write::line(
            canvas.buffer,
            area,
            Line::styled(look.lang.more_columns(unseen), theme::MUTED),
        );
    }
}

pub fn letters(column: usize) -> String {
    let last = char::from(b'A' + (column % 26) as u8);
    match column / 26 {
        0 => last.to_string(),
        before => format!("{}{last}", letters(before - 1)),
    }
}

fn cells(look: Look, screen: &ListPreview, index: usize, name: &str, columns: &[(usize, usize)]) -> Vec<Span<'static>> {
    let entry = &screen.reading.entries[index];
    let row = screen.reading.grid.row(entry.row);
    let padded = |text: &str, width: usize| format!(" {} ", look.fit(text, width.saturating_sub(GAP)));
    if is_a_title(screen, row) && !entry.is_ticked {
        let width = columns.iter().map(|(_, width)| width).sum();
        return vec![Span::styled(padded(screen.reading.text_of(entry), width), theme::MUTED)];
    }
    let cell = |&(column, width): &(usize, usize)| {
        let style = match holds_the_name(screen, entry, column) {
            true if screen.races(index) => theme::SELECTED,
            _ if screen.reading.selection.heading == Some(entry.row) => theme::STRONG,
            true if !entry.text.is_empty() => theme::MUTED.patch(theme::RAISED),
            _ => theme::MUTED,
        };
        Span::styled(padded(text_in(screen, entry, name, column), width), style)
    };
    columns.iter().map(cell).collect()
}

/// Why the row does not race, or what is doubtful about it.
pub fn margin(look: Look, screen: &ListPreview, index: usize) -> Span<'static> {
    let (lang, entry) = (look.lang, &screen.reading.entries[index]);
    let words = match screen.reading.repeats {
        Some(Repeats::Merge) if screen.shown.is_repeat[index] => lang.counted_once().to_owned(),
        _ if screen.shown.is_repeat[index] => lang.a_namesake().to_owned(),
        _ => lang.in_the_margin(&screen.reading, entry),
    };
    let style = if screen.is_in_doubt(index) {
        theme::PLAIN.fg(theme::AMBER)
    } else {
        theme::MUTED
    };
    Span::styled(if words.is_empty() { words } else { format!(" {words}") }, style)
}
