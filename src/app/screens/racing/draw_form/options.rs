//! What is at stake, and the draw that the form adds up to.

use std::collections::HashSet;

use super::{DrawForm, Focus, Status};
use crate::app::Context;
use crate::app::controls::field::Field;
use crate::domain::racing::{DRAW_NAME_LENGTH, DrawPlan, Name, Pick, RaceSetup, Rounds, Wanted, check_draw_size};
use crate::domain::seed::Seed;
use crate::records::{Setting, Settings};
use crate::text::Lang;

pub struct Options {
    pub wanted: Wanted,
    pub picks: Field,
    pub groups: Field,
    pub rounds: Field,
    pub seed: Field,
    pub title: Field,
    pub is_without_repeats: bool,
}

impl Options {
    pub(super) fn remembered(settings: &Settings) -> Self {
        let wanted = Wanted::ALL
            .into_iter()
            .find(|wanted| settings.get(Setting::DrawPick) == Some(wanted.keyword()));
        Self {
            wanted: wanted.unwrap_or(Wanted::Places(Pick::First)),
            picks: Field::new(settings.get(Setting::DrawCount).unwrap_or("1")),
            groups: Field::new(settings.get(Setting::DrawGroups).unwrap_or("2")),
            rounds: settings
                .get(Setting::DrawRounds)
                .map_or(Field::new(Rounds::DRAW_DEFAULT), Field::new),
            seed: Field::default(),
            title: Field::new(settings.get(Setting::DrawTitle).unwrap_or_default()),
            is_without_repeats: settings.get(Setting::DrawNoRepeat) == Some("on"),
        }
    }

    fn remember(&self, context: &mut Context) {
        context.remember(Setting::DrawPick, self.wanted.keyword());
        context.remember(Setting::DrawCount, self.picks.text());
        context.remember(Setting::DrawGroups, self.groups.text());
        context.remember(Setting::DrawRounds, self.rounds.text().trim());
        context.remember(Setting::DrawTitle, self.title.text().trim());
        context.remember(
            Setting::DrawNoRepeat,
            if self.is_without_repeats { "on" } else { "off" },
        );
    }

    /// Of those picked, or of groups.
    pub fn count(&self) -> Option<&Field> {
        match self.wanted {
            Wanted::Places(Pick::Order) => None,
            Wanted::Places(_) => Some(&self.picks),
            Wanted::Groups => Some(&self.groups),
        }
    }

    pub(super) fn count_mut(&mut self) -> &mut Field {
        if self.wanted == Wanted::Groups {
            &mut self.groups
        } else {
            &mut self.picks
        }
    }

    pub fn title(&self) -> Option<Name> {
        Name::parse(self.title.text(), DRAW_NAME_LENGTH).ok()
    }
}

impl DrawForm {
    pub fn is_without_repeats(&self) -> bool {
        self.options.is_without_repeats && self.options.wanted.picks_some() && self.team().is_some()
    }

    /// Those who are present but will sit this draw out.
    pub fn resting(&self) -> HashSet<&Name> {
        let Some(team) = self.team().filter(|_| self.is_without_repeats()) else {
            return HashSet::new();
        };
        let mut picked = self.teams.ledger.had_a_turn(team, self.options.title().as_ref());
        let present: HashSet<Name> = self.roster.present().into_iter().collect();
        picked.retain(|name| present.contains(name));
        if picked.len() == present.len() {
            HashSet::new()
        } else {
            picked
        }
    }

    pub(super) fn submit(&mut self, context: &mut Context) -> Result<RaceSetup, (Focus, Status)> {
        let options = &self.options;
        let names = self.roster.present();
        check_draw_size(names.len()).map_err(|error| (Focus::Names, Status::Names(error)))?;
        let rounds = Rounds::parse(options.rounds.text()).map_err(|error| (Focus::Rounds, Status::Rounds(error)))?;
        let seed = (!options.seed.is_blank()).then(|| Seed::parse(options.seed.text()));
        let seed = seed.transpose().map_err(|_| (Focus::Seed, Status::Seed))?;
        let title = (!options.title.is_blank()).then(|| Name::parse(options.title.text(), DRAW_NAME_LENGTH));
        let bad_title = |fault| {
            (
                Focus::Title,
                Status::Fault(Lang::title_label, options.title.text().to_owned(), fault),
            )
        };
        let plan = DrawPlan {
            wanted: options.wanted,
            count: options.count().map(Field::text),
            rounds,
            title: title.transpose().map_err(bad_title)?,
            team: self.team().map(|team| team.name.clone()),
            is_without_repeats: self.is_without_repeats(),
        };
        let entry = plan.entry(names, || seed.unwrap_or_else(|| context.dealer.next_seed()));
        let entry = entry.map_err(|error| (Focus::Count, Status::Count(error)))?;
        options.remember(context);
        self.options.seed = Field::default();
        Ok(self.teams.ledger.without_repeats(&entry))
    }
}
