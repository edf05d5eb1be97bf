//! What a live duel needs before it connects: a name and, from a guest, the code.

mod view;

use super::lobby::Lobby;
use super::waiting;
use crate::app::controls::field::Field;
use crate::app::keys::{self, Binding, Direction};
use crate::app::{Activity, Input, ScreenState};
use crate::domain::baseball::duel::FRIEND_NAME_LENGTH;
use crate::domain::baseball::{Rules, RulesChoice};
use crate::domain::live::{CodeFault, HostOrJoin, Invitation, Seat};
use crate::domain::racing::Name;
use crate::screens::{Context, Drafts, Next};
use crate::text::Lang;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Row {
    Code,
    Name,
    Address,
}

pub struct LiveForm {
    pub seat: Seat,
    pub rules: Rules,
    pub focus: Row,
    /// In the order of `Row`.
    pub fields: [Field; 3],
    pub problem: Option<String>,
}

#[derive(Clone, Copy)]
pub enum Action {
    Focus(Row),
    Move(Direction),
    Connect,
    /// Although it ends an interrupted duel.
    ConnectAnyway,
    Back,
}

impl ScreenState for LiveForm {
    type Action = Action;
    type Drafts = Drafts;

    fn bindings(&self) -> Vec<Binding<Action>> {
        let mut bindings = vec![keys::enter(Lang::play, Action::Connect)];
        if self.rows().len() > 1 {
            bindings.push(keys::between_fields(Action::Move));
            bindings.push(keys::next_field(Action::Move).quietly());
            bindings.push(keys::previous_field(Action::Move));
        }
        bindings.push(keys::back(Action::Back));
        bindings
    }

    fn activity(&self) -> Activity {
        Activity::TYPING
    }

    fn update(&mut self, input: Input<Action>, context: &mut Context) -> Option<Next<Action>> {
        match input {
            Input::Action(Action::Focus(row)) => self.focus = row,
            Input::Action(Action::Move(turn)) => self.focus = turn.among(self.rows(), self.focus),
            Input::Action(action @ (Action::Connect | Action::ConnectAnyway)) => match self.connect(action, context) {
                Ok(next) => return Some(next),
                Err((row, problem)) => (self.focus, self.problem) = (row, Some(problem)),
            },
            Input::Action(Action::Back) => return Some(Next::Pop),
            Input::Key(key) => self.field().type_key(key),
            Input::Paste(text) => match Invitation::parse(&text, None) {
                Ok(invitation) if self.seat == Seat::Guest => self.fill_in(invitation),
                _ => self.field().paste(&text, context),
            },
            Input::Wheel(_) | Input::Tick(_) | Input::Answer(_) | Input::Shown => {}
        }
        None
    }

    fn leave(self, drafts: &mut Drafts) {
        let seat = self.seat;
        *draft_of(seat, drafts) = Some(self);
    }
}

fn draft_of(seat: Seat, drafts: &mut Drafts) -> &mut Option<LiveForm> {
    match seat {
        Seat::Host => &mut drafts.host_form,
        Seat::Guest => &mut drafts.guest_form,
    }
}

impl LiveForm {
    /// A guest whose series can be resumed is offered its code.
    pub(super) fn open(seat: Seat, rules: Rules, context: &mut Context) -> Self {
        let left = draft_of(seat, &mut context.drafts).take();
        let mut form = left.unwrap_or_else(|| {
            let name = Field::of(context.settings().live_name.as_ref());
            let mut form = Self {
                seat,
                rules,
                focus: Row::Name,
                fields: [Field::default(), name, Field::default()],
                problem: None,
            };
            if let Some(invitation) = context.left_series(seat).and_then(|left| left.invitation_for_guest()) {
                form.fill_in(invitation);
            }
            form
        });
        (form.rules, form.focus) = (rules, form.rows()[0]);
        form
    }

    fn connect(&mut self, action: Action, context: &mut Context) -> Result<Next<Action>, (Row, String)> {
        let lang = context.lang;
        let (wish, name) = self.read(lang)?;
        if let (Some(series), HostOrJoin::Join(invitation)) = (context.series(), &wish) {
            if !series.is_meant_by(&wish) {
                return Err((Row::Code, lang.code_of_another_duel().to_owned()));
            }
            context.play_live(|series| series.follow_host_to(invitation));
            return Ok(Next::Pop);
        }
        if let Action::Connect = action
            && let Some(question) = waiting::cost_of_a_new_duel(&wish, context)
        {
            return Ok(Next::Confirm(question, Action::ConnectAnyway));
        }
        self.fields[Row::Code as usize].offer();
        context.remember(|settings| settings.live_name = name.clone());
        let series = context.begin_series(wish, name);
        Ok(Next::Replace(Lobby::open(series, context)))
    }

    pub(super) fn fill_in(&mut self, invitation: Invitation) {
        self.problem = None;
        self.fields[Row::Code as usize] = Field::offering(invitation.code);
        self.fields[Row::Address as usize] = Field::of(invitation.other_address);
    }

    pub fn rows(&self) -> &'static [Row] {
        match self.seat {
            Seat::Host => &[Row::Name],
            Seat::Guest => &[Row::Code, Row::Name, Row::Address],
        }
    }

    /// The field that has the focus, about to be typed in.
    fn field(&mut self) -> &mut Field {
        self.problem = None;
        &mut self.fields[self.focus as usize]
    }

    fn read(&self, lang: Lang) -> Result<(HostOrJoin, Option<Name>), (Row, String)> {
        let [code, name, address] = self
            .fields
            .each_ref()
            .map(|field| (!field.is_blank()).then(|| field.text().trim()));
        let host_or_join = match self.seat {
            Seat::Host => HostOrJoin::Host {
                rules: RulesChoice {
                    digits: Some(self.rules.digits()),
                    zero: Some(self.rules.zero()),
                },
                address: None,
                is_new: false,
            },
            Seat::Guest => {
                let invitation = Invitation::parse(code.unwrap_or_default(), address);
                HostOrJoin::Join(invitation.map_err(|fault| (row_of(fault), lang.code_fault(fault)))?)
            }
        };
        let parse = |text| {
            Name::parse(text, FRIEND_NAME_LENGTH).map_err(|fault| lang.name_fault(lang.your_name(), text, fault))
        };
        Ok((
            host_or_join,
            name.map(parse).transpose().map_err(|problem| (Row::Name, problem))?,
        ))
    }
}

fn row_of(fault: CodeFault) -> Row {
    match fault {
        CodeFault::Length { .. } | CodeFault::Mistyped => Row::Code,
        CodeFault::NeedsAddress | CodeFault::BadAddress => Row::Address,
    }
}
