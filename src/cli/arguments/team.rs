//! `team`.

use super::draws::title;

use clap::Args;
use jiff::civil::Date;

use super::lang;
use super::lists::ListArguments;
use super::pages::examples;
use super::shared::Escaping;
use crate::cli::{TeamAction, TeamOptions};
use crate::domain::baseball::daily::DateError;
use crate::domain::racing::{DRAW_NAME_LENGTH, Name};

#[derive(Args)]
#[command(
    about = lang().command_team(),
    before_help = examples(&[
        "team fe pobi,woni,jun",
        "team class2 --file class.xlsx --sheet 2",
        "team fe --title coffee --since 2026-01-01",
    ]),
    mut_group("list", |list| list.requires("team")),
)]
pub struct TeamArguments {
    #[arg(value_name = "NAME", display_order = 0, help = lang().option_team_name())]
    team: Option<String>,
    #[command(flatten)]
    list: ListArguments,
    #[arg(long, requires = "team", conflicts_with_all = ["delete", "title", "since"], help = lang().option_replace())]
    replace: bool,
    #[arg(long, requires = "team", conflicts_with_all = ["names", "file", "title", "since", "json"])]
    #[arg(help = lang().option_delete())]
    delete: bool,
    #[arg(long, value_name = "TEXT", value_parser = title, requires = "team", conflicts_with_all = ["names", "file"])]
    #[arg(help = lang().option_tally_title())]
    title: Option<Name>,
    #[arg(long, value_name = "YYYY-MM-DD", value_parser = date, requires = "team")]
    #[arg(conflicts_with_all = ["names", "file"], help = lang().option_since())]
    since: Option<Date>,
    #[arg(long, help = lang().option_json())]
    json: bool,
}

impl TeamArguments {
    pub fn checked(self) -> Result<TeamOptions, String> {
        let action = match (self.team, self.list.source(Escaping::default())?) {
            (None, _) => TeamAction::List,
            (Some(team), Some(names)) => TeamAction::Save {
                team: Name::parse(&team, DRAW_NAME_LENGTH)
                    .map_err(|fault| lang().name_fault(lang().team_name(), &team, fault))?,
                names,
                list_options: self.list.options(),
                may_replace: self.replace,
            },
            (Some(_), None) if self.replace => return Err(lang().missing_argument("NAMES")),
            (Some(team), None) if self.delete => TeamAction::Delete(team),
            (Some(team), None) => TeamAction::Show {
                team,
                title: self.title,
                since: self.since,
            },
        };
        Ok(TeamOptions {
            action,
            json: self.json,
        })
    }
}

/// Reads a date with dashes, dots or slashes. The year must come first, so none of them is ambiguous.
fn date(text: &str) -> Result<Date, String> {
    let dashed = text.replace(' ', "").trim_end_matches('.').replace(['.', '/'], "-");
    let date = Date::strptime("%Y-%m-%d", dashed)
        .ok()
        .filter(|date| date.year() >= 1000);
    date.ok_or_else(|| lang().date_error(text, DateError::Malformed))
}
