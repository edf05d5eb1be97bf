//! Words that label a list instead of belonging to it.

use unicode_normalization::UnicodeNormalization;

const NAME: &str = "name 이름 성명";
const PEOPLE: &str = "names fullname firstname lastname nickname username person people member members participant \
    participants attendee attendees student students employee employees player players 성함 닉네임 별명 참가자 참석자 \
    참여자 팀원 조원 멤버 학생 학생명 직원 사원명 담당자 발표자";
const OTHER: &str = "no id number index nick team group dept department role class email e-mail phone date note notes \
    # 번호 순번 연번 학번 사번 팀 팀명 조 반 학년 부서 소속 직급 직책 역할 담당 이메일 연락처 전화번호 비고";
const TOTAL: &str = "total totals subtotal grandtotal 합계 총계 소계 총원 총";
const SUMMARY: &str = "average mean median pointspossible 평균 반평균 최고점 최저점 총점";
/// Things other than entrants that have names. A column headed `Team name` does not hold the entrants.
const NAMED: &str =
    "team group company school file project parent guardian teacher 팀 조 회사 학교 부서 파일 보호자 학부모 담임";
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

/// Whether the cell is a longer heading for names, such as `Student name` or `이름을 적어 주세요`.
pub fn mentions_name(cell: &str) -> bool {
    let words = || cell.split([' ', '(', ')', '_', '/', '?']);
    let in_korean = ["이름", "성명", "성함"].iter().any(|word| cell.contains(word));
    let is_of_a_thing = words().any(|word| is_among(NAMED, word.trim_end_matches("이름")));
    (in_korean || words().any(is_name) || is_among("fullname displayname", cell)) && !is_of_a_thing
}

pub fn is_people(cell: &str) -> bool {
    is_among(PEOPLE, cell)
}

pub fn is_first_name(cell: &str) -> bool {
    is_among("firstname givenname", cell)
}

pub fn is_last_name(cell: &str) -> bool {
    is_among("lastname surname familyname", cell)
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

pub fn is_heading(cell: &str) -> bool {
    is_in_any(&[NAME, PEOPLE, OTHER], cell)
}

/// Whether the cell starts with a label for absentees, as `불참: 정도윤` does.
pub fn is_absence_label(cell: &str) -> bool {
    cell.split_once([':', '：'])
        .is_some_and(|(label, _)| is_among("absent away 불참 불참자 결석 결석자", label))
}

/// Whether the cell is a heading for names, a total, an average, or the error that a failed formula leaves.
pub fn is_never_a_person(cell: &str) -> bool {
    const ERRORS: &str = "#n/a #ref! #value! #name? #div/0!";
    let is_an_average = cell
        .rsplit_once(' ')
        .is_some_and(|(_, word)| is_among("average 평균", word));
    is_an_average || is_in_any(&[NAME, SUMMARY, ERRORS], cell) || is_total(cell)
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
    let names_a_column = cell.split([' ', '(', ')', '_']).any(is_name);
    names_a_column
        || is_among(PEOPLE, cell)
        || cell.ends_with(':')
        || cell.starts_with(['#', '[', '<'])
        || IN_TITLES.split(' ').any(has)
}
