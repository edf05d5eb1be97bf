//! Why a list was refused, and the option that mends it.

use std::collections::HashSet;

use crate::domain::lists::{Condition, Doubt, ListEntry, ListError, Question, Reading, Reason, Standing, Value};
use crate::domain::racing::{Name, NameFault, NamesError};
use crate::text::lists::some_of;
use crate::text::{Lang, harmless, quoted};

impl Lang {
    pub fn not_listed(self, name: &str) -> String {
        let name = quoted(name);
        say!(
            self,
            "--without names {name}, who is not in the list; check the spelling.",
            "--without에 쓴 {name} 이름이 명단에 없습니다. 철자를 확인하세요."
        )
    }

    /// Says what is wrong with a list, and how to put it right on the command line.
    pub fn list_refusal(self, error: &ListError) -> String {
        let remedy = match error {
            ListError::Question(question) => self.answer_to(question),
            ListError::Doubt { doubt, .. } => self.remedy_for(*doubt),
            ListError::Names(NamesError::Entry {
                fault: NameFault::Repeated,
                ..
            })
            | ListError::InRows(NamesError::Entry {
                fault: NameFault::Repeated,
                ..
            }) => say!(
                self,
                "--repeats merge keeps one, and --repeats number keeps all.",
                "--repeats merge는 하나만 남기고, --repeats number는 모두 남깁니다."
            ),
            ListError::NoSuchColumn(_) => say!(
                self,
                "Give --column a heading, or a number from 1.",
                "--column에 머리글이나 1부터 시작하는 번호를 쓰세요."
            ),
            ListError::NoSuchHeading(_) => say!(
                self,
                "Give a heading, or a column's number from 1.",
                "머리글이나 1부터 시작하는 열 번호를 쓰세요."
            ),
            ListError::NotToldApart { .. } => say!(
                self,
                "Give --namesakes another column, or use --repeats number.",
                "--namesakes에 다른 열을 쓰거나 --repeats number를 쓰세요."
            ),
            _ => String::new(),
        };
        format!("{} {remedy}", self.list_error(error)).trim_end().to_owned()
    }

    fn answer_to(self, question: &Question) -> String {
        match question {
            Question::WhichSheet(_) => say!(self, "Choose one with --sheet.", "--sheet로 하나를 고르세요."),
            Question::WhichSeparator { .. } => say!(
                self,
                "Put each name on its own line, below a line 'name'.",
                "첫 줄에 '이름'을 쓰고, 그 아래 한 줄에 한 명씩 쓰세요."
            ),
            Question::WhichColumn { .. } => say!(
                self,
                "Choose one with --column, or join two as --column 1,2. If every cell is a name, put each on its own line.",
                "--column으로 열을 고르거나 --column 1,2처럼 이어 붙이세요. 모든 칸이 이름이라면 한 줄에 하나씩 쓰세요."
            ),
            Question::HalfNames {
                columns: [first, second],
            } => say!(
                self,
                "Join them with --column {first},{second}, or give --column one of them.",
                "--column {first},{second}처럼 이어 붙이거나, --column에 한 열만 지정하세요."
            ),
            Question::WhichRows {
                heading,
                values,
                refused,
                ..
            } => {
                const MOST: usize = 4;
                let kept: Vec<&Value> = values
                    .iter()
                    .filter(|value| !refused.contains(value))
                    .take(MOST + 1)
                    .collect();
                let everyone = option("--where", &format!("{heading}={}", Condition::ANY_VALUE));
                let only = |value: &&Value| option("--where", &format!("{heading}={}", value.text));
                if refused.is_empty() || !(1..=MOST).contains(&kept.len()) {
                    let column = option("--column", heading);
                    return say!(
                        self,
                        "{everyone} takes everyone. For only some, give each value that takes part in place of the *. If that column has the names, use {column}.",
                        "모두 넣으려면 {everyone} 옵션을 붙이세요. 일부만 넣으려면 * 대신 참가하는 값을 하나씩 지정하세요. 그 열이 이름이라면 {column} 옵션을 쓰세요."
                    );
                }
                let some = kept.iter().map(only).collect::<Vec<_>>().join(" ");
                say!(
                    self,
                    "{some} takes only those, and {everyone} takes everyone.",
                    "그 값만 넣으려면 {some}, 모두 넣으려면 {everyone} 옵션을 붙이세요."
                )
            }
            Question::NoColumnOfNames => say!(
                self,
                "To draw among the numbers of one column, choose it with --column.",
                "번호로 추첨하려면 --column으로 그 열을 고르세요."
            ),
            Question::SeveralColumns => say!(
                self,
                "Choose it by its number with --column.",
                "--column에 그 열의 번호를 쓰세요."
            ),
        }
    }

    /// Refuses a list with all that the remedy needs: the numbers of the columns, or the rest of what `--doubts` settles.
    pub fn unsure_reading(self, reading: &Reading, error: &ListError) -> String {
        let refusal = self.list_refusal(error);
        let doubted = reading.entries.iter().filter(|entry| entry.doubt().is_some());
        let others: Vec<&str> = doubted.skip(1).map(|entry| reading.text_of(entry)).collect();
        match (error, reading.selection.heading) {
            (ListError::Question(Question::SeveralColumns), Some(heading)) => {
                let cells = reading.grid.row(heading).cells();
                let numbered: Vec<String> = cells.map(|(column, cell)| format!("{}: {cell}", column + 1)).collect();
                let columns = some_of(numbered.iter());
                say!(
                    self,
                    "{refusal} The columns are {columns}.",
                    "{refusal} 있는 열: {columns}"
                )
            }
            (
                ListError::InRows(NamesError::Entry {
                    fault: NameFault::Repeated,
                    ..
                }),
                _,
            ) if let Some(&column) = reading.telling_columns().first() => {
                let option = option("--namesakes", &reading.name_of_column(column));
                say!(
                    self,
                    "{refusal} {option} tells them apart by that column.",
                    "{refusal} {option} 옵션을 쓰면 그 열로 구분합니다."
                )
            }
            (ListError::Doubt { .. }, _) if !others.is_empty() => {
                let (count, texts) = (others.len(), some_of(others.iter()));
                say!(
                    self,
                    "{refusal} Also in doubt ({count}): {texts}",
                    "{refusal} 확인이 필요한 다른 행({count}개): {texts}"
                )
            }
            _ => refusal,
        }
    }

    /// Names what a command left out that might have been a person, since a command has no preview.
    pub fn left_out_unseen(self, reading: &Reading, without: &[Name]) -> Option<String> {
        let is_unseen = |entry: &&ListEntry| match entry.standing {
            Standing::LeftOut(Reason::Title | Reason::OtherTable) => true,
            Standing::LeftOut(Reason::OnRequest) => !without.iter().any(|name| name.is_written(&entry.text)),
            Standing::LeftOut(_) | Standing::Entrant | Standing::Doubted(_) => false,
        };
        let racing: HashSet<&str> = reading
            .entries
            .iter()
            .filter(|entry| entry.is_ticked)
            .map(|entry| entry.text.as_str())
            .collect();
        let mut rows: Vec<&str> = reading
            .entries
            .iter()
            .filter(is_unseen)
            .map(|entry| reading.text_of(entry))
            .collect();
        rows.retain(|text| !racing.contains(text));
        let (count, texts) = (rows.len(), some_of(rows.iter()));
        (count > 0).then(|| {
            say!(
                self,
                "Not taken for names ({count}): {texts}",
                "이름이 아니라고 보고 뺀 행({count}개): {texts}"
            )
        })
    }

    pub fn remedy_for(self, doubt: Doubt) -> String {
        match doubt {
            Doubt::NotAName
            | Doubt::Remark
            | Doubt::Unlike
            | Doubt::AboveHeading
            | Doubt::Unnumbered
            | Doubt::Absent
            | Doubt::Hidden
            | Doubt::OnlyNotices => say!(
                self,
                "Remove it, or settle all such rows: --doubts drop leaves them out, and --doubts keep lets them race.",
                "그 행을 지우거나 한꺼번에 정하세요. --doubts drop은 이런 행을 모두 빼고, --doubts keep은 모두 참가시킵니다."
            ),
            Doubt::HasNote => say!(
                self,
                "Remove the note. Or use --doubts keep, which takes every doubt as it is written, and name those to leave out in --without.",
                "덧붙인 말을 지우세요. 또는 --doubts keep으로 확인할 행을 모두 그대로 넣고, 뺄 행만 --without에 쓰세요."
            ),
            Doubt::Message => say!(
                self,
                "--doubts drop takes only the senders.",
                "--doubts drop을 붙이면 보낸 사람만 참가합니다."
            ),
            Doubt::OtherTable => say!(
                self,
                "--doubts drop reads only the first table. For another, save it as a file of its own.",
                "--doubts drop을 쓰면 첫 번째 표만 읽습니다. 다른 표를 쓰려면 그 표만 따로 저장하세요."
            ),
            Doubt::ErrorCell => say!(
                self,
                "Mend the cell, or leave such rows out with --doubts drop.",
                "그 칸을 고치거나 --doubts drop으로 이런 행을 빼세요."
            ),
            Doubt::MayBeTwo => say!(
                self,
                "Put only a comma between names. If it is one name, add --doubts keep.",
                "이름 사이에는 쉼표만 쓰세요. 한 사람이 맞다면 --doubts keep을 붙이세요."
            ),
            Doubt::NoName => say!(
                self,
                "Fill it in, leave such rows out with --doubts drop, or choose another column with --column.",
                "이름을 채우거나, --doubts drop으로 이런 행을 빼거나, --column으로 다른 열을 고르세요."
            ),
            Doubt::ExtraCells => say!(
                self,
                "Put \"quotes\" round a name that holds one.",
                "쉼표가 들어간 이름은 \"큰따옴표\"로 감싸세요."
            ),
            Doubt::Weight => say!(self, "Remove the * and its number.", "*와 그 뒤의 숫자를 지우세요."),
            Doubt::Garbled => say!(
                self,
                "Save the original again as CSV UTF-8.",
                "원본을 CSV UTF-8로 다시 저장하세요."
            ),
            Doubt::Fault(NameFault::TooLong { .. }) => say!(
                self,
                "If it is no name, --doubts drop leaves it out.",
                "이름이 아니라면 --doubts drop으로 뺄 수 있습니다."
            ),
            Doubt::Fault(_) => String::new(),
        }
    }
}

/// An option that can be copied into a shell.
fn option(flag: &str, value: &str) -> String {
    let is_bare = value
        .chars()
        .all(|character| character.is_alphanumeric() || character == '=');
    let is_safe_in_double_quotes = !value.contains(['"', '$', '`', '\\', '!', '%']);
    let value = harmless(value);
    match (is_bare, is_safe_in_double_quotes) {
        (true, _) => format!("{flag} {value}"),
        (false, true) => format!("{flag} \"{value}\""),
        (false, false) => format!("{flag} '{}'", value.replace('\'', "'\\''")),
    }
}
