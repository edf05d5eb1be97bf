//! What leaves the app: text to pass on, and files in the current folder.

use sha2::{Digest, Sha256};

use super::context::Context;
use super::event::{Effect, Picture, Remark, Share};
use crate::domain::racing::{Name, RaceRecord, SealedDraw};
use crate::text::{Held, ListFile, Shared, harmless};

impl Context {
    pub(super) fn share(&self, shared: Shared) -> Share {
        Share {
            text: self.lang.share_text(shared, self.ascii),
            note: None,
        }
    }

    /// Saves the names as a file if there are too many for a command. `names` are everyone in any of the races.
    pub(super) fn share_races(&self, races: &[RaceRecord], names: &[Name]) -> Share {
        let zone = self.zone();
        let held = |race| Held {
            race,
            date: zone.to_datetime(race.started_at).date(),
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
        let (list, note) = self.save_list(ListFile::for_long_list(&draw.setup.names));
        let text = self.lang.seal_announcement(&draw.setup, &draw.seal(), list.as_ref());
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
}
