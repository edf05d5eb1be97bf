//! Where a screen can ask to go.

use std::rc::Rc;

use jiff::civil::Date;

use super::screens::racing::preview::{ChosenList, ListPreview};
use super::screens::records::Records;
use super::{Lookup, Prefill};
use crate::domain::baseball::duel::{DuelRecord, Opponent, Rival};
use crate::domain::baseball::{Challenge, Code, Game, Rules};
use crate::domain::racing::{Race, RaceSetup};
use crate::domain::solver::Review;
use crate::records::{GameFilter, Numbered};

#[deny(dead_code, reason = "a route that no screen takes is a forgotten step")]
pub(super) enum Route {
    Menu,
    /// The game that is under way, or else a new one under these rules.
    Baseball(Rules),
    NewGame(Rules),
    Resume(Game),
    GameOver(Game),
    /// A turn of the result that is left, from 0.
    ReviewTurn(Game, Review, usize),
    CloseTurn(usize),
    /// From the position after so many guesses.
    Practise(Game, usize),
    PracticeOver(Game, usize),
    /// To the result that a practice came from.
    BackToResult,
    /// On that date, or else today.
    Daily(Option<Date>),
    OpenDaily(Game),
    PlayDaily(Date),
    Challenge(Challenge),
    /// The latest duel if it is unfinished, or else the form.
    Duel,
    DuelForm,
    /// The duel that is under way, or else a new one.
    Against(Opponent, Rules),
    HideSecrets(Rival, Rules),
    MakeChallenge(Rules),
    /// With the secrets that were chosen rather than dealt.
    BeginDuel(Rival, Rules, [Option<Code>; 2]),
    DuelOver(DuelRecord),
    OpenDuel(DuelRecord),
    /// With that side's name.
    ReviewSide(Game, String),
    BackToDuel,
    Solver,
    RaceForm,
    DrawForm,
    /// The form, set for another draw like that one.
    DrawLike(Rc<Race>),
    GivenDraw(Box<Prefill>),
    Preview(Box<ListPreview>),
    /// The one that was left last.
    BackToPreview,
    UseList(ChosenList),
    Run(RaceSetup),
    Replay(Rc<Race>, OpenedFrom),
    Finish(Rc<Race>, OpenedFrom),
    Records,
    BackToRecords,
    OpenGame(Numbered<Game>),
    Settings,
    Share(String),
    ClosePopup,
    Quit,
}

/// Where Esc leads from a race or a duel.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum OpenedFrom {
    Form,
    Records,
}

impl Route {
    /// The app holds the route until these have been found.
    pub(super) fn needs(&self) -> Vec<Lookup> {
        match self {
            Self::Baseball(_) | Self::Challenge(_) => vec![Lookup::Games(GameFilter::Unfinished)],
            Self::Duel
            | Self::DuelForm
            | Self::Against(..)
            | Self::BeginDuel(..)
            | Self::DuelOver(_)
            | Self::OpenDuel(_) => vec![Lookup::Duels],
            Self::Daily(_) | Self::PlayDaily(_) => vec![Lookup::Games(GameFilter::Daily), Lookup::Zone],
            Self::GameOver(game) if game.daily_date().is_some() => {
                vec![Lookup::Games(GameFilter::Daily), Lookup::Tally, Lookup::Zone]
            }
            Self::GameOver(game) => vec![Lookup::Games(GameFilter::same_secret_as(game)), Lookup::Tally],
            Self::Records => Records::first_lookups(),
            Self::DrawForm | Self::GivenDraw(_) => vec![Lookup::Teams],
            Self::Finish(race, _) if race.entry().purpose.team.is_some() => vec![Lookup::Teams, Lookup::Zone],
            Self::Finish(..) => vec![Lookup::Zone],
            Self::Menu
            | Self::NewGame(_)
            | Self::Resume(_)
            | Self::ReviewTurn(..)
            | Self::CloseTurn(_)
            | Self::Practise(..)
            | Self::PracticeOver(..)
            | Self::BackToResult
            | Self::OpenDaily(_)
            | Self::HideSecrets(..)
            | Self::MakeChallenge(_)
            | Self::ReviewSide(..)
            | Self::BackToDuel
            | Self::Solver
            | Self::RaceForm
            | Self::DrawLike(_)
            | Self::Preview(_)
            | Self::BackToPreview
            | Self::UseList(_)
            | Self::Run(_)
            | Self::Replay(..)
            | Self::BackToRecords
            | Self::OpenGame(_)
            | Self::Settings
            | Self::Share(_)
            | Self::ClosePopup
            | Self::Quit => Vec::new(),
        }
    }

    /// On a result, Enter starts something new, so the Enter that led there must not repeat.
    pub(super) fn opens_result(&self) -> bool {
        let is_walkover = matches!(self, Self::Run(entry) if entry.is_walkover());
        is_walkover
            || matches!(
                self,
                Self::GameOver(_)
                    | Self::DuelOver(_)
                    | Self::OpenDuel(_)
                    | Self::Finish(..)
                    | Self::OpenGame(_)
                    | Self::PracticeOver(..)
                    | Self::OpenDaily(_)
                    | Self::ReviewTurn(..)
            )
    }
}
