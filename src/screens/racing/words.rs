//! The sentences of this feature, in English and Korean.

use crate::domain::racing::{Name, Try};
use crate::text::Lang;
use crate::text::tables::table;

labels! {
    car_names: "Cars", "자동차 이름";
    car_names_note: "Names of up to 5 characters, between commas", "5자 이하의 이름을 쉼표로 구분하세요";
    car_names_example: "pobi, woni, jun", "포비, 워니, 준";
    after_sudden_death: "Ties went to sudden death", "동점은 서든 데스로 가렸습니다";
    rounds_note: "Each round a car rolls 0 to 9, and moves on 4 or more", "라운드마다 0~9 중 4 이상이 나오면 한 칸 전진합니다";
    paused: "Paused", "일시 정지";
    each_turn: "Next", "차례로 보기";
    group_word: "Group", "조";
    groups_are_made: "The groups", "조 편성이 끝났습니다";
    copy_table: "Copy table", "표로 복사";
    each_group: "Group", "조별로 보기";
    next_draw: "New draw", "새 추첨";
    absent: "Absent", "자리에 없음";
    next_winner: "Next winner", "다음 당첨자";
    replace_prizes_question: "Another evening of prizes is still open. End it, and go on with this one?", "진행 중인 경품 추첨이 있습니다. 그것을 끝내고 이 추첨으로 이어 갈까요?";
    choose_the_absent: "Choose who is absent with Left and Right, and press x again.", "좌우 방향키로 자리에 없는 사람을 고른 뒤 x를 한 번 더 누르세요.";
    the_draw_stands: "The draw stands: it was decided and saved at the start.", "추첨은 그대로 유효합니다. 결과는 출발할 때 정해져 저장되었습니다.";
    the_race_stands: "The race stands: it was decided and saved at the start.", "경주는 그대로 유효합니다. 결과는 출발할 때 정해져 저장되었습니다.";
    draw_again: "Draw again", "다시 뽑기";
    without_picked: "One more", "더 뽑기";
    pause: "Pause", "일시 정지";
    step: "Step", "한 라운드";
    skip: "Skip", "건너뛰기";
    picture_or_gif: "Image/GIF", "이미지/GIF";
}

sentences! {
    will_race(cars: &str, rounds: &str): "Enter races {cars} over {rounds}.", "Enter를 누르면 {cars}가 {rounds}를 달립니다.";
    absence_question(name: &Name): "Is {name} absent? That goes on the record, and the next in the order wins.", "자리에 없는 당첨자({name})를 뺄까요? 기록에 남고, 다음 순위가 대신 당첨됩니다.";
}

impl Lang {
    /// A column for each group.
    pub fn groups_table(self, groups: &[Vec<&str>], which_try: Try) -> String {
        let heading = (1..=groups.len()).map(|number| self.group(number)).collect();
        let row = |seat| {
            groups
                .iter()
                .map(|group| group.get(seat).map(ToString::to_string).unwrap_or_default())
                .collect()
        };
        let rows = (0..groups.first().map_or(0, Vec::len)).map(row);
        self.for_a_spreadsheet([heading].into_iter().chain(rows), which_try)
    }

    pub fn order_table(self, names: &[&str], which_try: Try) -> String {
        let heading = vec![self.the_order().to_owned(), self.name_heading().to_owned()];
        let rows = names
            .iter()
            .zip(1..)
            .map(|(name, turn): (_, usize)| vec![turn.to_string(), (*name).to_owned()]);
        self.for_a_spreadsheet([heading].into_iter().chain(rows), which_try)
    }

    /// With tabs between the cells, which is what a spreadsheet takes from the clipboard.
    fn for_a_spreadsheet(self, rows: impl Iterator<Item = Vec<String>>, which_try: Try) -> String {
        let with_tabs = csv::WriterBuilder::new().delimiter(b'\t').from_writer(Vec::new());
        let note = self.which_try(which_try).map(|note| format!("{note}\n"));
        table(with_tabs, rows) + &note.unwrap_or_default()
    }
}

impl Lang {
    pub fn steps_gone(self, steps: usize) -> String {
        self.count(steps, "step", "steps", "칸")
    }
}
