//! The command that replays a result, spelled so that sh, cmd.exe and PowerShell all read it alike.

use std::collections::HashSet;

use crate::domain::baseball::puzzle::{Deal, Source};
use crate::domain::baseball::{Challenge, Game};
use crate::domain::lists;
use crate::domain::racing::{Draw, Method, Name, RaceRecord, Seal};
use crate::domain::seed::short_digest;

/// Some chat apps cut a longer message, and cmd.exe refuses a line of four times as much.
const LONGEST_COMMAND: usize = 2000;

/// Between double quotes, one shell or another still acts on these. PowerShell takes curly quotes for straight ones.
const UNQUOTABLE: [char; 9] = ['"', '$', '`', '\\', '!', '%', '“', '”', '„'];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Spelling {
    AsWritten,
    /// Characters that a shell would act on, and commas, are written as `\uXXXX` for `--escaped` to read.
    Escaped,
}

impl Spelling {
    fn that_keeps(texts: &[&str]) -> Self {
        if texts.iter().any(|text| text.contains(UNQUOTABLE)) {
            Self::Escaped
        } else {
            Self::AsWritten
        }
    }

    fn of(self, text: &str) -> String {
        let mut spelled = String::new();
        for character in text.chars() {
            if self == Self::Escaped && (character == ',' || UNQUOTABLE.contains(&character)) {
                spelled += &format!("\\u{:04x}", u32::from(character));
            } else {
                spelled.push(character);
            }
        }
        spelled
    }

    fn flag(self) -> &'static str {
        match self {
            Self::AsWritten => "",
            Self::Escaped => " --escaped",
        }
    }
}

/// The names of races whose commands would be too long to hold them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ListFile {
    /// It is made from the content, so saving the same list twice gives one file.
    pub name: String,
    pub content: String,
    names: Vec<Name>,
}

impl ListFile {
    /// `names` must hold everyone who is in any of the races.
    pub fn for_long_commands(races: &[RaceRecord], names: &[Name]) -> Option<Self> {
        let is_long = |race| race_command(race, None).encode_utf16().count() > LONGEST_COMMAND;
        races.iter().any(is_long).then(|| Self::of(names))
    }

    pub fn for_long_list(names: &[Name]) -> Option<Self> {
        Some(Self::of(names)).filter(|list| list.content.encode_utf16().count() > LONGEST_COMMAND)
    }

    fn of(names: &[Name]) -> Self {
        let content = lists::saved::written(names);
        Self {
            name: format!("homestretch-{}.txt", short_digest(&[&content], 4)),
            content,
            names: names.to_vec(),
        }
    }
}

pub fn game_command(game: &Game) -> String {
    match game.daily_date() {
        Some(date) => format!("homestretch baseball --daily {date}"),
        None => challenge_command(Challenge::of(game)),
    }
}

pub fn challenge_command(challenge: Challenge) -> String {
    format!("homestretch baseball --challenge {challenge}")
}

/// A position from a game has no seed, so its command only leads to other puzzles.
pub fn puzzle_command(deal: &Deal) -> String {
    match (&deal.source, deal.seed()) {
        (Source::Daily(date), _) => format!("homestretch puzzle --daily {date}"),
        (_, Some(seed)) => {
            let spelling = Spelling::that_keeps(&[seed.as_str()]);
            let seed = shell_word(&spelling.of(seed.as_str()));
            format!(
                "homestretch puzzle --level {} --seed {seed}{}",
                deal.level,
                spelling.flag()
            )
        }
        (_, None) => "homestretch puzzle".to_owned(),
    }
}

/// Returns the command that replays a race or a draw. It names no team, so that a replay adds nothing to a team's
/// tally.
pub fn race_command(race: &RaceRecord, list: Option<&ListFile>) -> String {
    let (setup, circumstances) = (&race.setup, &race.setup.circumstances);
    let entrants: Vec<Name> = setup.entrants().cloned().collect();
    let racing: HashSet<&Name> = entrants.iter().collect();
    let left_out: Vec<Name> = list
        .iter()
        .flat_map(|list| &list.names)
        .filter(|name| !racing.contains(name))
        .cloned()
        .collect();
    let replaced: Vec<Name> = race
        .replacements
        .iter()
        .map(|replacement| setup.name(replacement.car).clone())
        .collect();
    let mut texts = match &circumstances.sealed {
        Some(sealed) => vec![("key", sealed.key.to_string()), ("word", sealed.word.to_string())],
        None => Vec::from_iter(setup.dice().seed().map(|seed| ("seed", seed.to_string()))),
    };
    texts.extend(Seal::of_held(setup).map(|seal| ("seal", seal.to_string())));
    texts.extend(setup.title().map(|title| ("title", title.to_string())));

    let joined = |names: &[Name], spelling: Spelling| {
        names
            .iter()
            .map(|name| spelling.of(name.as_str()))
            .collect::<Vec<_>>()
            .join(",")
    };
    let line = joined(&entrants, Spelling::AsWritten);
    let mut spelling = Spelling::that_keeps(
        &texts
            .iter()
            .map(|(_, text)| text.as_str())
            .chain([line.as_str()])
            .collect::<Vec<_>>(),
    );
    let is_read_back =
        |names: &[Name]| lists::literal(&joined(names, Spelling::AsWritten), None).is_ok_and(|read| read == names);
    let mut named = vec![&left_out, &replaced, &circumstances.owed];
    named.extend(list.is_none().then_some(&entrants));
    if setup.stake().is_some() && !named.into_iter().all(|names| is_read_back(names)) {
        spelling = Spelling::Escaped;
    }

    let mut command = format!("homestretch {} --rounds {}", setup.kind(), setup.rounds());
    if let Some(rolls) = setup.dice().written_rolls() {
        command += &format!(" --rolls {}", shell_word(&rolls));
    }
    for (option, text) in texts {
        command += &format!(" --{option} {}", shell_word(&spelling.of(&text)));
    }
    command += &setup.as_draw().map(method_flags).unwrap_or_default();
    for (option, names) in [
        ("without", left_out),
        ("owed", circumstances.owed.clone()),
        ("strike", replaced),
    ] {
        if !names.is_empty() {
            command += &format!(" --{option} {}", shell_word(&joined(&names, spelling)));
        }
    }
    match list {
        Some(list) => format!("{command}{} --file {}", spelling.flag(), list.name),
        None => format!(
            "{command}{} {}",
            spelling.flag(),
            shell_word(&joined(&entrants, spelling))
        ),
    }
}

fn method_flags(draw: &Draw) -> String {
    // Every field is named, so that a new one cannot be forgotten. The rounds and the title are written with those of a
    // race, and whose turn it was shows in `--without` and `--owed`.
    let &Draw {
        method,
        count,
        rounds: _,
        title: _,
        no_repeats: _,
    } = draw;
    let word: &str = method.into();
    match method {
        Method::Groups | Method::GroupSize => format!(" --{word} {count}"),
        Method::First | Method::Last if count.get() > 1 => format!(" --pick {word} --count {count}"),
        Method::First | Method::Last | Method::Order => format!(" --pick {word}"),
    }
}

fn shell_word(text: &str) -> String {
    if text.starts_with('-') {
        // This must not be read as an option, and PowerShell drops `--`. A leading space does the job, and is trimmed
        // when the argument is read.
        format!("\" {text}\"")
    } else if text
        .chars()
        .all(|character| character.is_alphanumeric() || matches!(character, '-' | '_'))
    {
        text.to_owned()
    } else {
        format!("\"{text}\"")
    }
}
