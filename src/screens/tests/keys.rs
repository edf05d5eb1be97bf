use crossterm::event::{KeyCode, KeyEvent};

use super::*;
use crate::app::keys::{KeyHint, Trigger};

#[test]
fn every_key_that_can_be_clicked_is_bound() {
    for (name, mut app) in every_scene(Lang::English, false) {
        for (width, height) in [(40, 12), (80, 24)] {
            text(&mut app, width, height);
            let clicks = app.key_clicks();
            // In a long list, where letters find a name, Space ticks by being typed.
            let works =
                |key| app.is_shortcut(KeyEvent::from(key)) || (key == KeyCode::Char(' ') && app.activity().is_typing);
            assert!(
                !clicks.is_empty() && clicks.iter().all(|&(_, key)| works(key)),
                "{name}"
            );
        }
    }
}

#[test]
fn no_key_is_listed_twice() {
    for (name, app) in every_scene(Lang::English, false) {
        let mut listed = Vec::new();
        for trigger in app.hints().into_iter().flat_map(|hint| hint.triggers.concat()) {
            assert!(!listed.contains(&trigger), "{name}: {trigger:?}");
            listed.push(trigger);
        }
    }
}

#[test]
fn the_cursor_stands_at_the_caret_and_typing_starts_no_timer() {
    let mut driver = Driver::new(Lang::Korean, &[]);
    driver.keys("3포비,준←");
    let mut terminal = ratatui::Terminal::new(ratatui::backend::TestBackend::new(80, 24)).unwrap();
    terminal
        .draw(|frame| _ = crate::ui::draw(frame, &mut driver.app, Palette::Full))
        .unwrap();
    let cursor = terminal.get_cursor_position().unwrap();
    assert_eq!(terminal.backend().buffer()[cursor].symbol(), "준");
    for (name, app) in every_scene(Lang::Korean, false) {
        assert!(!app.activity().is_typing || app.activity().wake_in.is_none(), "{name}");
    }
}

#[test]
fn the_mouse_can_go_back_on_the_smallest_screen() {
    for (name, mut app) in every_scene(Lang::Korean, false) {
        text(&mut app, 40, 12);
        let is_escape = |hint: &KeyHint| hint.is_in_bar && hint.triggers.concat()[0] == Trigger::Key(KeyCode::Esc);
        let can_be_clicked = app.key_clicks().iter().any(|&(_, key)| key == KeyCode::Esc);
        assert!(can_be_clicked || !app.hints().iter().any(is_escape), "{name}");
    }
}
