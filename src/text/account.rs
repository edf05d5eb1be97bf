//! Why a row of a list is left out or in doubt, and how to settle a doubt on the command line.

use std::collections::HashSet;

use super::lists::some_of;
use super::{Lang, quoted};
use crate::domain::lists::{Doubt, ListEntry, ListError, Question, Reading, Reason, Standing};
use crate::domain::racing::{Name, NameFault};

impl Lang {
    /// Says why the entry is not ticked, or what is doubtful about it.
    pub fn account_of(self, reading: &Reading, entry: &ListEntry) -> String {
        if let Some(doubt) = reading.doubt_about(entry) {
            return self.list_error(&doubt);
        }
        let reason = match entry.standing {
            Standing::LeftOut(Reason::Heading) => self.either("the heading", "머리글"),
            Standing::LeftOut(Reason::Title) => self.either("a title above the heading", "머리글 위의 제목"),
            Standing::LeftOut(Reason::Total) => self.either("a total", "합계"),
            Standing::LeftOut(Reason::Blank) => {
                self.either("a number or a mark with no name", "이름 없이 번호나 기호만 있음")
            }
            Standing::LeftOut(Reason::OtherTable) => self.either("part of another table", "다른 표의 일부"),
            Standing::LeftOut(Reason::OnRequest) | Standing::Entrant | Standing::Doubted(_) => {
                self.either("left out by you", "직접 뺌")
            }
        };
        let (place, text) = (
            self.row(reading.grid.row(entry.row).number(), false),
            quoted(reading.text_of(entry)),
        );
        say!(self, "{place} ({text}): {reason}.", "{place}({text}): {reason}")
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

    pub fn taken_for_a_heading(self, text: &str) -> String {
        let text = quoted(text);
        say!(
            self,
            "{text} is left out as a heading; if it is an entrant, add a heading row with 'name' above it.",
            "{text} 행은 머리글로 보고 뺐습니다. 참가자라면 그 위에 '이름'이 든 머리글 행을 넣으세요."
        )
    }

    pub fn doubt(self, place: &str, text: &str, doubt: Doubt) -> String {
        let entry = quoted(text);
        match doubt {
            Doubt::NotAName => say!(
                self,
                "{place} ({entry}) looks like a title, heading or total.",
                "{place}({entry}): 제목, 머리글 또는 합계로 보입니다."
            ),
            Doubt::Remark => say!(
                self,
                "{place} ({entry}) is unlike the other entries, so it may be a remark.",
                "{place}({entry}): 다른 항목과 모양이 달라 이름이 아닌 메모일 수 있습니다."
            ),
            Doubt::AboveHeading => say!(
                self,
                "{place} ({entry}) is above the heading, but looks like the rows below it.",
                "{place}({entry}): 머리글 위에 있지만 그 아래의 행들과 모양이 같습니다."
            ),
            Doubt::OtherTable => say!(
                self,
                "{place} ({entry}) is in a second table, and not in the first.",
                "{place}({entry}): 첫 번째 표에는 없고 두 번째 표에만 있습니다."
            ),
            Doubt::ErrorCell => say!(
                self,
                "{place} ({entry}) is the error of a formula.",
                "{place}({entry}): 수식 오류입니다."
            ),
            Doubt::MayBeTwo => say!(
                self,
                "{place} ({entry}) may be two names, or a name with a word before it.",
                "{place}({entry}): 두 사람이거나, 이름에 다른 말이 붙었을 수 있습니다."
            ),
            Doubt::Unnumbered => say!(
                self,
                "{place} ({entry}) is not numbered like the rest, so it may not be an entrant.",
                "{place}({entry}): 다른 행과 달리 번호가 없어 참가자가 아닐 수 있습니다."
            ),
            Doubt::Absent => say!(
                self,
                "{place} ({entry}) is listed as not taking part.",
                "{place}({entry}): 불참, 탈퇴 등 참가하지 않는 것으로 적혀 있습니다."
            ),
            Doubt::NoName => say!(
                self,
                "{place} ({entry}) has data but no name.",
                "{place}({entry}): 이름 칸이 비어 있습니다."
            ),
            Doubt::ExtraCells => say!(
                self,
                "{place} ({entry}) has more cells than the heading, so a comma may have split a name.",
                "{place}({entry}): 칸이 머리글보다 많습니다. 이름이 쉼표에서 잘렸을 수 있습니다."
            ),
            Doubt::Weight => say!(
                self,
                "{place} ({entry}) has a weight, but here everyone has the same chance.",
                "{place}({entry}): 가중치가 붙어 있지만, 여기서는 모두 확률이 같습니다."
            ),
            Doubt::Garbled => say!(
                self,
                "{place} ({entry}) has a garbled letter.",
                "{place}({entry}): 깨진 글자가 있습니다."
            ),
            Doubt::Fault(fault) => self.name_fault(place, text, fault),
        }
    }

    pub(super) fn remedy_for(self, doubt: Doubt) -> String {
        match doubt {
            Doubt::NotAName | Doubt::Remark | Doubt::AboveHeading | Doubt::Unnumbered | Doubt::Absent => say!(
                self,
                "Remove it, or settle all such rows: --doubts drop leaves them out, and --doubts keep lets them race.",
                "그 행을 지우거나 한꺼번에 정하세요. --doubts drop은 이런 행을 모두 빼고, --doubts keep은 모두 참가시킵니다."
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
