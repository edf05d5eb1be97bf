//! Choosing a number to hide: from the computer, from a friend beside you or elsewhere, or in a challenge.

mod view;

use crossterm::event::KeyCode::{Char, F};

use super::play::DuelPlay;
use crate::app::controls::guess_entry::{GuessEntry, Typing};
use crate::app::keys::{self, Binding};
use crate::app::{Input, ScreenState};
use crate::domain::baseball::duel::{Duel, Rival, Side, next_to_start};
use crate::domain::baseball::{Challenge, Code, Rules};
use crate::domain::live::LinkState;
use crate::domain::racing::Name;
use crate::screens::{Context, Drafts, Next};
use crate::store::Change;
use crate::text::{Lang, Shared};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    Choosing,
    /// What was typed unseen is typed again.
    Confirming(Code),
    ChoosingAgain,
    /// The number is hidden, and a live rival has yet to hide theirs.
    Waiting,
}

pub struct HideSecret {
    pub rules: Rules,
    /// A challenge has none.
    pub rival: Option<Rival>,
    pub side: Side,
    pub stage: Stage,
    pub entry: GuessEntry,
    /// For a live duel.
    pub link: Option<LinkState>,
    /// `None` for a side that has yet to choose, or whose secret is to be dealt.
    chosen: [Option<Code>; 2],
    /// The secret has gone into a duel or a challenge, so it must not be on screen the next time.
    is_used: bool,
}

#[derive(Clone, Copy)]
pub enum Action {
    Type(Typing),
    Hide,
    Deal,
    Back,
}

impl ScreenState for HideSecret {
    type Action = Action;
    type Drafts = Drafts;

    fn bindings(&self) -> Vec<Binding<Action>> {
        if !self.is_choosing() {
            return vec![keys::back(Action::Back)];
        }
        let hide = if self.rival.is_some() {
            Lang::hide
        } else {
            Lang::make_code
        };
        let mut bindings = keys::wrapped(GuessEntry::bindings(), Action::Type);
        bindings.push(keys::enter(hide, Action::Hide));
        if self.rival.is_some() && !matches!(self.stage, Stage::Confirming(_)) {
            bindings.push(Binding::new(Lang::deal_for_me).on(&[Char('d'), F(2)], Action::Deal));
        }
        bindings.push(keys::back(Action::Back));
        bindings
    }

    fn update(&mut self, input: Input<Action>, context: &mut Context) -> Option<Next<Action>> {
        match input {
            Input::Action(Action::Type(typing)) => self.entry.act(typing, &[]),
            Input::Action(Action::Hide) => return self.hide(context),
            Input::Action(Action::Deal) => return self.settle(None, context),
            Input::Action(Action::Back) => return Some(Next::Pop),
            Input::Key(key) if self.is_choosing() => self.entry.refuse_key(key),
            Input::Paste(text) if self.is_choosing() => self.entry.paste(&text, &[]),
            Input::Tick(_) | Input::Shown => return self.follow_series(context),
            Input::Key(_) | Input::Paste(_) | Input::Wheel(_) | Input::Answer(_) => {}
        }
        None
    }

    fn leave(self, drafts: &mut Drafts) {
        drafts.secret = Some(self).filter(|left| !left.is_used && left.link.is_none());
    }
}

impl HideSecret {
    pub(super) fn open(rival: Option<Rival>, rules: Rules, context: &mut Context) -> Self {
        let left = context
            .drafts
            .secret
            .take()
            .filter(|left| left.rival == rival && left.rules == rules);
        left.unwrap_or(Self {
            rules,
            rival,
            side: Side::Player,
            stage: Stage::Choosing,
            entry: GuessEntry::new(rules),
            link: None,
            chosen: [None; 2],
            is_used: false,
        })
    }

    /// The friend before this one, if their secret was dealt.
    pub fn just_dealt(&self) -> Option<&Name> {
        match &self.rival {
            Some(Rival::Friend([first, _])) if self.side == Side::Rival && self.chosen[Side::Player].is_none() => {
                Some(first)
            }
            _ => None,
        }
    }

    /// A live rival may sit at the next desk, so a number does not stay in large tiles while they choose theirs.
    pub fn is_masked(&self) -> bool {
        matches!(self.rival, Some(Rival::Friend(_))) || self.stage == Stage::Waiting
    }

    pub fn is_choosing(&self) -> bool {
        self.stage != Stage::Waiting && !self.link.as_ref().is_some_and(|link| link.has_ended)
    }

    /// A live duel begins once both sides have hidden a number.
    fn follow_series(&mut self, context: &mut Context) -> Option<Next<Action>> {
        let series = context.series()?;
        self.link = Some(series.link.clone());
        if let Some(secret) = series.game.secret().filter(|_| self.stage != Stage::Waiting) {
            self.stage = Stage::Waiting;
            self.entry = GuessEntry::new(self.rules);
            self.entry.paste(&secret.to_string(), &[]);
        }
        // A whole game can pass beneath a popup.
        let is_missed = self.stage == Stage::Waiting && series.game.secret().is_none();
        let record = if is_missed {
            series.previous_record()
        } else {
            series.record()
        }?;
        Some(Next::Replace(DuelPlay::open(record, context).into()))
    }

    fn hide(&mut self, context: &mut Context) -> Option<Next<Action>> {
        let secret = self.entry.submit(&[])?;
        if self.rival.is_none() {
            // It stays in sight, for when the code has been copied.
            self.entry.paste(&secret.to_string(), &[]);
            self.is_used = true;
            let challenge = Challenge {
                rules: self.rules,
                secret,
                to_beat: None,
            };
            return Some(Next::Share(context.share(Shared::Challenge(challenge))));
        }
        match self.stage {
            Stage::Choosing | Stage::ChoosingAgain if self.is_masked() => self.stage = Stage::Confirming(secret),
            Stage::Confirming(first) if first != secret => self.stage = Stage::ChoosingAgain,
            Stage::Waiting => {}
            Stage::Choosing | Stage::ChoosingAgain | Stage::Confirming(_) => return self.settle(Some(secret), context),
        }
        None
    }

    fn settle(&mut self, secret: Option<Code>, context: &mut Context) -> Option<Next<Action>> {
        if self.link.is_some() {
            context.play_live(|series| series.hide(secret));
            return self.follow_series(context);
        }
        self.chosen[self.side] = secret;
        if self.is_masked() && self.side == Side::Player {
            self.side = Side::Rival;
            self.stage = Stage::Choosing;
            self.entry = GuessEntry::new(self.rules);
            return None;
        }
        let rival = self.rival.clone()?;
        let duels = context.store.recent_duels();
        let duel = Duel::new(self.rules, next_to_start(&rival, &duels));
        let record = context.dealer.duel(rival, duel, self.chosen, context.now.time);
        context.store.stage(Change::Duel(record.clone()));
        self.is_used = true;
        Some(Next::Replace(DuelPlay::open(record, context).into()))
    }
}
