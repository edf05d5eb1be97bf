//! A game being played: slots, status, memo pad and history.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span};

use crate::app::screens::baseball::play::{Action, Hint, Mode, Play, Status};
use crate::domain::baseball::Score;
use crate::ui::canvas::{Canvas, Emphasis, Room, centre};
use crate::ui::chrome::Caption;
use crate::ui::widgets::art::{self, Slot};
use crate::ui::widgets::{clues, memo, typeset};
use crate::ui::{popups, theme};

const TIGHT_HISTORY_WIDTH: u16 = 34;

pub fn draw(canvas: &mut Canvas, body: Rect, screen: &Play) -> Caption {
    let lang = canvas.lang;
    let area = canvas.stage(body);
    match (canvas.room, screen.mode) {
        (Room::Tight, Mode::Memo) => memo::draw(canvas, area, &screen.game, Some(screen.memo_cursor)),
        (Room::Tight, Mode::Guessing | Mode::GivingUp) => draw_stacked(canvas, area, screen),
        (Room::Usual | Room::Ample, _) => draw_side_by_side(canvas, area, screen),
    }
    if screen.mode == Mode::GivingUp {
        popups::confirmation(canvas, area, lang.give_up_question());
    }
    let (title, note) = match screen.game.daily_date() {
        Some(date) => (lang.daily(), date.to_string()),
        None => (lang.baseball(), lang.rule_set(screen.game.rules)),
    };
    Caption {
        title,
        note,
        help: lang.baseball_help(),
    }
}

fn draw_stacked(canvas: &mut Canvas, area: Rect, screen: &Play) {
    let [slots, status, below] = Layout::vertical([Length(3), Length(2), Fill(1)]).areas(area);
    draw_slots(canvas, slots, screen);
    canvas.centred(status, status_lines(canvas, screen, status.width));
    draw_history(canvas, centre(below, TIGHT_HISTORY_WIDTH, below.height), screen);
}

fn draw_side_by_side(canvas: &mut Canvas, area: Rect, screen: &Play) {
    let lang = canvas.lang;
    let game = &screen.game;
    let (history_width, memo_margins, scale) = if canvas.room == Room::Ample {
        (44, 4, 4)
    } else {
        (27, 2, 2)
    };
    let [left, right] = Layout::horizontal([Fill(1), Length(history_width)])
        .spacing(1)
        .areas(area);
    let memo_height = memo::height(game) + memo_margins;
    let [top, status, memo_area] = Layout::vertical([Fill(1), Length(3), Length(memo_height)]).areas(left);
    let (_, slot_height) = art::slot_size(scale);
    let [_, attempt, slots] = Layout::vertical([Fill(1), Length(1), Length(slot_height.min(top.height))]).areas(top);

    let heading = Line::styled(lang.attempt_number(game.attempts() + 1), theme::STRONG);
    canvas.line(attempt, heading.centered());
    draw_slots(canvas, slots, screen);
    canvas.centred(status, status_lines(canvas, screen, status.width));
    let is_in_memo = screen.mode == Mode::Memo;
    let inside = canvas.panel(memo_area, lang.memo(), Emphasis::when(is_in_memo));
    memo::draw(canvas, inside, game, is_in_memo.then_some(screen.memo_cursor));
    let inside = canvas.panel(right, lang.history(), Emphasis::Plain);
    draw_history(canvas, inside, screen);
}

fn draw_slots(canvas: &mut Canvas, area: Rect, screen: &Play) {
    let typed = screen.entry.text();
    let mut slots = Vec::new();
    for place in 0..screen.game.rules.digits() {
        let is_next = place == typed.len() && screen.mode == Mode::Guessing;
        slots.push(Slot {
            character: typed.chars().nth(place),
            ink: if screen.entry.error.is_some() {
                theme::BAD
            } else {
                theme::PLAIN
            },
            border: if is_next { theme::HEADING } else { theme::MUTED },
        });
    }
    art::slots(canvas, area, &slots);
    canvas.on_click(area, Action::BackToGuessing);
}

fn status_lines(canvas: &Canvas, screen: &Play, width: u16) -> Vec<Line<'static>> {
    let lang = canvas.lang;
    if let Some(error) = screen.entry.error {
        return typeset::wrap(&lang.code_error(error), width, theme::BAD);
    }
    let (text, style) = match (screen.status, screen.hint, screen.game.clues().last()) {
        (Status::DailyNeedsAGuess, _, _) => (lang.daily_needs_a_guess().to_owned(), theme::BAD),
        (_, Some(hint), _) => (hint_text(canvas, hint), theme::HEADING),
        (Status::Resumed, None, _) => (lang.resumed().to_owned(), theme::ACCENT),
        (Status::Ready, None, None) => (lang.first_guess_prompt().to_owned(), theme::PLAIN),
        (Status::Ready, None, Some(_)) if canvas.room == Room::Tight => {
            (lang.attempt_number(screen.game.attempts() + 1), theme::MUTED)
        }
        (Status::Ready, None, Some(last)) => {
            let mut line = clues::spaced(last.guess) + Span::raw("  ");
            line.extend(clues::bare_badges(lang, last.score));
            return vec![line];
        }
    };
    typeset::wrap(&text, width, style)
}

fn hint_text(canvas: &Canvas, hint: Hint) -> String {
    let lang = canvas.lang;
    let (count, rest) = match hint {
        Hint::Count(count) => (count, lang.hint_again().to_owned()),
        Hint::Thinking(count) => (count, lang.thinking().to_owned()),
        Hint::Best(count, advice) => (count, lang.advice(advice)),
    };
    format!("{} {} {rest}", lang.codes_fit(count), canvas.glyphs.dot)
}

fn draw_history(canvas: &mut Canvas, area: Rect, screen: &Play) {
    let mut lines = clues::history(canvas.lang, &screen.game);
    if lines.is_empty() {
        canvas.block(area, legend(canvas, area));
        return;
    }
    if canvas.room > Room::Tight && 2 * lines.len() <= area.height.into() {
        lines = lines.into_iter().flat_map(|line| [Line::default(), line]).collect();
    }
    let width = lines.iter().map(Line::width).max().unwrap_or(0);
    canvas.scrolled(centre(area, width as u16, area.height), lines, screen.history);
}

/// Stands in for the history until there is one.
fn legend(canvas: &Canvas, area: Rect) -> Vec<Line<'static>> {
    let lang = canvas.lang;
    let entries = [
        (Score { strikes: 1, balls: 0 }, lang.strike_means()),
        (Score { strikes: 0, balls: 1 }, lang.ball_means()),
        (Score::NOTHING, lang.nothing_means()),
    ];
    let mut lines = Vec::new();
    for (score, meaning) in entries {
        let badge = Line::from_iter(clues::bare_badges(lang, score));
        if canvas.room == Room::Tight {
            lines.push(badge + Span::styled(format!(" {meaning}"), theme::MUTED));
        } else {
            lines.push(badge);
            lines.extend(typeset::wrap(meaning, area.width, theme::MUTED));
            lines.push(Line::default());
        }
    }
    lines
}
