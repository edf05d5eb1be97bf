use super::*;

#[test]
fn a_refused_guess_costs_no_attempt_and_stays_editable() {
    let mut driver = with_secret("472");
    driver.keys("1122⏎");
    assert_eq!(
        driver.on::<Play>().panel.entry.refusal,
        Some(Refusal::Code(CodeError::Repeated(2)))
    );
    let entry = &driver.keys("⌫34").on::<Play>().panel.entry;
    assert_eq!((entry.text(), entry.refusal), ("123", Some(Refusal::Full)));
    assert!(driver.games().is_empty());
    driver.keys("⌫⌫⌫４７２⏎");
    assert_eq!(
        (driver.on::<GameResult>().game.attempts(), driver.games()[0].outcome),
        (1, Outcome::Won)
    );
}

#[test]
fn giving_up_asks_first() {
    let mut driver = with_secret("472");
    assert_eq!(driver.keys("1123⏎gn").games()[0].outcome, Outcome::Unfinished);
    assert_eq!(driver.keys("③⏎").games()[0].outcome, Outcome::GaveUp);
}

#[test]
fn hints_ask_first_and_climb_from_the_memo_to_the_best_guess() {
    let mut driver = with_secret("713");
    assert_eq!(driver.keys("1456⏎⇥7⇥hn").games()[0].hints, 0);
    assert_eq!(
        driver.keys("hy").on::<Play>().hint,
        Some(Hint::Nudge(Nudge::WrongMark(Fact::Out(7))))
    );
    assert!(driver.look().contains("not scored"));
    let Some(Hint::Nudge(Nudge::Deduction(step))) = &driver.keys("⇥7⇥h").on::<Play>().hint else {
        panic!()
    };
    assert!(step.clues == [0] && step.facts.has(Fact::Out(4)) && driver.look().contains("▸ 1"));
    let Some(Hint::Best {
        codes: 180,
        advice: Some(advice),
        ..
    }) = driver.keys("h").think().keys("h").on::<Play>().hint
    else {
        panic!()
    };
    assert_eq!((advice.proven, driver.games()[0].hints), (true, 3));
    assert!(matches!(
        driver.keys("⇥456⇥789⏎⇥⇥h").on::<Play>().hint,
        Some(Hint::Nudge(Nudge::Deduction(_)))
    ));
}

#[test]
fn a_guess_already_played_is_refused_and_its_lamps_light_in_turn() {
    let mut driver = with_secret("472");
    let dark: Vec<usize> = [0.0, 0.18, 0.16, 0.16]
        .map(|seconds| {
            driver
                .keys(if seconds == 0.0 { "1427⏎" } else { "" })
                .wait(seconds)
                .on::<Play>()
                .lamps
                .dark()
        })
        .into();
    assert_eq!((dark, driver.app.wants().wake_in), (vec![3, 2, 1, 0], None));
    let play = driver.keys("427⏎").on::<Play>();
    assert_eq!(
        (play.panel.entry.refusal, play.game.attempts()),
        (Some(Refusal::AlreadyPlayed(1)), 1)
    );
}

#[test]
fn a_turn_opens_and_can_be_practised_without_a_record() {
    let mut driver = with_secret("713");
    let games = driver.keys("1123⏎145⏎671⏎216⏎713⏎").think().games();
    let turn = driver.keys("→").on::<TurnReview>();
    assert_eq!(
        (turn.turn(), turn.codes.len(), &turn.review.turns[3].contradicts[..]),
        (3, 1, &[0][..])
    );
    let play = driver.keys("←←p").on::<Play>();
    assert!(play.game.clues() == games[0].clues()[..1] && play.game.secret != games[0].secret);
    assert_eq!(driver.win_after("").think().keys("→⎋⏎").on::<Play>().game.attempts(), 1);
    assert_eq!(driver.keys("⎋").on::<TurnReview>().turn(), 1);
    let result = driver.keys("⎋").on::<GameResult>();
    assert_eq!((&result.game, result.selected.get()), (&games[0], 1));
    assert_eq!(driver.games(), games);
}

#[test]
fn a_game_given_up_gets_no_praise() {
    let screen = with_secret("713").keys("1102⏎gy").think().look();
    assert!(
        screen.contains("were left when the game stopped") && !screen.contains("perfect"),
        "{screen}"
    );
}

#[test]
fn settings_apply_to_the_next_game() {
    let mut driver = menu();
    driver.keys("1123⏎⎋8→↓←↓→⎋1");
    let rules = driver.on::<Play>().game.rules;
    assert_eq!(
        (rules.digits(), rules.zero().keyword(), driver.app.context.lang),
        (4, "anywhere", Lang::Korean)
    );
    assert_eq!(driver.games()[0].outcome, Outcome::Unfinished);
}

#[test]
fn a_shared_game_has_no_spoiler() {
    let mut driver = menu();
    driver.keys("1").win_after("123⏎").keys("s");
    let (game, [Effect::Share(text)]) = (driver.games().remove(0), &driver.effects[..]) else {
        panic!()
    };
    let challenge = crate::domain::baseball::Challenge::parse(text).unwrap();
    assert_eq!((challenge.secret, challenge.to_beat), (game.secret, Some(2)));
    assert!(game.guesses.iter().all(|guess| !text.contains(&guess.to_string())));
}

#[test]
fn shared_strikes_are_yellow_and_balls_green_as_on_screen() {
    let mut driver = with_secret("472");
    let [Effect::Share(text)] = &driver.keys("1427⏎472⏎s").effects[..] else {
        panic!()
    };
    assert!(text.contains("🟡🟢🟢 1S 2B\n🟡🟡🟡 3S\n"), "{text}");
}
