//! The form of a draw: the roster, the options and the stake.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::canvas::{Canvas, Room, centre};
use super::{form, theme, typeset};
use crate::app::draw_form::{DrawForm, Focus, Status};
use crate::app::roster::Member;
use crate::domain::racing::Pick;

pub fn draw(canvas: &mut Canvas, area: Rect, screen: &DrawForm) -> String {
    use Constraint::{Fill, Length};
    let (lang, is_tight) = (canvas.lang, canvas.room == Room::Tight);
    let area = centre(area, 110, 30);
    let status = screen.status.as_ref().map(|status| message(canvas, status));
    let mut footer = status
        .map(|(text, style)| typeset::wrap(&text, area.width, style))
        .unwrap_or_default();
    if let (Ok(stake), true) = (screen.stake(usize::MAX), footer.is_empty() || !is_tight) {
        footer.push(Line::from(Span::styled(
            format!(" {} ", lang.stake(stake)),
            theme::PRIZE,
        )));
    }
    let (box_height, footer_height) = if is_tight {
        (1, footer.len() as u16)
    } else {
        (3, (footer.len() as u16).max(2))
    };
    let rows = [
        Length(box_height),
        Fill(1),
        Length(if is_tight { 3 } else { 4 }),
        Length(footer_height),
    ];
    let [names, roster, options, footer_area] = Layout::vertical(rows).areas(area);

    let on_names = screen.focus == Focus::Names;
    if is_tight {
        let rest = form::label(canvas, names, lang.names_label(), 6, on_names);
        form::text(canvas, rest, &screen.names, lang.paste_prompt(), on_names);
    } else {
        form::boxed(
            canvas,
            names,
            lang.names_label(),
            &screen.names,
            lang.paste_prompt(),
            on_names,
        );
    }
    let listed = screen.roster.members.len();
    let count = if listed > 0 {
        lang.taking_part(screen.roster.present().len(), listed)
    } else {
        String::new()
    };
    let inside = canvas.panel(roster, &count, screen.focus == Focus::Roster);
    draw_roster(canvas, inside, screen);
    let inside = canvas.panel(options, "", !matches!(screen.focus, Focus::Names | Focus::Roster));
    draw_options(canvas, inside, screen);
    canvas.centred(footer_area, footer);
    if is_tight { count } else { String::new() }
}

fn message(canvas: &Canvas, status: &Status) -> (String, Style) {
    let lang = canvas.lang;
    let problem = match status {
        Status::Read {
            count,
            heading_row,
            replaced,
        } => {
            let instead = if *replaced > 0 {
                format!(" {}", lang.list_replaced(*replaced))
            } else {
                String::new()
            };
            return (lang.names_read(*count, *heading_row) + &instead, theme::GOOD);
        }
        Status::List(error) => lang.list_error(error),
        Status::Names(error) => lang.names_error(error),
        Status::Count(error) => lang.count_error(*error),
        Status::Rounds(error) => lang.rounds_error(*error),
        Status::Seed => lang.bad_seed().to_owned(),
    };
    (problem, theme::BAD)
}

fn draw_roster(canvas: &mut Canvas, area: Rect, screen: &DrawForm) {
    let roster = &screen.roster;
    let Some(longest) = roster
        .members
        .iter()
        .map(|member| typeset::width(member.name.as_str()))
        .max()
    else {
        return canvas.empty_state(area, "", canvas.lang.empty_roster());
    };
    let name_width = longest.clamp(6, 22);
    let columns = (usize::from(area.width) / (name_width + 6)).max(1);
    roster.columns.set(columns);
    let cell = |(index, member): (usize, &Member)| {
        let is_selected = screen.focus == Focus::Roster && index == roster.selected;
        let (tick, style) = if member.is_present {
            (canvas.glyphs.yes, theme::PLAIN)
        } else {
            (" ", theme::MUTED)
        };
        let (pointer, style) = if is_selected {
            (canvas.glyphs.pointer, theme::SELECTED)
        } else {
            (" ", style)
        };
        Span::styled(
            format!(
                "{pointer}[{tick}] {} ",
                typeset::fit_name(member.name.as_str(), name_width, canvas.glyphs.ellipsis)
            ),
            style,
        )
    };
    let (rows, visible) = (roster.members.len().div_ceil(columns), usize::from(area.height).max(1));
    let offset = roster.selected / columns / visible * visible;
    let cells: Vec<Span> = roster
        .members
        .iter()
        .enumerate()
        .skip(offset * columns)
        .take(visible * columns)
        .map(cell)
        .collect();
    canvas.lines(area, cells.chunks(columns).map(|row| Line::from(row.to_vec())));
    canvas.scroll_marks(area, offset, rows);
}

fn draw_options(canvas: &mut Canvas, area: Rect, screen: &DrawForm) {
    use Constraint::{Fill, Length};
    let lang = canvas.lang;
    let halves = |row| Layout::horizontal([Fill(1), Fill(1)]).areas(row);
    let [first, second, third] = Layout::vertical([Length(1); 3])
        .flex(ratatui::layout::Flex::Start)
        .areas(Rect { height: 3, ..area });
    let ([pick, count], [rounds, seed]) = match canvas.room {
        Room::Tight => ([first, halves(second)[0]], [halves(second)[1], third]),
        _ => (halves(first), halves(second)),
    };
    const LABEL_WIDTH: usize = 10;
    let rest = form::label(
        canvas,
        pick,
        lang.pick_label(),
        LABEL_WIDTH,
        screen.focus == Focus::Pick,
    );
    form::choices(
        canvas,
        rest,
        &Pick::ALL.map(|pick| (lang.pick(pick), pick == screen.pick)),
        screen.focus == Focus::Pick,
    );
    let fields = [
        (Focus::Count, count, lang.count_label(), &screen.count, ""),
        (Focus::Rounds, rounds, lang.rounds_label(), &screen.rounds, ""),
        (Focus::Seed, seed, lang.seed(), &screen.seed, lang.seed_example()),
    ];
    for (focus, area, label, field, placeholder) in fields {
        if focus != Focus::Count || screen.pick != Pick::Order {
            let rest = form::label(canvas, area, label, LABEL_WIDTH + 1, screen.focus == focus);
            form::text(canvas, rest, field, placeholder, screen.focus == focus);
        }
    }
}
