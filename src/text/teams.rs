//! Teams, titles and groups.

use super::Lang;
use crate::domain::racing::Team;

labels! {
    teams: "Teams", "팀";
    team_name: "Team name", "팀 이름";
    name_is_taken: "There is a team with that name already.", "같은 이름의 팀이 이미 있습니다.";
    the_groups: "The groups", "조 편성";
    last_to_have_a_turn: "Everyone else here has had a turn", "다른 참가자는 모두 한 번씩 뽑혔습니다";
    this_month: "This month", "이번 달";
    all_time: "All time", "전체";
}

sentences! {
    group(number: usize): "Group {number}", "{number}조";
    short_group(number: usize): "G{number}", "{number}조";
    dealt_into(groups: usize): "{groups} groups, by finishing order", "도착 순서대로 {groups}개 조에 나눕니다";
}

impl Lang {
    pub fn group_lines(self, groups: &[Vec<&str>]) -> Vec<String> {
        let line = |(members, number): (&Vec<&str>, usize)| format!("{}: {}", self.group(number), members.join(", "));
        groups.iter().zip(1..).map(line).collect()
    }

    pub fn team_saved(self, team: &Team) -> String {
        let (name, people) = (&team.name, self.people(team.members.names.len()));
        say!(
            self,
            "Saved the team {name}: {people}.",
            "'{name}' 명단을 저장했습니다({people})."
        )
    }
}
