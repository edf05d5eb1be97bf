//! Cards and films.

use std::path::Path;

use super::{Lang, harmless};
use crate::domain::baseball::Rules;

labels! {
    picture: "Image", "이미지";
    picture_or_gif: "Image/GIF", "이미지/GIF";
    making_a_gif: "Making the GIF", "GIF 만드는 중";
    result_is_decided: "The result is decided and kept.", "결과는 이미 정해져 기록되었습니다.";
    card_was_only_copied: "It is on the clipboard.", "클립보드에는 복사했습니다.";
    scores_on_a_card: "S: right digit, right place. B: in another place.", "S: 자리까지 맞은 숫자, B: 자리만 다른 숫자";
    can_you_solve_it: "Can you solve it?", "풀 수 있을까요?";
}

sentences! {
    copied_and_saved_as(path: &str): "Copied to the clipboard, and saved as {path}", "클립보드에 복사하고 파일로 저장했습니다: {path}";
}

impl Lang {
    pub fn and_more_names(self, count: usize) -> String {
        say!(self, "and {count} more", "외 {count}명")
    }

    /// The rules of a puzzle, for someone who has never seen one.
    pub fn puzzle_digits(self, rules: Rules) -> String {
        let zero = self.puzzle_rules(rules);
        say!(self, "Its digits all differ ({zero}).", "숫자는 모두 다릅니다({zero}).")
    }

    pub fn bad_picture_ending(self, path: &Path) -> String {
        let path = harmless(&path.to_string_lossy());
        say!(
            self,
            "--picture: '{path}' must end in .png for the result's card, or in .gif for the whole race.",
            "--picture: '{path}' 파일 이름은 .png(결과 카드)나 .gif(경주 전체)로 끝나야 합니다."
        )
    }

    pub fn picture_failed(self, path: &Path, cause: &str) -> String {
        let path = harmless(&path.to_string_lossy());
        say!(
            self,
            "The result stands, but its picture could not be written to '{path}' ({cause}).",
            "결과는 그대로 유효하지만, 이미지를 '{path}' 파일에 쓰지 못했습니다({cause})."
        )
    }
}
