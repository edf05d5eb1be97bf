//! The lists of games, races, duels and puzzles, newest first, the statistics of each rule set, and the teams' tallies.

mod games;
#[cfg(test)]
pub mod scenes;
pub mod summary;
mod tallies;
#[cfg(test)]
mod tests;
mod view;
mod words;

use crossterm::event::KeyCode::{self, BackTab, Char, F};
use jiff::civil::Date;
use jiff::tz::TimeZone;

use crate::app::confirmation::Confirmation;
use crate::app::controls::scroll::Scroll;
use crate::app::keys::{self, Binding, Direction, ListMove};
use crate::app::{Activity, Input, ScreenState, SolverAnswer};
use crate::domain::RECENT;
use crate::domain::baseball::duel::DuelRecord;
use crate::domain::baseball::puzzle::Attempt;
use crate::domain::racing::{Race, RaceRecord, SealedDraw};
use crate::screens::baseball::result::{GameResult, Occasion};
use crate::screens::duel::result::DuelResult;
use crate::screens::puzzles::puzzle_progress::PuzzleProgress;
use crate::screens::puzzles::result::PuzzleResult;
use crate::screens::racing::result::{Beneath, RaceResult};
use crate::screens::{Context, Drafts, Next, Screen};
use crate::store::{Edit, Fault, Listing, Record};
use crate::text::Lang;
use games::Games;
use summary::Summary;
use tallies::Tallies;

/// More rows than any screen shows. So many are read beyond the selected one.
const READ_AHEAD: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tab {
    Games,
    Races,
    Duels,
    Puzzles,
    Teams,
}

/// Only the open tab is read, and its rows are newest first.
pub struct Records {
    pub games: Games,
    pub races: Listing<RaceRecord>,
    /// The sealed draws that were not held, newest first.
    pub undrawn: Vec<SealedDraw>,
    pub duels: Listing<DuelRecord>,
    pub puzzles: Listing<Attempt>,
    pub puzzle_progress: PuzzleProgress,
    pub tallies: Tallies,
    pub zone: TimeZone,
    pub today: Date,
    /// That of the teams is there once there is a team.
    pub tabs: Vec<Tab>,
    pub tab: Tab,
    /// The trend takes the place of the games.
    pub shows_trend: bool,
    pub selected: usize,
    pub scroll: Scroll,
    can_undo: bool,
}

#[derive(Clone, Copy)]
pub enum Action {
    Move(ListMove),
    Open,
    /// Selects the row, or opens it if it is selected.
    ClickRow(usize),
    Show(Tab),
    ShowTrend(bool),
    OtherRules(Direction),
    OtherTally(Direction),
    AskToDelete,
    Delete,
    Undo,
    Back,
}

impl ScreenState for Records {
    type Action = Action;
    type Drafts = Drafts;

    fn bindings(&self) -> Vec<Binding<Action>> {
        if self.shows_trend {
            return vec![Binding::new(Lang::back).on(&[KeyCode::Esc, Char('t'), F(4)], Action::ShowTrend(false))];
        }
        let opening = if self.tab == Tab::Races {
            Lang::replay
        } else {
            Lang::open
        };
        let show = |turn: Direction| Action::Show(turn.among(&self.tabs, self.tab));
        let has_rows = self.rows() > 0;
        let mut bindings = Vec::new();
        if self.can_undo {
            bindings.push(Binding::new(Lang::undo).on(&[Char('u'), F(2)], Action::Undo));
        }
        if has_rows {
            bindings.push(keys::enter(opening, Action::Open));
        }
        bindings.push(Binding::new(Lang::next_tab).on(&[KeyCode::Tab], show(Direction::Forward)));
        bindings.push(
            Binding::new(Lang::previous_tab)
                .on(&[BackTab], show(Direction::Backward))
                .quietly(),
        );
        if has_rows && self.tab == Tab::Games {
            bindings.push(Binding::new(Lang::trend).on(&[Char('t'), F(4)], Action::ShowTrend(true)));
        }
        bindings.push(keys::back(Action::Back));
        if self.tab == Tab::Teams {
            if self.tallies.count() > 1 {
                bindings.push(keys::left_right(Lang::team_or_title, Action::OtherTally));
            }
            bindings.extend(keys::scrolling(Action::Move));
        }
        if has_rows {
            bindings.push(keys::remove(Action::AskToDelete));
            if self.tab == Tab::Games && self.games.summaries.len() > 1 {
                bindings.push(keys::left_right(Lang::rules, Action::OtherRules));
            }
            bindings.extend([
                keys::up_down(Lang::choose, Action::Move),
                keys::pages(Lang::page, Action::Move).quietly(),
                keys::ends(Action::Move).quietly(),
            ]);
        }
        bindings
    }

    fn activity(&self) -> Activity {
        Activity {
            solver: self
                .games
                .summary()
                .filter(|_| self.shows_trend)
                .and_then(Summary::task),
            ..Activity::IDLE
        }
    }

    fn update(&mut self, input: Input<Action>, context: &mut Context) -> Option<Next<Action>> {
        match input {
            Input::Action(action) => return self.act(action, context),
            Input::Wheel(step) => return self.act(Action::Move(step), context),
            Input::Answer(SolverAnswer::Losses(losses)) => self.games.summary_mut()?.rate(losses, context),
            // A record that was opened can have led to new ones.
            Input::Shown => {
                let selected = self.selected_record();
                self.read(context);
                self.go_to(selected);
            }
            Input::Key(_) | Input::Paste(_) | Input::Tick(_) | Input::Answer(_) => {}
        }
        None
    }
}

impl Records {
    pub fn new(context: &mut Context) -> Self {
        let mut tabs = vec![Tab::Games, Tab::Races, Tab::Duels, Tab::Puzzles];
        let teams = context.store.teams();
        tabs.extend((teams.records.len() + teams.damaged > 0).then_some(Tab::Teams));
        Self {
            games: Games::default(),
            races: Listing::default(),
            undrawn: Vec::new(),
            duels: Listing::default(),
            puzzles: Listing::default(),
            puzzle_progress: PuzzleProgress::default(),
            tallies: Tallies::default(),
            zone: context.zone(),
            today: context.today(),
            tabs,
            tab: Tab::Games,
            shows_trend: false,
            selected: 0,
            scroll: Scroll::default(),
            can_undo: false,
        }
    }

    /// Reading twice as far each time keeps a long scroll linear.
    fn read(&mut self, context: &mut Context) {
        let count = 2 * (self.selected + READ_AHEAD);
        match self.tab {
            Tab::Games => self.games.read(count, &mut context.store),
            Tab::Races => {
                self.races = context.store.latest::<RaceRecord>(count);
                self.undrawn = context.store.undrawn_seals();
            }
            Tab::Duels => self.duels = context.store.latest(count.max(RECENT)),
            Tab::Puzzles => {
                self.puzzles = context.store.latest(count.max(RECENT));
                self.puzzle_progress =
                    PuzzleProgress::of(self.puzzles.iter().take(RECENT).collect::<Vec<_>>().into_iter().rev());
            }
            Tab::Teams => self.tallies = Tallies::read(context),
        }
        self.selected = self.selected.min(self.rows().saturating_sub(1));
        self.can_undo = !context.deleted.is_empty();
    }

    /// How many rows have been read.
    pub fn rows(&self) -> usize {
        match self.tab {
            Tab::Games => self.games.list.records.len(),
            Tab::Races => self.races.records.len(),
            Tab::Duels => self.duels.records.len(),
            Tab::Puzzles => self.puzzles.records.len(),
            Tab::Teams => 0,
        }
    }

    pub fn total(&self) -> usize {
        match self.tab {
            Tab::Games => self.rows() + self.games.list.unread,
            Tab::Races => self.rows() + self.races.unread,
            Tab::Duels => self.rows() + self.duels.unread,
            Tab::Puzzles => self.rows() + self.puzzles.unread,
            Tab::Teams => 0,
        }
    }

    /// How many rows of the open tab are damaged, and why it could not be read at all.
    pub fn trouble(&self) -> (usize, Option<&Fault>) {
        match self.tab {
            Tab::Games => self.games.list.trouble(),
            Tab::Races => self.races.trouble(),
            Tab::Duels => self.duels.trouble(),
            Tab::Puzzles => self.puzzles.trouble(),
            Tab::Teams => (self.tallies.teams.damaged, self.tallies.teams.fault.as_ref()),
        }
    }

    fn selected_record(&self) -> Option<Record> {
        match self.tab {
            Tab::Games => self.games.list.records.get(self.selected).cloned().map(Record::Game),
            Tab::Races => self.races.records.get(self.selected).cloned().map(Record::Race),
            Tab::Duels => self.duels.records.get(self.selected).cloned().map(Record::Duel),
            Tab::Puzzles => self.puzzles.records.get(self.selected).cloned().map(Record::Puzzle),
            Tab::Teams => None,
        }
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Option<Next<Action>> {
        self.scroll.settle(context.viewport);
        match action {
            Action::Move(step) if self.tab == Tab::Teams => self.scroll.step(step, context.viewport),
            Action::OtherTally(turn) => {
                self.tallies.show(turn.from(self.tallies.shown, self.tallies.count()));
                self.scroll = Scroll::default();
            }
            Action::Move(step) => self.select(step.from(self.selected, self.total().saturating_sub(1)), context),
            Action::Open => return self.open(context).map(Next::Push),
            Action::ClickRow(row) if row == self.selected => return self.open(context).map(Next::Push),
            Action::ClickRow(row) => self.select(row, context),
            Action::Show(tab) => {
                self.tab = tab;
                self.shows_trend = false;
                self.scroll = Scroll::default();
                self.selected = 0;
                self.read(context);
            }
            Action::ShowTrend(is_shown) => self.shows_trend = is_shown,
            Action::OtherRules(turn) => {
                self.games.turn_to_other_rules(turn);
                self.selected = 0;
                self.read(context);
            }
            Action::AskToDelete => {
                let question = context.lang.delete_record_question(&self.selected_record()?);
                return Some(Next::Confirm(Confirmation::new(question), Action::Delete));
            }
            Action::Delete => {
                context.edit(&Edit::Delete(self.selected_record()?));
                self.read(context);
            }
            Action::Undo => self.undo(context),
            Action::Back => return Some(Next::Pop),
        }
        None
    }

    fn select(&mut self, row: usize, context: &mut Context) {
        self.selected = row;
        if row + READ_AHEAD > self.rows() && self.rows() < self.total() {
            self.read(context);
        }
    }

    fn open(&self, context: &mut Context) -> Option<Screen> {
        Some(match self.selected_record()? {
            Record::Game(game) => GameResult::new(game.record, Occasion::Reopened(Some(game.number))).into(),
            Record::Duel(duel) => DuelResult::reopen(duel.record, context),
            Record::Puzzle(puzzle) => PuzzleResult::reopen(puzzle.record, context),
            Record::Race(race) => RaceResult::watch(Race::replay(&race.record), Beneath::Other, context),
        })
    }

    /// Brings back the latest deletion, and goes to it.
    fn undo(&mut self, context: &mut Context) {
        let Some(record) = context.deleted.last().cloned() else {
            return;
        };
        self.tab = match &record {
            Record::Game(game) => {
                self.games.rules = Some(game.record.rules);
                Tab::Games
            }
            Record::Duel(_) => Tab::Duels,
            Record::Puzzle(_) => Tab::Puzzles,
            Record::Race(_) => Tab::Races,
        };
        context.edit(&Edit::Restore(record.clone()));
        self.read(context);
        self.go_to(Some(record));
    }

    fn go_to(&mut self, record: Option<Record>) {
        let row = match record {
            Some(Record::Game(game)) => self.games.list.position_of(game.number),
            Some(Record::Duel(duel)) => self.duels.position_of(duel.number),
            Some(Record::Puzzle(puzzle)) => self.puzzles.position_of(puzzle.number),
            Some(Record::Race(race)) => self.races.position_of(race.number),
            None => None,
        };
        self.selected = row.unwrap_or(self.selected);
    }
}
