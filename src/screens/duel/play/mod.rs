//! A duel being played.

mod view;

use std::collections::VecDeque;
use std::time::Duration;

use super::result::DuelResult;
use super::waiting::{self, WaitAction};
use crate::app::confirmation::Confirmation;
use crate::app::controls::guess_panel::{GuessPanel, PanelAction};
use crate::app::controls::memo_pad::MemoPad;
use crate::app::controls::scroll::Scroll;
use crate::app::keys::{self, Binding};
use crate::app::solver_task::Topic;
use crate::app::{Activity, Input, ScreenState, SolverAnswer, SolverTask};
use crate::domain::baseball::Code;
use crate::domain::baseball::duel::{DuelRecord, Rival, Side, Standing};
use crate::domain::live::{LinkState, Seat, Series};
use crate::domain::solver;
use crate::screens::{Context, Drafts, Next};
use crate::store::Change;
use crate::text::Lang;

const THINKING: Duration = Duration::from_millis(900);
/// The computer pauses longer before the turn that decides the duel, for suspense.
const LAST_THINKING: Duration = Duration::from_millis(1600);

pub struct DuelPlay {
    pub record: DuelRecord,
    pub standing: Standing,
    pub panel: GuessPanel,
    /// The codes that still fit the computer's clues.
    pub codes_left: Option<usize>,
    /// The friend who has just guessed, and keeps the board until they pass it on.
    pub passing: Option<Side>,
    /// For a live duel.
    pub link: Option<LinkState>,
    seat: Option<Seat>,
    /// The player's guess that a live rival has yet to score.
    pub unscored: Option<Code>,
    /// What is left of the computer's thinking.
    pause: Duration,
    computer_guess: Option<Code>,
    /// Entered while the rival was still thinking.
    pub waiting_guesses: VecDeque<Code>,
}

#[derive(Clone, Copy)]
pub enum Action {
    Panel(PanelAction),
    PassOn,
    AskToResign,
    Resign,
    Wait(WaitAction),
    AskToLeave,
    Back,
}

impl ScreenState for DuelPlay {
    type Action = Action;
    type Drafts = Drafts;

    fn bindings(&self) -> Vec<Binding<Action>> {
        let mut bindings = match (&self.link, self.seat) {
            (Some(link), Some(seat)) => keys::wrapped(waiting::bindings(link, seat), Action::Wait),
            _ => Vec::new(),
        };
        if self.is_done_guessing() && !self.panel.is_in_memo() {
            if self.passing.is_some() {
                bindings.push(keys::enter(Lang::pass_on, Action::PassOn));
                bindings.extend(keys::wrapped(
                    self.panel.memo_bindings(&self.record.memos[self.at_keyboard()]),
                    Action::Panel,
                ));
            }
            bindings.extend(GuessPanel::onlooker_bindings(Action::Panel, Action::AskToLeave));
            return bindings;
        }
        bindings.extend(self.panel.bindings(
            &self.record.memos[self.at_keyboard()],
            Lang::guess,
            Action::Panel,
            Vec::new(),
            Action::AskToResign,
            Action::AskToLeave,
        ));
        bindings
    }

    fn activity(&self) -> Activity {
        let turn = self.record.computer_turn().filter(|_| self.computer_guess.is_none());
        let task = turn.map(|turn| SolverTask {
            rules: self.record.duel.rules(),
            topic: Topic::Turn(turn),
        });

        Activity {
            solver: task,
            wake_in: self.computer_guess.map(|_| self.pause),
            ..Activity::IDLE
        }
    }

    fn update(&mut self, input: Input<Action>, context: &mut Context) -> Option<Next<Action>> {
        let before = self.record.clone();
        match input {
            Input::Action(Action::Panel(action)) => self.act(action, context),
            // The next friend must not undo their way into this one's memo.
            Input::Action(Action::PassOn) => (self.passing, self.panel.memo_pad) = (None, MemoPad::default()),
            Input::Action(Action::AskToResign) => {
                let question = Confirmation::new(context.lang.resign_question());
                return Some(Next::Confirm(question, Action::Resign));
            }
            Input::Action(Action::Resign) if self.record.rival.is_live() => context.play_live(Series::resign),
            Input::Action(Action::Resign) => self.record.duel.resign(self.at_keyboard()),
            Input::Action(Action::Wait(action)) => return waiting::act(action, context),
            // The lobby beneath gives a live game up as it is left.
            Input::Action(Action::AskToLeave) if let Some(question) = waiting::cost_of_leaving(context) => {
                return Some(Next::Confirm(question, Action::Back));
            }
            Input::Action(Action::AskToLeave | Action::Back) => return Some(Next::Pop),
            Input::Key(key) if self.is_guessing() => self.panel.refuse_key(key),
            Input::Paste(text) if self.is_guessing() => self.panel.paste(&text, &self.played()),
            Input::Wheel(step) => self.panel.history.step(step, context.viewport),
            Input::Tick(time) => self.pass(time, context),
            Input::Answer(SolverAnswer::Turn(guess)) => self.computer_guess = Some(guess),
            Input::Shown => self.panel.entry.refusal = None,
            Input::Key(_) | Input::Paste(_) | Input::Answer(_) => {}
        }
        if self.record.rival.is_live() {
            self.follow_series(context);
        } else if self.record != before {
            context.store.stage(Change::Duel(self.record.clone()));
        }
        let awaits_opening = context.series().is_some_and(|series| series.is_playing(self.record.id));
        (self.record.duel.is_over() && !awaits_opening)
            .then(|| Next::Replace(DuelResult::after(self.record.clone(), context)))
    }

    fn leave(self, drafts: &mut Drafts) {
        drafts.duel = Some(self).filter(|left| !left.record.duel.is_over());
    }
}

impl DuelPlay {
    /// The duel as it was left, with its half-typed guess, unless it has been played further since.
    pub(super) fn open(record: DuelRecord, context: &mut Context) -> Self {
        let standing = Standing::against(&record.rival, &context.store.recent_duels());
        if let Some(left) = context.drafts.duel.take().filter(|left| left.record == record) {
            return Self { standing, ..left };
        }
        let mut play = Self {
            panel: GuessPanel::new(record.duel.rules()),
            pause: THINKING,
            record,
            standing,
            codes_left: None,
            passing: None,
            link: None,
            seat: context.series().map(|series| series.seat),
            unscored: None,
            computer_guess: None,
            waiting_guesses: VecDeque::new(),
        };
        play.count_codes();
        play
    }

    /// Whose guess and memo the keys go to.
    pub fn at_keyboard(&self) -> Side {
        match self.record.rival {
            Rival::Computer(_) | Rival::Live(_) => Side::Player,
            Rival::Friend(_) => self.passing.or(self.record.duel.at_bat()).unwrap_or(Side::Player),
        }
    }

    pub fn is_done_guessing(&self) -> bool {
        let duel = &self.record.duel;
        self.passing.is_some() || duel.has_hit(self.at_keyboard()) || duel.is_over()
    }

    pub fn is_guessing(&self) -> bool {
        !self.panel.is_in_memo() && !self.is_done_guessing()
    }

    fn played(&self) -> Vec<Code> {
        let mut played = self.record.duel.guesses(self.at_keyboard());
        played.extend(self.unscored);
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
            self.play_waiting_guess(context);
        }
    }

    fn pass(&mut self, time: Duration, context: &Context) {
        self.pause = self.pause.saturating_sub(time);
        if self.pause.is_zero()
            && let Some(guess) = self.computer_guess.take()
        {
            self.take_turn(guess);
            self.count_codes();
            self.play_waiting_guess(context);
        }
    }

    fn play_waiting_guess(&mut self, context: &Context) {
        let side = self.at_keyboard();
        if self.record.rival.is_live() {
            return;
        }
        if self.record.duel.at_bat() == Some(side)
            && let Some(guess) = self.waiting_guesses.pop_front()
        {
            self.take_turn(guess);
            if let Some(&clue) = self.record.duel.clues(side).last().filter(|_| context.marks_memos()) {
                self.panel
                    .memo_pad
                    .change(&mut self.record.memos[side], |memo| memo.note(clue));
            }
            self.passing = matches!(self.record.rival, Rival::Friend(_)).then_some(side);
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

    fn take_turn(&mut self, guess: Code) {
        self.record.play(guess);
        self.panel.history = Scroll::END;
    }

    /// A live duel is refereed by its series. This takes its new turns, and hands it the memo and the next guess.
    fn follow_series(&mut self, context: &mut Context) {
        let Some(mut latest) = context.series().and_then(|series| series.record_of(self.record.id)) else {
            return;
        };
        latest.memos = self.record.memos;
        for (side, clue) in latest.duel.turns().skip(self.record.duel.turns().count()) {
            self.panel.history = Scroll::END;
            if side == Side::Player && context.marks_memos() {
                latest.memos[side].note(clue);
            }
        }

        self.record = latest;
        context.play_live(|series| {
            if series.game.is_under_way() {
                series.set_memo(self.record.memos[Side::Player]);
            }
            if series.game.is_our_turn()
                && let Some(guess) = self.waiting_guesses.pop_front()
            {
                series.guess(guess);
            }
            (self.link, self.unscored) = (Some(series.link.clone()), series.game.unscored);
        });
    }

    fn count_codes(&mut self) {
        if let Rival::Computer(_) = self.record.rival {
            let duel = &self.record.duel;
            self.codes_left = Some(solver::candidates(duel.rules(), duel.clues(Side::Rival)).len());
        }
    }
}
