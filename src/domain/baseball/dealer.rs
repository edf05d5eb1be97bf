//! Deals new games. Secrets that the player set are used first, then the seed that they chose, and then fresh seeds.

use std::collections::VecDeque;

use jiff::Timestamp;
use jiff::civil::Date;

use super::duel::{Duel, DuelRecord, Rival, Side};
use super::{Challenge, Code, Game, Origin, Rules};
use crate::domain::seed::{Chance, Seed};
use crate::domain::solver;

#[derive(Debug)]
pub struct Dealer {
    chance: Chance,
    chosen_seed: Option<Seed>,
    set_secrets: VecDeque<(Rules, Code)>,
}

impl Dealer {
    pub fn new(chance: Chance, chosen_seed: Option<Seed>, set_secrets: Vec<(Rules, Code)>) -> Self {
        Self {
            chance,
            chosen_seed,
            set_secrets: set_secrets.into(),
        }
    }

    /// Whether a chosen seed or a set secret is still waiting. If so, an unfinished game should not resume in its
    /// place.
    pub fn has_request(&self) -> bool {
        self.chosen_seed.is_some() || !self.set_secrets.is_empty()
    }

    pub fn deal(&mut self, rules: Rules, now: Timestamp) -> Game {
        let id = self.identifier();
        if let Some((rules, secret)) = self.set_secrets.pop_front() {
            return Game::new(id, rules, secret, Origin::SetSecret, now);
        }
        let origin = if self.chosen_seed.is_some() {
            Origin::ChosenSeed
        } else {
            Origin::Random
        };
        let seed = self.next_seed();
        Game::new(
            id,
            rules,
            secret_of(rules, &["baseball", seed.as_str()]),
            origin(seed),
            now,
        )
    }

    /// Resumes the unfinished game of that date among `played`, or else deals its number.
    pub fn daily(&mut self, date: Date, today: Date, played: &[Game], now: Timestamp) -> Game {
        let unfinished = played
            .iter()
            .rfind(|game| game.daily_date() == Some(date) && !game.is_over());
        let mut game = unfinished.cloned().unwrap_or_else(|| {
            let secret = secret_of(Rules::CLASSIC, &["daily", &date.to_string()]);
            Game::new(
                self.identifier(),
                Rules::CLASSIC,
                secret,
                Origin::Daily {
                    date,
                    started_on: today,
                },
                now,
            )
        });
        game.check_for_repeat(played);
        game
    }

    pub fn challenge(&mut self, challenge: Challenge, now: Timestamp) -> Game {
        let origin = Origin::Challenge {
            to_beat: challenge.to_beat,
        };
        Game::new(self.identifier(), challenge.rules, challenge.secret, origin, now)
    }

    /// Starts a duel. A side whose secret in `chosen` is `None` is dealt one from the seed.
    pub fn duel(&mut self, rival: Rival, duel: Duel, chosen: [Option<Code>; 2], now: Timestamp) -> DuelRecord {
        let seed = self.next_seed();
        let secret = |side: Side| {
            let stream = ["duel", seed.as_str(), ["player", "rival"][side]];
            chosen[side].unwrap_or_else(|| secret_of(duel.rules(), &stream))
        };
        DuelRecord {
            id: self.identifier(),
            rival,
            secrets: Side::BOTH.map(secret).map(Some),
            seed,
            memos: Default::default(),
            started_at: now,
            duel,
            foul: None,
        }
    }

    /// Returns `game` as it stood after its first `guesses` guesses. The secret is drawn again from the codes that fit
    /// their scores, and differs from the real one where it can.
    pub fn practice(&mut self, game: &Game, guesses: usize) -> Game {
        let mut secrets = solver::candidates(game.rules, &game.clues()[..guesses]);
        if secrets.len() > 1 {
            secrets.retain(|&code| code != game.secret);
        }
        let secret = secrets[self.chance.below(secrets.len())];
        Game {
            guesses: game.guesses[..guesses].to_vec(),
            ..Game::new(
                self.identifier(),
                game.rules,
                secret,
                Origin::SetSecret,
                game.started_at,
            )
        }
    }

    /// Returns the chosen seed to whichever game asks first, and a fresh seed every time after that.
    pub fn next_seed(&mut self) -> Seed {
        self.chosen_seed.take().unwrap_or_else(|| self.fresh_seed())
    }

    pub fn chosen_seed(&self) -> Option<&Seed> {
        self.chosen_seed.as_ref()
    }

    pub fn forget_chosen_seed(&mut self) {
        self.chosen_seed = None;
    }

    pub fn secret_key(&mut self) -> Seed {
        Seed::secret(&mut self.chance)
    }

    pub fn fresh_seed(&mut self) -> Seed {
        Seed::fresh(&mut self.chance)
    }

    /// Randomness that no seed decides.
    pub fn private_chance(&mut self) -> Chance {
        self.chance.split()
    }

    pub fn identifier(&mut self) -> i64 {
        self.chance.identifier()
    }
}

fn secret_of(rules: Rules, stream: &[&str]) -> Code {
    rules.deal(&mut Chance::named(stream))
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use super::*;

    #[test]
    fn a_request_applies_once() {
        let mut dealer = Dealer::new(Chance::named(&["test"]), Seed::parse("coffee").ok(), vec![]);
        assert!(matches!(
            dealer.deal(Rules::CLASSIC, Timestamp::UNIX_EPOCH).origin,
            Origin::ChosenSeed(_)
        ));
        assert!(matches!(
            dealer.deal(Rules::CLASSIC, Timestamp::UNIX_EPOCH).origin,
            Origin::Random(_)
        ));
    }

    #[test]
    fn secrets_are_uniform() {
        let mut counts = HashMap::new();
        for seed in 0..648 * 20 {
            *counts
                .entry(secret_of(Rules::CLASSIC, &["baseball", &seed.to_string()]))
                .or_insert(0.0) += 1.0;
        }
        let chi_squared: f64 = counts.values().map(|count: &f64| (count - 20.0).powi(2) / 20.0).sum();
        assert_eq!(counts.len(), 648);
        // The 99.9th percentile for 647 degrees of freedom.
        assert!(chi_squared < 764.0, "{chi_squared}");
    }
}
