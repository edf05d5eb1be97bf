//! From a request on the command line to the screen that opens first.

use std::mem;

use jiff::tz::TimeZone;

use super::event_loop;
use crate::app::Launch;
use crate::cli::session::{Session, draw_input, picture_file};
use crate::cli::{DrawOptions, GameOptions, LiveOptions, NamesSource, Play, RaceOptions};
use crate::domain::baseball::Dealer;
use crate::domain::racing::{Dice, RaceSetup};
use crate::screens::Start;
use crate::screens::draw::form::Prefill;
use crate::store::{Location, Patience, Store};
use crate::system::failure::RunFailure;
use crate::system::files::{list_file, whole_file};
use crate::system::network;

pub fn launch(play: Play, ascii: bool, session: &mut Session) -> Result<(), RunFailure> {
    let lang = session.lang;
    let deal = match &play {
        Play::Menu(deal) | Play::Baseball { deal, .. } | Play::Duel { deal, .. } => deal.clone(),
        Play::Challenge(_) | Play::Live(_) | Play::Puzzle(_) => GameOptions::default(),
        Play::Draw(options) => GameOptions {
            seed: options.seed.clone(),
            ..GameOptions::default()
        },
        Play::Race(RaceOptions { seed, .. }) => GameOptions {
            seed: seed.clone(),
            ..GameOptions::default()
        },
    };
    let mut dealer = session.dealer(&deal);
    let picture = play.picture().cloned();
    session.store.set_patience(Patience::Screen);
    let start = match play {
        Play::Menu(_) => Start::Menu,
        Play::Baseball { daily: None, .. } => Start::Baseball,
        Play::Baseball {
            daily: Some(choice), ..
        } => Start::Daily(session.daily_date(&choice)?),
        Play::Challenge(challenge) => Start::Challenge(challenge),
        Play::Duel { against, .. } => Start::Duel(against),
        Play::Live(LiveOptions { host_or_join, name }) => {
            session.protect_interrupted_duel(&host_or_join)?;
            Start::Live(host_or_join, name)
        }
        Play::Puzzle(options) => Start::Puzzle(session.puzzle_deal(&options)?),
        Play::Race(options) => start_race(options, &mut dealer, session)?,
        Play::Draw(options) => start_draw(*options, &mut dealer, session)?,
    };
    // A picture that fails is reported once the race has been shown.
    let pictured = match (&start, picture) {
        (Start::Race(race), Some(file)) => {
            session.store.flush();
            picture_file::write(&file, race, lang)
        }
        _ => Ok(()),
    };
    let launch = Launch {
        // From here on the full screen saves, and says what it could not save.
        store: mem::replace(&mut session.store, Store::new(Location::Nowhere)),
        settings: session.settings.clone(),
        dealer,
        rules: deal.rules,
        lang,
        ascii,
        find_zone: TimeZone::system,
        find_networks: network::interfaces,
        save_file: whole_file::save_here,
    };
    event_loop::run(launch, start).and(pictured)
}

fn start_race(options: RaceOptions, dealer: &mut Dealer, session: &mut Session) -> Result<Start, RunFailure> {
    match (options.names, options.rounds) {
        (Some(names), Some(rounds)) => {
            let dice = options.rolls.unwrap_or_else(|| Dice::Seeded(dealer.next_seed()));
            let setup = RaceSetup::race(names, rounds, dice)
                .map_err(|error| RunFailure::BadInput(session.lang.rolls_error(&error)))?;
            Ok(Start::Race(session.hold_race(&setup, &[])?.into()))
        }
        (names, rounds) => Ok(Start::RaceForm {
            names,
            rounds,
            rolls: options.rolls,
        }),
    }
}

/// A file's names are shown before they race, unless the draw was sealed or held already and must not change, or its
/// picture is waited for.
fn start_draw(options: DrawOptions, dealer: &mut Dealer, session: &mut Session) -> Result<Start, RunFailure> {
    let lang = session.lang;
    let is_a_check = options.sealed.is_some() || !options.replacements.is_empty() || !options.owed.is_empty();
    let file = match &options.names {
        None if is_a_check => return Err(RunFailure::BadInput(lang.missing_argument("NAMES"))),
        None => None,
        Some(NamesSource::File(path)) if !is_a_check && options.picture.is_none() => {
            let source = draw_input::open(path, &options.list_options, lang)?;
            let reading = draw_input::propose(source, &options.list_options, &options.without, lang)?;
            Some((list_file::name_of(path), reading))
        }
        Some(names) => {
            let list = draw_input::list(names, &options.list_options, &options.without, session)?;
            let (setup, replacements) = draw_input::draw(&options, list, dealer.next_seed(), session)?;
            return Ok(Start::Race(session.hold_race(&setup, &replacements)?.into()));
        }
    };
    Ok(Start::DrawForm(Box::new(Prefill {
        draw: options.draw,
        list_options: options.list_options,
        without: options.without,
        file,
    })))
}
