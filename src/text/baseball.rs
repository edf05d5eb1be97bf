//! Playing Number Baseball, the daily number included.

use super::{Lang, quoted};
use crate::domain::baseball::{CodeError, Game, Outcome, Rules, Score, Unscored, ZeroRule};

labels! {
    nothing: "Nothing", "낫싱";
    coach: "Coach", "코치";
    supposing: "Supposing", "가정 중";
    pencil_note: "New marks are in pencil. A hint says whether they break a clue.", "지금부터는 연필로 표시합니다. 힌트를 보면 단서에 어긋나는지 알려 줍니다.";
    strike_means: "Strike: a right digit in the right place", "스트라이크: 숫자와 자리가 모두 맞음";
    ball_means: "Ball: a right digit in the wrong place", "볼: 숫자는 맞지만 자리가 다름";
    nothing_means: "No digit is in", "맞는 숫자 없음";
    give_up_question: "Give up and see the number?", "포기하고 정답을 볼까요?";
    number_was: "The number was", "정답:";
    row_is_full: "The row is full. Enter plays it; Backspace changes it.", "자리가 다 찼습니다. Enter로 부르거나 Backspace로 고치세요.";
    memo_digit_row: "In it", "포함";
    home_run: "Home run!", "홈런!";
}

sentences! {
    memo_marks(no: &str, yes: &str): "{no} no  {yes} yes", "{no} 아님  {yes} 맞음";
    open_memo_note(no: &str, yes: &str):
        "A digit key marks {no}, then {yes}. Up and Down choose the row.", "숫자 키로 {no}, 한 번 더 누르면 {yes}. 위아래 키로 줄을 고릅니다.";
    best_and_average(best: usize, average: f64): "Your best {best}, average {average:.2}", "내 최고 {best}번, 평균 {average:.2}번";
}

impl Lang {
    pub fn already_played(self, number: usize) -> String {
        let nth = self.ordinal(number);
        say!(
            self,
            "That was your {nth} guess. Try another.",
            "{nth}에 이미 부른 수입니다."
        )
    }

    pub fn guesses(self, count: usize) -> String {
        self.count(count, "guess", "guesses", "번")
    }

    pub fn won_in(self, attempts: usize) -> String {
        let guesses = self.guesses(attempts);
        say!(self, "Won in {guesses}", "{guesses} 만에 성공")
    }

    pub fn gave_up_after(self, attempts: usize) -> String {
        let guesses = self.guesses(attempts);
        say!(self, "Gave up after {guesses}", "{attempts}회 시도 후 포기")
    }

    pub fn unfinished_after(self, attempts: usize) -> String {
        let guesses = self.guesses(attempts);
        say!(self, "Unfinished, {guesses}", "{attempts}회 시도, 진행 중")
    }

    pub fn outcome_of(self, game: &Game) -> String {
        match game.outcome {
            Outcome::Won => self.won_in(game.attempts()),
            Outcome::GaveUp => self.gave_up_after(game.attempts()),
            Outcome::Unfinished => self.unfinished_after(game.attempts()),
        }
    }

    pub fn rule_set(self, rules: Rules) -> String {
        let digits = rules.digits();
        match rules.zero() {
            ZeroRule::NotFirst => say!(self, "{digits} digits, no leading 0", "{digits}자리, 맨 앞 0 금지"),
            ZeroRule::Never => say!(self, "{digits} digits, no 0", "{digits}자리, 0 없음"),
            ZeroRule::Anywhere => say!(self, "{digits} digits, 0 anywhere", "{digits}자리, 0 모두 허용"),
        }
    }

    pub fn score(self, score: Score) -> String {
        match (score.strikes, score.balls) {
            (0, 0) => self.nothing().to_owned(),
            (strikes, 0) => format!("{strikes}S"),
            (0, balls) => format!("{balls}B"),
            (strikes, balls) => format!("{strikes}S {balls}B"),
        }
    }

    /// Why a game is left out of best and average, if it is.
    pub fn unscored_reason(self, game: &Game) -> Option<String> {
        Some(match game.unscored()? {
            Unscored::SetSecret => say!(self, "set number", "정답 지정"),
            Unscored::ChosenSeed => say!(self, "chosen seed", "시드 지정"),
            Unscored::Challenge => say!(self, "challenge", "도전장"),
            Unscored::Repeat => say!(self, "repeat", "재도전"),
            Unscored::Hints => say!(self, "hints", "힌트 사용"),
        })
    }

    pub fn code_error(self, error: CodeError) -> String {
        match error {
            CodeError::Empty => say!(self, "It is empty; type a number.", "비어 있습니다. 숫자를 입력하세요."),
            CodeError::NotADigit(character) => {
                let character = quoted(&character.to_string());
                say!(
                    self,
                    "{character} is not a digit; use 0-9.",
                    "숫자가 아닌 글자({character})가 있습니다. 0-9만 쓰세요."
                )
            }
            CodeError::Length { expected, found } => {
                say!(
                    self,
                    "It needs {expected} digits, not {found}.",
                    "{expected}자리를 입력하세요. (지금 {found}자리)"
                )
            }
            CodeError::Repeated(digit) => {
                say!(
                    self,
                    "{digit} is repeated; digits must differ.",
                    "같은 숫자({digit})는 한 번만 쓸 수 있습니다."
                )
            }
            CodeError::LeadingZero => say!(self, "The first digit cannot be 0.", "첫 자리에는 0을 쓸 수 없습니다."),
            CodeError::Zero => say!(
                self,
                "These rules have no 0; use 1-9.",
                "이 규칙에서는 0 없이 1-9만 씁니다."
            ),
        }
    }
}
