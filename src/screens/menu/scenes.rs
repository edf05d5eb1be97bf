//! The keys that lead from a fresh menu to each of these screens.

use crate::app::Remark;
use crate::screens::tests::scenes::*;
use crate::store::{Fault, FaultKind};

scenes! {
    menu: |driver| driver;
    menu_with_news [colour, korean]: busy_menu;
    not_saving: fail_to_save;
}

pub fn fail_to_save(driver: &mut Driver) -> &mut Driver {
    driver.app.context.remark = Some(Remark::NotSaving);
    driver.app.fault = Some(Fault {
        kind: FaultKind::Damaged,
        path: "data/homestretch.db".into(),
    });
    driver
}

/// Something waits behind every entry.
pub fn busy_menu(driver: &mut Driver) -> &mut Driver {
    several_games(driver).keys("2").keys("⎋");
    driver.keys("5↓⏎").think().solve().keys("⎋⎋");
    two_innings(driver).keys("gy⎋⎋");
    team_draw(three_cars(driver).keys("⎋⎋⎋")).keys("⎋⎋←")
}
