//! Duels through a relay on the loopback that records, changes, repeats, drops and cuts bytes.

use std::net::Shutdown;
use std::sync::{Arc, Mutex};
use std::thread;

use super::*;

const MOST_CONNECTIONS: usize = 8;
const TO_HOST: usize = 0;
const TO_GUEST: usize = 1;

#[derive(Clone, Copy, Debug)]
enum Harm {
    Change,
    Repeat,
    Drop,
    Cut,
}

/// What is done to which byte, in which direction, of the first connection.
type Fault = (Harm, usize, usize);

#[derive(Default)]
struct Log {
    bytes: Vec<u8>,
    connections: usize,
}

/// Returns the address to dial in place of the host's.
fn relay(host: String, fault: Option<Fault>, log: Arc<Mutex<Log>>) -> String {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = listener.local_addr().unwrap().to_string();
    thread::spawn(move || {
        for (number, guest) in listener.incoming().flatten().take(MOST_CONNECTIONS).enumerate() {
            let Ok(host) = TcpStream::connect(&host) else { break };
            log.lock().unwrap().connections += 1;
            for (way, from, to) in [(TO_HOST, &guest, &host), (TO_GUEST, &host, &guest)] {
                let (from, to, log) = (from.try_clone().unwrap(), to.try_clone().unwrap(), Arc::clone(&log));
                let fault = fault.filter(|&(_, _, direction)| number == 0 && direction == way);
                thread::spawn(move || carry(from, to, fault, &log));
            }
        }
    });
    address
}

fn carry(mut from: TcpStream, mut to: TcpStream, fault: Option<Fault>, log: &Mutex<Log>) {
    let (mut buffer, mut carried) = ([0; 4096], 0);
    while let Ok(count @ 1..) = from.read(&mut buffer) {
        let mut bytes = buffer[..count].to_vec();
        log.lock().unwrap().bytes.extend(&bytes);
        if let Some((harm, place, _)) = fault.filter(|(_, place, _)| (carried..carried + count).contains(place)) {
            let index = place - carried;
            match harm {
                Harm::Change => bytes[index] ^= 1,
                Harm::Repeat => bytes.insert(index, bytes[index]),
                Harm::Drop => _ = bytes.remove(index),
                Harm::Cut => break,
            }
        }
        carried += count;
        if to.write_all(&bytes).is_err() {
            break;
        }
    }
    let _ = to.shutdown(Shutdown::Write);
}

/// Plays a game that the host wins, checks both records, and returns what the relay saw, with the token.
fn play(fault: Option<Fault>) -> (Log, u64) {
    let (ann, bob, log) = (Home::new(), Home::new(), Arc::default());
    let (mut host, join) = Player::host(&ann, &format!("{HOST} --digits 5 --name Annabel"));
    let address = relay(address_in(&join), fault, Arc::clone(&log));
    host.type_in("47213\n12345\n13579\n98560\n");
    let run = bob.run(
        &format!("{join} --name Robert --address {address}"),
        "98560\n23456\n34567\n45678\n",
    );
    assert_eq!((run.status, host.status()), (0, Some(0)), "{fault:?}: {run:?}");
    for (home, outcome) in [(ann, "won"), (bob, "lost")] {
        assert_eq!(
            duel(&home).as_array().unwrap()[5..],
            [json!(outcome), Value::Null],
            "{fault:?}"
        );
    }
    (std::mem::take(&mut log.lock().unwrap()), token_in(&join))
}

#[test]
fn a_listener_sees_no_name_guess_score_or_token() {
    let (log, token) = play(None);
    let shows = |text: &[u8]| log.bytes.windows(text.len()).any(|window| window == text);
    assert!(shows(b"protocol") && log.connections == 1);
    for text in [
        "Annabel",
        "Robert",
        "47213",
        "12345",
        "23456",
        "strikes",
        &token.to_string(),
    ] {
        assert!(!shows(text.as_bytes()), "{text}");
    }
    assert!(!shows(&token.to_le_bytes()[..5]) && !shows(&token.to_be_bytes()[3..]));
}

#[test]
fn a_damaged_byte_ends_only_that_connection_and_is_no_foul() {
    // The places are in the protocol's number, in a share, in the hello or the consent, and among the moves.
    let faults = [
        (Harm::Change, 12, TO_HOST),
        (Harm::Change, 12, TO_GUEST),
        (Harm::Change, 40, TO_HOST),
        (Harm::Change, 70, TO_GUEST),
        (Harm::Repeat, 500, TO_HOST),
        (Harm::Change, 3000, TO_HOST),
        (Harm::Change, 5000, TO_GUEST),
        (Harm::Repeat, 4000, TO_GUEST),
        (Harm::Drop, 3000, TO_HOST),
        (Harm::Cut, 5000, TO_GUEST),
    ];
    thread::scope(|scope| {
        for fault in faults {
            scope.spawn(move || assert!(play(Some(fault)).0.connections > 1, "{fault:?}"));
        }
    });
}
