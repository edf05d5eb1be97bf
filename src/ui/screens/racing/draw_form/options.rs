//! The choices and fields beneath the roster.

use ratatui::layout::Constraint::Fill;
use ratatui::layout::{Layout, Rect};
use ratatui::text::Span;

use super::focus::emphasis;
use crate::app::controls::field::Field;
use crate::app::screens::racing::draw_form::{Action, DrawForm, Focus, OptionAction, OptionRow};
use crate::domain::racing::Wanted;
use crate::ui::canvas::Canvas;
use crate::ui::look::{Emphasis, Look, Room};
use crate::ui::widgets::choices::Choices;
use crate::ui::widgets::panel::Panel;
use crate::ui::widgets::row_label::RowLabel;
use crate::ui::widgets::text_field::TextField;
use crate::ui::widgets::write;
use crate::ui::{theme, typeset};

const LABEL_WIDTH: usize = 11;

pub fn height(look: Look, screen: &DrawForm) -> u16 {
    look.room.choose(3 + u16::from(has_no_repeats(screen)), 5, 5)
}

fn has_no_repeats(screen: &DrawForm) -> bool {
    screen.options.rows(screen.has_team()).contains(&OptionRow::NoRepeats)
}

pub fn draw(canvas: &mut Canvas<Action>, area: Rect, screen: &DrawForm) {
    let look = canvas.look;
    let lang = look.lang;
    let options = &screen.options;
    let is_inside = matches!(screen.focus, Focus::Option(_));
    let area = Panel::new(look, look.lang.draw_rules())
        .emphasis(Emphasis::when(is_inside))
        .draw(area, canvas.buffer);
    let row = |index| {
        Rect {
            y: area.y + index,
            height: 1,
            ..area
        }
        .intersection(area)
    };
    let is_tight = look.room == Room::Tight;
    let shares = if is_tight {
        [Fill(1), Fill(1)]
    } else {
        [Fill(3), Fill(2)]
    };
    let halves = |index| Layout::horizontal(shares).areas::<2>(row(index));
    let [[pick, count], [rounds, seed], [title, no_repeats]] = if is_tight {
        [
            [row(0), halves(1)[0]],
            [halves(1)[1], halves(2)[0]],
            [halves(2)[1], row(3)],
        ]
    } else {
        [halves(0), halves(1), halves(2)]
    };
    let label_width = |label: &str| {
        if is_tight {
            typeset::width(label).max(5) + 1
        } else {
            LABEL_WIDTH
        }
    };

    let focus = emphasis(screen, Focus::Option(OptionRow::Pick));
    canvas.on_click(pick, Action::Focus(Focus::Option(OptionRow::Pick)));
    let rest =
        RowLabel::new(look, lang.pick_label(), label_width(lang.pick_label()) - 1, focus).draw(pick, canvas.buffer);
    let choices = Choices {
        look,
        names: Wanted::ALL.map(|wanted| lang.wanted(wanted)).into(),
        current: Wanted::ALL.iter().position(|&wanted| wanted == options.wanted),
        emphasis: focus,
    };
    let clicks = choices.draw(rest, canvas.buffer);
    canvas.on_clicks(clicks, |index| Action::Options(OptionAction::Want(Wanted::ALL[index])));

    let mut draw_field = |row, area, label, field: &Field, placeholder| {
        let focus = Focus::Option(row);
        let emphasis = emphasis(screen, focus);
        let field = TextField {
            look,
            label,
            field,
            placeholder,
            emphasis,
        };
        canvas.caret = field
            .draw_inline(area, canvas.buffer, label_width(label))
            .or(canvas.caret);
        canvas.on_click(area, Action::Focus(focus));
    };
    if let Some(field) = options.count() {
        let label = if options.wanted == Wanted::Groups {
            lang.groups_label()
        } else {
            lang.count_label()
        };
        draw_field(OptionRow::Count, count, label, field, "");
    }
    draw_field(OptionRow::Rounds, rounds, lang.rounds_label(), &options.rounds, "");
    draw_field(
        OptionRow::Seed,
        seed,
        lang.seed_label(),
        &options.seed,
        lang.seed_example(),
    );
    draw_field(
        OptionRow::Title,
        title,
        lang.title_label(),
        &options.title,
        lang.title_example(),
    );

    if has_no_repeats(screen) {
        let rest = RowLabel::new(
            look,
            lang.no_repeats(),
            typeset::width(lang.no_repeats()) + 1,
            emphasis(screen, Focus::Option(OptionRow::NoRepeats)),
        )
        .draw(no_repeats, canvas.buffer);
        let tick = if options.is_without_repeats {
            look.glyphs.yes
        } else {
            " "
        };
        write::line(canvas.buffer, rest, Span::styled(format!("[{tick}]"), theme::STRONG));
        canvas.on_click(no_repeats, Action::Options(OptionAction::ToggleNoRepeats));
    }
}
