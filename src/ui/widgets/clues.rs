//! Guesses and their scores.

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::domain::baseball::{Code, Score};
use crate::domain::solver::Grade;
use crate::text::Lang;
use crate::ui::{theme, typeset};

pub const BADGES_WIDTH: usize = 9;
pub const TIGHT_BADGES_WIDTH: usize = 7;

/// The words and the style of each part of a score.
fn parts(lang: Lang, score: Score) -> [Option<(String, Style)>; 2] {
    if score == Score::NOTHING {
        return [Some((lang.nothing().to_owned(), theme::MUTED)), None];
    }
    let part = |part: Score, style| (part != Score::NOTHING).then(|| (lang.score(part), style));
    [
        part(Score { balls: 0, ..score }, theme::STRIKE),
        part(Score { strikes: 0, ..score }, theme::BALL),
    ]
}

/// Always `BADGES_WIDTH` cells, with strikes and balls each in a column of their own.
pub fn badges(lang: Lang, score: Score) -> Vec<Span<'static>> {
    let badge = |part: Option<(String, Style)>| match part {
        Some((words, style)) => Span::styled(format!(" {words} "), style),
        None => Span::raw("    "),
    };
    let [first, second] = parts(lang, score).map(badge);
    if score == Score::NOTHING {
        let padding = " ".repeat(BADGES_WIDTH - first.width());
        return vec![first, Span::raw(padding)];
    }
    vec![first, Span::raw(" "), second]
}

/// Returns the badges without the padding that lines them up in a column.
pub fn bare_badges(lang: Lang, score: Score) -> impl Iterator<Item = Span<'static>> {
    badges(lang, score)
        .into_iter()
        .filter(|span| !span.content.trim().is_empty())
}

/// Returns the badges without their inner margins, in at most `TIGHT_BADGES_WIDTH` cells.
pub fn tight_badges(lang: Lang, score: Score) -> impl Iterator<Item = Span<'static>> {
    let badges = parts(lang, score).into_iter().flatten();
    badges.flat_map(|(words, style)| [Span::styled(words, style), Span::raw(" ")])
}

pub fn spaced(code: Code) -> Span<'static> {
    let digits: Vec<String> = code.digits().iter().map(u8::to_string).collect();
    Span::styled(digits.join(" "), theme::STRONG)
}

pub const GRADE_WIDTH: usize = 8;

pub fn grade(lang: Lang, grade: Grade) -> Span<'static> {
    let style = match grade {
        Grade::Hit => theme::PRIZE,
        Grade::Best => theme::STRONG,
        Grade::Good => theme::PLAIN,
        Grade::Weak => theme::BAD,
        Grade::Wasted => theme::ALARM,
        Grade::Given => theme::MUTED,
    };
    Span::styled(typeset::pad(&format!(" {}", lang.grade(grade)), GRADE_WIDTH), style)
}

/// What the badges mean.
pub fn legend(lang: Lang, width: u16) -> Vec<Line<'static>> {
    let entries = [
        (Score { strikes: 1, balls: 0 }, lang.strike_means()),
        (Score { strikes: 0, balls: 1 }, lang.ball_means()),
        (Score::NOTHING, lang.nothing_means()),
    ];
    let mut lines = Vec::new();
    for (score, meaning) in entries {
        let badge = Line::from_iter(bare_badges(lang, score));
        let indent = " ".repeat(badge.width());
        let mut start = badge;
        for words in typeset::wrap(meaning, width.saturating_sub(indent.len() as u16 + 1), theme::MUTED) {
            lines.push(start + Span::styled(format!(" {words}"), theme::MUTED));
            start = Line::from(indent.clone());
        }
    }
    lines
}
