//! Live duels between real processes. Every address is the loopback's.

mod relay;

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::process::{Child, ChildStdout, Stdio};
use std::time::Duration;

use serde_json::{Value, json};

use crate::home::Home;
use crate::pty::Pty;

const HOST: &str = "duel --host --address 127.0.0.1:0";

/// A plain duel that is typed into as it goes.
struct Player {
    child: Child,
    out: BufReader<ChildStdout>,
}

impl Player {
    fn start(home: &Home, arguments: &str) -> Self {
        let mut command = home.command(arguments);
        let mut child = command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        let out = BufReader::new(child.stdout.take().unwrap());
        Self { child, out }
    }

    /// Returns the host, and the arguments that join it.
    fn host(home: &Home, arguments: &str) -> (Self, String) {
        let mut host = Self::start(home, arguments);
        let line = host.see("");
        (host, line.trim().strip_prefix("homestretch ").unwrap().to_owned())
    }

    fn type_in(&mut self, lines: &str) -> &mut Self {
        self.child.stdin.as_mut().unwrap().write_all(lines.as_bytes()).unwrap();
        self
    }

    /// Reads up to the next line that has the text.
    fn see(&mut self, text: &str) -> String {
        let mut lines = self.out.by_ref().lines().map(Result::unwrap);
        lines
            .find(|line| line.contains(text))
            .unwrap_or_else(|| panic!("no {text}"))
    }

    fn status(&mut self) -> Option<i32> {
        self.child.wait().unwrap().code()
    }
}

impl Drop for Player {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// The address inside a join command, read as docs/live-duel.md describes.
fn address_in(join: &str) -> String {
    assert_eq!((payload_of(join) >> 16) as u32, 0x7f00_0001);
    format!("127.0.0.1:{}", payload_of(join) as u16)
}

fn token_in(join: &str) -> u64 {
    (payload_of(join) >> 48) as u64
}

fn payload_of(join: &str) -> u128 {
    let digit = |character| "0123456789ABCDEFGHJKMNPQRSTVWXYZ".find(character);
    let code = join.rsplit(' ').next().unwrap().chars().filter_map(digit);
    code.fold(0, |number, digit| 32 * number + digit as u128) / 4093
}

/// What the host says to those bytes before it hangs up.
fn answer_to(join: &str, bytes: &[u8]) -> String {
    let mut stream = TcpStream::connect(address_in(join)).unwrap();
    stream.set_read_timeout(Some(Duration::from_secs(10))).unwrap();
    let _ = stream.write_all(bytes);
    let mut answer = Vec::new();
    let _ = stream.read_to_end(&mut answer);
    String::from_utf8_lossy(&answer).into_owned()
}

fn duel(home: &Home) -> Value {
    let duels = home.json("records duels --json")["duels"].as_array().unwrap().clone();
    assert_eq!(duels.len(), 1, "{duels:?}");
    let fields = ["against", "names", "first", "secrets", "guesses", "outcome", "foul"];
    fields.map(|field| duels[0][field].clone()).into()
}

#[test]
fn each_side_stores_the_duel_from_its_own_point_of_view() {
    let (ann, bob) = (Home::new(), Home::new());
    let (mut host, join) = Player::host(&ann, &format!("{HOST} --digits 4 --name Ann"));
    host.type_in("4721\n1234\n9856\n");
    let run = bob.run(&format!("{join} --name =Bob"), "985\n9856\n1356\n1357\n");
    assert!(
        run.status == 0 && run.out.contains("Ann wins in 2 guesses") && run.err.is_empty(),
        "{run:?}"
    );
    host.see("Ann 1 : 0 =Bob");
    assert_eq!(host.status(), Some(0));
    let (hers, his) = (["1234", "9856"], ["1356", "1357"]);
    assert_eq!(
        duel(&ann),
        json!(["live", ["Ann", "=Bob"], 0, ["4721", "9856"], [hers, his], "won", null])
    );
    assert_eq!(
        duel(&bob),
        json!(["live", ["=Bob", "Ann"], 1, ["9856", "4721"], [his, hers], "lost", null])
    );
    assert!(!bob.run("records duels --csv", "").out.contains("\"=Bob"));

    let other = Home::new();
    other.run(&format!("import '{}'", bob.database().display()), "");
    assert_eq!(duel(&other), duel(&bob));
}

#[test]
fn the_end_of_input_gives_up() {
    let (ann, bob) = (Home::new(), Home::new());
    let (mut host, join) = Player::host(&ann, HOST);
    host.type_in("472\n123\n");
    assert_eq!(bob.run(&join, "985\n").status, 0);
    host.see("You win by forfeit");
    assert_eq!((host.status(), &duel(&bob)[5]), (Some(0), &json!("gave-up")));
}

#[test]
fn either_side_resumes_after_it_is_killed() {
    let (ann, bob) = (Home::new(), Home::new());
    let (mut host, join) = Player::host(&ann, HOST);
    let mut guest = Player::start(&bob, &join);
    host.type_in("472\n123\n");
    guest.type_in("985\n456\n").see("Guest 456");
    drop(host);
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let slip = format!("duel --host --address {}", taken.local_addr().unwrap());
    assert_eq!(ann.run(&slip, "").status, 1);
    let (mut host, again) = Player::host(&ann, HOST);
    assert_eq!(again, join);
    host.type_in("472\n123\n985\n").see("Host 985");
    drop(guest);
    assert!(
        Home::new()
            .run(&join, "")
            .err
            .contains("has joined with this code already")
    );
    assert_eq!(bob.run(&join, "472\n").status, 0);
    host.see("A tie");
    assert_eq!(host.status(), Some(0));
    assert_eq!(duel(&ann)[4], json!([["123", "985"], ["456", "472"]]));
    assert_eq!(duel(&bob)[5], "tie");
}

#[test]
fn only_new_ends_an_interrupted_duel_and_an_early_claim_is_told_how_long_is_left() {
    let (ann, bob) = (Home::new(), Home::new());
    let (mut host, join) = Player::host(&ann, HOST);
    let mut guest = Player::start(&bob, &join);
    host.type_in("472\n123\n");
    guest.type_in("985\n").see("Host 123");
    drop(guest);
    host.type_in("claim\n").see("can claim the win in");
    drop(host);
    let run = ann.run(&format!("{HOST} --digits 4"), "");
    assert!(
        run.status == 2 && run.err.contains("--new") && duel(&ann)[5] == "unfinished",
        "{run:?}"
    );
    assert_ne!(Player::host(&ann, &format!("{HOST} --new")).1, join);
    assert_ne!(Player::host(&ann, HOST).1, join);
    assert_eq!(duel(&ann)[5], "gave-up");
}

#[test]
fn strangers_neither_end_the_wait_nor_block_the_friend() {
    let ann = Home::new();
    let (mut host, join) = Player::host(&ann, HOST);
    let address = address_in(&join);
    assert_eq!(
        answer_to(&join, b"GET / HTTP/1.1\r\n\r\n") + &answer_to(&join, &[0xff; 10_000]),
        ""
    );
    let wrong_try = [&b"{\"protocol\":2}\nA"[..], &[9; 1360]].concat();
    for _ in 0..12 {
        assert!(answer_to(&join, &wrong_try).starts_with("{\"protocol\":2}\n"));
    }
    let _silent: Vec<TcpStream> = (0..100).map(|_| TcpStream::connect(&address).unwrap()).collect();

    host.type_in("472\n985\n");
    assert!(Home::new().run(&join, "985\n123\n").out.contains("Host wins"));
    assert_eq!(host.status(), Some(0));
}

#[test]
fn an_address_replaces_the_codes_and_a_newer_host_says_who_should_update() {
    let ann = Home::new();
    let (_host, join) = Player::host(&ann, HOST);
    let newer = TcpListener::bind("127.0.0.1:0").unwrap();
    let join = format!("{join} --address {}", newer.local_addr().unwrap());
    let answering = std::thread::spawn(move || {
        for _ in 0..3 {
            let mut stream = BufReader::new(newer.accept().unwrap().0);
            stream.read_line(&mut String::new()).unwrap();
            stream.get_mut().write_all(b"{\"protocol\":3}\n").unwrap();
        }
    });
    let run = Home::new().run(&join, "");
    assert!(run.status == 1 && run.err.contains("you should update"), "{run:?}");
    answering.join().unwrap();
}

#[test]
fn an_old_guest_is_told_to_update_and_a_token_that_it_gave_away_is_replaced() {
    let ann = Home::new();
    let (mut host, join) = Player::host(&ann, HOST);
    for token in [1, token_in(&join)] {
        let hello = json!({"type": "hello", "protocol": 1, "token": token, "key": "k", "name": "Bob"});
        assert_eq!(answer_to(&join, format!("{hello}\n").as_bytes()), "{\"protocol\":2}\n");
    }
    let renewed = host.see("--join").trim().replace("homestretch ", "");
    assert_ne!(token_in(&renewed), token_in(&join));
    assert!(Home::new().run(&join, "").err.contains("does not know this code"));
    host.type_in("472\n985\n");
    assert!(Home::new().run(&renewed, "985\n123\n").out.contains("Host wins"));
}

#[test]
fn bad_arguments_are_refused_before_any_connection() {
    let home = Home::new();
    for (arguments, cause) in [
        ("--join ABCD", "20 characters, not 4"),
        ("--join AAAA BBBB CCCC DDDD EEEE", "mistyped"),
        ("--host --address 4720", "HOST:PORT"),
        ("--host --address 127.0.0.1:70000", "HOST:PORT"),
        ("--host --address 127.0.0.1:0 --name ''", "--name"),
        ("--host --address 127.0.0.1:0 --against ace", "--against"),
        ("--address 127.0.0.1:0", "--host"),
    ] {
        let run = home.run(&format!("duel {arguments}"), "");
        assert!(run.status == 2 && run.err.contains(cause), "{arguments}: {run:?}");
    }
}

/// It does not read the screen, so it runs under wine too.
#[test]
fn a_guest_plays_from_the_screen() {
    let (ann, bob) = (Home::new(), Home::new());
    let (mut host, join) = Player::host(&ann, HOST);
    let mut pty = Pty::start(bob.command(&join));
    host.type_in("472\n985\n").see("Duel against");
    pty.settle().send("985\r").settle().send("472\r");
    pty.until("a stored tie", |_| {
        bob.json("records --json")["duels"][0]["outcome"] == "tie"
    });
    host.see("A tie");
}

mod full_screen {
    use super::*;

    #[test]
    fn the_full_screen_plays_plain_mode_and_listens_only_while_it_hosts() {
        let ann = Home::new();
        let mut pty = Pty::start(ann.command(HOST));
        let screen = pty.see("They enter it").screen();
        let is_code = |word: &&str| word.len() == 24 && word.matches('-').count() == 4;
        let join = format!("duel --join {}", screen.split_whitespace().find(is_code).unwrap());
        let bob = Home::new();
        let mut guest = Player::start(&bob, &join);
        guest.type_in("985\n123\n");
        pty.see("Type a number for Guest")
            .send("472\r")
            .see("Your turn")
            .send("985\r");
        pty.see("You win in 1 guess")
            .see("Guest has left")
            .send("\x1b")
            .see("The computer");
        pty.until("the port to close", |_| TcpStream::connect(address_in(&join)).is_err());
        assert_eq!(guest.status(), Some(0));
    }
}
