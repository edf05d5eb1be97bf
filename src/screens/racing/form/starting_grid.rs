//! Cars lined up under their names, before a race.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect, Size};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use crate::domain::racing::{Name, RACE_NAME_LENGTH};
use crate::ui::geometry::centre;
use crate::ui::look::Look;
use crate::ui::widgets::sprites::{Paint, ParkedCar, Sprite};
use crate::ui::widgets::write;
use crate::ui::{theme, typeset};

const NAME_WIDTH: usize = 14;
/// No starting grid has room for more cars than this.
pub const MOST_SHOWN: usize = 200;

pub struct StartingGrid<'a> {
    pub look: Look,
    /// Each name with the number that chooses its car's colours.
    pub cars: Vec<(&'a Name, usize)>,
}

impl Widget for StartingGrid<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let look = self.look;
        let inside = area.inner(Margin::new(3, 0));
        if look.has_scenery {
            buffer.set_style(area, theme::RAISED);
            paint_grid(
                look,
                buffer,
                centre(area, 150, area.height.saturating_sub(1)),
                &self.cars,
            );
        } else {
            type_grid(look, buffer, inside, &self.cars);
        }
    }
}

/// Paints each car above its name, at the largest size that leaves room for all of them.
fn paint_grid(look: Look, buffer: &mut Buffer, area: Rect, cars: &[(&Name, usize)]) {
    let slot_of = |sprite: &Sprite| Size::new(sprite.width().max(2 * RACE_NAME_LENGTH as u16) + 2, sprite.rows() + 1);
    let fits = |sprite: &&Sprite| {
        let slot = slot_of(sprite);
        usize::from((area.width / slot.width) * (area.height / slot.height)) >= cars.len()
    };
    // Three cars stand side by side, with the space between them.
    let widest = (area.width / 3).saturating_sub(2);
    let mut sprites = (1..area.height).rev().map(|rows| Sprite::within(widest, rows));
    let sprite = sprites.find(fits).unwrap_or(Sprite::within(area.width, 1));
    let slot = slot_of(sprite);
    let count = cars.len() as u16;
    let columns = (area.width / slot.width).min(count).max(1);
    let rows = count.div_ceil(columns).min(area.height / slot.height);
    let grid = centre(area, columns * slot.width, rows * slot.height);
    for (&(name, livery), car) in cars.iter().zip(0..rows * columns) {
        let place = Rect::new(
            grid.x + car % columns * slot.width,
            grid.y + car / columns * slot.height,
            slot.width,
            slot.height,
        );
        let [above, below] = Layout::vertical([Fill(1), Length(1)]).areas(place);
        ParkedCar {
            sprite,
            paint: Paint::of(livery),
        }
        .render(centre(above, sprite.width(), sprite.rows()), buffer);
        let name = look.cut_name(name.as_str(), slot.width.into());
        write::line(buffer, below, Line::styled(name, look.inks().strong).centered());
    }
}

fn type_grid(look: Look, buffer: &mut Buffer, area: Rect, cars: &[(&Name, usize)]) {
    let car_width = typeset::width(look.glyphs.car) + NAME_WIDTH;
    let columns = (usize::from(area.width) / car_width).max(1);
    let has_room_between = 2 * cars.len().div_ceil(columns) <= area.height.into();
    let mut lines = Vec::new();
    for row in cars.chunks(columns) {
        if has_room_between {
            lines.push(Line::default());
        }
        let mut line = Line::default();
        for &(name, livery) in row {
            line.push_span(Span::styled(look.glyphs.car, theme::car(livery)));
            line.push_span(look.fit(&format!(" {name}"), NAME_WIDTH));
        }
        lines.push(line);
    }
    write::lines(buffer, area, lines);
}
