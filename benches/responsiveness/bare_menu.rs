//! The yardstick: a list in a box, in the plainest loop.

use std::io;

use crossterm::event::{self, KeyCode};
use ratatui::widgets::{Block, List, ListState};

pub const FLAG: &str = "--bare-menu";

pub fn run() -> io::Result<()> {
    let items = [
        "Baseball", "Records", "Racing", "Daily", "Solver", "Draw", "Duel", "Settings", "Quit",
    ];
    let list = List::new(items)
        .block(Block::bordered().title("Menu"))
        .highlight_symbol("▸ ");
    let mut state = ListState::default().with_selected(Some(0));
    ratatui::run(|terminal| {
        loop {
            terminal.draw(|frame| frame.render_stateful_widget(&list, frame.area(), &mut state))?;
            match event::read()?.as_key_event().map(|key| key.code) {
                Some(KeyCode::Char('j')) => state.select_next(),
                Some(KeyCode::Char('k')) => state.select_previous(),
                Some(KeyCode::Char('q')) => return Ok(()),
                _ => {}
            }
        }
    })
}
