//! A duel being played.

use std::collections::VecDeque;
use std::time::Duration;

use crate::app::confirmation::Confirmation;
use crate::app::controls::guess_panel::{GuessPanel, PanelAction};
use crate::app::controls::lamps::Lamps;
use crate::app::controls::scroll::Scroll;
use crate::app::keys::Binding;
use crate::app::screen::{Input, Next, Screen, ScreenState};
use crate::app::solver_task::Topic;
use crate::app::{Context, SolverAnswer, SolverTask, Wants};
use crate::domain::baseball::Code;
use crate::domain::baseball::duel::{DuelRecord, Rival, Side, Standing};
use crate::domain::solver;
use crate::records::Change;

const THINKING: Duration = Duration::from_millis(900);
/// The turn that decides the duel is worth a held breath.
const LAST_THINKING: Duration = Duration::from_millis(1600);

/// Makes the result screen. It is passed in because that screen starts rematches, and the two files must not import
/// each other.
pub type Ending = fn(DuelRecord, &mut Context) -> Screen;

pub struct DuelPlay {
    pub record: DuelRecord,
    pub standing: Standing,
    pub panel: GuessPanel,
    pub lamps: [Lamps; 2],
    /// The codes that still fit the computer's clues.
    pub codes_left: Option<usize>,
    pause: Duration,
    computer_guess: Option<Code>,
    /// Entered while the computer was still thinking.
    waiting_guesses: VecDeque<Code>,
    ending: Ending,
}

#[derive(Clone, Copy)]
pub enum Action {
    Panel(PanelAction),
    AskToResign,
    Resign,
    Back,
}

impl ScreenState for DuelPlay {
    type Action = Action;

    fn bindings(&self) -> Vec<Binding<Action>> {
        if self.is_done_guessing() && !self.panel.is_in_memo() {
            return GuessPanel::onlooker_bindings(Action::Panel, Action::Back);
        }
        self.panel
            .bindings(Action::Panel, None, Action::AskToResign, Action::Back)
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

    fn update(&mut self, input: Input<Action>, context: &mut Context) -> Option<Next<Action>> {
        let before = self.record.clone();
        match input {
            Input::Action(Action::Panel(action)) => self.act(action, context),
            Input::Action(Action::AskToResign) => {
                return Some(Next::Confirm(
                    Confirmation::new(context.lang.resign_question()),
                    Action::Resign,
                ));
            }
            Input::Action(Action::Resign) => self.record.duel.resign(self.at_keyboard()),
            Input::Action(Action::Back) => return Some(Next::Pop),
            Input::Key(key) if self.is_guessing() => self.panel.refuse_key(key),
            Input::Paste(text) if self.is_guessing() => self.panel.paste(&text, &self.played()),
            Input::Wheel(step) => self.panel.history.step(step, context.viewport),
            Input::Tick(time) => self.pass(time),
            Input::Answer(SolverAnswer::Turn(guess)) => self.computer_guess = Some(guess),
            Input::Shown => self.panel.entry.refusal = None,
            Input::Key(_) | Input::Paste(_) | Input::Answer(_) => {}
        }
        if self.record != before {
            context.store.stage(Change::Duel(self.record.clone()));
        }
        self.record
            .duel
            .is_over()
            .then(|| Next::Replace((self.ending)(self.record.clone(), context)))
    }

    fn is_draft(&self) -> bool {
        !self.record.duel.is_over()
    }
}

impl DuelPlay {
    /// The duel as it was left, with its half-typed guess, unless it has been played further since.
    pub(super) fn open(record: DuelRecord, duels: &[DuelRecord], ending: Ending, context: &mut Context) -> Self {
        let standing = Standing::against(&record.rival, duels);
        if let Some(left) = context.drafts.take::<Self>().filter(|left| left.record == record) {
            return Self { standing, ..left };
        }
        let mut play = Self {
            panel: GuessPanel::new(record.duel.rules()),
            record,
            standing,
            lamps: Default::default(),
            codes_left: None,
            pause: THINKING,
            computer_guess: None,
            waiting_guesses: VecDeque::new(),
            ending,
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
        !self.panel.is_in_memo() && !self.is_done_guessing()
    }

    fn played(&self) -> Vec<Code> {
        let mut played = self.record.duel.guesses(self.at_keyboard());
        played.extend(&self.waiting_guesses);
        played
    }

    fn act(&mut self, action: PanelAction, context: &Context) {
        let (side, played) = (self.at_keyboard(), self.played());
        if let Some(guess) = self
            .panel
            .act(action, &played, &mut self.record.memos[side], context.viewport)
        {
            self.waiting_guesses.push_back(guess);
            self.play_waiting_guess();
        }
    }

    fn pass(&mut self, time: Duration) {
        self.lamps.iter_mut().for_each(|lamps| lamps.pass(time));
        self.pause = self.pause.saturating_sub(time);
        if self.pause.is_zero()
            && let Some(guess) = self.computer_guess.take()
        {
            self.take_turn(Side::Rival, guess);
            self.count_codes();
            self.play_waiting_guess();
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
        // The computer skips its pause when the player has a guess waiting.
        if !self.waiting_guesses.is_empty() {
            self.pause = Duration::ZERO;
        }
    }

    fn take_turn(&mut self, side: Side, guess: Code) {
        if let Some(score) = self.record.play(guess) {
            self.lamps[side].start(score);
        }
        self.panel.history = Scroll::END;
    }

    fn count_codes(&mut self) {
        if let Rival::Computer(_) = self.record.rival {
            let duel = &self.record.duel;
            self.codes_left = Some(solver::candidates(duel.rules(), duel.clues(Side::Rival)).len());
        }
    }
}
