//! Strikes and balls.

use super::Code;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Score {
    pub strikes: u8,
    pub balls: u8,
}

impl Score {
    pub const NOTHING: Self = Self { strikes: 0, balls: 0 };

    pub fn of(guess: Code, secret: Code) -> Self {
        let digits = guess.digits();
        let strikes = digits
            .iter()
            .zip(secret.padded())
            .filter(|&(ours, theirs)| ours == theirs)
            .count() as u8;
        let shared = digits.iter().filter(|&&digit| secret.contains(digit)).count() as u8;
        Self {
            strikes,
            balls: shared - strikes,
        }
    }

    /// How many of the guess's digits are in the secret.
    pub fn hits(self) -> u8 {
        self.strikes + self.balls
    }

    pub fn wins(self, digits: usize) -> bool {
        usize::from(self.strikes) == digits
    }

    /// Whether any guess of that length can get this score. One ball with every other digit a strike cannot happen,
    /// since the ball would have nowhere else to go.
    pub fn is_possible(self, digits: usize) -> bool {
        let (strikes, balls) = (usize::from(self.strikes), usize::from(self.balls));
        strikes + balls <= digits && !(strikes + 1 == digits && balls == 1)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::sample::Index;

    use super::*;
    use crate::domain::baseball::{Rules, ZeroRule};

    #[test]
    fn scores_the_classroom_examples() {
        let code = |number: u32| Code::parse(&number.to_string(), Rules::CLASSIC).unwrap();
        let cases = [
            (123, vec![(123, 3, 0), (456, 0, 0), (312, 0, 3)]),
            (472, vec![(123, 0, 1), (547, 0, 2), (247, 0, 3), (742, 1, 2)]),
            (713, vec![(123, 1, 1), (145, 0, 1), (671, 0, 2), (216, 1, 0)]),
        ];
        for (secret, guesses) in cases {
            for (guess, strikes, balls) in guesses {
                assert_eq!(
                    Score::of(code(guess), code(secret)),
                    Score { strikes, balls },
                    "{guess} for {secret}"
                );
            }
        }
    }

    proptest! {
        #![proptest_config(crate::domain::seeded_cases(200))]

        #[test]
        fn is_symmetric_possible_and_wins_only_on_the_secret(digits in 3..=5usize, a: Index, b: Index) {
            let codes = Rules::new(digits, ZeroRule::Anywhere).unwrap().codes();
            let (guess, secret) = (*a.get(&codes), *b.get(&codes));
            let score = Score::of(guess, secret);
            prop_assert_eq!(score, Score::of(secret, guess));
            prop_assert!(score.is_possible(digits));
            prop_assert_eq!(score.wins(digits), guess == secret);
            prop_assert!(Score::of(guess, guess).wins(digits));
        }
    }
}
