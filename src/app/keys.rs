//! Key bindings. A screen's one table feeds its handler, its key bar and its help.

use crossterm::event::KeyCode::{self, Char, Down, End, Enter, Esc, F, Home, Left, PageDown, PageUp, Right, Up};
use crossterm::event::{KeyEvent, KeyModifiers};

use crate::domain::typed;
use crate::text::{Label, Lang};

/// A move through a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ListMove {
    Up,
    Down,
    PageUp,
    PageDown,
    First,
    Last,
}

impl ListMove {
    const PAGE: usize = 10;

    /// Where it leads from `index`, in a list that ends at `last`.
    pub fn from(self, index: usize, last: usize) -> usize {
        let target = match self {
            Self::Up => index.saturating_sub(1),
            Self::Down => index.saturating_add(1),
            Self::PageUp => index.saturating_sub(Self::PAGE),
            Self::PageDown => index.saturating_add(Self::PAGE),
            Self::First => 0,
            Self::Last => last,
        };
        target.min(last)
    }

    pub fn turn(self) -> Direction {
        match self {
            Self::Up | Self::PageUp | Self::First => Direction::Backward,
            Self::Down | Self::PageDown | Self::Last => Direction::Forward,
        }
    }
}

/// A move round a ring of choices.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Backward,
    Forward,
}

impl Direction {
    /// Where it leads from `index`, round `0..count`.
    pub fn from(self, index: usize, count: usize) -> usize {
        match self {
            Self::Backward => (index + count - 1) % count,
            Self::Forward => (index + 1) % count,
        }
    }

    pub fn among<T: Copy + PartialEq>(self, choices: &[T], current: T) -> T {
        let index = choices.iter().position(|&choice| choice == current);
        choices[self.from(index.unwrap_or(0), choices.len())]
    }
}

/// A move in a grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrow {
    Left,
    Up,
    Down,
    Right,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trigger {
    Key(KeyCode),
    AnyDigit,
}

/// A binding as the key bar and the help show it.
#[derive(Clone)]
pub struct KeyHint {
    pub label: Label,
    /// The keys of each action. The key bar shows the first of each.
    pub triggers: Vec<Vec<Trigger>>,
    pub is_in_bar: bool,
}

impl KeyHint {
    pub fn is_for(&self, key: KeyEvent, is_typing: bool) -> bool {
        let Some(code) = shortcut(key, is_typing) else {
            return false;
        };
        self.triggers.iter().flatten().any(|trigger| match *trigger {
            Trigger::Key(bound) => bound == code,
            Trigger::AnyDigit => digit_of(code).is_some(),
        })
    }
}

/// The keys that share one label, and what each does.
pub struct Binding<Action> {
    label: Label,
    keys: Vec<(&'static [KeyCode], Action)>,
    /// The action of each digit, where digits are bound.
    digits: Option<[Action; 10]>,
    is_in_bar: bool,
}

impl<Action: Copy> Binding<Action> {
    pub fn new(label: Label) -> Self {
        Self {
            label,
            keys: Vec::new(),
            digits: None,
            is_in_bar: true,
        }
    }

    pub fn on(mut self, keys: &'static [KeyCode], action: Action) -> Self {
        self.keys.push((keys, action));
        self
    }

    pub fn on_digits(mut self, action: fn(u8) -> Action) -> Self {
        self.digits = Some(std::array::from_fn(|digit| action(digit as u8)));
        self
    }

    /// Listed in the help, but not worth room in the key bar.
    pub fn quietly(mut self) -> Self {
        self.is_in_bar = false;
        self
    }

    /// The same keys, for the screen or form that holds the part which bound them.
    pub fn map<Outer>(self, wrap: impl Fn(Action) -> Outer) -> Binding<Outer> {
        Binding {
            label: self.label,
            keys: self
                .keys
                .into_iter()
                .map(|(keys, action)| (keys, wrap(action)))
                .collect(),
            digits: self.digits.map(|actions| actions.map(&wrap)),
            is_in_bar: self.is_in_bar,
        }
    }

    pub fn hint(&self) -> KeyHint {
        let mut triggers = Vec::new();
        if self.digits.is_some() {
            triggers.push(vec![Trigger::AnyDigit]);
        }
        for (keys, _) in &self.keys {
            triggers.push(keys.iter().copied().map(Trigger::Key).collect());
        }
        KeyHint {
            label: self.label,
            triggers,
            is_in_bar: self.is_in_bar,
        }
    }

    fn action_of(&self, code: KeyCode) -> Option<Action> {
        if let (Some(actions), Some(digit)) = (self.digits, digit_of(code)) {
            return Some(actions[usize::from(digit)]);
        }
        let (_, action) = self.keys.iter().find(|(keys, _)| keys.contains(&code))?;
        Some(*action)
    }
}

/// The action of the first binding that has the key.
pub fn action_of<A: Copy>(bindings: &[Binding<A>], key: KeyEvent, is_typing: bool) -> Option<A> {
    let code = shortcut(key, is_typing)?;
    bindings.iter().find_map(|binding| binding.action_of(code))
}

/// A part's bindings, as actions of whatever holds the part.
pub fn wrapped<A: Copy, Outer>(bindings: Vec<Binding<A>>, wrap: fn(A) -> Outer) -> Vec<Binding<Outer>> {
    bindings.into_iter().map(|binding| binding.map(wrap)).collect()
}

pub const YES: &[KeyCode] = &[Enter, Char('y')];
pub const EDIT: &[KeyCode] = &[Char('e'), F(5)];
pub const NO: &[KeyCode] = &[Esc, Char('n')];

pub fn enter<A: Copy>(label: Label, action: A) -> Binding<A> {
    Binding::new(label).on(&[Enter], action)
}

pub fn back<A: Copy>(action: A) -> Binding<A> {
    Binding::new(Lang::back).on(&[Esc], action)
}

pub fn share<A: Copy>(action: A) -> Binding<A> {
    Binding::new(Lang::share).on(&[Char('s'), F(2)], action)
}

pub const CARD: &[KeyCode] = &[Char('i'), F(9)];

pub fn card<A: Copy>(action: A) -> Binding<A> {
    Binding::new(Lang::picture).on(CARD, action)
}

pub fn hint<A: Copy>(action: A) -> Binding<A> {
    Binding::new(Lang::hint).on(&[Char('h'), F(2)], action)
}

pub fn why<A: Copy>(action: A) -> Binding<A> {
    Binding::new(Lang::why).on(&[Char('w'), F(5)], action)
}

pub fn remove<A: Copy>(action: A) -> Binding<A> {
    Binding::new(Lang::remove).on(&[KeyCode::Delete, KeyCode::Backspace], action)
}

/// For a field that is being edited in place.
pub fn done_or_cancel<A: Copy>(done: A, cancel: A) -> Vec<Binding<A>> {
    vec![enter(Lang::done, done), Binding::new(Lang::cancel).on(&[Esc], cancel)]
}

pub fn up_down<A: Copy>(label: Label, action: fn(ListMove) -> A) -> Binding<A> {
    Binding::new(label)
        .on(&[Up, Char('k')], action(ListMove::Up))
        .on(&[Down, Char('j')], action(ListMove::Down))
}

pub fn pages<A: Copy>(label: Label, action: fn(ListMove) -> A) -> Binding<A> {
    Binding::new(label)
        .on(&[PageUp], action(ListMove::PageUp))
        .on(&[PageDown], action(ListMove::PageDown))
}

pub fn ends<A: Copy>(action: fn(ListMove) -> A) -> Binding<A> {
    Binding::new(Lang::first_or_last)
        .on(&[Home], action(ListMove::First))
        .on(&[End], action(ListMove::Last))
}

/// For a screen that scrolls but has better uses for its key bar.
pub fn scrolling<A: Copy>(action: fn(ListMove) -> A) -> [Binding<A>; 2] {
    [
        up_down(Lang::scroll, action).quietly(),
        pages(Lang::page, action).quietly(),
    ]
}

pub fn left_right<A: Copy>(label: Label, action: impl Fn(Direction) -> A) -> Binding<A> {
    Binding::new(label)
        .on(&[Left], action(Direction::Backward))
        .on(&[Right], action(Direction::Forward))
}

pub fn arrows<A: Copy>(label: Label, action: impl Fn(Arrow) -> A) -> Binding<A> {
    Binding::new(label)
        .on(&[Left], action(Arrow::Left))
        .on(&[Up], action(Arrow::Up))
        .on(&[Down], action(Arrow::Down))
        .on(&[Right], action(Arrow::Right))
}

pub fn between_fields<A: Copy>(action: fn(Direction) -> A) -> Binding<A> {
    Binding::new(Lang::move_around)
        .on(&[Up], action(Direction::Backward))
        .on(&[Down], action(Direction::Forward))
}

pub fn next_field<A: Copy>(action: fn(Direction) -> A) -> Binding<A> {
    Binding::new(Lang::next_field).on(&[KeyCode::Tab], action(Direction::Forward))
}

pub fn previous_field<A: Copy>(action: fn(Direction) -> A) -> Binding<A> {
    let binding = Binding::new(Lang::previous_field).on(&[KeyCode::BackTab], action(Direction::Backward));
    binding.quietly()
}

pub fn help(is_typing: bool) -> Binding<()> {
    let keys: &[_] = if is_typing { &[F(1)] } else { &[Char('?'), F(1)] };
    Binding::new(Lang::help).on(keys, ())
}

/// The character that the key types, if it types one. Control with Alt is AltGr, which does.
pub fn typed_character(key: KeyEvent) -> Option<char> {
    let has_control = key.modifiers.contains(KeyModifiers::CONTROL);
    let has_alt = key.modifiers.contains(KeyModifiers::ALT);
    key.code.as_char().filter(|_| has_control == has_alt)
}

/// The letter of a key that is pressed with Control.
pub fn control_letter(key: KeyEvent) -> Option<char> {
    let character = key
        .code
        .as_char()
        .filter(|_| key.modifiers.contains(KeyModifiers::CONTROL))?;
    Some(plain_letter(character))
}

/// What the key counts as among bindings. A key with Alt is a key of its own, which no screen binds.
fn shortcut(key: KeyEvent, is_typing: bool) -> Option<KeyCode> {
    if let Char(_) = key.code {
        let character = typed_character(key).filter(|_| !is_typing)?;
        return Some(Char(plain_letter(character)));
    }
    let edits_by_word = is_typing && key.modifiers.contains(KeyModifiers::CONTROL);
    if edits_by_word || key.modifiers.contains(KeyModifiers::ALT) {
        return None;
    }
    Some(key.code)
}

/// The character as it would be with the Korean input method and Caps Lock off.
fn plain_letter(character: char) -> char {
    let latin = typed::latin_key(character).unwrap_or(typed::half_width(character));
    latin.to_ascii_lowercase()
}

fn digit_of(code: KeyCode) -> Option<u8> {
    typed::digit(code.as_char()?)
}
