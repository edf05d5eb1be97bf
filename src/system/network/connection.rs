//! One connection to the friend: a thread that reads its lines, and one that writes ours and the heartbeat.

use std::io::{self, BufRead, BufReader, Write};
use std::net::{Shutdown, TcpStream};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender, SyncSender};
use std::sync::{Arc, Weak};
use std::thread::{self, ThreadId};
use std::time::{Duration, Instant};

use crate::domain::live::{LONGEST_LINE, News};

/// An empty line is sent after this long with nothing to say.
const HEARTBEAT: Duration = Duration::from_secs(4);
/// The link counts as dropped after this long without a line.
const SILENCE: Duration = Duration::from_secs(10);
/// How long each side has for its first line.
pub const HANDSHAKE: Duration = Duration::from_secs(5);
/// How long leaving may wait for our last lines to arrive.
pub const FAREWELL: Duration = Duration::from_millis(150);

pub enum Report {
    General(News),
    /// With the other side's first line. It takes the place of any earlier connection.
    Connected(Connection, News),
    /// A line of that connection, or `None` at its end.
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
    pub fn send(&self, line: String) {
        let _ = self.outgoing.send(line);
    }

    /// Closes it, and gives the friend a moment to read to the end, since the program may be about to exit.
    pub fn finish(self) {
        drop(self.outgoing);
        let _ = self.reading.recv_timeout(FAREWELL);
    }
}

/// Reports the connection and then each of its lines, until it ends.
pub fn serve(mut reader: BufReader<TcpStream>, greeting: News, reporter: &Reporter) -> io::Result<()> {
    let stream = reader.get_ref().try_clone()?;
    stream.set_nodelay(true)?;
    stream.set_write_timeout(Some(SILENCE))?;
    let (outgoing, lines) = mpsc::channel();
    thread::Builder::new().spawn(move || write(stream, &lines))?;
    let (_is_reading, reading) = mpsc::channel();
    let id = thread::current().id();
    reporter.report(Report::Connected(Connection { id, outgoing, reading }, greeting));
    while let Ok(line) = read_line(&mut reader, Instant::now() + SILENCE) {
        if !line.is_empty() {
            reporter.report(Report::From(id, Some(line)));
        }
    }
    reporter.report(Report::From(id, None));
    reader.get_ref().shutdown(Shutdown::Both)
}

fn write(mut stream: TcpStream, lines: &Receiver<String>) {
    loop {
        let line = match lines.recv_timeout(HEARTBEAT) {
            Ok(line) => line,
            Err(RecvTimeoutError::Timeout) => "\n".to_owned(),
            Err(RecvTimeoutError::Disconnected) => break,
        };
        if stream.write_all(line.as_bytes()).is_err() {
            break;
        }
    }
    // Closing both ways at once could discard what the friend has not yet read.
    let _ = stream.shutdown(Shutdown::Write);
    thread::sleep(FAREWELL);
    let _ = stream.shutdown(Shutdown::Both);
}

/// Returns a line without its end. It fails if the line is too long, or is not whole by the deadline.
pub fn read_line(reader: &mut BufReader<TcpStream>, deadline: Instant) -> io::Result<Vec<u8>> {
    let mut line = Vec::new();
    loop {
        // A timeout of zero is an error, which is just what is wanted once the deadline has passed.
        let left = deadline.saturating_duration_since(Instant::now());
        reader.get_ref().set_read_timeout(Some(left))?;
        let arrived = match reader.fill_buf() {
            Ok([]) => return Err(io::ErrorKind::UnexpectedEof.into()),
            Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
            other => other?,
        };
        let end = arrived.iter().position(|&byte| byte == b'\n');
        let taken = end.map_or(arrived.len(), |end| end + 1);
        line.extend(&arrived[..taken]);
        reader.consume(taken);
        if line.len() > LONGEST_LINE {
            return Err(io::ErrorKind::InvalidData.into());
        }
        if end.is_some() {
            return Ok(line.trim_ascii().to_vec());
        }
    }
}
