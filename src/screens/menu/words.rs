//! The sentences of this feature, in English and Korean.

use crate::text::Lang;

labels! {
    usual_draws: "Usual draws", "자주 하는 추첨";
    about_baseball: "Find the number", "숨은 숫자 맞히기";
    about_records: "Every game you play", "지난 게임 보기";
    about_racing: "Name cars and race", "이름 짓고 달리기";
    about_daily: "A number, a puzzle", "날마다 숫자와 퍼즐";
    about_solver: "For a game on paper", "다음 수 추천받기";
    about_draw: "Who buys coffee?", "커피 내기, 조 편성";
    about_settings: "Language and rules", "언어(Language), 규칙";
    waits_for_a_word: "A sealed draw waits", "봉인 추첨 대기 중";
    last_race_was_tied: "A tie last time", "지난번엔 공동 우승";
    about_puzzles: "Logic, no luck", "추리로만 풀기";
    about_duel: "Computer or friend", "컴퓨터나 친구와";
}

sentences! {
    won_last_race(name: &str): "{name} won last time", "지난 우승: {name}";
    again_for(subject: &str): "Draw again: {subject}", "또 뽑기: {subject}";
    resume_against(rival: &str): "Resume with {rival}", "이어 하기: {rival}";
    resume_at(guess: usize): "Resume at guess {guess}", "이어 하기 ({guess}번째)";
    best_in(guesses: usize): "best {guesses} tries", "최고 {guesses}번";

}

impl Lang {
    pub fn clues_kept(self, count: usize) -> String {
        let clues = self.count(count, "clue", "clues", "개");
        say!(self, "{clues} so far", "단서 {clues}")
    }

    pub fn win_count(self, wins: usize) -> String {
        self.count(wins, "win", "wins", "승")
    }
}
