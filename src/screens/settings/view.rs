//! The settings.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::text::Span;

use super::{Action, Choice, Row, SettingsScreen};
use crate::app::Caption;
use crate::text::Lang;
use crate::ui::canvas::{Canvas, Render};
use crate::ui::geometry::centre;
use crate::ui::look::{Emphasis, Look};
use crate::ui::widgets::choices::Choices;
use crate::ui::widgets::row_label::RowLabel;
use crate::ui::widgets::write;
use crate::ui::{theme, typeset};

const WIDTH: u16 = 62;
const LABEL_WIDTH: usize = 15;
const DESCRIPTION_ROWS: u16 = 2;

impl Render for SettingsScreen {
    fn render(&self, canvas: &mut Canvas<Action>, body: Rect) -> Caption {
        let look = canvas.look;
        let lang = look.lang;
        let pitch = look.room.choose(1, 2, 3);
        let rows_height = Row::ALL.len() as u16 * pitch;
        let inside = centre(canvas.stage(body), WIDTH, rows_height + DESCRIPTION_ROWS);
        let [rows, about] = Layout::vertical([Length(rows_height), Fill(1)]).areas(inside);
        for (row, place) in Row::ALL.into_iter().zip(rows.rows().step_by(pitch.into())) {
            let emphasis = Emphasis::when(row == self.selected);
            let values = row.choices();
            let (label, _) = words_of(lang, row);
            canvas.on_click(place, Action::ClickRow(row));
            let rest = RowLabel::new(look, label, LABEL_WIDTH, emphasis).draw(place, canvas.buffer);
            let choices = Choices {
                look,
                names: values.iter().map(|&value| name_of(look, value)).collect(),
                current: values.iter().position(|value| self.current.contains(value)),
                emphasis,
            };
            let clicks = choices.draw(rest, canvas.buffer);
            canvas.on_clicks(clicks, |index| Action::ClickChoice(row, values[index]));
            if row == Row::Erase {
                let style = if row == self.selected {
                    theme::ALARM
                } else {
                    theme::RAISED
                };
                write::line(
                    canvas.buffer,
                    rest,
                    Span::styled(format!(" {} ", lang.erase_button()), style),
                );
            }
        }
        let (_, description) = words_of(lang, self.selected);
        let about = about.inner(Margin::new(look.room.choose(0, 2, 2), 0));
        write::lines(
            canvas.buffer,
            about,
            typeset::wrap(description, about.width, theme::MUTED),
        );
        Caption {
            title: lang.settings(),
            note: String::new(),
        }
    }
}

/// The label and the description.
fn words_of(lang: Lang, row: Row) -> (&'static str, &'static str) {
    match row {
        Row::Digits => (lang.digits(), lang.about_digits()),
        Row::Zero => (lang.zero(), lang.about_zero()),
        Row::AutoMarks => (lang.auto_marks(), lang.about_auto_marks()),
        Row::Language => (lang.language(), lang.about_language()),
        Row::Ascii => (lang.ascii_only(), lang.about_ascii()),
        Row::Mouse => (lang.mouse(), lang.about_mouse()),
        Row::Motion => (lang.motion(), lang.about_motion()),
        Row::Erase => (lang.records(), lang.about_erasing()),
    }
}

fn name_of(look: Look, choice: Choice) -> String {
    let lang = look.lang;
    match choice {
        Choice::Digits(digits) => digits.to_string(),
        Choice::Zero(zero) => lang.zero_rule(zero),
        // Someone who cannot read the current language must still find their own.
        Choice::Language(Lang::Korean) if !look.ascii => Lang::Korean.korean().to_owned(),
        Choice::Language(Lang::Korean) => lang.korean().to_owned(),
        Choice::Language(Lang::English) => lang.english().to_owned(),
        Choice::ReducedMotion(false) => lang.full_motion().to_owned(),
        Choice::ReducedMotion(true) => lang.reduced_motion().to_owned(),
        Choice::AutoMarks(true) | Choice::Ascii(true) | Choice::Mouse(true) => lang.on().to_owned(),
        Choice::AutoMarks(false) | Choice::Ascii(false) | Choice::Mouse(false) => lang.off().to_owned(),
    }
}
