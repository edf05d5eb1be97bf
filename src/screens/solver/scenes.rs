//! The keys that lead from a fresh menu to each of these screens.

use crate::screens::tests::scenes::*;

scenes! {
    solver: |driver| driver.keys("7123 11⏎").think();
    solver_contradiction: |driver| driver.keys("7123 11⏎145 1b⏎671 2s⏎216 1s⏎");
    walk [korean]: |driver| driver.keys("7682 1s⏎614 1b⏎256 2b⏎738 out⏎④→");
    solver_secret: |driver| driver.keys("7123 11⏎145 1b⏎671 2s⏎216 1s⏎②713⏎");
}
