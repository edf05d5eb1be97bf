//! The lists of records.

use std::cmp::Reverse;

use jiff::Timestamp;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Row, Table, Tabs, Widget};

use crate::app::controls::summary::Summary;
use crate::app::keys::Turn;
use crate::app::screens::records::{Action, Records, Tab};
use crate::domain::baseball::duel::{DuelRecord, Side, standings};
use crate::domain::baseball::{Game, Outcome};
use crate::domain::racing::RaceRecord;
use crate::domain::records::Numbered;
use crate::text::Lang;
use crate::ui::canvas::{Canvas, Emphasis, Room};
use crate::ui::chrome::Caption;
use crate::ui::theme;
use crate::ui::widgets::{statistics, typeset};

const POINTER_WIDTH: u16 = 2;
const COLUMN_GAP: u16 = 2;
/// From this width a list has room for times and reasons.
const WIDE_LIST: u16 = 66;

pub fn draw(canvas: &mut Canvas, body: Rect, screen: &Records) -> Caption {
    let lang = canvas.lang;
    let area = canvas.stage(body);
    let warning = match screen.trouble() {
        (_, Some(fault)) => lang.read_fault(fault),
        (0, None) => String::new(),
        (damaged, None) => lang.damaged_records(damaged),
    };
    let mut warning_lines = Vec::new();
    if screen.rows() > 0 && !warning.is_empty() {
        warning_lines = typeset::wrap(&warning, area.width, theme::BAD);
        warning_lines.truncate(2);
    }
    let [tabs, below, warning_area] =
        Layout::vertical([Length(1), Fill(1), Length(warning_lines.len() as u16)]).areas(area);
    draw_tabs(canvas, tabs, screen.tab);
    canvas.lines(warning_area, warning_lines);
    let list = match (screen.tab, screen.summary()) {
        (Tab::Games, Some(summary)) => draw_summary(canvas, below, screen, summary),
        (Tab::Duels, _) => draw_standings(canvas, below, screen),
        (Tab::Games, None) | (Tab::Races, _) => below,
    };
    let inside = canvas.panel(list, "", Emphasis::Plain);
    let mut note = String::new();
    if screen.rows() > 0 {
        draw_list(canvas, inside, screen);
        note = format!("{}/{}", screen.selected + 1, screen.total());
    } else if !warning.is_empty() {
        canvas.centred(inside, typeset::wrap(&warning, inside.width, theme::BAD));
    } else {
        match screen.tab {
            Tab::Games => canvas.empty_state(inside, lang.no_games(), lang.no_games_note()),
            Tab::Races => canvas.empty_state(inside, lang.no_races(), lang.no_races_note()),
            Tab::Duels => canvas.empty_state(inside, lang.no_duels(), lang.no_duels_note()),
        }
    }
    Caption {
        title: lang.records(),
        note,
        help: match screen.tab {
            Tab::Games => lang.records_help(),
            Tab::Races => lang.race_records_help(),
            Tab::Duels => lang.duel_records_help(),
        },
    }
}

fn draw_tabs(canvas: &mut Canvas, area: Rect, shown: Tab) {
    let mut titles = Vec::new();
    let mut x = area.x;
    for tab in Tab::ALL {
        let name = match tab {
            Tab::Games => canvas.lang.baseball(),
            Tab::Races => canvas.lang.races_and_draws(),
            Tab::Duels => canvas.lang.duels(),
        };
        // The brackets show the choice without colour.
        let title = if tab == shown {
            format!("[{name}]")
        } else {
            format!(" {name} ")
        };
        let width = typeset::width(&title) as u16;
        canvas.on_click(Rect { x, width, ..area }, Action::Show(tab));
        x += width;
        titles.push(Span::styled(title, theme::MUTED));
    }
    Tabs::new(titles)
        .select(Tab::ALL.iter().position(|&tab| tab == shown))
        .highlight_style(theme::SELECTED)
        .padding("", "")
        .divider("")
        .render(area, canvas.buffer);
}

/// Gives the room that is left for the list.
fn draw_summary(canvas: &mut Canvas, area: Rect, screen: &Records, summary: &Summary) -> Rect {
    let verdict = statistics::verdict(canvas, summary, area.width);
    if canvas.room == Room::Tight {
        let [counts, average] = statistics::figures(canvas, summary);
        let rules = format!("  {}", canvas.lang.brief_rule_set(summary.rules));
        let mut lines = vec![counts, average + Span::styled(rules, theme::MUTED)];
        lines.extend(verdict.into_iter().filter(|_| summary.trend.len() > 5));
        let [top, list] = Layout::vertical([Length(lines.len() as u16), Fill(1)]).areas(area);
        canvas.lines(top, lines);
        return list;
    }
    let charts_height = if summary.trend.len() < 2 {
        0
    } else {
        area.height * 2 / 5 + 1
    };
    let [top, charts, sentence] =
        Layout::vertical([Fill(1), Length(charts_height), Length(verdict.len() as u16)]).areas(area);
    if charts_height > 0 {
        statistics::draw_progress(canvas, charts, summary);
    }
    canvas.centred(sentence, verdict);
    let [list, panel] = Layout::horizontal([Fill(11), Fill(9)]).spacing(1).areas(top);
    let mut title = canvas.lang.rule_set(summary.rules);
    if screen.summaries.len() > 1 {
        let [left, _, _, right] = canvas.glyphs.arrows;
        title = format!("{left} {title} {right}");
        canvas.on_click(Rect { height: 1, ..panel }, Action::OtherRules(Turn::Forward));
        canvas.on_click(
            Rect {
                width: 4,
                height: 1,
                ..panel
            },
            Action::OtherRules(Turn::Backward),
        );
    }
    statistics::draw(canvas, panel, &title, summary);
    list
}

/// The rivals who were played most, in as many columns as fit. Gives the room that is left for the list.
fn draw_standings(canvas: &mut Canvas, area: Rect, screen: &Records) -> Rect {
    const COLUMN: u16 = 37;
    let lang = canvas.lang;
    let oldest_first = screen.duels.records.iter().rev().map(|duel| &duel.record);
    let mut standings: Vec<_> = standings(oldest_first).into_iter().collect();
    standings.retain(|(_, standing)| standing.played() > 0);
    if standings.is_empty() {
        return area;
    }
    standings.sort_by_key(|(_, standing)| Reverse(standing.played()));
    let border = canvas.room.choose(0, 2, 2);
    let columns = (area.width.saturating_sub(2 * border) / COLUMN).max(1);
    let rows = standings
        .len()
        .div_ceil(columns.into())
        .min(usize::from(area.height / 2)) as u16;
    let [top, list] = Layout::vertical([Length(rows + border), Fill(1)]).areas(area);
    let inside = canvas.panel(top, "", Emphasis::Plain);
    for ((rival, standing), index) in standings.into_iter().zip(0..rows * columns) {
        let place =
            Rect::new(inside.x + index / rows * COLUMN, inside.y + index % rows, COLUMN, 1).intersection(inside);
        let name = Span::raw(canvas.fit(&lang.rival(&rival), 19));
        canvas.line(
            place,
            name + Span::styled(format!(" {}", lang.tally_of(standing)), theme::STRONG),
        );
    }
    list
}

/// A row of any list. The last cell takes whatever width is left.
struct Listed {
    number: i64,
    started_at: Timestamp,
    cells: Vec<Line<'static>>,
    last: String,
    style: Style,
}

/// Whether the list has room for times and reasons.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Detail {
    Brief,
    Full,
}

impl Detail {
    fn rival_width(self) -> u16 {
        match self {
            Self::Brief => 13,
            Self::Full => 19,
        }
    }
}

fn draw_list(canvas: &mut Canvas, area: Rect, screen: &Records) {
    let lang = canvas.lang;
    let detail = if area.width >= WIDE_LIST {
        Detail::Full
    } else {
        Detail::Brief
    };
    let [_, rows_area] = Layout::vertical([Length(1), Fill(1)]).areas(area);
    let viewport = screen
        .scroll
        .viewport_showing(screen.selected, rows_area.height.into(), screen.rows());
    let in_sight = |index: usize| match screen.tab {
        Tab::Games => game_row(lang, &screen.games.records[index], detail),
        Tab::Races => race_row(lang, &screen.races.records[index], detail),
        Tab::Duels => duel_row(canvas, &screen.duels.records[index], detail),
    };
    let listed: Vec<Listed> = viewport.rows().map(in_sight).collect();

    let (date_format, date_width) = match detail {
        Detail::Full => ("%Y-%m-%d %H:%M", 16),
        Detail::Brief => ("%m-%d", 5),
    };
    let highest = listed.iter().map(|row| row.number).max().unwrap_or(0);
    let mut columns = vec![
        (Line::from("#").right_aligned(), highest.to_string().len() as u16),
        (Line::from(lang.date_heading()), date_width),
    ];
    match (screen.tab, detail) {
        (Tab::Games, _) => columns.extend([
            (Line::from(lang.secret_heading()), 6),
            (Line::from(lang.attempts_heading()).right_aligned(), 5),
        ]),
        (Tab::Races, Detail::Full) => columns.push((Line::from(lang.race()), 33)),
        (Tab::Races, Detail::Brief) => {}
        (Tab::Duels, Detail::Full) => columns.extend([
            (Line::from(lang.rival_heading()), detail.rival_width()),
            (Line::from(lang.digits()), 6),
            (Line::from(lang.attempts_heading()), 5),
        ]),
        (Tab::Duels, Detail::Brief) => columns.push((Line::from(lang.rival_heading()), detail.rival_width())),
    }
    let table_area = Rect {
        x: area.x + POINTER_WIDTH,
        width: area.width.saturating_sub(POINTER_WIDTH),
        ..area
    };
    let taken: u16 = columns.iter().map(|(_, width)| width + COLUMN_GAP).sum();
    let last_width = table_area.width.saturating_sub(taken);
    columns.push((Line::from(lang.result()), last_width));

    let mut rows = Vec::new();
    for ((row, index), place) in listed.into_iter().zip(viewport.rows()).zip(rows_area.rows()) {
        let date = screen
            .zone
            .to_datetime(row.started_at)
            .strftime(date_format)
            .to_string();
        let mut cells = vec![Line::from(row.number.to_string()).right_aligned(), Line::from(date)];
        cells.extend(row.cells);
        cells.push(Line::from(canvas.cut(&row.last, last_width.into())));
        let is_selected = index == screen.selected;
        rows.push(Row::new(cells).style(if is_selected { theme::SELECTED } else { row.style }));
        canvas.line(place, canvas.pointer(Emphasis::when(is_selected)));
        canvas.on_click(place, Action::ClickRow(index));
    }
    let (headings, widths): (Vec<Line>, Vec<u16>) = columns.into_iter().unzip();
    Table::new(rows, widths)
        .header(Row::new(headings).style(theme::MUTED))
        .column_spacing(COLUMN_GAP)
        .render(table_area, canvas.buffer);
    canvas.scrolls(rows_area, viewport);
}

fn game_row(lang: Lang, numbered: &Numbered<Game>, detail: Detail) -> Listed {
    let game = &numbered.record;
    let secret = if game.is_over() {
        game.secret.to_string()
    } else {
        "?".repeat(game.rules.digits())
    };
    let mut result = lang.outcome(game.outcome);
    match (lang.unscored_reason(game), detail) {
        (Some(reason), Detail::Full) => result += &format!(" * {reason}"),
        (Some(_), Detail::Brief) => result += " *",
        (None, _) => {}
    }
    if game.daily_date().is_some() {
        result = format!("{result} ({})", lang.daily_mark());
    }
    Listed {
        number: numbered.number,
        started_at: game.started_at,
        cells: vec![
            Line::from(secret),
            Line::from(game.attempts().to_string()).right_aligned(),
        ],
        last: result,
        style: if game.outcome == Outcome::GaveUp {
            theme::MUTED
        } else {
            theme::PLAIN
        },
    }
}

fn race_row(lang: Lang, numbered: &Numbered<RaceRecord>, detail: Detail) -> Listed {
    let race = &numbered.record;
    let cells = match detail {
        Detail::Full => vec![Line::from(lang.entry_summary(&race.entry))],
        Detail::Brief => Vec::new(),
    };
    Listed {
        number: numbered.number,
        started_at: race.started_at,
        cells,
        last: race.winner_names().join(", "),
        style: theme::PLAIN,
    }
}

fn duel_row(canvas: &Canvas, numbered: &Numbered<DuelRecord>, detail: Detail) -> Listed {
    let record = &numbered.record;
    let rival = canvas.cut(&canvas.lang.rival(&record.rival), detail.rival_width().into());
    let mut cells = vec![Line::from(rival)];
    if detail == Detail::Full {
        let attempts = record.duel.clues(Side::Player).len();
        cells.push(Line::from(record.duel.rules().digits().to_string()));
        cells.push(Line::from(attempts.to_string()));
    }
    Listed {
        number: numbered.number,
        started_at: record.started_at,
        cells,
        last: canvas.lang.duel_in_brief(record),
        style: theme::PLAIN,
    }
}
