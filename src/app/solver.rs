//! The Solver: a list of clues, and the best guess that follows from them.

use crossterm::event::KeyCode::{Down, F, Up};

use super::Question;
use super::event::Topic;
use super::field::{Field, Scroll, moved, pasted_lines};
use super::keys::{self, Action, Binding, bind};
use super::screen::Route;
use crate::domain::baseball::{Clue, ClueError, Code, CodeError, Rules};
use crate::domain::solver::{self, Advice};
use crate::domain::typed;
use crate::text::Lang;

/// What the text field is for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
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
    pub advice: Option<Advice>,
    pub secret: Option<Code>,
    pub input: Field,
    pub purpose: Purpose,
    pub selected: Option<usize>,
    pub problem: Option<Problem>,
    pub is_confirming: bool,
    pub scroll: Scroll,
    /// A half-typed clue, set aside while the field serves another purpose.
    draft: Field,
}

impl Solver {
    pub(super) fn new(rules: Rules) -> Self {
        Self {
            rules,
            clues: Vec::new(),
            candidates: rules.codes(),
            suspects: Vec::new(),
            advice: None,
            secret: None,
            input: Field::default(),
            purpose: Purpose::NewClue,
            selected: None,
            problem: None,
            is_confirming: false,
            scroll: Scroll::default(),
            draft: Field::default(),
        }
    }

    /// New rules apply only where they would lose no clue.
    pub(super) fn is_stale(&self, rules: Rules) -> bool {
        self.rules != rules && self.clues.is_empty()
    }

    pub fn is_solved(&self) -> bool {
        !self.candidates.is_empty() && self.clues.iter().any(|clue| clue.score.wins(self.rules.digits()))
    }

    pub(super) fn bindings(&self) -> Vec<Binding> {
        const ROWS: Binding = bind(&[(Up, Action::Up), (Down, Action::Down)], Lang::clues);
        match (self.purpose, self.selected) {
            _ if self.is_confirming => keys::CONFIRMING.to_vec(),
            (Purpose::NewClue, Some(_)) => vec![bind(keys::ENTER, Lang::edit), keys::REMOVE, ROWS, keys::BACK],
            (Purpose::NewClue, None) => vec![
                bind(keys::ENTER, Lang::add),
                ROWS,
                bind(&[(F(2), Action::Reveal)], Lang::reveal),
                bind(&[(F(3), Action::Clear)], Lang::start_over),
                keys::BACK,
            ],
            _ => vec![bind(keys::ENTER, Lang::done), bind(keys::ESCAPE, Lang::cancel)],
        }
    }

    pub(super) fn act(&mut self, action: Action) -> Option<Route> {
        self.problem = None;
        if std::mem::take(&mut self.is_confirming) {
            if action == Action::Confirm {
                *self = Self::new(self.rules);
            }
            return None;
        }
        match (action, self.purpose, self.selected) {
            (Action::Back, Purpose::NewClue, None) => return Some(Route::Menu),
            (Action::Back, ..) => self.return_to_new_clue(),
            (Action::Clear, ..) => self.is_confirming = !self.clues.is_empty(),
            (Action::Reveal, ..) => self.borrow_field(Purpose::Secret, Field::default()),
            (Action::Confirm, Purpose::NewClue, Some(row)) => {
                self.borrow_field(Purpose::Editing(row), Field::new(self.clues[row]));
            }
            (Action::Confirm, ..) => self.problem = self.submit().err(),
            (Action::Remove, _, Some(row)) => {
                self.clues.remove(row);
                self.selected = None;
                self.reconsider();
            }
            _ => {
                let below_last = self.clues.len();
                self.selected = Some(moved(self.selected.unwrap_or(below_last), action, below_last))
                    .filter(|&row| row < below_last);
            }
        }
        None
    }

    fn borrow_field(&mut self, purpose: Purpose, field: Field) {
        (self.purpose, self.draft) = (purpose, std::mem::replace(&mut self.input, field));
    }

    fn return_to_new_clue(&mut self) {
        if self.purpose != Purpose::NewClue {
            self.input = std::mem::take(&mut self.draft);
        }
        (self.purpose, self.selected) = (Purpose::NewClue, None);
    }

    fn submit(&mut self) -> Result<(), Problem> {
        let text = self.input.text().trim().to_owned();
        match self.purpose {
            Purpose::Secret if text.is_empty() => self.secret = None,
            Purpose::Secret => self.secret = Some(Code::parse(&text, self.rules).map_err(Problem::Secret)?),
            Purpose::Editing(row) => {
                self.clues[row] = self.read(&text, row, Some(self.clues[row].guess))?;
                self.reconsider();
            }
            Purpose::NewClue if text.is_empty() => {}
            Purpose::NewClue => {
                self.clues
                    .push(self.read(&text, self.clues.len(), self.advice.map(|advice| advice.guess))?);
                self.input = Field::default();
                self.reconsider();
            }
        }
        self.return_to_new_clue();
        Ok(())
    }

    /// A whole clue, or the score alone of the guess on offer. No score starts with three digits.
    fn read(&self, text: &str, row: usize, offered: Option<Code>) -> Result<Clue, Problem> {
        let has_guess = text.chars().map_while(typed::digit).count() > 2;
        let clue = if has_guess {
            Clue::parse(text, self.rules)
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
        self.suspects = if self.candidates.is_empty() {
            solver::suspects(self.rules, &self.clues)
        } else {
            Vec::new()
        };
        self.advice = None;
    }

    pub(super) fn field(&mut self) -> Option<&mut Field> {
        if self.purpose == Purpose::NewClue {
            self.selected = None;
        }
        self.problem = None;
        (!self.is_confirming).then_some(&mut self.input)
    }

    /// Takes several clues at once, one a line or as `homestretch solve` is given them.
    pub(super) fn paste(&mut self, text: &str) -> bool {
        let read = |entries: Vec<&str>| {
            entries
                .iter()
                .map(|entry| Clue::parse(entry, self.rules).ok())
                .collect::<Option<Vec<_>>>()
        };

        let clues = read(pasted_lines(text))
            .or_else(|| read(text.split_whitespace().collect()))
            .unwrap_or_default();
        let is_list = clues.len() > 1 && self.purpose == Purpose::NewClue && !self.is_confirming;
        if is_list {
            self.clues.extend(clues);
            self.reconsider();
        }
        is_list
    }

    pub(super) fn question(&self) -> Option<Question> {
        let is_open = self.advice.is_none() && !self.candidates.is_empty() && !self.is_solved();
        is_open.then(|| Question {
            rules: self.rules,
            topic: Topic::Advice(self.clues.clone()),
        })
    }
}
