//! The review of a game, and a player's progress.

use super::Lang;
use super::coach::estimate_mark;
use super::facts::number_with_particle;
use crate::domain::baseball::progress::{Progress, Tendency};
use crate::domain::baseball::{Clue, Code};
use crate::domain::solver::{Grade, Review, Turn, Verdict};

labels! {
    review: "Review", "복기";
    reviewing: "Reviewing your guesses...", "복기하는 중...";
    guess_heading: "Guess", "부른 수";
    score_heading: "Score", "결과";
    codes_left_heading: "Codes left", "남은 후보";
    best_heading: "Best", "최선";
    cost_heading: "Lost", "손해";
    luck_heading: "Luck", "운";
    grade_heading: "Grade", "평가";
    estimate_note: "~ marks an estimate: it was not proven in time.", "~ 표시는 시간 안에 검증하지 못한 추정치입니다.";
    known_by_then: "What you could know by then", "그때까지 알 수 있었던 것";
    left_by_score: "Codes left after each score", "결과별로 남는 후보";
    practice: "Practice", "연습";
    practice_note: "The same clues, and a fresh secret that fits them. Nothing is recorded.", "단서는 그대로, 정답만 새로 뽑았습니다. 기록에는 남지 않습니다.";
    losses_title: "Guesses lost a game", "게임당 손해";
    attempts_title: "Attempts, and par", "시도 횟수와 최적 평균";
    rating: "Working out what each game lost...", "게임마다 손해를 계산하는 중...";
    result_help:
        "Par is the average of perfect play. Lost is how many guesses a choice added, on average, against the best one. Luck is how many the score saved you (or cost you, if negative). Attempts = par + lost - luck. Open a turn to see why.",
        "최적 평균은 매번 최선의 수를 불렀을 때의 평균 시도 횟수입니다. 손해는 최선의 수보다 평균 몇 번을 더 쓰게 됐는지, 운은 결과 덕분에 몇 번을 아꼈는지(음수면 잃었는지)를 뜻합니다. 시도 횟수 = 최적 평균 + 손해 - 운. 차례를 열면 이유를 볼 수 있습니다.";
    review_help:
        "Each bar is one score that the guess could have got, as long as the codes that would then be left. A good guess has many short bars. The lit bar is the score that came. Practice plays on from here against a fresh secret, and is not recorded.",
        "막대 하나는 나올 수 있었던 결과 하나이고, 길이는 그때 남는 후보 수입니다. 짧은 막대가 많을수록 좋은 수입니다. 강조된 막대가 실제로 나온 결과입니다. 연습은 이 상황에서 새 정답으로 이어 하며, 기록에 남지 않습니다.";
}

sentences! {
    turn_of(turn: usize, turns: usize): "Turn {turn} of {turns}", "{turn}번째 시도 (총 {turns}번)";
    your_split(guess: Code): "Yours: {guess}", "부른 수 {guess}";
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
    pub fn grade(self, grade: Grade) -> String {
        match grade {
            Grade::Best => say!(self, "best", "최선"),
            Grade::Good => say!(self, "good", "좋음"),
            Grade::Loose => say!(self, "loose", "아쉬움"),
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
            format!("{mark}{:.2}", turn.cost),
            format!("{mark}{}", signed(turn.luck)),
            self.grade(turn.grade()),
        ]
    }

    /// Gives par, the guesses lost and luck. For a win, luck absorbs the rounding, so that par + lost - luck equals the
    /// attempts exactly as the figures are shown.
    pub fn review_totals(self, review: &Review) -> String {
        let mark = estimate_mark(review.is_proven());
        let par = self.par(review.par);
        let cost = hundredths(review.cost());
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
                let known = first - 1;
                let (before, wasted) = (ordinal(known), ordinal(first));
                match count {
                    1 => say!(
                        self,
                        "Only {secret} fitted after the {before} guess, so the {wasted} was wasted.",
                        "{known}번째 시도 뒤에 남은 후보는 {secret}뿐이어서, {first}번째 시도는 필요 없었습니다."
                    ),
                    _ => say!(
                        self,
                        "Only {secret} fitted after the {before} guess, so the next {count} were wasted.",
                        "{known}번째 시도 뒤에 남은 후보는 {secret}뿐이어서, 그 뒤 {count}번은 필요 없었습니다."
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
                let saving = self.saving(guess, best, cost, proven);
                match proven {
                    true => say!(
                        self,
                        "Your {nth} guess lost the most: {saving}",
                        "{turn}번째 시도가 가장 아쉽습니다. {saving}"
                    ),
                    false => say!(
                        self,
                        "Your {nth} guess seems to have lost the most: {saving}",
                        "{turn}번째 시도가 가장 아쉬워 보입니다. {saving}"
                    ),
                }
            }
            Verdict::Stopped { codes_left: 1 } => say!(
                self,
                "Only one code was left when the game stopped.",
                "후보가 하나만 남았을 때 끝났습니다."
            ),
            Verdict::Stopped { codes_left } => say!(
                self,
                "{codes_left} codes were left when the game stopped.",
                "후보가 {codes_left}개 남았을 때 끝났습니다."
            ),
            Verdict::NearlyFlawless => say!(
                self,
                "Nearly perfect: no choice lost even a tenth of a guess.",
                "거의 완벽합니다. 손해가 0.1번을 넘은 차례가 없습니다."
            ),
            Verdict::Flawless { proven: true } => say!(
                self,
                "Every guess was as good as any could be.",
                "모든 차례에서 최선의 수를 불렀습니다."
            ),
            Verdict::Flawless { proven: false } => say!(
                self,
                "No better guess was found for any turn.",
                "어느 차례에서도 더 나은 수를 찾지 못했습니다."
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
                "By {noun} {numbers}, {guess} could not be the secret, but it was a good probe.",
                "{numbers}번 단서로 보면 {topic} 정답일 수 없었지만, 후보를 가려내기에 좋은 수였습니다."
            ));
        }
        let earlier = clues[first].guess;
        let would_be = self.score(Clue::of(earlier, guess).score);
        let was = self.score(clues[first].score);
        Some(say!(
            self,
            "{guess} goes against {noun} {numbers}: if it were the secret, {earlier} would have been {would_be}, not {was}.",
            "{topic} {numbers}번 단서와 어긋납니다. 이 수가 정답이라면 {earlier}의 결과는 {would_be}인데, 실제 결과는 {was}입니다."
        ))
    }

    pub fn progress_made(self, progress: Progress) -> String {
        match progress {
            Progress::TooEarly(1) => say!(
                self,
                "One more scored win, and this will say whether you are improving.",
                "한 판 더 성공하면 실력이 늘고 있는지 알려 드립니다."
            ),
            Progress::TooEarly(more) => say!(
                self,
                "{more} more scored wins, and this will say whether you are improving.",
                "{more}판 더 성공하면 실력이 늘고 있는지 알려 드립니다."
            ),
            Progress::Known {
                tendency,
                lately,
                before,
                games,
            } => match tendency {
                Tendency::Improving => say!(
                    self,
                    "You are improving: your last {games} lost {lately:.2} a game, down from {before:.2}.",
                    "실력이 늘고 있습니다. 최근 {games}판의 손해가 게임당 {before:.2}번에서 {lately:.2}번으로 줄었습니다."
                ),
                Tendency::Steady => say!(
                    self,
                    "You are holding steady: your last {games} lost {lately:.2} a game, against {before:.2}.",
                    "실력이 꾸준합니다. 최근 {games}판의 손해는 게임당 {lately:.2}번, 그 전에는 {before:.2}번입니다."
                ),
                Tendency::Slipping => say!(
                    self,
                    "You have slipped: your last {games} lost {lately:.2} a game, up from {before:.2}.",
                    "조금 흔들렸습니다. 최근 {games}판의 손해가 게임당 {before:.2}번에서 {lately:.2}번으로 늘었습니다."
                ),
            },
        }
    }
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
