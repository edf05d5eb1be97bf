//! A sealed draw that waits for its word.

mod view;

use crate::domain::seed::BadSeed;
use std::mem::take;

use crossterm::event::KeyCode::F;

use crate::app::confirmation::Confirmation;
use crate::app::controls::field::Field;
use crate::app::keys::{self, Binding};
use crate::app::{Activity, Input, Remark, ScreenState};
use crate::domain::racing::{RaceSetup, SealState, SealedDraw};
use crate::domain::seed::Seed;
use crate::screens::racing::result::{Beneath, RaceResult};
use crate::screens::{Context, Drafts, Next};
use crate::text::Lang;

pub struct Sealed {
    pub draw: SealedDraw,
    pub word: Field,
    pub problem: Option<BadSeed>,
    /// It has just been sealed, and the seal is still to be copied.
    is_fresh: bool,
    beneath: Beneath,
}

#[derive(Clone, Copy)]
pub enum Action {
    Start,
    Copy,
    AskToAbandon,
    Abandon,
    Back,
}

impl ScreenState for Sealed {
    type Action = Action;
    type Drafts = Drafts;

    fn bindings(&self) -> Vec<Binding<Action>> {
        vec![
            keys::enter(Lang::start, Action::Start),
            Binding::new(Lang::copy_seal).on(&[F(2)], Action::Copy),
            keys::back(Action::Back),
            Binding::new(Lang::abandon).on(&[F(3)], Action::AskToAbandon),
        ]
    }

    fn activity(&self) -> Activity {
        Activity::TYPING
    }

    fn update(&mut self, input: Input<Action>, context: &mut Context) -> Option<Next<Action>> {
        match input {
            Input::Action(action) => return self.act(action, context),
            Input::Shown if take(&mut self.is_fresh) => return self.act(Action::Copy, context),
            Input::Key(key) => self.word.type_key(key),
            Input::Paste(text) => self.word.paste(&text, context),
            Input::Shown | Input::Wheel(_) | Input::Tick(_) | Input::Answer(_) => return None,
        }
        self.problem = None;
        None
    }
}

impl Sealed {
    /// Seals the draw among those who would race now, and keeps it.
    pub(super) fn seal(setup: &RaceSetup, beneath: Beneath, context: &mut Context) -> Option<Self> {
        let draw = SealedDraw {
            id: context.dealer.identifier(),
            setup: setup.clone(),
            key: context.dealer.secret_key(),
            state: SealState::Waiting,
            started_at: context.now.time,
            ended_at: None,
        };
        let waiting = context.store.seal(&draw).map_err(|cause| context.refuse(&cause)).ok()?;
        let is_fresh = waiting.id == draw.id;
        if !is_fresh {
            context.remark = Some(Remark::Failed(context.lang.another_seal_waits().to_owned()));
        }
        Some(Self {
            is_fresh,
            ..Self::resume(waiting, beneath)
        })
    }

    pub(super) fn resume(draw: SealedDraw, beneath: Beneath) -> Self {
        Self {
            draw,
            word: Field::default(),
            problem: None,
            is_fresh: false,
            beneath,
        }
    }

    fn leave_if_spent(&self, context: &mut Context) -> Option<Next<Action>> {
        let waiting = context.store.waiting_seal(self.draw.setup.circumstances.first_prize);
        waiting
            .is_none_or(|waiting| waiting.id != self.draw.id)
            .then_some(Next::Pop)
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Option<Next<Action>> {
        Some(match action {
            Action::Start => {
                let word = Seed::parse(self.word.text());
                self.problem = word.as_ref().err().copied();
                let word = word.ok()?;
                let race = context.decide(|store, occasion| store.hold_sealed(self.draw.id, &word, occasion));
                match race {
                    Some(race) => Next::Replace(RaceResult::watch(race, self.beneath, context)),
                    None => return self.leave_if_spent(context),
                }
            }
            Action::Copy => Next::Share(context.share_seal(&self.draw)),
            Action::AskToAbandon => Next::Confirm(Confirmation::new(context.lang.abandon_question()), Action::Abandon),
            Action::Abandon => {
                if let Err(cause) = context.store.abandon_seal(self.draw.id, context.now.time) {
                    context.refuse(&cause);
                }
                return self.leave_if_spent(context);
            }
            Action::Back => Next::Pop,
        })
    }
}
