//! An evening of prizes, struck winners, and tries.

use super::{Lang, quoted};
use crate::domain::racing::{Cause, Name, RaceRecord, Replacement, Seal, Try};
use crate::records::NotDrawn;

labels! {
    prizes: "Prizes", "경품 추첨";
    next_prize: "Next prize", "다음 경품";
    absent: "Absent", "자리에 없음";
    winners: "Winners", "당첨자";
    next_winner: "Next winner", "다음 당첨자";
    next_match: "Next match", "다음 찾기";
    save_csv: "Save CSV", "CSV 저장";
    end_prizes: "End", "행사 끝내기";
    prizes_have_ended: "Ended", "끝난 행사";
    end_prizes_question: "End this evening of prizes? Its summary stays in Records.", "경품 추첨을 끝낼까요? 결과는 기록에 남습니다.";
    replace_prizes_question: "Another evening of prizes is still open. End it, and go on with this one?", "진행 중인 경품 추첨이 있습니다. 그것을 끝내고 이 추첨으로 이어 갈까요?";
    choose_the_absent: "Choose who is absent with Left and Right, and press x again.", "좌우 방향키로 자리에 없는 사람을 고른 뒤 x를 한 번 더 누르세요.";
    the_draw_stands: "The draw stands: it was decided and saved at the start.", "추첨은 그대로 유효합니다. 결과는 출발할 때 정해져 저장되었습니다.";
    the_race_stands: "The race stands: it was decided and saved at the start.", "경주는 그대로 유효합니다. 결과는 출발할 때 정해져 저장되었습니다.";
    list_has_changed: "Another window has changed who takes part. Check the list, and press Enter again.", "다른 창에서 참가자가 바뀌었습니다. 명단을 확인하고 Enter를 다시 누르세요.";
    still_in: "still in", "명 남음";
    find: "Find", "찾기";
    type_to_find: "Tab here and type to find", "Tab으로 와서 입력하면 찾기";
    prizes_help:
        "Nobody wins twice in an evening, which lasts until you end it. Open a prize to strike a winner who is absent. Sharing gives every result with the command that checks it.",
        "행사를 끝낼 때까지 한 사람이 두 번 당첨되지 않습니다. 경품을 열면 자리에 없는 당첨자를 뺄 수 있습니다. 공유하면 모든 결과와 이를 확인하는 명령어가 나옵니다.";
}

sentences! {
    prize_number(number: usize): "Prize {number}", "{number}번째 경품";
    so_many_still_in(count: usize): "{count} still in", "{count}명 남음";
    have_won(count: usize): "{count} won already", "{count}명은 이미 당첨";
    are_away(count: usize): "{count} away", "{count}명 불참";
    has_won(name: &Name): "{name} has won a prize already, and stays on the list as a winner.", "이미 경품에 당첨된 사람이라 명단에 그대로 둡니다: {name}";
    cars_out(count: usize): "{count} out", "{count}명 탈락";
    saved_as(path: &str): "Saved as {path}", "저장했습니다: {path}";
    not_saved(cause: &str): "Could not save it in this folder ({cause}).", "이 폴더에 저장하지 못했습니다({cause}).";
    absence_question(name: &Name): "Is {name} absent? That goes on the record, and the next in the order wins.", "자리에 없는 당첨자({name})를 뺄까요? 기록에 남고, 다음 순위가 대신 당첨됩니다.";
}

impl Lang {
    pub fn prizes_drawn(self, count: usize) -> String {
        let prizes = self.count(count, "prize", "prizes", "개");
        say!(self, "{prizes} so far", "경품 {prizes} 진행")
    }

    pub fn not_drawn(self, cause: &NotDrawn) -> String {
        match cause {
            NotDrawn::Unsaved(fault) => {
                let cause = self.fault(fault);
                say!(
                    self,
                    "That needs the records, so nothing was done: {cause}",
                    "기록을 저장할 수 없어 진행하지 않았습니다. {cause}"
                )
            }
            NotDrawn::SealIsSpent => self.seal_is_spent().to_owned(),
            NotDrawn::TurnsHaveMoved => say!(
                self,
                "Others have had their turn since this was sealed. Abandon the seal, and make a new one.",
                "봉인한 뒤에 다른 추첨으로 차례가 바뀌었습니다. 이 봉인을 취소하고 새로 봉인하세요."
            ),
            NotDrawn::TooFewLeft => say!(
                self,
                "Too few on this list have not won yet, so nothing was drawn.",
                "이 명단에는 아직 당첨되지 않은 사람이 모자라 추첨하지 않았습니다."
            ),
            NotDrawn::DrawIsGone => say!(self, "That draw has been deleted.", "이미 지운 추첨입니다."),
            NotDrawn::NoStandIn => say!(
                self,
                "Nobody is left to take that place.",
                "대신 당첨될 사람이 남아 있지 않습니다."
            ),
        }
    }

    pub fn cannot_replace(self, name: &Name) -> String {
        let name = quoted(name.as_str());
        say!(
            self,
            "--strike: {name} is not a winner of this draw, or nobody is left to take the place.",
            "--strike: {name}: 이 추첨의 당첨자가 아니거나, 대신할 사람이 없습니다."
        )
    }

    pub fn replacement_cause(self, replacement: Replacement) -> &'static str {
        match replacement.cause {
            Cause::HadWon => self.either("won already", "이미 당첨"),
            Cause::Absent => self.either("absent", "자리에 없음"),
        }
    }

    pub fn replaced(self, race: &RaceRecord) -> Option<String> {
        let replaced = |replacement: &Replacement| {
            format!(
                "{} ({})",
                race.setup.name(replacement.car),
                self.replacement_cause(*replacement)
            )
        };
        let names = race.replacements.iter().map(replaced).collect::<Vec<_>>().join(", ");
        (!names.is_empty()).then(|| say!(self, "Struck: {names}", "당첨 취소: {names}"))
    }

    pub fn owed(self, owed: &[Name]) -> Option<String> {
        let names = owed.iter().map(Name::as_str).collect::<Vec<_>>().join(", ");
        (!owed.is_empty()).then(|| {
            say!(
                self,
                "Owed a turn, so picked outright: {names}",
                "남은 차례라 바로 당첨: {names}"
            )
        })
    }

    /// A first try needs no remark.
    pub fn which_try(self, Try { number, is_replay }: Try) -> Option<String> {
        match (number, is_replay) {
            (1, false) => None,
            (1, true) => Some(say!(self, "A replay", "같은 추첨 다시 보기")),
            (_, false) => Some(say!(self, "Try {number} of the day", "당일 {number}번째 추첨")),
            (_, true) => Some(say!(self, "A replay of try {number}", "{number}번째 추첨 다시 보기")),
        }
    }

    pub fn short_try(self, Try { number, .. }: Try) -> Option<String> {
        (number > 1).then(|| say!(self, "Try {number}", "{number}번째 추첨"))
    }

    /// What a sceptic should know about a draw, beyond its winners.
    pub fn draw_notes(self, race: &RaceRecord) -> Vec<String> {
        let mut notes: Vec<String> = [
            self.owed(&race.setup.purpose.owed),
            self.replaced(race),
            self.which_try(race.which_try),
        ]
        .into_iter()
        .flatten()
        .collect();
        notes.extend(self.seal_notes(race));
        notes
    }

    pub fn seal_notes(self, race: &RaceRecord) -> Vec<String> {
        match Seal::of_held(&race.setup).zip(race.setup.purpose.sealed.as_ref()) {
            Some((seal, sealed)) => vec![
                self.seal_is(&seal),
                self.word_is(&sealed.word),
                self.key_is(&sealed.key),
            ],
            None => Vec::new(),
        }
    }
}
