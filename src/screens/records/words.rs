//! The sentences of this feature, in English and Korean.

use crate::domain::baseball::{Rules, ZeroRule};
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
    newest_first: "Newest first", "최근 기록";
    races: "Races", "경주";
    no_games_note: "Play Baseball from the menu, and every game will be listed here.", "메뉴에서 숫자 야구를 하면 여기에 기록이 쌓입니다.";
    no_races_note: "Races and draws are kept here, ready to replay.", "경주와 추첨을 하면 여기에서 다시 볼 수 있습니다.";
    no_scored_wins: "Win without hints to start this chart.", "힌트 없이 성공하면 여기에 집계됩니다.";
    number_heading: "Number", "정답";
    guesses_heading: "Guesses", "시도";
    best: "Best", "최고";
    average: "Average", "평균";
    result_and_accuracy: "Result/accuracy", "결과/정확도";
    daily_mark: "daily", "오늘의 숫자";
    running_scores: "Running scores", "전적";
    rival_heading: "Rival", "상대";
    no_duels_note: "Choose Duel in the menu to play the computer or a friend.", "메뉴에서 대결을 고르면 컴퓨터나 친구와 겨룰 수 있습니다.";
}

impl Lang {
    pub fn histogram(self, scored: usize, wins: usize) -> String {
        if scored == wins {
            say!(self, "Wins by guesses", "시도 횟수 분포")
        } else {
            say!(self, "{scored} scored, by guesses", "집계된 {scored}판의 시도 횟수")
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
}
