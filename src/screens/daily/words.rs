//! The sentences of this feature, in English and Korean.

use jiff::civil::Date;
use jiff::civil::Weekday;

use super::dailies::{Dailies, Thing};
use crate::domain::baseball::puzzle::Level;
use crate::text::Lang;

labels! {
    weekdays: "Su Mo Tu We Th Fr Sa", "일 월 화 수 목 금 토";
    dailies: "Daily", "오늘의 문제";
    the_number: "Number", "숫자 야구";
    today: "Today", "오늘";
    month: "Month", "달 이동";
    on_to_the_number: "Today's number", "오늘의 숫자";
    on_to_the_puzzle: "Today's puzzle", "오늘의 퍼즐";
    play_again: "Play again", "다시 풀기";
    not_played: "Not played yet", "아직 풀지 않음";
    past_date_note: "A past day is there to play, but does not count for the streak.", "지난 문제도 풀 수 있지만, 연속 기록으로는 세지 않습니다.";
}

sentences! {
    puzzle_of_level(level: Level): "Puzzle, level {level}", "퍼즐, 레벨 {level}";
}

impl Lang {
    pub fn month_of(self, date: Date) -> String {
        let (name, year, month) = (date.strftime("%B"), date.year(), date.month());
        say!(self, "{name} {year}", "{year}년 {month}월")
    }

    pub fn days(self, count: usize) -> String {
        self.count(count, "day", "days", "일")
    }

    pub(super) fn longest_streak_is(self, days: usize) -> String {
        let days = self.days(days);
        say!(self, "Longest streak: {days}", "최장 연속 기록: {days}")
    }

    /// What there is to do today, or else to come back for.
    pub fn reason_to_return(self, dailies: &Dailies) -> String {
        let (streak, next) = (self.days(dailies.streak.current), self.days(dailies.streak.current + 1));
        let level = Level::of_day(dailies.today.tomorrow().unwrap_or(dailies.today));
        match (&dailies.left_on(dailies.today)[..], dailies.has_today_counted()) {
            ([], true) if dailies.today.weekday() == Weekday::Sunday => say!(
                self,
                "That ends the week, with a streak of {streak}. A new one starts tomorrow at level {level}.",
                "{streak} 연속으로 한 주를 마쳤습니다. 내일은 레벨 {level}부터 새 주가 시작됩니다."
            ),
            ([], true) => say!(
                self,
                "Your streak is {streak}. Tomorrow's puzzle is level {level}: make it {next}.",
                "{streak} 연속입니다. 내일은 레벨 {level} 퍼즐로 {next} 연속에 도전하세요."
            ),
            ([], false) => say!(
                self,
                "Tomorrow brings a new number, and a level {level} puzzle.",
                "내일은 새 숫자와 레벨 {level} 퍼즐이 나옵니다."
            ),
            ([Thing::Number], true) => say!(
                self,
                "Your streak is {streak}. Today's number is still to find.",
                "{streak} 연속입니다. 오늘의 숫자가 아직 남았습니다."
            ),
            (_, true) => say!(
                self,
                "Your streak is {streak}. Today's puzzle is still to solve.",
                "{streak} 연속입니다. 오늘의 퍼즐이 아직 남았습니다."
            ),
            (_, false) if dailies.streak.current == 0 => say!(
                self,
                "Everyone gets the same two today. Solve one to start a streak.",
                "오늘은 모두가 같은 문제를 풉니다. 하나만 풀어도 연속 기록이 시작됩니다."
            ),
            (_, false) => say!(
                self,
                "Solve one today, and your streak grows to {next}.",
                "오늘 하나만 풀어도 {next} 연속이 됩니다."
            ),
        }
    }

    /// What is left today and how long the streak is, in a few words.
    pub fn daily_standing(self, dailies: &Dailies) -> String {
        let left = match dailies.left_on(dailies.today)[..] {
            [] => self.either("All done", "모두 마침"),
            [Thing::Number] => self.either("Number due", "숫자 남음"),
            [Thing::Puzzle] => self.either("Puzzle due", "퍼즐 남음"),
            _ => self.either("Both due", "둘 다 남음"),
        };
        match dailies.streak.current {
            0 => left.to_owned(),
            days => say!(self, "{left}, streak {days}", "{left}, {days}일 연속"),
        }
    }
}
