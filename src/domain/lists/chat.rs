//! A chat that was saved or copied. Its senders take part, and its messages do not.

use std::collections::HashSet;

use super::account::{Doubt, ListEntry, Reason, Standing};
use super::grid::Grid;
use super::marks::time_in;
use super::text::tidy;
use crate::domain::racing::{DRAW_NAME_LENGTH, Name};

const SENDERS: usize = 0;
const MESSAGES: usize = 1;

/// Finds the sender and the message of a line.
type Split = fn(&str) -> Option<(&str, &str)>;

pub struct Chat {
    /// A row for each line, with its sender if it has one, and its message.
    pub grid: Grid,
    pub entries: Vec<ListEntry>,
}

/// Gives `None` for text that is no chat.
pub fn read(original: &str) -> Option<Chat> {
    let text = tidy(original);
    let lines: Vec<&str> = text.lines().collect();
    let written = lines.iter().filter(|line| !line.trim().is_empty()).count();
    let is_usual = |split: Split| {
        let messages = lines.iter().filter_map(|line| split(line)).count();
        messages > 1 && 5 * messages > written
    };
    // Names with times beside them may be a timetable, so the lines between those are doubts.
    let (split, other_lines): (Split, _) = match (is_usual(exported), is_usual(copied)) {
        (true, _) => (exported, Standing::LeftOut(Reason::NoSender)),
        (false, true) => (copied, Standing::Doubted(Doubt::Message)),
        (false, false) => return None,
    };

    let mut grid = Grid::default();
    for (line, number) in lines.iter().zip(1..) {
        let (sender, message) = split(line).unwrap_or(("", line));
        grid.push(number, SENDERS, sender);
        grid.push(number, MESSAGES, message);
    }
    let people = people_in(original, split);
    let mut seen = HashSet::new();
    let mut entries = Vec::new();
    for row in grid.rows() {
        let sender = row.cell(SENDERS);
        let standing = match sender {
            "" => other_lines,
            _ if !seen.insert(sender) => Standing::LeftOut(Reason::SameSender),
            _ if let Err(fault) = Name::parse(sender, DRAW_NAME_LENGTH) => Standing::Doubted(Doubt::Fault(fault)),
            _ if !people.contains(&Name::cleaned(&tidy(sender))) => Standing::Doubted(Doubt::OnlyNotices),
            _ => Standing::Entrant,
        };
        entries.push(ListEntry::new(row.index, sender.to_owned(), standing));
    }
    Some(Chat { grid, entries })
}

/// The senders who wrote something themselves. WhatsApp sends its notices in the group's name, behind a direction mark.
fn people_in(original: &str, split: Split) -> HashSet<String> {
    let written = original
        .split(['\r', '\n'])
        .filter(|line| !line.contains(": \u{200e}") && !line.contains("end-to-end encrypted"));
    written
        .filter_map(|line| Some(Name::cleaned(split(&tidy(line))?.0)))
        .collect()
}

/// The sender and the message of `[Ann] [8:01 PM] me`, `8:01 - Ann: me` or `8:01:02 From Ann to Everyone: me`.
fn exported(line: &str) -> Option<(&str, &str)> {
    let (before, after) = line.split_at(time_in(line)?);
    if let Some((sender, _)) = before.strip_prefix('[').and_then(|rest| rest.split_once("] [")) {
        return Some((sender.trim(), after.split_once(']')?.1));
    }
    let (stamp_and_sender, message) = [": ", ":\t"]
        .iter()
        .find_map(|colon| after.split_once(colon))
        .or_else(|| Some((after.strip_suffix(':')?, "")))?;
    let in_a_meeting = [" From ", "\tFrom ", " 발신자 ", " 시작 "]
        .iter()
        .find_map(|from| stamp_and_sender.split_once(from));
    let sender = match in_a_meeting {
        Some((_, rest)) => [" to ", " To ", " 수신자 "]
            .iter()
            .find_map(|to| rest.split_once(to))
            .map_or(rest, |(sender, _)| sender),
        None => {
            ["] ", " - ", ", ", "\t"]
                .iter()
                .find_map(|end| stamp_and_sender.split_once(end))?
                .1
        }
    };
    // More separators make it a row of a table.
    (!before.contains(['\t', ';']) && !sender.contains([',', '\t', ';'])).then_some((sender.trim(), message))
}

/// The sender of `Ann  8:01 PM`, which stands above a message that was copied from a window.
fn copied(line: &str) -> Option<(&str, &str)> {
    let (before, time) = line.split_at(time_in(line)?);
    let rest = time.trim_start_matches(|character: char| character.is_ascii_digit() || character == ':');
    let mut sender = before
        .split(" — ")
        .next()?
        .trim_end_matches(|character: char| character.is_ascii_digit() || " [".contains(character));
    for half_of_day in ["오전", "오후"] {
        sender = sender.trim_end_matches(half_of_day).trim_end_matches([' ', '[']);
    }
    let is_a_name = sender.contains(char::is_alphabetic) && !sender.contains([',', '\t', ';', '|']);
    (is_a_name && ["", "AM", "PM"].contains(&rest.trim_matches([' ', ']']))).then_some((sender, ""))
}
