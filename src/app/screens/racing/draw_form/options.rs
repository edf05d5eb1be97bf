//! What is at stake, and the draw that this makes of a list of names.

use crossterm::event::KeyCode::Char;

use super::status::Status;
use crate::app::Context;
use crate::app::controls::field::Field;
use crate::app::keys::{self, Binding, Direction};
use crate::domain::racing::{DRAW_NAME_LENGTH, DrawPlan, Name, Pick, RaceSetup, Rounds, Wanted};
use crate::domain::seed::Seed;
use crate::domain::typed;
use crate::settings::Settings;
use crate::text::Lang;

pub struct Options {
    pub wanted: Wanted,
    picks: Field,
    groups: Field,
    pub rounds: Field,
    pub seed: Field,
    pub title: Field,
    pub is_without_repeats: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OptionRow {
    Pick,
    Count,
    Rounds,
    Seed,
    Title,
    NoRepeats,
}

#[derive(Clone, Copy)]
pub enum OptionAction {
    Want(Wanted),
    ToggleNoRepeats,
}

impl Options {
    pub(super) fn remembered(settings: &Settings) -> Self {
        Self {
            wanted: settings.draw_pick.unwrap_or(Wanted::Places(Pick::First)),
            picks: Field::offering(settings.draw_count.unwrap_or(1)),
            groups: Field::offering(settings.draw_groups.unwrap_or(2)),
            rounds: Field::offering(settings.draw_rounds.unwrap_or(Rounds::DRAW_DEFAULT)),
            seed: Field::default(),
            title: Field::of(settings.draw_title.as_ref()),
            is_without_repeats: settings.draw_no_repeat == Some(true),
        }
    }

    fn remember(&self, settings: &mut Settings) {
        settings.draw_pick = Some(self.wanted);
        settings.draw_count = typed::whole_number(self.picks.text());
        settings.draw_groups = typed::whole_number(self.groups.text());
        settings.draw_rounds = Rounds::parse(self.rounds.text()).ok();
        settings.draw_title = self.title();
        settings.draw_no_repeat = Some(self.is_without_repeats);
    }

    /// The rows that apply. Only a team remembers who has had a turn.
    pub fn rows(&self, has_team: bool) -> Vec<OptionRow> {
        let mut rows = vec![OptionRow::Pick];
        rows.extend(self.count().map(|_| OptionRow::Count));
        rows.extend([OptionRow::Rounds, OptionRow::Seed, OptionRow::Title]);
        rows.extend((has_team && self.wanted.picks_some()).then_some(OptionRow::NoRepeats));
        rows
    }

    pub(super) fn bindings(&self, row: OptionRow) -> Vec<Binding<OptionAction>> {
        let want = |turn: Direction| OptionAction::Want(turn.among(&Wanted::ALL, self.wanted));
        match row {
            OptionRow::Pick => vec![
                keys::left_right(Lang::change, want),
                Binding::new(Lang::next_choice)
                    .on(&[Char(' ')], want(Direction::Forward))
                    .quietly(),
            ],
            OptionRow::NoRepeats => vec![Binding::new(Lang::change).on(&[Char(' ')], OptionAction::ToggleNoRepeats)],
            OptionRow::Count | OptionRow::Rounds | OptionRow::Seed | OptionRow::Title => Vec::new(),
        }
    }

    /// Gives the row that was changed.
    pub(super) fn act(&mut self, action: OptionAction) -> OptionRow {
        match action {
            OptionAction::Want(wanted) => {
                self.wanted = wanted;
                OptionRow::Pick
            }
            OptionAction::ToggleNoRepeats => {
                self.is_without_repeats ^= true;
                OptionRow::NoRepeats
            }
        }
    }

    /// The field of a row that is typed in.
    pub(super) fn field(&mut self, row: OptionRow) -> Option<&mut Field> {
        match row {
            OptionRow::Count => Some(self.count_mut()),
            OptionRow::Rounds => Some(&mut self.rounds),
            OptionRow::Seed => Some(&mut self.seed),
            OptionRow::Title => Some(&mut self.title),
            OptionRow::Pick | OptionRow::NoRepeats => None,
        }
    }

    /// How many are picked, or how many groups there are. A whole order has no count.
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

    pub(super) fn title(&self) -> Option<Name> {
        Name::parse(self.title.text(), DRAW_NAME_LENGTH).ok()
    }

    pub(super) fn avoids_repeats(&self) -> bool {
        self.is_without_repeats && self.wanted.picks_some()
    }

    /// Sets up the draw and remembers the options, or says which row is wrong. A seed is used only once.
    pub(super) fn submit(
        &mut self,
        names: Vec<Name>,
        team: Option<Name>,
        context: &mut Context,
    ) -> Result<RaceSetup, (OptionRow, Status)> {
        let rounds = Rounds::parse(self.rounds.text()).map_err(|error| (OptionRow::Rounds, Status::Rounds(error)))?;
        let seed = (!self.seed.is_blank()).then(|| Seed::parse(self.seed.text()));
        let seed = seed.transpose().map_err(|_| (OptionRow::Seed, Status::Seed))?;
        let title = (!self.title.is_blank()).then(|| Name::parse(self.title.text(), DRAW_NAME_LENGTH));
        let bad_title = |fault| Status::Fault(Lang::title_label, self.title.text().to_owned(), fault);
        let plan = DrawPlan {
            wanted: self.wanted,
            count: self.count().map(Field::text),
            rounds,
            title: title
                .transpose()
                .map_err(|fault| (OptionRow::Title, bad_title(fault)))?,
            team,
            is_without_repeats: self.avoids_repeats(),
        };
        let setup = plan.entry(names, || seed.unwrap_or_else(|| context.dealer.next_seed()));
        let setup = setup.map_err(|error| (OptionRow::Count, Status::Count(error)))?;
        context.remember(|settings| self.remember(settings));
        self.seed = Field::default();
        for field in [&mut self.picks, &mut self.groups, &mut self.rounds, &mut self.title] {
            field.offer();
        }
        Ok(setup)
    }
}
