//! The only place where screens change. A screen that is left is kept, so that Esc loses nothing.

mod draws;
mod duels;

use std::collections::BTreeMap;
use std::mem::{replace, take};
use std::rc::Rc;

use jiff::civil::Date;

use super::controls::dailies::Dailies;
use super::popup::{Content, Popup};
use super::route::{OpenedFrom, Route};
use super::screens::baseball::play::{Play, Purpose};
use super::screens::baseball::result::{GameResult, Occasion};
use super::screens::baseball::{daily::Daily, review::TurnReview, solver::Solver};
use super::screens::duel::{play::DuelPlay, result::DuelResult, secret::HideSecret};
use super::screens::racing::{
    draw_form::DrawForm, form::RaceForm, preview::ListPreview, result::RaceResult, track::Track,
};
use super::screens::{menu::Menu, records::Records, settings::SettingsScreen};
use super::{App, Effect, Found, Layout, Screen, Start};
use crate::domain::baseball::daily::Streak;
use crate::domain::baseball::{Game, Rules};
use crate::domain::racing::Race;
use crate::records::Change;

/// Screens that were left, so that coming back finds them as they were.
#[derive(Default)]
pub(super) struct Kept {
    menu: Menu,
    /// One for each daily's date, and one that has none.
    games: BTreeMap<Option<Date>, Play>,
    result: Option<GameResult>,
    /// While one of its turns is open.
    practice_result: Option<GameResult>,
    duel: Option<DuelPlay>,
    duel_result: Option<DuelResult>,
    solver: Option<Solver>,
    race_form: Option<RaceForm>,
    draw_form: Option<Box<DrawForm>>,
    preview: Option<ListPreview>,
    records: Option<Records>,
}

impl Kept {
    fn keep(&mut self, screen: Screen) {
        match screen {
            Screen::Menu(menu) => self.menu = menu,
            Screen::Play(play) if play.game.is_over() || play.purpose != Purpose::ForTheRecord => {}
            Screen::Play(play) => _ = self.games.insert(play.game.daily_date(), play),
            Screen::DuelPlay(play) => self.duel = Some(play),
            Screen::DuelResult(result) => self.duel_result = Some(result),
            Screen::Solver(solver) => self.solver = Some(solver),
            Screen::RaceForm(form) => self.race_form = Some(form),
            Screen::DrawForm(form) => self.draw_form = Some(form),
            Screen::ListPreview(preview) => self.preview = Some(preview),
            Screen::Records(records) => self.records = Some(records),
            Screen::GameResult(result) if matches!(result.occasion, Occasion::Practice(_)) => {
                self.practice_result = Some(result)
            }
            Screen::GameResult(result) => {
                self.result = Some(result);
                self.practice_result = None;
            }
            Screen::TurnReview(_)
            | Screen::Daily(_)
            | Screen::DuelForm(_)
            | Screen::Seats(_)
            | Screen::HideSecret(_)
            | Screen::Track(_)
            | Screen::RaceResult(_)
            | Screen::Settings(_) => {}
        }
    }

    fn game(&self, date: Option<Date>) -> Option<&Game> {
        self.games.get(&date).map(|play| &play.game)
    }
}

impl App {
    pub(super) fn start(&mut self, start: Start) {
        let settings = &self.context.settings;
        match start {
            Start::Menu => {}
            Start::Baseball => self.go(Route::Baseball(self.context.asked_rules.over(Rules::CLASSIC))),
            Start::Daily(date) => self.go(Route::PlayDaily(date)),
            Start::Challenge(challenge) => self.go(Route::Challenge(challenge)),
            Start::Duel(against) => {
                let rules = self.context.asked_rules.over(Rules::CLASSIC);
                self.context.duel_rules = Some(rules);
                self.go(against.map_or(Route::Duel, |opponent| Route::Against(opponent, rules)));
            }
            Start::Track(entry) => self.go(Route::Run(entry)),
            Start::RaceForm { names, rounds, rolls } => {
                let form = RaceForm::new(settings).given(names, rounds, rolls);
                self.show(Screen::RaceForm(form));
            }
            Start::DrawForm(prefill) => self.go(Route::GivenDraw(prefill)),
        }
    }

    pub(super) fn go(&mut self, route: Route) {
        if !matches!(route, Route::Share(_) | Route::ClosePopup) {
            self.context.visit.0 += 1;
        }
        let needs = route.needs();
        if needs.is_empty() {
            self.arrive(route, Found::default());
        } else {
            self.context.load(needs);
            self.held_route = Some(route);
        }
    }

    pub(super) fn arrive(&mut self, route: Route, found: Found) {
        let context = &mut self.context;
        let kept = &mut self.kept;
        let screen = match route {
            Route::Menu => Screen::Menu(take(&mut kept.menu).revisited()),
            Route::Baseball(rules) => {
                let game = self.next_game(rules, found.played());
                self.play(game)
            }
            Route::NewGame(rules) => {
                let game = context.dealer.deal(rules, context.now.time);
                self.play(game)
            }
            Route::Resume(game) => self.play(game),
            Route::GameOver(game) => self.result_of(game, found),
            Route::ReviewTurn(game, review, turn) => Screen::TurnReview(TurnReview::new(game, review, turn)),
            Route::CloseTurn(turn) => match kept.practice_result.take().or_else(|| kept.result.take()) {
                Some(result) => Screen::GameResult(GameResult {
                    selected: turn,
                    ..result
                }),
                None => return self.go(Route::Menu),
            },
            Route::Practise(game, guesses) => {
                let game = context.dealer.practice(&game, guesses);
                Screen::Play(Play::new(game, Purpose::Practice(guesses)))
            }
            Route::PracticeOver(game, given) => Screen::GameResult(GameResult::new(game, Occasion::Practice(given))),
            Route::BackToResult => match kept.result.take() {
                Some(result) => Screen::GameResult(result),
                None => return self.go(Route::Menu),
            },
            Route::Daily(selected) => Screen::Daily(Daily::new(Dailies::new(found, context.now), selected)),
            Route::OpenDaily(game) => Screen::GameResult(GameResult::new(game, Occasion::OnTheCalendar)),
            Route::PlayDaily(date) => {
                let game = self.daily_game(date, found);
                self.play(game)
            }
            Route::Challenge(challenge) => {
                let begun = found
                    .played()
                    .into_iter()
                    .rfind(|game| game.challenge() == Some(challenge));
                let game = begun.unwrap_or_else(|| context.dealer.challenge(challenge, context.now.time));
                self.play(game)
            }
            Route::Duel => self.latest_duel(found.duels.into_records()),
            Route::DuelForm => self.duel_form(found.duels.into_records()),
            Route::Against(opponent, rules) => self.duel_against(opponent, rules, &found.duels.into_records()),
            Route::HideSecrets(rival, rules) => Screen::HideSecret(HideSecret::new(Some(rival), rules)),
            Route::MakeChallenge(rules) => Screen::HideSecret(HideSecret::new(None, rules)),
            Route::BeginDuel(rival, rules, chosen) => {
                self.begin_duel(rival, rules, chosen, &found.duels.into_records())
            }
            Route::DuelOver(record) => self.open_duel(record, &found.duels.into_records(), OpenedFrom::Form),
            Route::OpenDuel(record) => self.open_duel(record, &found.duels.into_records(), OpenedFrom::Records),
            Route::ReviewSide(game, name) => Screen::GameResult(GameResult::new(game, Occasion::Duel(name))),
            Route::BackToDuel => match kept.duel_result.take() {
                Some(result) => Screen::DuelResult(result),
                None => return self.go(Route::DuelForm),
            },
            Route::Solver => {
                let rules = context.menu_rules();
                let solver = kept.solver.take().or_else(|| Solver::restore(&context.settings));
                let solver = solver.filter(|solver| !solver.is_stale(rules));
                Screen::Solver(solver.unwrap_or_else(|| Solver::new(rules)))
            }
            Route::RaceForm => {
                let form = kept.race_form.take();
                Screen::RaceForm(form.unwrap_or_else(|| RaceForm::new(&context.settings)))
            }
            Route::DrawForm => self.draw_form(found),
            Route::DrawLike(race) => return self.open_draw_like(race.entry()),
            Route::GivenDraw(prefill) => return self.open_given_draw(*prefill, found),
            Route::Preview(preview) => Screen::ListPreview(*preview),
            Route::BackToPreview => match kept.preview.take() {
                Some(preview) => Screen::ListPreview(preview.beside(self.listed_names())),
                None => return self.go(Route::DrawForm),
            },
            Route::UseList(list) => match kept.draw_form.take() {
                Some(mut form) => {
                    form.take_list(list, context);
                    Screen::DrawForm(form)
                }
                None => return self.go(Route::DrawForm),
            },
            Route::Run(entry) => {
                let race = Race::run(context.dealer.identifier(), entry, context.now.time);
                context.save(Change::Race(race.record.clone()));
                return self.go(Route::Replay(Rc::new(race), OpenedFrom::Form));
            }
            Route::Replay(race, opened_from) if race.entry().is_walkover() => {
                return self.go(Route::Finish(race, opened_from));
            }
            Route::Replay(race, opened_from) => Screen::Track(Track::new(race, opened_from, &context.settings)),
            Route::Finish(race, opened_from) => {
                Screen::RaceResult(RaceResult::new(race, opened_from, found, context.now))
            }
            Route::Records => Screen::Records(Records::new(found, context)),
            Route::BackToRecords => match kept.records.take() {
                Some(records) => {
                    // A replay can lead to new races.
                    context.load(records.lookups());
                    Screen::Records(records)
                }
                None => return self.go(Route::Records),
            },
            Route::OpenGame(game) => Screen::GameResult(GameResult::new(game.record, Occasion::Recorded(game.number))),
            Route::Settings => Screen::Settings(SettingsScreen::default()),
            Route::Share(text) => {
                context.effects.push(Effect::Share(text.clone()));
                return self.open_popup(Content::Share { text, copied: None });
            }
            Route::ClosePopup => {
                self.popup = None;
                return self.laid_out(Layout::default());
            }
            Route::Quit => return context.effects.push(Effect::Quit),
        };
        self.show(screen);
    }

    pub(super) fn open_popup(&mut self, content: Content) {
        self.popup = Some(Popup::new(content));
        self.laid_out(Layout::default());
    }

    fn show(&mut self, screen: Screen) {
        let left = replace(&mut self.screen, screen);
        self.kept.keep(left);
        self.laid_out(Layout::default());
    }

    /// The game that was just left, or else the newest unfinished one, or else a new one.
    fn next_game(&mut self, rules: Rules, unfinished: Vec<Game>) -> Game {
        let context = &mut self.context;
        let any_rules_will_do = context.asked_rules.is_empty();
        let fits = |game: &Game| game.daily_date().is_none() && (any_rules_will_do || game.rules == rules);
        if let Some(left) = self.kept.game(None).filter(|game| fits(game)) {
            // A game with no guess yet is not stored, but its memo and half-typed guess are still worth keeping.
            let is_current = left.guesses.is_empty() || unfinished.iter().any(|stored| left.continues(stored));
            if is_current {
                return left.clone();
            }
        }
        match unfinished.into_iter().filter(fits).max_by_key(|game| game.started_at) {
            Some(game) if !context.dealer.has_request() => game,
            Some(_) | None => context.dealer.deal(rules, context.now.time),
        }
    }

    fn daily_game(&mut self, date: Date, found: Found) -> Game {
        let now = self.context.now;
        match self.kept.game(Some(date)) {
            Some(unstored) if unstored.guesses.is_empty() => unstored.clone(),
            Some(_) | None => {
                let today = found.date_at(now);
                self.context.dealer.daily(date, today, &found.played(), now.time)
            }
        }
    }

    /// The game on its kept screen, if that is still up to date.
    fn play(&mut self, game: Game) -> Screen {
        let kept = self.kept.games.remove(&game.daily_date());
        let kept = kept.filter(|play| play.game == game);
        Screen::Play(kept.unwrap_or_else(|| Play::new(game, Purpose::ForTheRecord)))
    }

    fn result_of(&self, mut game: Game, mut found: Found) -> Screen {
        let games = found.played();
        game.check_for_repeat(&games);
        let streak = game
            .daily_date()
            .map(|_| Streak::of(&games, found.date_at(self.context.now)));
        let mut earlier = found.tally.by_rules.remove(&game.rules).unwrap_or_default();
        if let Some(counted) = games
            .iter()
            .find(|counted| game.continues(counted) && counted.is_over())
        {
            earlier.remove(counted);
        }
        Screen::GameResult(GameResult::new(game, Occasion::JustPlayed { earlier, streak }))
    }
}
