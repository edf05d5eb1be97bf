//! Which of a duel's screens comes next.

use crate::app::route::OpenedFrom;
use crate::app::screens::duel::{form::DuelForm, play::DuelPlay, result::DuelResult, seats::Seats, secret::HideSecret};
use crate::app::{App, Screen};
use crate::domain::baseball::duel::{Duel, DuelRecord, Opponent, Rival, Standing, next_to_start, under_way};
use crate::domain::baseball::{Code, Rules};
use crate::records::Change;

impl App {
    pub(super) fn latest_duel(&mut self, duels: Vec<DuelRecord>) -> Screen {
        let context = &self.context;
        let has_asked_rules = |rules| context.asked_rules.over(rules) == rules;
        match duels.last() {
            Some(record)
                if !record.duel.is_over() && has_asked_rules(record.duel.rules()) && !context.dealer.has_request() =>
            {
                self.open_duel(record.clone(), &duels, OpenedFrom::Form)
            }
            Some(_) | None => self.duel_form(duels),
        }
    }

    pub(super) fn duel_form(&self, duels: Vec<DuelRecord>) -> Screen {
        let rules = self.context.duel_rules.unwrap_or_else(|| self.context.menu_rules());
        Screen::DuelForm(DuelForm::new(rules, duels, &self.context))
    }

    pub(super) fn duel_against(&mut self, opponent: Opponent, rules: Rules, duels: &[DuelRecord]) -> Screen {
        let unfinished = under_way(opponent, rules, duels).filter(|_| !self.context.dealer.has_request());
        match (unfinished, opponent) {
            (Some(record), _) => self.open_duel(record.clone(), duels, OpenedFrom::Form),
            (None, Opponent::Computer(level)) => {
                Screen::HideSecret(HideSecret::new(Some(Rival::Computer(level)), rules))
            }
            (None, Opponent::Friend) => Screen::Seats(Seats::new(rules, duels)),
        }
    }

    pub(super) fn begin_duel(
        &mut self,
        rival: Rival,
        rules: Rules,
        chosen: [Option<Code>; 2],
        duels: &[DuelRecord],
    ) -> Screen {
        let duel = Duel::new(rules, next_to_start(&rival, duels));
        let record = self.context.dealer.duel(rival, duel, chosen, self.context.now.time);
        self.context.save(Change::Duel(record.clone()));
        self.open_duel(record, duels, OpenedFrom::Form)
    }

    pub(super) fn open_duel(&mut self, record: DuelRecord, duels: &[DuelRecord], opened_from: OpenedFrom) -> Screen {
        self.context.duel_rules = Some(record.duel.rules());
        if record.duel.is_over() {
            return Screen::DuelResult(DuelResult::new(record, duels, opened_from));
        }
        let standing = Standing::against(&record.rival, duels);
        let kept = self
            .kept
            .duel
            .take()
            .filter(|play| play.record == record && play.standing == standing);
        Screen::DuelPlay(kept.unwrap_or_else(|| DuelPlay::new(record, standing)))
    }
}
