//! The sentences that an argument is made of.

use super::Lang;
use super::facts::{ClauseEnding, OBJECT, SUBJECT, TOPIC, number_with_particle};
use crate::domain::baseball::deduction::{Fact, Facts, Link, Reason};
use crate::domain::baseball::{Clue, Score};

impl Lang {
    /// The premises go unsaid if the sentence before has `just_said` them all.
    pub(super) fn link(self, link: &Link, clues: &[Clue], just_said: Facts) -> String {
        let used: Vec<Clue> = link.clues.iter().map(|&index| clues[index]).collect();
        let premises = if just_said.with_obvious().includes(link.premises) {
            Facts::default()
        } else {
            link.premises
        };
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
            Reason::OneBall => self.one_ball(used[0], link),
            Reason::BallsPlace => self.balls_place(used[0], link),
            Reason::NotBoth => self.not_both(used[0], used[1], premises, link),
            Reason::Difference => self.difference(used[0], used[1], link),
            Reason::Full => self.full(&used, link),
            Reason::Short => self.short(&used, link),
            Reason::DigitsLeft => say!(
                self,
                "No other digit is left, so {conclusion}",
                "다른 숫자는 남지 않았으니 {conclusion}"
            ),
            Reason::AllFound => say!(
                self,
                "Every digit is found, so {conclusion}",
                "숫자를 모두 찾았으니 {conclusion}"
            ),
            Reason::PlaceLeft => self.place_left(link),
            Reason::DigitLeft => {
                let place = self.concluded_place(link).unwrap_or_default();
                let digit = self.concluded_digits(link);
                say!(
                    self,
                    "Only {digit} is left to be {place}.",
                    "{place} 자리에 올 숫자는 {digit}뿐입니다."
                )
            }
        }
    }

    fn concluded_place(self, link: &Link) -> Option<&'static str> {
        link.conclusion
            .iter()
            .find_map(Fact::place)
            .map(|place| self.place_name(place))
    }

    fn concluded_digits(self, link: &Link) -> String {
        self.listed(link.conclusion.iter().map(Fact::digit), "or")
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
                    "{guess} holds {count} right {noun}",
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

    fn one_ball(self, Clue { guess, .. }: Clue, link: &Link) -> String {
        let (because, conclusion) = (
            self.stated(link.premises, ClauseEnding::Because),
            self.facts(link.conclusion),
        );
        match link.is_firm() {
            true => say!(
                self,
                "{guess} had only one ball, and {because}, so {conclusion}",
                "{guess}에는 볼이 1개뿐인데 {because} {conclusion}"
            ),
            false => say!(
                self,
                "{because}, so a digit moving to its place in {guess} would make a second ball: {conclusion}",
                "{because} 그 자리에 {guess}의 다른 숫자가 오면 볼이 2개가 됩니다. 그러니 {conclusion}"
            ),
        }
    }

    fn balls_place(self, Clue { guess, .. }: Clue, link: &Link) -> String {
        let (because, conclusion) = (
            self.stated(link.premises, ClauseEnding::Because),
            self.facts(link.conclusion),
        );
        match self.concluded_place(link) {
            Some(place) => say!(
                self,
                "{because}, so the ball of {guess} can only go {place}: {conclusion}",
                "{because} {guess}의 볼은 {place} 자리로만 갈 수 있습니다. 그러니 {conclusion}"
            ),
            None => {
                let digits = self.concluded_digits(link);
                let subject = number_with_particle(&digits, SUBJECT);
                say!(
                    self,
                    "If {digits} were out, the ball of {guess} would have to take its place, yet {because}, so {conclusion}",
                    "{subject} 없다면 {guess}의 볼은 그 자리로 가야 하는데 {because} {conclusion}"
                )
            }
        }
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
            "{guess} holds only one right digit, so {limit}. {rest}",
            "{guess}에는 정답 숫자가 1개뿐이니 {limit}. {rest}"
        )
    }

    fn difference(self, one: Clue, other: Clue, link: &Link) -> String {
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
        let (count, shared) = (self.number_word(gap), self.listed(digits_in(&[one, other], 2), "and"));
        let object = number_with_particle(&shared, OBJECT);
        let balance = match gap {
            0 => say!(
                self,
                "{to} and {from} both have {shared}, and hold as many right digits. So the rest, {gained} against {lost}, hold as many too.",
                "{to}, {from} 둘은 {object} 같이 쓰고 정답 숫자의 개수도 같으니, {gained} 쪽과 {lost} 쪽에 똑같이 있습니다."
            ),
            _ => say!(
                self,
                "{to} and {from} both have {shared}, yet {to} holds {count} more. That must come from {gained} in place of {lost}.",
                "{to}, {from} 둘은 {object} 같이 쓰는데 {to}에 정답 숫자가 {count} 더 많으니, {gained} 쪽에 {lost} 쪽보다 {count} 더 있습니다."
            ),
        };
        let (conclusion, because) = (
            self.facts(link.conclusion),
            self.stated(link.premises, ClauseEnding::Because),
        );
        match link.premises.is_empty() {
            true => say!(self, "{balance} So {conclusion}", "{balance} 그러니 {conclusion}"),
            false => say!(
                self,
                "{balance} As {because}, {conclusion}",
                "{balance} {because} {conclusion}"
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
        let object = number_with_particle(&listed, OBJECT);
        let with = match outside.is_empty() {
            true => say!(self, "That is", "모두"),
            false => say!(self, "With {listed}, that is", "여기에 {object} 더하면"),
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
        let counted = number_with_particle(&twice, OBJECT);
        let (no_room, ending) = match link.conclusion.digits_that_are(Fact::Out).is_empty() {
            true => ("", "입니다"),
            false => (", with no room for another digit", "이고, 다른 숫자가 낄 틈은 없습니다"),
        };
        say!(
            self,
            "{holdings}{dropped}. {with} {total}, and there are only {length}, so {twice} {verb} twice{no_room}: {conclusion}",
            "{holdings} 있습니다{dropped}. {with} {total}인데 정답에 든 숫자는 {length}뿐이니 {counted} 두 번 센 것{ending}. 그러니 {conclusion}"
        )
    }

    fn short(self, clues: &[Clue], link: &Link) -> String {
        let holdings = self.holdings(clues);
        let twice = link.premises.digits_that_are(Fact::In);
        let missing = clues[0].guess.digits().len() + twice.len() - hits(clues);
        let (listed, verb) = (
            self.listed(&twice, "and"),
            if twice.len() == 1 { "counts" } else { "count" },
        );
        let topic = number_with_particle(&listed, TOPIC);
        let counted = match twice.is_empty() {
            true => say!(self, "{holdings}.", "{holdings} 있습니다."),
            false => say!(
                self,
                "{holdings}, but {listed} {verb} twice.",
                "{holdings} 있지만 {topic} 두 번 센 것입니다."
            ),
        };
        let mut sentences = vec![counted];
        let count = self.number_word(missing);
        let (gone, needed) = (
            link.premises.only(|fact| matches!(fact, Fact::Out(_))),
            link.conclusion.only(|fact| matches!(fact, Fact::In(_))),
        );
        let others = digits_in(clues, 0);
        let others = match others.len() {
            ..=4 => {
                let others = self.listed(others, "and");
                say!(self, "{others}", "{others} 중")
            }
            _ => say!(self, "the other digits", "다른 숫자"),
        };
        let elsewhere = say!(
            self,
            "That leaves at least {count} to find among {others}",
            "적어도 {count}는 {others}에서 나와야"
        );
        let left = digits_in(clues, 0)
            .into_iter()
            .filter(|&digit| !gone.has(Fact::Out(digit)));
        let left = self.listed(left, "and");
        let is_all_new = needed.len() == missing;
        let (because, found) = (self.stated(gone, ClauseEnding::Because), self.facts(needed));
        sentences.push(match (needed.is_empty(), gone.is_empty()) {
            (true, _) if missing == 0 => say!(
                self,
                "None of the other digits can be in.",
                "다른 숫자는 하나도 남지 않았습니다."
            ),
            (true, _) => say!(
                self,
                "The other digits can give only {count}.",
                "다른 숫자에서는 {count}밖에 나올 수 없습니다."
            ),
            (false, true) => say!(self, "{elsewhere}, so {found}", "{elsewhere} 하니 {found}"),
            (false, false) if !is_all_new => say!(
                self,
                "{elsewhere}, and {because}, so it takes {left}: {found}",
                "{elsewhere} 하는데 {because} {left} 모두 필요합니다. 그러니 {found}"
            ),
            (false, false) => say!(
                self,
                "{elsewhere}, and {because}, so {found}",
                "{elsewhere} 하는데 {because} {found}"
            ),
        });
        let shared = link.conclusion - needed;
        if !shared.is_empty() {
            let (digits, out) = (self.listed(shared.iter().map(Fact::digit), "or"), self.facts(shared));
            let subject = number_with_particle(&digits, SUBJECT);
            sentences.push(say!(
                self,
                "If {digits} were in, it would count twice and the number would be a digit short, so {out}",
                "겹치는 {subject} 정답에 있으면 두 번 센 셈이라 숫자가 모자라니 {out}"
            ));
        }
        sentences.join(" ")
    }

    fn place_left(self, link: &Link) -> String {
        let conclusion = self.facts(link.conclusion);
        let digits = self.concluded_digits(link);
        let subject = number_with_particle(&digits, SUBJECT);
        match self.concluded_place(link) {
            Some(place) => say!(
                self,
                "{digits} can now only be {place}.",
                "{subject} 들어갈 곳은 {place} 자리뿐입니다."
            ),
            None => say!(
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
