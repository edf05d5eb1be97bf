//! The Solver: a list of clues, and the best guess that follows from them.

mod view;

use std::mem::{replace, take};

use crossterm::event::KeyCode::{Down, F, Up};

use super::walk::Walk;
use crate::app::confirmation::Confirmation;
use crate::app::controls::field::{Field, pasted_lines};
use crate::app::controls::scroll::Scroll;
use crate::app::keys::{self, Binding, ListMove};
use crate::app::solver_task::Topic;
use crate::app::{Activity, Input, ScreenState, SolverAnswer, SolverTask};
use crate::domain::baseball::deduction::{self, explain_briefly, refute};
use crate::domain::baseball::{Clue, ClueError, Code, CodeError, Rules};
use crate::domain::solver::{self, Advice};
use crate::domain::typed;
use crate::screens::{Context, Drafts, Next};
use crate::store::SolverClues;
use crate::text::Lang;

/// What the text field is for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum InputFor {
    NewClue,
    Editing(usize),
    Secret,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Problem {
    Clue {
        number: usize,
        text: String,
        error: ClueError,
    },
    Secret(CodeError),
    NoProposal,
}

pub struct Solver {
    pub rules: Rules,
    pub clues: Vec<Clue>,
    pub candidates: Vec<Code>,
    pub suspects: Vec<usize>,
    pub steps: Vec<deduction::Step>,
    pub advice: Option<Advice>,
    pub secret: Option<Code>,
    pub input: Field,
    pub input_for: InputFor,
    pub selected: Option<usize>,
    pub problem: Option<Problem>,
    /// How far the steps are scrolled.
    pub reading: Scroll,
    /// A half-typed clue, set aside while the field serves another purpose.
    draft: Field,
}

#[derive(Clone, Copy)]
pub enum Action {
    Submit,
    Move(ListMove),
    Read(ListMove),
    Walk,
    /// Selects the clue, or edits it if it is selected.
    ClickClue(usize),
    Edit(usize),
    Remove(usize),
    AskForSecret,
    AskToStartOver,
    StartOver,
    /// Back to typing the next clue.
    Cancel,
    Back,
}

impl ScreenState for Solver {
    type Action = Action;
    type Drafts = Drafts;

    fn bindings(&self) -> Vec<Binding<Action>> {
        let rows = Binding::new(Lang::clues)
            .on(&[Up], Action::Move(ListMove::Up))
            .on(&[Down], Action::Move(ListMove::Down));
        let walk = Binding::new(Lang::walk_through).on(&[F(4)], Action::Walk);
        match (self.input_for, self.selected) {
            (InputFor::NewClue, Some(row)) => vec![
                keys::enter(Lang::edit, Action::Edit(row)),
                keys::remove(Action::Remove(row)),
                rows,
                keys::back(Action::Cancel),
            ],
            (InputFor::NewClue, None) => vec![
                keys::enter(Lang::add, Action::Submit),
                if self.steps.is_empty() { walk.quietly() } else { walk },
                keys::back(Action::Back),
                rows,
                Binding::new(Lang::reveal).on(&[F(2)], Action::AskForSecret),
                Binding::new(Lang::start_over).on(&[F(3)], Action::AskToStartOver),
                keys::pages(Lang::reasoning, Action::Read),
            ],
            (InputFor::Editing(_) | InputFor::Secret, _) => keys::done_or_cancel(Action::Submit, Action::Cancel),
        }
    }

    fn activity(&self) -> Activity {
        let is_open = self.advice.is_none() && !self.candidates.is_empty() && !self.is_solved();
        let task = || SolverTask {
            rules: self.rules,
            topic: Topic::Advice(self.clues.clone()),
        };
        Activity {
            is_typing: true,
            solver: is_open.then(task),
            ..Activity::IDLE
        }
    }

    fn update(&mut self, input: Input<Action>, context: &mut Context) -> Option<Next<Action>> {
        let before = self.clues.clone();
        let mut next = None;
        match input {
            Input::Action(action) => next = self.act(action, context),
            Input::Answer(SolverAnswer::Advice(advice)) => self.advice = Some(advice),
            Input::Key(key) => self.field().type_key(key),
            Input::Paste(text) => self.paste(&text, context),
            Input::Wheel(step) => self.reading.step(step, context.viewport),
            Input::Tick(_) | Input::Answer(_) | Input::Shown => {}
        }
        if self.clues != before {
            let (rules, clues) = (self.rules, self.clues.clone());
            context.remember(|settings| {
                settings.solver_clues = (!clues.is_empty()).then_some(SolverClues { rules, clues })
            });
        }
        next
    }

    fn leave(self, drafts: &mut Drafts) {
        drafts.solver = Some(self);
    }
}

impl Solver {
    /// As it was left, in this run or an earlier one. New rules apply only where they would lose no clue.
    pub fn open(context: &mut Context) -> Self {
        let rules = context.menu_rules();
        let left = context
            .drafts
            .solver
            .take()
            .or_else(|| context.settings().solver_clues.clone().map(Self::with));
        let left = left.filter(|left| left.rules == rules || !left.clues.is_empty());
        left.unwrap_or_else(|| Self::new(rules))
    }

    fn new(rules: Rules) -> Self {
        Self {
            rules,
            clues: Vec::new(),
            candidates: rules.codes(),
            suspects: Vec::new(),
            steps: Vec::new(),
            advice: None,
            secret: None,
            input: Field::default(),
            input_for: InputFor::NewClue,
            selected: None,
            problem: None,
            reading: Scroll::END,
            draft: Field::default(),
        }
    }

    fn with(SolverClues { rules, clues }: SolverClues) -> Self {
        let mut solver = Self::new(rules);
        solver.add(clues);
        solver
    }

    /// The first clue gives the length.
    fn rules_for(&self, text: &str) -> Rules {
        let length = Clue::length_in(text).filter(|_| self.clues.is_empty());
        length
            .and_then(|length| Rules::new(length, self.rules.zero()))
            .unwrap_or(self.rules)
    }

    fn add(&mut self, clues: Vec<Clue>) {
        let length = clues.first().map_or(0, |clue| clue.guess.digits().len());
        if let Some(rules) = Rules::new(length, self.rules.zero()).filter(|&rules| rules != self.rules) {
            self.rules = rules;
            self.secret = None;
        }
        self.clues.extend(clues);
        self.reconsider();
    }

    pub fn is_solved(&self) -> bool {
        !self.candidates.is_empty() && self.clues.iter().any(|clue| clue.is_win())
    }

    fn act(&mut self, action: Action, context: &Context) -> Option<Next<Action>> {
        self.problem = None;
        match action {
            Action::Submit => self.problem = self.submit().err(),
            Action::Move(step) => {
                let below_last = self.clues.len();
                let row = step.from(self.selected.unwrap_or(below_last), below_last);
                self.selected = (row < below_last).then_some(row);
            }
            Action::Read(step) => self.reading.step(step, context.viewport),
            Action::Walk => return Walk::open(self.rules, &self.clues, &self.steps),
            Action::ClickClue(row) => {
                let was_selected = self.selected == Some(row);
                self.return_to_new_clue();
                self.selected = Some(row);
                if was_selected {
                    return self.act(Action::Edit(row), context);
                }
            }
            Action::Edit(row) => self.borrow_field(InputFor::Editing(row), Field::new(self.clues[row])),
            Action::Remove(row) => {
                self.clues.remove(row);
                self.selected = None;
                self.reconsider();
            }
            Action::AskForSecret => self.borrow_field(InputFor::Secret, Field::default()),
            Action::AskToStartOver if self.clues.is_empty() => {}
            Action::AskToStartOver => {
                let question = Confirmation::new(context.lang.start_over_question());
                return Some(Next::Confirm(question, Action::StartOver));
            }
            Action::StartOver => *self = Self::new(self.rules),
            Action::Cancel => self.return_to_new_clue(),
            Action::Back => return Some(Next::Pop),
        }
        None
    }

    fn borrow_field(&mut self, input_for: InputFor, field: Field) {
        self.input_for = input_for;
        self.draft = replace(&mut self.input, field);
    }

    fn return_to_new_clue(&mut self) {
        if self.input_for != InputFor::NewClue {
            self.input = take(&mut self.draft);
        }
        self.input_for = InputFor::NewClue;
        self.selected = None;
    }

    fn submit(&mut self) -> Result<(), Problem> {
        let text = self.input.text().trim().to_owned();
        match self.input_for {
            InputFor::Secret if text.is_empty() => self.secret = None,
            InputFor::Secret => self.secret = Some(Code::parse(&text, self.rules).map_err(Problem::Secret)?),
            InputFor::Editing(row) => {
                self.clues[row] = self.read(&text, row, Some(self.clues[row].guess))?;
                self.reconsider();
            }
            InputFor::NewClue if text.is_empty() => {}
            InputFor::NewClue => {
                let proposal = self.advice.map(|advice| advice.guess);
                let clue = self.read(&text, self.clues.len(), proposal)?;
                self.add(vec![clue]);
                self.input = Field::default();
            }
        }
        self.return_to_new_clue();
        Ok(())
    }

    /// A whole clue, or the score alone of the guess on offer. No score starts with three digits.
    fn read(&self, text: &str, row: usize, offered: Option<Code>) -> Result<Clue, Problem> {
        let has_guess = text.chars().map_while(typed::digit).count() > 2;
        let clue = if has_guess {
            Clue::parse(text, self.rules_for(text))
        } else {
            Clue::scored(offered.ok_or(Problem::NoProposal)?, text)
        };
        clue.map_err(|error| Problem::Clue {
            number: row + 1,
            text: text.to_owned(),
            error,
        })
    }

    fn reconsider(&mut self) {
        self.candidates = solver::candidates(self.rules, &self.clues);
        (self.suspects, self.steps) = if self.candidates.is_empty() {
            (
                solver::suspects(self.rules, &self.clues),
                refute(self.rules, &self.clues),
            )
        } else {
            (Vec::new(), explain_briefly(self.rules, &self.clues))
        };
        self.reading = Scroll::END;
        self.advice = None;
    }

    /// The field, about to be typed in.
    fn field(&mut self) -> &mut Field {
        if self.input_for == InputFor::NewClue {
            self.selected = None;
        }
        self.problem = None;
        &mut self.input
    }

    /// Takes several clues at once, one a line or as `homestretch solve` is given them.
    fn paste(&mut self, text: &str, context: &mut Context) {
        let read = |entries: Vec<&str>| -> Option<Vec<Clue>> {
            entries
                .iter()
                .map(|entry| Clue::parse(entry, self.rules_for(text)).ok())
                .collect()
        };
        let clues = read(pasted_lines(text)).or_else(|| read(text.split_whitespace().collect()));
        match clues {
            Some(clues) if clues.len() > 1 && self.input_for == InputFor::NewClue => {
                self.add(clues);
            }
            Some(_) | None => self.field().paste(text, context),
        }
    }
}
