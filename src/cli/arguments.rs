//! Checks one command's arguments, and turns them into its request.

use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::ArgMatches;
use clap_complete::Shell;

use super::definition;
use super::request::*;
use crate::domain::baseball::duel::FRIEND_NAME_LENGTH;
use crate::domain::baseball::puzzle::Level;
use crate::domain::baseball::{Challenge, Clue, Code, Rules, RulesChoice, ZeroRule};
use crate::domain::lists::saved;
use crate::domain::live::{HostOrJoin, Invitation, is_address};
use crate::domain::racing::{Dice, Name, NamesError, RACE_NAME_LENGTH, Rounds, race_names};
use crate::domain::seed::Seed;
use crate::system::deadline::DEFAULT_TIME_LIMIT;
use crate::system::files::list_file;
use crate::text::Lang;

/// The arguments that clap matched for one command. Each error is a sentence in `lang`, ready to print.
pub struct Arguments<'a> {
    pub matches: &'a ArgMatches,
    pub lang: Lang,
}

impl Arguments<'_> {
    pub fn text(&self, id: &str) -> Option<&str> {
        self.matches.get_one::<String>(id).map(String::as_str)
    }

    pub fn path(&self, id: &str) -> Option<PathBuf> {
        self.matches.get_one(id).cloned()
    }

    fn texts(&self, id: &str) -> impl Iterator<Item = &str> {
        self.matches
            .get_many::<String>(id)
            .into_iter()
            .flatten()
            .map(String::as_str)
    }

    fn read<T, E>(
        &self,
        id: &str,
        parse: fn(&str) -> Result<T, E>,
        explain: impl Fn(E) -> String,
    ) -> Result<Option<T>, String> {
        self.text(id).map(parse).transpose().map_err(explain)
    }

    fn rules(&self) -> RulesChoice {
        let digits = self.text("digits").and_then(|digits| digits.parse().ok());
        RulesChoice {
            digits,
            zero: self.text("zero").and_then(|word| word.parse::<ZeroRule>().ok()),
        }
    }

    pub fn seed(&self) -> Result<Option<Seed>, String> {
        let Some(text) = self.text("seed") else { return Ok(None) };
        let seed = Seed::parse(&self.unescaped(text)?);
        seed.map(Some).map_err(|_| self.lang.bad_seed().to_owned())
    }

    pub fn is_escaped(&self) -> bool {
        matches!(self.matches.try_get_one("escaped"), Ok(Some(true)))
    }

    /// Decodes `text` as the inside of a JSON string if `--escaped` was given, and otherwise leaves it as it is.
    pub fn unescaped(&self, text: &str) -> Result<String, String> {
        if !self.is_escaped() {
            return Ok(text.to_owned());
        }
        serde_json::from_str(&format!("\"{text}\"")).map_err(|_| self.lang.bad_escape(text))
    }

    /// The names in the file of a shared command, which is not guessed at.
    pub fn shared_names(&self, path: &Path, limit: usize) -> Result<Vec<Name>, String> {
        let text = list_file::read_shared(path).map_err(|error| error.message(path, self.lang))?;
        let body = saved::body(&text);
        let lines = body.unwrap_or(&text).lines().filter(|line| !line.trim().is_empty());
        let names: Vec<String> = match body {
            Some(_) => lines.map(str::to_owned).collect(),
            None => lines.map(|line| self.unescaped(line)).collect::<Result<_, _>>()?,
        };
        Name::parse_all((1..).zip(names.iter().map(String::as_str)), limit)
            .map_err(|error| self.lang.names_error(&error))
    }

    fn car_names(&self) -> Result<Option<Vec<Name>>, String> {
        let names = match (self.path("file"), self.text("names")) {
            (Some(path), _) => Some(self.shared_names(&path, RACE_NAME_LENGTH)?)
                .filter(|names| !names.is_empty())
                .ok_or(NamesError::NoNames),
            (None, Some(text)) => race_names(&self.unescaped(text)?),
            (None, None) => return Ok(None),
        };
        names.map(Some).map_err(|error| self.lang.names_error(&error))
    }

    pub fn rounds(&self) -> Result<Option<Rounds>, String> {
        self.read("rounds", Rounds::parse, |error| self.lang.rounds_error(error))
    }

    fn secret(&self, text: &str) -> Result<Code, String> {
        Code::parse(text, self.rules().over(Rules::CLASSIC)).map_err(|error| self.lang.bad_secret(text, error))
    }

    pub fn deal(&self) -> Result<GameOptions, String> {
        let secrets = self
            .texts("secret")
            .flat_map(|list| list.split(','))
            .map(|text| self.secret(text));
        Ok(GameOptions {
            rules: self.rules(),
            seed: self.seed()?,
            secrets: secrets.collect::<Result<_, _>>()?,
        })
    }

    pub fn duel(&self) -> Result<Play, String> {
        if self.matches.contains_id("live") {
            return self.live().map(Play::Live);
        }
        Ok(Play::Duel {
            deal: GameOptions {
                rules: self.rules(),
                seed: self.seed()?,
                secrets: Vec::new(),
            },
            against: self.text("against").and_then(|word| word.try_into().ok()),
        })
    }

    fn live(&self) -> Result<LiveOptions, String> {
        let (lang, address) = (self.lang, self.text("address"));
        if let Some(address) = address.filter(|address| !is_address(address)) {
            return Err(lang.bad_address(address));
        }
        let host_or_join = if self.matches.get_flag("host") {
            HostOrJoin::Host {
                rules: self.rules(),
                address: address.map(str::to_owned),
                is_new: self.matches.get_flag("new"),
            }
        } else {
            let code: String = self.texts("join").collect();
            HostOrJoin::Join(Invitation::parse(&code, address).map_err(|fault| lang.code_fault(fault))?)
        };
        let name = |text| Name::parse(text, FRIEND_NAME_LENGTH).map_err(|fault| lang.name_fault("--name", text, fault));
        Ok(LiveOptions {
            host_or_join,
            name: self.text("name").map(name).transpose()?,
        })
    }

    fn daily(&self) -> Option<DailyChoice> {
        match self.text("daily") {
            Some(date) => Some(DailyChoice::Written(date.to_owned())),
            None => self.matches.contains_id("daily").then_some(DailyChoice::Today),
        }
    }

    pub fn puzzle(&self) -> Result<PuzzleOptions, String> {
        Ok(PuzzleOptions {
            level: self.text("level").and_then(|level| Level::new(level.parse().ok()?)),
            seed: self.seed()?,
            daily: self.daily(),
            json: self.matches.get_flag("json"),
        })
    }

    pub fn baseball(&self) -> Result<Play, String> {
        if let Some(challenge) = self.read("challenge", Challenge::parse, |error| self.lang.challenge_error(error))? {
            return Ok(Play::Challenge(challenge));
        }
        let daily = self.daily();
        if daily.is_some() && self.rules().over(Rules::CLASSIC) != Rules::CLASSIC {
            return Err(self.lang.daily_has_fixed_rules().to_owned());
        }
        Ok(Play::Baseball {
            deal: self.deal()?,
            daily,
        })
    }

    pub fn race(&self) -> Result<RaceOptions, String> {
        let names = self.car_names()?;
        if names.is_none() && self.matches.get_flag("json") {
            return Err(self.lang.missing_argument("NAMES"));
        }
        Ok(RaceOptions {
            names,
            rounds: self.rounds()?,
            seed: self.seed()?,
            rolls: self.read("rolls", Dice::parse_rolls, |error| self.lang.rolls_error(&error))?,
            json: self.matches.get_flag("json"),
            picture: self.picture()?,
        })
    }

    pub fn picture(&self) -> Result<Option<PictureFile>, String> {
        let Some(path) = self.path("picture") else {
            return Ok(None);
        };
        let format = match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
            Some("png") => PictureFormat::Png,
            Some("gif") => PictureFormat::Gif,
            _ => return Err(self.lang.bad_picture_ending(&path)),
        };
        Ok(Some(PictureFile { path, format }))
    }

    fn chosen<T: Copy>(&self, flags: &[(&str, T)]) -> Option<T> {
        flags
            .iter()
            .find(|(flag, _)| self.matches.get_flag(flag))
            .map(|&(_, choice)| choice)
    }

    pub fn records(&self) -> Result<RecordsOptions, String> {
        let output = self.path("output").filter(|path| path != Path::new("-"));
        let by_flag = self.chosen(&[("json", Format::Json), ("csv", Format::Csv)]);
        let format = match &output {
            Some(path) => self.format_of(path, by_flag)?,
            None => by_flag.unwrap_or(Format::Text),
        };
        let named = RecordKind::BY_KEYWORD
            .into_iter()
            .find(|&(keyword, _)| self.text("table") == Some(keyword));
        Ok(RecordsOptions {
            table: named
                .map(|(_, table)| table)
                .or((format == Format::Csv).then_some(RecordKind::Baseball)),
            format,
            output,
        })
    }

    /// A file with another ending belongs to another program, so it is neither replaced nor made by accident.
    fn format_of(&self, output: &Path, by_flag: Option<Format>) -> Result<Format, String> {
        let ending = output.extension().unwrap_or_default().to_ascii_lowercase();
        let by_ending = match ending.to_str() {
            Some("" | "txt") => Format::Text,
            Some("csv") => Format::Csv,
            Some("json") => Format::Json,
            _ if output.symlink_metadata().is_ok() => return Err(self.lang.would_replace_other_file(output)),
            _ => return by_flag.ok_or_else(|| self.lang.unknown_export_ending(output)),
        };
        Ok(by_flag.unwrap_or(by_ending))
    }

    /// Reads the clues and the rules that they are under. Without `--digits`, the first clue gives the length.
    fn clues(&self) -> Result<(Rules, Vec<Clue>), String> {
        let mut asked = self.rules();
        asked.digits = asked.digits.or_else(|| Clue::length_in(self.texts("clues").next()?));
        let rules = asked.over(Rules::CLASSIC);
        let clue = |(text, number)| Clue::parse(text, rules).map_err(|error| self.lang.clue_error(number, text, error));
        Ok((rules, self.texts("clues").zip(1..).map(clue).collect::<Result<_, _>>()?))
    }

    pub fn explain(&self) -> Result<ExplainOptions, String> {
        let (rules, clues) = self.clues()?;
        Ok(ExplainOptions {
            rules,
            clues,
            json: self.matches.get_flag("json"),
        })
    }

    pub fn solve(&self) -> Result<SolveOptions, String> {
        let outputs = [("json", SolveOutput::Json), ("tree", SolveOutput::Tree)];
        let output = self.chosen(&outputs).unwrap_or(SolveOutput::Text);
        let from_scratch = self.matches.get_flag("from-scratch");
        let time_limit = match self.read("time-limit", seconds, |()| self.lang.bad_time_limit().to_owned())? {
            Some(limit) => Some(limit).filter(|limit| !limit.is_zero()),
            None => (!from_scratch).then_some(DEFAULT_TIME_LIMIT),
        };
        let (rules, clues) = self.clues()?;
        Ok(SolveOptions {
            rules,
            clues,
            output,
            time_limit,
            from_scratch,
        })
    }

    pub fn completions(&self) -> String {
        let mut script = Vec::new();
        if let Some(&shell) = self.matches.get_one::<Shell>("shell") {
            clap_complete::generate(
                shell,
                &mut definition::command(self.lang),
                definition::PROGRAM,
                &mut script,
            );
        }
        String::from_utf8_lossy(&script).into_owned()
    }

    pub fn review(&self) -> Result<ReviewOptions, String> {
        let rules = self.rules().over(Rules::CLASSIC);
        let secret = self.secret(self.text("secret").unwrap_or_default())?;
        let mut guesses = Vec::new();
        for (text, number) in self.texts("guesses").zip(1..) {
            if guesses.last() == Some(&secret) {
                return Err(self.lang.guess_after_win(number));
            }
            guesses.push(Code::parse(text, rules).map_err(|error| self.lang.bad_guess(number, text, error))?);
        }
        Ok(ReviewOptions {
            rules,
            secret,
            guesses,
            json: self.matches.get_flag("json"),
        })
    }
}

fn seconds(text: &str) -> Result<Duration, ()> {
    Duration::try_from_secs_f64(text.trim().parse().map_err(drop)?).map_err(drop)
}
