//! Watching a race.

pub(super) mod view;

use std::rc::Rc;
use std::time::Duration;

use crossterm::event::KeyCode::{Char, Esc, Right};

use crate::app::keys::{self, Binding};
use crate::app::{Activity, Input, Remark, ScreenState};
use crate::domain::racing::{Name, Race, RaceSetup, Speed, UsualDraw};
use crate::domain::show::{Scene, Show};
use crate::screens::{Context, Drafts, Next, Screen};
use crate::store::Change;
use crate::text::Lang;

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
    pub speed: Speed,
    /// The cars that had a lane in the last frame, where not all of them fit.
    pub in_sight: Vec<usize>,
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
    Leave,
}

impl ScreenState for Track {
    type Action = Action;
    type Drafts = Drafts;

    fn bindings(&self) -> Vec<Binding<Action>> {
        let pausing = if self.is_paused() { Lang::resume } else { Lang::pause };
        vec![
            Binding::new(pausing).on(&[Char(' ')], Action::Pause),
            keys::enter(Lang::skip, Action::Skip),
            Binding::new(Lang::step).on(&[Right], Action::Step).quietly(),
            Binding::new(Lang::speed)
                .on(&[Char('+'), Char('=')], Action::Faster)
                .on(&[Char('-')], Action::Slower),
            Binding::new(Lang::result).on(&[Esc], Action::Leave).quietly(),
        ]
    }

    fn activity(&self) -> Activity {
        Activity {
            wake_in: Activity::NEXT_FRAME.filter(|_| self.motion != Motion::Paused),
            ..Activity::IDLE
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
    pub(super) fn new(race: Rc<Race>, result: Screen, context: &mut Context) -> Self {
        let speed = speed_of(race.setup(), context);
        let show = Show::new(race);
        Self {
            scene: show.scene(),
            show,
            motion: Motion::Running,
            speed,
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

    /// The car in each of so many lanes.
    pub fn cars_in(&self, lanes: usize) -> Vec<usize> {
        self.scene.cars_in(lanes, &self.in_sight)
    }

    fn advance(&mut self, time: Duration, context: &Context) -> Option<Next<Action>> {
        if let Some(viewport) = context.viewport {
            self.in_sight = self.cars_in(viewport.visible);
        }
        let seconds = time.as_secs_f64() * self.speed.times();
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
        self.take_scene(context);
        if self.show.is_over() { self.finish() } else { None }
    }

    fn take_scene(&mut self, context: &Context) {
        let scene = self.show.scene();
        self.scene = if context.reduces_motion() {
            scene.calmed()
        } else {
            scene
        };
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
                    self.take_scene(context);
                }
                self.motion = Motion::Stepping;
            }
            Action::Faster => self.set_speed(self.speed.faster(), context),
            Action::Slower => self.set_speed(self.speed.slower(), context),
            Action::Skip => return self.finish(),
            // To leave must not look like calling the draw off.
            Action::Leave => {
                let is_draw = self.race().setup().stake().is_some();
                let stands = if is_draw {
                    context.lang.the_draw_stands()
                } else {
                    context.lang.the_race_stands()
                };
                context.remark = Some(Remark::Told(stands.to_owned()));
                return self.finish();
            }
        }
        None
    }

    fn set_speed(&mut self, speed: Speed, context: &mut Context) {
        self.speed = speed;
        match usual_draw_of(self.race().setup(), context) {
            Some((team, usual_draw)) => context
                .store
                .stage(Change::UsualDraw(team, UsualDraw { speed, ..usual_draw })),
            None => context.remember(|settings| settings.race_speed = Some(speed)),
        }
    }
}

/// A team's draw has the speed of its usual draw.
fn speed_of(setup: &RaceSetup, context: &mut Context) -> Speed {
    let of_usual_draw = usual_draw_of(setup, context).map(|(_, usual_draw)| usual_draw.speed);
    of_usual_draw.or(context.settings().race_speed).unwrap_or(Speed::USUAL)
}

fn usual_draw_of(setup: &RaceSetup, context: &mut Context) -> Option<(Name, UsualDraw)> {
    let team = setup.circumstances.team.clone()?;
    let usual_draw = context.store.team(&team)?.usual_draw(setup.title())?.clone();
    Some((team, usual_draw))
}
