//! The system's clipboard, on a thread of its own, since a display server can be slow or never answer.

use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::Duration;

use crate::host;

/// arboard panics where it cannot start a thread. That counts as having no clipboard, so the panic hook lets it pass.
pub const THREAD: &str = "clipboard";
/// How long a copy may hold up the screen, or the exit.
const PATIENCE: Duration = Duration::from_millis(500);

struct Keeper {
    texts: Sender<String>,
    successes: Receiver<bool>,
}

#[derive(Default)]
pub struct Clipboard {
    keeper: Option<Keeper>,
}

impl Clipboard {
    /// Whether the text was copied.
    pub fn copy(&mut self, text: &str) -> bool {
        // This machine's clipboard is not the person's.
        if host::is_remote() {
            return false;
        }
        let Some(keeper) = self.keeper.take().or_else(start_keeper) else {
            return false;
        };
        let was_copied =
            keeper.texts.send(text.to_owned()).is_ok() && keeper.successes.recv_timeout(PATIENCE) == Ok(true);
        if was_copied {
            self.keeper = Some(keeper);
        }
        was_copied
    }
}

impl Drop for Clipboard {
    /// Lets the thread hand the text over to a clipboard manager.
    fn drop(&mut self) {
        if let Some(Keeper { texts, successes }) = self.keeper.take() {
            drop(texts);
            let _ = successes.recv_timeout(PATIENCE);
        }
    }
}

fn start_keeper() -> Option<Keeper> {
    let (texts, requests) = mpsc::channel();
    let (answers, successes) = mpsc::channel();
    // Under X11 the text lasts only as long as the `arboard::Clipboard` that holds it.
    let keep = move || {
        let Ok(mut clipboard) = arboard::Clipboard::new() else {
            return;
        };
        for text in requests {
            let _ = answers.send(clipboard.set_text::<String>(text).is_ok());
        }
    };
    let builder = thread::Builder::new().name(THREAD.to_owned());
    builder.spawn(keep).ok()?;
    Some(Keeper { texts, successes })
}
