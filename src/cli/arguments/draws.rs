//! `draw` and `seal`.

use crate::domain::seed::BadSeed;
use std::num::NonZeroUsize;

use clap::Args;

use super::lang;
use super::lists::{ListArguments, some_names};
use super::pages::examples;
use super::shared::{self, Escaping, SeedArgument, one_of};
use crate::cli::{DrawOptions, NamesSource, PictureFile};
use crate::domain::racing::{DRAW_NAME_LENGTH, Draw, DrawChoice, DrawError, KeyAndWord, Method, Name, Rounds, Seal};
use crate::domain::seed::Seed;

#[derive(Args)]
#[command(about = lang().command_seal(), before_help = examples(&["seal --file staff.xlsx --title laptop --count 3"]))]
pub struct SealArguments {
    #[command(flatten)]
    pub stake: StakeArguments,
}

// Who races and for what, which a seal and its draw have in common.
#[derive(Args)]
#[command(mut_arg("escaped", |escaped| {
    escaped.conflicts_with_all(["sheet", "column", "only", "namesakes"]).help_heading(lang().replay_options_heading())
}))]
pub struct StakeArguments {
    #[command(flatten)]
    list: ListArguments,
    #[arg(long, value_name = "NAME", conflicts_with_all = ["names", "file", "sheet", "column", "only", "namesakes"])]
    #[arg(help = lang().option_team())]
    team: Option<String>,
    #[arg(long, value_name = "NAMES", help = lang().option_without())]
    without: Option<String>,
    #[arg(long, help = lang().option_no_repeat())]
    no_repeat: bool,
    #[arg(long, value_parser = one_of([Method::First, Method::Last, Method::Order]), help = lang().option_pick())]
    pick: Option<Method>,
    #[arg(long, value_name = "K", value_parser = count, help = lang().option_count())]
    count: Option<NonZeroUsize>,
    #[arg(long, value_name = "N", value_parser = count, conflicts_with_all = ["count", "pick"])]
    #[arg(help = lang().option_groups())]
    groups: Option<NonZeroUsize>,
    #[arg(long, value_name = "N", value_parser = count, conflicts_with_all = ["count", "groups", "pick"])]
    #[arg(help = lang().option_group_size())]
    group_size: Option<NonZeroUsize>,
    #[arg(long, value_name = "TEXT", help = lang().option_title())]
    title: Option<String>,
    #[arg(long, value_name = "N", value_parser = shared::rounds)]
    #[arg(help = lang().option_draw_rounds(), help_heading = lang().replay_options_heading())]
    rounds: Option<Rounds>,
    #[command(flatten)]
    escaping: Escaping,
    #[arg(long, help = lang().option_json())]
    json: bool,
}

impl StakeArguments {
    pub fn checked(self) -> Result<DrawOptions, String> {
        Ok(DrawOptions {
            draw: self.draw()?,
            names: self.list.source(self.escaping)?.or(self.team.map(NamesSource::Team)),
            list_options: self.list.options(),
            without: some_names("--without", self.without.as_deref(), self.escaping)?,
            json: self.json,
            ..DrawOptions::default()
        })
    }

    fn draw(&self) -> Result<DrawChoice, String> {
        let (method, count) = match (self.groups, self.group_size) {
            (Some(groups), _) => (Some(Method::Groups), Some(groups)),
            (None, Some(size)) => (Some(Method::GroupSize), Some(size)),
            (None, None) => (self.pick, self.count),
        };
        if method == Some(Method::Order) && count.is_some() {
            return Err(lang().draw_error(DrawError::WithOrder));
        }
        if self.no_repeat && self.team.is_none() {
            return Err(lang().no_repeat_needs_a_team().to_owned());
        }
        if self.no_repeat && method.is_some_and(|method| !method.picks_some()) {
            return Err(lang().draw_error(DrawError::NoRepeatWithOrder));
        }
        let title = self.title.as_ref().map(|text| title(&self.escaping.undo(text)?));
        Ok(DrawChoice {
            method,
            count,
            rounds: self.rounds,
            title: title.transpose()?,
            no_repeats: self.no_repeat,
        })
    }
}

#[derive(Args)]
#[command(
    about = lang().command_draw(),
    before_help = examples(&[
        "draw pobi,woni,jun --pick last --picture coffee.gif",
        "draw --file class.xlsx --sheet 2 --groups 7 --seed friday",
        "draw --team fe --title coffee --pick last --without jun --no-repeat",
    ]),
)]
pub struct DrawArguments {
    #[command(flatten)]
    stake: StakeArguments,
    #[arg(long, value_name = "FILE", value_parser = shared::picture(), help = lang().option_picture())]
    picture: Option<PictureFile>,
    #[command(flatten, next_help_heading = lang().replay_options_heading())]
    seed: SeedArgument,
    #[arg(long, requires = "word", conflicts_with = "seed", help = lang().option_key())]
    key: Option<String>,
    #[arg(long, value_name = "TEXT", requires = "key", conflicts_with = "seed", help = lang().option_word())]
    word: Option<String>,
    #[arg(long, value_parser = seal, requires = "key", conflicts_with = "seed", help = lang().option_seal())]
    seal: Option<Seal>,
    #[arg(long, value_name = "NAMES", conflicts_with_all = ["team", "groups", "group_size"])]
    #[arg(help = lang().option_owed())]
    owed: Option<String>,
    #[arg(long, value_name = "NAMES", conflicts_with_all = ["no_repeat", "groups", "group_size"])]
    #[arg(help = lang().option_strike())]
    strike: Option<String>,
}

impl DrawArguments {
    pub fn checked(self) -> Result<DrawOptions, String> {
        let escaping = self.stake.escaping;
        let read = |option, text: &str| {
            Seed::parse(&escaping.undo(text)?).map_err(|fault| match fault {
                BadSeed::Empty => lang().bad_word(option),
                BadSeed::Hidden(character) => format!("{option}: {}", lang().hidden_character(character)),
            })
        };
        let sealed = match self.key.zip(self.word) {
            Some((key, word)) => Some(KeyAndWord {
                key: read("--key", &key)?,
                word: read("--word", &word)?,
            }),
            None => None,
        };
        Ok(DrawOptions {
            seed: self.seed.checked(escaping)?,
            sealed,
            seal: self.seal,
            owed: some_names("--owed", self.owed.as_deref(), escaping)?,
            replacements: some_names("--strike", self.strike.as_deref(), escaping)?,
            picture: self.picture,
            ..self.stake.checked()?
        })
    }
}

fn count(text: &str) -> Result<NonZeroUsize, String> {
    Draw::parse_count(text).map_err(|error| lang().draw_error(error))
}

pub fn title(text: &str) -> Result<Name, String> {
    Name::parse(text, DRAW_NAME_LENGTH).map_err(|fault| lang().name_fault("--title", text, fault))
}

fn seal(text: &str) -> Result<Seal, String> {
    Seal::parse(text).ok_or_else(|| lang().bad_seal(text))
}
