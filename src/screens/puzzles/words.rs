//! The sentences of this feature, in English and Korean.

use crate::domain::baseball::deduction::Technique;
use crate::domain::baseball::puzzle::Attempt;
use crate::text::Lang;

labels! {
    lessons: "Lessons", "배우기";
    ladder: "Ladder", "단계별 도전";
    your_games: "From your games", "내 게임에서";
    about_lessons: "Watch one technique at work, and then try it.", "푸는 방법을 하나씩 예제로 보고 직접 풀어 봅니다.";
    about_ladder: "Solve cleanly and quickly, and the puzzles get harder.", "실수 없이 빨리 풀수록 더 어려운 레벨이 나옵니다.";
    about_your_games: "Positions where you could have known the number, and guessed another.", "정답을 알 수 있었는데도 다른 수를 불렀던 장면입니다.";
    an_example: "Example", "예제";
    next_step: "Next step", "다음 단계";
    previous_step: "Step back", "이전 단계";
    skip_the_example: "Skip", "건너뛰기";
    your_own_puzzle: "Your turn", "직접 풀기";
    lesson_basics: "One number fits all these clues. S counts digits in the right place, and B those in another.", "모든 단서에 맞는 수는 하나뿐입니다. S는 자리까지, B는 숫자만 맞은 개수입니다.";
    watch_one_first: "Enter shows it a step at a time.", "Enter를 누르면 한 단계씩 보여 줍니다.";
    now_solve_one: "That is the number. Now solve one yourself.", "정답이 나왔습니다. 이제 직접 풀어 보세요.";
    all_done: "All done", "모두 마침";
    none_missed: "None missed", "놓친 장면 없음";
    looking: "Looking...", "찾는 중...";
    making_a_puzzle: "Making a puzzle...", "퍼즐을 만드는 중...";
    answer: "Answer", "정답 내기";
    next_puzzle: "Next puzzle", "다음 퍼즐";
    your_rating: "Rating", "레이팅";
    not_rated_yet: "Finish today's puzzle or one on the ladder, and your rating starts here.", "오늘의 퍼즐이나 단계별 도전을 마치면 여기에 레이팅이 나타납니다.";
    how_it_goes: "How it can be solved", "풀이";
    puzzle_prompt: "One number fits all the clues. Work it out on the memo (Tab), then type it.", "모든 단서에 맞는 수는 하나뿐입니다. 메모(Tab)로 추리한 뒤 입력하세요.";
    puzzle_prompt_in_brief: "Type the one number that fits.", "모든 단서에 맞는 수를 입력하세요.";
    scores_in_brief: "S counts digits in the right place, and B those in another place.", "S는 자리까지 맞은 숫자, B는 자리만 다른 숫자의 개수입니다.";
    memo_has_the_answer: "Your memo holds the answer. Type it in.", "메모에 정답이 나와 있습니다. 그대로 입력하세요.";
}

sentences! {
    best_rating(rating: i32): "Your best is {rating}.", "최고 기록은 {rating}입니다.";
    usual_time(time: &str): "Your usual time at this level is {time}.", "이 레벨은 보통 {time} 만에 풉니다.";
    positions_waiting(count: usize): "{count} waiting", "{count}개 남음";
    next_level_at(level: usize, rating: i32): "Level {level} opens at {rating}.", "{rating}부터 레벨 {level}입니다.";
}

impl Lang {
    pub fn puzzle_costs(self) -> String {
        let (wrong, hint) = (Attempt::WRONG_ANSWER_COST, Attempt::HINT_COST);
        say!(
            self,
            "A wrong answer costs {wrong} points, and each stage of a hint {hint}.",
            "틀리면 {wrong}점, 힌트는 누를 때마다 {hint}점이 깎입니다."
        )
    }

    pub fn wrong_answer_count(self, count: usize) -> String {
        let answers = self.count(count, "wrong answer", "wrong answers", "번");
        say!(self, "{answers}.", "{answers} 틀렸습니다.")
    }

    pub fn helped_with(self, techniques: &[Technique]) -> String {
        let names: Vec<&str> = techniques.iter().map(|&technique| self.technique(technique)).collect();
        self.help_line(&names.join(", "))
    }
}
