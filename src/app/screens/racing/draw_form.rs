//! Who takes part in a draw, and what is at stake.

use std::mem::{replace, take};

use crossterm::event::KeyCode::{Char, F};

use crate::app::controls::field::{Field, pasted_lines};
use crate::app::controls::roster::Roster;
use crate::app::keys::{self, Arrow, Binding, Step, Turn};
use crate::app::route::Route;
use crate::app::screen::{Contract, Input};
use crate::app::{Context, Wants};
use crate::domain::racing::name_list::{self, ListError};
use crate::domain::racing::{CountError, Entry, NamesError, Pick, Rounds, RoundsError, Stake, check_draw_size};
use crate::domain::records::{Setting, Settings};
use crate::domain::seed::Seed;
use crate::text::Lang;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Focus {
    Names,
    Roster,
    Pick,
    Count,
    Rounds,
    Seed,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Status {
    Read {
        count: usize,
        heading_row: Option<usize>,
        replaced: usize,
    },
    List(ListError),
    Names(NamesError),
    Count(CountError),
    Rounds(RoundsError),
    Seed,
}

pub struct DrawForm {
    pub names: Field,
    pub roster: Roster,
    pub pick: Pick,
    pub count: Field,
    pub rounds: Field,
    pub seed: Field,
    pub focus: Focus,
    pub status: Option<Status>,
    /// The list as it was before a paste or a removal.
    previous: Option<Roster>,
    column: Option<String>,
}

#[derive(Clone, Copy)]
pub enum Action {
    AddNames,
    Start,
    MoveFocus(Turn),
    Focus(Focus),
    MoveInRoster(Arrow),
    Tick(usize),
    Remove,
    Empty,
    Undo,
    ChangePick(Turn),
    SetPick(Pick),
    Back,
}

impl Contract for DrawForm {
    type Action = Action;

    fn bindings(&self) -> Vec<Binding<Action>> {
        let enter = if self.names.is_blank() {
            keys::enter(Lang::start, Action::Start)
        } else {
            keys::enter(Lang::add, Action::AddNames)
        };
        let mut bindings = vec![enter, keys::next_field(Action::MoveFocus)];
        let between_fields = keys::between_fields(Action::MoveFocus).quietly();
        match self.focus {
            Focus::Roster => bindings.extend([
                Binding::new(Lang::tick).on(&[Char(' ')], Action::Tick(self.roster.selected)),
                keys::remove(Action::Remove),
                keys::arrows(Lang::move_around, Action::MoveInRoster).quietly(),
            ]),
            Focus::Pick => bindings.extend([
                keys::left_right(Lang::change, Action::ChangePick),
                Binding::new(Lang::change)
                    .on(&[Char(' ')], Action::ChangePick(Turn::Forward))
                    .quietly(),
                between_fields,
            ]),
            Focus::Names | Focus::Count | Focus::Rounds | Focus::Seed => bindings.push(between_fields),
        }
        bindings.extend([keys::back(Action::Back), keys::previous_field(Action::MoveFocus)]);
        if self.previous.is_some() {
            bindings.push(Binding::new(Lang::undo).on(&[F(2)], Action::Undo));
        }
        if !self.roster.is_empty() {
            bindings.push(Binding::new(Lang::empty_list).on(&[F(3)], Action::Empty));
        }
        bindings
    }

    fn wants(&self) -> Wants {
        Wants {
            is_typing: self.is_typing(),
            takes_lists: true,
            ..Wants::NOTHING
        }
    }

    fn update(&mut self, input: Input<Action>, context: &mut Context) -> Option<Route> {
        match input {
            Input::Action(action) => return self.act(action, context),
            Input::Key(key) => self.field()?.type_key(key),
            Input::Paste(text) => self.paste(&text, context),
            Input::Wheel(step) => self.scroll_roster(step, context),
            Input::Tick(_) | Input::Answer(_) | Input::Found(_) => {}
        }
        None
    }
}

impl DrawForm {
    pub(in crate::app) fn new(settings: &Settings) -> Self {
        Self {
            names: Field::default(),
            roster: Roster::restore(settings.get(Setting::DrawNames).unwrap_or_default()),
            pick: settings
                .get(Setting::DrawPick)
                .and_then(Pick::from_keyword)
                .unwrap_or_default(),
            count: Field::new(settings.get(Setting::DrawCount).unwrap_or("1")),
            rounds: settings
                .get(Setting::DrawRounds)
                .map_or(Field::new(Rounds::DRAW_DEFAULT), Field::new),
            seed: Field::default(),
            focus: Focus::Names,
            status: None,
            previous: None,
            column: None,
        }
    }

    /// Fills in what the command line gave.
    pub(in crate::app) fn given(
        self,
        pick: Option<Pick>,
        count: Option<String>,
        rounds: Option<Rounds>,
        column: Option<String>,
    ) -> Self {
        Self {
            pick: pick.unwrap_or(self.pick),
            count: count.map_or(self.count, Field::new),
            rounds: rounds.map_or(self.rounds, Field::new),
            column,
            ..self
        }
    }

    /// What would be at stake if the draw started now. It is shown before there are enough names, too.
    pub fn stake(&self, names: usize) -> Result<Stake, CountError> {
        let count = (self.pick != Pick::Order).then(|| self.count.text());
        Stake::parse(self.pick, count, names)
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Option<Route> {
        self.status = None;
        match action {
            Action::AddNames => self.add_typed(),
            Action::Start => match self.submit(context) {
                Ok(entry) => return Some(Route::Run(entry)),
                Err((focus, status)) => {
                    self.focus = focus;
                    self.status = Some(status);
                }
            },
            Action::MoveFocus(turn) => {
                self.add_typed();
                self.focus_on(turn.among(&self.focus_order(), self.focus));
            }
            Action::Focus(focus) => self.focus_on(focus),
            Action::MoveInRoster(arrow) => self.move_in_roster(arrow, context),
            Action::Tick(index) => {
                self.focus_on(Focus::Roster);
                self.roster.toggle(index);
            }
            Action::Remove => {
                self.previous = Some(self.roster.clone());
                self.roster.remove_selected();
            }
            Action::Empty => self.previous = Some(take(&mut self.roster)),
            Action::Undo => {
                let previous = self.previous.take()?;
                self.previous = Some(replace(&mut self.roster, previous));
            }
            Action::ChangePick(turn) => self.pick = turn.among(&Pick::ALL, self.pick),
            Action::SetPick(pick) => {
                self.focus_on(Focus::Pick);
                self.pick = pick;
            }
            Action::Back => {
                self.remember_roster(context);
                return Some(Route::Menu);
            }
        }
        if self.focus == Focus::Roster && self.roster.is_empty() {
            self.focus = Focus::Names;
        }
        None
    }

    fn focus_order(&self) -> Vec<Focus> {
        let mut order = vec![Focus::Names];
        if !self.roster.is_empty() {
            order.push(Focus::Roster);
        }
        order.push(Focus::Pick);
        if self.pick != Pick::Order {
            order.push(Focus::Count);
        }
        order.extend([Focus::Rounds, Focus::Seed]);
        order
    }

    /// Names that were typed are added on the way out of their field, which keeps the focus if they cannot be.
    fn focus_on(&mut self, focus: Focus) {
        if focus != Focus::Names {
            self.add_typed();
        }
        if self.names.is_blank() {
            self.focus = focus;
        }
    }

    fn move_in_roster(&mut self, arrow: Arrow, context: &Context) {
        let columns = context.viewport.map_or(1, |viewport| viewport.columns);
        match (self.roster.neighbour(arrow, columns), arrow) {
            (Some(index), _) => self.roster.selected = index,
            (None, Arrow::Left | Arrow::Up) => self.focus = Focus::Names,
            (None, Arrow::Right | Arrow::Down) => self.focus = Focus::Pick,
        }
    }

    fn scroll_roster(&mut self, step: Step, context: &Context) {
        let Some(viewport) = context.viewport else { return };
        let arrow = match step.turn() {
            Turn::Backward => Arrow::Up,
            Turn::Forward => Arrow::Down,
        };
        self.focus_on(Focus::Roster);
        if let Some(index) = self.roster.neighbour(arrow, viewport.columns) {
            self.roster.selected = index;
        }
    }

    fn add_typed(&mut self) {
        if self.names.is_blank() {
            return;
        }
        self.focus = Focus::Names;
        let added = name_list::read(self.names.text(), None).map_err(Status::List);
        match added.and_then(|list| self.roster.add(list.names).map_err(Status::Names)) {
            Ok(()) => self.names = Field::default(),
            Err(status) => self.status = Some(status),
        }
    }

    fn submit(&mut self, context: &mut Context) -> Result<Entry, (Focus, Status)> {
        let names = self.roster.present();
        check_draw_size(names.len()).map_err(|error| (Focus::Names, Status::Names(error)))?;
        let stake = self
            .stake(names.len())
            .map_err(|error| (Focus::Count, Status::Count(error)))?;
        let rounds = Rounds::parse(self.rounds.text()).map_err(|error| (Focus::Rounds, Status::Rounds(error)))?;
        let seed = if self.seed.is_blank() {
            context.dealer.next_seed()
        } else {
            Seed::parse(self.seed.text()).map_err(|_| (Focus::Seed, Status::Seed))?
        };
        self.seed = Field::default();
        self.remember_roster(context);
        context.remember(Setting::DrawPick, self.pick.keyword());
        context.remember(Setting::DrawCount, self.count.text());
        context.remember(Setting::DrawRounds, rounds);
        Ok(Entry::seeded(names, rounds, seed, Some(stake)))
    }

    fn remember_roster(&self, context: &mut Context) {
        let written = self.roster.written();
        if context.settings.get(Setting::DrawNames).unwrap_or_default() != written {
            context.remember(Setting::DrawNames, written);
        }
    }

    fn is_typing(&self) -> bool {
        !matches!(self.focus, Focus::Roster | Focus::Pick)
    }

    /// The field that has the focus, about to be typed in.
    fn field(&mut self) -> Option<&mut Field> {
        self.status = None;
        match self.focus {
            Focus::Names => Some(&mut self.names),
            Focus::Count => Some(&mut self.count),
            Focus::Rounds => Some(&mut self.rounds),
            Focus::Seed => Some(&mut self.seed),
            Focus::Roster | Focus::Pick => None,
        }
    }

    /// A pasted list replaces the roster, wherever the focus is. Anything less is left to the field.
    fn paste(&mut self, text: &str, context: &mut Context) {
        let is_one_line = !text.trim().contains(['\r', '\n']);
        let starts_a_list = self.focus == Focus::Names && self.names.is_blank();
        if is_one_line
            && !starts_a_list
            && let Some(field) = self.field()
        {
            field.paste(text, context);
            return;
        }
        match name_list::read(text, self.column.as_deref()) {
            Ok(list) if is_one_line && list.names.len() <= 1 => {
                self.status = None;
                self.focus = Focus::Names;
                self.names.paste(text, context);
            }
            Ok(list) => {
                self.status = Some(Status::Read {
                    count: list.names.len(),
                    heading_row: list.heading_row,
                    replaced: self.roster.members.len(),
                });
                let replaced = replace(&mut self.roster, Roster::of(list.names));
                self.previous = (!replaced.is_empty()).then_some(replaced);
                self.focus = Focus::Pick;
            }
            Err(error) => {
                // Anything but a table can be mended in the field.
                let is_table = !is_one_line && text.contains(['\t', ',', ';']);
                if !is_table {
                    self.focus = Focus::Names;
                    self.names.paste(&pasted_lines(text).join(", "), context);
                }
                self.status = Some(Status::List(error));
            }
        }
    }
}
