//! Reads the command line and the environment once, runs a front end, and sets the exit status.

mod app;
mod cli;
mod commands;
mod deadline;
mod domain;
mod export;
mod failure;
mod host;
mod plain;
mod platform;
mod session;
mod store;
mod text;
mod tui;
mod ui;

use std::io::{self, BufReader, BufWriter, Write};
use std::process::ExitCode;

use app::Start;
use cli::{Deal, Invocation, Request};
use domain::baseball::{Dealer, Rules, daily};
use domain::racing::{Dice, Entry};
use domain::records::{GameFilter, Setting, Settings};
use failure::RunFailure;
use session::Session;
use store::{Location, Store};
use text::Lang;

fn main() -> color_eyre::Result<ExitCode> {
    host::install_error_reports()?;
    platform::survive_file_size_limit();
    let arguments: Vec<_> = std::env::args_os().collect();
    let early = cli::EarlyOptions::scan(&arguments);
    let mut store = Store::new(if early.no_save {
        Location::Nowhere
    } else {
        host::data_location()
    });
    let settings = store.settings();
    let saved_lang = || settings.get(Setting::Language).and_then(Lang::from_keyword);
    let lang = early.lang.or_else(saved_lang).unwrap_or_else(host::system_language);

    let mut session = Session::new(lang, store, host::fresh_chance()?);
    let outcome = cli::parse(arguments, lang).and_then(|invocation| run(invocation, settings, &mut session));
    if session.store.has_unsaved() {
        session.store.close();
        session.tell_fault();
    }
    outcome.map_or_else(|failure| failure.report(session.lang), |()| Ok(ExitCode::SUCCESS))
}

fn run(invocation: Invocation, settings: Settings, session: &mut Session) -> Result<(), RunFailure> {
    let Invocation { request, plain, ascii } = invocation;
    let (lang, mut out) = (session.lang, BufWriter::new(io::stdout()));
    let full_screen = !plain && host::has_full_screen();
    let open = |start, dealer, rules, session: &mut Session| {
        tui::run(
            app::Launch {
                start,
                dealer,
                rules,
                settings,
                lang,
                ascii,
            },
            &mut session.store,
        )
    };
    let (no_rules, input) = (Default::default(), || BufReader::new(io::stdin()));
    let done = match request {
        Request::Print(text) => out.write_all(text.as_bytes()).map_err(RunFailure::from),
        Request::Records(options) => commands::records::run(options, session, &mut out),
        Request::Solve(options) => commands::solve::run(&options, lang, &mut out),
        Request::Review(options) => commands::review::run(&options, lang, &mut out),
        Request::Menu(deal) if full_screen => open(Start::Menu, dealer(&deal, session), deal.rules, session),
        Request::Menu(deal) => {
            let (dealer, rules) = (dealer(&deal, session), deal.rules.over(Rules::CLASSIC));
            plain::interruptibly(session, &mut out, |console| plain::menu::run(console, dealer, rules))
        }
        Request::Baseball { deal, daily } => {
            let date = daily.map(|date| daily_date(date.as_deref(), session)).transpose()?;
            let (dealer, rules) = (dealer(&deal, session), deal.rules.over(Rules::CLASSIC));
            if full_screen {
                open(date.map_or(Start::Baseball, Start::Daily), dealer, deal.rules, session)
            } else {
                plain::interruptibly(session, &mut out, |console| {
                    plain::baseball::run(console, dealer, rules, date)
                })
            }
        }
        Request::Race(race) if full_screen && !race.json => {
            let mut dealer = session.dealer(race.seed, Vec::new());
            let start = match (race.names, race.rounds) {
                (Some(names), Some(rounds)) => {
                    let dice = race.rolls.unwrap_or_else(|| Dice::Seeded(dealer.next_seed()));
                    let entry = Entry::race(names, rounds, dice);
                    Start::Track(entry.map_err(|error| RunFailure::BadInput(lang.rolls_error(&error)))?)
                }
                (names, rounds) => Start::RaceForm {
                    names,
                    rounds,
                    rolls: race.rolls,
                },
            };
            open(start, dealer, no_rules, session)
        }
        Request::Race(race) => plain::race::run(race, &mut plain::Console::new(session, &mut input(), &mut out)),
        Request::Draw(draw) if full_screen && !draw.json => {
            let mut dealer = session.dealer(draw.seed.clone(), Vec::new());
            let start = match cli::draw_input::given_list(&draw, lang)? {
                Some(list) => Start::Track(cli::draw_input::entry(&draw, list.names, dealer.next_seed(), lang)?),
                None => Start::DrawForm {
                    pick: draw.pick,
                    count: draw.count,
                    rounds: draw.rounds,
                    column: draw.column,
                },
            };
            open(start, dealer, no_rules, session)
        }
        Request::Draw(draw) => plain::draw::run(&draw, &mut plain::Console::new(session, &mut input(), &mut out)),
    };
    let flushed = out.flush();
    done.and(flushed.map_err(RunFailure::from))
}

fn dealer(deal: &Deal, session: &mut Session) -> Dealer {
    let rules = deal.rules.over(Rules::CLASSIC);
    session.dealer(
        deal.seed.clone(),
        deal.secrets.iter().map(|&secret| (rules, secret)).collect(),
    )
}

fn daily_date(text: Option<&str>, session: &mut Session) -> Result<jiff::civil::Date, RunFailure> {
    let today = host::today();
    let Some(text) = text else { return Ok(today) };
    let played = session.store.played(GameFilter::Daily);
    daily::parse_date(text, today, &played).map_err(|error| RunFailure::BadInput(session.lang.date_error(text, error)))
}
