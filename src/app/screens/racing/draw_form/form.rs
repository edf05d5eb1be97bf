//! The form itself, which moves the focus between its parts and passes on what one has for another.

use std::collections::HashSet;

use crossterm::event::KeyCode::F;

use super::kept_list::KeptList;
use super::name_input::{Incoming, NameInput, is_one_line};
use super::options::{OptionAction, OptionRow, Options};
use super::prompt::{Prompt, Subject};
use super::roster::RosterAction;
use super::shelf::ShelfAction;
use super::status::Status;
use crate::app::confirmation::Confirmation;
use crate::app::controls::field::Field;
use crate::app::keys::{self, Arrow, Binding, Direction, ListMove};
use crate::app::screen::{Input, Next, Screen, ScreenState};
use crate::app::screens::racing::preview::{ChosenList, ListPreview};
use crate::app::screens::racing::result::RaceResult;
use crate::app::{Context, Wants};
use crate::domain::racing::{Name, check_draw_size};
use crate::lists::Reading;
use crate::text::Lang;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Focus {
    Team,
    Names,
    Roster,
    Option(OptionRow),
}

pub struct DrawForm {
    pub input: NameInput,
    pub list: KeptList,
    pub options: Options,
    pub focus: Focus,
    /// Takes the keys while it is open.
    pub prompt: Option<Prompt>,
    pub status: Option<Status>,
    has_preview: bool,
}

#[derive(Clone, Copy)]
pub enum Action {
    Shelf(ShelfAction),
    Roster(RosterAction),
    Options(OptionAction),
    AddNames,
    Start,
    MoveFocus(Direction),
    Focus(Focus),
    Empty,
    Undo,
    BackToPreview,
    SaveTeam,
    AnswerPrompt,
    ReplaceTeam,
    CancelPrompt,
    Back,
}

/// What an action leads to, unless it was refused.
type Outcome = Result<Option<Next<Action>>, Status>;

impl ScreenState for DrawForm {
    type Action = Action;

    fn bindings(&self) -> Vec<Binding<Action>> {
        if self.prompt.is_some() {
            return keys::done_or_cancel(Action::AnswerPrompt, Action::CancelPrompt);
        }
        let enter = if self.input.field.is_blank() {
            keys::enter(Lang::start, Action::Start)
        } else {
            keys::enter(Lang::add, Action::AddNames)
        };
        let mut bindings = vec![enter, keys::next_field(Action::MoveFocus)];
        bindings.extend(match self.focus {
            Focus::Team => keys::wrapped(self.list.shelf.bindings(), Action::Shelf),
            Focus::Names => Vec::new(),
            Focus::Roster => keys::wrapped(self.list.roster.bindings(), Action::Roster),
            Focus::Option(row) => keys::wrapped(self.options.bindings(row), Action::Options),
        });
        if self.focus != Focus::Roster {
            bindings.push(keys::between_fields(Action::MoveFocus).quietly());
        }
        bindings.extend([keys::back(Action::Back), keys::previous_field(Action::MoveFocus)]);
        let has_names = !self.list.roster.is_empty();
        if has_names && !self.has_team() {
            bindings.push(Binding::new(Lang::save_team).on(&[F(4)], Action::SaveTeam));
        }
        if self.list.can_undo() {
            bindings.push(Binding::new(Lang::undo).on(&[F(2)], Action::Undo));
        }
        if self.has_preview {
            bindings.push(Binding::new(Lang::back_to_preview).on(&[F(6)], Action::BackToPreview));
        }
        if has_names {
            let label = if self.has_team() {
                Lang::new_list
            } else {
                Lang::empty_list
            };
            bindings.push(Binding::new(label).on(&[F(3)], Action::Empty));
        }
        bindings
    }

    fn wants(&self) -> Wants {
        let is_choosing = matches!(
            self.focus,
            Focus::Team | Focus::Roster | Focus::Option(OptionRow::Pick | OptionRow::NoRepeats)
        );
        Wants {
            is_typing: self.prompt.is_some() || !is_choosing,
            takes_lists: true,
            ..Wants::NOTHING
        }
    }

    fn update(&mut self, input: Input<Action>, context: &mut Context) -> Option<Next<Action>> {
        let earlier_focus = self.focus;
        let mut outcome = Ok(None);
        match input {
            Input::Action(action) => outcome = self.act(action, context),
            Input::Paste(text) => outcome = self.paste(&text, context),
            Input::Key(key) => self.field()?.type_key(key),
            Input::Wheel(step) => self.scroll_roster(step, context),
            Input::Shown => {
                self.list.read(context);
                if let Some(list) = context.drafts.take() {
                    self.take_list(list, context);
                }
            }
            Input::Tick(_) | Input::Answer(_) => return None,
        }
        self.list.shelf.count_for(self.options.title());
        if !self.focus_order().contains(&self.focus) {
            self.focus = Focus::Names;
        }
        if let Focus::Option(row) = self.focus
            && self.focus != earlier_focus
            && let Some(field) = self.options.field(row)
        {
            field.offer();
        }
        outcome.unwrap_or_else(|status| {
            self.status = Some(status);
            None
        })
    }

    fn is_draft(&self) -> bool {
        true
    }
}

impl DrawForm {
    pub(super) fn new(list: KeptList, options: Options) -> Self {
        Self {
            input: NameInput::default(),
            list,
            options,
            focus: Focus::Names,
            prompt: None,
            status: None,
            has_preview: false,
        }
    }

    pub fn has_team(&self) -> bool {
        self.list.shelf.team().is_some()
    }

    /// Those who are present but will sit this draw out. Once everyone has had a turn, nobody does.
    pub fn resting(&self) -> HashSet<Name> {
        let present = self.list.roster.present();
        let had_a_turn = |name: &&Name| self.options.avoids_repeats() && self.list.shelf.had_a_turn.contains(name);
        let resting: HashSet<Name> = present.iter().filter(had_a_turn).cloned().collect();
        if resting.len() < present.len() {
            resting
        } else {
            HashSet::new()
        }
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Outcome {
        self.status = None;
        // A prompt that cannot be met stays open, and anything else closes it.
        self.prompt
            .take_if(|_| !matches!(action, Action::AnswerPrompt | Action::ReplaceTeam));
        let takes_typed_names = match action {
            Action::AddNames | Action::MoveFocus(_) | Action::Shelf(_) | Action::Roster(_) | Action::Options(_) => true,
            Action::Focus(focus) => focus != Focus::Names,
            _ => false,
        };
        if takes_typed_names && !self.input.field.is_blank() {
            self.focus = Focus::Names;
            let incoming = self.input.submit(context)?;
            if let Some(preview) = self.receive(incoming, context)? {
                return Ok(Some(preview));
            }
        }
        match action {
            Action::Shelf(action) => return Ok(self.act_on_shelf(action, context)),
            Action::Roster(action) => self.act_on_roster(action, context),
            Action::Options(action) => self.focus = Focus::Option(self.options.act(action)),
            Action::AddNames | Action::CancelPrompt => {}
            Action::Start => return self.start(context),
            Action::MoveFocus(turn) => self.focus = turn.among(&self.focus_order(), self.focus),
            Action::Focus(focus) => self.focus = focus,
            Action::Empty => {
                self.leave_team_title();
                self.list.replace(Vec::new(), context);
            }
            Action::Undo => self.list.undo(context),
            Action::BackToPreview => {
                let preview = context.drafts.take::<ListPreview>();
                return Ok(preview.map(|preview| Next::Push(preview.beside(self.list.roster.members.len()).into())));
            }
            Action::SaveTeam => self.prompt = Some(Prompt::new(Subject::NewTeam, &self.list.origin)),
            Action::AnswerPrompt => return self.answer_prompt(false, context),
            Action::ReplaceTeam => return self.answer_prompt(true, context),
            Action::Back => return Ok(Some(Next::Pop)),
        }
        Ok(None)
    }

    fn act_on_shelf(&mut self, action: ShelfAction, context: &mut Context) -> Option<Next<Action>> {
        self.focus = Focus::Team;
        let shelf = &self.list.shelf;
        match action {
            ShelfAction::SwitchTo(index) if index == shelf.index() => {}
            ShelfAction::SwitchTo(index) => {
                self.list.switch_to(shelf.place_at(index), context);
                self.options.title = Field::of(self.list.shelf.latest_title());
            }
            ShelfAction::Rename => self.prompt = Some(Prompt::new(Subject::RenamedTeam, &shelf.team()?.name)),
            ShelfAction::AskToDelete => {
                let question = context.lang.delete_team_question(shelf.team()?.name.as_str());
                return Some(Next::Confirm(
                    Confirmation::new(question),
                    Action::Shelf(ShelfAction::Delete),
                ));
            }
            ShelfAction::Delete => {
                self.list.delete_team(context);
                self.focus = Focus::Names;
            }
        }
        None
    }

    fn act_on_roster(&mut self, action: RosterAction, context: &mut Context) {
        self.focus = Focus::Roster;
        let roster = &mut self.list.roster;
        match action {
            RosterAction::Tick(index) => roster.toggle(index),
            RosterAction::Edit => self.prompt = roster.selected_name().map(|name| Prompt::new(Subject::Member, name)),
            RosterAction::Remove => self.status = self.list.remove_selected(context).map(Status::Removed),
            RosterAction::Move(arrow) => match (roster.step(arrow, context.viewport), arrow) {
                (true, _) => {}
                (false, Arrow::Left | Arrow::Up) => self.focus = Focus::Names,
                (false, Arrow::Right | Arrow::Down) => self.focus = Focus::Option(OptionRow::Pick),
            },
        }
    }

    fn scroll_roster(&mut self, step: ListMove, context: &Context) {
        if self.prompt.is_some() || self.list.roster.is_empty() {
            return;
        }
        if self.input.field.is_blank() {
            self.focus = Focus::Roster;
        }
        let arrow = match step.turn() {
            Direction::Backward => Arrow::Up,
            Direction::Forward => Arrow::Down,
        };
        self.list.roster.step(arrow, context.viewport);
    }

    fn answer_prompt(&mut self, may_replace: bool, context: &mut Context) -> Outcome {
        let Some(prompt) = &self.prompt else { return Ok(None) };
        if !may_replace && let Some(team) = prompt.team_to_replace(&mut self.list, context) {
            let question = context.lang.replace_team_question(team.as_str());
            return Ok(Some(Next::Confirm(Confirmation::new(question), Action::ReplaceTeam)));
        }
        self.status = prompt.answer(&mut self.list, context)?;
        self.prompt = None;
        Ok(None)
    }

    fn start(&mut self, context: &mut Context) -> Outcome {
        let names = self.list.roster.present();
        if let Err(error) = check_draw_size(names.len()) {
            self.focus = Focus::Names;
            return Err(Status::Names(error));
        }
        let team = self.list.shelf.team().map(|team| team.name.clone());
        match self.options.submit(names, team, context) {
            Ok(setup) => Ok(Some(Next::Push(RaceResult::run(&setup, None, context)))),
            Err((row, status)) => {
                self.focus = Focus::Option(row);
                Err(status)
            }
        }
    }

    /// A list is taken wherever the focus is. A single line goes into the field that is being typed in.
    fn paste(&mut self, text: &str, context: &mut Context) -> Outcome {
        if text.trim().is_empty() {
            return Ok(None);
        }
        let starts_a_list = self.prompt.is_none() && self.focus == Focus::Names && self.input.field.is_blank();
        if is_one_line(text)
            && !starts_a_list
            && let Some(field) = self.field()
        {
            field.paste(text, context);
            return Ok(None);
        }
        self.status = None;
        self.prompt = None;
        let pasted = self.input.paste(text, context);
        if !self.input.field.is_blank() {
            self.focus = Focus::Names;
        }
        pasted?.map_or(Ok(None), |incoming| self.receive(incoming, context))
    }

    fn receive(&mut self, incoming: Incoming, context: &mut Context) -> Outcome {
        match incoming {
            Incoming::Names(names) => {
                self.list.add(names, context).map_err(Status::Names)?;
                self.input.field = Field::default();
                Ok(None)
            }
            Incoming::List(reading, origin) => Ok(self.offer(*reading, origin, context).map(Next::Push)),
        }
    }

    /// Takes a list at once where there is nothing to decide, and otherwise gives its preview.
    pub(super) fn offer(&mut self, reading: Reading, origin: String, context: &mut Context) -> Option<Screen> {
        let preview = ListPreview::new(reading, origin, self.list.roster.members.len());
        let is_obvious = self.list.roster.is_empty() && preview.reading.is_plain();
        if let Some(list) = preview.chosen().filter(|_| is_obvious) {
            self.take_list(list, context);
            return None;
        }
        // Only the latest preview can be gone back to.
        context.drafts.take::<ListPreview>();
        self.has_preview = true;
        Some(preview.into())
    }

    fn take_list(&mut self, list: ChosenList, context: &mut Context) {
        self.focus = Focus::Option(OptionRow::Pick);
        if !list.is_added {
            self.leave_team_title();
        }
        self.status = Some(self.list.take(list, context));
    }

    /// A team's title does not carry over to another list.
    fn leave_team_title(&mut self) {
        if self.has_team() {
            self.options.title = Field::default();
        }
    }

    fn focus_order(&self) -> Vec<Focus> {
        let mut order = Vec::new();
        order.extend((!self.list.shelf.teams.all().is_empty()).then_some(Focus::Team));
        order.push(Focus::Names);
        order.extend((!self.list.roster.is_empty()).then_some(Focus::Roster));
        order.extend(self.options.rows(self.has_team()).into_iter().map(Focus::Option));
        order
    }

    /// The field that has the focus, about to be typed in.
    fn field(&mut self) -> Option<&mut Field> {
        self.status = None;
        match (&mut self.prompt, self.focus) {
            (Some(prompt), _) => Some(&mut prompt.field),
            (None, Focus::Names) => Some(&mut self.input.field),
            (None, Focus::Option(row)) => self.options.field(row),
            (None, Focus::Team | Focus::Roster) => None,
        }
    }
}
