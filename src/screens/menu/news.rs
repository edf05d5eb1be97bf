//! What waits behind the entries of the menu.

use std::time::Duration;

use crate::domain::baseball::duel::{DuelRecord, Standing};
use crate::domain::baseball::puzzle::rating::Rating;
use crate::domain::racing::RaceRecord;
use crate::screens::Context;
use crate::screens::baseball::play::Play;
use crate::screens::daily::dailies::Dailies;

const RECENT_RACES: usize = 20;
const USUAL_DRAWS: usize = 2;

#[derive(Default)]
pub struct News {
    /// How many guesses the game has had that Baseball would resume.
    pub unfinished: Option<usize>,
    pub dailies: Option<Dailies>,
    /// The latest duel, with the running score against its rival.
    pub duel: Option<(DuelRecord, Standing)>,
    pub puzzle_rating: Rating,
    pub solver_clues: usize,
    pub wins: usize,
    /// The fewest guesses of a win under the menu's rules.
    pub best: Option<usize>,
    pub race: Option<RaceRecord>,
    /// The latest draw for each of the purposes that were drawn for last.
    pub draws: Vec<RaceRecord>,
    /// The id of the evening that is open, and how many prizes it has had.
    pub prizes: Option<(i64, usize)>,
    pub has_waiting_seal: bool,
}

impl News {
    pub(super) fn read(context: &mut Context) -> Self {
        let rules = context.menu_rules();
        let tally = context.store.tally();
        let wins = tally.by_rules.values().map(|statistics| statistics.wins).sum();
        let mut duels = context.store.recent_duels();
        duels.pop_if(|latest| !latest.duel.is_over() && !context.can_resume(latest));
        let mut news = Self {
            unfinished: Play::resumable(context)
                .map(|game| game.attempts())
                .filter(|&guesses| guesses > 0),
            dailies: Dailies::read_if_any(context),
            duel: duels
                .last()
                .map(|latest| (latest.clone(), Standing::against(&latest.rival, &duels))),
            solver_clues: context
                .settings()
                .solver_clues
                .as_ref()
                .map_or(0, |saved| saved.clues.len()),
            puzzle_rating: Rating::of(&context.store.recent_puzzles()),
            wins,
            best: tally.by_rules.get(&rules).and_then(|statistics| statistics.best()),
            prizes: context
                .settings()
                .first_prize
                .map(|id| (id, context.store.count_prizes(id)))
                .filter(|&(_, prizes)| prizes > 0),
            has_waiting_seal: [None, context.settings().first_prize]
                .into_iter()
                .any(|evening| context.store.waiting_seal(evening).is_some()),
            ..Self::default()
        };
        for race in context.store.latest::<RaceRecord>(RECENT_RACES).into_records() {
            if race.setup.stake().is_none() {
                news.race.get_or_insert(race);
                continue;
            }
            let is_prize =
                race.setup.circumstances.first_prize.is_some() || news.prizes.is_some_and(|(id, _)| id == race.id);
            if !is_prize
                && news.draws.len() < USUAL_DRAWS
                && !news.draws.iter().any(|known| is_same_usual_draw(known, &race))
            {
                news.draws.push(race);
            }
        }
        news
    }

    /// Only the daily changes by itself, at midnight.
    pub(super) fn outdated_in(&self) -> Option<Duration> {
        let dailies = self.dailies.as_ref()?;
        let has_news = dailies.streak.current > 0 || dailies.left_on(dailies.today).len() < 2;
        dailies.until_midnight().filter(|_| has_news)
    }
}

/// A list that was drawn from before it was saved as a team is still that team's.
fn is_same_usual_draw(later: &RaceRecord, earlier: &RaceRecord) -> bool {
    let (later, earlier) = (&later.setup, &earlier.setup);
    let was_saved_since = earlier.circumstances.team.is_none() && earlier.names == later.names;
    later.title() == earlier.title() && (later.circumstances.team == earlier.circumstances.team || was_saved_since)
}
