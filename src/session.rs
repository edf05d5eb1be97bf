//! What every front end starts from.

use crate::domain::baseball::{Code, Dealer, Rules};
use crate::domain::records::Change;
use crate::domain::seed::{Chance, Seed};
use crate::failure::tell;
use crate::store::Store;
use crate::text::Lang;

pub struct Session {
    pub lang: Lang,
    pub store: Store,
    pub chance: Chance,
    fault_was_told: bool,
}

impl Session {
    pub fn new(lang: Lang, store: Store, chance: Chance) -> Self {
        Self {
            lang,
            store,
            chance,
            fault_was_told: false,
        }
    }

    pub fn dealer(&mut self, seed: Option<Seed>, secrets: Vec<(Rules, Code)>) -> Dealer {
        Dealer::new(self.chance.split(), seed, secrets)
    }

    /// Saves at once, for front ends that have no screen to draw first.
    pub fn save(&mut self, change: Change) {
        self.store.stage(change);
        self.store.flush_patiently();
        self.tell_fault();
    }

    /// Says that nothing is being saved, once for each spell of that.
    pub fn tell_fault(&mut self) {
        let was_told = std::mem::replace(&mut self.fault_was_told, self.store.fault().is_some());
        if let Some(fault) = self.store.fault().filter(|_| !was_told) {
            tell(&self.lang.save_fault(fault));
        }
    }
}
