//! The choices and fields beneath the roster.

use ratatui::layout::Constraint::Fill;
use ratatui::layout::{Layout, Rect};
use ratatui::text::Span;
use ratatui::widgets::Widget;

use super::focus::emphasis;
use crate::app::controls::field::Field;
use crate::app::controls::scroll::Scroll;
use crate::domain::racing::{Method, Speed, UsualDraw};
use crate::screens::draw::form::{Action, DrawForm, Focus, OptionAction, OptionRow};
use crate::text::Lang;
use crate::ui::canvas::Canvas;
use crate::ui::geometry::{below, beside};
use crate::ui::look::Look;
use crate::ui::widgets::choices::Choices;
use crate::ui::widgets::row_label::RowLabel;
use crate::ui::widgets::scrolling::ScrollArrows;
use crate::ui::widgets::text_field::TextField;
use crate::ui::widgets::write;
use crate::ui::{theme, typeset};

const LABEL_WIDTH: usize = 11;
/// Where room is tight, the rest scroll into sight with the focus.
const MOST_LINES_IF_TIGHT: u16 = 4;

/// The long choices have a line each, and the other options stand in pairs.
fn lines(screen: &DrawForm) -> Vec<Vec<OptionRow>> {
    let is_wide = |row: &OptionRow| matches!(row, OptionRow::Usual | OptionRow::Pick);
    let rows = screen.options.rows(screen.list.shelf.team());
    let (wide, narrow): (Vec<OptionRow>, Vec<OptionRow>) = rows.into_iter().partition(is_wide);
    // Fields and switches do not share a line, so the last line has room for the way to more options.
    let is_switch = |row: &OptionRow| matches!(row, OptionRow::Sealed | OptionRow::NoRepeats);
    let pairs = narrow
        .chunk_by(|one, next| is_switch(one) == is_switch(next))
        .flat_map(|alike| alike.chunks(2));
    wide.chunks(1).chain(pairs).map(Vec::from).collect()
}

pub fn height(look: Look, screen: &DrawForm) -> u16 {
    let lines = lines(screen).len() as u16;
    let way_to_more = u16::from(!screen.options.shows_more);
    look.room
        .choose(MOST_LINES_IF_TIGHT.min(lines) + way_to_more, lines, 2 * lines)
}

pub fn draw(canvas: &mut Canvas<Action>, area: Rect, screen: &DrawForm) {
    let look = canvas.look;
    let lines = lines(screen);
    let focused = lines
        .iter()
        .position(|line| line.iter().any(|&row| screen.focus == Focus::Option(row)));
    let inside = Rect {
        width: area.width - look.room.choose(0, 2, 2),
        ..area
    };
    let pitch = look.room.choose(1, 1, 2);
    let viewport = Scroll::default().viewport_showing(focused.unwrap_or(0), inside.height.into(), lines.len());
    for (line, place) in lines.iter().skip(viewport.first).zip(inside.rows().step_by(pitch)) {
        let places = Layout::horizontal(vec![Fill(1); line.len()])
            .spacing(look.room.choose(0, 2, 4))
            .split(place);
        for (&row, &place) in line.iter().zip(places.iter()) {
            canvas.on_click(place, Action::Focus(Focus::Option(row)));
            draw_option(canvas, place, screen, row);
        }
    }
    ScrollArrows { look, viewport }.render(inside, canvas.buffer);
    if !screen.options.shows_more {
        let more = Span::styled("F7 ", theme::HEADING) + Span::styled(look.lang.more_options(), theme::MUTED);
        let last_row = below(inside, inside.height.saturating_sub(pitch as u16));
        let place = beside(last_row, last_row.width.saturating_sub(more.width() as u16));
        write::line(canvas.buffer, place, more);
        canvas.on_click(place, Action::Options(OptionAction::ShowMore));
    }
}

fn label_of(lang: Lang, row: OptionRow, method: Method) -> &'static str {
    match (row, method) {
        (OptionRow::Usual, _) => lang.usual_label(),
        (OptionRow::Pick, _) => lang.pick_label(),
        (OptionRow::Count, Method::First | Method::Last | Method::Order) => lang.count_label(),
        (OptionRow::Count, Method::Groups) => lang.groups_label(),
        (OptionRow::Count, Method::GroupSize) => lang.group_size_label(),
        (OptionRow::Title, _) => lang.title_row(),
        (OptionRow::Seed, _) => lang.seed_label(),
        (OptionRow::Speed, _) => lang.speed(),
        (OptionRow::Sealed, _) => lang.sealed_label(),
        (OptionRow::NoRepeats, _) => lang.no_repeats(),
        (OptionRow::Rounds, _) => lang.rounds_label(),
    }
}

fn draw_option(canvas: &mut Canvas<Action>, place: Rect, screen: &DrawForm, row: OptionRow) {
    let look = canvas.look;
    let (lang, options) = (look.lang, &screen.options);
    let (label, emphasis) = (
        label_of(lang, row, options.method),
        emphasis(screen, Focus::Option(row)),
    );
    let label_width = (typeset::width(label) + 1).max(look.room.choose(6, LABEL_WIDTH, LABEL_WIDTH));
    const NUMBER_WIDTH: u16 = 8;
    let place = match row {
        OptionRow::Count | OptionRow::Rounds => Rect {
            width: label_width as u16 + NUMBER_WIDTH,
            ..place
        }
        .intersection(place),
        _ => place,
    };
    let field = |canvas: &mut Canvas<Action>, field: &Field, placeholder| {
        let field = TextField {
            look,
            label,
            field,
            placeholder,
            emphasis,
        };
        canvas.caret = field.draw_inline(place, canvas.buffer, label_width).or(canvas.caret);
    };
    let choose = |canvas: &mut Canvas<Action>, choices: Vec<(String, OptionAction)>, current| {
        // A choice brings a space or a bracket of its own.
        let rest = RowLabel::new(look, label, label_width - 1, emphasis).draw(place, canvas.buffer);
        let (names, actions): (Vec<String>, Vec<OptionAction>) = choices.into_iter().unzip();
        let clicks = Choices {
            look,
            names,
            current,
            emphasis,
        }
        .draw(rest, canvas.buffer);
        canvas.on_clicks(clicks, |index| Action::Options(actions[index]));
    };
    let switch = |canvas: &mut Canvas<Action>, is_on, action| {
        let rest = RowLabel::new(look, label, label_width, emphasis).draw(place, canvas.buffer);
        let tick = if is_on { look.glyphs.yes } else { " " };
        write::line(canvas.buffer, rest, Span::styled(format!("[{tick}]"), theme::STRONG));
        canvas.on_click(place, Action::Options(action));
    };
    match row {
        OptionRow::Usual => {
            let Some(team) = screen.list.shelf.team() else { return };
            let title = |usual_draw: &UsualDraw| {
                usual_draw
                    .draw
                    .title
                    .as_ref()
                    .map_or_else(|| lang.untitled().to_owned(), ToString::to_string)
            };
            let choices = team.usual_draws.iter().map(title).zip((0..).map(OptionAction::Usual));
            choose(canvas, choices.collect(), options.usual(team));
        }
        OptionRow::Pick => {
            let choices = Method::ALL.map(|method| (lang.method(method), OptionAction::Method(method)));
            choose(
                canvas,
                choices.into(),
                Method::ALL.iter().position(|&method| method == options.method),
            );
        }
        OptionRow::Speed => {
            let choices = Speed::ALL.map(|speed| (format!("x{}", speed.times()), OptionAction::Speed(speed)));
            choose(
                canvas,
                choices.into(),
                Speed::ALL.iter().position(|&speed| speed == options.speed),
            );
        }
        OptionRow::Count => options.count().into_iter().for_each(|count| field(canvas, count, "")),
        OptionRow::Title => field(canvas, &options.title, lang.title_example()),
        OptionRow::Seed => field(canvas, &options.seed, lang.seed_example()),
        OptionRow::Rounds => field(canvas, &options.rounds, ""),
        OptionRow::Sealed => switch(canvas, options.is_sealed, OptionAction::ToggleSealed),
        OptionRow::NoRepeats => switch(canvas, options.no_repeats, OptionAction::ToggleNoRepeats),
    }
}
