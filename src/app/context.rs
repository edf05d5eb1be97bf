//! What every screen can see and use.

use jiff::civil::Date;
use jiff::tz::TimeZone;
use sha2::{Digest, Sha256};

use super::drafts::Drafts;
use super::event::{Effect, Now, Picture, Remark, Share};
use super::viewport::Viewport;
use crate::domain::baseball::{Dealer, Rules, RulesChoice};
use crate::domain::racing::{Name, RaceRecord, RaceSetup, Ritual, SealedDraw, Speed};
use crate::live::{Interface, Order, Series};
use crate::records::{Change, Edit, Edited, Record};
use crate::settings::Settings;
use crate::store::Store;
use crate::text::{Held, Lang, ListFile, Shared, harmless};
use crate::whole_file::SaveFile;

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

pub struct Context {
    pub now: Now,
    pub lang: Lang,
    pub ascii: bool,
    pub remark: Option<Remark>,
    /// A screen reads from it and stages its changes. The loop saves them once the frame is drawn.
    pub store: Store,
    /// Changed only through `remember`.
    settings: Settings,
    /// The list that scrolls, as the latest frame showed it.
    pub(super) viewport: Option<Viewport>,
    /// Rules that were given as flags or changed in this run. If there are any, the menu resumes only a game under them.
    pub(super) asked_rules: RulesChoice,
    pub(super) dealer: Dealer,
    pub(super) drafts: Drafts,
    /// What this run has deleted and can bring back, the latest last.
    pub(super) deleted: Vec<Record>,
    pub(super) effects: Vec<Effect>,
    pub(super) series: Option<Series>,
    /// For the network. The loop carries them out once what is staged has been saved.
    pub orders: Vec<Order>,
    pub(super) find_networks: fn() -> Vec<Interface>,
    find_zone: fn() -> TimeZone,
    save_file: SaveFile,
}

impl Context {
    pub(super) fn new(launch: Launch, now: Now) -> Self {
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
            drafts: Drafts::default(),
            deleted: Vec::new(),
            effects: Vec::new(),
            series: None,
            orders: Vec::new(),
            find_networks: launch.find_networks,
            find_zone: launch.find_zone,
            save_file: launch.save_file,
        }
    }

    pub(super) fn settings(&self) -> &Settings {
        &self.settings
    }

    /// Changes the settings, and saves those that changed.
    pub(super) fn remember(&mut self, change: impl FnOnce(&mut Settings)) {
        let earlier = self.settings.clone();
        change(&mut self.settings);
        for (key, value) in self.settings.clone().rows_changed_from(earlier) {
            self.store.stage(Change::Setting(key, value));
        }
    }

    pub(super) fn menu_rules(&self) -> Rules {
        self.asked_rules.over(self.settings.rules())
    }

    pub(super) fn uses_mouse(&self) -> bool {
        self.settings.mouse != Some(false)
    }

    pub(super) fn marks_memos(&self) -> bool {
        self.settings.auto_marks != Some(false)
    }

    pub(super) fn zone(&self) -> TimeZone {
        (self.find_zone)()
    }

    pub(super) fn today(&self) -> Date {
        self.zone().to_datetime(self.now.time).date()
    }

    pub(super) fn share(&self, shared: Shared) -> Share {
        Share {
            text: self.lang.share_text(shared, self.ascii),
            note: None,
        }
    }

    /// Saves the names as a file if there are too many for a command. `names` are everyone in any of the races.
    pub(super) fn share_races(&mut self, races: &[RaceRecord], names: &[Name]) -> Share {
        let zone = self.zone();
        let held = |race| Held {
            race,
            date: zone.to_datetime(race.started_at).date(),
            which_try: self.store.try_of(race, &zone),
        };
        let held: Vec<Held> = races.iter().map(held).collect();
        let (list, note) = self.save_list(ListFile::for_long_commands(races, names));
        Share {
            note,
            ..self.share(Shared::Races(&held, list.as_ref()))
        }
    }

    /// The seal goes out with its names, so that people can see that they are in before the word is given.
    pub(super) fn share_seal(&self, draw: &SealedDraw) -> Share {
        let (list, note) = self.save_list(ListFile::for_long_list(&draw.entry.names));
        let text = self.lang.seal_announcement(&draw.entry, &draw.seal(), list.as_ref());
        Share { text, note }
    }

    /// Returns the list if it was saved, and a note on how that went.
    fn save_list(&self, list: Option<ListFile>) -> (Option<ListFile>, Option<String>) {
        match list.map(|list| (self.save(&list.name, &list.content), list)) {
            None => (None, None),
            Some((Ok(path), list)) => (Some(list), Some(self.lang.list_saved(&path))),
            Some((Err(cause), _)) => (None, Some(self.lang.list_not_saved(&cause))),
        }
    }

    /// Saves a file in the current folder. Returns its path, or else the cause of the failure, ready to show.
    pub(super) fn save(&self, name: &str, content: impl AsRef<[u8]>) -> Result<String, String> {
        let path = (self.save_file)(name, content.as_ref()).map_err(|error| self.lang.file_trouble(&error))?;
        Ok(harmless(&path.to_string_lossy()))
    }

    /// The file is named after its content, so it never takes the place of another, and no title has a say in it.
    pub(super) fn save_picture(&mut self, picture: &Picture) {
        let lang = self.lang;
        let (kind, date) = (picture.subject.keyword(), picture.subject.date(&self.zone()));
        let [first, second, third, ..]: [u8; 32] = Sha256::digest(&picture.bytes).into();
        let name = format!(
            "homestretch-{kind}-{date}-{first:02x}{second:02x}{third:02x}.{}",
            picture.ending
        );
        let saved = self.save(&name, &picture.bytes);
        self.effects
            .extend(saved.iter().map(|path| Effect::PrintOnExit(lang.saved_as(path))));
        self.remark = Some(match (saved, picture.is_on_clipboard) {
            (Ok(path), true) => Remark::Told(lang.copied_and_saved_as(&path)),
            (Ok(path), false) => Remark::Told(lang.saved_as(&path)),
            (Err(cause), true) => Remark::Failed(format!("{} {}", lang.not_saved(&cause), lang.card_was_only_copied())),
            (Err(cause), false) => Remark::Failed(lang.not_saved(&cause)),
        });
    }

    /// A team's draw has the speed of its ritual.
    pub(super) fn speed_of(&mut self, entry: &RaceSetup) -> Speed {
        let of_ritual = self.ritual_of(entry).map(|(_, ritual)| ritual.speed);
        of_ritual.or(self.settings.race_speed).unwrap_or(Speed::USUAL)
    }

    pub(super) fn remember_speed(&mut self, entry: &RaceSetup, speed: Speed) {
        match self.ritual_of(entry) {
            Some((team, ritual)) => self.store.stage(Change::Ritual(team, Ritual { speed, ..ritual })),
            None => self.remember(|settings| settings.race_speed = Some(speed)),
        }
    }

    fn ritual_of(&mut self, entry: &RaceSetup) -> Option<(Name, Ritual)> {
        let team = entry.purpose.team.clone()?;
        let ritual = self.store.ritual(&team, entry.purpose.title.as_ref())?;
        Some((team, ritual))
    }

    /// Makes the edit at once, and remarks on how it went. Returns whether it was made.
    pub(super) fn edit(&mut self, edit: &Edit) -> bool {
        let edited = match self.store.edit(edit) {
            Ok(edited) => edited,
            Err(fault) => {
                self.remark = Some(Remark::NotEdited(fault));
                return false;
            }
        };
        match &edited {
            Edited::Deleted(record) => self.deleted.push(record.clone()),
            Edited::Restored(_) => _ = self.deleted.pop(),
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
