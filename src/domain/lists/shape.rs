//! What an entry looks like, whatever it says. A title differs from the names beneath it in any language.

use std::collections::HashMap;

use super::korean::{self, is_hangul};
use crate::domain::racing::Name;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Shape {
    KoreanName,
    /// A given name, or a short word.
    TwoSyllables,
    Other {
        has_hangul: bool,
        has_digits: bool,
        is_one_word: bool,
        is_capitalised: bool,
    },
}

impl Shape {
    pub fn of(text: &str) -> Self {
        let (person, _) = Name::person_and_tag(text);
        // 신청자 and 조원들 start with a surname too.
        let ends_like_a_group = person.ends_with(['자', '생', '들', '팀', '반', '조', '회', '단']);
        let mut words = person.split(' ');
        match person {
            _ if korean::is_full_name(&person.replace(' ', "")) && !ends_like_a_group => Self::KoreanName,
            _ if person.chars().count() == 2 && person.chars().all(is_hangul) => Self::TwoSyllables,
            _ => Self::Other {
                has_hangul: person.contains(is_hangul),
                has_digits: person.contains(char::is_numeric),
                is_one_word: !person.contains(' '),
                is_capitalised: [words.next(), words.next_back()]
                    .into_iter()
                    .flatten()
                    .all(|word| word.starts_with(char::is_uppercase)),
            },
        }
    }

    /// Whether an entry of this shape is more likely a person than a title.
    pub fn is_like_a_name(self) -> bool {
        matches!(
            self,
            Self::KoreanName
                | Self::Other {
                    has_digits: false,
                    is_one_word: false,
                    is_capitalised: true,
                    ..
                }
        )
    }
}

/// How many entries of a list have each shape.
pub struct Shapes(HashMap<Shape, usize>);

impl Shapes {
    pub fn of<'a>(texts: impl Iterator<Item = &'a str>) -> Self {
        let mut counts = HashMap::new();
        texts.for_each(|text| *counts.entry(Shape::of(text)).or_default() += 1);
        Self(counts)
    }

    pub fn is_shared(&self, shape: Shape) -> bool {
        self.0.get(&shape).is_some_and(|&count| count > 1)
    }

    /// Whether most of the other entries are alike, and hardly any is like this one.
    pub fn stands_out(&self, shape: Shape) -> bool {
        let others = self.0.values().sum::<usize>().saturating_sub(1);
        let most = self.0.values().copied().max().unwrap_or(0);
        let is_rare = self
            .0
            .get(&shape)
            .is_none_or(|&count| count == 1 || 5 * count <= others);
        shape != Shape::KoreanName && is_rare && most > 1 && 3 * most >= 2 * others
    }
}
