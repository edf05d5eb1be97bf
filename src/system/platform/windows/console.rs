//! Reads the console's input records.

use std::time::Duration;
use std::{io, iter, thread};

use crossterm::event::KeyModifiers;
use crossterm_winapi::{Console, ConsoleMode, EventFlags, Handle, InputRecord, KeyEventRecord, MouseEvent};
use ratatui::layout::Position;
use windows_sys::Win32::System::Console::{
    ENABLE_WINDOW_INPUT, LEFT_ALT_PRESSED, LEFT_CTRL_PRESSED, RIGHT_ALT_PRESSED, RIGHT_CTRL_PRESSED, SHIFT_PRESSED,
};

use super::keyboard::{KeyRecord, Keyboard};
use crate::system::platform::Notice;

/// The console hands a paste over a key at a time, and its first letter alone could be a shortcut.
const PASTE_HEAD_START: Duration = Duration::from_millis(2);

pub struct Reader {
    console: Console,
    keyboard: Keyboard,
}

impl Reader {
    pub fn new() -> io::Result<Self> {
        let handle = Handle::current_in_handle()?;
        let mode = ConsoleMode::from(handle.clone());
        mode.set_mode(mode.mode()? | ENABLE_WINDOW_INPUT)?;
        Ok(Self {
            console: Console::from(handle),
            keyboard: Keyboard::default(),
        })
    }

    /// Waits for a record, and takes those that came with it.
    pub fn read_burst(&mut self) -> io::Result<Vec<Notice>> {
        let first = self.console.read_single_input_event()?;
        thread::sleep(PASTE_HEAD_START);
        let mut notices = Vec::new();
        for record in iter::once(first).chain(self.console.read_console_input()?) {
            match record {
                InputRecord::KeyEvent(record) => {
                    let key = self.keyboard.key_of(key_record(&record));
                    notices.extend((0..record.repeat_count.max(1)).filter_map(|_| key.map(Notice::Key)));
                }
                InputRecord::MouseEvent(record) => notices.extend(mouse(record)),
                InputRecord::WindowBufferSizeEvent(_) => notices.push(Notice::Resize),
                InputRecord::FocusEvent(_) | InputRecord::MenuEvent(_) => {}
            }
        }
        Ok(notices)
    }
}

fn key_record(record: &KeyEventRecord) -> KeyRecord {
    const STATES: [(u32, KeyModifiers); 3] = [
        (SHIFT_PRESSED, KeyModifiers::SHIFT),
        (LEFT_ALT_PRESSED | RIGHT_ALT_PRESSED, KeyModifiers::ALT),
        (LEFT_CTRL_PRESSED | RIGHT_CTRL_PRESSED, KeyModifiers::CONTROL),
    ];
    let held = STATES
        .into_iter()
        .filter(|&(state, _)| record.control_key_state.has_state(state));
    KeyRecord {
        is_down: record.key_down,
        virtual_key: record.virtual_key_code,
        unit: record.u_char,
        modifiers: held.map(|(_, modifier)| modifier).collect(),
    }
}

/// The alternate screen has no scrollback, so a position in its buffer is one in the window.
fn mouse(record: MouseEvent) -> Option<Notice> {
    let (at, buttons) = (record.mouse_position, record.button_state);
    match record.event_flags {
        EventFlags::PressOrRelease | EventFlags::DoubleClick if buttons.left_button() => Some(Notice::Click(
            Position::new(at.x.try_into().ok()?, at.y.try_into().ok()?),
        )),
        EventFlags::MouseWheeled if buttons.scroll_up() => Some(Notice::WheelUp),
        EventFlags::MouseWheeled => Some(Notice::WheelDown),
        _ => None,
    }
}
