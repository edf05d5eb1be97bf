//! Sealed draws.

use super::{Lang, ListFile};
use crate::domain::lists;
use crate::domain::racing::{RaceSetup, Seal, SealState};
use crate::domain::seed::Seed;

labels! {
    sealed_draw: "Sealed draw", "봉인 추첨";
    save_names: "Save names to a file", "명단을 파일로 저장";
    too_long_for_a_chat:
        "A chat may cut a list this long. Press f to save the names in this folder and copy a short text instead.",
        "명단이 길어 채팅에서 잘릴 수 있습니다. f를 누르면 명단을 이 폴더에 파일로 저장하고 짧은 글을 복사합니다.";
    give_a_word: "Anyone but the host: reply with a word. The draw is made from it.", "진행자가 아닌 분이 단어 하나를 적어 주세요. 그 단어로 추첨합니다.";
}

sentences! {
    seal_is(seal: &Seal): "Seal: {seal}", "봉인: {seal}";
    key_is(key: &Seed): "Key: {key}", "열쇠: {key}";
    word_is(word: &Seed): "Word: {word}", "단어: {word}";
}

impl Lang {
    pub fn seal_state(self, state: SealState) -> &'static str {
        match state {
            SealState::Waiting => self.either("waiting", "대기 중"),
            SealState::Drawn => self.either("drawn", "추첨함"),
            SealState::Abandoned => self.either("abandoned", "취소함"),
        }
    }

    pub fn what_is_sealed(self, setup: &RaceSetup) -> String {
        let title = setup.title().map(|title| format!("{title}: ")).unwrap_or_default();
        let owed = self.owed(&setup.circumstances.owed).map(|owed| format!(" {owed}."));
        format!(
            "{title}{}. {}.{}",
            self.people(setup.names.len()),
            self.stake_of(setup).unwrap_or_default(),
            owed.unwrap_or_default()
        )
    }

    /// What the host posts before the word is given.
    pub fn seal_announcement(self, setup: &RaceSetup, seal: &Seal, list: Option<&ListFile>) -> String {
        let names = match list {
            Some(list) => list.name.clone(),
            None => setup
                .names
                .iter()
                .map(|name| lists::quote(name.as_str()))
                .collect::<Vec<_>>()
                .join(", "),
        };
        let heading = format!("Homestretch {}", self.sealed_draw());
        [
            heading,
            self.what_is_sealed(setup),
            say!(self, "Names: {names}", "명단: {names}"),
            self.seal_is(seal),
            self.give_a_word().to_owned(),
        ]
        .join("\n")
    }
}
