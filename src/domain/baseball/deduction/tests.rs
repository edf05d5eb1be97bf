use proptest::prelude::*;
use proptest::sample::Index;

use super::*;
use crate::domain::baseball::{Code, ZeroRule};
use crate::domain::seed::Chance;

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

fn parse(clues: &str) -> (Rules, Vec<Clue>) {
    let rules = Rules::new(3, ZeroRule::Anywhere).unwrap();
    (
        rules,
        clues.split(' ').map(|clue| Clue::parse(clue, rules).unwrap()).collect(),
    )
}

/// Whether the link's conclusion follows from its own clues and premises alone, under the loosest rules.
fn is_valid(link: &Link, digits: usize, clues: &[Clue]) -> bool {
    let used: Vec<Clue> = link.clues.iter().map(|&clue| clues[clue]).collect();
    let premises: Vec<Fact> = link.premises.iter().collect();
    let counts_only = matches!(
        link.reason,
        Reason::Hits | Reason::NotBoth | Reason::Difference | Reason::Full | Reason::Short
    );
    let fits = |clue: &Clue, code| match link.reason {
        Reason::Strikes => Clue::of(clue.guess, code).score.strikes == clue.score.strikes,
        Reason::OneBall | Reason::BallsPlace => clue.fits(code),
        Reason::NoBall => Clue::of(clue.guess, code).score.balls == 0 && clue.score.balls == 0,
        _ => counts_only && Clue::of(clue.guess, code).score.hits() == clue.score.hits(),
    };
    let mut codes = Rules::new(digits, ZeroRule::Anywhere).unwrap().codes();
    codes.retain(|&code| premises.iter().all(|&fact| holds(fact, code)) && used.iter().all(|clue| fits(clue, code)));
    codes
        .iter()
        .all(|&code| link.conclusion.iter().all(|fact| holds(fact, code)))
}

/// Checks that each link is valid and rests on what came before, and returns all that is then known.
fn followed(links: &[Link], mut known: Facts, digits: usize, clues: &[Clue]) -> Facts {
    for link in links {
        assert!(
            link.reason == Reason::Supposed || is_valid(link, digits, clues),
            "{link:?} of {clues:?}"
        );
        assert!(known.with_obvious().includes(link.premises), "{link:?} of {clues:?}");
        known = known | link.conclusion;
    }
    known
}

fn assert_really_proves(step: &Step, rules: Rules, clues: &[Clue]) {
    let digits = rules.digits();
    let given = step.grounds | forced(rules, &[], &[]).into_iter().collect();
    let shown = match &step.argument {
        Argument::Direct(links) => followed(links, given, digits, clues),
        Argument::Suppose { links, .. } | Argument::Clash(links) => {
            let (way, clash) = links.split_at(links.len() - 1);
            let known = followed(way, given, digits, clues);
            followed(clash, known, digits, clues);
            assert!(known.with_obvious().includes(clash[0].conclusion.opposites()));
            let alike = |fact: Fact| match &step.argument {
                Argument::Suppose { alike, .. } => alike.iter().map(|&digit| fact.about(digit)).chain([fact]).collect(),
                _ => Vec::new(),
            };
            given | links[0].conclusion.opposites().iter().flat_map(alike).collect()
        }
        Argument::Line { .. } => unreachable!("only a hint follows the player's line"),
        Argument::Cases { codes, shown } => {
            assert!(codes.iter().all(|&code| shown.iter().all(|fact| holds(fact, code))));
            given | *shown
        }
        Argument::NoneFits { codes, clue } => {
            assert!(!codes.iter().any(|&code| clues[*clue].fits(code)));
            given
        }
    };
    assert!(followed(&step.then, shown, digits, clues).includes(step.facts));
}

#[test]
fn each_well_known_argument_is_one_step_under_its_own_name() {
    for (clues, technique, fact) in [
        ("123:1s1b 178:2b", Technique::Counting, Fact::In(1)),
        ("456:1b 123:1b 789:out", Technique::OneFromEach, Fact::In(0)),
        ("137:2b 315:1b", Technique::NotBoth, Fact::In(7)),
        ("682:1s 614:1b", Technique::Suppose, Fact::Out(6)),
    ] {
        let (rules, clues) = parse(clues);
        let step = explain(rules, &clues)
            .into_iter()
            .find(|step| step.facts.has(fact))
            .unwrap();
        assert_eq!((step.technique(&clues), step.clues), (technique, vec![0, 1]));
    }
}

#[test]
fn few_steps_of_random_games_are_cases() {
    let mut chance = Chance::named(&["cases"]);
    for digits in [3, 4] {
        let mut techniques = Vec::new();
        for game in 0..120 {
            let rules = Rules::new(digits, ZeroRule::ALL[game % 3]).unwrap();
            let codes = rules.codes();
            let mut pick = || codes[chance.below(codes.len())];
            let secret = pick();
            let clues: Vec<Clue> = (0..=game % 5).map(|_| Clue::of(pick(), secret)).collect();
            techniques.extend(explain(rules, &clues).iter().map(|step| step.technique(&clues)));
        }
        let cases = techniques
            .iter()
            .filter(|&&technique| technique == Technique::Cases)
            .count();
        assert!(cases * 25 <= techniques.len(), "{cases} of {}", techniques.len());
    }
}

#[test]
fn steps_start_from_true_notes_and_stop_at_what_is_wanted() {
    let (rules, clues) = parse("682:1s 614:1b 206:2b 738:out 780:1b");
    let steps = explain_from(
        rules,
        &clues,
        Facts::from_iter([Fact::Out(7), Fact::Out(8), Fact::In(9)]),
        Fact::In(0).into(),
    );
    assert_eq!(steps.len(), 1);
    assert_eq!(steps[0].using, Facts::from_iter([Fact::Out(7), Fact::Out(8)]));
    assert_eq!(
        explain_from(rules, &clues[..1], Facts::default(), Fact::In(0).into()),
        []
    );
}

#[test]
fn only_clues_that_agree_are_explained_and_only_those_that_contradict_are_refuted() {
    let (rules, clues) = parse("123:3s 123:out");
    assert_eq!(explain(rules, &clues), []);
    assert_eq!(explain(rules, &[]), []);
    assert_eq!(refute(rules, &clues[..1]), []);
}

proptest! {
    #![proptest_config(crate::domain::seeded_cases(160))]

    #[test]
    fn every_step_is_a_proof_with_no_grounds_to_spare_and_the_chain_is_complete(
        digits in proptest::sample::select(&[3, 3, 3, 3, 3, 4][..]), zero in 0..3usize, secret: Index, is_easy: bool,
        guesses in proptest::collection::vec(any::<Index>(), 1..7),
    ) {
        let rules = Rules::new(digits, ZeroRule::ALL[zero]).unwrap();
        let codes = rules.codes();
        let clues: Vec<Clue> = guesses.iter().map(|guess| Clue::of(*guess.get(&codes), *secret.get(&codes))).collect();
        let mut stated: Vec<Fact> = Vec::new();
        let steps = if is_easy { explain_from(rules, &clues, Facts::default(), Facts::ALL) } else { explain(rules, &clues) };
        for step in steps {
            let used: Vec<Clue> = step.clues.iter().map(|&clue| clues[clue]).collect();
            let follows_all = |clues: &[Clue], using: &[Fact]| Facts::from_iter(forced(rules, clues, using)).includes(step.facts);
            let using: Vec<Fact> = step.using.iter().collect();
            prop_assert!(!used.is_empty() && using.iter().all(|fact| stated.contains(fact)) && follows_all(&used, &using));
            prop_assert!(step.grounds.iter().all(|fact| stated.contains(&fact)));
            assert_really_proves(&step, rules, &clues);
            prop_assert!((0..used.len()).all(|index| !follows_all(&without(&used, index), &using)));
            prop_assert!((0..using.len()).all(|index| !follows_all(&used, &without(&using, index))));
            stated.extend(step.facts.iter());
        }
        prop_assert_eq!(forced(rules, &[], &stated), forced(rules, &clues, &[]));
    }

    #[test]
    fn clues_that_no_code_fits_are_refuted_by_a_proof(
        zero in 0..3usize, pairs in proptest::collection::vec(any::<(Index, Index)>(), 2..7),
    ) {
        let rules = Rules::new(3, ZeroRule::ALL[zero]).unwrap();
        let codes = rules.codes();
        let clues: Vec<Clue> = pairs.iter().map(|(guess, secret)| Clue::of(*guess.get(&codes), *secret.get(&codes))).collect();
        let steps = refute(rules, &clues);
        let some_fit = codes.iter().any(|&code| clues.iter().all(|clue| clue.fits(code)));
        let last = steps.last().map(|step| &step.argument);
        prop_assert_eq!(matches!(last, Some(Argument::Clash(_) | Argument::NoneFits { .. })), !some_fit);
        let mut stated = Facts::default();
        for step in steps {
            prop_assert!(stated.includes(step.grounds));
            assert_really_proves(&step, rules, &clues);
            stated = stated | step.facts;
        }
    }
}
