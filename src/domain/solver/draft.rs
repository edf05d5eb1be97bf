//! A book that is made better step by step, for rules too large to solve in one go. Its text is its whole state, so the
//! work can be stopped and resumed.

use rustc_hash::FxHashMap;

use super::book::{Effort, Line, SMALLEST_LINE};
use super::control::Stopped;
use super::search::Search;
use super::split::Parts;
use super::table::Fingerprint;
use crate::domain::baseball::{Clue, Code};

/// Up to this size, a position is proven as soon as it comes up.
const PROVEN_AT_ONCE: usize = 150;
/// Every line gets a narrow search of each breadth before any is proven.
const BREADTHS: [usize; 3] = [4, 16, 64];

/// By a position's standard form, with the guess in that form's labels.
type Findings = FxHashMap<Fingerprint, Line>;

pub struct Draft<'a> {
    search: &'a Search<'a>,
    legal: Vec<Code>,
    findings: Findings,
    /// The start, what each kind of opening leaves, and what the findings lead to from there.
    lines: Vec<Line>,
}

impl<'a> Draft<'a> {
    /// Gives the number of the first line that is not of a book for these rules.
    pub fn read(search: &'a Search<'a>, text: &str) -> Result<Self, usize> {
        let mut draft = Self {
            search,
            legal: search.rules.codes(),
            findings: Findings::default(),
            lines: Vec::new(),
        };
        for (text, number) in text.lines().zip(1..).filter(|(text, _)| !text.trim().is_empty()) {
            let line = Line::parse(text, search.rules).ok_or(number)?;
            let set = line.position(&draft.legal);
            if set.len() != line.size || set.is_empty() {
                return Err(number);
            }
            draft.note(&set, line.guess, line.total, line.effort);
        }
        Ok(draft)
    }

    /// Gives the book after one more step, or `None` once it is all proven or the search is stopped.
    pub fn improve(&mut self) -> Option<String> {
        if !self.lines.is_empty() {
            let open = self
                .lines
                .iter()
                .filter(|line| line.effort != Effort::Proven && !line.clues.is_empty());
            let line = open
                .min_by_key(|line| (next_breadth(line).unwrap_or(usize::MAX), line.size))?
                .clone();
            self.work_on(&line).ok()?;
        }
        self.lines = self.walk().ok()?;
        Some(self.lines.iter().map(Line::to_string).collect())
    }

    fn work_on(&mut self, line: &Line) -> Result<(), Stopped> {
        let search = self.search;
        let set = line.position(&self.legal);
        if let Some(breadth) = next_breadth(line) {
            let narrow = Search::narrow(search.rules, search.control, breadth);
            return self.challenge(line, &set, &narrow, Effort::BestOf(breadth));
        }
        if line.clues.len() > 1 {
            return self.challenge(line, &set, search, Effort::Proven);
        }
        // These take hours, so each rival guess is a step of its own.
        let beaten = if let Effort::Beats(count) = line.effort {
            count
        } else {
            0
        };
        let effort = Effort::Beats(beaten + 1);
        match search.distinct_guesses(&set).get(beaten) {
            None => self.note(&set, line.guess, line.total, Effort::Proven),
            Some(&rival) if search.is_below(&set, rival, line.total)? => {
                let rest = self.adopt_parts(&set, rival, search, Effort::Proven)?;
                self.note(&set, rival, rest, effort);
            }
            Some(_) => self.note(&set, line.guess, line.total, effort),
        }
        Ok(())
    }

    fn challenge(&mut self, line: &Line, set: &[Code], by: &Search, effort: Effort) -> Result<(), Stopped> {
        let (guess, total) = by.solve_below(set, line.total)?.unwrap_or((line.guess, line.total));
        if total < line.total {
            self.adopt_parts(set, guess, by, effort)?;
        }
        self.note(set, guess, total, effort);
        Ok(())
    }

    /// Takes over the plan that a search has found after that guess, and gives its total.
    fn adopt_parts(&mut self, set: &[Code], guess: Code, from: &Search, effort: Effort) -> Result<u32, Stopped> {
        let mut sum = set.len() as u32;
        for part in Parts::of(set, guess).iter() {
            let (next, total) = from.solve(part)?;
            sum += total;
            let is_better = |known: &Line| total < known.total;
            if part.len() > PROVEN_AT_ONCE && self.findings.get(&from.shape(part).fingerprint).is_none_or(is_better) {
                self.adopt_parts(part, next, from, effort)?;
                self.note(part, next, total, effort);
            }
        }
        Ok(sum)
    }

    fn note(&mut self, set: &[Code], guess: Code, total: u32, effort: Effort) {
        let shape = self.search.shape(set);
        let guess = shape.standard_guess(guess);
        self.findings.insert(
            shape.fingerprint,
            Line {
                size: set.len(),
                total,
                guess,
                effort,
                clues: Vec::new(),
            },
        );
    }

    /// Plays the findings out, so that every total is that of a real strategy.
    fn walk(&mut self) -> Result<Vec<Line>, Stopped> {
        let legal = self.legal.clone();
        let mut reached = Findings::default();
        let mut openings = Vec::new();
        for guess in self.search.distinct_guesses(&legal) {
            openings.push((self.total_after(&legal, &[], guess, &mut reached)?, guess));
        }
        let (total, guess) = openings.into_iter().min().ok_or_else(Stopped::default)?;
        let mut lines: Vec<Line> = reached.into_values().collect();
        let efforts = lines
            .iter()
            .filter(|line| line.clues.len() == 1)
            .map(|line| line.effort);
        let effort = match efforts.min().unwrap_or(Effort::Proven) {
            Effort::Beats(_) => Effort::BestOf(BREADTHS[BREADTHS.len() - 1]),
            least => least,
        };
        lines.push(Line {
            size: legal.len(),
            total,
            guess,
            effort,
            clues: Vec::new(),
        });
        lines.sort_by_cached_key(|line| {
            (
                line.clues.len(),
                line.clues.iter().map(Clue::to_string).collect::<String>(),
            )
        });
        Ok(lines)
    }

    fn total_after(
        &mut self,
        set: &[Code],
        clues: &[Clue],
        guess: Code,
        reached: &mut Findings,
    ) -> Result<u32, Stopped> {
        let mut total = set.len() as u32;
        for part in Parts::of(set, guess).iter() {
            total += self.total(part, [clues, &[Clue::of(guess, part[0])]].concat(), reached)?;
        }
        Ok(total)
    }

    fn total(&mut self, set: &[Code], clues: Vec<Clue>, reached: &mut Findings) -> Result<u32, Stopped> {
        if set.len() < SMALLEST_LINE {
            return Ok(self.search.solve(set)?.1);
        }
        let shape = self.search.shape(set);
        if let Some(line) = reached
            .get(&shape.fingerprint)
            .filter(|line| line.clues.len() <= clues.len())
        {
            return Ok(line.total);
        }
        let (guess, effort) = match self.findings.get(&shape.fingerprint) {
            Some(known) => (shape.own_guess(known.guess), known.effort),
            None if set.len() <= PROVEN_AT_ONCE => (self.search.solve(set)?.0, Effort::Proven),
            None => (self.search.promising_guess(set), Effort::BestOf(1)),
        };
        let total = self.total_after(set, &clues, guess, reached)?;
        self.note(set, guess, total, effort);
        reached.insert(
            shape.fingerprint,
            Line {
                size: set.len(),
                total,
                guess,
                effort,
                clues,
            },
        );
        Ok(total)
    }
}

fn next_breadth(line: &Line) -> Option<usize> {
    BREADTHS
        .into_iter()
        .find(|&breadth| Effort::BestOf(breadth) > line.effort)
}
