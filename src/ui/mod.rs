//! Draws the state machine. Nothing here changes what the program does.

mod art;
mod baseball;
mod canvas;
mod chrome;
mod daily;
mod draw_form;
mod form;
mod game_result;
mod lanes;
mod menu;
mod race_form;
mod race_result;
mod records;
mod settings;
mod solver;
mod statistics;
#[cfg(test)]
mod tests;
mod theme;
mod track;
mod typeset;

use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Size};
use ratatui::text::Line;

use crate::app::{App, Screen};
use crate::text::{Label, Lang};
use canvas::Canvas;

const SMALLEST: Size = Size::new(40, 12);

pub fn draw(frame: &mut Frame, app: &App, colour: bool) {
    let (area, lang) = (frame.area(), app.context.lang);
    let mut canvas = Canvas::new(frame.buffer_mut(), lang, app.context.ascii);
    if area.width < SMALLEST.width || area.height < SMALLEST.height {
        let lines = vec![
            Line::from(lang.too_small()),
            Line::from(lang.needs_room(SMALLEST.width, SMALLEST.height)),
        ];
        return canvas.centred(area, lines);
    }
    let remark = chrome::remark(app, area.width);
    let rows = [
        Constraint::Length(1),
        Constraint::Fill(1),
        Constraint::Length(remark.len() as u16),
        Constraint::Length(1),
    ];
    let [header, body, remark_area, key_bar] = Layout::vertical(rows).areas(area);
    let canvas = &mut canvas;
    let stage = canvas.stage(body);
    let note = match &app.screen {
        Screen::Menu(screen) => menu::draw(canvas, body, screen),
        Screen::Baseball(screen) => baseball::draw(canvas, stage, screen),
        Screen::GameResult(screen) => game_result::draw(canvas, stage, screen),
        Screen::Daily(screen) => daily::draw(canvas, stage, screen),
        Screen::Solver(screen) => solver::draw(canvas, stage, screen),
        Screen::RaceForm(screen) => race_form::draw(canvas, stage, screen),
        Screen::DrawForm(screen) => draw_form::draw(canvas, stage, screen),
        Screen::Track(screen) => track::draw(canvas, body, screen),
        Screen::RaceResult(screen) => race_result::draw(canvas, stage, screen),
        Screen::Records(screen) => records::draw(canvas, stage, screen),
        Screen::Settings(screen) => settings::draw(canvas, stage, screen, &app.context),
    };
    if let Some(progress) = app
        .screen
        .celebration(app.context.now.elapsed)
        .filter(|_| app.help.is_none())
    {
        art::confetti(canvas, body, progress);
    }
    let (title, help) = title_and_help(&app.screen);
    chrome::header(canvas, header, title(lang), &note, app.fault.is_none());
    canvas.lines(remark_area, remark);
    chrome::key_bar(canvas, key_bar, &app.bindings());
    if let Some(scroll) = &app.help {
        let trouble: String = app.fault.iter().map(|fault| lang.save_fault(fault) + " ").collect();
        chrome::help(canvas, body, &(trouble + help(lang)), &app.screen.bindings(), scroll);
    }
    let caret = canvas.caret;
    if !colour {
        theme::remove_colour(frame.buffer_mut());
    }
    // An input method draws the syllable being composed at the real cursor.
    if let Some(caret) = caret {
        frame.set_cursor_position(caret);
    }
}

fn title_and_help(screen: &Screen) -> (Label, Label) {
    let of_race = |race: &crate::domain::racing::Race| -> (Label, Label) {
        if race.entry().stake().is_some() {
            (Lang::draw, Lang::draw_help)
        } else {
            (Lang::racing, Lang::racing_help)
        }
    };
    match screen {
        Screen::Menu(_) => (|_| "", Lang::menu_help),
        Screen::Baseball(screen) if screen.game.daily_date().is_some() => (Lang::daily, Lang::baseball_help),
        Screen::Baseball(_) => (Lang::baseball, Lang::baseball_help),
        Screen::GameResult(_) => (Lang::result, Lang::result_help),
        Screen::Daily(_) => (Lang::daily, Lang::daily_help),
        Screen::Solver(_) => (Lang::solver, Lang::solver_help),
        Screen::RaceForm(_) => (Lang::racing, Lang::racing_help),
        Screen::DrawForm(_) => (Lang::draw, Lang::draw_help),
        Screen::Track(screen) => of_race(&screen.race),
        Screen::RaceResult(screen) => (Lang::result, of_race(&screen.race).1),
        Screen::Records(_) => (Lang::records, Lang::records_help),
        Screen::Settings(_) => (Lang::settings, Lang::settings_help),
    }
}
