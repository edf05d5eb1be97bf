//! A puzzle being solved: the half-typed answer, the memo and hints.

mod view;

use std::time::Duration;

use crossterm::event::KeyCode::{Char, F};

use super::result::PuzzleResult;
use crate::app::confirmation::Confirmation;
use crate::app::controls::guess_panel::{GuessPanel, PanelAction};
use crate::app::controls::scroll::Scroll;
use crate::app::keys::{self, Binding};
use crate::app::{Activity, Input, ScreenState};
use crate::domain::baseball::deduction::Step;
use crate::domain::baseball::puzzle::{Attempt, Deal, Puzzle};
use crate::domain::baseball::{Code, Nudge};
use crate::domain::show::Subject;
use crate::screens::solver::walk::Walk;
use crate::screens::{Context, Drafts, Next};
use crate::store::Change;
use crate::text::{Lang, Shared};

/// The time is also saved with every key, so this only limits what a closed window loses.
const SAVED_EVERY: Duration = Duration::from_secs(10);

/// What the coach said last.
pub enum Said {
    Welcome,
    Nudge(Nudge),
    MemoHasTheAnswer,
    Wrong(Code),
}

pub struct PuzzlePlay {
    pub attempt: Attempt,
    pub panel: GuessPanel,
    pub said: Said,
    /// The part of a second that the attempt's time does not have yet.
    uncounted: Duration,
}

#[derive(Clone, Copy)]
pub enum Action {
    Panel(PanelAction),
    Hint,
    Why,
    Share,
    Card,
    AskToGiveUp,
    GiveUp,
    Back,
}

impl ScreenState for PuzzlePlay {
    type Action = Action;
    type Drafts = Drafts;

    fn bindings(&self) -> Vec<Binding<Action>> {
        let mut hints = Vec::from_iter(self.long_reason().map(|_| keys::why(Action::Why)));
        hints.push(keys::hint(Action::Hint));
        let mut bindings = self.panel.bindings(
            &self.attempt.memo,
            Lang::answer,
            Action::Panel,
            hints,
            Action::AskToGiveUp,
            Action::Back,
        );
        bindings.push(Binding::new(Lang::share).on(&[Char('s'), F(4)], Action::Share));
        bindings.push(keys::card(Action::Card).quietly());
        bindings
    }

    fn activity(&self) -> Activity {
        Activity {
            wake_in: self.attempt.seconds.map(|_| SAVED_EVERY),
            ..Activity::IDLE
        }
    }

    fn update(&mut self, input: Input<Action>, context: &mut Context) -> Option<Next<Action>> {
        match input {
            Input::Action(action) => return self.act(action, context),
            Input::Wheel(step) => self.panel.history.step(step, context.viewport),
            Input::Key(key) => self.panel.refuse_key(key),
            Input::Paste(text) => self.panel.paste(&text, &self.attempt.answers),
            Input::Tick(time) => self.count_time(time, context),
            Input::Shown | Input::Answer(_) => {}
        }
        None
    }
}

impl PuzzlePlay {
    pub fn resume(attempt: Attempt) -> Self {
        let mut panel = GuessPanel::new(attempt.puzzle.rules);
        panel.history = Scroll::default();
        Self {
            attempt,
            panel,
            said: Said::Welcome,
            uncounted: Duration::ZERO,
        }
    }

    /// It is stored at once, so that leaving a hard puzzle does not deal another.
    pub(super) fn begin(deal: Deal, puzzle: Puzzle, context: &mut Context) -> Self {
        let mut attempt = Attempt::new(
            context.dealer.identifier(),
            deal,
            puzzle,
            context.now.time,
            context.today(),
        );
        if context.marks_memos() {
            attempt.puzzle.clues.iter().for_each(|&clue| attempt.memo.note(clue));
        }
        context.store.stage(Change::Puzzle(attempt.clone()));
        Self::resume(attempt)
    }

    pub fn nudge(&self) -> Option<&Nudge> {
        match &self.said {
            Said::Nudge(nudge) => Some(nudge),
            Said::Welcome | Said::MemoHasTheAnswer | Said::Wrong(_) => None,
        }
    }

    fn long_reason(&self) -> Option<&[Step]> {
        self.nudge()?.long_reason()
    }

    fn count_time(&mut self, time: Duration, context: &mut Context) {
        // A much longer gap between ticks is a computer that slept.
        self.uncounted += time.min(2 * SAVED_EVERY);
        let seconds = self.uncounted.as_secs();
        if seconds > 0 && self.attempt.seconds.is_some() {
            self.uncounted -= Duration::from_secs(seconds);
            self.attempt.add_seconds(seconds as u32);
            context.store.stage(Change::Puzzle(self.attempt.clone()));
        }
    }

    fn say(&mut self, said: Said) {
        self.said = said;
        self.panel.entry.refusal = None;
        self.panel.history = Scroll::default();
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Option<Next<Action>> {
        let before = self.attempt.clone();
        match action {
            Action::Panel(action) => {
                // The answer has tiles of its own, so typing need not scroll to the end.
                let scroll = self.panel.history;
                let answer = self
                    .panel
                    .act(action, &before.answers, &mut self.attempt.memo, context.viewport);
                if !matches!(action, PanelAction::Scroll(_)) {
                    self.panel.history = scroll;
                }
                if self
                    .nudge()
                    .is_some_and(|nudge| nudge.is_outdated_by(&self.attempt.memo))
                {
                    self.said = Said::Welcome;
                }
                if let Some(answer) = answer {
                    self.attempt.answers.push(answer);
                    self.say(Said::Wrong(answer));
                }
            }
            Action::Hint => {
                let last = self.nudge().cloned();
                let nudge = self.attempt.take_hint(last.as_ref());
                self.panel.memo_pad.remember(before.memo, &self.attempt.memo);
                self.say(nudge.map_or(Said::MemoHasTheAnswer, Said::Nudge));
            }
            Action::Why => return Walk::open(before.puzzle.rules, &before.puzzle.clues, self.long_reason()?),
            Action::Card => return Some(Next::Card(Subject::Puzzle(self.attempt.clone().into(), None))),
            Action::Share => return Some(Next::Share(context.share(Shared::Puzzle(&self.attempt, None)))),
            Action::AskToGiveUp => {
                return Some(Next::Confirm(
                    Confirmation::new(context.lang.give_up_question()),
                    Action::GiveUp,
                ));
            }
            Action::GiveUp => self.attempt.gave_up = true,
            Action::Back => return Some(Next::Pop),
        }
        if self.attempt != before {
            context.store.stage(Change::Puzzle(self.attempt.clone()));
        }
        self.attempt
            .is_over()
            .then(|| Next::Replace(PuzzleResult::after(self.attempt.clone(), context)))
    }
}
