//! What every screen can see and use.

use jiff::civil::Date;
use jiff::tz::TimeZone;

use super::controls::celebration::Celebration;
use super::event::{Effect, Now, Remark};
use super::viewport::Viewport;
use crate::domain::baseball::{Dealer, Rules, RulesChoice};
use crate::domain::live::{Interface, Order, Series};
use crate::store::{Change, Edit, Edited, NotDrawn, Occasion, Record, Settings, Store};
use crate::system::files::whole_file::SaveFile;
use crate::text::Lang;

/// What the full screen starts from.
pub struct Launch {
    pub store: Store,
    pub settings: Settings,
    pub dealer: Dealer,
    /// The rules that were given as flags.
    pub rules: RulesChoice,
    pub lang: Lang,
    pub ascii: bool,
    /// Finding the system's zone takes longer than a whole start-up, so it is asked for only where dates are shown.
    pub find_zone: fn() -> TimeZone,
    /// The most likely one first. There is always at least one.
    pub find_networks: fn() -> Vec<Interface>,
    pub save_file: SaveFile,
}

pub struct Context<D> {
    pub now: Now,
    pub lang: Lang,
    pub ascii: bool,
    pub remark: Option<Remark>,
    /// A screen reads from it and stages its changes. The loop saves them once the frame is drawn.
    pub store: Store,
    /// Changed only through `remember`.
    settings: Settings,
    /// The list that scrolls, as the latest frame showed it.
    pub viewport: Option<Viewport>,
    /// Rules that were given as flags or changed in this run. If there are any, the menu resumes only a game under them.
    pub asked_rules: RulesChoice,
    pub dealer: Dealer,
    pub drafts: D,
    /// What this run has deleted and can bring back, the latest last.
    pub deleted: Vec<Record>,
    pub effects: Vec<Effect>,
    pub series: Option<Series>,
    /// For the network. The loop carries them out once what is staged has been saved.
    pub orders: Vec<Order>,
    pub find_networks: fn() -> Vec<Interface>,
    find_zone: fn() -> TimeZone,
    pub save_file: SaveFile,
}

impl<D> Context<D> {
    pub fn new(launch: Launch, now: Now) -> Self
    where
        D: Default,
    {
        Self {
            now,
            lang: launch.lang,
            ascii: launch.ascii || launch.settings.ascii == Some(true),
            remark: None,
            store: launch.store,
            settings: launch.settings,
            viewport: None,
            asked_rules: launch.rules,
            dealer: launch.dealer,
            drafts: D::default(),
            deleted: Vec::new(),
            effects: Vec::new(),
            series: None,
            orders: Vec::new(),
            find_networks: launch.find_networks,
            find_zone: launch.find_zone,
            save_file: launch.save_file,
        }
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// Changes the settings, and saves those that changed.
    pub fn remember(&mut self, change: impl FnOnce(&mut Settings)) {
        let earlier = self.settings.clone();
        change(&mut self.settings);
        for (key, value) in self.settings.rows_changed_from(&earlier) {
            self.store.stage(Change::Setting(key, value));
        }
    }

    pub fn menu_rules(&self) -> Rules {
        self.asked_rules.over(self.settings.rules())
    }

    pub fn uses_mouse(&self) -> bool {
        self.settings.mouse != Some(false)
    }

    pub fn reduces_motion(&self) -> bool {
        self.settings().reduced_motion.unwrap_or(false)
    }

    pub fn celebration(&self) -> Celebration {
        if self.reduces_motion() {
            Celebration::NONE
        } else {
            Celebration::BEGUN
        }
    }

    pub fn marks_memos(&self) -> bool {
        self.settings.auto_marks != Some(false)
    }

    pub fn zone(&self) -> TimeZone {
        (self.find_zone)()
    }

    pub fn today(&self) -> Date {
        self.zone().to_datetime(self.now.time).date()
    }

    /// Lets the store decide something about a draw now, and remarks on a refusal.
    pub fn decide<T>(&mut self, decide: impl FnOnce(&mut Store, &Occasion) -> Result<T, NotDrawn>) -> Option<T> {
        let now = self.now.time;
        let occasion = Occasion {
            id: self.dealer.identifier(),
            clock: &|| now,
            zone: self.zone(),
        };
        let decided = decide(&mut self.store, &occasion);
        decided.map_err(|cause| self.refuse(&cause)).ok()
    }

    pub fn refuse(&mut self, cause: &NotDrawn) {
        self.remark = Some(Remark::Failed(self.lang.not_drawn(cause)));
    }

    /// Makes the edit at once, and remarks on how it went. Returns whether it was made.
    pub fn edit(&mut self, edit: &Edit) -> bool {
        let edited = match self.store.edit(edit) {
            Ok(edited) => edited,
            Err(fault) => {
                self.remark = Some(Remark::NotEdited(fault));
                return false;
            }
        };
        match &edited {
            Edited::Deleted(record) => self.deleted.push(record.clone()),
            Edited::Restored(_) | Edited::WouldWinTwice => _ = self.deleted.pop(),
            Edited::Erased { backup } => {
                self.deleted.clear();
                if backup.is_some() {
                    self.effects.push(Effect::PrintOnExit(self.lang.edited(&edited)));
                }
            }
            Edited::AlreadyGone | Edited::TeamNameTaken | Edited::TeamRenamed(_) | Edited::TeamDeleted(_) => {}
        }
        let was_made = !matches!(edited, Edited::TeamNameTaken);
        self.remark = Some(Remark::Edited(Box::new(edited)));
        was_made
    }
}
