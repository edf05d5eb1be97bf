//! A book that is improved step by step, for rules too large to solve in one go. Its text is its whole state, so the
//! work can be stopped and resumed.
//!
//! Resuming means trusting the text's efforts, since checking one takes as long as earning it. The totals are cheap to
//! check, so every step replays them, and a line whose total refutes its effort has to earn that effort again.

use rustc_hash::FxHashMap;

use super::book::{BookLine, Effort, SMALLEST_LINE};
use super::control::Stopped;
use super::parts::Parts;
use super::search::Search;
use super::table::Fingerprint;
use crate::domain::baseball::{Clue, Code};

/// Up to this size, a position is proven without any narrow search before it, because the proof is quick.
const PROVEN_AT_ONCE: usize = 150;
/// Every larger line gets a narrow search of each of these breadths before any is proven, so that the book is good
/// long before it is finished.
const BREADTHS: [usize; 3] = [4, 16, 64];
/// The effort of a guess that has not been compared with any other.
const UNCHECKED: Effort = Effort::BestOf(1);

/// The best play that is known for one position.
#[derive(Clone, Copy)]
struct Finding {
    guess: Code,
    total: u32,
    effort: Effort,
}

impl Finding {
    fn of(line: &BookLine) -> Self {
        Self {
            guess: line.guess,
            total: line.total,
            effort: line.effort,
        }
    }

    /// Returns whether the effort is still true now that a replay has given `total`.
    ///
    /// A higher total may lose to the rivals that the old one beat. A lower total beats them all the more, but it
    /// refutes a proof, which said that nothing lower exists.
    fn effort_holds_for(self, total: u32) -> bool {
        match self.effort {
            Effort::Proven => total == self.total,
            Effort::BestOf(_) | Effort::Beats(_) => total <= self.total,
        }
    }
}

/// The lines that a replay has reached, by the standard form of their positions.
type Reached = FxHashMap<Fingerprint, BookLine>;

pub struct Draft<'a> {
    search: &'a Search<'a>,
    legal: Vec<Code>,
    /// The key is a position's standard form, and the guess is in that form's labels.
    findings: FxHashMap<Fingerprint, Finding>,
    /// The book as of the last step: the start, what each kind of opening leaves, and where the findings lead from there.
    lines: Vec<BookLine>,
}

impl<'a> Draft<'a> {
    /// Reads a book, which may be empty. The error is the number of the first line that does not suit the rules.
    pub fn read(search: &'a Search<'a>, text: &str) -> Result<Self, usize> {
        let mut draft = Self {
            search,
            legal: search.rules.codes(),
            findings: FxHashMap::default(),
            lines: Vec::new(),
        };
        for (text, number) in text.lines().zip(1..).filter(|(text, _)| !text.trim().is_empty()) {
            let line = BookLine::parse(text, search.rules).ok_or(number)?;
            let set = line.position(&draft.legal);
            // A guess that leaves the position as it was would be played again for ever.
            let tells_nothing = Parts::of(&set, line.guess).iter().any(|part| part.len() == set.len());
            if set.len() != line.size || set.is_empty() || tells_nothing {
                return Err(number);
            }
            draft.note(&set, Finding::of(&line));
        }
        Ok(draft)
    }

    /// Returns the book after one more step, or `None` once it is all proven or the search is stopped.
    pub fn improve(&mut self) -> Option<String> {
        // The first step only replays what was read.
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
        self.lines = self.replay_book().ok()?;
        Some(self.lines.iter().map(BookLine::to_string).collect())
    }

    /// Raises the line's effort by one step, and takes any better guess that turns up.
    fn work_on(&mut self, line: &BookLine) -> Result<(), Stopped> {
        let search = self.search;
        let set = line.position(&self.legal);
        if line.size <= PROVEN_AT_ONCE {
            return self.challenge(line, &set, search, Effort::Proven);
        }
        if let Some(breadth) = next_breadth(line) {
            let narrow = Search::narrow(search.rules, search.control, breadth);
            return self.challenge(line, &set, &narrow, Effort::BestOf(breadth));
        }
        if line.clues.len() > 1 {
            return self.challenge(line, &set, search, Effort::Proven);
        }
        // Proving what one clue leaves can take hours, so each rival guess is a step of its own, and is saved.
        let beaten = match line.effort {
            Effort::Beats(count) => count,
            Effort::BestOf(_) | Effort::Proven => 0,
        };
        let mut best = Finding::of(line);
        match search.distinct_guesses(&set).get(beaten) {
            None => best.effort = Effort::Proven,
            Some(&rival) => {
                best.effort = Effort::Beats(beaten + 1);
                if search.is_below(&set, rival, line.total)? {
                    best.guess = rival;
                    best.total = self.adopt_parts(&set, rival, search, Effort::Proven)?;
                }
            }
        }
        self.note(&set, best);
        Ok(())
    }

    /// Has `search` look for a lower total than the line's. Either way, the line has then earned `effort`.
    fn challenge(&mut self, line: &BookLine, set: &[Code], search: &Search, effort: Effort) -> Result<(), Stopped> {
        let mut best = Finding {
            effort,
            ..Finding::of(line)
        };
        if let Some((guess, _)) = search.solve_below(set, line.total)? {
            let total = self.adopt_parts(set, guess, search, effort)?;
            if total < line.total {
                best = Finding { guess, total, effort };
            }
        }
        self.note(set, best);
        Ok(())
    }

    /// Takes over the plan that `search` has found after `guess` wherever it beats the findings, even proven ones.
    /// Returns a total that a replay of the guess will not exceed.
    fn adopt_parts(&mut self, set: &[Code], guess: Code, search: &Search, effort: Effort) -> Result<u32, Stopped> {
        let mut sum = set.len() as u32;
        for part in Parts::of(set, guess).iter() {
            sum += if part.len() <= PROVEN_AT_ONCE {
                self.adopt(part, self.search, Effort::Proven)?
            } else {
                self.adopt(part, search, effort)?
            };
        }
        Ok(sum)
    }

    /// Does the same as `adopt_parts` for a position and its own guess.
    fn adopt(&mut self, set: &[Code], search: &Search, effort: Effort) -> Result<u32, Stopped> {
        let (guess, total) = search.solve(set)?;
        if set.len() < SMALLEST_LINE {
            return Ok(total);
        }
        let known_total = self.finding(set).map_or(u32::MAX, |known| known.total);
        if total >= known_total {
            return Ok(known_total);
        }
        // A narrow search may not find the same plan twice, so the total is added up from what is really adopted.
        let total = self.adopt_parts(set, guess, search, effort)?;
        if total < known_total {
            self.note(set, Finding { guess, total, effort });
        }
        Ok(total.min(known_total))
    }

    /// Returns what is known of a position, with the guess in that position's own labels.
    fn finding(&self, set: &[Code]) -> Option<Finding> {
        let form = self.search.standard_form(set);
        let finding = *self.findings.get(&form.fingerprint)?;
        Some(Finding {
            guess: form.own_guess(finding.guess),
            ..finding
        })
    }

    fn note(&mut self, set: &[Code], finding: Finding) {
        let form = self.search.standard_form(set);
        let guess = form.standard_guess(finding.guess);
        self.findings.insert(form.fingerprint, Finding { guess, ..finding });
    }

    /// Plays the findings out after every kind of opening, so that each line's total is that of a real strategy.
    fn replay_book(&mut self) -> Result<Vec<BookLine>, Stopped> {
        let legal = self.legal.clone();
        let mut reached = Reached::default();
        let mut openings = Vec::new();
        for guess in self.search.distinct_guesses(&legal) {
            openings.push((self.replay_guess(&legal, &[], guess, &mut reached)?, guess));
        }
        let (total, guess) = openings.into_iter().min().ok_or_else(Stopped::default)?;
        let mut lines: Vec<BookLine> = reached.into_values().collect();

        // Every opening has been compared, so the start is as well checked as the least checked line after one clue.
        let after_one_clue = || lines.iter().filter(|line| line.clues.len() == 1);
        let effort = match after_one_clue().map(|line| line.effort).min().unwrap_or(Effort::Proven) {
            Effort::Beats(_) => Effort::BestOf(BREADTHS[BREADTHS.len() - 1]),
            least => least,
        };
        let earlier = self.finding(&legal);
        if effort == Effort::Proven && earlier.is_some_and(|earlier| !earlier.effort_holds_for(total)) {
            // The start disagrees with the proofs that it rests on, and nothing shows which of them is false.
            for line in after_one_clue() {
                let doubted = Finding {
                    effort: UNCHECKED,
                    ..Finding::of(line)
                };
                self.note(&line.position(&legal), doubted);
            }
            return self.replay_book();
        }
        self.note(&legal, Finding { guess, total, effort });
        lines.push(BookLine {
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

    /// Returns the total of playing `guess` in the position that `clues` lead to, and the findings after it.
    fn replay_guess(
        &mut self,
        set: &[Code],
        clues: &[Clue],
        guess: Code,
        reached: &mut Reached,
    ) -> Result<u32, Stopped> {
        let mut total = set.len() as u32;
        for part in Parts::of(set, guess).iter() {
            total += self.replay_position(part, [clues, &[Clue::of(guess, part[0])]].concat(), reached)?;
        }
        Ok(total)
    }

    /// Returns the total of playing the findings from a position, and adds the lines on the way to `reached`.
    fn replay_position(&mut self, set: &[Code], clues: Vec<Clue>, reached: &mut Reached) -> Result<u32, Stopped> {
        if set.len() < SMALLEST_LINE {
            return Ok(self.search.solve(set)?.1);
        }
        let fingerprint = self.search.standard_form(set).fingerprint;
        // A position that can be reached in several ways is written with the fewest clues.
        if let Some(line) = reached.get(&fingerprint).filter(|line| line.clues.len() <= clues.len()) {
            return Ok(line.total);
        }
        let known = match self.finding(set) {
            Some(known) => known,
            None => self.first_finding(set)?,
        };
        let guess = known.guess;
        let total = self.replay_guess(set, &clues, guess, reached)?;
        let effort = if known.effort_holds_for(total) {
            known.effort
        } else {
            UNCHECKED
        };
        self.note(set, Finding { guess, total, effort });
        reached.insert(
            fingerprint,
            BookLine {
                size: set.len(),
                total,
                guess,
                effort,
                clues,
            },
        );
        Ok(total)
    }

    /// Chooses a guess for a position that has not come up before.
    fn first_finding(&self, set: &[Code]) -> Result<Finding, Stopped> {
        if set.len() <= PROVEN_AT_ONCE {
            let (guess, total) = self.search.solve(set)?;
            let effort = Effort::Proven;
            return Ok(Finding { guess, total, effort });
        }
        Ok(Finding {
            guess: self.search.promising_guess(set),
            // Only the replay will tell the total.
            total: u32::MAX,
            effort: UNCHECKED,
        })
    }
}

/// Returns the breadth of the next narrow search that the line is due, or `None` if it has had them all.
fn next_breadth(line: &BookLine) -> Option<usize> {
    BREADTHS
        .into_iter()
        .find(|&breadth| Effort::BestOf(breadth) > line.effort)
}
