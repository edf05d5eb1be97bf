//! Live duels.

use super::Lang;
use super::puzzles::clock;
use crate::domain::baseball::Score;
use crate::domain::baseball::duel::{DuelRecord, Foul, Side};
use crate::domain::live::Awaited;
use crate::domain::live::Wait;
use crate::domain::live::{CodeFault, Invitation, LinkState, Seat, Trouble};
use crate::domain::racing::Name;

labels! {
    about_joining: "Enter the code that the host has.", "방장에게 받은 코드를 입력합니다.";
    waiting_for_a_friend: "Waiting for a friend...", "친구를 기다리는 중...";
}

sentences! {
    how_to_resume(name: &str): "Your duel with {name} is still open. Come back to it within a minute, or they can claim the win.", "{name} 님과의 대결이 아직 끝나지 않았습니다. 1분 안에 돌아오지 않으면 상대가 승리를 선언할 수 있습니다.";
    waiting_for_return(name: &str): "Waiting for {name} to come back...", "{name} 님이 돌아오기를 기다리는 중...";
    join_command(invitation: &Invitation): "homestretch duel --join {invitation}", "homestretch duel --join {invitation}";
}

impl Lang {
    pub fn live_name(self, given: Option<Name>, seat: Seat) -> Name {
        given
            .or(Name::from_record(self.seat_name(seat)))
            .expect("a seat's name is a name")
    }

    /// The name for someone who gives none.
    pub fn seat_name(self, seat: Seat) -> &'static str {
        match seat {
            Seat::Host => self.either("Host", "방장"),
            Seat::Guest => self.either("Guest", "손님"),
        }
    }

    pub fn code_fault(self, fault: CodeFault) -> String {
        match fault {
            CodeFault::Length { found: 0, .. } => self.about_joining().to_owned(),
            CodeFault::Length { expected, found } => say!(
                self,
                "A live duel's code has {expected} characters, not {found}; check it.",
                "실시간 대결 코드는 {expected}글자인데 지금은 {found}글자입니다. 다시 확인하세요."
            ),
            CodeFault::Mistyped => say!(
                self,
                "The code is mistyped; check it, or paste it.",
                "코드에 틀린 글자가 있습니다. 다시 확인하거나 붙여 넣으세요."
            ),
            CodeFault::NeedsAddress => say!(
                self,
                "This code holds no address; give the --address that came with it.",
                "이 코드에는 주소가 없습니다. 함께 받은 --address도 입력하세요."
            ),
            CodeFault::BadAddress => say!(
                self,
                "The host's address must be HOST:PORT, such as 192.168.0.7:4720.",
                "방장의 주소는 192.168.0.7:4720처럼 호스트:포트 형식으로 쓰세요."
            ),
        }
    }

    /// Says what is wrong with the link, if anything is.
    pub fn link_trouble(self, link: &LinkState, friend: Option<&str>) -> Option<String> {
        let name = friend.map_or_else(
            || say!(self, "Your friend", "친구"),
            |name| say!(self, "{name}", "{name} 님"),
        );
        let subject = if friend.is_some() { "이" } else { "가" };
        Some(match link.trouble.as_ref()? {
            Trouble::AddressInUse => say!(
                self,
                "That port is in use; close what has it, or host with --address and port 0.",
                "이미 쓰고 있는 포트입니다. 그 프로그램을 닫거나, --address에 포트 0을 주어 방을 만드세요."
            ),
            Trouble::ForeignAddress => say!(
                self,
                "This machine does not have that address; choose another network, or another --address.",
                "이 컴퓨터의 주소가 아닙니다. 다른 네트워크나 다른 --address를 고르세요."
            ),
            Trouble::CannotListen(cause) => say!(
                self,
                "Cannot open the link ({cause}); try another --address.",
                "연결을 열 수 없습니다({cause}). 다른 --address로 해 보세요."
            ),
            Trouble::UnknownHost => say!(
                self,
                "No machine has that name; check --address.",
                "그런 이름의 컴퓨터를 찾을 수 없습니다. --address를 확인하세요."
            ),
            Trouble::Unreachable if link.wait.is_some() => say!(
                self,
                "Cannot reach {name}. If they have a new code, join with that.",
                "{name}에게 연결할 수 없습니다. 새 코드가 나왔다면 그 코드로 참가하세요."
            ),
            Trouble::Unreachable => say!(
                self,
                "Cannot reach the host. Check that they are waiting, that you are on the same network, and that their firewall allows Homestretch. Through a tunnel, give --address.",
                "방장에게 연결할 수 없습니다. 방이 열려 있는지, 같은 네트워크인지, 방장의 방화벽이 Homestretch를 허용하는지 확인하세요. 터널을 쓴다면 --address를 지정하세요."
            ),
            Trouble::WrongCode => say!(
                self,
                "The host does not know this code; ask for the new one.",
                "방장이 모르는 코드입니다. 새 코드를 받으세요."
            ),
            Trouble::CodeTaken => say!(
                self,
                "Someone has joined with this code already; ask for a new one.",
                "다른 사람이 이미 쓴 코드입니다. 새 코드를 받으세요."
            ),
            Trouble::FriendIsOlder => say!(
                self,
                "Your friend's Homestretch is older than yours; they should update it.",
                "친구의 Homestretch가 더 오래된 버전입니다. 친구가 업데이트해야 합니다."
            ),
            Trouble::FriendIsNewer => say!(
                self,
                "Your Homestretch is older than your friend's; you should update it.",
                "내 Homestretch가 더 오래된 버전입니다. 업데이트하세요."
            ),
            Trouble::CodeExposed => say!(
                self,
                "Your friend's Homestretch is too old, and gave the code away. Ask them to update it, and pass on this new code.",
                "친구의 Homestretch가 오래된 버전이라 코드가 노출되었습니다. 친구가 업데이트하면 이 새 코드를 알려 주세요."
            ),
            Trouble::Rubbish => say!(
                self,
                "{name} sent something against the rules. It was ignored.",
                "{name} 쪽에서 규칙에 맞지 않는 내용이 와서 무시했습니다."
            ),
            Trouble::Dropped => say!(
                self,
                "The link dropped. Reconnecting...",
                "연결이 끊겨 다시 연결합니다..."
            ),
            Trouble::SteppedAway => say!(self, "{name} has gone away.", "{name}{subject} 자리를 비웠습니다."),
            Trouble::Moved(invitation) => say!(
                self,
                "Your address has changed. Give {name} this code: {invitation}",
                "내 주소가 바뀌었습니다. {name}에게 새 코드를 알려 주세요: {invitation}"
            ),
            Trouble::Claimed => say!(
                self,
                "{name} waited too long for you, and claimed the win.",
                "너무 오래 기다린 {name}{subject} 승리를 선언했습니다."
            ),
            Trouble::BothWon => say!(
                self,
                "{name} claimed the win, but you never left, so each of you counts a win.",
                "{name}{subject} 승리를 선언했지만 나도 자리를 지켰으므로, 각자 자기 승리로 기록합니다."
            ),
            Trouble::Left => say!(self, "{name} has left.", "{name}{subject} 나갔습니다."),
            Trouble::TimedOut => say!(
                self,
                "Nobody came in 15 minutes, so the wait has ended.",
                "15분 동안 아무도 오지 않아 기다리기를 마쳤습니다."
            ),
        })
    }

    /// Says how long is left, and what comes then. `claim` is how the front end claims a win.
    pub fn wait(self, wait: Wait, name: &str, claim: &str) -> String {
        let left = clock(wait.seconds_left());
        match (wait.awaited, wait.left.is_zero()) {
            (Awaited::TheirReturn, false) => say!(
                self,
                "You can claim the win in {left}.",
                "{left} 뒤에 승리를 선언할 수 있습니다."
            ),
            (Awaited::TheirReturn, true) => claim.to_owned(),
            (Awaited::TheirMove, false) => say!(
                self,
                "Unless {name} moves, you can claim the win in {left}.",
                "{name} 님이 계속 두지 않으면 {left} 뒤에 승리를 선언할 수 있습니다."
            ),
            (Awaited::TheirMove, true) => say!(
                self,
                "{name} has stopped moving. {claim}",
                "{name} 님이 오랫동안 두지 않습니다. {claim}"
            ),
            (Awaited::OurMove, false) => say!(
                self,
                "Guess within {left}, or {name} can claim the win.",
                "{left} 안에 두지 않으면 {name} 님이 승리를 선언할 수 있습니다."
            ),
            (Awaited::OurMove, true) => say!(
                self,
                "Guess now! {name} can claim the win.",
                "지금 두세요! {name} 님이 승리를 선언할 수 있습니다."
            ),
            (Awaited::TheirOpening, _) => say!(
                self,
                "Unless {name} opens their number in {left}, you win.",
                "{name} 님이 {left} 안에 숫자를 공개하지 않으면 내가 이깁니다."
            ),
            (Awaited::TheirPardon, _) => say!(
                self,
                "You were away, so {name} may have claimed the win. Unless they come back in {left}, you lose.",
                "내가 없는 사이 {name} 님이 승리를 선언했을 수 있습니다. {left} 안에 돌아오지 않으면 내 패배입니다."
            ),
        }
    }

    /// Says what becomes of an interrupted duel when another takes its place.
    pub fn ousted(self, result: &DuelRecord) -> String {
        let name = self.rival(&result.rival);
        let counts_as = match result.outcome().winner() {
            Some(Side::Player) => self.either("a win", "승리"),
            Some(Side::Rival) => self.either("a loss", "패배"),
            None => self.either("a tie", "무승부"),
        };
        say!(
            self,
            "With a new duel, the interrupted one against {name} counts as {counts_as}.",
            "새 대결로 넘어가면서 {name} 님과 하던 대결은 {counts_as}로 기록됩니다."
        )
    }

    pub fn needs_new(self, result: &DuelRecord) -> String {
        let (cost, rules) = (self.ousted(result), self.rule_set(result.duel.rules()));
        say!(
            self,
            "{cost} Add --new for that, or host without --digits and --zero to go on with it ({rules}).",
            "{cost} 그래도 시작하려면 --new를 붙이고, 이어서 하려면({rules}) --digits와 --zero 없이 실행하세요."
        )
    }

    /// Names what the rival of a live duel did wrong, if anything.
    pub fn foul(self, record: &DuelRecord) -> Option<String> {
        let name = self.side_name(&record.rival, Side::Rival);
        let secret = record.secrets[Side::Rival];
        let wrong = secret.and_then(|secret| Some((record.duel.first_wrong_score(secret)?, secret)));
        Some(match (record.foul?, wrong) {
            (Foul::WrongScore, Some((clue, secret))) => {
                let (guess, said, right) = (
                    clue.guess,
                    self.score(clue.score),
                    self.score(Score::of(clue.guess, secret)),
                );
                say!(
                    self,
                    "{name} gave a wrong score: {guess} was {right}, not {said}.",
                    "{name} 님의 판정이 틀렸습니다. {guess}의 판정은 {right}인데 '{said}'(으)로 알렸습니다."
                )
            }
            (Foul::WrongScore, None) => say!(
                self,
                "{name} gave a wrong score, which no number could get.",
                "{name} 님이 나올 수 없는 판정을 알렸습니다."
            ),
            (Foul::IllegalSecret, _) => say!(
                self,
                "{name} hid a number that the rules do not allow.",
                "{name} 님이 규칙에 맞지 않는 숫자를 숨겼습니다."
            ),
            (Foul::ChangedSecret, _) => say!(
                self,
                "{name} opened another number than the one they hid.",
                "{name} 님이 처음 숨긴 것과 다른 숫자를 공개했습니다."
            ),
            (Foul::Left, _) => say!(
                self,
                "{name} kept you waiting too long.",
                "{name} 님이 제시간에 두지 않았습니다."
            ),
            (Foul::Unopened | Foul::Unchecked, _) => say!(
                self,
                "{name} did not open their number, so their scores are unchecked.",
                "{name} 님이 숫자를 공개하지 않아 판정을 검증하지 못했습니다."
            ),
        })
    }
}
