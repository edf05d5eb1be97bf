//! Guesses and their scores.

use ratatui::text::{Line, Span};

use super::typeset;
use crate::domain::baseball::{Code, Game, MAX_DIGITS, Score};
use crate::text::Lang;
use crate::ui::theme;

pub const BADGES_WIDTH: usize = 9;

/// Always `BADGES_WIDTH` cells.
pub fn badges(lang: Lang, score: Score) -> [Span<'static>; 3] {
    if score == Score::NOTHING {
        let padding = " ".repeat(BADGES_WIDTH - 1 - typeset::width(lang.nothing()));
        return [
            Span::raw(" "),
            Span::styled(lang.nothing(), theme::BAD),
            Span::raw(padding),
        ];
    }
    let badge = |part: Score, style| {
        if part == Score::NOTHING {
            Span::raw("    ")
        } else {
            Span::styled(format!(" {} ", lang.score(part)), style)
        }
    };
    let strikes = badge(Score { balls: 0, ..score }, theme::STRIKE);
    let balls = badge(Score { strikes: 0, ..score }, theme::BALL);
    [strikes, Span::raw(" "), balls]
}

/// Without the padding that lines badges up in a column.
pub fn bare_badges(lang: Lang, score: Score) -> impl Iterator<Item = Span<'static>> {
    badges(lang, score)
        .into_iter()
        .filter(|span| !span.content.trim().is_empty())
}

pub fn spaced(code: Code) -> Span<'static> {
    let digits: Vec<String> = code.digits().iter().map(u8::to_string).collect();
    Span::styled(digits.join(" "), theme::STRONG)
}

pub fn history(lang: Lang, game: &Game) -> Vec<Line<'static>> {
    let gap = if game.rules.digits() < MAX_DIGITS { "  " } else { " " };
    let mut lines = Vec::new();
    for (clue, number) in game.clues().into_iter().zip(1..) {
        let mut line = Span::styled(format!("{number:>2}  "), theme::MUTED) + spaced(clue.guess) + Span::raw(gap);
        line.extend(badges(lang, clue.score));
        lines.push(line);
    }
    lines
}
