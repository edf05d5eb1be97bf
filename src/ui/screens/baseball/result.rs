//! The secret, how the game went, and its review.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::app::screens::baseball::result::{GameResult, Occasion};
use crate::domain::baseball::{Game, Outcome, Statistics};
use crate::domain::solver::Review;
use crate::text::Lang;
use crate::ui::canvas::{Canvas, Emphasis, Room, centre};
use crate::ui::chrome::Caption;
use crate::ui::theme;
use crate::ui::widgets::art::{self, Slot};
use crate::ui::widgets::clues::{self, BADGES_WIDTH};
use crate::ui::widgets::typeset;

const SUMMARY_WIDTH: u16 = 36;
const NARROWEST_SUMMARY: u16 = 28;
const REVIEW_WIDTH: u16 = 84;
const SHORTEST_REVIEW: u16 = 12;

pub fn draw(canvas: &mut Canvas, body: Rect, screen: &GameResult) -> Caption {
    let area = canvas.stage(body);
    match canvas.room {
        Room::Tight => draw_as_text(canvas, area, screen),
        Room::Usual => draw_in_panels(canvas, area, screen, 2),
        Room::Ample => draw_in_panels(canvas, centre(area, 132, area.height), screen, 4),
    }
    art::confetti(canvas, body, &screen.celebration);

    let lang = canvas.lang;
    let rules = match screen.game.daily_date() {
        Some(date) => format!("{} {date}", lang.daily()),
        None => lang.rule_set(screen.game.rules),
    };
    let note = match screen.occasion {
        Occasion::Recorded { number } => format!("{} {} {rules}", lang.game_number(number), canvas.glyphs.dot),
        Occasion::JustPlayed { .. } => rules,
    };
    Caption {
        title: lang.result(),
        note,
        help: lang.result_help(),
    }
}

fn draw_as_text(canvas: &mut Canvas, area: Rect, screen: &GameResult) {
    let lang = canvas.lang;
    let mut lines = summary(lang, screen, area.width);
    if screen.game.is_over() {
        let secret = Span::raw(format!("{} ", lang.secret_was())) + clues::spaced(screen.game.secret);
        lines.insert(1, secret);
    }
    lines.extend(review_lines(canvas, screen, area.width));
    canvas.scrolled(area, lines, screen.scroll);
}

fn draw_in_panels(canvas: &mut Canvas, area: Rect, screen: &GameResult, scale: u16) {
    let lang = canvas.lang;
    let game = &screen.game;
    let (slot_width, slot_height) = art::slot_size(scale);
    let slots_width = ((slot_width + 1) * game.rules.digits() as u16).min(area.width - NARROWEST_SUMMARY);
    let review = review_lines(canvas, screen, area.width.min(REVIEW_WIDTH) - 4);
    let review_height = (review.len().min(area.height.into()) as u16 + 2).max(SHORTEST_REVIEW);
    let stack = centre(area, area.width, slot_height + 1 + review_height);
    let [top, below] = Layout::vertical([Length(slot_height), Fill(1)]).spacing(1).areas(stack);
    let top = centre(top, slots_width + 2 + SUMMARY_WIDTH, top.height);
    let [slots, words] = Layout::horizontal([Length(slots_width), Fill(1)]).spacing(2).areas(top);

    draw_secret(canvas, slots, game);
    let lines = summary(lang, screen, words.width);
    canvas.lines(centre(words, words.width, lines.len() as u16), lines);
    let title = if game.is_over() { lang.review() } else { lang.history() };
    let inside = canvas.panel(centre(below, REVIEW_WIDTH, below.height), title, Emphasis::Plain);
    canvas.scrolled(inside, review, screen.scroll);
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
    let game = &screen.game;
    let is_won = game.outcome == Outcome::Won;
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
            parts.push((lang.best_and_average(best, average), theme::PLAIN));
        }
        if let Some(streak) = streak {
            parts.push((
                format!("{}: {}", lang.streak(), lang.days(streak.current)),
                theme::HEADING,
            ));
        }
    }
    if is_won && let Some(reason) = lang.unscored_reason(game) {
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
    /// Less than this would be shown as 0.0.
    const NOTICEABLE: f64 = 0.05;
    let (Some(best), Some(average)) = (earlier.best(), earlier.average()) else {
        return (lang.first_scored_win().to_owned(), theme::PLAIN);
    };
    let gap = attempts as f64 - average;
    if attempts < best {
        (lang.new_best().to_owned(), theme::HEADING)
    } else if gap <= -NOTICEABLE {
        (lang.below_average(-gap), theme::PLAIN)
    } else if gap >= NOTICEABLE {
        (lang.above_average(gap), theme::PLAIN)
    } else {
        (lang.on_average(), theme::PLAIN)
    }
}

/// The sentence comes first, so that a long game cannot push it out of sight.
fn review_lines(canvas: &Canvas, screen: &GameResult, width: u16) -> Vec<Line<'static>> {
    let lang = canvas.lang;
    let Some(review) = &screen.review else {
        let mut lines = Vec::new();
        if screen.awaits_review() {
            lines.push(Line::styled(lang.reviewing(), theme::MUTED));
        }
        lines.push(Line::default());
        lines.extend(clues::history(lang, &screen.game));
        return lines;
    };
    let mut lines = typeset::wrap(&lang.verdict(review.verdict()), width, theme::STRONG);
    if canvas.room > Room::Tight {
        lines.push(Line::default());
    }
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
    /// Less than this is shown as 0.00.
    const SMALLEST_COST: f64 = 0.005;
    const GUESS: usize = 0;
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

    let mut lines = Vec::new();
    for (index, row) in rows.iter().enumerate() {
        let turn = index.checked_sub(1).map(|turn| &review.turns[turn]);
        let mut line = Line::default().centered();
        for &column in columns {
            if column != GUESS {
                line.push_span(" ".repeat(gap));
            }
            let text = match column {
                GUESS | SCORE => typeset::pad(&row[column], widths[column]),
                _ => typeset::pad_left(&row[column], widths[column]),
            };
            match (turn, column) {
                (None, _) => line.push_span(Span::styled(text, theme::MUTED)),
                (Some(_), GUESS) => line.push_span(Span::styled(text, theme::STRONG)),
                (Some(turn), SCORE) => line.extend(clues::badges(canvas.lang, turn.clue.score)),
                (Some(turn), COST) if turn.cost >= SMALLEST_COST => line.push_span(Span::styled(text, theme::BAD)),
                (Some(_), _) => line.push_span(text),
            }
        }
        lines.push(line);
    }
    lines
}
