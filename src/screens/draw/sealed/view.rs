//! The seal to publish, and the field for the word.

use crate::domain::seed::BadSeed;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span};

use super::{Action, Sealed};
use crate::app::Caption;
use crate::ui::canvas::{Canvas, Render};
use crate::ui::geometry::centre;
use crate::ui::look::{Emphasis, Room};
use crate::ui::widgets::panel::Panel;
use crate::ui::widgets::text_field::TextField;
use crate::ui::widgets::write;
use crate::ui::{theme, typeset};

impl Render for Sealed {
    fn render(&self, canvas: &mut Canvas<Action>, body: Rect) -> Caption {
        let look = canvas.look;
        let lang = look.lang;
        let is_tight = look.room == Room::Tight;
        let stage = canvas.stage(body);
        let width = stage.width.min(look.room.choose(60, 72, 90));
        let wrap = |text: &str, style| typeset::wrap(text, width - look.room.choose(0, 4, 4), style);
        let seal = Span::styled(format!("  {}  ", self.draw.seal()), theme::STRONG.reversed());
        let mut parts = vec![
            wrap(lang.publish_the_seal(), theme::PLAIN),
            vec![seal.into_centered_line()],
            wrap(lang.ask_for_a_word(), theme::PLAIN),
        ];
        if !is_tight {
            parts.insert(0, wrap(&lang.what_is_sealed(&self.draw.setup), theme::STRONG));
            parts.push(wrap(lang.key_comes_after(), theme::PLAIN));
        }
        let lines = if is_tight {
            parts.concat()
        } else {
            parts.join(&Line::default())
        };
        let problem = match self.problem {
            Some(BadSeed::Empty) => wrap(lang.word_is_needed(), theme::BAD),
            Some(BadSeed::Hidden(character)) => wrap(&lang.hidden_character(character), theme::BAD),
            None => Vec::new(),
        };
        let area = centre(stage, width, lines.len() as u16 + look.room.choose(4, 6, 6));
        let rows = [Fill(1), Length(3), Length(problem.len().max(1) as u16)];
        let [steps, input, below] = Layout::vertical(rows).areas(area);
        let inside = Panel::new(look, lang.sealed_draw()).draw(steps, canvas.buffer);
        write::lines(canvas.buffer, inside, lines);
        canvas.on_click(inside, Action::Copy);
        let field = TextField {
            look,
            label: lang.their_word(),
            field: &self.word,
            placeholder: "",
            emphasis: Emphasis::Focused,
        };
        canvas.caret = field.draw_labelled(input, canvas.buffer);
        write::centred(canvas.buffer, below, problem);
        Caption {
            title: lang.draw(),
            note: lang.setup_title(&self.draw.setup),
        }
    }
}
