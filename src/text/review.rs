//! The review of a game, and a player's progress.

use super::Lang;
use super::coach::estimate_mark;
use super::facts::number_with_particle;
use crate::domain::baseball::progress::{Loss, Progress, Tendency, accuracy, percent};
use crate::domain::baseball::{Code, Rules};
use crate::domain::solver::{Grade, Review, Turn, Verdict};

labels! {
    review: "Review", "복기";
    guess_heading: "Guess", "부른 수";
    score_heading: "Score", "결과";
    codes_left_heading: "Numbers left", "남은 후보";
    best_heading: "Best", "최선";
    cost_heading: "Lost", "손해";
    luck_heading: "Luck", "운";
    grade_heading: "Grade", "평가";
    estimate_note: "~ marks an estimate: it was not proven in time.", "~ 표시는 시간 안에 검증하지 못한 추정치입니다.";
    accuracy_title: "Accuracy of each win", "게임별 정확도";
    guesses_title: "Guesses, against perfect play", "시도 횟수와 최적 평균";
    accuracy_means: "How near your guesses were to the best ones, whatever the luck.", "운과 상관없이 최선의 수에 얼마나 가까웠는지입니다.";
    rating: "Working out each game's accuracy...", "게임마다 정확도를 계산하는 중...";
}

const OBJECT: [&str; 2] = ["을", "를"];

impl Lang {
    pub fn accuracy(self, rules: Rules, loss: Loss) -> String {
        let percent = percent(accuracy(rules, loss.guesses));
        format!("{}{percent}%", estimate_mark(loss.is_proven))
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
    pub fn review_figures(self, review: &Review) -> [String; 3] {
        let mark = estimate_mark(review.is_proven());
        let par = self.par(review.par);
        let cost: f64 = review.turns.iter().map(|turn| hundredths(turn.cost)).sum();
        let luck = signed(match review.is_won() {
            true => hundredths(review.par.guesses) + cost - review.turns.len() as f64,
            false => review.luck(),
        });
        [
            par,
            say!(self, "lost {mark}{cost:.2}", "손해 {mark}{cost:.2}"),
            say!(self, "luck {mark}{luck}", "운 {mark}{luck}"),
        ]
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
                "Every guess was the best, or very nearly.",
                "매번 최선이거나 그에 가까운 수를 불렀습니다."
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

    pub fn saving(self, guess: Code, best: Code, cost: f64, proven: bool) -> String {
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
                        "Your last {games} wins were {lately}% accurate, and those before them {before}%.",
                        "최근 {games}판의 정확도는 {lately}%, 그 전에는 {before}%입니다."
                    ),
                }
            }
        }
    }

    /// Spells it as a word up to the tenth.
    pub fn ordinal(self, number: usize) -> String {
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

/// Rounds before choosing the sign, so that nothing shows as -0.00.
fn signed(number: f64) -> String {
    format!("{:+.2}", hundredths(number) + 0.0)
}

fn hundredths(number: f64) -> f64 {
    (number * 100.0).round() / 100.0
}
