//! Choosing a rival, a live duel, or a challenge to send or take.

mod view;

use super::live_form::LiveForm;
use super::lobby::Lobby;
use super::result::DuelResult;
use super::seats::Seats;
use super::secret::HideSecret;
use crate::app::controls::field::Field;
use crate::app::keys::{self, Binding, Direction};
use crate::app::{Activity, Input, ScreenState};
use crate::domain::baseball::duel::{DuelRecord, Level, Opponent, Rival, under_way};
use crate::domain::baseball::{Challenge, ChallengeError, Rules, RulesChoice};
use crate::domain::live::{HostOrJoin, Invitation, Seat};
use crate::domain::racing::Name;
use crate::screens::baseball::play::Play;
use crate::screens::{Context, Drafts, Next, Screen};
use crate::text::Lang;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Row {
    Against(Opponent),
    Live(Seat),
    Send,
    Take,
}

impl Row {
    pub const ALL: [Self; 8] = {
        let [rookie, regular, ace, friend] = Opponent::ALL;
        [
            Self::Against(rookie),
            Self::Against(regular),
            Self::Against(ace),
            Self::Against(friend),
            Self::Live(Seat::Host),
            Self::Live(Seat::Guest),
            Self::Send,
            Self::Take,
        ]
    };
}

pub struct DuelForm {
    pub rules: Rules,
    pub selected: Row,
    pub duels: Vec<DuelRecord>,
    pub code: Field,
    pub problem: Option<ChallengeError>,
    /// The rules in Settings when the form was made. Changing those starts the form afresh.
    menu_rules: Rules,
    /// A duel to go straight into, which has this form beneath it.
    opening: Option<Screen>,
}

#[derive(Clone, Copy)]
pub enum Action {
    Move(Direction),
    Open(Row),
    OtherLength(Direction),
    Length(usize),
    Back,
}

impl ScreenState for DuelForm {
    type Action = Action;
    type Drafts = Drafts;

    fn bindings(&self) -> Vec<Binding<Action>> {
        let mut bindings = vec![
            keys::enter(Lang::play, Action::Open(self.selected)),
            keys::between_fields(Action::Move),
            keys::next_field(Action::Move).quietly(),
            keys::previous_field(Action::Move),
            keys::back(Action::Back),
        ];
        if self.selected != Row::Take {
            bindings.insert(2, keys::left_right(Lang::digits, Action::OtherLength));
        }
        bindings
    }

    fn activity(&self) -> Activity {
        Activity {
            is_typing: self.selected == Row::Take,
            takes_lists: true,
            ..Activity::IDLE
        }
    }

    fn update(&mut self, input: Input<Action>, context: &mut Context) -> Option<Next<Action>> {
        match input {
            Input::Action(action) => return self.act(action, context),
            Input::Wheel(step) => return self.act(Action::Move(step.turn()), context),
            Input::Key(key) if self.selected == Row::Take => {
                self.problem = None;
                self.code.type_key(key);
            }
            Input::Paste(text) if let Ok(invitation) = Invitation::parse(&text, None) => {
                let mut form = LiveForm::open(Seat::Guest, self.rules, context);
                form.fill_in(invitation);
                return Some(Next::Push(form.into()));
            }
            Input::Paste(text) => self.paste(&text, context),
            Input::Shown => {
                self.duels = context.store.recent_duels();
                return self.opening.take().map(Next::Push);
            }
            Input::Key(_) | Input::Tick(_) | Input::Answer(_) => {}
        }
        None
    }

    fn leave(self, drafts: &mut Drafts) {
        drafts.duel_form = Some(self);
    }
}

impl DuelForm {
    /// Goes straight into the latest duel if that is unfinished.
    pub fn open(context: &mut Context) -> Self {
        let rules = context.menu_rules();
        let left = context.drafts.duel_form.take().filter(|left| left.menu_rules == rules);
        let mut form = left.unwrap_or_else(|| Self::new(rules, context));
        form.resume_latest(context);
        form
    }

    /// For a command line, which may name the opponent.
    pub fn given(rules: Rules, opponent: Option<Opponent>, context: &mut Context) -> Self {
        let mut form = Self::new(rules, context);
        match opponent {
            Some(opponent) => form.opening = Some(form.duel_against(opponent, context)),
            None => form.resume_latest(context),
        }
        form
    }

    /// For a command line that hosts or joins.
    pub fn live(rules: Rules, host_or_join: HostOrJoin, name: Option<Name>, context: &mut Context) -> Self {
        let selected = Row::Live(host_or_join.seat());
        let name = name.or(context.settings().live_name.clone());
        let series = context.begin_series(host_or_join, name);
        Self {
            selected,
            opening: Some(Lobby::open(series, context)),
            ..Self::new(rules, context)
        }
    }

    fn new(rules: Rules, context: &Context) -> Self {
        let remembered = context.settings().duel_opponent;
        Self {
            rules,
            selected: Row::Against(remembered.unwrap_or(Opponent::Computer(Level::Rookie))),
            duels: Vec::new(),
            code: Field::default(),
            problem: None,
            menu_rules: context.menu_rules(),
            opening: None,
        }
    }

    fn resume_latest(&mut self, context: &mut Context) {
        let Some(latest) = context.store.recent_duels().pop() else {
            return;
        };
        let rules = latest.duel.rules();
        if context.can_resume(&latest) && context.asked_rules.over(rules) == rules && !context.dealer.has_request() {
            self.rules = rules;
            self.opening = Some(DuelResult::reopen(latest, context));
        }
    }

    /// The duel that is under way, or else the first step to a new one.
    fn duel_against(&self, opponent: Opponent, context: &mut Context) -> Screen {
        let duels = context.store.recent_duels();
        let unfinished = under_way(opponent, self.rules, &duels).filter(|_| !context.dealer.has_request());
        match (unfinished, opponent) {
            (Some(record), _) => DuelResult::reopen(record.clone(), context),
            (None, Opponent::Computer(level)) => {
                HideSecret::open(Some(Rival::Computer(level)), self.rules, context).into()
            }
            (None, Opponent::Friend) => Seats::open(self.rules, &duels, context).into(),
        }
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Option<Next<Action>> {
        self.problem = None;
        match action {
            Action::Move(turn) => self.selected = turn.among(&Row::ALL, self.selected),
            Action::OtherLength(turn) => {
                return self.act(
                    Action::Length(turn.among(&Rules::LENGTHS, self.rules.digits())),
                    context,
                );
            }
            Action::Length(digits) => {
                self.rules = RulesChoice {
                    digits: Some(digits),
                    zero: None,
                }
                .over(self.rules);
            }
            Action::Open(Row::Against(opponent)) => {
                context.remember(|settings| settings.duel_opponent = Some(opponent));
                return Some(Next::Push(self.duel_against(opponent, context)));
            }
            Action::Open(Row::Live(seat)) => return Some(Next::Push(LiveForm::open(seat, self.rules, context).into())),
            Action::Open(Row::Send) => {
                return Some(Next::Push(HideSecret::open(None, self.rules, context).into()));
            }
            Action::Open(Row::Take) if self.selected != Row::Take => self.selected = Row::Take,
            Action::Open(Row::Take) => match Challenge::parse(self.code.text()) {
                Ok(challenge) => {
                    *self = Self::new(self.rules, context);
                    return Some(Next::Replace(Play::challenge(challenge, context).into()));
                }
                Err(error) => self.problem = Some(error),
            },
            Action::Back => return Some(Next::Pop),
        }
        None
    }

    /// A whole message may be pasted, and then only its code is kept.
    fn paste(&mut self, text: &str, context: &mut Context) {
        self.selected = Row::Take;
        let read = Challenge::parse(text);
        self.problem = read.err();
        match read {
            Ok(challenge) => self.code = Field::new(challenge),
            Err(_) => self.code.paste(text, context),
        }
    }
}
