//! The ways onto the form of a draw.

use crate::app::controls::teams::Teams;
use crate::app::route::Route;
use crate::app::screens::racing::draw_form::DrawForm;
use crate::app::{App, Found, Prefill, Screen};
use crate::domain::racing::{RaceSetup, Wanted};

impl App {
    pub(super) fn draw_form(&mut self, found: Found) -> Screen {
        let teams = Teams::new(found, self.context.now);
        let form = match self.kept.draw_form.take() {
            Some(mut form) => {
                form.refresh(teams, &self.context.settings);
                form
            }
            None => Box::new(DrawForm::new(teams, &self.context.settings)),
        };
        Screen::DrawForm(form)
    }

    /// How many the form on screen has.
    pub(super) fn listed_names(&self) -> usize {
        let Screen::DrawForm(form) = &self.screen else { return 0 };
        form.roster.members.len()
    }

    /// A team's draw may have come from a command line or from Records.
    pub(super) fn open_draw_like(&mut self, entry: &RaceSetup) {
        let purpose = &entry.purpose;
        let on_form = self
            .kept
            .draw_form
            .as_deref()
            .and_then(DrawForm::team)
            .map(|team| &team.name);
        let Some(stake) = entry.stake() else {
            return self.go(Route::DrawForm);
        };
        let Some(team) = purpose.team.clone().filter(|team| on_form != Some(team)) else {
            return self.go(Route::DrawForm);
        };
        // A walkover's count is only how many were left.
        let picks = (!entry.is_order() && !entry.is_walkover()).then_some(stake.count);
        self.go(Route::GivenDraw(Box::new(Prefill {
            wanted: Some(purpose.groups.map_or(Wanted::Places(stake.pick), |_| Wanted::Groups)),
            count: purpose.groups.or(picks).map(|count| count.to_string()),
            rounds: Some(entry.rounds),
            title: purpose.title.clone(),
            team: Some((team, purpose.cycle.is_some())),
            ..Prefill::default()
        })));
    }

    pub(super) fn open_given_draw(&mut self, prefill: Prefill, found: Found) {
        let mut form = DrawForm::new(Teams::new(found, self.context.now), &self.context.settings);
        let preview = form.fill_in(prefill, &mut self.context);
        self.show(Screen::DrawForm(Box::new(form)));
        if let Some(route) = preview {
            self.go(route);
        }
    }
}
