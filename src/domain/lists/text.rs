//! Splits text into a grid, and guesses which separator to split it at.

use std::borrow::Cow;

use super::grid::Grid;
use super::{korean, marks};
use crate::domain::typed::is_direction_mark;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Separator {
    /// Each line is one cell.
    None,
    Comma,
    Semicolon,
    Tab,
    Space,
    Slash,
    Dot,
    Bar,
    /// An `@` stands before each name, as in a chat.
    At,
}

impl Separator {
    pub const ALL: [Self; 9] = [
        Self::None,
        Self::Comma,
        Self::Semicolon,
        Self::Tab,
        Self::Space,
        Self::Slash,
        Self::Dot,
        Self::Bar,
        Self::At,
    ];
    /// The separators that spreadsheets write. Text is split at these as CSV is, so quotes are honoured.
    const USUAL: [Self; 3] = [Self::Tab, Self::Semicolon, Self::Comma];

    pub fn characters(self) -> &'static [char] {
        match self {
            Self::None => &[],
            Self::Comma => &[','],
            Self::Semicolon => &[';'],
            Self::Tab => &['\t'],
            Self::Space => &[' ', '\u{3000}'],
            Self::Slash => &['/'],
            Self::Dot => &['·', 'ㆍ', '・'],
            Self::Bar => &['|'],
            Self::At => &['@'],
        }
    }
}

/// Evens out what differs between programs and keyboards but means the same, keeping line numbers as they were.
pub fn tidy(text: &str) -> String {
    let text = text.replace("\r\n", "\n");
    // Backticks mark a Markdown code block only if some line closes one. Otherwise they are part of a name.
    let has_code_block = text.split(['\n', '\r']).any(|line| line.trim() == "```");
    let is_marker =
        |line: &str| (has_code_block && line.starts_with("```")) || (line.starts_with("sep=") && line.len() == 5);
    let lines = text
        .trim_end_matches(['\u{1a}', '\0'])
        .split(['\n', '\r', '\u{85}', '\u{2028}', '\u{2029}']);
    let lines = lines.map(|line| line.trim_start_matches('\u{feff}'));
    lines
        .map(|line| {
            if is_marker(line) {
                Cow::from("")
            } else {
                tidy_line(line).into()
            }
        })
        .collect::<Vec<_>>()
        .join("\n")
}

/// Like `tidy`, and without the notes of a meeting's list, whose commas separate nobody.
pub fn prepared(text: &str) -> String {
    let tidied = tidy(text);
    let lines = tidied
        .split('\n')
        .map(|line| marks::before_meeting_role(line.trim_end()).unwrap_or(line));
    lines.collect::<Vec<_>>().join("\n")
}

/// Whether most of the line's words, and at least two, look like whole Korean names.
fn holds_several(line: &str) -> bool {
    let names = korean::full_names_in(line);
    names > 1
        && 3 * names
            > 2 * line
                .split_whitespace()
                .filter(|word| !marks::is_bare_mark(word))
                .count()
}

fn tidy_line(line: &str) -> String {
    let (mut tidied, mut quoted) = (String::with_capacity(line.len()), false);
    for character in line.chars().filter(|&character| !is_direction_mark(character)) {
        if character == '"' {
            // The CSV reader honours a quote only right after a separator, but people type a space first.
            let before = tidied.trim_end_matches([' ', '\u{3000}']);
            if !quoted && before.bytes().last().is_none_or(|byte| b"\t;,".contains(&byte)) {
                tidied.truncate(before.len());
            }
            quoted = !quoted;
        }
        tidied.push(match character {
            '，' | '、' if !quoted => ',',
            '\u{a0}' | '\u{202f}' => ' ',
            other => other,
        });
    }
    tidied
}

/// Returns the usual separators that occur outside quotes. The one that splits the most lines comes first, since a
/// stray one tends to occur only in a title.
pub fn usual_separators(text: &str) -> Vec<Separator> {
    let lines_split_by = |separator: Separator| {
        let is_split = |line: &&str| {
            line.split('"')
                .step_by(2)
                .any(|bare| bare.contains(separator.characters()))
        };
        text.lines().filter(is_split).count()
    };
    let mut found: Vec<_> = Separator::USUAL
        .map(|separator| (separator, lines_split_by(separator)))
        .into();
    found.retain(|&(_, lines)| lines > 0);
    found.sort_by_key(|&(_, lines)| std::cmp::Reverse(lines));
    found.into_iter().map(|(separator, _)| separator).collect()
}

pub fn split(text: &str, separator: Separator) -> Grid {
    let mut grid = Grid::default();
    if let [delimiter] = *separator.characters()
        && Separator::USUAL.contains(&separator)
    {
        let mut reader = csv::ReaderBuilder::new();
        reader.has_headers(false).flexible(true).delimiter(delimiter as u8);
        // Valid text with rows of any length cannot fail to parse.
        let mut reader = reader.from_reader(text.as_bytes());
        let mut record = csv::StringRecord::new();
        while reader.read_record(&mut record).unwrap_or(false) {
            let (line, byte) = record
                .position()
                .map_or((1, 0), |at| (at.line() as usize, at.byte() as usize));
            let number = line + text.bytes().skip(byte).take_while(|&byte| byte == b'\n').count();
            record
                .iter()
                .enumerate()
                .for_each(|(column, cell)| grid.push(number, column, cell));
            grid.widen(number, record.len());
        }
        return grid;
    }
    for (line, number) in text.lines().zip(1..) {
        let is_rule = separator == Separator::Bar && line.chars().all(|character| "|-: ".contains(character));
        let line = line.trim().trim_start_matches(separator.characters());
        let cells = line
            .split(separator.characters())
            .filter(|cell| separator != Separator::Space || !cell.is_empty());
        for (column, cell) in cells.enumerate().filter(|_| !is_rule) {
            grid.push(number, column, cell);
        }
    }
    grid
}

/// How to read text in which no heading was found.
pub struct SeparatorGuess {
    pub separator: Separator,
    /// Every cell is an entry, whatever its row.
    pub is_list: bool,
    pub is_sure: bool,
}

pub fn is_markdown(text: &str) -> bool {
    let lines = || text.lines().map(str::trim).filter(|line| !line.is_empty());
    2 * lines()
        .filter(|line| line.starts_with('|') && line.ends_with('|'))
        .count()
        > lines().count()
}

pub fn guess_separator(text: &str) -> SeparatorGuess {
    let lines: Vec<&str> = text.lines().map(str::trim).filter(|line| !line.is_empty()).collect();
    let usual = usual_separators(text);
    let list = |separator, is_sure| SeparatorGuess {
        separator,
        is_list: true,
        is_sure,
    };
    if is_markdown(text) {
        return SeparatorGuess {
            separator: Separator::Bar,
            is_list: lines.len() == 1,
            is_sure: true,
        };
    }
    // In a mail's list of addresses, a comma may be part of a name.
    if lines
        .iter()
        .all(|line| marks::address_in(line.trim_end_matches([',', ';'])).is_some())
        && !usual.contains(&Separator::Tab)
    {
        let has_several = |line: &&str| line.matches('<').count() > 1 || line.starts_with('"') || line.ends_with(',');
        let separator = if usual.contains(&Separator::Semicolon) {
            Separator::Semicolon
        } else if lines.iter().any(has_several) {
            Separator::Comma
        } else {
            Separator::None
        };
        return list(separator, true);
    }
    match (&usual[..], &lines[..]) {
        ([separator, others @ ..], [_]) => list(*separator, others.is_empty()),
        ([separator, ..], [earlier @ .., last]) => {
            let goes_on = |line: &&str| line.ends_with(separator.characters());
            let is_labelled = lines.iter().all(|line| marks::after_label(line).is_some());
            let is_wrapped = *separator != Separator::Tab && earlier.iter().all(goes_on) && !goes_on(last);
            SeparatorGuess {
                separator: *separator,
                is_list: is_wrapped || is_labelled,
                is_sure: true,
            }
        }
        (_, _)
            if lines
                .iter()
                .all(|line| marks::after_label(line).unwrap_or(line).starts_with('@')) =>
        {
            list(Separator::At, true)
        }
        (_, [line]) => guess_for_one_line(line),
        (_, _) if lines.iter().any(|line| holds_several(line)) => list(Separator::Space, false),
        // There is one name a line. Splitting at commas splits nothing here, but it takes the quotes off quoted names.
        (_, _) => list(Separator::Comma, true),
    }
}

/// Guesses the separator of a single line that has none of the usual ones.
fn guess_for_one_line(line: &str) -> SeparatorGuess {
    let line = marks::after_label(line).unwrap_or(line);
    let rare = [Separator::Slash, Separator::Dot, Separator::Bar]
        .into_iter()
        .find(|rare| line.contains(rare.characters()));
    let (separator, is_sure) = match rare {
        Some(rare) => {
            let is_spaced = line
                .split(' ')
                .any(|word| word.chars().count() == 1 && word.contains(rare.characters()));
            (
                rare,
                is_spaced || line.split(rare.characters()).all(|cell| !cell.trim().contains(' ')),
            )
        }
        // A capitalised word or a lone syllable may be half of a name, so then splitting at spaces is not sure.
        None => {
            let mut words = line.split_whitespace().filter(|word| !marks::is_bare_mark(word));
            (
                Separator::Space,
                words.all(|word| word.chars().count() > 1 && !word.starts_with(char::is_uppercase)),
            )
        }
    };
    SeparatorGuess {
        separator,
        is_list: true,
        is_sure: is_sure || !line.contains(separator.characters()),
    }
}
