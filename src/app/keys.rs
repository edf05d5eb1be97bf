//! Key bindings. A screen's one table feeds its handler, its key bar and its help.

use crossterm::event::KeyCode::{self, Char, Down, End, Enter, Esc, F, Home, Left, PageDown, PageUp, Right, Up};
use crossterm::event::{KeyEvent, KeyModifiers};

use super::Effect;
use crate::domain::typed;
use crate::text::{Label, Lang};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Up,
    Down,
    Left,
    Right,
    PageUp,
    PageDown,
    First,
    Last,
    Next,
    Previous,
    Confirm,
    Back,
    Digit(u8),
    Erase,
    Toggle,
    Remove,
    Clear,
    Undo,
    Hint,
    GiveUp,
    Reveal,
    Share,
    Replay,
    DrawRest,
    Faster,
    Slower,
    Help,
    Quit,
}

/// Stands for every digit key.
pub const ANY_DIGIT: (KeyCode, Action) = (KeyCode::Null, Action::Digit(0));

#[derive(Clone, Copy)]
pub struct Binding {
    /// The first key of each action is the one that the key bar shows.
    pub keys: &'static [(KeyCode, Action)],
    pub label: Label,
    pub in_bar: bool,
}

pub const fn bind(keys: &'static [(KeyCode, Action)], label: Label) -> Binding {
    Binding {
        keys,
        label,
        in_bar: true,
    }
}

impl Binding {
    /// Listed in the help, but not worth room in the key bar.
    pub const fn quietly(self) -> Self {
        Self { in_bar: false, ..self }
    }
}

pub const UP_DOWN: &[(KeyCode, Action)] = &[
    (Up, Action::Up),
    (Down, Action::Down),
    (Char('k'), Action::Up),
    (Char('j'), Action::Down),
];
pub const LEFT_RIGHT: &[(KeyCode, Action)] = &[(Left, Action::Left), (Right, Action::Right)];
pub const ARROWS: &[(KeyCode, Action)] = &[
    (Left, Action::Left),
    (Up, Action::Up),
    (Down, Action::Down),
    (Right, Action::Right),
];
pub const PAGES: &[(KeyCode, Action)] = &[(PageUp, Action::PageUp), (PageDown, Action::PageDown)];
pub const ENTER: &[(KeyCode, Action)] = &[(Enter, Action::Confirm)];
pub const ESCAPE: &[(KeyCode, Action)] = &[(Esc, Action::Back)];
pub const SPACE: &[(KeyCode, Action)] = &[(Char(' '), Action::Toggle)];
pub const YES: &[(KeyCode, Action)] = &[(Enter, Action::Confirm), (Char('y'), Action::Confirm)];
pub const NO: &[(KeyCode, Action)] = &[(Esc, Action::Back), (Char('n'), Action::Back)];

pub const BACK: Binding = bind(ESCAPE, Lang::back);
pub const SCROLL: Binding = bind(UP_DOWN, Lang::scroll).quietly();
pub const PAGE: Binding = bind(PAGES, Lang::page).quietly();
pub const ENDS: Binding = bind(&[(Home, Action::First), (End, Action::Last)], Lang::first_or_last).quietly();
pub const SHARE: Binding = bind(&[(Char('s'), Action::Share), (F(2), Action::Share)], Lang::share);
pub const NEXT_FIELD: Binding = bind(&[(KeyCode::Tab, Action::Next)], Lang::next_field);
pub const PREVIOUS_FIELD: Binding = bind(&[(KeyCode::BackTab, Action::Previous)], Lang::previous_field).quietly();
pub const FIELDS: Binding = bind(&[(Up, Action::Previous), (Down, Action::Next)], Lang::move_around);
pub const REMOVE: Binding = bind(
    &[(KeyCode::Delete, Action::Remove), (KeyCode::Backspace, Action::Remove)],
    Lang::remove,
);
pub const HELP: Binding = bind(&[(Char('?'), Action::Help), (F(1), Action::Help)], Lang::help);
pub const HELP_WHILE_TYPING: Binding = bind(&[(F(1), Action::Help)], Lang::help);
pub const CONFIRMING: [Binding; 2] = [bind(YES, Lang::yes), bind(NO, Lang::no)];
pub const IN_HELP: [Binding; 3] = [
    bind(UP_DOWN, Lang::scroll),
    PAGE,
    bind(
        &[
            (Esc, Action::Back),
            (Enter, Action::Back),
            (Char('?'), Action::Back),
            (F(1), Action::Back),
        ],
        Lang::close,
    ),
];

/// The key as it would be with the Korean input method and Caps Lock off.
fn shortcut(code: KeyCode) -> KeyCode {
    match code {
        Char(character) => Char(
            typed::latin_key(character)
                .unwrap_or(typed::half_width(character))
                .to_ascii_lowercase(),
        ),
        other => other,
    }
}

pub fn is_control(key: KeyEvent) -> bool {
    key.modifiers & (KeyModifiers::CONTROL | KeyModifiers::ALT) == KeyModifiers::CONTROL
}

/// The two keys that mean the same everywhere.
pub fn control_effect(key: KeyEvent) -> Option<Effect> {
    match shortcut(key.code) {
        Char('c') if key.modifiers.contains(KeyModifiers::CONTROL) => Some(Effect::Quit),
        Char('z') if is_control(key) => Some(Effect::Suspend),
        _ => None,
    }
}

pub fn action_of(key: KeyEvent, bindings: &[Binding], is_typing: bool) -> Option<Action> {
    let code = shortcut(key.code);
    if matches!(code, Char(_)) && (is_typing || is_control(key)) {
        return None;
    }
    let digit = if let Char(character) = code {
        typed::digit(character)
    } else {
        None
    };
    bindings
        .iter()
        .flat_map(|binding| binding.keys)
        .find_map(|&binding| match binding {
            ANY_DIGIT => digit.map(Action::Digit),
            (bound, action) => (bound == code).then_some(action),
        })
}

/// One step forwards or backwards round `0..count`.
pub fn wrapped(index: usize, count: usize, forwards: bool) -> usize {
    (index + if forwards { 1 } else { count - 1 }) % count
}

/// One step forwards or backwards round a list of choices.
pub fn cycled<T: Copy + PartialEq>(choices: &[T], current: T, forwards: bool) -> T {
    let index = choices.iter().position(|&choice| choice == current).unwrap_or(0);
    choices[wrapped(index, choices.len(), forwards)]
}
