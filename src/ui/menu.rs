//! The logo and the menu.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span};

use super::canvas::{Canvas, Room, centre};
use super::{art, theme, typeset};
use crate::app::menu::{ITEMS, Menu};

const NAME_WIDTH: usize = 13;

pub fn draw(canvas: &mut Canvas, area: Rect, menu: &Menu) -> String {
    let (lang, room) = (canvas.lang, canvas.room);
    let mut items = Vec::new();
    for (index, item) in ITEMS.iter().enumerate() {
        let is_selected = index == menu.selected;
        let name = format!(" {}  {}", item.key, typeset::pad((item.name)(lang), NAME_WIDTH));
        let mut line =
            canvas.pointer(is_selected) + Span::styled(name, if is_selected { theme::SELECTED } else { theme::STRONG });
        if area.width >= 56 {
            line.push_span(Span::styled(
                format!("  {}", (item.about)(lang)),
                if is_selected { theme::PLAIN } else { theme::MUTED },
            ));
        }
        items.extend((room == Room::Ample && index > 0).then(Line::default));
        items.push(line);
    }

    let mut title = match room {
        Room::Tight => vec![Span::styled("H O M E ", theme::HEADING) + Span::styled("S T R E T C H", theme::STRONG)],
        Room::Usual => art::logo(1, canvas.ascii),
        Room::Ample => art::logo(2, canvas.ascii),
    };
    if room > Room::Tight {
        let tagline = format!("  {}  ", lang.tagline());
        let side = title[0]
            .width()
            .saturating_sub(typeset::width(&tagline) + canvas.glyphs.car.chars().count() + 2);
        let (trail, road) = (
            canvas.glyphs.bar.repeat(side / 2),
            canvas.glyphs.dot.repeat(side - side / 2),
        );
        title.push(Line::default());
        title.push(Line::from(vec![
            Span::styled(trail + canvas.glyphs.car, theme::car(0)),
            Span::raw(tagline),
            Span::styled(road, theme::MUTED),
            Span::raw(canvas.glyphs.chequer.repeat(2)),
        ]));
    }
    let (title_height, items_height) = (title.len() as u16, items.len() as u16);
    let gap = area
        .height
        .saturating_sub(title_height + items_height)
        .min(room as u16 + 1);
    let rows = Layout::vertical([title_height, items_height].map(Constraint::Length)).spacing(gap);
    let [title_area, items_area] = rows.areas(centre(area, area.width, title_height + gap + items_height));
    canvas.centred(title_area, title);
    canvas.block(items_area, items);
    String::new()
}
