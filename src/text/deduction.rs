//! The steps of a deduction, in words.

use super::Lang;
use super::facts::{ClauseEnding, SUBJECT, TOPIC, number_with_particle};
use crate::domain::baseball::deduction::{Argument, Elimination, Fact, Step};
use crate::domain::baseball::{Clue, Code};

/// A list of more cases than this is cut short, and ends with a count of the rest.
const MOST_CASES: usize = 14;

labels! {
    reasoning: "Reasoning", "추리";
    nothing_follows: "Nothing is certain yet.", "아직 확실한 것은 없습니다.";
}

impl Lang {
    /// Puts a step into words. `clues` must be all of the game's clues, since the step has indices into them.
    pub fn deduction(self, step: &Step, clues: &[Clue]) -> String {
        let used: Vec<Clue> = step.clues.iter().map(|&index| clues[index]).collect();
        let mut sentences = vec![self.argument(step, &used)];
        sentences.extend(step.then.iter().map(|elimination| self.elimination(elimination)));
        sentences.join(" ")
    }

    fn argument(self, step: &Step, clues: &[Clue]) -> String {
        let Clue { guess, score } = clues[0];
        let topic = number_with_particle(guess, TOPIC);
        let conclusion = self.facts(step.conclusion);
        let because = |given: String| {
            let premises = self.stated(step.premises, ClauseEnding::Because);
            match step.premises.is_empty() {
                true => say!(self, "{given}, so {conclusion}", "{given}. 그러니 {conclusion}"),
                false => say!(
                    self,
                    "{given}, and {premises}, so {conclusion}",
                    "{given}. 앞에서 보았듯 {premises} {conclusion}"
                ),
            }
        };
        let along_with_premises = |given: String| {
            let premises = self.stated(step.premises, ClauseEnding::Stop);
            match step.premises.is_empty() {
                true => format!("{given}."),
                false => say!(
                    self,
                    "{given}, and we know that {premises}.",
                    "{given}. 앞에서 보았듯 {premises}."
                ),
            }
        };
        let so_far = match step.premises.is_empty() {
            true => say!(self, "That leaves", "그러면"),
            false => say!(self, "With what we know, that leaves", "앞에서 안 것과 합치면"),
        };
        let length = self.number_word(guess.digits().len());
        match &step.argument {
            Argument::Nothing => because(say!(self, "{guess} was Nothing", "{topic} 낫싱입니다")),
            Argument::Hits if step.conclusion.iter().any(|fact| !guess.contains(fact.digit())) => {
                let given = self.holdings(clues);
                let rest = guess.digits().len() - usize::from(score.hits());
                let count = self.number_word(rest);
                because(match rest {
                    0 => say!(
                        self,
                        "{given}, which is all of them",
                        "{given}. 정답 숫자는 이것이 전부입니다"
                    ),
                    _ => say!(
                        self,
                        "{given}, which leaves {count} to find among the other digits",
                        "{given}. 나머지 {count}는 다른 숫자 중에 있습니다"
                    ),
                })
            }
            Argument::Hits => because(self.holdings(clues)),
            Argument::Strikes => {
                let strikes = score.strikes;
                let count = self.number_word(strikes.into());
                because(match strikes {
                    0 => say!(self, "{guess} had no strike", "{guess}에는 스트라이크가 없습니다"),
                    1 => say!(self, "{guess} had one strike", "{topic} 스트라이크가 1개입니다"),
                    _ => say!(
                        self,
                        "{guess} had {count} strikes",
                        "{topic} 스트라이크가 {count}입니다"
                    ),
                })
            }
            Argument::NoBalls => self.no_balls(step, guess, because),
            Argument::Covered => {
                let given = along_with_premises(self.holdings(clues));
                say!(
                    self,
                    "{given} That is all {length}, so {conclusion}",
                    "{given} 이것으로 {length}가 다 찼으니 {conclusion}"
                )
            }
            Argument::Overlap(shared) => {
                let given = along_with_premises(self.holdings(clues));
                let sum = self.number_word(clues.iter().map(|clue| usize::from(clue.score.hits())).sum());
                let verb = if shared.len() == 1 { "counts" } else { "count" };
                let shared = self.listed(shared, "and");
                let subject = number_with_particle(&shared, SUBJECT);
                let rest = match step.conclusion.iter().any(|fact| matches!(fact, Fact::Out(_))) {
                    true => say!(
                        self,
                        ", with no room for any other digit",
                        ", 다른 숫자가 낄 자리는 없습니다"
                    ),
                    false => String::new(),
                };
                let overlap = if rest.is_empty() {
                    "겹친 것입니다"
                } else {
                    "겹친 것이고"
                };
                say!(
                    self,
                    "{given} That is {sum}, and there are only {length}, so {shared} {verb} in both{rest}: {conclusion}",
                    "{given} 합치면 {sum}인데 정답 숫자는 {length}뿐이니 {subject} 양쪽에서 {overlap}{rest}. {conclusion}"
                )
            }
            Argument::Choices(choices) => {
                let given = self.holdings(clues);
                let choice = |digits: &Vec<u8>| digits.iter().map(u8::to_string).collect::<Vec<_>>().join("+");
                let choices = self.cases(choices.iter().map(choice).collect());
                say!(
                    self,
                    "{given}. {so_far} only {choices} from these digits, so {conclusion}",
                    "{given}. {so_far} 이 숫자들 중 정답에 들어갈 수 있는 것은 {choices}뿐이므로 {conclusion}"
                )
            }
            Argument::Cases(cases) => {
                let given = self.scores(clues);
                let legend = match cases.iter().flatten().any(Option::is_none) {
                    true => say!(self, " (? is some other digit)", " (?는 그 밖의 숫자)"),
                    false => String::new(),
                };
                let shape = |digits: &Vec<Option<u8>>| {
                    digits
                        .iter()
                        .map(|digit| digit.map_or('?', |digit| char::from(b'0' + digit)))
                        .collect()
                };
                let cases = self.cases(cases.iter().map(shape).collect());
                say!(
                    self,
                    "{given}. {so_far} only {cases}{legend}, so {conclusion}",
                    "{given}. {so_far} 남는 것은 {cases}뿐입니다{legend}. 그러니 {conclusion}"
                )
            }
        }
    }

    fn no_balls(self, step: &Step, guess: Code, because: impl Fn(String) -> String) -> String {
        let is_about_places = step.conclusion.iter().all(|fact| matches!(fact, Fact::NotAt(..)));
        if !is_about_places || !step.premises.is_empty() {
            return because(say!(
                self,
                "{guess} had no ball: each of its digits is in that very place or out",
                "{guess}에는 볼이 없으니 각 숫자는 제자리에 있거나 아예 없습니다"
            ));
        }
        let is_named = |&(_, &digit): &(usize, &u8)| step.conclusion.iter().any(|fact| fact.digit() == digit);
        let limit = |(place, digit): (usize, &u8)| {
            let (topic, place) = (number_with_particle(digit, TOPIC), self.place_name(place));
            say!(self, "{digit} can only be {place}", "{topic} {place}")
        };
        let limits = self.listed(guess.digits().iter().enumerate().filter(is_named).map(limit), "and");
        say!(
            self,
            "{guess} had no ball, so {limits}, if in at all.",
            "{guess}에는 볼이 없습니다. 그러니 정답에 있다면 {limits} 자리일 수밖에 없습니다."
        )
    }

    fn holdings(self, clues: &[Clue]) -> String {
        let holding = |(index, clue): (usize, &Clue)| {
            let (guess, count) = (clue.guess, self.number_word(clue.score.hits().into()));
            let noun = if clue.score.hits() == 1 { "digit" } else { "digits" };
            match index {
                0 => say!(
                    self,
                    "{guess} holds {count} {noun} of the number",
                    "{guess}에는 정답 숫자가 {count}"
                ),
                _ => say!(self, "{guess} holds {count}", "{guess}에는 {count}"),
            }
        };
        let holdings = self.listed(clues.iter().enumerate().map(holding), "and");
        say!(self, "{holdings}", "{holdings} 들어 있습니다")
    }

    fn scores(self, clues: &[Clue]) -> String {
        let scored = |clue: &Clue| {
            let (guess, topic, score) = (
                clue.guess,
                number_with_particle(clue.guess, TOPIC),
                self.score(clue.score),
            );
            say!(self, "{guess} was {score}", "{topic} {score}")
        };
        let scores = self.listed(clues.iter().map(scored), "and");
        say!(self, "{scores}", "{scores}입니다")
    }

    fn cases(self, mut cases: Vec<String>) -> String {
        if cases.len() > MOST_CASES {
            let more = cases.len() - (MOST_CASES - 1);
            cases.truncate(MOST_CASES - 1);
            cases.push(say!(self, "{more} more like them", "그 밖의 {more}가지"));
        }
        match (self, &cases[..]) {
            (Self::Korean, [first, second]) => format!("{first} 또는 {second}"),
            _ => self.listed(cases, "or"),
        }
    }

    fn elimination(self, elimination: &Elimination) -> String {
        let facts = self.facts(elimination.facts());
        match *elimination {
            Elimination::DigitsLeft(_) => say!(
                self,
                "No other digit is left, so {facts}",
                "남은 숫자가 이것뿐이니 {facts}"
            ),
            Elimination::PlaceLeft(..) => say!(
                self,
                "With one place left for it, {facts}",
                "남은 자리가 하나뿐이니 {facts}"
            ),
            Elimination::DigitLeft(..) => say!(
                self,
                "No other digit can go there, so {facts}",
                "그 자리에 올 다른 숫자가 없으니 {facts}"
            ),
            Elimination::NoPlace(_) => say!(self, "With no place left, {facts}", "들어갈 자리가 없으니 {facts}"),
            Elimination::AllFound(_) => say!(
                self,
                "Every digit is found, so the rest are out.",
                "숫자를 모두 찾았으니 나머지는 없습니다."
            ),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::domain::baseball::Rules;
    use crate::domain::baseball::deduction::explain;

    #[test]
    fn a_chain_reads_plainly_in_both_languages() {
        let clues = ["123:1s1b", "456:out", "178:2b"].map(|clue| Clue::parse(clue, Rules::CLASSIC).unwrap());
        let steps = explain(Rules::CLASSIC, &clues);
        let words = |lang: Lang, step: usize| lang.deduction(&steps[step], &clues);
        assert_eq!(words(Lang::English, 0), "456 was Nothing, so 4, 5 and 6 are out.");
        assert_eq!(
            words(Lang::English, 1),
            "178 had no strike, so 1 is not first, 7 is not second and 8 is not third."
        );
        assert_eq!(words(Lang::Korean, 0), "456은 낫싱입니다. 그러니 4, 5, 6은 없습니다.");
    }
}
