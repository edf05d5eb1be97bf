//! The host's thread. It holds every connection that has yet to show the password, so a stranger costs no thread.

use std::io;
use std::net::{IpAddr, Ipv4Addr, SocketAddr, TcpListener, ToSocketAddrs, UdpSocket};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};

use super::caller::Caller;
use super::connection::{FAREWELL, Reporter};
use super::interfaces::interfaces;
use crate::domain::live::{Door, News, Trouble};

const MOST_CALLERS: usize = 64;
/// Tries at the password wait their turn, and nobody is ever barred, since a stranger may share the friend's address.
/// A full queue is worked off well within a caller's time.
const BETWEEN_TRIES: Duration = Duration::from_millis(40);
/// The standard library cannot interrupt `accept`, so the port is looked at this often, and more often with callers.
const IDLE_GLANCE: Duration = Duration::from_millis(200);
const GLANCE: Duration = Duration::from_millis(5);

const BETWEEN_ADDRESS_CHECKS: Duration = Duration::from_secs(2);

/// Dropping it closes the port.
pub struct Listener {
    /// The thread ends when this is dropped.
    wanted: Option<Sender<()>>,
    /// It is disconnected when the port has closed.
    open: Receiver<()>,
}

impl Listener {
    /// Returns the listener, and the work of its thread.
    pub fn new(address: String, may_move: bool, door: Door) -> (Self, impl FnOnce(&Reporter) + Send + 'static) {
        let ((wanted, is_wanted), (is_open, open)) = (mpsc::channel(), mpsc::channel());
        let run = move |reporter: &Reporter| {
            if let Err(trouble) = listen(&address, may_move, door, &is_wanted, reporter) {
                reporter.tell(News::Trouble(trouble));
            }
            drop(is_open);
        };
        (
            Self {
                wanted: Some(wanted),
                open,
            },
            run,
        )
    }
}

impl Drop for Listener {
    /// It waits, because the same port may be asked for next.
    fn drop(&mut self) {
        self.wanted = None;
        let _ = self.open.recv_timeout(5 * FAREWELL);
    }
}

fn listen(
    address: &str,
    may_move: bool,
    mut door: Door,
    is_wanted: &Receiver<()>,
    reporter: &Reporter,
) -> Result<(), Trouble> {
    let mut home = resolve(address)?;
    let home_ip = home.ip();
    let best_ip = || {
        if may_move {
            home_or_elsewhere(home_ip)
        } else {
            Some(home_ip)
        }
    };
    let mut queue = Queue {
        callers: Vec::new(),
        next_try: Instant::now(),
    };
    let mut has_listened = false;
    loop {
        let ip = best_ip().unwrap_or(home_ip);
        let (socket, bound) = match bind((ip, home.port()).into()) {
            Err(Trouble::AddressInUse) if ip != home_ip => bind((ip, 0).into())?,
            other => other?,
        };
        home.set_port(bound.port());
        let told = reachable(bound);
        reporter.tell(News::Listening {
            home,
            reachable: told,
            has_moved: has_listened || ip != home_ip,
        });
        has_listened = true;

        while best_ip().is_none_or(|best| best == ip) && reachable(bound) == told {
            let next_check = Instant::now() + BETWEEN_ADDRESS_CHECKS;
            while Instant::now() < next_check {
                queue.attend(&socket, &mut door, reporter);
                let pause = if queue.callers.is_empty() { IDLE_GLANCE } else { GLANCE };
                if is_wanted.recv_timeout(pause) == Err(RecvTimeoutError::Disconnected) {
                    return Ok(());
                }
            }
        }
    }
}

/// Returns `None` while this machine is on no network.
fn home_or_elsewhere(home: IpAddr) -> Option<IpAddr> {
    if UdpSocket::bind((home, 0)).is_ok() {
        return Some(home);
    }
    Some(IpAddr::from(interfaces()[0].ip)).filter(|ip| !ip.is_loopback())
}

fn resolve(address: &str) -> Result<SocketAddr, Trouble> {
    let places = address.to_socket_addrs().map_err(|_| Trouble::ForeignAddress)?;
    // Only an IPv4 address fits in a code.
    places.min_by_key(SocketAddr::is_ipv6).ok_or(Trouble::ForeignAddress)
}

fn bind(address: SocketAddr) -> Result<(TcpListener, SocketAddr), Trouble> {
    let trouble = |error: io::Error| match error.kind() {
        io::ErrorKind::AddrInUse => Trouble::AddressInUse,
        io::ErrorKind::AddrNotAvailable => Trouble::ForeignAddress,
        other => Trouble::CannotListen(other.to_string()),
    };
    let socket = TcpListener::bind(address).map_err(trouble)?;
    socket.set_nonblocking(true).map_err(trouble)?;
    let bound = socket.local_addr().map_err(trouble)?;
    Ok((socket, bound))
}

fn reachable(bound: SocketAddr) -> SocketAddr {
    match bound.ip() {
        IpAddr::V4(Ipv4Addr::UNSPECIFIED) => (interfaces()[0].ip, bound.port()).into(),
        _ => bound,
    }
}

struct Queue {
    /// The oldest first.
    callers: Vec<Caller>,
    next_try: Instant,
}

impl Queue {
    /// An address with few callers is judged first, and the oldest of the one with the most is pushed out. A flood
    /// therefore holds up only itself.
    fn attend(&mut self, socket: &TcpListener, door: &mut Door, reporter: &Reporter) {
        for (stream, address) in std::iter::from_fn(|| socket.accept().ok()).take(MOST_CALLERS / 4) {
            self.callers.extend(Caller::new(stream, address.ip()));
        }
        self.callers.retain_mut(|caller| caller.attend(door));
        while self.callers.len() > MOST_CALLERS {
            let oldest_of_most = (0..self.callers.len()).rev().max_by_key(|&index| self.crowd_of(index));
            self.callers.remove(oldest_of_most.unwrap_or(0));
        }
        let ready = (0..self.callers.len()).filter(|&index| self.callers[index].is_ready());
        if let Some(index) = ready.min_by_key(|&index| self.crowd_of(index))
            && Instant::now() >= self.next_try
        {
            self.callers.remove(index).judge(door, reporter);
            self.next_try = Instant::now() + BETWEEN_TRIES;
        }
    }

    fn crowd_of(&self, index: usize) -> usize {
        self.callers
            .iter()
            .filter(|other| other.ip == self.callers[index].ip)
            .count()
    }
}
