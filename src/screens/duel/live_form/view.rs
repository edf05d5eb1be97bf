//! The fields of a live duel: a name, and a guest's code and address.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use super::{Action, LiveForm, Row};
use crate::app::Caption;
use crate::domain::live::Seat;
use crate::ui::canvas::{Canvas, Render};
use crate::ui::geometry::centre;
use crate::ui::look::Emphasis;
use crate::ui::widgets::panel::Panel;
use crate::ui::widgets::text_field::TextField;
use crate::ui::widgets::write;
use crate::ui::{theme, typeset};

impl Render for LiveForm {
    fn render(&self, canvas: &mut Canvas<Action>, body: Rect) -> Caption {
        let look = canvas.look;
        let lang = look.lang;
        let (title, about, note) = match self.seat {
            Seat::Host => (lang.host_live(), lang.seats_note(), lang.rule_set(self.rules)),
            Seat::Guest => (lang.join_live(), lang.about_joining(), String::new()),
        };
        let fields_height = 2 * self.rows().len() as u16;
        let area = centre(canvas.stage(body), 60, fields_height + 6);
        let inside = Panel::new(look, title).draw(area, canvas.buffer);
        let [_, fields, below] = Layout::vertical([Length(1), Length(fields_height), Fill(1)]).areas(inside);
        for (&row, place) in self.rows().iter().zip(fields.rows().step_by(2)) {
            let (label, placeholder) = match row {
                Row::Code => (lang.join_code(), lang.code_placeholder()),
                Row::Name => (lang.your_name(), lang.seat_name(self.seat)),
                Row::Address => (lang.other_address(), lang.address_example()),
            };
            let field = TextField {
                look,
                label,
                field: &self.fields[row as usize],
                placeholder,
                emphasis: Emphasis::when(row == self.focus),
            };
            canvas.caret = field.draw_inline(place, canvas.buffer, 10).or(canvas.caret);
            canvas.on_click(place, Action::Focus(row));
        }
        let lines = match &self.problem {
            Some(problem) => typeset::wrap(problem, below.width, theme::BAD),
            None => typeset::wrap(about, below.width, theme::MUTED),
        };
        write::centred(canvas.buffer, below, lines);
        Caption {
            title: lang.live_duel(),
            note,
        }
    }
}
