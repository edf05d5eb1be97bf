//! A live duel's series, which is kept among the settings so that no import or export carries its secrets.

use jiff::Timestamp;

use super::Change;
use super::Settings;
use super::{Store, setting_rows};
use crate::domain::baseball::duel::Side;
use crate::domain::live::{Seat, Series, Unsaved};
use crate::domain::seed::Chance;

impl Store {
    /// The series that was left in that seat, if it can still be resumed. If it has lapsed, its game gets a result.
    pub fn left_series(&mut self, seat: Seat, now: Timestamp, chance: Chance) -> Option<Series> {
        let setting = self.answer(setting_rows::read).remove(key(seat))?;
        let mut series = Series::restore(seat, &setting, now, chance)?;
        let id = series.record().map(|record| record.id);
        let stored = self.recent_duels().into_iter().rfind(|stored| Some(stored.id) == id);
        if let Some(stored) = &stored {
            series.set_memo(stored.memos[Side::Player]);
        }
        if !series.has_lapsed() {
            return Some(series);
        }
        // A record that was deleted must not come back.
        if stored.is_some() {
            series.abandon();
            self.stage_series(&mut series);
        }
        None
    }

    /// Reads the settings for a new run. A live duel that has lapsed gets its result first, before anything shows it.
    pub fn settings_at_start(&mut self, now: Timestamp, chance: &mut Chance) -> Settings {
        let rows = self.answer(setting_rows::read);
        for seat in [Seat::Host, Seat::Guest] {
            if rows.get(key(seat)).is_some_and(|series| !series.is_empty()) {
                self.left_series(seat, now, chance.split());
            }
        }
        Settings::from_rows(&rows)
    }

    pub fn stage_series(&mut self, series: &mut Series) {
        for unsaved in series.take_changes() {
            self.stage(match unsaved {
                Unsaved::Duel(record) => Change::Duel(*record),
                Unsaved::Series(text) => Change::Setting(key(series.seat).to_owned(), text),
            });
        }
    }
}

fn key(seat: Seat) -> &'static str {
    match seat {
        Seat::Host => "live-hosted",
        Seat::Guest => "live-joined",
    }
}
