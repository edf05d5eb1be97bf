//! The system's clipboard, on a thread of its own, since a display server can be slow or never answer.

use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::Duration;

use crate::system::{environment, failure};
use crate::ui::picture::Image;

/// How long a copy may hold up the screen, or the exit.
const PATIENCE: Duration = Duration::from_millis(500);

/// The clipboard encodes an image afresh, so a tall card gets more time.
const PIXELS_A_SECOND: f64 = 4e6;

pub enum Clipping {
    Text(String),
    Image(Image),
}

impl Clipping {
    fn patience(&self) -> Duration {
        match self {
            Self::Text(_) => PATIENCE,
            Self::Image(image) => {
                PATIENCE + Duration::from_secs_f64((image.width * image.height) as f64 / PIXELS_A_SECOND)
            }
        }
    }
}

struct Keeper {
    clippings: Sender<Clipping>,
    successes: Receiver<bool>,
}

#[derive(Default)]
pub struct Clipboard {
    keeper: Option<Keeper>,
}

impl Clipboard {
    /// Whether it was copied.
    pub fn copy(&mut self, clipping: Clipping) -> bool {
        // This machine's clipboard is not the person's.
        if environment::is_remote() {
            return false;
        }
        let Some(keeper) = self.keeper.take().or_else(start_keeper) else {
            return false;
        };
        let patience = clipping.patience();
        let was_copied = keeper.clippings.send(clipping).is_ok() && keeper.successes.recv_timeout(patience) == Ok(true);
        if was_copied {
            self.keeper = Some(keeper);
        }
        was_copied
    }
}

impl Drop for Clipboard {
    /// Lets the thread hand what it holds over to a clipboard manager.
    fn drop(&mut self) {
        if let Some(Keeper { clippings, successes }) = self.keeper.take() {
            drop(clippings);
            let _ = successes.recv_timeout(PATIENCE);
        }
    }
}

fn start_keeper() -> Option<Keeper> {
    let (clippings, requests) = mpsc::channel();
    let (answers, successes) = mpsc::channel();
    // Under X11 a copy lasts only as long as the `arboard::Clipboard` that holds it.
    let keep = move || {
        let Ok(mut clipboard) = arboard::Clipboard::new() else {
            return;
        };
        for clipping in requests {
            let outcome = match clipping {
                Clipping::Text(text) => clipboard.set_text(text),
                Clipping::Image(image) => clipboard.set_image(arboard::ImageData {
                    width: image.width,
                    height: image.height,
                    bytes: image.rgba().into(),
                }),
            };
            let _ = answers.send(outcome.is_ok());
        }
    };
    // arboard panics where it cannot start a thread of its own, which counts as having no clipboard.
    thread::Builder::new().spawn(|| failure::contain_panic(keep)).ok()?;
    Some(Keeper { clippings, successes })
}
