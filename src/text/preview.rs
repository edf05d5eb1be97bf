//! The preview of a pasted list or a file.

use super::{Lang, harmless};
use crate::domain::lists::{Combine, Reading, Repeats, Separator};

labels! {
    preview: "Check the list", "명단 확인";
    sheet_label: "Sheet", "시트";
    separator_label: "Split at", "구분 기호";
    shape_label: "Read as", "읽는 방식";
    columns_label: "Columns", "여러 열";
    repeats_label: "Same name", "같은 이름";
    current_list_label: "Old list", "기존 명단";
    as_a_table: "table", "표";
    as_a_list: "every cell", "모든 칸이 이름";
    replace_it: "replace", "교체";
    add_to_it: "add to it", "더하기";
    use_names: "Use", "이대로 쓰기";
    replace_names: "Replace", "명단 교체";
    tick_row: "Tick", "넣기/빼기";
    tick_column: "Column", "열 선택";
    back_to_preview: "Preview", "명단 다시 확인";
    why_left_out: "Left out", "뺀 이유";
    nothing_left_out: "Nothing is left out.", "뺀 것이 없습니다.";
    next_doubt: "Next doubt", "확인할 행";
    name_heading: "Name", "이름";
    choose_a_sheet: "The left and right arrows choose the sheet.", "좌우 방향키로 시트를 고르세요.";
    nothing_ticked: "There are no names yet. Tick a column and its rows.", "아직 이름이 없습니다. 이름이 있는 열과 행을 선택하세요.";
    preview_help:
        "The names on the left are what will be used. Tick the columns that hold them, and untick any row that is not a name; doubtful rows are marked with !. Tab reaches the choices above, which the left and right arrows change.",
        "왼쪽에 보이는 이름이 명단에 들어갑니다. 이름이 있는 열을 선택하고, 참가자가 아닌 행은 선택을 푸세요. 확인이 필요한 행에는 ! 표시가 있습니다. Tab으로 위쪽 항목에 가서 좌우 방향키로 바꿀 수 있습니다.";
}

sentences! {
    rows_left_out(count: usize): "{count} left out", "뺀 행 {count}개";
    columns_left_out(columns: &str): "Other columns: {columns}.", "이름이 아닌 열: {columns}";
    decide_on_repeats(name: &str): "{name} is listed twice. Say above whether that is one person.", "같은 이름({name})이 또 나옵니다. 한 사람인지 동명이인인지 위에서 고르세요.";
    heading_is_a_guess(text: &str): "{text} was taken for a heading. Tick it if it is a name.", "{text}: 머리글로 보고 뺐습니다. 이름이 맞으면 선택하세요.";
    rows_to_check(count: usize): "{count} marked !", "확인할 행 {count}개";
}

impl Lang {
    pub fn separator(self, separator: Separator) -> String {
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

    /// The column's heading, or else its number.
    pub fn column_label(self, reading: &Reading, column: usize) -> String {
        let number = column + 1;
        match reading.heading_of(column) {
            "" => say!(self, "column {number}", "{number}열"),
            heading => harmless(&heading.chars().take(24).collect::<String>()),
        }
    }

    pub fn combine(self, combine: Combine) -> String {
        match combine {
            Combine::Joined => say!(self, "joined", "이어 붙이기"),
            Combine::Apart => say!(self, "apart", "따로"),
        }
    }

    pub fn repeats(self, repeats: Repeats, reading: &Reading) -> String {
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
