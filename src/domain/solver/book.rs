//! Opening books: answers for the positions that are too slow to solve while someone waits.
//!
//! A line is `CANDIDATES TOTAL GUESS EFFORT CLUE...` and serves every relabelling of its position.

use std::fmt;
use std::sync::OnceLock;

use super::advice::Advice;
use super::parts::fitting;
use super::symmetry::Symmetries;
use super::table::Fingerprint;
use crate::domain::baseball::{Clue, Code, Rules, ZeroRule};

/// In a five-digit book, smaller positions have no line, because whoever plays the book can solve them at once.
pub const SMALLEST_LINE: usize = 30;

/// How thoroughly a line has been checked. The variants go from least to most, and only the last is a proof.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Effort {
    /// A search that tried this many guesses in every position found nothing better.
    BestOf(usize),
    /// This many of the most promising guesses in the line's position are proven to be no better.
    Beats(usize),
    Proven,
}

impl Effort {
    fn parse(word: &str) -> Option<Self> {
        match word.rsplit_once('-') {
            None if word == "proven" => Some(Self::Proven),
            Some(("best-of", count)) => Some(Self::BestOf(count.parse().ok()?)),
            Some(("beats", count)) => Some(Self::Beats(count.parse().ok()?)),
            _ => None,
        }
    }
}

#[derive(Clone)]
pub struct BookLine {
    pub size: usize,
    pub total: u32,
    pub guess: Code,
    pub effort: Effort,
    pub clues: Vec<Clue>,
}

impl BookLine {
    pub fn parse(text: &str, rules: Rules) -> Option<Self> {
        let mut words = text.split_whitespace();
        Some(Self {
            size: words.next()?.parse().ok()?,
            total: words.next()?.parse().ok()?,
            guess: Code::parse(words.next()?, rules).ok()?,
            effort: Effort::parse(words.next()?)?,
            clues: words.map(|word| Clue::parse(word, rules).ok()).collect::<Option<_>>()?,
        })
    }

    /// Returns the codes among `legal` that fit the line's clues.
    pub fn position(&self, legal: &[Code]) -> Vec<Code> {
        let Some((&first, later)) = self.clues.split_first() else {
            return legal.to_vec();
        };
        later
            .iter()
            .fold(fitting(legal, first), |set, &clue| fitting(&set, clue))
    }
}

impl fmt::Display for BookLine {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{} {} {} ", self.size, self.total, self.guess)?;
        match self.effort {
            Effort::BestOf(count) => write!(formatter, "best-of-{count}")?,
            Effort::Beats(count) => write!(formatter, "beats-{count}")?,
            Effort::Proven => write!(formatter, "proven")?,
        }
        for clue in &self.clues {
            write!(formatter, " {clue}")?;
        }
        writeln!(formatter)
    }
}

/// A line that is parsed only when a position of its size comes up, because finding the standard form of every line
/// would slow down each search.
struct LazyLine {
    size: usize,
    text: &'static str,
    /// The position's standard form, and the advice with its guess in that form's labels.
    parsed: OnceLock<Option<(Fingerprint, Advice)>>,
}

pub struct Book {
    rules: Rules,
    legal: OnceLock<Vec<Code>>,
    lines: Vec<LazyLine>,
}

impl Book {
    pub fn empty(rules: Rules) -> Self {
        Self {
            rules,
            legal: OnceLock::new(),
            lines: Vec::new(),
        }
    }

    pub fn shipped(rules: Rules) -> Self {
        let index_by_size = |text: &'static str| {
            let (size, _) = text.split_once(' ')?;
            Some(LazyLine {
                size: size.parse().ok()?,
                text,
                parsed: OnceLock::new(),
            })
        };
        Self {
            lines: shipped_text(rules).lines().filter_map(index_by_size).collect(),
            ..Self::empty(rules)
        }
    }

    /// Returns the book's advice for this set or for any relabelling of it, with the guess in this set's labels.
    pub fn look_up(&self, set: &[Code], symmetries: &Symmetries) -> Option<Advice> {
        let mut lines = self.lines.iter().filter(|line| line.size == set.len()).peekable();
        lines.peek()?;
        let form = symmetries.standard_form(set);
        let mut known = lines.filter_map(|line| *line.parsed.get_or_init(|| self.parse(line.text, symmetries)));
        let (_, advice) = known.find(|&(fingerprint, _)| fingerprint == form.fingerprint)?;
        Some(Advice {
            guess: form.own_guess(advice.guess),
            ..advice
        })
    }

    fn parse(&self, text: &str, symmetries: &Symmetries) -> Option<(Fingerprint, Advice)> {
        let line = BookLine::parse(text, self.rules)?;
        let form = symmetries.standard_form(&line.position(self.legal.get_or_init(|| self.rules.codes())));
        let advice = Advice {
            guess: form.standard_guess(line.guess),
            total: line.total,
            proven: line.effort == Effort::Proven,
        };
        Some((form.fingerprint, advice))
    }
}

pub fn shipped_text(rules: Rules) -> &'static str {
    match (rules.digits(), rules.zero()) {
        (3, ZeroRule::NotFirst) => include_str!("../../../assets/books/3-not-first.txt"),
        (3, ZeroRule::Never) => include_str!("../../../assets/books/3-never.txt"),
        (3, ZeroRule::Anywhere) => include_str!("../../../assets/books/3-anywhere.txt"),
        (4, ZeroRule::NotFirst) => include_str!("../../../assets/books/4-not-first.txt"),
        (4, ZeroRule::Never) => include_str!("../../../assets/books/4-never.txt"),
        (4, ZeroRule::Anywhere) => include_str!("../../../assets/books/4-anywhere.txt"),
        (_, ZeroRule::NotFirst) => include_str!("../../../assets/books/5-not-first.txt"),
        (_, ZeroRule::Never) => include_str!("../../../assets/books/5-never.txt"),
        (_, ZeroRule::Anywhere) => include_str!("../../../assets/books/5-anywhere.txt"),
    }
}
