//! The keys of the form, which follow its focus.

use crossterm::event::KeyCode::{self, Char, F};

use super::{Action, DrawForm, Focus};
use crate::app::keys::{self, Binding, Turn};
use crate::domain::racing::Wanted;
use crate::text::Lang;

impl DrawForm {
    pub(super) fn form_bindings(&self) -> Vec<Binding<Action>> {
        let enter = if self.names.is_blank() {
            keys::enter(Lang::start, Action::Start)
        } else {
            keys::enter(Lang::add, Action::AddNames)
        };
        let mut bindings = vec![enter, keys::next_field(Action::MoveFocus)];
        bindings.extend(self.focus_bindings());
        if self.focus != Focus::Roster {
            bindings.push(keys::between_fields(Action::MoveFocus).quietly());
        }
        bindings.extend([keys::back(Action::Back), keys::previous_field(Action::MoveFocus)]);
        if !self.roster.is_empty() && self.team().is_none() {
            bindings.push(Binding::new(Lang::save_team).on(&[F(4)], Action::SaveTeam));
        }
        if self.previous.is_some() {
            bindings.push(Binding::new(Lang::undo).on(&[F(2)], Action::Undo));
        }
        if self.has_preview {
            bindings.push(Binding::new(Lang::back_to_preview).on(&[F(6)], Action::BackToPreview));
        }
        if !self.roster.is_empty() {
            let label = if self.team().is_some() {
                Lang::new_list
            } else {
                Lang::empty_list
            };
            bindings.push(Binding::new(label).on(&[F(3)], Action::Empty));
        }
        bindings
    }

    fn focus_bindings(&self) -> Vec<Binding<Action>> {
        const EDIT: &[KeyCode] = &[Char('e'), F(5)];
        match self.focus {
            Focus::Team => {
                let switch =
                    |turn: Turn| Action::SwitchTo(turn.from(self.shelf_index(), self.teams.ledger.teams.len() + 1));
                let mut bindings = vec![keys::left_right(Lang::change, switch)];
                if self.team().is_some() {
                    bindings.extend([
                        Binding::new(Lang::rename).on(EDIT, Action::RenameTeam),
                        keys::remove(Action::DeleteTeam),
                    ]);
                }
                bindings
            }
            Focus::Roster => vec![
                Binding::new(Lang::tick).on(&[Char(' ')], Action::Tick(self.roster.selected)),
                Binding::new(Lang::edit).on(EDIT, Action::EditName),
                keys::remove(Action::Remove),
                keys::arrows(Lang::move_around, Action::MoveInRoster).quietly(),
            ],
            Focus::Pick => {
                let want = |turn: Turn| Action::Want(turn.among(&Wanted::ALL, self.options.wanted));
                vec![
                    keys::left_right(Lang::change, want),
                    Binding::new(Lang::next_choice)
                        .on(&[Char(' ')], want(Turn::Forward))
                        .quietly(),
                ]
            }
            Focus::NoRepeats => vec![Binding::new(Lang::change).on(&[Char(' ')], Action::ToggleNoRepeats)],
            Focus::Names | Focus::Count | Focus::Rounds | Focus::Seed | Focus::Title => Vec::new(),
        }
    }
}
