//! Words that answer "are you coming?". They improve the reader's guess, and a column without them is still asked about.

use super::headings::{self, fold};
use super::korean::{is_full_name, is_hangul};
use crate::domain::racing::Name;

const YES: &str = "yes y o ○ ◯ ⭕ ✓ ✔ ✅ v true ja oui sí si 是 attending going coming accepted confirmed present active \
    예 네 참석 참가 참여 출석 재직 재학 완료";
const NO: &str = "no n x × ✗ ❌ false nein non 否 아니오 아니요";
const IN_ABSENCES: &str = "not no-show cannot can't won't absent declined cancelled canceled refunded waitlist waitlisted \
    waiting maybe tentative leave terminated resigned withdrawn deactivated inactive";
const IN_KOREAN_ABSENCES: &str = "불참 미참 결석 취소 휴직 휴학 퇴사 퇴직 탈퇴 전출 자퇴 대기 미정 불가";
const IN_QUESTIONS: &str = "rsvp status attend coming going join present response 참석 참가 참여 출석 출결 상태 재직";

pub fn is_a_yes(value: &str) -> bool {
    let value = fold(value);
    let starts_so = ["yes,", "네,", "예,", "참석합", "참여합", "참가합"]
        .iter()
        .any(|start| value.starts_with(start));
    starts_so || YES.split(' ').any(|word| word == value)
}

pub fn is_a_no(value: &str) -> bool {
    let folded = fold(value);
    NO.split(' ').any(|word| word == folded) || folded.starts_with("no,") || tells_of_absence(value)
}

/// Whether the value says by itself that someone takes no part, whatever its heading.
pub fn tells_of_absence(value: &str) -> bool {
    let lower = value.to_lowercase().replace('’', "'");
    let mut words = lower.split([' ', ',', '.', '(', ')']);
    headings::is_absence(value)
        || words.any(|word| IN_ABSENCES.split(' ').any(|known| known == word))
        || IN_KOREAN_ABSENCES.split(' ').any(|stem| value.contains(stem))
}

/// Whether the remark only says that someone leads the others.
pub fn is_an_office(value: &str) -> bool {
    [
        "반장",
        "부반장",
        "회장",
        "부회장",
        "총무",
        "조장",
        "팀장",
        "captain",
        "leader",
    ]
    .contains(&fold(value).as_str())
}

pub fn asks_about_coming(heading: &str) -> bool {
    let heading = heading.to_lowercase();
    IN_QUESTIONS.split(' ').any(|word| heading.contains(word))
}

/// Whether a name has a note of absence beside it, as in `이서연 (결석)`. Without brackets only the plainest words count,
/// since `Away` or `Bot` can end a name.
pub fn notes_an_absence(text: &str) -> bool {
    let (_, tag) = Name::person_and_tag(text);
    let ends_so = text.rsplit_once(' ').is_some_and(|(name, last)| {
        let is_after_hangul = name.ends_with(is_hangul) && is_a_no(last) && !is_full_name(last);
        is_after_hangul || ["absent", "no", "❌", "결석", "불참"].contains(&fold(last).as_str())
    });
    ends_so || tag.is_some_and(is_a_no)
}
