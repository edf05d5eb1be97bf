//! Turns the console's key records into keys.
//!
//! crossterm's reader is not used, because it loses emoji, reports pasted punctuation only as a release, and cannot
//! tell which records arrived together.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use windows_sys::Win32::UI::Input::KeyboardAndMouse as virtual_key;

#[derive(Clone, Copy)]
pub struct KeyRecord {
    pub is_down: bool,
    pub virtual_key: u16,
    /// The UTF-16 unit that the key types, or 0.
    pub unit: u16,
    pub modifiers: KeyModifiers,
}

#[derive(Default)]
pub struct Keyboard {
    /// The first half of a character that takes two records.
    high_surrogate: Option<u16>,
}

impl Keyboard {
    pub fn key_of(&mut self, record: KeyRecord) -> Option<KeyEvent> {
        // The console pastes a character that no key types as an Alt code, which arrives when Alt is released.
        if !record.is_down {
            let is_alt_code = record.virtual_key == virtual_key::VK_MENU && record.unit != 0;
            return is_alt_code.then(|| self.typed(record.unit, KeyModifiers::NONE))?;
        }
        match named_key(record) {
            Some(code) => Some(KeyEvent::new(code, record.modifiers)),
            None if record.unit == 0 || is_digit_of_alt_code(record) => None,
            None => self.typed(record.unit, record.modifiers),
        }
    }

    fn typed(&mut self, unit: u16, modifiers: KeyModifiers) -> Option<KeyEvent> {
        let earlier = self.high_surrogate.take();
        if (0xd800..0xdc00).contains(&unit) {
            self.high_surrogate = Some(unit);
            return None;
        }
        let character = char::decode_utf16(earlier.into_iter().chain([unit])).last()?.ok()?;
        Some(match character {
            '\r' | '\n' => KeyCode::Enter.into(),
            '\t' => KeyCode::Tab.into(),
            '\x08' | '\x7f' => KeyCode::Backspace.into(),
            '\x1b' => KeyCode::Esc.into(),
            ..' ' => KeyEvent::new(KeyCode::Char(char::from(character as u8 | 0x60)), KeyModifiers::CONTROL),
            _ => KeyEvent::new(KeyCode::Char(character), modifiers - KeyModifiers::SHIFT),
        })
    }
}

fn is_digit_of_alt_code(record: KeyRecord) -> bool {
    record.modifiers == KeyModifiers::ALT
        && (virtual_key::VK_NUMPAD0..=virtual_key::VK_NUMPAD9).contains(&record.virtual_key)
}

fn named_key(record: KeyRecord) -> Option<KeyCode> {
    Some(match record.virtual_key {
        virtual_key::VK_TAB if record.modifiers.contains(KeyModifiers::SHIFT) => KeyCode::BackTab,
        virtual_key::VK_BACK => KeyCode::Backspace,
        virtual_key::VK_DELETE => KeyCode::Delete,
        virtual_key::VK_ESCAPE => KeyCode::Esc,
        virtual_key::VK_LEFT => KeyCode::Left,
        virtual_key::VK_RIGHT => KeyCode::Right,
        virtual_key::VK_UP => KeyCode::Up,
        virtual_key::VK_DOWN => KeyCode::Down,
        virtual_key::VK_HOME => KeyCode::Home,
        virtual_key::VK_END => KeyCode::End,
        virtual_key::VK_PRIOR => KeyCode::PageUp,
        virtual_key::VK_NEXT => KeyCode::PageDown,
        key @ virtual_key::VK_F1..=virtual_key::VK_F12 => KeyCode::F((key - virtual_key::VK_F1) as u8 + 1),
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use virtual_key::{VK_BACK, VK_F4, VK_MENU, VK_NUMPAD1, VK_RETURN, VK_SHIFT, VK_TAB};

    use super::*;

    fn down(virtual_key: u16, unit: u16, modifiers: KeyModifiers) -> KeyRecord {
        KeyRecord {
            is_down: true,
            virtual_key,
            unit,
            modifiers,
        }
    }

    fn up(record: KeyRecord) -> KeyRecord {
        KeyRecord {
            is_down: false,
            ..record
        }
    }

    fn stroke(virtual_key: u16, unit: u16, modifiers: KeyModifiers) -> Vec<KeyRecord> {
        let record = down(virtual_key, unit, modifiers);
        vec![record, up(record)]
    }

    /// The records with which the console pastes text.
    fn pasted(text: &str) -> Vec<KeyRecord> {
        let mut records = Vec::new();
        for unit in text.encode_utf16() {
            match char::from_u32(unit.into()) {
                Some('A'..='Z') => {
                    records.push(down(VK_SHIFT, 0, KeyModifiers::SHIFT));
                    records.extend(stroke(unit, unit, KeyModifiers::SHIFT));
                    records.push(up(down(VK_SHIFT, 0, KeyModifiers::NONE)));
                }
                Some('’' | '·' | '•') => {
                    records.push(down(VK_MENU, 0, KeyModifiers::ALT));
                    records.extend(stroke(VK_NUMPAD1, 0, KeyModifiers::ALT));
                    records.push(up(down(VK_MENU, unit, KeyModifiers::NONE)));
                }
                _ => records.extend(stroke(0, unit, KeyModifiers::NONE)),
            }
        }
        records
    }

    fn keys(records: Vec<KeyRecord>) -> Vec<KeyEvent> {
        let mut keyboard = Keyboard::default();
        records
            .into_iter()
            .filter_map(|record| keyboard.key_of(record))
            .collect()
    }

    #[test]
    fn pasted_text_arrives_whole_and_once() {
        let text = "Quinn O’Neil · 민수🐶 • 민수🐱";
        let typed: Option<String> = keys(pasted(text)).iter().map(|key| key.code.as_char()).collect();
        assert_eq!(typed.unwrap(), text);
    }

    #[test]
    fn half_a_character_is_dropped_without_its_neighbour() {
        let records = [0xd83d, 0x61, 0xdc36, 0x62].map(|unit| stroke(0, unit, KeyModifiers::NONE));
        assert_eq!(
            keys(records.concat()),
            [KeyCode::Char('a').into(), KeyCode::Char('b').into()]
        );
    }

    #[test]
    fn keys_keep_their_meaning() {
        let (control, shift, none) = (KeyModifiers::CONTROL, KeyModifiers::SHIFT, KeyModifiers::NONE);
        let cases = [
            (stroke(0x43, 3, control), KeyEvent::new(KeyCode::Char('c'), control)),
            (stroke(VK_RETURN, 13, none), KeyCode::Enter.into()),
            // This is how a pasted line feed arrives.
            (stroke(VK_RETURN, 10, control), KeyCode::Enter.into()),
            (stroke(VK_TAB, 9, shift), KeyEvent::new(KeyCode::BackTab, shift)),
            (
                stroke(VK_BACK, 0x7f, control),
                KeyEvent::new(KeyCode::Backspace, control),
            ),
            (stroke(VK_F4, 0, none), KeyCode::F(4).into()),
        ];
        for (records, key) in cases {
            assert_eq!(keys(records), [key]);
        }
    }
}
