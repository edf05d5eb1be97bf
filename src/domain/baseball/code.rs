//! A secret or a guess: distinct digits that the rules allow.

use std::fmt::{self, Write};

use super::{MAX_DIGITS, Rules, ZeroRule};
use crate::domain::seed::Chance;
use crate::domain::typed;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Code([u8; MAX_DIGITS]);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CodeError {
    Empty,
    NotADigit(char),
    Length { expected: usize, found: usize },
    Repeated(u8),
    LeadingZero,
    Zero,
}

impl Code {
    /// Fills the unused places of a code that is shorter than `MAX_DIGITS`.
    pub const BLANK: u8 = 15;
    pub(in crate::domain) const EMPTY: Self = Self([Self::BLANK; MAX_DIGITS]);

    pub fn parse(text: &str, rules: Rules) -> Result<Self, CodeError> {
        let (mut code, mut found) = (Self::EMPTY, 0);
        for character in text.trim().chars() {
            let digit = typed::digit(character).ok_or(CodeError::NotADigit(character))?;
            if found < MAX_DIGITS {
                code.0[found] = digit;
            }
            found += 1;
        }
        if found == 0 {
            return Err(CodeError::Empty);
        }
        if found != rules.digits() {
            return Err(CodeError::Length {
                expected: rules.digits(),
                found,
            });
        }
        let mut places = code.digits().iter().copied().enumerate();
        if let Some((_, digit)) = places.clone().find(|&(place, digit)| code.0[..place].contains(&digit)) {
            return Err(CodeError::Repeated(digit));
        }
        if places.all(|(place, digit)| rules.zero().allows(digit, place)) {
            Ok(code)
        } else if rules.zero() == ZeroRule::Never {
            Err(CodeError::Zero)
        } else {
            Err(CodeError::LeadingZero)
        }
    }

    pub fn digits(&self) -> &[u8] {
        &self.0[..self
            .0
            .iter()
            .position(|&digit| digit == Self::BLANK)
            .unwrap_or(MAX_DIGITS)]
    }

    /// The digits followed by blanks, for loops of a fixed length.
    #[inline]
    pub fn padded(&self) -> &[u8; MAX_DIGITS] {
        &self.0
    }

    pub fn contains(self, digit: u8) -> bool {
        self.0.contains(&digit)
    }

    pub(in crate::domain) fn with_digit(mut self, place: usize, digit: u8) -> Self {
        self.0[place] = digit;
        self
    }
}

impl Rules {
    /// One of the legal codes, each as likely as another.
    pub fn deal(self, chance: &mut Chance) -> Code {
        let codes = self.codes();
        codes[chance.below(codes.len())]
    }

    /// Returns every legal code in ascending order. Seeds and challenges index this list, so the order may never
    /// change.
    pub fn codes(self) -> Vec<Code> {
        (0..self.digits()).fold(vec![Code::EMPTY], |prefixes, place| {
            let extend = |prefix: Code| {
                let usable = move |&digit: &u8| self.zero().allows(digit, place) && !prefix.contains(digit);
                (0..10).filter(usable).map(move |digit| prefix.with_digit(place, digit))
            };
            prefixes.into_iter().flat_map(extend).collect()
        })
    }
}

impl fmt::Display for Code {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.digits()
            .iter()
            .try_for_each(|digit| formatter.write_char(char::from(b'0' + digit)))
    }
}

impl fmt::Debug for Code {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, formatter)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::CodeError::*;
    use super::*;

    #[test]
    fn refusals_name_their_cause() {
        let length = |found| Length { expected: 3, found };
        let cases = [
            ("", Empty),
            ("12", length(2)),
            ("122", Repeated(2)),
            ("12e", NotADigit('e')),
            ("dfe", NotADigit('d')),
            ("012", LeadingZero),
            ("32.2", NotADigit('.')),
            ("1000", length(4)),
            ("1223", length(4)),
            ("0120", length(4)),
            ("+12", NotADigit('+')),
            ("²34", NotADigit('²')),
        ];
        for (text, error) in cases {
            assert_eq!(Code::parse(text, Rules::CLASSIC), Err(error), "{text}");
        }
        assert_eq!(Code::parse("103", Rules::new(3, ZeroRule::Never).unwrap()), Err(Zero));
    }

    #[test]
    fn accepts_zeros_spaces_and_full_width_digits() {
        for (text, read) in [("103", "103"), ("402", "402"), (" 472 ", "472"), ("４７２", "472")] {
            assert_eq!(Code::parse(text, Rules::CLASSIC).unwrap().to_string(), read);
        }
    }

    #[test]
    fn counts_the_codes_of_every_rule_set() {
        let counts = Rules::LENGTHS.map(|n| ZeroRule::ALL.map(|zero| Rules::new(n, zero).unwrap().codes().len()));
        assert_eq!(counts, [[648, 504, 720], [4536, 3024, 5040], [27216, 15120, 30240]]);
    }

    proptest! {
        #![proptest_config(crate::domain::seeded_cases(300))]

        #[test]
        fn parses_exactly_the_listed_codes(text in "[0-9]{3,4}|\\PC{0,7}", digits in 3..=4usize, zero in 0..3usize) {
            let rules = Rules::new(digits, ZeroRule::ALL[zero]).unwrap();
            let folded: String = text.trim().chars().map(typed::half_width).collect();
            let listed = rules.codes().into_iter().find(|code| code.to_string() == folded);
            prop_assert_eq!(Code::parse(&text, rules).ok(), listed);
        }
    }
}
