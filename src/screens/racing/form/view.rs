//! The form of a race, with its cars lining up as they are named.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::widgets::Widget;

use super::{Action, Focus, Problem, RaceForm};
use crate::app::Caption;
use crate::domain::racing::{Name, RACE_NAME_LENGTH};
use crate::ui::canvas::{Canvas, Render};
use crate::ui::geometry::centre;
use crate::ui::look::{Emphasis, Room};
use crate::ui::widgets::panel::Panel;
use crate::ui::widgets::starting_grid::{MOST_SHOWN, StartingGrid};
use crate::ui::widgets::text_field::TextField;
use crate::ui::widgets::write;
use crate::ui::{theme, typeset};

const LABEL_WIDTH: usize = 13;

impl Render for RaceForm {
    fn render(&self, canvas: &mut Canvas<Action>, body: Rect) -> Caption {
        let look = canvas.look;
        let lang = look.lang;
        let mut area = canvas.stage(body);
        if look.room > Room::Tight {
            area = centre(area, look.room.choose(76, 72, 120), look.room.choose(22, 20, 32));
        }
        let [form, grid] = Layout::vertical([Length(look.room.choose(area.height, 9, 9)), Fill(1)])
            .spacing(1)
            .areas(area);
        let inside = Panel::new(look, lang.racing()).draw(form, canvas.buffer);
        let [_, names, rounds] = Layout::vertical([Length(1), Fill(1), Fill(1)]).areas(inside);
        draw_field(canvas, names, self, Focus::Names);
        draw_field(canvas, rounds, self, Focus::Rounds);
        if look.room > Room::Tight {
            // Until there are names, the example's cars stand on the grid.
            let typed = if self.names.is_blank() {
                lang.car_names_example()
            } else {
                self.names.text()
            }
            .split(',');
            let names = typed.filter_map(|text| Name::parse(text, RACE_NAME_LENGTH).ok());
            let names: Vec<Name> = names.take(MOST_SHOWN).collect();
            let cars = names.iter().zip(0..).collect();
            StartingGrid { look, cars }.render(grid, canvas.buffer);
        }
        Caption {
            title: lang.racing(),
            note: String::new(),
        }
    }
}

/// The field, and beneath it a note or what is wrong.
fn draw_field(canvas: &mut Canvas<Action>, area: Rect, screen: &RaceForm, focus: Focus) {
    let look = canvas.look;
    let lang = look.lang;
    let (label, field, placeholder, note) = match focus {
        Focus::Names => (
            lang.car_names(),
            &screen.names,
            lang.such_as(lang.car_names_example()),
            lang.car_names_note(),
        ),
        Focus::Rounds => (
            lang.rounds_label(),
            &screen.rounds,
            lang.such_as("5"),
            lang.rounds_note(),
        ),
    };
    let [input, below] = Layout::vertical([Length(1), Fill(1)]).areas(area);
    let emphasis = Emphasis::when(screen.focus == focus);
    let field = TextField {
        look,
        label,
        field,
        placeholder: &placeholder,
        emphasis,
    };
    canvas.caret = field.draw_inline(input, canvas.buffer, LABEL_WIDTH).or(canvas.caret);
    canvas.on_click(input, Action::Focus(focus));

    let (text, style) = match screen.problem.as_ref().filter(|problem| problem.field() == focus) {
        Some(Problem::Names(error)) => (lang.names_error(error), theme::BAD),
        Some(Problem::Rounds(error)) => (lang.rounds_error(*error), theme::BAD),
        Some(Problem::Rolls(error)) => (lang.rolls_error(error), theme::BAD),
        None => (note.to_owned(), theme::MUTED),
    };
    let below = below.inner(Margin::new(2, 0));
    write::lines(canvas.buffer, below, typeset::wrap(&text, below.width, style));
}
