//! Teams, titles and groups.

use jiff::civil::Date;

use super::lists::some_of;
use super::{Lang, quoted};
use crate::domain::racing::{Name, Team, Wanted};
use crate::records::LeftOut;

labels! {
    who_takes_part: "Who takes part", "참가자";
    groups_are_made: "The groups", "조 편성이 끝났습니다";
    team: "Team", "팀";
    teams: "Teams", "팀";
    team_name: "Team name", "팀 이름";
    unsaved_list: "unsaved list", "저장 안 한 명단";
    save_team: "Save team", "명단 저장";
    rename: "Rename", "이름 변경";
    name_is_taken: "There is a team with that name already.", "같은 이름의 팀이 이미 있습니다.";
    every_title: "all draws", "모든 추첨";
    title_label: "Title", "제목";
    title_example: "such as coffee", "예: 커피";
    no_repeats: "No repeats", "돌아가며 뽑기";
    group_size_label: "Group size", "조 인원";
    usual_label: "Usual", "자주 하는";
    usual_draws: "Usual draws", "자주 하는 추첨";
    untitled: "no title", "제목 없음";
    copy_table: "Copy table", "표로 복사";
    each_group: "Group", "조별로 보기";
    groups_label: "Groups", "조 수";
    the_groups: "The groups", "조 편성";
    too_many_owed: "--owed needs --pick first or last, and must name fewer people than --count.", "--owed는 --pick first나 last와 함께, --count보다 적은 인원만 쓸 수 있습니다.";
    last_to_have_a_turn: "Everyone else has had a turn", "다른 사람은 모두 한 번씩 뽑혔습니다";
    next_draw: "Next draw", "다음 추첨";
    this_month: "This month", "이번 달";
    all_time: "All time", "전체";
    tally_legend: "picks: this month/all time", "당첨: 이번 달/전체";
    no_teams: "No teams yet.", "아직 저장한 팀이 없습니다.";
    no_teams_note: "Save a list as a team in Draw, and this will say who was picked most.", "추첨에서 명단을 팀으로 저장하면 누가 많이 뽑혔는지 여기에 나옵니다.";
    no_teams_yet: "No teams yet. Save one with: homestretch team NAME NAMES", "아직 저장한 팀이 없습니다. 저장하려면: homestretch team NAME NAMES";
    no_repeat_needs_a_team: "--no-repeat needs --team, which remembers who has had a turn.", "--no-repeat는 --team과 함께 쓰세요. 누가 뽑혔는지는 팀에 기록됩니다.";
    team_needs_saving: "A team cannot be saved with --no-save; leave that option out.", "--no-save로는 팀을 저장할 수 없습니다. 그 옵션을 빼세요.";
    team_records_help:
        "How often each member was picked in the team's draws. Orders and groups do not count, and a draw that is run again with the same seed counts once. The left and right arrows go through the teams and their titles.",
        "팀 추첨에서 각자 뽑힌 횟수입니다. 순서 뽑기와 조 편성은 세지 않고, 같은 시드로 다시 돌린 추첨은 한 번만 셉니다. 좌우 방향키로 팀과 제목을 바꿉니다.";
}

sentences! {
    owed_is_not_listed(name: &Name): "--owed: {name} is not on the list.", "--owed: 명단에 없는 이름입니다: {name}";
    since(date: Date): "Since {date}", "{date}부터";
    group(number: usize): "Group {number}", "{number}조";
    short_group(number: usize): "G{number}", "{number}조";
    groups_of(size: usize): "Groups of up to {size}, by finishing order", "도착 순서대로 {size}명 이하씩 조를 나눕니다";
    dealt_into(groups: usize): "{groups} groups, by finishing order", "도착 순서대로 {groups}개 조에 나눕니다";
    delete_team_question(name: &str): "Delete the team {name}? Its draws stay in Records.", "{name} 팀을 지울까요? 추첨 기록은 남습니다.";
    replace_team_question(name: &str): "There is a team {name} already. Replace its members?", "{name} 팀이 이미 있습니다. 그 팀의 명단을 바꿀까요?";
    name_removed(name: &str): "Removed {name}. F2 undoes that.", "명단에서 뺐습니다: {name} (F2로 되돌리기)";
    had_a_turn(count: usize): "{count} had a turn", "{count}명은 이미 뽑힘";
    owed_a_turn(count: usize): "{count} owed a turn", "{count}명은 바로 당첨";
}

impl Lang {
    pub fn wanted(self, wanted: Wanted) -> String {
        match wanted {
            Wanted::Places(pick) => self.pick(pick),
            Wanted::Groups => say!(self, "groups", "조 편성"),
            Wanted::GroupsOfSize => say!(self, "groups by size", "인원별 조 편성"),
        }
    }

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

    pub fn team_would_lose(self, LeftOut { team, members }: &LeftOut) -> String {
        let members = some_of(members.iter().map(Name::as_str));
        say!(
            self,
            "There is a team {team} already, which would lose {members}; add --replace, or choose another name.",
            "{team} 팀이 이미 있습니다. 덮어쓰려면 --replace를 붙이고, 아니면 다른 이름을 쓰세요. 덮어쓰면 빠지는 사람: {members}"
        )
    }

    pub fn no_such_title(self, title: &Name, titles: &[&Name]) -> String {
        let (title, known) = (
            quoted(title.as_str()),
            some_of(titles.iter().map(|title| title.as_str())),
        );
        say!(
            self,
            "No draw has the title {title}; the titles are {known}.",
            "제목이 {title}인 추첨이 없습니다. 있는 제목: {known}"
        )
    }

    pub fn no_such_team(self, name: &str, teams: &[Team]) -> String {
        let name = quoted(name);
        if teams.is_empty() {
            return say!(
                self,
                "There is no team {name}; save one with 'homestretch team NAME NAMES'.",
                "{name} 팀이 없습니다. 'homestretch team NAME NAMES'로 저장하세요."
            );
        }
        let known = some_of(teams.iter().map(|team| team.name.as_str()));
        say!(
            self,
            "There is no team {name}; the teams are {known}.",
            "{name} 팀이 없습니다. 저장된 팀: {known}"
        )
    }
}
