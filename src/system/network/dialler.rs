//! The guest's thread, which connects to the host, and connects again whenever the link drops.

use std::io::{self, BufReader, Write};
use std::net::{SocketAddr, TcpStream, ToSocketAddrs};
use std::thread;
use std::time::{Duration, Instant};

use super::connection::{self, HANDSHAKE, Reporter};
use crate::domain::live::{News, Trouble, read_answer};

const CONNECTING: Duration = Duration::from_secs(3);
const BETWEEN_TRIES: Duration = Duration::from_millis(500);

pub fn run(address: &str, hello: &str, reporter: &Reporter) {
    let mut told = None;
    while reporter.is_wanted() {
        match dial(address, hello, reporter) {
            Ok(()) => told = None,
            Err(trouble) if told.replace(trouble.clone()).as_ref() == Some(&trouble) => {}
            Err(trouble) => reporter.tell(News::Trouble(trouble)),
        }
        thread::sleep(BETWEEN_TRIES);
    }
}

/// Returns when the connection has ended, or could not be made.
fn dial(address: &str, hello: &str, reporter: &Reporter) -> Result<(), Trouble> {
    let mut places = address.to_socket_addrs().map_err(|_| Trouble::UnknownHost)?;
    let connect = |place: SocketAddr| TcpStream::connect_timeout(&place, CONNECTING).ok();
    let stream = places.find_map(connect).filter(|_| reporter.is_wanted());
    let mut reader = BufReader::new(stream.ok_or(Trouble::Unreachable)?);
    let answer = greet(&mut reader, hello).map_err(|_| Trouble::Unreachable)?;
    let _ = connection::serve(reader, read_answer(&answer)?, reporter);
    Ok(())
}

fn greet(reader: &mut BufReader<TcpStream>, hello: &str) -> io::Result<Vec<u8>> {
    reader.get_mut().write_all(hello.as_bytes())?;
    connection::read_line(reader, Instant::now() + HANDSHAKE)
}
