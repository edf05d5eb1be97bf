//! The review of a game, and a player's progress.

use super::Lang;
use super::coach::estimate_mark;
use super::facts::number_with_particle;
use crate::domain::baseball::progress::{Loss, Progress, Tendency, accuracy, percent};
use crate::domain::baseball::{Clue, Code, Rules};
use crate::domain::solver::{Grade, Review, Turn, Verdict};

labels! {
    review: "Review", "복기";
    reviewing: "Reviewing the guesses...", "복기하는 중...";
    guess_heading: "Guess", "부른 수";
    score_heading: "Score", "결과";
    codes_left_heading: "Numbers left", "남은 후보";
    best_heading: "Best", "최선";
    cost_heading: "Lost", "손해";
    luck_heading: "Luck", "운";
    grade_heading: "Grade", "평가";
    estimate_note: "~ marks an estimate: it was not proven in time.", "~ 표시는 시간 안에 검증하지 못한 추정치입니다.";
    known_by_then: "What was known by then", "그때까지 알 수 있었던 것";
    left_by_score: "Numbers left after each score", "결과별로 남는 후보";
    practice: "Practice", "연습";
    practice_note: "The same clues, and a fresh number that fits them. Nothing is recorded.", "단서는 그대로, 정답만 새로 뽑았습니다. 기록에는 남지 않습니다.";
    practice_is_unrecorded: "A practice is not recorded.", "연습은 기록에 남지 않습니다.";
    accuracy_word: "% accuracy", "% 정확도";
    accuracy_title: "Accuracy of each win", "게임별 정확도";
    guesses_title: "Guesses, and par", "시도 횟수와 최적 평균";
    rating: "Working out each game's accuracy...", "게임마다 정확도를 계산하는 중...";
    result_help:
        "Par is the average length of a game under perfect play. Lost is how many guesses a choice added, on average, against the best one. Luck is how many the score saved, or cost if it is negative. Accuracy is par / (par + lost), so luck has no part in it. Open a guess to see why.",
        "최적 평균은 매번 최선의 수를 불렀을 때의 평균 시도 횟수입니다. 손해는 최선의 수보다 평균 몇 번을 더 쓰게 됐는지, 운은 결과 덕분에 몇 번을 아꼈는지(음수면 잃었는지)를 뜻합니다. 정확도는 최적 평균 / (최적 평균 + 손해)라서 운과 상관없습니다. 시도를 열면 이유를 볼 수 있습니다.";
    review_help:
        "Each bar is one score that the guess could have got, as long as the numbers that would then be left. A good guess has many short bars. The lit bar is the score that came. Practice plays on from here against a fresh number, and is not recorded.",
        "막대 하나는 나올 수 있었던 결과 하나이고, 길이는 그때 남는 후보 수입니다. 짧은 막대가 많을수록 좋은 수입니다. 강조된 막대가 실제로 나온 결과입니다. 연습은 이 상황에서 새 정답으로 이어 하며, 기록에 남지 않습니다.";
}

sentences! {
    turn_of(turn: usize, turns: usize): "Guess {turn} of {turns}", "시도 {turn}/{turns}";
    played_split(guess: Code): "Played: {guess}", "부른 수 {guess}";
    best_split(guess: Code): "Best: {guess}", "최선 {guess}";
}

/// Rounds before choosing the sign, so that nothing shows as -0.00.
fn signed(number: f64) -> String {
    format!("{:+.2}", hundredths(number) + 0.0)
}

fn hundredths(number: f64) -> f64 {
    (number * 100.0).round() / 100.0
}

const OBJECT: [&str; 2] = ["을", "를"];

impl Lang {
    pub fn accuracy(self, rules: Rules, loss: Loss) -> String {
        let percent = percent(accuracy(rules, loss.guesses));
        format!("{}{percent}%", estimate_mark(loss.is_proven))
    }

    pub fn accuracy_of(self, rules: Rules, loss: Loss) -> String {
        let accuracy = self.accuracy(rules, loss);
        say!(self, "Accuracy {accuracy}", "정확도 {accuracy}")
    }

    pub fn grade(self, grade: Grade) -> String {
        match grade {
            Grade::Best => say!(self, "best", "최선"),
            Grade::Good => say!(self, "good", "좋음"),
            Grade::Weak => say!(self, "weak", "아쉬움"),
            Grade::Hit => say!(self, "hit", "정답"),
            Grade::Given => say!(self, "given", "주어짐"),
            Grade::Wasted => say!(self, "wasted", "낭비"),
        }
    }

    pub fn review_headings(self) -> [&'static str; 7] {
        [
            self.guess_heading(),
            self.score_heading(),
            self.codes_left_heading(),
            self.best_heading(),
            self.cost_heading(),
            self.luck_heading(),
            self.grade_heading(),
        ]
    }

    /// The cells under `review_headings`.
    pub fn review_cells(self, turn: &Turn, arrow: &str) -> [String; 7] {
        let mark = estimate_mark(turn.proven);
        [
            turn.clue.guess.to_string(),
            self.score(turn.clue.score),
            format!("{} {arrow} {}", turn.before, turn.after),
            format!("{mark}{}", turn.best),
            format!("{mark}{:.2}", hundredths(turn.cost)),
            format!("{mark}{}", signed(turn.luck)),
            self.grade(turn.grade()),
        ]
    }

    /// Gives par, the guesses lost and luck. What was lost is the sum of its column as that is shown. For a win, luck
    /// absorbs the rounding, so that par + lost - luck equals the guesses exactly.
    pub fn review_totals(self, review: &Review) -> String {
        let mark = estimate_mark(review.is_proven());
        let par = self.par(review.par);
        let cost: f64 = review.turns.iter().map(|turn| hundredths(turn.cost)).sum();
        let luck = signed(match review.is_won() {
            true => hundredths(review.par.guesses) + cost - review.turns.len() as f64,
            false => review.luck(),
        });
        say!(
            self,
            "{par}, lost {mark}{cost:.2}, luck {mark}{luck}",
            "{par}, 손해 {mark}{cost:.2}, 운 {mark}{luck}"
        )
    }

    pub fn verdict(self, verdict: Verdict) -> String {
        match verdict {
            Verdict::Wasted { secret, first, count } => {
                let (before, wasted) = (self.ordinal(first - 1), self.ordinal(first));
                match count {
                    1 => say!(
                        self,
                        "Only {secret} fitted after the {before} guess, so the {wasted} was wasted.",
                        "{before} 시도 뒤에 남은 후보는 {secret}뿐이어서, {wasted} 시도는 필요 없었습니다."
                    ),
                    _ => say!(
                        self,
                        "Only {secret} fitted after the {before} guess, so the next {count} were wasted.",
                        "{before} 시도 뒤에 남은 후보는 {secret}뿐이어서, 그 뒤 {count}번은 필요 없었습니다."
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
                let nth = self.ordinal(turn);
                let saving = self.saving(guess, best, cost, proven);
                match proven {
                    true => say!(
                        self,
                        "The {nth} guess lost the most: {saving}",
                        "{nth} 시도가 가장 아쉽습니다. {saving}"
                    ),
                    false => say!(
                        self,
                        "The {nth} guess seems to have lost the most: {saving}",
                        "{nth} 시도가 가장 아쉬워 보입니다. {saving}"
                    ),
                }
            }
            Verdict::Stopped { codes_left: 1 } => say!(
                self,
                "Only one number was left when the game stopped.",
                "후보가 하나만 남았을 때 끝났습니다."
            ),
            Verdict::Stopped { codes_left } => say!(
                self,
                "{codes_left} numbers were left when the game stopped.",
                "후보가 {codes_left}개 남았을 때 끝났습니다."
            ),
            Verdict::GambleWon => say!(
                self,
                "Sound play, and a bold last guess that came off.",
                "차근차근 좁힌 뒤, 과감한 마지막 수가 통했습니다."
            ),
            Verdict::NearlyFlawless => say!(
                self,
                "Nearly perfect: no guess lost even a tenth.",
                "거의 완벽합니다. 손해가 0.1번을 넘은 시도가 없습니다."
            ),
            Verdict::Flawless { proven: true } => say!(
                self,
                "Every guess was as good as any could be.",
                "매번 최선의 수를 불렀습니다."
            ),
            Verdict::Flawless { proven: false } => say!(
                self,
                "No better guess was found at any point.",
                "어느 시도에서도 더 나은 수를 찾지 못했습니다."
            ),
        }
    }

    fn saving(self, guess: Code, best: Code, cost: f64, proven: bool) -> String {
        let object = number_with_particle(best, OBJECT);
        match proven {
            true => say!(
                self,
                "{best} instead of {guess} saves {cost:.2} guesses on average.",
                "{guess} 대신 {object} 불렀다면 시도를 평균 {cost:.2}번 줄일 수 있었습니다."
            ),
            false => say!(
                self,
                "{best} instead of {guess} saves about {cost:.2} guesses.",
                "{guess} 대신 {object} 불렀다면 시도를 약 {cost:.2}번 줄일 수 있었습니다."
            ),
        }
    }

    pub fn turn_verdict(self, turn: &Turn) -> String {
        match (turn.grade(), turn.proven) {
            (Grade::Hit, _) => say!(self, "That was the number.", "정답을 맞혔습니다."),
            (Grade::Given, _) => say!(
                self,
                "The practice began with this guess.",
                "연습을 시작할 때 주어진 수입니다."
            ),
            (Grade::Best, true) => say!(self, "No guess was better.", "이보다 나은 수는 없었습니다."),
            (Grade::Best, false) => say!(self, "No better guess was found.", "더 나은 수를 찾지 못했습니다."),
            _ => self.saving(turn.clue.guess, turn.best, turn.cost, turn.proven),
        }
    }

    /// Says which earlier clues ruled the guess out as the secret, if any did. `clues` must be all of the game's clues.
    pub fn contradiction_in(self, turn: &Turn, clues: &[Clue]) -> Option<String> {
        let guess = turn.clue.guess;
        let topic = number_with_particle(guess, ["은", "는"]);
        let &first = turn.contradicts.first()?;
        let numbers = self.listed(turn.contradicts.iter().map(|index| index + 1), "and");
        let noun = if turn.contradicts.len() == 1 { "clue" } else { "clues" };
        if turn.grade() <= Grade::Good {
            return Some(say!(
                self,
                "By {noun} {numbers}, {guess} could not be the number, but it was a good probe.",
                "{numbers}번 단서로 보면 {topic} 정답일 수 없었지만, 후보를 가려내기에 좋은 수였습니다."
            ));
        }
        let earlier = clues[first].guess;
        let would_be = self.score(Clue::of(earlier, guess).score);
        let was = self.score(clues[first].score);
        Some(say!(
            self,
            "{guess} goes against {noun} {numbers}: if it were the number, {earlier} would have been {would_be}, not {was}.",
            "{topic} {numbers}번 단서와 어긋납니다. 이 수가 정답이라면 {earlier}의 결과는 {would_be}인데, 실제 결과는 {was}입니다."
        ))
    }

    pub fn progress_made(self, progress: Progress) -> String {
        match progress {
            Progress::TooEarly(1) => say!(
                self,
                "One more win, and this will say whether you are improving.",
                "한 판 더 성공하면 실력이 늘고 있는지 알려 드립니다."
            ),
            Progress::TooEarly(more) => say!(
                self,
                "{more} more wins, and this will say whether you are improving.",
                "{more}판 더 성공하면 실력이 늘고 있는지 알려 드립니다."
            ),
            Progress::Known {
                tendency,
                lately,
                before,
                games,
            } => {
                let (lately, before) = (percent(lately), percent(before));
                match tendency {
                    Tendency::Improving => say!(
                        self,
                        "You are improving: your last {games} were {lately}% accurate, up from {before}%.",
                        "실력이 늘고 있습니다. 최근 {games}판의 정확도가 {before}%에서 {lately}%로 올랐습니다."
                    ),
                    Tendency::Steady => say!(
                        self,
                        "You are holding steady: your last {games} were {lately}% accurate, against {before}%.",
                        "실력이 꾸준합니다. 최근 {games}판의 정확도는 {lately}%, 그 전에는 {before}%입니다."
                    ),
                    Tendency::Slipping => say!(
                        self,
                        "You have slipped: your last {games} were {lately}% accurate, down from {before}%.",
                        "조금 흔들렸습니다. 최근 {games}판의 정확도가 {before}%에서 {lately}%로 내려갔습니다."
                    ),
                }
            }
        }
    }

    /// Spells it as a word up to the tenth.
    pub(super) fn ordinal(self, number: usize) -> String {
        const ENGLISH: [&str; 10] = [
            "first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth",
        ];
        const KOREAN: [&str; 10] = ["첫", "두", "세", "네", "다섯", "여섯", "일곱", "여덟", "아홉", "열"];
        match (self, number) {
            (Self::English, 1..=10) => ENGLISH[number - 1].to_owned(),
            (Self::English, _) => self.place(number),
            (Self::Korean, 1..=10) => format!("{} 번째", KOREAN[number - 1]),
            (Self::Korean, _) => format!("{number}번째"),
        }
    }
}
