//! The form of a race, with its cars lining up as they are named.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::widgets::Widget;

use super::starting_grid::{MOST_SHOWN, StartingGrid};
use super::{Action, Focus, Problem, RaceForm};
use crate::app::Caption;
use crate::domain::racing::{Name, RACE_NAME_LENGTH, Rounds};
use crate::ui::canvas::{Canvas, Render};
use crate::ui::geometry::{beside, centre};
use crate::ui::look::{Emphasis, Room};
use crate::ui::widgets::start_line::StartLine;
use crate::ui::widgets::text_field::TextField;
use crate::ui::widgets::write;
use crate::ui::{theme, typeset};

const LABEL_WIDTH: usize = 13;

impl Render for RaceForm {
    fn render(&self, canvas: &mut Canvas<Action>, body: Rect) -> Caption {
        let look = canvas.look;
        let lang = look.lang;
        let stage = canvas.stage(body);
        let area = centre(stage, look.room.choose(76, 96, 120), stage.height);
        let [names, rounds] = self.shown(lang);
        let cars = names
            .split(',')
            .filter_map(|text| Name::parse(text, RACE_NAME_LENGTH).ok());
        let cars: Vec<Name> = cars.collect();
        let sentence =
            Rounds::parse(rounds).map(|rounds| lang.will_race(&lang.cars(cars.len()), &lang.rounds(rounds.count())));
        let (air, margin) = (look.room.choose(0, 1, 2), Margin::new(look.room.choose(0, 2, 2), 0));
        let start = StartLine::new(
            look,
            &sentence.unwrap_or_default(),
            lang.start(),
            area.inner(margin).width,
        );
        let field = Length(look.room.choose(4, 3, 4));
        let rows = [
            Length(air),
            field,
            field,
            Fill(1),
            Length(air),
            Length(start.height() + air),
        ];
        let [_, names, rounds, grid, _, end] = Layout::vertical(rows).areas(area);
        draw_field(canvas, names, self, Focus::Names);
        draw_field(canvas, rounds, self, Focus::Rounds);
        if look.room > Room::Tight {
            let cars = cars.iter().take(MOST_SHOWN).zip(0..).collect();
            StartingGrid { look, cars }.render(
                Rect {
                    x: body.x,
                    width: body.width,
                    ..grid
                },
                canvas.buffer,
            );
        }
        let button = start.draw(end.inner(margin), canvas.buffer);
        canvas.on_click(button, Action::Start);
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
    let [names, rounds] = screen.shown(lang);
    let (label, field, placeholder, note) = match focus {
        Focus::Names => (lang.car_names(), &screen.names, names, lang.car_names_note()),
        Focus::Rounds => (lang.rounds_label(), &screen.rounds, rounds, lang.rounds_note()),
    };
    let area = Rect {
        width: area.width - look.room.choose(0, 2, 2),
        ..area
    };
    let [input, below] = Layout::vertical([Length(1), Fill(1)]).areas(area);
    let emphasis = Emphasis::when(screen.focus == focus);
    let field = TextField {
        look,
        label,
        field,
        placeholder,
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
    let below = beside(
        below,
        look.room.choose(2, 2 + LABEL_WIDTH as u16, 2 + LABEL_WIDTH as u16),
    );
    write::lines(canvas.buffer, below, typeset::wrap(&text, below.width, style));
}
