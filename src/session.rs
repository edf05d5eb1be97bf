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
}

impl Session {
    pub fn dealer(&mut self, seed: Option<Seed>, secrets: Vec<(Rules, Code)>) -> Dealer {
        Dealer::new(self.chance.split(), seed, secrets)
    }

    /// Saves at once, for front ends that have no screen to draw first.
    pub fn save(&mut self, change: Change) {
        self.store.stage(change);
        self.store.flush_patiently();
        self.tell_fault();
    }

    pub fn tell_fault(&mut self) {
        if let Some(fault) = self.store.untold_fault() {
            tell(&self.lang.save_fault(&fault));
        }
    }
}
