//! The sentences of this feature, in English and Korean.

use crate::domain::baseball::{Rules, ZeroRule};
use crate::text::Lang;

labels! {
    every_title: "all draws", "모든 추첨";
    no_teams: "No teams yet.", "아직 저장한 팀이 없습니다.";
    no_teams_note: "Save a list as a team in Draw, and this will say who was picked most.", "추첨에서 명단을 팀으로 저장하면 누가 많이 뽑혔는지 여기에 나옵니다.";
    team_records_help:
        "How often each member was picked in the team's draws. Orders and groups do not count, and a draw that is run again with the same seed counts once. The left and right arrows go through the teams and their titles.",
        "팀 추첨에서 각자 뽑힌 횟수입니다. 순서 뽑기와 조 편성은 세지 않고, 같은 시드로 다시 돌린 추첨은 한 번만 셉니다. 좌우 방향키로 팀과 제목을 바꿉니다.";
    never_drawn: "Sealed, and not drawn", "봉인하고 추첨하지 않음";
    level_heading: "Level", "레벨";
    no_puzzles_note: "Open Puzzles from the menu, and each one will be listed here.", "메뉴에서 퍼즐을 풀면 여기에 기록이 쌓입니다.";
    puzzle_records_help:
        "The rating rises when you earn more of a puzzle's points than was expected at its level, and falls when you earn fewer. Opening an unfinished puzzle resumes it. To export: homestretch records puzzles --output puzzles.csv",
        "그 레벨에서 기대되는 것보다 높은 점수를 얻으면 레이팅이 오르고, 낮으면 내려갑니다. 진행 중인 퍼즐을 열면 이어서 풉니다. 내보내기: homestretch records puzzles --output puzzles.csv";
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
    race_records_help:
        "Opening a race or a draw shows it again, exactly as it ran. A deleted record can be brought back until you quit. To export: homestretch records races --output races.csv",
        "경주나 추첨을 열면 그때 그대로 다시 보여 줍니다. 지운 기록은 종료하기 전까지 되살릴 수 있습니다. 내보내기: homestretch records races --output races.csv";
    records_help:
        "Best and average cover won games. Those marked * (a set number, a chosen seed, a challenge, hints or a repeat) count as wins, but not there. Par is the average of perfect play, and accuracy says how near to it your choices were, whatever the luck. A deleted record can be brought back until you quit. To export: homestretch records --csv --output games.csv. To add another computer's records: homestretch import PATH",
        "최고 기록과 평균은 성공한 게임으로 계산합니다. * 표시(정답 지정, 시드 지정, 도전장, 힌트, 재도전)는 성공 횟수에만 들어갑니다. 최적 평균은 매번 최선의 수를 불렀을 때의 평균입니다. 정확도는 운과 상관없이 최선의 수에 얼마나 가까웠는지를 나타냅니다. 지운 기록은 종료하기 전까지 되살릴 수 있습니다. 내보내기: homestretch records --csv --output games.csv. 다른 컴퓨터의 기록 합치기: homestretch import PATH";
    running_scores: "Running scores", "전적";
    rival_heading: "Rival", "상대";
    no_duels_note: "Choose Duel in the menu to play the computer or a friend.", "메뉴에서 대결을 고르면 컴퓨터나 친구와 겨룰 수 있습니다.";
    duel_records_help:
        "Wins, ties and losses are yours, or the first friend's. Duels are left out of the solo averages. Opening an unfinished duel resumes it. To export: homestretch records duels --output duels.csv",
        "승, 무, 패는 나 또는 첫 번째 선수 기준입니다. 대결은 혼자 하는 게임의 평균에 들어가지 않습니다. 진행 중인 대결을 열면 이어서 합니다. 내보내기: homestretch records duels --output duels.csv";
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
