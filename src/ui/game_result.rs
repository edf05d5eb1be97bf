//! The secret, how the game went, and its review.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span};

use super::art::{self, Slot};
use super::baseball::history_lines;
use super::canvas::{BADGES_WIDTH, Canvas, Room, centre};
use super::{theme, typeset};
use crate::app::game_result::{GameResult, Occasion};
use crate::domain::baseball::{Game, Outcome, Statistics};
use crate::domain::solver::Review;
use crate::text::Lang;

const SUMMARY_WIDTH: u16 = 36;

pub fn draw(canvas: &mut Canvas, area: Rect, screen: &GameResult) -> String {
    use Constraint::{Fill, Length};
    let (lang, game) = (canvas.lang, &screen.game);
    if canvas.room == Room::Tight {
        let mut lines = summary(lang, screen, area.width);
        if game.is_over() {
            lines.insert(
                1,
                Span::raw(format!("{} ", lang.secret_was())) + super::baseball::spaced(game.secret),
            );
        }
        lines.extend(review_lines(canvas, screen, area.width));
        canvas.scrolled(area, lines, &screen.scroll);
    } else {
        let (scale, area) = if canvas.room == Room::Ample {
            (4, centre(area, 132, area.height))
        } else {
            (2, area)
        };
        let (slot_width, slot_height) = art::slot_size(scale);
        let slots_width = ((slot_width + 1) * game.rules.digits() as u16).min(area.width - 28);
        let review = review_lines(canvas, screen, area.width.min(84) - 4);
        let review_height = (review.len() as u16 + 2).max(12);
        let stack = centre(area, area.width, slot_height + 1 + review_height);
        let [top, below] = Layout::vertical([Length(slot_height), Fill(1)]).spacing(1).areas(stack);
        let top = centre(top, slots_width + 2 + SUMMARY_WIDTH, top.height);
        let [slots, words] = Layout::horizontal([Length(slots_width), Fill(1)]).spacing(2).areas(top);
        draw_secret(canvas, slots, game);
        let lines = summary(lang, screen, words.width);
        canvas.lines(centre(words, words.width, lines.len() as u16), lines);
        let title = if game.is_over() { lang.review() } else { lang.history() };
        let inside = canvas.panel(centre(below, 84, below.height), title, false);
        canvas.scrolled(inside, review, &screen.scroll);
    }
    let rules = game
        .daily_date()
        .map_or_else(|| lang.rule_set(game.rules), |date| format!("{} {date}", lang.daily()));
    match screen.occasion {
        Occasion::Recorded { number } => format!("{} {} {rules}", lang.game_number(number), canvas.glyphs.dot),
        Occasion::JustPlayed { .. } => rules,
    }
}

fn draw_secret(canvas: &mut Canvas, area: Rect, game: &Game) {
    let ink = match game.outcome {
        Outcome::Won => theme::GOOD,
        Outcome::GaveUp => theme::PLAIN,
        Outcome::Unfinished => theme::MUTED,
    };
    let slot = |digit| Slot {
        character: Some(if game.is_over() { digit } else { '?' }),
        ink,
        border: theme::MUTED,
    };
    art::slots(
        canvas,
        area,
        &game.secret.to_string().chars().map(slot).collect::<Vec<_>>(),
    );
}

fn summary(lang: Lang, screen: &GameResult, width: u16) -> Vec<Line<'static>> {
    let (game, won) = (&screen.game, screen.game.outcome == Outcome::Won);
    let mut parts = vec![(lang.outcome_of(game), theme::STRONG)];
    if let Occasion::JustPlayed { earlier, streak } = &screen.occasion {
        if won {
            parts[0] = (format!("{} {}", lang.home_run(), parts[0].0), theme::GOOD);
        }
        parts.extend((won && game.is_scored()).then(|| comparison(lang, game.attempts(), earlier)));
        let mut including = earlier.clone();
        including.add(game);
        let figures = including.best().zip(including.average());
        parts.extend(figures.map(|(best, average)| (lang.best_and_average(best, average), theme::PLAIN)));
        parts.extend(streak.map(|streak| {
            (
                format!("{}: {}", lang.streak(), lang.days(streak.current)),
                theme::HEADING,
            )
        }));
    }
    parts.extend(
        lang.unscored_reason(game)
            .filter(|_| won)
            .map(|reason| (lang.unscored(&reason), theme::MUTED)),
    );
    parts.extend(
        game.seed()
            .filter(|_| game.is_over())
            .map(|seed| (lang.seed_is(seed.as_str()), theme::MUTED)),
    );
    parts
        .iter()
        .flat_map(|(text, style)| typeset::wrap(text, width, *style))
        .collect()
}

fn comparison(lang: Lang, attempts: usize, earlier: &Statistics) -> (String, ratatui::style::Style) {
    match earlier
        .best()
        .zip(earlier.average().map(|average| attempts as f64 - average))
    {
        None => (lang.first_scored_win().to_owned(), theme::PLAIN),
        Some((best, _)) if attempts < best => (lang.new_best().to_owned(), theme::HEADING),
        Some((_, gap)) if gap <= -0.05 => (lang.below_average(-gap), theme::PLAIN),
        Some((_, gap)) if gap >= 0.05 => (lang.above_average(gap), theme::PLAIN),
        Some(_) => (lang.on_average(), theme::PLAIN),
    }
}

/// The sentence comes first, so that a long game cannot push it out of sight.
fn review_lines(canvas: &Canvas, screen: &GameResult, width: u16) -> Vec<Line<'static>> {
    let lang = canvas.lang;
    let Some(review) = &screen.review else {
        let mut lines = Vec::from_iter(
            screen
                .awaits_review()
                .then(|| Line::styled(lang.reviewing(), theme::MUTED)),
        );
        lines.push(Line::default());
        lines.extend(history_lines(canvas, &screen.game));
        return lines;
    };
    let mut lines = typeset::wrap(&lang.verdict(review.verdict()), width, theme::STRONG);
    lines.extend((canvas.room > Room::Tight).then(Line::default));
    lines.extend(table(canvas, review, width.into()));
    lines.push(Line::default());
    lines.extend(
        typeset::wrap(&lang.review_totals(review), width, theme::PLAIN)
            .into_iter()
            .map(Line::centered),
    );
    if !review.is_proven() {
        lines.extend(
            typeset::wrap(lang.estimate_note(), width, theme::MUTED)
                .into_iter()
                .map(Line::centered),
        );
    }
    lines
}

fn table(canvas: &Canvas, review: &Review, width: usize) -> Vec<Line<'static>> {
    const SCORE: usize = 1;
    const COST: usize = 4;
    let mut rows = vec![canvas.lang.review_headings().map(str::to_owned)];
    rows.extend(review.turns.iter().map(|turn| canvas.lang.review_cells(turn)));
    let widest = |column: usize| rows.iter().map(|row| typeset::width(&row[column])).max().unwrap_or(0);
    let widths: [usize; 6] = std::array::from_fn(|column| if column == SCORE { BADGES_WIDTH } else { widest(column) });
    // Where the table is too wide, luck goes first and then the count of codes.
    let layouts: [(&[usize], usize); 4] = [
        (&[0, 1, 2, 3, 4, 5], 4),
        (&[0, 1, 2, 3, 4, 5], 2),
        (&[0, 1, 2, 3, 4], 1),
        (&[0, 1, 3, 4], 2),
    ];
    let fits = |(columns, gap): &(&[usize], usize)| {
        columns.iter().map(|&column| widths[column] + gap).sum::<usize>() - gap <= width
    };
    let (columns, gap) = layouts.into_iter().find(fits).unwrap_or(layouts[3]);

    let line = |(index, row): (usize, &[String; 6])| {
        let (turn, mut line) = (index.checked_sub(1).map(|turn| &review.turns[turn]), Line::default());
        for &column in columns {
            line.extend((column > 0).then(|| Span::raw(" ".repeat(gap))));
            let text = if column <= SCORE {
                typeset::pad
            } else {
                typeset::pad_left
            }(&row[column], widths[column]);
            match (turn, column) {
                (None, _) => line.push_span(Span::styled(text, theme::MUTED)),
                (Some(turn), SCORE) => line.extend(canvas.badges(turn.clue.score)),
                (Some(turn), COST) if turn.cost >= 0.005 => line.push_span(Span::styled(text, theme::BAD)),
                (Some(_), 0) => line.push_span(Span::styled(text, theme::STRONG)),
                _ => line.push_span(text),
            }
        }
        line.centered()
    };
    rows.iter().enumerate().map(line).collect()
}
