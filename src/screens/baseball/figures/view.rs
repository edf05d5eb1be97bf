//! The figures of each guess, and beneath them those of the game with what they mean.

use ratatui::layout::{Margin, Rect};
use ratatui::text::{Line, Span};

use super::{Action, Figures};
use crate::app::Caption;
use crate::domain::baseball::progress::Loss;
use crate::domain::solver::Review;
use crate::text::Lang;
use crate::ui::canvas::{Canvas, Render};
use crate::ui::geometry::centre;
use crate::ui::look::Look;
use crate::ui::widgets::scrolling::ScrolledText;
use crate::ui::{theme, typeset};

const WIDEST: u16 = 96;
const TERM_WIDTH: u16 = 20;

impl Render for Figures {
    fn render(&self, canvas: &mut Canvas<Action>, body: Rect) -> Caption {
        let look = canvas.look;
        let lang = look.lang;
        let stage = canvas.stage(body).inner(Margin::new(look.room.choose(0, 2, 2), 0));
        let width = stage.width.min(WIDEST);
        let verdict = typeset::wrap(&lang.verdict(self.review.verdict()), width, theme::STRONG);
        let meanings = meanings(lang, self)
            .into_iter()
            .flat_map(|(term, meaning)| defined(&term, meaning, width));
        let lines = [verdict, table(look, &self.review, width), meanings.collect()].join(&Line::default());
        let area = centre(stage, width, u16::try_from(lines.len()).unwrap_or(u16::MAX));
        canvas.viewport = Some(ScrolledText::new(look, lines, self.scroll).draw(area, canvas.buffer));
        Caption {
            title: lang.why(),
            note: lang.outcome_of(&self.game),
        }
    }
}

/// The most useful columns come first, so those that do not fit are dropped from the right.
fn table(look: Look, review: &Review, width: u16) -> Vec<Line<'static>> {
    let lang = look.lang;
    let [guess, score, codes, best, cost, luck, _] = lang.review_headings();
    let mut rows = vec![[guess, score, cost, luck, best, codes].map(str::to_owned)];
    for turn in &review.turns {
        let [guess, score, codes, best, cost, luck, _] = lang.review_cells(turn, look.glyphs.arrows[3]);
        rows.push([guess, score, cost, luck, best, codes]);
    }
    let gap = look.room.choose(1, 3, 3);
    let width_of = |column: usize| {
        rows.iter()
            .map(|row| typeset::width(&row[column]) + gap)
            .max()
            .unwrap_or(0)
    };
    let mut widths: Vec<usize> = (0..rows[0].len()).map(width_of).collect();
    while widths.iter().sum::<usize>() > usize::from(width) + gap && widths.pop().is_some() {}
    let line = |(index, row): (usize, &[String; 6])| {
        let text: String = row
            .iter()
            .zip(&widths)
            .map(|(cell, &width)| typeset::pad(cell, width))
            .collect();
        Line::styled(text, if index == 0 { theme::MUTED } else { theme::PLAIN })
    };
    rows.iter().enumerate().map(line).collect()
}

fn meanings(
    lang: Lang,
    Figures {
        game, review, is_whole, ..
    }: &Figures,
) -> Vec<(String, &'static str)> {
    let [par, cost, luck] = lang.review_figures(review);
    let mut meanings = vec![
        (par, lang.par_means()),
        (cost, lang.lost_means()),
        (luck, lang.luck_means()),
    ];
    meanings.extend(is_whole.then(|| (lang.accuracy_of(game.rules, Loss::of(review)), lang.accuracy_means())));
    meanings.extend(game.seed().map(|seed| (lang.seed_is(seed.as_str()), lang.seed_means())));
    meanings.extend((!review.is_proven()).then(|| (String::new(), lang.estimate_note())));
    meanings
}

/// The meaning stands beside its term, or beneath it where the term leaves no room.
fn defined(term: &str, meaning: &str, width: u16) -> Vec<Line<'static>> {
    if width < 3 * TERM_WIDTH || typeset::width(term) >= TERM_WIDTH.into() {
        return [
            typeset::wrap(term, width, theme::STRONG),
            typeset::wrap(meaning, width, theme::MUTED),
        ]
        .concat();
    }
    let terms = [term].into_iter().chain(std::iter::repeat(""));
    let beside = |(term, words): (&str, Line)| {
        Span::styled(typeset::pad(term, TERM_WIDTH.into()), theme::STRONG)
            + Span::styled(words.to_string(), theme::MUTED)
    };
    terms
        .zip(typeset::wrap(meaning, width - TERM_WIDTH, theme::PLAIN))
        .map(beside)
        .collect()
}
