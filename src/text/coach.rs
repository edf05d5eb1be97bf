//! Hints, the Solver and the review.

use super::{Lang, quoted};
use crate::domain::baseball::{Clue, ClueError, Code};
use crate::domain::solver::{Advice, Par, Review, Turn, Verdict};

labels! {
    review: "Review", "복기";
    reviewing: "Reviewing your guesses...", "복기하는 중...";
    hint_again: "ask again for the best guess", "한 번 더 누르면 최선의 수";
    thinking: "Thinking...", "생각하는 중...";
    score_heading: "Score", "결과";
    codes_left_heading: "Codes left", "남은 후보";
    best_heading: "Best", "최선";
    cost_heading: "Lost", "손해";
    luck_heading: "Luck", "운";
    estimate_note: "~ marks an estimate: it was not proven in time.", "~ 표시는 시간 안에 검증하지 못한 추정치입니다.";
    proven_best: "Best guess, proven", "최선의 수 (검증됨)";
    estimated_best: "A strong guess (estimate)", "좋은 수 (추정)";
    only_one_left: "It must be", "정답은 이것뿐입니다";
    clues: "Clues", "단서";
    no_clues_yet:
        "Think of a number and I will guess it: type each score. Playing a friend? Type your own guess with its score.",
        "숫자를 하나 생각하고 제 추측의 결과를 알려 주세요. 친구와 하는 중이라면 내 추측과 결과를 함께 입력하세요.";
    clue_examples: "1s2b, 2b or out; or your own: 123 1s2b", "1s2b, 2b, 낫싱 또는 직접: 123 1s2b";
    secret_prompt: "The real secret", "실제 정답";
    suspect: "suspect", "의심됨";
    no_code_fits: "No code fits", "맞는 숫자가 없습니다";
    wait_for_guess: "There is no guess to score yet; type a guess before the score.", "아직 제안한 수가 없습니다. 추측과 결과를 함께 입력하세요.";
    start_over_question: "Remove every clue?", "단서를 모두 지울까요?";
    result_help:
        "Par is the average of perfect play. Lost is how many guesses a choice added, on average, against the best one. Luck is how many the score saved you (or cost you, if negative). Attempts = par + lost - luck.",
        "기준은 최선으로 추측할 때의 평균 시도 횟수입니다. 손해는 최선의 수보다 평균 몇 번을 더 쓰게 됐는지, 운은 결과 덕분에 몇 번을 아꼈는지(음수면 잃었는지)를 뜻합니다. 시도 횟수 = 기준 + 손해 - 운.";
    solver_help:
        "Type the score of the proposed guess (1s2b, out, or just 12 for one strike and two balls), or a guess of your own and its score (123 1s2b). The best guess needs the fewest guesses on average, and may be one that cannot be the secret. If the clues contradict, the suspects are marked; give the real secret to see which is wrong.",
        "제안된 수의 결과(1s2b, 낫싱, 또는 1스트라이크 2볼이면 12)를 입력하거나, 내 추측과 결과(123 1s2b)를 함께 입력하세요. 최선의 수는 평균 시도 횟수가 가장 적은 수로, 정답일 수 없는 수일 때도 있습니다. 단서가 모순되면 의심되는 단서를 표시하고, 실제 정답을 알려 주면 틀린 단서를 찾아 줍니다.";
}

sentences! {
    best_hint(guess: Code): "Best guess: {guess}", "최선의 수: {guess}";
    estimated_hint(guess: Code): "Try {guess} (an estimate)", "추천: {guess} (추정)";
    score_of(guess: Code): "Score of {guess}", "{guess}의 결과";
    clue_number(number: usize): "Clue {number}", "{number}번 단서";
    all_clues_fit(secret: Code): "Every clue is right for {secret}.", "정답이 {secret}일 때 모든 단서가 맞습니다.";
    average_to_go(average: f64): "{average:.2} more guesses on average", "앞으로 평균 {average:.2}번";
    progress(positions: u64, seconds: u64): "Searching: {positions} positions in {seconds} s", "탐색 중: {seconds}초 동안 {positions}개 국면";
}

fn estimate_mark(proven: bool) -> &'static str {
    if proven { "" } else { "~" }
}

/// Rounds before choosing the sign, so that nothing shows as -0.00.
fn signed(number: f64) -> String {
    format!("{:+.2}", (number * 100.0).round() / 100.0 + 0.0)
}

impl Lang {
    pub fn codes_fit(self, count: usize) -> String {
        match count {
            1 => say!(self, "1 code fits", "후보 1개"),
            _ => say!(self, "{count} codes fit", "후보 {count}개"),
        }
    }

    pub fn par(self, par: Par) -> String {
        let (mark, guesses) = (estimate_mark(par.proven), par.guesses);
        say!(self, "par {mark}{guesses:.2}", "기준 {mark}{guesses:.2}번")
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

    pub fn review_headings(self) -> [&'static str; 6] {
        [
            self.guess(),
            self.score_heading(),
            self.codes_left_heading(),
            self.best_heading(),
            self.cost_heading(),
            self.luck_heading(),
        ]
    }

    /// The cells under `review_headings`.
    pub fn review_cells(self, turn: &Turn) -> [String; 6] {
        let mark = estimate_mark(turn.proven);
        [
            turn.clue.guess.to_string(),
            self.score(turn.clue.score),
            format!("{} > {}", turn.before, turn.after),
            format!("{mark}{}", turn.best),
            format!("{mark}{:.2}", turn.cost),
            format!("{mark}{}", signed(turn.luck)),
        ]
    }

    pub fn review_totals(self, review: &Review) -> String {
        let mark = estimate_mark(review.is_proven());
        let (par, cost, luck) = (self.par(review.par), review.cost(), signed(review.luck()));
        say!(
            self,
            "{par}, lost {mark}{cost:.2}, luck {mark}{luck}",
            "{par}, 손해 {mark}{cost:.2}, 운 {mark}{luck}"
        )
    }

    pub fn verdict(self, verdict: Verdict) -> String {
        match verdict {
            Verdict::Wasted { secret, first, count } => {
                let known = first - 1;
                let (before, wasted) = (ordinal(known), ordinal(first));
                match count {
                    1 => say!(
                        self,
                        "Only {secret} fitted after the {before} guess, so the {wasted} was wasted.",
                        "{known}번째 추측 뒤에 남은 후보는 {secret}뿐이어서, {first}번째 추측은 필요 없었습니다."
                    ),
                    _ => say!(
                        self,
                        "Only {secret} fitted after the {before} guess, so the next {count} were wasted.",
                        "{known}번째 추측 뒤에 남은 후보는 {secret}뿐이어서, 그 뒤 {count}번은 필요 없었습니다."
                    ),
                }
            }
            Verdict::Costliest {
                turn,
                guess,
                best,
                cost,
                proven,
            } => {
                let nth = ordinal(turn);
                let particle = if ends_in_consonant(best) { "을" } else { "를" };
                match proven {
                    true => say!(
                        self,
                        "Your {nth} guess lost the most: {best} instead of {guess} saves {cost:.2} guesses on average.",
                        "{turn}번째 추측이 가장 아쉽습니다. {guess} 대신 {best}{particle} 냈다면 평균 {cost:.2}번 덜 걸렸을 겁니다."
                    ),
                    false => say!(
                        self,
                        "Your {nth} guess seems to have lost the most: {best} instead of {guess} saves about {cost:.2} guesses.",
                        "{turn}번째 추측이 가장 아쉬워 보입니다. {guess} 대신 {best}{particle} 냈다면 약 {cost:.2}번 덜 걸렸을 겁니다."
                    ),
                }
            }
            Verdict::NearlyFlawless => say!(
                self,
                "Nearly perfect: no choice lost even a tenth of a guess.",
                "거의 완벽합니다. 어느 추측도 손해가 0.1번을 넘지 않았습니다."
            ),
            Verdict::Flawless { proven: true } => {
                say!(
                    self,
                    "Every guess was as good as any could be.",
                    "모든 추측이 최선의 수였습니다."
                )
            }
            Verdict::Flawless { proven: false } => {
                say!(
                    self,
                    "No better guess was found for any turn.",
                    "어느 차례에서도 더 나은 수를 찾지 못했습니다."
                )
            }
        }
    }

    /// `suspects` count from 0.
    pub fn contradiction(self, suspects: &[usize], clues: &[Clue]) -> String {
        let named: Vec<String> = suspects
            .iter()
            .map(|&index| format!("{} ({})", index + 1, clues[index]))
            .collect();
        let (either, list) = (named.join(" or "), named.join(", "));
        match suspects {
            [] => say!(
                self,
                "No code fits, and at least two clues are wrong; check them all.",
                "맞는 숫자가 없습니다. 틀린 단서가 둘 이상이니 모두 확인하세요."
            ),
            _ => say!(
                self,
                "No code fits these clues; check clue {either}.",
                "맞는 숫자가 없습니다. 다음 단서를 확인하세요: {list}"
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
                    "정답이 {secret}일 때 {list}번 단서가 틀렸습니다."
                )
            }
            _ => {
                say!(
                    self,
                    "For {secret}, clues {list} are wrong.",
                    "정답이 {secret}일 때 {list}번 단서가 틀렸습니다."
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
                    "123:1s2b처럼 추측과 결과를 함께 쓰세요."
                )
            }
            ClueError::UnreadableScore => {
                say!(
                    self,
                    "Write the score as 1s2b, 2b, 1:2 or out.",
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

/// Korean particles depend on how a number's last syllable ends: 십, 일, 삼, 육, 칠 and 팔 end in a consonant.
fn ends_in_consonant(code: Code) -> bool {
    matches!(code.digits().last(), Some(0 | 1 | 3 | 6 | 7 | 8))
}

fn ordinal(number: usize) -> String {
    const WORDS: [&str; 10] = [
        "first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth",
    ];
    let suffix = match (number % 10, number % 100 / 10) {
        (1, 0 | 2..) => "st",
        (2, 0 | 2..) => "nd",
        (3, 0 | 2..) => "rd",
        _ => "th",
    };
    WORDS
        .get(number.wrapping_sub(1))
        .map_or_else(|| format!("{number}{suffix}"), |word| (*word).to_owned())
}
