//! Turns a signal into the end of input, so that a game in progress is recorded as it would be then.

use std::io::{self, BufReader, Cursor, Read, Write};
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, OnceLock};
use std::thread;

use super::Console;
use crate::cli::session::Session;
use crate::system::failure::RunFailure;
use crate::system::platform;

pub fn interruptibly<E: Into<RunFailure>>(
    session: &mut Session,
    out: &mut dyn Write,
    dialogue: impl FnOnce(&mut Console) -> Result<(), E>,
) -> Result<(), RunFailure> {
    let (sender, chunks) = mpsc::sync_channel(1);
    let signal = Arc::new(OnceLock::new());
    let (waker, caught) = (sender.clone(), Arc::clone(&signal));
    platform::on_termination(move |number| {
        caught.get_or_init(|| number);
        let _ = waker.try_send(Vec::new());
    })
    .map_err(RunFailure::no_thread)?;
    let reader = thread::Builder::new().spawn(move || {
        let mut buffer = [0; 8192];
        while let Ok(length @ 1..) = io::stdin().read(&mut buffer)
            && sender.send(buffer[..length].to_vec()).is_ok()
        {}
        platform::wait_for_late_interrupt();
        let _ = sender.send(Vec::new());
    });
    reader.map_err(RunFailure::no_thread)?;

    let mut input = BufReader::new(Input {
        chunks,
        chunk: Cursor::default(),
        ended: false,
        signal: Arc::clone(&signal),
    });
    session.tell_fault();
    let talked = dialogue(&mut Console::new(session, &mut input, out));

    signal
        .get()
        .map_or(talked.map_err(E::into), |&number| Err(RunFailure::Signal(number)))
}

struct Input {
    /// An empty chunk ends the input.
    chunks: Receiver<Vec<u8>>,
    chunk: Cursor<Vec<u8>>,
    ended: bool,
    signal: Arc<OnceLock<u8>>,
}

impl Read for Input {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while !self.ended && self.signal.get().is_none() {
            if let length @ 1.. = self.chunk.read(buffer)? {
                return Ok(length);
            }
            self.chunk = Cursor::new(self.chunks.recv().unwrap_or_default());
            self.ended = self.chunk.get_ref().is_empty();
        }
        Ok(0)
    }
}
