//! Games, puzzles, duels and the solver.

use crate::domain::baseball::Code;
use crate::domain::baseball::daily::{DateError, FIRST_DATE};
use crate::domain::live::Interface;
use crate::domain::solver::Advice;
use crate::text::{Lang, harmless, quoted};

labels! {
    not_rated: "This one is not rated.", "이 퍼즐은 레이팅에 들어가지 않습니다.";
    hints_gave_the_answer: "The steps so far give the answer.", "지금까지의 풀이로 정답을 알 수 있습니다.";
    answer_prompt: "Answer (h hint, g give up, q quit): ", "정답 (h 힌트, g 포기, q 종료): ";
    own_secret_prompt: "Input your secret : ", "숨길 숫자를 입력하세요 : ";
    friend_needs_screen:
        "Two friends need the full screen, which hides their numbers; use a terminal without --plain, or another --against.",
        "친구와의 대결은 숫자를 가려 주는 전체 화면에서만 됩니다. 터미널에서 --plain 없이 실행하거나 --against를 바꾸세요.";
    new_code_by_flag: "For another friend, host with --new.", "다른 친구와 하려면 --new 옵션으로 방을 만드세요.";
}

sentences! {
    solved(secret: Code): "Solved: {secret}", "풀었습니다: {secret}";
    progress(positions: u64, seconds: u64): "Searching: {positions} positions in {seconds} s", "탐색 중: {seconds}초 동안 {positions}개 국면";
    duel_against(rival: &str, rules: &str): "Duel against {rival} ({rules})", "대결 상대: {rival} ({rules})";
    secret_of(name: &str, secret: Code): "{name} hid {secret}", "숨긴 숫자({name}): {secret}";
    entered_already(code: Code): "You entered {code} before the restart, so it is skipped.", "{code}: 다시 켜기 전에 이미 입력한 수라서 건너뜁니다.";
    is_back(name: &str): "Connected to {name} again.", "{name} 님과 다시 연결되었습니다.";
}

impl Lang {
    pub fn outlook(self, advice: Advice, candidates: usize) -> String {
        let (average, total) = (self.average_to_go(advice.average(candidates)), advice.total);
        match advice.proven {
            true => {
                say!(
                    self,
                    "{average} ({total} in all), proven optimal",
                    "{average} (합계 {total}번), 최선임이 검증됨"
                )
            }
            false => say!(
                self,
                "{average} ({total} in all), not proven",
                "{average} (합계 {total}번), 검증되지 않음"
            ),
        }
    }

    pub fn other_network(self, interface: &Interface) -> String {
        let (ip, name) = (interface.ip, harmless(&interface.name));
        say!(
            self,
            "For a friend on {name}, host with --address {ip}:0",
            "친구가 {name} 네트워크에 있다면 --address {ip}:0 옵션으로 방을 만드세요."
        )
    }

    pub fn bad_address(self, text: &str) -> String {
        let text = quoted(text);
        say!(
            self,
            "--address: {text} is not HOST:PORT, such as 192.168.0.7:4720.",
            "--address: {text}: 192.168.0.7:4720처럼 호스트:포트 형식으로 쓰세요."
        )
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
}
