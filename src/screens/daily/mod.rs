//! The day's number and puzzle, and the calendar of both.

mod calendar;
pub mod dailies;
#[cfg(test)]
pub mod scenes;
#[cfg(test)]
mod tests;
mod view;
mod words;

use crossterm::event::KeyCode::{BackTab, Char, F, Home, Tab};
use jiff::civil::Date;
use jiff::{Span, ToSpan};

use crate::app::keys::{self, Arrow, Binding, Direction, ListMove};
use crate::app::{Activity, Input, ScreenState};
use crate::domain::baseball::daily::FIRST_DATE;
use crate::domain::baseball::puzzle::Deal;
use crate::screens::baseball::play::Play;
use crate::screens::baseball::result::{GameResult, Occasion};
use crate::screens::puzzles::making::Making;
use crate::screens::puzzles::result::PuzzleResult;
use crate::screens::{Context, Drafts, Next, Screen};
use crate::text::{Lang, Shared};
use dailies::{Dailies, Thing};

pub struct Daily {
    pub dailies: Dailies,
    pub selected: Date,
    pub thing: Thing,
}

#[derive(Clone, Copy)]
pub enum Action {
    /// The result of what is finished, and otherwise the game or the puzzle.
    Open(Thing),
    Play,
    Share,
    OtherThing,
    Move(Arrow),
    OtherMonth(ListMove),
    Today,
    /// Selects the day, or opens it if it is selected.
    ClickDay(Date),
    Back,
}

impl ScreenState for Daily {
    type Action = Action;
    type Drafts = Drafts;

    fn bindings(&self) -> Vec<Binding<Action>> {
        let is_finished = self.is_finished();
        let other = if self.thing == Thing::Number {
            Lang::puzzle
        } else {
            Lang::the_number
        };
        let mut bindings = vec![
            keys::enter(
                if is_finished { Lang::result } else { Lang::play },
                Action::Open(self.thing),
            ),
            Binding::new(other).on(&[Tab, BackTab], Action::OtherThing),
        ];
        bindings.extend(is_finished.then(|| keys::share(Action::Share)));
        bindings.extend([keys::arrows(Lang::date_heading, Action::Move), keys::back(Action::Back)]);
        bindings.extend(is_finished.then(|| Binding::new(Lang::play_again).on(&[Char('r'), F(3)], Action::Play)));
        bindings.extend([
            keys::pages(Lang::month, Action::OtherMonth),
            Binding::new(Lang::today).on(&[Home], Action::Today).quietly(),
        ]);
        bindings
    }

    fn activity(&self) -> Activity {
        Activity {
            wake_in: self.dailies.until_midnight(),
            ignores_held_enter: true,
            ..Activity::IDLE
        }
    }

    fn update(&mut self, input: Input<Action>, context: &mut Context) -> Option<Next<Action>> {
        match input {
            Input::Action(action) => return self.act(action, context),
            Input::Wheel(step) => return self.act(Action::OtherMonth(step), context),
            Input::Shown => {
                self.dailies = Dailies::read(context);
                self.turn_to_what_is_left();
            }
            Input::Tick(_) => self.keep_time(context),
            Input::Key(_) | Input::Paste(_) | Input::Answer(_) => {}
        }
        None
    }
}

impl Daily {
    pub fn open(context: &mut Context) -> Self {
        let dailies = Dailies::read(context);
        Self {
            selected: dailies.today,
            thing: Thing::Number,
            dailies,
        }
    }

    fn is_finished(&self) -> bool {
        !self.dailies.left_on(self.selected).contains(&self.thing)
    }

    fn turn_to_what_is_left(&mut self) {
        if let [thing] = self.dailies.left_on(self.selected)[..] {
            self.thing = thing;
        }
    }

    fn keep_time(&mut self, context: &Context) {
        let yesterday = self.dailies.today;
        self.dailies.keep_time(context.now);
        if self.dailies.today != yesterday {
            self.select(if self.selected == yesterday {
                self.dailies.today
            } else {
                self.selected
            });
        }
    }

    fn play(&self, context: &mut Context) -> Screen {
        match self.thing {
            Thing::Number => Play::daily(self.selected, context).into(),
            Thing::Puzzle => Making::open(Deal::daily(self.selected), context),
        }
    }

    fn result(&self, context: &mut Context) -> Option<Screen> {
        Some(match self.thing {
            Thing::Number => {
                GameResult::new(self.dailies.game_of(self.selected)?.clone(), Occasion::Reopened(None)).into()
            }
            Thing::Puzzle => PuzzleResult::reopen(self.dailies.puzzle_of(self.selected)?.clone(), context),
        })
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Option<Next<Action>> {
        match action {
            Action::Open(thing) => {
                self.thing = thing;
                return Some(Next::Push(if self.is_finished() {
                    self.result(context)?
                } else {
                    self.play(context)
                }));
            }
            Action::Play => return Some(Next::Push(self.play(context))),
            Action::Share => {
                let shared = match self.thing {
                    Thing::Number => Shared::Game(self.dailies.game_of(self.selected)?),
                    Thing::Puzzle => {
                        let attempt = self.dailies.puzzle_of(self.selected)?;
                        Shared::Puzzle(attempt, self.dailies.streak_with(attempt))
                    }
                };
                return Some(Next::Share(context.share(shared)));
            }
            Action::OtherThing => self.thing = Direction::Forward.among(&Thing::BOTH, self.thing),
            Action::Move(Arrow::Left) => self.move_by((-1).days()),
            Action::Move(Arrow::Right) => self.move_by(1.days()),
            Action::Move(Arrow::Up) => self.move_by((-1).weeks()),
            Action::Move(Arrow::Down) => self.move_by(1.weeks()),
            Action::OtherMonth(step) => match step.turn() {
                Direction::Backward => self.move_by((-1).months()),
                Direction::Forward => self.move_by(1.months()),
            },
            Action::Today => self.select(self.dailies.today),
            Action::ClickDay(date) if date == self.selected => return self.act(Action::Open(self.thing), context),
            Action::ClickDay(date) => self.select(date),
            Action::Back => return Some(Next::Pop),
        }
        None
    }

    fn move_by(&mut self, span: Span) {
        self.select(self.selected.saturating_add(span));
    }

    fn select(&mut self, date: Date) {
        self.selected = date.max(FIRST_DATE).min(self.dailies.last_date());
    }
}
