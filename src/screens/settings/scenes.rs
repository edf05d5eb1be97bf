//! The keys that lead from a fresh menu to each of these screens.

use crate::screens::tests::scenes::*;

scenes! {
    settings: |driver| driver.keys("9");
    settings_help: |driver| driver.keys("9?");
    settings_erase [colour]: |driver| driver.keys("9↑⏎er⏎");
}
