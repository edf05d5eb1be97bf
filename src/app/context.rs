//! What every screen can see, and the effects that it can ask for.

use crossterm::event::{KeyCode, KeyEvent};

use super::route::Route;
use super::{Effect, Launch, Lookup, Now, Start, Viewport, Visit};
use crate::domain::baseball::{Dealer, Rules, RulesChoice};
use crate::records::{Change, Edit, Edited, Fault, Record, Setting, Settings};
use crate::text::{Lang, Shared};

/// A remark that lasts until the next key.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Remark {
    InputTooLong,
    PasteStalled,
    NotSaving,
    Edited(Box<Edited>),
    NotEdited(Fault),
}

pub struct Context {
    pub now: Now,
    pub lang: Lang,
    pub ascii: bool,
    pub remark: Option<Remark>,
    /// The list that scrolls, as the latest frame showed it.
    pub(super) viewport: Option<Viewport>,
    /// Rules given as flags or changed in this run. Only a game under them resumes.
    pub(super) asked_rules: RulesChoice,
    /// Chosen for duels alone, in this run.
    pub(super) duel_rules: Option<Rules>,
    pub(super) settings: Settings,
    pub(super) dealer: Dealer,
    /// What this run has deleted and can bring back, the latest last.
    pub(super) deleted: Vec<Record>,
    pub(super) effects: Vec<Effect>,
    pub(super) visit: Visit,
}

impl Context {
    pub(super) fn new(launch: Launch, now: Now) -> (Self, Start) {
        let context = Self {
            now,
            lang: launch.lang,
            ascii: launch.ascii || launch.settings.get(Setting::Ascii) == Some("on"),
            remark: None,
            viewport: None,
            asked_rules: launch.rules,
            duel_rules: None,
            settings: launch.settings,
            dealer: launch.dealer,
            deleted: Vec::new(),
            effects: Vec::new(),
            visit: Visit::default(),
        };
        (context, launch.start)
    }

    pub fn menu_rules(&self) -> Rules {
        self.asked_rules.over(self.settings.rules())
    }

    pub fn uses_mouse(&self) -> bool {
        self.settings.get(Setting::Mouse) != Some("off")
    }

    pub(super) fn save(&mut self, change: Change) {
        self.effects.push(Effect::Save(change));
    }

    /// The outcome becomes a remark.
    pub(super) fn edit(&mut self, edit: Edit) {
        self.effects.push(Effect::Edit(edit));
    }

    pub(super) fn report_edit(&mut self, outcome: Result<Edited, Fault>) {
        match &outcome {
            Ok(Edited::Deleted(record)) => self.deleted.push(record.clone()),
            Ok(Edited::Restored(_)) => _ = self.deleted.pop(),
            Ok(Edited::Erased { .. }) => self.deleted.clear(),
            Ok(Edited::AlreadyGone | Edited::TeamRenamed(_) | Edited::TeamDeleted(_)) | Err(_) => {}
        }
        self.remark = Some(outcome.map_or_else(Remark::NotEdited, |edited| Remark::Edited(Box::new(edited))));
    }

    /// The screen hears back through `Input::Found`.
    pub(super) fn load(&mut self, lookups: Vec<Lookup>) {
        self.effects.push(Effect::Load(self.visit, lookups));
    }

    pub(super) fn remember(&mut self, setting: Setting, value: impl ToString) {
        if matches!(setting, Setting::Digits | Setting::Zero) {
            self.duel_rules = None;
        }
        self.settings.set(setting, value.to_string());
        self.save(Change::Setting(setting, value.to_string()));
    }

    pub(super) fn share(&self, shared: Shared) -> Route {
        Route::Share(self.lang.share_text(shared, self.ascii))
    }

    pub(super) fn dismiss_remark(&mut self, key: KeyEvent) {
        // The warning about saving is given once, so typing ahead must not wipe it before it is read.
        let is_deliberate = matches!(key.code, KeyCode::Esc | KeyCode::Enter);
        if is_deliberate || self.remark != Some(Remark::NotSaving) {
            self.remark = None;
        }
    }
}
