//! The encryption of a connection. SPAKE2 turns a short password into a key that a listener cannot guess at, and Noise
//! turns that key into a channel.

use std::sync::Arc;

use snow::{HandshakeState, StatelessTransportState};
use spake2::{Ed25519Group, Identity, Password, Spake2};

use crate::domain::live::{PROTOCOL, Seat};

const NOISE: &str = "Noise_NNpsk0_25519_ChaChaPoly_SHA256";
/// Every message is padded to this size, which holds the longest name, so that its size shows nothing.
const TEXT: usize = 1280;
const TAG: usize = 16;
const PUBLIC_KEY: usize = 32;

// The sizes of what is sent, in bytes.
pub const SHARE: usize = 33;
pub const HELLO: usize = PUBLIC_KEY + TEXT + TAG;
pub const CONSENT: usize = PUBLIC_KEY + TAG;
pub const FRAME: usize = TEXT + TAG;

/// One side's half of the exchange that makes the key.
pub struct Exchange {
    seat: Seat,
    pake: Spake2<Ed25519Group>,
    /// What was said in the clear. The handshake fails unless both sides heard the same.
    first_lines: Vec<u8>,
}

impl Exchange {
    /// Also returns the share that the other side needs.
    pub fn start(seat: Seat, password: &str, knock: &[u8], reply: &[u8]) -> (Self, Vec<u8>) {
        let identity = |role| Identity::new(format!("homestretch {PROTOCOL} {role}").as_bytes());
        let (password, guest, host) = (Password::new(password), identity("guest"), identity("host"));
        let (pake, share) = match seat {
            Seat::Guest => Spake2::start_a(&password, &guest, &host),
            Seat::Host => Spake2::start_b(&password, &guest, &host),
        };
        let first_lines = [knock, reply].concat();
        (
            Self {
                seat,
                pake,
                first_lines,
            },
            share,
        )
    }

    pub fn finish(self, their_share: &[u8]) -> Option<Handshake> {
        let key: [u8; 32] = self.pake.finish(their_share).ok()?.try_into().ok()?;
        let builder = snow::Builder::new(NOISE.parse().ok()?)
            .prologue(&self.first_lines)
            .ok()?;
        let builder = builder.psk(0, &key).ok()?;
        let state = match self.seat {
            Seat::Guest => builder.build_initiator(),
            Seat::Host => builder.build_responder(),
        };
        state.ok().map(Handshake)
    }
}

/// The guest writes a hello, and the host, who can read it only if the passwords were the same, consents.
pub struct Handshake(HandshakeState);

impl Handshake {
    pub fn write_hello(&mut self, text: &str) -> Option<[u8; HELLO]> {
        let mut hello = [0; HELLO];
        self.0.write_message(&padded(text)?, &mut hello).ok()?;
        Some(hello)
    }

    pub fn read_hello(&mut self, hello: &[u8]) -> Option<Vec<u8>> {
        let mut text = [0; TEXT];
        self.0.read_message(hello, &mut text).ok()?;
        Some(text.trim_ascii_end().to_vec())
    }

    pub fn write_consent(mut self) -> Option<([u8; CONSENT], Channel)> {
        let mut consent = [0; CONSENT];
        self.0.write_message(&[], &mut consent).ok()?;
        Some((consent, self.into_channel()?))
    }

    pub fn read_consent(mut self, consent: &[u8]) -> Option<Channel> {
        self.0.read_message(consent, &mut []).ok()?;
        self.into_channel()
    }

    fn into_channel(self) -> Option<Channel> {
        let keys = Arc::new(self.0.into_stateless_transport_mode().ok()?);
        Some(Channel {
            sealer: Sealer {
                keys: Arc::clone(&keys),
                sent: 0,
            },
            opener: Opener { keys, received: 0 },
        })
    }
}

/// Frames are counted, so one that is changed, repeated or out of turn does not open.
pub struct Channel {
    pub sealer: Sealer,
    pub opener: Opener,
}

pub struct Sealer {
    keys: Arc<StatelessTransportState>,
    sent: u64,
}

impl Sealer {
    pub fn seal(&mut self, text: &str) -> Option<[u8; FRAME]> {
        let mut frame = [0; FRAME];
        self.keys.write_message(self.sent, &padded(text)?, &mut frame).ok()?;
        self.sent += 1;
        Some(frame)
    }
}

pub struct Opener {
    keys: Arc<StatelessTransportState>,
    received: u64,
}

impl Opener {
    pub fn open(&mut self, frame: &[u8]) -> Option<Vec<u8>> {
        let mut text = [0; TEXT];
        self.keys.read_message(self.received, frame, &mut text).ok()?;
        self.received += 1;
        Some(text.trim_ascii_end().to_vec())
    }
}

fn padded(text: &str) -> Option<[u8; TEXT]> {
    let mut bytes = [b' '; TEXT];
    bytes.get_mut(..text.len())?.copy_from_slice(text.as_bytes());
    Some(bytes)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The guest's channel and the host's, if they agree.
    fn meet(passwords: [&str; 2], knocks: [&[u8]; 2]) -> Option<[Channel; 2]> {
        let (guest, guests_share) = Exchange::start(Seat::Guest, passwords[0], knocks[0], b"reply");
        let (host, hosts_share) = Exchange::start(Seat::Host, passwords[1], knocks[1], b"reply");
        assert_eq!((guests_share.len(), hosts_share.len()), (SHARE, SHARE));
        let (mut guest, mut host) = (guest.finish(&hosts_share)?, host.finish(&guests_share)?);
        assert_eq!(host.read_hello(&guest.write_hello("hello")?)?, b"hello");
        let (consent, host) = host.write_consent()?;
        Some([guest.read_consent(&consent)?, host])
    }

    #[test]
    fn only_the_same_password_and_first_lines_make_a_channel() {
        assert!(meet(["1", "1"], [b"a", b"a"]).is_some());
        assert!(meet(["1", "2"], [b"a", b"a"]).is_none());
        assert!(meet(["1", "1"], [b"a", b"b"]).is_none());
    }

    #[test]
    fn a_frame_opens_only_unchanged_once_in_turn_and_at_the_other_end() {
        let [mut guest, mut host] = meet(["1", "1"], [b"", b""]).unwrap();
        let longest = "x".repeat(1224);
        let [first, second] = ["first", &longest].map(|text| guest.sealer.seal(text).unwrap());
        for place in (0..FRAME).step_by(37) {
            let mut changed = first;
            changed[place] ^= 1;
            assert_eq!(host.opener.open(&changed), None);
        }
        assert_eq!((host.opener.open(&second), guest.opener.open(&first)), (None, None));
        assert_eq!(host.opener.open(&first).unwrap(), b"first");
        assert_eq!(host.opener.open(&first), None);
        assert_eq!(host.opener.open(&second).unwrap(), longest.as_bytes());
    }
}
