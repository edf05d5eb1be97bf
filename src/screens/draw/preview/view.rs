//! The sheet, the choices beneath it, and a sentence that counts who will race.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::text::{Line, Span};

use super::choices::{COMBINES, Choice};
use super::{Action, Focus, ListPreview, sheet};
use crate::app::Caption;
use crate::domain::lists::{ListEntry, Question, Reason, Separator, Standing, Value};
use crate::text::harmless;
use crate::ui::canvas::{Canvas, Render};
use crate::ui::geometry::centre;
use crate::ui::look::{Emphasis, Look, Room};
use crate::ui::widgets::choices::Choices;
use crate::ui::widgets::row_label::RowLabel;
use crate::ui::widgets::start_line::StartLine;
use crate::ui::widgets::write;
use crate::ui::{theme, typeset};

const LABEL_WIDTH: usize = 11;

impl Render for ListPreview {
    fn render(&self, canvas: &mut Canvas<Action>, body: Rect) -> Caption {
        let look = canvas.look;
        let lang = look.lang;
        let stage = canvas.stage(body);
        let area = centre(stage, stage.width - look.room.choose(0, 2, 2), stage.height);
        let margin = Margin::new(look.room.choose(0, 2, 2), 0);
        let width = area.inner(margin).width;

        let mut choices = self.choices();
        if look.room == Room::Tight {
            choices.retain(|&choice| self.focus == Focus::Choice(choice));
        }
        let racing = (0..self.reading.entries.len()).filter(|&row| self.races(row)).count();
        let is_left_out = |&(row, entry): &(usize, &ListEntry)| {
            !self.races(row) && !matches!(entry.standing, Standing::LeftOut(Reason::Heading | Reason::Title))
        };
        let sentence = lang.who_will_race(
            racing,
            self.reading.entries.iter().enumerate().filter(is_left_out).count(),
        );
        let start = StartLine::new(look, &sentence, self.using()(lang), width);
        let advice = advice(look, self, width);
        let air = look.room.choose(0, 1, 1);
        let rows = [
            Fill(1),
            Length(air),
            Length(choices.len() as u16),
            Length(look.room.choose(advice.len() as u16, 2, 3)),
            Length(start.height() + air),
        ];
        let [sheet, _, choice_rows, advice_area, end] = Layout::vertical(rows).areas(area);

        sheet::draw(canvas, sheet, self);
        for (choice, row) in choices.into_iter().zip(choice_rows.rows()) {
            draw_choice(canvas, row, self, choice);
        }
        write::lines(canvas.buffer, advice_area.inner(margin), advice);
        let button = start.draw(end.inner(margin), canvas.buffer);
        canvas.on_click(button, Action::Use);
        Caption {
            title: lang.which_are_the_names(),
            note: harmless(&self.origin),
        }
    }
}

fn draw_choice(canvas: &mut Canvas<Action>, row: Rect, screen: &ListPreview, choice: Choice) {
    let (look, reading) = (canvas.look, &screen.reading);
    let lang = look.lang;
    let column_name = |column: Option<usize>| {
        column.map_or_else(
            || lang.any_column().to_owned(),
            |column| lang.column_label(reading, column),
        )
    };
    let value_name = |value: &Value| {
        let is_in = screen
            .only_column
            .is_some_and(|column| reading.filter.admits(column, &value.text));
        let text = if value.text.is_empty() {
            lang.blank_value()
        } else {
            &value.text
        };
        format!(
            "{} {} ({})",
            if is_in { look.glyphs.yes } else { look.glyphs.no },
            look.cut(text, 16),
            value.count
        )
    };
    let (label, names): (&str, Vec<String>) = match choice {
        Choice::Sheet => (
            lang.sheet_label(),
            reading.source.sheets().iter().map(|sheet| sheet.name.clone()).collect(),
        ),
        Choice::Separator => (
            lang.separator_label(),
            Separator::ALL.map(|separator| lang.separator(separator)).into(),
        ),
        Choice::Shape => (
            lang.shape_label(),
            vec![lang.as_a_table().into(), lang.as_a_list().into()],
        ),
        Choice::Combine => (
            lang.columns_label(),
            COMBINES.map(|combine| lang.combine(combine)).into(),
        ),
        Choice::OnlyWhere => (
            lang.only_where(),
            screen.only_columns().into_iter().map(column_name).collect(),
        ),
        Choice::Values => (
            lang.values_label(),
            screen.shown.values.iter().map(value_name).collect(),
        ),
        Choice::Repeats => (
            lang.repeats_label(),
            screen
                .shown
                .ways_with_repeats
                .iter()
                .map(|&way| lang.repeats(way, reading))
                .collect(),
        ),
        Choice::OldList => (
            lang.current_list_label(),
            vec![lang.replace_it().into(), lang.add_to_it().into()],
        ),
    };
    let emphasis = Emphasis::when(screen.focus == Focus::Choice(choice));
    let rest = RowLabel::new(look, label, LABEL_WIDTH, emphasis).draw(row, canvas.buffer);
    let (current, _) = screen.answer_to(choice);
    let current = (choice != Choice::Values || emphasis == Emphasis::Focused).then_some(current);
    let clicks = Choices {
        look,
        names,
        current,
        emphasis,
    }
    .draw(rest, canvas.buffer);
    canvas.on_clicks(clicks, |index| match choice {
        Choice::Values => Action::TickValue(index),
        _ => Action::Answer(choice, index),
    });
}

/// What is wrong with the list, or else what is doubtful about the selected row or the whole.
fn advice(look: Look, screen: &ListPreview, width: u16) -> Vec<Line<'static>> {
    let (lang, reading) = (look.lang, &screen.reading);
    let selected = reading.entries.get(screen.row).filter(|_| screen.focus == Focus::Sheet);
    let (text, style) = match (&screen.shown.names, &screen.shown.question) {
        (Err(error), _) => (lang.list_error(error), theme::BAD),
        _ if let Some(doubt) = selected.and_then(|entry| reading.doubt_about(entry)) => {
            (lang.list_error(&doubt), theme::PLAIN)
        }
        _ if screen.focus == Focus::Choice(Choice::Repeats) => (lang.decide_on_repeats().to_owned(), theme::PLAIN),
        // There is no room for a margin.
        _ if look.room == Room::Tight && selected.is_some() => {
            let Span { content, style } = sheet::margin(look, screen, screen.row);
            (content.trim().to_owned(), style)
        }
        (_, Some(Question::WhichRows { .. })) => {
            let columns: Vec<String> = reading
                .open_columns
                .iter()
                .take(3)
                .map(|&column| lang.column_label(reading, column))
                .collect();
            (lang.may_decide(&columns.join(", ")), theme::PLAIN)
        }
        (_, Some(question)) => (lang.question(question), theme::PLAIN),
        _ => (String::new(), theme::PLAIN),
    };
    let mut lines = if text.is_empty() {
        Vec::new()
    } else {
        typeset::wrap(&text, width, style)
    };
    if reading.may_miss_hidden_rows() {
        lines.extend(typeset::wrap(lang.hidden_rows_are_unknown(), width, theme::MUTED));
    }
    lines.truncate(2);
    lines
}
