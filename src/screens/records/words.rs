//! The sentences of this feature, in English and Korean.

use crate::domain::baseball::{Game, Outcome, Statistics};
use crate::text::Lang;

labels! {
    every_title: "all draws", "모든 추첨";
    no_teams: "No teams yet.", "아직 저장한 팀이 없습니다.";
    no_teams_note: "Save a list as a team in Draw, and this will say who was picked most.", "추첨에서 명단을 팀으로 저장하면 누가 많이 뽑혔는지 여기에 나옵니다.";
    never_drawn: "Sealed, and not drawn", "봉인하고 추첨하지 않음";
    level_heading: "Level", "레벨";
    no_puzzles_note: "Open Puzzles from the menu, and each one will be listed here.", "메뉴에서 퍼즐을 풀면 여기에 기록이 쌓입니다.";
    next_tab: "Next tab", "다음 탭";
    previous_tab: "Previous tab", "이전 탭";
    team_or_title: "Team, title", "팀, 제목";
    rules: "Rules", "규칙";
    accuracy_is: "Accuracy is how near your guesses were to the best ones, whatever the luck.", "정확도는 운과 상관없이 최선의 수에 얼마나 가까웠는지를 나타냅니다.";
trend: "Trend", "실력 추이";
    game_heading: "Game", "게임";
    played_heading: "Played", "날짜";
    attempts_heading: "Attempts", "시도 횟수";
    wins_by_attempts: "Wins by attempts", "몇 번 만에 맞혔나";
    races: "Races", "경주";
    no_games_note: "Play Baseball from the menu, and every game will be listed here.", "메뉴에서 숫자 야구를 하면 여기에 기록이 쌓입니다.";
    no_races_note: "Races and draws are kept here, ready to replay.", "경주와 추첨을 하면 여기에서 다시 볼 수 있습니다.";
    no_scored_wins: "Win without hints to start this chart.", "힌트 없이 성공하면 여기에 집계됩니다.";
    guesses_heading: "Guesses", "시도";
    running_scores: "Running scores", "전적";
    rival_heading: "Rival", "상대";
    no_duels_note: "Choose Duel in the menu to play the computer or a friend.", "메뉴에서 대결을 고르면 컴퓨터나 친구와 겨룰 수 있습니다.";
}

impl Lang {
    /// What stands after the marks of a game that was not won.
    pub fn unless_won(self, game: &Game) -> String {
        match game.outcome {
            Outcome::Won => String::new(),
            Outcome::GaveUp => say!(self, "gave up", "포기"),
            Outcome::Unfinished => say!(self, "so far", "진행 중"),
        }
    }

    pub fn wins_and_average(self, statistics: &Statistics) -> String {
        let wins = self.win_count(statistics.wins);
        match statistics.average() {
            Some(average) => say!(self, "{wins}, {average:.1} on average", "{wins}, 평균 {average:.1}번"),
            None => wins,
        }
    }

    pub fn wins_left_out(self, count: usize) -> String {
        let wins = self.win_count(count);
        say!(self, "The chart leaves out {wins}.", "{wins}은 집계에서 빠졌습니다.")
    }
}
