//! Puzzles, their rating, and the command that plays one.

use super::Lang;
use super::facts::{TOPIC, number_with_particle};
use crate::domain::baseball::deduction::Technique;
use crate::domain::baseball::puzzle::{Attempt, Deal, Lesson, Level, Puzzle, Source};
use crate::domain::baseball::{Code, Outcome, Rules, Score, ZeroRule};

labels! {
    puzzle: "Puzzle", "퍼즐";
    puzzles: "Puzzles", "퍼즐";
    about_puzzles: "Logic, no luck", "추리로만 풀기";
    lessons: "Lessons", "배우기";
    todays_puzzle: "Today's puzzle", "오늘의 퍼즐";
    ladder: "Ladder", "단계별 도전";
    your_games: "From your games", "내 게임에서";
    about_lessons: "Each short puzzle teaches one technique.", "짧은 퍼즐로 푸는 방법을 하나씩 배웁니다.";
    about_todays_puzzle: "The same for everyone. It gets harder from Monday to Sunday.", "모두가 같은 문제를 풉니다. 월요일에서 일요일로 갈수록 어려워집니다.";
    about_ladder: "The level follows your rating.", "레이팅에 맞는 레벨이 나옵니다.";
    about_your_games: "Positions where you could have known the number, and guessed another.", "정답을 알 수 있었는데도 다른 수를 불렀던 장면입니다.";
    all_done: "All done", "모두 마침";
    none_missed: "None missed", "놓친 장면 없음";
    looking: "Looking...", "찾는 중...";
    making_a_puzzle: "Making a puzzle...", "퍼즐을 만드는 중...";
    answer: "Answer", "정답 내기";
    next_puzzle: "Next puzzle", "다음 퍼즐";
    your_rating: "Rating", "레이팅";
    level_heading: "Level", "레벨";
    not_rated_yet: "Finish today's puzzle or one on the ladder, and your rating starts here.", "오늘의 퍼즐이나 단계별 도전을 마치면 여기에 레이팅이 나타납니다.";
    not_rated: "This one is not rated.", "이 퍼즐은 레이팅에 들어가지 않습니다.";
    needed_no_help: "No hint was needed.", "힌트를 보지 않았습니다.";
    how_it_goes: "How it can be solved", "풀이";
    puzzle_prompt: "One number fits all the clues. Work it out on the memo (Tab), then type it.", "모든 단서에 맞는 수는 하나뿐입니다. 메모(Tab)로 추리한 뒤 입력하세요.";
    puzzle_prompt_in_brief: "Type the one number that fits.", "모든 단서에 맞는 수를 입력하세요.";
    scores_in_brief: "S counts digits in the right place, and B those in another place.", "S는 자리까지 맞은 숫자, B는 자리만 다른 숫자의 개수입니다.";
    memo_has_the_answer: "Your memo holds the answer. Type it in.", "메모에 정답이 나와 있습니다. 그대로 입력하세요.";
    hints_gave_the_answer: "The steps so far give the answer.", "지금까지의 풀이로 정답을 알 수 있습니다.";
    already_answered: "You have tried that answer.", "이미 냈던 답입니다.";
    find_the_one: "Only one number fits them all.", "모든 단서에 맞는 수는 하나뿐입니다.";
    answer_prompt: "Answer (h hint, g give up, q quit): ", "정답 (h 힌트, g 포기, q 종료): ";
    no_puzzles: "No puzzles yet.", "아직 푼 퍼즐이 없습니다.";
    no_puzzles_note: "Open Puzzles from the menu, and each one will be listed here.", "메뉴에서 퍼즐을 풀면 여기에 기록이 쌓입니다.";
    puzzles_help:
        "A puzzle is a few clues that only one number fits, so it needs no guessing. Levels 1 and 2 have three digits, and the rest have four. Levels 1 and 3 can be solved one clue at a time, 2 and 4 need two clues at once, and 5 needs three. Today's puzzle and the ladder count for your rating.",
        "퍼즐은 단서 몇 개에 맞는 단 하나의 수를 찾는 문제라서 찍을 필요가 없습니다. 레벨 1, 2는 세 자리이고 나머지는 네 자리입니다. 레벨 1, 3은 단서를 하나씩 보면 풀리고, 2, 4는 두 개를, 5는 세 개를 함께 보아야 합니다. 오늘의 퍼즐과 단계별 도전은 레이팅에 들어갑니다.";
    puzzle_help:
        "Find the one number that fits every clue. Its digits all differ. Strikes (S) count a clue's digits that are in the right place, and balls (B) those that belong in another. Tab opens the memo, where a mark goes from no to yes to blank. A hint comes in three stages: where to look, the technique, and the step. The puzzle is saved when you leave.",
        "모든 단서에 맞는 단 하나의 수를 찾으세요. 정답의 숫자는 모두 다릅니다. 스트라이크(S)는 자리까지 맞은 숫자, 볼(B)은 자리만 다른 숫자의 개수입니다. Tab으로 메모를 열고, 칸을 누를 때마다 아님, 맞음, 빈칸으로 바뀝니다. 힌트는 볼 곳, 푸는 방법, 풀이의 세 단계로 나옵니다. 나가도 퍼즐은 저장됩니다.";
    puzzle_records_help:
        "The rating rises when you earn more of a puzzle's points than was expected at its level, and falls when you earn fewer. Opening an unfinished puzzle resumes it. To export: homestretch records puzzles --output puzzles.csv",
        "그 레벨에서 기대되는 것보다 높은 점수를 얻으면 레이팅이 오르고, 낮으면 내려갑니다. 진행 중인 퍼즐을 열면 이어서 풉니다. 내보내기: homestretch records puzzles --output puzzles.csv";
}

sentences! {
    puzzle_number(number: i64): "Puzzle {number}", "{number}번째 퍼즐";
    level_is(level: Level): "Level {level}", "레벨 {level}";
    points(points: usize): "{points} points", "{points}점";
    positions_waiting(count: usize): "{count} waiting", "{count}개 남음";
    next_level_at(level: usize, rating: i32): "Level {level} opens at {rating}.", "{rating}부터 레벨 {level}입니다.";
    rating_moved(now: i32, change: i32): "Rating {now} ({change:+})", "레이팅 {now} ({change:+})";
    rating_is(rating: i32): "Rating {rating}", "레이팅 {rating}";
}

impl Lang {
    /// Says above all whether 0 may come first, since that differs from the usual game.
    pub fn puzzle_rules(self, rules: Rules) -> String {
        match rules.zero() {
            ZeroRule::Anywhere => say!(self, "0 may come first", "맨 앞에 0 가능"),
            ZeroRule::NotFirst => say!(self, "no leading 0", "맨 앞 0 금지"),
            ZeroRule::Never => say!(self, "no 0 at all", "0 없음"),
        }
    }

    pub fn deal(self, deal: &Deal) -> String {
        let level = self.level_is(deal.level);
        match &deal.source {
            Source::Ladder(_) | Source::ChosenSeed(_) => level,
            Source::Daily(date) => format!("{date}, {level}"),
            Source::Lesson(lesson) => self.lesson(*lesson),
            Source::Game(_) => say!(self, "From your game", "내 게임에서"),
        }
    }

    pub fn lesson(self, lesson: Lesson) -> String {
        let (number, count, name) = (lesson.number(), Lesson::ALL.len(), self.technique(lesson.technique));
        say!(
            self,
            "Lesson {number}/{count}: {name}",
            "배우기 {number}/{count}: {name}"
        )
    }

    pub fn puzzle_costs(self) -> String {
        let (wrong, hint) = (Attempt::WRONG_ANSWER_COST, Attempt::HINT_COST);
        say!(
            self,
            "A wrong answer costs {wrong} points, and each stage of a hint {hint}.",
            "틀리면 {wrong}점, 힌트는 누를 때마다 {hint}점이 깎입니다."
        )
    }

    /// Names the first clue that the answer breaks.
    pub fn wrong_answer(self, puzzle: &Puzzle, answer: Code) -> String {
        let topic = number_with_particle(answer, TOPIC);
        let Some(index) = puzzle.broken_by(answer) else {
            return say!(self, "{answer} is not the number.", "{topic} 정답이 아닙니다.");
        };
        let (number, clue) = (index + 1, puzzle.clues[index]);
        let (guess, was, would) = (
            clue.guess,
            self.score(clue.score),
            self.score(Score::of(clue.guess, answer)),
        );
        let guessed = number_with_particle(guess, TOPIC);
        say!(
            self,
            "{answer} breaks clue {number}: {guess} would be {would}, but it was {was}.",
            "{topic} {number}번 단서에 어긋납니다. 그 수가 정답이면 {guessed} {would}인데, 실제로는 {was}입니다."
        )
    }

    /// How the attempt stands, in a few words.
    pub fn attempt_in_brief(self, attempt: &Attempt) -> String {
        match attempt.outcome() {
            Outcome::Won => self.points(attempt.points()),
            other => self.outcome(other),
        }
    }

    pub fn attempt_told(self, attempt: &Attempt) -> String {
        let points = self.points(attempt.points());
        match attempt.outcome() {
            Outcome::Won => say!(self, "Solved for {points}", "풀었습니다: {points}"),
            Outcome::GaveUp => say!(self, "Gave up", "포기했습니다"),
            Outcome::Unfinished => self.can_you_solve_it().to_owned(),
        }
    }

    pub fn wrong_answer_count(self, count: usize) -> String {
        let answers = self.count(count, "wrong answer", "wrong answers", "번");
        say!(self, "{answers}.", "{answers} 틀렸습니다.")
    }

    pub fn helped_with(self, techniques: &[Technique]) -> String {
        let names: Vec<&str> = techniques.iter().map(|&technique| self.technique(technique)).collect();
        self.help_line(&names.join(", "))
    }

    /// Each technique comes with the number of puzzles in which it needed a hint.
    pub fn help_needed(self, counts: &[(Technique, usize)]) -> String {
        let counted = |&(technique, count): &(Technique, usize)| format!("{} ({count})", self.technique(technique));
        self.help_line(&counts.iter().map(counted).collect::<Vec<_>>().join(", "))
    }

    fn help_line(self, list: &str) -> String {
        match list {
            "" => self.needed_no_help().to_owned(),
            _ => say!(self, "Needed help with: {list}", "힌트를 본 풀이법: {list}"),
        }
    }

    /// The title, the rule for 0, and a line for each clue.
    pub fn puzzle_lines(self, attempt: &Attempt) -> Vec<String> {
        let (puzzle, deal, rules) = (
            self.puzzle(),
            self.deal(&attempt.deal),
            self.puzzle_rules(attempt.puzzle.rules),
        );
        let mut lines = vec![format!("Homestretch {puzzle}: {deal} ({rules})")];
        lines.extend(
            attempt
                .puzzle
                .clues
                .iter()
                .map(|clue| format!("{}  {}", clue.guess, self.score(clue.score))),
        );
        lines.push(self.find_the_one().to_owned());
        lines
    }
}
