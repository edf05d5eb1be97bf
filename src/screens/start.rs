//! The screens that a command line can open above the menu.

use std::rc::Rc;

use jiff::civil::Date;

use crate::app::{Launch, Now};
use crate::domain::baseball::duel::Opponent;
use crate::domain::baseball::puzzle::Deal;
use crate::domain::baseball::{Challenge, Rules};
use crate::domain::live::HostOrJoin;
use crate::domain::racing::{Dice, Name, Race, Rounds};
use crate::screens::baseball::play::Play;
use crate::screens::draw::form::{DrawForm, Prefill};
use crate::screens::duel::form::DuelForm;
use crate::screens::menu::Menu;
use crate::screens::puzzles::making::Making;
use crate::screens::racing::form::RaceForm;
use crate::screens::racing::result::{Beneath, RaceResult};
use crate::screens::{App, Context, Screen};

pub enum Start {
    Menu,
    Baseball,
    Daily(Date),
    Challenge(Challenge),
    Duel(Option<Opponent>),
    Live(HostOrJoin, Option<Name>),
    Puzzle(Deal),
    RaceForm {
        names: Option<Vec<Name>>,
        rounds: Option<Rounds>,
        rolls: Option<Dice>,
    },
    DrawForm(Box<Prefill>),
    /// One that has been decided and kept.
    Race(Rc<Race>),
}

impl Start {
    pub fn app(self, launch: Launch, now: Now) -> App {
        let mut context = Context::new(launch, now);
        let above = self.screens(&mut context);
        App::new(context, Menu::default().into(), above)
    }

    /// From the bottom up.
    fn screens(self, context: &mut Context) -> Vec<Screen> {
        // A command means the same on every machine, so the remembered rules do not fill in for its flags.
        let rules = context.asked_rules.over(Rules::CLASSIC);
        match self {
            Self::Menu => Vec::new(),
            Self::Baseball => vec![Play::current(rules, context).into()],
            Self::Daily(date) => vec![Play::daily(date, context).into()],
            Self::Challenge(challenge) => vec![Play::challenge(challenge, context).into()],
            Self::Duel(opponent) => vec![DuelForm::given(rules, opponent, context).into()],
            Self::Live(host_or_join, name) => vec![DuelForm::live(rules, host_or_join, name, context).into()],
            Self::Puzzle(deal) => vec![Making::open(deal, context)],
            Self::RaceForm { names, rounds, rolls } => vec![RaceForm::open(context).given(names, rounds, rolls).into()],
            Self::DrawForm(prefill) => DrawForm::given(*prefill, context),
            Self::Race(race) => vec![RaceResult::watch(race, Beneath::Other, context)],
        }
    }
}
