//! The sentences of this feature, in English and Korean.

use crate::domain::baseball::{Code, Game, Outcome};
use crate::text::Lang;

labels! {
    usual_draws: "Usual draws", "자주 하는 추첨";
    tagline: "Number Baseball and Racing Cars", "숫자 야구와 자동차 경주";
    about_baseball: "Find the hidden number", "숨은 숫자 맞히기";
    about_records: "How you play", "내 실력 보기";
    about_racing: "The classroom race", "이름 짓고 달리기";
    about_daily: "Same for everyone", "모두 같은 문제";
    about_solver: "The best guess", "최선의 수 찾기";
    about_draw: "Coffee or groups", "커피 내기, 조 편성";
    about_settings: "Game rules", "규칙, 언어";
    waits_for_a_word: "Waits for a word", "단어를 기다리는 중";
    about_puzzles: "Logic, no luck", "추리로만 풀기";
    about_duel: "Computer or friend", "컴퓨터나 친구와";
}

sentences! {
    won_last_race(names: &str): "Won by {names}", "{names} 우승";
    resume_against(rival: &str): "Resume: {rival}", "이어 하기: {rival}";
    resume_after(guess: Code, score: &str): "Resume: {guess} was {score}", "이어 하기: {guess} {score}";
    short_streak(days: usize): "streak {days}", "{days}일 연속";
}

impl Lang {
    pub fn clues_kept(self, count: usize) -> String {
        let clues = self.count(count, "clue", "clues", "개");
        say!(self, "{clues} so far", "단서 {clues}")
    }

    pub fn win_count(self, wins: usize) -> String {
        self.count(wins, "win", "wins", "승")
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
}
