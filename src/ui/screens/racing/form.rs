//! The form of a race, with its cars lining up as they are named.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::text::{Line, Span};

use crate::app::screens::racing::form::{Action, Focus, Problem, RaceForm};
use crate::domain::racing::{Name, RACE_NAME_LENGTH};
use crate::ui::canvas::{Canvas, Emphasis, Room, centre};
use crate::ui::chrome::Caption;
use crate::ui::theme;
use crate::ui::widgets::form::TextField;
use crate::ui::widgets::typeset;

const NAME_WIDTH: usize = 14;

pub fn draw(canvas: &mut Canvas, body: Rect, screen: &RaceForm) -> Caption {
    let lang = canvas.lang;
    let mut area = canvas.stage(body);
    if canvas.room > Room::Tight {
        area = centre(area, 76, 20);
    }
    let [names, rounds, grid] = Layout::vertical([Length(5), Length(5), Fill(1)]).areas(area);
    draw_field(canvas, names, screen, Focus::Names);
    draw_field(canvas, rounds, screen, Focus::Rounds);
    if canvas.room > Room::Tight {
        let inside = canvas.panel(grid, lang.starting_grid(), Emphasis::Plain);
        draw_grid(canvas, inside, screen.names.text());
    }
    Caption {
        title: lang.racing(),
        note: String::new(),
        help: lang.race_form_help(),
    }
}

/// The field, and beneath it a note or what is wrong.
fn draw_field(canvas: &mut Canvas, area: Rect, screen: &RaceForm, focus: Focus) {
    let lang = canvas.lang;
    let (label, field, placeholder, note) = match focus {
        Focus::Names => (
            lang.car_names(),
            &screen.names,
            lang.car_names_example(),
            lang.car_names_note(),
        ),
        Focus::Rounds => (
            lang.rounds_label(),
            &screen.rounds,
            lang.rounds_example(),
            lang.rounds_note(),
        ),
    };
    let [input, below] = Layout::vertical([Length(3), Fill(1)]).areas(area);
    let emphasis = Emphasis::when(screen.focus == focus);
    TextField {
        label,
        field,
        placeholder,
        emphasis,
    }
    .draw_boxed(canvas, input);
    canvas.on_click(input, Action::Focus(focus));

    let (text, style) = match screen.problem.as_ref().filter(|problem| problem.field() == focus) {
        Some(Problem::Names(error)) => (lang.names_error(error), theme::BAD),
        Some(Problem::Rounds(error)) => (lang.rounds_error(*error), theme::BAD),
        Some(Problem::Rolls(error)) => (lang.rolls_error(error), theme::BAD),
        None => (note.to_owned(), theme::MUTED),
    };
    let below = below.inner(Margin::new(canvas.room.choose(0, 2, 2), 0));
    canvas.lines(below, typeset::wrap(&text, below.width, style));
}

fn draw_grid(canvas: &mut Canvas, area: Rect, typed: &str) {
    let car_width = typeset::width(canvas.glyphs.car) + NAME_WIDTH;
    let columns = (usize::from(area.width) / car_width).max(1);
    let names = typed
        .split(',')
        .filter_map(|text| Name::parse(text, RACE_NAME_LENGTH).ok());
    let names: Vec<Name> = names.take(columns * usize::from(area.height)).collect();
    let has_room_between = 2 * names.len().div_ceil(columns) <= area.height.into();
    let mut lines = Vec::new();
    for (row, names) in names.chunks(columns).enumerate() {
        if has_room_between {
            lines.push(Line::default());
        }
        let mut line = Line::default();
        for (name, car) in names.iter().zip(row * columns..) {
            line.push_span(Span::styled(canvas.glyphs.car, theme::car(car)));
            line.push_span(canvas.fit(&format!(" {name}"), NAME_WIDTH));
        }
        lines.push(line);
    }
    canvas.lines(area, lines);
}
