//! Cards and films.

use super::Lang;
use crate::domain::baseball::Rules;

labels! {
    picture: "Image", "이미지";
    making_a_gif: "Making the GIF", "GIF 만드는 중";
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
}
