//! Two fields for two names.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use super::{Action, Seats};
use crate::app::Caption;
use crate::domain::baseball::duel::Side;
use crate::ui::canvas::{Canvas, Render};
use crate::ui::geometry::centre;
use crate::ui::look::Emphasis;
use crate::ui::widgets::panel::Panel;
use crate::ui::widgets::text_field::TextField;
use crate::ui::widgets::write;
use crate::ui::{theme, typeset};

impl Render for Seats {
    fn render(&self, canvas: &mut Canvas<Action>, body: Rect) -> Caption {
        let look = canvas.look;
        let lang = look.lang;
        let area = centre(canvas.stage(body), 56, 9);
        let inside = Panel::new(look, lang.who_plays()).draw(area, canvas.buffer);
        let [_, first, second, problem] = Layout::vertical([Length(1), Length(2), Length(1), Fill(1)]).areas(inside);
        for (side, place) in Side::BOTH.into_iter().zip([first, second]) {
            let field = TextField {
                look,
                label: lang.name_heading(),
                field: &self.names[side],
                placeholder: lang.seat(side),
                emphasis: Emphasis::when(side == self.focus),
            };
            canvas.caret = field.draw_inline(place, canvas.buffer, 8).or(canvas.caret);
            canvas.on_click(place, Action::Focus(side));
        }
        let lines = match &self.problem {
            Some(error) => typeset::wrap(&lang.names_error(error), problem.width, theme::BAD),
            None => typeset::wrap(lang.seats_note(), problem.width, theme::MUTED),
        };
        write::centred(canvas.buffer, problem, lines);
        Caption {
            title: lang.duel(),
            note: lang.rule_set(self.rules),
        }
    }
}
