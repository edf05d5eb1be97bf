//! The records.

use jiff::civil::Date;

use super::Lang;
use crate::domain::baseball::Outcome;
use crate::domain::racing::RaceSetup;

const DAYS_WITHOUT_A_YEAR: i32 = 300;

labels! {
    races_and_draws: "Races and draws", "경주와 추첨";
    no_games: "No games yet.", "아직 기록이 없습니다.";
    no_races: "No races yet.", "아직 경주 기록이 없습니다.";
    date_heading: "Date", "날짜";
    wins: "Wins", "성공";
    give_ups: "Give-ups", "포기";
    wrong_word: "That is not the word.", "입력한 단어가 다릅니다.";
    not_saving: "Not saving", "저장 안 됨";
}

sentences! {
    type_to_go_on(word: &str): "To go on, type the word '{word}'.", "계속하려면 '{word}'라고 입력하세요.";
    game_number(number: i64): "Game {number}", "{number}번째 게임";
}

impl Lang {
    pub fn day(self, date: Date, today: Date) -> String {
        let (month, day) = (date.month(), date.day());
        match date {
            _ if date == today => say!(self, "Today", "오늘"),
            _ if today.yesterday().is_ok_and(|yesterday| yesterday == date) => say!(self, "Yesterday", "어제"),
            _ if today
                .since(date)
                .is_ok_and(|age| (0..DAYS_WITHOUT_A_YEAR).contains(&age.get_days())) =>
            {
                let name = date.strftime("%b");
                say!(self, "{name} {day}", "{month}월 {day}일")
            }
            _ => date.to_string(),
        }
    }

    pub fn outcome(self, outcome: Outcome) -> String {
        match outcome {
            Outcome::Won => say!(self, "won", "성공"),
            Outcome::GaveUp => say!(self, "gave up", "포기"),
            Outcome::Unfinished => say!(self, "playing", "진행 중"),
        }
    }

    /// Such as "Draw (last), 12 names, 10 rounds".
    pub fn setup_summary(self, setup: &RaceSetup) -> String {
        let (size, rounds) = (setup.names.len(), self.rounds(setup.rounds().count()));
        if let Some(groups) = setup.groups() {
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
        match (setup.title(), &setup.circumstances.team) {
            (Some(title), Some(team)) => format!("{title} ({team})"),
            (Some(title), None) => title.to_string(),
            (None, Some(team)) => format!("{team}: {}", self.setup_summary(setup)),
            (None, None) => self.setup_summary(setup),
        }
    }
}
