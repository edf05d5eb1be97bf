//! The logo and the menu.

use ratatui::layout::Constraint::Length;
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span};

use crate::app::Caption;
use crate::app::controls::dailies::Dailies;
use crate::app::screens::menu::{Action, DAILY_KEY, ITEMS, Item, Menu};
use crate::ui::canvas::{Canvas, Draw};
use crate::ui::geometry::centre;
use crate::ui::look::{Emphasis, Look, Room};
use crate::ui::widgets::{art, write};
use crate::ui::{theme, typeset};

const NAME_WIDTH: usize = 13;
/// News is no longer than the description that it replaces, so that the menu does not shift.
const LONGEST_NEWS: usize = 31;
const WIDTH_FOR_DESCRIPTIONS: u16 = 56;

impl Draw for Menu {
    fn draw(&self, canvas: &mut Canvas<Action>, body: Rect) -> Caption {
        let look = canvas.look;
        let pitch = look.room.choose(1, 1, 2);
        let mut items = Vec::new();
        for (index, item) in ITEMS.iter().enumerate() {
            items.resize(index * pitch, Line::default());
            let news = self
                .dailies
                .as_ref()
                .filter(|_| item.key == DAILY_KEY)
                .and_then(|dailies| daily_news(look, dailies));
            items.push(item_line(
                look,
                item,
                news,
                Emphasis::when(index == self.selected),
                body.width,
            ));
        }
        let title = title(look);

        let title_height = title.len() as u16;
        let items_height = items.len() as u16;
        let spare = body.height.saturating_sub(title_height + items_height);
        let gap = spare.min(look.room.choose(1, 2, 3));
        let whole = centre(body, body.width, title_height + gap + items_height);
        let rows = [Length(title_height), Length(items_height)];
        let [title_area, items_area] = Layout::vertical(rows).spacing(gap).areas(whole);
        write::centred(canvas.buffer, title_area, title);
        let block = write::block(canvas.buffer, items_area, items);
        for (item, row) in ITEMS.iter().zip(block.rows().step_by(pitch)) {
            canvas.on_click(row, Action::Open(item.key));
        }
        Caption {
            title: "",
            note: String::new(),
            help: look.lang.menu_help(),
        }
    }
}

/// Today's state and the streak, once there is anything to say.
fn daily_news(look: Look, dailies: &Dailies) -> Option<String> {
    let lang = look.lang;
    let today = dailies.game_of(dailies.today).map(|game| &game.record);
    let streak = dailies.streak.current;
    if today.is_none() && streak == 0 {
        return None;
    }
    let state = lang.daily_state(today);
    Some(if streak > 0 {
        format!("{state} {} {}", look.glyphs.dot, lang.short_streak(streak))
    } else {
        state
    })
}

fn item_line(look: Look, item: &Item, news: Option<String>, emphasis: Emphasis, width: u16) -> Line<'static> {
    let (name_style, about_style) = match emphasis {
        Emphasis::Focused => (theme::SELECTED, theme::PLAIN),
        Emphasis::Plain => (theme::STRONG, theme::MUTED),
    };
    let name = format!(" {}  {}", item.key, typeset::pad((item.name)(look.lang), NAME_WIDTH));
    let mut line = look.pointer(emphasis) + Span::styled(name, name_style);
    if let Some(news) = news {
        let room = usize::from(width).saturating_sub(line.width() + 1).min(LONGEST_NEWS);
        let gap = if width >= WIDTH_FOR_DESCRIPTIONS { "  " } else { " " };
        line.push_span(Span::styled(format!("{gap}{}", look.cut(&news, room)), theme::ACCENT));
    } else if width >= WIDTH_FOR_DESCRIPTIONS {
        line.push_span(Span::styled(format!("  {}", (item.about)(look.lang)), about_style));
    }
    line
}

fn title(look: Look) -> Vec<Line<'static>> {
    let mut lines = match look.room {
        Room::Tight => {
            return vec![Span::styled("H O M E ", theme::HEADING) + Span::styled("S T R E T C H", theme::STRONG)];
        }
        Room::Usual => art::logo(1, look.ascii),
        Room::Ample => art::logo(2, look.ascii),
    };
    let glyphs = look.glyphs;
    let tagline = format!("  {}  ", look.lang.tagline());
    let flag = glyphs.chequer.repeat(2);
    let taken = typeset::width(glyphs.car) + typeset::width(&tagline) + typeset::width(&flag);
    let road = lines[0].width().saturating_sub(taken);
    lines.push(Line::default());
    lines.push(Line::from(vec![
        Span::styled(glyphs.bar.repeat(road / 2) + glyphs.car, theme::car(0)),
        Span::raw(tagline),
        Span::styled(glyphs.dot.repeat(road - road / 2), theme::MUTED),
        Span::raw(flag),
    ]));
    lines
}
