mod dailies;
mod draws;
mod duels;
mod games;
mod input;
mod live;
mod navigation;
mod pictures;
mod prizes;
mod puzzles;
mod races;
mod records;
mod rituals;
mod seals;
mod solver;

use std::path::Path;
use std::time::Duration;

use crossterm::event::{KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use jiff::SignedDuration;

use super::controls::guess_entry::Refusal;
use super::keys::{ListMove, Trigger};
use super::testing::Driver;
use super::{Effect, Event};
use crate::domain::baseball::{CodeError, Dealer, Mark, Outcome};
use crate::domain::racing::RaceRecord;
use crate::domain::seed::Chance;
use crate::domain::show::{CarStatus, Phase};
use crate::domain::solver::{Control, Search};
use crate::screens::baseball::daily::Daily;
use crate::screens::baseball::play::{Hint, Play};
use crate::screens::baseball::result::GameResult;
use crate::screens::baseball::review::TurnReview;
use crate::screens::draw::form as draw_form;
use crate::screens::draw::form::DrawForm;
use crate::screens::duel::form::DuelForm;
use crate::screens::duel::play::DuelPlay;
use crate::screens::duel::result::DuelResult;
use crate::screens::duel::seats::Seats;
use crate::screens::duel::secret::HideSecret;
use crate::screens::menu::{Entry, Menu};
use crate::screens::racing::form::{self, RaceForm};
use crate::screens::racing::result::RaceResult;
use crate::screens::racing::track::Track;
use crate::screens::records::{Records, Tab};
use crate::screens::solver::clues::Solver;
use crate::screens::start::Start;
use crate::store::{Location, Store};
use crate::text::Lang;

fn menu() -> Driver {
    Driver::new(Lang::English, &[])
}

fn with_secret(secret: &str) -> Driver {
    Driver::new(Lang::English, &[secret])
}

/// A copy of the program that keeps its records in that folder.
fn in_folder(folder: &Path) -> Driver {
    Driver::launch(
        Store::new(Location::Folder(folder.into())),
        Start::Menu,
        Lang::English,
        &[],
    )
}

fn latest(driver: &mut Driver) -> RaceRecord {
    driver.store().races().records.pop().unwrap().record
}

fn last_shared(driver: &Driver) -> &str {
    match driver.effects.last() {
        Some(Effect::Share(text)) => text,
        _ => panic!("nothing was shared"),
    }
}

/// The program started again a minute later, with other luck.
fn later_in_folder(folder: &Path) -> Driver {
    let mut driver = in_folder(folder);
    driver.now.time += SignedDuration::from_mins(1);
    driver.app.context.dealer = Dealer::new(Chance::named(&["later"]), None, Vec::new());
    driver
}
