//! A lesson's example on the board, with the coach's words beside it.

use ratatui::layout::Rect;

use super::{Action, Example};
use crate::app::Caption;
use crate::ui::canvas::{Canvas, Render};
use crate::ui::desk::Speech;
use crate::ui::look::Room;
use crate::ui::theme;

impl Render for Example {
    fn render(&self, canvas: &mut Canvas<Action>, body: Rect) -> Caption {
        let lang = canvas.look.lang;
        let technique = self.lesson.technique;
        let mut speech = self.walk.speech(lang);
        if !self.has_begun {
            let basics = (self.lesson.number() == 1 && canvas.look.room > Room::Tight).then(|| lang.lesson_basics());
            let paragraphs = [
                (basics, theme::PLAIN),
                (Some(lang.technique_tip(technique)), theme::STRONG),
                (Some(lang.watch_one_first()), theme::MUTED),
            ];
            speech = Speech {
                title: lang.technique(technique).to_owned(),
                note: String::new(),
                paragraphs: paragraphs
                    .into_iter()
                    .filter_map(|(text, style)| Some((text?.to_owned(), style)))
                    .collect(),
            };
        } else if self.is_at_the_end() {
            speech.paragraphs.push((lang.now_solve_one().to_owned(), theme::ACCENT));
        }
        self.walk.draw(canvas, body, self.has_begun, speech);
        Caption {
            title: lang.an_example(),
            note: lang.lesson(self.lesson),
        }
    }
}
