//! Several names in large letters of one size, each above what tells it from a namesake.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::style::Style;
use ratatui::text::Line;
use ratatui::widgets::Widget;

use crate::domain::racing::Name;
use crate::ui::geometry::centre;
use crate::ui::look::Look;
use crate::ui::widgets::big_text::BigText;
use crate::ui::widgets::write;

/// The smallest large letters take about this much room for a short name.
const SMALLEST_CELL: Size = Size::new(10, 6);
const GAP: u16 = 3;

pub struct NameWall<'a> {
    look: Look,
    /// Row by row. An empty label leaves its cell empty.
    labels: Vec<&'a str>,
    letters: Vec<BigText>,
    columns: u16,
    cell: Size,
    has_tags: bool,
}

impl<'a> NameWall<'a> {
    /// Chooses the number of columns that gives the largest letters. Returns `None` if the names do not all fit.
    pub fn fit(look: Look, labels: &[&'a str], room: Size) -> Option<Self> {
        let most = labels.len().min((room.width / SMALLEST_CELL.width).into());
        let walls = (1..=most as u16)
            .rev()
            .filter_map(|columns| Self::in_columns(look, labels, room, columns));
        walls.max_by_key(|wall| {
            wall.letters
                .first()
                .map(|letters| (letters.size().height, letters.size().width))
        })
    }

    pub fn in_columns(look: Look, labels: &[&'a str], room: Size, columns: u16) -> Option<Self> {
        let rows = u16::try_from(labels.len().div_ceil(columns.into())).ok()?;
        let cell = Size::new(room.width / columns, room.height.checked_div(rows)?);
        if cell.width < SMALLEST_CELL.width || cell.height < SMALLEST_CELL.height {
            return None;
        }
        let (people, tags): (Vec<&str>, Vec<_>) = labels
            .iter()
            .filter(|label| !label.is_empty())
            .map(|label| Name::person_and_tag(label))
            .unzip();
        let has_tags = tags.iter().any(Option::is_some);
        let for_letters = Size::new(
            cell.width - GAP,
            cell.height - u16::from(has_tags) - u16::from(rows > 1),
        );
        let letters = BigText::fit_alike(&people, for_letters, look.ascii)?;
        Some(Self {
            look,
            labels: labels.to_vec(),
            letters,
            columns,
            cell,
            has_tags,
        })
    }

    pub fn draw(self, area: Rect, buffer: &mut Buffer, styles: &[Style]) {
        let look = self.look;
        let columns = usize::from(self.columns);
        let named = self.labels.iter().enumerate().filter(|(_, label)| !label.is_empty());
        for ((index, label), letters) in named.zip(self.letters) {
            let (column, row) = ((index % columns) as u16, (index / columns) as u16);
            let cell = Rect::new(
                area.x + column * self.cell.width,
                area.y + row * self.cell.height,
                self.cell.width,
                self.cell.height,
            );
            let height = letters.size().height;
            let place = centre(cell, cell.width, height + u16::from(self.has_tags));
            letters.styles(styles).render(Rect { height, ..place }, buffer);
            if let (_, Some(tag)) = Name::person_and_tag(label) {
                let beneath = Rect {
                    y: place.y + height,
                    height: 1,
                    ..place
                };
                write::line(
                    buffer,
                    beneath,
                    Line::styled(look.cut(tag, cell.width.into()), look.inks().strong).centered(),
                );
            }
        }
    }
}
