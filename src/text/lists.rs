//! What the name-list reader found, or why it stopped.

use std::io;
use std::path::Path;

use super::{Lang, harmless, quoted};
use crate::domain::lists::{ListError, MAX_FILE_BYTES, MAX_INFLATED_BYTES, MAX_WORKBOOK_BYTES, Question, Value};

impl Lang {
    /// Where the files of someone who reads this language are likely to be from, as a top-level domain.
    pub fn country(self) -> Option<&'static str> {
        match self {
            Self::Korean => Some("kr"),
            Self::English => None,
        }
    }

    pub fn names_read(self, count: usize, heading_row: Option<usize>) -> String {
        let names = self.people(count);
        match heading_row {
            Some(row) => say!(
                self,
                "Read {names} below the heading in row {row}.",
                "{row}행의 머리글 아래에서 {names}을 읽었습니다."
            ),
            None => say!(self, "Read {names}.", "{names}을 읽었습니다."),
        }
    }

    pub fn file_trouble(self, error: &io::Error) -> String {
        match error.kind() {
            io::ErrorKind::NotFound => say!(self, "there is no such file or folder", "파일이나 폴더가 없음"),
            io::ErrorKind::PermissionDenied => say!(self, "permission denied", "권한이 없음"),
            io::ErrorKind::IsADirectory => say!(self, "it is a folder", "폴더임"),
            io::ErrorKind::StorageFull => say!(self, "the disk is full", "디스크 공간 부족"),
            io::ErrorKind::FileTooLarge => say!(self, "the file would be too large", "파일 크기 한도 초과"),
            io::ErrorKind::NotADirectory => say!(self, "part of the path is no folder", "경로 중간이 폴더가 아님"),
            io::ErrorKind::ReadOnlyFilesystem => say!(self, "the disk is read-only", "읽기 전용 디스크"),
            other => other.to_string(),
        }
    }

    pub fn unreadable_file(self, path: &Path, error: &io::Error) -> String {
        let path = harmless(&path.to_string_lossy());
        let cause = self.file_trouble(error);
        say!(
            self,
            "Cannot read '{path}' ({cause}); check the path.",
            "'{path}' 파일을 읽을 수 없습니다({cause}). 경로를 확인하세요."
        )
    }

    pub fn not_a_file(self, path: &Path) -> String {
        let path = harmless(&path.to_string_lossy());
        say!(
            self,
            "'{path}' is not a file; give the path of the list itself.",
            "'{path}' 경로는 파일이 아닙니다. 명단 파일의 경로를 입력하세요."
        )
    }

    /// Says what is wrong with a list. It names no flag, so the full screen can show it too.
    pub fn list_error(self, error: &ListError) -> String {
        let [text_limit, workbook_limit, inflated_limit] =
            [MAX_FILE_BYTES, MAX_WORKBOOK_BYTES, MAX_INFLATED_BYTES].map(|bytes| bytes >> 20);
        match error {
            ListError::Names(error) => self.names_error(error),
            ListError::InRows(error) => self.names_error_at(error, |row| self.row(row, false)),
            ListError::Empty => say!(self, "The list is empty.", "명단이 비어 있습니다."),
            ListError::NotText => say!(
                self,
                "This file is not plain text, or is UTF-16 without a byte order mark; save the names as CSV UTF-8.",
                "텍스트 파일이 아니거나 BOM이 없는 UTF-16 파일입니다. 이름을 CSV UTF-8로 다시 저장하세요."
            ),
            ListError::TooLarge => say!(
                self,
                "The list is over the limit of {text_limit} MiB; keep only the names.",
                "명단이 한도({text_limit} MiB)를 넘습니다. 이름만 남기세요."
            ),
            ListError::WorkbookTooLarge => say!(
                self,
                "The workbook is over the limit of {workbook_limit} MiB; copy the names to a new one.",
                "엑셀 파일이 한도({workbook_limit} MiB)를 넘습니다. 이름만 새 파일에 옮기세요."
            ),
            ListError::InflatesTooFar => say!(
                self,
                "The workbook inflates beyond the limit of {inflated_limit} MiB; copy the names to a new one.",
                "엑셀 파일의 압축을 풀면 한도({inflated_limit} MiB)를 넘습니다. 이름만 새 파일에 옮기세요."
            ),
            ListError::CellsFarApart => say!(
                self,
                "This .xls has cells too far apart to be read; save it as .xlsx, or delete the stray cells.",
                "이 .xls 파일은 칸들이 너무 멀리 떨어져 있어 읽을 수 없습니다. .xlsx로 저장하거나 동떨어진 칸을 지우세요."
            ),
            ListError::BinaryWorkbook => say!(
                self,
                "This is a binary workbook (.xlsb), which cannot be read; save it as .xlsx or CSV.",
                "바이너리 통합 문서(.xlsb)는 읽을 수 없습니다. .xlsx나 CSV로 다시 저장하세요."
            ),
            ListError::NotAWorkbook => say!(
                self,
                "This file is a document or an archive, and not a workbook; paste the names, or save them as .xlsx or CSV.",
                "엑셀 파일이 아니라 다른 문서나 압축 파일입니다. 이름을 붙여 넣거나 .xlsx나 CSV로 저장하세요."
            ),
            ListError::Damaged => say!(
                self,
                "This file is damaged or incomplete; save or download it again.",
                "파일이 손상되었거나 일부만 있습니다. 다시 저장하거나 내려받으세요."
            ),
            ListError::Password => say!(
                self,
                "This workbook has a password; save a copy without one.",
                "암호가 걸린 파일입니다. 암호 없이 다시 저장하세요."
            ),
            ListError::WebPage => say!(
                self,
                "This is a web page or XML, whatever its name; open it in a spreadsheet and save it as .xlsx or CSV.",
                "확장자와 달리 웹 페이지나 XML 파일입니다. 엑셀에서 열어 .xlsx나 CSV로 다시 저장하세요."
            ),
            ListError::NotUnderstood(cause) => {
                let cause = harmless(&cause.chars().take(120).collect::<String>());
                say!(
                    self,
                    "This file is written in a way that Homestretch cannot read ({cause}); open it in a spreadsheet and save the names as .xlsx or CSV.",
                    "여기서는 읽을 수 없는 방식으로 저장된 파일입니다({cause}). 엑셀에서 열어 이름을 .xlsx나 CSV로 다시 저장하세요."
                )
            }
            ListError::MayBeCut => say!(
                self,
                "A line this long may have been cut by the terminal, so it was not used; put the names on several lines, or give a file with --file.",
                "줄이 너무 길어 터미널에서 잘렸을 수 있으므로 쓰지 않았습니다. 여러 줄로 나누거나 --file로 파일을 지정하세요."
            ),
            ListError::NoSheets => say!(
                self,
                "This list is text, which has no sheets.",
                "텍스트 명단에는 시트가 없습니다."
            ),
            ListError::NoSuchSheet { asked, sheets } => {
                let (asked, sheets) = (quoted(asked), some_of(sheets.iter()));
                say!(
                    self,
                    "The workbook has no sheet {asked}; its sheets are {sheets}.",
                    "{asked} 시트가 없습니다. 있는 시트: {sheets}"
                )
            }
            ListError::NoSuchValue { heading, value, values } => {
                let (heading, value, values) = (quoted(heading), quoted(value), with_counts(values));
                say!(
                    self,
                    "Nobody has {value} under {heading}; its values are {values}.",
                    "{heading} 열에 {value} 값이 없습니다. 있는 값: {values}"
                )
            }
            ListError::NotToldApart { heading, name } => {
                let (heading, name) = (quoted(heading), quoted(name));
                say!(
                    self,
                    "The column {heading} does not tell apart the people called {name}.",
                    "{heading} 열로는 {name} 동명이인을 구분할 수 없습니다."
                )
            }
            ListError::NoSuchColumn(column) | ListError::NoSuchHeading(column) => {
                let column = quoted(column);
                say!(
                    self,
                    "The list has no column {column}.",
                    "명단에 {column} 열이 없습니다."
                )
            }
            ListError::EmptyColumn(heading) => {
                let heading = quoted(heading);
                say!(
                    self,
                    "There are no names beneath the heading {heading}.",
                    "{heading} 머리글 아래에 이름이 없습니다."
                )
            }
            ListError::Question(question) => self.question(question),
            ListError::Doubt {
                row,
                is_one_line,
                text,
                doubt,
            } => self.doubt(&self.row(*row, *is_one_line), text, *doubt),
        }
    }

    pub fn row(self, number: usize, is_one_line: bool) -> String {
        if is_one_line {
            say!(self, "Entry {number}", "{number}번째 항목")
        } else {
            say!(self, "Row {number}", "{number}행")
        }
    }

    pub fn question(self, question: &Question) -> String {
        match question {
            Question::WhichSheet(sheets) => {
                let sheets = some_of(sheets.iter());
                say!(
                    self,
                    "The workbook has several sheets: {sheets}.",
                    "시트가 여러 개입니다({sheets})."
                )
            }
            Question::WhichSeparator { line } => {
                let line = quoted(line);
                say!(
                    self,
                    "It is not clear where the names in {line} end.",
                    "{line}에서 이름을 어디서 끊어야 할지 분명하지 않습니다."
                )
            }
            Question::WhichColumn { first_row } => {
                let cells = some_of(first_row.iter());
                say!(
                    self,
                    "This is a table ({cells}) with no column headed 'name'.",
                    "'이름' 머리글이 없는 표({cells})입니다."
                )
            }
            Question::HalfNames {
                columns: [first, second],
            } => say!(
                self,
                "Each name may be split over columns {first} and {second}.",
                "이름이 {first}열과 {second}열에 나뉘어 있는 것 같습니다."
            ),
            Question::WhichRows {
                heading,
                values,
                row,
                name,
                ..
            } => {
                let (heading, values, name) = (quoted(heading), with_counts(values), quoted(name));
                say!(
                    self,
                    "The column {heading} may decide whether row {row} ({name}) takes part. It has {values}.",
                    "{heading} 열에 따라 {row}행({name})의 참가 여부가 달라질 수 있습니다. 이 열의 값: {values}."
                )
            }
            Question::NoColumnOfNames => say!(
                self,
                "This table has only numbers, and no column of names.",
                "숫자만 있고 이름 열이 없는 표입니다."
            ),
            Question::SeveralColumns => say!(
                self,
                "More than one column could hold the names.",
                "이름 열로 보이는 열이 둘 이상입니다."
            ),
        }
    }
}

fn with_counts(values: &[Value]) -> String {
    const MOST: usize = 8;
    let shown: Vec<String> = values
        .iter()
        .take(MOST)
        .map(|value| format!("{} ({})", quoted(&value.text), value.count))
        .collect();
    shown.join(", ") + if values.len() > MOST { ", ..." } else { "" }
}

/// Quotes the first few texts, and adds `...` if there are more.
pub fn some_of(texts: impl ExactSizeIterator<Item = impl AsRef<str>>) -> String {
    const MOST: usize = 12;
    let rest = if texts.len() > MOST { ", ..." } else { "" };
    let shown: Vec<String> = texts.take(MOST).map(|text| quoted(text.as_ref())).collect();
    shown.join(", ") + rest
}
