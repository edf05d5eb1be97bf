//! The dialogues of plain mode.

use crate::domain::baseball::{Code, Score};
use crate::domain::racing::{Pick, RaceSetup, RoundsError, Stake};
use crate::text::Lang;

labels! {
    claim_by_line: "Type claim to take the win, or go on waiting.", "claim을 입력해 승리를 선언하거나 계속 기다리세요.";
    nothing_to_claim: "There is no win to claim, since nobody is keeping you waiting.", "상대를 기다리는 중이 아니어서 승리를 선언할 수 없습니다.";
    welcome: "Welcome! Enter the number of your choice", "환영합니다! 원하시는 번호를 입력해주세요";
    classroom_menu: "1. Start a game  2. See the records  3. Quit", "1. 게임 시작하기  2. 게임 기록 보기  3. 종료하기";
    bad_menu_choice: "Please enter a valid number!", "올바른 숫자를 입력해주세요!";
    game_starts: "<Starting the game.>", "<게임을 시작합니다.>";
    enter_a_number: "Enter a number", "숫자를 입력하세요";
    correct: "Correct!", "정답입니다!";
    invalid_input: "That input is not valid.", "올바르지 않은 입력값입니다.";
    play_baseball: "Play Baseball", "숫자 야구를 시작합니다";
    guess_prompt: "Input guess number : ", "숫자를 입력하세요 : ";
    wrong_input: "Wrong Input", "잘못된 입력입니다";
    restart_prompt: "restart? : ", "다시 하시겠습니까? (y/n) : ";
    thanks: "Thank you for using this program", "이용해 주셔서 감사합니다";
    end_of_game: "End of the Game", "게임을 종료합니다";
    ask_car_names:
        "Enter the names of the cars to race (separated by commas).",
        "경주할 자동차 이름을 입력하세요.(이름은 쉼표(,) 기준으로 구분)";
    ask_rounds: "How many rounds?", "시도할 횟수는 몇 회인가요?";
    race_results: "Results", "실행 결과";
    ask_draw_names:
        "Enter the names, with commas or one a line, then an empty line.",
        "이름을 쉼표로 구분하거나 한 줄에 하나씩 입력한 뒤, 빈 줄로 끝내세요.";
    line_not_utf8: "That is not UTF-8 text; check the encoding.", "UTF-8 문자가 아닙니다. 인코딩을 확인하세요.";
    input_ended:
        "The input ended before the race could start; give the names and the rounds.",
        "경주를 시작하기 전에 입력이 끝났습니다. 이름과 시도 횟수를 입력하세요.";
}

sentences! {
    won_game_line(number: i64, attempts: usize): "Game {number} : attempts - {attempts}", "{number}번째 게임 : 시도 횟수 - {attempts}";
    final_winners(names: &str): "Winners : {names}", "최종 우승자 : {names}";
}

impl Lang {
    /// The classroom dialogue calls the rounds 시도 횟수, where the screen keeps that word for guesses.
    pub fn classroom_rounds_error(self, error: RoundsError) -> String {
        self.rounds_error(error)
            .replace(self.rounds_label(), self.either("Rounds", "시도 횟수"))
    }

    /// The plain dialogue keeps its own Korean for what is at stake.
    pub fn plain_stake(self, setup: &RaceSetup) -> String {
        let picks_some = setup.groups().is_none() && !setup.is_walkover();
        match setup.stake().filter(|_| self == Self::Korean && picks_some) {
            Some(Stake {
                pick: Pick::First,
                count: 1,
            }) => "1등이 당첨됩니다".to_owned(),
            Some(Stake {
                pick: Pick::First,
                count,
            }) => format!("앞에서 {count}명이 당첨됩니다"),
            Some(Stake {
                pick: Pick::Last,
                count: count @ 2..,
            }) => format!("뒤에서 {count}명이 당첨됩니다"),
            Some(_) | None => self.stake_of(setup).unwrap_or_default(),
        }
    }

    /// Gives a score for the classroom menu. Strikes, balls and Nothing are English in both languages, as in the
    /// assignment.
    pub fn menu_score(self, score: Score, digits: usize) -> String {
        match score {
            _ if score.wins(digits) => self.correct().to_owned(),
            Score::NOTHING => "Nothing".to_owned(),
            Score { strikes, balls } => format!("{strikes} Strike  {balls} Ball"),
        }
    }

    pub fn session_score(self, Score { strikes, balls }: Score) -> String {
        say!(
            self,
            "{strikes} Strikes, {balls} Balls",
            "{strikes} 스트라이크, {balls} 볼"
        )
    }

    pub fn earlier_guess(self, guess: Code, score: Score) -> String {
        format!("{guess} : {}", self.session_score(score))
    }

    /// Returns true for yes, false for no and `None` for anything else. ㅛ and ㅜ are the Y and N keys in Korean mode.
    pub fn read_yes_or_no(self, answer: &str) -> Option<bool> {
        match (answer.trim().to_lowercase().as_str(), self) {
            ("y" | "yes", _) | ("예" | "네" | "ㅛ", Self::Korean) => Some(true),
            ("n" | "no", _) | ("아니요" | "아니오" | "ㅜ", Self::Korean) => Some(false),
            _ => None,
        }
    }
}
