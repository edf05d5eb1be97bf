//! Which game opens: one that was left, one that is stored, or a new one.

use std::collections::hash_map::Entry;

use jiff::civil::Date;

use super::play::{Play, Purpose};
use crate::domain::baseball::{Challenge, Game, Origin, Rules};
use crate::screens::Context;
use crate::store::GameFilter;

impl Play {
    /// The game that was left last, or else the newest unfinished one, or else a new one under these rules.
    pub fn current(rules: Rules, context: &mut Context) -> Self {
        let any_rules_will_do = context.asked_rules.is_empty();
        Self::under_way_or_new(rules, |game| any_rules_will_do || game.rules == rules, context)
    }

    /// The newest stored game that the menu could go on with.
    pub fn resumable(context: &mut Context) -> Option<Game> {
        let (rules, any_rules_will_do) = (context.menu_rules(), context.asked_rules.is_empty());
        let mut unfinished = context.store.played(GameFilter::Unfinished);
        unfinished.retain(|game| game.daily_date().is_none() && (any_rules_will_do || game.rules == rules));
        let newest = unfinished.into_iter().max_by_key(|game| game.started_at);
        newest.filter(|_| !context.dealer.has_request())
    }

    /// The game after one that has just ended. A new one would hide an unfinished game, so that is resumed first.
    pub fn again(rules: Rules, context: &mut Context) -> Self {
        Self::under_way_or_new(rules, |game| game.rules == rules, context)
    }

    fn under_way_or_new(rules: Rules, has_rules: impl Fn(&Game) -> bool, context: &mut Context) -> Self {
        let fits = |game: &Game| game.daily_date().is_none() && has_rules(game);
        let mut unfinished = context.store.played(GameFilter::Unfinished);
        unfinished.retain(fits);
        let is_current = |left: &Game| match left.origin {
            _ if !left.guesses.is_empty() => unfinished.iter().any(|stored| left.continues(stored)),
            // A game with no guess is not stored. It keeps its memo, but hides no game that is under way unless it
            // was asked for on the command line.
            Origin::SetSecret | Origin::ChosenSeed(_) => true,
            Origin::Random(_) | Origin::Daily { .. } | Origin::Challenge { .. } => unfinished.is_empty(),
        };
        if let Some(left) = context
            .drafts
            .games
            .remove(&None)
            .filter(|left| fits(&left.game) && is_current(&left.game))
        {
            return left;
        }
        let game = match unfinished.into_iter().max_by_key(|game| game.started_at) {
            Some(game) if !context.dealer.has_request() => game,
            Some(_) | None => context.dealer.deal(rules, context.now.time),
        };
        Self::new(game, Purpose::ForTheRecord)
    }

    pub fn daily(date: Date, context: &mut Context) -> Self {
        if let Entry::Occupied(left) = context.drafts.games.entry(Some(date))
            && left.get().game.guesses.is_empty()
        {
            return left.remove();
        }
        let (today, played) = (context.today(), context.store.played(GameFilter::Daily));
        let game = context.dealer.daily(date, today, &played, context.now.time);
        Self::resume(game, context)
    }

    pub fn challenge(challenge: Challenge, context: &mut Context) -> Self {
        let unfinished = context.store.played(GameFilter::Unfinished);
        let begun = unfinished.into_iter().rfind(|game| game.challenge() == Some(challenge));
        let game = begun.unwrap_or_else(|| context.dealer.challenge(challenge, context.now.time));
        Self::resume(game, context)
    }

    /// The game as it was left, with its half-typed guess, unless it has been played further since.
    pub fn resume(game: Game, context: &mut Context) -> Self {
        let left = context
            .drafts
            .games
            .remove(&game.daily_date())
            .filter(|left| left.game == game);
        left.unwrap_or_else(|| Self::new(game, Purpose::ForTheRecord))
    }

    /// Starts from the position after so many guesses of that game, with another secret that fits them.
    pub fn practice(game: &Game, guesses: usize, context: &mut Context) -> Self {
        let mut game = context.dealer.practice(game, guesses);
        if context.marks_memos() {
            game.clues().into_iter().for_each(|clue| game.memo.note(clue));
        }
        Self::new(game, Purpose::Practice(guesses))
    }
}
