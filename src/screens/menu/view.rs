//! The title scene, and the menu with what waits behind each entry.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::news::News;
use super::title_scene::TitleScene;
use super::{Action, Entry, Menu, PRIZES_KEYS, USUAL_KEYS, standing};
use crate::app::{Caption, Viewport};
use crate::ui::canvas::{Canvas, Render};
use crate::ui::geometry::{below, beside, centre, top};
use crate::ui::look::{Emphasis, Look, Room};
use crate::ui::widgets::art::{Drawing, Typed};
use crate::ui::widgets::write;
use crate::ui::{theme, typeset};

/// A pointer, a digit and their spaces.
const KEY_WIDTH: u16 = 4;

impl Render for Menu {
    fn render(&self, canvas: &mut Canvas<Action>, body: Rect) -> Caption {
        let nothing = News::default();
        let news = self.news.as_ref().unwrap_or(&nothing);
        // The logo stands where other screens have their header.
        let area = Rect {
            y: 0,
            height: body.bottom(),
            ..body
        };
        let columns = if canvas.look.room == Room::Tight {
            draw_as_list(canvas, area, self.selected, news);
            1
        } else {
            draw_as_grid(canvas, area, self.selected, news);
            Entry::COLUMNS
        };
        let rows = Entry::ALL.len() / columns;
        canvas.viewport = Some(Viewport {
            columns,
            ..Viewport::new(0, rows, rows)
        });
        Caption {
            title: "",
            note: String::new(),
        }
    }
}

fn draw_as_grid(canvas: &mut Canvas<Action>, area: Rect, selected: Entry, news: &News) {
    let look = canvas.look;
    let air = look.room.choose(1, 1, 2);
    let (card, entry) = (look.room.choose(4, 4, 7), 1 + air);
    let height = card + 2 * entry + 1 + 5 * air;
    let [title, rest] = Layout::vertical([Fill(1), Length(height)]).areas(area);
    draw_title(canvas, title);
    let stage = centre(
        below(rest, air).inner(Margin::new(2, 0)),
        look.room.choose(96, 96, 144),
        height,
    );
    let [cards, second, third, shortcuts] = Layout::vertical([card, entry, entry, 1]).spacing(air).areas(stage);
    let columns = Layout::horizontal([Fill(1); Entry::COLUMNS]).spacing(air);
    let places = [cards, second, third].map(|row| columns.areas::<{ Entry::COLUMNS }>(row));
    for (index, (entry, &place)) in Entry::ALL.into_iter().zip(places.as_flattened()).enumerate() {
        let words = centre(place, place.width, 1 + air);
        let note = beside(below(words, air), KEY_WIDTH);
        draw_entry(canvas, [place, words, note], index, entry == selected, news);
    }
    draw_shortcuts(canvas, shortcuts, news);
}

fn draw_as_list(canvas: &mut Canvas<Action>, area: Rect, selected: Entry, news: &News) {
    let look = canvas.look;
    let widest = Entry::ALL
        .iter()
        .map(|entry| typeset::width(entry.name(look.lang)))
        .max();
    let label_width = KEY_WIDTH + widest.unwrap_or(0) as u16 + 1;
    let area = centre(area, 48, Entry::ALL.len() as u16 + 2);
    let title = Span::styled("H O M E ", theme::HEADING) + Span::styled("S T R E T C H", theme::STRONG);
    write::line(canvas.buffer, area, title.centered());
    for ((index, entry), row) in Entry::ALL.into_iter().enumerate().zip(area.rows().skip(1)) {
        draw_entry(
            canvas,
            [row, row, beside(row, label_width)],
            index,
            entry == selected,
            news,
        );
    }
    draw_shortcuts(canvas, below(area, Entry::ALL.len() as u16 + 1), news);
}

fn draw_entry(
    canvas: &mut Canvas<Action>,
    [whole, name, note]: [Rect; 3],
    index: usize,
    is_selected: bool,
    news: &News,
) {
    let (look, entry) = (canvas.look, Entry::ALL[index]);
    let (fill, note_style) = match (is_selected, index < Entry::COLUMNS) {
        (true, _) => (theme::SELECTED.not_bold(), theme::PLAIN),
        (false, true) => (theme::RAISED, theme::PLAIN),
        (false, false) => (theme::PLAIN, theme::MUTED),
    };
    canvas.buffer.set_style(whole, fill);
    write::line(canvas.buffer, name, label(look, index, is_selected));
    let text = look.cut(&standing::of(entry, news, look.lang), note.width.into());
    write::line(canvas.buffer, note, Span::styled(text, note_style));
    canvas.on_click(whole, Action::Open(entry));
}

/// The entry's key and name.
fn label(look: Look, index: usize, is_selected: bool) -> Line<'static> {
    let key_style = if is_selected { theme::STRONG } else { theme::HEADING };
    let key = format!("{}{} ", look.pointer(Emphasis::when(is_selected)).content, index + 1);
    Span::styled(key, key_style) + Span::styled(Entry::ALL[index].name(look.lang), theme::STRONG)
}

/// The open evening and the latest draws, each with its own key.
fn draw_shortcuts(canvas: &mut Canvas<Action>, row: Rect, news: &News) {
    let look = canvas.look;
    let prizes = news
        .prizes
        .map(|(id, count)| (PRIZES_KEYS[0], look.lang.prizes_drawn(count), Action::Prizes(id)));
    let draws = news.draws.iter().zip(USUAL_KEYS).enumerate();
    let draws = draws.map(|(index, (draw, keys))| (keys[0], standing::of_draw(draw, look.lang), Action::Usual(index)));
    let shortcuts: Vec<_> = prizes.into_iter().chain(draws).collect();
    let columns = Layout::horizontal(vec![Fill(1); shortcuts.len()]).spacing(look.room.choose(0, 1, 2));
    for ((key, text, action), &place) in shortcuts.into_iter().zip(columns.split(top(row, 1)).iter()) {
        let text = look.cut(&text, place.width.saturating_sub(KEY_WIDTH).into());
        write::line(
            canvas.buffer,
            place,
            Span::styled(format!("  {key} "), theme::HEADING) + Span::raw(text),
        );
        canvas.on_click(place, action);
    }
}

fn draw_title(canvas: &mut Canvas<Action>, area: Rect) {
    let look = canvas.look;
    if look.has_scenery {
        return TitleScene.render(area, canvas.buffer);
    }
    let drawing = Drawing::LOGO.scaled(look.room.choose(1, 1, 2));
    let size = drawing.size();
    let whole = centre(area, size.width, size.height / 2 + 3);
    Typed {
        drawing,
        style: theme::ACCENT,
        is_ascii: look.ascii,
    }
    .render(whole, canvas.buffer);
    let glyphs = look.glyphs;
    let road = glyphs
        .bar
        .repeat(usize::from(size.width) - typeset::width(glyphs.car) - 6);
    let line = Span::styled(road + glyphs.car, theme::car(0)) + Span::raw(format!("    {}", glyphs.chequer.repeat(2)));
    write::line(
        canvas.buffer,
        Rect {
            y: whole.bottom() - 1,
            height: 1,
            ..whole
        },
        line,
    );
}
