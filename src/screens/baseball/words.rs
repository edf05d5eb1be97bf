//! The sentences of this feature, in English and Korean.

use crate::domain::baseball::progress::Loss;
use crate::domain::baseball::{Clue, Code, Rules};
use crate::domain::solver::{Grade, Review, Turn, Verdict};
use crate::text::Lang;
use crate::text::facts::number_with_particle;

labels! {
    hint_question: "Take a hint? This game will then be left out of your best and your average.", "힌트를 볼까요? 이 게임은 최고 기록과 평균에서 빠집니다.";
    best_guess: "Best guess", "최선의 수";
    turn: "Other guess", "다른 시도";
    practise: "Practise from here", "여기서부터 연습";
    reviewing: "Reviewing the guesses...", "복기하는 중...";
    known_by_then: "What was known by then", "그때까지 알 수 있었던 것";
    left_by_score: "Numbers left after each score", "결과별로 남는 후보";
    practice: "Practice", "연습";
    practice_note: "The same clues, and a fresh number that fits them. Nothing is recorded.", "단서는 그대로, 정답만 새로 뽑았습니다. 기록에는 남지 않습니다.";
    practice_is_unrecorded: "A practice is not recorded.", "연습은 기록에 남지 않습니다.";
    look_closer: "Look closer", "이 시도 보기";
    press_for_why: "Press w to see why.", "w를 누르면 이유를 볼 수 있습니다.";
    par_means: "How many guesses perfect play needs, on average.", "매번 최선의 수를 부를 때의 평균 시도 횟수입니다.";
    lost_means: "The guesses that your choices added, on average.", "고른 수 때문에 평균적으로 더 쓰게 된 횟수입니다.";
    luck_means: "The guesses that the scores saved you, or with a minus, cost you.", "결과 덕분에 아낀 횟수입니다. 음수면 더 쓴 횟수입니다.";
    seed_means: "Start with --seed and this word to get the same number again.", "--seed에 넣으면 같은 정답이 다시 나옵니다.";
    brief_legend: "S: right place. B: another place.", "S: 자리까지 맞음, B: 자리만 다름";
    first_guess_prompt: "Find the hidden number. Its digits all differ.", "숨은 정답을 맞혀 보세요. 숫자는 모두 다릅니다.";
    enter_plays_it: "Enter plays it.", "Enter로 부르세요.";
    number_is_hidden: "The number stays hidden until the game is over.", "정답은 게임이 끝나야 볼 수 있습니다.";
    equals_best: "That equals your best.", "최고 기록과 같습니다.";
    history: "Guesses", "시도 기록";
    resumed: "Resumed where you left off.", "하던 게임을 이어서 합니다.";
    daily_needs_a_guess: "Make one guess before giving up the daily.", "오늘의 숫자는 한 번은 시도해야 포기할 수 있습니다.";
    new_best: "A new personal best!", "최고 기록 경신!";
    first_scored_win: "Your first win without hints!", "힌트 없이 거둔 첫 성공입니다!";
}

sentences! {
    best_is_a_probe(guess: Code): "{guess} could not be the number, but its score would have told the most.", "{guess}: 정답은 아니지만 후보를 가장 잘 가려냅니다.";
    side_missed(name: &str, guesses: &str): "{name}: no hit in {guesses}", "{name}: {guesses} 시도, 못 맞힘";
    side_hit(name: &str, guesses: &str): "{name}: hit in {guesses}", "{name}: {guesses} 만에 맞힘";
    turn_of(turn: usize, turns: usize): "Guess {turn} of {turns}", "시도 {turn}/{turns}";
    played_split(guess: Code): "Played: {guess}", "부른 수 {guess}";
    best_split(guess: Code): "Best: {guess}", "최선 {guess}";
    unscored(reason: &str): "It does not count for your best or average ({reason}).", "최고 기록과 평균에서 제외: {reason}";
}

impl Lang {
    pub fn accuracy_of(self, rules: Rules, loss: Loss) -> String {
        let accuracy = self.accuracy(rules, loss);
        say!(self, "accuracy {accuracy}", "정확도 {accuracy}")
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
                "By {noun} {numbers}, {guess} could not be the number, but its score told a lot.",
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

    pub fn type_digits(self, missing: usize, has_begun: bool) -> String {
        let digits = self.count(missing, "digit", "digits", "개");
        if has_begun {
            say!(self, "{digits} to go.", "{digits} 더 입력하세요.")
        } else {
            say!(self, "Type {digits}.", "숫자 {digits}를 입력하세요.")
        }
    }

    /// What a score says about its guess.
    pub fn meaning_of(self, Clue { guess, score }: Clue) -> String {
        let are = |count: u8| {
            if count == 1 {
                format!("{count} digit is")
            } else {
                format!("{count} digits are")
            }
        };
        let (strikes, balls) = (score.strikes, score.balls);
        let (placed, misplaced) = (are(strikes), are(balls));
        match (strikes, balls) {
            (0, 0) => say!(
                self,
                "{guess}: none of these digits is in the number.",
                "{guess}: 정답에 있는 숫자가 하나도 없습니다."
            ),
            (_, 0) => say!(
                self,
                "{guess}: {placed} right, and in the right place.",
                "{guess}: 숫자 {strikes}개가 자리까지 맞습니다."
            ),
            (0, _) => say!(
                self,
                "{guess}: {misplaced} right, but in the wrong place.",
                "{guess}: 숫자 {balls}개가 맞지만 자리가 다릅니다."
            ),
            (_, _) => say!(
                self,
                "{guess}: {placed} in the right place, and {balls} more in the wrong place.",
                "{guess}: 숫자 {strikes}개는 자리까지 맞고, {balls}개는 자리가 다릅니다."
            ),
        }
    }

    pub fn guess_number(self, number: usize) -> String {
        let nth = self.ordinal(number);
        say!(self, "Guess {number}", "{nth} 시도")
    }

    pub fn numbers_left(self, count: usize) -> String {
        let numbers = self.count(count, "number", "numbers", "개");
        say!(self, "{numbers} left", "후보 {numbers} 남음")
    }

    /// A guess in a few words.
    pub fn remark_on(self, turn: &Turn) -> String {
        let best = turn.best;
        match turn.grade() {
            Grade::Hit => String::new(),
            Grade::Given => say!(self, "Given", "주어진 수"),
            Grade::Best => say!(self, "The best guess", "최선의 수"),
            Grade::Good => say!(self, "A good guess", "좋은 수"),
            Grade::Wasted if turn.before == 1 => say!(self, "Only {best} could fit", "후보는 {best}뿐"),
            Grade::Weak | Grade::Wasted => say!(self, "{best} was better", "더 나은 수: {best}"),
        }
    }

    /// Where the game was won or lost, with no figure that needs explaining.
    pub fn turning_point(self, review: &Review) -> String {
        let verdict = review.verdict();
        let narrowing = |&(_, turn): &(usize, &Turn)| turn.before / turn.after.max(1);
        let judged = review
            .turns
            .iter()
            .enumerate()
            .filter(|(_, turn)| turn.is_judged() && turn.after < turn.before);
        match (verdict, judged.max_by_key(narrowing)) {
            (Verdict::Costliest { turn, guess, best, .. }, _) => {
                let nth = self.ordinal(turn);
                say!(
                    self,
                    "The {nth} guess cost the most: {best} was a better try than {guess}.",
                    "{nth} 시도가 가장 아쉽습니다. {guess}보다 {best} 쪽이 나았습니다."
                )
            }
            (Verdict::Flawless { .. } | Verdict::NearlyFlawless, Some((index, &Turn { before, after, .. }))) => {
                let nth = self.ordinal(index + 1);
                say!(
                    self,
                    "Well played. The {nth} guess did the most, and cut {before} numbers to {after}.",
                    "잘 풀었습니다. {nth} 시도에서 후보를 {before}개에서 {after}개로 크게 줄였습니다."
                )
            }
            (Verdict::GambleWon | Verdict::Flawless { .. } | Verdict::NearlyFlawless, None) => {
                say!(self, "Found at the first try.", "한 번에 맞혔습니다.")
            }
            _ => self.verdict(verdict),
        }
    }

    pub fn short_of_best(self, gap: usize) -> String {
        let guesses = self.guesses(gap);
        say!(
            self,
            "That is {guesses} more than your best.",
            "최고 기록보다 {guesses} 많습니다."
        )
    }
}
