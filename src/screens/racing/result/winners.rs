//! Those who were picked, or everyone in an order: one at a time in large letters, above a list that grows as they are told.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};
use ratatui::style::{Color, Style};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::name_wall::NameWall;
use super::{Action, RaceResult};
use crate::domain::racing::Name;
use crate::ui::canvas::Canvas;
use crate::ui::geometry::centre;
use crate::ui::look::Look;
use crate::ui::widgets::big_text::BigText;
use crate::ui::widgets::scrolling::ScrollArrows;
use crate::ui::widgets::write;
use crate::ui::{theme, typeset};

const LONGEST_NAME: usize = 30;

pub fn gold(look: Look) -> Vec<Style> {
    let shades = theme::GOLD_SHADES.into_iter().filter(|_| look.has_scenery);
    shades.map(|ink| Style::new().fg(Color::Indexed(ink))).collect()
}

pub fn draw(canvas: &mut Canvas<Action>, area: Rect, screen: &RaceResult) {
    let look = canvas.look;
    let record = &screen.race.record;
    // While they are told, the winners are those of the race that has just been shown.
    let cars = screen
        .reveal
        .current()
        .map_or_else(|| record.picked(), |_| record.first_picked());
    let names: Vec<&str> = cars.iter().map(|&car| record.setup.name(car).as_str()).collect();
    let list = List::new(&names, area.width);
    let shown = screen
        .reveal
        .current()
        .or(screen.selected)
        .or((names.len() == 1).then_some(0));
    let Some(index) = shown else {
        // An order needs its numbers, which only the list has.
        match NameWall::fit(look, &names, area.as_size()).filter(|_| !record.setup.is_order()) {
            Some(wall) => wall.draw(area, canvas.buffer, &gold(look)),
            None => list.draw(canvas, area, screen, look.room.choose(1, 2, 3)),
        }
        return;
    };
    let list_rows = if names.len() > 1 {
        (list.rows() as u16).min(area.height / 3)
    } else {
        0
    };
    let [top, below] = Layout::vertical([Fill(1), Length(list_rows)]).areas(area);
    // The letters start at the top of their room, so that room is first made as small as they are.
    let height = large(look, names[index], top.as_size()).map_or(look.room.choose(1, 5, 9), |name| name.height);
    let place = centre(top, top.width, height);
    draw_large(canvas, place, &names[index..=index], 0).unwrap_or_else(|| draw_plate(canvas, place, names[index]));
    list.draw(canvas, below, screen, 1);
}

struct LargeName {
    letters: BigText,
    /// The rest of the label, which stands beneath in ordinary type.
    tag: String,
    height: u16,
}

/// Sets the person's name in the largest letters that fit. Words at its end that do not fit join the tag.
fn large(look: Look, label: &str, room: Size) -> Option<LargeName> {
    let (person, tag) = Name::person_and_tag(label);
    let words: Vec<&str> = person.split(' ').collect();
    (1..=words.len()).rev().find_map(|count| {
        let (first, rest) = words.split_at(count);
        let tag = [rest, tag.as_slice()].concat().join(" ");
        let tag_rows = look.room.choose(1, 2, 2) * u16::from(!tag.is_empty());
        let letters = BigText::fit(
            first,
            Size::new(room.width, room.height.saturating_sub(tag_rows)),
            look.ascii,
        )?;
        let is_whole = rest.is_empty() || typeset::width(&tag) + 2 <= room.width.into();
        let height = letters.size().height + tag_rows;
        is_whole.then_some(LargeName { letters, tag, height })
    })
}

/// Draws the names at the top of the area, with `gap` rows above and below. Returns the part that they took, or `None`
/// if they do not fit in large letters.
pub fn draw_large(canvas: &mut Canvas<Action>, area: Rect, names: &[&str], gap: u16) -> Option<Rect> {
    let look = canvas.look;
    let room = Size::new(area.width, area.height.saturating_sub(gap));
    let [label] = names else {
        NameWall::fit(look, names, room)?.draw(area, canvas.buffer, &gold(look));
        return Some(area);
    };
    let LargeName { letters, tag, height } = large(look, label, room)?;
    let taken = centre(
        Rect {
            height: (height + 2 * gap).min(area.height),
            ..area
        },
        letters.size().width + 2,
        area.height,
    );
    let place = centre(
        Rect {
            height: taken.height,
            ..area
        },
        area.width,
        height,
    );
    let letters_place = Rect {
        height: letters.size().height,
        ..place
    };
    letters.styles(gold(look)).render(letters_place, canvas.buffer);
    if !tag.is_empty() {
        let row = Rect {
            y: place.bottom() - 1,
            height: 1,
            ..place
        };
        let tag = Span::styled(
            format!(" {} ", look.cut(&tag, usize::from(row.width) - 2)),
            look.inks().deciding,
        );
        write::line(canvas.buffer, row, tag.into_centered_line());
    }
    Some(taken)
}

/// Writes names that are too many or too long for large letters on a plate. It may cut them, because every winner
/// is also in the list. Returns the plate with its margin.
pub fn draw_plate(canvas: &mut Canvas<Action>, area: Rect, names: &str) -> Rect {
    let look = canvas.look;
    let padding = look.room.choose(0, 1, 2);
    let mut lines = typeset::wrap(names, area.width.saturating_sub(6), Style::new());
    let most = look.room.choose(2, 4, 8);
    if lines.len() > most {
        lines.truncate(most);
        lines[most - 1].push_span(look.glyphs.ellipsis);
    }
    let width = lines.iter().map(Line::width).max().unwrap_or(0) as u16 + 4;
    let height = (lines.len() as u16 + 4 * padding).min(area.height);
    let plate = centre(Rect { height, ..area }, width, lines.len() as u16 + 2 * padding);
    canvas.buffer.set_style(plate, look.inks().deciding);
    write::centred(canvas.buffer, plate, lines);
    Rect {
        y: area.y,
        height,
        ..plate
    }
}

/// The winners by number, row by row.
struct List<'a> {
    names: &'a [&'a str],
    name_width: usize,
    cell_width: usize,
    columns: usize,
}

impl<'a> List<'a> {
    fn new(names: &'a [&'a str], width: u16) -> Self {
        let beside_the_name = names.len().to_string().len() + 5;
        let longest = names.iter().map(|name| typeset::width(name)).max().unwrap_or(0);
        let name_width = longest
            .min(LONGEST_NAME)
            .min(usize::from(width).saturating_sub(beside_the_name));
        let cell_width = name_width + beside_the_name;
        let most = (usize::from(width) / cell_width).clamp(1, names.len());
        Self {
            names,
            name_width,
            cell_width,
            columns: names.len().div_ceil(names.len().div_ceil(most)),
        }
    }

    fn rows(&self) -> usize {
        self.names.len().div_ceil(self.columns)
    }

    /// The rows are up to `pitch` apart, where there is room.
    fn draw(&self, canvas: &mut Canvas<Action>, area: Rect, screen: &RaceResult, pitch: u16) {
        let look = canvas.look;
        let pitch = pitch.min(area.height / self.rows() as u16).max(1);
        let (telling, visible) = (screen.reveal.current(), usize::from(area.height / pitch));
        let current = telling.or(screen.selected);
        let viewport = match current {
            Some(index) => screen
                .scroll
                .viewport_showing(index / self.columns, visible, self.rows()),
            None => screen.scroll.viewport(visible, self.rows()),
        };
        let block = centre(
            area,
            (self.columns * self.cell_width) as u16,
            viewport.rows().len() as u16 * pitch,
        );
        let digits = self.names.len().to_string().len();
        for (index, name) in self
            .names
            .iter()
            .enumerate()
            .filter(|(index, _)| viewport.rows().contains(&(index / self.columns)))
        {
            let (column, row) = (
                (index % self.columns * self.cell_width) as u16,
                (index / self.columns - viewport.first) as u16,
            );
            let place = Rect::new(block.x + column, block.y + row * pitch, self.cell_width as u16, 1);
            let is_told = telling.is_none_or(|telling| index <= telling);
            let (mark, style) = match current {
                _ if !is_told => (" ", look.inks().faint),
                Some(current) if current == index => (look.glyphs.pointer, look.inks().deciding),
                _ if screen.race.setup().is_order() => (" ", look.inks().text),
                _ => (" ", look.inks().highlight),
            };
            let name = look.fit_name(if is_told { name } else { look.glyphs.dot }, self.name_width);
            write::line(
                canvas.buffer,
                place,
                Span::styled(format!("{mark}{:>digits$}. {name}", index + 1), style),
            );
            if telling.is_none() {
                canvas.on_click(place, Action::Select(Some(index)));
            }
        }
        ScrollArrows { look, viewport }.render(block, canvas.buffer);
        canvas.viewport = Some(viewport);
    }
}
