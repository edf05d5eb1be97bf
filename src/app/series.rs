//! The live duel that the app is in. It outlasts each of its screens, so the context holds it.

use super::context::Context;
use crate::app::Remark;
use crate::domain::baseball::duel::DuelRecord;
use crate::domain::live::{HostOrJoin, Interface, Seat, Series};
use crate::domain::racing::Name;

impl<D> Context<D> {
    pub fn networks(&self) -> Vec<Interface> {
        (self.find_networks)()
    }

    pub fn series(&self) -> Option<&Series> {
        self.series.as_ref()
    }

    pub fn left_series(&mut self, seat: Seat) -> Option<Series> {
        self.store
            .left_series(seat, self.now.time, self.dealer.private_chance())
    }

    /// The series that an unfinished live duel can be resumed in.
    pub fn series_of(&mut self, record: &DuelRecord) -> Option<Series> {
        let is_its_own = |series: &Series| series.record().is_some_and(|own| own.id == record.id);
        [Seat::Host, Seat::Guest]
            .into_iter()
            .find_map(|seat| self.left_series(seat).filter(is_its_own))
    }

    /// An unfinished duel can be resumed, unless it is live and its series has ended.
    pub fn can_resume(&mut self, record: &DuelRecord) -> bool {
        !record.duel.is_over() && (!record.rival.is_live() || self.series_of(record).is_some())
    }

    pub fn begin_series(&mut self, host_or_join: HostOrJoin, name: Option<Name>) -> Series {
        let (left, name) = (
            self.left_series(host_or_join.seat()),
            self.lang.live_name(name, host_or_join.seat()),
        );
        Series::begin(
            host_or_join,
            left,
            name,
            self.networks()[0].ip,
            self.now.time,
            self.dealer.private_chance(),
        )
    }

    pub fn enter_series(&mut self, series: Series) {
        if let Some(result) = &series.ousted {
            self.remark = Some(Remark::Told(self.lang.ousted(result)));
        }
        self.series = Some(series);
        self.play_live(|_| {});
    }

    /// Acts on the series, stages what that changed, and leaves its orders for the loop.
    pub fn play_live(&mut self, act: impl FnOnce(&mut Series)) {
        if let Some(series) = &mut self.series {
            act(series);
            self.store.stage_series(series);
            self.orders.extend(series.take_orders());
        }
    }

    pub fn leave_series(&mut self) {
        self.play_live(Series::leave);
        self.series = None;
    }
}
