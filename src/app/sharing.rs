//! What leaves the app: text to pass on, and files in the current folder.

use sha2::{Digest, Sha256};

use super::context::Context;
use super::event::{Effect, Picture, Remark, Share, WithFile};
use crate::domain::racing::{Name, RaceRecord, SealedDraw};
use crate::text::{Held, ListFile, Shared, harmless};

impl<D> Context<D> {
    pub fn share(&self, shared: Shared) -> Share {
        Share::of(self.lang.share_text(shared))
    }

    /// `names` are everyone in any of the races.
    pub fn share_races(&self, races: &[RaceRecord], names: &[Name]) -> Share {
        let zone = self.zone();
        let held = |race| Held {
            race,
            date: zone.to_datetime(race.started_at).date(),
        };
        let held: Vec<Held> = races.iter().map(held).collect();
        self.offering_a_file(ListFile::for_long_commands(races, names), |list| {
            self.lang.share_text(Shared::Races(&held, list))
        })
    }

    /// The seal goes out with its names, so that people can see that they are in before the word is given.
    pub fn share_seal(&self, draw: &SealedDraw) -> Share {
        self.offering_a_file(ListFile::for_long_list(&draw.setup.names), |list| {
            self.lang.seal_announcement(&draw.setup, &draw.seal(), list)
        })
    }

    fn offering_a_file(&self, list: Option<ListFile>, text: impl Fn(Option<&ListFile>) -> String) -> Share {
        Share {
            text: text(None),
            note: list.is_some().then(|| self.lang.too_long_for_a_chat().to_owned()),
            with_file: list.map(|list| WithFile {
                text: text(Some(&list)),
                list,
            }),
        }
    }

    /// Saves the names as the file that was offered, and gives what is then to be shared.
    pub fn save_list(&self, share: Share) -> Share {
        let Some(WithFile { text, list }) = &share.with_file else {
            return share;
        };
        match self.save(&list.name, &list.content) {
            Ok(path) => Share {
                note: Some(self.lang.list_saved(&path)),
                ..Share::of(text.clone())
            },
            Err(cause) => Share {
                note: Some(self.lang.not_saved(&cause)),
                ..share
            },
        }
    }

    /// Saves a file in the current folder. Returns its path, or else the cause of the failure, ready to show.
    pub fn save(&self, name: &str, content: impl AsRef<[u8]>) -> Result<String, String> {
        let path = (self.save_file)(name, content.as_ref()).map_err(|error| self.lang.file_trouble(&error))?;
        Ok(harmless(&path.to_string_lossy()))
    }

    /// The file is named after its content, so it never takes the place of another, and no title has a say in it.
    pub fn save_picture(&mut self, picture: &Picture) {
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
