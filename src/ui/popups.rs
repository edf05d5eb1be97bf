//! What covers a screen: a question, its help, text to share, or the wait for a film.

use crossterm::event::KeyCode;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::text::Line;
use ratatui::widgets::{Block, Borders, LineGauge, Widget};

use super::canvas::{Canvas, Unbroken};
use super::geometry::centre;
use super::look::{Emphasis, Room};
use super::widgets::hints::HintRow;
use super::widgets::panel;
use super::widgets::scrolling::{ScrollArrows, ScrolledText};
use super::widgets::text_field::TextField;
use super::widgets::{hints, write};
use super::{theme, typeset};
use crate::app::confirmation::TypedWord;
use crate::app::controls::scroll::Scroll;
use crate::app::keys::KeyHint;
use crate::app::popup::{Content, Popup};
use crate::app::{App, Copied, Share};

const QUESTION_WIDTH: u16 = 50;
const WORD_QUESTION_WIDTH: u16 = 56;
const NARROWEST_HELP: u16 = 44;
/// A border and a space, on both sides.
const SIDES: u16 = 4;

pub fn draw<D>(canvas: &mut Canvas<KeyCode>, area: Rect, popup: &Popup, app: &App<D>) {
    canvas.cover(area);
    match &popup.content {
        Content::Help => help(canvas, area, app, popup.scroll),
        Content::Share { share, copied } => shared_text(canvas, area, share, *copied, popup.scroll),
        Content::Filming { percent, .. } => filming(canvas, area, *percent),
        Content::Confirmation(confirmation) => match &confirmation.word {
            None => yes_or_no(canvas, area, &confirmation.question, &popup.hints()),
            Some(word) => ask_for_word(canvas, area, &confirmation.question, word),
        },
    }
}

fn filming(canvas: &mut Canvas<KeyCode>, area: Rect, percent: usize) {
    let look = canvas.look;
    let inside = panel::popup(
        look,
        look.lang.making_a_gif(),
        centre(area, QUESTION_WIDTH, 5),
        canvas.buffer,
    );
    LineGauge::default()
        .ratio(percent.min(100) as f64 / 100.0)
        .filled_symbol(look.glyphs.bar)
        .filled_style(theme::ACCENT)
        .unfilled_symbol(look.glyphs.dot)
        .unfilled_style(theme::MUTED)
        .render(centre(inside, inside.width, 1), canvas.buffer);
}

fn yes_or_no(canvas: &mut Canvas<KeyCode>, area: Rect, question: &str, answers: &[KeyHint]) {
    let look = canvas.look;
    let width = area.width.min(QUESTION_WIDTH);
    let mut lines = typeset::wrap(question, width - SIDES, theme::STRONG);
    lines.extend([Line::default(), Line::default()]);
    let inside = panel::popup(look, "", centre(area, width, lines.len() as u16 + 4), canvas.buffer);
    let written = write::centred(canvas.buffer, inside, lines);
    if let Some(last_row) = written.rows().next_back() {
        let answers = HintRow::new(look, answers);
        let place = centre(last_row, answers.width(), 1);
        let keys = answers.draw(place, canvas.buffer);
        canvas.clicks.extend(keys);
    }
}

fn ask_for_word(canvas: &mut Canvas<KeyCode>, area: Rect, question: &str, word: &TypedWord) {
    const FIELD_HEIGHT: u16 = 3;
    let look = canvas.look;
    let lang = look.lang;
    let expected = (word.expected)(lang);
    let width = area.width.min(WORD_QUESTION_WIDTH);
    let mut lines = typeset::wrap(question, width - SIDES, theme::STRONG);
    if word.was_wrong {
        lines = typeset::wrap(lang.wrong_word(), width - SIDES, theme::BAD);
    }
    lines.extend(typeset::wrap(
        &lang.type_to_go_on(expected),
        width - SIDES,
        theme::PLAIN,
    ));
    let inside = panel::popup(
        look,
        "",
        centre(area, width, lines.len() as u16 + FIELD_HEIGHT + 2),
        canvas.buffer,
    );
    let [words, input] = Layout::vertical([Fill(1), Length(FIELD_HEIGHT)]).areas(inside);
    write::lines(canvas.buffer, words, lines);
    let field = TextField {
        look,
        label: expected,
        field: &word.field,
        placeholder: "",
        emphasis: Emphasis::Focused,
    };
    canvas.caret = field.draw_labelled(input, canvas.buffer);
}

/// The keys of the screen, and why records are not being saved, if they are not.
fn help<D>(canvas: &mut Canvas<KeyCode>, area: Rect, app: &App<D>, scroll: Scroll) {
    let look = canvas.look;
    let lang = look.lang;
    canvas.on_click(area, KeyCode::Esc);
    let mut lines = hints::list(look, &app.screen_hints());
    let widest = lines.iter().map(Line::width).max().unwrap_or(0) as u16;
    let width = area.width.min(NARROWEST_HELP.max(widest + SIDES));
    if let Some(fault) = &app.fault {
        let cause = typeset::wrap(&lang.save_fault(fault), width - SIDES, theme::BAD);
        lines = [cause, lines].join(&Line::default());
    }
    let inside = panel::popup(
        look,
        lang.help(),
        centre(area, width, lines.len() as u16 + 2),
        canvas.buffer,
    );
    canvas.viewport = Some(ScrolledText::new(look, lines, scroll).draw(inside, canvas.buffer));
}

/// Shows the text in a band as wide as the screen with no side borders, so that selecting it picks up nothing else.
/// A command fills each row to the edge, and is marked as running on into the next.
fn shared_text(canvas: &mut Canvas<KeyCode>, area: Rect, share: &Share, copied: Option<Copied>, scroll: Scroll) {
    let look = canvas.look;
    let lang = look.lang;
    let width = area.width - 1;
    let (status, style) = match copied {
        None => (lang.copying(), theme::MUTED),
        Some(Copied::ToClipboard) => (lang.copied(), theme::STRONG),
        Some(Copied::ToTerminal) => (lang.sent_to_terminal(), theme::HEADING),
    };
    let mut status = typeset::wrap(status, width, style);
    status.extend(
        share
            .note
            .iter()
            .flat_map(|note| typeset::wrap(note, width, theme::HEADING)),
    );
    let mut text: Vec<(Line, bool)> = Vec::new();
    for line in share.text.replace('\t', "  ").lines() {
        if line.starts_with("homestretch ") {
            let rows = typeset::rows(line, area.width);
            let last = rows.len().saturating_sub(1);
            text.extend(
                rows.into_iter()
                    .enumerate()
                    .map(|(index, row)| (Line::from(row), index < last)),
            );
        } else {
            text.extend(
                typeset::wrap(line, width, theme::PLAIN)
                    .into_iter()
                    .map(|row| (row, false)),
            );
        }
    }
    let status: Vec<(Line, bool)> = status.into_iter().map(|row| (row, false)).collect();
    // In a small window, a short text is worth more than the note about it.
    let is_short = text.len() + 2 <= area.height.into();
    let parts = if look.room == Room::Tight && is_short {
        [text, status]
    } else {
        [status, text]
    };
    let lines = parts.join(&(Line::default(), false));

    let band = centre(area, area.width, u16::try_from(lines.len() + 2).unwrap_or(u16::MAX));
    write::clear(canvas.buffer, band);
    Block::new()
        .borders(Borders::TOP | Borders::BOTTOM)
        .border_set(look.glyphs.border)
        .border_style(theme::ACCENT)
        .title(Line::styled(format!(" {} ", lang.share()), theme::HEADING).centered())
        .render(band, canvas.buffer);
    let inside = band.inner(Margin::new(0, 1));
    let viewport = scroll.viewport(inside.height.into(), lines.len());
    let in_sight = &lines[viewport.rows()];
    write::lines(canvas.buffer, inside, in_sight.iter().map(|(line, _)| line.clone()));
    ScrollArrows { look, viewport }.render(Rect { width, ..band }, canvas.buffer);
    canvas.viewport = Some(viewport);

    let mut top = inside.y;
    for run in in_sight.chunk_by(|(_, runs_on), _| *runs_on) {
        if run.len() > 1 {
            let text = run.iter().map(|(line, _)| line.to_string()).collect();
            canvas.unbroken.push(Unbroken {
                rows: top..top + run.len() as u16,
                text,
            });
        }
        top += run.len() as u16;
    }
}
