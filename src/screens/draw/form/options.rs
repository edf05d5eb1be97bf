//! What is at stake, and the draw that this makes of a list of names.

use crossterm::event::KeyCode::Char;

use super::status::Status;
use crate::app::controls::field::Field;
use crate::app::keys::{self, Binding, Direction};
use crate::domain::racing::{
    DRAW_NAME_LENGTH, DrawPlan, Name, Pick, RaceSetup, Rounds, Speed, Team, UsualDraw, Wanted,
};
use crate::domain::seed::Seed;
use crate::domain::typed;
use crate::screens::Context;
use crate::store::Settings;
use crate::text::Lang;

pub struct Options {
    pub wanted: Wanted,
    picks: Field,
    groups: Field,
    group_size: Field,
    pub rounds: Field,
    pub seed: Field,
    pub title: Field,
    pub speed: Speed,
    pub is_without_repeats: bool,
    pub is_sealed: bool,
    /// The id of the evening whose next prize this is.
    pub first_prize: Option<i64>,
    /// Few people set the rounds, the seed or the speed, so those rows are folded away until they are asked for.
    pub shows_more: bool,
    /// The setup was changed by hand, so typing a title must not replace it with that title's.
    is_adjusted: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OptionRow {
    Usual,
    Pick,
    Count,
    Title,
    Seed,
    Speed,
    Sealed,
    NoRepeats,
    Rounds,
}

impl OptionRow {
    pub fn is_typed_in(self) -> bool {
        matches!(self, Self::Count | Self::Title | Self::Seed | Self::Rounds)
    }
}

#[derive(Clone, Copy)]
pub enum OptionAction {
    /// An index into the team's usual draws.
    Usual(usize),
    Want(Wanted),
    Speed(Speed),
    ToggleSealed,
    ToggleNoRepeats,
    ShowMore,
}

impl Options {
    pub(super) fn remembered(settings: &Settings) -> Self {
        let mut options = Self {
            wanted: settings.draw_pick.unwrap_or(Wanted::Places(Pick::First)),
            picks: Field::offering(settings.draw_count.unwrap_or(1)),
            groups: Field::offering(settings.draw_groups.unwrap_or(2)),
            group_size: Field::offering(settings.draw_group_size.unwrap_or(4)),
            rounds: Field::default(),
            seed: Field::default(),
            title: Field::of(settings.draw_title.as_ref()),
            speed: settings.race_speed.unwrap_or(Speed::USUAL),
            is_without_repeats: settings.draw_no_repeat == Some(true),
            is_sealed: false,
            first_prize: None,
            shows_more: false,
            is_adjusted: false,
        };
        options.set_rounds(settings.draw_rounds.unwrap_or(Rounds::DRAW_DEFAULT));
        options
    }

    pub(super) fn remember(&self, settings: &mut Settings) {
        settings.draw_pick = Some(self.wanted);
        settings.draw_count = typed::whole_number(self.picks.text());
        settings.draw_groups = typed::whole_number(self.groups.text());
        settings.draw_group_size = typed::whole_number(self.group_size.text());
        settings.draw_rounds = Rounds::parse(self.rounds.text()).ok();
        settings.draw_title = self.title();
        settings.draw_no_repeat = Some(self.is_without_repeats);
    }

    pub(super) fn set_rounds(&mut self, rounds: Rounds) {
        self.rounds = Field::offering(rounds);
        self.shows_more |= rounds != Rounds::DRAW_DEFAULT;
    }

    /// Takes the setup of a draw that was held.
    pub(super) fn set_like(&mut self, draw: &RaceSetup) {
        if let Some(stake) = draw.with_everyone_racing().stake() {
            self.wanted = draw
                .purpose
                .groups
                .map_or(Wanted::Places(stake.pick), |_| Wanted::Groups);
            if self.count().is_some() {
                *self.count_mut() = Field::offering(draw.purpose.groups.unwrap_or(stake.count));
            }
        }
        self.set_rounds(draw.rounds);
        self.title = Field::of(draw.purpose.title.as_ref());
        self.is_without_repeats = draw.purpose.cycle.is_some();
        self.is_sealed = draw.purpose.sealed.is_some();
    }

    pub(super) fn usual_draw(&self) -> UsualDraw {
        UsualDraw {
            title: self.title(),
            wanted: self.wanted,
            count: self
                .count()
                .and_then(|count| typed::whole_number(count.text()))
                .unwrap_or(1),
            is_without_repeats: self.avoids_repeats(),
            speed: self.speed,
        }
    }

    pub(super) fn follow(&mut self, usual_draw: &UsualDraw) {
        self.title = Field::of(usual_draw.title.as_ref());
        self.take_setup(usual_draw);
    }

    fn take_setup(&mut self, usual_draw: &UsualDraw) {
        self.wanted = usual_draw.wanted;
        *self.count_mut() = Field::offering(usual_draw.count);
        self.is_without_repeats = usual_draw.is_without_repeats;
        self.speed = usual_draw.speed;
        self.is_adjusted = false;
    }

    /// A title that the team has used brings its setup along.
    pub(super) fn follow_typed_title(&mut self, team: Option<&Team>) {
        let title = self.title().filter(|_| !self.is_adjusted);
        if let Some(usual_draw) = team
            .zip(title.as_ref())
            .and_then(|(team, title)| team.usual_draw(Some(title)))
        {
            self.take_setup(usual_draw);
        }
    }

    /// The speed can be changed during a race too.
    pub(super) fn catch_up_on_speed(&mut self, team: Option<&Team>, settings: &Settings) {
        let of_usual_draw = team
            .and_then(|team| team.usual_draw(self.title().as_ref()))
            .map(|usual_draw| usual_draw.speed);
        if !self.is_adjusted {
            self.speed = of_usual_draw.or(settings.race_speed).unwrap_or(Speed::USUAL);
        }
    }

    /// The index of the team's usual draw that has the form's title.
    pub fn usual(&self, team: &Team) -> Option<usize> {
        team.usual_draws
            .iter()
            .position(|usual_draw| usual_draw.is_for(self.title().as_ref()))
    }

    /// The rows that apply. Only a team remembers its usual draws, and who has had a turn.
    pub fn rows(&self, team: Option<&Team>) -> Vec<OptionRow> {
        let rows = [
            (OptionRow::Usual, team.is_some_and(|team| team.usual_draws.len() > 1)),
            (OptionRow::Pick, self.first_prize.is_none()),
            (OptionRow::Count, self.count().is_some()),
            (OptionRow::Title, true),
            (OptionRow::Sealed, true),
            (OptionRow::NoRepeats, team.is_some() && self.wanted.picks_some()),
            (OptionRow::Rounds, self.shows_more),
            (OptionRow::Seed, self.shows_more && !self.is_sealed),
            (OptionRow::Speed, self.shows_more),
        ];
        rows.into_iter()
            .filter_map(|(row, applies)| applies.then_some(row))
            .collect()
    }

    pub(super) fn bindings(&self, row: OptionRow, team: Option<&Team>) -> Vec<Binding<OptionAction>> {
        let choice = |action: &dyn Fn(Direction) -> OptionAction| {
            let next = Binding::new(Lang::next_choice).on(&[Char(' ')], action(Direction::Forward));
            vec![keys::left_right(Lang::change, action), next.quietly()]
        };
        let switch = |action| vec![Binding::new(Lang::change).on(&[Char(' ')], action)];
        match (row, team) {
            (OptionRow::Usual, Some(team)) if !team.usual_draws.is_empty() => choice(&|turn| {
                OptionAction::Usual(
                    self.usual(team)
                        .map_or(0, |index| turn.from(index, team.usual_draws.len())),
                )
            }),
            (OptionRow::Pick, _) => choice(&|turn| OptionAction::Want(turn.among(&Wanted::ALL, self.wanted))),
            (OptionRow::Speed, _) => choice(&|turn| OptionAction::Speed(turn.among(&Speed::ALL, self.speed))),
            (OptionRow::Sealed, _) => switch(OptionAction::ToggleSealed),
            (OptionRow::NoRepeats, _) => switch(OptionAction::ToggleNoRepeats),
            _ => Vec::new(),
        }
    }

    /// Gives the row that was changed.
    pub(super) fn act(&mut self, action: OptionAction, team: Option<&Team>) -> OptionRow {
        self.is_adjusted = true;
        match action {
            OptionAction::Usual(index) => {
                team.and_then(|team| team.usual_draws.get(index))
                    .inspect(|usual_draw| self.follow(usual_draw));
                OptionRow::Usual
            }
            OptionAction::Want(wanted) => {
                self.wanted = wanted;
                OptionRow::Pick
            }
            OptionAction::Speed(speed) => {
                self.speed = speed;
                OptionRow::Speed
            }
            OptionAction::ToggleSealed => {
                self.is_sealed ^= true;
                OptionRow::Sealed
            }
            OptionAction::ToggleNoRepeats => {
                self.is_without_repeats ^= true;
                OptionRow::NoRepeats
            }
            OptionAction::ShowMore => {
                self.shows_more = true;
                OptionRow::Rounds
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
            OptionRow::Usual | OptionRow::Pick | OptionRow::Speed | OptionRow::Sealed | OptionRow::NoRepeats => None,
        }
    }

    /// Takes note that something was typed in that row.
    pub(super) fn typed_in(&mut self, row: OptionRow, team: Option<&Team>) {
        match row {
            OptionRow::Title => self.follow_typed_title(team),
            OptionRow::Count => self.is_adjusted = true,
            _ => {}
        }
    }

    /// How many are picked, how many groups there are, or how large they may be. A whole order has no count.
    pub fn count(&self) -> Option<&Field> {
        match self.wanted {
            Wanted::Places(Pick::Order) => None,
            Wanted::Places(_) => Some(&self.picks),
            Wanted::Groups => Some(&self.groups),
            Wanted::GroupsOfSize => Some(&self.group_size),
        }
    }

    pub(super) fn count_mut(&mut self) -> &mut Field {
        match self.wanted {
            Wanted::Places(_) => &mut self.picks,
            Wanted::Groups => &mut self.groups,
            Wanted::GroupsOfSize => &mut self.group_size,
        }
    }

    pub(super) fn title(&self) -> Option<Name> {
        Name::parse(self.title.text(), DRAW_NAME_LENGTH).ok()
    }

    pub(super) fn avoids_repeats(&self) -> bool {
        self.is_without_repeats && self.wanted.picks_some()
    }

    /// Sets up the draw, or says which row is wrong. A seed is used only once.
    pub(super) fn submit(
        &mut self,
        names: Vec<Name>,
        team: Option<Name>,
        context: &mut Context,
    ) -> Result<RaceSetup, (OptionRow, Status)> {
        let rounds = Rounds::parse(self.rounds.text()).map_err(|error| (OptionRow::Rounds, Status::Rounds(error)))?;
        let seed = (!self.seed.is_blank() && !self.is_sealed).then(|| Seed::parse(self.seed.text()));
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
        let setup = plan.setup(names, || seed.unwrap_or_else(|| context.dealer.fresh_seed()));
        let mut setup = setup.map_err(|error| (OptionRow::Count, Status::Count(error)))?;
        setup.purpose.first_prize = self.first_prize;
        // A seed from the command line was offered in the field, and must not be offered again.
        context.dealer.forget_chosen_seed();
        self.seed = Field::default();
        self.is_adjusted = false;
        self.set_rounds(rounds);
        for field in [&mut self.picks, &mut self.groups, &mut self.group_size, &mut self.title] {
            field.offer();
        }
        Ok(setup)
    }
}
