//! A game being played: the half-typed guess, the memo, hints and giving up.

mod view;

use crossterm::event::KeyCode::{Char, F};

use super::result::GameResult;
use crate::app::confirmation::Confirmation;
use crate::app::controls::guess_panel::{GuessPanel, PanelAction};
use crate::app::controls::scroll::Scroll;
use crate::app::keys::{self, Binding};
use crate::app::solver_task::Topic;
use crate::app::{Activity, Input, ScreenState, SolverAnswer, SolverTask};
use crate::domain::baseball::deduction::Step;
use crate::domain::baseball::{Clue, Game, Nudge};
use crate::domain::solver::{self, Advice};
use crate::screens::solver::walk::Walk;
use crate::screens::{Context, Drafts, Next};
use crate::store::Change;
use crate::text::Lang;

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
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum HintKind {
    Nudge,
    BestGuess,
}

#[derive(Clone, Copy)]
pub enum Action {
    Panel(PanelAction),
    AskForHint(HintKind),
    Hint(HintKind),
    Why,
    AskToGiveUp,
    GiveUp,
    Back,
}

impl ScreenState for Play {
    type Action = Action;
    type Drafts = Drafts;

    fn bindings(&self) -> Vec<Binding<Action>> {
        let mut hints = Vec::from_iter(self.long_reason().map(|_| keys::why(Action::Why)));
        hints.push(keys::hint(Action::AskForHint(HintKind::Nudge)));
        let best = Binding::new(Lang::best_guess).on(&[Char('b'), F(4)], Action::AskForHint(HintKind::BestGuess));
        hints.push(if self.nudge().is_some() { best } else { best.quietly() });
        self.panel.bindings(
            &self.game.memo,
            Lang::guess,
            Action::Panel,
            hints,
            Action::AskToGiveUp,
            Action::Back,
        )
    }

    fn activity(&self) -> Activity {
        let is_thinking = matches!(self.hint, Some(Hint::Best { advice: None, .. }));
        let task = || SolverTask {
            rules: self.game.rules,
            topic: Topic::Advice(self.game.clues()),
        };
        Activity {
            solver: is_thinking.then(task),
            ..Activity::IDLE
        }
    }

    fn update(&mut self, input: Input<Action>, context: &mut Context) -> Option<Next<Action>> {
        match input {
            Input::Action(action) => return self.act(action, context),
            Input::Wheel(step) => self.panel.history.step(step, context.viewport),
            Input::Key(key) => self.panel.refuse_key(key),
            Input::Paste(text) => self.panel.paste(&text, &self.game.guesses),
            Input::Answer(SolverAnswer::Advice(advice)) => self.advise(advice),
            Input::Shown | Input::Tick(_) | Input::Answer(_) => {}
        }
        None
    }

    fn leave(self, drafts: &mut Drafts) {
        if self.purpose == Purpose::ForTheRecord && !self.game.is_over() {
            drafts.games.insert(self.game.daily_date(), self);
        }
    }
}

impl Play {
    pub(super) fn new(game: Game, purpose: Purpose) -> Self {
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
                    if context.marks_memos() {
                        self.panel
                            .memo_pad
                            .change(&mut self.game.memo, |memo| memo.note(Clue { guess, score }));
                    }
                    self.hint = None;
                }
            }
            Action::AskForHint(kind) if is_recorded && self.game.hints == 0 => {
                return confirm(context.lang.hint_question(), Action::Hint(kind));
            }
            Action::AskForHint(kind) | Action::Hint(kind) => self.give_hint(kind),
            Action::Why => return Walk::open(self.game.rules, &self.game.clues(), self.long_reason()?),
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
        self.game
            .is_over()
            .then(|| Next::Replace(GameResult::after(self, context)))
    }

    pub fn nudge(&self) -> Option<&Nudge> {
        match &self.hint {
            Some(Hint::Nudge(nudge)) => Some(nudge).filter(|nudge| !nudge.is_outdated_by(&self.game.memo)),
            Some(Hint::Best { .. }) | None => None,
        }
    }

    fn long_reason(&self) -> Option<&[Step]> {
        self.nudge()?.long_reason()
    }

    /// Where there is no nudge left to give, the hint is the best guess.
    fn give_hint(&mut self, kind: HintKind) {
        self.panel.entry.refusal = None;
        let (last, clues) = (self.nudge().cloned(), self.game.clues());
        let Game {
            rules, secret, memo, ..
        } = &mut self.game;
        // A game with no guess is not stored, so a hint about its secret would leave no trace.
        let may_nudge = kind == HintKind::Nudge && !clues.is_empty();
        let nudge = may_nudge.then(|| {
            self.panel
                .memo_pad
                .change(memo, |memo| Nudge::after(last.as_ref(), *rules, &clues, *secret, memo))
        });
        self.panel.history = if let Some(Some(_)) = nudge {
            Scroll::default()
        } else {
            Scroll::END
        };
        match (nudge.flatten(), &self.hint) {
            (Some(nudge), _) => self.hint = Some(Hint::Nudge(nudge)),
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
