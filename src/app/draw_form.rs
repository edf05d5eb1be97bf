//! Who takes part in a draw, and what is at stake.

use std::mem::{replace, take};

use crossterm::event::KeyCode::F;

use super::Context;
use super::field::{Field, pasted_lines};
use super::keys::{self, Action, Binding, bind, cycled};
use super::roster::Roster;
use super::screen::Route;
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

impl DrawForm {
    pub(super) fn new(settings: &Settings) -> Self {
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

    pub(super) fn given(
        self,
        pick: Option<Pick>,
        count: Option<String>,
        rounds: Option<Rounds>,
        column: Option<String>,
    ) -> Self {
        let (count, rounds) = (
            count.map_or(self.count, Field::new),
            rounds.map_or(self.rounds, Field::new),
        );
        Self {
            pick: pick.unwrap_or(self.pick),
            count,
            rounds,
            column,
            ..self
        }
    }

    /// What would be at stake if the draw started now. It is shown before there are enough names, too.
    pub fn stake(&self, names: usize) -> Result<Stake, CountError> {
        Stake::parse(self.pick, (self.pick != Pick::Order).then(|| self.count.text()), names)
    }

    pub(super) fn bindings(&self) -> Vec<Binding> {
        const FIELDS: Binding = keys::FIELDS.quietly();
        let mut bindings = vec![
            bind(keys::ENTER, if self.names.is_blank() { Lang::start } else { Lang::add }),
            keys::NEXT_FIELD,
        ];
        bindings.extend(match self.focus {
            Focus::Roster => {
                vec![
                    bind(keys::SPACE, Lang::tick),
                    keys::REMOVE,
                    bind(keys::ARROWS, Lang::move_around).quietly(),
                ]
            }
            Focus::Pick => {
                vec![
                    bind(keys::LEFT_RIGHT, Lang::change),
                    bind(keys::SPACE, Lang::change).quietly(),
                    FIELDS,
                ]
            }
            _ => vec![FIELDS],
        });
        bindings.extend([keys::BACK, keys::PREVIOUS_FIELD]);
        bindings.extend(
            self.previous
                .is_some()
                .then_some(bind(&[(F(2), Action::Undo)], Lang::previous_list)),
        );
        bindings.extend((!self.roster.members.is_empty()).then_some(bind(&[(F(3), Action::Clear)], Lang::empty_list)));
        bindings
    }

    pub(super) fn act(&mut self, action: Action, context: &mut Context) -> Option<Route> {
        self.status = None;
        match (action, self.focus) {
            (Action::Back, _) => {
                self.remember_roster(context);
                return Some(Route::Menu);
            }
            (Action::Confirm, _) if !self.names.is_blank() => self.add_typed(),
            (Action::Confirm, _) => match self.submit(context) {
                Ok(entry) => return Some(Route::Run(entry)),
                Err((focus, status)) => (self.focus, self.status) = (focus, Some(status)),
            },
            (Action::Next | Action::Previous, _) => {
                self.add_typed();
                if self.names.is_blank() {
                    self.move_focus(action == Action::Next);
                }
            }
            (Action::Undo, _) => {
                self.previous = self.previous.take().map(|previous| replace(&mut self.roster, previous))
            }
            (Action::Clear, _) => self.previous = Some(take(&mut self.roster)),
            (Action::Remove, _) => self.previous = Some(self.roster.remove()),
            (_, Focus::Pick) => self.pick = cycled(&Pick::ALL, self.pick, action != Action::Left),
            _ if self.roster.act(action) => {}
            _ => self.move_focus(matches!(action, Action::Down | Action::Right)),
        }
        if self.focus == Focus::Roster && self.roster.members.is_empty() {
            self.focus = Focus::Names;
        }
        None
    }

    fn move_focus(&mut self, forwards: bool) {
        let mut order = vec![
            Focus::Names,
            Focus::Roster,
            Focus::Pick,
            Focus::Count,
            Focus::Rounds,
            Focus::Seed,
        ];
        order.retain(|focus| match focus {
            Focus::Roster => !self.roster.members.is_empty(),
            Focus::Count => self.pick != Pick::Order,
            _ => true,
        });
        self.focus = cycled(&order, self.focus, forwards);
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
        let called_out = (!self.seed.is_blank()).then(|| Seed::parse(self.seed.text()));
        let called_out = called_out.transpose().map_err(|_| (Focus::Seed, Status::Seed))?;
        self.seed = Field::default();
        self.remember_roster(context);
        context.remember(Setting::DrawPick, self.pick.keyword());
        context.remember(Setting::DrawCount, self.count.text());
        context.remember(Setting::DrawRounds, rounds);
        Ok(Entry::seeded(
            names,
            rounds,
            called_out.unwrap_or_else(|| context.dealer.next_seed()),
            Some(stake),
        ))
    }

    fn remember_roster(&self, context: &mut Context) {
        let written = self.roster.written();
        if context.settings.get(Setting::DrawNames).unwrap_or_default() != written {
            context.remember(Setting::DrawNames, written);
        }
    }

    pub(super) fn is_typing(&self) -> bool {
        !matches!(self.focus, Focus::Roster | Focus::Pick)
    }

    pub(super) fn field(&mut self) -> Option<&mut Field> {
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
    pub(super) fn paste(&mut self, text: &str) -> bool {
        let is_one_line = !text.trim().contains(['\r', '\n']);
        let is_for_field = self.is_typing() && (self.focus != Focus::Names || !self.names.is_blank());
        match name_list::read(text, self.column.as_deref()) {
            _ if is_one_line && is_for_field => return false,
            Ok(list) if list.names.len() > 1 || !is_one_line => {
                self.status = Some(Status::Read {
                    count: list.names.len(),
                    heading_row: list.heading_row,
                    replaced: self.roster.members.len(),
                });
                let replaced = replace(&mut self.roster, Roster::of(list.names));
                self.previous = Some(replaced).filter(|roster| !roster.members.is_empty());
                self.focus = Focus::Pick;
            }
            Ok(_) => {
                self.focus = Focus::Names;
                return false;
            }
            Err(error) => {
                // Anything but a table can be mended in the field.

                let is_table = !is_one_line && text.contains(['\t', ',', ';']);
                if !is_table && self.names.insert(&pasted_lines(text).join(", ")) {
                    self.focus = Focus::Names;
                }
                self.status = Some(Status::List(error));
            }
        }
        true
    }
}
