//! The sentences that an argument is made of.

use super::Lang;
use super::facts::{ClauseEnding, SUBJECT, TOPIC, number_with_particle};
use crate::domain::baseball::deduction::{Fact, Facts, Link, Reason};
use crate::domain::baseball::{Clue, Score};

impl Lang {
    /// `just_said` is left out of the premises, since the sentence before has only just said it.
    pub(super) fn link(self, link: &Link, clues: &[Clue], just_said: Facts) -> String {
        let used: Vec<Clue> = link.clues.iter().map(|&index| clues[index]).collect();
        let premises = link.premises - just_said.with_obvious();
        let conclusion = self.facts(link.conclusion);
        match link.reason {
            Reason::Supposed => {
                let supposed = self.stated(link.conclusion, ClauseEnding::Quoted);
                say!(self, "Suppose that {supposed}.", "{supposed} 해 봅시다.")
            }
            Reason::Hits if used[0].score == Score::NOTHING => {
                let (guess, topic) = (used[0].guess, number_with_particle(used[0].guess, TOPIC));
                say!(
                    self,
                    "{guess} was Nothing, so {conclusion}",
                    "{topic} 낫싱이니 {conclusion}"
                )
            }
            Reason::Hits => self.because(&self.holdings(&used), "있", premises, link),
            Reason::Strikes => self.strikes(used[0], premises, link),
            Reason::NoBall => self.no_ball(used[0], premises, link),
            Reason::NotBoth => self.not_both(used[0], used[1], premises, link),
            Reason::Difference => self.difference(used[0], used[1], premises, link),
            Reason::Full => self.full(&used, link),
            Reason::Short => self.short(&used, link),
            Reason::DigitsLeft => say!(
                self,
                "No other digit is left, so {conclusion}",
                "남은 숫자가 이것뿐이니 {conclusion}"
            ),
            Reason::AllFound => say!(
                self,
                "Every digit is found, so {conclusion}",
                "숫자를 모두 찾았으니 {conclusion}"
            ),
            Reason::PlaceLeft => self.place_left(link),
            Reason::DigitLeft => {
                let place = link
                    .conclusion
                    .iter()
                    .find_map(Fact::place)
                    .map_or("", |place| self.place_name(place));
                say!(
                    self,
                    "No other digit can be {place}, so {conclusion}",
                    "{place} 자리에 올 다른 숫자가 없으니 {conclusion}"
                )
            }
        }
    }

    /// Joins what a clue says, the premises and the conclusion. In Korean, `given` ends just before the verb `stem`.
    fn because(self, given: &str, stem: &str, premises: Facts, link: &Link) -> String {
        let conclusion = self.facts(link.conclusion);
        if premises.is_empty() {
            return say!(self, "{given}, so {conclusion}", "{given} {stem}으니 {conclusion}");
        }
        let premises = self.stated(premises, ClauseEnding::Because);
        say!(
            self,
            "{given}, and {premises}, so {conclusion}",
            "{given} {stem}는데 {premises} {conclusion}"
        )
    }

    /// Says how many of the secret's digits each guess holds. The Korean still needs a form of 있다.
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
        self.listed(clues.iter().enumerate().map(holding), "and")
    }

    fn strikes(self, Clue { guess, score }: Clue, premises: Facts, link: &Link) -> String {
        let count = self.number_word(score.strikes.into());
        let (given, stem) = match score.strikes {
            0 => (say!(self, "{guess} had no strike", "{guess}에는 스트라이크가"), "없"),
            1 => (
                say!(self, "{guess} had one strike", "{guess}에는 스트라이크가 1개"),
                "있",
            ),
            _ => (
                say!(self, "{guess} had {count} strikes", "{guess}에는 스트라이크가 {count}"),
                "있",
            ),
        };
        if link.premises.is_empty() || !link.is_firm() {
            return self.because(&given, stem, premises, link);
        }
        let digits = || link.premises.iter().map(Fact::digit);
        let (any, all) = (self.listed(digits(), "or"), self.listed(digits(), "and"));
        let topic = number_with_particle(&all, TOPIC);
        let ruled_out = match score.strikes {
            1 => say!(self, "it cannot be {any}", "{topic} 스트라이크일 수 없으니"),
            _ => say!(self, "{all} cannot be among them", "{topic} 스트라이크일 수 없으니"),
        };
        let conclusion = self.facts(link.conclusion);
        say!(
            self,
            "{given}, and {ruled_out}, so {conclusion}",
            "{given} 있는데 {ruled_out} {conclusion}"
        )
    }

    fn no_ball(self, Clue { guess, .. }: Clue, premises: Facts, link: &Link) -> String {
        if link.is_firm() {
            return self.because(
                &say!(self, "{guess} had no ball", "{guess}에는 볼이"),
                "없",
                premises,
                link,
            );
        }
        let limit = |(place, &digit): (usize, &u8)| {
            let (topic, place) = (number_with_particle(digit, TOPIC), self.place_name(place));
            link.conclusion
                .mentions(digit)
                .then(|| say!(self, "{digit} can only be {place}", "{topic} {place}"))
        };
        let limits = self.listed(guess.digits().iter().enumerate().filter_map(limit), "and");
        say!(
            self,
            "{guess} had no ball, so {limits}.",
            "{guess}에는 볼이 없으니 {limits} 자리에만 올 수 있습니다."
        )
    }

    fn not_both(self, few: Clue, many: Clue, premises: Facts, link: &Link) -> String {
        let shared = digits_in(&[few, many], 2);
        let (listed, guess) = (self.listed(&shared, "and"), few.guess);
        let subject = number_with_particle(&listed, SUBJECT);
        let limit = match shared.len() {
            2 => say!(self, "{listed} cannot both be in", "{subject} 둘 다 있을 수는 없습니다"),
            _ => say!(
                self,
                "at most one of {listed} is in",
                "{listed} 중에는 많아야 1개가 있습니다"
            ),
        };
        let (other, count) = (many.guess, self.number_word(many.score.hits().into()));
        let rest = self.because(
            &say!(self, "{other} holds {count}", "{other}에는 {count}가"),
            "있",
            premises,
            link,
        );
        say!(
            self,
            "{guess} holds only one digit of the number, so {limit}. {rest}",
            "{guess}에는 정답 숫자가 1개뿐이니 {limit}. {rest}"
        )
    }

    fn difference(self, one: Clue, other: Clue, premises: Facts, link: &Link) -> String {
        let (less, more) = if one.score.hits() <= other.score.hits() {
            (one, other)
        } else {
            (other, one)
        };
        let own = |ours: Clue, theirs: Clue| {
            let digits = (0..10).filter(|&digit| ours.guess.contains(digit) && !theirs.guess.contains(digit));
            self.listed(digits, "and")
        };
        let (from, to, lost, gained) = (less.guess, more.guess, own(less, more), own(more, less));
        let gap = usize::from(more.score.hits() - less.score.hits());
        let (count, noun) = (self.number_word(gap), if gap == 1 { "digit" } else { "digits" });
        let subject = number_with_particle(&gained, SUBJECT);
        let swap = say!(
            self,
            "Going from {from} to {to} swaps {lost} for {gained}",
            "{to}에는 {from}의 {lost} 대신 {subject} 들어 있고"
        );
        let change = match gap {
            0 => say!(
                self,
                "{swap}, and holds just as many digits of the number.",
                "{swap}, 정답 숫자의 개수는 같습니다."
            ),
            _ => say!(
                self,
                "{swap}, and gains {count} {noun} of the number.",
                "{swap}, 정답 숫자는 {count} 더 많습니다."
            ),
        };
        let (conclusion, because) = (
            self.facts(link.conclusion),
            self.stated(premises, ClauseEnding::Because),
        );
        match premises.is_empty() {
            true => say!(self, "{change} So {conclusion}", "{change} 그러니 {conclusion}"),
            false => say!(
                self,
                "{change} As {because}, {conclusion}",
                "{change} {because} {conclusion}"
            ),
        }
    }

    fn full(self, clues: &[Clue], link: &Link) -> String {
        let outside = link.premises.digits_that_are(Fact::In);
        let shared = digits_in(clues, 2);
        let (dropped, twice): (Vec<u8>, Vec<u8>) =
            shared.iter().partition(|&&digit| link.premises.has(Fact::Out(digit)));
        let length = self.number_word(clues[0].guess.digits().len());
        let total = self.number_word(hits(clues) + outside.len());
        let (holdings, conclusion) = (self.holdings(clues), self.facts(link.conclusion));
        let listed = self.listed(&outside, "and");
        let with = match outside.is_empty() {
            true => say!(self, "That is", "모두"),
            false => say!(self, "With {listed}, that is", "{listed}까지 모두"),
        };
        let dropped = match dropped.is_empty() {
            true => String::new(),
            false => {
                let topic = number_with_particle(self.listed(&dropped, "and"), TOPIC);
                let facts = self.stated(dropped.into_iter().map(Fact::Out).collect(), ClauseEnding::Stop);
                say!(self, " ({facts})", "({topic} 없음)")
            }
        };
        if twice.is_empty() {
            return say!(
                self,
                "{holdings}{dropped}. {with} all {length}, so {conclusion}",
                "{holdings} 있습니다{dropped}. {with} {length}로 다 찼으니 {conclusion}"
            );
        }
        let verb = if twice.len() == 1 { "counts" } else { "count" };
        let twice = self.listed(twice, "and");
        let subject = number_with_particle(&twice, SUBJECT);
        let (no_room, ending) = match link.conclusion.digits_that_are(Fact::Out).is_empty() {
            true => ("", "입니다"),
            false => (", with no room for another digit", "이고, 다른 숫자가 낄 틈은 없습니다"),
        };
        say!(
            self,
            "{holdings}{dropped}. {with} {total}, and there are only {length}, so {twice} {verb} twice{no_room}: {conclusion}",
            "{holdings} 있습니다{dropped}. {with} {total}인데 정답은 {length}뿐이니 {subject} 두 번 세어진 것{ending}. 그러니 {conclusion}"
        )
    }

    fn short(self, clues: &[Clue], link: &Link) -> String {
        let twice = link.premises.digits_that_are(Fact::In);
        let left: Vec<u8> = digits_in(clues, 0)
            .into_iter()
            .filter(|&digit| !link.premises.has(Fact::Out(digit)))
            .collect();
        let (holdings, conclusion) = (self.holdings(clues), self.facts(link.conclusion));
        let verb = if twice.len() == 1 { "counts" } else { "count" };
        let listed = self.listed(&twice, "and");
        let topic = number_with_particle(&listed, TOPIC);
        let twice = match twice.is_empty() {
            true => say!(self, "", "있습니다"),
            false => say!(self, ", but {listed} {verb} twice", "있지만 {topic} 두 번 세어졌습니다"),
        };
        let (count, verb) = (self.number_word(left.len()), if left.len() == 1 { "is" } else { "are" });
        let listed = self.listed(&left, "and");
        let rest = match left.is_empty() {
            true => say!(
                self,
                "No digit is left outside these guesses",
                "그 밖에는 남은 숫자가 없"
            ),
            false => say!(
                self,
                "That leaves at least {count} to find elsewhere, and only {listed} {verb} left",
                "적어도 {count}는 그 밖에서 찾아야 하는데 남은 숫자가 {listed}밖에 없"
            ),
        };
        let no_more = match link.conclusion.digits_that_are(Fact::Out).is_empty() {
            true => say!(self, ", so", "으니"),
            false => say!(
                self,
                ". If a shared digit were in, the number would fall short, so",
                "습니다. 겹치는 숫자가 정답에 더 있으면 개수가 모자라니"
            ),
        };
        say!(
            self,
            "{holdings}{twice}. {rest}{no_more} {conclusion}",
            "{holdings} {twice}. {rest}{no_more} {conclusion}"
        )
    }

    fn place_left(self, link: &Link) -> String {
        let conclusion = self.facts(link.conclusion);
        let digits = self.listed(link.conclusion.iter().map(Fact::digit), "or");
        let subject = number_with_particle(&digits, SUBJECT);
        match link.conclusion.digits_that_are(Fact::Out).is_empty() {
            true => say!(
                self,
                "Only one place is left for {digits}, so {conclusion}",
                "{subject} 들어갈 자리가 하나뿐이니 {conclusion}"
            ),
            false => say!(
                self,
                "No place is left for {digits}, so {conclusion}",
                "{subject} 들어갈 자리가 없으니 {conclusion}"
            ),
        }
    }
}

fn hits(clues: &[Clue]) -> usize {
    clues.iter().map(|clue| usize::from(clue.score.hits())).sum()
}

/// Returns the digits that are in exactly that many of the guesses.
fn digits_in(clues: &[Clue], guesses: usize) -> Vec<u8> {
    (0..10)
        .filter(|&digit| clues.iter().filter(|clue| clue.guess.contains(digit)).count() == guesses)
        .collect()
}
