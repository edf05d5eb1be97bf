//! What lists put round a name: numbers, bullets, labels and addresses.

use super::korean::is_hangul;
use super::{headings, korean};
use crate::domain::racing::Name;
use crate::domain::typed;

const BULLETS: [char; 16] = [
    '-', '*', '+', '•', '·', '◦', '▪', '■', '□', '●', '○', '–', '☐', '☑', '✓', '\u{f0b7}',
];
const TICK_BOXES: [&str; 3] = ["[ ]", "[x]", "[X]"];
const LONGEST_LABEL: usize = 60;

/// Returns the text after a leading bullet, number or `@`, if there is one.
fn after_mark(text: &str) -> Option<&str> {
    if let Some(rest) = text.strip_prefix(|first| matches!(first, '@' | '①'..='⑳')) {
        return Some(rest.trim_start());
    }
    if let Some(rest) = text.strip_prefix(BULLETS) {
        // An ASCII bullet such as a dash could start a name, so it counts only before a space, Hangul or the end.
        let is_mark = !text.starts_with(|first: char| first.is_ascii())
            || rest
                .chars()
                .next()
                .is_none_or(|next| next.is_whitespace() || is_hangul(next));
        let rest = rest.trim_start();
        let after_box = TICK_BOXES.iter().find_map(|tick_box| rest.strip_prefix(tick_box));
        return is_mark.then(|| after_box.unwrap_or(rest).trim_start());
    }
    let number = text.strip_prefix('(').unwrap_or(text);
    let rest = number.trim_start_matches(|character| typed::digit(character).is_some());
    let after = rest.strip_prefix(['.', ')']).or_else(|| rest.strip_prefix("번 "))?;
    (rest.len() < number.len() && !after.starts_with(char::is_numeric)).then(|| after.trim_start())
}

/// Whether the text is a mark with no name after it, such as `4.`.
pub fn is_bare_mark(text: &str) -> bool {
    after_mark(text) == Some("")
}

/// Returns the text after a leading label such as `Present:` or `참석자:`, if there is one.
pub fn after_label(text: &str) -> Option<&str> {
    let (label, rest) = text
        .split_once([':', '：'])
        .filter(|(label, _)| label.len() <= LONGEST_LABEL)?;
    let is_label = rest.chars().next().is_none_or(char::is_whitespace) || label.ends_with(is_hangul);
    (is_label && !label.contains([',', ';', '\t'])).then(|| rest.trim_start())
}

/// Returns the text before a closing head count such as `(총 4명)`, if there is one.
pub fn before_count(text: &str) -> Option<&str> {
    let (name, count) = text.strip_suffix(')')?.rsplit_once('(')?;
    let is_count = headings::is_total(count) || (count.ends_with('명') && headings::is_count(count));
    is_count.then(|| name.trim_end())
}

/// Returns the name before a note such as `(Host, me)`, which a meeting's list of participants adds.
pub fn before_meeting_role(text: &str) -> Option<&str> {
    let (name, roles) = text.strip_suffix(')')?.rsplit_once('(')?;
    (!name.is_empty() && roles.split(',').all(headings::is_meeting_role)).then(|| name.trim_end())
}

/// Where `<ann@example.com>` starts, if the text ends in such an address.
pub fn address_in(text: &str) -> Option<usize> {
    let start = text.strip_suffix('>')?.rfind('<')?;
    text[start..].contains('@').then_some(start)
}

/// Returns where a closing weight such as `*3` starts. Other pickers use it to give a name more chances.
pub fn weight_in(text: &str) -> Option<usize> {
    let (name, weight) = text.rsplit_once('*')?;
    (!name.is_empty() && typed::whole_number(weight).is_some()).then_some(name.len())
}

/// Whether the text may be two names.
pub fn joins_two(text: &str) -> bool {
    let (person, _) = Name::person_and_tag(text);
    let is_two_whole_names = person.split_once([',', '/', ';']).is_some_and(|(first, second)| {
        first.trim().contains(' ') && second.trim().contains(' ') && !first.trim().ends_with('.')
    });
    let has_conjunction = person
        .split(' ')
        .any(|word| ["and", "&", "+", "그리고", "및"].contains(&word));
    has_conjunction || is_two_whole_names || korean::full_names_in(person) > 1
}

/// Whether every cell is a name with a number or a bullet, as under the pictures of a class.
pub fn are_all_marked<'a>(mut cells: impl Iterator<Item = &'a str>) -> bool {
    cells.all(|cell| after_mark(cell).is_some_and(|name| name.contains(char::is_alphabetic)))
}

/// Returns where a time of day such as `8:01` stands.
pub fn time_in(text: &str) -> Option<usize> {
    let is_time = |bytes: &[u8]| bytes[1] == b':' && [0, 2, 3].iter().all(|&at| bytes[at].is_ascii_digit());
    text.as_bytes().windows(4).position(is_time)
}

/// Strips marks and mail addresses from the entries, and returns whether each had a mark. Marks are stripped only if at
/// least half the entries have one, so that a name which merely looks marked stays whole.
pub fn take_off(entries: &mut [&str]) -> Vec<bool> {
    let marked = entries.iter().filter(|entry| after_mark(entry).is_some()).count();
    let is_marked = 2 * marked >= entries.len() && marked > 1;
    let is_counted = entries.len() > 1
        && entries
            .iter()
            .zip(1..)
            .all(|(entry, count)| after_count(entry, count).is_some());

    let mut had_mark = Vec::with_capacity(entries.len());
    for (entry, count) in entries.iter_mut().zip(1..) {
        let rest = if is_counted {
            after_count(entry, count)
        } else {
            after_mark(entry).filter(|_| is_marked)
        };
        had_mark.push(rest.is_some());
        *entry = rest.unwrap_or(entry);
        if let Some(start) = address_in(entry).filter(|&start| start > 0) {
            *entry = entry[..start].trim_end().trim_matches(['"', '\'']);
        }
        while let Some(name) = before_meeting_role(entry) {
            *entry = name;
        }
    }
    had_mark
}

/// Returns the rest of the text, if it starts with the number `count` and a space.
fn after_count(text: &str, count: usize) -> Option<&str> {
    let (number, rest) = text.split_once(' ')?;
    (typed::whole_number(number) == Some(count)).then(|| rest.trim_start())
}
