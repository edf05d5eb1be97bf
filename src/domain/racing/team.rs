//! A saved list of names, with the draws that it usually holds.

use super::members::Members;
use super::name::Name;
use super::usual_draw::UsualDraw;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Team {
    pub name: Name,
    pub members: Members,
    /// One for each title, the one that was used last first.
    pub usual_draws: Vec<UsualDraw>,
}

impl Team {
    pub fn new(name: Name, members: Vec<Name>) -> Self {
        Self {
            name,
            members: Members::of(members),
            usual_draws: Vec::new(),
        }
    }

    pub fn usual_draw(&self, title: Option<&Name>) -> Option<&UsualDraw> {
        self.usual_draws.iter().find(|usual_draw| usual_draw.draw.is_for(title))
    }

    pub fn remember(&mut self, usual_draw: UsualDraw) {
        /// Titles that were used once must not crowd out the usual ones for ever.
        const MOST_USUAL_DRAWS: usize = 12;
        self.usual_draws
            .retain(|other| !other.draw.is_for(usual_draw.draw.title.as_ref()));
        self.usual_draws.insert(0, usual_draw);
        self.usual_draws.truncate(MOST_USUAL_DRAWS);
    }
}
