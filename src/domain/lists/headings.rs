//! Words that label a list instead of belonging to it.

use unicode_normalization::UnicodeNormalization;

const NAME: &str = "name 이름 성명 姓名 名字 氏名 名前 お名前";
const PEOPLE: &str = "names fullname firstname lastname nickname username person people member members participant \
    participants attendee attendees student students employee employees player players 성함 닉네임 별명 참가자 참석자 \
    참여자 팀원 조원 멤버 학생 학생명 직원 사원명 담당자 발표자 수강자 수강자명 수강생 수강생명 참가자명 참석자명";
const OTHER: &str = "no id number index nick team group dept department role class email e-mail phone date note notes \
    # 번호 순번 연번 학번 사번 팀 팀명 조 반 학년 부서 소속 직급 직책 역할 담당 이메일 연락처 전화번호 비고";
/// The last words of headings whose columns say who someone is, and not whether they come.
const DESCRIBING: &str = "no id number name surname 성 nickname username identifier team group dept department division unit office \
    location site branch city country region company organization organisation school class section grade year major role \
    title position job level gender sex age birthday birthdate birth dob email e-mail mail address phone mobile tel \
    extension desk seat room table score points manager supervisor teacher guest action #";
/// Korean headings are known by how they end.
const DESCRIBING_ENDINGS: &str = "번호 순번 연번 학번 사번 이름 성명 팀 팀명 조 반 학년 학과 전공 학교 부서 부서명 본부 소속 회사 회사명 지점 근무지 \
    지역 직급 직책 직위 직무 역할 담당 성별 나이 생일 생년월일 입사일 메일 연락처 전화 휴대폰 주소 점수 보호자 닉네임 部门 部署 号 性别 性別";
const TOTAL: &str = "total totals subtotal grandtotal 합계 총계 소계 총원 총 계";
/// What remains of a head count or a page number without its digits.
const AROUND_TALLIES: &str = "명 / -- page pageof page/ 쪽 페이지";
const SUMMARY: &str = "average mean median pointspossible 평균 반평균 최고점 최저점 총점";
/// Things other than entrants that have names. A column headed `Team name` does not hold the entrants.
const NAMED: &str =
    "team group company school file project parent guardian teacher 팀 조 회사 학교 부서 파일 보호자 학부모 담임";
const ROLES: &str =
    "manager supervisor mentor host organizer buyer parent guardian teacher 팀장 멘토 보호자 학부모 담임";
const ABSENT: &str = "absent away bot deactivated inactive withdrawn cancelled canceled declined 불참 불참자 결석 결석자 탈퇴 퇴사 퇴직 휴직 전출 자퇴 취소";
const MEETING_ROLES: &str =
    "host co-host cohost me you guest organizer presenter external unverified 호스트 공동호스트 나 게스트 주최자";
const IN_TITLES: &str = "list roster attendance members participants attendees 명단 목록 명부 출석부 리스트";

/// Reduces a heading to a form that can be compared. Spreadsheets pad short headings (`성 명`) and mark required ones
/// (`Name*`).
pub fn fold(cell: &str) -> String {
    let folded: String = cell
        .nfkc()
        .filter(|character| !character.is_whitespace() && *character != '_')
        .collect();
    folded.to_lowercase().trim_end_matches([':', '*', '.']).to_owned()
}

fn is_among(words: &str, cell: &str) -> bool {
    is_in_any(&[words], cell)
}

fn is_in_any(lists: &[&str], cell: &str) -> bool {
    const LONGEST: usize = 64;
    if cell.len() > LONGEST {
        return false;
    }
    let cell = fold(cell);
    let likely = lists.iter().filter(|words| words.contains(&cell));
    likely.flat_map(|words| words.split(' ')).any(|word| word == cell)
}

pub fn is_name(cell: &str) -> bool {
    is_among(NAME, cell)
}

fn words_of(cell: &str) -> impl DoubleEndedIterator<Item = &str> + Clone {
    cell.split([' ', '(', ')', '_', '/', '?'])
        .filter(|word| !word.is_empty())
}

/// Whether a word for a person's name is in the cell. That alone makes no heading: `needs name tag` has one.
pub fn mentions_name(cell: &str) -> bool {
    // A word of three syllables is someone's name, as 박성명 and 성명희 are, unless a particle makes it so long.
    let in_korean = |word: &str| {
        let is_long = word.chars().count() > 3;
        ["이름", "성명", "성함"].iter().any(|name| {
            matches!(word.strip_prefix(name), Some("" | "을" | "은" | "이" | "과" | "란"))
                || (is_long && word.contains(name))
        })
    };
    let is_of_a_thing = words_of(cell).any(|word| is_among(NAMED, word.trim_end_matches("이름")));
    let has_word = words_of(cell).any(|word| is_name(word) || in_korean(word));
    (has_word || is_among("fullname displayname", cell)) && !is_of_a_thing
}

/// Whether the whole cell is about a name, as `Student name (Latin)` and `이름을 적어 주세요` are.
pub fn asks_for_name(cell: &str) -> bool {
    let phrase = cell.split('(').next().unwrap_or(cell).trim_end();
    let last = fold(words_of(phrase).next_back().unwrap_or_default());
    let owner = ["name", "이름", "성명", "성함"]
        .iter()
        .find_map(|name| last.strip_suffix(name));
    let is_request = ["?", "세요", "시오", "나요", "까요", "가요"]
        .iter()
        .any(|ending| phrase.trim_end_matches('.').ends_with(ending));
    let ends_so = owner.is_some_and(|owner| owner.is_empty() || is_people(owner) || is_among("full display", owner));
    mentions_name(cell) && (ends_so || is_request || fold(phrase).starts_with("nameof"))
}

/// Whether the cell holds a number, a time or an address, which a heading rarely does.
pub fn is_data(cell: &str) -> bool {
    cell.contains(|character: char| character.is_numeric() || character == '@')
}

/// Whether the cell speaks of someone who stands beside an entrant.
pub fn names_a_role(cell: &str) -> bool {
    words_of(cell).any(|word| is_among(ROLES, word))
}

/// Whether a column with this heading only describes people, as their team or their number does.
pub fn describes(heading: &str) -> bool {
    let phrase = heading.split('(').next().unwrap_or(heading);
    let last_word = words_of(phrase).next_back().unwrap_or_default();
    let folded = fold(phrase);
    let ends_so = DESCRIBING_ENDINGS.split(' ').any(|ending| folded.ends_with(ending));
    !phrase.contains('?') && (ends_so || is_among(DESCRIBING, last_word) || is_among(DESCRIBING, phrase))
}

pub fn is_other_heading(cell: &str) -> bool {
    is_among(OTHER, cell)
}

/// Whether the cell reads as a note, such as `Ask reception for changes.` or `※ 늦지 마세요`.
pub fn is_sentence(cell: &str) -> bool {
    let Some((_, last)) = cell.rsplit_once(' ') else {
        return cell.starts_with('※');
    };
    // A short word before a full stop may be an initial, or Jr. or Inc.
    let has_full_stop = last.ends_with(['.', '!', '?'])
        && (last.len() > 4 || cell.split(' ').any(|word| word.starts_with(char::is_lowercase)));
    cell.starts_with('※') || has_full_stop || ["니다", "세요"].iter().any(|ending| last.ends_with(ending))
}

pub fn is_people(cell: &str) -> bool {
    is_among(PEOPLE, cell)
}

pub fn is_first_name(cell: &str) -> bool {
    is_among("firstname givenname forename first 名", cell)
}

pub fn is_last_name(cell: &str) -> bool {
    is_among("lastname surname familyname last 성 성씨 姓", cell)
}

pub fn is_meeting_role(text: &str) -> bool {
    is_among(MEETING_ROLES, text)
}

/// Whether the cell labels a total, such as `Total`, `Total: 12` or `총 12명`.
pub fn is_total(cell: &str) -> bool {
    let word = cell
        .find(char::is_numeric)
        .filter(|&at| is_count(&cell[at..]))
        .map_or(cell, |at| &cell[..at]);
    is_among(TOTAL, word)
}

fn is_in_numbers(character: char) -> bool {
    character.is_numeric() || " ,.-".contains(character)
}

pub fn is_number(cell: &str) -> bool {
    cell.contains(char::is_numeric) && cell.chars().all(is_in_numbers)
}

pub fn is_count(cell: &str) -> bool {
    cell.trim_end_matches('명').chars().all(is_in_numbers)
}

/// Whether the cell is a head count or a page number, such as `12명`, `1 / 2` or `Page 1 of 2`.
pub fn is_tally(cell: &str) -> bool {
    cell.contains(char::is_numeric) && is_among(AROUND_TALLIES, &cell.replace(char::is_numeric, ""))
}

pub fn is_heading(cell: &str) -> bool {
    is_in_any(&[NAME, PEOPLE, OTHER], cell)
}

/// Whether the cell starts with a label for absentees, as `불참: 정도윤` does.
pub fn is_absence_label(cell: &str) -> bool {
    cell.split_once([':', '：']).is_some_and(|(label, _)| is_absence(label))
}

/// Whether the cell says that the person of its row takes no part.
pub fn is_absence(cell: &str) -> bool {
    is_among(ABSENT, cell)
}

/// Whether a line such as `Waiting list (2)` or `불참:` says that those beneath it take no part.
pub fn heads_absentees(line: &str) -> bool {
    let label = line.trim_matches(|character: char| !character.is_alphabetic() || character == '명');
    is_in_any(
        &[
            "absent absentees declined cancelled waitlist waitinglist notcoming notattending 불참 불참자 결석 결석자 대기 대기자 대기명단 대기자명단 퇴사자 휴직자 취소자",
        ],
        label,
    )
}

/// Whether the cell is a heading for names, a total, an average, or a failed formula that was saved as text.
pub fn is_never_a_person(cell: &str) -> bool {
    let is_error =
        (cell.starts_with('#') && cell.ends_with(['!', '?'])) || cell.split(' ').all(|word| word.ends_with("N/A"));
    let is_an_average = cell
        .rsplit_once(' ')
        .is_some_and(|(_, word)| is_among("average 평균", word));
    is_error || is_an_average || is_in_any(&[NAME, SUMMARY], cell) || is_total(cell)
}

/// Whether the cell is a title with a number, such as `1반`, `Week 12` or `2026 Spring`. The names `2NE1`, `3M팀` and `50
/// Cent` are not.
pub fn is_numbered_title(cell: &str) -> bool {
    let is_unit =
        |(at, unit): (usize, char)| "반학조팀기월일차년".contains(unit) && cell[..at].ends_with(char::is_numeric);
    let is_phrase = cell.split_once(' ').is_some_and(|(first, _)| {
        let is_small_number = first.len() <= 2 && is_number(first);
        cell.contains(char::is_numeric) && !is_small_number
    });
    is_phrase || cell.char_indices().any(is_unit)
}

/// Whether a first line reads as a title or heading.
pub fn is_title(cell: &str) -> bool {
    let lower = cell.to_lowercase();
    let has = |word: &str| {
        if word.is_ascii() {
            lower.split(' ').any(|part| part == word)
        } else {
            lower.contains(word)
        }
    };
    let names_a_column = words_of(cell).any(is_name);
    names_a_column
        || is_among(PEOPLE, cell)
        || cell.ends_with(':')
        || cell.starts_with(['#', '[', '<'])
        || IN_TITLES.split(' ').any(has)
}
