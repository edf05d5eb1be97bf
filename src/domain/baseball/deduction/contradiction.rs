//! The argument that clues cannot all be right.

use super::prover::Prover;
use super::reasoner::{Reasoner, Taste, clues_at};
use super::{Argument, Facts, Possibilities, Step};
use crate::domain::baseball::{Clue, Rules};

/// Returns steps of which the last is a contradiction, or no steps if some code fits the clues.
pub fn refute(rules: Rules, clues: &[Clue]) -> Vec<Step> {
    let every_code = Possibilities::new(rules);
    if every_code.fitting(clues).count() > 0 {
        return Vec::new();
    }
    let telling = every_code.telling(clues);
    let needed = every_code.fewest_clues(&clues_at(clues, &telling), |fitting| fitting.count() == 0);
    let core: Vec<usize> = needed.into_iter().map(|index| telling[index]).collect();

    // Without any one of these clues, the others agree. So their steps are followed until that one breaks.
    let arguments = core.iter().filter_map(|&last| {
        let others: Vec<usize> = core.iter().copied().filter(|&index| index != last).collect();
        let steps = Reasoner::new(rules, clues, &others, Facts::default())?.steps_to(Facts::ALL, Taste::FewSteps);
        let none_fits = || Step {
            clues: core.clone(),
            argument: Argument::NoneFits {
                codes: every_code.fitting(&clues_at(clues, &others)).codes(),
                clue: last,
            },
            then: Vec::new(),
            grounds: Facts::default(),
            using: Facts::default(),
            facts: Facts::default(),
        };
        Some(up_to_a_clash(rules, clues, &core, steps).unwrap_or_else(|| vec![none_fits()]))
    });
    let effort = |steps: &Vec<Step>| match &steps[steps.len() - 1].argument {
        Argument::NoneFits { codes, .. } => (codes.len(), 0),
        _ => (0, steps.len()),
    };
    arguments.min_by_key(effort).unwrap_or_default()
}

/// Ends the steps with the shortest clash that any of them leads to, and drops those that it does not need.
fn up_to_a_clash(rules: Rules, clues: &[Clue], core: &[usize], mut steps: Vec<Step>) -> Option<Vec<Step>> {
    /// A clash of this many links is read at a glance, so there is no need to go on to a shorter one.
    const SHORT: usize = 2;
    let by_the_rules = Possibilities::new(rules).certain();
    let clash_after = |count: usize| {
        let known = steps[..count]
            .iter()
            .fold(by_the_rules, |known, step| known | step.facts);
        Some((count, Prover::new(rules.digits(), clues, core, known).refute(None)?))
    };
    let (count, clash) = (0..=steps.len())
        .filter_map(clash_after)
        .min_by_key(|(_, clash)| clash.links.len().max(SHORT))?;
    steps.truncate(count);
    let mut needed = clash.grounds;
    let mut kept = vec![Step {
        clues: clash.clues(),
        then: Vec::new(),
        grounds: clash.grounds - by_the_rules,
        using: clash.grounds - by_the_rules,
        facts: Facts::default(),
        argument: Argument::Clash(clash.links),
    }];
    for step in steps.into_iter().rev() {
        if !(step.facts & needed).is_empty() {
            needed = needed | step.grounds;
            kept.insert(0, step);
        }
    }
    Some(kept)
}
