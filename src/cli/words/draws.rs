//! Draws, teams and seals.

use std::path::Path;

use jiff::civil::Date;

use crate::domain::racing::{Name, Team};
use crate::store::LeftOut;
use crate::text::lists::some_of;
use crate::text::{Lang, harmless, quoted};

labels! {
    too_many_owed: "--owed needs --pick first or last, and must name fewer people than --count.", "--owed는 --pick first나 last와 함께, --count보다 적은 인원만 쓸 수 있습니다.";
    no_teams_yet: "No teams yet. Save one with: homestretch team NAME NAMES", "아직 저장한 팀이 없습니다. 저장하려면: homestretch team NAME NAMES";
    no_repeat_needs_a_team: "--no-repeat needs --team, which remembers who has had a turn.", "--no-repeat는 --team과 함께 쓰세요. 누가 뽑혔는지는 팀에 기록됩니다.";
    team_needs_saving: "A team cannot be saved with --no-save; leave that option out.", "--no-save로는 팀을 저장할 수 없습니다. 그 옵션을 빼세요.";
    sealed_draws: "Sealed draws", "봉인 추첨";
    no_seals: "No sealed draws yet.", "아직 봉인한 추첨이 없습니다.";
    seal_is_broken:
        "This is not the draw that was sealed: a name, an option or the key differs. Nothing was drawn.",
        "봉인한 추첨과 다릅니다. 명단, 옵션, 열쇠 중 하나가 달라서 추첨하지 않았습니다.";
    after_sealing:
        "Publish the seal and keep the key. Once someone else has given a word in public, run draw with the same names and options, and --key, --word and --seal.",
        "봉인은 공개하고 열쇠는 간직하세요. 다른 사람이 공개된 곳에서 단어를 정해 주면, 같은 명단과 옵션에 --key, --word, --seal을 붙여 draw를 실행하세요.";
    result_is_decided: "The result is decided and kept.", "결과는 이미 정해져 기록되었습니다.";
}

sentences! {
    sudden_death_round(round: usize): "Sudden death, round {round}", "서든 데스 {round}라운드";
    tie_for(first: usize, last: usize): "tie for places {first}-{last}", "{first}-{last}위 결정전";
    owed_is_not_listed(name: &Name): "--owed: {name} is not on the list.", "--owed: 명단에 없는 이름입니다: {name}";
    since(date: Date): "Since {date}", "{date}부터";
    bad_word(option: &str): "{option} needs a word.", "{option}에는 단어를 쓰세요.";
}

impl Lang {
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

    pub fn bad_seal(self, text: &str) -> String {
        let text = quoted(text);
        say!(
            self,
            "{text} is not a seal, which is 32 characters from 0-9 and a-f; copy it whole.",
            "{text}: 봉인이 아닙니다. 봉인은 0-9와 a-f로 된 32자입니다. 빠짐없이 복사하세요."
        )
    }

    pub fn cannot_replace(self, name: &Name) -> String {
        let name = quoted(name.as_str());
        say!(
            self,
            "--strike: {name} is not a winner of this draw, or nobody is left to take the place.",
            "--strike: {name}: 이 추첨의 당첨자가 아니거나, 대신할 사람이 없습니다."
        )
    }

    pub fn bad_picture_ending(self, path: &Path) -> String {
        let path = harmless(&path.to_string_lossy());
        say!(
            self,
            "--picture: '{path}' must end in .png for the result's card, or in .gif for the whole race.",
            "--picture: '{path}' 파일 이름은 .png(결과 카드)나 .gif(경주 전체)로 끝나야 합니다."
        )
    }

    pub fn picture_failed(self, path: &Path, cause: &str) -> String {
        let path = harmless(&path.to_string_lossy());
        say!(
            self,
            "The result stands, but its picture could not be written to '{path}' ({cause}).",
            "결과는 그대로 유효하지만, 이미지를 '{path}' 파일에 쓰지 못했습니다({cause})."
        )
    }
}
