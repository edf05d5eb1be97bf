//! What the front ends share: the state that each starts from, and the steps around a draw that a command asks for.

pub mod draw_input;
pub mod picture_file;

use crate::domain::live::HostOrJoin;
use jiff::civil::Date;
use jiff::tz::TimeZone;

use super::{DailyChoice, GameOptions, PuzzleOptions};
use crate::domain::baseball::puzzle::{Deal, Level, rating};
use crate::domain::baseball::{Dealer, daily};
use crate::domain::racing::{Race, RaceSetup, Replacement};
use crate::domain::seed::{Chance, Seed};
use crate::store::{Change, GameFilter, Occasion, Patience, Settings, Store};
use crate::system::environment;
use crate::system::failure::{RunFailure, tell};
use crate::text::Lang;

pub struct Session {
    pub lang: Lang,
    /// As they were at the start.
    pub settings: Settings,
    pub store: Store,
    pub chance: Chance,
    fault_was_told: bool,
}

impl Session {
    pub fn new(mut store: Store, asked_lang: Option<Lang>, mut chance: Chance) -> Self {
        let settings = store.settings_at_start(environment::now(), &mut chance);
        Self {
            lang: asked_lang
                .or(settings.language)
                .unwrap_or_else(environment::system_language),
            settings,
            store,
            chance,
            fault_was_told: false,
        }
    }

    pub fn dealer(&mut self, deal: &GameOptions) -> Dealer {
        let secrets = deal.secrets.iter().map(|&secret| (deal.whole_rules(), secret));
        Dealer::new(self.chance.split(), deal.seed.clone(), secrets.collect())
    }

    pub fn daily_date(&mut self, choice: &DailyChoice) -> Result<Date, RunFailure> {
        let today = environment::today();
        let DailyChoice::Written(text) = choice else {
            return Ok(today);
        };
        let played = self.store.played(GameFilter::Daily);
        daily::parse_date(text, today, &played).map_err(|error| RunFailure::BadInput(self.lang.date_error(text, error)))
    }

    /// Only a puzzle that is to be played, and has no seed, depends on the records.
    pub fn puzzle_deal(&mut self, options: &PuzzleOptions) -> Result<Deal, RunFailure> {
        let (level, fresh) = (options.level.unwrap_or(Level::FIRST), Seed::fresh(&mut self.chance));
        Ok(match (&options.daily, &options.seed) {
            (Some(choice), _) => Deal::daily(self.daily_date(choice)?),
            (None, Some(seed)) => Deal::seeded(level, seed.clone()),
            (None, None) if options.json => Deal::seeded(level, fresh),
            (None, None) => rating::left_or_next(&self.store.puzzles().into_records(), options.level, fresh),
        })
    }

    /// A host must say `--new` to end an interrupted duel.
    pub fn protect_interrupted_duel(&mut self, wish: &HostOrJoin) -> Result<(), RunFailure> {
        let left = self
            .store
            .left_series(wish.seat(), environment::now(), self.chance.split());
        match (wish, left.and_then(|left| left.result_if_ousted_by(wish))) {
            (HostOrJoin::Host { is_new: false, .. }, Some(result)) => {
                Err(RunFailure::BadInput(self.lang.needs_new(&result)))
            }
            _ => Ok(()),
        }
    }

    /// For a command that saves once and exits, and so cannot leave a locked file for later.
    pub fn wait_for_locks(&mut self) {
        let message = self.lang.waiting_for_records();
        let on_long_wait = Box::new(|| tell(message));
        self.store.set_patience(Patience::Command {
            on_long_wait: Some(on_long_wait),
        });
    }

    /// Decides a race that a command asked for, and keeps it.
    pub fn hold_race(&mut self, setup: &RaceSetup, replacements: &[Replacement]) -> Result<Race, RunFailure> {
        let occasion = Occasion {
            id: self.chance.identifier(),
            clock: &environment::now,
            zone: TimeZone::system(),
        };
        let race = self.store.hold(setup, replacements, &occasion);
        race.map_err(|cause| RunFailure::Unable(self.lang.not_drawn(&cause)))
    }

    /// Returns the draw among those who would race if it were held now.
    pub fn narrowed(&mut self, setup: &RaceSetup) -> Result<RaceSetup, RunFailure> {
        let narrowed = self.store.narrowed(setup);
        narrowed.map_err(|cause| RunFailure::Unable(self.lang.not_drawn(&cause)))
    }

    /// Saves at once, for front ends that have no screen to draw first.
    pub fn save(&mut self, change: Change) {
        self.store.stage(change);
        self.flush();
    }

    pub fn flush(&mut self) {
        self.store.flush();
        self.tell_fault();
    }

    /// Says that nothing is being saved, once for each spell of that.
    pub fn tell_fault(&mut self) {
        if let Some(fault) = self.store.fault()
            && !self.fault_was_told
        {
            tell(&self.lang.save_fault(fault));
        }
        self.fault_was_told = self.store.fault().is_some();
    }

    /// The last try at whatever is still unsaved.
    pub fn close(&mut self) {
        if self.store.has_unsaved() {
            self.store.close();
            self.tell_fault();
        }
    }
}
