//! A puzzle's answer and points, and the steps that solve it.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::{Action, PuzzleResult};
use crate::app::Caption;
use crate::text::Lang;
use crate::text::puzzles::clock;
use crate::ui::canvas::{Canvas, Render};
use crate::ui::geometry::centre;
use crate::ui::look::Room;
use crate::ui::widgets::panel::Panel;
use crate::ui::widgets::scrolling::ScrolledText;
use crate::ui::widgets::tiles::{Tile, TileRow, TileState};
use crate::ui::widgets::winning_number::WinningNumber;
use crate::ui::widgets::{clues, reasoning, write};
use crate::ui::{theme, typeset};

impl Render for PuzzleResult {
    fn render(&self, canvas: &mut Canvas<Action>, body: Rect) -> Caption {
        let look = canvas.look;
        let lang = look.lang;
        let puzzle = &self.attempt.puzzle;
        let stage = canvas.stage(body);
        let (lines, inside) = if look.room == Room::Tight {
            let told = Span::styled(format!("{}  ", lang.attempt_told(&self.attempt)), theme::STRONG);
            let mut lines = vec![told + clues::spaced(puzzle.answer)];
            lines.extend(summary(lang, self, stage.width));
            lines.extend(reasoning::steps(look, &self.steps, &puzzle.clues, stage.width));
            (lines, stage)
        } else {
            let summary = summary(lang, self, stage.width);
            let rows = [
                Length(look.room.choose(0, 7, 14)),
                Length(summary.len() as u16 + 3),
                Fill(1),
            ];
            let [band, words, steps] = Layout::vertical(rows).areas(stage);
            draw_answer(
                canvas,
                Rect {
                    x: body.x,
                    width: body.width,
                    ..band
                },
                self,
            );
            let told = Line::styled(lang.attempt_told(&self.attempt), theme::STRONG);
            write::centred(canvas.buffer, words, [vec![told], summary].concat());
            let inside = Panel::new(look, lang.how_it_goes()).draw(centre(steps, 110, steps.height), canvas.buffer);
            (reasoning::steps(look, &self.steps, &puzzle.clues, inside.width), inside)
        };
        canvas.viewport = Some(ScrolledText::new(look, lines, self.scroll).draw(inside, canvas.buffer));
        canvas.on_click(inside, Action::Walk);
        Caption {
            title: lang.puzzle(),
            note: lang.deal(&self.attempt.deal),
        }
    }
}

fn draw_answer(canvas: &mut Canvas<Action>, area: Rect, screen: &PuzzleResult) {
    let (look, number) = (canvas.look, screen.attempt.puzzle.answer);
    if screen.attempt.gave_up {
        let tiles = Tile::all_of(number, TileState::Plain);
        TileRow { look, tiles }.render(area, canvas.buffer);
    } else {
        let progress = screen.celebration.progress();
        WinningNumber { look, number, progress }.render(area, canvas.buffer);
    }
}

fn summary(lang: Lang, screen: &PuzzleResult, width: u16) -> Vec<Line<'static>> {
    let attempt = &screen.attempt;
    let usual = screen
        .usual_seconds
        .filter(|_| !attempt.gave_up && attempt.seconds.is_some());
    let standing = [
        usual.map(|seconds| lang.usual_time(&clock(seconds))),
        screen.rating.map(|(now, change)| lang.rating_moved(now, change)),
    ];
    let help = [
        (attempt.wrong_answers() > 0).then(|| lang.wrong_answer_count(attempt.wrong_answers())),
        (!attempt.gave_up || !attempt.hints.is_empty()).then(|| lang.helped_with(&attempt.helped_with())),
    ];
    let joined = |sentences: [Option<String>; 2]| sentences.into_iter().flatten().collect::<Vec<_>>().join(" ");
    let outlook = screen.dailies.as_ref().map(|dailies| lang.reason_to_return(dailies));
    let parts = [
        (joined(standing), theme::PLAIN),
        (joined(help), theme::PLAIN),
        (outlook.unwrap_or_default(), theme::ACCENT),
    ];
    parts
        .iter()
        .filter(|(text, _)| !text.is_empty())
        .flat_map(|(text, style)| typeset::wrap(text, width, *style))
        .collect()
}
