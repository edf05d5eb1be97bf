//! The sentences of this feature, in English and Korean.

use crate::domain::baseball::ZeroRule;
use crate::text::Lang;

labels! {
    zero: "Zero", "0 사용";
    auto_marks: "Automatic memo", "메모 자동 표시";
    about_auto_marks: "Marks what a Nothing, or a guess without strikes, says outright.", "낫싱이거나 스트라이크가 없을 때 바로 알 수 있는 것을 메모에 표시합니다.";
    language: "Language", "언어";
    ascii_only: "ASCII only", "ASCII만 사용";
    mouse: "Mouse", "마우스";
    motion: "Motion", "움직임";
    full_motion: "Full", "기본";
    reduced_motion: "Reduced", "줄이기";
    about_motion: "Reduced has no fireworks, flashes or scrolling scenery. The cars still race.", "줄이면 불꽃놀이와 번쩍임이 없고 배경도 흐르지 않습니다. 경주는 그대로 진행됩니다.";
on: "On", "켬";
    off: "Off", "끔";
    korean: "Korean", "한국어";
    english: "English", "English";
    about_digits: "The length of the number in new games from the menu.", "메뉴에서 새로 시작하는 게임의 정답 길이입니다.";
    about_zero: "Where a 0 may stand, in the number and in guesses alike.", "정답과 부르는 수에서 0을 쓸 수 있는 자리입니다.";
    about_language: "The language of every screen and message.", "모든 화면과 메시지에 쓰이는 언어입니다.";
    about_ascii: "Turn this on if lines and blocks look misaligned.", "선이나 블록이 어긋나 보이면 켜세요.";
    about_mouse: "Turn this off to select text with the mouse.", "마우스로 글자를 선택하려면 끄세요.";
    erase_all: "Erase", "전체 삭제";
    erase_button: "Erase all...", "전체 삭제...";
    about_erasing: "Erases every game, puzzle, duel and race, after writing a backup.", "백업을 만든 뒤 게임, 퍼즐, 대결, 경주 기록을 모두 지웁니다.";
    erase_question: "Erase every game, puzzle, duel and race? A backup is written first.", "게임, 퍼즐, 대결, 경주 기록을 모두 지울까요? 먼저 백업을 만듭니다.";
    erase_word: "erase", "삭제";
}

impl Lang {
    pub fn zero_rule(self, zero: ZeroRule) -> String {
        match zero {
            ZeroRule::NotFirst => say!(self, "not first", "맨 앞만 금지"),
            ZeroRule::Never => say!(self, "never", "사용 안 함"),
            ZeroRule::Anywhere => say!(self, "anywhere", "모두 허용"),
        }
    }
}
