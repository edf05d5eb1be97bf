//! Plain mode: the classroom dialogues, a line at a time, on the same rules and records as the full screen.

mod baseball;
mod console;
mod draw;
mod duel;
mod game;
mod input;
mod live;
mod menu;
mod puzzle;
mod race;

use std::io::{self, BufReader, Write};

use super::session::Session;
use super::{GameOptions, Play};
use crate::domain::baseball::duel::{Level, Opponent};
use crate::store::GameFilter;
use crate::system::environment;
use crate::system::failure::RunFailure;
use console::{Console, Lines};
use input::Input;

pub fn launch(play: Play, session: &mut Session, out: &mut dyn Write) -> Result<(), RunFailure> {
    let mut stdin = BufReader::new(io::stdin());
    let mut lines = Lines::new(&mut stdin, session.lang);
    match play {
        Play::Menu(deal) => {
            let dealer = session.dealer(&deal);
            interruptibly(session, out, |console| menu::run(console, dealer, deal.whole_rules()))
        }
        Play::Baseball { deal, daily } => {
            let date = daily.map(|choice| session.daily_date(&choice)).transpose()?;
            let mut dealer = session.dealer(&deal);
            let game = match date {
                Some(date) => dealer.daily(
                    date,
                    environment::today(),
                    &session.store.played(GameFilter::Daily),
                    environment::now(),
                ),
                None => dealer.deal(deal.whole_rules(), environment::now()),
            };
            interruptibly(session, out, |console| baseball::run(console, dealer, game))
        }
        Play::Challenge(challenge) => {
            let mut dealer = session.dealer(&GameOptions::default());
            let game = dealer.challenge(challenge, environment::now());
            interruptibly(session, out, |console| baseball::run(console, dealer, game))
        }
        Play::Duel { deal, against } => {
            let level = match against {
                Some(Opponent::Friend) => {
                    return Err(RunFailure::BadInput(session.lang.friend_needs_screen().to_owned()));
                }
                Some(Opponent::Computer(level)) => level,
                None => Level::Regular,
            };
            let dealer = session.dealer(&deal);
            interruptibly(session, out, |console| {
                duel::run(console, dealer, deal.whole_rules(), level)
            })
        }
        Play::Live(options) => live::run(options, session, out),
        Play::Puzzle(options) => {
            let deal = session.puzzle_deal(&options)?;
            if options.json {
                return Ok(puzzle::print(&deal, out)?);
            }
            interruptibly(session, out, |console| puzzle::run(console, deal))
        }
        Play::Race(options) => {
            session.wait_for_locks();
            race::run(options, &mut Console::new(session, &mut lines, out))
        }
        Play::Draw(options) => {
            session.wait_for_locks();
            draw::run(&options, &mut Console::new(session, &mut lines, out))
        }
    }
}

fn interruptibly<E: Into<RunFailure>>(
    session: &mut Session,
    out: &mut dyn Write,
    dialogue: impl FnOnce(&mut Console) -> Result<(), E>,
) -> Result<(), RunFailure> {
    let mut input = Input::start(session.lang)?;
    session.tell_fault();
    let talked = dialogue(&mut Console::new(session, &mut input, out));
    input.check_signal().and(talked.map_err(E::into))
}
