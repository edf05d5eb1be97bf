//! The way to the terminal: whole frames, and no more of them than it carries.
//!
//! A local terminal that is slow holds up the write, and the frames that would have come meanwhile are never drawn. But
//! SSH buffers megabytes, so there each moving frame asks the terminal for a receipt, and the next waits if too much is
//! still on its way.

use std::collections::VecDeque;
use std::io::{self, Write};
use std::time::{Duration, Instant};

use crate::system::{environment, platform};

/// A third of a second at 100 kB/s, and enough for full speed over a fast link with a long way to go.
const MOST_IN_FLIGHT: usize = 32 * 1024;
/// After this a receipt is not coming, and its frame counts as delivered.
const LOST_AFTER: Duration = Duration::from_secs(1);

/// Gathers a frame, so that it goes out in one write.
#[derive(Default)]
pub struct Link {
    frame: Vec<u8>,
    /// The size of each frame that awaits its receipt, and when it was sent.
    in_flight: VecDeque<(usize, Instant)>,
    gives_receipts: bool,
}

impl Write for Link {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.frame.write(bytes)
    }

    /// ratatui flushes in the middle of a frame.
    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Link {
    pub fn send(&mut self) -> io::Result<()> {
        let mut terminal = io::stdout().lock();
        let sent = terminal.write_all(&self.frame).and_then(|()| terminal.flush());
        self.frame.clear();
        sent
    }

    pub fn ask_for_receipt(&mut self) {
        if let Some(request) = platform::RECEIPT_REQUEST.filter(|_| environment::is_remote()) {
            self.frame.extend(request);
            self.in_flight.push_back((self.frame.len(), Instant::now()));
        }
    }

    pub fn take_receipt(&mut self) {
        self.gives_receipts = true;
        self.in_flight.pop_front();
    }

    /// How long to wait at most before the next moving frame.
    pub fn congested_for(&mut self) -> Option<Duration> {
        self.in_flight.retain(|(_, sent)| sent.elapsed() < LOST_AFTER);
        let bytes: usize = self.in_flight.iter().map(|(size, _)| size).sum();
        self.awaits_receipt_for().filter(|_| bytes > MOST_IN_FLIGHT)
    }

    /// How long to wait at most before leaving, since a late receipt would be typed at the shell.
    pub fn owed_receipt_for(&self) -> Option<Duration> {
        self.awaits_receipt_for().filter(|_| self.gives_receipts)
    }

    fn awaits_receipt_for(&self) -> Option<Duration> {
        let (_, sent) = self.in_flight.front()?;
        LOST_AFTER.checked_sub(sent.elapsed())
    }
}
