//! A duel being played.

use std::collections::VecDeque;
use std::time::Duration;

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
use crate::domain::baseball::Code;
use crate::domain::baseball::duel::{DuelRecord, Rival, Side, Standing};
use crate::domain::solver;
use crate::records::Change;
use crate::text::Lang;

const THINKING: Duration = Duration::from_millis(900);
/// The turn that decides the duel is worth a held breath.
const LAST_THINKING: Duration = Duration::from_millis(1600);

pub struct DuelPlay {
    pub record: DuelRecord,
    pub standing: Standing,
    pub entry: GuessEntry,
    pub memo_pad: MemoPad,
    pub lamps: [Lamps; 2],
    pub history: Scroll,
    pub is_asked_to_resign: bool,
    /// The codes that still fit the computer's clues.
    pub codes_left: Option<usize>,
    pause: Duration,
    computer_guess: Option<Code>,
    /// Entered while the computer was still thinking.
    waiting_guesses: VecDeque<Code>,
}

#[derive(Clone, Copy)]
pub enum Action {
    Type(u8),
    Erase,
    Guess,
    Scroll(Step),
    Memo(MemoAction),
    AskToResign,
    Resign,
    PlayOn,
    Back,
}

impl Contract for DuelPlay {
    type Action = Action;

    fn bindings(&self) -> Vec<Binding<Action>> {
        if self.is_asked_to_resign {
            return keys::confirming(Action::Resign, Action::PlayOn);
        }
        let on_digit = |digit| Action::Memo(MemoAction::MarkDigit(digit));
        if let Some(bindings) = self.memo_pad.bindings(Action::Memo, on_digit) {
            return bindings;
        }
        let mut bindings = Vec::new();
        if !self.is_done_guessing() {
            bindings.extend([
                Binding::new(Lang::type_digit).on_digits(Action::Type).quietly(),
                Binding::new(Lang::erase).on(&[Backspace], Action::Erase).quietly(),
                keys::enter(Lang::guess, Action::Guess),
                MemoPad::opening(Action::Memo),
                Binding::new(Lang::give_up).on(&[Char('g'), F(3)], Action::AskToResign),
            ]);
        }
        bindings.extend(keys::scrolling(Action::Scroll));
        bindings.push(keys::back(Action::Back));
        bindings
    }

    fn wants(&self) -> Wants {
        let turn = self.record.computer_turn().filter(|_| self.computer_guess.is_none());
        let task = turn.map(|turn| SolverTask {
            rules: self.record.duel.rules(),
            topic: Topic::Turn(turn),
        });
        let until_lamps = self.lamps.iter().filter_map(Lamps::wake_in);
        Wants {
            solver: task,
            wake_in: until_lamps.chain(self.computer_guess.map(|_| self.pause)).min(),
            ..Wants::NOTHING
        }
    }

    fn update(&mut self, input: Input<Action>, context: &mut Context) -> Option<Route> {
        match input {
            Input::Action(Action::Back) => {
                self.entry.refusal = None;
                return Some(Route::DuelForm);
            }
            Input::Action(action) => self.act(action, context),
            Input::Key(key) if self.is_guessing() => self.entry.refuse_key(key),
            Input::Paste(text) if self.is_guessing() => self.entry.paste(&text, &self.played()),
            Input::Wheel(step) => self.history.step(step, context.viewport),
            Input::Tick(time) => self.pass(time, context),
            Input::Answer(SolverAnswer::Turn(guess)) => self.computer_guess = Some(guess),
            Input::Key(_) | Input::Paste(_) | Input::Answer(_) | Input::Found(_) => {}
        }
        self.record.duel.is_over().then(|| Route::DuelOver(self.record.clone()))
    }
}

impl DuelPlay {
    pub(in crate::app) fn new(record: DuelRecord, standing: Standing) -> Self {
        let mut play = Self {
            entry: GuessEntry::new(record.duel.rules()),
            record,
            standing,
            memo_pad: MemoPad::default(),
            lamps: Default::default(),
            history: Scroll::END,
            is_asked_to_resign: false,
            codes_left: None,
            pause: THINKING,
            computer_guess: None,
            waiting_guesses: VecDeque::new(),
        };
        play.count_codes();
        play
    }

    /// Whose guess and memo the keys go to.
    pub fn at_keyboard(&self) -> Side {
        match self.record.rival {
            Rival::Computer(_) => Side::Player,
            Rival::Friend(_) => self.record.duel.at_bat().unwrap_or(Side::Player),
        }
    }

    pub fn is_done_guessing(&self) -> bool {
        self.record.duel.has_hit(self.at_keyboard())
    }

    pub fn is_guessing(&self) -> bool {
        !self.is_asked_to_resign && self.memo_pad.cursor.is_none() && !self.is_done_guessing()
    }

    fn played(&self) -> Vec<Code> {
        let mut played = self.record.duel.guesses(self.at_keyboard());
        played.extend(&self.waiting_guesses);
        played
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        let side = self.at_keyboard();
        let before = self.record.clone();
        self.is_asked_to_resign = false;
        match action {
            Action::Type(digit) => {
                self.entry.push(digit, &self.played());
                self.history = Scroll::END;
            }
            Action::Erase => self.entry.erase(),
            Action::Guess => {
                self.waiting_guesses.extend(self.entry.submit(&self.played()));
                self.play_waiting_guess();
            }
            Action::Scroll(step) => self.history.step(step, context.viewport),
            Action::Memo(action) => {
                self.memo_pad
                    .act(action, &mut self.record.memos[side], before.duel.rules().digits())
            }
            Action::AskToResign => self.is_asked_to_resign = true,
            Action::Resign => self.record.duel.resign(side),
            Action::PlayOn | Action::Back => {}
        }
        if self.record != before {
            context.save(Change::Duel(self.record.clone()));
        }
    }

    fn pass(&mut self, time: Duration, context: &mut Context) {
        self.lamps.iter_mut().for_each(|lamps| lamps.pass(time));
        self.pause = self.pause.saturating_sub(time);
        if self.pause.is_zero()
            && let Some(guess) = self.computer_guess.take()
        {
            self.take_turn(Side::Rival, guess);
            self.count_codes();
            self.play_waiting_guess();
            context.save(Change::Duel(self.record.clone()));
        }
    }

    fn play_waiting_guess(&mut self) {
        let side = self.at_keyboard();
        if self.record.duel.at_bat() == Some(side)
            && let Some(guess) = self.waiting_guesses.pop_front()
        {
            self.take_turn(side, guess);
            self.pause = if self.record.duel.has_hit(side) {
                LAST_THINKING
            } else {
                THINKING
            };
        }
        // Nobody who is ready is kept waiting.
        if !self.waiting_guesses.is_empty() {
            self.pause = Duration::ZERO;
        }
    }

    fn take_turn(&mut self, side: Side, guess: Code) {
        if let Some(score) = self.record.play(guess) {
            self.lamps[side].start(score);
        }
        self.history = Scroll::END;
    }

    fn count_codes(&mut self) {
        if let Rival::Computer(_) = self.record.rival {
            let duel = &self.record.duel;
            self.codes_left = Some(solver::candidates(duel.rules(), duel.clues(Side::Rival)).len());
        }
    }
}
