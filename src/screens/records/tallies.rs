//! Each team's tally as a whole, and by title where that tells more. One is shown at a time.

use crate::domain::racing::{Name, PickCount, Team};
use crate::screens::Context;
use crate::screens::draw::teams::TeamTally;
use crate::store::Listing;

#[derive(Default)]
pub struct Tallies {
    pub teams: Listing<Team>,
    tallies: Vec<TeamTally>,
    /// Each is a team's place in the list, and a title or `None` for all of its draws.
    pages: Vec<(usize, Option<Name>)>,
    pub shown: usize,
    /// Of the page that is shown, from the most picked.
    pub picks: Vec<PickCount>,
}

impl Tallies {
    pub(super) fn read(context: &mut Context) -> Self {
        let teams = context.store.teams();
        let tallies: Vec<TeamTally> = teams.iter().map(|team| TeamTally::read(team, context)).collect();
        let mut pages = Vec::new();
        for (index, tally) in tallies.iter().enumerate() {
            let mut titles = tally.ledger.titles();
            if titles.len() != 1 {
                titles.retain(Option::is_some);
                titles.insert(0, None);
            }
            pages.extend(titles.into_iter().map(|title| (index, title.cloned())));
        }
        let mut tallies = Self {
            teams,
            tallies,
            pages,
            ..Self::default()
        };
        tallies.show(0);
        tallies
    }

    pub fn count(&self) -> usize {
        self.pages.len()
    }

    /// The team and the title that are shown, unless there are no teams.
    pub fn subject(&self) -> Option<(&Team, Option<&Name>)> {
        let (team, title) = self.pages.get(self.shown)?;
        Some((&self.tallies[*team].ledger.team, title.as_ref()))
    }

    pub(super) fn show(&mut self, page: usize) {
        self.shown = page;
        if let Some((team, title)) = self.pages.get(page) {
            self.picks = self.tallies[*team].most_picked_first(title.as_ref());
        }
    }
}
