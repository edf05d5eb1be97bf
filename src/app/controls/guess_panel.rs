//! Where guesses are made, alone or in a duel: the next guess, the memo and the list of earlier guesses.

use crossterm::event::KeyCode::{Char, F};
use crossterm::event::KeyEvent;

use super::guess_entry::{GuessEntry, Typing};
use super::memo_pad::{MemoAction, MemoPad};
use super::scroll::Scroll;
use crate::app::keys::{self, Binding, ListMove};
use crate::app::viewport::Viewport;
use crate::domain::baseball::{Code, Memo, Rules};
use crate::text::{Label, Lang};

pub struct GuessPanel {
    rules: Rules,
    pub entry: GuessEntry,
    pub memo_pad: MemoPad,
    pub history: Scroll,
}

#[derive(Clone, Copy)]
pub enum PanelAction {
    Type(Typing),
    Guess,
    Memo(MemoAction),
    Scroll(ListMove),
}

impl GuessPanel {
    pub fn new(rules: Rules) -> Self {
        Self {
            rules,
            entry: GuessEntry::new(rules),
            memo_pad: MemoPad::default(),
            history: Scroll::END,
        }
    }

    pub fn is_in_memo(&self) -> bool {
        self.memo_pad.cursor.is_some()
    }

    /// Every key of a game. `hints` work in the memo too, while Esc only closes the memo.
    pub fn bindings<A: Copy>(
        &self,
        memo: &Memo,
        enter: Label,
        wrap: fn(PanelAction) -> A,
        hints: Vec<Binding<A>>,
        give_up: A,
        back: A,
    ) -> Vec<Binding<A>> {
        let mut own = Vec::new();
        if !self.is_in_memo() {
            own.extend(keys::wrapped(GuessEntry::bindings(), PanelAction::Type));
            own.push(keys::enter(enter, PanelAction::Guess));
        }
        own.extend(self.memo_bindings(memo));
        let mut bindings = keys::wrapped(own, wrap);
        bindings.extend(hints);
        if !self.is_in_memo() {
            bindings.push(Binding::new(Lang::give_up).on(&[Char('g'), F(3)], give_up));
            bindings.extend(Self::onlooker_bindings(wrap, back));
        }
        bindings
    }

    pub fn memo_bindings(&self, memo: &Memo) -> Vec<Binding<PanelAction>> {
        keys::wrapped(self.memo_pad.bindings(memo), PanelAction::Memo)
    }

    /// The keys that are left to someone who has no more guesses to make.
    pub fn onlooker_bindings<A: Copy>(wrap: fn(PanelAction) -> A, back: A) -> Vec<Binding<A>> {
        let mut bindings = keys::wrapped(keys::scrolling(PanelAction::Scroll).into(), wrap);
        bindings.push(keys::back(back));
        bindings
    }

    /// Gives a guess once one is entered that is valid and not among `played`.
    pub fn act(
        &mut self,
        action: PanelAction,
        played: &[Code],
        memo: &mut Memo,
        viewport: Option<Viewport>,
    ) -> Option<Code> {
        match action {
            PanelAction::Type(typing) => {
                self.memo_pad.cursor = None;
                self.entry.act(typing, played);
                self.history = Scroll::END;
            }
            PanelAction::Guess => return self.entry.submit(played).inspect(|_| self.history = Scroll::END),
            PanelAction::Memo(action) => {
                self.entry.refusal = None;
                self.memo_pad.act(action, memo, self.rules.digits());
            }
            PanelAction::Scroll(step) => self.history.step(step, viewport),
        }
        None
    }

    pub fn refuse_key(&mut self, key: KeyEvent) {
        if !self.is_in_memo() {
            self.entry.refuse_key(key);
        }
    }

    pub fn paste(&mut self, text: &str, played: &[Code]) {
        if !self.is_in_memo() {
            self.entry.paste(text, played);
        }
    }
}
