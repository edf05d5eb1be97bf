//! The sentences of this feature, in English and Korean.

use crate::domain::baseball::Code;
use crate::text::Lang;

labels! {
    other_step: "Step", "단계";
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
    reveal: "Check", "정답 대조";
    start_over: "Start over", "처음부터";
}

sentences! {
    step_of(step: usize, steps: usize): "step {step} of {steps}", "{step}/{steps}단계";
    score_of(guess: Code): "Score of {guess}", "{guess}의 결과";
    all_clues_fit(secret: Code): "Every clue is right for {secret}.", "정답이 {secret}인 경우 모든 단서가 맞습니다.";
}

impl Lang {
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
}
