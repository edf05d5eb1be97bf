//! The keys that lead from a fresh menu to each of these screens.

use super::lobby::Lobby;
use crate::app::Event;
use crate::domain::live::tests::{lies, listening};
use crate::domain::live::{News, Trouble};
use crate::screens::tests::scenes::*;

scenes! {
    duel_form [korean]: |driver| driver.keys("6↓↓");
    duel_secret: |driver| driver.keys("6↓↓⏎47");
    duel_play [colour]: |driver| two_innings(driver).keys("⇥45⇥17");
    duel_memo: |driver| two_innings(driver).keys("⇥45");
    duel_result: |driver| two_innings(driver).keys("gy");
    duel_passing: |driver| driver.keys("6↓↓↓⏎Ann⏎⏎dd123⏎").wait(1.0);
    duel_seats: |driver| driver.keys("6↓↓↓⏎Ann⏎");
    duel_friends: |driver| driver.keys("6↓↓↓⏎Ann⏎⏎dd123⏎⏎");
    live_joining: |driver| driver.keys("6↑↑↑⏎AAAA⏎");
    live_hosting: |driver| driver.keys("6↑↑↑↑⏎⏎").send(Event::Live(listening()));
    live_unreachable: |driver| join_in_vain(driver);
    live_hidden: |driver| driver.host_bob().keys("472⏎");
    live_dropped [korean]: |driver| lied_to(driver, 2).send(Event::Live(News::Trouble(Trouble::Dropped)));
    live_claimable: |driver| lied_to(driver, 2).send(Event::Live(News::Trouble(Trouble::Dropped))).wait(60.0);
    live_stalled: |driver| lied_to(driver, 2).wait(250.0);
    live_foul: |driver| lied_to(driver, 4).wait(3.0);
}

pub fn two_innings(driver: &mut Driver) -> &mut Driver {
    driver.keys("6↓↓⏎472⏎123⏎").think().wait(1.0);
    driver.keys("456⏎").think().wait(2.0)
}

pub fn join_in_vain(driver: &mut Driver) -> &mut Driver {
    driver.keys("6↑↑↑↑⏎⏎").send(Event::Live(listening()));
    let invitation = driver.on::<Lobby>().invitation.clone().unwrap();
    driver.keys("⎋").paste(&invitation.to_string()).keys("⏎");
    driver.wait(8.0)
}

/// A live duel, as far as so many of the guest's moves.
pub fn lied_to(driver: &mut Driver, moves: usize) -> &mut Driver {
    let mut lies = lies().into_iter().take(moves).map(Event::Live);
    driver.host_bob().keys("472⏎").send(lies.next().unwrap()).keys("123⏎");
    lies.fold(driver, Driver::send)
}
