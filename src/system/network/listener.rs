//! The host's thread. It holds every connection that has yet to show the token, so a stranger costs no thread.

use std::io::{self, BufReader, Read, Write};
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, TcpListener, TcpStream, ToSocketAddrs};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use super::connection::{self, FAREWELL, HANDSHAKE, Reporter};
use super::interfaces::interfaces;
use crate::domain::live::{Answer, Door, LONGEST_LINE, News, Trouble};

const MOST_CALLERS: usize = 64;
/// How often callers are looked at. With none, the thread sleeps until the next one comes.
const GLANCE: Duration = Duration::from_millis(5);

/// Dropping it wakes the listening thread, which closes the port if `Reporter::is_wanted` has turned false.
pub struct Listener {
    /// It brings the address, and is disconnected when the port has closed.
    port: Receiver<SocketAddr>,
}

impl Listener {
    /// Returns the listener, and the work of its thread.
    pub fn new(address: String, door: Door) -> (Self, impl FnOnce(&Reporter) + Send + 'static) {
        let (sender, port) = mpsc::channel();
        let run = move |reporter: &Reporter| match bind(&address) {
            Ok((socket, bound)) => {
                let _ = sender.send(bound);
                let reachable = reachable(bound);
                reporter.tell(News::Listening { bound, reachable });
                keep_the_door(socket, door, reporter);
            }
            Err(trouble) => reporter.tell(News::Trouble(trouble)),
        };
        (Self { port }, run)
    }
}

impl Drop for Listener {
    /// The standard library cannot interrupt `accept`, so the thread is woken with one last connection.
    fn drop(&mut self) {
        if let Ok(mut address) = self.port.try_recv() {
            match address.ip() {
                IpAddr::V4(Ipv4Addr::UNSPECIFIED) => address.set_ip(Ipv4Addr::LOCALHOST.into()),
                IpAddr::V6(Ipv6Addr::UNSPECIFIED) => address.set_ip(Ipv6Addr::LOCALHOST.into()),
                _ => {}
            }
            let _ = TcpStream::connect_timeout(&address, FAREWELL);
            let _ = self.port.recv_timeout(FAREWELL);
        }
    }
}

fn bind(address: &str) -> Result<(TcpListener, SocketAddr), Trouble> {
    let mut places: Vec<SocketAddr> = address
        .to_socket_addrs()
        .map_err(|_| Trouble::ForeignAddress)?
        .collect();
    // Only an IPv4 address fits in a code.
    places.sort_by_key(SocketAddr::is_ipv6);
    let trouble = |error: io::Error| match error.kind() {
        io::ErrorKind::AddrInUse => Trouble::AddressInUse,
        io::ErrorKind::AddrNotAvailable => Trouble::ForeignAddress,
        other => Trouble::CannotListen(other.to_string()),
    };
    let socket = TcpListener::bind(places.first().ok_or(Trouble::ForeignAddress)?).map_err(trouble)?;
    let bound = socket.local_addr().map_err(trouble)?;
    Ok((socket, bound))
}

fn reachable(bound: SocketAddr) -> SocketAddr {
    match bound.ip() {
        IpAddr::V4(Ipv4Addr::UNSPECIFIED) => (interfaces()[0].ip, bound.port()).into(),
        _ => bound,
    }
}

struct Caller {
    stream: TcpStream,
    ip: IpAddr,
    deadline: Instant,
}

fn keep_the_door(socket: TcpListener, mut door: Door, reporter: &Reporter) {
    let mut callers: Vec<Caller> = Vec::new();
    while reporter.is_wanted() {
        let accepted = socket
            .set_nonblocking(!callers.is_empty())
            .and_then(|()| socket.accept());
        match accepted {
            Ok((stream, address)) if stream.set_nonblocking(true).is_ok() => callers.push(Caller {
                stream,
                ip: address.ip(),
                deadline: Instant::now() + HANDSHAKE,
            }),
            _ => thread::sleep(GLANCE),
        }
        callers.retain_mut(|caller| match first_line(&mut caller.stream) {
            Ok(line) => {
                let _ = answer(&mut caller.stream, door.answer(&line), reporter);
                false
            }
            Err(error) => error.kind() == io::ErrorKind::WouldBlock && Instant::now() < caller.deadline,
        });
        if callers.len() > MOST_CALLERS {
            callers.remove(least_welcome(&callers));
        }
    }
}

/// The oldest caller from the address that has the most, so that a flood pushes out only itself.
fn least_welcome(callers: &[Caller]) -> usize {
    let from_same_address = |index: &usize| callers.iter().filter(|other| other.ip == callers[*index].ip).count();
    (0..callers.len()).rev().max_by_key(from_same_address).unwrap_or(0)
}

/// Fails with `WouldBlock` until the whole line has come.
fn first_line(stream: &mut TcpStream) -> io::Result<Vec<u8>> {
    let mut buffer = [0; LONGEST_LINE];
    let arrived = stream.peek(&mut buffer)?;
    match buffer[..arrived].iter().position(|&byte| byte == b'\n') {
        Some(end) => stream.read_exact(&mut buffer[..=end]).map(|()| buffer[..end].to_vec()),
        None if (1..LONGEST_LINE).contains(&arrived) => Err(io::ErrorKind::WouldBlock.into()),
        None => Err(io::ErrorKind::InvalidData.into()),
    }
}

fn answer(stream: &mut TcpStream, answer: Answer, reporter: &Reporter) -> io::Result<()> {
    match answer {
        Answer::Admit(greeting) => {
            let (stream, reporter) = (stream.try_clone()?, reporter.clone());
            stream.set_nonblocking(false)?;
            thread::Builder::new().spawn(move || connection::serve(BufReader::new(stream), greeting, &reporter))?;
        }
        Answer::Refuse { line, trouble } => {
            trouble
                .into_iter()
                .for_each(|trouble| reporter.tell(News::Trouble(trouble)));
            stream.write_all(line.as_bytes())?;
        }
        Answer::HangUp => {}
    }
    Ok(())
}
