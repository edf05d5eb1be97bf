//! Hints and the Solver.

use super::facts::{OBJECT, number_with_particle};
use super::{Lang, quoted};
use crate::domain::baseball::deduction::Step;
use crate::domain::baseball::{Clue, ClueError, Code, Nudge};
use crate::domain::solver::{Advice, Par};

labels! {
    thinking: "Thinking...", "생각하는 중...";
    is_a_probe: "It cannot be the number, but it tells the most.", "정답은 아니지만 후보를 가장 잘 가려냅니다.";
    hint_question: "Take a hint? This game will then be left out of best and average.", "힌트를 볼까요? 이 게임은 최고 기록과 평균에서 빠집니다.";
    best_guess: "Best guess", "최선의 수";
    walk_through: "Walk through", "따라 풀기";
    other_step: "Step", "단계";
    look_at_the_memo: "The next step follows from the memo alone.", "다음 단계는 메모만 보고도 알 수 있습니다.";
    ask_for_technique: "Ask again for the technique.", "한 번 더 누르면 푸는 방법을 알려 줍니다.";
    ask_for_step: "Ask again for the whole step.", "한 번 더 누르면 풀이를 보여 줍니다.";
    now_on_the_memo: "That is now on your memo.", "메모에 표시해 두었습니다.";
    mark_is_unfounded: "The clues do not show that: some numbers that fit them all go against it.", "단서로는 그렇게 말할 수 없습니다. 모든 단서에 맞으면서 이와 다른 수가 있습니다.";
    walk_help:
        "The coach goes through the clues one step at a time. The clues and digits that a step uses light up, and what it shows lands on the memo. A guess holds as many digits of the number as it has strikes and balls together.",
        "코치가 단서를 한 단계씩 풀어 줍니다. 그 단계에서 쓰는 단서와 숫자에 불이 들어오고, 알아낸 것은 메모에 표시됩니다. 스트라이크와 볼을 더한 것이 그 단서에 든 정답 숫자의 개수입니다.";
    with_hints: "With hints", "힌트 사용";
    proven_best: "Best guess, proven", "최선의 수 (검증됨)";
    estimated_best: "A strong guess (estimate)", "좋은 수 (추정)";
    is_solved: "Solved", "풀었습니다";
    only_one_left: "It must be", "정답은 이것뿐입니다";
    clues: "Clues", "단서";
    no_clues_yet:
        "Think of a number and I will guess it: type each score. Playing a friend? Type your own guess with its score.",
        "숫자를 하나 생각하고 추천 수의 결과를 입력하세요. 친구와 할 때는 부른 숫자와 결과를 함께 입력하세요.";
    clue_examples: "1s2b, 2b or nothing; or your own: 123 1s2b", "예: 1s2b, 낫싱 (다른 수는 456 1s2b)";
    secret_prompt: "The real number", "실제 정답";
    suspect: "suspect", "확인 필요";
    no_code_fits: "No number fits", "단서가 서로 맞지 않습니다";
    wait_for_guess: "There is no guess to score yet; type a guess before the score.", "아직 추천 수가 없습니다. 부른 숫자와 결과를 함께 입력하세요.";
    start_over_question: "Remove every clue?", "단서를 모두 지울까요?";
    solver_help:
        "Type the score of the proposed guess (1s2b, nothing, or just 12 for one strike and two balls), or a guess of your own and its score (123 1s2b). The best guess needs the fewest guesses on average, and may be one that cannot be the number. If the clues contradict, the suspects are marked; give the real number to see which is wrong.",
        "추천 수의 결과(1s2b, 낫싱, 또는 1스트라이크 2볼이면 12)를 입력하거나, 부른 숫자와 결과(123 1s2b)를 함께 입력하세요. 최선의 수는 평균 시도 횟수가 가장 적은 수로, 정답일 수 없는 수일 때도 있습니다. 단서가 서로 맞지 않으면 확인할 단서를 표시하고, 실제 정답을 알려 주면 틀린 단서를 찾아 줍니다.";
}

sentences! {
    solved(secret: Code): "Solved: {secret}", "풀었습니다: {secret}";
    step_of(step: usize, steps: usize): "step {step} of {steps}", "{step}/{steps}단계";
    reason_takes(steps: usize): "Press w to see why, in {steps} steps.", "w를 누르면 이유를 {steps}단계로 보여 줍니다.";
    best_is_a_probe(guess: Code): "{guess} could not be the number, but its score would have told the most.", "{guess}: 정답은 아니지만 후보를 가장 잘 가려냅니다.";
    not_a_book(line: usize): "Line {line} is not of a book for these rules; check --digits and --zero.", "{line}번째 줄이 이 규칙의 자료가 아닙니다. --digits와 --zero를 확인하세요.";
    best_hint(guess: Code): "Best guess: {guess}", "최선의 수: {guess}";
    estimated_hint(guess: Code): "Try {guess} (an estimate)", "추천: {guess} (추정)";
    score_of(guess: Code): "Score of {guess}", "{guess}의 결과";
    clue_number(number: usize): "Clue {number}", "{number}번 단서";
    all_clues_fit(secret: Code): "Every clue is right for {secret}.", "정답이 {secret}인 경우 모든 단서가 맞습니다.";
    average_to_go(average: f64): "{average:.2} more guesses on average", "앞으로 평균 {average:.2}번";
    progress(positions: u64, seconds: u64): "Searching: {positions} positions in {seconds} s", "탐색 중: {seconds}초 동안 {positions}개 국면";
}

pub(super) fn estimate_mark(proven: bool) -> &'static str {
    if proven { "" } else { "~" }
}

impl Lang {
    /// The hint itself, without what to do next. `clues` are all of the game's.
    pub fn nudge(self, nudge: &Nudge, clues: &[Clue]) -> Vec<String> {
        match nudge {
            Nudge::Where(step) => vec![self.where_to_look(step, clues)],
            Nudge::Technique(step) => {
                let tip = self.technique_tip(step.technique(clues));
                vec![self.where_to_look(step, clues), tip.to_owned()]
            }
            Nudge::Step(step) => self.sentences_of(step, clues),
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

    pub fn clues_kept(self, count: usize) -> String {
        let clues = self.count(count, "clue", "clues", "개");
        say!(self, "{clues} so far", "단서 {clues}")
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

    pub fn outlook(self, advice: Advice, candidates: usize) -> String {
        let (average, total) = (self.average_to_go(advice.average(candidates)), advice.total);
        match advice.proven {
            true => {
                say!(
                    self,
                    "{average} ({total} in all), proven optimal",
                    "{average} (합계 {total}번), 최선임이 검증됨"
                )
            }
            false => say!(
                self,
                "{average} ({total} in all), not proven",
                "{average} (합계 {total}번), 검증되지 않음"
            ),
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

    pub fn wrong_clues(self, secret: Code, wrong: &[usize]) -> String {
        let list = wrong
            .iter()
            .map(|index| (index + 1).to_string())
            .collect::<Vec<_>>()
            .join(", ");
        match wrong {
            [] => self.all_clues_fit(secret),
            [_] => {
                say!(
                    self,
                    "For {secret}, clue {list} is wrong.",
                    "정답이 {secret}인 경우 {list}번 단서가 틀렸습니다."
                )
            }
            _ => {
                say!(
                    self,
                    "For {secret}, clues {list} are wrong.",
                    "정답이 {secret}인 경우 {list}번 단서가 틀렸습니다."
                )
            }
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
