//! What is said about keeping the records, in English and Korean.

use super::{Change, Edited, Fault, FaultKind, NotDrawn, Record};
use crate::text::storage::shown;
use crate::text::{Lang, harmless};

labels! {
    seal_is_spent: "That seal has been drawn or abandoned in another window.", "다른 창에서 이미 추첨했거나 취소한 봉인입니다.";
}

sentences! {
    race_number(number: i64): "Race {number}", "{number}번 경주";
}

impl Lang {
    pub fn not_drawn(self, cause: &NotDrawn) -> String {
        match cause {
            NotDrawn::Unsaved(fault) => {
                let cause = self.fault(fault);
                say!(
                    self,
                    "That needs the records, so nothing was done: {cause}",
                    "기록을 저장할 수 없어 진행하지 않았습니다. {cause}"
                )
            }
            NotDrawn::SealIsSpent => self.seal_is_spent().to_owned(),
            NotDrawn::TurnsHaveMoved => say!(
                self,
                "Others have had their turn since this was sealed. Abandon the seal, and make a new one.",
                "봉인한 뒤에 다른 추첨으로 차례가 바뀌었습니다. 이 봉인을 취소하고 새로 봉인하세요."
            ),
            NotDrawn::TooFewLeft => say!(
                self,
                "Too few on this list have not won yet, so nothing was drawn.",
                "이 명단에는 아직 당첨되지 않은 사람이 모자라 추첨하지 않았습니다."
            ),
            NotDrawn::DrawIsGone => say!(self, "That draw has been deleted.", "이미 지운 추첨입니다."),
            NotDrawn::NoStandIn => say!(
                self,
                "Nobody is left to take that place.",
                "대신 당첨될 사람이 남아 있지 않습니다."
            ),
        }
    }

    pub fn not_edited(self, fault: &Fault) -> String {
        let cause = self.fault(fault);
        say!(
            self,
            "Nothing was changed: {cause}",
            "아무것도 바꾸지 못했습니다. {cause}"
        )
    }

    pub fn left_unsaved(self, lost: &[Change], fault: &Fault) -> String {
        let records = lost
            .iter()
            .filter(|change| !matches!(change, Change::Setting(..)))
            .count();
        let what = match records {
            0 => say!(self, "A setting was", "설정을"),
            1 => say!(self, "1 record was", "기록 1개를"),
            _ => say!(self, "{records} records were", "기록 {records}개를"),
        };
        let cause = self.fault(fault);
        say!(self, "{what} not saved: {cause}", "{what} 저장하지 못했습니다. {cause}")
    }

    pub fn save_fault(self, fault: &Fault) -> String {
        let cause = self.fault(fault);
        say!(self, "Not saving: {cause}", "기록을 저장할 수 없습니다. {cause}")
    }

    pub fn read_fault(self, fault: &Fault) -> String {
        let cause = self.fault(fault);
        say!(
            self,
            "Cannot read the records: {cause}",
            "기록을 읽지 못했습니다. {cause}"
        )
    }

    pub fn fault(self, fault: &Fault) -> String {
        let path = shown(&fault.path);
        match &fault.kind {
            FaultKind::Damaged => say!(
                self,
                "{path} is damaged; move it aside, then rescue its records with 'homestretch import PATH'.",
                "{path} 파일이 손상되었습니다. 다른 곳으로 옮긴 뒤 'homestretch import PATH'로 기록을 되살리세요."
            ),
            FaultKind::Foreign => say!(
                self,
                "{path} is not a Homestretch database and was left untouched; move it aside.",
                "{path} 파일은 Homestretch 기록 파일이 아니라서 그대로 두었습니다. 다른 곳으로 옮기세요."
            ),
            FaultKind::Other(cause) => {
                let cause = harmless(cause);
                say!(
                    self,
                    "{path} could not be used ({cause}); move it aside, then import it.",
                    "{path} 파일을 사용하지 못했습니다({cause}). 다른 곳으로 옮긴 뒤 가져오세요."
                )
            }
            FaultKind::Newer => say!(
                self,
                "{path} is from a newer release and was left untouched; update Homestretch.",
                "{path} 파일은 상위 버전에서 만든 것이라 그대로 두었습니다. Homestretch를 업데이트하세요."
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
            FaultKind::BrokenLink(link) => {
                let link = shown(link);
                say!(
                    self,
                    "{link} leads to a place that is not there; mount its drive, or set HOMESTRETCH_DATA_DIR.",
                    "{link} 경로가 가리키는 곳을 찾을 수 없습니다. 드라이브를 연결하거나 HOMESTRETCH_DATA_DIR로 다른 폴더를 지정하세요."
                )
            }
            FaultKind::NotAFolder(file) => {
                let file = shown(file);
                say!(
                    self,
                    "{file} is a file, not a folder; move it aside, or set HOMESTRETCH_DATA_DIR to a folder.",
                    "{file} 경로는 폴더가 아니라 파일입니다. 파일을 옮기거나 HOMESTRETCH_DATA_DIR로 폴더를 지정하세요."
                )
            }
            FaultKind::NotAFile => say!(
                self,
                "{path} is a folder, not a file; move it aside.",
                "{path} 경로는 파일이 아니라 폴더입니다. 다른 곳으로 옮기세요."
            ),
            FaultKind::NoFolder => say!(
                self,
                "there is no home folder; set HOMESTRETCH_DATA_DIR.",
                "홈 폴더를 찾을 수 없습니다. HOMESTRETCH_DATA_DIR로 폴더를 지정하세요."
            ),
        }
    }

    fn record_name(self, record: &Record) -> String {
        match record {
            Record::Game(game) => self.game_number(game.number),
            Record::Duel(duel) => self.duel_number(duel.number),
            Record::Puzzle(puzzle) => self.puzzle_number(puzzle.number),
            Record::Race(race) => self.race_number(race.number),
        }
    }

    pub fn delete_record_question(self, record: &Record) -> String {
        let name = self.record_name(record);
        say!(self, "Delete {name}?", "{name} 기록을 지울까요?")
    }

    pub fn edited(self, edited: &Edited) -> String {
        match edited {
            Edited::Deleted(record) => {
                let name = self.record_name(record);
                say!(
                    self,
                    "{name} is deleted. Until you quit, u brings it back.",
                    "{name} 기록을 지웠습니다. 종료 전까지 u로 되살릴 수 있습니다."
                )
            }
            Edited::Restored(record) => {
                let name = self.record_name(record);
                say!(self, "{name} is back.", "{name} 기록을 되살렸습니다.")
            }
            Edited::TeamRenamed(name) => say!(self, "The team is now called {name}.", "팀 이름을 바꿨습니다: {name}"),
            Edited::WouldWinTwice => say!(
                self,
                "That prize cannot come back, because one of its winners has won another since.",
                "그 경품의 당첨자가 그 뒤에 다른 경품에 당첨되어 되살릴 수 없습니다."
            ),
            Edited::TeamNameTaken => self.name_is_taken().to_owned(),
            Edited::TeamDeleted(name) => say!(self, "Deleted the team {name}.", "{name} 팀을 지웠습니다."),
            Edited::AlreadyGone => say!(self, "That record was already gone.", "이미 없어진 기록입니다."),
            Edited::Erased { backup: None } => say!(self, "Erased.", "모두 지웠습니다."),
            Edited::Erased { backup: Some(path) } => {
                let path = harmless(&path.to_string_lossy());
                say!(
                    self,
                    "Erased. 'homestretch import' can bring it all back from the backup: {path}",
                    "모두 지웠습니다. 'homestretch import'로 이 백업에서 되살릴 수 있습니다: {path}"
                )
            }
        }
    }
}
