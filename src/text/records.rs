//! The records.

use super::{Lang, harmless};
use crate::domain::baseball::Outcome;
use crate::domain::racing::{RaceRecord, RaceSetup};
use crate::records::{Edited, Record};

labels! {
    newest_first: "Newest first", "최근 기록";
    times_picked: "Times picked", "당첨 횟수";
    races_and_draws: "Races and draws", "경주와 추첨";
    races: "Races", "경주";
    no_games: "No games yet.", "아직 기록이 없습니다.";
    no_games_note: "Play Baseball from the menu, and every game will be listed here.", "메뉴에서 숫자 야구를 하면 여기에 기록이 쌓입니다.";
    no_races: "No races yet.", "아직 경주 기록이 없습니다.";
    no_races_note: "Races and draws are kept here, ready to replay.", "경주와 추첨을 하면 여기에서 다시 볼 수 있습니다.";
    no_scored_wins: "Win without hints to start this chart.", "힌트 없이 성공하면 여기에 집계됩니다.";
    date_heading: "Date", "날짜";
    number_heading: "Number", "정답";
    guesses_heading: "Guesses", "시도";
    wins: "Wins", "성공";
    give_ups: "Give-ups", "포기";
    best: "Best", "최고";
    average: "Average", "평균";
    result_and_accuracy: "Result/accuracy", "결과/정확도";
    daily_mark: "daily", "오늘의 숫자";
    erase_button: "Erase all...", "전체 삭제...";
    about_erasing: "Erases every game, puzzle, duel and race, after writing a backup.", "백업을 만든 뒤 게임, 퍼즐, 대결, 경주 기록을 모두 지웁니다.";
    erase_question: "Erase every game, puzzle, duel and race? A backup is written first.", "게임, 퍼즐, 대결, 경주 기록을 모두 지울까요? 먼저 백업을 만듭니다.";
    wrong_word: "That is not the word.", "입력한 단어가 다릅니다.";
    erase_word: "erase", "삭제";
    not_saving: "Not saving", "저장 안 됨";
    race_records_help:
        "Opening a race or a draw shows it again, exactly as it ran. A deleted record can be brought back until you quit. To export: homestretch records races --output races.csv",
        "경주나 추첨을 열면 그때 그대로 다시 보여 줍니다. 지운 기록은 종료하기 전까지 되살릴 수 있습니다. 내보내기: homestretch records races --output races.csv";
    records_help:
        "Best and average cover won games. Those marked * (a set number, a chosen seed, a challenge, hints or a repeat) count as wins, but not there. Par is the average of perfect play, and accuracy says how near to it your choices were, whatever the luck. A deleted record can be brought back until you quit. To export: homestretch records --csv --output games.csv. To add another computer's records: homestretch import PATH",
        "최고 기록과 평균은 성공한 게임으로 계산합니다. * 표시(정답 지정, 시드 지정, 도전장, 힌트, 재도전)는 성공 횟수에만 들어갑니다. 최적 평균은 매번 최선의 수를 불렀을 때의 평균입니다. 정확도는 운과 상관없이 최선의 수에 얼마나 가까웠는지를 나타냅니다. 지운 기록은 종료하기 전까지 되살릴 수 있습니다. 내보내기: homestretch records --csv --output games.csv. 다른 컴퓨터의 기록 합치기: homestretch import PATH";
}

sentences! {
    type_to_go_on(word: &str): "To go on, type the word '{word}'.", "계속하려면 '{word}'라고 입력하세요.";
    race_number(number: i64): "Race {number}", "{number}번 경주";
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

    pub fn histogram(self, scored: usize, wins: usize) -> String {
        if scored == wins {
            say!(self, "Wins by guesses", "시도 횟수 분포")
        } else {
            say!(self, "{scored} scored, by guesses", "집계된 {scored}판의 시도 횟수")
        }
    }

    /// Such as "Draw (last), 12 names, 10 rounds".
    pub fn setup_summary(self, setup: &RaceSetup) -> String {
        let (size, rounds) = (setup.names.len(), self.rounds(setup.rounds.count()));
        if let Some(groups) = setup.purpose.groups {
            let people = self.people(size);
            return say!(
                self,
                "Draw ({groups} groups), {people}, {rounds}",
                "추첨 ({groups}개 조), {people}, {rounds}"
            );
        }
        match setup.stake() {
            Some(stake) if stake.count > 1 && !setup.is_order() => {
                let (pick, count, people) = (self.pick(stake.pick), stake.count, self.people(size));
                say!(
                    self,
                    "Draw ({pick} {count}), {people}, {rounds}",
                    "{people} 중 {count}명 추첨 ({pick}부터), {rounds}"
                )
            }
            Some(stake) => format!(
                "{} ({}), {}, {rounds}",
                self.draw(),
                self.pick(stake.pick),
                self.people(size)
            ),
            None => format!("{}, {}, {rounds}", self.race(), self.cars(size)),
        }
    }

    /// Its title and team where it has them, and otherwise its summary.
    pub fn setup_title(self, setup: &RaceSetup) -> String {
        match (&setup.purpose.title, &setup.purpose.team) {
            (Some(title), Some(team)) => format!("{title} ({team})"),
            (Some(title), None) => title.to_string(),
            (None, Some(team)) => format!("{team}: {}", self.setup_summary(setup)),
            (None, None) => self.setup_summary(setup),
        }
    }

    pub fn race_title(self, race: &RaceRecord) -> String {
        let title = self.setup_title(&race.setup);
        match self.which_try(race.which_try) {
            Some(which) => format!("{title}, {which}"),
            None => title,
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
