//! The form itself, which moves the focus between its parts and passes on what one has for another.

use std::mem::{replace, take};

use crossterm::event::KeyCode::F;

use super::kept_list::KeptList;
use super::name_input::{Incoming, NameInput, is_one_line};
use super::options::{OptionAction, OptionRow, Options};
use super::parts::Part;
use super::prompt::{Prompt, Subject};
use super::roster::RosterAction;
use super::shelf::ShelfAction;
use super::status::Status;
use crate::app::confirmation::Confirmation;
use crate::app::controls::field::Field;
use crate::app::keys::{self, Arrow, Binding, Direction, ListMove};
use crate::app::{Activity, Input, ScreenState};
use crate::domain::lists::Reading;
use crate::domain::racing::{Circumstances, RaceSetup, SealedDraw, UsualDraw, check_draw_size};
use crate::screens::draw::preview::{ChosenList, ListPreview};
use crate::screens::draw::sealed::Sealed;
use crate::screens::racing::result::RaceResult;
use crate::screens::{Context, Drafts, Next, Screen};
use crate::store::Change;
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
    /// A sealed draw that was left before it had its word.
    pub waiting_seal: Option<SealedDraw>,
    /// Whether to go on to that draw as soon as the form is shown.
    pub(super) opens_waiting_seal: bool,
    /// In an evening, how many prizes have been drawn.
    pub prizes_drawn: usize,
    /// The draw whose list the form has borrowed.
    pub(super) borrowed_from: Option<RaceSetup>,
    has_preview: bool,
}

#[derive(Clone, Copy)]
pub enum Action {
    Shelf(ShelfAction),
    Roster(RosterAction),
    Options(OptionAction),
    AddNames,
    Start,
    OpenSeal,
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
    type Drafts = Drafts;

    fn bindings(&self) -> Vec<Binding<Action>> {
        if self.prompt.is_some() {
            return keys::done_or_cancel(Action::AnswerPrompt, Action::CancelPrompt);
        }
        let enter = if self.input.field.is_blank() {
            keys::enter(
                if self.options.is_sealed {
                    Lang::seal_it
                } else {
                    Lang::start
                },
                Action::Start,
            )
        } else {
            keys::enter(Lang::add, Action::AddNames)
        };
        let mut bindings = vec![enter, keys::next_field(Action::MoveFocus)];
        if self.waiting_seal.is_some() {
            bindings.push(Binding::new(Lang::waiting_seal).on(&[F(8)], Action::OpenSeal));
        }
        bindings.extend(match self.focus {
            Focus::Team => keys::wrapped(self.list.shelf.bindings(), Action::Shelf),
            Focus::Names => Vec::new(),
            Focus::Roster => keys::wrapped(self.list.roster.bindings(), Action::Roster),
            Focus::Option(row) => keys::wrapped(self.options.bindings(row, self.list.shelf.team()), Action::Options),
        });
        if self.focus != Focus::Roster {
            bindings.push(keys::between_fields(Action::MoveFocus).quietly());
        }
        bindings.extend([keys::back(Action::Back), keys::previous_field(Action::MoveFocus)]);
        // The list of an evening goes from prize to prize, and is neither saved nor replaced.
        let has_names = !self.list.roster.is_empty() && self.options.first_prize.is_none();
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
        bindings.push(
            Binding::new(Lang::more_options)
                .on(&[F(7)], Action::Options(OptionAction::ShowMore))
                .quietly(),
        );
        bindings
    }

    fn activity(&self) -> Activity {
        let takes_text = match self.focus {
            Focus::Team => false,
            Focus::Names => true,
            Focus::Roster => self.list.roster.is_long(),
            Focus::Option(row) => row.is_typed_in(),
        };
        Activity {
            is_typing: self.prompt.is_some() || takes_text,
            takes_lists: true,
            ..Activity::IDLE
        }
    }

    fn update(&mut self, input: Input<Action>, context: &mut Context) -> Option<Next<Action>> {
        let earlier_focus = self.focus;
        let mut outcome = Ok(None);
        match input {
            Input::Action(action) => outcome = self.act(action, context),
            Input::Paste(text) => outcome = self.paste(&text, context),
            Input::Key(key) if self.focus == Focus::Roster && self.prompt.is_none() => {
                // In a long list characters are text, so Space comes this way too.
                match keys::typed_character(key) {
                    Some(' ') => {
                        outcome = self.act(Action::Roster(RosterAction::Tick(self.list.roster.selected)), context)
                    }
                    _ => self.list.roster.type_key(key),
                }
            }
            Input::Key(key) => {
                self.field()?.type_key(key);
                if let Focus::Option(row) = self.focus {
                    self.options.typed_in(row, self.list.shelf.team());
                }
            }
            Input::Wheel(step) => self.scroll_roster(step, context),
            Input::Shown => outcome = Ok(self.come_to_the_top(context)),
            Input::Tick(_) | Input::Answer(_) => return None,
        }
        self.options.no_repeats &= self.has_team();
        self.list.shelf.count_for(self.options.title());
        if !self.focus_order().contains(&self.focus) {
            self.focus = Focus::Names;
        }
        if self.focus != Focus::Roster {
            self.list.roster.sought.clear();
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

    fn leave(self, drafts: &mut Drafts) {
        match (self.options.first_prize, &self.borrowed_from) {
            (Some(_), _) => {}
            (None, Some(_)) => drafts.usual_draw_form = Some(self),
            (None, None) => drafts.draw_form = Some(self),
        }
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
            waiting_seal: None,
            opens_waiting_seal: false,
            prizes_drawn: 0,
            borrowed_from: None,
            has_preview: false,
        }
    }

    pub fn has_team(&self) -> bool {
        self.list.shelf.team().is_some()
    }

    pub fn offers_teams(&self) -> bool {
        !self.list.shelf.teams.records.is_empty() && self.options.first_prize.is_none()
    }

    /// Takes up what has happened since the form was last seen.
    fn come_to_the_top(&mut self, context: &mut Context) -> Option<Next<Action>> {
        self.list.read(context);
        if let Some(seed) = context.dealer.chosen_seed().filter(|_| self.options.seed.is_blank()) {
            self.options.seed = Field::offering(seed);
            self.options.shows_more = true;
        }
        self.options
            .catch_up_on_speed(self.list.shelf.team(), context.settings());
        let prizes = self.list.prizes.drawn.len();
        if replace(&mut self.prizes_drawn, prizes) != prizes {
            self.focus = Focus::Option(OptionRow::Title);
        }
        if let Some(list) = context
            .drafts
            .preview
            .as_mut()
            .and_then(|preview| preview.accepted.take())
        {
            self.take_list(list, context);
        }
        self.waiting_seal = context.store.waiting_seal(self.options.first_prize);
        take(&mut self.opens_waiting_seal).then(|| self.open_seal())?
    }

    fn open_seal(&self) -> Option<Next<Action>> {
        Some(Next::Push(
            Sealed::resume(self.waiting_seal.clone()?, self.beneath()).into(),
        ))
    }

    pub(super) fn follow_latest_draw(&mut self) {
        if let Some(usual_draw) = self.list.shelf.team().and_then(|team| team.usual_draws.first()) {
            self.options.follow(usual_draw);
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
            // Only a team remembers who has had a turn, so the list becomes one first.
            Action::Options(OptionAction::ToggleNoRepeats) if !self.has_team() => {
                check_draw_size(self.list.roster.members.len()).map_err(Status::Names)?;
                self.focus = Focus::Option(OptionRow::NoRepeats);
                self.prompt = Some(Prompt::new(Subject::TeamForTurns, &self.list.origin));
                self.status = Some(Status::TurnsNeedATeam);
            }
            Action::Options(action) => self.focus = Focus::Option(self.options.act(action, self.list.shelf.team())),
            Action::AddNames | Action::CancelPrompt => {}
            Action::Start => return self.start(context),
            Action::OpenSeal => return Ok(self.open_seal()),
            Action::MoveFocus(turn) => {
                self.focus = turn.among(&self.focus_order(), self.focus);
                if self.focus == Focus::Roster && turn == Direction::Forward {
                    self.list.roster.selected = 0;
                }
            }
            Action::Focus(focus) => self.focus = focus,
            Action::Empty => {
                self.leave_team_title();
                self.list.replace(Vec::new(), context);
            }
            Action::Undo => self.list.undo(context),
            Action::BackToPreview => {
                let preview = context.drafts.preview.take();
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
                self.follow_latest_draw();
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
            RosterAction::Tick(index) => self.status = self.list.tick(index, context).err(),
            RosterAction::Erase => roster.erase(),
            RosterAction::NextFound => roster.go_to_found(roster.selected + 1),
            RosterAction::Edit => self.prompt = roster.selected_name().map(|name| Prompt::new(Subject::Member, name)),
            RosterAction::Remove => self.status = self.list.remove_selected(context),
            RosterAction::Move(arrow) => match (roster.step(arrow, context.viewport), arrow) {
                // Sideways keys change the row beneath, so they must not lead there.
                (true, _) | (false, Arrow::Left | Arrow::Right) => {}
                (false, Arrow::Up) => self.focus = Focus::Names,
                (false, Arrow::Down) => self.focus = Direction::Forward.among(&self.focus_order(), Focus::Roster),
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
        self.options.no_repeats |= prompt.subject == Subject::TeamForTurns;
        self.prompt = None;
        Ok(None)
    }

    fn start(&mut self, context: &mut Context) -> Outcome {
        let takes_part = |part| matches!(part, Part::Races | Part::IsOwed);
        let shown = self.those_who(takes_part);
        self.list.read(context);
        self.prizes_drawn = self.list.prizes.drawn.len();
        self.waiting_seal = context.store.waiting_seal(self.options.first_prize);
        // One seal waits at a time, and an evening's next prize comes only after it.
        if self.waiting_seal.is_some() && (self.options.is_sealed || self.options.first_prize.is_some()) {
            return Ok(self.open_seal());
        }
        if self.those_who(takes_part) != shown {
            return Err(Status::ChangedElsewhere);
        }
        // The turns are settled once more as the draw is saved.
        let names = self.those_who(|part| !matches!(part, Part::HasWon | Part::IsAway));
        if let Err(error) = check_draw_size(names.len()) {
            self.focus = Focus::Names;
            return Err(Status::Names(error));
        }
        let team = self.list.shelf.team().map(|team| team.name.clone());
        let circumstances = Circumstances {
            team: team.clone(),
            first_prize: self.options.first_prize,
            // An evening keeps its own list.
            left_out: self
                .options
                .first_prize
                .map_or_else(|| self.list.roster.absent(), |_| Vec::new()),
            ..Circumstances::default()
        };
        let setup = self
            .options
            .submit(names, circumstances, context)
            .map_err(|(row, status)| {
                self.focus = Focus::Option(row);
                status
            })?;
        let (draw, speed) = (setup.as_draw().cloned().unwrap_or_default(), self.options.speed);
        if self.options.first_prize.is_none() {
            context.remember(|settings| settings.draw = Some(draw.clone()));
        }
        match team {
            Some(team) => context.store.stage(Change::UsualDraw(team, UsualDraw { draw, speed })),
            None => context.remember(|settings| settings.race_speed = Some(speed)),
        }
        let screen = match self.options.is_sealed {
            true => Sealed::seal(&setup, self.beneath(), context).map(Screen::from),
            false => RaceResult::run(&setup, self.beneath(), context),
        };
        Ok(screen.map(Next::Push))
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
                self.list.add(names, context)?;
                self.input.field = Field::default();
                Ok(None)
            }
            Incoming::List(reading, origin) => Ok(self.offer(*reading, origin, context).map(Next::Push)),
        }
    }

    /// Takes a list at once where there is nothing to decide, and otherwise gives its preview.
    pub(super) fn offer(&mut self, reading: Reading, origin: String, context: &mut Context) -> Option<Screen> {
        let preview = ListPreview::new(reading, origin, self.list.roster.members.len());
        let is_obvious = self.list.roster.is_empty() && preview.is_plain();
        if let Some(list) = preview.chosen().filter(|_| is_obvious) {
            self.take_list(list, context);
            return None;
        }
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
        order.extend(self.offers_teams().then_some(Focus::Team));
        order.push(Focus::Names);
        order.extend((!self.list.roster.is_empty()).then_some(Focus::Roster));
        order.extend(self.options.rows(self.list.shelf.team()).into_iter().map(Focus::Option));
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
