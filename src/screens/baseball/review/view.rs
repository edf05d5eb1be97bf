//! One turn of a finished game.

use ratatui::layout::Constraint::{Fill, Length, Max};
use ratatui::layout::{Layout, Rect};
use ratatui::symbols::bar;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Bar, BarChart, Widget};

use super::{Action, TurnReview};
use crate::app::Caption;
use crate::domain::baseball::{Code, Score};
use crate::domain::solver::{self, Turn};
use crate::ui::canvas::{Canvas, Render};
use crate::ui::look::{Look, Room};
use crate::ui::widgets::panel::Panel;
use crate::ui::widgets::scrolling::ScrolledText;
use crate::ui::widgets::{clues, reasoning, write};
use crate::ui::{theme, typeset};

impl Render for TurnReview {
    fn render(&self, canvas: &mut Canvas<Action>, body: Rect) -> Caption {
        let look = canvas.look;
        let lang = look.lang;
        let area = canvas.stage(body);
        let turn = &self.review.turns[self.turn()];
        let verdict = verdict(look, self, turn, area.width - look.room.choose(0, 4, 4));
        if look.room == Room::Tight {
            draw_as_text(canvas, area, self, verdict);
        } else {
            let [top, below] = Layout::vertical([Length(verdict.len() as u16 + 2), Fill(1)]).areas(area);
            let inside = Panel::new(look, &lang.guess_number(self.turn() + 1)).draw(top, canvas.buffer);
            write::lines(canvas.buffer, inside, verdict);
            draw_in_panels(canvas, below, self, turn);
        }
        let note = lang.turn_of(self.turn() + 1, self.review.turns.len());
        Caption {
            title: lang.review(),
            note,
        }
    }
}

fn verdict(look: Look, screen: &TurnReview, turn: &Turn, width: u16) -> Vec<Line<'static>> {
    let lang = look.lang;
    let mut headline = clues::spaced(turn.clue.guess) + Span::raw("  ");
    headline.extend(clues::badges(lang, turn.clue.score));
    headline.extend([Span::raw("  "), clues::grade(lang, turn.grade())]);
    let mut lines = vec![headline];
    lines.extend(typeset::wrap(&lang.turn_verdict(turn), width, theme::STRONG));
    if !turn.is_judged() {
        return lines;
    }
    if let Some(contradiction) = lang.contradiction_in(turn, &screen.game.clues()) {
        lines.extend(typeset::wrap(&contradiction, width, theme::PLAIN));
    }
    if turn.best != turn.clue.guess && !screen.codes.contains(&turn.best) {
        lines.extend(typeset::wrap(&lang.best_is_a_probe(turn.best), width, theme::PLAIN));
    }
    lines
}

fn draw_as_text(canvas: &mut Canvas<Action>, area: Rect, screen: &TurnReview, mut lines: Vec<Line<'static>>) {
    let look = canvas.look;
    let lang = look.lang;
    lines.push(Line::styled(lang.known_by_then(), theme::HEADING));
    lines.extend(reasoning::steps(look, &screen.steps, &screen.game.clues(), area.width));
    lines.push(Line::styled(lang.codes_fit(screen.codes.len()), theme::HEADING));
    lines.extend(reasoning::codes(look, &screen.codes, area.width, 3));
    lines.push(Line::styled(lang.left_by_score(), theme::MUTED));
    for (title, guess) in compared(look, &screen.review.turns[screen.turn()]) {
        let sizes: Vec<String> = solver::split(&screen.codes, guess)
            .iter()
            .map(|&(score, size)| format!("{}: {size}", lang.score(score).replace(' ', "")))
            .collect();
        lines.push(Line::styled(title, theme::HEADING));
        lines.extend(typeset::wrap(&sizes.join(", "), area.width, theme::PLAIN));
    }
    canvas.viewport = Some(ScrolledText::new(look, lines, screen.scroll).draw(area, canvas.buffer));
}

fn compared(look: Look, turn: &Turn) -> Vec<(String, Code)> {
    let mut guesses = vec![(look.lang.played_split(turn.clue.guess), turn.clue.guess)];
    if turn.best != turn.clue.guess && turn.is_judged() {
        guesses.push((look.lang.best_split(turn.best), turn.best));
    }
    guesses
}

fn draw_in_panels(canvas: &mut Canvas<Action>, area: Rect, screen: &TurnReview, turn: &Turn) {
    let look = canvas.look;
    let lang = look.lang;
    let [left, right] = Layout::horizontal([Fill(1), Fill(1)]).spacing(1).areas(area);
    let width = left.width.saturating_sub(4);
    let mut lines = earlier_clues(look, screen, width);
    lines.extend(reasoning::steps(look, &screen.steps, &screen.game.clues(), width));
    let [left] = Layout::vertical([(lines.len() + 2).min(left.height.into()) as u16]).areas(left);
    let inside = Panel::new(look, lang.known_by_then()).draw(left, canvas.buffer);
    canvas.viewport = Some(ScrolledText::new(look, lines, screen.scroll).draw(inside, canvas.buffer));

    let guesses = compared(look, turn);
    let splits: Vec<_> = guesses
        .iter()
        .map(|&(_, guess)| solver::split(&screen.codes, guess))
        .collect();
    let charts_height = splits.iter().map(Vec::len).max().unwrap_or(0) as u16 + 3;
    // The numbers get whatever room the charts leave.
    let spare = right.height.saturating_sub(charts_height + 2).max(2);
    let codes = reasoning::codes(look, &screen.codes, right.width.saturating_sub(4), spare.into());
    let [codes_area, charts] = Layout::vertical([Length(codes.len() as u16 + 2), Max(charts_height)]).areas(right);
    let inside = Panel::new(look, &lang.codes_fit(screen.codes.len())).draw(codes_area, canvas.buffer);
    write::lines(canvas.buffer, inside, codes);
    let largest = splits.iter().flatten().map(|&(_, size)| size).max().unwrap_or(1);
    let inside = Panel::new(look, lang.left_by_score()).draw(charts, canvas.buffer);
    let places = Layout::horizontal(vec![Fill(1); guesses.len()])
        .spacing(1)
        .split(inside);
    for (((title, guess), parts), &place) in guesses.iter().zip(&splits).zip(places.iter()) {
        let [heading, chart] = Layout::vertical([Length(1), Fill(1)]).areas(place);
        write::line(canvas.buffer, heading, Span::styled(title, theme::STRONG));
        draw_split(canvas, chart, parts, Score::of(*guess, screen.game.secret), largest);
    }
}

/// The clues so far, side by side. Those that the guess went against are lit.
fn earlier_clues(look: Look, screen: &TurnReview, width: u16) -> Vec<Line<'static>> {
    let contradicted = &screen.review.turns[screen.turn()].contradicts;
    let mut lines: Vec<Line> = Vec::new();
    for (index, clue) in screen.game.clues()[..screen.turn()].iter().enumerate() {
        let (mark, style) = if contradicted.contains(&index) {
            (look.glyphs.pointer, theme::BAD)
        } else {
            (" ", theme::STRONG)
        };
        let mut entry = vec![
            Span::styled(format!("{mark}{} ", index + 1), theme::MUTED),
            Span::styled(format!("{} ", clue.guess), style),
        ];
        entry.extend(clues::badges(look.lang, clue.score));
        let entry_width: usize = entry.iter().map(Span::width).sum();
        match lines.last_mut() {
            Some(line) if line.width() + entry_width <= width.into() => line.extend(entry),
            _ => lines.push(Line::from_iter(entry)),
        }
    }
    if !lines.is_empty() {
        lines.push(Line::default());
    }
    lines
}

/// `largest` gives both charts the same scale. Where there are too few rows, the smallest parts are left out.
fn draw_split(canvas: &mut Canvas<Action>, area: Rect, parts: &[(Score, usize)], came: Score, largest: usize) {
    let look = canvas.look;
    let lang = look.lang;
    let words = |score| lang.score(score).replace(' ', "");
    let words_width = typeset::width(lang.nothing()).max(4);
    let digits = largest.to_string().len();
    let bar = |&(score, size): &(Score, usize)| {
        let style = if score == came { theme::HEADING } else { theme::MUTED };
        let label = format!("{} {size:>digits$}", typeset::pad(&words(score), words_width));
        Bar::with_label(Line::styled(label, style), size as u64)
            .text_value("")
            .style(style)
    };
    BarChart::horizontal(parts.iter().map(bar).collect::<Vec<_>>())
        .max(largest as u64)
        .bar_gap(0)
        .bar_set(bar::Set {
            full: look.glyphs.bar,
            ..look.glyphs.columns
        })
        .render(area, canvas.buffer);
}
