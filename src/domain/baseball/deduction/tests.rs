use proptest::prelude::*;
use proptest::sample::Index;

use super::*;
use crate::domain::baseball::{Code, ZeroRule};

/// Checks a fact directly, so that these tests do not rely on the bit sets that the reasoner uses.
fn holds(fact: Fact, code: Code) -> bool {
    match fact {
        Fact::In(digit) => code.contains(digit),
        Fact::Out(digit) => !code.contains(digit),
        Fact::At(digit, place) => code.digits()[place] == digit,
        Fact::NotAt(digit, place) => code.digits()[place] != digit,
    }
}

/// Returns the facts that hold for every code that fits both `clues` and `facts`.
fn forced(rules: Rules, clues: &[Clue], facts: &[Fact]) -> Vec<Fact> {
    let mut codes = rules.codes();
    codes.retain(|&code| facts.iter().all(|&fact| holds(fact, code)) && clues.iter().all(|clue| clue.fits(code)));
    Fact::all(rules.digits())
        .filter(|&fact| codes.iter().all(|&code| holds(fact, code)))
        .collect()
}

fn without<T: Clone>(items: &[T], index: usize) -> Vec<T> {
    [&items[..index], &items[index + 1..]].concat()
}

fn parse(clues: &str) -> Vec<Clue> {
    clues
        .split(' ')
        .map(|clue| Clue::parse(clue, Rules::CLASSIC).unwrap())
        .collect()
}

#[test]
fn a_chain_starts_with_nothing_then_no_strikes_then_counting() {
    let steps = explain(Rules::CLASSIC, &parse("123:1s1b 456:out 178:2b"));
    let start: Vec<_> = steps[..3]
        .iter()
        .map(|step| (&step.clues[..], step.argument.clone()))
        .collect();
    assert_eq!(
        start,
        [
            (&[1][..], Argument::Nothing),
            (&[2], Argument::Strikes),
            (&[0, 2], Argument::Overlap(vec![1]))
        ]
    );
    assert!(steps[2].facts.has(Fact::In(1)));
}

#[test]
fn clues_that_contradict_or_say_nothing_have_no_steps() {
    assert_eq!(explain(Rules::CLASSIC, &parse("123:3s 123:out")), []);
    assert_eq!(explain(Rules::CLASSIC, &[]), []);
}

proptest! {
    #![proptest_config(crate::domain::seeded_cases(160))]

    #[test]
    fn every_step_is_sound_minimal_and_as_small_as_it_can_be_and_the_chain_is_complete(
        digits in proptest::sample::select(&[3, 3, 3, 3, 3, 4][..]), zero in 0..3usize, secret: Index,
        guesses in proptest::collection::vec(any::<Index>(), 1..7),
    ) {
        let rules = Rules::new(digits, ZeroRule::ALL[zero]).unwrap();
        let codes = rules.codes();
        let clues: Vec<Clue> = guesses.iter().map(|guess| Clue::of(*guess.get(&codes), *secret.get(&codes))).collect();
        let mut stated: Vec<Fact> = Vec::new();
        for step in explain(rules, &clues) {
            let used: Vec<Clue> = step.clues.iter().map(|&clue| clues[clue]).collect();
            let follows = |clues: &[Clue], using: &[Fact], facts: Facts| facts.iter().all(|fact| forced(rules, clues, using).contains(&fact));
            let follows_all = |clues: &[Clue], using: &[Fact]| Facts::from_iter(forced(rules, clues, using)).includes(step.facts);
            let using: Vec<Fact> = step.using.iter().collect();
            prop_assert!(!used.is_empty() && using.iter().all(|fact| stated.contains(fact)) && follows_all(&used, &using));
            prop_assert!(follows(&used, &step.premises.iter().collect::<Vec<_>>(), step.conclusion));
            prop_assert!((0..used.len()).all(|index| !follows_all(&without(&used, index), &using)));
            prop_assert!((0..using.len()).all(|index| !follows_all(&used, &without(&using, index))));
            if used.len() > 2 {
                let known = forced(rules, &[], &stated);
                prop_assert!(clues.iter().all(|&first| clues.iter().all(|&second| forced(rules, &[first, second], &stated) == known)));
            }
            stated.extend(step.facts.iter());
        }
        prop_assert_eq!(forced(rules, &[], &stated), forced(rules, &clues, &[]));
    }
}
