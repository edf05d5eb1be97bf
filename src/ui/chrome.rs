//! What surrounds every screen: the header, remarks and the key bar.

use crossterm::event::KeyCode;
use ratatui::layout::{Margin, Rect};
use ratatui::text::{Line, Span};

use super::canvas::Canvas;
use super::geometry::beside;
use super::look::Look;
use super::widgets::hints::HintRow;
use super::widgets::write;
use super::{theme, typeset};
use crate::app::keys::{KeyHint, Trigger};
use crate::app::{App, Caption, Remark};

const LONGEST_REMARK: usize = 5;

/// The columns left free at each side of the header and the key bar.
pub fn margin(look: Look) -> u16 {
    look.room.choose(1, 2, 2)
}

pub fn header<D>(canvas: &mut Canvas<KeyCode>, area: Rect, caption: &Caption, app: &App<D>) {
    let look = canvas.look;
    let area = area.inner(Margin::new(margin(look), 0));
    let room = usize::from(area.width).saturating_sub(typeset::width(caption.title) + 2);
    let note = match app.fault {
        Some(_) => Span::styled(format!(" {} ", look.lang.not_saving()), theme::ALARM),
        None => Span::styled(look.cut(&caption.note, room), theme::MUTED),
    };
    write::line(canvas.buffer, area, Span::styled(caption.title, theme::STRONG));
    write::line(canvas.buffer, area, note.into_right_aligned_line());
}

pub fn remark<D>(app: &App<D>, width: u16) -> Vec<Line<'static>> {
    let lang = app.context.lang;
    let (text, style) = match (&app.context.remark, &app.fault) {
        (Some(Remark::InputTooLong), _) => (lang.input_too_long(), theme::BAD),
        (Some(Remark::PasteStalled), _) => (lang.paste_stalled().to_owned(), theme::BAD),
        (Some(Remark::Told(sentence)), _) => (sentence.clone(), theme::STRONG),
        (Some(Remark::Failed(sentence)), _) => (sentence.clone(), theme::BAD),
        (Some(Remark::Edited(edited)), _) => (lang.edited(edited), theme::STRONG),
        (Some(Remark::NotEdited(fault)), _) => (lang.not_edited(fault), theme::BAD),
        (Some(Remark::NotSaving), Some(fault)) => (lang.save_fault(fault), theme::BAD),
        (Some(Remark::NotSaving), None) | (None, _) => return Vec::new(),
    };
    let lines = typeset::wrap(&text, width - 2, style);
    lines.into_iter().take(LONGEST_REMARK).map(Line::centered).collect()
}

/// Drops hints from the end until the rest fit. The last one stays, because it opens the help that lists them all, and
/// so does Esc, because a click on it is the mouse's only way back.
pub fn key_bar(canvas: &mut Canvas<KeyCode>, area: Rect, mut shown: Vec<KeyHint>) {
    let look = canvas.look;
    shown.retain(|hint| hint.is_in_bar);
    canvas.buffer.set_style(area, theme::RAISED);
    let area = area.inner(Margin::new(look.room.choose(0, margin(look), margin(look)), 0));
    let can_go = |hint: &KeyHint| hint.triggers.concat().first() != Some(&Trigger::Key(KeyCode::Esc));
    while HintRow::new(look, &shown).width() > area.width
        && let Some(index) = shown[..shown.len() - 1].iter().rposition(can_go)
    {
        shown.remove(index);
    }
    let (first, last) = shown.split_at(shown.len().saturating_sub(1));
    let last = HintRow::new(look, last);
    let right = beside(area, area.width.saturating_sub(last.width()));
    canvas
        .clicks
        .extend(HintRow::new(look, first).draw(area, canvas.buffer));
    canvas.clicks.extend(last.draw(right, canvas.buffer));
}
