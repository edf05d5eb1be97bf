//! The guest's thread, which connects to the host, and connects again whenever the link drops.

use std::io::Write;
use std::net::{SocketAddr, TcpStream, ToSocketAddrs};
use std::thread;
use std::time::{Duration, Instant};

use super::connection::{self, HANDSHAKE, Reporter, read_by};
use super::secure::{CONSENT, Channel, Exchange, SHARE};
use crate::domain::live::{News, Seat, Trouble, Visit, read_answer, read_reply};

const CONNECTING: Duration = Duration::from_secs(3);
const BETWEEN_TRIES: Duration = Duration::from_millis(500);
/// One damaged byte can look like a refusal, so a failure is believed only when it has come so often in a row.
const FAILURES_TO_BELIEVE: usize = 3;
const LONGEST_REPLY: usize = 256;

pub fn run(address: &str, mut visit: Visit, reporter: &Reporter) {
    let (mut latest, mut times) = (None, 0);
    while reporter.is_wanted() {
        let failure = dial(address, &visit, reporter).err();
        if failure.is_none() {
            visit = visit.again();
        }
        times = if failure == latest { times + 1 } else { 1 };
        latest = failure;
        if let Some(trouble) = latest.clone().filter(|_| times == FAILURES_TO_BELIEVE) {
            reporter.tell(News::Trouble(trouble));
        }
        thread::sleep(BETWEEN_TRIES);
    }
}

/// Returns when the connection has ended, or could not be made.
fn dial(address: &str, visit: &Visit, reporter: &Reporter) -> Result<(), Trouble> {
    let mut places = address.to_socket_addrs().map_err(|_| Trouble::UnknownHost)?;
    let connect = |place: SocketAddr| TcpStream::connect_timeout(&place, CONNECTING).ok();
    let stream = places.find_map(connect).filter(|_| reporter.is_wanted());
    let stream = stream.ok_or(Trouble::Unreachable)?;
    let mut channel = greet(&stream, visit)?;
    let answer = connection::read_message(&stream, &mut channel.opener).ok_or(Trouble::Unreachable)?;
    let _ = connection::serve(stream, channel, read_answer(&answer)?, reporter);
    Ok(())
}

fn greet(mut stream: &TcpStream, visit: &Visit) -> Result<Channel, Trouble> {
    use Trouble::{Unreachable, WrongCode};
    let deadline = Instant::now() + HANDSHAKE;
    let knock = visit.knock();
    stream.write_all(knock.as_bytes()).map_err(|_| Unreachable)?;
    let reply = read_line(stream, deadline).ok_or(Unreachable)?;
    read_reply(&reply)?;

    let their_share = read_by::<SHARE>(stream, deadline).ok_or(Unreachable)?;
    let (exchange, share) = Exchange::start(Seat::Guest, &visit.password(), knock.as_bytes(), &reply);
    let mut handshake = exchange.finish(&their_share).ok_or(Unreachable)?;
    let hello = handshake.write_hello(&visit.hello()).ok_or(Unreachable)?;
    stream
        .write_all(&[&share[..], &hello].concat())
        .map_err(|_| Unreachable)?;

    let consent = read_by::<CONSENT>(stream, deadline).ok_or(Unreachable)?;
    handshake.read_consent(&consent).ok_or(WrongCode)
}

fn read_line(stream: &TcpStream, deadline: Instant) -> Option<Vec<u8>> {
    let mut line = Vec::new();
    while !line.ends_with(b"\n") && line.len() < LONGEST_REPLY {
        line.extend(read_by::<1>(stream, deadline)?);
    }
    Some(line)
}
