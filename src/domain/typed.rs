//! Rules that apply to any typed or pasted text.

/// The longest input line or paste, in bytes.
pub const MAX_INPUT_BYTES: usize = 64 * 1024;

/// Turns a full-width digit, letter or sign into its ASCII form. Korean input methods can produce these.
pub fn half_width(character: char) -> char {
    match character {
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(u32::from(character) - 0xfee0).unwrap_or(character),
        _ => character,
    }
}

pub fn digit(character: char) -> Option<u8> {
    half_width(character).to_digit(10).map(|digit| digit as u8)
}

/// Reads a number that is written in digits alone, whereas `str::parse` would accept a sign. One that is too large
/// becomes `usize::MAX`, so that it fails the caller's range check.
pub fn whole_number(text: &str) -> Option<usize> {
    let text = text.trim();
    let append = |number: usize, next| Some(number.saturating_mul(10).saturating_add(digit(next)?.into()));
    text.chars().try_fold(0, append).filter(|_| !text.is_empty())
}

/// The word that follows each use of an option's name in a pasted message. The hyphens before the name are not looked
/// for, because chat apps turn them into a dash.
pub fn values_of<'a>(option: &'a str, message: &'a str) -> impl Iterator<Item = &'a str> {
    message.split(option).skip(1).filter_map(|rest| {
        let mut words = rest.split(|character: char| character.is_whitespace() || character == '=');
        Some(words.find(|word| !word.is_empty())?.trim_matches(['"', '\'', '`']))
    })
}

/// Whether a terminal would obey this character instead of showing it.
pub fn is_directive(character: char) -> bool {
    character.is_control() || is_direction_mark(character) || matches!(character, '\u{2028}' | '\u{2029}')
}

/// Chat apps put these round a name.
pub fn is_direction_mark(character: char) -> bool {
    matches!(character, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Whether this character means nothing at either end of a name or a cell.
pub fn is_padding(character: char) -> bool {
    character.is_whitespace() || matches!(character, '\u{200b}' | '\u{feff}')
}

/// The letter on the key that gives this jamo on the two-set Korean keyboard.
pub fn latin_key(jamo: char) -> Option<char> {
    let keys = "ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔㅁㄴㅇㄹㅎㅗㅓㅏㅣㅋㅌㅊㅍㅠㅜㅡㅃㅉㄸㄲㅆㅒㅖ".chars();
    keys.zip("qwertyuiopasdfghjklzxcvbnmqwertop".chars())
        .find(|&(key, _)| key == jamo)
        .map(|(_, letter)| letter)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn whole_numbers_are_digits_alone() {
        assert_eq!(whole_number(" １2 "), Some(12));
        assert_eq!(whole_number("99999999999999999999999"), Some(usize::MAX));
        for text in ["", "+12", "-1", "1.0", "1e3", "²", "1 2"] {
            assert_eq!(whole_number(text), None, "{text}");
        }
    }
}
