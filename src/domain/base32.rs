//! Crockford's base 32, in which codes are read aloud and typed. No two of its characters look alike.

use super::typed::{half_width, latin_key};

pub const ALPHABET: &str = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

/// The number in exactly that many characters.
pub fn spell(number: u128, length: u32) -> String {
    let character = |place| char::from(ALPHABET.as_bytes()[(number >> (5 * place)) as usize % 32]);
    (0..length).rev().map(character).collect()
}

/// The letters and digits of a code as it was typed, without what stands between them.
pub fn characters(text: &str) -> Vec<char> {
    let plain = |character| {
        latin_key(character)
            .unwrap_or(half_width(character))
            .to_ascii_uppercase()
    };
    text.chars()
        .map(plain)
        .filter(|character| character.is_alphanumeric())
        .collect()
}

/// Reads at most 25 characters.
pub fn read(characters: &[char]) -> Option<u128> {
    characters.iter().try_fold(0, |number, character| {
        let meant = match character {
            'O' => '0',
            'I' | 'L' => '1',
            &other => other,
        };
        Some(32 * number + ALPHABET.find(meant)? as u128)
    })
}
