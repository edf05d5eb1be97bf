//! An evening of prizes, struck winners, and tries.

use super::Lang;
use crate::domain::racing::{Cause, Name, RaceRecord, Replacement, Seal, Try};

labels! {
    prizes: "Prizes", "경품 추첨";
    next_prize: "Next prize", "다음 경품";
    winners: "Winners", "당첨자";
    still_in: "still in", "명 남음";
}

sentences! {
    prize_number(number: usize): "Prize {number}", "경품 {number}";
    so_many_still_in(count: usize): "{count} still in", "{count}명 남음";
    cars_out(count: usize): "{count} out", "{count}명 탈락";
    saved_as(path: &str): "Saved as {path}", "저장했습니다: {path}";
    not_saved(cause: &str): "Could not save it in this folder ({cause}).", "이 폴더에 저장하지 못했습니다({cause}).";
}

impl Lang {
    pub fn prizes_drawn(self, count: usize) -> String {
        let prizes = self.count(count, "prize", "prizes", "개");
        say!(self, "{prizes} so far", "경품 {prizes} 진행")
    }

    pub fn replacement_cause(self, replacement: Replacement) -> &'static str {
        match replacement.cause {
            Cause::HadWon => self.either("won already", "이미 당첨"),
            Cause::Absent => self.either("absent", "자리에 없음"),
            Cause::Unstated => self.either("replaced", "교체"),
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
        (!names.is_empty()).then(|| say!(self, "Passed over: {names}", "다음 순위에 넘김: {names}"))
    }

    pub fn owed(self, owed: &[Name]) -> Option<String> {
        let names = owed.iter().map(Name::as_str).collect::<Vec<_>>().join(", ");
        (!owed.is_empty()).then(|| {
            say!(
                self,
                "Owed a turn, so picked outright: {names}",
                "아직 안 뽑혀서 바로 당첨: {names}"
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
            self.owed(&race.setup.circumstances.owed),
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
        match Seal::of_held(&race.setup).zip(race.setup.circumstances.sealed.as_ref()) {
            Some((seal, sealed)) => vec![
                self.seal_is(&seal),
                self.word_is(&sealed.word),
                self.key_is(&sealed.key),
            ],
            None => Vec::new(),
        }
    }
}
