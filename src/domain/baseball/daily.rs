//! Which dates have a daily number, and the streak.

use std::collections::{BTreeMap, BTreeSet};
use std::iter::successors;

use jiff::civil::{Date, date};

use super::puzzle::{Attempt, Source};
use super::{Game, Origin, Outcome};

pub const FIRST_DATE: Date = date(2000, 1, 1);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DateError {
    Malformed,
    TooEarly,
    Future { today: Date },
}

pub fn parse_date(text: &str, today: Date, played: &[Game]) -> Result<Date, DateError> {
    let text = text.trim();
    // jiff also accepts times and other layouts, so the date must print back exactly as it was written.
    let date = text
        .parse::<Date>()
        .ok()
        .filter(|date| date.to_string() == text)
        .ok_or(DateError::Malformed)?;
    if date < FIRST_DATE {
        Err(DateError::TooEarly)
    } else if date > last_date(today, played) {
        Err(DateError::Future { today })
    } else {
        Ok(date)
    }
}

/// Returns the latest date that may be played. That is today, unless the player began a later date's game and then
/// moved to a time zone further west.
pub fn last_date(today: Date, played: &[Game]) -> Date {
    // Time zones span 26 hours, so such a game is at most two dates ahead.
    let begun = |date: &Date| played.iter().any(|game| game.daily_date() == Some(*date));
    successors(Some(today), |date| date.tomorrow().ok())
        .take(3)
        .filter(begun)
        .last()
        .unwrap_or(today)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Streak {
    pub current: usize,
    pub longest: usize,
}

impl Streak {
    /// A day counts if its number or its puzzle was begun on that day and solved. A streak stays alive until the end of
    /// the day after its last, unless both of that day's were given up.
    pub fn of(played: &[Game], puzzles: &[Attempt], today: Date) -> Self {
        let won_on_its_day = |game: &Game| match game.origin {
            Origin::Daily { date, started_on } if date == started_on && !game.is_repeat => {
                (game.outcome == Outcome::Won).then_some(date)
            }
            _ => None,
        };
        // A puzzle that was given up has shown its answer, so only the first finish counts.
        let mut finished: BTreeMap<Date, &Attempt> = BTreeMap::new();
        for attempt in puzzles.iter().filter(|attempt| attempt.is_over()) {
            if let Source::Daily(date) = attempt.deal.source {
                finished.entry(date).or_insert(attempt);
            }
        }
        let solved = finished
            .iter()
            .filter(|(date, attempt)| attempt.outcome() == Outcome::Won && attempt.was_begun_on(**date));
        let wins: BTreeSet<Date> = played
            .iter()
            .filter_map(won_on_its_day)
            .chain(solved.map(|(&date, _)| date))
            .collect();
        let (mut run, mut longest, mut due) = (0, 0, None);
        for win in wins {
            run = if due == Some(win) { run + 1 } else { 1 };
            longest = run.max(longest);
            due = win.tomorrow().ok();
        }
        let gave_up_when_due = played
            .iter()
            .any(|game| game.daily_date() == due && game.outcome == Outcome::GaveUp);
        let alive = due.is_some_and(|due| due >= today && !(gave_up_when_due && finished.contains_key(&due)));
        Self {
            current: if alive { run } else { 0 },
            longest,
        }
    }
}

#[cfg(test)]
mod tests {
    use jiff::Timestamp;

    use super::*;
    use crate::domain::baseball::Dealer;
    use crate::domain::baseball::puzzle::Deal;
    use crate::domain::seed::Chance;

    fn day(day: i8) -> Date {
        date(2026, 12, day)
    }

    fn wins(date_and_start: &[(i8, i8)]) -> Vec<Game> {
        let (mut dealer, mut played) = (Dealer::new(Chance::named(&["test"]), None, vec![]), vec![]);
        for &(date, started_on) in date_and_start {
            let mut game = dealer.daily(day(date), day(started_on), &played, Timestamp::UNIX_EPOCH);
            game.guess(&game.secret.to_string()).unwrap();
            played.push(game);
        }
        played
    }

    #[test]
    fn the_streak_counts_wins_begun_on_their_own_date() {
        let played = wins(&[(1, 1), (2, 2), (3, 3), (4, 5), (5, 5), (6, 6), (6, 6)]);
        assert_eq!(Streak::of(&played, &[], day(6)), Streak { current: 2, longest: 3 });
        assert_eq!(Streak::of(&played, &[], day(7)).current, 2);
        assert_eq!(Streak::of(&played, &[], day(8)).current, 0);
        assert!(played[5].is_scored() && !played[6].is_scored());
    }

    #[test]
    fn a_puzzle_keeps_the_streak_as_a_number_does() {
        let solved = |date, started_on| {
            let deal = Deal::daily(day(date));
            let mut attempt = Attempt::new(
                1,
                deal.clone(),
                deal.make().unwrap(),
                Timestamp::UNIX_EPOCH,
                day(started_on),
            );
            attempt.answers.push(attempt.puzzle.answer);
            attempt
        };
        let played = wins(&[(6, 6), (8, 8)]);
        assert_eq!(Streak::of(&played, &[solved(7, 7), solved(8, 8)], day(8)).current, 3);
        assert_eq!(Streak::of(&played, &[solved(7, 8)], day(8)).current, 1);
        let given_up = Attempt {
            answers: Vec::new(),
            gave_up: true,
            ..solved(7, 7)
        };
        assert_eq!(Streak::of(&played, &[given_up, solved(7, 7)], day(8)).current, 1);
    }

    #[test]
    fn flying_west_loses_neither_the_streak_nor_the_date() {
        let played = wins(&[(5, 5), (6, 6)]);
        assert_eq!(Streak::of(&played, &[], day(5)).current, 2);
        assert_eq!(parse_date("2026-12-06", day(5), &played), Ok(day(6)));
    }

    #[test]
    fn refuses_dates_without_a_number() {
        let parse = |text| parse_date(text, day(25), &[]);
        assert_eq!(parse("2000-01-01"), Ok(FIRST_DATE));
        assert_eq!(parse("1999-12-31"), Err(DateError::TooEarly));
        assert_eq!(parse("2026-12-26"), Err(DateError::Future { today: day(25) }));
        for text in ["2026-02-30", "20261201", "2026-1-1", "2026-12-01T09:00", "today"] {
            assert_eq!(parse(text), Err(DateError::Malformed), "{text}");
        }
    }
}
