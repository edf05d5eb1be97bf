//! The sentences of this feature, in English and Korean.

use jiff::tz::TimeZone;

use crate::domain::lists::csv_writer;
use crate::domain::racing::{Draw, Method, Name, Pick, Prizes, Seal};
use crate::text::Lang;
use crate::text::tables::table;

labels! {
    enter_adds_names: "Enter adds these names to the list.", "Enter를 누르면 명단에 더합니다.";
    add_two_names: "A draw needs at least two names.", "이름을 두 개 이상 넣어 주세요.";
    more_options: "More options", "세부 설정";
    names_label: "Names", "이름";
    paste_prompt: "Type names, paste a list, or drop a file", "이름 입력, 명단 붙여 넣기, 파일 끌어 놓기";
    empty_roster:
        "Type names with commas, paste any list, or give the path of an Excel, CSV or text file.",
        "이름을 쉼표로 구분해 입력하거나, 명단을 붙여 넣거나, 엑셀, CSV, 텍스트 파일의 경로를 입력하세요.";
    pick_label: "Pick", "뽑기";
    count_label: "How many", "인원";
    seed_example: "random", "무작위";
    who_takes_part: "Who takes part", "참가자";
    team: "Team", "팀";
    unsaved_list: "no team", "팀 없이";
    save_team: "Save team", "명단 저장";
    rename: "Rename", "이름 변경";
    title_label: "Title", "제목";
    title_row: "For", "제목";
    title_example: "such as coffee", "예: 커피";
    turns_need_a_team: "Name this team, so that it can remember who has had a turn.", "누가 뽑혔는지 기억하려면 팀으로 저장해야 합니다. 팀 이름을 정하세요.";
no_repeats: "No repeats", "돌아가며 뽑기";
    group_size_label: "Group size", "조 인원";
    usual_label: "Usual", "자주 하는";
    untitled: "no title", "제목 없음";
    groups_label: "Groups", "조 수";
    type_a_name: "Type a name first.", "이름을 먼저 입력하세요.";
    about_sealing: "A sealed draw lets everyone check that you could not steer it.", "진행자가 결과를 조작하지 않았음을 누구나 확인할 수 있는 방식입니다.";
    about_no_repeats: "Nobody is picked again until everyone has had a turn.", "모두 한 번씩 뽑힐 때까지 같은 사람을 다시 뽑지 않습니다.";
    about_seeds: "Any word. The same word and names give the same race again.", "아무 단어나 쓰세요. 단어와 명단이 같으면 같은 경주가 나옵니다.";
    seed_label: "Seed", "시드";
    sealed_label: "Sealed", "봉인 추첨";
    seal_it: "Seal", "봉인";
    copy_seal: "Copy seal", "봉인 복사";
    waiting_seal: "Sealed draw", "봉인한 추첨";
    abandon: "Abandon", "취소";
    another_seal_waits: "This seal from another window still waits for its word, so no new one was made.", "다른 창에서 만든 이 봉인이 아직 단어를 기다리고 있어 새로 봉인하지 않았습니다.";
    abandon_question: "Abandon this sealed draw? It stays on the record as a try.", "봉인한 추첨을 취소할까요? 취소한 사실은 기록에 남습니다.";
    publish_the_seal: "1. Post this seal where everyone sees it. The list is now locked.", "1. 이 봉인을 모두가 보는 곳에 올리세요. 명단은 이제 바꿀 수 없습니다.";
    ask_for_a_word: "2. Have someone else write down, in public, a word that you could not guess.", "2. 다른 사람에게 진행자가 짐작할 수 없는 단어를 공개된 곳에 적어 달라고 하세요.";
    key_comes_after: "3. The race is drawn from that word and a hidden key, which is shown at the end.", "3. 그 단어와 숨겨 둔 열쇠로 추첨합니다. 열쇠는 결과와 함께 공개됩니다.";
    their_word: "Their word", "받은 단어";
    word_is_needed: "Type the word that was given.", "받은 단어를 입력하세요.";
    a_seal_is_waiting: "A sealed draw waits for its word. F8 opens it.", "봉인한 추첨이 단어를 기다리고 있습니다. F8로 여세요.";
    next_match: "Next match", "다음 찾기";
    save_csv: "Save CSV", "CSV 저장";
    end_prizes: "End", "행사 끝내기";
    prizes_have_ended: "Ended", "끝난 행사";
    end_prizes_question: "End this evening of prizes? Its summary stays in Records.", "경품 추첨을 끝낼까요? 결과는 기록에 남습니다.";
    list_has_changed: "Another window has changed who takes part. Check the list, and press Enter again.", "다른 창에서 참가자가 바뀌었습니다. 명단을 확인하고 Enter를 다시 누르세요.";
    find: "Find", "찾기";
    type_to_find: "Tab here to find a name", "Tab으로 와서 이름 찾기";
    back_to_preview: "Preview", "명단 다시 확인";
    tick: "Tick", "참가/불참";
    empty_list: "Clear", "명단 비우기";
    new_list: "New list", "새 명단";
    next_choice: "Next choice", "다음 항목";
}

sentences! {
    taking_part(present: usize, listed: usize): "{present} of {listed} taking part", "{listed}명 중 {present}명 참가";
    delete_team_question(name: &str): "Delete the team {name}? Its draws stay in Records.", "{name} 팀을 지울까요? 추첨 기록은 남습니다.";
    replace_team_question(name: &str): "There is a team {name} already. Replace its members?", "{name} 팀이 이미 있습니다. 그 팀의 명단을 바꿀까요?";
    name_removed(name: &str): "Removed {name}. F2 undoes that.", "명단에서 뺐습니다: {name} (F2로 되돌리기)";
    picked_so_often(count: usize): "picked {count}x", "{count}번 당첨";
    had_a_turn(count: usize): "{count} had a turn", "{count}명은 이미 뽑힘";
    owed_a_turn(count: usize): "{count} picked with no race", "{count}명은 바로 당첨";
    have_won(count: usize): "{count} won already", "{count}명은 이미 당첨";
    are_away(count: usize): "{count} away", "{count}명 불참";
    has_won(name: &Name): "{name} has won a prize already, and stays on the list as a winner.", "이미 경품에 당첨된 사람이라 명단에 그대로 둡니다: {name}";
}

impl Lang {
    pub fn list_replaced(self, count: usize) -> String {
        let names = self.people(count);
        say!(
            self,
            "They replace the earlier {names}.",
            "이전 명단 {names}을 대신합니다."
        )
    }

    pub fn names_added(self, count: usize, known: usize) -> String {
        let added = self.people(count);
        match known {
            0 => say!(self, "Added {added}.", "{added}을 더했습니다."),
            _ => say!(
                self,
                "Added {added}; {known} listed already.",
                "{added}을 더했습니다. {known}명은 이미 있었습니다."
            ),
        }
    }

    /// `owed` others are picked without racing.
    pub fn will_draw(self, draw: &Draw, cars: usize, owed: usize) -> String {
        let purpose = draw
            .title
            .as_ref()
            .map(|title| say!(self, " for {title}", "{title}: "))
            .unwrap_or_default();
        let (count, groups) = (draw.stake(cars, owed).count, draw.groups(cars).unwrap_or(0));
        match (draw.method, count) {
            (Method::First, 1) => say!(
                self,
                "The first of {cars} cars is picked{purpose}.",
                "{purpose}{cars}명 중 1등이 당첨됩니다."
            ),
            (Method::Last, 1) => say!(
                self,
                "The last of {cars} cars is picked{purpose}.",
                "{purpose}{cars}명 중 꼴찌가 당첨됩니다."
            ),
            (Method::First, _) => say!(
                self,
                "The first {count} of {cars} cars are picked{purpose}.",
                "{purpose}{cars}명 중 먼저 들어온 {count}명이 당첨됩니다."
            ),
            (Method::Last, _) => say!(
                self,
                "The last {count} of {cars} cars are picked{purpose}.",
                "{purpose}{cars}명 중 늦게 들어온 {count}명이 당첨됩니다."
            ),
            (Method::Order, _) => say!(
                self,
                "A race puts {cars} people in order{purpose}.",
                "{purpose}경주로 {cars}명의 순서를 정합니다."
            ),
            (Method::Groups | Method::GroupSize, _) => {
                let groups = self.count(groups, "group", "groups", "개 조");
                say!(
                    self,
                    "A race splits {cars} people into {groups}{purpose}.",
                    "{purpose}경주로 {cars}명을 {groups}로 나눕니다."
                )
            }
        }
    }

    pub fn method(self, method: Method) -> String {
        match method {
            Method::First => self.pick(Pick::First),
            Method::Last => self.pick(Pick::Last),
            Method::Order => self.pick(Pick::Order),
            Method::Groups => say!(self, "groups", "조 편성"),
            Method::GroupSize => say!(self, "groups of a size", "몇 명씩 나누기"),
        }
    }

    /// A row for each winner, and for each who was struck. It starts with a BOM so that Excel reads Hangul correctly.
    pub fn prizes_csv(self, prizes: &Prizes, zone: &TimeZone) -> String {
        let heading = [
            self.either("Prize", "순번"),
            self.title_label(),
            self.name_heading(),
            self.result(),
            self.date_heading(),
            self.either("Try", "추첨 회차"),
            self.either("Seal", "봉인"),
        ];
        let mut rows = vec![heading.map(str::to_owned).to_vec()];
        for (prize, number) in prizes.drawn.iter().zip(1_usize..) {
            let title = prize.setup.title().map_or("", Name::as_str);
            let date = zone.to_datetime(prize.started_at).date();
            let seal = Seal::of_held(&prize.setup).map(|seal| seal.to_string());
            let won = prize.picked().into_iter().map(|car| (car, self.either("won", "당첨")));
            let replaced = prize
                .replacements
                .iter()
                .map(|&replacement| (replacement.car, self.replacement_cause(replacement)));
            let row = |(car, result): (usize, &str)| {
                vec![
                    number.to_string(),
                    title.to_owned(),
                    prize.setup.name(car).to_string(),
                    result.to_owned(),
                    date.to_string(),
                    prize.which_try.number.to_string(),
                    seal.clone().unwrap_or_default(),
                ]
            };
            rows.extend(won.chain(replaced).map(row));
        }
        format!("\u{feff}{}", table(csv_writer(), rows))
    }
}
