//! Playing back a race that has already been decided.

use std::rc::Rc;
use std::time::Duration;

use crossterm::event::KeyCode::{Char, Right};

use crate::app::controls::scroll::Scroll;
use crate::app::keys::{self, Binding, Step};
use crate::app::route::{OpenedFrom, Route};
use crate::app::screen::{Contract, Input};
use crate::app::{Context, Wants};
use crate::domain::racing::{Odds, Race, odds};
use crate::text::Lang;

const COUNTDOWN: usize = 3;
/// Seconds at the usual speed: for one beat, and at most for all beats of the kind.
const COUNT_SECONDS: f64 = 0.6;
const ROUND_SECONDS: (f64, f64) = (0.5, 12.0);
const SUDDEN_DEATH_SECONDS: (f64, f64) = (1.2, 6.0);
const FINISH_SECONDS: f64 = 0.7;
/// The share of a round in which cars move. For the rest they stand, so that the rolls can be read.
const GLIDE: f64 = 0.8;
pub const SPEEDS: [f64; 6] = [0.25, 0.5, 1.0, 2.0, 4.0, 8.0];
const USUAL_SPEED: usize = 2;

/// Rounds count from 0, and `glide` runs from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Phase {
    Countdown(usize),
    Round { round: usize, glide: f64 },
    SuddenDeath { round: usize, glide: f64 },
    Finish,
}

pub struct Track {
    pub race: Rc<Race>,
    /// After the rounds whose glide has ended.
    pub distances: Vec<usize>,
    /// From those same rounds. A draw has none.
    pub odds: Vec<Odds>,
    pub is_paused: bool,
    pub speed: usize,
    pub scroll: Scroll,
    opened_from: OpenedFrom,
    /// In beats from the start of the countdown: a count, a round and the finish are one each.
    position: f64,
    /// Where a single step ends.
    step_to: f64,
    settled_rounds: usize,
}

#[derive(Clone, Copy)]
pub enum Action {
    Pause,
    Step,
    Faster,
    Slower,
    Skip,
    Scroll(Step),
    Back,
}

impl Contract for Track {
    type Action = Action;

    fn bindings(&self) -> Vec<Binding<Action>> {
        let pausing = if self.is_paused { Lang::resume } else { Lang::pause };
        let mut bindings = vec![
            Binding::new(pausing).on(&[Char(' ')], Action::Pause),
            Binding::new(Lang::step).on(&[Right], Action::Step),
            Binding::new(Lang::speed)
                .on(&[Char('+'), Char('=')], Action::Faster)
                .on(&[Char('-')], Action::Slower),
            keys::enter(Lang::skip, Action::Skip),
            keys::back(Action::Back),
        ];
        bindings.extend(keys::scrolling(Action::Scroll));
        bindings
    }

    fn wants(&self) -> Wants {
        let is_moving = !self.is_paused || self.position < self.step_to;
        Wants {
            wake_in: Wants::NEXT_FRAME.filter(|_| is_moving),
            ..Wants::NOTHING
        }
    }

    fn update(&mut self, input: Input<Action>, context: &mut Context) -> Option<Route> {
        match input {
            Input::Action(action) => self.act(action, context),
            Input::Wheel(step) => self.act(Action::Scroll(step), context),
            Input::Tick(time) => self.advance(time),
            Input::Key(_) | Input::Paste(_) | Input::Answer(_) | Input::Found(_) => None,
        }
    }
}

impl Track {
    pub(in crate::app) fn new(race: Rc<Race>, opened_from: OpenedFrom) -> Self {
        let mut track = Self {
            distances: vec![0; race.entry().names.len()],
            race,
            odds: Vec::new(),
            is_paused: false,
            speed: USUAL_SPEED,
            scroll: Scroll::default(),
            opened_from,
            position: 0.0,
            step_to: 0.0,
            settled_rounds: 0,
        };
        track.settle(0);
        track
    }

    fn rounds(&self) -> usize {
        self.race.entry().rounds.count()
    }

    pub fn phase(&self) -> Phase {
        // A whole position is the end of a beat, so that a step rests on the round it has just shown.
        let beat = (self.position.ceil() as usize).saturating_sub(1);
        self.phase_of(beat, ((self.position - beat as f64) / GLIDE).min(1.0))
    }

    fn phase_of(&self, beat: usize, glide: f64) -> Phase {
        let Some(round) = beat.checked_sub(COUNTDOWN) else {
            return Phase::Countdown(COUNTDOWN - beat);
        };
        match round.checked_sub(self.rounds()) {
            None => Phase::Round { round, glide },
            Some(round) if round < self.race.sudden_death.len() => Phase::SuddenDeath { round, glide },
            Some(_) => Phase::Finish,
        }
    }

    fn beats(&self) -> f64 {
        (COUNTDOWN + self.rounds() + self.race.sudden_death.len() + 1) as f64
    }

    fn seconds_of(&self, beat: usize) -> f64 {
        let shared = |(each, all): (f64, f64), beats: usize| each.min(all / beats as f64);
        match self.phase_of(beat, 0.0) {
            Phase::Countdown(_) => COUNT_SECONDS,
            Phase::Round { .. } => shared(ROUND_SECONDS, self.rounds()),
            Phase::SuddenDeath { .. } => shared(SUDDEN_DEATH_SECONDS, self.race.sudden_death.len()),
            Phase::Finish => FINISH_SECONDS,
        }
    }

    fn advance(&mut self, time: Duration) -> Option<Route> {
        let end = if self.is_paused { self.step_to } else { self.beats() };
        let mut seconds = time.as_secs_f64() * SPEEDS[self.speed];
        while seconds > 0.0 && self.position < end {
            let (beat_end, pace) = (self.position.floor() + 1.0, self.seconds_of(self.position as usize));
            let reach = self.position + seconds / pace;
            seconds -= (beat_end - self.position) * pace;
            self.position = reach.min(beat_end);
        }
        let settled = match self.phase() {
            Phase::Countdown(_) => 0,
            Phase::Round { round, glide } => round + usize::from(glide >= 1.0),
            Phase::SuddenDeath { .. } | Phase::Finish => self.rounds(),
        };
        if settled > self.settled_rounds {
            self.settle(settled);
        }
        (self.position >= self.beats()).then(|| self.finish())
    }

    fn settle(&mut self, rounds: usize) {
        self.race.advance(&mut self.distances, self.settled_rounds..rounds);
        self.settled_rounds = rounds;
        if self.race.entry().stake().is_none() {
            self.odds = odds(&self.distances, self.rounds() - rounds);
        }
    }

    fn finish(&self) -> Route {
        Route::Finish(Rc::clone(&self.race), self.opened_from)
    }

    fn act(&mut self, action: Action, context: &Context) -> Option<Route> {
        match action {
            Action::Pause => {
                self.is_paused = !self.is_paused;
                self.step_to = 0.0;
            }
            Action::Step => {
                // A step still under way is finished at once, so that quick presses each count.
                self.position = self.position.max(self.step_to).max(COUNTDOWN as f64);
                self.is_paused = true;
                self.step_to = self.beats().min(self.position.floor() + 1.0);
            }
            Action::Faster => self.speed = (self.speed + 1).min(SPEEDS.len() - 1),
            Action::Slower => self.speed = self.speed.saturating_sub(1),
            Action::Skip => return Some(self.finish()),
            Action::Scroll(step) => self.scroll.step(step, context.viewport),
            Action::Back => {
                return Some(match (self.opened_from, self.race.entry().stake()) {
                    (OpenedFrom::Records, _) => Route::BackToRecords,
                    (OpenedFrom::Form, Some(_)) => Route::DrawForm,
                    (OpenedFrom::Form, None) => Route::RaceForm,
                });
            }
        }
        None
    }
}
