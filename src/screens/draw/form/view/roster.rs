//! The names as a grid of tick boxes, under their cars where there is room, with a team's tally beside them.

use ratatui::layout::{Margin, Position, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use crate::app::Viewport;
use crate::domain::racing::Liveries;
use crate::screens::draw::form::{Action, DrawForm, Focus, Part, Prompt, RosterAction, Subject};
use crate::text::Lang;
use crate::ui::canvas::Canvas;
use crate::ui::geometry::{beside, centre};
use crate::ui::look::{Emphasis, Look, Room};
use crate::ui::widgets::panel::Panel;
use crate::ui::widgets::scrolling::ScrollArrows;
use crate::ui::widgets::sprites::{Paint, ParkedCar, Sprite};
use crate::ui::widgets::text_field::TextField;
use crate::ui::widgets::write;
use crate::ui::{theme, typeset};

/// The pointer, the tick box and the spaces round a name.
const TICK_BOX_WIDTH: usize = 6;
const EDITING_WIDTH: u16 = 28;

/// Returns what a screen with no room for the panel's title should say instead.
pub fn draw(canvas: &mut Canvas<Action>, area: Rect, screen: &DrawForm) -> String {
    let look = canvas.look;
    let lang = look.lang;
    let parts = screen.parts();
    let how_many = |method| parts.iter().filter(|&&part| part == method).count();
    let tallies = tallies(lang, screen);
    let mut count = String::new();
    if !screen.list.roster.is_empty() {
        count = lang.taking_part(how_many(Part::Races) + how_many(Part::IsOwed), parts.len());
    }
    let mut title = vec![if count.is_empty() {
        lang.who_takes_part().to_owned()
    } else {
        count.clone()
    }];
    let reasons = [
        (Part::HasWon, lang.have_won(how_many(Part::HasWon))),
        (Part::IsOwed, lang.owed_a_turn(how_many(Part::IsOwed))),
        (Part::HadATurn, lang.had_a_turn(how_many(Part::HadATurn))),
        (Part::IsAway, lang.are_away(how_many(Part::IsAway))),
    ];
    title.extend(
        reasons
            .into_iter()
            .filter_map(|(part, words)| (how_many(part) > 0).then_some(words)),
    );
    let title = title.join(&format!(" {} ", look.glyphs.dot));
    let roster = &screen.list.roster;
    let is_searching = screen.focus == Focus::Roster && roster.is_long() && screen.prompt.is_none();
    let search = match roster.sought.as_str() {
        "" if is_searching => format!("{}:   ", lang.find()),
        "" if roster.is_long() => lang.type_to_find().to_owned(),
        "" => String::new(),
        sought => format!("{}: {sought}  ", lang.find()),
    };
    if is_searching && look.room > Room::Tight {
        // An input method composes its syllable at the caret, which stands in the blank at the end of the note.
        canvas.caret = Some(Position::new(area.right().saturating_sub(4), area.y));
    }
    let inside = Panel::new(look, &title)
        .note(search.as_str())
        .emphasis(Emphasis::when(screen.focus == Focus::Roster))
        .draw(area, canvas.buffer);
    draw_grid(canvas, inside, screen, &parts, &tallies);
    if roster.sought.is_empty() { count } else { search }
}

/// The largest car under which everyone still fits, if there is one.
fn car_for(look: Look, area: Rect, names: usize, cell_width: usize) -> Option<&'static Sprite> {
    let fits = |sprite: &&Sprite| {
        let columns = usize::from(area.width) / cell_width.max(usize::from(sprite.width()) + 3);
        look.has_scenery && columns * usize::from(area.height / (sprite.rows() + 1)) >= names
    };
    (2..=look.room.choose(0, 2, 4))
        .rev()
        .map(|rows| Sprite::within(area.width, rows))
        .find(fits)
}

/// Returns the width of a name, and of its whole cell.
fn widths(screen: &DrawForm, tallies: &[String]) -> (usize, usize) {
    let members = screen.list.roster.members.iter();
    let longest = members.map(|member| typeset::width(member.name.as_str())).max();
    let name_width = longest.unwrap_or(0).clamp(6, 22);
    let tally_width = tallies.iter().map(|tally| typeset::width(tally) + 1).max().unwrap_or(0);
    (name_width, name_width + TICK_BOX_WIDTH + tally_width)
}

/// One for each member, once anyone has been picked.
fn tallies(lang: Lang, screen: &DrawForm) -> Vec<String> {
    let picks = &screen.list.shelf.picks;
    if picks.iter().all(|picks| picks.ever == 0) {
        return Vec::new();
    }
    picks
        .iter()
        .map(|picks| {
            if picks.ever == 0 {
                String::new()
            } else {
                lang.picked_so_often(picks.ever)
            }
        })
        .collect()
}

fn draw_grid(canvas: &mut Canvas<Action>, area: Rect, screen: &DrawForm, parts: &[Part], tallies: &[String]) {
    let look = canvas.look;
    let roster = &screen.list.roster;
    if roster.is_empty() {
        return write::empty_state(canvas.buffer, area, "", look.lang.empty_roster());
    }
    let (name_width, cell_width) = widths(screen, tallies);
    let car = car_for(look, area, roster.members.len(), cell_width);
    let cell_width = cell_width.max(car.map_or(0, |car| usize::from(car.width()) + 3));
    let columns = (usize::from(area.width) / cell_width).max(1);
    let car_rows = car.map_or(0, Sprite::rows);
    let visible = usize::from(area.height / (car_rows + 1)).max(1);
    let racing = car
        .map(|_| screen.those_who(|part| part == Part::Races))
        .unwrap_or_default();
    let liveries = Liveries::among(&racing);
    let area = match car {
        Some(_) => {
            canvas.buffer.set_style(area.outer(Margin::new(1, 0)), theme::RAISED);
            let rows = roster.members.len().div_ceil(columns) as u16;
            centre(area, area.width, rows * (car_rows + 1))
        }
        None => area,
    };
    // The grid turns a page at a time, so that a name stays under the pointer that ticked it.
    let viewport = Viewport {
        first: roster.selected / columns / visible * visible,
        visible,
        total: roster.members.len().div_ceil(columns),
        columns,
    };
    let place_of = |index: usize| {
        let x = area.x + (index % columns * cell_width) as u16;
        let y = area.y + (index / columns - viewport.first) as u16 * (car_rows + 1) + car_rows;
        Rect::new(x, y, cell_width as u16, 1).intersection(area)
    };
    let in_sight = roster.members.iter().enumerate().skip(viewport.first * columns);
    for (index, member) in in_sight.take(visible * columns) {
        let (tick, style) = match parts[index] {
            Part::Races => (look.glyphs.yes, theme::PLAIN),
            Part::IsOwed => ("!", theme::STRONG),
            Part::HadATurn => ("-", theme::MUTED),
            Part::HasWon => (look.glyphs.star, theme::MUTED),
            Part::IsAway => (" ", theme::MUTED),
        };
        let is_selected = screen.focus == Focus::Roster && index == roster.selected;
        let (pointer, style) = if is_selected {
            (look.glyphs.pointer, theme::SELECTED)
        } else if roster.is_found(&member.name) {
            (" ", theme::HEADING.underlined())
        } else {
            (" ", style)
        };
        let name = look.cut_name(member.name.as_str(), name_width);
        let mut line = Line::from(Span::styled(format!("{pointer}[{tick}] {name} "), style));
        line.extend(tallies.get(index).map(|tally| Span::styled(tally, theme::ACCENT)));
        write::line(canvas.buffer, place_of(index), line);
        let whole = Rect {
            y: place_of(index).y.saturating_sub(car_rows),
            height: car_rows + 1,
            ..place_of(index)
        };
        if let Some(sprite) = car {
            let lane = racing.iter().position(|name| *name == member.name);
            let paint = lane.map_or(Paint::GREY, |lane| Paint::of(liveries.of(lane)));
            ParkedCar { sprite, paint }.render(beside(whole, 1), canvas.buffer);
        }
        canvas.on_click(whole, Action::Roster(RosterAction::Tick(index)));
    }
    ScrollArrows { look, viewport }.render(area, canvas.buffer);
    canvas.viewport = Some(viewport);
    if let Some(Prompt {
        subject: Subject::Member,
        field,
    }) = &screen.prompt
    {
        let cell = place_of(roster.selected);
        let place = Rect {
            width: cell.width.max(EDITING_WIDTH),
            ..cell
        }
        .clamp(area);
        write::clear(canvas.buffer, place);
        canvas.buffer.set_style(place, theme::PLAIN.underlined());
        let field = TextField {
            look,
            label: "",
            field,
            placeholder: "",
            emphasis: Emphasis::Focused,
        };
        canvas.caret = field.draw_inline(place, canvas.buffer, 0).or(canvas.caret);
    }
}
