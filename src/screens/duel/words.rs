//! The sentences of this feature, in English and Korean.

use crate::domain::baseball::Code;
use crate::domain::baseball::duel::{Duel, DuelOutcome, DuelRecord, Level, Opponent, Rival, Side};
use crate::domain::live::Interface;
use crate::text::{Lang, harmless};

labels! {
    pass_on: "Pass on", "넘기기";
    send_challenge: "Send a challenge", "도전장 보내기";
    take_challenge: "Take a challenge", "도전장 받기";
    about_sending: "Hide a number in a code, for a friend who is elsewhere.", "내가 낸 문제를 코드로 만들어 친구에게 보냅니다.";
    code_placeholder: "paste the code", "코드 붙여 넣기";
    hide_for_friend: "Choose the number for your friend to find.", "친구가 맞힐 숫자를 정하세요.";
    make_code: "Make the code", "코드 만들기";
    hide_title: "Hide a number", "숫자 숨기기";
    seats_note: "The same names keep the same running score.", "다음에도 같은 이름을 쓰면 전적이 이어집니다.";
    the_computer: "The computer", "컴퓨터와";
    your_friends: "Friends", "사람과";
    under_way: "A duel is under way.", "진행 중인 대결이 있습니다.";
    who_plays: "Who is playing?", "누가 대결하나요?";
    digits_must_differ: "The digits must all differ.", "같은 숫자는 한 번만 쓸 수 있습니다.";
    secrets_differ: "The two did not match. Start again.", "두 번 입력한 숫자가 다릅니다. 처음부터 다시 입력하세요.";
    deal_for_me: "Deal one", "아무거나";
    hide: "Hide it", "숨기기";
    rematch: "Rematch", "재대결";
    resign_question: "Give up? It counts as a loss.", "포기할까요? 패배로 기록됩니다.";
    your_turn: "Your turn.", "내 차례입니다.";
    live_duel: "Live duel", "실시간 대결";
    host_live: "Host a live duel", "실시간 방 만들기";
    join_live: "Join a live duel", "실시간 방 참가";
    about_hosting: "Get a code for a friend on your network.", "같은 네트워크의 친구에게 줄 코드를 받습니다.";
    your_name: "Your name", "내 이름";
    join_code: "Code", "코드";
    other_address: "Address", "주소";
    address_example: "only for a tunnel", "터널을 쓸 때만";
    network: "Network", "네트워크";
    copy_invitation: "Copy", "복사";
    new_code: "New code", "새 코드";
    new_code_by_key: "For another friend, press n for a new code.", "다른 친구와 하려면 n을 눌러 새 코드를 받으세요.";
    claim_the_win: "Claim the win", "승리 선언";
    claim_by_key: "Press c to claim the win, or go on waiting.", "c를 눌러 승리를 선언하거나 계속 기다리세요.";
    leave_question: "Leave the duel? That gives it up, and counts as a loss.", "대결에서 나갈까요? 기권패로 기록됩니다.";
    leave_unclaimed_question: "Leave the duel? That counts as a loss, although you could claim the win with c.", "대결에서 나갈까요? c로 승리를 선언하지 않고 나가면 기권패로 기록됩니다.";
    leave_unchecked_question: "Leave now? The result then stands, with your rival's scores unchecked.", "지금 나갈까요? 상대의 판정을 검증하지 않은 채 결과가 확정됩니다.";
    go_ahead: "Go ahead?", "계속할까요?";
    code_of_another_duel: "That code is for another duel. Press Esc, and first claim or give up this one.", "다른 대결의 코드입니다. Esc로 돌아가 이 대결부터 승리 선언이나 기권으로 끝내세요.";
    try_again: "Try again", "다시 시도";
    tell_the_code: "Tell your friend this code.", "친구에게 이 코드를 알려 주세요.";
    where_to_enter_it: "They enter it under Duel, Join a live duel.", "친구는 '대결 > 실시간 방 참가'에 입력하면 됩니다.";
    only_this_machine: "Only this machine can reach this address.", "이 주소에는 이 컴퓨터에서만 접속할 수 있습니다.";
}

sentences! {
    with_own_number(name: &str, number: Code): "{name} (hid {number})", "{name} ({number} 숨김)";
    after_your_number(name: &str, number: Code): "{name} seeks {number}", "{name}: {number}";
    pass_the_board(name: &str): "Take a look, then press Enter to pass to {name}.", "결과를 확인했으면 Enter를 눌러 {name} 님에게 넘기세요.";
    level_average(average: f64): "{average:.1} guesses on average", "평균 {average:.1}번";
    hide_your_number(rival: &str): "Type a number for {rival} to find.", "상대는 {rival}입니다. 숨길 숫자를 정하세요.";
    hide_from(name: &str, other: &str): "{name}, hide your number. {other}, look away!", "{name} 님, 숨길 숫자를 입력하세요. {other} 님은 보지 마세요!";
    once_more(name: &str): "{name}, once more to be sure.", "{name} 님, 확인을 위해 한 번 더 입력하세요.";
    was_dealt(name: &str): "{name} was dealt a number.", "{name} 님의 숫자는 무작위로 정했습니다.";
    few_left(count: usize): "{count} numbers", "후보 {count}개";
    to_bat(name: &str): "{name} to bat.", "{name} 님 차례입니다.";
    is_thinking(name: &str): "{name} is thinking...", "{name} 생각 중...";
    last_chance(name: &str): "{name} hit! One last turn to tie.", "{name} 홈런! 동점을 노릴 마지막 기회입니다.";
    last_chance_for(name: &str): "Home run! {name} has one turn to tie.", "홈런! {name}에게 마지막 기회가 남았습니다.";
    may_hit(name: &str): "{name} may hit next turn.", "{name} 쪽이 곧 맞힐 것 같습니다.";
    code_is_for(name: &str): "This code is for {name} alone.", "{name} 님만 쓸 수 있는 코드입니다.";
    connecting_to(address: &str): "Connecting to {address}...", "{address}에 연결하는 중...";
    is_hiding(name: &str): "Waiting for {name} to hide a number...", "{name} 님이 숫자를 숨기는 중...";
    is_opening(name: &str): "Waiting for {name} to open their number...", "{name} 님의 숫자 공개를 기다리는 중...";
    awaits_score(guess: Code): "{guess} is on its way...", "{guess} 판정을 기다리는 중...";
    guess_is_ready(guess: Code): "Next: {guess}", "다음 수: {guess}";
    wants_a_rematch(name: &str): "{name} is ready for a rematch.", "{name} 님이 재대결을 기다립니다.";
}

impl Lang {
    pub fn greeting(self, level: Level) -> &'static str {
        let (english, korean) = match level {
            Level::Rookie => ("\"Wait, did I say 7 already?\"", "\"어, 7은 아까 불렀던가요?\""),
            Level::Regular => ("\"One clue at a time.\"", "\"단서는 하나씩, 차근차근 볼게요.\""),
            Level::Ace => ("\"I have counted every case.\"", "\"경우의 수는 이미 다 셌어요.\""),
        };
        self.either(english, korean)
    }

    pub fn parting_words(self, level: Level, winner: Option<Side>) -> &'static str {
        let (english, korean) = match (level, winner) {
            (Level::Rookie, Some(Side::Player)) => ("\"How did you do that?\"", "\"와, 어떻게 하신 거예요?\""),
            (Level::Rookie, Some(Side::Rival)) => ("\"I won? I really won!\"", "\"제가 이겼다고요? 정말요?\""),
            (Level::Rookie, None) => ("\"Does a tie count?\"", "\"비긴 것도 잘한 거죠?\""),
            (Level::Regular, Some(Side::Player)) => ("\"Well played. Another?\"", "\"잘하시네요. 한 판 더 할까요?\""),
            (Level::Regular, Some(Side::Rival)) => ("\"Steady does it.\"", "\"역시 기본기가 답이죠.\""),
            (Level::Regular, None) => ("\"Nothing between us.\"", "\"막상막하였네요.\""),
            (Level::Ace, Some(Side::Player)) => ("\"Unlikely. But fair.\"", "\"드문 일이네요. 인정할게요.\""),
            (Level::Ace, Some(Side::Rival)) => ("\"As calculated.\"", "\"계산대로예요.\""),
            (Level::Ace, None) => ("\"Few keep up with me.\"", "\"저를 따라오다니, 대단하네요.\""),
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

    pub fn interface(self, interface: &Interface) -> String {
        format!("{} ({})", interface.ip, harmless(&interface.name))
    }
}
