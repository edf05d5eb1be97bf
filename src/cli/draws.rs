//! Checks the arguments of `draw`, `seal` and `team`.

use jiff::civil::Date;

use super::arguments::Arguments;
use super::{DrawOptions, NamesSource, TeamAction, TeamOptions};
use crate::domain::baseball::daily::DateError;
use crate::domain::lists::{self, Doubts, ListOptions, Repeats};
use crate::domain::racing::{CountError, DRAW_NAME_LENGTH, Draw, DrawChoice, KeyAndWord, Method, Name, Seal};
use crate::domain::seed::Seed;

impl Arguments<'_> {
    pub fn draw(&self) -> Result<DrawOptions, String> {
        let word = |id: &str| -> Result<Option<Seed>, String> {
            let Some(text) = self.text(id) else { return Ok(None) };
            Seed::parse(&self.unescaped(text)?)
                .map(Some)
                .map_err(|_| self.lang.bad_word(&format!("--{id}")))
        };
        let seal = self
            .text("seal")
            .map(|text| Seal::parse(text).ok_or_else(|| self.lang.bad_seal(text)));
        Ok(DrawOptions {
            seed: self.seed()?,
            sealed: word("key")?
                .zip(word("word")?)
                .map(|(key, word)| KeyAndWord { key, word }),
            seal: seal.transpose()?,
            owed: self.some_names("owed")?,
            replacements: self.some_names("strike")?,
            picture: self.picture()?,
            ..self.seal()?
        })
    }

    /// Reads the options that say who races and for what, which a seal and its draw have in common.
    pub fn seal(&self) -> Result<DrawOptions, String> {
        Ok(DrawOptions {
            names: self
                .names()?
                .or(self.text("team").map(|team| NamesSource::Team(team.to_owned()))),
            list_options: self.list_options(),
            without: self.some_names("without")?,
            draw: self.draw_choice()?,
            seed: None,
            sealed: None,
            seal: None,
            owed: Vec::new(),
            replacements: Vec::new(),
            picture: None,
            json: self.matches.get_flag("json"),
        })
    }

    fn draw_choice(&self) -> Result<DrawChoice, String> {
        let count_of = |id| self.text(id).map(Draw::parse_count).transpose();
        let count_of = |id| count_of(id).map_err(|error| self.lang.count_error(error));
        let (method, count) = match (count_of("groups")?, count_of("group-size")?) {
            (Some(groups), _) => (Some(Method::Groups), Some(groups)),
            (None, Some(size)) => (Some(Method::GroupSize), Some(size)),
            (None, None) => (self.text("pick").and_then(|word| word.parse().ok()), count_of("count")?),
        };
        let no_repeats = self.matches.get_flag("no-repeat");
        if method == Some(Method::Order) && count.is_some() {
            return Err(self.lang.count_error(CountError::WithOrder));
        }
        if no_repeats && self.text("team").is_none() {
            return Err(self.lang.no_repeat_needs_a_team().to_owned());
        }
        if no_repeats && method.is_some_and(|method| !method.picks_some()) {
            return Err(self.lang.count_error(CountError::NoRepeatWithOrder));
        }
        Ok(DrawChoice {
            method,
            count,
            rounds: self.rounds()?,
            title: self.title()?,
            no_repeats,
        })
    }

    pub fn team(&self) -> Result<TeamOptions, String> {
        let action = match (self.text("team"), self.names()?) {
            (None, _) => TeamAction::List,
            (Some(team), Some(names)) => TeamAction::Save {
                team: Name::parse(team, DRAW_NAME_LENGTH)
                    .map_err(|fault| self.lang.name_fault(self.lang.team_name(), team, fault))?,
                names,
                list_options: self.list_options(),
                may_replace: self.matches.get_flag("replace"),
            },
            (Some(_), None) if self.matches.get_flag("replace") => return Err(self.lang.missing_argument("NAMES")),
            (Some(team), None) if self.matches.get_flag("delete") => TeamAction::Delete(team.to_owned()),
            (Some(team), None) => TeamAction::Show {
                team: team.to_owned(),
                title: self.title()?,
                since: self.text("since").map(|text| self.date(text)).transpose()?,
            },
        };
        Ok(TeamOptions {
            action,
            json: self.matches.get_flag("json"),
        })
    }

    fn names(&self) -> Result<Option<NamesSource>, String> {
        Ok(Some(match (self.path("file"), self.text("names"), self.is_escaped()) {
            (Some(path), _, true) => NamesSource::Exact(self.shared_names(&path, DRAW_NAME_LENGTH)?),
            (Some(path), _, false) => NamesSource::File(path),
            (None, Some(text), true) => NamesSource::Exact(self.exact_names(text)?),
            (None, Some(text), false) => NamesSource::Argument(text.to_owned()),
            (None, None, _) => return Ok(None),
        }))
    }

    fn exact_names(&self, text: &str) -> Result<Vec<Name>, String> {
        let entries: Vec<String> = text
            .split(',')
            .map(|entry| self.unescaped(entry))
            .collect::<Result<_, _>>()?;
        Name::parse_all((1..).zip(entries.iter().map(String::as_str)), DRAW_NAME_LENGTH)
            .map_err(|error| self.lang.names_error(&error))
    }

    /// Reads an option that names some of the list.
    fn some_names(&self, id: &str) -> Result<Vec<Name>, String> {
        let names = match self.text(id).unwrap_or_default() {
            text if self.is_escaped() && !text.is_empty() => self.exact_names(text),
            text => lists::literal(text, Some(Repeats::Merge)).map_err(|error| self.lang.list_refusal(&error)),
        };
        names.map_err(|cause| format!("--{id}: {cause}"))
    }

    fn one_of<Choice>(&self, id: &str, choices: [(&str, Choice); 2]) -> Option<Choice> {
        let chosen = choices.into_iter().find(|&(keyword, _)| self.text(id) == Some(keyword));
        chosen.map(|(_, choice)| choice)
    }

    fn list_options(&self) -> ListOptions {
        ListOptions {
            sheet: self.text("sheet").map(str::to_owned),
            column: self.text("column").map(str::to_owned),
            repeats: self.one_of("repeats", Repeats::BY_KEYWORD),
            doubts: self.one_of("doubts", Doubts::BY_KEYWORD),
        }
    }

    fn title(&self) -> Result<Option<Name>, String> {
        let Some(text) = self.text("title") else {
            return Ok(None);
        };
        let title = Name::parse(&self.unescaped(text)?, DRAW_NAME_LENGTH);
        title
            .map(Some)
            .map_err(|fault| self.lang.name_fault("--title", text, fault))
    }

    /// Reads a date with dashes, dots or slashes. The year must come first, so none of them is ambiguous.
    fn date(&self, text: &str) -> Result<Date, String> {
        let dashed = text.replace(' ', "").trim_end_matches('.').replace(['.', '/'], "-");
        let date = Date::strptime("%Y-%m-%d", dashed)
            .ok()
            .filter(|date| date.year() >= 1000);
        date.ok_or_else(|| self.lang.date_error(text, DateError::Malformed))
    }
}
