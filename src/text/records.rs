//! The records, and trouble with keeping them.

use super::{Lang, harmless};
use crate::domain::baseball::{Outcome, Statistics};
use crate::domain::racing::Entry;
use crate::domain::records::{Fault, FaultKind};

labels! {
    races_and_draws: "Races and draws", "경주와 추첨";
    races: "Races", "경주";
    no_games: "No games yet.", "아직 기록이 없습니다.";
    no_games_note: "Play Baseball from the menu, and every game will be listed here.", "메뉴에서 숫자 야구를 하면 여기에 기록이 쌓입니다.";
    no_races: "No races yet.", "아직 경주 기록이 없습니다.";
    no_races_note: "Races and draws are kept here, ready to replay.", "경주와 추첨을 하면 여기에서 다시 볼 수 있습니다.";
    no_scored_wins: "No scored win yet.", "아직 집계된 성공이 없습니다.";
    date_heading: "Date", "날짜";
    secret_heading: "Secret", "정답";
    attempts_heading: "Tries", "시도";
    wins: "Wins", "성공";
    give_ups: "Give-ups", "포기";
    best: "Best", "최고";
    average: "Average", "평균";
    histogram: "Wins by attempts", "시도 횟수 분포";
    trend: "Trend", "추이";
    clear_question: "Delete every game and race? This cannot be undone.", "게임과 경주 기록을 모두 지울까요? 되돌릴 수 없습니다.";
    not_saving: "Not saving", "저장 안 됨";
    records_help:
        "Best and average cover won games. Those marked * (a set secret, a chosen seed, hints or a repeat) are listed but left out. Par is the average of perfect play. To export, run: homestretch records --csv",
        "최고 기록과 평균은 성공한 게임으로 계산합니다. * 표시(정답 지정, 시드 지정, 힌트, 재도전)는 목록에만 나옵니다. 기준은 최선으로 추측할 때의 평균입니다. 내보내려면: homestretch records --csv";
}

sentences! {
    game_number(number: i64): "Game {number}", "{number}번째 게임";
}

impl Lang {
    pub fn outcome(self, outcome: Outcome) -> String {
        match outcome {
            Outcome::Won => say!(self, "won", "성공"),
            Outcome::GaveUp => say!(self, "gave up", "포기"),
            Outcome::Unfinished => say!(self, "playing", "진행 중"),
        }
    }

    pub fn recent_average(self, average: f64) -> String {
        let count = Statistics::RECENT;
        say!(self, "last {count}: {average:.2}", "최근 {count}판 {average:.2}")
    }

    /// Such as "Draw (last), 12 names, 10 rounds".
    pub fn entry_summary(self, entry: &Entry) -> String {
        let (size, rounds) = (entry.names.len(), self.rounds(entry.rounds.count()));
        match entry.stake() {
            Some(stake) => format!(
                "{} ({}), {}, {rounds}",
                self.draw(),
                self.pick(stake.pick),
                self.people(size)
            ),
            None => format!("{}, {}, {rounds}", self.race(), self.cars(size)),
        }
    }

    pub fn save_fault(self, fault: &Fault) -> String {
        let cause = self.fault(fault);
        say!(self, "Not saving: {cause}", "기록을 저장하지 못합니다. {cause}")
    }

    pub fn read_fault(self, fault: &Fault) -> String {
        let cause = self.fault(fault);
        say!(
            self,
            "Cannot read the records: {cause}",
            "기록을 읽지 못했습니다. {cause}"
        )
    }

    fn fault(self, fault: &Fault) -> String {
        let path = harmless(&fault.path.to_string_lossy());
        match fault.kind {
            FaultKind::Damaged => say!(
                self,
                "{path} is damaged and was left untouched; move it aside to start a new one.",
                "{path} 파일이 손상되어 그대로 두었습니다. 다른 곳으로 옮기면 새로 만듭니다."
            ),
            FaultKind::Newer => say!(
                self,
                "{path} is from a newer release and was left untouched; update Homestretch.",
                "{path} 파일은 더 새로운 버전에서 만든 것이라 그대로 두었습니다. Homestretch를 업데이트하세요."
            ),
            FaultKind::Locked => say!(
                self,
                "{path} is locked by another program; close that program.",
                "다른 프로그램이 {path} 파일을 잠갔습니다. 그 프로그램을 닫으세요."
            ),
            FaultKind::ReadOnly => say!(
                self,
                "{path} is read-only or cannot be opened; check its permissions or set HOMESTRETCH_DATA_DIR.",
                "{path} 파일이 읽기 전용이거나 열리지 않습니다. 권한을 확인하거나 HOMESTRETCH_DATA_DIR로 다른 폴더를 지정하세요."
            ),
            FaultKind::DiskFull => say!(
                self,
                "the disk that holds {path} is full or failing; free some space.",
                "{path} 파일이 있는 디스크가 가득 찼거나 오류가 났습니다. 공간을 비워 주세요."
            ),
            FaultKind::NoFolder => say!(
                self,
                "there is no home folder; set HOMESTRETCH_DATA_DIR.",
                "홈 폴더를 찾을 수 없습니다. HOMESTRETCH_DATA_DIR로 폴더를 지정하세요."
            ),
        }
    }
}
