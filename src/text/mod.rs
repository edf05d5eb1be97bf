//! The words that features share, in English and Korean side by side. English stays within ASCII, so that `--ascii` can draw it.

/// Defines methods on `Lang` that give a fixed phrase. Leaving out a language does not compile.
macro_rules! labels {
    ($($name:ident: $english:literal, $korean:literal;)*) => {
        impl Lang {
            $(pub fn $name(self) -> &'static str {
                match self {
                    Lang::English => $english,
                    Lang::Korean => $korean,
                }
            })*
        }
    };
}

/// Formats whichever of two templates the language calls for.
macro_rules! say {
    ($lang:expr, $english:literal, $korean:literal) => {
        match $lang {
            Lang::English => format!($english),
            Lang::Korean => format!($korean),
        }
    };
}

/// Defines methods on `Lang` that fill in a template.
macro_rules! sentences {
    ($($name:ident($($argument:ident: $kind:ty),*): $english:literal, $korean:literal;)*) => {
        impl Lang {
            $(pub fn $name(self, $($argument: $kind),*) -> String {
                say!(self, $english, $korean)
            })*
        }
    };
}

pub mod baseball;
pub mod challenge;
pub mod coach;
pub mod command_line;
pub mod commentary;
pub mod deduction;
mod doubts;
pub mod duel;
pub mod facts;
pub mod keys;
pub mod links;
pub mod lists;
pub mod live;
pub mod pictures;
pub mod prizes;
pub mod puzzles;
pub mod racing;
pub mod records;
pub mod replay;
pub mod review;
pub mod seals;
pub mod share;
pub mod shell;
pub mod storage;
pub mod tables;
pub mod teams;

pub use replay::{ListFile, game_command, puzzle_command};
pub use share::{Held, MOST_SHARED_ROWS, Shared};

use strum::{EnumString, IntoStaticStr};

use crate::domain::typed::is_directive;

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, serde::Serialize, serde::Deserialize)]
#[serde(try_from = "&str", into = "&str")]
#[strum(const_into_str)]
pub enum Lang {
    #[strum(serialize = "en")]
    English,
    #[strum(serialize = "ko")]
    Korean,
}

/// A phrase whose language is not yet known.
pub type Label = fn(Lang) -> &'static str;

impl Lang {
    pub const ALL: [Self; 2] = [Self::Korean, Self::English];
}

/// Makes a user's text safe to print, by spelling out as escapes any characters that a terminal would obey.
pub fn harmless(text: &str) -> String {
    let spell = |character: char| match is_directive(character) {
        true => character.escape_default().to_string(),
        false => character.to_string(),
    };
    text.chars().map(spell).collect()
}

/// Prepares a user's text to stand inside a message: made harmless, cut short and put in quotes.
pub fn quoted(text: &str) -> String {
    const LONGEST: usize = 40;
    let start: String = text.chars().take(LONGEST).collect();
    format!(
        "'{}{}'",
        harmless(&start),
        if start.len() < text.len() { "..." } else { "" }
    )
}

impl Lang {
    pub fn either(self, english: &'static str, korean: &'static str) -> &'static str {
        match self {
            Self::English => english,
            Self::Korean => korean,
        }
    }

    pub fn count(self, count: usize, one: &str, many: &str, korean_counter: &str) -> String {
        let noun = if count == 1 { one } else { many };
        say!(self, "{count} {noun}", "{count}{korean_counter}")
    }
}
