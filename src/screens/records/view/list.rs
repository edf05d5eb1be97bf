//! The rows of races, duels or puzzles.

use jiff::Timestamp;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Style;
use ratatui::text::Line;
use ratatui::widgets::{Row, Table, Widget};

use crate::domain::baseball::duel::{DuelRecord, Side};
use crate::domain::baseball::puzzle::Attempt;
use crate::domain::racing::RaceRecord;
use crate::screens::records::{Action, Records, Tab};
use crate::store::Numbered;
use crate::ui::canvas::Canvas;
use crate::ui::look::{Emphasis, Look};
use crate::ui::theme;
use crate::ui::widgets::scrolling::ScrollArrows;
use crate::ui::widgets::write;

const POINTER_WIDTH: u16 = 2;
const RACE_WIDTH: u16 = 33;
/// From this width a list has room for times and reasons.
const WIDE_LIST: u16 = 66;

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

pub fn draw(canvas: &mut Canvas<Action>, area: Rect, screen: &Records) {
    let look = canvas.look;
    let lang = look.lang;
    let detail = if area.width >= WIDE_LIST {
        Detail::Full
    } else {
        Detail::Brief
    };
    let gap = if detail == Detail::Full { 2 } else { 1 };
    let [_, rows_area] = Layout::vertical([Length(1), Fill(1)]).areas(area);
    let viewport = screen
        .scroll
        .viewport_showing(screen.selected, rows_area.height.into(), screen.rows());
    let in_sight = |index: usize| match screen.tab {
        Tab::Races => Some(race_row(look, &screen.races.records[index], detail)),
        Tab::Duels => Some(duel_row(look, &screen.duels.records[index], detail)),
        Tab::Puzzles => Some(puzzle_row(look, &screen.puzzles.records[index], detail)),
        Tab::Games | Tab::Teams => None,
    };
    let listed: Vec<Listed> = viewport.rows().filter_map(in_sight).collect();

    let date_width = match detail {
        Detail::Full => 16,
        Detail::Brief => 10,
    };
    let highest = listed.iter().map(|row| row.number).max().unwrap_or(0);
    let mut columns = vec![
        (Line::from("#").right_aligned(), highest.to_string().len() as u16),
        (Line::from(lang.played_heading()), date_width),
    ];
    match (screen.tab, detail) {
        (Tab::Races, Detail::Full) => columns.push((Line::from(lang.race()), RACE_WIDTH)),
        (Tab::Races, Detail::Brief) | (Tab::Games | Tab::Teams, _) => {}
        (Tab::Duels, Detail::Full) => columns.extend([
            (Line::from(lang.rival_heading()), detail.rival_width()),
            (Line::from(lang.digits()), 6),
            (Line::from(lang.guesses_heading()), 7),
        ]),
        (Tab::Puzzles, Detail::Full) => columns.push((Line::from(lang.puzzle()), RACE_WIDTH)),
        (Tab::Puzzles, Detail::Brief) => columns.push((Line::from(lang.level_heading()), 5)),
        (Tab::Duels, Detail::Brief) => columns.push((Line::from(lang.rival_heading()), detail.rival_width())),
    }
    let table_area = Rect {
        x: area.x + POINTER_WIDTH,
        width: area.width.saturating_sub(POINTER_WIDTH),
        ..area
    };
    let taken: u16 = columns.iter().map(|(_, width)| width + gap).sum();
    let last_width = table_area.width.saturating_sub(taken);
    columns.push((Line::from(lang.result()), last_width));

    let mut rows = Vec::new();
    for ((row, index), place) in listed.into_iter().zip(viewport.rows()).zip(rows_area.rows()) {
        let started = screen.zone.to_datetime(row.started_at);
        let mut date = lang.day(started.date(), screen.today);
        if detail == Detail::Full {
            date = format!("{date} {}", started.strftime("%H:%M"));
        }
        let mut cells = vec![Line::from(row.number.to_string()).right_aligned(), Line::from(date)];
        cells.extend(row.cells);
        cells.push(Line::from(look.cut(&row.last, last_width.into())));
        let is_selected = index == screen.selected;
        rows.push(Row::new(cells).style(if is_selected { theme::SELECTED } else { row.style }));
        write::line(canvas.buffer, place, look.pointer(Emphasis::when(is_selected)));
        canvas.on_click(place, Action::ClickRow(index));
    }
    let (headings, widths): (Vec<Line>, Vec<u16>) = columns.into_iter().unzip();
    Table::new(rows, widths)
        .header(Row::new(headings).style(theme::MUTED))
        .column_spacing(gap)
        .render(table_area, canvas.buffer);
    ScrollArrows { look, viewport }.render(rows_area, canvas.buffer);
    canvas.viewport = Some(viewport);
}

fn race_row(look: Look, numbered: &Numbered<RaceRecord>, detail: Detail) -> Listed {
    let race = &numbered.record;
    let mut last = match race.groups() {
        Some(groups) => look.lang.group_lines(&groups).join("  "),
        None => race.winner_names().join(", "),
    };
    if let Some(which) = look.lang.short_try(race.which_try) {
        last = format!("({which}) {last}");
    }
    let mut cells = Vec::new();
    match (detail, race.setup.title()) {
        (Detail::Full, _) => cells.push(Line::from(
            look.cut(&look.lang.setup_title(&race.setup), RACE_WIDTH.into()),
        )),
        (Detail::Brief, Some(title)) => last = format!("{}: {last}", look.cut(title.as_str(), 10)),
        (Detail::Brief, None) => {}
    }
    Listed {
        number: numbered.number,
        started_at: race.started_at,
        cells,
        last,
        style: theme::PLAIN,
    }
}

fn duel_row(look: Look, numbered: &Numbered<DuelRecord>, detail: Detail) -> Listed {
    let record = &numbered.record;
    let rival = look.cut(&look.lang.rival(&record.rival), detail.rival_width().into());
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
        last: look.lang.duel_in_brief(record),
        style: theme::PLAIN,
    }
}

fn puzzle_row(look: Look, numbered: &Numbered<Attempt>, detail: Detail) -> Listed {
    let attempt = &numbered.record;
    let name = match detail {
        Detail::Full => look.cut(&look.lang.deal(&attempt.deal), RACE_WIDTH.into()),
        Detail::Brief => attempt.deal.level.to_string(),
    };
    Listed {
        number: numbered.number,
        started_at: attempt.started_at,
        cells: vec![Line::from(name)],
        last: look.lang.attempt_in_brief(attempt),
        style: if attempt.gave_up { theme::MUTED } else { theme::PLAIN },
    }
}
