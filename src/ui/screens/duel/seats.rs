//! Two fields for two names.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::Line;

use crate::app::screens::duel::seats::{Action, Seats};
use crate::domain::baseball::duel::Side;
use crate::ui::canvas::Canvas;
use crate::ui::chrome::Caption;
use crate::ui::geometry::centre;
use crate::ui::look::Emphasis;
use crate::ui::widgets::form::TextField;
use crate::ui::{theme, typeset};

pub fn draw(canvas: &mut Canvas, body: Rect, screen: &Seats) -> Caption {
    let look = canvas.look;
    let lang = look.lang;
    let area = centre(look.stage(body), 44, 11);
    let rows = [Length(look.room.choose(1, 2, 2)), Length(3), Length(3), Fill(1)];
    let [question, first, second, problem] = Layout::vertical(rows).areas(area);
    canvas.line(question, Line::styled(lang.who_plays(), theme::STRONG).centered());
    for (side, place) in Side::BOTH.into_iter().zip([first, second]) {
        let field = TextField {
            label: lang.name_heading(),
            field: &screen.names[side],
            placeholder: lang.seat(side),
            emphasis: Emphasis::when(side == screen.focus),
        };
        field.draw_boxed(canvas, place);
        canvas.on_click(place, Action::Focus(side));
    }
    if let Some(error) = &screen.problem {
        canvas.centred(
            problem,
            typeset::wrap(&lang.names_error(error), problem.width, theme::BAD),
        );
    }
    Caption {
        title: lang.duel(),
        note: lang.rule_set(screen.rules),
        help: lang.seats_help(),
    }
}
