//! Live duels.

use super::{Lang, harmless, quoted};
use crate::domain::baseball::duel::{DuelRecord, Foul, Side};
use crate::domain::baseball::{Code, Score};
use crate::domain::live::{CodeFault, Interface, Invitation, LinkState, Seat, Trouble};
use crate::domain::racing::Name;

labels! {
    live_duel: "Live duel", "실시간 대결";
    host_live: "Host a live duel", "실시간 방 만들기";
    join_live: "Join a live duel", "실시간 방 참가";
    about_hosting: "Get a code for a friend on your network.", "같은 네트워크의 친구에게 줄 코드를 받습니다.";
    about_joining: "Enter the code that the host has.", "방장에게 받은 코드를 입력합니다.";
    your_name: "Your name", "내 이름";
    join_code: "Code", "코드";
    other_address: "Address", "주소";
    address_example: "only for a tunnel", "터널을 쓸 때만";
    network: "Network", "네트워크";
    copy_invitation: "Copy", "복사";
    new_code: "New code", "새 코드";
    new_code_by_key: "For another friend, press n for a new code.", "다른 친구와 하려면 n을 눌러 새 코드를 받으세요.";
    new_code_by_flag: "For another friend, host with --new.", "다른 친구와 하려면 --new 옵션으로 방을 만드세요.";
    live_resign_question: "Give up? It counts as a loss once your friend has opened their number.", "포기할까요? 친구의 숫자가 공개되면 패배로 기록됩니다.";
    try_again: "Try again", "다시 시도";
    tell_the_code: "Tell your friend this code.", "친구에게 이 코드를 알려 주세요.";
    where_to_enter_it: "They enter it under Duel, Join a live duel.", "친구는 '대결 > 실시간 방 참가'에 입력하면 됩니다.";
    waiting_for_a_friend: "Waiting for a friend...", "친구를 기다리는 중...";
    only_this_machine: "Only this machine can reach this address.", "이 주소에는 이 컴퓨터에서만 접속할 수 있습니다.";
    live_form_help:
        "Two machines on one network play each other directly, with no server. The host gets a code, and the guest enters it. Each number stays on its own machine until the end, and then every score is checked. The same names keep the same running score.",
        "같은 네트워크에 있는 두 컴퓨터가 서버 없이 직접 대결합니다. 방장이 받은 코드를 친구가 입력하면 됩니다. 숨긴 숫자는 끝날 때까지 내 컴퓨터를 떠나지 않고, 끝나면 모든 판정을 검증합니다. 같은 이름을 쓰면 전적이 이어집니다.";
    lobby_help:
        "A code works for one friend only. Both machines must be on the same network, and the host's firewall must allow Homestretch. If the host is on several networks, Left and Right choose another, which changes the code. A game that was left can be resumed for an hour. The link is not encrypted.",
        "코드는 친구 한 명만 쓸 수 있습니다. 두 컴퓨터가 같은 네트워크에 있어야 하고, 방장의 방화벽이 Homestretch를 허용해야 합니다. 방장의 네트워크가 여러 개면 좌우 방향키로 고를 수 있고, 그러면 코드도 바뀝니다. 하다 만 게임은 한 시간 안에 이어서 할 수 있습니다. 연결은 암호화되지 않습니다.";
    live_duel_help:
        "Find your friend's number in fewer guesses. Whoever bats second always gets the last turn, so equal counts are a tie. You can enter your next guess while they think. If the link drops or a side restarts, the game resumes. At the end both numbers are opened, and every score is checked.",
        "친구보다 적은 횟수로 친구의 숫자를 맞히세요. 후공에게는 항상 마지막 공격이 주어지므로 횟수가 같으면 무승부입니다. 친구가 생각하는 동안 다음 수를 미리 입력할 수 있습니다. 연결이 끊기거나 프로그램을 다시 켜도 게임은 이어집니다. 끝나면 두 숫자를 공개하고 모든 판정을 검증합니다.";
}

sentences! {
    code_is_for(name: &str): "This code is for {name} alone.", "{name} 님만 쓸 수 있는 코드입니다.";
    entered_already(code: Code): "You entered {code} before the restart, so it is skipped.", "{code}: 다시 켜기 전에 이미 입력한 수라서 건너뜁니다.";
    connecting_to(address: &str): "Connecting to {address}...", "{address}에 연결하는 중...";
    waiting_for_return(name: &str): "Waiting for {name} to come back...", "{name} 님이 돌아오기를 기다리는 중...";
    is_hiding(name: &str): "Waiting for {name} to hide a number...", "{name} 님이 숫자를 숨기는 중...";
    is_opening(name: &str): "Waiting for {name} to open their number...", "{name} 님의 숫자 공개를 기다리는 중...";
    awaits_score(guess: Code): "{guess} is on its way...", "{guess} 판정을 기다리는 중...";
    guess_is_ready(guess: Code): "Next: {guess}", "다음 수: {guess}";
    wants_a_rematch(name: &str): "{name} is ready for a rematch.", "{name} 님이 재대결을 기다립니다.";
    is_back(name: &str): "Connected to {name} again.", "{name} 님과 다시 연결되었습니다.";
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

    pub fn interface(self, interface: &Interface) -> String {
        format!("{} ({})", interface.ip, harmless(&interface.name))
    }

    pub fn other_network(self, interface: &Interface) -> String {
        let (ip, name) = (interface.ip, harmless(&interface.name));
        say!(
            self,
            "For a friend on {name}, host with --address {ip}:0",
            "친구가 {name} 네트워크에 있다면 --address {ip}:0 옵션으로 방을 만드세요."
        )
    }

    pub fn bad_address(self, text: &str) -> String {
        let text = quoted(text);
        say!(
            self,
            "--address: {text} is not HOST:PORT, such as 192.168.0.7:4720.",
            "--address: {text}: 192.168.0.7:4720처럼 호스트:포트 형식으로 쓰세요."
        )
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
            Trouble::SteppedAway => say!(
                self,
                "{name} stepped away. The game waits for them.",
                "{name}{subject} 자리를 비웠습니다. 돌아오면 이어집니다."
            ),
            Trouble::Left => say!(self, "{name} has left.", "{name}{subject} 나갔습니다."),
            Trouble::TimedOut => say!(
                self,
                "Nobody came in 15 minutes, so the wait has ended.",
                "15분 동안 아무도 오지 않아 기다리기를 마쳤습니다."
            ),
        })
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
            (Foul::Unopened, _) => say!(
                self,
                "{name} did not open their number, so their scores are unchecked.",
                "{name} 님이 숫자를 공개하지 않아 판정을 검증하지 못했습니다."
            ),
        })
    }
}
