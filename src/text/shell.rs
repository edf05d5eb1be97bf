//! The menu, the settings, and what any screen may have to say.

use super::Lang;
use crate::domain::typed::MAX_INPUT_BYTES;

labels! {
    baseball: "Baseball", "숫자 야구";
    records: "Records", "기록";
    racing: "Racing", "자동차 경주";
    daily: "Daily", "오늘의 숫자";
    solver: "Solver", "풀이 도우미";
    draw: "Draw", "추첨";
    settings: "Settings", "설정";
    quit: "Quit", "끝내기";
    result: "Result", "결과";
    digits: "Digits", "자릿수";
    copying: "Copying...", "복사하는 중...";
    copied: "Copied to the clipboard.", "클립보드에 복사했습니다.";
    sent_to_terminal:
        "If pasting gives nothing, copy it from here, or quit to have it printed.",
        "붙여 넣기가 안 되면 여기서 직접 복사하세요. 종료할 때도 출력됩니다.";
    paste_stalled:
        "The paste stopped halfway, so none of it was used. Paste it again.",
        "붙여 넣기가 중간에 끊겨 반영하지 않았습니다. 다시 붙여 넣으세요.";
    press_a_key_to_close: "Press any key to close this window.", "아무 키나 누르면 창이 닫힙니다.";
    too_small: "Too small", "창이 작습니다";
    bad_seed: "A seed must be a word with no control characters or direction marks, such as coffee.", "시드는 coffee처럼 제어 문자나 방향 표시 문자가 없는 단어여야 합니다.";
}

sentences! {
    needs_room(width: u16, height: u16): "Needs {width}x{height}", "{width}x{height} 필요";
    seed_is(seed: &str): "Seed: {seed}", "시드: {seed}";
    list_saved(path: &str):
        "The names are in {path}. Send that file with this text.", "명단은 {path} 파일에 저장했습니다. 이 글과 함께 보내세요.";
    no_thread(cause: &str):
        "Cannot start a thread ({cause}); close some programs or raise the limit on processes.",
        "스레드를 시작하지 못했습니다({cause}). 다른 프로그램을 닫거나 프로세스 한도를 높이세요.";
    output_failed(cause: &str):
        "Cannot write the output ({cause}); check where it is going.", "출력하지 못했습니다({cause}). 출력 대상을 확인하세요.";
}

impl Lang {
    pub fn input_too_long(self) -> String {
        let limit = MAX_INPUT_BYTES / 1024;
        say!(
            self,
            "That is over the limit of {limit} KiB; enter less.",
            "입력이 한도({limit} KiB)를 넘었습니다. 더 짧게 입력하세요."
        )
    }
}

impl Lang {
    /// Names a character that cannot be seen.
    pub fn hidden_character(self, character: char) -> String {
        let number = format!("U+{:04X}", u32::from(character));
        say!(
            self,
            "It has the invisible character {number}; type it by hand.",
            "보이지 않는 문자({number})가 있습니다. 직접 입력하세요."
        )
    }
}
