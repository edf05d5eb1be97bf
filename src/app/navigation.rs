//! The only place where screens change. A screen that is left is parked, so that Esc loses nothing.

use std::mem::{discriminant, replace};
use std::rc::Rc;

use super::baseball::Baseball;
use super::daily::Daily;
use super::draw_form::DrawForm;
use super::game_result::GameResult;
use super::race_form::RaceForm;
use super::race_result::RaceResult;
use super::records::Records;
use super::screen::Route;
use super::solver::Solver;
use super::track::Track;
use super::{App, Effect, Loaded, Query, Remark, Screen};
use crate::domain::baseball::daily::Streak;
use crate::domain::baseball::{Game, Rules, Statistics};
use crate::domain::racing::Race;
use crate::domain::records::Change;

impl App {
    pub(super) fn go(&mut self, route: Route) {
        let context = &mut self.context;
        let fresh = match route {
            Route::Quit => return context.effects.push(Effect::Quit),
            Route::Share(text) => {
                self.remark = Some(Remark::Copied);
                return context.effects.push(Effect::Share(text));
            }
            Route::Baseball => return context.load(Query::Unfinished { from_menu: true }),
            Route::Daily => return context.load(Query::Daily { play: None }),
            Route::PlayDaily(date) => return context.load(Query::Daily { play: Some(date) }),
            Route::Records => return context.load(Query::Games),
            Route::GameOver(game) => return context.load(Query::Earlier(game)),
            Route::NewGame(rules) => Screen::Baseball(Baseball::new(context.dealer.deal(rules, context.now.time))),
            Route::Resume(game) => return self.play(game),
            Route::OpenGame(game, number) => Screen::GameResult(GameResult::recorded(game, number)),
            Route::Run(entry) => {
                let race = Race::run(context.dealer.identifier(), entry, context.now.time);
                context.save(Change::Race(race.record.clone()));
                Screen::Track(Track::new(Rc::new(race), false, context.now.elapsed))
            }
            Route::Replay(race, from_records) => Screen::Track(Track::new(race, from_records, context.now.elapsed)),
            Route::Finish(race, from_records) => {
                Screen::RaceResult(RaceResult::new(race, from_records, context.now.elapsed))
            }
            Route::Settings => Screen::Settings(Default::default()),
            Route::Menu => return self.return_to(Screen::Menu(Default::default())),
            Route::BackToRecords => return self.return_to(Screen::Records(Default::default())),
            Route::RaceForm => {
                return self.return_to(Screen::RaceForm(RaceForm::new(&self.context.settings)));
            }
            Route::DrawForm => {
                return self.return_to(Screen::DrawForm(DrawForm::new(&self.context.settings)));
            }
            Route::Solver => {
                let rules = context.menu_rules();
                self.parked
                    .retain(|screen| !matches!(screen, Screen::Solver(solver) if solver.is_stale(rules)));
                return self.return_to(Screen::Solver(Solver::new(rules)));
            }
        };
        self.show(fresh);
    }

    pub(super) fn receive(&mut self, loaded: Loaded) {
        let context = &mut self.context;
        match loaded {
            Loaded::Unfinished { games, from_menu } => self.go(self.next_game(games, from_menu)),
            Loaded::Daily {
                games,
                today,
                play: Some(date),
            } => {
                let is_unstored = |game: &&Game| game.guesses.is_empty() && game.daily_date() == Some(date);
                let unstored = self.parked.iter().filter_map(Screen::game).find(is_unstored).cloned();
                let game = unstored.unwrap_or_else(|| context.dealer.daily(date, today, &games, context.now.time));
                self.play(game);
            }
            Loaded::Daily {
                games,
                today,
                play: None,
            } => self.show(Screen::Daily(Daily::new(games, today))),
            Loaded::Earlier { mut game, games, today } => {
                game.check_for_repeat(&games);
                let earlier = Statistics::of(games.iter().filter(|other| !game.continues(other)), game.rules);
                let streak = today.map(|today| Streak::of(&games, today));
                let result = GameResult::fresh(game, earlier, streak, context.now.elapsed);
                self.show(Screen::GameResult(result));
            }
            Loaded::Games { games, zone } => self.show(Screen::Records(Records::new(games, zone))),
            Loaded::Races(races) => {
                if let Screen::Records(records) = &mut self.screen {
                    records.races = races;
                }
            }
        }
    }

    /// The game that was just left, or else the newest unfinished one, or else a new one.
    fn next_game(&self, unfinished: Vec<Game>, from_menu: bool) -> Route {
        let context = &self.context;
        let rules = if from_menu {
            context.menu_rules()
        } else {
            context.asked_rules.over(Rules::CLASSIC)
        };
        let fits = |game: &Game| game.daily_date().is_none() && (context.asked_rules.is_empty() || game.rules == rules);
        // A game with no guess yet is not stored, but its memo and half-typed guess are still worth keeping.
        let is_current =
            |game: &Game| game.guesses.is_empty() || unfinished.iter().any(|stored| game.continues(stored));
        let left = self
            .parked
            .iter()
            .filter_map(Screen::game)
            .find(|game| fits(game) && is_current(game))
            .cloned();
        let resumable = left.or_else(|| {
            unfinished
                .into_iter()
                .rfind(fits)
                .filter(|_| !context.dealer.has_request())
        });
        resumable.map_or(Route::NewGame(rules), Route::Resume)
    }

    /// Shows a game, on its parked screen if that is still up to date.
    fn play(&mut self, game: Game) {
        let parked = self.parked.iter().position(|screen| screen.game() == Some(&game));
        let screen = parked.map_or_else(
            || Screen::Baseball(Baseball::new(game)),
            |index| self.parked.remove(index),
        );
        self.show(screen);
    }

    /// Shows the parked screen of that kind, or else the fresh one.
    fn return_to(&mut self, fresh: Screen) {
        let parked = self
            .parked
            .iter()
            .position(|screen| discriminant(screen) == discriminant(&fresh));
        let screen = parked.map_or(fresh, |index| self.parked.remove(index));
        self.show(screen);
    }

    pub(super) fn show(&mut self, screen: Screen) {
        let left = replace(&mut self.screen, screen);
        self.parked
            .retain(|parked| !parked.is_replaced_by(&left) && !parked.is_replaced_by(&self.screen));
        if left.is_worth_parking() {
            self.parked.push(left);
        }
    }
}
