//! Why a row of a list was left out, or is in doubt.

use super::{Lang, quoted};
use crate::domain::lists::Doubt;

labels! {
    name_heading: "Name", "이름";
    hidden_rows_are_unknown: "An .xls does not tell which rows are hidden, so any hidden rows are included.", ".xls 파일에서는 숨긴 행을 알 수 없어, 숨긴 행도 함께 읽었습니다.";
}

impl Lang {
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
            Doubt::Unlike => say!(
                self,
                "{place} ({entry}) is unlike the others, so it may be a title or a note.",
                "{place}({entry}): 다른 행과 모양이 달라 제목이나 메모일 수 있습니다."
            ),
            Doubt::HasNote => say!(
                self,
                "{place} ({entry}) has a note beside the name.",
                "{place}({entry}): 이름 옆에 다른 말이 적혀 있습니다."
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
            Doubt::Hidden => say!(
                self,
                "{place} ({entry}) is hidden or filtered out in the sheet.",
                "{place}({entry}): 시트에서 숨기거나 필터로 걸러 낸 행입니다."
            ),
            Doubt::Message => say!(
                self,
                "{place} ({entry}) looks like a message in a chat.",
                "{place}({entry}): 채팅 메시지로 보입니다."
            ),
            Doubt::OnlyNotices => say!(
                self,
                "{place} ({entry}) sent only notices, so it may be the chat's own name.",
                "{place}({entry}): 알림만 보냈으므로 채팅방 이름일 수 있습니다."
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
}
