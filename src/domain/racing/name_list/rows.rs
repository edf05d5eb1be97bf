//! Text into rows of trimmed cells.

use std::borrow::Cow;

const SEPARATORS: [u8; 3] = *b"\t;,";

pub struct Row {
    /// The line that it starts on, from 1.
    pub number: usize,
    pub cells: Vec<String>,
}

impl Row {
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    pub fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(String::as_str).filter(|cell| !cell.is_empty())
    }
}

/// Evens out what differs between programs and keyboards but means the same, keeping line numbers as they were.
pub fn tidy(text: &str) -> String {
    let text = text.replace("\r\n", "\n");
    // Where no bare fence closes a block of code, backticks are part of a name.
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

fn tidy_line(line: &str) -> String {
    let (mut tidied, mut quoted) = (String::with_capacity(line.len()), false);
    for character in line.chars() {
        if character == '"' {
            // The CSV reader honours a quote only right after a separator, but people type a space first.
            let before = tidied.trim_end_matches([' ', '\u{3000}']);
            if !quoted && before.bytes().last().is_none_or(|byte| SEPARATORS.contains(&byte)) {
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

/// The separators that stand outside quotes; a comma if there are none.
pub fn separators(text: &str) -> Vec<u8> {
    let unquoted = || {
        text.lines()
            .flat_map(|line| line.split('"').step_by(2))
            .flat_map(str::bytes)
    };
    let found: Vec<u8> = SEPARATORS
        .into_iter()
        .filter(|&separator| unquoted().any(|byte| byte == separator))
        .collect();
    if found.is_empty() { vec![b','] } else { found }
}

/// The rows that hold anything.
pub fn split(text: &str, separator: u8) -> Vec<Row> {
    let mut reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(separator)
        .from_reader(text.as_bytes());
    let is_padding = |character: char| character.is_whitespace() || matches!(character, '\u{200b}' | '\u{feff}');
    // Valid text with rows of any length cannot fail to parse.
    let rows = reader.records().flatten().map(|record| {
        let (line, byte) = record
            .position()
            .map_or((1, 0), |at| (at.line() as usize, at.byte() as usize));
        let blank_lines = text.bytes().skip(byte).take_while(|&byte| byte == b'\n').count();
        let cells = record
            .iter()
            .map(|cell| cell.trim_matches(is_padding).to_owned())
            .collect();
        Row {
            number: line + blank_lines,
            cells,
        }
    });
    rows.filter(|row| row.filled().next().is_some()).collect()
}
