//! What surrounds every screen: the header, remarks and the key bar.

use crossterm::event::KeyCode;
use ratatui::layout::{Margin, Rect};
use ratatui::text::{Line, Span};

use super::canvas::Canvas;
use super::look::Room;
use super::widgets::hints::HintRow;
use super::widgets::write;
use super::{theme, typeset};
use crate::app::keys::{KeyHint, Trigger};
use crate::app::{App, Caption, Remark};

const LONGEST_REMARK: usize = 5;

pub fn header<D>(canvas: &mut Canvas<KeyCode>, area: Rect, caption: &Caption, app: &App<D>) {
    let look = canvas.look;
    let area = area.inner(Margin::new(1, 0));
    let mut left = Line::default();
    if !caption.title.is_empty() && look.room > Room::Tight {
        left.push_span(Span::styled("Homestretch", theme::HEADING));
        left.push_span(Span::styled(format!(" {} ", look.glyphs.crumb), theme::MUTED));
    }
    left.push_span(Span::styled(caption.title, theme::STRONG));
    if app.fault.is_some() {
        left.push_span(" ");
        left.push_span(Span::styled(format!(" {} ", look.lang.not_saving()), theme::ALARM));
    }
    let room = usize::from(area.width).saturating_sub(left.width() + 2);
    let note = look.cut(&caption.note, room);
    write::line(
        canvas.buffer,
        area,
        Span::styled(note, theme::MUTED).into_right_aligned_line(),
    );
    write::line(canvas.buffer, area, left);
}

pub fn remark<D>(app: &App<D>, width: u16) -> Vec<Line<'static>> {
    let lang = app.context.lang;
    let (text, style) = match (&app.context.remark, &app.fault) {
        (Some(Remark::InputTooLong), _) => (lang.input_too_long(), theme::BAD),
        (Some(Remark::PasteStalled), _) => (lang.paste_stalled().to_owned(), theme::BAD),
        (Some(Remark::Told(sentence)), _) => (sentence.clone(), theme::GOOD),
        (Some(Remark::Failed(sentence)), _) => (sentence.clone(), theme::BAD),
        (Some(Remark::Edited(edited)), _) => (lang.edited(edited), theme::GOOD),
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
    let mut row = HintRow::new(look, &shown);
    let can_go = |hint: &KeyHint| hint.triggers.concat().first() != Some(&Trigger::Key(KeyCode::Esc));
    while row.width() > area.width
        && let Some(index) = shown[..shown.len() - 1].iter().rposition(can_go)
    {
        shown.remove(index);
        row = HintRow::new(look, &shown);
    }
    let keys = row.draw(area, canvas.buffer);
    canvas.clicks.extend(keys);
}
