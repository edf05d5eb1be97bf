//! Someone who has connected to the host, and has yet to show that they know the password.

use std::io::{self, Read, Write};
use std::net::{IpAddr, TcpStream};
use std::thread;
use std::time::Instant;

use super::connection::{self, HANDSHAKE, Reporter};
use super::secure::{CONSENT, Exchange, HELLO, SHARE};
use crate::domain::live::{Door, Knocker, News, Seat, Trouble, reply_to_a_knock};

/// Room for the first line of any version, and for what follows ours.
const MOST_BYTES: usize = 4096;

enum Stage {
    Knocking,
    Proving(Box<Exchange>),
    OtherVersion { has_exposed_the_token: bool },
}

pub struct Caller {
    stream: TcpStream,
    pub ip: IpAddr,
    deadline: Instant,
    received: Vec<u8>,
    stage: Stage,
}

impl Caller {
    pub fn new(stream: TcpStream, ip: IpAddr) -> io::Result<Self> {
        stream.set_nonblocking(true)?;
        Ok(Self {
            stream,
            ip,
            deadline: Instant::now() + HANDSHAKE,
            received: Vec::new(),
            stage: Stage::Knocking,
        })
    }

    /// Takes what has arrived, without waiting. Returns whether the caller is still worth keeping.
    pub fn attend(&mut self, door: &Door) -> bool {
        let room = MOST_BYTES.saturating_sub(self.received.len()) as u64;
        let read = (&self.stream).take(room).read_to_end(&mut self.received);
        let may_say_more = read.is_err_and(|error| error.kind() == io::ErrorKind::WouldBlock);
        if let Stage::Knocking = self.stage
            && let Some(end) = self.received.iter().position(|&byte| byte == b'\n')
        {
            let knock: Vec<u8> = self.received.drain(..=end).collect();
            if self.answer(&knock, door).is_none() {
                return false;
            }
        }
        (may_say_more || self.is_ready()) && Instant::now() < self.deadline
    }

    fn answer(&mut self, knock: &[u8], door: &Door) -> Option<()> {
        let mut reply = reply_to_a_knock().into_bytes();
        self.stage = match door.read_knock(knock)? {
            Knocker::MustKnow(password) => {
                let (exchange, share) = Exchange::start(Seat::Host, &password, knock, &reply);
                reply.extend(share);
                Stage::Proving(Box::new(exchange))
            }
            Knocker::OtherVersion { has_exposed_the_token } => Stage::OtherVersion { has_exposed_the_token },
        };
        self.stream.write_all(&reply).ok()
    }

    /// Whether they have made their try at the password.
    pub fn is_ready(&self) -> bool {
        match self.stage {
            Stage::Knocking => false,
            Stage::Proving(_) => self.received.len() >= SHARE + HELLO,
            Stage::OtherVersion { .. } => true,
        }
    }

    /// Lets the friend in, and turns anyone else away.
    pub fn judge(mut self, door: &mut Door, reporter: &Reporter) -> Option<()> {
        let exchange = match self.stage {
            Stage::Proving(exchange) => exchange,
            Stage::OtherVersion {
                has_exposed_the_token: true,
            } if door.key.is_none() => {
                reporter.tell(News::Trouble(Trouble::CodeExposed));
                return None;
            }
            Stage::OtherVersion { .. } | Stage::Knocking => return None,
        };
        let (share, hello) = self.received.split_at_checked(SHARE)?;
        let mut handshake = exchange.finish(share)?;
        let Some(hello) = handshake.read_hello(hello) else {
            // The guest cannot read this as a consent, and so learns that the password was wrong.
            return self.stream.write_all(&[0; CONSENT]).ok();
        };
        let (consent, mut channel) = handshake.write_consent()?;
        self.stream.set_nonblocking(false).ok()?;
        self.stream.write_all(&consent).ok()?;
        match door.admit(&hello) {
            Ok(greeting) => {
                let (stream, reporter) = (self.stream, reporter.clone());
                let serve = move || connection::serve(stream, channel, greeting, &reporter);
                thread::Builder::new().spawn(serve).ok().map(drop)
            }
            Err(refusal) => self.stream.write_all(&channel.sealer.seal(&refusal)?).ok(),
        }
    }
}
