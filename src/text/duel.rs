//! Duels.

use super::Lang;
use crate::domain::baseball::Code;
use crate::domain::baseball::duel::{Duel, DuelOutcome, DuelRecord, Foul, Level, Opponent, Rival, Side, Standing};

labels! {
    hide_title: "Hide a number", "숫자 숨기기";
    running_scores: "Running scores", "전적";
    seats_note: "The same names keep the same running score.", "다음에도 같은 이름을 쓰면 전적이 이어집니다.";
    duel: "Duel", "대결";
    duels: "Duels", "대결";
    about_duel: "Computer or friend", "컴퓨터나 친구와";
    choose_rival: "Choose a rival", "상대 고르기";
    rival_heading: "Rival", "상대";
    under_way: "under way", "진행 중";
    same_keyboard: "(one keyboard)", "(키보드 하나로)";
    same_network: "(same network)", "(같은 네트워크)";
    by_chat: "(by chat)", "(메신저로)";
    who_plays: "Who is playing?", "누가 대결하나요?";
    digits_must_differ: "The digits must all differ.", "같은 숫자는 한 번만 쓸 수 있습니다.";
    secrets_differ: "The two did not match. Start again.", "두 번 입력한 숫자가 다릅니다. 처음부터 다시 입력하세요.";
    deal_for_me: "Deal one", "아무거나";
    hide: "Hide it", "숨기기";
    rematch: "Rematch", "재대결";
    resign_question: "Give up? It counts as a loss.", "포기할까요? 패배로 기록됩니다.";
    your_turn: "Your turn.", "내 차례입니다.";
    own_secret_prompt: "Input your secret : ", "숨길 숫자를 입력하세요 : ";
    friend_needs_screen:
        "Two friends need the full screen, which hides their numbers; use a terminal without --plain, or another --against.",
        "친구와의 대결은 숫자를 가려 주는 전체 화면에서만 됩니다. 터미널에서 --plain 없이 실행하거나 --against를 바꾸세요.";
    no_duels: "No duels yet.", "아직 대결 기록이 없습니다.";
    no_duels_note: "Choose Duel in the menu to play the computer or a friend.", "메뉴에서 대결을 고르면 컴퓨터나 친구와 겨룰 수 있습니다.";
    seats_help:
        "Wins, ties and losses are kept for each pair of names, so use the same ones next time.",
        "전적은 두 사람의 이름별로 쌓입니다. 다음에도 같은 이름을 쓰세요.";
    secret_help:
        "Type the number that the other side must find, with digits that all differ. Between friends it is typed unseen, and twice.",
        "상대가 맞힐 숫자를 서로 다른 숫자로 입력하세요. 친구와 할 때는 화면에 보이지 않게 두 번 입력합니다.";
    duel_form_help:
        "Each side hides a number, and they take turns to guess. The averages are guesses over every number. A duel that is under way resumes. A challenge is a code to send in a chat; no server is needed. The rule for 0 is in Settings.",
        "서로 숫자를 하나씩 숨기고 번갈아 맞힙니다. 평균은 정답을 맞히기까지 걸리는 횟수입니다. 하던 대결은 이어서 합니다. 도전장은 채팅으로 보내는 코드라 서버가 필요 없습니다. 0 규칙은 설정에서 바꿉니다.";
    duel_help:
        "Find the other side's number in fewer guesses. Whoever bats second always gets the last turn, so equal counts are a tie, and who starts alternates. The computer sees only the scores; its count is of the numbers that still fit them. Each player has a memo, and there are no hints. Every turn is saved.",
        "상대보다 적은 횟수로 상대의 숫자를 맞히세요. 후공에게는 항상 마지막 공격이 주어지므로 횟수가 같으면 무승부이고, 선공은 판마다 바뀝니다. 컴퓨터는 결과만 보며, 남은 후보는 그 결과에 맞는 수의 개수입니다. 메모는 각자 따로 쓰고 힌트는 없습니다. 차례마다 저장됩니다.";
    duel_result_help:
        "Giving up counts as a loss. Left and Right review that side, and show where it lost guesses. Sharing gives a code with which a friend can try the number that you were after.",
        "포기하면 패배로 기록됩니다. 좌우 방향키로 그쪽을 복기하면 어디서 손해를 봤는지 볼 수 있습니다. 공유하면 내가 풀던 숫자에 친구도 도전할 수 있는 코드가 나옵니다.";
    duel_records_help:
        "Wins, ties and losses are yours, or the first friend's. Duels are left out of the solo averages. Opening an unfinished duel resumes it. To export: homestretch records duels --output duels.csv",
        "승, 무, 패는 나 또는 첫 번째 선수 기준입니다. 대결은 혼자 하는 게임의 평균에 들어가지 않습니다. 진행 중인 대결을 열면 이어서 합니다. 내보내기: homestretch records duels --output duels.csv";
}

sentences! {
    with_own_number(name: &str, number: Code): "{name} (hid {number})", "{name} ({number} 숨김)";
    after_your_number(name: &str, number: Code): "{name} (you hid {number})", "{name} (내 숫자 {number})";
    pass_the_board(name: &str): "Take a look, then press Enter to pass to {name}.", "결과를 확인했으면 Enter를 눌러 {name} 님에게 넘기세요.";
    resume_against(rival: &str): "Resume: {rival}", "이어 하기: {rival}";
    duel_number(number: i64): "Duel {number}", "{number}번째 대결";
    duel_against(rival: &str, rules: &str): "Duel against {rival} ({rules})", "대결 상대: {rival} ({rules})";
    level_average(average: f64): "{average:.2} on average", "평균 {average:.2}번";
    hide_your_number(rival: &str): "Type a number for {rival} to find.", "상대는 {rival}입니다. 숨길 숫자를 정하세요.";
    hide_from(name: &str, other: &str): "{name}, hide your number. {other}, look away!", "{name} 님, 숨길 숫자를 입력하세요. {other} 님은 보지 마세요!";
    once_more(name: &str): "{name}, once more to be sure.", "{name} 님, 확인을 위해 한 번 더 입력하세요.";
    secret_of(name: &str, secret: Code): "{name} hid {secret}", "숨긴 숫자({name}): {secret}";
    was_dealt(name: &str): "{name} was dealt a number.", "{name} 님의 숫자는 무작위로 정했습니다.";
    few_left(count: usize): "{count} left", "후보 {count}";
    to_bat(name: &str): "{name} to bat.", "{name} 님 차례입니다.";
    is_thinking(name: &str): "{name} is thinking...", "{name} 생각 중...";
    last_chance(name: &str): "{name} hit! One last turn to tie.", "{name} 홈런! 동점을 노릴 마지막 기회입니다.";
    last_chance_for(name: &str): "Home run! {name} has one turn to tie.", "홈런! {name}에게 마지막 기회가 남았습니다.";
    may_hit(name: &str): "{name} may hit next turn.", "{name} 쪽이 곧 맞힐 것 같습니다.";
    side_missed(name: &str, guesses: &str): "{name}: no hit in {guesses}", "{name}: {guesses} 시도, 못 맞힘";
    side_hit(name: &str, guesses: &str): "{name}: hit in {guesses}", "{name}: {guesses} 만에 맞힘";
}

impl Lang {
    pub fn greeting(self, level: Level) -> &'static str {
        let (english, korean) = match level {
            Level::Rookie => ("\"Wait, did I say 7 already?\"", "\"어, 7은 아까 불렀던가요?\""),
            Level::Regular => ("\"One clue at a time.\"", "\"단서는 하나씩, 차근차근.\""),
            Level::Ace => ("\"I have counted every case.\"", "\"경우의 수는 이미 다 셌어.\""),
        };
        self.either(english, korean)
    }

    pub fn parting_words(self, level: Level, winner: Option<Side>) -> &'static str {
        let (english, korean) = match (level, winner) {
            (Level::Rookie, Some(Side::Player)) => ("\"How did you do that?\"", "\"와, 어떻게 하신 거예요?\""),
            (Level::Rookie, Some(Side::Rival)) => ("\"I won? I really won!\"", "\"제가 이겼다고요? 정말요?\""),
            (Level::Rookie, None) => ("\"Does a tie count?\"", "\"비긴 것도 잘한 거죠?\""),
            (Level::Regular, Some(Side::Player)) => ("\"Well played. Another?\"", "\"잘하시네요. 한 판 더?\""),
            (Level::Regular, Some(Side::Rival)) => ("\"Steady does it.\"", "\"역시 기본기가 답이죠.\""),
            (Level::Regular, None) => ("\"Nothing between us.\"", "\"막상막하였네요.\""),
            (Level::Ace, Some(Side::Player)) => ("\"Unlikely. But fair.\"", "\"드문 일이군. 인정하지.\""),
            (Level::Ace, Some(Side::Rival)) => ("\"As calculated.\"", "\"계산대로야.\""),
            (Level::Ace, None) => ("\"Few keep up with me.\"", "\"나를 따라오다니, 제법인데.\""),
        };
        self.either(english, korean)
    }

    pub fn guesses_of(self, rival: &Rival, side: Side) -> String {
        match (rival, side, self.side_name(rival, side)) {
            (Rival::Computer(_) | Rival::Live(_), Side::Player, _) => say!(self, "Your guesses", "내 시도"),
            (_, _, name) => say!(self, "{name}'s guesses", "{name}의 시도"),
        }
    }

    /// Says whose number the other side's guesses were aimed at. The number follows.
    pub fn number_of(self, rival: &Rival, side: Side) -> String {
        match (rival, side, self.side_name(rival, side)) {
            (Rival::Computer(_) | Rival::Live(_), Side::Player, _) => say!(self, "You hid", "내 숫자"),
            (_, _, name) => say!(self, "{name} hid", "{name}의 숫자"),
        }
    }

    pub fn opponent(self, opponent: Opponent) -> String {
        match opponent {
            Opponent::Computer(Level::Rookie) => say!(self, "Rookie", "루키"),
            Opponent::Computer(Level::Regular) => say!(self, "Regular", "주전"),
            Opponent::Computer(Level::Ace) => say!(self, "Ace", "에이스"),
            Opponent::Friend => say!(self, "A friend", "친구"),
        }
    }

    pub fn about_opponent(self, opponent: Opponent) -> String {
        match opponent {
            Opponent::Computer(Level::Rookie) => {
                say!(self, "Forgets clues, and slips.", "단서를 자꾸 잊고 실수도 합니다.")
            }
            Opponent::Computer(Level::Regular) => say!(self, "Plays like a decent human.", "웬만한 사람만큼 합니다."),
            Opponent::Computer(Level::Ace) => say!(
                self,
                "Plays the solver's best. You will need luck.",
                "늘 최선의 수를 부릅니다. 운이 따라야 이깁니다."
            ),
            Opponent::Friend => say!(
                self,
                "Two of you, at one keyboard.",
                "둘이서 숫자를 숨기고 번갈아 맞힙니다."
            ),
        }
    }

    /// The name for a friend who gives none.
    pub fn seat(self, side: Side) -> &'static str {
        match self {
            Self::English => ["Home", "Away"][side],
            Self::Korean => ["청팀", "백팀"][side],
        }
    }

    /// Gives the result in one word or name, short enough to be drawn in large letters.
    pub fn duel_headline(self, record: &DuelRecord) -> String {
        match (&record.rival, record.outcome().winner()) {
            (_, None) if record.outcome() == DuelOutcome::Tie => say!(self, "TIE", "무승부"),
            (_, None) => say!(self, "NO RESULT", "무효"),
            (Rival::Friend(names), Some(winner)) => names[winner].to_string(),
            (_, Some(Side::Player)) => say!(self, "VICTORY", "승리!"),
            (_, Some(Side::Rival)) => say!(self, "DEFEAT", "패배"),
        }
    }

    pub fn rival(self, rival: &Rival) -> String {
        match rival {
            Rival::Computer(level) => self.opponent(Opponent::Computer(*level)),
            Rival::Live([_, friend]) => friend.to_string(),
            Rival::Friend([first, second]) => format!("{first} vs {second}"),
        }
    }

    pub fn side_name(self, rival: &Rival, side: Side) -> String {
        match (rival, side) {
            (Rival::Friend(names), _) => names[side].to_string(),
            (Rival::Live([own, friend]), Side::Player) if own != friend => own.to_string(),
            (_, Side::Player) => say!(self, "You", "나"),
            (_, Side::Rival) => self.rival(rival),
        }
    }

    pub fn half_inning(self, duel: &Duel) -> String {
        let inning = duel.inning();
        let ending = match (inning % 100, inning % 10) {
            (11..=13, _) | (_, 0 | 4..) => "th",
            (_, 1) => "st",
            (_, 2) => "nd",
            (_, _) => "rd",
        };
        if duel.at_bat() == Some(duel.first()) {
            say!(self, "Top of the {inning}{ending}", "{inning}회 초")
        } else {
            say!(self, "Bottom of the {inning}{ending}", "{inning}회 말")
        }
    }

    pub fn codes_left(self, count: usize) -> String {
        let codes = self.count(count, "number", "numbers", "개");
        say!(self, "{codes} left", "남은 후보 {codes}")
    }

    pub fn duel_verdict(self, record: &DuelRecord) -> String {
        let duel = &record.duel;
        match (record.outcome(), record.foul) {
            (DuelOutcome::Void, _) => return say!(self, "Nobody wins.", "승부가 나지 않았습니다."),
            (DuelOutcome::Unfinished, _) => return say!(self, "It was never finished.", "끝나지 않은 대결입니다."),
            (_, Some(foul)) if foul != Foul::Unopened => {
                return say!(self, "You win by a foul.", "상대의 반칙으로 승리.");
            }
            _ => {}
        }
        let Some(winner) = duel.outcome().winner() else {
            let guesses = self.guesses(duel.clues(Side::Player).len());
            return say!(
                self,
                "A tie, in {guesses} each!",
                "무승부! 둘 다 {guesses} 만에 맞혔습니다."
            );
        };
        let name = self.side_name(&record.rival, winner);
        let wins = match (&record.rival, winner) {
            (Rival::Computer(_) | Rival::Live(_), Side::Player) => say!(self, "You win", "승리"),
            _ => say!(self, "{name} wins", "{name} 승리"),
        };
        let guesses = self.guesses(duel.clues(winner).len());
        match duel.resigned() {
            Some(_) => say!(self, "{wins} by forfeit.", "기권으로 {wins}."),
            None => say!(self, "{wins} in {guesses}!", "{wins}! {guesses} 만에 맞혔습니다."),
        }
    }

    /// Tells the result as the player would to someone else, for sharing.
    pub fn duel_told(self, record: &DuelRecord) -> String {
        let rival = self.rival(&record.rival);
        let guesses = self.guesses(record.duel.clues(Side::Player).len());
        match (&record.rival, record.outcome()) {
            (Rival::Friend(_), _) => format!("{rival}: {}", self.duel_verdict(record)),
            _ if record.foul.is_some() || record.duel.resigned() == Some(Side::Rival) => {
                format!("vs {rival}: {}", self.duel_verdict(record))
            }
            (_, DuelOutcome::Won) => say!(self, "Beat {rival} in {guesses}", "{rival} 상대로 {guesses} 만에 승리"),
            (_, DuelOutcome::Tie) => say!(
                self,
                "Tied with {rival} in {guesses}",
                "{rival} 상대로 무승부({guesses})"
            ),
            (_, _) => say!(self, "Lost to {rival}", "{rival}에게 패배"),
        }
    }

    pub fn duel_in_brief(self, record: &DuelRecord) -> String {
        let outcome = record.outcome();
        if let (Rival::Friend(names), Some(winner)) = (&record.rival, outcome.winner()) {
            let name = &names[winner];
            return say!(self, "{name} won", "{name} 승");
        }
        match outcome {
            DuelOutcome::Won if record.foul.is_some() => say!(self, "won, foul", "반칙승"),
            DuelOutcome::Won => say!(self, "won", "승"),
            DuelOutcome::Lost => say!(self, "lost", "패"),
            DuelOutcome::Tie => say!(self, "tie", "무"),
            DuelOutcome::GaveUp => say!(self, "gave up", "기권"),
            DuelOutcome::Void => say!(self, "void", "무효"),
            DuelOutcome::Unfinished => say!(self, "playing", "진행 중"),
        }
    }

    /// Gives the running score in full, such as "You 3 : 2 Ace, 1 tie".
    pub fn running_score(self, rival: &Rival, standing: Standing) -> String {
        let score = self.bare_running_score(rival, standing);
        match standing.ties {
            0 => score,
            ties => format!("{score}, {}", self.count(ties, "tie", "ties", "무")),
        }
    }

    pub fn bare_running_score(self, rival: &Rival, standing: Standing) -> String {
        let [first, second] = Side::BOTH.map(|side| self.side_name(rival, side));
        let [wins, losses] = standing.wins;
        format!("{first} {wins} : {losses} {second}")
    }

    pub fn tally_of(self, standing: Standing) -> String {
        let [wins, losses] = standing.wins;
        let ties = standing.ties;
        say!(self, "{wins}W {ties}T {losses}L", "{wins}승 {ties}무 {losses}패")
    }
}
