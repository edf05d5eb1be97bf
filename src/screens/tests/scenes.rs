//! Every screen and popup, each reached from a fresh menu by its own few keys.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use super::*;
use crate::app::{Copied, Event, Remark};
use crate::domain::live::tests::{lies, listening};
use crate::domain::live::{News, Trouble};
use crate::screens::duel::lobby::Lobby;
use crate::store::{Fault, FaultKind};

pub const CLASS: &str = "김민준 이서연 박도윤 최지우 정하준 강서윤 조은우 윤하은 장시우 임지유 한예준 오수아 서주원 신지안 권건우 \
    황다은 안우진 송채원 류선우 홍가은 전현우 고유나 문도현 양소율 손지호 배예린 백준서 허나윤 남궁민수 노아인";

pub type Scene = fn(&mut Driver) -> &mut Driver;

/// The first game's secret is 713.
pub fn stage(scene: Scene, lang: Lang, ascii: bool) -> Driver {
    let mut driver = Driver::new(lang, &["713"]);
    driver.app.context.ascii = ascii;
    scene(&mut driver);
    driver
}

/// Makes each scene a function, an entry of `ALL`, and a snapshot test of its own. `[large]` adds 200x50.
macro_rules! scenes {
    ($($name:ident $([$large:ident])?: $scene:expr;)*) => {
        pub const ALL: &[(&str, Scene)] = &[$((stringify!($name), $name)),*];

        $(pub fn $name(driver: &mut Driver) -> &mut Driver {
            let scene: Scene = $scene;
            scene(driver)
        })*

        mod snapshot_of {
            $(#[test]
            fn $name() {
                let is_also_large = stringify!($($large)?) == "large";
                super::snapshot::assert_unchanged(stringify!($name), super::$name, is_also_large);
            })*
        }
    };
}

scenes! {
    menu [large]: |driver| driver;
    menu_with_news [large]: busy_menu;
    not_saving: fail_to_save;

    baseball_new [large]: |driver| driver.keys("1");
    baseball_refused [large]: |driver| three_guesses(driver).keys("⇥4511↓177⇥122⏎");
    baseball_memo: |driver| three_guesses(driver).keys("⇥4511↓177→");
    baseball_give_up: |driver| three_guesses(driver).keys("g");
    baseball_help: |driver| three_guesses(driver).keys("?");
    baseball_hint_question: |driver| driver.keys("1456⏎123⏎178⏎").wait(1.0).keys("h");
    baseball_hint: |driver| driver.keys("1456⏎123⏎178⏎").wait(1.0).keys("hyhh");
    baseball_best_hint: |driver| driver.keys("1456⏎123⏎178⏎").wait(1.0).keys("by").think();
    result_celebrating: |driver| won_game(driver).wait(0.8);
    result_reviewed [large]: |driver| won_game(driver).think().wait(3.0);
    review_turn: |driver| won_game(driver).think().keys("→←");
    practice: |driver| won_game(driver).think().keys("→←p");
    daily [large]: |driver| driver.keys("4⏎").win_after("123⏎456⏎789⏎").keys("n4");

    solver [large]: |driver| driver.keys("7123 11⏎").think();
    solver_contradiction: |driver| driver.keys("7123 11⏎145 1b⏎671 2s⏎216 1s⏎");
    walk [large]: |driver| driver.keys("7682 1s⏎614 1b⏎256 2b⏎738 out⏎④→");
    solver_secret: |driver| driver.keys("7123 11⏎145 1b⏎671 2s⏎216 1s⏎②713⏎");

    puzzles_new: |driver| driver.keys("5");
    puzzles [large]: |driver| some_puzzles(driver).keys("5");
    puzzle_making: |driver| driver.keys("5↓⏎");
    puzzle_lesson: |driver| driver.keys("5⏎").think();
    puzzle [large]: |driver| driver.keys("5↓⏎").think().keys("12");
    puzzle_hint [large]: |driver| driver.keys("5↓⏎").think().keys("hhh");
    puzzle_wrong: |driver| driver.keys("5↓⏎").think().keys("1234⏎");
    puzzle_result [large]: |driver| driver.keys("5↓⏎").think().keys("hh").solve().wait(3.0);

    duel_form [large]: |driver| driver.keys("6↓↓");
    duel_secret [large]: |driver| driver.keys("6↓↓⏎47");
    duel_play [large]: |driver| two_innings(driver).keys("⇥45⇥17");
    duel_memo: |driver| two_innings(driver).keys("⇥45");
    duel_result [large]: |driver| two_innings(driver).keys("gy");
    duel_passing: |driver| driver.keys("6↓↓↓⏎Ann⏎⏎dd123⏎").wait(1.0);
    duel_seats: |driver| driver.keys("6↓↓↓⏎Ann⏎");
    duel_friends: |driver| driver.keys("6↓↓↓⏎Ann⏎⏎dd123⏎⏎");
    live_joining: |driver| driver.keys("6↑↑↑⏎AAAA⏎");
    live_hosting [large]: |driver| driver.keys("6↑↑↑↑⏎⏎").send(Event::Live(listening()));
    live_unreachable: |driver| join_in_vain(driver);
    live_hidden: |driver| driver.host_bob().keys("472⏎");
    live_dropped: |driver| lied_to(driver, 2).send(Event::Live(News::Trouble(Trouble::Dropped)));
    live_foul: |driver| lied_to(driver, 4).wait(3.0);

    race_form [large]: |driver| driver.keys("3pobi, woni, jun⏎0⏎");
    race_countdown: three_cars;
    race [large]: |driver| three_cars(driver).wait(4.0);
    race_finish: |driver| three_cars(driver).keys(" →→→→→→→").wait(3.0);
    race_result: |driver| three_cars(driver).keys("⏎").wait(3.0);

    draw_form_empty: |driver| driver.keys("8");
    draw_form [large]: whole_class;
    draw: |driver| tied_draw(driver).wait(4.8);
    draw_sudden_death: |driver| tied_draw(driver).wait(4.8).keys(" →→→→→→→→→").wait(2.0);
    draw_result [large]: |driver| tied_draw(driver).keys("⏎").wait(3.0);
    share: |driver| tied_draw(driver).keys("⏎").wait(3.0).keys("s").send(Event::Copied(Copied::ToTerminal));
    filming: |driver| tied_draw(driver).keys("⏎").wait(3.0).keys("g").send(Event::Filming(42));
    list_preview: pasted_table;
    list_reasons: |driver| pasted_table(driver).keys("w");
    team_naming: |driver| pasted_table(driver).keys("→⏎④fe");
    team_result: |driver| team_draw(driver).wait(3.0);
    team_form: |driver| team_draw(driver).keys("y");
    team_deleting: |driver| driver.keys("8a,b⏎④fe⏎↑⌦");
    groups: |driver| four_in_groups(driver).wait(3.0);
    groups_result: |driver| four_in_groups(driver).keys("⏎").wait(3.0);
    groups_of_a_class [large]: |driver| whole_class(driver).keys("←←⏎⏎").wait(3.0);
    one_group: |driver| whole_class(driver).keys("←←⏎⏎").wait(3.0).keys("→");
    usual_draws: |driver| team_draw(driver).keys("⎋stand-up⇤⇤→→⏎⏎⎋⎋a");
    draw_left: |driver| tied_draw(driver).keys("⏎y⎋").wait(3.0);

    finding_a_name: |driver| staff(driver).keys("⇤12");
    big_field [large]: |driver| raffle(driver).wait(7.0);
    big_field_lanes [large]: |driver| raffle(driver).wait(7.0).keys(" →→→→→→→→").wait(3.0);
    winner_told [large]: |driver| raffle(driver).keys("⏎").wait(2.0);
    winners [large]: |driver| raffle(driver).keys("⏎⎋").wait(3.0);
    winner_with_long_label: |driver| driver.keys("8").paste(&(0..40).map(|team| format!("Ann platform and infrastructure {team}\n")).collect::<String>()).keys("⏎⏎").wait(3.0);
    winner_struck: |driver| raffle(driver).keys("⏎⎋xxy").wait(3.0);
    next_prize: |driver| raffle(driver).keys("⏎⎋p");
    evening [large]: |driver| raffle(driver).keys("⏎⎋xxypmug⇤5⏎⏎⎋e");
    sealed [large]: |driver| sealed_draw(driver).keys("tiger");
    sealed_result: |driver| sealed_draw(driver).keys("tiger⏎⏎").wait(3.0);
    records_seals: |driver| sealed_draw(driver).keys("③y⎋2⇥");

    records_empty: |driver| driver.keys("2");
    records_games [large]: |driver| several_games(driver).keys("2").think();
    records_unfinished_game: |driver| driver.keys("1123⏎⎋2⏎");
    records_deleting: |driver| several_games(driver).keys("2").think().keys("⌦");
    records_deleted: |driver| several_games(driver).keys("2").think().keys("⌦y");
    records_races: |driver| tied_draw(three_cars(driver).keys("⎋⎋⎋")).keys("⎋⎋⎋2⇥");
    records_duels: |driver| two_innings(driver).keys("gy⎋↓⏎Ann⏎⏎dd123⏎⎋⎋2⇥⇥");
    records_puzzles: |driver| some_puzzles(driver).keys("2⇥⇥⇥");
    records_teams: |driver| team_draw(driver).keys("⎋⎋2⇤");

    settings [large]: |driver| driver.keys("9");
    settings_help: |driver| driver.keys("9?");
    settings_erase: |driver| driver.keys("9↑⏎er⏎");
}

fn fail_to_save(driver: &mut Driver) -> &mut Driver {
    driver.app.context.remark = Some(Remark::NotSaving);
    driver.app.fault = Some(Fault {
        kind: FaultKind::Damaged,
        path: "data/homestretch.db".into(),
    });
    driver
}

fn three_guesses(driver: &mut Driver) -> &mut Driver {
    driver.keys("1123⏎145⏎671⏎").wait(1.0)
}

fn won_game(driver: &mut Driver) -> &mut Driver {
    three_guesses(driver).keys("216⏎713⏎")
}

/// Wins with and without a score, a daily, and an unfinished game. It ends on the menu.
fn several_games(driver: &mut Driver) -> &mut Driver {
    won_game(driver).keys("y").win_after("123⏎456⏎789⏎");
    driver.keys("y").win_after("123⏎456⏎135⏎246⏎");
    driver.keys("n4⏎").win_after("123⏎456⏎789⏎").keys("n1123⏎⎋")
}

/// Three on the ladder, of which one needed a hint. It ends on the menu.
fn some_puzzles(driver: &mut Driver) -> &mut Driver {
    driver.keys("5↓↓⏎").think().solve().wait(1.0);
    driver.keys("⏎").think().keys("hhh").solve().wait(1.0);
    driver.keys("⏎").think().solve().keys("⎋⎋")
}

/// Something waits behind every entry.
fn busy_menu(driver: &mut Driver) -> &mut Driver {
    several_games(driver).keys("2").think().keys("⎋");
    driver.keys("5↓↓⏎").think().solve().keys("⎋⎋");
    two_innings(driver).keys("gy⎋⎋");
    team_draw(three_cars(driver).keys("⎋⎋⎋")).keys("⎋⎋←")
}

fn two_innings(driver: &mut Driver) -> &mut Driver {
    driver.keys("6↓↓⏎472⏎123⏎").think().wait(1.0);
    driver.keys("456⏎").think().wait(2.0)
}

fn join_in_vain(driver: &mut Driver) -> &mut Driver {
    driver.keys("6↑↑↑↑⏎⏎").send(Event::Live(listening()));
    let invitation = driver.on::<Lobby>().invitation.clone().unwrap();
    driver.keys("⎋").paste(&invitation.to_string()).keys("⏎");
    driver.send(Event::Live(News::Trouble(Trouble::TimedOut)))
}

/// A live duel, as far as so many of the guest's moves.
fn lied_to(driver: &mut Driver, moves: usize) -> &mut Driver {
    let mut lies = lies().into_iter().take(moves).map(Event::Live);
    driver.host_bob().keys("472⏎").send(lies.next().unwrap()).keys("123⏎");
    lies.fold(driver, Driver::send)
}

fn three_cars(driver: &mut Driver) -> &mut Driver {
    driver.keys("3pobi, woni, jun⏎6⏎")
}

/// Thirty names, of whom the last to finish is picked.
fn whole_class(driver: &mut Driver) -> &mut Driver {
    let mut names: Vec<String> = CLASS.split(' ').map(str::to_owned).collect();
    if driver.app.context.ascii {
        names = (1..=names.len()).map(|number| format!("name {number}")).collect();
    }
    driver.keys("8").paste(&names.join("\n")).keys("→")
}

/// With this seed, the class has a tie for last place.
fn tied_draw(driver: &mut Driver) -> &mut Driver {
    whole_class(driver).keys("⑦⇥tie⏎")
}

/// 120 people, of whom every fourth has the same name.
fn staff(driver: &mut Driver) -> &mut Driver {
    let is_ascii = driver.app.context.ascii;
    let label = |(name, number): (&str, usize)| match is_ascii {
        true => format!("name {}(team {})", number % 30, number / 30 + 11),
        false => format!("{name}(영업{}팀)", number / 30 + 11),
    };
    let names: Vec<String> = CLASS.split(' ').cycle().zip(0..120).map(label).collect();
    driver.keys("8").paste(&names.join("\n"))
}

fn raffle(driver: &mut Driver) -> &mut Driver {
    staff(driver).keys("⇥3⇥laptop⑦⇥year-end⏎")
}

fn sealed_draw(driver: &mut Driver) -> &mut Driver {
    whole_class(driver).keys("⇥⇥laptop⇥ ⏎⎋")
}

fn pasted_table(driver: &mut Driver) -> &mut Driver {
    let table = "Roster\nNo,Name,Team\n1,Ann,FE\n2,Bob,BE\n3,Ann,BE\n4,Cy,FE\nLead,Dee,";
    driver.keys("8x,y⏎").paste(table)
}

/// The result of a team's draw without repeats.
fn team_draw(driver: &mut Driver) -> &mut Driver {
    driver.keys("8Ann,Bob,Cy,Dee⏎④fe⏎⇤⇤ ⇤⇤coffee⏎⏎")
}

fn four_in_groups(driver: &mut Driver) -> &mut Driver {
    driver.keys("8Ann,Bob,Cy,Dee⏎⇥⇥←←⏎")
}

#[test]
fn every_screen_has_a_scene() {
    fn drawn_in(path: &Path) -> Vec<String> {
        let Ok(source) = fs::read_to_string(path) else {
            return fs::read_dir(path)
                .unwrap()
                .flat_map(|entry| drawn_in(&entry.unwrap().path()))
                .collect();
        };
        let names = source.lines().filter_map(|line| line.strip_prefix("impl Draw for "));
        names.map(|name| name.trim_end_matches(" {").to_owned()).collect()
    }
    let screens = drawn_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src/screens"));
    let name_of = |app: App| app.screen.state().1.rsplit("::").next().unwrap().to_owned();
    let shown: BTreeSet<String> = every_scene(Lang::English, false).map(|(_, app)| name_of(app)).collect();
    assert_eq!(
        shown,
        screens.into_iter().collect(),
        "the scenes are on the left, and the screens on the right"
    );
}
