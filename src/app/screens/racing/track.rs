//! Watching a race.

use std::rc::Rc;
use std::time::Duration;

use crossterm::event::KeyCode::{Char, Right};

use crate::app::keys::{self, Binding};
use crate::app::screen::{Input, Next, Screen, ScreenState};
use crate::app::{Context, Wants};
use crate::domain::racing::Race;
use crate::settings::Settings;
use crate::show::{Scene, Show};
use crate::text::Lang;

const SPEEDS: [f64; 6] = [0.25, 0.5, 1.0, 2.0, 4.0, 8.0];
const USUAL_SPEED: usize = 2;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Motion {
    Running,
    Paused,
    /// Paused once this beat is over.
    Stepping,
}

pub struct Track {
    show: Show,
    pub scene: Scene,
    motion: Motion,
    speed: usize,
    /// The cars that had a lane in the last frame, where not all of them fit.
    in_sight: Vec<usize>,
    /// What takes its place at the finish.
    result: Option<Screen>,
}

#[derive(Clone, Copy)]
pub enum Action {
    Pause,
    Step,
    Faster,
    Slower,
    Skip,
    Back,
}

impl ScreenState for Track {
    type Action = Action;

    fn bindings(&self) -> Vec<Binding<Action>> {
        let pausing = if self.is_paused() { Lang::resume } else { Lang::pause };
        vec![
            Binding::new(pausing).on(&[Char(' ')], Action::Pause),
            Binding::new(Lang::step).on(&[Right], Action::Step),
            Binding::new(Lang::speed)
                .on(&[Char('+'), Char('=')], Action::Faster)
                .on(&[Char('-')], Action::Slower),
            keys::enter(Lang::skip, Action::Skip),
            keys::back(Action::Back),
        ]
    }

    fn wants(&self) -> Wants {
        Wants {
            wake_in: Wants::NEXT_FRAME.filter(|_| self.motion != Motion::Paused),
            ..Wants::NOTHING
        }
    }

    fn update(&mut self, input: Input<Action>, context: &mut Context) -> Option<Next<Action>> {
        match input {
            Input::Action(action) => self.act(action, context),
            Input::Tick(time) => self.advance(time, context),
            Input::Key(_) | Input::Paste(_) | Input::Wheel(_) | Input::Answer(_) | Input::Shown => None,
        }
    }
}

impl Track {
    pub(super) fn new(race: Rc<Race>, result: Screen, settings: &Settings) -> Self {
        let show = Show::new(race);
        Self {
            scene: show.scene(),
            show,
            motion: Motion::Running,
            speed: SPEEDS
                .iter()
                .position(|&speed| Some(speed) == settings.race_speed)
                .unwrap_or(USUAL_SPEED),
            in_sight: Vec::new(),
            result: Some(result),
        }
    }

    pub fn race(&self) -> &Race {
        self.show.race()
    }

    pub fn is_paused(&self) -> bool {
        self.motion != Motion::Running
    }

    pub fn speed(&self) -> f64 {
        SPEEDS[self.speed]
    }

    /// The car in each of so many lanes.
    pub fn cars_in(&self, lanes: usize) -> Vec<usize> {
        self.scene.cars_in(lanes, &self.in_sight)
    }

    fn advance(&mut self, time: Duration, context: &Context) -> Option<Next<Action>> {
        if let Some(viewport) = context.viewport {
            self.in_sight = self.cars_in(viewport.visible);
        }
        let seconds = time.as_secs_f64() * self.speed();
        match self.motion {
            Motion::Paused => return None,
            Motion::Running => self.show.advance(seconds),
            Motion::Stepping => {
                self.show.advance_within_beat(seconds);
                if self.show.is_between_beats() {
                    self.motion = Motion::Paused;
                }
            }
        }
        self.scene = self.show.scene();
        if self.show.is_over() { self.finish() } else { None }
    }

    fn finish(&mut self) -> Option<Next<Action>> {
        self.result.take().map(Next::Replace)
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Option<Next<Action>> {
        match action {
            Action::Pause if self.is_paused() => self.motion = Motion::Running,
            Action::Pause => self.motion = Motion::Paused,
            Action::Step => {
                // A step still under way is finished at once, so that quick presses each count.
                if self.motion == Motion::Stepping || self.show.is_between_beats() || self.show.is_on_the_grid() {
                    self.show.begin_next_beat();
                    self.scene = self.show.scene();
                }
                self.motion = Motion::Stepping;
            }
            Action::Faster => self.set_speed((self.speed + 1).min(SPEEDS.len() - 1), context),
            Action::Slower => self.set_speed(self.speed.saturating_sub(1), context),
            Action::Skip => return self.finish(),
            Action::Back => return Some(Next::Pop),
        }
        None
    }

    fn set_speed(&mut self, speed: usize, context: &mut Context) {
        self.speed = speed;
        context.remember(|settings| settings.race_speed = Some(self.speed()));
    }
}
