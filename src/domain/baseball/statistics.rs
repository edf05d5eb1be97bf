//! What a player's games under one rule set add up to.

use std::collections::BTreeSet;

use super::{Game, Outcome, Rules};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Statistics {
    pub wins: usize,
    pub give_ups: usize,
    /// The attempts of each scored win, oldest first.
    pub scored: Vec<usize>,
}

impl Statistics {
    /// How many wins make "lately".
    pub const RECENT: usize = 10;

    pub fn of<'a>(games: impl IntoIterator<Item = &'a Game>, rules: Rules) -> Self {
        let mut statistics = Self::default();
        games
            .into_iter()
            .filter(|game| game.rules == rules)
            .for_each(|game| statistics.add(game));
        statistics
    }

    pub fn add(&mut self, game: &Game) {
        self.give_ups += usize::from(game.outcome == Outcome::GaveUp);
        if game.outcome == Outcome::Won {
            self.wins += 1;
            self.scored.extend(game.is_scored().then(|| game.attempts()));
        }
    }

    /// For each rule set that has been played.
    pub fn by_rules<'a>(games: impl Iterator<Item = &'a Game> + Clone) -> Vec<(Rules, Self)> {
        let mut played = BTreeSet::new();
        played.extend(games.clone().map(|game| game.rules));
        played
            .into_iter()
            .map(|rules| (rules, Self::of(games.clone(), rules)))
            .collect()
    }

    pub fn best(&self) -> Option<usize> {
        self.scored.iter().copied().min()
    }

    pub fn average(&self) -> Option<f64> {
        mean(&self.scored)
    }

    /// The average of the latest wins, once there are older ones to compare them with.
    pub fn recent_average(&self) -> Option<f64> {
        (self.scored.len() > Self::RECENT)
            .then(|| mean(self.latest(Self::RECENT)))
            .flatten()
    }

    pub fn latest(&self, count: usize) -> &[usize] {
        &self.scored[self.scored.len().saturating_sub(count)..]
    }

    /// Wins by attempts, from 1; the last bucket takes every longer game.
    pub fn histogram<const BUCKETS: usize>(&self) -> [usize; BUCKETS] {
        let mut buckets = [0; BUCKETS];
        self.scored
            .iter()
            .for_each(|attempts| buckets[attempts.clamp(&1, &BUCKETS) - 1] += 1);
        buckets
    }
}

fn mean(numbers: &[usize]) -> Option<f64> {
    (!numbers.is_empty()).then(|| numbers.iter().sum::<usize>() as f64 / numbers.len() as f64)
}

#[cfg(test)]
mod tests {
    use jiff::Timestamp;

    use super::*;
    use crate::domain::baseball::{Code, Origin};
    use crate::domain::seed::Seed;

    #[test]
    fn helped_games_are_wins_but_not_scored() {
        let (secret, seed) = (Code::parse("472", Rules::CLASSIC).unwrap(), Seed::parse("a").unwrap());
        let game = |origin, attempts, outcome, hints| Game {
            guesses: vec![secret; attempts],
            outcome,
            hints,
            ..Game::new(0, Rules::CLASSIC, secret, origin, Timestamp::UNIX_EPOCH)
        };
        let games = [
            game(Origin::Random(seed.clone()), 4, Outcome::Won, 0),
            game(Origin::Random(seed.clone()), 9, Outcome::Won, 0),
            game(Origin::Random(seed.clone()), 2, Outcome::Won, 1),
            game(Origin::Random(seed.clone()), 1, Outcome::GaveUp, 0),
            game(Origin::ChosenSeed(seed), 1, Outcome::Won, 0),
            game(Origin::SetSecret, 1, Outcome::Won, 0),
        ];
        let statistics = Statistics::of(&games, Rules::CLASSIC);
        assert_eq!((statistics.wins, statistics.give_ups), (5, 1));
        assert_eq!((statistics.best(), statistics.average()), (Some(4), Some(6.5)));
        assert_eq!(statistics.histogram(), [0, 0, 0, 1, 1]);
    }
}
