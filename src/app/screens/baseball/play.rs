//! A game being played: the half-typed guess, the memo, hints and giving up.

use crossterm::event::KeyCode::{Char, F};

use crate::app::confirmation::Confirmation;
use crate::app::controls::counter::Counter;
use crate::app::controls::guess_panel::{GuessPanel, PanelAction};
use crate::app::keys::Binding;
use crate::app::screen::{Input, Next, Screen, ScreenState};
use crate::app::solver_task::Topic;
use crate::app::{Context, SolverAnswer, SolverTask, Wants};
use crate::domain::baseball::{Clue, Game, Nudge};
use crate::domain::solver::{self, Advice};
use crate::records::Change;
use crate::text::Lang;

/// Makes the result screen. It is passed in because that screen starts games, and the two files must not import each
/// other.
pub type Ending = fn(&Play, &mut Context) -> Screen;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Ready,
    Resumed,
    DailyNeedsAGuess,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Hint {
    Nudge(Nudge),
    /// `advice` comes from the solver.
    Best {
        codes: usize,
        advice: Option<Advice>,
        is_probe: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    ForTheRecord,
    /// From the position after so many guesses of a reviewed game.
    Practice(usize),
}

pub struct Play {
    pub game: Game,
    pub purpose: Purpose,
    pub panel: GuessPanel,
    pub status: Status,
    pub hint: Option<Hint>,
    pub counter: Counter,
    /// The nudge that was given last, so that asking again with the same need goes a step further.
    last_nudge: Option<Nudge>,
    ending: Ending,
}

#[derive(Clone, Copy)]
pub enum Action {
    Panel(PanelAction),
    AskForHint,
    Hint,
    AskToGiveUp,
    GiveUp,
    Back,
}

impl ScreenState for Play {
    type Action = Action;

    fn bindings(&self) -> Vec<Binding<Action>> {
        let hint = Binding::new(Lang::hint).on(&[Char('h'), F(2)], Action::AskForHint);
        self.panel
            .bindings(Action::Panel, Some(hint), Action::AskToGiveUp, Action::Back)
    }

    fn wants(&self) -> Wants {
        let is_thinking = matches!(self.hint, Some(Hint::Best { advice: None, .. }));
        let task = || SolverTask {
            rules: self.game.rules,
            topic: Topic::Advice(self.game.clues()),
        };
        Wants {
            solver: is_thinking.then(task),
            wake_in: self.counter.wake_in(),
            ..Wants::NOTHING
        }
    }

    fn update(&mut self, input: Input<Action>, context: &mut Context) -> Option<Next<Action>> {
        match input {
            Input::Action(action) => return self.act(action, context),
            Input::Wheel(step) => self.panel.history.step(step, context.viewport),
            Input::Key(key) => self.panel.refuse_key(key),
            Input::Paste(text) => self.panel.paste(&text, &self.game.guesses),
            Input::Tick(time) => self.counter.pass(time),
            Input::Answer(SolverAnswer::Advice(advice)) => self.advise(advice),
            Input::Shown | Input::Answer(_) => {}
        }
        None
    }

    fn is_draft(&self) -> bool {
        self.purpose == Purpose::ForTheRecord && !self.game.is_over()
    }
}

impl Play {
    pub(super) fn new(game: Game, purpose: Purpose, ending: Ending) -> Self {
        Self {
            panel: GuessPanel::new(game.rules),
            status: if game.guesses.is_empty() {
                Status::Ready
            } else {
                Status::Resumed
            },
            game,
            purpose,
            hint: None,
            counter: Counter::default(),
            last_nudge: None,
            ending,
        }
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Option<Next<Action>> {
        let before = self.game.clone();
        let is_recorded = self.purpose == Purpose::ForTheRecord;
        let confirm = |question, action| Some(Next::Confirm(Confirmation::new(question), action));
        self.status = Status::Ready;
        match action {
            Action::Panel(action) => {
                if let Some(guess) = self
                    .panel
                    .act(action, &before.guesses, &mut self.game.memo, context.viewport)
                {
                    let score = self.game.play(guess);
                    self.counter.start(score);
                    if context.marks_memos() {
                        self.game.memo.note(Clue { guess, score });
                    }
                    self.hint = None;
                    self.last_nudge = None;
                }
            }
            Action::AskForHint if is_recorded && self.game.hints == 0 => {
                return confirm(context.lang.hint_question(), Action::Hint);
            }
            Action::AskForHint | Action::Hint => self.give_hint(),
            // With no guess there is no record, and the secret would be known for a scored second try.
            Action::AskToGiveUp if self.game.daily_date().is_some() && self.game.guesses.is_empty() => {
                self.status = Status::DailyNeedsAGuess;
            }
            Action::AskToGiveUp => return confirm(context.lang.give_up_question(), Action::GiveUp),
            Action::GiveUp => self.game.give_up(),
            Action::Back => return Some(Next::Pop),
        }
        if is_recorded && self.game != before {
            context.store.stage(Change::Game(self.game.clone()));
        }
        self.game.is_over().then(|| Next::Replace((self.ending)(self, context)))
    }

    fn give_hint(&mut self) {
        self.panel.entry.refusal = None;
        let nudge = Nudge::for_game(&self.game).filter(|nudge| self.last_nudge.as_ref() != Some(nudge));
        match (nudge, &self.hint) {
            (Some(nudge), _) => {
                self.last_nudge = Some(nudge.clone());
                self.hint = Some(Hint::Nudge(nudge));
            }
            (None, Some(Hint::Best { .. })) => return,
            (None, _) => {
                let codes = solver::candidates(self.game.rules, &self.game.clues()).len();
                self.hint = Some(Hint::Best {
                    codes,
                    advice: None,
                    is_probe: false,
                });
            }
        }
        self.game.hints = self.game.hints.saturating_add(1);
    }

    fn advise(&mut self, found: Advice) {
        if let Some(Hint::Best { advice, is_probe, .. }) = &mut self.hint {
            *advice = Some(found);
            *is_probe = !self.game.clues().iter().all(|clue| clue.fits(found.guess));
        }
    }
}
