use crate::app::Effect;
use crate::app::controls::guess_entry::Refusal;
use crate::domain::baseball::{CodeError, Mark, Outcome};
use crate::domain::solver::{Grade, Review, Verdict};
use crate::screens::baseball::play::{Hint, Play};
use crate::screens::baseball::result::GameResult;
use crate::screens::baseball::review::TurnReview;
use crate::screens::testing::{Driver, menu, with_secret};
use crate::text::Lang;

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
fn hints_ask_first_and_come_in_stages_up_to_the_best_guess() {
    let mut driver = with_secret("713");
    assert_eq!(driver.keys("1456⏎⇥7⇥hn").games()[0].hints, 0);
    assert!(driver.keys("hy").look().contains("Your memo said that 7 is out."));
    assert!(driver.look().contains("With hints") && driver.games()[0].memo.mark(7, None) == Mark::Unknown);

    let screen = driver.keys("123⏎178⏎h").look();
    assert!(screen.contains("Look at 123 and 178 together.") && screen.contains("▸2") && !screen.contains("Counting"));
    assert!(driver.keys("h").look().contains("Counting") && driver.games()[0].memo.mark(1, None) == Mark::Unknown);
    assert!(driver.keys("h").look().contains("123 holds two") && driver.games()[0].memo.mark(1, None) == Mark::Yes);
    let Some(Hint::Best {
        codes: 4,
        advice: Some(advice),
        ..
    }) = driver.keys("h").think().keys("hb").on::<Play>().hint
    else {
        panic!()
    };
    assert_eq!((advice.proven, driver.games()[0].hints), (true, 5));
}

#[test]
fn a_guess_already_played_is_refused() {
    let mut driver = with_secret("472");
    driver.keys("1427⏎");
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
    driver.keys("1123⏎⎋9→↓←↓↓→⎋1");
    let rules = driver.on::<Play>().game.rules;
    assert_eq!(
        (rules.digits(), rules.zero().into_str(), driver.app.context.lang),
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
fn shared_strikes_are_orange_and_balls_green_as_on_screen() {
    let mut driver = with_secret("472");
    let [Effect::Share(text)] = &driver.keys("1427⏎472⏎s").effects[..] else {
        panic!()
    };
    assert!(text.contains("SBB 1S 2B\nSSS 3S\n"), "{text}");
}

#[test]
fn a_daily_is_shared_as_strikes_and_balls_and_any_win_with_its_hints() {
    let shared = |driver: &mut Driver| match driver.keys("s").effects.pop() {
        Some(Effect::Share(text)) => text,
        other => panic!("{other:?}"),
    };
    let daily = shared(menu().keys("4⏎").win_after("123⏎"));
    assert!(daily.contains("Won in 2 guesses\nB-- 1B\nSSS 3S\n"), "{daily}");
    let challenge = shared(with_secret("713").keys("1456⏎hy713⏎"));
    assert!(
        challenge.contains("Won in 2 guesses (set number, with hints"),
        "{challenge}"
    );
    let reply = shared(menu().keys("6").paste(&challenge).keys("⏎456⏎hy713⏎"));
    assert!(reply.contains("(challenge, with hints"), "{reply}");
}

#[test]
fn what_a_clue_says_outright_is_marked_unless_that_is_turned_off() {
    let marks = |keys| {
        let memo = with_secret("713").keys(keys).keys("1456⏎170⏎").on::<Play>().game.memo;
        [memo.mark(4, None), memo.mark(1, Some(0)), memo.mark(1, None)]
    };
    assert_eq!(marks(""), [Mark::No, Mark::No, Mark::Unknown]);
    assert_eq!(marks("9↓↓→⎋"), [Mark::Unknown; 3]);
}

#[test]
fn a_guess_can_be_made_with_the_mouse_alone() {
    let mut driver = with_secret("789");
    driver.keys("1");
    for key in ["5   6   7", "←", "7   8   9   ←", "8   9   ←", "9   ←", "Enter Guess"] {
        driver.click(key);
    }
    assert_eq!(driver.on::<GameResult>().game.attempts(), 1);
}

#[test]
fn the_winning_guess_is_never_scolded() {
    for guesses in ["1713⏎", "1123⏎713⏎", "1456⏎713⏎", "1123⏎145⏎713⏎", "1102⏎346⏎578⏎713⏎"] {
        let mut driver = with_secret("713");
        let review = driver.keys(guesses).think().on::<GameResult>().review.clone().unwrap();
        assert_eq!(review.turns.last().unwrap().grade(), Grade::Hit);
        assert_ne!(named_turn(&review), Some(review.turns.len()), "{guesses}");
    }
}

#[test]
fn a_practice_judges_only_the_turns_that_were_played_in_it() {
    let mut driver = with_secret("713");
    driver.keys("1123⏎124⏎125⏎456⏎713⏎").think().keys("↓↓↓↓↑→p");
    let result = driver.win_after("").think().on::<GameResult>();
    let review = result.review.as_ref().unwrap();
    let grades: Vec<Grade> = review.turns.iter().map(|turn| turn.grade()).collect();
    assert_eq!(grades, [Grade::Given, Grade::Given, Grade::Given, Grade::Hit]);
    assert!(review.turns[1].cost > 0.1);
    assert_eq!((named_turn(review), result.selected.get()), (None, 3));
}

#[test]
fn the_cursor_starts_on_the_turn_that_the_headline_names() {
    // In the last two games, several turns lose exactly one guess each.
    for guesses in ["1123⏎124⏎713⏎", "1123⏎145⏎671⏎216⏎980⏎713⏎", "1456⏎465⏎546⏎564⏎713⏎"] {
        let mut driver = with_secret("713");
        let result = driver.keys(guesses).think().on::<GameResult>();
        let named = named_turn(result.review.as_ref().unwrap());
        assert_eq!(named, Some(result.selected.get() + 1), "{guesses}");
    }
}

fn named_turn(review: &Review) -> Option<usize> {
    match review.verdict() {
        Verdict::Wasted { first: turn, .. } | Verdict::Costliest { turn, .. } => Some(turn),
        _ => None,
    }
}

#[test]
fn the_losses_of_a_review_add_up_to_its_heading() {
    let mut driver = with_secret("264");
    let screen = driver.keys("1123⏎456⏎541⏎264⏎").think().keys("w").look();
    let hundredths = |word: &str| word.trim_end_matches(',').replace('.', "").parse::<u32>().unwrap();
    let rows = screen.lines().filter(|line| line.contains('→') && line.contains('.'));
    let losses: Vec<u32> = rows
        .map(|row| hundredths(row.split(' ').find(|word| word.contains('.')).unwrap()))
        .collect();
    let (_, heading) = screen.split_once("lost ").unwrap();
    assert_eq!(losses.len(), 4, "{screen}");
    assert_eq!(losses.iter().sum::<u32>(), hundredths(&heading[..4]), "{screen}");
    assert!(losses[3] > 0);
}
