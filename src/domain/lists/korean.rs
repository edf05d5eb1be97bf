//! What a Korean name looks like.

/// These cover nearly everyone. A rarer surname only makes the reader ask.
const SURNAMES: &str = "김이박최정강조윤장임한오서신권황안송류전홍고문양손배백허유남심노하곽성차주우구민진나지엄채원천방공현함변염여추도소석선설마길연위표명기왕금옥육인맹제모탁국어은편용";
const LONG_SURNAMES: [&str; 6] = ["남궁", "황보", "제갈", "선우", "사공", "독고"];

pub fn is_hangul(character: char) -> bool {
    ('가'..='힣').contains(&character)
}

/// Whether the word is a surname and two more syllables.
pub fn is_full_name(word: &str) -> bool {
    let has_surname = match word.chars().count() {
        3 => word.starts_with(|first| SURNAMES.contains(first)),
        4 => LONG_SURNAMES.iter().any(|surname| word.starts_with(surname)),
        _ => false,
    };
    has_surname && word.chars().all(is_hangul)
}

pub fn full_names_in(text: &str) -> usize {
    text.split([' ', '\u{3000}', ',', '/', '·', '&', '+'])
        .filter(|word| is_full_name(word))
        .count()
}
