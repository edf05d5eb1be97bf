//! Guesses and their scores.

use ratatui::style::{Color, Style};
use ratatui::text::{Line, Span};

use crate::domain::baseball::{Code, Score};
use crate::domain::solver::Turn;
use crate::text::Lang;
use crate::ui::look::Look;
use crate::ui::theme::Inks;
use crate::ui::{theme, typeset};

pub const BADGES_WIDTH: usize = 9;
pub const TIGHT_BADGES_WIDTH: usize = 7;

/// The words and the style of each part of a score.
fn parts(lang: Lang, inks: &Inks, score: Score) -> [Option<(String, Style)>; 2] {
    if score == Score::NOTHING {
        return [Some((lang.nothing().to_owned(), inks.nothing)), None];
    }
    let part = |part: Score, style| (part != Score::NOTHING).then(|| (lang.score(part), style));
    [
        part(Score { balls: 0, ..score }, inks.strike),
        part(Score { strikes: 0, ..score }, inks.ball),
    ]
}

/// Always `BADGES_WIDTH` cells, with strikes and balls each in a column of their own.
pub fn badges_in(lang: Lang, inks: &Inks, score: Score) -> Vec<Span<'static>> {
    let badge = |part: Option<(String, Style)>| match part {
        Some((words, style)) => Span::styled(format!(" {words} "), style),
        None => Span::raw("    "),
    };
    let [first, second] = parts(lang, inks, score).map(badge);
    if score == Score::NOTHING {
        let padding = " ".repeat(BADGES_WIDTH - first.width());
        return vec![first, Span::raw(padding)];
    }
    vec![first, Span::raw(" "), second]
}

/// Returns the badges for text that stands on the terminal's own background.
pub fn badges(lang: Lang, score: Score) -> Vec<Span<'static>> {
    badges_in(lang, &theme::ON_TERMINAL, score)
}

/// Returns the badges without the padding that lines them up in a column.
pub fn bare_badges(lang: Lang, score: Score) -> impl Iterator<Item = Span<'static>> {
    badges(lang, score)
        .into_iter()
        .filter(|span| !span.content.trim().is_empty())
}

/// Returns the badges for a scene, with one space after each and no column kept for a missing one.
pub fn packed_badges(look: Look, score: Score) -> impl Iterator<Item = Span<'static>> {
    let badges = parts(look.lang, look.inks(), score).into_iter().flatten();
    badges.flat_map(|(words, style)| [Span::styled(format!(" {words} "), style), Span::raw(" ")])
}

/// Returns the badges without their inner margins, in at most `TIGHT_BADGES_WIDTH` cells.
pub fn tight_badges(look: Look, score: Score) -> impl Iterator<Item = Span<'static>> {
    let badges = parts(look.lang, look.inks(), score).into_iter().flatten();
    badges.flat_map(|(words, style)| [Span::styled(words, style), Span::raw(" ")])
}

pub fn spaced(code: Code) -> Span<'static> {
    let digits: Vec<String> = code.digits().iter().map(u8::to_string).collect();
    Span::styled(digits.join(" "), theme::STRONG)
}

pub const GRADE_WIDTH: usize = 8;

/// A word, on a colour that runs from green to red as the loss nears a whole guess.
pub fn grade(look: Look, turn: &Turn) -> Span<'static> {
    const RAMP: [u8; 8] = [41, 77, 113, 149, 185, 215, 209, 203];
    const PLAIN_RAMP: [Color; 4] = [Color::Green, Color::Green, Color::Yellow, Color::LightRed];
    let background = if look.has_scenery {
        let step = (turn.cost * (RAMP.len() - 1) as f64).ceil() as usize;
        Color::Indexed(RAMP[step.min(RAMP.len() - 1)])
    } else {
        PLAIN_RAMP[turn.grade() as usize]
    };
    let word = typeset::pad(&format!(" {}", look.lang.grade(turn.grade())), GRADE_WIDTH);
    Span::styled(word, Style::new().fg(Color::Black).bg(background))
}

/// What the lamps and badges mean.
pub fn legend(lang: Lang, width: u16) -> Vec<Line<'static>> {
    let entries = [
        (Score { strikes: 1, balls: 0 }, lang.strike_means()),
        (Score { strikes: 0, balls: 1 }, lang.ball_means()),
        (Score::NOTHING, lang.nothing_means()),
    ];
    let mut lines = Vec::new();
    for (score, meaning) in entries {
        let badge = Line::from_iter(bare_badges(lang, score));
        if badge.width() + 1 + typeset::width(meaning) <= width.into() {
            lines.push(badge + Span::styled(format!(" {meaning}"), theme::MUTED));
        } else {
            lines.push(badge);
            lines.extend(typeset::wrap(meaning, width, theme::MUTED));
        }
    }
    lines
}
