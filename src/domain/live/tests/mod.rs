mod waits;

use jiff::{SignedDuration, Timestamp};
use proptest::prelude::*;

use super::code::Token;
use super::message::{Message, Move};
use super::*;
use crate::domain::base32::ALPHABET;
use crate::domain::baseball::duel::{DuelOutcome, DuelRecord, Foul, Side};
use crate::domain::baseball::{Code, Rules, RulesChoice};
use crate::domain::racing::Name;
use crate::domain::seed::Chance;

pub const NOW: Timestamp = Timestamp::constant(1_798_189_200, 0);
const ADDRESS: &str = "192.0.2.7:4720";

pub fn code(text: &str) -> Code {
    Code::parse(text, Rules::CLASSIC).unwrap()
}

pub fn series(host_or_join: HostOrJoin, name: &str) -> Series {
    let (name, chance) = (Name::from_record(name).unwrap(), Chance::named(&[name]));
    Series::begin(host_or_join, None, name, [192, 0, 2, 7].into(), NOW, chance)
}

pub fn listening() -> News {
    let home = ADDRESS.parse().unwrap();
    News::Listening {
        home,
        reachable: home,
        has_moved: false,
    }
}

/// What the other side hears of an order, over a network that lets everyone in.
pub fn carried(order: Order) -> Option<News> {
    match order {
        Order::Dial { visit, .. } => Door {
            token: visit.token,
            key: None,
        }
        .admit(visit.hello().as_bytes())
        .ok(),
        Order::Send(line) => Some(read_answer(line.as_bytes()).unwrap_or(News::Said(line.into()))),
        Order::Listen { .. } | Order::Close => None,
    }
}

fn hosting() -> HostOrJoin {
    HostOrJoin::Host {
        rules: RulesChoice::default(),
        address: None,
        is_new: false,
    }
}

/// One side, with what it has saved and what it has sent that has not yet arrived.
struct Machine {
    series: Series,
    setting: String,
    records: Vec<DuelRecord>,
    under_way: Vec<News>,
}

impl Machine {
    fn save_and_send(&mut self) {
        for change in self.series.take_changes() {
            match change {
                Unsaved::Series(setting) => self.setting = setting,
                Unsaved::Duel(record) => {
                    // Whatever is saved must take the place of what was, or the store would keep both.
                    if let Some(earlier) = self.records.pop_if(|earlier| earlier.id == record.id) {
                        assert!(record.continues(&earlier), "{record:?}\n{earlier:?}");
                    }
                    self.records.push(*record);
                }
            }
        }
        self.under_way
            .extend(self.series.take_orders().into_iter().filter_map(carried));
    }
}

/// The host and then the guest.
struct Pair([Machine; 2]);

impl Pair {
    fn meet() -> Self {
        let mut host = series(hosting(), "Ann");
        host.hear(listening());
        let guest = series(HostOrJoin::Join(host.invitation.clone().unwrap()), "Bob");
        let mut pair = Self([host, guest].map(|series| Machine {
            series,
            setting: String::new(),
            records: Vec::new(),
            under_way: Vec::new(),
        }));
        pair.settle();
        pair
    }

    fn hiding(secrets: [&str; 2]) -> Self {
        let mut pair = Self::meet();
        for (machine, secret) in pair.0.iter_mut().zip(secrets) {
            machine.series.hide(Some(code(secret)));
        }
        pair.settle();
        pair
    }

    /// Lets the next thing that a side has sent arrive. Returns it.
    fn carry(&mut self, from: usize) -> Option<News> {
        self.0.iter_mut().for_each(Machine::save_and_send);
        let news = (!self.0[from].under_way.is_empty()).then(|| self.0[from].under_way.remove(0))?;
        self.0[1 - from].series.hear(news.clone());
        Some(news)
    }

    fn settle(&mut self) {
        while self.carry(0).or_else(|| self.carry(1)).is_some() {}
    }

    /// Each side in turn, from the one whose turn it is.
    fn play(&mut self, guesses: &str) -> &mut Self {
        for guess in guesses.split(' ') {
            let machine = self.0.iter_mut().find(|machine| machine.series.game.is_our_turn());
            machine.unwrap().series.guess(code(guess));
            self.settle();
        }
        self
    }

    /// Loses whatever is under way, and meets again.
    fn cut_and_mend(&mut self) {
        for machine in &mut self.0 {
            machine.save_and_send();
            machine.under_way.clear();
            machine.series.connect();
        }
        self.carry(1);
        self.carry(0);
    }

    fn outcomes(&self) -> [Vec<DuelOutcome>; 2] {
        self.0
            .each_ref()
            .map(|machine| machine.records.iter().map(DuelRecord::outcome).collect())
    }
}

/// An honest host, who hides 472, and a guest who says whatever a test tells them to.
struct Cheat {
    host: Series,
    moves: usize,
}

/// A guest's move in the first game, as the host hears it.
fn guests_move(index: usize, content: Move) -> News {
    News::Said(
        Message::Move {
            game: 1,
            index,
            content,
        }
        .text()
        .into(),
    )
}

/// Everything that a guest says who hides 123, scores the host's 123 as nothing, and then hits 472.
pub fn lies() -> [News; 4] {
    let moves = [
        Move::Hide(Seat::Guest.hash("123", "salt")),
        score(0, 0),
        Move::Guess("472".into()),
        open("123"),
    ];
    std::array::from_fn(|index| guests_move(index, moves[index].clone()))
}

fn score(strikes: u8, balls: u8) -> Move {
    Move::Score { strikes, balls }
}

fn open(secret: &str) -> Move {
    Move::Open {
        secret: secret.to_owned(),
        salt: "salt".to_owned(),
    }
}

impl Cheat {
    fn hiding(secret: &str) -> Self {
        let [host, _] = Pair::meet().0;
        let mut cheat = Self {
            host: host.series,
            moves: 0,
        };
        cheat.host.hide(Some(code("472")));
        cheat.say(Move::Hide(Seat::Guest.hash(secret, "salt")));
        cheat
    }

    fn say(&mut self, content: Move) -> &mut Self {
        self.host.hear(guests_move(self.moves, content));
        self.moves += usize::from(self.host.link.trouble.is_none());
        self
    }

    /// The host guesses 123 and is told that score, and the guest then hits.
    fn win_after(&mut self, strikes: u8, balls: u8) -> &mut Self {
        self.host.guess(code("123"));
        self.say(score(strikes, balls)).say(Move::Guess("472".into()))
    }

    fn verdict(&mut self) -> (DuelOutcome, Option<Foul>) {
        match self.host.take_changes().into_iter().next() {
            Some(Unsaved::Duel(record)) => (record.outcome(), record.foul),
            other => panic!("{other:?}"),
        }
    }
}

#[test]
fn the_host_starts_the_first_game_and_the_guest_the_rematch() {
    use DuelOutcome::*;
    let mut pair = Pair::hiding(["472", "985"]);
    assert!(pair.0[0].series.game.is_our_turn());
    pair.play("123 456 985 789");
    assert_eq!(pair.outcomes(), [[Won], [Lost]]);
    assert_eq!(pair.0[1].records[0].secrets, [Some(code("985")), Some(code("472"))]);

    pair.0
        .iter_mut()
        .for_each(|machine| machine.series.hide(Some(code("135"))));
    pair.settle();
    assert!(pair.0[1].series.game.is_our_turn());
    assert_eq!(pair.play("135 135").outcomes(), [[Won, Tie], [Lost, Tie]]);
}

#[test]
fn nobody_guesses_before_both_numbers_are_fixed() {
    let mut pair = Pair::meet();
    pair.0[0].series.hide(Some(code("472")));
    pair.0[0].series.guess(code("123"));
    assert!(matches!(pair.0[0].series.game.said[..], [Move::Hide(_)]));
}

#[test]
fn a_hash_follows_the_documented_format_and_differs_every_time() {
    assert_eq!(
        Seat::Host.hash("472", "00112233445566778899aabbccddeeff"),
        "df15317e12f4264e383145c93920ec0f2442bff2fbcd0fac60fd6e548dfdcc9e"
    );
    let mut pair = Pair::hiding(["472", "985"]);
    let first = pair.0[0].series.game.said[0].clone();
    pair.play("985 472").0[0].series.hide(Some(code("472")));
    assert_ne!(pair.0[0].series.game.said[0], first);
}

#[test]
fn each_way_to_cheat_is_named_and_is_no_win() {
    use DuelOutcome::*;
    let verdict = |secret, opened| Cheat::hiding(secret).win_after(0, 0).say(open(opened)).verdict();
    assert_eq!(verdict("985", "985"), (Lost, None));
    assert_eq!(verdict("145", "145"), (Won, Some(Foul::WrongScore)));
    assert_eq!(verdict("145", "985"), (Won, Some(Foul::ChangedSecret)));
    for illegal in ["999", "089", "9876", "\u{1b}[2J", ""] {
        assert_eq!(verdict(illegal, illegal), (Won, Some(Foul::IllegalSecret)));
    }
    let kept_shut = |secret, strikes, seconds| {
        let mut cheat = Cheat::hiding(secret);
        waits::pass(&mut cheat.win_after(strikes, 0).host, seconds);
        cheat.verdict()
    };
    assert_eq!(kept_shut("985", 0, 59), (Lost, None));
    assert_eq!(kept_shut("985", 0, 60), (Won, Some(Foul::Unopened)));
    assert_eq!(kept_shut("123", 3, 60), (Won, Some(Foul::Unopened)));
    assert_eq!(
        Cheat::hiding("985").win_after(2, 1).verdict(),
        (Won, Some(Foul::WrongScore))
    );
    assert_eq!(Cheat::hiding("985").say(open("985")).verdict(), (Won, None));
}

#[test]
fn the_hosts_own_hash_and_opening_are_of_no_use_to_the_guest() {
    let [host, _] = Pair::meet().0;
    let mut cheat = Cheat {
        host: host.series,
        moves: 0,
    };
    cheat.host.hide(Some(code("472")));
    let hash = cheat.host.game.said[0].clone();
    let opening = cheat.say(hash).win_after(0, 1).host.game.said.last().unwrap().clone();
    assert_eq!(
        cheat.say(opening).verdict(),
        (DuelOutcome::Won, Some(Foul::ChangedSecret))
    );
}

#[test]
fn a_move_against_the_rules_is_ignored_and_never_scored() {
    let guess = |text: &str| Move::Guess(text.into());
    let mut cheat = Cheat::hiding("985");
    for early in [guess("123"), score(0, 0), Move::Hide("again".into())] {
        assert_eq!(cheat.say(early).host.link.trouble, Some(Trouble::Rubbish));
    }
    cheat.host.guess(code("123"));
    cheat.say(score(0, 0));
    for illegal in ["112", "012", "1234", "abc"] {
        assert_eq!(cheat.say(guess(illegal)).host.link.trouble, Some(Trouble::Rubbish));
    }
    cheat.say(guess("456")).say(guess("789"));
    assert_eq!(cheat.host.game.said[2..], [score(1, 0)]);
}

#[test]
fn giving_up_while_a_guess_is_under_way_ends_alike_on_both_sides() {
    use DuelOutcome::*;
    for (first_guess, outcomes) in [("123", [[Lost], [Won]]), ("985", [[Tie], [Tie]])] {
        let mut pair = Pair::hiding(["472", "985"]);
        pair.play(first_guess);
        pair.0[1].series.guess(code("472"));
        pair.0[1].series.resign();
        pair.settle();
        assert_eq!(pair.outcomes(), outcomes);
    }
}

#[test]
fn leaving_keeps_a_game_that_is_under_way_for_an_hour_and_otherwise_ends_the_series() {
    let mut pair = Pair::hiding(["472", "985"]);
    pair.0[1].series.leave();
    pair.settle();
    let host = &pair.0[0].series.link;
    assert!(!host.has_ended && host.trouble == Some(Trouble::SteppedAway));
    let resumes_after = |minutes| {
        let later = NOW + SignedDuration::from_mins(minutes);
        Series::restore(Seat::Guest, &pair.0[1].setting, later, Chance::named(&[]))
            .is_some_and(|series| !series.has_lapsed())
    };
    assert!(resumes_after(59) && !resumes_after(61));

    let mut pair = Pair::hiding(["472", "985"]);
    pair.play("985 123").0[1].series.leave();
    pair.settle();
    assert!(pair.0[0].series.link.has_ended && pair.0.iter().all(|machine| machine.setting.is_empty()));
}

#[test]
fn a_code_lets_in_one_guest_and_that_guest_again() {
    let [ours, other] = ["ours", "other"].map(|word| Token::fresh(&mut Chance::named(&[word])));
    let mut door = Door { token: ours, key: None };
    let visit = |token, key: &str| Visit {
        token,
        key: key.to_owned(),
        name: Name::from_record("Bob").unwrap(),
        has_been_in: false,
    };
    let mut enter = |visit: Visit| {
        if door.read_knock(visit.knock().as_bytes()) != Some(Knocker::MustKnow(visit.password())) {
            return Err(Trouble::WrongCode);
        }
        door.admit(visit.hello().as_bytes())
            .map(drop)
            .map_err(|refusal| read_answer(refusal.as_bytes()).unwrap_err())
    };
    assert_eq!(enter(visit(other, "eve")), Err(Trouble::WrongCode));
    assert_eq!(enter(visit(ours, "eve").again()), Err(Trouble::WrongCode));
    assert_eq!(enter(visit(ours, "bob")), Ok(()));
    assert_eq!(enter(visit(ours, "eve")), Err(Trouble::CodeTaken));
    assert_eq!(enter(visit(ours, "bob")), Ok(()));
    assert_eq!(enter(visit(other, "bob").again()), Ok(()));

    assert_eq!(read_reply(br#"{"protocol":3,"new":true}"#), Err(Trouble::FriendIsNewer));
    assert_eq!(
        read_reply(br#"{"type":"refused","protocol":1}"#),
        Err(Trouble::FriendIsOlder)
    );
}

#[test]
fn a_code_survives_a_chat_and_every_slip_is_refused() {
    let sent = Invitation::to(ADDRESS.parse().unwrap(), Token::fresh(&mut Chance::named(&["code"])));
    let text = sent.to_string();
    assert_eq!((text.len(), sent.address()), (24, ADDRESS.to_owned()));
    for typed in [
        text.to_lowercase().replace('-', " "),
        text.replace('0', "O").replace('1', "l"),
        format!("Come and play!\nhomestretch duel --join {text}\nQuick, join us, no address needed"),
    ] {
        assert_eq!(Invitation::parse(&typed, None).as_ref(), Ok(&sent), "{typed}");
    }
    let code = text.replace('-', "").into_bytes();
    for (place, other) in (0..code.len()).flat_map(|place| (0..32).map(move |other| (place, other))) {
        let (mut changed, mut swapped) = (code.clone(), code.clone());
        changed[place] = ALPHABET.as_bytes()[other];
        swapped.swap(place, other % code.len());
        for slip in [changed, swapped].into_iter().filter(|slip| *slip != code) {
            assert_eq!(
                Invitation::parse(str::from_utf8(&slip).unwrap(), None),
                Err(CodeFault::Mistyped)
            );
        }
    }
}

#[test]
fn an_ipv6_address_travels_beside_the_code() {
    let sent = Invitation::to(
        "[::1]:4720".parse().unwrap(),
        Token::fresh(&mut Chance::named(&["code"])),
    );
    let read = Invitation::parse(&format!("homestretch duel --join {sent}"), None);
    assert_eq!(read.map(|read| read.address()), Ok("[::1]:4720".to_owned()));
    assert_eq!(
        Invitation::parse(&sent.code.to_string(), None),
        Err(CodeFault::NeedsAddress)
    );
}

fn any_move() -> impl Strategy<Value = Move> {
    prop_oneof![
        Just(Move::Hide(Seat::Guest.hash("985", "salt"))),
        "472|985|[0-9]{2,4}".prop_map(Move::Guess),
        (0..4u8, 0..4u8).prop_map(|(strikes, balls)| score(strikes, balls)),
        Just(score(0, 0)),
        Just(Move::Resign),
        Just(Move::Claim),
        "985|[0-9]{3}".prop_map(|secret| open(&secret)),
    ]
}

proptest! {
    #![proptest_config(crate::domain::seeded_cases(400))]

    #[test]
    fn honest_sides_agree_however_the_network_behaves(seed: u64) {
        let mut chance = Chance::named(&[&seed.to_string()]);
        let numbers = ["472", "985", "123", "456"].map(code);
        let mut pair = Pair::meet();
        for _ in 0..150 {
            let (side, number) = (chance.below(2), numbers[chance.below(numbers.len())]);
            let machine = &mut pair.0[side];
            match chance.below(40) {
                0 if machine.series.link.is_connected => machine.series.resign(),
                1..5 => machine.series.hide(Some(number)),
                5..15 => machine.series.guess(number),
                15 => machine.series.hear(News::Said(b"{\"type\":\"move\"}".into())),
                16 => pair.cut_and_mend(),
                17 => {
                    machine.save_and_send();
                    machine.series = Series::restore(machine.series.seat, &machine.setting, NOW, chance.split()).unwrap();
                    pair.cut_and_mend();
                }
                18 => pair.carry(side).into_iter().for_each(|again| pair.0[1 - side].series.hear(again)),
                _ => {
                    let is_rubbish = |pair: &Pair| pair.0[1 - side].series.link.trouble.is_some();
                    let was_rubbish = is_rubbish(&pair);
                    pair.carry(side);
                    prop_assert!(was_rubbish || !is_rubbish(&pair));
                }
            }
        }
        pair.settle();
        let [hosts, guests] = pair.0.each_ref().map(|machine| &machine.records);
        prop_assert_eq!(hosts.len(), guests.len());
        for (host, guest) in hosts.iter().zip(guests) {
            prop_assert_eq!((host.foul, guest.foul), (None, None));
            // Whoever gives up and then loses the link does not wait for the last score.
            if let Some(unchecked) = [host, guest].into_iter().find(|record| record.duel.is_over() && record.secrets[Side::Rival].is_none()) {
                prop_assert_eq!(unchecked.outcome(), DuelOutcome::GaveUp);
                continue;
            }
            prop_assert_eq!(Side::BOTH.map(|side| host.duel.clues(side)), Side::BOTH.map(|side| guest.duel.clues(side.other())));
            let have_both_given_up = [host, guest].map(DuelRecord::outcome) == [DuelOutcome::GaveUp; 2];
            prop_assert!(have_both_given_up || host.outcome().winner() == guest.outcome().winner().map(Side::other));
        }
    }

    #[test]
    fn whatever_a_guest_says_the_secret_stays_until_the_end_and_only_a_checked_hit_wins(
        moves in proptest::collection::vec((any_move(), proptest::option::weighted(0.1, 0..9usize)), 0..30),
    ) {
        let mut cheat = Cheat::hiding("985");
        let id = cheat.host.record().unwrap().id;
        for (content, other_index) in moves {
            cheat.host.guess(code("123"));
            match other_index {
                Some(index) => cheat.host.hear(guests_move(index, content)),
                None => _ = cheat.say(content),
            }
            let record = cheat.host.record_of(id).unwrap();
            let has_opened = cheat.host.take_orders().iter().any(|order| format!("{order:?}").contains("salt"));
            prop_assert!(!has_opened || record.duel.is_over());
            if record.outcome().winner() == Some(Side::Rival) && !cheat.host.is_playing(id) {
                prop_assert!(record.duel.has_hit(Side::Rival) && record.secrets[Side::Rival] == Some(code("985")));
                prop_assert!(record.duel.clues(Side::Player).iter().all(|clue| clue.fits(code("985"))));
            }
        }
    }
}
