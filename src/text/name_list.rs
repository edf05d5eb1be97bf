//! What the name-list reader found, or why it stopped.

use std::io;
use std::path::Path;

use super::{Lang, harmless, quoted};
use crate::domain::racing::name_list::{ListError, MAX_FILE_BYTES};

impl Lang {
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

    pub fn list_replaced(self, count: usize) -> String {
        let names = self.people(count);
        say!(
            self,
            "They replace the earlier {names}.",
            "이전 명단 {names}을 대신합니다."
        )
    }

    pub fn first_row_is_a_name(self, name: &str) -> String {
        let name = quoted(name);
        say!(
            self,
            "No heading was found, so {name} takes part; if it is a heading, give it to --column.",
            "머리글을 찾지 못해 {name}도 이름으로 읽었습니다. 머리글이라면 그 글자를 --column에 지정하세요."
        )
    }

    pub fn file_trouble(self, error: &io::Error) -> String {
        match error.kind() {
            io::ErrorKind::NotFound => say!(self, "there is no such file or folder", "파일이나 폴더가 없음"),
            io::ErrorKind::PermissionDenied => say!(self, "permission denied", "권한이 없음"),
            io::ErrorKind::IsADirectory => say!(self, "it is a folder", "폴더임"),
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

    pub fn list_error(self, error: &ListError) -> String {
        match error {
            ListError::InLine(error) => self.names_error(error),
            ListError::InRows(error) => self.names_error_at(error, |row| say!(self, "Row {row}", "{row}행")),
            ListError::TooLarge => {
                let limit = MAX_FILE_BYTES >> 20;
                say!(
                    self,
                    "The list is over the limit of {limit} MiB; keep only the names.",
                    "명단이 한도({limit} MiB)를 넘습니다. 이름만 남기세요."
                )
            }
            ListError::Spreadsheet => say!(
                self,
                "This is a spreadsheet's own format, such as .xlsx; save it as CSV and use that.",
                ".xlsx 같은 스프레드시트 전용 형식입니다. CSV로 저장해서 쓰세요."
            ),
            ListError::UnknownEncoding => say!(
                self,
                "The list is not clean text in UTF-8, UTF-16, CP949 or Windows-1252; save it as CSV UTF-8.",
                "글자가 깨졌거나 지원하는 인코딩(UTF-8, UTF-16, CP949, Windows-1252)이 아닙니다. CSV UTF-8로 저장하세요."
            ),
            ListError::MixedSeparators => say!(
                self,
                "The line mixes commas, semicolons or tabs; use one kind, and put \"quotes\" round a name that holds one.",
                "쉼표, 세미콜론, 탭이 섞여 있습니다. 한 가지로만 구분하고, 이름에 들어가는 것은 \"큰따옴표\"로 감싸세요."
            ),
            ListError::NoNameColumn { first_row } => {
                let cells = first_row
                    .iter()
                    .take(4)
                    .map(|cell| quoted(cell))
                    .collect::<Vec<_>>()
                    .join(", ");
                say!(
                    self,
                    "This is a table ({cells}) with no column headed 'name'; add that heading or use --column, or if all are names, write one a line.",
                    "'이름' 머리글이 없는 표({cells})입니다. 머리글을 넣거나 --column으로 고르세요. 모두 이름이라면 한 줄에 하나씩 쓰세요."
                )
            }
            ListError::NoSuchColumn { column } => {
                let column = quoted(column);
                say!(
                    self,
                    "The list has no column {column}; give --column a heading, or a number from 1.",
                    "명단에 {column} 열이 없습니다. --column에 머리글이나 1부터 시작하는 번호를 쓰세요."
                )
            }
            ListError::SeveralNameColumns => say!(
                self,
                "More than one column could hold the names; keep one, or choose it with --column N.",
                "이름 열로 보이는 열이 둘 이상입니다. 하나만 남기거나 --column에 번호를 쓰세요."
            ),
            ListError::NotAName { row, text } => {
                let text = quoted(text);
                say!(
                    self,
                    "Entry {row} ({text}) looks like a title, heading or total; remove it. In a file, a line 'name' can mark where the names start.",
                    "{row}번째 항목({text})은 제목, 머리글 또는 합계로 보입니다. 지워 주세요. 파일이라면 '이름' 줄로 명단의 시작을 표시할 수 있습니다."
                )
            }
            ListError::NamesAboveHeading { row } => say!(
                self,
                "The rows above the heading in row {row} may be names; move the heading up or remove them.",
                "{row}행의 머리글 위에 이름으로 보이는 줄이 있습니다. 머리글을 맨 위로 옮기거나 그 줄들을 지우세요."
            ),
            ListError::MissingName { row } => {
                say!(
                    self,
                    "Row {row} has data but no name; fill it in or remove the row.",
                    "{row}행에 이름이 없습니다. 이름을 채우거나 그 행을 지우세요."
                )
            }
            ListError::ExtraCells { row } => say!(
                self,
                "Row {row} has more cells than the heading; put \"quotes\" round a name that holds a comma.",
                "{row}행의 칸이 머리글보다 많습니다. 쉼표가 들어간 이름은 \"큰따옴표\"로 감싸세요."
            ),
        }
    }
}
