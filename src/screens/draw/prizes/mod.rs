//! The summary of an evening of prizes.

mod view;

use std::mem::take;

use crossterm::event::KeyCode::{Char, Delete, F};

use super::form::DrawForm;
use crate::app::confirmation::Confirmation;
use crate::app::controls::scroll::Scroll;
use crate::app::keys::{self, Binding, ListMove};
use crate::app::{Input, Remark, ScreenState};
use crate::domain::racing::{Prizes, Race};
use crate::domain::seed::short_digest;
use crate::domain::show::Subject;
use crate::screens::racing::result::{Beneath, RaceResult};
use crate::screens::{Context, Drafts, Next};
use crate::text::Lang;

pub struct PrizeSummary {
    id: i64,
    pub prizes: Prizes,
    pub is_open: bool,
    pub has_waiting_seal: bool,
    pub selected: usize,
    pub scroll: Scroll,
    /// Whether to go on to the form of the next prize as soon as this is shown.
    opens_next_prize: bool,
}

#[derive(Clone, Copy)]
pub enum Action {
    NextPrize,
    Move(ListMove),
    Open(usize),
    Share,
    Card,
    SaveCsv,
    AskToClose,
    Close,
    Back,
}

impl ScreenState for PrizeSummary {
    type Action = Action;
    type Drafts = Drafts;

    fn bindings(&self) -> Vec<Binding<Action>> {
        let mut bindings = Vec::from_iter(
            self.is_open
                .then(|| Binding::new(Lang::next_prize).on(&[Char('p'), F(7)], Action::NextPrize)),
        );
        bindings.extend([keys::share(Action::Share), keys::card(Action::Card)]);
        bindings.push(Binding::new(Lang::save_csv).on(&[Char('c'), F(4)], Action::SaveCsv));
        bindings.extend(
            self.is_open
                .then(|| Binding::new(Lang::end_prizes).on(&[Char('x'), Delete], Action::AskToClose)),
        );
        bindings.extend([
            keys::back(Action::Back),
            keys::enter(Lang::open, Action::Open(self.selected)),
            keys::up_down(Lang::choose, Action::Move),
        ]);
        bindings
    }

    fn update(&mut self, input: Input<Action>, context: &mut Context) -> Option<Next<Action>> {
        match input {
            Input::Action(action) => self.act(action, context),
            Input::Wheel(step) => self.act(Action::Move(step), context),
            Input::Shown => {
                let known = self.prizes.drawn.len();
                self.prizes = context.store.prizes(self.id);
                self.is_open = context.settings().first_prize == Some(self.id);
                self.has_waiting_seal = context.store.waiting_seal(Some(self.id)).is_some();
                if self.prizes.drawn.len() != known {
                    self.selected = self.prizes.drawn.len().saturating_sub(1);
                }
                take(&mut self.opens_next_prize).then(|| self.act(Action::NextPrize, context))?
            }
            Input::Key(_) | Input::Paste(_) | Input::Tick(_) | Input::Answer(_) => None,
        }
    }
}

impl PrizeSummary {
    pub fn on_to_a_prize(id: i64) -> Self {
        Self {
            opens_next_prize: true,
            ..Self::new(id)
        }
    }

    pub fn new(id: i64) -> Self {
        Self {
            id,
            prizes: Prizes::default(),
            is_open: false,
            has_waiting_seal: false,
            selected: 0,
            scroll: Scroll::default(),
            opens_next_prize: false,
        }
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Option<Next<Action>> {
        let prizes = &self.prizes.drawn;
        self.scroll.settle(context.viewport);
        match action {
            Action::NextPrize => return Some(Next::Push(DrawForm::for_prize(self.id, context).into())),
            Action::Move(step) => self.selected = step.from(self.selected, prizes.len().saturating_sub(1)),
            Action::Open(index) => {
                self.selected = index;
                let result = RaceResult::at_rest(Race::replay(prizes.get(index)?), Beneath::Summary);
                return Some(Next::Push(result.into()));
            }
            Action::Share => return Some(Next::Share(context.share_races(prizes, &self.prizes.entrants()))),
            Action::Card => return (!prizes.is_empty()).then(|| Next::Card(Subject::Prizes(prizes.clone()))),
            Action::SaveCsv => {
                let table = context.lang.prizes_csv(&self.prizes, &context.zone());
                let date = context.zone().to_datetime(prizes.first()?.started_at).date();
                // A file is never replaced, so a summary that has changed needs another name.
                let name = format!("homestretch-prizes-{date}-{}.csv", short_digest(&[&table], 2));
                context.remark = Some(match context.save(&name, &table) {
                    Ok(path) => Remark::Told(context.lang.saved_as(&path)),
                    Err(cause) => Remark::Failed(context.lang.not_saved(&cause)),
                });
            }
            Action::AskToClose => {
                return Some(Next::Confirm(
                    Confirmation::new(context.lang.end_prizes_question()),
                    Action::Close,
                ));
            }
            Action::Close => {
                context.remember(|settings| settings.first_prize = None);
                self.is_open = false;
            }
            Action::Back => return Some(Next::Pop),
        }
        None
    }
}
