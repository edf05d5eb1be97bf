//! One step of the coach's, lit up on the board and the memo.

use ratatui::layout::Rect;

use super::{Action, Walk};
use crate::app::Caption;
use crate::domain::baseball::Mark;
use crate::ui::canvas::{Canvas, Render};
use crate::ui::desk::{Desk, Speech};
use crate::ui::look::Room;
use crate::ui::widgets::history::History;
use crate::ui::widgets::memo::MemoGrid;
use crate::ui::widgets::spotlight::Spotlight;
use crate::ui::widgets::tiles::{Tile, TileState};

impl Render for Walk {
    fn render(&self, canvas: &mut Canvas<Action>, body: Rect) -> Caption {
        let look = canvas.look;
        let lang = look.lang;
        let (step, memo, length) = (&self.steps[self.index], self.memo(), self.rules.digits());
        let placed = |place| match (0..10).find(|&digit| memo.mark(digit, Some(place)) == Mark::Yes) {
            Some(digit) => Tile {
                character: Some(char::from(b'0' + digit)),
                state: TileState::Plain,
            },
            None => Tile {
                character: Some('?'),
                state: TileState::Unused,
            },
        };
        let technique = lang.technique(step.technique(&self.clues));
        let progress = lang.step_of(self.index + 1, self.steps.len());
        let note = match look.room {
            Room::Tight => format!("{technique} {}/{}", self.index + 1, self.steps.len()),
            Room::Usual | Room::Ample => lang.rule_set(self.rules),
        };
        let desk = Desk {
            title: lang.clues().to_owned(),
            note: String::new(),
            board: History {
                lit: Spotlight::on_step(step, &self.clues),
                ..History::new(look, length, &self.clues, &memo, self.scroll)
            },
            answer: (0..length).map(placed).collect(),
            has_keypad: false,
            memo: MemoGrid {
                look,
                memo: &memo,
                rules: self.rules,
                cursor: None,
                lit: Spotlight::on_step(step, &self.clues),
            },
            speech: Speech {
                title: technique.to_owned(),
                note: progress,
                paragraphs: Speech::leading_to_a_point(lang.sentences_of(step, &self.clues)),
            },
        };
        desk.draw(canvas, body);
        Caption {
            title: lang.coach(),
            note,
        }
    }
}
