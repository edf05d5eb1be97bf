//! A sealed draw that waits for its word.

use std::mem::take;

use crossterm::event::KeyCode::F;

use super::result::{RaceResult, Ways};
use crate::app::confirmation::Confirmation;
use crate::app::controls::field::Field;
use crate::app::keys::{self, Binding};
use crate::app::screen::{Input, Next, ScreenState};
use crate::app::{Context, Remark, Wants};
use crate::domain::racing::{KeyAndWord, RaceSetup, SealState, SealedDraw};
use crate::domain::seed::Seed;
use crate::records::Change;
use crate::text::Lang;

pub struct Sealed {
    pub draw: SealedDraw,
    pub word: Field,
    pub lacks_word: bool,
    /// It has just been sealed, and the seal is still to be copied.
    is_fresh: bool,
    ways: Ways,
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

    fn bindings(&self) -> Vec<Binding<Action>> {
        vec![
            keys::enter(Lang::start, Action::Start),
            Binding::new(Lang::copy_seal).on(&[F(2)], Action::Copy),
            keys::back(Action::Back),
            Binding::new(Lang::abandon).on(&[F(3)], Action::AskToAbandon),
        ]
    }

    fn wants(&self) -> Wants {
        Wants::TYPING
    }

    fn update(&mut self, input: Input<Action>, context: &mut Context) -> Option<Next<Action>> {
        match input {
            Input::Action(action) => return self.act(action, context),
            Input::Shown if take(&mut self.is_fresh) => return self.act(Action::Copy, context),
            Input::Key(key) => self.word.type_key(key),
            Input::Paste(text) => self.word.paste(&text, context),
            Input::Shown | Input::Wheel(_) | Input::Tick(_) | Input::Answer(_) | Input::Reply(_) => return None,
        }
        self.lacks_word = false;
        None
    }
}

impl Sealed {
    /// Seals the draw among those who would race now, and keeps it.
    pub(super) fn seal(setup: &RaceSetup, ways: Ways, context: &mut Context) -> Self {
        let draw = SealedDraw {
            id: context.dealer.identifier(),
            setup: context.store.narrowed(setup),
            key: context.dealer.secret_key(),
            state: SealState::Waiting,
            started_at: context.now.time,
        };
        context.store.stage(Change::Seal(draw.clone()));
        Self {
            is_fresh: true,
            ..Self::resume(draw, ways)
        }
    }

    pub(super) fn resume(draw: SealedDraw, ways: Ways) -> Self {
        Self {
            draw,
            word: Field::default(),
            lacks_word: false,
            is_fresh: false,
            ways,
        }
    }

    /// Another copy of the program may have drawn or abandoned it meanwhile.
    fn still_waits(&self, context: &mut Context) -> bool {
        let seals = context.store.seals().into_records();
        !seals
            .iter()
            .any(|seal| seal.id == self.draw.id && seal.state != SealState::Waiting)
    }

    fn end(&mut self, state: SealState, context: &mut Context) {
        self.draw.state = state;
        context.store.stage(Change::Seal(self.draw.clone()));
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Option<Next<Action>> {
        Some(match action {
            Action::Start | Action::Abandon if !self.still_waits(context) => {
                context.remark = Some(Remark::Failed(context.lang.seal_is_spent().to_owned()));
                Next::Pop
            }
            Action::Start => {
                let word = Seed::parse(self.word.text()).ok();
                self.lacks_word = word.is_none();
                let setup = KeyAndWord {
                    key: self.draw.key.clone(),
                    word: word?,
                }
                .deciding(&self.draw.setup);
                self.end(SealState::Drawn, context);
                Next::Replace(RaceResult::run(&setup, self.ways, context))
            }
            Action::Copy => Next::Share(context.share_seal(&self.draw)),
            Action::AskToAbandon => Next::Confirm(Confirmation::new(context.lang.abandon_question()), Action::Abandon),
            Action::Abandon => {
                self.end(SealState::Abandoned, context);
                Next::Pop
            }
            Action::Back => Next::Pop,
        })
    }
}
