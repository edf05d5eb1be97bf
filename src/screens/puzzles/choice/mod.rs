//! Which puzzle to solve: a lesson, the next on the ladder, or a position from a past game.

mod view;

use super::example::Example;
use super::making::Making;
use super::play::PuzzlePlay;
use super::puzzle_progress::PuzzleProgress;
use super::result::PuzzleResult;
use crate::app::keys::{self, Binding, ListMove};
use crate::app::solver_task::Topic;
use crate::app::{Activity, Input, ScreenState, SolverAnswer, SolverTask};
use crate::domain::baseball::Game;
use crate::domain::baseball::puzzle::{Attempt, Deal, Lesson, Puzzle};
use crate::screens::{Context, Drafts, Next, Screen};
use crate::text::Lang;

/// Positions are looked for in this many of the latest games.
const RECENT_GAMES: usize = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Lessons,
    Ladder,
    Games,
}

impl Kind {
    pub const ALL: [Self; 3] = [Self::Lessons, Self::Ladder, Self::Games];
}

pub struct PuzzleChoice {
    pub selected: Kind,
    pub attempts: Vec<Attempt>,
    pub progress: PuzzleProgress,

    games: Vec<Game>,
    /// It comes from the solver's thread, newest first.
    missed: Option<Vec<(Deal, Puzzle)>>,
}

#[derive(Clone, Copy)]
pub enum Action {
    Move(ListMove),
    Open(Kind),
    Back,
}

impl ScreenState for PuzzleChoice {
    type Action = Action;
    type Drafts = Drafts;

    fn bindings(&self) -> Vec<Binding<Action>> {
        vec![
            keys::enter(Lang::open, Action::Open(self.selected)),
            keys::up_down(Lang::choose, Action::Move),
            keys::back(Action::Back),
        ]
    }

    fn activity(&self) -> Activity {
        let task = || SolverTask::without_search(Topic::Missed(self.games.clone()));
        Activity {
            solver: self.missed.is_none().then(task),
            ignores_held_enter: true,
            ..Activity::IDLE
        }
    }

    fn update(&mut self, input: Input<Action>, context: &mut Context) -> Option<Next<Action>> {
        match input {
            Input::Action(Action::Move(step)) | Input::Wheel(step) => {
                self.selected = step.turn().among(&Kind::ALL, self.selected)
            }
            Input::Action(Action::Open(kind)) => {
                self.selected = kind;
                return self.open_selected(context).map(Next::Push);
            }
            Input::Action(Action::Back) => return Some(Next::Pop),
            Input::Answer(SolverAnswer::Missed(missed)) => self.missed = Some(missed),
            Input::Shown => {
                self.attempts = context.store.puzzles().into_records();
                self.progress = PuzzleProgress::of(&self.attempts);
            }
            Input::Key(_) | Input::Paste(_) | Input::Tick(_) | Input::Answer(_) => {}
        }
        None
    }
}

impl PuzzleChoice {
    pub fn open(context: &mut Context) -> Self {
        let attempts = context.store.puzzles().into_records();
        let progress = PuzzleProgress::of(&attempts);
        let selected = if progress.rating.history.is_empty() && Lesson::next(&attempts).is_some() {
            Kind::Lessons
        } else {
            Kind::Ladder
        };
        let games = context.store.latest::<Game>(RECENT_GAMES).into_records();
        let missed = games.is_empty().then(Vec::new);
        Self {
            selected,
            attempts,
            progress,
            games,
            missed,
        }
    }

    /// The positions that are not finished yet, once they have been looked for.
    pub fn waiting(&self) -> Option<Vec<&(Deal, Puzzle)>> {
        let missed = self.missed.as_ref()?.iter();
        Some(
            missed
                .filter(|(deal, _)| deal.finished_among(&self.attempts).is_none())
                .collect(),
        )
    }

    fn open_selected(&self, context: &mut Context) -> Option<Screen> {
        Some(match self.selected {
            Kind::Lessons => Example::open(self.lesson(), context),
            Kind::Ladder => Making::next_on_the_ladder(context),
            Kind::Games => {
                let (deal, puzzle) = (*self.waiting()?.first()?).clone();
                match deal.under_way_among(&self.attempts) {
                    Some(attempt) => PuzzleResult::reopen(attempt.clone(), context),
                    None => PuzzlePlay::begin(deal, puzzle, context).into(),
                }
            }
        })
    }

    /// Once all are done, the lesson that has been finished the fewest times comes round again.
    fn lesson(&self) -> Lesson {
        let least_done = Lesson::ALL
            .into_iter()
            .min_by_key(|lesson| lesson.times_finished(&self.attempts));
        least_done.unwrap_or(Lesson::ALL[0])
    }
}
