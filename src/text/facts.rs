//! Puts facts about a secret into words, and joins lists of words.

use super::Lang;
use crate::domain::baseball::MAX_DIGITS;
use crate::domain::baseball::deduction::{Fact, Facts};

/// How a Korean clause joins what follows it.
#[derive(Clone, Copy)]
pub(super) enum ClauseEnding {
    And,
    Because,
    Stop,
    /// As in "suppose that ...".
    Quoted,
}

impl ClauseEnding {
    fn choose(self, [and, because, stop, quoted]: [&'static str; 4]) -> &'static str {
        match self {
            Self::And => and,
            Self::Because => because,
            Self::Stop => stop,
            Self::Quoted => quoted,
        }
    }
}

pub(super) const TOPIC: [&str; 2] = ["은", "는"];

pub(super) const OBJECT: [&str; 2] = ["을", "를"];

pub(super) const SUBJECT: [&str; 2] = ["이", "가"];

impl Lang {
    /// States a fact as something that is claimed. In Korean it ends as reported speech.
    pub(super) fn claim(self, fact: Fact) -> String {
        self.stated(fact.into(), ClauseEnding::Quoted)
    }

    pub fn place_name(self, place: usize) -> &'static str {
        match self {
            Self::English => ["first", "second", "third", "fourth", "fifth"][place],
            Self::Korean => ["첫째", "둘째", "셋째", "넷째", "다섯째"][place],
        }
    }

    /// Joins the items with commas. In English, `word` ("and" or "or") stands before the last one in place of a comma.
    pub fn listed(self, items: impl IntoIterator<Item = impl ToString>, word: &str) -> String {
        let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
        match (self, items.split_last()) {
            (Self::English, Some((last, rest @ [_, ..]))) => format!("{} {word} {last}", rest.join(", ")),
            _ => items.join(", "),
        }
    }

    pub(super) fn number_word(self, number: usize) -> String {
        const WORDS: [&str; 11] = [
            "none", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten",
        ];
        match (self, WORDS.get(number)) {
            (Self::English, Some(word)) => (*word).to_owned(),
            (Self::English, None) => number.to_string(),
            (Self::Korean, _) => format!("{number}개"),
        }
    }

    /// Groups the facts into clauses. Each comes with its Korean endings, in the order of `ClauseEnding`.
    fn clauses(self, facts: Facts, particle: [&str; 2]) -> Vec<(String, [&'static str; 4])> {
        let mut clauses = Vec::new();
        let mut by_place: Vec<Fact> = facts.iter().collect();
        by_place.sort_by_key(|fact| fact.place());
        for fact in by_place {
            if let Fact::At(digit, place) = fact {
                let (topic, place) = (number_with_particle(digit, particle), self.place_name(place));
                clauses.push((
                    say!(self, "{digit} is {place}", "{topic} {place} 자리"),
                    ["이고", "이므로", "입니다", "라고"],
                ));
            }
        }
        for (digits, side, stem) in [
            (facts.digits_that_are(Fact::In), "in", "있"),
            (facts.digits_that_are(Fact::Out), "out", "없"),
        ] {
            if !digits.is_empty() {
                let verb = if digits.len() == 1 { "is" } else { "are" };
                let listed = self.listed(digits, "and");
                let topic = number_with_particle(&listed, particle);
                clauses.push((
                    say!(self, "{listed} {verb} {side}", "{topic} {stem}"),
                    ["고", "으므로", "습니다", "다고"],
                ));
            }
        }
        let places_of = |digit| {
            (0..MAX_DIGITS)
                .filter(|&place| facts.has(Fact::NotAt(digit, place)))
                .collect::<Vec<_>>()
        };
        for digit in 0..10 {
            let places = places_of(digit);
            let alike: Vec<u8> = (0..10).filter(|&other| places_of(other) == places).collect();
            if !places.is_empty() && alike[0] == digit {
                let verb = if alike.len() == 1 { "is" } else { "are" };
                let listed = self.listed(alike, "and");
                let topic = number_with_particle(&listed, particle);
                let places = self.listed(places.into_iter().map(|place| self.place_name(place)), "or");
                clauses.push((
                    say!(self, "{listed} {verb} not {places}", "{topic} {places} 자리가 "),
                    ["아니고", "아니므로", "아닙니다", "아니라고"],
                ));
            }
        }
        clauses
    }

    pub(super) fn stated(self, facts: Facts, last: ClauseEnding) -> String {
        let particle = if matches!(last, ClauseEnding::Quoted) {
            SUBJECT
        } else {
            TOPIC
        };
        let clauses = self.clauses(facts, particle);
        let count = clauses.len();
        let has_inner_list = clauses.iter().any(|(clause, _)| clause.contains(" and "));
        let clauses = clauses
            .into_iter()
            .zip(1..)
            .map(|((clause, endings), number)| match self {
                Self::English => clause,
                Self::Korean if number == count => clause + last.choose(endings),
                Self::Korean => clause + ClauseEnding::And.choose(endings),
            });
        let text = self.listed(clauses, if has_inner_list { ", and" } else { "and" });
        text.replace(" ,", ",")
    }

    /// States the facts as a whole sentence.
    pub fn facts(self, facts: Facts) -> String {
        format!("{}.", self.stated(facts, ClauseEnding::Stop))
    }
}

/// Appends the Korean particle that suits how the number is said. 영, 십, 일, 삼, 육, 칠 and 팔 end in a consonant.
pub fn number_with_particle(number: impl ToString, [after_consonant, after_vowel]: [&str; 2]) -> String {
    let number = number.to_string();
    let particle = if number.ends_with(['0', '1', '3', '6', '7', '8']) {
        after_consonant
    } else {
        after_vowel
    };
    number + particle
}
