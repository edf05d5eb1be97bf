//! The settings.

use ratatui::layout::{Constraint, Layout, Margin, Rect};

use super::canvas::{Canvas, Room, centre};
use super::{form, theme, typeset};
use crate::app::Context;
use crate::app::settings::{Row, SettingsScreen};
use crate::domain::baseball::{Rules, ZeroRule};
use crate::text::Lang;

pub fn draw(canvas: &mut Canvas, area: Rect, screen: &SettingsScreen, context: &Context) -> String {
    let (lang, rules) = (canvas.lang, context.menu_rules());
    let inside = canvas.panel(centre(area, 62, 14), lang.settings(), false);
    let inside = inside.inner(Margin::new(0, u16::from(canvas.room > Room::Tight)));
    let [rows @ .., about_area] = Layout::vertical([2, 2, 2, 2, 2].map(Constraint::Length)).areas::<5>(inside);
    for (row, area) in Row::ALL.into_iter().zip(rows) {
        let language = |option| match option {
            // Someone who cannot read the current language must still find their own.
            Lang::Korean if !canvas.ascii => Lang::Korean.korean(),
            Lang::Korean => lang.korean(),
            Lang::English => lang.english(),
        };
        let (label, about, choices): (_, _, Vec<_>) = match row {
            Row::Digits => (
                lang.digits(),
                lang.about_digits(),
                Rules::LENGTHS.map(|n| (n.to_string(), n == rules.digits())).into(),
            ),
            Row::Zero => (
                lang.zero(),
                lang.about_zero(),
                ZeroRule::ALL
                    .map(|zero| (lang.zero_rule(zero), zero == rules.zero()))
                    .into(),
            ),
            Row::Language => (
                lang.language(),
                lang.about_language(),
                Lang::ALL
                    .map(|option| (language(option).to_owned(), option == lang))
                    .into(),
            ),
            Row::Ascii => (
                lang.ascii_only(),
                lang.about_ascii(),
                vec![
                    (lang.off().to_owned(), !canvas.ascii),
                    (lang.on().to_owned(), canvas.ascii),
                ],
            ),
        };
        let has_focus = row == screen.selected;
        let rest = form::label(canvas, area, label, 15, has_focus);
        form::choices(canvas, rest, &choices, has_focus);
        if has_focus {
            canvas.centred(about_area, typeset::wrap(about, about_area.width, theme::MUTED));
        }
    }
    String::new()
}
