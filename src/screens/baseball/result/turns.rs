//! The table of a result's guesses, with what the review makes of each.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Row, Table, Widget};

use super::{Action, GameResult};
use crate::ui::canvas::Canvas;
use crate::ui::geometry::centre;
use crate::ui::look::{Emphasis, Room};
use crate::ui::theme;
use crate::ui::widgets::clues;
use crate::ui::widgets::scrolling::ScrollArrows;

pub fn draw(canvas: &mut Canvas<Action>, area: Rect, screen: &GameResult) {
    const GAP: u16 = 2;
    let look = canvas.look;
    let lang = look.lang;
    let game = &screen.game;
    let pitch = 1 + u16::from(look.room == Room::Ample && 2 * game.attempts() < area.height.into());
    let viewport = screen.scroll.viewport_showing(
        screen.selected.get(),
        (area.height.saturating_sub(1) / pitch).into(),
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
            let [.., codes, mut best, cost, luck, _] = lang.review_cells(turn, look.glyphs.arrows[3]);
            if turn.best == turn.clue.guess {
                best.clear();
            }
            row.push(clues::grade(lang, turn.grade()).into());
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
    let rows = rows
        .into_iter()
        .map(|row| Row::new(row.into_iter().take(widths.len())).height(pitch));
    Table::new(rows, widths.clone())
        .column_spacing(gap)
        .render(table, canvas.buffer);
    for (turn, place) in viewport.rows().zip(table.rows().step_by(pitch.into()).skip(1)) {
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
