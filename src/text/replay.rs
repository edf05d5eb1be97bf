//! The command that replays a result, spelled so that sh, cmd.exe and PowerShell all read it alike.

use sha2::{Digest, Sha256};

use crate::domain::baseball::puzzle::{Deal, Source};
use crate::domain::baseball::{Challenge, Game};
use crate::domain::racing::{Name, Pick, RaceRecord};
use crate::domain::seed::Seed;
use crate::lists;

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

/// The names of a race whose command would be too long to hold them.
pub struct ListFile {
    /// It is made from the content, so saving the same list twice gives one file.
    pub name: String,
    pub content: String,
}

impl ListFile {
    pub fn for_long_command(race: &RaceRecord) -> Option<Self> {
        if race_command(race, None).encode_utf16().count() <= LONGEST_COMMAND {
            return None;
        }
        let lines = race
            .entry
            .names
            .iter()
            .map(|name| Spelling::Escaped.of(name.as_str()) + "\n");
        let content: String = lines.collect();
        let hash = Sha256::digest(&content);
        let tag: String = hash[..4].iter().map(|byte| format!("{byte:02x}")).collect();
        Some(Self {
            name: format!("homestretch-{tag}.txt"),
            content,
        })
    }
}

/// Returns the command that replays a race or a draw. It names no team, so that a replay adds nothing to a team's
/// tally.
pub fn race_command(race: &RaceRecord, list: Option<&ListFile>) -> String {
    let entry = &race.entry;
    let names: Vec<&str> = entry.names.iter().map(Name::as_str).collect();
    let line = names.join(",");
    let seed = entry.dice().seed().map(Seed::as_str);
    let title = entry.purpose.title.as_ref().map(Name::as_str);
    let mut spelling = Spelling::that_keeps(&[&line, seed.unwrap_or_default(), title.unwrap_or_default()]);
    let is_read_back = || lists::literal(&line, None).is_ok_and(|read| read == entry.names);
    if list.is_some() || (entry.stake().is_some() && !is_read_back()) {
        spelling = Spelling::Escaped;
    }

    let mut command = format!("homestretch {} --rounds {}", entry.kind(), entry.rounds);
    if let Some(rolls) = entry.dice().written_rolls() {
        command += &format!(" --rolls {}", shell_word(&rolls));
    }
    if let Some(seed) = seed {
        command += &format!(" --seed {}", shell_word(&spelling.of(seed)));
    }
    if let Some(title) = title {
        command += &format!(" --title {}", shell_word(&spelling.of(title)));
    }
    if let Some(groups) = entry.purpose.groups {
        command += &format!(" --groups {groups}");
    } else if let Some(stake) = entry.stake() {
        command += &format!(" --pick {}", stake.pick.keyword());
        if stake.pick != Pick::Order && stake.count > 1 {
            command += &format!(" --count {}", stake.count);
        }
    }
    if let Some(list) = list {
        return format!("{command}{} --file {}", spelling.flag(), list.name);
    }
    let spelled: Vec<String> = names.iter().map(|name| spelling.of(name)).collect();
    format!("{command}{} {}", spelling.flag(), shell_word(&spelled.join(",")))
}

/// Makes `text` one argument in any shell. It uses double quotes because cmd.exe has no single ones, and it quotes
/// commas because PowerShell would make a list of them.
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
