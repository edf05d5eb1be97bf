//! What is at stake, and the draw that this makes of a list of names.

use std::mem::take;

use crossterm::event::KeyCode::Char;

use super::status::Status;
use crate::app::controls::field::Field;
use crate::app::keys::{self, Binding, Direction};
use crate::domain::racing::{
    Circumstances, DRAW_NAME_LENGTH, Draw, Method, Name, RaceSetup, Rounds, Speed, Team, UsualDraw,
};
use crate::domain::seed::Seed;
use crate::screens::Context;
use crate::store::Settings;
use crate::text::Lang;

pub struct Options {
    pub method: Method,
    /// Each method keeps the count that was typed for it.
    picks: Field,
    groups: Field,
    group_size: Field,
    pub rounds: Field,
    pub seed: Field,
    pub title: Field,
    pub speed: Speed,
    pub no_repeats: bool,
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
    Method(Method),
    Speed(Speed),
    ToggleSealed,
    ToggleNoRepeats,
    ShowMore,
}

impl Options {
    pub(super) fn new(draw: &Draw) -> Self {
        let mut options = Self {
            method: draw.method,
            picks: Field::offering(1),
            groups: Field::offering(2),
            group_size: Field::offering(4),
            rounds: Field::default(),
            seed: Field::default(),
            title: Field::default(),
            speed: Speed::USUAL,
            no_repeats: false,
            is_sealed: false,
            first_prize: None,
            shows_more: false,
            is_adjusted: false,
        };
        options.show(draw);
        options
    }

    pub(super) fn remembered(settings: &Settings) -> Self {
        Self::new(&settings.draw.clone().unwrap_or_default())
    }

    /// Fills the form in. `draw` reads it back.
    pub(super) fn show(&mut self, draw: &Draw) {
        let Draw {
            method,
            count,
            rounds,
            title,
            no_repeats,
        } = draw;
        self.method = *method;
        if self.count().is_some() {
            *self.count_mut() = Field::offering(count);
        }
        self.rounds = Field::offering(rounds);
        self.shows_more |= *rounds != Rounds::DRAW_DEFAULT;
        self.title = Field::of(title.as_ref());
        self.no_repeats = *no_repeats;
    }

    /// Reads the form, or says which row is wrong.
    pub fn draw(&self) -> Result<Draw, (OptionRow, Status)> {
        let count = Draw::parse_count(self.count().map_or("1", Field::text));
        let title = (!self.title.is_blank()).then(|| Name::parse(self.title.text(), DRAW_NAME_LENGTH));
        let bad_title = |fault| Status::Fault(Lang::title_label, self.title.text().to_owned(), fault);
        Ok(Draw {
            method: self.method,
            count: count.map_err(|error| (OptionRow::Count, Status::Count(error)))?,
            rounds: Rounds::parse(self.rounds.text()).map_err(|error| (OptionRow::Rounds, Status::Rounds(error)))?,
            title: title
                .transpose()
                .map_err(|fault| (OptionRow::Title, bad_title(fault)))?,
            no_repeats: self.avoids_repeats(),
        })
    }

    /// Takes the setup of a draw that was held.
    pub(super) fn set_like(&mut self, held: &RaceSetup) {
        held.as_draw().inspect(|draw| self.show(draw));
        self.is_sealed = held.circumstances.sealed.is_some();
    }

    pub(super) fn follow(&mut self, usual: &UsualDraw) {
        self.show(&usual.draw);
        self.speed = usual.speed;
        self.is_adjusted = false;
    }

    /// A title that the team has used brings its setup along.
    pub(super) fn follow_typed_title(&mut self, team: Option<&Team>) {
        let title = self.title().filter(|_| !self.is_adjusted);
        if let Some(usual_draw) = team
            .zip(title.as_ref())
            .and_then(|(team, title)| team.usual_draw(Some(title)))
        {
            let typed = take(&mut self.title);
            self.follow(usual_draw);
            self.title = typed;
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
            .position(|usual_draw| usual_draw.draw.is_for(self.title().as_ref()))
    }

    /// The rows that apply. Only a team remembers its usual draws.
    pub fn rows(&self, team: Option<&Team>) -> Vec<OptionRow> {
        let rows = [
            (OptionRow::Usual, team.is_some_and(|team| team.usual_draws.len() > 1)),
            (OptionRow::Pick, self.first_prize.is_none()),
            (OptionRow::Count, self.count().is_some()),
            (OptionRow::Title, true),
            (OptionRow::Sealed, true),
            (
                OptionRow::NoRepeats,
                self.method.picks_some() && (team.is_some() || self.first_prize.is_none()),
            ),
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
            (OptionRow::Pick, _) => choice(&|turn| OptionAction::Method(turn.among(&Method::ALL, self.method))),
            (OptionRow::Speed, _) => choice(&|turn| OptionAction::Speed(turn.among(&Speed::ALL, self.speed))),
            (OptionRow::Sealed, _) => switch(OptionAction::ToggleSealed),
            (OptionRow::NoRepeats, _) => switch(OptionAction::ToggleNoRepeats),
            (OptionRow::Usual | OptionRow::Count | OptionRow::Title | OptionRow::Seed | OptionRow::Rounds, _) => {
                Vec::new()
            }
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
            OptionAction::Method(method) => {
                self.method = method;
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
                self.no_repeats ^= true;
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
        match self.method {
            Method::Order => None,
            Method::First | Method::Last => Some(&self.picks),
            Method::Groups => Some(&self.groups),
            Method::GroupSize => Some(&self.group_size),
        }
    }

    pub(super) fn count_mut(&mut self) -> &mut Field {
        match self.method {
            Method::First | Method::Last | Method::Order => &mut self.picks,
            Method::Groups => &mut self.groups,
            Method::GroupSize => &mut self.group_size,
        }
    }

    pub(super) fn title(&self) -> Option<Name> {
        Name::parse(self.title.text(), DRAW_NAME_LENGTH).ok()
    }

    pub(super) fn avoids_repeats(&self) -> bool {
        self.no_repeats && self.method.picks_some()
    }

    /// Sets up the draw, or says which row is wrong. A seed is used only once.
    pub(super) fn submit(
        &mut self,
        names: Vec<Name>,
        circumstances: Circumstances,
        context: &mut Context,
    ) -> Result<RaceSetup, (OptionRow, Status)> {
        let draw = self.draw()?;
        let seed = (!self.seed.is_blank() && !self.is_sealed).then(|| Seed::parse(self.seed.text()));
        let seed = seed.transpose().map_err(|_| (OptionRow::Seed, Status::Seed))?;
        let seed = || seed.unwrap_or_else(|| context.dealer.fresh_seed());
        let setup = RaceSetup::draw(draw.clone(), names, circumstances, seed);
        let setup = setup.map_err(|error| (OptionRow::Count, Status::Count(error)))?;
        // A seed from the command line was offered in the field, and must not be offered again.
        context.dealer.forget_chosen_seed();
        self.seed = Field::default();
        self.is_adjusted = false;
        self.show(&draw);
        Ok(setup)
    }
}
