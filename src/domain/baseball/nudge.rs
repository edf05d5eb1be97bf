//! The smallest hint: a wrong mark in the player's memo, or the next deduction that the memo lacks.

use super::Game;
use super::deduction::{Fact, Facts, Step, explain};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Nudge {
    WrongMark(Fact),
    /// The first step whose facts the memo lacks.
    Deduction(Step),
}

impl Nudge {
    pub fn for_game(game: &Game) -> Option<Self> {
        // A game with no guess is not stored, so a hint about its secret would leave no trace.
        if game.guesses.is_empty() {
            return None;
        }
        let noted = game.memo.facts(game.rules.digits());
        if let Some(fact) = noted.iter().find(|fact| !fact.holds_for(game.secret)) {
            return Some(Self::WrongMark(fact));
        }
        let is_noted = |facts: Facts| noted.with_obvious().includes(facts);
        let steps = explain(game.rules, &game.clues());
        steps
            .into_iter()
            .find(|step| !is_noted(step.facts))
            .map(Self::Deduction)
    }
}
