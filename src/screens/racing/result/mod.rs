//! The winners of a race or a draw, and what can follow from them.

pub mod garages;
pub mod name_wall;
pub mod reveal;
pub mod standings;
mod view;
pub mod winners;

use std::collections::HashSet;
use std::rc::Rc;
use std::slice;

use crossterm::event::KeyCode::{Char, Delete, F, Right};

use super::track::Track;
use crate::app::confirmation::Confirmation;
use crate::app::controls::celebration::Celebration;
use crate::app::controls::scroll::Scroll;
use crate::app::keys::{self, Binding, Direction, ListMove};
use crate::app::{Activity, Input, Remark, ScreenState, Share};
use crate::domain::racing::{Name, PickCount, Race, RaceSetup};
use crate::domain::show::{Scene, Subject};
use crate::screens::draw::form::DrawForm;
use crate::screens::draw::prizes::PrizeSummary;
use crate::screens::draw::teams::TeamTally;
use crate::screens::{Context, Drafts, Next, Screen};
use crate::text::Lang;
use reveal::Reveal;

/// The screen that lies beneath the result, and that it need not open again.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Beneath {
    Form,
    /// The form of a further prize, which lies on the summary of the prizes.
    PrizeForm,
    Summary,
    Other,
}

pub struct RaceResult {
    pub race: Rc<Race>,
    pub reveal: Reveal,
    /// The winner or the group that is shown large, once one has been chosen.
    pub selected: Option<usize>,
    pub scroll: Scroll,
    pub celebration: Celebration,
    /// The members of the draw's team, from the most picked.
    pub tally: Vec<PickCount>,
    is_prize: bool,
    beneath: Beneath,
}

#[derive(Clone, Copy)]
pub enum Action {
    TellNext,
    TellAll,
    Select(Option<usize>),
    Again,
    NextDraw,
    DrawRest,
    AskForNextPrize,
    NextPrize,
    Summary,
    AskToReplace,
    Replace(usize),
    Share,
    Card,
    Film,
    CopyTable,
    Replay,
    Scroll(ListMove),
    Back,
}

impl ScreenState for RaceResult {
    type Action = Action;
    type Drafts = Drafts;

    fn bindings(&self) -> Vec<Binding<Action>> {
        if self.reveal.current().is_some() {
            return vec![
                Binding::new(Lang::next_winner).on(&[Char(' '), Right], Action::TellNext),
                keys::enter(Lang::skip, Action::TellAll),
                Binding::new(Lang::result).on(keys::NO, Action::TellAll).quietly(),
            ];
        }
        let setup = self.race.setup();
        let (is_groups, is_order) = (setup.groups().is_some(), setup.is_order());
        let next_prize = (setup.picks_some() && !setup.is_walkover())
            .then(|| Binding::new(Lang::next_prize).on(&[Char('p'), F(7)], Action::AskForNextPrize));
        let is_sealed = setup.circumstances.sealed.is_some();
        let draw_rest = (self.has_enough_left() && !self.is_prize && !is_sealed)
            .then(|| Binding::new(Lang::without_picked).on(&[Char('d'), F(4)], Action::DrawRest));
        // The key bar has room for one way to go on: the next prize in a raffle, or the next name in a class or a team.
        let is_raffle = self.is_prize || is_sealed || Scene::is_big_field(setup.names.len());
        let (likely, other) = if is_raffle {
            (next_prize, draw_rest)
        } else {
            (draw_rest, next_prize)
        };
        let mut bindings = Vec::new();
        // A late Enter must not start a draw, so only a race takes it. The next draw of a cycle is usually on another
        // day, and a sealed one needs a new seal, so those go through the form.
        match (setup.stake(), setup.avoids_repeats() || is_sealed) {
            _ if self.is_prize => {}
            (None, _) => bindings.push(Binding::new(Lang::again).on(keys::YES, Action::Again)),
            (Some(_), true) => bindings.push(Binding::new(Lang::next_draw).on(&[Char('y'), F(6)], Action::NextDraw)),
            (Some(_), false) => bindings.push(Binding::new(Lang::draw_again).on(&[Char('y'), F(6)], Action::Again)),
        }
        bindings.extend(likely);
        bindings.push(keys::share(Action::Share));
        bindings.push(if setup.is_walkover() {
            keys::card(Action::Card)
        } else {
            let pictures = Binding::new(Lang::picture_or_gif).on(keys::CARD, Action::Card);
            pictures.on(&[Char('g'), F(5)], Action::Film)
        });
        bindings.extend(is_order.then(|| Binding::new(Lang::copy_table).on(&[Char('t'), F(4)], Action::CopyTable)));
        let back = if is_groups && self.selected.is_some() {
            Action::Select(None)
        } else {
            Action::Back
        };
        bindings.push(Binding::new(Lang::back).on(keys::NO, back));
        if setup.picks_some() && !setup.is_walkover() {
            bindings.push(Binding::new(Lang::absent).on(&[Char('x'), Delete], Action::AskToReplace));
        }
        if self.choices() > 1 {
            let label = match (is_groups, is_order) {
                (true, _) => Lang::each_group,
                (false, true) => Lang::each_turn,
                (false, false) => Lang::winners,
            };
            // Stepping is what an order and groups are shown for, so the key bar keeps it.
            let place = if is_order { 0 } else { bindings.len() };
            bindings.insert(place, keys::left_right(label, |turn| Action::Select(self.beside(turn))));
        }
        if self.is_prize {
            bindings.push(Binding::new(Lang::prizes).on(&[Char('e'), F(8)], Action::Summary));
        }
        bindings.extend(other);
        if !setup.is_walkover() {
            bindings.push(Binding::new(Lang::replay).on(&[Char('r'), F(3)], Action::Replay));
        }
        bindings.extend(keys::scrolling(Action::Scroll));
        bindings
    }

    fn activity(&self) -> Activity {
        Activity {
            wake_in: self.reveal.wake_in().or(self.celebration.wake_in()),
            ignores_held_enter: true,
            ..Activity::IDLE
        }
    }

    fn update(&mut self, input: Input<Action>, context: &mut Context) -> Option<Next<Action>> {
        match input {
            Input::Action(action) => return self.act(action, context),
            Input::Wheel(step) => self.scroll.step(step, context.viewport),
            Input::Tick(time) if self.reveal.current().is_some() => self.reveal.pass(time),
            Input::Tick(time) => self.celebration.pass(time),
            Input::Shown => self.read(context),
            Input::Key(_) | Input::Paste(_) | Input::Answer(_) => {}
        }
        None
    }
}

impl RaceResult {
    /// Decides a race and keeps it, and then shows it.
    pub fn run(setup: &RaceSetup, beneath: Beneath, context: &mut Context) -> Option<Screen> {
        let race = context.decide(|store, occasion| store.hold(setup, &[], occasion))?;
        Some(Self::watch(race, beneath, context))
    }

    /// The track, which gives way to the result at the finish. A walkover has only the result.
    pub fn watch(race: impl Into<Rc<Race>>, beneath: Beneath, context: &mut Context) -> Screen {
        let mut result = Self::at_rest(race, beneath);
        let race = Rc::clone(&result.race);
        result.celebration = context.celebration();
        if race.setup().is_walkover() {
            return result.into();
        }
        if race.setup().picks_some() {
            result.reveal = Reveal::of(race.record.first_picked().len());
        }
        Track::new(race, result.into(), context).into()
    }

    /// The result alone, with no race before it.
    pub fn at_rest(race: impl Into<Rc<Race>>, beneath: Beneath) -> Self {
        let race: Rc<Race> = race.into();
        Self {
            selected: (race.setup().is_order() && race.setup().groups().is_none()).then_some(0),
            race,
            reveal: Reveal::OVER,
            scroll: Scroll::default(),
            celebration: Celebration::NONE,
            tally: Vec::new(),
            is_prize: false,
            beneath,
        }
    }

    fn read(&mut self, context: &mut Context) {
        let record = &self.race.record;
        let is_open = context.settings().first_prize == Some(record.first_prize());
        let lies_on_the_summary = matches!(self.beneath, Beneath::PrizeForm | Beneath::Summary);
        self.is_prize = record.setup.picks_some()
            && (is_open || lies_on_the_summary || context.store.count_prizes(record.first_prize()) > 1);
        self.tally = self.count_picks(context).unwrap_or_default();
    }

    fn count_picks(&self, context: &mut Context) -> Option<Vec<PickCount>> {
        let setup = self.race.setup();
        let name = setup.circumstances.own_team().filter(|_| !setup.is_order())?;
        let team = context.store.team(name)?;
        Some(TeamTally::read(&team, context).most_picked_first(setup.title()))
    }

    /// How many winners or groups there are to choose among.
    fn choices(&self) -> usize {
        let setup = self.race.setup();
        let picked = setup.stake().map_or(0, |_| self.race.record.first_picked().len());
        setup.groups().unwrap_or(picked)
    }

    /// The next winner or group. Between the last and the first comes `None`, which shows them all.
    fn beside(&self, turn: Direction) -> Option<usize> {
        let all = self.choices();
        Some(turn.from(self.selected.unwrap_or(all), all + 1)).filter(|&index| index < all)
    }

    /// Whether enough were not picked to draw the same stake among them.
    fn has_enough_left(&self) -> bool {
        let record = &self.race.record;
        let left = record
            .setup
            .names
            .len()
            .saturating_sub(record.winners.len() + record.replacements.len());
        record.setup.picks_some() && left > record.first_picked().len()
    }

    /// The same draw without those who were picked or struck.
    fn rest(&self) -> RaceSetup {
        let record = &self.race.record;
        let stand_ins = record.replacements.iter().map(|replacement| replacement.stand_in);
        let gone = record.first_picked().into_iter().chain(stand_ins);
        let gone: HashSet<&Name> = gone.map(|entrant| record.setup.name(entrant)).collect();
        record.setup.with_everyone_racing().without(|name| gone.contains(name))
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Option<Next<Action>> {
        let race = Rc::clone(&self.race);
        let (record, setup) = (&race.record, race.setup());
        let asked = setup.with_everyone_racing();
        let rerun = |setup: RaceSetup, seed, context: &mut Context| {
            let setup = setup.with_seed(seed);
            Self::run(&setup, self.beneath, context).map(Next::Replace)
        };
        match action {
            Action::TellNext => self.reveal.go_on(),
            Action::TellAll => self.reveal = Reveal::OVER,
            Action::Select(index) => self.selected = index,
            Action::Again => return rerun(asked, context.dealer.next_seed(), context),
            Action::DrawRest => return rerun(self.rest(), setup.dice().seed()?.next_in_series(), context),
            Action::NextDraw if self.beneath == Beneath::Other => {
                return Some(Next::Replace(DrawForm::like(setup, context)));
            }
            Action::NextDraw | Action::Back => return Some(Next::Pop),
            Action::AskForNextPrize
                if context
                    .settings()
                    .first_prize
                    .is_some_and(|open| open != record.first_prize()) =>
            {
                return Some(Next::Confirm(
                    Confirmation::new(context.lang.replace_prizes_question()),
                    Action::NextPrize,
                ));
            }
            Action::AskForNextPrize | Action::NextPrize => {
                context.remember(|settings| settings.first_prize = Some(record.first_prize()));
                return Some(match self.beneath {
                    Beneath::PrizeForm => Next::Pop,
                    Beneath::Summary => Next::Replace(DrawForm::for_prize(record.first_prize(), context).into()),
                    Beneath::Form | Beneath::Other => {
                        Next::Replace(PrizeSummary::on_to_a_prize(record.first_prize()).into())
                    }
                });
            }
            Action::Summary => {
                return Some(match self.beneath {
                    Beneath::PrizeForm => Next::PopTwice,
                    Beneath::Summary => Next::Pop,
                    Beneath::Form | Beneath::Other => Next::Replace(PrizeSummary::new(record.first_prize()).into()),
                });
            }
            Action::AskToReplace if self.selected.is_none() && self.choices() > 1 => {
                self.selected = Some(0);
                context.remark = Some(Remark::Told(context.lang.choose_the_absent().to_owned()));
            }
            Action::AskToReplace => {
                let car = *record.picked().get(self.selected.unwrap_or(0))?;
                let question = Confirmation::new(context.lang.absence_question(setup.name(car)));
                return Some(Next::Confirm(question, Action::Replace(car)));
            }
            Action::Replace(car) => self.replace_winner(car, context),
            Action::Share => return Some(Next::Share(context.share_races(slice::from_ref(record), &asked.names))),
            Action::Card => return Some(Next::Card(Subject::Race(race))),
            Action::Film => return Some(Next::Film(race)),
            Action::CopyTable => {
                let text = match record.groups() {
                    Some(groups) => context.lang.groups_table(&groups, record.which_try),
                    None => context.lang.order_table(&record.winner_names(), record.which_try),
                };
                return Some(Next::Share(Share::of(text)));
            }
            Action::Replay => return Some(Next::Replace(Self::watch(Rc::clone(&race), self.beneath, context))),
            Action::Scroll(step) => self.scroll.step(step, context.viewport),
        }
        None
    }

    fn replace_winner(&mut self, car: usize, context: &mut Context) {
        match context.store.replace_winner(&self.race.record, car) {
            Ok(record) => {
                Rc::make_mut(&mut self.race).record = record;
                self.celebration = context.celebration();
                self.read(context);
            }
            Err(cause) => context.refuse(&cause),
        }
    }
}
