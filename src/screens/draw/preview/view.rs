//! A list as a grid, with the names that it will give at the left.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Row, Table, Widget};

use super::{Action, COMBINES, Focus, ListPreview, Question};
use crate::app::{Caption, Viewport};
use crate::domain::lists::{self, Repeats, Separator};
use crate::domain::racing::NameFault;
use crate::text::{Lang, quoted};
use crate::ui::canvas::{Canvas, Render};
use crate::ui::look::{Emphasis, Look, Room};
use crate::ui::widgets::choices::{self, Choices};
use crate::ui::widgets::panel::Panel;
use crate::ui::widgets::row_label::RowLabel;
use crate::ui::widgets::scrolling::{ScrollArrows, ScrolledText};
use crate::ui::widgets::write;
use crate::ui::{theme, typeset};

const LABEL_WIDTH: usize = 10;
/// The pointer, the tick box and the mark of a doubt.
const TICK_BOX_WIDTH: usize = 6;
const WIDEST_CELL: usize = 20;
/// More than any terminal shows at once.
const MOST_COLUMNS: usize = 40;

impl Render for ListPreview {
    fn render(&self, canvas: &mut Canvas<Action>, body: Rect) -> Caption {
        let look = canvas.look;
        let lang = look.lang;
        let area = canvas.stage(body);
        let questions = self.questions();
        let mut footer = footer(lang, self, area.width);
        footer.truncate(2);
        let footer_height = look.room.choose(footer.len() as u16, 2, 2);
        let [top, grid, bottom] =
            Layout::vertical([Length(questions.len() as u16), Fill(1), Length(footer_height)]).areas(area);
        write::clear(canvas.buffer, top);
        for (question, row) in questions.into_iter().zip(top.rows()) {
            draw_question(canvas, row, self, question);
        }
        let used = ticked_before(self, self.reading.entries.len());
        let mut counts = vec![lang.people(used), lang.rows_left_out(self.reading.entries.len() - used)];
        let flagged = (0..self.reading.entries.len())
            .filter(|&index| self.is_flagged(index))
            .count();
        counts.extend((flagged > 0).then(|| lang.rows_to_check(flagged)));
        let counts = counts.join(", ");
        let inside = Panel::new(look, &counts)
            .emphasis(Emphasis::when(matches!(self.focus, Focus::Columns | Focus::Rows)))
            .draw(grid, canvas.buffer);
        match self.reasons {
            Some(scroll) => {
                canvas.viewport =
                    Some(ScrolledText::new(look, reasons(lang, self, inside.width), scroll).draw(inside, canvas.buffer))
            }
            None => draw_grid(canvas, inside, self),
        }
        write::centred(canvas.buffer, bottom, footer);
        Caption {
            title: lang.preview(),
            note: if look.room == Room::Tight {
                counts
            } else {
                self.origin.clone()
            },
        }
    }
}

fn draw_question(canvas: &mut Canvas<Action>, row: Rect, screen: &ListPreview, question: Question) {
    let look = canvas.look;
    let lang = look.lang;
    let (label, names): (&str, Vec<String>) = match question {
        Question::Sheet => (
            lang.sheet_label(),
            screen
                .reading
                .source
                .sheets()
                .iter()
                .map(|sheet| sheet.name.clone())
                .collect(),
        ),
        Question::Separator => (
            lang.separator_label(),
            Separator::ALL.map(|separator| lang.separator(separator)).into(),
        ),
        Question::Shape => (
            lang.shape_label(),
            vec![lang.as_a_table().into(), lang.as_a_list().into()],
        ),
        Question::Combine => (
            lang.columns_label(),
            COMBINES.map(|combine| lang.combine(combine)).into(),
        ),
        Question::Repeats => (
            lang.repeats_label(),
            screen
                .ways_with_repeats
                .iter()
                .map(|&repeats| lang.repeats(repeats, &screen.reading))
                .collect(),
        ),
        Question::OldList => (
            lang.current_list_label(),
            vec![lang.replace_it().into(), lang.add_to_it().into()],
        ),
    };
    let emphasis = Emphasis::when(screen.focus == Focus::Question(question));
    let rest = RowLabel::new(look, label, LABEL_WIDTH, emphasis).draw(row, canvas.buffer);
    let (current, _) = screen.answer_to(question);
    let choices = Choices {
        look,
        names,
        current,
        emphasis,
    };
    let clicks = choices.draw(rest, canvas.buffer);
    canvas.on_clicks(clicks, |index| Action::Answer(question, index));
}

/// Says why each column and each row is left out.
fn reasons(lang: Lang, screen: &ListPreview, width: u16) -> Vec<Line<'static>> {
    /// Nobody reads more, and each is laid out for every frame.
    const MOST_ROWS: usize = 500;
    let reading = &screen.reading;
    let other_columns = screen
        .columns
        .iter()
        .filter(|column| !reading.selection.columns.contains(column));
    let labels: Vec<String> = other_columns
        .take(MOST_COLUMNS)
        .map(|&column| lang.column_label(reading, column))
        .collect();
    let mut texts = Vec::from_iter((!labels.is_empty()).then(|| lang.columns_left_out(&labels.join(", "))));
    let left_out = reading
        .entries
        .iter()
        .enumerate()
        .filter(|&(index, _)| !is_used(screen, index));
    texts.extend(left_out.take(MOST_ROWS).map(|(_, entry)| match entry.is_ticked {
        true => lang.name_fault(
            &lang.row(reading.grid.row(entry.row).number(), false),
            &entry.text,
            NameFault::Repeated,
        ),
        false => lang.account_of(reading, entry),
    }));
    if texts.is_empty() {
        texts.push(lang.nothing_left_out().to_owned());
    }
    texts
        .iter()
        .flat_map(|text| typeset::wrap(text, width.saturating_sub(2), theme::PLAIN))
        .collect()
}

/// What is wrong with the selected row, or else with the whole list.
fn footer(lang: Lang, screen: &ListPreview, width: u16) -> Vec<Line<'static>> {
    let reading = &screen.reading;
    let selected = reading.entries.get(screen.row).filter(|_| screen.focus == Focus::Rows);
    let first_doubted = reading.entries.iter().find(|entry| entry.doubt().is_some());
    let doubt_about = |entry: Option<_>| entry.and_then(|entry| reading.doubt_about(entry));
    let (text, style) = match (doubt_about(selected), &screen.names) {
        (Some(doubt), _) => (lang.list_error(&doubt), theme::STRONG),
        _ if let (Focus::Columns, Some(question)) = (screen.focus, &reading.selection.question) => {
            (lang.question(question), theme::STRONG)
        }
        _ if let Some(entry) = screen.unsettled_repeat() => (lang.decide_on_repeats(&quoted(&entry.text)), theme::BAD),
        _ if screen.focus == Focus::Question(Question::Sheet) => (lang.choose_a_sheet().to_owned(), theme::STRONG),
        (None, Err(error)) => (lang.list_error(error), theme::BAD),
        (None, Ok(names)) if names.is_empty() => (lang.nothing_ticked().to_owned(), theme::BAD),
        (None, Ok(_)) => (
            reading
                .selection
                .question
                .as_ref()
                .map(|question| lang.question(question))
                .or_else(|| doubt_about(first_doubted).map(|doubt| lang.list_error(&doubt)))
                .unwrap_or_default(),
            theme::STRONG,
        ),
    };
    if text.is_empty() {
        Vec::new()
    } else {
        typeset::wrap(&text, width, style)
    }
}

fn is_used(screen: &ListPreview, index: usize) -> bool {
    screen.reading.entries[index].is_ticked
        && !(screen.is_repeat[index] && screen.reading.repeats == Some(Repeats::Merge))
}

fn ticked_before(screen: &ListPreview, end: usize) -> usize {
    (0..end).filter(|&index| is_used(screen, index)).count()
}

/// Returns the names as they will race, with the numbers that tell repeated ones apart.
fn names_in_sight(screen: &ListPreview, viewport: Viewport) -> Vec<&str> {
    let mut names = screen
        .names
        .iter()
        .flatten()
        .skip(ticked_before(screen, viewport.first));
    let name_of = |index: usize| {
        let name = if is_used(screen, index) { names.next() } else { None };
        name.map_or(screen.reading.text_of(&screen.reading.entries[index]), |name| {
            name.as_str()
        })
    };
    viewport.rows().map(name_of).collect()
}

fn draw_grid(canvas: &mut Canvas<Action>, area: Rect, screen: &ListPreview) {
    let look = canvas.look;
    let reading = &screen.reading;
    let [heading_area, rows_area] = Layout::vertical([Length(1), Fill(1)]).areas(area);
    let viewport = screen
        .scroll
        .viewport_showing(screen.row, rows_area.height.into(), reading.entries.len());
    let mut rows: Vec<lists::Row> = viewport
        .rows()
        .map(|index| reading.grid.row(reading.entries[index].row))
        .collect();
    if reading.entries.is_empty() {
        rows = reading.grid.rows().take(viewport.visible).collect();
    }
    let names = names_in_sight(screen, viewport);
    let longest = names.iter().map(|name| typeset::width(name)).max().unwrap_or(0);
    let most = if screen.has_columns() {
        area.width / 4
    } else {
        area.width / 2
    };
    let name_width = longest.max(6).min(most.into());
    let number_width = rows.last().map_or(1, |row| row.number().to_string().len()).max(2);

    let rule = Line::styled(look.glyphs.border.vertical_left, theme::MUTED);
    let mut widths = vec![number_width, TICK_BOX_WIDTH + name_width, 1];
    let name_heading = format!("{:TICK_BOX_WIDTH$}{}", "", look.lang.name_heading());
    let mut x = widths.iter().sum::<usize>() + widths.len();
    let shown = columns_in_sight(look, screen, &rows, usize::from(area.width).saturating_sub(x));
    let edge = match shown.first() {
        Some((1.., _)) => Line::styled(look.glyphs.arrows[0], theme::HEADING),
        _ => rule.clone(),
    };
    let mut heading = vec![Line::default(), Line::from(name_heading), edge];
    for &(index, width) in &shown {
        let place = Rect {
            x: area.x + x as u16,
            width: width as u16,
            ..heading_area
        }
        .intersection(area);
        if screen.has_columns() {
            canvas.on_click(place, Action::TickColumn(index));
        }
        heading.push(column_heading(look, screen, index));
        widths.push(width);
        x += width + 1;
    }

    let mut table = Vec::new();
    for (offset, (row, place)) in rows.iter().zip(rows_area.rows()).enumerate() {
        let index = viewport.first + offset;
        let number = Line::styled(row.number().to_string(), theme::MUTED).right_aligned();
        let mut cells = vec![number, Line::default(), rule.clone()];
        if let Some(name) = names.get(offset) {
            cells[1] = entry_line(look, screen, index, &look.fit(name, name_width));
            canvas.on_click(place, Action::TickRow(index));
        }
        let cell = |&(index, width): &(usize, usize)| {
            let column = screen.columns[index];
            let style = if reading.selection.columns.contains(&column) {
                theme::PLAIN
            } else {
                theme::MUTED
            };
            Line::styled(look.cut(row.cell(column), width), style)
        };
        cells.extend(shown.iter().map(cell));
        table.push(Row::new(cells));
    }
    let widths = widths.into_iter().map(|width| width as u16);
    Table::new(table, widths)
        .header(Row::new(heading).style(theme::MUTED))
        .render(area, canvas.buffer);
    ScrollArrows { look, viewport }.render(rows_area, canvas.buffer);
    canvas.viewport = Some(viewport);
    if shown.last().is_some_and(|&(index, _)| index + 1 < screen.columns.len()) {
        write::line(
            canvas.buffer,
            Rect::new(area.right(), area.y, 1, 1),
            Span::styled(look.glyphs.arrows[3], theme::HEADING),
        );
    }
}

/// Indices into the preview's columns, with their widths.
fn columns_in_sight(look: Look, screen: &ListPreview, rows: &[lists::Row], room: usize) -> Vec<(usize, usize)> {
    if screen.columns.is_empty() {
        return Vec::new();
    }
    let first = screen.column.saturating_sub(MOST_COLUMNS);
    let widest = if screen.has_columns() {
        WIDEST_CELL.min(room)
    } else {
        room
    };
    let width_of = |&column: &usize| {
        // Rows above the heading are not measured, because a title there would stretch its column.
        let below_titles = rows
            .iter()
            .filter(|row| row.index >= screen.reading.selection.heading.unwrap_or(0));
        let longest = below_titles
            .map(|row| typeset::width(row.cell(column)))
            .max()
            .unwrap_or(0);
        longest
            .max(5 + typeset::width(&look.lang.column_label(&screen.reading, column)))
            .min(widest)
            + 1
    };
    let widths: Vec<usize> = screen.columns[first..]
        .iter()
        .take(2 * MOST_COLUMNS)
        .map(width_of)
        .collect();
    let shown = choices::around(screen.column - first, &widths, room + 1);
    shown.map(|index| (first + index, widths[index] - 1)).collect()
}

fn column_heading(look: Look, screen: &ListPreview, index: usize) -> Line<'static> {
    if !screen.has_columns() {
        return Line::default();
    }
    let column = screen.columns[index];
    let is_ticked = screen.reading.selection.columns.contains(&column);
    let (tick, style) = if is_ticked {
        (look.glyphs.yes, theme::STRONG)
    } else {
        (" ", theme::MUTED)
    };
    let label = look.lang.column_label(&screen.reading, column);
    if screen.focus == Focus::Columns && index == screen.column {
        return Span::styled(format!("{}[{tick}] {label}", look.glyphs.pointer), theme::SELECTED).into();
    }
    Span::styled(format!("[{tick}] {label}"), style).into()
}

fn entry_line(look: Look, screen: &ListPreview, index: usize, name: &str) -> Line<'static> {
    let (tick, style) = match (screen.reading.entries[index].is_ticked, is_used(screen, index)) {
        (true, true) => (look.glyphs.yes, theme::STRONG),
        (true, false) => ("=", theme::MUTED),
        (false, _) => (" ", theme::MUTED),
    };
    let is_selected = screen.focus == Focus::Rows && index == screen.row;
    let (pointer, style) = if is_selected {
        (look.glyphs.pointer, theme::SELECTED)
    } else {
        (" ", style)
    };
    let flag = if screen.is_flagged(index) {
        Span::styled("!", theme::ALARM)
    } else {
        Span::styled(" ", style)
    };
    Line::from(vec![
        Span::styled(format!("{pointer}[{tick}]"), style),
        flag,
        Span::styled(format!(" {name}"), style),
    ])
}
