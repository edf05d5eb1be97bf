//! Seeds, and the random numbers that come from them. A shared seed must give the same game in every release, so each
//! step is written out here and none is left to a library that might change it.

use crate::domain::typed::is_direction_mark;
use std::fmt;

use rand::rngs::ChaCha8Rng;
use rand::{Rng, SeedableRng};
use sha2::{Digest, Sha256};
use unicode_normalization::UnicodeNormalization;

use super::typed::is_directive;

/// Lower-case letters and digits, without those that are misread for one another.
const TYPEABLE: &[u8] = b"23456789abcdefghjkmnpqrstuvwxyz";
const FRESH_LENGTH: usize = 6;
/// This many typeable characters hold 128 bits.
const SECRET_LENGTH: usize = 26;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Seed(String);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadSeed {
    Empty,
    /// A control character or a direction mark, which nobody can see.
    Hidden(char),
}

impl Seed {
    pub fn parse(text: &str) -> Result<Self, BadSeed> {
        // A word that is copied from a chat often has direction marks round it.
        let text = text.trim_matches(|character: char| character.is_whitespace() || is_direction_mark(character));
        if let Some(hidden) = text.chars().find(|&character| is_directive(character)) {
            return Err(BadSeed::Hidden(hidden));
        }
        let word: String = text.nfc().collect::<String>().to_lowercase().nfc().collect();
        Self::from_record(&word).ok_or(BadSeed::Empty)
    }

    /// Accepts a stored seed as it stands, because it was normalised before it was stored.
    pub fn from_record(word: &str) -> Option<Self> {
        (!word.is_empty() && !word.chars().any(is_directive)).then(|| Self(word.to_owned()))
    }

    /// For a word of the program's own, such as a date.
    pub fn made_of(word: impl ToString) -> Self {
        Self(word.to_string())
    }

    pub fn fresh(chance: &mut Chance) -> Self {
        Self::of_length(FRESH_LENGTH, chance)
    }

    /// A seed that nobody can guess, for the key of a sealed draw.
    pub fn secret(chance: &mut Chance) -> Self {
        Self::of_length(SECRET_LENGTH, chance)
    }

    fn of_length(length: usize, chance: &mut Chance) -> Self {
        Self(
            (0..length)
                .map(|_| char::from(TYPEABLE[chance.below(TYPEABLE.len())]))
                .collect(),
        )
    }

    /// Returns the seed for the next draw of a series: `friday`, then `friday+1`, then `friday+2`.
    pub fn next_in_series(&self) -> Self {
        let counted = self
            .0
            .rsplit_once('+')
            .and_then(|(word, count)| Some((word, count.parse::<u16>().ok()?)));
        let (word, count) = counted.unwrap_or((&self.0, 0));
        Self(format!("{word}+{}", u32::from(count) + 1))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for Seed {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

/// Returns the SHA-256 of the words. Each is hashed with its length, so `ab, c` and `a, bc` differ.
pub fn digest(words: &[&str]) -> [u8; 32] {
    let mut hash = Sha256::new();
    for word in words {
        hash.update((word.len() as u64).to_le_bytes());
        hash.update(word.as_bytes());
    }
    hash.finalize().into()
}

/// Returns the first so many bytes of `digest` in hexadecimal.
pub fn short_digest(words: &[&str], bytes: usize) -> String {
    digest(words)[..bytes]
        .iter()
        .map(|byte| format!("{byte:02x}"))
        .collect()
}

/// A reproducible stream of random numbers.
#[derive(Debug)]
pub struct Chance(ChaCha8Rng);

impl Chance {
    pub fn from_key(key: [u8; 32]) -> Self {
        Self(ChaCha8Rng::from_seed(key))
    }

    /// Returns the stream that these words always give.
    pub fn named(words: &[&str]) -> Self {
        Self::from_key(digest(words))
    }

    /// Returns a number in `0..bound`, each equally likely. Raw numbers that would favour the low ones are drawn again.
    #[inline]
    pub fn below(&mut self, bound: usize) -> usize {
        let bound = bound as u32;
        let unbiased = u32::MAX - u32::MAX % bound;
        loop {
            let number = self.0.next_u32();
            if number < unbiased {
                return (number % bound) as usize;
            }
        }
    }

    /// Returns a new stream that is seeded from this one and independent of it from then on.
    pub fn split(&mut self) -> Self {
        Self(ChaCha8Rng::from_rng(&mut self.0))
    }

    /// Returns an id for a record. It is 64 random bits, so in practice no other record has it.
    pub fn identifier(&mut self) -> i64 {
        self.0.next_u64() as i64
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn direction_marks_are_dropped_round_a_word_and_named_inside_it() {
        assert_eq!(Seed::parse("\u{2068}Tiger\u{2069} "), Seed::parse("tiger"));
        assert_eq!(Seed::parse("ti\u{200f}ger"), Err(BadSeed::Hidden('\u{200f}')));
    }

    #[test]
    fn spellings_of_a_word_are_one_seed() {
        assert_eq!(Seed::parse(" CoFFee\u{3000}"), Seed::parse("coffee"));
        assert_eq!(Seed::parse("\u{1100}\u{1161}"), Seed::parse("가"));
        assert_eq!(Seed::parse(" "), Err(BadSeed::Empty));
        assert_eq!(Seed::parse("a\x1b[2J"), Err(BadSeed::Hidden('\x1b')));
    }

    #[test]
    fn word_boundaries_matter() {
        assert_ne!(
            Chance::named(&["ab", "c"]).identifier(),
            Chance::named(&["a", "bc"]).identifier()
        );
    }
}
