//! The keys that lead from a fresh menu to each of these screens.

use crate::screens::tests::scenes::*;

scenes! {
    race_form [korean]: |driver| driver.keys("3pobi, woni, jun⇥0⏎");
    race_countdown: three_cars;
    race [colour]: |driver| three_cars(driver).wait(4.0);
    race_finish: |driver| three_cars(driver).keys(" →→→→→→→").wait(3.0);
    race_result: |driver| three_cars(driver).keys("⏎").wait(3.0);
}

pub fn three_cars(driver: &mut Driver) -> &mut Driver {
    driver.keys("3pobi, woni, jun⇥6⏎")
}
