//! What a player's games under one rule set add up to.

use std::collections::BTreeMap;

use super::{Game, Outcome, Rules};

/// Totals that do not depend on the order of the games, so any game can be added or removed at any time.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Statistics {
    pub games: usize,
    pub wins: usize,
    pub give_ups: usize,
    /// How many scored wins took each number of attempts.
    pub scores: BTreeMap<usize, usize>,
}

impl Statistics {
    /// Adds so many games that ended alike. `score` is their attempts, if those count.
    pub fn add(&mut self, outcome: Outcome, score: Option<usize>, games: usize) {
        self.games += games;
        match outcome {
            Outcome::Won => self.wins += games,
            Outcome::GaveUp => self.give_ups += games,
            Outcome::Unfinished => {}
        }
        if let Some(attempts) = score {
            *self.scores.entry(attempts).or_default() += games;
        }
    }

    pub fn remove(&mut self, game: &Game) {
        self.games = self.games.saturating_sub(1);
        self.wins = self.wins.saturating_sub(usize::from(game.outcome == Outcome::Won));
        self.give_ups = self
            .give_ups
            .saturating_sub(usize::from(game.outcome == Outcome::GaveUp));
        if let Some(wins) = game.score().and_then(|attempts| self.scores.get_mut(&attempts)) {
            *wins = wins.saturating_sub(1);
        }
        self.scores.retain(|_, wins| *wins > 0);
    }

    pub fn scored_wins(&self) -> usize {
        self.scores.values().sum()
    }

    pub fn best(&self) -> Option<usize> {
        self.scores.keys().next().copied()
    }

    pub fn average(&self) -> Option<f64> {
        let attempts: f64 = self
            .scores
            .iter()
            .map(|(&attempts, &wins)| attempts as f64 * wins as f64)
            .sum();
        let wins = self.scored_wins();
        (wins > 0).then(|| attempts / wins as f64)
    }
}

/// The statistics of each rule set that has been played.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub by_rules: BTreeMap<Rules, Statistics>,
}

impl Tally {
    pub fn of<'a>(games: impl IntoIterator<Item = &'a Game>) -> Self {
        let mut tally = Self::default();
        for game in games {
            tally
                .by_rules
                .entry(game.rules)
                .or_default()
                .add(game.outcome, game.score(), 1);
        }
        tally
    }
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
        let statistics = &Tally::of(&games).by_rules[&Rules::CLASSIC];
        assert_eq!((statistics.wins, statistics.give_ups), (5, 1));
        assert_eq!((statistics.best(), statistics.average()), (Some(4), Some(6.5)));
    }
}
