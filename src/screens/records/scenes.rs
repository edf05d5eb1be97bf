//! The keys that lead from a fresh menu to each of these screens.

use crate::screens::tests::scenes::*;

scenes! {
    records_seals: |driver| sealed_draw(driver).keys("③y⎋2⇥");
    records_empty: |driver| driver.keys("2");
    records_games [colour, korean]: |driver| several_games(driver).keys("2");
    records_trend: |driver| several_games(driver).keys("2t").think();
records_unfinished_game: |driver| driver.keys("1123⏎⎋2⏎");
    records_deleting: |driver| several_games(driver).keys("2").keys("⌦");
    records_deleted: |driver| several_games(driver).keys("2").keys("⌦y");
    records_races: |driver| tied_draw(three_cars(driver).keys("⎋⎋⎋")).keys("⎋⎋⎋2⇥");
    records_duels: |driver| two_innings(driver).keys("gy⎋↓⏎Ann⏎⏎dd123⏎⎋⎋2⇥⇥");
    records_puzzles: |driver| some_puzzles(driver).keys("2⇥⇥⇥");
    records_teams: |driver| team_draw(driver).keys("⎋⎋2⇤");
}
