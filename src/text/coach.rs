//! Hints and the Solver.

use super::facts::{OBJECT, number_with_particle};
use super::{Lang, quoted};
use crate::domain::baseball::deduction::Step;
use crate::domain::baseball::{Clue, ClueError, Code, Nudge};
use crate::domain::solver::{Advice, Par};

labels! {
    thinking: "Thinking...", "생각하는 중...";
    is_a_probe: "It cannot be the number, but it tells the most.", "정답은 아니지만 후보를 가장 잘 가려냅니다.";
    walk_through: "Walk through", "따라 풀기";
    look_at_the_memo: "The next step follows from the memo alone.", "다음 단계는 메모만 보고도 알 수 있습니다.";
    ask_for_technique: "Ask again for the technique.", "한 번 더 누르면 푸는 방법을 알려 줍니다.";
    ask_for_step: "Ask again for the whole step.", "한 번 더 누르면 풀이를 보여 줍니다.";
    marked_for_free: "I have marked what single clues rule out. That is free.", "단서 하나로 바로 지울 수 있는 칸은 덤으로 먼저 표시했습니다.";
    now_in_pencil: "That is now pencilled in.", "연필로 표시해 두었습니다.";
    rub_it_out: "In the memo, x rubs it out.", "메모에서 x를 누르면 가정을 지웁니다.";
    now_on_the_memo: "That is now on your memo.", "메모에 표시해 두었습니다.";
    mark_is_unfounded: "The clues do not show that: some numbers that fit them all go against it.", "단서로는 그렇게 말할 수 없습니다. 모든 단서에 맞으면서 이와 다른 수가 있습니다.";
    with_hints: "With hints", "힌트 사용";
}

sentences! {
    reason_takes(steps: usize): "Press w to see why, in {steps} steps.", "w를 누르면 이유를 {steps}단계로 보여 줍니다.";
    best_hint(guess: Code): "Best guess: {guess}", "최선의 수: {guess}";
    estimated_hint(guess: Code): "Try {guess} (an estimate)", "추천: {guess} (추정)";
    clue_number(number: usize): "Clue {number}", "{number}번 단서";
    average_to_go(average: f64): "{average:.2} more guesses on average", "앞으로 평균 {average:.2}번";
}

impl Lang {
    /// The hint itself, without what to do next. `clues` are all of the game's.
    pub fn nudge(self, nudge: &Nudge, clues: &[Clue]) -> Vec<String> {
        match nudge {
            Nudge::Where { step, bookkeeping } => {
                let marked = (!bookkeeping.is_empty()).then(|| self.marked_for_free().to_owned());
                marked.into_iter().chain([self.where_to_look(step, clues)]).collect()
            }
            Nudge::Bookkeeping(steps) => steps.iter().map(|step| self.deduction(step, clues)).collect(),
            Nudge::Technique(step) => {
                let tip = self.technique_tip(step.technique(clues));
                vec![self.where_to_look(step, clues), tip.to_owned()]
            }
            Nudge::Step(step) | Nudge::Line(step) => self.sentences_of(step, clues),
            Nudge::WrongMark { mark, steps } => {
                let claim = self.claim(*mark);
                let mut sentences = vec![say!(
                    self,
                    "Your memo said that {claim}. That is wrong, so I took the mark off.",
                    "메모에 {claim} 되어 있었는데, 틀린 표시라서 지웠습니다."
                )];
                match &steps[..] {
                    [] => sentences.push(self.mark_is_unfounded().to_owned()),
                    [step] => sentences.extend(self.sentences_of(step, clues)),
                    _ => sentences.push(self.reason_takes(steps.len())),
                }
                sentences
            }
        }
    }

    fn where_to_look(self, step: &Step, clues: &[Clue]) -> String {
        let guesses = self.listed(step.clues.iter().map(|&index| clues[index].guess), "and");
        let object = number_with_particle(&guesses, OBJECT);
        match step.clues.len() {
            0 => self.look_at_the_memo().to_owned(),
            1 => say!(self, "Look at {guesses}.", "단서 {object} 보세요."),
            _ => say!(self, "Look at {guesses} together.", "단서 {object} 함께 보세요."),
        }
    }

    pub fn codes_fit(self, count: usize) -> String {
        match count {
            1 => say!(self, "1 number fits", "후보 1개"),
            _ => say!(self, "{count} numbers fit", "후보 {count}개"),
        }
    }

    pub fn par(self, par: Par) -> String {
        let (mark, guesses) = (estimate_mark(par.proven), par.guesses);
        say!(self, "par {mark}{guesses:.2}", "최적 평균 {mark}{guesses:.2}번")
    }

    pub fn advice(self, advice: Advice) -> String {
        if advice.proven {
            self.best_hint(advice.guess)
        } else {
            self.estimated_hint(advice.guess)
        }
    }

    /// Says that no code fits, and which clues to check. `suspects` are indices into `clues`.
    pub fn contradiction(self, suspects: &[usize], clues: &[Clue]) -> String {
        let named: Vec<String> = suspects
            .iter()
            .map(|&index| {
                let (number, clue) = (index + 1, clues[index]);
                let (guess, score) = (clue.guess, self.score(clue.score));
                say!(self, "{number} ({clue})", "{number}번({guess} {score})")
            })
            .collect();
        let (either, list) = (named.join(" or "), named.join(", "));
        match suspects {
            [] => say!(
                self,
                "No number fits, and at least two clues are wrong; check them all.",
                "단서가 서로 맞지 않습니다. 틀린 단서가 둘 이상이니 모두 확인하세요."
            ),
            _ => say!(
                self,
                "No number fits these clues; check clue {either}.",
                "단서가 서로 맞지 않습니다. {list} 단서를 확인하세요."
            ),
        }
    }

    pub fn clue_error(self, number: usize, text: &str, error: ClueError) -> String {
        let reason = match error {
            ClueError::Guess(error) => self.code_error(error),
            ClueError::MissingScore => {
                say!(
                    self,
                    "It needs a guess and a score, such as 123:1s2b.",
                    "123:1s2b처럼 숫자와 결과를 함께 쓰세요."
                )
            }
            ClueError::UnreadableScore => {
                say!(
                    self,
                    "Write the score as 1s2b, 2b, 1:2 or nothing.",
                    "결과는 1s2b, 2b, 1:2, 낫싱처럼 쓰세요."
                )
            }
            ClueError::ImpossibleScore { score, digits } => {
                let score = self.score(score);
                say!(
                    self,
                    "{score} is impossible with {digits} digits; check the score.",
                    "{digits}자리에서는 나올 수 없는 결과({score})입니다. 다시 확인하세요."
                )
            }
        };
        format!("{} ({}): {reason}", self.clue_number(number), quoted(text))
    }
}

pub(super) fn estimate_mark(proven: bool) -> &'static str {
    if proven { "" } else { "~" }
}
