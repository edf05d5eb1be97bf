//! The keys that lead from a fresh menu to each of these screens.

use jiff::SignedDuration;

use crate::screens::tests::scenes::*;

scenes! {
    daily_new: |driver| driver.keys("4");
    daily [colour, korean]: |driver| three_days(driver).keys("4");
    daily_puzzle_result: |driver| three_days(driver).keys("4⏎").think().wait(75.0).solve().wait(3.0);
}

/// Both were done two days ago, the puzzle yesterday, and the number today. It ends on the menu.
pub fn three_days(driver: &mut Driver) -> &mut Driver {
    driver
        .keys("4⏎")
        .win_after("123⏎456⏎")
        .keys("n")
        .wait(1.0)
        .keys("⏎")
        .think()
        .wait(95.0)
        .solve()
        .keys("⎋⎋");
    driver.now.time += SignedDuration::from_hours(24);
    driver.keys("4⇥⏎").think().solve().keys("⎋⎋");
    driver.now.time += SignedDuration::from_hours(24);
    driver.keys("4⏎").win_after("123⏎456⏎789⏎").keys("n⎋")
}
