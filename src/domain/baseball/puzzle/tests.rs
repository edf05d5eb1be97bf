use jiff::Timestamp;
use jiff::civil::date;

use super::rating::{self, Rating};
use super::*;
use crate::domain::baseball::deduction::{Fact, Facts, Technique, explain, explain_from, outright};
use crate::domain::baseball::{Clue, Code, Game, Origin, Outcome, Rules};
use crate::domain::seed::Seed;

fn fitting(rules: Rules, clues: &[Clue]) -> Vec<Code> {
    let mut codes = rules.codes();
    codes.retain(|&code| clues.iter().all(|clue| clue.fits(code)));
    codes
}

/// Follows the definition word for word, with none of the short cuts that the program takes.
fn is_solved_at(width: usize, puzzle: &Puzzle) -> bool {
    let subsets = (0..1_u32 << puzzle.clues.len()).filter(|subset| subset.count_ones() as usize <= width);
    let clues_of = |subset: u32| -> Vec<Clue> {
        let chosen = puzzle
            .clues
            .iter()
            .enumerate()
            .filter(|(index, _)| subset >> index & 1 == 1);
        chosen.map(|(_, &clue)| clue).collect()
    };
    let mut sets: Vec<Vec<Code>> = subsets.map(|subset| fitting(puzzle.rules, &clues_of(subset))).collect();
    let mut known: Vec<Fact> = Vec::new();
    loop {
        sets.iter_mut()
            .for_each(|codes| codes.retain(|&code| known.iter().all(|fact| fact.holds_for(code))));
        let follows = |fact: &Fact| sets.iter().any(|codes| codes.iter().all(|&code| fact.holds_for(code)));
        let now: Vec<Fact> = Fact::all(puzzle.rules.digits()).filter(follows).collect();
        if now == known {
            return known.iter().filter(|fact| matches!(fact, Fact::At(..))).count() == puzzle.rules.digits();
        }
        known = now;
    }
}

#[test]
fn a_puzzle_has_one_answer_no_spare_clue_and_the_width_of_its_level() {
    for (level, (digits, width)) in Level::ALL.into_iter().zip([(3, 1), (3, 2), (4, 1), (4, 2), (4, 3)]) {
        for seed in 0..6 {
            let puzzle = Puzzle::make(level, &Seed::made_of(seed));
            assert_eq!(
                (puzzle.rules.digits(), fitting(puzzle.rules, &puzzle.clues)),
                (digits, vec![puzzle.answer])
            );
            for spared in 0..puzzle.clues.len() {
                let mut fewer = puzzle.clues.clone();
                fewer.remove(spared);
                assert!(fitting(puzzle.rules, &fewer).len() > 1, "{puzzle:?}");
            }
            assert!(
                is_solved_at(width, &puzzle) && !is_solved_at(width - 1, &puzzle),
                "{puzzle:?}"
            );
        }
    }
}

#[test]
fn no_supposition_uses_more_clues_than_its_puzzle_needs() {
    for level in Level::ALL {
        for seed in 0..12 {
            let puzzle = Puzzle::make(level, &Seed::made_of(seed));
            for step in puzzle
                .solution()
                .into_iter()
                .chain(explain(puzzle.rules, &puzzle.clues))
            {
                let is_direct = step.technique(&puzzle.clues) < Technique::Suppose;
                assert!(is_direct || step.clues.len() <= level.width(), "{step:?} of {puzzle:?}");
            }
        }
    }
}

#[test]
fn the_week_runs_from_the_first_level_to_the_last() {
    let levels = (21..=27).map(|day| Level::of_day(date(2026, 12, day)).number());
    assert_eq!(Vec::from_iter(levels), [1, 2, 2, 3, 4, 4, 5]);
}

/// Whether the solution and the hints both use the lesson's technique, and none that has not been taught by then.
fn suits(lesson: Lesson, Puzzle { rules, clues, .. }: &Puzzle) -> bool {
    let mut taught: Vec<Technique> = Lesson::ALL[..lesson.number()]
        .iter()
        .map(|lesson| lesson.technique)
        .collect();
    taught.push(Technique::Nothing);
    taught.extend(taught.contains(&Technique::PlaceLeft).then_some(Technique::DigitLeft));
    [Facts::default(), outright(clues)].into_iter().all(|noted| {
        let steps = explain_from(*rules, clues, noted, Facts::ALL);
        let is_used = steps
            .iter()
            .any(|step| step.techniques(clues).contains(&lesson.technique));
        is_used
            && steps
                .iter()
                .flat_map(|step| step.techniques(clues))
                .all(|technique| taught.contains(&technique))
    })
}

#[test]
fn each_lesson_needs_its_technique_and_no_later_one() {
    for lesson in Lesson::ALL {
        let own = Deal::lesson(lesson).make().unwrap();
        assert!(
            suits(lesson, &lesson.example()) && suits(lesson, &own) && own != lesson.example(),
            "{lesson:?}"
        );
    }
}

fn game(guesses: &str) -> Game {
    let secret = Code::parse("713", Rules::CLASSIC).unwrap();
    let mut game = Game::new(1, Rules::CLASSIC, secret, Origin::SetSecret, Timestamp::UNIX_EPOCH);
    guesses.split(' ').for_each(|guess| _ = game.guess(guess).unwrap());
    game
}

#[test]
fn a_game_gives_a_puzzle_only_where_the_number_was_known_and_another_was_guessed() {
    let puzzle = Puzzle::missed_in(&game("123 145 890 671 216 713")).unwrap();
    assert_eq!(fitting(puzzle.rules, &puzzle.clues), [puzzle.answer]);
    assert!(puzzle.clues.len() < 4 && puzzle.rules == Rules::CLASSIC);
    for guesses in ["123 145 671 713", "123 713", "713", "123 145 671 216"] {
        assert_eq!(Puzzle::missed_in(&game(guesses)), None, "{guesses}");
    }
}

fn attempt(deal: Deal) -> Attempt {
    Attempt::new(
        1,
        deal.clone(),
        deal.make().unwrap(),
        Timestamp::UNIX_EPOCH,
        date(2026, 12, 21),
    )
}

fn solved(deal: Deal) -> Attempt {
    let mut attempt = attempt(deal);
    attempt.answers.push(attempt.puzzle.answer);
    attempt
}

#[test]
fn wrong_answers_and_hints_cost_points_and_a_hint_notes_its_technique() {
    let mut attempt = attempt(Deal::lesson(Lesson::on(Technique::NotBoth).unwrap()));
    attempt.answers.push(attempt.puzzle.clues[0].guess);
    let first = attempt.take_hint(None);
    attempt.take_hint(first.as_ref());
    assert_eq!((attempt.points(), attempt.outcome()), (55, Outcome::Unfinished));
    assert_eq!(rating::help_needed([&attempt]), [(Technique::NotBoth, 1)]);
    attempt.gave_up = true;
    assert_eq!(attempt.points(), 0);
}

#[test]
fn the_ladder_climbs_with_clean_solves_and_falls_with_give_ups() {
    let mut attempts = Vec::new();
    let next = |attempts: &[Attempt]| rating::next_on_the_ladder(attempts, Seed::made_of(attempts.len()));
    for _ in 0..12 {
        attempts.push(solved(next(&attempts)));
    }
    let levels: Vec<usize> = attempts.iter().map(|attempt| attempt.deal.level.number()).collect();
    assert!(levels.is_sorted() && (levels[0], levels[11]) == (1, 3), "{levels:?}");
    for _ in 0..8 {
        attempts.push(attempt(next(&attempts)));
        assert_eq!(next(&attempts), attempts.last().unwrap().deal);
        attempts.last_mut().unwrap().gave_up = true;
    }
    assert!(next(&attempts).level.number() < 3);
}

#[test]
fn only_the_first_finish_of_a_dealt_puzzle_is_rated() {
    let daily = Deal::daily(date(2026, 12, 21));
    let same_by_seed = Deal::seeded(daily.level, daily.seed().unwrap());
    let attempts = [daily.clone(), daily, same_by_seed, Deal::lesson(Lesson::ALL[0])].map(solved);
    assert_eq!(Rating::of(&attempts).history, [1045]);
}

#[test]
fn neither_a_chosen_seed_nor_another_days_puzzle_is_rated() {
    let chosen = solved(Deal::seeded(Level::FIRST, Seed::made_of("friday")));
    let mut past = solved(Deal::daily(date(2026, 12, 14)));
    assert_eq!(Rating::of([&chosen, &past]).history, [0; 0]);
    past.started_on = None;
    assert_eq!(Rating::of([&past]).history, [1045], "an older record goes on counting");
}
