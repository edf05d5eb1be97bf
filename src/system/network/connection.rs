//! One connection to the friend: a thread that reads its messages, and one that writes ours and the heartbeat.

use std::io::{self, Read, Write};
use std::net::{Shutdown, TcpStream};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender, SyncSender};
use std::sync::{Arc, Weak};
use std::thread::{self, ThreadId};
use std::time::{Duration, Instant};

use super::secure::{Channel, FRAME, Opener, Sealer};
use crate::domain::live::News;

/// An empty message is sent after this long with nothing to say.
const HEARTBEAT: Duration = Duration::from_secs(4);
/// The link counts as dropped after this long without a message.
const SILENCE: Duration = Duration::from_secs(10);
/// How long a connection has to become a channel.
pub const HANDSHAKE: Duration = Duration::from_secs(5);
/// How long leaving may wait for our last messages to arrive.
pub const FAREWELL: Duration = Duration::from_millis(150);

pub enum Report {
    General(News),
    /// With the other side's first message. It takes the place of any earlier connection.
    Connected(Connection, News),
    /// A message of that connection, or `None` at its end.
    From(ThreadId, Option<Vec<u8>>),
}

#[derive(Clone)]
pub struct Reporter {
    reports: SyncSender<Report>,
    wake: Arc<dyn Fn() + Send + Sync>,
    link: Weak<()>,
}

impl Reporter {
    pub fn new(reports: SyncSender<Report>, wake: Arc<dyn Fn() + Send + Sync>, link: &Arc<()>) -> Self {
        let link = Arc::downgrade(link);
        Self { reports, wake, link }
    }

    /// Whether the link that it reports to is still open.
    pub fn is_wanted(&self) -> bool {
        self.link.strong_count() > 0
    }

    pub fn tell(&self, news: News) {
        self.report(Report::General(news));
    }

    fn report(&self, report: Report) {
        if self.reports.send(report).is_ok() {
            (self.wake)();
        }
    }
}

/// Dropping it closes the connection, after what was sent.
pub struct Connection {
    /// The thread that reads it.
    pub id: ThreadId,
    outgoing: Sender<String>,
    /// It is disconnected when the reading ends.
    reading: Receiver<()>,
}

impl Connection {
    pub fn send(&self, text: String) {
        let _ = self.outgoing.send(text);
    }

    /// Closes it, and gives the friend a moment to read to the end, since the program may be about to exit.
    pub fn finish(self) {
        drop(self.outgoing);
        let _ = self.reading.recv_timeout(FAREWELL);
    }
}

/// Reports the connection and then each of its messages, until it ends or a frame does not open.
pub fn serve(stream: TcpStream, channel: Channel, greeting: News, reporter: &Reporter) -> io::Result<()> {
    let Channel { sealer, mut opener } = channel;
    stream.set_nodelay(true)?;
    stream.set_write_timeout(Some(SILENCE))?;
    let (outgoing, texts) = mpsc::channel();
    let for_writing = stream.try_clone()?;
    thread::Builder::new().spawn(move || write(for_writing, sealer, &texts))?;

    let (_is_reading, reading) = mpsc::channel();
    let id = thread::current().id();
    reporter.report(Report::Connected(Connection { id, outgoing, reading }, greeting));
    while let Some(text) = read_message(&stream, &mut opener) {
        if !text.is_empty() {
            reporter.report(Report::From(id, Some(text)));
        }
    }
    reporter.report(Report::From(id, None));
    stream.shutdown(Shutdown::Both)
}

fn write(mut stream: TcpStream, mut sealer: Sealer, texts: &Receiver<String>) {
    loop {
        let text = match texts.recv_timeout(HEARTBEAT) {
            Ok(text) => text,
            Err(RecvTimeoutError::Timeout) => String::new(),
            Err(RecvTimeoutError::Disconnected) => break,
        };
        if sealer.seal(&text).is_none_or(|frame| stream.write_all(&frame).is_err()) {
            break;
        }
    }
    // Closing both ways at once could discard what the friend has not yet read.
    let _ = stream.shutdown(Shutdown::Write);
    thread::sleep(FAREWELL);
    let _ = stream.shutdown(Shutdown::Both);
}

pub fn read_message(stream: &TcpStream, opener: &mut Opener) -> Option<Vec<u8>> {
    opener.open(&read_by::<FRAME>(stream, Instant::now() + SILENCE)?)
}

/// Returns that many bytes, if they have all come by the deadline.
pub fn read_by<const COUNT: usize>(mut stream: &TcpStream, deadline: Instant) -> Option<[u8; COUNT]> {
    let (mut bytes, mut filled) = ([0; COUNT], 0);
    while filled < COUNT {
        // A timeout of zero is an error, which is just what is wanted once the deadline has passed.
        let left = deadline.saturating_duration_since(Instant::now());
        stream.set_read_timeout(Some(left)).ok()?;
        match stream.read(&mut bytes[filled..]) {
            Ok(count @ 1..) => filled += count,
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            Ok(0) | Err(_) => return None,
        }
    }
    Some(bytes)
}
