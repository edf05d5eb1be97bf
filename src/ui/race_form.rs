//! The form of a race, with its cars lining up as they are named.

use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::text::{Line, Span};

use super::canvas::{Canvas, Room, centre};
use super::{form, theme, typeset};
use crate::app::race_form::{Problem, RaceForm};
use crate::domain::racing::{Name, RACE_NAME_LENGTH};

const NAME_WIDTH: usize = 14;

pub fn draw(canvas: &mut Canvas, area: Rect, screen: &RaceForm) -> String {
    use Constraint::{Fill, Length};
    let (lang, is_tight) = (canvas.lang, canvas.room == Room::Tight);
    let area = if is_tight { area } else { centre(area, 76, 20) };
    let problem = screen.problem.as_ref().map(|problem| match problem {
        Problem::Names(error) => (false, lang.names_error(error)),
        Problem::Rounds(error) => (true, lang.rounds_error(*error)),
        Problem::Rolls(error) => (true, lang.rolls_error(error)),
    });
    let [names, rounds, grid] = Layout::vertical([Length(5), Length(5), Fill(1)]).areas(area);
    let fields = [
        (
            false,
            names,
            lang.car_names(),
            &screen.names,
            lang.car_names_example(),
            lang.car_names_note(),
        ),
        (
            true,
            rounds,
            lang.rounds_label(),
            &screen.rounds,
            lang.rounds_example(),
            lang.rounds_note(),
        ),
    ];
    for (is_rounds, area, label, field, placeholder, note) in fields {
        let [input, below] = Layout::vertical([Length(3), Fill(1)]).areas(area);
        form::boxed(canvas, input, label, field, placeholder, screen.on_rounds == is_rounds);
        let below = below.inner(Margin::new(if is_tight { 0 } else { 2 }, 0));
        let problem = problem.as_ref().filter(|(of_rounds, _)| *of_rounds == is_rounds);
        let (text, style) = problem.map_or((note, theme::MUTED), |(_, text)| (text, theme::BAD));
        canvas.lines(below, typeset::wrap(text, below.width, style));
    }
    if !is_tight {
        let inside = canvas.panel(grid, lang.starting_grid(), false);
        let columns = (usize::from(inside.width) / (typeset::width(canvas.glyphs.car) + NAME_WIDTH)).max(1);
        let named = screen
            .names
            .text()
            .split(',')
            .filter_map(|text| Name::parse(text, RACE_NAME_LENGTH).ok());
        let car = |(index, name): (usize, Name)| {
            [
                Span::styled(canvas.glyphs.car, theme::car(index)),
                Span::raw(canvas.fit(&format!(" {name}"), NAME_WIDTH)),
            ]
        };
        let cars: Vec<[Span; 2]> = named
            .enumerate()
            .take(columns * usize::from(inside.height))
            .map(car)
            .collect();
        let rows = cars.chunks(columns).map(|row| Line::from(row.concat()));
        let has_room = 2 * rows.len() <= inside.height.into();
        let lines: Vec<Line> = rows
            .flat_map(|row| has_room.then(Line::default).into_iter().chain([row]))
            .collect();
        canvas.lines(inside, lines);
    }
    String::new()
}
