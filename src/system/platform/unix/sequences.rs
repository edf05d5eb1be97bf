//! What the control sequences of xterm, rxvt, kitty and the Linux console mean.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use ratatui::layout::Position;

use crate::system::platform::Notice;

/// Decodes a sequence that began with `ESC [`, from its parameters and its last byte.
pub fn control_sequence(parameters: &[u8], last: u8) -> Option<Notice> {
    let parameters = str::from_utf8(parameters).ok()?;
    if let Some(report) = parameters.strip_prefix('<') {
        return mouse(report, last);
    }
    let (number, modifiers) = parameters.split_once(';').unwrap_or((parameters, "1"));
    let modifiers = modifiers_of(modifiers)?;
    let (code, modifiers) = match (number, last) {
        ("0", b'n') => return Some(Notice::Receipt),
        (_, b'~') => (numbered_key(number)?, modifiers),
        // rxvt puts the modifier last.
        (_, b'$') => (numbered_key(number)?, KeyModifiers::SHIFT),
        (_, b'^' | b'@') => (numbered_key(number)?, KeyModifiers::CONTROL),
        ("", b'a'..=b'd') => (lettered_key(last.to_ascii_uppercase())?, KeyModifiers::SHIFT),
        ("" | "1", b'Z') => (KeyCode::BackTab, KeyModifiers::NONE),
        // This is a report of the cursor's position, although it looks like F3 with a modifier.
        ("1", b'R') => return None,
        ("" | "1", _) => (lettered_key(last)?, modifiers),
        _ => return None,
    };
    Some(Notice::Key(KeyEvent::new(code, modifiers)))
}

/// Decodes a sequence that began with `ESC O`. A keypad in application mode sends these too.
pub fn single_shift(parameters: &[u8], last: u8) -> Option<Notice> {
    let mut modifiers = match str::from_utf8(parameters).ok()?.rsplit(';').next() {
        Some("") | None => KeyModifiers::NONE,
        Some(number) => modifiers_of(number)?,
    };
    let code = match last {
        b'M' => KeyCode::Enter,
        b'X' => KeyCode::Char('='),
        // The keypad sends `*+,-./` and the digits as the bytes 64 above them.
        b'j'..=b'y' => KeyCode::Char(char::from(last - 64)),
        b'a'..=b'd' => {
            modifiers = KeyModifiers::CONTROL;
            lettered_key(last.to_ascii_uppercase())?
        }
        _ => lettered_key(last)?,
    };
    Some(Notice::Key(KeyEvent::new(code, modifiers)))
}

/// Decodes the byte after `ESC [ [`, which is how the Linux console sends F1 to F5.
pub fn linux_function_key(last: u8) -> Option<Notice> {
    let number = (b'A'..=b'E').position(|letter| letter == last)? as u8 + 1;
    Some(Notice::Key(KeyCode::F(number).into()))
}

pub fn typed_key(character: char, modifiers: KeyModifiers) -> KeyEvent {
    match character {
        '\r' | '\n' => KeyEvent::new(KeyCode::Enter, modifiers),
        // The Linux console sends Shift-Tab as Alt-Tab.
        '\t' if modifiers == KeyModifiers::ALT => KeyCode::BackTab.into(),
        '\t' => KeyEvent::new(KeyCode::Tab, modifiers),
        '\x7f' | '\x08' => KeyEvent::new(KeyCode::Backspace, modifiers),
        // Alt is dropped, because Control with Alt would be taken for AltGr and the letter would be typed.
        ..' ' => KeyEvent::new(KeyCode::Char(char::from(character as u8 | 0x60)), KeyModifiers::CONTROL),
        _ => KeyEvent::new(KeyCode::Char(character), modifiers),
    }
}

fn lettered_key(letter: u8) -> Option<KeyCode> {
    match letter {
        b'A' => Some(KeyCode::Up),
        b'B' => Some(KeyCode::Down),
        b'C' => Some(KeyCode::Right),
        b'D' => Some(KeyCode::Left),
        b'H' => Some(KeyCode::Home),
        b'F' => Some(KeyCode::End),
        b'P'..=b'S' => Some(KeyCode::F(letter - b'P' + 1)),
        _ => None,
    }
}

fn numbered_key(number: &str) -> Option<KeyCode> {
    match number.parse::<u8>().ok()? {
        1 | 7 => Some(KeyCode::Home),
        3 => Some(KeyCode::Delete),
        4 | 8 => Some(KeyCode::End),
        5 => Some(KeyCode::PageUp),
        6 => Some(KeyCode::PageDown),
        key @ 11..=15 => Some(KeyCode::F(key - 10)),
        key @ 17..=21 => Some(KeyCode::F(key - 11)),
        _ => None,
    }
}

/// Decodes a modifier parameter, which is 1 plus a bit for each modifier that is held.
fn modifiers_of(number: &str) -> Option<KeyModifiers> {
    const BITS: [(u8, KeyModifiers); 4] = [
        (1, KeyModifiers::SHIFT),
        (2, KeyModifiers::ALT),
        (4, KeyModifiers::CONTROL),
        // This bit is Meta, which is how some terminals report the Option key.
        (8, KeyModifiers::ALT),
    ];
    let sum = number.parse::<u8>().ok()?.checked_sub(1)?;
    let held = BITS.into_iter().filter(|(bit, _)| sum & bit != 0);
    Some(held.map(|(_, modifier)| modifier).collect())
}

/// Decodes a mouse report of mode 1006, which gives the button, the column and the row. The last two count from 1.
fn mouse(report: &str, last: u8) -> Option<Notice> {
    const PRESSED: u8 = b'M';
    const HELD_KEYS: u16 = 0b1_1100;
    const LEFT_BUTTON: u16 = 0;
    const WHEEL_UP: u16 = 64;
    const WHEEL_DOWN: u16 = 65;
    let numbers: Option<Vec<u16>> = report.split(';').map(|number| number.parse().ok()).collect();
    let numbers = numbers?;
    let (&[button, column, row], PRESSED) = (numbers.as_slice(), last) else {
        return None;
    };
    match button & !HELD_KEYS {
        LEFT_BUTTON => Some(Notice::Click(Position::new(
            column.checked_sub(1)?,
            row.checked_sub(1)?,
        ))),
        WHEEL_UP => Some(Notice::WheelUp),
        WHEEL_DOWN => Some(Notice::WheelDown),
        _ => None,
    }
}
