use std::collections::HashMap;
use std::sync::LazyLock;

use proptest::prelude::*;
use proptest::sample::Index;

use super::book::{BookLine, Effort};
use super::{Control, Draft, Search, Strategy, Verdict, advise, candidates, review, suspects, write_book};
use crate::domain::baseball::{Clue, Code, Rules, Score, ZeroRule};

fn rules(digits: &str, zero: &str) -> Rules {
    Rules::new(digits.parse().unwrap(), zero.parse::<ZeroRule>().ok().unwrap()).unwrap()
}

fn clues(text: &str, rules: Rules) -> Vec<Clue> {
    text.split_whitespace()
        .map(|clue| Clue::parse(clue, rules).unwrap())
        .collect()
}

/// Plays the strategy against every candidate, and checks that it only ever acts on scores it has seen.
fn replay(strategy: &Strategy, set: &[Code]) -> u32 {
    let mut next_guess = HashMap::new();
    let play = |&secret: &Code| {
        let (guesses, mut seen) = (strategy.guesses_for(secret), Vec::new());
        assert_eq!(guesses.last(), Some(&secret));
        for &guess in &guesses {
            assert_eq!(*next_guess.entry(seen.clone()).or_insert(guess), guess);
            seen.push(Score::of(guess, secret));
        }
        guesses.len() as u32
    };
    set.iter().map(play).sum()
}

#[test]
fn proves_the_three_digit_optima() {
    for (zero, optimum) in [("not-first", 3151), ("never", 2337), ("anywhere", 3575)] {
        let (rules, control) = (rules("3", zero), Control::default());
        let strategy = Strategy::find(&Search::from_scratch(rules, &control), &rules.codes());
        assert!(strategy.advice.proven);
        assert_eq!(
            (strategy.advice.total, replay(&strategy, &rules.codes())),
            (optimum, optimum)
        );
    }
}

#[test]
fn the_books_replay_against_every_secret() {
    let optima = [("3", [3151, 2337, 3575]), ("4", [23283, 14914, 26274])];
    for (digits, optima) in optima {
        for (zero, optimum) in ZeroRule::ALL.into_iter().zip(optima) {
            let (rules, control) = (rules(digits, zero.into_str()), Control::default());
            let search = Search::new(rules, &control);
            let advice = advise(&search, &rules.codes());
            assert_eq!((advice.total, advice.proven, control.positions()), (optimum, true, 0));
            assert_eq!(
                replay(&Strategy::find(&search, &rules.codes()), &rules.codes()),
                optimum
            );
        }
    }
}

#[test]
fn the_five_digit_books_replay_to_their_totals_at_once() {
    for (zero, total, proven) in [
        ("never", 81847, true),
        ("anywhere", 171705, false),
        ("not-first", 152532, false),
    ] {
        let (rules, control) = (rules("5", zero), Control::default());
        let search = Search::new(rules, &control);
        let advice = advise(&search, &rules.codes());
        assert_eq!((advice.total, advice.proven, control.positions()), (total, proven, 0));
        assert_eq!(replay(&Strategy::find(&search, &rules.codes()), &rules.codes()), total);
    }
    let size = |zero| super::book::shipped_text(Rules::new(5, zero).unwrap()).len();
    assert!(ZeroRule::ALL.map(size).iter().sum::<usize>() <= 300 * 1024);
}

#[test]
fn a_draft_that_is_resumed_after_every_step_ends_in_the_proof() {
    let control = Control::default();
    let search = Search::from_scratch(Rules::CLASSIC, &control);
    let mut text = String::new();
    loop {
        let mut draft = Draft::read(&search, &text).unwrap();
        text = draft.improve().unwrap();
        let Some(better) = draft.improve() else { break };
        text = better;
    }
    assert!(
        text.starts_with("648 3151 ") && text.lines().all(|line| line.contains(" proven")),
        "{text}"
    );
    let other = Search::from_scratch(rules("3", "never"), &control);
    assert_eq!(Draft::read(&other, &text).err(), Some(1));
}

/// Positions of the classic game, each with a poor guess. The first one's total counts in the start's alone, and the
/// second one's counts in another line too.
const WORSE_GUESSES: [(&str, &str); 2] = [("123:0s1b", "231"), ("123:1s0b 145:0s0b", "245")];

static STEPS_FROM_NOTHING: LazyLock<Vec<String>> = LazyLock::new(|| steps_of_improving(""));

/// Returns the classic game's book after each step of improving `text`, up to the end of the proof.
fn steps_of_improving(text: &str) -> Vec<String> {
    let control = Control::default();
    let search = Search::from_scratch(Rules::CLASSIC, &control);
    let mut draft = Draft::read(&search, text).unwrap();
    // The limit turns a draft that goes round in circles into a failure.
    let steps: Vec<String> = std::iter::from_fn(|| draft.improve()).take(1000).collect();
    assert!(steps.last().unwrap().lines().all(|line| line.contains(" proven")));
    steps
}

fn lines_of(book: &str) -> Vec<BookLine> {
    let parse = |text| BookLine::parse(text, Rules::CLASSIC).unwrap();
    book.lines().map(parse).collect()
}

/// Returns the book with the line for those clues edited.
fn edited(book: &str, written: &str, edit: impl FnOnce(&mut BookLine)) -> String {
    let (mut lines, clues) = (lines_of(book), clues(written, Rules::CLASSIC));
    edit(lines.iter_mut().find(|line| line.clues == clues).unwrap());
    lines.iter().map(BookLine::to_string).collect()
}

fn line_after(book: &str, written: &str) -> BookLine {
    let clues = clues(written, Rules::CLASSIC);
    lines_of(book).into_iter().find(|line| line.clues == clues).unwrap()
}

/// Checks each line that is called proven against a search of its own position.
fn assert_proofs_are_true(books: &[String]) {
    let (control, legal) = (Control::default(), Rules::CLASSIC.codes());
    let search = Search::from_scratch(Rules::CLASSIC, &control);
    for line in books.iter().flat_map(|book| lines_of(book)) {
        if line.effort == Effort::Proven {
            assert_eq!(line.total, advise(&search, &line.position(&legal)).total, "{line}");
        }
    }
}

#[test]
fn a_new_draft_takes_no_proof_from_the_shipped_book() {
    let steps = &*STEPS_FROM_NOTHING;
    assert_eq!(line_after(&steps[0], "123:0s1b").effort, Effort::BestOf(1));
    assert_eq!(line_after(&steps[0], "").effort, Effort::BestOf(1));
    assert_proofs_are_true(steps);
}

#[test]
fn a_proof_is_withdrawn_from_every_total_that_a_worse_guess_changes() {
    let book = STEPS_FROM_NOTHING.last().unwrap();
    for (position, worse) in WORSE_GUESSES {
        let worse = Code::parse(worse, Rules::CLASSIC).unwrap();
        let steps = steps_of_improving(&edited(book, position, |line| line.guess = worse));
        assert!(line_after(&steps[0], position).total > line_after(book, position).total);
        assert_ne!(line_after(&steps[0], "").effort, Effort::Proven);
        assert_proofs_are_true(&steps);
    }
}

#[test]
fn an_effort_is_withdrawn_when_the_replay_refutes_it() {
    let book = STEPS_FROM_NOTHING.last().unwrap();
    // The position's true total is 943.
    for (total, effort, is_kept) in [
        (943, Effort::Proven, true),
        (942, Effort::Proven, false),
        (944, Effort::Proven, false),
        (942, Effort::Beats(9), false),
        (944, Effort::Beats(9), true),
        (942, Effort::BestOf(64), false),
        (944, Effort::BestOf(64), true),
    ] {
        let text = edited(book, "123:0s1b", |line| (line.total, line.effort) = (total, effort));
        let steps = steps_of_improving(&text);
        let replayed = line_after(&steps[0], "123:0s1b");
        assert_eq!(
            (replayed.total, replayed.effort == effort),
            (943, is_kept),
            "{total} {effort:?}"
        );
        assert_proofs_are_true(&steps);
    }
}

#[test]
fn a_false_proof_that_adds_up_is_found_through_the_lines_above_it() {
    let book = STEPS_FROM_NOTHING.last().unwrap();
    for (position, worse) in WORSE_GUESSES {
        let worse = Code::parse(worse, Rules::CLASSIC).unwrap();
        let replayed = &steps_of_improving(&edited(book, position, |line| line.guess = worse))[0];
        let total = line_after(replayed, position).total;
        assert!(total > line_after(book, position).total);
        let steps = steps_of_improving(&edited(book, position, |line| {
            (line.guess, line.total) = (worse, total)
        }));
        assert_ne!(line_after(&steps[0], "").effort, Effort::Proven);
        assert_proofs_are_true(&steps[steps.len() - 1..]);
    }
}

#[test]
fn a_draft_refuses_a_line_that_it_cannot_play() {
    let control = Control::default();
    let search = Search::from_scratch(Rules::CLASSIC, &control);
    for line in ["228 943 123 proven 123:0s1b", "228 943 415 provenly 123:0s1b"] {
        let text = format!("648 3151 123 proven\n{line}\n");
        assert_eq!(Draft::read(&search, &text).err(), Some(2), "{line}");
    }
}

#[test]
fn a_review_proves_its_small_positions_however_large_the_opening() {
    let rules = rules("5", "not-first");
    let guesses = ["10234", "56789", "25170", "72516", "27561"].map(|guess| Code::parse(guess, rules).unwrap());
    let control = Control::default();
    let search = Search::new(rules, &control);
    let reviewed = std::thread::scope(|scope| {
        let reviewing = scope.spawn(|| review(&search, guesses[4], &guesses));
        while control.positions() < 300 && !reviewing.is_finished() {
            std::thread::yield_now();
        }
        control.stop();
        reviewing.join().unwrap()
    });
    assert!(!reviewed.is_proven());
    assert!(reviewed.turns.iter().all(|turn| turn.proven || turn.before >= 60));
}

#[test]
fn vectors_agree_with_one_guess_at_a_time() {
    use fearless_simd::Level as SimdLevel;

    use super::bounds::{Survey, floor};
    use super::spread::{self, Measure};
    use super::{parts::Parts, pool::Pools};

    for digits in Rules::LENGTHS {
        for (zero, size, stride) in [(0, 5, 101), (1, 14, 1), (2, 40, 13), (0, 300, 2)] {
            let rules = Rules::new(digits, ZeroRule::ALL[zero]).unwrap();
            let (legal, pools) = (rules.codes(), Pools::new(rules));
            let set: Vec<Code> = legal.iter().copied().step_by(stride).take(size).collect();
            let sizes = |&guess: &Code| Parts::of(&set, guess).iter().map(<[Code]>::len).collect::<Vec<_>>();
            let splits: Vec<_> = legal.iter().map(sizes).collect();
            let width = splits.iter().map(Vec::len).max().unwrap();
            let spread = |sizes: &Vec<usize>| sizes.len() + 2 * (size - sizes.iter().sum::<usize>());
            let bound =
                |sizes: &Vec<usize>| size as u32 + sizes.iter().map(|&part| floor(width as u16, part)).sum::<u32>();
            let least = splits.iter().map(bound).min().unwrap();
            for level in [SimdLevel::new(), SimdLevel::baseline()] {
                let pool = pools.for_set(&set);
                let best = spread::best(level, pool, &set, Measure::Spread);
                assert_eq!(usize::from(best), splits.iter().map(spread).max().unwrap());
                let survey = Survey::of(level, pool, &set, least + 3);
                assert_eq!((usize::from(survey.width), survey.least), (width, least));
                // Guesses that differ only in dead digits split alike, so it is the kinds that must all be there.
                let kinds = |guesses: &mut dyn Iterator<Item = &Code>| {
                    guesses.map(sizes).collect::<std::collections::HashSet<_>>()
                };
                let mut wanted = legal
                    .iter()
                    .zip(&splits)
                    .filter(|(_, sizes)| bound(sizes) < least + 3 && sizes[0] < size)
                    .map(|(guess, _)| guess);
                assert_eq!(
                    kinds(&mut survey.contenders.iter().map(|contender| &contender.guess)),
                    kinds(&mut wanted)
                );
                assert!(
                    survey
                        .contenders
                        .iter()
                        .all(|contender| contender.bound == bound(&sizes(&contender.guess)))
                );
            }
        }
    }
}

#[test]
fn the_books_serve_any_opening() {
    for (zero, opening) in [
        ("anywhere", "7305"),
        ("not-first", "9084"),
        ("not-first", "6291"),
        ("never", "8142"),
    ] {
        let (rules, control) = (rules("4", zero), Control::default());
        let search = Search::new(rules, &control);
        let set = candidates(rules, &clues(&format!("{opening}:1:1"), rules));
        let advice = advise(&search, &set);
        assert_eq!((advice.proven, control.positions()), (true, 0));
        assert!(rules.codes().contains(&advice.guess));
        assert_eq!(replay(&Strategy::find(&search, &set), &set), advice.total);
    }
}

#[test]
fn the_shipped_book_is_what_the_solver_writes() {
    let written = write_book(&Search::from_scratch(Rules::CLASSIC, &Control::default())).unwrap();
    assert_eq!(written, include_str!("../../../assets/books/3-not-first.txt"));
}

#[test]
fn proves_known_middle_games() {
    for line in include_str!("../../../tests/fixtures/positions.tsv").lines().skip(1) {
        let [digits, zero, written, size, total] = line.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        let rules = rules(digits, zero);
        let set = candidates(rules, &clues(written, rules));
        let advice = advise(&Search::from_scratch(rules, &Control::default()), &set);
        assert_eq!(
            (set.len(), advice.total, advice.proven),
            (size.parse().unwrap(), total.parse().unwrap(), true)
        );
    }
}

#[test]
fn a_stopped_search_gives_a_real_strategy_and_claims_no_proof() {
    let (rules, control) = (rules("5", "never"), Control::default());
    control.stop();
    let strategy = Strategy::find(&Search::from_scratch(rules, &control), &rules.codes());
    assert!(!strategy.advice.proven);
    assert_eq!(replay(&strategy, &rules.codes()), strategy.advice.total);
}

#[test]
fn a_stop_is_noticed_between_guesses() {
    let (rules, control) = (rules("5", "not-first"), Control::default());
    let (search, set) = (
        Search::new(rules, &control),
        candidates(rules, &clues("12345:1:2 13678:0:2", rules)),
    );
    std::thread::scope(|scope| {
        let searching = scope.spawn(|| advise(&search, &set));
        while control.positions() == 0 {
            std::thread::yield_now();
        }
        control.stop();
        assert!(!searching.join().unwrap().proven);
    });
}

#[test]
fn names_the_clues_to_doubt() {
    let rules = rules("3", "never");
    let contradictory = clues("123:1s1b 145:1b 671:2s 216:1s", rules);
    assert_eq!(
        (candidates(rules, &contradictory), suspects(rules, &contradictory)),
        (vec![], vec![2, 3])
    );
    assert!(suspects(rules, &clues("123:3s 456:3s 789:3s", rules)).is_empty());
}

#[test]
fn the_review_finds_the_wasted_guess() {
    let rules = rules("3", "never");
    let guesses = ["123", "145", "671", "216", "713"].map(|guess| Code::parse(guess, rules).unwrap());
    let review = review(&Search::new(rules, &Control::default()), guesses[4], &guesses);
    assert_eq!(
        review.turns.iter().map(|turn| turn.before).collect::<Vec<_>>(),
        [504, 36, 10, 1, 1]
    );
    assert_eq!(
        review.verdict(),
        Verdict::Wasted {
            secret: guesses[4],
            first: 4,
            count: 1
        }
    );
    assert_eq!(
        (review.turns[0].best, review.turns[0].cost, review.turns[3].cost),
        (guesses[0], 0.0, 1.0)
    );
    assert!((review.turns[0].luck - 0.387).abs() < 0.001 && (review.par.guesses - 4.637).abs() < 0.001);
}

/// Tries every legal guess on every subset, with no bound or symmetry.
fn unpruned(set: &[Code], legal: &[Code], known: &mut HashMap<Vec<Code>, u32>) -> u32 {
    if let Some(&total) = known.get(set) {
        return total;
    }
    let mut best = u32::MAX;
    for &guess in legal {
        let mut parts: HashMap<Score, Vec<Code>> = HashMap::new();
        set.iter()
            .filter(|&&code| code != guess)
            .for_each(|&code| parts.entry(Score::of(guess, code)).or_default().push(code));
        if parts.values().all(|part| part.len() < set.len()) {
            best = best.min(set.len() as u32 + parts.values().map(|part| unpruned(part, legal, known)).sum::<u32>());
        }
    }
    known.insert(set.to_vec(), best);
    best
}

proptest! {
    #![proptest_config(crate::domain::seeded_cases(24))]

    #[test]
    fn equals_an_unpruned_search(digits in 3..=5usize, zero in 0..3usize, secret: Index, guesses: [Index; 12]) {
        let rules = Rules::new(digits, ZeroRule::ALL[zero]).unwrap();
        let (legal, mut set) = (rules.codes(), rules.codes());
        let most = [14, 8, 5][digits - 3];
        for guess in guesses {
            let clue = Clue::of(*guess.get(&legal), *secret.get(&legal));
            if set.len() > most {
                set.retain(|&code| clue.fits(code));
            }
        }
        set.truncate(most);
        let advice = advise(&Search::from_scratch(rules, &Control::default()), &set);
        prop_assert_eq!((advice.total, advice.proven), (unpruned(&set, &legal, &mut HashMap::new()), true));
    }

    #[test]
    fn attempts_are_par_plus_cost_minus_luck(zero in 0..3usize, secret: Index, tries in any::<[Index; 6]>(), count in 0..6usize) {
        let rules = Rules::new(3, ZeroRule::ALL[zero]).unwrap();
        let (legal, control) = (rules.codes(), Control::default());
        let secret = *secret.get(&legal);
        let misses = tries[..count].iter().map(|index| *index.get(&legal)).filter(|&guess| guess != secret);
        let guesses: Vec<Code> = misses.chain([secret]).collect();
        let review = review(&Search::new(rules, &control), secret, &guesses);
        prop_assert!(review.is_proven());
        prop_assert!((review.par.guesses + review.cost() - review.luck() - guesses.len() as f64).abs() < 1e-9);
    }
}
