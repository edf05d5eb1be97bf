//! Draws the state machine, and reports where things went. Nothing here changes what the program does.

mod canvas;
mod chrome;
mod geometry;
mod look;
mod popups;
mod screens;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;
mod theme;
mod typeset;
mod widgets;

use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{self, Rect, Size};
use ratatui::text::Line;

pub use theme::Palette;

use crate::app::{App, Layout, Screen};
use canvas::Canvas;
use chrome::Caption;
use look::Look;
use screens::{baseball, duel, menu, racing, records, settings};
use widgets::write;

const SMALLEST: Size = Size::new(40, 12);

pub fn draw(frame: &mut Frame, app: &App, palette: Palette) -> Layout {
    let area = frame.area();
    let look = Look::new(
        app.context.lang,
        app.context.ascii,
        palette == Palette::Full,
        area.as_size(),
    );
    let mut canvas = Canvas::new(frame.buffer_mut(), look);
    if area.width < SMALLEST.width || area.height < SMALLEST.height {
        draw_too_small(&mut canvas, area);
    } else {
        draw_app(&mut canvas, area, app);
    }
    let Canvas { caret, layout, .. } = canvas;
    palette.reduce(frame.buffer_mut());
    // An input method draws the syllable being composed at the real cursor.
    if let Some(caret) = caret {
        frame.set_cursor_position(caret);
    }
    layout
}

fn draw_too_small(canvas: &mut Canvas, area: Rect) {
    let lang = canvas.look.lang;
    let needs = lang.needs_room(SMALLEST.width, SMALLEST.height);
    write::centred(
        canvas.buffer,
        area,
        vec![Line::from(lang.too_small()), Line::from(needs)],
    );
}

fn draw_app(canvas: &mut Canvas, area: Rect, app: &App) {
    let remark = chrome::remark(app, area.width);
    let rows = [Length(1), Fill(1), Length(remark.len() as u16), Length(1)];
    let [header, body, remark_area, key_bar] = layout::Layout::vertical(rows).areas(area);
    let caption = draw_screen(canvas, body, app);
    chrome::header(canvas, header, &caption, app);
    write::lines(canvas.buffer, remark_area, remark);
    if let Some(popup) = &app.popup {
        popups::draw(canvas, body, popup, &caption, app);
    }
    chrome::key_bar(canvas, key_bar, app.hints());
}

fn draw_screen(canvas: &mut Canvas, body: Rect, app: &App) -> Caption {
    match &app.screen {
        Screen::Menu(screen) => menu::draw(canvas, body, screen),
        Screen::Play(screen) => baseball::play::draw(canvas, body, screen),
        Screen::GameResult(screen) => baseball::result::draw(canvas, body, screen),
        Screen::TurnReview(screen) => baseball::review::draw(canvas, body, screen),
        Screen::Daily(screen) => baseball::daily::draw(canvas, body, screen),
        Screen::Solver(screen) => baseball::solver::draw(canvas, body, screen),
        Screen::DuelForm(screen) => duel::form::draw(canvas, body, screen),
        Screen::Seats(screen) => duel::seats::draw(canvas, body, screen),
        Screen::HideSecret(screen) => duel::secret::draw(canvas, body, screen),
        Screen::DuelPlay(screen) => duel::play::draw(canvas, body, screen),
        Screen::DuelResult(screen) => duel::result::draw(canvas, body, screen),
        Screen::RaceForm(screen) => racing::form::draw(canvas, body, screen),
        Screen::DrawForm(screen) => racing::draw_form::draw(canvas, body, screen),
        Screen::ListPreview(screen) => racing::preview::draw(canvas, body, screen),
        Screen::Track(screen) => racing::track::draw(canvas, body, screen),
        Screen::RaceResult(screen) => racing::result::draw(canvas, body, screen),
        Screen::Records(screen) => records::draw(canvas, body, screen),
        Screen::Settings(screen) => settings::draw(canvas, body, screen, &app.context),
    }
}
