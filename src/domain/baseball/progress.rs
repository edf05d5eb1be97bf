//! Whether a player is getting better. It is judged by the guesses that they lose against best play, because that
//! figure, unlike their attempts, does not depend on luck.

use super::Game;

/// A scored win, and the guesses that it lost against best play once that has been worked out.
#[derive(Clone, Debug, PartialEq)]
pub struct Rated {
    pub game: Game,
    pub loss: Option<f64>,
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
        /// The average loss over the latest `games` games.
        lately: f64,
        /// The average loss over all the earlier games.
        before: f64,
        games: usize,
    },
}

const FEWEST_GAMES: usize = 6;
const RECENT_GAMES: usize = 10;
/// The smallest change worth reporting, in guesses per game, however steady the player is.
const NOTICEABLE: f64 = 0.1;

fn mean(numbers: &[f64]) -> f64 {
    numbers.iter().sum::<f64>() / numbers.len() as f64
}

fn variance_of_mean(numbers: &[f64]) -> f64 {
    let squares: Vec<f64> = numbers.iter().map(|number| (number - mean(numbers)).powi(2)).collect();
    mean(&squares) / (numbers.len() - 1) as f64
}

impl Progress {
    /// Compares the latest games with the earlier ones. `losses` must be in order, oldest first.
    pub fn of(losses: &[f64]) -> Self {
        if losses.len() < FEWEST_GAMES {
            return Self::TooEarly(FEWEST_GAMES - losses.len());
        }
        let games = RECENT_GAMES.min(losses.len() / 2);
        let (earlier, latest) = losses.split_at(losses.len() - games);
        let change = mean(latest) - mean(earlier);
        let noise = (variance_of_mean(earlier) + variance_of_mean(latest))
            .sqrt()
            .max(NOTICEABLE);
        let tendency = if change < -noise {
            Tendency::Improving
        } else if change > noise {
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

    #[test]
    fn a_change_counts_only_beyond_the_noise() {
        let tendency = |losses: &[f64]| match Progress::of(losses) {
            Progress::Known { tendency, .. } => Some(tendency),
            Progress::TooEarly(_) => None,
        };
        assert_eq!(tendency(&[1.3, 1.1, 1.2, 0.4, 0.3, 0.4]), Some(Tendency::Improving));
        assert_eq!(tendency(&[0.0, 2.0, 0.1, 0.0, 1.5, 0.0]), Some(Tendency::Steady));
        assert_eq!(tendency(&[0.1, 0.2, 0.1, 1.0, 0.9, 1.2]), Some(Tendency::Slipping));
        assert_eq!(Progress::of(&[1.0; 4]), Progress::TooEarly(2));
    }
}
