//! Plain mode: the classroom dialogues, a line at a time, on the same rules and records as the full screen.

mod baseball;
mod console;
mod draw;
mod game;
mod interrupt;
mod menu;
mod race;

use std::io::{self, BufReader, Write};

use crate::cli::Play;
use crate::failure::RunFailure;
use crate::session::Session;
use console::Console;
use interrupt::interruptibly;

pub fn launch(play: Play, session: &mut Session, out: &mut dyn Write) -> Result<(), RunFailure> {
    let mut input = BufReader::new(io::stdin());
    match play {
        Play::Menu(deal) => {
            let dealer = session.dealer(&deal);
            interruptibly(session, out, |console| menu::run(console, dealer, deal.whole_rules()))
        }
        Play::Baseball { deal, daily } => {
            let date = daily.map(|choice| session.daily_date(&choice)).transpose()?;
            let dealer = session.dealer(&deal);
            interruptibly(session, out, |console| {
                baseball::run(console, dealer, deal.whole_rules(), date)
            })
        }
        Play::Race(options) => race::run(options, &mut Console::new(session, &mut input, out)),
        Play::Draw(options) => draw::run(&options, &mut Console::new(session, &mut input, out)),
    }
}
