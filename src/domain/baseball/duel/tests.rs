use std::collections::{HashMap, HashSet};

use jiff::Timestamp;

use super::*;
use crate::domain::baseball::{Clue, Code, Dealer, Rules, ZeroRule};
use crate::domain::racing::Name;
use crate::domain::seed::{Chance, Seed};
use crate::domain::solver::{Control, Search, candidates, split, steady_guess};

fn code(text: &str) -> Code {
    Code::parse(text, Rules::CLASSIC).unwrap()
}

/// Returns a duel after those guesses, in which the player's secret is 472 and the rival's is 135.
fn played(rival: Rival, first: Side, guesses: &str) -> DuelRecord {
    let mut dealer = Dealer::new(Chance::named(&[guesses]), None, Vec::new());
    let secrets = [Some(code("472")), Some(code("135"))];
    let mut record = dealer.duel(rival, Duel::new(Rules::CLASSIC, first), secrets, Timestamp::UNIX_EPOCH);
    guesses
        .split_whitespace()
        .for_each(|guess| _ = record.play(code(guess)));
    record
}

fn friends(first: &str, second: &str) -> Rival {
    Rival::Friend([first, second].map(|name| Name::from_record(name).unwrap()))
}

/// Returns the computer's guesses against a player who repeats one guess, and so never gets near enough to hurry it.
fn guesses_of(level: Level, seed: &str, secret: Code, search: &Search, rules: Rules) -> Vec<Code> {
    let mut turn = ComputerTurn {
        level,
        seed: Seed::parse(seed).unwrap(),
        duel: Duel::new(rules, Side::Rival),
    };
    let legal = rules.codes();
    while turn.duel.at_bat().is_some() {
        turn.duel.take_turn(Clue::of(turn.guess(search), secret));
        turn.duel.take_turn(Clue::of(legal[0], legal[legal.len() - 1]));
    }
    turn.duel.guesses(Side::Rival)
}

#[test]
fn whoever_bats_second_gets_the_last_turn() {
    for (first, guesses, at_bat, outcome) in [
        (Side::Player, "", Some(Side::Player), DuelOutcome::Unfinished),
        (Side::Player, "135", Some(Side::Rival), DuelOutcome::Unfinished),
        (Side::Player, "135 850", None, DuelOutcome::Won),
        (Side::Player, "135 472", None, DuelOutcome::Tie),
        (Side::Player, "123 472 135", None, DuelOutcome::Lost),
        (Side::Rival, "472", Some(Side::Player), DuelOutcome::Unfinished),
        (Side::Rival, "472 135", None, DuelOutcome::Tie),
        (Side::Rival, "850 135", None, DuelOutcome::Won),
    ] {
        let duel = played(Rival::Computer(Level::Ace), first, guesses).duel;
        assert_eq!((duel.at_bat(), duel.outcome()), (at_bat, outcome), "{guesses}");
    }
}

#[test]
fn friends_keep_one_score_and_take_turns_to_start_in_either_seat() {
    let mut gave_up = played(friends("Ann", "Bo"), Side::Player, "123");
    gave_up.duel.resign(Side::Rival);
    let duels = [
        gave_up,
        played(friends("Bo", "Ann"), Side::Player, "123 472"),
        played(Rival::Computer(Level::Ace), Side::Rival, "472 135"),
    ];
    assert_eq!(Standing::against(&friends("Ann", "Bo"), &duels).wins, [2, 0]);
    assert_eq!(Standing::against(&friends("Bo", "Ann"), &duels).wins, [0, 2]);
    assert_eq!(
        Standing::against(&Rival::Computer(Level::Ace), &duels),
        Standing { wins: [0, 0], ties: 1 }
    );
    assert_eq!(next_to_start(&friends("Ann", "Bo"), &duels), Side::Player);
    assert_eq!(next_to_start(&friends("Bo", "Ann"), &duels), Side::Rival);
    assert_eq!(next_to_start(&Rival::Computer(Level::Rookie), &duels[..1]), Side::Rival);
}

#[test]
fn each_level_has_its_strength_and_acts_only_on_scores() {
    let (rules, control) = (Rules::CLASSIC, Control::default());
    let search = Search::new(rules, &control);
    for (level, expected) in [
        (Level::Rookie, 7.5..9.0),
        (Level::Regular, 5.5..6.5),
        (Level::Ace, 4.862..4.863),
    ] {
        for seed in ["average", "friday", "coffee"] {
            let mut after_scores = HashMap::new();
            let mut lengths = Vec::new();
            for secret in rules.codes() {
                let guesses = guesses_of(level, seed, secret, &search, rules);
                let mut scores = Vec::new();
                for &guess in &guesses {
                    assert_eq!(*after_scores.entry(scores.clone()).or_insert(guess), guess);
                    scores.push(Clue::of(guess, secret).score);
                }
                assert_eq!(guesses.iter().collect::<HashSet<_>>().len(), guesses.len());
                lengths.push(guesses.len() as f64);
            }
            let average = lengths.iter().sum::<f64>() / lengths.len() as f64;
            assert!(expected.contains(&average), "{level:?} {average}");
            assert!(
                lengths.iter().all(|&length| length <= 2.0 * average),
                "{level:?} {lengths:?}"
            );
            if seed == "average" {
                assert!((level.average_by_play(rules, &search) - average).abs() < 1e-9);
                assert!((level.average_guesses(rules) - average).abs() < 1e-9);
            }
        }
    }
}

/// Returns the guesses that the Ace plays when it is not hurried, summed over the secrets that fit.
fn total_of_the_ace(search: &Search, fitting: &[Code]) -> u32 {
    let guess = steady_guess(search, fitting);
    let mut total = fitting.len() as u32;
    for (score, _) in split(fitting, guess) {
        let clue = Clue { guess, score };
        if !clue.is_win() {
            let left: Vec<Code> = fitting.iter().copied().filter(|&code| clue.fits(code)).collect();
            total += total_of_the_ace(search, &left);
        }
    }
    total
}

fn assert_averages_match_play(digits: usize) {
    let (mut listed, mut played) = (Vec::new(), Vec::new());
    for zero in ZeroRule::ALL {
        let (rules, control) = (Rules::new(digits, zero).unwrap(), Control::default());
        let (search, secrets) = (Search::new(rules, &control), rules.codes().len() as f64);
        listed.push(Level::ALL.map(|level| level.total_guesses(rules)));
        played.push(Level::ALL.map(|level| (level.average_by_play(rules, &search) * secrets).round() as u32));
        assert_eq!(
            Level::Ace.total_guesses(rules),
            total_of_the_ace(&search, &rules.codes()),
            "{rules:?}"
        );
    }
    assert_eq!(listed, played);
}

#[test]
fn the_listed_averages_match_play_with_three_and_four_digits() {
    assert_averages_match_play(3);
    assert_averages_match_play(4);
}

#[test]
#[ignore = "plays every five-digit game, which is slow"]
fn the_listed_averages_match_play_with_five_digits() {
    assert_averages_match_play(5);
}

#[test]
fn no_secret_is_reliably_slow_for_the_ace() {
    let control = Control::default();
    let search = Search::new(Rules::CLASSIC, &control);
    for secret in ["987", "123", "890", "507"].map(code) {
        let length = |seed: usize| guesses_of(Level::Ace, &seed.to_string(), secret, &search, Rules::CLASSIC).len();
        let total: usize = (0..100).map(length).sum();
        assert!((450..520).contains(&total), "{secret} {total}");
    }
}

#[test]
fn the_ace_stops_probing_when_the_player_is_about_to_win() {
    let control = Control::default();
    let search = Search::new(Rules::CLASSIC, &control);
    let mut probes = 0;
    for seed in 0..40 {
        let seed = Seed::parse(&seed.to_string()).unwrap();
        let calm = guesses_of(Level::Ace, seed.as_str(), code("472"), &search, Rules::CLASSIC);
        let Some([first, second, third]) = calm.first_chunk() else {
            continue;
        };
        // Each list of the player's guesses leaves one code. The first list also hits it, and the second does not.
        for own in [["123", "456", "135"], ["153", "531", "235"]] {
            let turns = format!("{} {first} {} {second} {}", own[0], own[1], own[2]);
            let mut record = played(Rival::Computer(Level::Ace), Side::Player, &turns);
            record.seed = seed.clone();
            let fitting = candidates(Rules::CLASSIC, record.duel.clues(Side::Rival));
            if record.duel.is_over() {
                continue;
            }
            assert_eq!(candidates(Rules::CLASSIC, record.duel.clues(Side::Player)).len(), 1);
            probes += usize::from(!fitting.contains(third));
            assert!(fitting.contains(&record.computer_turn().unwrap().guess(&search)));
        }
    }
    assert!(probes > 0);
}

#[test]
fn every_level_keeps_to_every_rule_set() {
    for digits in Rules::LENGTHS {
        for zero in ZeroRule::ALL {
            let (rules, control) = (Rules::new(digits, zero).unwrap(), Control::default());
            let (search, legal) = (Search::new(rules, &control), rules.codes());
            for level in Level::ALL {
                let guesses = guesses_of(level, "friday", legal[legal.len() / 3], &search, rules);
                assert!(guesses.iter().all(|guess| legal.contains(guess)) && guesses.len() <= 18);
            }
        }
    }
}
