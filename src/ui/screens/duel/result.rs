//! The winner in large letters, over both boards and both secrets.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect, Size};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::boards;
use super::boards::NamedBoard;
use crate::app::Caption;
use crate::app::screens::duel::result::{Action, DuelResult};
use crate::domain::baseball::duel::{Rival, Side};
use crate::ui::canvas::{Canvas, Draw};
use crate::ui::geometry::centre;
use crate::ui::look::{Emphasis, Look};
use crate::ui::theme;
use crate::ui::widgets::big_text::BigText;
use crate::ui::widgets::confetti::Confetti;
use crate::ui::widgets::scoreboard::Board;
use crate::ui::widgets::write;

/// The height of a board with its name, its frame and a game of the usual length.
const SHORTEST_BOARDS: u16 = 11;

impl Draw for DuelResult {
    fn draw(&self, canvas: &mut Canvas<Action>, body: Rect) -> Caption {
        let look = canvas.look;
        let lang = look.lang;
        let record = &self.record;
        let area = centre(
            body.inner(Margin::new(look.room.choose(0, 1, 1), 0)),
            look.room.choose(body.width, 110, 150),
            body.height,
        );
        let style = match (&record.rival, record.duel.outcome().winner()) {
            (_, None) => theme::HEADING,
            (Rival::Computer(_), Some(Side::Rival)) => theme::BAD,
            (_, Some(_)) => theme::GOOD,
        };
        let lines = vec![
            Line::styled(look.cut(&lang.duel_verdict(record), area.width.into()), style),
            Line::from(look.cut(&lang.running_score(&record.rival, self.standing), area.width.into())),
        ];
        let words_height = lines.len() as u16;
        let room = Size::new(
            area.width,
            (area.height * 2 / 5).min(area.height.saturating_sub(SHORTEST_BOARDS + words_height)),
        );
        let headline = BigText::fit(&[&lang.duel_headline(record)], room, look.ascii);
        let headline_height = headline.as_ref().map_or(0, |headline| headline.size().height + 1);
        let [top, words, below] =
            Layout::vertical([Length(headline_height), Length(words_height), Fill(1)]).areas(area);
        if let Some(headline) = headline {
            headline.styles([style]).render(top, canvas.buffer);
        }
        write::centred(canvas.buffer, words, lines);
        let sides = Side::BOTH.map(|side| named_board(look, self, side));
        let places = boards::draw(canvas, below, &sides);
        for side in Side::BOTH {
            canvas.on_click(places[side], Action::Review(side));
        }

        if let Some(progress) = self.celebration.progress() {
            let confetti = Confetti {
                look,
                progress,
                keep_out: &[below],
            };
            confetti.render(body, canvas.buffer);
        }
        Caption {
            title: lang.duel(),
            note: lang.rule_set(record.duel.rules()),
            help: lang.duel_result_help(),
        }
    }
}

fn named_board<'a>(look: Look, screen: &'a DuelResult, side: Side) -> NamedBoard<'a> {
    let lang = look.lang;
    let record = &screen.record;
    let has_won = record.duel.outcome().winner() == Some(side);
    let mark = if has_won { look.glyphs.star } else { " " };
    let length = record.duel.rules().digits();
    NamedBoard {
        name: Span::styled(format!("{mark} {}", lang.side_name(&record.rival, side)), theme::STRONG),
        note: Span::styled(lang.sought(record.secrets[side.other()]), theme::HEADING),
        board: Board {
            emphasis: Emphasis::when(has_won),
            ..Board::new(
                look,
                length,
                record.duel.clues(side),
                &record.memos[side],
                screen.history,
            )
        },
    }
}
