//! A draw's groups, in the largest type that the screen has room for.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};
use ratatui::text::Line;
use ratatui::widgets::Widget;

use super::name_wall::NameWall;
use super::winners::gold;
use super::{Action, RaceResult};
use crate::ui::canvas::Canvas;
use crate::ui::geometry::{below, centre};
use crate::ui::look::Room;
use crate::ui::widgets::big_text::BigText;
use crate::ui::widgets::panel::Panel;
use crate::ui::widgets::scrolling::ScrolledText;
use crate::ui::widgets::{groups, write};
use crate::ui::{theme, typeset};

/// A border and a space, on both sides.
const SIDES: u16 = 4;

pub fn draw(canvas: &mut Canvas<Action>, area: Rect, screen: &RaceResult) {
    let look = canvas.look;
    let groups = screen.race.record.groups().unwrap_or_default();
    if let Some((index, members)) = screen.selected.and_then(|index| Some((index, groups.get(index)?))) {
        return draw_one(canvas, area, screen, index, members);
    }
    if draw_in_large_letters(canvas, area, &groups)
        .or_else(|| draw_as_cards(canvas, area, &groups))
        .is_none()
    {
        let lines = groups::lines(look, &screen.race, |_| Some(1.0), area.width, area.height);
        let width = lines.iter().map(Line::width).max().unwrap_or(0);
        let block = centre(area, width as u16, u16::try_from(lines.len()).unwrap_or(u16::MAX));
        canvas.viewport = Some(ScrolledText::new(look, lines, screen.scroll).draw(block, canvas.buffer));
    }
}

/// One group has the whole screen, to be read from the back of the room.
fn draw_one(canvas: &mut Canvas<Action>, area: Rect, screen: &RaceResult, index: usize, members: &[&str]) {
    let look = canvas.look;
    canvas.on_click(area, Action::Select(None));
    let inside = draw_number(canvas, area, index + 1);
    match NameWall::fit(look, members, inside.as_size()) {
        Some(wall) => wall.draw(inside, canvas.buffer, &gold(look)),
        None => {
            let lines = typeset::wrap(&members.join(", "), inside.width, theme::STRONG);
            canvas.viewport = Some(ScrolledText::new(look, lines, screen.scroll).draw(inside, canvas.buffer));
        }
    }
}

/// The group's number in large type at the left, or as a title where there is no room. Returns the rest of the area.
fn draw_number(canvas: &mut Canvas<Action>, area: Rect, number: usize) -> Rect {
    let look = canvas.look;
    let room = Size::new(area.width / 5, area.height.saturating_sub(4));
    let large = BigText::fit(&[&number.to_string()], room, look.ascii).filter(|_| look.room > Room::Tight);
    let Some(large) = large else {
        write::line(
            canvas.buffer,
            area,
            Line::styled(look.lang.group(number), theme::HEADING),
        );
        return below(area, 1);
    };
    let [side, rest] = Layout::horizontal([Length(large.size().width.max(8) + 2), Fill(1)])
        .spacing(1)
        .areas(area);
    let [word, figure] =
        Layout::vertical([Length(2), Fill(1)]).areas(centre(side, side.width, large.size().height + 2));
    write::line(
        canvas.buffer,
        word,
        Line::styled(look.lang.group_word(), theme::HEADING).centered(),
    );
    large.styles([theme::ACCENT]).render(figure, canvas.buffer);
    rest
}

/// Gives each group a column, if the names then fit in large letters.
fn draw_in_large_letters(canvas: &mut Canvas<Action>, area: Rect, groups: &[Vec<&str>]) -> Option<()> {
    let look = canvas.look;
    let columns = u16::try_from(groups.len()).ok()?;
    let seats = 0..groups.first()?.len();
    let by_rows: Vec<&str> = seats
        .flat_map(|seat| {
            groups
                .iter()
                .map(move |group| group.get(seat).copied().unwrap_or_default())
        })
        .collect();
    let wall = NameWall::in_columns(
        look,
        &by_rows,
        Size::new(area.width, area.height.checked_sub(2)?),
        columns,
    )?;
    let width = area.width / columns;
    for index in 0..columns {
        let garage = Rect {
            x: area.x + index * width,
            width,
            ..area
        };
        Panel::new(look, &look.lang.group(usize::from(index) + 1)).draw(garage, canvas.buffer);
        canvas.on_click(garage, Action::Select(Some(index.into())));
    }
    let [_, inside, _] = Layout::vertical([Length(1), Fill(1), Length(1)]).areas(area);
    wall.draw(inside, canvas.buffer, &[]);
    Some(())
}

/// Shares the whole area among the groups, if each name then has a line.
fn draw_as_cards(canvas: &mut Canvas<Action>, area: Rect, groups: &[Vec<&str>]) -> Option<()> {
    let look = canvas.look;
    let size = u16::try_from(groups.first()?.len()).ok()?;
    let longest = groups
        .iter()
        .flatten()
        .map(|name| typeset::width(name))
        .max()?
        .max(typeset::width(&look.lang.group(groups.len())));
    let bands = usize::from(area.height / (size + 2)).min(groups.len().isqrt());
    let columns = groups.len().div_ceil(bands.max(1));
    let card = Size::new(
        area.width / columns as u16,
        area.height / groups.len().div_ceil(columns) as u16,
    );
    if look.room == Room::Tight || bands == 0 || usize::from(card.width.saturating_sub(SIDES)) < longest {
        return None;
    }
    for (index, members) in groups.iter().enumerate() {
        let place = Rect::new(
            area.x + (index % columns) as u16 * card.width,
            area.y + (index / columns) as u16 * card.height,
            card.width,
            card.height,
        );
        let inside = Panel::new(look, &look.lang.group(index + 1)).draw(place, canvas.buffer);
        let gaps = usize::from(2 * size - 1 <= inside.height);
        let lines: Vec<Vec<Line>> = members
            .iter()
            .map(|name| vec![Line::styled(typeset::drawable(name), theme::STRONG)])
            .collect();
        write::centred(canvas.buffer, inside, lines.join(&vec![Line::default(); gaps][..]));
        canvas.on_click(place, Action::Select(Some(index)));
    }
    Some(())
}
