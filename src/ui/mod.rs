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

use std::rc::Rc;

use crossterm::event::KeyCode;
use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{self, Rect, Size};
use ratatui::text::Line;

pub use theme::Palette;

use crate::app::{App, Layout, Screen, Target};
use canvas::Canvas;
use chrome::Caption;
use look::Look;
use screens::{baseball, duel, menu, racing, records, settings};
use widgets::write;

const SMALLEST: Size = Size::new(40, 12);

type Targets = Vec<(Rect, Target)>;

pub fn draw(frame: &mut Frame, app: &App, palette: Palette) -> Layout {
    let area = frame.area();
    let has_scenery = palette == Palette::Full;
    let look = Look::new(app.context.lang, app.context.ascii, has_scenery, area.as_size());
    let mut canvas = Canvas::new(frame.buffer_mut(), look);
    let mut targets = Vec::new();
    if area.width < SMALLEST.width || area.height < SMALLEST.height {
        draw_too_small(&mut canvas, area);
    } else {
        targets = draw_app(&mut canvas, area, app);
    }
    let Canvas {
        clicks,
        viewport,
        caret,
        ..
    } = canvas;
    targets.extend(clicks.into_iter().map(|(area, key)| (area, Target::Key(key))));
    palette.reduce(frame.buffer_mut());
    // An input method draws the syllable being composed at the real cursor.
    if let Some(caret) = caret {
        frame.set_cursor_position(caret);
    }
    Layout { targets, viewport }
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

/// Returns the screen's own targets, of which there are none while a popup covers it.
fn draw_app(canvas: &mut Canvas<KeyCode>, area: Rect, app: &App) -> Targets {
    let remark = chrome::remark(app, area.width);
    let rows = [Length(1), Fill(1), Length(remark.len() as u16), Length(1)];
    let [header, body, remark_area, key_bar] = layout::Layout::vertical(rows).areas(area);
    let (caption, mut targets) = draw_screen(canvas, body, app);
    if let Some((area, question)) = question(canvas.look, body, &app.screen) {
        targets.clear();
        popups::confirmation(canvas, area, question);
    }
    chrome::header(canvas, header, &caption, app);
    write::lines(canvas.buffer, remark_area, remark);
    if let Some(popup) = &app.popup {
        targets.clear();
        popups::draw(canvas, body, popup, &caption, app);
    }
    chrome::key_bar(canvas, key_bar, app.hints());
    targets
}

/// The question that the screen is asking, and the area that it covers.
fn question(look: Look, body: Rect, screen: &Screen) -> Option<(Rect, &'static str)> {
    match screen {
        Screen::Play(screen) => Some((body, baseball::play::question(look.lang, screen)?)),
        Screen::Solver(screen) => Some((look.stage(body), baseball::solver::question(look.lang, screen)?)),
        Screen::DuelPlay(screen) => Some((body, duel::play::question(look.lang, screen)?)),
        _ => None,
    }
}

fn draw_screen(canvas: &mut Canvas<KeyCode>, body: Rect, app: &App) -> (Caption, Targets) {
    match &app.screen {
        Screen::Menu(screen) => with_own_canvas(canvas, |own| menu::draw(own, body, screen)),
        Screen::Play(screen) => with_own_canvas(canvas, |own| baseball::play::draw(own, body, screen)),
        Screen::GameResult(screen) => with_own_canvas(canvas, |own| baseball::result::draw(own, body, screen)),
        Screen::TurnReview(screen) => with_own_canvas(canvas, |own| baseball::review::draw(own, body, screen)),
        Screen::Daily(screen) => with_own_canvas(canvas, |own| baseball::daily::draw(own, body, screen)),
        Screen::Solver(screen) => with_own_canvas(canvas, |own| baseball::solver::draw(own, body, screen)),
        Screen::DuelForm(screen) => with_own_canvas(canvas, |own| duel::form::draw(own, body, screen)),
        Screen::Seats(screen) => with_own_canvas(canvas, |own| duel::seats::draw(own, body, screen)),
        Screen::HideSecret(screen) => with_own_canvas(canvas, |own| duel::secret::draw(own, body, screen)),
        Screen::DuelPlay(screen) => with_own_canvas(canvas, |own| duel::play::draw(own, body, screen)),
        Screen::DuelResult(screen) => with_own_canvas(canvas, |own| duel::result::draw(own, body, screen)),
        Screen::RaceForm(screen) => with_own_canvas(canvas, |own| racing::form::draw(own, body, screen)),
        Screen::DrawForm(screen) => with_own_canvas(canvas, |own| racing::draw_form::draw(own, body, screen)),
        Screen::ListPreview(screen) => with_own_canvas(canvas, |own| racing::preview::draw(own, body, screen)),
        Screen::Track(screen) => with_own_canvas(canvas, |own| racing::track::draw(own, body, screen)),
        Screen::RaceResult(screen) => with_own_canvas(canvas, |own| racing::result::draw(own, body, screen)),
        Screen::Records(screen) => with_own_canvas(canvas, |own| records::draw(own, body, screen)),
        Screen::Settings(screen) => with_own_canvas(canvas, |own| settings::draw(own, body, screen, &app.context)),
    }
}

/// Gives a screen a canvas for its own kind of action, and passes its viewport and caret on to the outer one.
fn with_own_canvas<Action: 'static>(
    outer: &mut Canvas<KeyCode>,
    draw: impl FnOnce(&mut Canvas<Action>) -> Caption,
) -> (Caption, Targets) {
    let mut own = Canvas::new(outer.buffer, outer.look);
    let caption = draw(&mut own);
    outer.viewport = own.viewport;
    outer.caret = own.caret;
    let target = |(area, action)| (area, Target::Action(Rc::new(action)));
    (caption, own.clicks.into_iter().map(target).collect())
}
