//! The form of a draw: the roster, the options and the stake.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::app::Viewport;
use crate::app::screens::racing::draw_form::{Action, DrawForm, Focus, Status};
use crate::domain::racing::Pick;
use crate::text::Lang;
use crate::ui::canvas::{Canvas, Emphasis, Room, centre};
use crate::ui::chrome::Caption;
use crate::ui::theme;
use crate::ui::widgets::form::{self, Choice, TextField};
use crate::ui::widgets::typeset;

const LABEL_WIDTH: usize = 10;
const TIGHT_NAMES_LABEL_WIDTH: usize = 6;
/// The pointer, the tick box and the spaces round a name.
const TICK_BOX_WIDTH: usize = 6;

pub fn draw(canvas: &mut Canvas, body: Rect, screen: &DrawForm) -> Caption {
    let lang = canvas.lang;
    let is_tight = canvas.room == Room::Tight;
    let area = centre(canvas.stage(body), 110, 30);
    let footer = footer(canvas, screen, area.width);
    let (names_height, options_height, least_footer) = if is_tight { (1, 3, 0) } else { (3, 4, 2) };
    let footer_height = (footer.len() as u16).max(least_footer);
    let rows = [
        Length(names_height),
        Fill(1),
        Length(options_height),
        Length(footer_height),
    ];
    let [names, roster, options, footer_area] = Layout::vertical(rows).areas(area);

    let field = TextField {
        label: lang.names_label(),
        field: &screen.names,
        placeholder: lang.paste_prompt(),
        emphasis: Emphasis::when(screen.focus == Focus::Names),
    };
    if is_tight {
        field.draw_inline(canvas, names, TIGHT_NAMES_LABEL_WIDTH);
    } else {
        field.draw_boxed(canvas, names);
    }
    canvas.on_click(names, Action::Focus(Focus::Names));

    let mut count = String::new();
    if !screen.roster.is_empty() {
        count = lang.taking_part(screen.roster.present().len(), screen.roster.members.len());
    }
    let inside = canvas.panel(roster, &count, Emphasis::when(screen.focus == Focus::Roster));
    draw_roster(canvas, inside, screen);
    let is_in_options = !matches!(screen.focus, Focus::Names | Focus::Roster);
    let inside = canvas.panel(options, "", Emphasis::when(is_in_options));
    draw_options(canvas, inside, screen);
    canvas.centred(footer_area, footer);
    let note = if is_tight { count } else { String::new() };
    Caption {
        title: lang.draw(),
        note,
        help: lang.draw_help(),
    }
}

/// What has just happened, and what is at stake.
fn footer(canvas: &Canvas, screen: &DrawForm, width: u16) -> Vec<Line<'static>> {
    let mut lines = Vec::new();
    if let Some(status) = &screen.status {
        let (text, style) = message(canvas.lang, status);
        lines = typeset::wrap(&text, width, style);
    }
    let has_room = lines.is_empty() || canvas.room > Room::Tight;
    if has_room && let Ok(stake) = screen.stake(usize::MAX) {
        lines.push(Span::styled(format!(" {} ", canvas.lang.stake(stake)), theme::PRIZE).into());
    }
    lines
}

fn message(lang: Lang, status: &Status) -> (String, Style) {
    let problem = match *status {
        Status::Read {
            count,
            heading_row,
            replaced,
        } => {
            let mut text = lang.names_read(count, heading_row);
            if replaced > 0 {
                text += &format!(" {}", lang.list_replaced(replaced));
            }
            return (text, theme::GOOD);
        }
        Status::List(ref error) => lang.list_error(error),
        Status::Names(ref error) => lang.names_error(error),
        Status::Count(error) => lang.count_error(error),
        Status::Rounds(error) => lang.rounds_error(error),
        Status::Seed => lang.bad_seed().to_owned(),
    };
    (problem, theme::BAD)
}

fn draw_roster(canvas: &mut Canvas, area: Rect, screen: &DrawForm) {
    let roster = &screen.roster;
    let widths = roster.members.iter().map(|member| typeset::width(member.name.as_str()));
    let Some(longest) = widths.max() else {
        return canvas.empty_state(area, "", canvas.lang.empty_roster());
    };
    let name_width = longest.clamp(6, 22);
    let cell_width = name_width + TICK_BOX_WIDTH;
    let columns = (usize::from(area.width) / cell_width).max(1);
    let visible = usize::from(area.height).max(1);
    // The grid turns a page at a time, so that a name stays under the pointer that ticked it.
    let viewport = Viewport {
        first: roster.selected / columns / visible * visible,
        visible,
        total: roster.members.len().div_ceil(columns),
        columns,
    };
    let in_sight = roster.members.iter().enumerate().skip(viewport.first * columns);
    for (index, member) in in_sight.take(visible * columns) {
        let (tick, style) = if member.is_present {
            (canvas.glyphs.yes, theme::PLAIN)
        } else {
            (" ", theme::MUTED)
        };
        let is_selected = screen.focus == Focus::Roster && index == roster.selected;
        let (pointer, style) = if is_selected {
            (canvas.glyphs.pointer, theme::SELECTED)
        } else {
            (" ", style)
        };
        let name = typeset::fit_name(member.name.as_str(), name_width, canvas.glyphs.ellipsis);
        let x = area.x + (index % columns * cell_width) as u16;
        let y = area.y + (index / columns - viewport.first) as u16;
        let place = Rect::new(x, y, cell_width as u16, 1).intersection(area);
        canvas.line(place, Span::styled(format!("{pointer}[{tick}] {name} "), style));
        canvas.on_click(place, Action::Tick(index));
    }
    canvas.scrolls(area, viewport);
}

fn draw_options(canvas: &mut Canvas, area: Rect, screen: &DrawForm) {
    let lang = canvas.lang;
    let row = |index| Rect {
        y: area.y + index,
        height: 1,
        ..area
    };
    let halves = |index| Layout::horizontal([Fill(1), Fill(1)]).areas::<2>(row(index));
    let [pick, count, rounds, seed] = match canvas.room {
        Room::Tight => [row(0), halves(1)[0], halves(1)[1], row(2)],
        Room::Usual | Room::Ample => [halves(0)[0], halves(0)[1], halves(1)[0], halves(1)[1]],
    };

    let emphasis = Emphasis::when(screen.focus == Focus::Pick);
    canvas.on_click(pick, Action::Focus(Focus::Pick));
    let rest = form::label(canvas, pick, lang.pick_label(), LABEL_WIDTH, emphasis);
    let choices = Pick::ALL.map(|pick| Choice {
        name: lang.pick(pick),
        is_current: pick == screen.pick,
        on_click: Action::SetPick(pick),
    });
    form::choices(canvas, rest, choices.into(), emphasis);

    let mut draw_field = |focus, area, label, field, placeholder| {
        let emphasis = Emphasis::when(screen.focus == focus);
        TextField {
            label,
            field,
            placeholder,
            emphasis,
        }
        .draw_inline(canvas, area, LABEL_WIDTH + 1);
        canvas.on_click(area, Action::Focus(focus));
    };
    if screen.pick != Pick::Order {
        draw_field(Focus::Count, count, lang.count_label(), &screen.count, "");
    }
    draw_field(Focus::Rounds, rounds, lang.rounds_label(), &screen.rounds, "");
    draw_field(Focus::Seed, seed, lang.seed(), &screen.seed, lang.seed_example());
}
