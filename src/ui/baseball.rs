//! A game being played: slots, status, memo pad and history.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span};

use super::art::{self, Slot};
use super::canvas::{Canvas, Room};
use super::{chrome, theme, typeset};
use crate::app::baseball::{Baseball, Hint, MemoCell, Mode, Status};
use crate::domain::baseball::{Clue, Code, DigitMark, Game, Score};

pub fn draw(canvas: &mut Canvas, area: Rect, screen: &Baseball) -> String {
    use Constraint::{Fill, Length};
    let (lang, game) = (canvas.lang, &screen.game);
    let cursor = if let Mode::Memo(cell) = screen.mode {
        Some(cell)
    } else {
        None
    };
    let memo = memo_lines(canvas, game, cursor);
    if canvas.room == Room::Tight {
        let [top, status, below] = Layout::vertical([Length(3), Length(2), Fill(1)]).areas(area);
        if cursor.is_some() {
            canvas.block(area, memo);
        } else {
            draw_slots(canvas, top, screen);
            canvas.centred(status, status_lines(canvas, screen, status.width));
            draw_history(canvas, super::canvas::centre(below, 34, below.height), screen);
        }
    } else {
        let ample = canvas.room == Room::Ample;
        let [left, right] = Layout::horizontal([Fill(1), Length(if ample { 44 } else { 27 })])
            .spacing(1)
            .areas(area);
        let memo_height = memo.len() as u16 + if ample { 4 } else { 2 };
        let [top, status, memo_area] = Layout::vertical([Fill(1), Length(3), Length(memo_height)]).areas(left);
        let slots_height = art::slot_size(if ample { 4 } else { 2 }).1.min(top.height);
        let [_, attempt, slots] = Layout::vertical([Fill(1), Length(1), Length(slots_height)]).areas(top);
        canvas.line(
            attempt,
            Line::styled(lang.attempt_number(game.attempts() + 1), theme::STRONG).centered(),
        );
        draw_slots(canvas, slots, screen);
        canvas.centred(status, status_lines(canvas, screen, status.width));
        let inside = canvas.panel(memo_area, lang.memo(), cursor.is_some());
        canvas.block(inside, memo);
        let inside = canvas.panel(right, lang.history(), false);
        draw_history(canvas, inside, screen);
    }
    if screen.mode == Mode::GivingUp {
        chrome::confirmation(canvas, area, lang.give_up_question());
    }
    game.daily_date()
        .map_or_else(|| lang.rule_set(game.rules), |date| date.to_string())
}

fn draw_slots(canvas: &mut Canvas, area: Rect, screen: &Baseball) {
    let is_refused = matches!(screen.status, Status::Refused(_));
    let slot = |place: usize| Slot {
        character: screen.entry.chars().nth(place),
        ink: if is_refused { theme::BAD } else { theme::PLAIN },
        border: if place == screen.entry.len() && screen.mode == Mode::Guessing {
            theme::HEADING
        } else {
            theme::MUTED
        },
    };
    art::slots(
        canvas,
        area,
        &(0..screen.game.rules.digits()).map(slot).collect::<Vec<_>>(),
    );
}

fn status_lines(canvas: &Canvas, screen: &Baseball, width: u16) -> Vec<Line<'static>> {
    let lang = canvas.lang;
    let hint = |count, rest: &str| {
        (
            format!("{} {} {rest}", lang.codes_fit(count), canvas.glyphs.dot),
            theme::HEADING,
        )
    };
    let (text, style) = match (screen.status, screen.hint, screen.game.clues().last()) {
        (Status::Refused(error), ..) => (lang.code_error(error), theme::BAD),
        (Status::DailyNeedsAGuess, ..) => (lang.daily_needs_a_guess().to_owned(), theme::BAD),
        (_, Some(Hint::Count(count)), _) => hint(count, lang.hint_again()),
        (_, Some(Hint::Thinking(count)), _) => hint(count, lang.thinking()),
        (_, Some(Hint::Best(count, advice)), _) => hint(count, &lang.advice(advice)),
        (Status::Resumed, ..) => (lang.resumed().to_owned(), theme::ACCENT),
        (_, _, Some(last)) if canvas.room > Room::Tight => {
            return vec![
                [spaced(last.guess), Span::raw("  ")]
                    .into_iter()
                    .chain(bare_badges(canvas, last.score))
                    .collect(),
            ];
        }
        (_, _, Some(_)) => (lang.attempt_number(screen.game.attempts() + 1), theme::MUTED),
        (_, _, None) => (lang.first_guess_prompt().to_owned(), theme::PLAIN),
    };
    typeset::wrap(&text, width, style)
}

/// Without the padding that lines badges up in a column.
fn bare_badges(canvas: &Canvas, score: Score) -> impl Iterator<Item = Span<'static>> {
    canvas
        .badges(score)
        .into_iter()
        .filter(|span| !span.content.trim().is_empty())
}

pub fn spaced(code: Code) -> Span<'static> {
    Span::styled(
        code.digits().iter().map(u8::to_string).collect::<Vec<_>>().join(" "),
        theme::STRONG,
    )
}

pub fn history_lines(canvas: &Canvas, game: &Game) -> Vec<Line<'static>> {
    let line = |(clue, number): (Clue, usize)| {
        let start = [
            Span::styled(format!("{number:>2}  "), theme::MUTED),
            spaced(clue.guess),
            Span::raw(" "),
        ];
        let gap = (game.rules.digits() < 5).then(|| Span::raw(" "));
        start.into_iter().chain(gap).chain(canvas.badges(clue.score)).collect()
    };
    game.clues().into_iter().zip(1..).map(line).collect()
}

fn draw_history(canvas: &mut Canvas, area: Rect, screen: &Baseball) {
    let mut lines = history_lines(canvas, &screen.game);
    if lines.is_empty() {
        return canvas.block(area, legend(canvas, area));
    }
    if canvas.room > Room::Tight && 2 * lines.len() <= area.height.into() {
        lines = lines.into_iter().flat_map(|line| [Line::default(), line]).collect();
    }
    let width = lines.iter().map(Line::width).max().unwrap_or(0);
    canvas.scrolled(
        super::canvas::centre(area, width as u16, area.height),
        lines,
        &screen.history,
    );
}

/// Stands in for the history until there is one.
fn legend(canvas: &Canvas, area: Rect) -> Vec<Line<'static>> {
    let lang = canvas.lang;
    let entries = [
        (1, 0, lang.strike_means()),
        (0, 1, lang.ball_means()),
        (0, 0, lang.nothing_means()),
    ];
    let entry = |(strikes, balls, meaning): (u8, u8, &str)| {
        let mut lines = vec![Line::from_iter(bare_badges(canvas, Score { strikes, balls }))];
        if canvas.room == Room::Tight {
            lines[0].push_span(Span::styled(format!(" {meaning}"), theme::MUTED));
        } else {
            lines.extend(
                typeset::wrap(meaning, area.width, theme::MUTED)
                    .into_iter()
                    .chain([Line::default()]),
            );
        }
        lines
    };
    entries.into_iter().flat_map(entry).collect()
}

fn memo_lines(canvas: &Canvas, game: &Game, cursor: Option<MemoCell>) -> Vec<Line<'static>> {
    const LABEL_WIDTH: usize = 6;
    let (lang, glyphs, memo) = (canvas.lang, canvas.glyphs, &game.memo);
    let gap = " ".repeat([0, 1, 4][canvas.room as usize]);
    let line = |label: &str, row: Option<usize>, cell: &dyn Fn(u8) -> (String, ratatui::style::Style)| {
        let cells = (0..10).flat_map(|digit| {
            let (mark, style) = cell(digit);
            let is_selected = cursor.is_some() && cursor == row.map(|row| MemoCell { digit, row });
            [
                Span::raw(gap.clone()),
                if is_selected {
                    Span::styled(format!("[{mark}]"), theme::SELECTED)
                } else {
                    Span::styled(format!(" {mark} "), style)
                },
            ]
        });
        [Span::styled(typeset::pad(label, LABEL_WIDTH), theme::MUTED)]
            .into_iter()
            .chain(cells)
            .collect::<Line>()
    };
    let mark = |digit| match memo.mark(digit) {
        DigitMark::Unknown => (glyphs.dot.to_owned(), theme::MUTED),
        DigitMark::In => (glyphs.yes.to_owned(), theme::GOOD),
        DigitMark::Out => (glyphs.no.to_owned(), theme::BAD),
    };
    let heading = |digit: u8| {
        (
            digit.to_string(),
            if memo.mark(digit) == DigitMark::Unknown {
                theme::STRONG
            } else {
                mark(digit).1
            },
        )
    };
    let mut lines = vec![line("", None, &heading), line(lang.memo_digit_row(), Some(0), &mark)];
    lines.extend((0..game.rules.digits()).map(|place| {
        line(
            &lang.place_number(place + 1),
            Some(place + 1),
            &|digit| match memo.is_ruled_out(digit, place) {
                true => (glyphs.no.to_owned(), theme::BAD),
                false if memo.mark(digit) == DigitMark::Out || !game.rules.zero().allows(digit, place) => {
                    (" ".to_owned(), theme::MUTED)
                }
                false => (glyphs.dot.to_owned(), theme::MUTED),
            },
        )
    }));
    lines
}
