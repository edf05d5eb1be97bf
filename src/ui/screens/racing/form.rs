//! The form of a race, with its cars lining up as they are named.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect, Size};
use ratatui::style::{Color, Style};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use crate::app::Caption;
use crate::app::screens::racing::form::{Action, Focus, Problem, RaceForm};
use crate::domain::racing::{Name, RACE_NAME_LENGTH};
use crate::ui::canvas::{Canvas, Draw};
use crate::ui::geometry::centre;
use crate::ui::look::{Emphasis, Room};
use crate::ui::widgets::backdrop::Venue;
use crate::ui::widgets::panel::Panel;
use crate::ui::widgets::sprites::{ParkedCar, Sprite};
use crate::ui::widgets::text_field::TextField;
use crate::ui::widgets::write;
use crate::ui::{theme, typeset};

const LABEL_WIDTH: usize = 13;
const NAME_WIDTH: usize = 14;
/// No starting grid has room for this many cars, so further names are not parsed.
const MOST_SHOWN: usize = 200;

impl Draw for RaceForm {
    fn draw(&self, canvas: &mut Canvas<Action>, body: Rect) -> Caption {
        let look = canvas.look;
        let lang = look.lang;
        let mut area = canvas.stage(body, Venue::Track);
        if look.room > Room::Tight {
            area = centre(area, look.room.choose(76, 72, 120), look.room.choose(22, 20, 32));
        }
        let [form, grid] = Layout::vertical([Length(look.room.choose(area.height, 9, 9)), Fill(1)])
            .spacing(1)
            .areas(area);
        let inside = Panel::new(look, lang.racing())
            .emphasis(Emphasis::Focused)
            .draw(form, canvas.buffer);
        let [_, names, rounds] = Layout::vertical([Length(1), Fill(1), Fill(1)]).areas(inside);
        draw_field(canvas, names, self, Focus::Names);
        draw_field(canvas, rounds, self, Focus::Rounds);
        if look.room > Room::Tight {
            let inside = Panel::new(look, lang.starting_grid()).draw(grid, canvas.buffer);
            // Until there are names, the example's cars stand on the grid.
            let typed = if self.names.is_blank() {
                lang.car_names_example()
            } else {
                self.names.text()
            }
            .split(',');
            let names = typed.filter_map(|text| Name::parse(text, RACE_NAME_LENGTH).ok());
            let names: Vec<Name> = names.take(MOST_SHOWN).collect();
            if look.has_scenery {
                paint_grid(canvas, grid.inner(Margin::new(1, 1)), &names);
            } else {
                type_grid(canvas, inside, &names);
            }
        }
        Caption {
            title: lang.racing(),
            note: String::new(),
            help: lang.race_form_help(),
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
    let below = below.inner(Margin::new(2, 0));
    write::lines(canvas.buffer, below, typeset::wrap(&text, below.width, style));
}

/// Paints each car above its name, at the largest size that leaves room for all of them.
fn paint_grid(canvas: &mut Canvas<Action>, area: Rect, names: &[Name]) {
    let look = canvas.look;
    canvas
        .buffer
        .set_style(area, Style::new().bg(Color::Indexed(theme::STAGE_INK)));
    let slot_of = |sprite: &Sprite| Size::new(sprite.width().max(2 * RACE_NAME_LENGTH as u16) + 2, sprite.rows() + 1);
    let fits = |sprite: &&Sprite| {
        let slot = slot_of(sprite);
        usize::from((area.width / slot.width) * (area.height / slot.height)) >= names.len()
    };
    let mut sprites = (1..area.height).rev().map(|rows| Sprite::within(area.width / 3, rows));
    let sprite = sprites.find(fits).unwrap_or(Sprite::within(area.width, 1));
    let slot = slot_of(sprite);
    let count = names.len() as u16;
    let columns = (area.width / slot.width).min(count).max(1);
    let rows = count.div_ceil(columns).min(area.height / slot.height);
    let grid = centre(area, columns * slot.width, rows * slot.height);
    for (name, car) in names.iter().zip(0..rows * columns) {
        let place = Rect::new(
            grid.x + car % columns * slot.width,
            grid.y + car / columns * slot.height,
            slot.width,
            slot.height,
        );
        let [above, below] = Layout::vertical([Fill(1), Length(1)]).areas(place);
        let car = car.into();
        ParkedCar { sprite, car }.render(centre(above, sprite.width(), sprite.rows()), canvas.buffer);
        let name = look.cut(name.as_str(), slot.width.into());
        write::line(canvas.buffer, below, Line::styled(name, look.inks().strong).centered());
    }
}

fn type_grid(canvas: &mut Canvas<Action>, area: Rect, names: &[Name]) {
    let look = canvas.look;
    let car_width = typeset::width(look.glyphs.car) + NAME_WIDTH;
    let columns = (usize::from(area.width) / car_width).max(1);
    let has_room_between = 2 * names.len().div_ceil(columns) <= area.height.into();
    let mut lines = Vec::new();
    for (row, names) in names.chunks(columns).enumerate() {
        if has_room_between {
            lines.push(Line::default());
        }
        let mut line = Line::default();
        for (name, car) in names.iter().zip(row * columns..) {
            line.push_span(Span::styled(look.glyphs.car, theme::car(car)));
            line.push_span(look.fit(&format!(" {name}"), NAME_WIDTH));
        }
        lines.push(line);
    }
    write::lines(canvas.buffer, area, lines);
}
