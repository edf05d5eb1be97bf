//! The two lists of records.

use jiff::Timestamp;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span};

use super::canvas::{Canvas, Room};
use super::typeset::{pad, pad_left};
use super::{chrome, form, statistics, theme};
use crate::app::records::Records;
use crate::domain::baseball::Outcome;

pub fn draw(canvas: &mut Canvas, area: Rect, screen: &Records) -> String {
    use Constraint::{Fill, Length};
    let lang = canvas.lang;
    let [tabs, body] = Layout::vertical([Length(1), Fill(1)]).areas(area);
    form::choices(
        canvas,
        tabs,
        &[
            (lang.baseball().to_owned(), !screen.on_races),
            (lang.races_and_draws().to_owned(), screen.on_races),
        ],
        true,
    );
    let summary = screen.summaries.get(screen.shown_summary).filter(|_| !screen.on_races);
    let list = match summary {
        Some(summary) if canvas.room == Room::Tight => {
            let [top, list] = Layout::vertical([Length(2), Fill(1)]).areas(body);
            statistics::draw_briefly(canvas, top, summary);
            list
        }
        Some(summary) => {
            let [list, right] = Layout::horizontal([Fill(11), Fill(9)]).spacing(1).areas(body);
            statistics::draw(canvas, right, summary, screen.summaries.len() > 1);
            list
        }
        None => body,
    };
    let inside = canvas.panel(list, "", false);
    match (screen.rows(), screen.on_races) {
        (0, false) => canvas.empty_state(inside, lang.no_games(), lang.no_games_note()),
        (0, true) => canvas.empty_state(inside, lang.no_races(), lang.no_races_note()),
        _ => draw_list(canvas, inside, screen),
    }
    if screen.is_confirming {
        chrome::confirmation(canvas, area, lang.clear_question());
    }
    if screen.rows() > 0 {
        format!("{}/{}", screen.selected + 1, screen.rows())
    } else {
        String::new()
    }
}

fn draw_list(canvas: &mut Canvas, area: Rect, screen: &Records) {
    let (lang, width) = (canvas.lang, usize::from(area.width).saturating_sub(2));
    let is_wide = width >= 64;
    let when = |time: Timestamp| {
        let local = screen.zone.as_ref().map(|zone| zone.to_datetime(time));
        local
            .map(|local| {
                local
                    .strftime(if is_wide { "%Y-%m-%d %H:%M" } else { "%m-%d" })
                    .to_string()
            })
            .unwrap_or_default()
    };
    let newest = if screen.on_races {
        screen.races.last().map(|race| race.number)
    } else {
        screen.games.last().map(|game| game.number)
    };
    let (number_width, date_width) = (newest.unwrap_or(0).to_string().len(), if is_wide { 16 } else { 5 });
    let start = |number: &str, date: &str| format!("{}  {}  ", pad_left(number, number_width), pad(date, date_width));
    let game_columns =
        |secret: &str, attempts: &str, rest: &str| format!("{} {}  {rest}", pad(secret, 6), pad_left(attempts, 5));
    let race_columns = |summary: &str, winners: &str| {
        if is_wide {
            format!("{}  {winners}", pad(summary, 33))
        } else {
            winners.to_owned()
        }
    };

    let row = |index: usize| {
        if screen.on_races {
            let race = &screen.races[screen.races.len() - 1 - index];
            let columns = race_columns(
                &lang.entry_summary(&race.record.entry),
                &race.record.winner_names().join(", "),
            );
            return (
                start(&race.number.to_string(), &when(race.record.started_at)) + &columns,
                theme::PLAIN,
            );
        }
        let numbered = &screen.games[screen.games.len() - 1 - index];
        let game = &numbered.record;
        let secret = if game.is_over() {
            game.secret.to_string()
        } else {
            "?".repeat(game.rules.digits())
        };
        let mut rest = lang.outcome(game.outcome);
        rest.extend(lang.unscored_reason(game).map(|reason| {
            if is_wide {
                format!(" * {reason}")
            } else {
                " *".to_owned()
            }
        }));
        rest.extend(
            game.daily_date()
                .filter(|_| is_wide)
                .map(|_| format!(" ({})", lang.daily())),
        );
        let text = start(&numbered.number.to_string(), &when(game.started_at))
            + &game_columns(&secret, &game.attempts().to_string(), &rest);
        (
            text,
            if game.outcome == Outcome::GaveUp {
                theme::MUTED
            } else {
                theme::PLAIN
            },
        )
    };
    let heading = match screen.on_races {
        true => race_columns(lang.race(), lang.result()),
        false => game_columns(lang.secret_heading(), lang.attempts_heading(), lang.result()),
    };
    let [heading_area, rows_area] = Layout::vertical([Constraint::Length(1), Constraint::Fill(1)]).areas(area);
    let offset = screen
        .scroll
        .offset_showing(screen.selected, screen.rows(), rows_area.height.into());
    let line = |index| {
        let ((text, style), is_selected) = (row(index), index == screen.selected);
        canvas.pointer(is_selected)
            + Span::styled(
                canvas.fit(&text, width),
                if is_selected { theme::SELECTED } else { style },
            )
    };
    let lines: Vec<Line> = (offset..screen.rows())
        .take(rows_area.height.into())
        .map(line)
        .collect();
    canvas.line(
        heading_area,
        Span::styled(format!("  {}{heading}", start("#", lang.date_heading())), theme::MUTED),
    );
    canvas.lines(rows_area, lines);
    canvas.scroll_marks(rows_area, offset, screen.rows());
}
