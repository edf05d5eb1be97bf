//! The settings.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};

use crate::app::Context;
use crate::app::screens::settings::{Action, Choice, Row, SettingsScreen};
use crate::text::Lang;
use crate::ui::canvas::{Canvas, Emphasis, centre};
use crate::ui::chrome::Caption;
use crate::ui::theme;
use crate::ui::widgets::{form, typeset};

const WIDTH: u16 = 62;
const LABEL_WIDTH: usize = 15;
/// The border, a margin inside it, and the description.
const SURROUNDINGS: u16 = 6;

pub fn draw(canvas: &mut Canvas, body: Rect, screen: &SettingsScreen, context: &Context) -> Caption {
    let lang = canvas.lang;
    let pitch = canvas.room.choose(1, 2, 2);
    let rows_height = Row::ALL.len() as u16 * pitch;
    let area = centre(canvas.stage(body), WIDTH, rows_height + SURROUNDINGS);
    let inside = canvas
        .panel(area, lang.settings(), Emphasis::Plain)
        .inner(Margin::new(0, 1));
    let [rows, about] = Layout::vertical([Length(rows_height), Fill(1)]).areas(inside);
    for (row, place) in Row::ALL.into_iter().zip(rows.rows().step_by(pitch.into())) {
        let emphasis = Emphasis::when(row == screen.selected);
        let choice = |choice| form::Choice {
            name: name_of(canvas, choice),
            is_current: choice == row.current(context),
            on_click: Action::ClickChoice(row, choice),
        };
        let choices = row.choices().into_iter().map(choice).collect();
        let (label, _) = words_of(lang, row);
        canvas.on_click(place, Action::ClickRow(row));
        let rest = form::label(canvas, place, label, LABEL_WIDTH, emphasis);
        form::choices(canvas, rest, choices, emphasis);
    }
    let (_, description) = words_of(lang, screen.selected);
    canvas.centred(about, typeset::wrap(description, about.width, theme::MUTED));
    Caption {
        title: lang.settings(),
        note: String::new(),
        help: lang.settings_help(),
    }
}

/// The label and the description.
fn words_of(lang: Lang, row: Row) -> (&'static str, &'static str) {
    match row {
        Row::Digits => (lang.digits(), lang.about_digits()),
        Row::Zero => (lang.zero(), lang.about_zero()),
        Row::Language => (lang.language(), lang.about_language()),
        Row::Ascii => (lang.ascii_only(), lang.about_ascii()),
        Row::Mouse => (lang.mouse(), lang.about_mouse()),
    }
}

fn name_of(canvas: &Canvas, choice: Choice) -> String {
    let lang = canvas.lang;
    match choice {
        Choice::Digits(digits) => digits.to_string(),
        Choice::Zero(zero) => lang.zero_rule(zero),
        // Someone who cannot read the current language must still find their own.
        Choice::Language(Lang::Korean) if !canvas.ascii => Lang::Korean.korean().to_owned(),
        Choice::Language(Lang::Korean) => lang.korean().to_owned(),
        Choice::Language(Lang::English) => lang.english().to_owned(),
        Choice::Ascii(true) | Choice::Mouse(true) => lang.on().to_owned(),
        Choice::Ascii(false) | Choice::Mouse(false) => lang.off().to_owned(),
    }
}
