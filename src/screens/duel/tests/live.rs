use crate::app::Event;
use crate::domain::baseball::Dealer;
use crate::domain::baseball::duel::{DuelOutcome, Foul};
use crate::domain::live::Seat;
use crate::domain::live::tests::{carried, lies, listening};
use crate::domain::live::{News, Order, Trouble};
use crate::domain::seed::Chance;
use crate::screens::Start;
use crate::screens::duel::form::DuelForm;
use crate::screens::duel::live_form::LiveForm;
use crate::screens::duel::lobby::Lobby;
use crate::screens::duel::play::DuelPlay;
use crate::screens::duel::result::DuelResult;
use crate::screens::testing::Driver;
use crate::store::{Location, Store};
use crate::text::Lang;

/// Carries what each has to say to the other, until both are silent.
fn talk(host: &mut Driver, guest: &mut Driver) {
    fn carry(from: &mut Driver, to: &mut Driver) -> bool {
        let heard: Vec<News> = from.app.context.orders.drain(..).filter_map(carried).collect();
        heard.into_iter().map(|news| _ = to.send(Event::Live(news))).count() > 0
    }
    while carry(guest, host) | carry(host, guest) {}
}

/// Ann has hosted and Bob has joined, both from the menu. She hides 472, and he 985.
fn playing() -> [Driver; 2] {
    let [mut host, mut guest] = [(); 2].map(|()| Driver::new(Lang::English, &[]));
    host.keys("6")
        .click("Host a live")
        .keys("Ann⏎")
        .send(Event::Live(listening()));
    let invitation = host.keys("s").on::<Lobby>().invitation.clone().unwrap();
    guest
        .keys("6")
        .paste(&Lang::English.join_command(&invitation))
        .keys("⇥Bob⏎");
    talk(&mut host, &mut guest);
    assert!(host.keys("472⏎").look().contains("Waiting for Bob to hide"));
    talk(&mut host, guest.keys("985⏎"));
    [host, guest]
}

/// The same records, in a program that has started again.
fn restarted(driver: &mut Driver) -> Driver {
    let store = std::mem::replace(driver.store(), Store::new(Location::Nowhere));
    let mut driver = Driver::launch(store, Start::Menu, Lang::English, &[]);
    driver.app.context.dealer = Dealer::new(Chance::named(&["later"]), None, Vec::new());
    driver
}

#[test]
fn two_machines_play_a_duel_and_a_rematch_with_a_running_score() {
    let [mut host, mut guest] = playing();
    assert!(guest.keys("456⏎").look().contains("Next: 456"));
    talk(host.keys("123⏎"), &mut guest);
    assert_eq!(host.on::<DuelPlay>().record.duel.turns().count(), 2);
    talk(host.keys("985⏎"), &mut guest);
    assert!(guest.look().contains("One last turn"));
    talk(&mut host, guest.keys("789⏎"));
    assert!(host.look().contains("Ann 1 : 0 Bob") && guest.look().contains("Ann wins in 2"));

    talk(&mut host, guest.wait(1.0).keys("⏎d"));
    assert!(host.look().contains("Bob is ready for a rematch"));
    talk(host.keys("←").think().keys("⎋").wait(1.0).keys("⏎135⏎"), &mut guest);
    talk(&mut host, guest.keys("gy"));
    assert!(guest.look().contains("Bob 0 : 2 Ann"));
    talk(&mut host, guest.keys("⎋"));
    guest.on::<DuelForm>();
    assert!(host.look().contains("Bob has left") && !host.look().contains("Rematch"));
    assert_eq!(host.store().duels().records.len(), 2);
}

#[test]
fn either_side_resumes_from_the_menu_after_a_restart_with_its_memo() {
    let [mut host, mut guest] = playing();
    talk(host.keys("123⏎"), &mut guest);
    let before = host.keys("⇥99⇥").on::<DuelPlay>().record.clone();
    guest.keys("456⏎");
    let (mut host, mut guest) = (restarted(&mut host), restarted(&mut guest));
    assert!(
        matches!(&host.keys("6").app.context.orders[..], [Order::Listen { address, .. }] if address.ends_with(":4720"))
    );
    talk(&mut host, guest.keys("6"));
    let after = &host.on::<DuelPlay>().record;
    assert!(after.continues(&before) && after.memos == before.memos && after.duel.turns().count() == 2);
}

#[test]
fn a_duel_whose_friend_never_returns_can_be_given_up() {
    let [mut host, _] = playing();
    let mut host = restarted(&mut host);
    assert!(host.keys("6gy").look().contains("Bob wins by forfeit"));
    assert_eq!(host.store().duels().into_records()[0].outcome(), DuelOutcome::GaveUp);
    assert!(host.keys("⎋").app.context.orders.ends_with(&[Order::Close]));
    host.keys("⎋6").on::<DuelForm>();
}

#[test]
fn a_lie_is_named_on_the_result_and_stored() {
    let mut host = Driver::new(Lang::English, &[]);
    let [hide, score, hit, open] = lies();
    host.host_bob().keys("472⏎").send(Event::Live(hide)).keys("123⏎");
    host.send(Event::Live(score)).send(Event::Live(hit));
    assert!(host.look().contains("Waiting for Bob to open"));
    assert!(host.wait(16.0).look().contains("0:44"));
    assert!(host.send(Event::Live(open)).look().contains("123 was 3S, not Nothing"));
    let stored = host.store().duels().into_records();
    assert_eq!(stored, [host.on::<DuelResult>().record.clone()]);
    assert_eq!(
        (stored[0].outcome(), stored[0].foul),
        (DuelOutcome::Won, Some(Foul::WrongScore))
    );
}

#[test]
fn the_host_can_choose_the_network() {
    let mut host = Driver::new(Lang::English, &[]);
    host.keys("6")
        .click("Host a live")
        .keys("⏎")
        .send(Event::Live(listening()))
        .keys("→");
    let address = |order: &Order| match order {
        Order::Listen { address, .. } => address.clone(),
        other => panic!("{other:?}"),
    };
    assert_eq!(
        Vec::from_iter(host.app.context.orders.iter().map(address)),
        ["192.0.2.7:0", "127.0.0.1:4720"]
    );
}

#[test]
fn a_guest_is_told_of_a_mistyped_code_and_what_to_try_when_nobody_answers() {
    let mut guest = Driver::new(Lang::English, &[]);
    guest.keys("6").click("Join a live").keys("AAAA-BBBB-CCCC-DDDD-EEEE⏎");
    assert!(guest.look().contains("mistyped") && guest.app.context.orders.is_empty());
    guest.on::<LiveForm>();
    let invitation = playing()[0].app.context.series().unwrap().invitation.clone().unwrap();
    guest.paste(&invitation.to_string()).keys("⏎").wait(8.0);
    assert!(
        ["network", "firewall", "--address", "Try again"]
            .iter()
            .all(|word| guest.look().contains(word))
    );
}

#[test]
fn a_host_whose_friend_has_gone_can_get_a_new_code() {
    let [mut host, _] = playing();
    let mut host = restarted(&mut host);
    host.keys("6").send(Event::Live(listening()));
    let old = host.on::<Lobby>().invitation.clone();
    assert!(host.look().contains("for Bob alone"));
    let lobby = host.keys("ny").send(Event::Live(listening())).on::<Lobby>();
    assert!(lobby.friend.is_none() && lobby.invitation.is_some() && lobby.invitation != old);
    restarted(&mut host).keys("6").on::<DuelForm>();
}

fn outcomes(driver: &mut Driver) -> Vec<(DuelOutcome, Option<Foul>)> {
    driver
        .store()
        .duels()
        .into_records()
        .iter()
        .map(|record| (record.outcome(), record.foul))
        .collect()
}

fn dropped() -> Event {
    Event::Live(News::Trouble(Trouble::Dropped))
}

#[test]
fn leaving_asks_first_and_gives_the_game_up() {
    let [mut host, mut guest] = playing();
    assert!(guest.keys("⎋").look().contains("Leave the duel?"));
    guest.keys("n").on::<DuelPlay>();
    talk(&mut host, guest.keys("⎋y"));
    assert!(host.look().contains("You win by forfeit"));
    assert_eq!(
        [outcomes(&mut host), outcomes(&mut guest)],
        [[(DuelOutcome::Won, None)], [(DuelOutcome::GaveUp, None)]]
    );
}

#[test]
fn a_countdown_runs_beneath_a_popup_too_and_leads_to_a_claim() {
    let [mut host, _] = playing();
    assert!(host.send(dropped()).wait(18.0).keys("c⏎").look().contains("0:42"));
    assert!(host.keys("?").wait(42.0).keys("⎋").look().contains("Claim the win"));
    assert!(host.keys("c").look().contains("Ann 1 : 0 Bob"));
    assert_eq!(outcomes(&mut host), [(DuelOutcome::Won, Some(Foul::Left))]);
}

#[test]
fn a_game_that_is_never_resumed_goes_to_whoever_stayed_longer() {
    let [mut host, mut guest] = playing();
    host.send(dropped());
    for (driver, seat, outcome) in [
        (&mut host, Seat::Host, DuelOutcome::Won),
        (&mut guest, Seat::Guest, DuelOutcome::GaveUp),
    ] {
        let mut later = restarted(driver);
        later.app.context.now.time += jiff::SignedDuration::from_mins(61);
        assert!(later.app.context.left_series(seat).is_none());
        assert_eq!(outcomes(&mut later)[0].0, outcome);
    }
}

#[test]
fn a_host_who_has_moved_gives_a_new_code_for_the_same_game() {
    let [mut host, mut guest] = playing();
    let [home, reachable] = ["192.0.2.7:4720", "192.0.2.99:4720"].map(|address| address.parse().unwrap());
    host.send(Event::Live(News::Listening {
        home,
        reachable,
        has_moved: true,
    }))
    .send(dropped());
    let code = host
        .app
        .context
        .series()
        .unwrap()
        .invitation
        .clone()
        .unwrap()
        .to_string();
    assert!(host.look().contains(&code));
    guest.send(dropped()).keys("n").paste(&code).keys("⏎");
    assert!(matches!(&guest.app.context.orders[..], [Order::Dial { address, .. }] if address == "192.0.2.99:4720"));
    talk(&mut host, &mut guest);
    talk(host.keys("123⏎"), &mut guest);
    assert_eq!(guest.on::<DuelPlay>().record.duel.turns().count(), 1);
}

#[test]
fn a_game_that_ends_beneath_the_help_shows_its_result() {
    let [mut host, mut guest] = playing();
    talk(&mut host, guest.keys("gy"));
    talk(host.wait(1.0).keys("⏎d?"), guest.wait(1.0).keys("⏎d"));
    talk(&mut host, guest.keys("gy"));
    assert!(host.keys("⎋").look().contains("Ann 2 : 0 Bob"));
    host.on::<DuelResult>();
}
