//! `baseball`, `puzzle` and `duel`.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{ArgGroup, Args};

use super::lang;
use super::pages::examples;
use super::shared::{DealArguments, Escaping, RulesArguments, SeedArgument, one_of};
use crate::cli::{DailyChoice, GameOptions, LiveOptions, Play, PuzzleOptions};
use crate::domain::baseball::duel::{FRIEND_NAME_LENGTH, Opponent};
use crate::domain::baseball::puzzle::Level;
use crate::domain::baseball::{Challenge, Rules};
use crate::domain::live::{HostOrJoin, Invitation, is_address};
use crate::domain::racing::Name;

#[derive(Args)]
#[command(
    about = lang().command_baseball(),
    before_help = examples(&["baseball --digits 4", "baseball --daily", "baseball --plain --lang en"]),
)]
pub struct BaseballArguments {
    #[command(flatten)]
    deal: DealArguments,
    #[command(flatten)]
    escaping: Escaping,
    #[arg(long, value_name = "YYYY-MM-DD", conflicts_with_all = ["seed", "secret"], help = lang().option_daily())]
    daily: Option<Option<String>>,
    #[arg(long, value_name = "CODE", value_parser = challenge, help = lang().option_challenge())]
    #[arg(conflicts_with_all = ["seed", "secret", "daily", "digits", "zero"])]
    challenge: Option<Challenge>,
}

impl BaseballArguments {
    pub fn checked(self) -> Result<Play, String> {
        if let Some(challenge) = self.challenge {
            return Ok(Play::Challenge(challenge));
        }
        if self.daily.is_some() && self.deal.rules.whole() != Rules::CLASSIC {
            return Err(lang().daily_has_fixed_rules().to_owned());
        }
        Ok(Play::Baseball {
            deal: self.deal.checked(self.escaping)?,
            daily: self.daily.map(daily),
        })
    }
}

#[derive(Args)]
#[command(
    about = lang().command_puzzle(),
    before_help = examples(&["puzzle", "puzzle --daily", "puzzle --level 4 --seed friday --json"]),
)]
pub struct PuzzleArguments {
    #[arg(long, value_parser = level_number(), help = lang().option_level())]
    level: Option<u8>,
    #[command(flatten)]
    seed: SeedArgument,
    #[arg(long, value_name = "YYYY-MM-DD", conflicts_with_all = ["level", "seed"], help = lang().option_daily_puzzle())]
    daily: Option<Option<String>>,
    #[command(flatten)]
    escaping: Escaping,
    #[arg(long, help = lang().option_json())]
    json: bool,
}

impl PuzzleArguments {
    pub fn checked(self) -> Result<PuzzleOptions, String> {
        Ok(PuzzleOptions {
            level: self.level.and_then(|number| Level::new(number.into())),
            seed: self.seed.checked(self.escaping)?,
            daily: self.daily.map(daily),
            json: self.json,
        })
    }
}

#[derive(Args)]
#[command(
    about = lang().command_duel(),
    before_help = examples(&["duel", "duel --against ace --digits 4", "duel --host --name pobi"]),
    group = ArgGroup::new("live").args(["host", "join"]).conflicts_with_all(["against", "seed"]),
)]
pub struct DuelArguments {
    #[command(flatten)]
    rules: RulesArguments,
    #[arg(long, value_parser = one_of(Opponent::ALL), help = lang().option_against())]
    against: Option<Opponent>,
    #[command(flatten)]
    seed: SeedArgument,
    #[arg(long, help = lang().option_host())]
    host: bool,
    #[arg(long, value_name = "CODE", num_args = 1.., action = clap::ArgAction::Set, help = lang().option_join())]
    #[arg(conflicts_with_all = ["digits", "zero"])]
    join: Option<Vec<String>>,
    #[arg(long, requires = "live", conflicts_with = "join", help = lang().option_new())]
    new: bool,
    #[arg(long, value_name = "HOST:PORT", value_parser = address, requires = "live", help = lang().option_address())]
    address: Option<String>,
    #[arg(long, value_parser = own_name, requires = "live", help = lang().option_name())]
    name: Option<Name>,
}

impl DuelArguments {
    pub fn checked(self) -> Result<Play, String> {
        let rules = self.rules.choice();
        let host_or_join = match self.join {
            Some(code) => {
                let invitation = Invitation::parse(&code.concat(), self.address.as_deref());
                HostOrJoin::Join(invitation.map_err(|fault| lang().code_fault(fault))?)
            }
            None if self.host => HostOrJoin::Host {
                rules,
                address: self.address,
                is_new: self.new,
            },
            None => {
                let seed = self.seed.checked(Escaping::default())?;
                let deal = GameOptions {
                    rules,
                    seed,
                    secrets: Vec::new(),
                };
                return Ok(Play::Duel {
                    deal,
                    against: self.against,
                });
            }
        };
        Ok(Play::Live(LiveOptions {
            host_or_join,
            name: self.name,
        }))
    }
}

fn daily(date: Option<String>) -> DailyChoice {
    date.map_or(DailyChoice::Today, DailyChoice::Written)
}

fn challenge(text: &str) -> Result<Challenge, String> {
    Challenge::parse(text).map_err(|error| lang().challenge_error(error))
}

fn level_number() -> impl TypedValueParser<Value = u8> {
    PossibleValuesParser::new(Level::ALL.map(|level| level.to_string())).try_map(|word| word.parse())
}

fn address(text: &str) -> Result<String, String> {
    if is_address(text) {
        Ok(text.to_owned())
    } else {
        Err(lang().bad_address(text))
    }
}

fn own_name(text: &str) -> Result<Name, String> {
    Name::parse(text, FRIEND_NAME_LENGTH).map_err(|fault| lang().name_fault("--name", text, fault))
}
