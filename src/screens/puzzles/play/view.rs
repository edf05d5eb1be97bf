//! A puzzle's clues, its answer tiles, the memo and the coach.

use ratatui::layout::Rect;

use super::{Action, PuzzlePlay, Said};
use crate::app::Caption;
use crate::app::controls::guess_entry::Refusal;
use crate::domain::baseball::puzzle::Source;
use crate::ui::canvas::{Canvas, Render};
use crate::ui::desk::{Desk, Speech};
use crate::ui::look::{Look, Room};
use crate::ui::widgets::history::History;
use crate::ui::widgets::memo::MemoGrid;
use crate::ui::widgets::spotlight::Spotlight;
use crate::ui::{guessing, theme};

impl Render for PuzzlePlay {
    fn render(&self, canvas: &mut Canvas<Action>, body: Rect) -> Caption {
        let look = canvas.look;
        let lang = look.lang;
        let (attempt, puzzle) = (&self.attempt, &self.attempt.puzzle);
        let lit = match &self.said {
            Said::Nudge(nudge) => Spotlight::on_nudge(nudge, &puzzle.clues),
            Said::Wrong(answer) => Spotlight {
                clues: Vec::from_iter(puzzle.broken_by(*answer)),
                ..Spotlight::default()
            },
            Said::Welcome | Said::MemoHasTheAnswer => Spotlight::default(),
        };
        let length = puzzle.rules.digits();
        let mut answer = guessing::typed(&self.panel.entry, !self.panel.is_in_memo()).tiles(length);
        for tile in &mut answer {
            tile.character.get_or_insert('?');
        }
        let desk = Desk {
            title: lang.puzzle_rules(puzzle.rules),
            note: lang.points(attempt.points()),
            memo: MemoGrid {
                look,
                memo: &attempt.memo,
                rules: puzzle.rules,
                cursor: self.panel.memo_pad.cursor,
                lit: lit.clone(),
            },
            board: History {
                lit,
                ..History::new(look, length, &puzzle.clues, &attempt.memo, self.panel.history)
            },
            answer,
            has_keypad: true,
            speech: speech(look, self),
        };
        let note = match look.room {
            Room::Tight => format!("{} {} {}", desk.title, look.glyphs.dot, desk.note),
            Room::Usual | Room::Ample => lang.deal(&attempt.deal),
        };
        let clicks = desk.draw(canvas, body);
        canvas.on_clicks(clicks, Action::Panel);
        Caption {
            title: lang.puzzle(),
            note,
        }
    }
}

fn speech(look: Look, screen: &PuzzlePlay) -> Speech {
    let lang = look.lang;
    let (attempt, puzzle) = (&screen.attempt, &screen.attempt.puzzle);
    let is_tight = look.room == Room::Tight;
    let mut title = lang.coach();
    let mut paragraphs = match (screen.panel.entry.refusal, &screen.said, &attempt.deal.source) {
        (Some(Refusal::AlreadyPlayed(_)), ..) => vec![(lang.already_answered().to_owned(), theme::BAD)],
        (Some(refusal), ..) => vec![(guessing::refusal(lang, refusal), theme::BAD)],
        (None, Said::Nudge(nudge), _) => return Speech::of_nudge(lang, nudge, &puzzle.clues),
        (None, Said::Wrong(answer), _) => vec![(lang.wrong_answer(puzzle, *answer), theme::BAD)],
        (None, Said::MemoHasTheAnswer, _) => vec![(lang.memo_has_the_answer().to_owned(), theme::STRONG)],
        (None, Said::Welcome, Source::Lesson(lesson, _)) => {
            title = lang.technique(lesson.technique);
            let prompt = (!is_tight).then(|| (lang.puzzle_prompt().to_owned(), theme::PLAIN));
            prompt
                .into_iter()
                .chain([(lang.technique_tip(lesson.technique).to_owned(), theme::STRONG)])
                .collect()
        }
        (None, Said::Welcome, _) if is_tight => vec![(lang.puzzle_prompt_in_brief().to_owned(), theme::MUTED)],
        (None, Said::Welcome, _) => vec![
            (lang.puzzle_prompt().to_owned(), theme::PLAIN),
            (lang.puzzle_costs(), theme::MUTED),
        ],
    };
    if matches!(screen.said, Said::Welcome) && !is_tight {
        let reminder = match screen.panel.is_in_memo() {
            true => guessing::memo_note(look, &attempt.memo),
            false => lang.scores_in_brief().to_owned(),
        };
        paragraphs.push((reminder, theme::MUTED));
    }
    Speech {
        title: title.to_owned(),
        note: String::new(),
        paragraphs,
    }
}
