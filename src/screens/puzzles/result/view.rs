//! A puzzle's answer and points, and the steps that solve it.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::{Action, PuzzleResult};
use crate::app::Caption;
use crate::text::Lang;
use crate::ui::canvas::{Canvas, Render};
use crate::ui::geometry::centre;
use crate::ui::look::Room;
use crate::ui::widgets::confetti::Confetti;
use crate::ui::widgets::panel::Panel;
use crate::ui::widgets::scrolling::ScrolledText;
use crate::ui::widgets::tiles::{Tile, TileRow, TileSize, TileState};
use crate::ui::widgets::{clues, reasoning, write};
use crate::ui::{theme, typeset};

const SUMMARY_WIDTH: u16 = 30;

impl Render for PuzzleResult {
    fn render(&self, canvas: &mut Canvas<Action>, body: Rect) -> Caption {
        let look = canvas.look;
        let lang = look.lang;
        let puzzle = &self.attempt.puzzle;
        let stage = canvas.stage(body);
        let mut frames = Vec::new();
        let (lines, inside) = if look.room == Room::Tight {
            let told = Span::styled(format!("{}  ", lang.attempt_told(&self.attempt)), theme::STRONG);
            let mut lines = vec![told + clues::spaced(puzzle.answer)];
            lines.extend(summary(lang, self, stage.width));
            lines.extend(reasoning::steps(look, &self.steps, &puzzle.clues, stage.width));
            (lines, stage)
        } else {
            let width = stage.width.min(120);
            let lines = reasoning::steps(look, &self.steps, &puzzle.clues, width - 4);
            let moment_height = look
                .room
                .choose(0, TileSize::LARGE.height + 3, TileSize::HUGE.height + 4);
            let gap = look.room.choose(0, 0, 1);
            let area = centre(stage, width, moment_height + gap + lines.len() as u16 + 2);
            let [moment, steps] = Layout::vertical([Length(moment_height), Fill(1)])
                .spacing(gap)
                .areas(area);
            draw_moment(canvas, moment, self);
            frames = vec![moment, steps];
            (lines, Panel::new(look, lang.how_it_goes()).draw(steps, canvas.buffer))
        };
        canvas.viewport = Some(ScrolledText::new(look, lines, self.scroll).draw(inside, canvas.buffer));
        canvas.on_click(inside, Action::Walk);
        if let Some(progress) = self.celebration.progress() {
            Confetti {
                look,
                progress,
                keep_out: &frames,
            }
            .render(body, canvas.buffer);
        }
        Caption {
            title: lang.puzzle(),
            note: lang.deal(&self.attempt.deal),
        }
    }
}

fn draw_moment(canvas: &mut Canvas<Action>, area: Rect, screen: &PuzzleResult) {
    let look = canvas.look;
    let attempt = &screen.attempt;
    let inside = Panel::new(look, &look.lang.attempt_told(attempt)).draw(area, canvas.buffer);
    let [number, words] = Layout::horizontal([Fill(1), Length(SUMMARY_WIDTH)]).areas(inside);
    let state = if attempt.gave_up {
        TileState::Plain
    } else {
        TileState::Winning
    };
    let tiles = Tile::all_of(attempt.puzzle.answer, state);
    TileRow { look, tiles }.render(number, canvas.buffer);
    let lines = summary(look.lang, screen, words.width);
    write::lines(canvas.buffer, centre(words, words.width, lines.len() as u16), lines);
}

fn summary(lang: Lang, screen: &PuzzleResult, width: u16) -> Vec<Line<'static>> {
    let attempt = &screen.attempt;
    let mut parts = Vec::from_iter(
        screen
            .rating
            .map(|(now, change)| (lang.rating_moved(now, change), theme::STRONG)),
    );
    parts.extend(
        (attempt.wrong_answers() > 0).then(|| (lang.wrong_answer_count(attempt.wrong_answers()), theme::PLAIN)),
    );
    if !attempt.gave_up || !attempt.hints.is_empty() {
        parts.push((lang.helped_with(&attempt.helped_with()), theme::PLAIN));
    }
    parts
        .iter()
        .flat_map(|(text, style)| typeset::wrap(text, width, *style))
        .collect()
}
