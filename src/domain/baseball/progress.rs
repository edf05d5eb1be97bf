//! How well a player guesses, and whether they are getting better. Both are judged by the guesses that they lose against
//! best play, because that figure, unlike the length of a game, does not depend on luck.

use super::duel::Level;
use super::{Game, Rules, ZeroRule};
use crate::domain::solver::{Par, Review};

/// The average of best play, which is what the Ace needs.
pub fn par(rules: Rules) -> Par {
    Par {
        guesses: Level::Ace.average_guesses(rules),
        proven: rules.digits() < 5 || rules.zero() == ZeroRule::Never,
    }
}

/// Par as a share of the guesses that a game would have taken with average luck. Best play gives 1.
pub fn accuracy(rules: Rules, loss: f64) -> f64 {
    let par = par(rules).guesses;
    par / (par + loss)
}

pub fn percent(accuracy: f64) -> usize {
    (100.0 * accuracy).round() as usize
}

/// The guesses that a game lost against best play.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Loss {
    pub guesses: f64,
    /// Otherwise it is an estimate.
    pub is_proven: bool,
}

impl Loss {
    pub fn of(review: &Review) -> Self {
        Self {
            guesses: review.cost(),
            is_proven: review.is_proven(),
        }
    }

    /// With fewer than five digits, an estimate only means that the machine was busy, so it is worth another try.
    pub fn is_worth_keeping(self, rules: Rules) -> bool {
        self.is_proven || rules.digits() == 5
    }
}

/// A scored win, and the guesses that it lost against best play once that has been worked out.
#[derive(Clone, Debug, PartialEq)]
pub struct Rated {
    pub game: Game,
    pub loss: Option<Loss>,
}

impl Rated {
    pub fn accuracy(&self) -> Option<f64> {
        Some(accuracy(self.game.rules, self.loss?.guesses))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tendency {
    Improving,
    Steady,
    Slipping,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Progress {
    /// This many more scored wins are needed before anything can be said.
    TooEarly(usize),
    Known {
        tendency: Tendency,
        /// The average accuracy over the latest `games` games.
        lately: f64,
        /// The average accuracy over all the earlier games.
        before: f64,
        games: usize,
    },
}

const FEWEST_GAMES: usize = 6;
const RECENT_GAMES: usize = 10;
/// The smallest change in accuracy that is worth reporting, however steady the player is.
const NOTICEABLE: f64 = 0.02;

pub fn mean(numbers: &[f64]) -> f64 {
    numbers.iter().sum::<f64>() / numbers.len() as f64
}

fn variance_of_mean(numbers: &[f64]) -> f64 {
    let squares: Vec<f64> = numbers.iter().map(|number| (number - mean(numbers)).powi(2)).collect();
    mean(&squares) / (numbers.len() - 1) as f64
}

impl Progress {
    /// Compares the latest games with the earlier ones. `accuracies` must be in order, oldest first.
    pub fn of(accuracies: &[f64]) -> Self {
        if accuracies.len() < FEWEST_GAMES {
            return Self::TooEarly(FEWEST_GAMES - accuracies.len());
        }
        let games = RECENT_GAMES.min(accuracies.len() / 2);
        let (earlier, latest) = accuracies.split_at(accuracies.len() - games);
        let change = mean(latest) - mean(earlier);
        let noise = (variance_of_mean(earlier) + variance_of_mean(latest))
            .sqrt()
            .max(NOTICEABLE);
        let tendency = if change > noise {
            Tendency::Improving
        } else if change < -noise {
            Tendency::Slipping
        } else {
            Tendency::Steady
        };
        Self::Known {
            tendency,
            lately: mean(latest),
            before: mean(earlier),
            games,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::domain::solver::{self, Control, Search};

    #[test]
    fn par_is_what_the_books_give_and_best_play_is_fully_accurate() {
        for digits in Rules::LENGTHS {
            for rules in ZeroRule::ALL.map(|zero| Rules::new(digits, zero).unwrap()) {
                assert_eq!(par(rules), solver::par(&Search::new(rules, &Control::default())));
                assert_eq!(
                    [0.0, par(rules).guesses].map(|loss| percent(accuracy(rules, loss))),
                    [100, 50]
                );
            }
        }
    }

    #[test]
    fn a_change_counts_only_beyond_the_noise() {
        let tendency = |accuracies: &[f64]| match Progress::of(accuracies) {
            Progress::Known { tendency, .. } => Some(tendency),
            Progress::TooEarly(_) => None,
        };
        assert_eq!(
            tendency(&[0.79, 0.82, 0.8, 0.92, 0.94, 0.92]),
            Some(Tendency::Improving)
        );
        assert_eq!(tendency(&[1.0, 0.71, 0.98, 1.0, 0.76, 1.0]), Some(Tendency::Steady));
        assert_eq!(tendency(&[0.98, 0.96, 0.98, 0.83, 0.84, 0.8]), Some(Tendency::Slipping));
        assert_eq!(Progress::of(&[1.0; 4]), Progress::TooEarly(2));
    }
}
