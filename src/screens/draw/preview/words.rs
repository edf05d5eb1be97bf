//! The sentences of the preview, in English and Korean.

use crate::domain::lists::{Combine, Doubt, ListEntry, Reading, Reason, Repeats, Separator, Standing};
use crate::text::{Lang, harmless};

labels! {
    which_are_the_names: "Which are the names?", "어느 것이 이름인가요?";
    names_here: "names", "이름";
    sheet_label: "Sheet", "시트";
    separator_label: "Split at", "구분 기호";
    shape_label: "Read as", "읽는 방식";
    columns_label: "Columns", "여러 열";
    only_where: "Only where", "거를 열";
    values_label: "is", "넣을 값";
    any_column: "no column", "없음";
    blank_value: "empty", "빈칸";
    repeats_label: "Same name", "같은 이름";
    current_list_label: "Old list", "기존 명단";
    as_a_table: "table", "표";
    as_a_list: "every cell", "모든 칸이 이름";
    replace_it: "replace", "교체";
    add_to_it: "add to it", "더하기";
    use_names: "Use these", "이대로 쓰기";
    replace_names: "Replace", "명단 교체";
    in_or_out: "In or out", "넣기/빼기";
    column: "Column", "열";
    add_column: "Add the next column", "옆 열도 읽기";
    next_doubt: "Next doubt", "확인할 행";
    counted_once: "same person as above", "위와 같은 사람";
    a_namesake: "a namesake", "동명이인";
    decide_on_repeats: "A name is listed twice. Is that one person, or two?", "같은 이름이 또 나옵니다. 한 사람인가요, 동명이인인가요?";
}

sentences! {
    may_decide(columns: &str): "This may say who takes part: {columns}. Space ticks a value.", "참가 여부일 수 있는 열: {columns}. Space로 값을 넣거나 빼세요.";
    more_columns(count: usize): " {count} more", " 외 {count}열";
}

impl Lang {
    pub(super) fn who_will_race(self, people: usize, left_out: usize) -> String {
        let (people, rows) = (
            self.count(people, "person", "people", "명"),
            self.count(left_out, "row is", "rows are", "개"),
        );
        match left_out {
            0 => say!(self, "{people} will race.", "{people}이 참가합니다."),
            _ => say!(
                self,
                "{people} will race. {rows} left out.",
                "{people}이 참가합니다. {rows} 행은 뺍니다."
            ),
        }
    }

    pub(super) fn in_the_margin(self, reading: &Reading, entry: &ListEntry) -> String {
        let (english, korean) = match (entry.standing, entry.is_ticked) {
            (Standing::Entrant, true) => ("", ""),
            (Standing::LeftOut(_), true) => ("put in by you", "직접 넣음"),
            (Standing::Entrant | Standing::LeftOut(Reason::OnRequest), false) => ("left out by you", "직접 뺌"),
            (Standing::LeftOut(Reason::Filtered(column)), false) => {
                let value = Some(entry.cell(&reading.grid, column)).filter(|value| !value.is_empty());
                let heading = self.column_label(reading, column);
                return value.map_or_else(|| say!(self, "{heading} is empty", "{heading}: 빈칸"), harmless);
            }
            (Standing::LeftOut(Reason::Heading), _) => ("the heading", "머리글"),
            (Standing::LeftOut(Reason::Title), _) => ("above the heading", "머리글 위의 행"),
            (Standing::LeftOut(Reason::Total), _) => ("a total", "합계"),
            (Standing::LeftOut(Reason::Blank) | Standing::Doubted(Doubt::NoName), _) => ("no name", "이름 없음"),
            (Standing::LeftOut(Reason::OtherTable) | Standing::Doubted(Doubt::OtherTable), _) => {
                ("in another table", "다른 표")
            }
            (Standing::LeftOut(Reason::SameCell), _) => ("merged with the above", "윗행과 병합됨"),
            (Standing::LeftOut(Reason::NoSender) | Standing::Doubted(Doubt::Message), _) => {
                ("no sender", "보낸 사람 없음")
            }
            (Standing::LeftOut(Reason::SameSender), _) => ("wrote before", "앞에 나온 사람"),
            (Standing::Doubted(Doubt::NotAName), _) => ("a title or a total?", "제목이나 합계?"),
            (Standing::Doubted(Doubt::Remark), _) => ("not a name?", "이름이 아닌 듯"),
            (Standing::Doubted(Doubt::Unlike), _) => ("unlike the others", "다른 행과 다름"),
            (Standing::Doubted(Doubt::HasNote), _) => ("more than a name", "덧붙인 말이 있음"),
            (Standing::Doubted(Doubt::AboveHeading), _) => ("above the heading", "머리글 위의 행"),
            (Standing::Doubted(Doubt::Unnumbered), _) => ("has no number", "번호 없음"),
            (Standing::Doubted(Doubt::Absent), _) => ("marked as absent", "불참 표시"),
            (Standing::Doubted(Doubt::Hidden), _) => ("hidden in the sheet", "숨긴 행"),
            (Standing::Doubted(Doubt::OnlyNotices), _) => ("the chat's own name?", "채팅방 이름?"),
            (Standing::Doubted(Doubt::ErrorCell), _) => ("a formula's error", "수식 오류"),
            (Standing::Doubted(Doubt::ExtraCells), _) => ("split at a comma?", "쉼표에서 잘림?"),
            (Standing::Doubted(Doubt::MayBeTwo), _) => ("two people?", "두 사람?"),
            (Standing::Doubted(Doubt::Weight), _) => ("its weight is dropped", "가중치는 무시함"),
            (Standing::Doubted(Doubt::Garbled), _) => ("garbled", "깨진 글자"),
            (Standing::Doubted(Doubt::Fault(_)), _) => ("cannot be a name", "이름으로 쓸 수 없음"),
        };
        self.either(english, korean).to_owned()
    }

    pub(super) fn separator(self, separator: Separator) -> String {
        match separator {
            Separator::None => say!(self, "lines", "줄 바꿈"),
            Separator::Comma => say!(self, "comma", "쉼표"),
            Separator::Semicolon => say!(self, "semicolon", "세미콜론"),
            Separator::Tab => say!(self, "tab", "탭"),
            Separator::Space => say!(self, "space", "빈칸"),
            Separator::Dot => say!(self, "dot", "가운뎃점"),
            Separator::Slash | Separator::Bar | Separator::At => separator.characters().iter().collect(),
        }
    }

    /// The column's heading, or else its letter.
    pub(super) fn column_label(self, reading: &Reading, column: usize) -> String {
        let letter = super::sheet::letters(column);
        match reading.heading_of(column) {
            "" => say!(self, "column {letter}", "{letter}열"),
            heading => harmless(&heading.chars().take(24).collect::<String>()),
        }
    }

    pub(super) fn combine(self, combine: Combine) -> String {
        match combine {
            Combine::Joined => say!(self, "joined", "이어 붙이기"),
            Combine::Apart => say!(self, "apart", "따로"),
        }
    }

    pub(super) fn repeats(self, repeats: Repeats, reading: &Reading) -> String {
        match repeats {
            Repeats::Merge => say!(self, "same person", "한 사람"),
            Repeats::Number => say!(self, "namesakes", "동명이인"),
            Repeats::ByColumn(column) => {
                let column = self.column_label(reading, column);
                say!(self, "by {column}", "{column} 표시")
            }
        }
    }
}
