//! The sentences of this feature, in English and Korean.

use crate::domain::racing::{Name, Try};
use crate::text::Lang;
use crate::text::tables::table;

labels! {
    car_names: "Cars", "자동차 이름";
    car_names_note: "Names of up to 5 characters, between commas", "5자 이하의 이름을 쉼표로 구분하세요";
    car_names_example: "pobi, woni, jun", "포비, 워니, 준";
    after_sudden_death: "Ties went to sudden death", "동점은 서든 데스로 가렸습니다";
    rounds_note: "Each round, a roll of 4 or more moves a car", "라운드마다 4 이상이 나오면 한 칸 전진합니다";
    paused: "Paused", "일시 정지";
    first_up: "First up", "첫 순서";
    racing_help:
        "Each round every car rolls 0-9 and moves one step on 4 or more. Every car that went furthest wins. A lane shows the roll, the distance, and the exact chance to finish first, alone or jointly.",
        "라운드마다 자동차가 0-9 중 하나를 굴려 4 이상이면 한 칸 전진합니다. 가장 멀리 간 자동차는 모두 우승입니다. 차선에는 굴린 수, 거리, 그리고 공동 1위를 포함한 정확한 우승 확률이 나옵니다.";
        draw_help:
        "Each round every car rolls 0-9 and moves one step on 4 or more. Cars tied for a picked place run sudden-death rounds. Everyone has the same chance, whatever the order of the list.",
        "라운드마다 자동차가 0-9 중 하나를 굴려 4 이상이면 한 칸 전진합니다. 뽑힐 자리에서 비기면 비긴 차끼리 서든 데스를 합니다. 명단 순서와 상관없이 확률은 모두 같습니다.";
    race_form_help:
        "Name the cars, with 1 to 5 characters each and commas between them, and say how many rounds to run. For longer names, or to pick one person, use Draw.",
        "자동차 이름을 5자 이하로 쉼표로 구분해 쓰고, 몇 라운드를 달릴지 정하세요. 이름이 길거나 한 사람을 뽑으려면 추첨을 쓰세요.";
    race_result_help:
        "The figure beside each name is the distance that it went. Sharing gives a command that replays this very race.",
        "이름 옆의 숫자는 달린 거리입니다. 공유하면 이 경주를 그대로 다시 돌리는 명령어가 나옵니다.";
    pick_result_help:
        "The figure beside each name is the distance that it went. Pick next draws again without those just picked. Next prize begins a series of prizes in which nobody wins twice. Sharing gives a command that replays this very draw.",
        "이름 옆의 숫자는 달린 거리입니다. '더 뽑기'는 방금 뽑힌 사람을 빼고 이어서 뽑습니다. '다음 경품'을 고르면 한 사람이 두 번 당첨되지 않는 경품 추첨이 시작됩니다. 공유하면 이 추첨을 그대로 다시 돌리는 명령어가 나옵니다.";
    groups_result_help:
        "The groups were dealt in the order of the finish. The table pastes into a spreadsheet. Sharing gives a command that replays this very draw.",
        "도착 순서대로 조를 나눴습니다. 표로 복사하면 엑셀에 붙여 넣을 수 있습니다. 공유하면 이 추첨을 그대로 다시 돌리는 명령어가 나옵니다.";
    groups_are_made: "The groups", "조 편성이 끝났습니다";
    copy_table: "Copy table", "표로 복사";
    each_group: "Group", "조별로 보기";
    next_draw: "Next draw", "다음 추첨";
    absent: "Absent", "자리에 없음";
    next_winner: "Next winner", "다음 당첨자";
    replace_prizes_question: "Another evening of prizes is still open. End it, and go on with this one?", "진행 중인 경품 추첨이 있습니다. 그것을 끝내고 이 추첨으로 이어 갈까요?";
    choose_the_absent: "Choose who is absent with Left and Right, and press x again.", "좌우 방향키로 자리에 없는 사람을 고른 뒤 x를 한 번 더 누르세요.";
    the_draw_stands: "The draw stands: it was decided and saved at the start.", "추첨은 그대로 유효합니다. 결과는 출발할 때 정해져 저장되었습니다.";
    the_race_stands: "The race stands: it was decided and saved at the start.", "경주는 그대로 유효합니다. 결과는 출발할 때 정해져 저장되었습니다.";
    draw_again: "Redraw", "다시 뽑기";
    without_picked: "Pick next", "더 뽑기";
    pause: "Pause", "일시 정지";
    step: "Step", "한 라운드";
    skip: "Skip", "건너뛰기";
    picture_or_gif: "Image/GIF", "이미지/GIF";
}

sentences! {
    such_as(example: &str): "such as {example}", "예: {example}";
    absence_question(name: &Name): "Is {name} absent? That goes on the record, and the next in the order wins.", "자리에 없는 당첨자({name})를 뺄까요? 기록에 남고, 다음 순위가 대신 당첨됩니다.";
}

impl Lang {
    /// A column for each group, with tabs between, which is what a spreadsheet takes from the clipboard.
    pub fn groups_table(self, groups: &[Vec<&str>], which_try: Try) -> String {
        let heading = (1..=groups.len()).map(|number| self.group(number)).collect();
        let row = |seat| {
            groups
                .iter()
                .map(|group| group.get(seat).map(ToString::to_string).unwrap_or_default())
                .collect()
        };
        let rows = (0..groups.first().map_or(0, Vec::len)).map(row);
        let with_tabs = csv::WriterBuilder::new().delimiter(b'\t').from_writer(Vec::new());
        let note = self.which_try(which_try).map(|note| format!("{note}\n"));
        table(with_tabs, [heading].into_iter().chain(rows)) + &note.unwrap_or_default()
    }
}
