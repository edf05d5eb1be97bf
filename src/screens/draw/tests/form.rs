use std::collections::HashSet;

use jiff::SignedDuration;

use crate::app::Effect;
use crate::screens::Start;
use crate::screens::draw::form as draw_form;
use crate::screens::draw::form::DrawForm;
use crate::screens::racing::result::RaceResult;
use crate::screens::racing::track::Track;
use crate::screens::records::Records;
use crate::screens::testing::{Driver, in_folder, latest, menu};
use crate::store::{Location, Store};
use crate::text::Lang;

const ROSTER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/roster.xlsx");

fn listed(driver: &mut Driver) -> String {
    let names = driver.on::<DrawForm>().list.roster.names();
    names.iter().map(ToString::to_string).collect::<Vec<_>>().join("|")
}

fn teams(driver: &mut Driver) -> Vec<String> {
    let teams = driver.store().teams().into_records();
    let members = |names: &[crate::domain::racing::Name]| names.iter().map(ToString::to_string).collect::<String>();
    teams
        .iter()
        .map(|team| format!("{}={}", team.name, members(&team.members.names)))
        .collect()
}

#[test]
fn a_draw_leaves_out_absentees_and_those_just_picked() {
    let mut driver = menu();
    driver.keys("8").paste("이름\r가\r나\r다\r라\r").keys("→↑ ⏎⏎s");
    let first = driver.store().races().records.remove(0).record;
    let loser = first.winner_names()[0];
    assert_eq!(
        first.setup.names.iter().map(ToString::to_string).collect::<Vec<_>>(),
        ["나", "다", "라"]
    );
    assert!(matches!(&driver.effects[..], [Effect::Share(text)] if text.contains(&format!("Picked: {loser}\n"))));

    let second = driver.keys("⎋d").store().races().records.remove(1).record;
    assert!(second.setup.names.len() == 2 && second.setup.names.iter().all(|name| name.as_str() != loser));
    assert_eq!(second.setup.stake(), first.setup.stake());
}

#[test]
fn drawing_the_rest_goes_on_from_the_chosen_seed() {
    let mut driver = menu();
    driver
        .keys("8a,b,c,d⏎")
        .click("More options")
        .click("Seed")
        .keys("friday⏎⏎d⏎d");
    assert_eq!(latest(&mut driver).setup.dice().seed().unwrap().as_str(), "friday+2");
}

#[test]
fn a_paste_into_a_list_adds_or_replaces_and_can_be_undone() {
    let mut driver = menu();
    assert_eq!(listed(driver.keys("8a, b⏎").paste("b\nc").keys("→⏎")), "a|b|c");
    assert_eq!(listed(driver.paste("x\ny").keys("⏎")), "x|y");
    assert_eq!(listed(driver.keys("②")), "a|b|c");
    assert_eq!(listed(driver.paste("p\nq").keys("⎋")), "a|b|c");
    assert_eq!(listed(driver.keys("⑥⏎")), "p|q");
}

#[test]
fn the_preview_settles_what_the_reader_cannot() {
    let cases = [
        ("a\nb\na", "⏎", "a|b"),
        ("a\nb\na", "→⏎", "a|b|a (2)"),
        ("name,team\na,FE\nb,FE\na,BE", "⏎", "a(FE)|b|a(BE)"),
        ("name\na\nb\nsee you there!", " ⏎", "a|b|see you there!"),
        ("1반\na\nb", "⏎", "a|b"),
        ("1반\na\nb", " ↓↓ ⏎", "1반|a"),
        ("a,FE\nb,BE", "⏎", "a|b"),
        ("a,FE\nb,BE", "→⏎", "FE|BE"),
        ("a,FE\nb,BE", "+⏎", "a FE|b BE"),
        ("a,FE\nb,BE", "+⇥⇥⇥→⏎", "a|b|FE|BE"),
        ("a,FE\nb,BE", "⇥⇥→⏎", "a|FE|b|BE"),
        ("name,rsvp\na,yes\nb,no\nc,maybe\nd,yes", "⏎", "a|d"),
        ("name,rsvp\na,yes\nb,no\nc,maybe\nd,yes", "→→ ⏎", "a|c|d"),
        ("name,team\na,FE\nb,BE\nc,BE", "⇥→⇥ ⏎", "b|c"),
        ("Kim, J; Lee, S", "⏎", "Kim, J|Lee, S"),
        ("Kim, J; Lee, S", "←⏎", "Kim|J; Lee|S"),
        (
            "김민수 이서연 박지훈\n최수아 정도윤",
            "⏎",
            "김민수|이서연|박지훈|최수아|정도윤",
        ),
    ];
    for (text, keys, names) in cases {
        let mut driver = menu();
        assert!(!driver.keys("8").paste(text).look().contains("--"));
        assert_eq!(listed(driver.keys(keys)), names, "{text:?} {keys}");
    }
}

#[test]
fn a_file_opens_by_its_path_however_it_is_spelled() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("our class.txt").display().to_string();
    std::fs::write(&path, "a\nb").unwrap();
    let mut spellings = vec![path.clone(), format!("'{path}' "), format!("\"{path}\"")];
    if cfg!(unix) {
        spellings.extend([path.replace(' ', "\\ "), format!("file://{}", path.replace(' ', "%20"))]);
    }
    for written in spellings {
        assert_eq!(listed(menu().keys("8").paste(&written)), "a|b");
        assert_eq!(listed(menu().keys("8").keys(&written).keys("⏎")), "a|b");
    }
    let mut driver = menu();
    assert!(driver.keys("8gone.csv⏎").look().contains("no such file"));
    assert_eq!(driver.on::<DrawForm>().input.field.text(), "gone.csv");
}

#[test]
fn two_sheets_become_two_teams_and_one_is_dealt_into_groups() {
    let mut driver = menu();
    driver.keys("8").paste(ROSTER).keys("⏎④⏎⑥→⏎④⏎");
    let saved = driver.store().teams().into_records();
    assert_eq!(
        saved.iter().map(|team| team.name.as_str()).collect::<Vec<_>>(),
        ["1반", "2반"]
    );
    driver.click("groups").keys("⇥⌫5⏎⏎s");
    let draw = latest(&mut driver);
    let groups = draw.groups().unwrap();
    assert_eq!(groups.iter().map(Vec::len).collect::<Vec<_>>(), [6, 6, 6, 5, 5]);
    let line = format!("\nGroup 5: {}\nhomestretch draw ", groups[4].join(", "));
    assert!(
        matches!(&driver.effects[..], [Effect::Share(text)] if text.contains(&line) && text.contains("2026-12-25"))
    );
}

#[test]
fn a_team_is_edited_renamed_deleted_and_brought_back() {
    let mut driver = menu();
    assert_eq!(teams(driver.keys("8a,b⏎④fe⏎c⏎")), ["fe=abc"]);
    assert!(driver.keys("⇥→→e⌫a⏎").look().contains("listed twice"));
    assert_eq!(teams(driver.keys("x⏎")), ["fe=abax"]);
    assert_eq!(teams(driver.keys("③p,q⏎④FE⏎")), ["fe=abax"]);
    assert_eq!(teams(driver.keys("n⌫⌫be⏎")), ["be=pq", "fe=abax"]);
    assert_eq!(teams(driver.keys("↑e⌫⌫fe⏎⏎")), ["be=pq", "fe=abax"]);
    assert_eq!(teams(driver.keys("2⏎")), ["fe=abax", "fe2=pq"]);
    assert_eq!(listed(driver.keys("←")), "a|b|ax");
    assert_eq!(teams(driver.keys("⌦n⌦y")), ["fe2=pq"]);
    assert_eq!(teams(driver.keys("②")), ["fe=abax", "fe2=pq"]);
}

#[test]
fn without_repeats_everyone_has_a_turn_and_the_last_needs_no_race() {
    let mut driver = menu();
    driver.keys("8a,b,c⏎④fe⏎").click("No repeats");
    let mut picked = HashSet::new();
    for (keys, cars) in [("⏎⏎", 3), ("y⏎⏎", 2), ("y⏎", 1)] {
        let draw = &driver.keys(keys).wait(1.0).on::<RaceResult>().race.record;
        assert_eq!(draw.setup.names.len(), cars);
        picked.insert(draw.winner_names().concat());
    }
    assert_eq!(picked.len(), 3);
    driver.now.time += SignedDuration::from_hours(24 * 10);
    let result = driver.keys("y⏎⏎").on::<RaceResult>();
    assert_eq!(result.race.setup().names.len(), 3);
    let counts: Vec<_> = result.tally.iter().map(|picks| (picks.lately, picks.ever)).collect();
    assert_eq!(counts, [(1, 2), (0, 1), (0, 1)]);
}

#[test]
fn an_earlier_pick_is_a_turn_and_follows_an_edited_name() {
    let mut driver = menu();
    driver.keys("8a,b⏎④fe⏎⏎⏎");
    let picked = latest(&mut driver).winner_names().concat();
    driver
        .keys("⎋")
        .click("No repeats")
        .click("Names")
        .keys("⇥ex⏎→ex⏎ey⏎←ey⏎");
    let result = driver.keys("⏎").on::<RaceResult>();
    assert!(!result.race.record.winner_names()[0].starts_with(&picked));
    let tally: Vec<_> = result
        .tally
        .iter()
        .map(|picks| (picks.name.as_str(), picks.ever))
        .collect();
    assert_eq!(tally, [("axy", 1), ("bxy", 1)]);
}

#[test]
fn undo_brings_back_the_unsaved_list_that_a_new_one_displaced() {
    let mut driver = menu();
    assert_eq!(listed(driver.keys("8a,b⏎④fe⏎③x,y⏎↑→③②")), "a|b");
    assert_eq!(listed(driver.keys("←")), "x|y");
}

#[test]
fn garages_fill_only_after_the_cars_cross() {
    let mut driver = menu();
    driver.keys("8ann,bob,cyd,dee⏎").click("groups").keys("⏎");
    let mut seen = Vec::new();
    while let Some(track) = driver.screen::<Track>() {
        let home = track.scene.cars.iter().filter(|car| car.place.is_some()).count();
        let screen = driver.look();
        let rows = screen
            .lines()
            .skip_while(|line| !line.contains("Group 1"))
            .take(3)
            .collect::<String>();
        let parked = ["ann", "bob", "cyd", "dee"]
            .iter()
            .filter(|name| rows.contains(*name))
            .count();
        assert!(parked <= home && !screen.contains("Photo"));
        seen.push(parked);
        driver.wait(0.1);
    }
    seen.dedup();
    assert_eq!(seen, [0, 1, 2, 3, 4]);
}

#[test]
fn replacing_a_teams_members_asks_first_and_can_be_undone() {
    let mut driver = menu();
    assert!(driver.keys("8a,b⏎④fe⏎③p,q⏎④FE⏎").look().contains("Replace its"));
    assert_eq!(teams(driver.keys("⏎")), ["fe=pq"]);
    assert_eq!(teams(driver.keys("②")), ["fe=ab"]);
    assert_eq!(listed(driver.click("no team")), "p|q");
}

#[test]
fn a_form_left_open_during_other_draws_picks_nobody_twice() {
    let folder = tempfile::tempdir().unwrap();
    let mut waiting = in_folder(folder.path());
    waiting.keys("8a,b,c⏎④fe⏎").click("No repeats");
    let mut other = in_folder(folder.path());
    other
        .keys("8")
        .click("No repeats")
        .click("More options")
        .click("Seed")
        .keys("x⏎⏎yy⏎⏎");
    waiting.now.time += SignedDuration::from_secs(1);
    assert!(waiting.keys("⏎").look().contains("Another window"));
    waiting.keys("⏎");
    let draws = waiting.store().races().into_records();
    let picked: HashSet<String> = draws.iter().map(|draw| draw.winner_names().concat()).collect();
    assert_eq!((draws.len(), picked.len()), (3, 3));
}

#[test]
fn drawing_the_rest_of_an_old_draw_leaves_out_those_picked_since() {
    let mut driver = menu();
    driver.keys("8a,b,c,d⏎④fe⏎").click("No repeats").keys("⏎⏎y⏎⏎");
    let second = latest(&mut driver).winner_names().concat();
    driver.keys("⎋⎋2⇥↓⏎⏎d");
    let rest = latest(&mut driver).setup.names;
    assert!(
        rest.len() == 2 && rest.iter().all(|name| name.as_str() != second),
        "{rest:?}"
    );
}

#[test]
fn the_next_draw_from_records_opens_its_teams_form() {
    let mut driver = menu();
    driver.keys("8a,b,c⏎④fe⏎").click("No repeats").keys("⏎⏎⎋③x,y⏎⎋2⇥⏎⏎y");
    assert_eq!(
        (
            listed(&mut driver),
            driver
                .on::<DrawForm>()
                .those_who(|part| part == draw_form::Part::HadATurn)
                .len()
        ),
        ("a|b|c".into(), 1)
    );
    driver.keys("⎋").on::<Records>();
}

#[test]
fn an_open_form_keeps_members_that_were_added_elsewhere() {
    let folder = tempfile::tempdir().unwrap();
    let mut waiting = in_folder(folder.path());
    waiting.keys("8a,b⏎④fe⏎");
    in_folder(folder.path()).keys("8x⏎");
    assert_eq!(teams(waiting.keys("c⏎")), ["fe=abxc"]);
    assert_eq!(listed(&mut waiting), "a|b|x|c");
    assert_eq!(teams(waiting.keys("②")), ["fe=abx"]);
}

#[test]
fn the_forms_tally_is_counted_again_when_its_title_changes() {
    let mut driver = menu();
    let picked = |driver: &mut Driver| -> usize {
        let picks = &driver.on::<DrawForm>().list.shelf.picks;
        picks.iter().map(|picks| picks.ever).sum()
    };
    assert_eq!(picked(driver.keys("8a,b⏎④fe⏎").click("For ").keys("tea⏎⏎⎋")), 1);
    assert_eq!(picked(driver.keys("m")), 0);
    assert_eq!(picked(driver.keys("⌫")), 1);
}

#[test]
fn a_team_is_not_renamed_to_one_that_was_saved_elsewhere() {
    let folder = tempfile::tempdir().unwrap();
    let mut waiting = in_folder(folder.path());
    waiting.keys("8a,b⏎④x⏎↑e⌫y");
    in_folder(folder.path()).keys("8③p,q⏎④Y⏎");
    assert!(waiting.keys("⏎").look().contains("that name already"));
    assert_eq!(teams(&mut waiting), ["Y=pq", "x=ab"]);
    assert_eq!(listed(&mut waiting), "a|b");
}

#[test]
fn names_that_a_command_leaves_out_are_unticked_in_the_remembered_list() {
    let folder = tempfile::tempdir().unwrap();
    in_folder(folder.path()).keys("8a,b,c⏎");
    let prefill = draw_form::Prefill {
        draw: Default::default(),
        list_options: Default::default(),
        without: crate::domain::lists::literal("b", None).unwrap(),
        file: None,
    };
    let store = Store::new(Location::Folder(folder.path().into()));
    let mut driver = Driver::launch(store, Start::DrawForm(Box::new(prefill)), Lang::English, &[]);
    assert_eq!(
        latest(driver.keys("⏎")).setup.names,
        crate::domain::lists::literal("a,c", None).unwrap()
    );
}

#[test]
fn undo_goes_back_step_by_step() {
    let mut driver = menu();
    assert_eq!(teams(driver.keys("8a,b,c,d⏎④fe⏎⇥→→→⌫←⌦ex⏎")), ["fe=acx"]);
    for members in ["fe=ac", "fe=abc", "fe=abcd"] {
        assert_eq!(teams(driver.keys("②")), [members]);
    }
}

#[test]
fn undo_reaches_past_a_new_list_and_a_look_at_another() {
    let mut driver = menu();
    assert_eq!(listed(driver.keys("8a,b,c⏎④fe⏎⇥ ⌦③x,y⏎↑→←")), "x|y");
    assert_eq!(listed(driver.keys("②②②")), "a|b|c");
    assert_eq!(driver.on::<DrawForm>().list.roster.present().len(), 2);
}

#[test]
fn a_team_that_is_brought_back_has_its_tally() {
    let mut driver = menu();
    driver.keys("8a,b⏎④fe⏎⏎⏎⎋↑⌦y②");
    let picks = &driver.on::<DrawForm>().list.shelf.picks;
    assert_eq!(picks.iter().map(|picks| picks.ever).sum::<usize>(), 1);
}

#[test]
fn undoing_a_change_of_name_gives_nobody_anothers_picks() {
    let mut driver = menu();
    driver
        .keys("8a,b⏎④fe⏎")
        .click("No repeats")
        .keys("⏎⏎y⏎⎋")
        .click("Names")
        .keys("⇥→⌦e⌫b⏎②");
    let picks = &driver.on::<DrawForm>().list.shelf.picks;
    assert_eq!((picks[0].name.as_str(), picks[0].ever), ("a", 1));
}

#[test]
fn tab_enters_the_list_at_its_first_name_and_right_stays_in_it() {
    let mut driver = menu();
    assert_eq!(driver.keys("8a,b,c⏎⇥").on::<DrawForm>().list.roster.selected, 0);
    let form = driver.keys("→→→→→").on::<DrawForm>();
    assert_eq!((form.list.roster.selected, form.focus), (2, draw_form::Focus::Roster));
    assert!(driver.look().contains("The first of 3 cars is picked."));
}

#[test]
fn no_repeats_is_offered_before_there_is_a_team_and_saves_one() {
    let mut driver = menu();
    assert!(
        !driver
            .keys("8a,b,c⏎")
            .click("No repeats")
            .keys("⎋")
            .on::<DrawForm>()
            .options
            .no_repeats
    );
    let setup = latest(driver.click("No repeats").keys("fe⏎⏎")).setup;
    assert!(setup.avoids_repeats() && setup.circumstances.team.is_some_and(|team| team.as_str() == "fe"));
}
