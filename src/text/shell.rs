//! The menu, the settings, and what any screen may have to say.

use super::Lang;
use crate::domain::typed::MAX_INPUT_BYTES;

labels! {
    tagline: "Number Baseball and Racing Cars", "숫자 야구와 자동차 경주";
    baseball: "Baseball", "숫자 야구";
    records: "Records", "기록";
    racing: "Racing", "자동차 경주";
    daily: "Daily", "오늘의 숫자";
    solver: "Solver", "풀이 도우미";
    draw: "Draw", "추첨";
    settings: "Settings", "설정";
    quit: "Quit", "끝내기";
    result: "Result", "결과";
    about_baseball: "Find the hidden number", "숨은 숫자 맞히기";
    about_records: "How you play", "내 실력 보기";
    about_racing: "The classroom race", "이름 짓고 달리기";
    about_daily: "Same for everyone", "모두 같은 문제";
    about_solver: "The best guess", "최선의 수 찾기";
    about_draw: "Coffee or groups", "커피 내기, 조 편성";
    about_settings: "Game rules", "규칙, 언어";
    menu_help:
        "Press a number, or choose with the arrows and Enter. Esc goes back, and a game under way is kept. Ctrl-C quits from anywhere.",
        "번호를 누르거나, 방향키로 고르고 Enter를 누르세요. Esc로 뒤로 가도 하던 게임은 그대로 남고, Ctrl-C는 어디서든 프로그램을 끝냅니다.";
    digits: "Digits", "자릿수";
    zero: "Zero", "0 사용";
    auto_marks: "Memo marks", "메모 자동 표시";
    about_auto_marks: "Marks what a Nothing, or a guess without strikes, says outright.", "낫싱이거나 스트라이크가 없을 때 바로 알 수 있는 것을 메모에 표시합니다.";
    language: "Language", "언어";
    ascii_only: "ASCII only", "ASCII만 사용";
    mouse: "Mouse", "마우스";
    on: "On", "켬";
    off: "Off", "끔";
    korean: "Korean", "한국어";
    english: "English", "English";
    about_digits: "The length of the number in new games from the menu.", "메뉴에서 새로 시작하는 게임의 정답 길이입니다.";
    about_zero: "Where a 0 may stand, in the number and in guesses alike.", "정답과 부르는 수에서 0을 쓸 수 있는 자리입니다.";
    about_language: "The language of every screen and message.", "모든 화면과 메시지에 쓰이는 언어입니다.";
    about_ascii: "Turn this on if lines and blocks look misaligned.", "선이나 블록이 어긋나 보이면 켜세요.";
    about_mouse: "Turn this off to select text with the mouse.", "마우스로 글자를 선택하려면 끄세요.";
    settings_help:
        "Changes are saved at once. The rules apply to games and the Solver opened from the menu; a command uses only its own flags.",
        "바꾼 내용은 바로 저장됩니다. 규칙은 메뉴에서 여는 게임과 풀이 도우미에 적용되고, 명령줄로 실행하면 지정한 옵션만 적용됩니다.";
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
    seed_label: "Seed", "시드";
    bad_seed: "A seed must be a word with no control characters, such as coffee.", "시드는 coffee처럼 제어 문자가 없는 단어여야 합니다.";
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
