//! Two fields for two names.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::Line;

use crate::app::Caption;
use crate::app::screens::duel::seats::{Action, Seats};
use crate::domain::baseball::duel::Side;
use crate::ui::canvas::{Canvas, Draw};
use crate::ui::geometry::centre;
use crate::ui::look::Emphasis;
use crate::ui::widgets::text_field::TextField;
use crate::ui::widgets::write;
use crate::ui::{theme, typeset};

impl Draw for Seats {
    fn draw(&self, canvas: &mut Canvas<Action>, body: Rect) -> Caption {
        let look = canvas.look;
        let lang = look.lang;
        let area = centre(look.stage(body), 44, 11);
        let rows = [Length(look.room.choose(1, 2, 2)), Length(3), Length(3), Fill(1)];
        let [question, first, second, problem] = Layout::vertical(rows).areas(area);
        write::line(
            canvas.buffer,
            question,
            Line::styled(lang.who_plays(), theme::STRONG).centered(),
        );
        for (side, place) in Side::BOTH.into_iter().zip([first, second]) {
            let field = TextField {
                look,
                label: lang.name_heading(),
                halves: self.names[side].halves(),
                placeholder: lang.seat(side),
                emphasis: Emphasis::when(side == self.focus),
            };
            canvas.caret = field.draw_boxed(place, canvas.buffer).or(canvas.caret);
            canvas.on_click(place, Action::Focus(side));
        }
        if let Some(error) = &self.problem {
            write::centred(
                canvas.buffer,
                problem,
                typeset::wrap(&lang.names_error(error), problem.width, theme::BAD),
            );
        }
        Caption {
            title: lang.duel(),
            note: lang.rule_set(self.rules),
            help: lang.seats_help(),
        }
    }
}
