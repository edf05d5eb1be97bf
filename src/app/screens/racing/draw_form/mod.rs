//! Who takes part in a draw, and what is at stake.

mod bindings;
mod lists;
mod options;
mod prompt;
mod shelf;

use crossterm::event::KeyCode::Esc;

pub use options::Options;
pub use prompt::Prompt;
use shelf::{Earlier, Shelf};

use crate::app::controls::field::Field;
use crate::app::controls::roster::Roster;
use crate::app::controls::teams::Teams;
use crate::app::keys::{self, Arrow, Binding, Step, Turn};
use crate::app::route::Route;
use crate::app::screen::{Contract, Input};
use crate::app::{Context, Wants};
use crate::domain::racing::{CountError, Name, NameFault, NamesError, RoundsError, Team, Wanted};
use crate::lists::{ListError, Wishes};
use crate::records::Settings;
use crate::text::{Label, Lang};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Focus {
    Team,
    Names,
    Roster,
    Pick,
    Count,
    Rounds,
    Seed,
    Title,
    NoRepeats,
}

pub enum Status {
    Read {
        count: usize,
        heading_row: Option<usize>,
        replaced: usize,
    },
    Added {
        count: usize,
        known: usize,
    },
    Removed(Name),
    TeamSaved(Team),
    NameTaken,
    /// The same Enter again will.
    WouldOverwrite,
    /// In the text of the field with that label.
    Fault(Label, String, NameFault),
    File(String),
    List(ListError),
    Names(NamesError),
    Count(CountError),
    Rounds(RoundsError),
    Seed,
}

pub struct DrawForm {
    pub teams: Teams,
    shelf: Shelf,
    pub names: Field,
    pub roster: Roster,
    pub options: Options,
    pub focus: Focus,
    pub prompt: Option<Prompt>,
    pub status: Option<Status>,
    /// The list as it was before its latest change.
    previous: Option<Earlier>,
    /// The sheet or file that the list came from, to offer as a team's name.
    origin: String,
    wishes: Wishes,
    has_preview: bool,
}

#[derive(Clone, Copy)]
pub enum Action {
    AddNames,
    Start,
    MoveFocus(Turn),
    Focus(Focus),
    MoveInRoster(Arrow),
    Tick(usize),
    EditName,
    Remove,
    Empty,
    Undo,
    BackToPreview,
    /// By its place among the teams, after the unsaved list.
    SwitchTo(usize),
    SaveTeam,
    RenameTeam,
    DeleteTeam,
    Confirm,
    Cancel,
    Want(Wanted),
    ToggleNoRepeats,
    Back,
}

impl Contract for DrawForm {
    type Action = Action;

    fn bindings(&self) -> Vec<Binding<Action>> {
        match self.prompt {
            None => self.form_bindings(),
            Some(Prompt::DeleteTeam) => keys::confirming(Action::Confirm, Action::Cancel),
            Some(_) => vec![
                keys::enter(Lang::done, Action::Confirm),
                Binding::new(Lang::cancel).on(&[Esc], Action::Cancel),
            ],
        }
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
            Input::Paste(text) => return self.paste(&text, context),
            Input::Wheel(step) => self.scroll_roster(step, context),
            Input::Found(mut found) => match found.list_file.take() {
                Some(file) => return self.open_file(file, context),
                None => self.refresh(Teams::new(*found, context.now), &context.settings),
            },
            Input::Tick(_) | Input::Answer(_) => {}
        }
        None
    }
}

impl DrawForm {
    pub(in crate::app) fn new(teams: Teams, settings: &Settings) -> Self {
        let mut form = Self {
            teams: Teams::default(),
            shelf: Shelf::remembered(settings),
            names: Field::default(),
            roster: Roster::default(),
            options: Options::remembered(settings),
            focus: Focus::Names,
            prompt: None,
            status: None,
            previous: None,
            origin: String::new(),
            wishes: Wishes::default(),
            has_preview: false,
        };
        form.refresh(teams, settings);
        form
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Option<Route> {
        let status = self.status.take();
        let prompt = self.prompt.take();
        match action {
            Action::AddNames => self.add_typed(context),
            Action::Start => match self.submit(context) {
                Ok(entry) => return Some(Route::Run(entry)),
                Err((focus, status)) => {
                    self.focus = focus;
                    self.status = Some(status);
                }
            },
            Action::MoveFocus(turn) => {
                // Names that are added now make the roster a stop.
                self.add_typed(context);
                if self.names.is_blank() {
                    self.focus = turn.among(&self.focus_order(), self.focus);
                }
            }
            Action::Focus(Focus::Names) => self.focus = Focus::Names,
            Action::Focus(focus) => self.focus_on(focus, context),
            Action::MoveInRoster(arrow) => self.move_in_roster(arrow, context),
            Action::Tick(index) => {
                self.focus_on(Focus::Roster, context);
                self.roster.toggle(index);
            }
            Action::EditName => {
                let member = self.roster.members.get(self.roster.selected)?;
                self.prompt = Some(Prompt::EditName(Field::new(&member.name)));
            }
            Action::Remove => {
                let mut roster = self.roster.clone();
                self.status = roster.remove_selected().map(Status::Removed);
                self.change_list(roster, context);
            }
            Action::Empty => self.start_list(Roster::default(), context),
            Action::Undo => self.undo(context),
            Action::BackToPreview => return Some(Route::BackToPreview),
            Action::SwitchTo(index) => {
                self.focus_on(Focus::Team, context);
                self.switch_to(index, context);
            }
            Action::SaveTeam => self.prompt = Some(Prompt::SaveTeam(Field::new(&self.origin))),
            Action::RenameTeam => self.prompt = Some(Prompt::RenameTeam(Field::new(&self.team()?.name))),
            Action::DeleteTeam => self.prompt = Some(Prompt::DeleteTeam),
            Action::Confirm => self.confirm(prompt?, matches!(status, Some(Status::WouldOverwrite)), context),
            Action::Cancel => {}
            Action::Want(wanted) => {
                self.focus_on(Focus::Pick, context);
                self.options.wanted = wanted;
            }
            Action::ToggleNoRepeats => {
                self.focus_on(Focus::NoRepeats, context);
                self.options.is_without_repeats ^= true;
            }
            Action::Back => return Some(Route::Menu),
        }
        if !self.focus_order().contains(&self.focus) {
            self.focus = Focus::Names;
        }
        None
    }

    pub fn focus_order(&self) -> Vec<Focus> {
        let wanted = self.options.wanted;
        let stops = [
            (Focus::Team, !self.teams.ledger.teams.is_empty()),
            (Focus::Names, true),
            (Focus::Roster, !self.roster.is_empty()),
            (Focus::Pick, true),
            (Focus::Count, self.options.count().is_some()),
            (Focus::Rounds, true),
            (Focus::Seed, true),
            (Focus::Title, true),
            (Focus::NoRepeats, self.team().is_some() && wanted.picks_some()),
        ];
        stops
            .into_iter()
            .filter(|&(_, is_shown)| is_shown)
            .map(|(focus, _)| focus)
            .collect()
    }

    /// Names that were typed are added on the way out of their field, which keeps the focus if they cannot be.
    fn focus_on(&mut self, focus: Focus, context: &mut Context) {
        self.add_typed(context);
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
        let Some(viewport) = context
            .viewport
            .filter(|_| self.prompt.is_none() && !self.roster.is_empty())
        else {
            return;
        };
        let arrow = match step.turn() {
            Turn::Backward => Arrow::Up,
            Turn::Forward => Arrow::Down,
        };
        if self.names.is_blank() {
            self.focus = Focus::Roster;
        }
        if let Some(index) = self.roster.neighbour(arrow, viewport.columns) {
            self.roster.selected = index;
        }
    }

    fn is_typing(&self) -> bool {
        match &self.prompt {
            Some(prompt) => !matches!(prompt, Prompt::DeleteTeam),
            None => !matches!(self.focus, Focus::Team | Focus::Roster | Focus::Pick | Focus::NoRepeats),
        }
    }

    /// The field that has the focus, about to be typed in.
    fn field(&mut self) -> Option<&mut Field> {
        self.status = None;
        match (&mut self.prompt, self.focus) {
            (Some(Prompt::EditName(field) | Prompt::SaveTeam(field) | Prompt::RenameTeam(field)), _) => Some(field),
            (Some(Prompt::DeleteTeam), _) => None,
            (None, Focus::Names) => Some(&mut self.names),
            (None, Focus::Count) => Some(self.options.count_mut()),
            (None, Focus::Rounds) => Some(&mut self.options.rounds),
            (None, Focus::Seed) => Some(&mut self.options.seed),
            (None, Focus::Title) => Some(&mut self.options.title),
            (None, Focus::Team | Focus::Roster | Focus::Pick | Focus::NoRepeats) => None,
        }
    }
}
