//! Choosing a rival, or a challenge to send or take.

use crate::app::controls::field::Field;
use crate::app::keys::{self, Binding, Turn};
use crate::app::route::Route;
use crate::app::screen::{Contract, Input};
use crate::app::solver_task::Topic;
use crate::app::{Context, SolverAnswer, SolverTask, Wants};
use crate::domain::baseball::duel::{DuelRecord, Level, Opponent};
use crate::domain::baseball::{Challenge, ChallengeError, Rules, RulesChoice};
use crate::records::Setting;
use crate::text::Lang;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Row {
    Against(Opponent),
    Send,
    Take,
}

impl Row {
    pub const ALL: [Self; 6] = {
        let [rookie, regular, ace, friend] = Opponent::ALL;
        [
            Self::Against(rookie),
            Self::Against(regular),
            Self::Against(ace),
            Self::Against(friend),
            Self::Send,
            Self::Take,
        ]
    };
}

pub struct DuelForm {
    pub rules: Rules,
    pub selected: Row,
    pub duels: Vec<DuelRecord>,
    /// Of each level, once they have been measured under these rules.
    pub averages: Option<[f64; 3]>,
    pub code: Field,
    pub problem: Option<ChallengeError>,
}

#[derive(Clone, Copy)]
pub enum Action {
    Move(Turn),
    Open(Row),
    OtherLength(Turn),
    Length(usize),
    Back,
}

impl Contract for DuelForm {
    type Action = Action;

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

    fn wants(&self) -> Wants {
        let task = SolverTask {
            rules: self.rules,
            topic: Topic::Levels,
        };
        Wants {
            is_typing: self.selected == Row::Take,
            takes_lists: true,
            solver: self.averages.is_none().then_some(task),
            ..Wants::NOTHING
        }
    }

    fn update(&mut self, input: Input<Action>, context: &mut Context) -> Option<Route> {
        match input {
            Input::Action(action) => return self.act(action, context),
            Input::Wheel(step) => return self.act(Action::Move(step.turn()), context),
            Input::Key(key) if self.selected == Row::Take => {
                self.problem = None;
                self.code.type_key(key);
            }
            Input::Paste(text) => self.paste(&text, context),
            Input::Answer(SolverAnswer::Levels(averages)) => self.averages = Some(averages),
            Input::Key(_) | Input::Tick(_) | Input::Answer(_) | Input::Found(_) => {}
        }
        None
    }
}

impl DuelForm {
    pub(in crate::app) fn new(rules: Rules, duels: Vec<DuelRecord>, context: &Context) -> Self {
        let remembered = context
            .settings
            .get(Setting::DuelOpponent)
            .and_then(Opponent::from_keyword);
        Self {
            rules,
            selected: Row::Against(remembered.unwrap_or(Opponent::Computer(Level::Rookie))),
            duels,
            averages: None,
            code: Field::default(),
            problem: None,
        }
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Option<Route> {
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
                self.averages = None;
                context.duel_rules = Some(self.rules);
            }
            Action::Open(Row::Against(opponent)) => {
                context.remember(Setting::DuelOpponent, opponent.keyword());
                return Some(Route::Against(opponent, self.rules));
            }
            Action::Open(Row::Send) => return Some(Route::MakeChallenge(self.rules)),
            Action::Open(Row::Take) if self.selected != Row::Take => self.selected = Row::Take,
            Action::Open(Row::Take) => match Challenge::parse(self.code.text()) {
                Ok(challenge) => return Some(Route::Challenge(challenge)),
                Err(error) => self.problem = Some(error),
            },
            Action::Back => return Some(Route::Menu),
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
