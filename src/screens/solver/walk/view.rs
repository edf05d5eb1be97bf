//! One step of the coach's, lit up on the board and the memo.

use ratatui::layout::Rect;

use super::{Action, Walk};
use crate::app::Caption;
use crate::domain::baseball::{Mark, Memo};
use crate::text::Lang;
use crate::ui::canvas::{Canvas, Render};
use crate::ui::desk::{Desk, Speech};
use crate::ui::look::Room;
use crate::ui::widgets::history::History;
use crate::ui::widgets::memo::MemoGrid;
use crate::ui::widgets::spotlight::Spotlight;
use crate::ui::widgets::tiles::{Tile, TileState};

impl Render for Walk {
    fn render(&self, canvas: &mut Canvas<Action>, body: Rect) -> Caption {
        let lang = canvas.look.lang;
        let speech = self.speech(lang);
        let note = match canvas.look.room {
            Room::Tight => format!("{} {}/{}", speech.title, self.index + 1, self.steps.len()),
            Room::Usual | Room::Ample => lang.rule_set(self.rules),
        };
        self.draw(canvas, body, true, speech);
        Caption {
            title: lang.coach(),
            note,
        }
    }
}

impl Walk {
    pub fn speech(&self, lang: Lang) -> Speech {
        let step = &self.steps[self.index];
        Speech {
            title: lang.technique(step.technique(&self.clues)).to_owned(),
            note: lang.step_of(self.index + 1, self.steps.len()),
            paragraphs: Speech::leading_to_a_point(lang.sentences_of(step, &self.clues)),
        }
    }

    /// Without its step, the board is bare.
    pub fn draw<Action>(&self, canvas: &mut Canvas<Action>, body: Rect, has_step: bool, speech: Speech) {
        let (look, length) = (canvas.look, self.rules.digits());
        let (memo, lit) = match has_step {
            true => (self.memo(), Spotlight::on_step(&self.steps[self.index], &self.clues)),
            false => (Memo::default(), Spotlight::default()),
        };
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
        let desk = Desk {
            title: look.lang.clues().to_owned(),
            note: String::new(),
            board: History {
                lit: lit.clone(),
                ..History::new(look, length, &self.clues, &memo, self.scroll)
            },
            answer: (0..length).map(placed).collect(),
            has_keypad: false,
            memo: MemoGrid {
                look,
                memo: &memo,
                rules: self.rules,
                cursor: None,
                lit,
            },
            speech,
        };
        desk.draw(canvas, body);
    }
}
