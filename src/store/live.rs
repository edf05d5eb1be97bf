//! A live duel's series, which is kept among the settings so that no import or export carries its secrets.

use jiff::Timestamp;

use super::{Store, settings};
use crate::domain::baseball::duel::Side;
use crate::domain::seed::Chance;
use crate::live::{Seat, Series};

impl Store {
    /// The series that was left in that seat, if it can still be resumed.
    pub fn left_series(&mut self, seat: Seat, now: Timestamp, chance: Chance) -> Option<Series> {
        let setting = self.answer(settings::read).remove(Series::setting(seat))?;
        let mut series = Series::restore(seat, &setting, now, chance)?;
        let id = series.record().map(|record| record.id);
        if let Some(stored) = self.duels().into_records().iter().rfind(|stored| Some(stored.id) == id) {
            series.set_memo(stored.memos[Side::Player]);
        }
        Some(series)
    }

    pub fn stage_series(&mut self, series: &mut Series, now: Timestamp) {
        series
            .take_changes(now)
            .into_iter()
            .for_each(|change| self.stage(change));
    }
}
