//! Names that are safe to draw and can be told apart.

use std::collections::HashSet;
use std::fmt;

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthChar;

use crate::domain::typed::{is_direction_mark, is_directive, is_padding};

pub const MAX_CARS: usize = 2000;
/// In grapheme clusters.
pub const RACE_NAME_LENGTH: usize = 5;
pub const DRAW_NAME_LENGTH: usize = 60;
/// A limit in characters is not enough, because one letter can carry any number of accents.
pub const DRAW_NAME_BYTES: usize = 1024;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Name(String);

impl TryFrom<String> for Name {
    type Error = &'static str;

    fn try_from(stored: String) -> Result<Self, Self::Error> {
        Self::from_record(&stored).ok_or("no name")
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NameFault {
    Empty,
    TooLong { limit: usize },
    TooManyBytes,
    Invisible,
    Control,
    Repeated,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NamesError {
    /// `position` counts from 1.
    Entry {
        position: usize,
        text: String,
        fault: NameFault,
    },
    NoNames,
    TooFew,
    TooMany,
}

impl Name {
    /// `limit` counts characters.
    pub fn parse(text: &str, limit: usize) -> Result<Self, NameFault> {
        let name = Self::cleaned(text);
        if name.is_empty() {
            Err(NameFault::Empty)
        } else if name.chars().any(is_directive) {
            Err(NameFault::Control)
        } else if !name.chars().any(leaves_ink) {
            Err(NameFault::Invisible)
        } else if name.graphemes(true).nth(limit).is_some() {
            Err(NameFault::TooLong { limit })
        } else if name.len() > DRAW_NAME_BYTES {
            Err(NameFault::TooManyBytes)
        } else {
            Ok(Self(name))
        }
    }

    /// Takes off what files and chat apps put round a name unseen. Every name passes through here, however it arrives,
    /// because a car's dice and a seal depend on its exact spelling.
    pub fn cleaned(text: &str) -> String {
        let unmarked: String = text
            .chars()
            .filter(|&character| !is_direction_mark(character))
            .collect();
        unmarked.trim_matches(is_padding).nfc().collect()
    }

    /// A name that was checked before it was stored. Newer Unicode tables must not make an old record unreadable.
    pub fn from_record(text: &str) -> Option<Self> {
        (!text.is_empty() && !text.chars().any(is_directive)).then(|| Self(text.to_owned()))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Splits a label such as `정서희(영업1팀)` into the person and what tells them from a namesake.
    pub fn person_and_tag(label: &str) -> (&str, Option<&str>) {
        let split = [('(', ')'), ('[', ']'), ('（', '）')]
            .into_iter()
            .find_map(|(open, close)| {
                let after = label.strip_suffix(close).and_then(|rest| rest.split_once(open));
                let before = || {
                    label
                        .strip_prefix(open)?
                        .split_once(close)
                        .map(|(tag, person)| (person, tag))
                };
                after.or_else(before).filter(|(person, _)| !person.trim().is_empty())
            });
        split.map_or((label, None), |(person, tag)| (person.trim(), Some(tag.trim())))
    }

    /// Equal for texts that look the same.
    pub fn likeness(text: &str) -> String {
        Self::cleaned(text)
            .chars()
            .filter(|&character| !is_invisible_filler(character))
            .collect()
    }

    /// Whether someone who typed that meant this name. Letter case is no difference here.
    pub fn is_written(&self, text: &str) -> bool {
        Self::folded(&self.0) == Self::folded(text)
    }

    /// Equal for texts that look the same or differ only in letter case.
    pub fn folded(text: &str) -> String {
        Self::likeness(text).to_lowercase()
    }

    /// Checks entries, given with their positions, and stops at the first fault.
    pub fn parse_all<'a>(
        entries: impl IntoIterator<Item = (usize, &'a str)>,
        limit: usize,
    ) -> Result<Vec<Self>, NamesError> {
        let (mut names, mut seen) = (Vec::new(), HashSet::new());
        for (position, text) in entries {
            if names.len() == MAX_CARS {
                return Err(NamesError::TooMany);
            }
            let refuse = |fault| NamesError::Entry {
                position,
                text: text.trim().to_owned(),
                fault,
            };
            let name = Self::parse(text, limit).map_err(refuse)?;
            if !seen.insert(Self::likeness(&name.0)) {
                return Err(refuse(NameFault::Repeated));
            }
            names.push(name);
        }
        Ok(names)
    }
}

/// Characters that would make two names differ without looking different.
fn is_invisible_filler(character: char) -> bool {
    matches!(
        character,
        '\u{ad}' | '\u{115f}' | '\u{1160}' | '\u{3164}' | '\u{ffa0}' | '\u{2800}' | '\u{200b}'
    ) || matches!(character, '\u{2060}'..='\u{2064}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}')
}

fn leaves_ink(character: char) -> bool {
    character.width().unwrap_or(0) > 0 && !character.is_whitespace() && !is_invisible_filler(character)
}

impl fmt::Display for Name {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

/// The classroom form: names between commas, none of them empty.
pub fn race_names(text: &str) -> Result<Vec<Name>, NamesError> {
    if text.is_empty() {
        return Err(NamesError::NoNames);
    }
    Name::parse_all((1..).zip(text.split(',')), RACE_NAME_LENGTH)
}

pub fn check_draw_size(names: usize) -> Result<(), NamesError> {
    match names {
        0 | 1 => Err(NamesError::TooFew),
        2..=MAX_CARS => Ok(()),
        _ => Err(NamesError::TooMany),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn accepts_and_tidies() {
        let read = |text| {
            race_names(text)
                .unwrap()
                .iter()
                .map(Name::to_string)
                .collect::<Vec<_>>()
        };
        assert_eq!(read("pobi,\u{3000}crong "), ["pobi", "crong"]);
        assert_eq!(
            read("\u{feff}pobi,\u{202a}jun\u{202c},a\u{202e}b\u{200b}"),
            ["pobi", "jun", "ab"]
        );
        assert_eq!(
            read("wo ni,가나다라마,😊😊😊😊😊"),
            ["wo ni", "가나다라마", "😊😊😊😊😊"]
        );
        assert_eq!(read(&"김지원".nfd().collect::<String>()), ["김지원"]);
    }

    #[test]
    fn refusals_name_the_entry() {
        let cases = [
            ("pobi,javaji", 2, NameFault::TooLong { limit: 5 }),
            ("pobi,,jun", 2, NameFault::Empty),
            ("pobi,woni,", 3, NameFault::Empty),
            ("pobi, pobi", 2, NameFault::Repeated),
            ("jun,jun\u{200b}", 2, NameFault::Repeated),
            (" ", 1, NameFault::Empty),
            ("\u{3164}", 1, NameFault::Invisible),
            ("a\x1b[H", 1, NameFault::Control),
            ("a\u{2028}b", 1, NameFault::Control),
        ];
        for (text, expected_position, expected_fault) in cases {
            let Err(NamesError::Entry { position, fault, .. }) = race_names(text) else {
                panic!("{text}")
            };
            assert_eq!((position, fault), (expected_position, expected_fault), "{text}");
        }
    }

    #[test]
    fn two_thousand_cars_at_most() {
        let list = |count| (0..count).map(|n: usize| n.to_string()).collect::<Vec<_>>().join(",");
        assert_eq!(race_names(&list(2000)).unwrap().len(), 2000);
        assert_eq!(race_names(&list(2001)), Err(NamesError::TooMany));
    }
}
