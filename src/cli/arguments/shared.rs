//! The options and the kinds of value that several commands have.

use std::path::{Path, PathBuf};

use clap::Args;
use clap::builder::{PathBufValueParser, PossibleValuesParser, TypedValueParser};

use super::lang;
use crate::cli::{GameOptions, PictureFile, PictureFormat};
use crate::domain::baseball::{Code, Rules, RulesChoice, ZeroRule};
use crate::domain::lists::saved;
use crate::domain::racing::{Name, Rounds};
use crate::domain::seed::Seed;
use crate::system::files::list_file;

/// Takes the word of one of the choices.
pub fn one_of<T, const N: usize>(choices: [T; N]) -> impl TypedValueParser<Value = T>
where
    T: Copy + Into<&'static str> + for<'a> TryFrom<&'a str, Error = strum::ParseError> + Send + Sync + 'static,
{
    PossibleValuesParser::new(choices.map(Into::<&str>::into)).try_map(|word| T::try_from(word.as_str()))
}

pub fn rounds(text: &str) -> Result<Rounds, String> {
    Rounds::parse(text).map_err(|error| lang().rounds_error(error))
}

pub fn picture() -> impl TypedValueParser<Value = PictureFile> {
    PathBufValueParser::new().try_map(|path: PathBuf| {
        let format = match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
            Some("png") => PictureFormat::Png,
            Some("gif") => PictureFormat::Gif,
            _ => return Err(lang().bad_picture_ending(&path)),
        };
        Ok(PictureFile { path, format })
    })
}

fn length() -> impl TypedValueParser<Value = usize> {
    PossibleValuesParser::new(Rules::LENGTHS.into_iter().map(|length| length.to_string())).try_map(|word| word.parse())
}

#[derive(Args, Clone, Copy)]
pub struct RulesArguments {
    #[arg(long, value_parser = length(), help = lang().option_digits())]
    digits: Option<usize>,
    #[arg(long, value_parser = one_of(ZeroRule::ALL), help = lang().option_zero())]
    zero: Option<ZeroRule>,
}

impl RulesArguments {
    pub fn choice(self) -> RulesChoice {
        RulesChoice {
            digits: self.digits,
            zero: self.zero,
        }
    }

    pub fn whole(self) -> Rules {
        self.choice().over(Rules::CLASSIC)
    }

    pub fn secret(self, text: &str) -> Result<Code, String> {
        Code::parse(text, self.whole()).map_err(|error| lang().bad_secret(text, error))
    }
}

#[derive(Args)]
pub struct SeedArgument {
    #[arg(long, value_name = "TEXT", help = lang().option_seed())]
    seed: Option<String>,
}

impl SeedArgument {
    pub fn checked(&self, escaping: Escaping) -> Result<Option<Seed>, String> {
        let Some(text) = &self.seed else { return Ok(None) };
        let seed = Seed::parse(&escaping.undo(text)?);
        seed.map(Some).map_err(|_| lang().bad_seed().to_owned())
    }
}

#[derive(Args)]
pub struct DealArguments {
    #[command(flatten)]
    pub rules: RulesArguments,
    #[command(flatten)]
    seed: SeedArgument,
    #[arg(long, value_name = "CODE,...", conflicts_with = "seed", help = lang().option_secrets())]
    secret: Option<String>,
}

impl DealArguments {
    pub fn checked(&self, escaping: Escaping) -> Result<GameOptions, String> {
        let secrets = self.secret.iter().flat_map(|list| list.split(','));
        Ok(GameOptions {
            rules: self.rules.choice(),
            seed: self.seed.checked(escaping)?,
            secrets: secrets.map(|text| self.rules.secret(text)).collect::<Result<_, _>>()?,
        })
    }

    pub fn first_given(&self) -> Option<&'static str> {
        let options = [
            ("--digits", self.rules.digits.is_some()),
            ("--zero", self.rules.zero.is_some()),
            ("--seed", self.seed.seed.is_some()),
            ("--secret", self.secret.is_some()),
        ];
        options
            .into_iter()
            .find_map(|(option, is_given)| is_given.then_some(option))
    }
}

#[derive(Args, Clone, Copy, Default)]
pub struct Escaping {
    #[arg(long, help = lang().option_escaped())]
    pub escaped: bool,
}

impl Escaping {
    /// Decodes `text` as the inside of a JSON string if `--escaped` was given, and otherwise leaves it as it is.
    pub fn undo(self, text: &str) -> Result<String, String> {
        if !self.escaped {
            return Ok(text.to_owned());
        }
        serde_json::from_str(&format!("\"{text}\"")).map_err(|_| lang().bad_escape(text))
    }

    /// The names in the file of a shared command, which is not guessed at.
    pub fn names_in(self, path: &Path, limit: usize) -> Result<Vec<Name>, String> {
        let text = list_file::read_shared(path).map_err(|error| error.message(path, lang()))?;
        let body = saved::body(&text);
        let lines = body.unwrap_or(&text).lines().filter(|line| !line.trim().is_empty());
        let names: Vec<String> = match body {
            Some(_) => lines.map(str::to_owned).collect(),
            None => lines.map(|line| self.undo(line)).collect::<Result<_, _>>()?,
        };
        exact_names(&names, limit)
    }
}

pub fn exact_names(names: &[String], limit: usize) -> Result<Vec<Name>, String> {
    Name::parse_all((1..).zip(names.iter().map(String::as_str)), limit).map_err(|error| lang().names_error(&error))
}
