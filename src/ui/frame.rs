//! One whole frame: the screen on top, what surrounds it, and any popup.

use crossterm::event::KeyCode;
use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};
use ratatui::text::Line;

use super::canvas::{Canvas, Unbroken};
use super::palette::Palette;
use super::widgets::write;
use super::{chrome, popups};
use crate::app::{App, Appearance};

const SMALLEST: Size = Size::new(40, 12);

/// The app is told where its keys and lists were drawn.
pub fn draw<D>(frame: &mut Frame, app: &mut App<D>, palette: Palette) -> Vec<Unbroken> {
    let area = frame.area();
    let appearance = Appearance {
        lang: app.context.lang,
        ascii: app.context.ascii,
        has_scenery: palette == Palette::Full,
    };
    let mut canvas = Canvas::new(frame.buffer_mut(), appearance);
    if area.width < SMALLEST.width || area.height < SMALLEST.height {
        draw_too_small(&mut canvas, area);
    } else {
        draw_app(&mut canvas, area, app, appearance);
    }
    let (caret, unbroken) = (canvas.caret, canvas.unbroken);
    app.laid_out(canvas.clicks, canvas.viewport);
    palette.finish(frame.buffer_mut());
    // An input method draws the syllable being composed at the real cursor.
    if let Some(caret) = caret {
        frame.set_cursor_position(caret);
    }
    unbroken
}

fn draw_too_small(canvas: &mut Canvas<KeyCode>, area: Rect) {
    let lang = canvas.look.lang;
    let needs = lang.needs_room(SMALLEST.width, SMALLEST.height);
    write::centred(
        canvas.buffer,
        area,
        vec![Line::from(lang.too_small()), Line::from(needs)],
    );
}

fn draw_app<D>(canvas: &mut Canvas<KeyCode>, area: Rect, app: &mut App<D>, appearance: Appearance) {
    let remark = chrome::remark(app, area.width);
    let rows = [Length(1), Fill(1), Length(remark.len() as u16), Length(1)];
    let [header, body, remark_area, key_bar] = Layout::vertical(rows).areas(area);
    let drawn = app.screen.draw(canvas.buffer, body, appearance);
    canvas.viewport = drawn.viewport;
    canvas.caret = drawn.caret;
    chrome::header(canvas, header, &drawn.caption, app);
    write::lines(canvas.buffer, remark_area, remark);
    if let Some(popup) = &app.popup {
        popups::draw(canvas, body, popup, app);
    }
    chrome::key_bar(canvas, key_bar, app.hints());
}
