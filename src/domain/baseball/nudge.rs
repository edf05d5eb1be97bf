//! Hints that come a little at a time: a wrong mark in the player's memo, or the next step that the memo lacks.

use std::iter;

use super::deduction::{Fact, Facts, Step, explain_from, outright};
use super::{Clue, Code, Memo, Rules, deduction};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Nudge {
    /// Only the step's clues are pointed out. The bookkeeping that leads to it has gone on the memo.
    Where { step: Step, bookkeeping: Vec<Step> },
    /// Its technique is named too.
    Technique(Step),
    /// The whole step is told.
    Step(Step),
    /// Nothing but bookkeeping was left, and it has gone on the memo.
    Bookkeeping(Vec<Step>),
    /// Where the player's open supposition leads.
    Line(Step),
    /// The steps refute the mark. There are none if the clues leave it open.
    WrongMark { mark: Fact, steps: Vec<Step> },
}

impl Nudge {
    /// Goes a stage further than `last` if the same step is still due. What is told outright lands on the memo.
    /// Returns `None` if the memo is right and has all that the clues settle.
    pub fn after(last: Option<&Self>, rules: Rules, clues: &[Clue], secret: Code, memo: &mut Memo) -> Option<Self> {
        let marks = memo.without_pencil().facts(rules.digits());
        let true_marks = marks.only(|mark| mark.holds_for(secret));
        if let Some(mark) = marks.iter().find(|mark| !mark.holds_for(secret)) {
            // Where other marks rule it out already, the reason must come from the clues.
            let is_plain = true_marks.with_obvious().has(mark.opposite());
            let noted = if is_plain { Facts::default() } else { true_marks };
            let mut steps = explain_from(rules, clues, noted, mark.opposite().into());
            let last_needed = steps
                .iter()
                .position(|step| step.facts.with_obvious().has(mark.opposite()));
            steps.truncate(last_needed.map_or(steps.len(), |index| index + 1));
            memo.in_ink(|memo| memo.erase(mark));
            return Some(Self::WrongMark { mark, steps });
        }
        let supposed = (memo.facts(rules.digits()) - marks).without_obvious();
        if !supposed.is_empty() {
            let line = deduction::follow(rules, clues, marks, supposed);
            memo.write(line.facts);
            return Some(Self::Line(line));
        }

        let known = plain_to_see(true_marks, clues, rules);
        let is_due = |step: &Step| known.includes(step.grounds) && !known.includes(step.facts);
        match last {
            Some(Self::Where { step, .. }) if is_due(step) => Some(Self::Technique(step.clone())),
            Some(Self::Technique(step)) if is_due(step) => {
                memo.in_ink(|memo| memo.write((step.grounds & outright(clues)) | step.facts));
                Some(Self::Step(step.clone()))
            }
            _ => Self::next_step(rules, clues, known, memo),
        }
    }

    fn next_step(rules: Rules, clues: &[Clue], known: Facts, memo: &mut Memo) -> Option<Self> {
        let mut steps = explain_from(rules, clues, known, Facts::ALL.only(Fact::is_firm))
            .into_iter()
            .peekable();
        let bookkeeping: Vec<Step> = iter::from_fn(|| steps.next_if(Step::is_bookkeeping)).collect();
        memo.in_ink(|memo| bookkeeping.iter().for_each(|step| memo.write(step.facts)));
        match steps.next() {
            Some(step) => Some(Self::Where { step, bookkeeping }),
            None => (!bookkeeping.is_empty()).then_some(Self::Bookkeeping(bookkeeping)),
        }
    }

    /// The step that the hint is about, and is paid for. For a wrong mark, it is the one that refutes it.
    pub fn step(&self) -> Option<&Step> {
        match self {
            Self::Where { step, .. } | Self::Technique(step) | Self::Step(step) | Self::Line(step) => Some(step),
            Self::Bookkeeping(_) => None,
            Self::WrongMark { steps, .. } => steps.last(),
        }
    }

    /// Whether it is about a supposition that the memo no longer has.
    pub fn is_outdated_by(&self, memo: &Memo) -> bool {
        matches!(self, Self::Line(_)) && memo.sure.is_none()
    }

    /// The steps of a reason that is too long to be told in one hint.
    pub fn long_reason(&self) -> Option<&[Step]> {
        match self {
            Self::WrongMark { steps, .. } if steps.len() > 1 => Some(steps),
            Self::Where { bookkeeping: steps, .. } | Self::Bookkeeping(steps) if !steps.is_empty() => Some(steps),
            _ => None,
        }
    }
}

/// Adds to the marks what is not worth a hint.
fn plain_to_see(marks: Facts, clues: &[Clue], rules: Rules) -> Facts {
    let known = (marks | outright(clues)).with_obvious();
    let found = known.digits_that_are(Fact::In);
    let rest = (0..10).filter(|digit| found.len() == rules.digits() && !found.contains(digit));
    known | rest.map(Fact::Out).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::domain::baseball::ZeroRule;

    fn lock() -> impl Fn(Option<&Nudge>, &mut Memo) -> Option<Nudge> {
        let rules = Rules::new(3, ZeroRule::Anywhere).unwrap();
        let clues = ["682:1s", "614:1b", "206:2b", "738:out", "780:1b"].map(|clue| Clue::parse(clue, rules).unwrap());
        move |last, memo| Nudge::after(last, rules, &clues, Code::parse("042", rules).unwrap(), memo)
    }

    #[test]
    fn hints_skip_what_is_obvious_and_lead_to_the_answer_in_stages() {
        let (nudge, mut memo) = (lock(), Memo::default());
        let given: Vec<Nudge> =
            std::iter::successors(nudge(None, &mut Memo::default()), |last| nudge(Some(last), &mut memo)).collect();
        let paid: Vec<&Nudge> = given.iter().filter(|nudge| nudge.step().is_some()).collect();
        for stages in paid.chunks(3) {
            assert!(
                matches!(stages, [Nudge::Where { .. }, Nudge::Technique(_), Nudge::Step(step)] if step.clues != [3] && !step.is_bookkeeping())
            );
        }
        assert!(
            memo.facts(3)
                .includes(Facts::from_iter([Fact::At(0, 0), Fact::At(4, 1), Fact::At(2, 2)]))
        );
    }

    #[test]
    fn a_supposition_is_followed_until_it_breaks_a_clue() {
        let followed = |supposed: Fact| {
            let mut memo = Memo::default();
            memo.suppose();
            memo.write(supposed.into());
            let is_broken = |_| {
                matches!(
                    lock()(None, &mut memo),
                    Some(Nudge::Line(Step {
                        argument: deduction::Argument::Line { is_broken: true, .. },
                        ..
                    }))
                )
            };
            let breaks = (0..20).any(is_broken);
            assert_eq!(memo.without_pencil(), Memo::default());
            breaks
        };
        let secret = Code::parse("042", Rules::new(3, ZeroRule::Anywhere).unwrap()).unwrap();
        for fact in Fact::all(3) {
            assert_eq!(followed(fact), !fact.holds_for(secret), "{fact}");
        }
    }

    #[test]
    fn five_numbers_are_listed_where_suppositions_would_be_long() {
        let clues = ["123:out", "456:2b", "547:1s1b"].map(|clue| Clue::parse(clue, Rules::CLASSIC).unwrap());
        let secret = Code::parse("594", Rules::CLASSIC).unwrap();
        let nudge = Nudge::after(None, Rules::CLASSIC, &clues, secret, &mut Memo::default()).unwrap();
        let step = nudge.step().unwrap();
        assert!(
            matches!(&step.argument, deduction::Argument::Cases { codes, .. } if codes.len() <= 6),
            "{step:?}"
        );
    }

    #[test]
    fn the_reason_for_a_wrong_mark_goes_straight_to_it() {
        let clues = ["405:1b", "451:out", "126:1s1b"].map(|clue| Clue::parse(clue, Rules::CLASSIC).unwrap());
        let mut memo = Memo::default();
        memo.write(outright(&clues) | Fact::Out(0).into());
        let secret = Code::parse("620", Rules::CLASSIC).unwrap();
        let nudge = Nudge::after(None, Rules::CLASSIC, &clues, secret, &mut memo).unwrap();
        assert!(
            nudge.long_reason().is_none() && nudge.step().unwrap().clues == [0],
            "{nudge:?}"
        );
    }

    #[test]
    fn a_wrong_mark_is_taken_off_and_comes_with_its_reason() {
        for wrong in [Fact::In(7), Fact::In(6), Fact::At(6, 0), Fact::At(8, 0), Fact::Out(4)] {
            let mut memo = Memo::default();
            memo.write(Fact::Out(8).into());
            memo.write(wrong.into());
            let Some(Nudge::WrongMark { mark, steps }) = lock()(None, &mut memo) else {
                panic!()
            };
            assert!(mark == wrong && !memo.facts(3).has(wrong));
            assert!(
                steps.last().unwrap().facts.with_obvious().has(wrong.opposite()),
                "{steps:?}"
            );
        }
    }
}
