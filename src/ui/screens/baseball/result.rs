//! The secret, how the game went, and its review.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Row, Table, Widget};

use crate::app::Caption;
use crate::app::screens::baseball::result::{Action, GameResult, Occasion};
use crate::domain::baseball::{Game, Outcome, Statistics};
use crate::text::Lang;
use crate::ui::canvas::{Canvas, Draw};
use crate::ui::geometry::centre;
use crate::ui::look::{Emphasis, Look, Room};
use crate::ui::widgets::confetti::Confetti;
use crate::ui::widgets::panel::Panel;
use crate::ui::widgets::scrolling::ScrollArrows;
use crate::ui::widgets::slots::{Slot, SlotRow};
use crate::ui::widgets::{clues, slots, write};
use crate::ui::{theme, typeset};

const SUMMARY_WIDTH: u16 = 36;
const NARROWEST_SUMMARY: u16 = 28;
const REVIEW_WIDTH: u16 = 84;
const SHORTEST_REVIEW: u16 = 12;

impl Draw for GameResult {
    fn draw(&self, canvas: &mut Canvas<Action>, body: Rect) -> Caption {
        let look = canvas.look;
        let area = look.stage(body);
        let frames = match look.room {
            Room::Tight => {
                draw_as_text(canvas, area, self);
                Vec::new()
            }
            Room::Usual => draw_in_panels(canvas, area, self, 2),
            Room::Ample => draw_in_panels(canvas, centre(area, 132, area.height), self, 4),
        };
        if let Some(progress) = self.celebration.progress() {
            let confetti = Confetti {
                look,
                progress,
                keep_out: &frames,
            };
            confetti.render(body, canvas.buffer);
        }

        let lang = look.lang;
        let rules = match self.game.daily_date() {
            Some(date) => format!("{} {date}", lang.daily()),
            None => lang.rule_set(self.game.rules),
        };
        let note = match &self.occasion {
            Occasion::Reopened(Some(number)) => format!("{} {} {rules}", lang.game_number(*number), look.glyphs.dot),
            Occasion::Practice(_) => lang.practice().to_owned(),
            Occasion::JustPlayed { .. } | Occasion::Reopened(None) | Occasion::Duel(_) => rules,
        };
        Caption {
            title: lang.result(),
            note,
            help: lang.result_help(),
        }
    }
}

fn draw_as_text(canvas: &mut Canvas<Action>, area: Rect, screen: &GameResult) {
    const FEWEST_TURNS: u16 = 4;
    let look = canvas.look;
    let lang = look.lang;
    let mut lines = summary(lang, screen, area.width);
    lines.truncate(1);
    if screen.game.is_over() {
        lines.push(Span::raw(format!("{} ", lang.secret_was())) + clues::spaced(screen.game.secret));
    }
    lines.extend(verdict(look, screen, area.width));
    let height = (lines.len() as u16).min(area.height.saturating_sub(FEWEST_TURNS));
    let [top, below] = Layout::vertical([Length(height), Fill(1)]).areas(area);
    write::lines(canvas.buffer, top, lines);
    draw_turns(canvas, below, screen);
}

/// Returns the areas that it framed.
fn draw_in_panels(canvas: &mut Canvas<Action>, area: Rect, screen: &GameResult, scale: u16) -> Vec<Rect> {
    let look = canvas.look;
    let lang = look.lang;
    let game = &screen.game;
    let (slot_width, slot_height) = slots::size(scale);
    let slots_width = ((slot_width + 1) * game.rules.digits() as u16).min(area.width - NARROWEST_SUMMARY);
    let review_height = (game.attempts().min(area.height.into()) as u16 + 9).max(SHORTEST_REVIEW);
    let stack = centre(area, area.width, slot_height + review_height);
    let [top, below] = Layout::vertical([Length(slot_height), Fill(1)]).areas(stack);
    let top = centre(top, slots_width + 2 + SUMMARY_WIDTH, top.height);
    let [slots, words] = Layout::horizontal([Length(slots_width), Fill(1)]).spacing(2).areas(top);

    let secret = secret_slots(look, game).draw(slots, canvas.buffer);
    let lines = summary(lang, screen, words.width);
    write::lines(canvas.buffer, centre(words, words.width, lines.len() as u16), lines);
    let title = if game.is_over() { lang.review() } else { lang.history() };
    let panel = centre(below, REVIEW_WIDTH, below.height);
    let inside = Panel::new(look, title).draw(panel, canvas.buffer);
    let verdict = verdict(look, screen, inside.width);
    let mut totals = Vec::new();
    if let Some(review) = &screen.review {
        totals.push(Line::from(lang.review_totals(review)));
        if !review.is_proven() {
            totals.push(Line::styled(lang.estimate_note(), theme::MUTED));
        }
    }
    let has_room = verdict.len() + game.attempts() + totals.len() + 2 <= inside.height.into();
    let rows = [
        Length(verdict.len() as u16 + u16::from(has_room)),
        Fill(1),
        Length(totals.len() as u16),
    ];
    let [verdict_area, turns, totals_area] = Layout::vertical(rows).areas(inside);
    write::lines(canvas.buffer, verdict_area, verdict);
    draw_turns(canvas, turns, screen);
    write::centred(canvas.buffer, totals_area, totals);
    vec![secret, panel]
}

fn secret_slots(look: Look, game: &Game) -> SlotRow {
    let ink = match game.outcome {
        Outcome::Won => theme::GOOD,
        Outcome::GaveUp => theme::PLAIN,
        Outcome::Unfinished => theme::MUTED,
    };
    let slot = |digit| Slot {
        character: Some(if game.is_over() { digit } else { '?' }),
        ink,
        emphasis: Emphasis::Plain,
    };
    let slots = game.secret.to_string().chars().map(slot).collect();
    SlotRow { look, slots }
}

fn summary(lang: Lang, screen: &GameResult, width: u16) -> Vec<Line<'static>> {
    let game = &screen.game;
    let is_won = game.outcome == Outcome::Won;
    if let Occasion::Duel(name) = &screen.occasion {
        let guesses = lang.guesses(game.attempts());
        let text = if is_won {
            lang.side_hit(name, &guesses)
        } else {
            lang.side_missed(name, &guesses)
        };
        return typeset::wrap(&text, width, theme::STRONG);
    }
    let mut parts = vec![(lang.outcome_of(game), theme::STRONG)];
    if let Occasion::JustPlayed { earlier, streak } = &screen.occasion {
        if is_won {
            parts[0] = (format!("{} {}", lang.home_run(), lang.outcome_of(game)), theme::GOOD);
        }
        if is_won && game.is_scored() {
            parts.push(comparison(lang, game.attempts(), earlier));
        }
        let mut including = earlier.clone();
        including.add(game);
        if let (Some(best), Some(average)) = (including.best(), including.average()) {
            let figures = match game.score() {
                Some(_) => lang.best_and_average_now(best, average),
                None => lang.best_and_average(best, average),
            };
            parts.push((figures, theme::PLAIN));
        }
        if let Some(streak) = streak {
            parts.push((
                format!("{}: {}", lang.streak(), lang.days(streak.current)),
                theme::HEADING,
            ));
        }
    }
    if let Some(results) = lang.challenge_results(game) {
        parts.insert(0, (results, theme::HEADING));
    }
    if is_won
        && !matches!(screen.occasion, Occasion::Practice(_))
        && let Some(reason) = lang.unscored_reason(game)
    {
        parts.push((lang.unscored(&reason), theme::MUTED));
    }
    if game.is_over()
        && let Some(seed) = game.seed()
    {
        parts.push((lang.seed_is(seed.as_str()), theme::MUTED));
    }
    let wrapped = parts
        .iter()
        .flat_map(|(text, style)| typeset::wrap(text, width, *style));
    wrapped.collect()
}

fn comparison(lang: Lang, attempts: usize, earlier: &Statistics) -> (String, Style) {
    /// Less than this would be shown as 0.00.
    const NOTICEABLE: f64 = 0.005;
    let (Some(best), Some(average)) = (earlier.best(), earlier.average()) else {
        return (lang.first_scored_win().to_owned(), theme::PLAIN);
    };
    let gap = attempts as f64 - average;
    if attempts < best {
        (lang.new_best().to_owned(), theme::HEADING)
    } else if gap <= -NOTICEABLE {
        (lang.below_average(-gap, average), theme::PLAIN)
    } else if gap >= NOTICEABLE {
        (lang.above_average(gap, average), theme::PLAIN)
    } else {
        (lang.on_average(), theme::PLAIN)
    }
}

fn verdict(look: Look, screen: &GameResult, width: u16) -> Vec<Line<'static>> {
    match &screen.review {
        Some(review) => typeset::wrap(&look.lang.verdict(review.verdict()), width, theme::STRONG),
        None if screen.awaits_review() => vec![Line::styled(look.lang.reviewing(), theme::MUTED)],
        None => Vec::new(),
    }
}

fn draw_turns(canvas: &mut Canvas<Action>, area: Rect, screen: &GameResult) {
    const GAP: u16 = 2;
    let look = canvas.look;
    let lang = look.lang;
    let game = &screen.game;
    let viewport = screen.scroll.viewport_showing(
        screen.selected.get(),
        area.height.saturating_sub(1).into(),
        game.attempts(),
    );
    let [guess, score, codes, best, cost, luck, grade] = lang.review_headings();
    let mut headings = vec!["", guess, score];
    if screen.review.is_some() {
        headings.extend([grade, cost, best, codes, luck]);
    }
    let mut rows = vec![
        headings
            .into_iter()
            .map(|heading| Line::styled(heading, theme::MUTED))
            .collect::<Vec<_>>(),
    ];
    for (index, clue) in game
        .clues()
        .into_iter()
        .enumerate()
        .take(viewport.rows().end)
        .skip(viewport.first)
    {
        let pointer = look.pointer(Emphasis::when(index == screen.selected.get()));
        let style = if index == screen.selected.get() {
            theme::SELECTED
        } else {
            theme::STRONG
        };
        let mut row = vec![
            pointer + Span::styled((index + 1).to_string(), theme::MUTED),
            Span::styled(clue.guess.to_string(), style).into(),
            clues::badges(lang, clue.score).into(),
        ];
        if let Some(turn) = screen.review.as_ref().map(|review| &review.turns[index]) {
            let [.., codes, best, cost, luck, _] = lang.review_cells(turn, look.glyphs.arrows[3]);
            row.push(clues::grade(look, turn).into());
            row.extend([cost, best, codes, luck].map(Line::from));
        }
        rows.push(row);
    }
    // The most useful columns come first, so those that do not fit are dropped from the right.
    let gap = look.room.choose(1, GAP, GAP);
    let width_of = |column: usize| rows.iter().map(|row| row[column].width() as u16).max().unwrap_or(0);
    let mut widths: Vec<u16> = (0..rows[0].len()).map(width_of).collect();
    let total = |widths: &[u16]| widths.iter().map(|width| width + gap).sum::<u16>() - gap;
    while total(&widths) > area.width && widths.len() > 1 {
        widths.pop();
    }
    let table = centre(area, total(&widths), area.height);
    let rows = rows.into_iter().map(|row| Row::new(row.into_iter().take(widths.len())));
    Table::new(rows, widths.clone())
        .column_spacing(gap)
        .render(table, canvas.buffer);
    for (turn, place) in viewport.rows().zip(table.rows().skip(1)) {
        canvas.on_click(place, Action::ClickTurn(turn));
    }
    ScrollArrows { look, viewport }.render(
        Rect {
            y: table.y + 1,
            height: table.height.saturating_sub(1),
            ..table
        },
        canvas.buffer,
    );
    canvas.viewport = Some(viewport);
}
