//! A game being played: the half-typed guess, the memo, hints and giving up.

use crossterm::event::KeyCode::{Backspace, Char, F};

use crate::app::controls::guess_entry::GuessEntry;
use crate::app::controls::lamps::Lamps;
use crate::app::controls::memo_pad::{MemoAction, MemoPad};
use crate::app::controls::scroll::Scroll;
use crate::app::keys::{self, Binding, Step};
use crate::app::route::Route;
use crate::app::screen::{Contract, Input};
use crate::app::solver_task::Topic;
use crate::app::{Context, SolverAnswer, SolverTask, Wants};
use crate::domain::baseball::{Game, Nudge};
use crate::domain::solver::{self, Advice};
use crate::records::Change;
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
pub enum Question {
    GiveUp,
    FirstHint,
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
    pub entry: GuessEntry,
    pub status: Status,
    pub hint: Option<Hint>,
    pub question: Option<Question>,
    pub memo_pad: MemoPad,
    pub lamps: Lamps,
    pub history: Scroll,
    /// The nudge that was given last, so that asking again with the same need goes a step further.
    last_nudge: Option<Nudge>,
}

#[derive(Clone, Copy)]
pub enum Action {
    Type(u8),
    Erase,
    Guess,
    Hint,
    Scroll(Step),
    Memo(MemoAction),
    Ask(Question),
    GiveUp,
    Decline,
    Back,
}

impl Contract for Play {
    type Action = Action;

    fn bindings(&self) -> Vec<Binding<Action>> {
        match self.question {
            Some(Question::GiveUp) => return keys::confirming(Action::GiveUp, Action::Decline),
            Some(Question::FirstHint) => return keys::confirming(Action::Hint, Action::Decline),
            None => {}
        }
        let is_first_hint = self.game.hints == 0 && self.purpose == Purpose::ForTheRecord;
        let hint = if is_first_hint {
            Action::Ask(Question::FirstHint)
        } else {
            Action::Hint
        };
        let hint = Binding::new(Lang::hint).on(&[Char('h'), F(2)], hint);
        if let Some(mut bindings) = self
            .memo_pad
            .bindings(Action::Memo, |digit| Action::Memo(MemoAction::MarkDigit(digit)))
        {
            bindings.push(hint);
            return bindings;
        }
        let mut bindings = vec![
            Binding::new(Lang::type_digit).on_digits(Action::Type).quietly(),
            Binding::new(Lang::erase).on(&[Backspace], Action::Erase).quietly(),
            keys::enter(Lang::guess, Action::Guess),
            MemoPad::opening(Action::Memo),
            hint,
            Binding::new(Lang::give_up).on(&[Char('g'), F(3)], Action::Ask(Question::GiveUp)),
        ];
        bindings.extend(keys::scrolling(Action::Scroll));
        bindings.push(keys::back(Action::Back));
        bindings
    }

    fn wants(&self) -> Wants {
        let is_thinking = matches!(self.hint, Some(Hint::Best { advice: None, .. }));
        let task = || SolverTask {
            rules: self.game.rules,
            topic: Topic::Advice(self.game.clues()),
        };
        Wants {
            solver: is_thinking.then(task),
            wake_in: self.lamps.wake_in(),
            ..Wants::NOTHING
        }
    }

    fn update(&mut self, input: Input<Action>, context: &mut Context) -> Option<Route> {
        match input {
            Input::Action(action) => return self.act(action, context),
            Input::Key(key) if self.is_guessing() => self.entry.refuse_key(key),
            Input::Paste(text) if self.is_guessing() => self.entry.paste(&text, &self.game.guesses),
            Input::Wheel(step) => self.history.step(step, context.viewport),
            Input::Tick(time) => self.lamps.pass(time),
            Input::Answer(SolverAnswer::Advice(advice)) => self.advise(advice),
            Input::Key(_) | Input::Paste(_) | Input::Answer(_) | Input::Found(_) => {}
        }
        None
    }
}

impl Play {
    pub(in crate::app) fn new(game: Game, purpose: Purpose) -> Self {
        Self {
            entry: GuessEntry::new(game.rules),
            status: if game.guesses.is_empty() {
                Status::Ready
            } else {
                Status::Resumed
            },
            game,
            purpose,
            hint: None,
            question: None,
            memo_pad: MemoPad::default(),
            lamps: Lamps::default(),
            history: Scroll::END,
            last_nudge: None,
        }
    }

    pub fn is_guessing(&self) -> bool {
        self.question.is_none() && self.memo_pad.cursor.is_none()
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Option<Route> {
        let before = self.game.clone();
        self.question = None;
        self.status = Status::Ready;
        match action {
            Action::Type(digit) => {
                self.entry.push(digit, &self.game.guesses);
                self.history = Scroll::END;
            }
            Action::Erase => self.entry.erase(),
            Action::Guess => self.guess(),
            Action::Hint => self.give_hint(),
            Action::Scroll(step) => self.history.step(step, context.viewport),
            Action::Memo(action) => self.memo_pad.act(action, &mut self.game.memo, self.game.rules.digits()),
            // With no guess there is no record, and the secret would be known for a scored second try.
            Action::Ask(Question::GiveUp) if self.game.daily_date().is_some() && self.game.guesses.is_empty() => {
                self.status = Status::DailyNeedsAGuess;
            }
            Action::Ask(question) => self.question = Some(question),
            Action::GiveUp => self.game.give_up(),
            Action::Decline => {}
            Action::Back if self.purpose == Purpose::ForTheRecord => return Some(Route::Menu),
            Action::Back => return Some(Route::BackToResult),
        }
        if self.game != before && self.purpose == Purpose::ForTheRecord {
            context.save(Change::Game(self.game.clone()));
        }
        self.game.is_over().then(|| match self.purpose {
            Purpose::ForTheRecord => Route::GameOver(self.game.clone()),
            Purpose::Practice(given) => Route::PracticeOver(self.game.clone(), given),
        })
    }

    fn guess(&mut self) {
        if let Some(guess) = self.entry.submit(&self.game.guesses) {
            self.lamps.start(self.game.play(guess));
            self.hint = None;
            self.last_nudge = None;
            self.history = Scroll::END;
        }
    }

    fn give_hint(&mut self) {
        self.entry.refusal = None;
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
