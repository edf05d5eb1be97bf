//! The steps of a deduction, in words.

use super::Lang;
use super::facts::{SUBJECT, TOPIC, number_with_particle};
use crate::domain::baseball::deduction::{Argument, Fact, Facts, Link, Step, Technique};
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
        self.sentences_of(step, clues).join(" ")
    }

    /// Returns the step's words, in one piece for each link of its argument.
    pub fn sentences_of(self, step: &Step, clues: &[Clue]) -> Vec<String> {
        let mut sentences = match &step.argument {
            Argument::Direct(links) => return self.links(&[&links[..], &step.then].concat(), clues),
            Argument::Suppose { links, alike } => {
                let mut sentences = self.up_to_a_clash(links, clues);
                let conclusion = self.facts(links[0].conclusion.opposites());
                let clash = self.clash(links, step.grounds);
                sentences.push(say!(self, "{clash}, so {conclusion}", "{clash} {conclusion}"));
                let listed = self.listed(alike, "and");
                sentences.extend(
                    (!alike.is_empty())
                        .then(|| say!(self, "The same goes for {listed}.", "{listed}도 마찬가지입니다.")),
                );
                sentences
            }
            Argument::Line { links, is_broken: true } => {
                let mut sentences = self.up_to_a_clash(links, clues);
                let clash = self.clash(links, step.grounds);
                let broken = links.iter().rfind(|link| !link.clues.is_empty());
                sentences.push(
                    match broken.map(|link| self.listed(link.clues.iter().map(|&index| clues[index].guess), "and")) {
                        Some(guesses) => say!(
                            self,
                            "{clash}, so your supposition breaks {guesses}.",
                            "{clash} 이 가정으로는 단서 {guesses}의 결과가 나오지 않습니다."
                        ),
                        None => say!(
                            self,
                            "{clash}, so no number fits your supposition.",
                            "{clash} 이 가정에 맞는 수는 없습니다."
                        ),
                    },
                );
                sentences
            }
            Argument::Line {
                links,
                is_broken: false,
            } => {
                let verdict = say!(
                    self,
                    "Your supposition breaks no clue yet.",
                    "이 가정은 아직 어느 단서에도 어긋나지 않습니다."
                );
                [vec![verdict], self.links(links, clues)].concat()
            }
            Argument::Cases { codes, shown } => {
                let (scores, codes, shown) = (self.scores(&step.clues, clues), self.cases(codes), self.facts(*shown));
                vec![
                    say!(
                        self,
                        "{scores}. With what we know, that leaves only {codes}.",
                        "{scores}입니다. 앞에서 안 것과 합치면 남는 것은 {codes}뿐입니다."
                    ),
                    say!(self, "So {shown}", "그러니 {shown}"),
                ]
            }
            Argument::Clash(links) => {
                let mut sentences = self.up_to_a_clash(links, clues);
                let clash = self.clash(links, step.grounds);
                sentences.push(say!(
                    self,
                    "{clash}, so a clue is wrong.",
                    "{clash} 틀린 단서가 있습니다."
                ));
                sentences
            }
            Argument::NoneFits { codes, clue } => {
                let others: Vec<usize> = step.clues.iter().copied().filter(|other| other != clue).collect();
                let (scores, codes, last) = (
                    self.scores(&others, clues),
                    self.cases(codes),
                    self.scores(&[*clue], clues),
                );
                vec![
                    say!(
                        self,
                        "{scores}. That leaves only {codes}.",
                        "{scores}입니다. 그러면 남는 것은 {codes}뿐입니다."
                    ),
                    say!(
                        self,
                        "But {last}, which fits none of them. So a clue is wrong.",
                        "그런데 {last}이니 어느 것도 맞지 않습니다. 그러니 틀린 단서가 있습니다."
                    ),
                ]
            }
        };
        sentences.extend(self.links(&step.then, clues));
        sentences
    }

    fn links(self, links: &[Link], clues: &[Clue]) -> Vec<String> {
        let mut sentences = Vec::new();
        let mut just_said = Facts::default();
        for run in links.chunk_by(Link::goes_with) {
            let link = Link {
                premises: run.iter().flat_map(|link| link.premises.iter()).collect(),
                conclusion: run.iter().flat_map(|link| link.conclusion.iter()).collect(),
                ..run[0].clone()
            };
            sentences.push(self.link(&link, clues, just_said));
            just_said = link.conclusion;
        }
        sentences
    }

    fn up_to_a_clash(self, links: &[Link], clues: &[Clue]) -> Vec<String> {
        let (way, clash) = links.split_at(links.len() - 1);
        let mut sentences = self.links(way, clues);
        let mut clash = self.link(&clash[0], clues, Facts::default());
        if way.is_empty() {
            return vec![clash];
        }
        if self == Self::English {
            clash[..1].make_ascii_lowercase();
        }
        sentences.push(say!(self, "But {clash}", "하지만 {clash}"));
        sentences
    }

    /// Says what is wrong with the conclusion of the last link.
    fn clash(self, links: &[Link], grounds: Facts) -> String {
        let (way, last) = links.split_at(links.len() - 1);
        let earlier = way.iter().fold(grounds, |earlier, link| earlier | link.conclusion);
        let clashes = |fact: &Fact| {
            Facts::from(*fact)
                .with_obvious()
                .includes(last[0].conclusion.opposites())
        };
        let both: Vec<Fact> = earlier
            .iter()
            .find(clashes)
            .into_iter()
            .chain(last[0].conclusion.iter())
            .collect();
        let subject = number_with_particle(both[0].digit(), SUBJECT);
        match both[..] {
            [Fact::At(digit, _), Fact::At(same, _)] if digit == same => {
                say!(
                    self,
                    "{digit} cannot be in two places",
                    "{subject} 두 자리에 있을 수는 없으니"
                )
            }
            [Fact::At(one, place), Fact::At(other, _)] => {
                let place = self.place_name(place);
                say!(
                    self,
                    "{one} and {other} cannot both be {place}",
                    "{place} 자리에 {one}, {other} 둘 다 올 수는 없으니"
                )
            }
            [Fact::Out(digit), Fact::At(_, place)] | [Fact::At(digit, place), Fact::Out(_)] => {
                let place = self.place_name(place);
                say!(
                    self,
                    "{digit} cannot be both out and {place}",
                    "{subject} 없으면서 {place} 자리일 수는 없으니"
                )
            }
            [Fact::In(digit) | Fact::Out(digit), _] if last[0].is_firm() => {
                say!(
                    self,
                    "{digit} cannot be both in and out",
                    "{subject} 있기도 하고 없기도 할 수는 없으니"
                )
            }
            [earlier, _] if grounds.has(earlier) => {
                let earlier = self.claim(earlier);
                say!(self, "We saw that {earlier}", "앞에서는 {earlier} 했으니")
            }
            _ => say!(self, "That is a contradiction", "앞뒤가 맞지 않으니"),
        }
    }

    fn scores(self, indices: &[usize], clues: &[Clue]) -> String {
        let scored = |&index: &usize| {
            let Clue { guess, score } = clues[index];
            let (topic, score) = (number_with_particle(guess, TOPIC), self.score(score));
            say!(self, "{guess} was {score}", "{topic} {score}")
        };
        self.listed(indices.iter().map(scored), "and")
    }

    fn cases(self, codes: &[Code]) -> String {
        let mut cases: Vec<String> = codes.iter().take(MOST_CASES).map(Code::to_string).collect();
        if codes.len() > MOST_CASES {
            let more = codes.len() - (MOST_CASES - 1);
            cases[MOST_CASES - 1] = say!(self, "{more} more", "그 밖의 {more}가지");
        }
        self.listed(cases, "or")
    }

    pub fn technique(self, technique: Technique) -> &'static str {
        let [english, korean] = match technique {
            Technique::Nothing => ["Nothing", "낫싱"],
            Technique::Hits => ["How many are in", "숫자 개수"],
            Technique::Strikes => ["Strikes", "스트라이크"],
            Technique::PlaceLeft => ["One place left", "남은 자리"],
            Technique::DigitLeft => ["One digit left", "남은 숫자"],
            Technique::OneFromEach => ["One from each", "나눠서 세기"],
            Technique::NotBoth => ["Not both", "둘 다는 아님"],
            Technique::Counting => ["Counting", "개수 비교"],
            Technique::Suppose => ["Suppose", "가정하기"],
            Technique::Cases => ["Cases", "경우 따지기"],
        };
        self.either(english, korean)
    }

    /// How to use the technique, without saying what it shows here.
    pub fn technique_tip(self, technique: Technique) -> &'static str {
        let [english, korean] = match technique {
            Technique::Nothing => [
                "No digit of a Nothing is in the number.",
                "낫싱이 나온 숫자는 모두 정답에 없습니다.",
            ],
            Technique::Hits => [
                "Strikes plus balls is how many digits of the number a guess holds. Compare that with what you know.",
                "스트라이크와 볼을 더하면 그 안에 든 정답 숫자의 개수입니다. 이미 아는 것과 견주어 보세요.",
            ],
            Technique::Strikes => [
                "Ask which digits can be the strikes. One that is out, as those of a Nothing are, cannot. With no ball, a digit is in its own place or out.",
                "어느 숫자가 스트라이크일 수 있는지 보세요. 낫싱에 나온 숫자는 될 수 없습니다. 볼이 없다면 각 숫자는 제자리에 있거나 아예 없습니다.",
            ],
            Technique::PlaceLeft => [
                "Cross off the places where a digit cannot be. With one left it goes there, and with none it is out.",
                "숫자가 올 수 없는 자리를 지워 보세요. 하나가 남으면 그 자리이고, 하나도 없으면 그 숫자는 없습니다.",
            ],
            Technique::DigitLeft => [
                "Cross off the digits that cannot be in a place, or in the number, and see what is left.",
                "어느 자리에, 또는 정답에 올 수 없는 숫자를 지우고 무엇이 남는지 보세요.",
            ],
            Technique::OneFromEach => [
                "Take clues that share no digit, and add up their strikes and balls. If that fills the number, every other digit is out. If not, the rest comes from the other digits.",
                "겹치는 숫자가 없는 단서끼리 S와 B를 모두 더해 보세요. 자릿수만큼 차면 다른 숫자는 모두 없고, 모자라면 그만큼은 다른 숫자에서 나옵니다.",
            ],
            Technique::NotBoth => [
                "If a clue has just one strike or ball, no two of its digits are both in. Find another clue with two of those digits, and see what else it needs.",
                "S와 B를 합쳐 1인 단서의 숫자는 둘이 함께 정답에 들어갈 수 없습니다. 그중 둘을 쓴 다른 단서에서 어느 숫자가 더 필요한지 보세요.",
            ],
            Technique::Counting => [
                "Add up or compare how many digits the guesses hold. A digit that they share counts in each.",
                "단서에 든 정답 숫자의 개수를 더하거나 견주어 보세요. 겹치는 숫자는 두 번 세게 됩니다.",
            ],
            Technique::Suppose => [
                "Suppose something about one digit, and follow the clues. If one breaks, the opposite is true. In the memo, p gives you a pencil for it.",
                "숫자 하나를 놓고 가정한 뒤 단서를 따라가 보세요. 앞뒤가 맞지 않으면 그 반대가 참입니다. 메모에서 p를 누르면 연필로 적어 볼 수 있습니다.",
            ],
            Technique::Cases => [
                "List the numbers that still fit these clues, and see what they have in common.",
                "이 단서들에 맞는 수를 모두 적고 공통점을 찾아보세요.",
            ],
        };
        self.either(english, korean)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::domain::baseball::deduction::{Reason, explain, refute};
    use crate::domain::baseball::{Rules, ZeroRule};

    fn words(lang: Lang, clues: &str) -> Vec<String> {
        let rules = Rules::new(3, ZeroRule::Anywhere).unwrap();
        let clues: Vec<Clue> = clues.split(' ').map(|clue| Clue::parse(clue, rules).unwrap()).collect();
        let steps = explain(rules, &clues).into_iter().chain(refute(rules, &clues));
        steps.map(|step| lang.deduction(&step, &clues)).collect()
    }

    #[test]
    fn the_lock_puzzle_reads_as_a_person_would_say_it() {
        let lock = "682:1s 614:1b 206:2b 738:out 780:1b";
        assert_eq!(
            words(Lang::English, lock),
            [
                "738 was Nothing, so 3, 7 and 8 are out.",
                "780 holds one right digit, and 7 and 8 are out, so 0 is in.",
                "206 had no strike, so 0 is not second, 2 is not first and 6 is not third.",
                "780 had no strike, so 0 is not third. 0 can now only be first.",
                "682 had one strike, and it cannot be 6 or 8, so 2 is third.",
                "614 holds one right digit. With 0 and 2, that is all three, so 5 and 9 are out.",
                "682 holds one right digit, and 2 is in, so 6 is out.",
                "614 had no strike, so 1 is not second. No place is left for 1, so 1 is out. Only 4 is left to be second.",
            ]
        );
        assert_eq!(
            words(Lang::Korean, lock)[2],
            "206에는 스트라이크가 없으니 0은 둘째 자리가 아니고, 2는 첫째 자리가 아니고, 6은 셋째 자리가 아닙니다."
        );
    }

    #[test]
    fn counting_says_what_is_counted() {
        assert_eq!(
            words(Lang::English, "123:1s1b 178:2b")[0],
            "123 holds two right digits and 178 holds two. That is four, and there are only three, so 1 counts twice, with no room for another digit: 1 is in, and 0, 4, 5, 6 and 9 are out."
        );
        assert_eq!(
            words(Lang::English, "137:2b 315:1b")[0],
            "315 holds only one right digit, so 1 and 3 cannot both be in. 137 holds two, so 7 is in."
        );
    }

    #[test]
    fn a_sentence_gives_all_of_its_premises_or_none() {
        let clues = [Clue::parse("683:2b", Rules::CLASSIC).unwrap()];
        let link = Link {
            reason: Reason::Hits,
            clues: vec![0],
            premises: Facts::from_iter([Fact::In(6), Fact::In(8)]),
            conclusion: Fact::Out(3).into(),
        };
        let said = |just_said| Lang::English.link(&link, &clues, just_said);
        assert_eq!(
            said(Fact::In(8).into()),
            "683 holds two right digits, and 6 and 8 are in, so 3 is out."
        );
        assert_eq!(said(link.premises), "683 holds two right digits, so 3 is out.");
    }

    #[test]
    fn a_contradiction_names_both_sides() {
        assert_eq!(
            words(Lang::English, "123:out 145:3b"),
            [
                "123 was Nothing, so 1 is out. But 145 holds three right digits, so 1 is in. 1 cannot be both in and out, so a clue is wrong."
            ]
        );
    }
}
