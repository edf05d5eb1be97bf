//! Playing Number Baseball, the daily number included.

use jiff::civil::Date;

use super::{Lang, quoted};
use crate::domain::baseball::daily::{DateError, FIRST_DATE};
use crate::domain::baseball::{Code, CodeError, Game, Outcome, Rules, Score, Unscored, ZeroRule};
use crate::domain::solver::Par;

labels! {
    nothing: "Nothing", "낫싱";
    brief_legend: "S: right place. B: another place.", "S: 자리까지 맞음, B: 자리만 다름";
    scoreboard: "Scoreboard", "전광판";
    coach: "Coach", "코치";
    first_guess_prompt: "Find the hidden number. Type different digits, then Enter.", "숨은 정답을 맞혀 보세요. 서로 다른 숫자를 입력하세요.";
    strike_means: "one of your digits is in the right place", "숫자 하나가 자리까지 맞음";
    ball_means: "one is in the number, but in another place", "숫자 하나는 있지만 자리가 다름";
    nothing_means: "none of them is", "맞는 숫자 없음";
    give_up_question: "Give up and see the number?", "포기하고 정답을 볼까요?";
    number_was: "The number was", "정답:";
    number_is_hidden: "The number stays hidden until the game is over.", "정답은 게임이 끝나야 볼 수 있습니다.";
    equals_best: "That equals your best.", "최고 기록과 같습니다.";
    history: "Guesses", "시도 기록";
    row_is_full: "The row is full. Enter plays it; Backspace changes it.", "자리가 다 찼습니다. Enter로 부르거나 Backspace로 고치세요.";
    resumed: "Resumed where you left off.", "하던 게임을 이어서 합니다.";
    memo_note: "Your notes on each digit. Click a dot or press Tab.", "숫자별 메모입니다. 점을 클릭하거나 Tab을 누르세요.";
    memo_digit_row: "in?", "포함";
    daily_needs_a_guess: "Make one guess before giving up the daily.", "오늘의 숫자는 한 번은 시도해야 포기할 수 있습니다.";
    home_run: "Home run!", "홈런!";
    new_best: "A new personal best!", "최고 기록 경신!";
    first_scored_win: "Your first win!", "첫 성공입니다!";
    streak: "Streak", "연속 성공";
    longest_streak: "Longest", "최장 기록";
    not_played: "Not played yet", "아직 풀지 않았습니다";
    past_date_note: "Past dates do not count for the streak.", "지난 문제는 연속 성공으로 세지 않습니다.";
    replay_note: "Playing it again is not scored.", "다시 풀어도 기록에는 반영되지 않습니다.";
    today_note: "Win today to grow your streak.", "오늘 맞히면 연속 성공이 하루 늘어납니다.";
    weekdays: "Su Mo Tu We Th Fr Sa", "일 월 화 수 목 금 토";
    baseball_help:
        "Find the hidden number, whose digits all differ. Each guess is answered with two counts. Strikes (S) are digits in the right place, and balls (B) are digits that belong elsewhere. You are not told which digits they are. In the memo, the top row says whether a digit is in the number, and the rows below say where. A hint mends a wrong mark, or leads to the next step in three stages: where to look, the technique, and the step. The best guess has a key of its own. A game with hints is left out of your best and average.",
        "서로 다른 숫자로 된 정답을 맞히세요. 수를 부르면 두 가지 개수를 알려 줍니다. 자리까지 맞은 숫자는 스트라이크(S), 정답에 있지만 자리가 다른 숫자는 볼(B)입니다. 어느 숫자인지는 알려 주지 않습니다. 메모의 첫 줄에는 그 숫자가 있는지를, 아래 줄에는 어느 자리인지를 표시합니다. 힌트는 틀린 표시를 바로잡아 주거나, 다음 추리를 볼 곳, 푸는 방법, 풀이의 세 단계로 알려 줍니다. 최선의 수는 따로 물어볼 수 있습니다. 힌트를 쓴 게임은 최고 기록과 평균에서 빠집니다.";
    daily_help:
        "Each date has one three-digit number, the same for everyone. Only your first finish is scored. The streak counts wins of a date's number that you began on that date.",
        "날짜마다 모두에게 똑같은 세 자리 숫자가 하나 있습니다. 처음 끝낸 결과만 기록에 반영되고, 그날 시작해서 맞힌 것만 연속 성공으로 셉니다.";
}

sentences! {
    resume_after(guess: Code, score: &str): "Resume: {guess} was {score}", "이어 하기: {guess} {score}";
    guess_was(guess: Code, score: &str): "{guess} was {score}", "{guess}: {score}";
    memo_marks(no: &str, yes: &str): "{no} no  {yes} yes", "{no} 아님  {yes} 맞음";
    open_memo_note(no: &str, yes: &str):
        "A digit key marks {no}, then {yes}. Tab goes back.", "숫자 키로 {no}, 한 번 더 누르면 {yes}. Tab은 돌아가기.";
    best_and_average(best: usize, average: f64): "Your best {best}, average {average:.2}", "내 최고 {best}번, 평균 {average:.2}번";
    short_streak(days: usize): "streak {days}", "{days}일 연속";
    unscored(reason: &str): "Not counted in best or average ({reason}).", "최고 기록과 평균에서 제외: {reason}";
}

impl Lang {
    pub fn guess_number(self, number: usize) -> String {
        let nth = self.ordinal(number);
        say!(self, "Guess {number}", "{nth} 시도")
    }

    pub fn guesses_word(self, count: usize) -> &'static str {
        match (self, count) {
            (Self::English, 1) => "guess",
            (Self::English, _) => "guesses",
            (Self::Korean, _) => "번 시도",
        }
    }

    pub fn already_played(self, number: usize) -> String {
        let nth = self.ordinal(number);
        say!(
            self,
            "That was your {nth} guess. Try another.",
            "{nth}에 이미 부른 수예요."
        )
    }

    /// The words that stand beside the two counts of a score.
    pub fn count_words(self, score: Score) -> [&'static str; 2] {
        [
            self.either(if score.strikes == 1 { "Strike" } else { "Strikes" }, "스트라이크"),
            self.either(if score.balls == 1 { "Ball" } else { "Balls" }, "볼"),
        ]
    }

    pub fn against_par(self, guesses: usize, par: Par) -> String {
        let (gap, par) = (guesses as f64 - par.guesses, par.guesses);
        let size = gap.abs();
        match gap {
            ..-0.05 => say!(
                self,
                "{size:.1} under par ({par:.2})",
                "최적 평균보다 {size:.1}번 적은 기록"
            ),
            ..0.05 => say!(self, "Level with par ({par:.2})", "최적 평균과 같은 기록"),
            _ => say!(
                self,
                "{size:.1} over par ({par:.2})",
                "최적 평균보다 {size:.1}번 많은 기록"
            ),
        }
    }

    pub fn short_of_best(self, gap: usize) -> String {
        let guesses = self.guesses(gap);
        say!(self, "{guesses} off your best.", "최고 기록과는 {guesses} 차이")
    }

    pub fn win_count(self, wins: usize) -> String {
        self.count(wins, "win", "wins", "승")
    }

    pub fn guesses(self, count: usize) -> String {
        self.count(count, "guess", "guesses", "번")
    }

    pub fn days(self, count: usize) -> String {
        self.count(count, "day", "days", "일")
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
        say!(self, "Unfinished, {guesses} so far", "{attempts}회 시도, 진행 중")
    }

    pub fn outcome_of(self, game: &Game) -> String {
        match game.outcome {
            Outcome::Won => self.won_in(game.attempts()),
            Outcome::GaveUp => self.gave_up_after(game.attempts()),
            Outcome::Unfinished => self.unfinished_after(game.attempts()),
        }
    }

    /// Says in a word or two how today's daily stands. `None` means that it has not been started.
    pub fn daily_state(self, game: Option<&Game>) -> String {
        match game.map(|game| (game.outcome, game.attempts())) {
            None => say!(self, "New today", "새 문제"),
            Some((Outcome::Won, attempts)) => say!(self, "Won in {attempts}", "성공"),
            Some((Outcome::GaveUp, _)) => say!(self, "Gave up", "포기"),
            Some((Outcome::Unfinished, _)) => say!(self, "Under way", "진행 중"),
        }
    }

    pub fn zero_rule(self, zero: ZeroRule) -> String {
        match zero {
            ZeroRule::NotFirst => say!(self, "not first", "맨 앞만 금지"),
            ZeroRule::Never => say!(self, "never", "사용 안 함"),
            ZeroRule::Anywhere => say!(self, "anywhere", "모두 허용"),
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

    pub fn brief_rule_set(self, rules: Rules) -> String {
        let digits = rules.digits();
        match rules.zero() {
            ZeroRule::NotFirst => say!(self, "{digits} digits", "{digits}자리"),
            ZeroRule::Never => say!(self, "{digits}, no 0", "{digits}자리 0 없음"),
            ZeroRule::Anywhere => say!(self, "{digits}, any 0", "{digits}자리 0 허용"),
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

    pub fn date_error(self, text: &str, error: DateError) -> String {
        let text = quoted(text);
        match error {
            DateError::Malformed => say!(
                self,
                "{text} is not a date; write it as YYYY-MM-DD.",
                "{text}: 올바른 날짜가 아닙니다. YYYY-MM-DD 형식으로 쓰세요."
            ),
            DateError::TooEarly => say!(
                self,
                "{text} is too early; daily numbers start on {FIRST_DATE}.",
                "{text}: 오늘의 숫자는 {FIRST_DATE}부터 있습니다."
            ),
            DateError::Future { today } => say!(
                self,
                "{text} is in the future; choose {today} or earlier.",
                "{text}: 아직 오지 않은 날짜입니다. {today} 또는 그 전 날짜를 고르세요."
            ),
        }
    }

    pub fn month_of(self, date: Date) -> String {
        let (name, year, month) = (date.strftime("%B"), date.year(), date.month());
        say!(self, "{name} {year}", "{year}년 {month}월")
    }
}
