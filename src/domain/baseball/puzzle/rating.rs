//! A rating in the manner of chess, and the ladder that follows it. It is worked out from the attempts each time, so it
//! is right after any import or deletion.

use std::collections::BTreeSet;

use super::{Attempt, Deal, Level, Source};
use crate::domain::RECENT;
use crate::domain::baseball::deduction::Technique;
use crate::domain::seed::Seed;

/// The rating of a new player, and of a puzzle of the first level.
pub const START: i32 = 1000;
const LEVEL_GAP: i32 = 200;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Rating {
    /// The rating after each puzzle that counted, oldest first.
    pub history: Vec<i32>,
}

impl Rating {
    /// `attempts` are in the order played. Only the first finish of a puzzle counts.
    pub fn of<'a>(attempts: impl IntoIterator<Item = &'a Attempt>) -> Self {
        let mut rating = Self::default();
        let mut seen = BTreeSet::new();
        let attempts: Vec<&Attempt> = attempts.into_iter().collect();
        let recent = &attempts[attempts.len().saturating_sub(RECENT)..];
        for attempt in recent.iter().filter(|attempt| attempt.is_over()) {
            let deal = &attempt.deal;
            let is_first = seen.insert((deal.level, deal.seed().map(|seed| seed.to_string())));
            if is_first && attempt.can_be_rated() {
                rating.add(deal.level, attempt.points(), attempt.seconds);
            }
        }
        rating
    }

    /// Returns the rating just after that attempt, and how far the attempt moved it, if it counted.
    pub fn moved_by(attempt: &Attempt, attempts: &[Attempt]) -> Option<(i32, i32)> {
        let index = attempts.iter().position(|stored| stored.continues(attempt))?;
        let recent = &attempts[(index + 1).saturating_sub(RECENT)..=index];
        let (before, after) = (Self::of(&recent[..recent.len() - 1]), Self::of(recent));
        (after != before).then(|| (after.now(), after.now() - before.now()))
    }

    /// A puzzle that was not timed counts as solved in the standard time.
    fn add(&mut self, level: Level, points: usize, seconds: Option<u32>) {
        let expected = 1.0 / (1.0 + 10_f64.powf(f64::from(of_level(level) - self.now()) / 400.0));
        // No time is quick enough for a whole win, so there is always something to beat. The standard time gives 70%.
        let slowness = seconds.map_or(1.0, |seconds| f64::from(seconds) / f64::from(level.standard_seconds()));
        let earned = points as f64 / Attempt::FULL_POINTS as f64 / (1.0 + 0.43 * slowness.powf(1.5));
        // The first puzzles move it furthest, so that a strong player is not kept on the first level.
        let weight = 90_usize.saturating_sub(2 * self.history.len()).max(40) as f64;
        self.history
            .push(self.now() + (weight * (earned - expected)).round() as i32);
    }

    pub fn now(&self) -> i32 {
        self.history.last().copied().unwrap_or(START)
    }

    pub fn best(&self) -> i32 {
        self.history.iter().copied().max().unwrap_or(START)
    }

    /// The level whose rating is nearest.
    pub fn level(&self) -> Level {
        let gap = |level: &Level| (of_level(*level) - self.now()).abs();
        Level::ALL.into_iter().min_by_key(gap).unwrap_or(Level::FIRST)
    }

    /// The rating from which the ladder deals the next level up.
    pub fn next_level_at(&self) -> Option<i32> {
        Level::new(self.level().number() + 1).map(|next| of_level(next) - LEVEL_GAP / 2 + 1)
    }
}

fn of_level(level: Level) -> i32 {
    START + LEVEL_GAP * (level.number() as i32 - 1)
}

/// Returns the newest unfinished puzzle of the ladder.
pub fn under_way(attempts: &[Attempt]) -> Option<&Attempt> {
    attempts
        .iter()
        .rfind(|attempt| !attempt.is_over() && matches!(attempt.deal.source, Source::Ladder(_)))
}

/// Returns the puzzle that is under way on the ladder, or else a new one at the rating's level.
pub fn next_on_the_ladder(attempts: &[Attempt], fresh: Seed) -> Deal {
    match under_way(attempts) {
        Some(attempt) => attempt.deal.clone(),
        None => Deal::on_the_ladder(Rating::of(attempts).level(), fresh),
    }
}

/// Like `next_on_the_ladder`, for a command, which can name the level, and also resumes a puzzle from a chosen seed.
pub fn left_or_next(attempts: &[Attempt], level: Option<Level>, fresh: Seed) -> Deal {
    let is_wanted = |deal: &Deal| {
        matches!(deal.source, Source::Ladder(_) | Source::ChosenSeed(_))
            && level.is_none_or(|level| level == deal.level)
    };
    let left = attempts
        .iter()
        .rfind(|attempt| !attempt.is_over() && is_wanted(&attempt.deal));
    match left {
        Some(attempt) => attempt.deal.clone(),
        None => Deal::on_the_ladder(level.unwrap_or_else(|| Rating::of(attempts).level()), fresh),
    }
}

/// Returns in how many puzzles each technique needed a hint, the most first.
pub fn help_needed<'a>(attempts: impl IntoIterator<Item = &'a Attempt>) -> Vec<(Technique, usize)> {
    let helped: Vec<Technique> = attempts.into_iter().flat_map(Attempt::helped_with).collect();
    let count = |technique| (technique, helped.iter().filter(|&&other| other == technique).count());
    let mut counts: Vec<_> = Technique::ALL
        .into_iter()
        .map(count)
        .filter(|&(_, count)| count > 0)
        .collect();
    counts.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
    counts
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::domain::seed::Chance;

    /// A player's rating at the end of each of 60 days, with the daily puzzle and one on the ladder each day. `pace` is
    /// their share of the standard time, and they need hints from the level `limit` up.
    fn simulated(pace: f64, limit: usize) -> Vec<i32> {
        let (mut rating, mut chance) = (Rating::default(), Chance::named(&["ladder"]));
        let mut days = Vec::new();
        for date in jiff::civil::date(2026, 12, 21)
            .series(jiff::Span::new().days(1))
            .take(60)
        {
            for level in [Level::of_day(date), rating.level()] {
                let beyond = (level.number() + 1).saturating_sub(limit);
                let points = 100_usize.saturating_sub(10 * chance.below(1 + 6 * beyond)).max(10);
                let luck = 0.6 + chance.below(9) as f64 / 10.0;
                let seconds = f64::from(level.standard_seconds()) * pace * luck * (1.0 + 0.3 * beyond as f64);
                rating.add(level, points, Some(seconds as u32));
            }
            days.push(rating.now());
        }
        days
    }

    /// docs/puzzles.md has these figures.
    #[test]
    fn players_take_weeks_to_settle_and_settle_apart() {
        let on_days = |days: Vec<i32>| [7, 14, 30, 60].map(|day| days[day - 1]);
        let players = [(2.0, 2), (1.0, 4), (0.4, 6)].map(|(pace, limit)| on_days(simulated(pace, limit)));
        assert_eq!(
            players,
            [
                [1010, 995, 1021, 979],
                [1274, 1378, 1496, 1514],
                [1505, 1707, 1955, 2050]
            ]
        );
    }

    #[test]
    fn a_clean_solve_loses_rating_if_it_was_slow_enough() {
        let after = |seconds| {
            let mut rating = Rating::default();
            rating.add(Level::FIRST, 100, seconds);
            rating.now()
        };
        assert!(after(Some(30)) > after(Some(90)) && after(Some(90)) > START && after(Some(300)) < START);
        assert_eq!(after(None), after(Some(Level::FIRST.standard_seconds())));
    }
}
