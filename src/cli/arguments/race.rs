//! `race`.

use std::path::PathBuf;

use clap::Args;

use super::lang;
use super::pages::examples;
use super::shared::{self, Escaping, SeedArgument};
use crate::cli::{PictureFile, RaceOptions};
use crate::domain::racing::{Dice, Name, NamesError, RACE_NAME_LENGTH, Rounds, race_names};

#[derive(Args)]
#[command(
    about = lang().command_race(),
    before_help = examples(&["race pobi,woni,jun --rounds 5", "race --plain --lang ko"]),
)]
pub struct RaceArguments {
    #[arg(help = lang().option_car_names())]
    names: Option<String>,
    #[arg(long, value_name = "PATH", conflicts_with = "names", help = lang().option_shared_list())]
    file: Option<PathBuf>,
    #[arg(long, value_name = "N", value_parser = shared::rounds, help = lang().option_rounds())]
    #[arg(required_if_eq("json", "true"))]
    rounds: Option<Rounds>,
    #[command(flatten)]
    seed: SeedArgument,
    #[arg(long, value_name = "D,...", value_parser = rolls, conflicts_with = "seed", help = lang().option_rolls())]
    rolls: Option<Dice>,
    #[command(flatten)]
    escaping: Escaping,
    #[arg(long, help = lang().option_json())]
    json: bool,
    #[arg(long, value_name = "FILE", value_parser = shared::picture(), help = lang().option_picture())]
    picture: Option<PictureFile>,
}

impl RaceArguments {
    pub fn checked(self) -> Result<RaceOptions, String> {
        let names = self.car_names()?;
        if names.is_none() && self.json {
            return Err(lang().missing_argument("NAMES"));
        }
        Ok(RaceOptions {
            names,
            rounds: self.rounds,
            seed: self.seed.checked(self.escaping)?,
            rolls: self.rolls,
            json: self.json,
            picture: self.picture,
        })
    }

    fn car_names(&self) -> Result<Option<Vec<Name>>, String> {
        let names = match (&self.file, &self.names) {
            (Some(path), _) => Some(self.escaping.names_in(path, RACE_NAME_LENGTH)?)
                .filter(|names| !names.is_empty())
                .ok_or(NamesError::NoNames),
            (None, Some(text)) => race_names(&self.escaping.undo(text)?),
            (None, None) => return Ok(None),
        };
        names.map(Some).map_err(|error| lang().names_error(&error))
    }
}

fn rolls(text: &str) -> Result<Dice, String> {
    Dice::parse_rolls(text).map_err(|error| lang().rolls_error(&error))
}
