use crate::app::Effect;
use crate::domain::baseball::Mark;
use crate::domain::baseball::duel::{DuelOutcome, DuelRecord, Side};
use crate::screens::duel::form::DuelForm;
use crate::screens::duel::play::DuelPlay;
use crate::screens::duel::result::DuelResult;
use crate::screens::duel::seats::Seats;
use crate::screens::duel::secret::HideSecret;
use crate::screens::records::{Records, Tab};
use crate::screens::testing::{Driver, menu};
use crate::text::Lang;

fn stored(driver: &mut Driver) -> Vec<DuelRecord> {
    driver.store().duels().into_records()
}

fn rival_secret(driver: &mut Driver) -> String {
    stored(driver).pop().unwrap().secrets[Side::Rival].unwrap().to_string()
}

fn friends() -> Driver {
    let mut driver = Driver::new(Lang::English, &[]);
    driver.keys("6↓↓↓⏎Ann⏎Bo⏎");
    driver
}

#[test]
fn the_computer_pauses_but_never_holds_up_a_key() {
    let mut driver = Driver::new(Lang::English, &[]);
    driver.keys("6⏎472⏎102⏎").think().wait(0.5);
    assert!(driver.look().contains("Rookie is thinking"));
    assert!(stored(&mut driver)[0].duel.clues(Side::Rival).is_empty());
    driver.keys("103⏎104⏎1").wait(0.02).think().wait(0.02);
    let duel = stored(&mut driver).remove(0).duel;
    assert_eq!(Side::BOTH.map(|side| duel.clues(side).len()), [3, 2]);
    let play = driver.on::<DuelPlay>();
    assert_eq!(play.panel.entry.text(), "1");
}

#[test]
fn a_win_waits_for_the_last_turn_and_a_rematch_changes_who_starts() {
    let mut driver = Driver::new(Lang::English, &[]);
    driver.keys("6⏎472⏎");
    let secret = rival_secret(&mut driver);
    driver.keys(&format!("{secret}⏎g"));
    assert!(driver.look().contains("Home run! Rookie has"));
    let screen = driver.think().wait(3.0).look();
    for fact in [
        "You win in 1 guess!",
        "You 1 : 0 Rookie",
        "You hid 472",
        &format!("Rookie hid {secret}"),
    ] {
        assert!(screen.contains(fact), "{screen}");
    }
    let review = driver.keys("→").think().look();
    assert!(review.contains("Rookie: no hit in 1 guess") && !review.contains("Your"));
    assert!(!driver.keys("→").look().contains("Your"));
    driver.keys("⎋");
    driver.keys("⎋⏎d");
    assert_eq!(stored(&mut driver)[1].duel.at_bat(), Some(Side::Rival));
    assert!(driver.games().is_empty());
}

#[test]
fn friends_never_see_a_secret_and_each_has_a_memo() {
    let mut driver = friends();
    for key in "477⏎472⏎427⏎472⏎472⏎985⏎985⏎".chars() {
        let screen = driver.keys(&key.to_string()).look();
        assert!(
            !screen.contains("7 is") && !screen.contains("472") && !screen.contains("985"),
            "{screen}"
        );
        let Some(hiding) = driver.screen::<HideSecret>() else {
            continue;
        };
        assert!(hiding.is_masked());
    }
    driver.keys("⇥1⇥473⏎⏎⇥2⇥");
    let record = stored(&mut driver).remove(0);
    assert_eq!(record.secrets.map(|secret| secret.unwrap().to_string()), ["472", "985"]);
    let marks = record.memos.map(|memo| [1, 2].map(|digit| memo.mark(digit, None)));
    assert_eq!(marks, [[Mark::No, Mark::Unknown], [Mark::Unknown, Mark::No]]);
    assert!(driver.keys("gy").look().contains("Ann wins by forfeit"));
}

#[test]
fn masked_secrets_all_look_alike() {
    let look = |secret: &str| friends().keys(secret).look();
    assert_eq!(look("472"), look("985"));
    assert_eq!(look("477"), look("988"));
}

#[test]
fn leaving_loses_nothing_and_records_delete_and_restore_a_duel() {
    let mut driver = friends();
    driver.keys("dd102⏎⏎3⎋⎋6");
    let play = driver.on::<DuelPlay>();
    assert_eq!((play.panel.entry.text(), play.at_keyboard()), ("3", Side::Rival));
    driver.keys("gy⎋⎋2⇥⇥");
    assert!(driver.look().contains("won 1, tied 0, lost 0"));
    assert!(stored(driver.keys("⌦y")).is_empty());
    assert_eq!(stored(driver.keys("u"))[0].duel.outcome(), DuelOutcome::Won);
}

#[test]
fn a_challenge_goes_from_one_form_to_another_and_back_with_a_score() {
    let last_shared = |driver: &mut Driver| match driver.effects.pop() {
        Some(Effect::Share(text)) => text,
        other => panic!("{other:?}"),
    };
    let mut sender = Driver::new(Lang::English, &[]);
    let message = last_shared(sender.keys("6→↑↑⏎4721⏎"));
    assert!(!message.contains("4721"));

    let mut receiver = Driver::new(Lang::English, &[]);
    receiver.keys("6").paste(&message).keys("⌫⏎");
    assert!(receiver.look().contains("not 9"));
    let reply = last_shared(receiver.paste(&message).keys("⏎1234⏎4721⏎s"));
    assert!(!receiver.games()[0].is_scored());

    assert!(
        sender
            .keys("⎋⎋")
            .paste(&reply)
            .keys("⏎")
            .look()
            .contains("To beat: 2 guesses")
    );
    assert!(sender.keys("4721⏎").look().contains("You 1, friend 2: you win!"));
}

#[test]
fn half_typed_names_secrets_and_codes_are_there_on_coming_back() {
    let mut driver = menu();
    assert_eq!(driver.keys("6⏎47⎋⎋6⏎").on::<HideSecret>().entry.text(), "47");
    let seats = driver.keys("⎋↓↓↓⏎Ann⏎B⎋⎋6⏎").on::<Seats>();
    assert_eq!(seats.names.each_ref().map(|name| name.text()), ["Ann", "B"]);
    assert_eq!(driver.keys("⎋↓↓↓↓AB⎋6").on::<DuelForm>().code.text(), "AB");
}

#[test]
fn a_secret_that_was_used_is_not_offered_again() {
    let mut driver = menu();
    assert_eq!(driver.keys("6↑↑⏎472⏎⎋⎋⏎").on::<HideSecret>().entry.text(), "");
    let mut driver = friends();
    let hiding = driver.keys("ddgy⏎").on::<HideSecret>();
    assert_eq!((hiding.side, hiding.entry.text()), (Side::Player, ""));
}

#[test]
fn the_form_knows_the_rivals_averages_without_the_solver() {
    let mut driver = menu();
    assert!(driver.keys("6←").app.activity().solver.is_none());
    assert_eq!(driver.on::<DuelForm>().rules.digits(), 5);
    for _ in 0..3 {
        assert!(driver.look().contains("guesses on average"), "{}", driver.look());
        driver.keys("↓");
    }
}

#[test]
fn looking_at_an_old_duel_leaves_the_rules_of_new_ones_alone() {
    let mut driver = menu();
    driver.keys("6→⏎dgy⎋←⎋2⇥⇥⏎");
    assert_eq!(driver.on::<DuelResult>().record.duel.rules().digits(), 4);
    assert_eq!(driver.keys("⎋⎋6").on::<DuelForm>().rules.digits(), 3);
}

#[test]
fn an_unfinished_duel_goes_back_to_wherever_it_was_opened() {
    let mut driver = friends();
    driver.keys("dd102⏎⎋⎋2⇥⇥⏎").on::<DuelPlay>();
    assert_eq!(driver.keys("⎋").on::<Records>().tab, Tab::Duels);
    driver.keys("⎋6").on::<DuelPlay>();
    driver.keys("⎋").on::<DuelForm>();
}

#[test]
fn a_friend_keeps_the_board_until_they_pass_it_on() {
    let mut driver = friends();
    let play = driver.keys("dd102⏎34").wait(5.0).on::<DuelPlay>();
    assert_eq!((play.at_keyboard(), play.panel.entry.text()), (Side::Player, ""));
    let play = driver.keys("⏎34").on::<DuelPlay>();
    assert_eq!((play.at_keyboard(), play.panel.entry.text()), (Side::Rival, "34"));
}
