//! Sealed draws.

use super::{Lang, ListFile, quoted};
use crate::domain::lists;
use crate::domain::racing::{RaceSetup, Seal, SealState};
use crate::domain::seed::Seed;

labels! {
    sealed_label: "Sealed", "봉인 추첨";
    sealed_draw: "Sealed draw", "봉인 추첨";
    sealed_draws: "Sealed draws", "봉인 추첨";
    seal_it: "Seal", "봉인";
    save_names: "Save names to a file", "명단을 파일로 저장";
    too_long_for_a_chat:
        "A chat may cut a list this long. Press f to save the names in this folder and copy a short text instead.",
        "명단이 길어 채팅에서 잘릴 수 있습니다. f를 누르면 명단을 이 폴더에 파일로 저장하고 짧은 글을 복사합니다.";
    copy_seal: "Copy seal", "봉인 복사";
    waiting_seal: "Sealed draw", "봉인한 추첨";
    abandon: "Abandon", "취소";
    seal_is_spent: "That seal has been drawn or abandoned in another window.", "다른 창에서 이미 추첨했거나 취소한 봉인입니다.";
    another_seal_waits: "This seal from another window still waits for its word, so no new one was made.", "다른 창에서 만든 이 봉인이 아직 단어를 기다리고 있어 새로 봉인하지 않았습니다.";
    abandon_question: "Abandon this sealed draw? It stays on the record as a try.", "봉인한 추첨을 취소할까요? 취소한 사실은 기록에 남습니다.";
    publish_the_seal: "1. Post this seal where everyone sees it. The list is now locked.", "1. 이 봉인을 모두가 보는 곳에 올리세요. 명단은 이제 바꿀 수 없습니다.";
    ask_for_a_word: "2. Have someone else write down, in public, a word that you could not guess.", "2. 다른 사람에게 진행자가 짐작할 수 없는 단어를 공개된 곳에 적어 달라고 하세요.";
    key_comes_after: "3. The race is drawn from that word and a hidden key, which is shown at the end.", "3. 그 단어와 숨겨 둔 열쇠로 추첨합니다. 열쇠는 결과와 함께 공개됩니다.";
    their_word: "Their word", "받은 단어";
    word_is_needed: "Type the word that was given.", "받은 단어를 입력하세요.";
    waits_for_a_word: "Waits for a word", "단어를 기다리는 중";
    a_seal_is_waiting: "A sealed draw waits for its word. F8 opens it.", "봉인한 추첨이 단어를 기다리고 있습니다. F8로 여세요.";
    never_drawn: "Sealed, and not drawn", "봉인하고 추첨하지 않음";
    no_seals: "No sealed draws yet.", "아직 봉인한 추첨이 없습니다.";
    seal_is_broken:
        "This is not the draw that was sealed: a name, an option or the key differs. Nothing was drawn.",
        "봉인한 추첨과 다릅니다. 명단, 옵션, 열쇠 중 하나가 달라서 추첨하지 않았습니다.";
    after_sealing:
        "Publish the seal and keep the key. Once someone else has given a word in public, run draw with the same names and options, and --key, --word and --seal.",
        "봉인은 공개하고 열쇠는 간직하세요. 다른 사람이 공개된 곳에서 단어를 정해 주면, 같은 명단과 옵션에 --key, --word, --seal을 붙여 draw를 실행하세요.";
    give_a_word: "Anyone but the host: reply with a word. The draw is made from it.", "진행자가 아닌 분이 단어 하나를 적어 주세요. 그 단어로 추첨합니다.";
    seal_help:
        "The seal commits the host to the names, the prize and a hidden key. The word comes later, from someone who does not know the key, so neither can steer the result. Afterwards anyone can check the draw with its shared command. Esc leaves the draw waiting, even over a restart.",
        "봉인은 명단, 경품, 숨겨 둔 열쇠를 미리 고정해 둡니다. 단어는 그 뒤에 열쇠를 모르는 사람이 정하므로 어느 쪽도 결과를 조작할 수 없습니다. 추첨이 끝나면 공유된 명령어로 누구나 확인할 수 있습니다. Esc로 나가거나 프로그램을 꺼도 봉인은 그대로 남습니다.";
}

sentences! {
    seal_is(seal: &Seal): "Seal: {seal}", "봉인: {seal}";
    key_is(key: &Seed): "Key: {key}", "열쇠: {key}";
    word_is(word: &Seed): "Word: {word}", "단어: {word}";
    bad_word(option: &str): "{option} needs a word, with no control characters.", "{option}에는 제어 문자가 없는 단어를 쓰세요.";
}

impl Lang {
    pub fn bad_seal(self, text: &str) -> String {
        let text = quoted(text);
        say!(
            self,
            "{text} is not a seal, which is 32 characters from 0-9 and a-f; copy it whole.",
            "{text}: 봉인이 아닙니다. 봉인은 0-9와 a-f로 된 32자입니다. 빠짐없이 복사하세요."
        )
    }

    pub fn seal_state(self, state: SealState) -> &'static str {
        match state {
            SealState::Waiting => self.either("waiting", "대기 중"),
            SealState::Drawn => self.either("drawn", "추첨함"),
            SealState::Abandoned => self.either("abandoned", "취소함"),
        }
    }

    pub fn what_is_sealed(self, setup: &RaceSetup) -> String {
        let title = setup
            .purpose
            .title
            .as_ref()
            .map(|title| format!("{title}: "))
            .unwrap_or_default();
        let owed = self.owed(&setup.purpose.owed).map(|owed| format!(" {owed}."));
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
