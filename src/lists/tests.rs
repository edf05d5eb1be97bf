use std::collections::HashSet;

use encoding_rs::{EUC_KR, SHIFT_JIS, WINDOWS_1252};
use proptest::prelude::*;

use super::*;
use crate::domain::racing::{DRAW_NAME_LENGTH, Name, NameFault, NamesError};
use crate::domain::typed::is_directive;

fn propose(text: &str, column: Option<&str>) -> Result<Reading, ListError> {
    Reading::propose(
        Source::text(text),
        &Wishes {
            column: column.map(str::to_owned),
            ..Wishes::default()
        },
    )
}

fn read(text: &str, column: Option<&str>) -> Result<Vec<Name>, ListError> {
    propose(text, column)?.sure_names()
}

fn read_bytes(bytes: &[u8]) -> Result<Vec<Name>, ListError> {
    Reading::propose(Source::bytes(bytes)?, &Wishes::default())?.sure_names()
}

fn joined(names: Result<Vec<Name>, ListError>) -> String {
    names.map_or_else(
        |error| format!("{error:?}"),
        |names| names.iter().map(Name::as_str).collect::<Vec<_>>().join("|"),
    )
}

#[test]
fn every_layout_gives_the_clean_list() {
    let layouts = [
        "김지원\nFE/BE팀\n\"Kim, J\"\n",
        "\u{feff}김지원\r\n\r\n  \r\nFE/BE팀 \r\n\"Kim, J\"",
        "김지원\rFE/BE팀\r\"Kim,\u{a0}J\"",
        "김지원, FE/BE팀,, \"Kim, J\",",
        "김지원，FE/BE팀，\"Kim, J\"",
        "김지원;FE/BE팀;\"Kim, J\"",
        "김지원\tFE/BE팀\t\"Kim, J\"\n",
        "김지원,,\nFE/BE팀,,\n,,\n\"Kim, J\",,",
        "이름\n김지원\nFE/BE팀\n\"Kim, J\"",
        "12월 회식\n\nNAME\n김지원\nFE/BE팀\n\"Kim, J\"",
        "출석부, 12월\n\n번호\t성 명\t팀\n1\t김지원\tFE\n2\tFE/BE팀\t\n3\tKim, J\tBE\n4\t\t\n합계\t3\t",
        "sep=;\nid;Name\n1;김지원\nid;Name\n2;FE/BE팀\n3;Kim, J",
    ];
    for layout in layouts {
        assert_eq!(joined(read(layout, None)), "김지원|FE/BE팀|Kim, J", "{layout:?}");
    }
}

#[test]
fn marks_labels_and_chat_come_off() {
    let lists = [
        "1. 김민수\n2. 이서연\n3. 박지훈\n4.\n5.",
        "1) 김민수\n2) 이서연\n3) 박지훈",
        "① 김민수\n② 이서연\n③ 박지훈",
        "- 김민수\n- 이서연\n- 박지훈",
        "- [x] 김민수\n- [ ] 이서연\n- [x] 박지훈",
        "1.\t김민수\n2.\t이서연\n3.\t박지훈",
        "1\t김민수\n2\t이서연\n3\t박지훈",
        "참석자: 김민수, 이서연, 박지훈",
        "점심 참석: 김민수, 이서연, 박지훈 (총 3명)",
        "@김민수 @이서연\n@박지훈",
        "김민수 이서연 박지훈",
        "김민수/이서연/박지훈",
        "김민수 · 이서연 · 박지훈",
        "김민수, 이서연,\n박지훈",
        "| 이름 | 팀 |\n|---|---|\n| 김민수 | FE |\n| 이서연 | BE |\n| 박지훈 | BE |",
        "번호,학생 이름,성별\n1,김민수,남\n2,이서연,여\n3,박지훈,남",
        "타임스탬프,이름을 적어 주세요,참석 여부\n오전 9:00,김민수,예\n오전 9:01,이서연,예\n오전 9:06,박지훈,예",
        "번호,성명,번호,성명\n1,김민수,3,박지훈\n2,이서연,4,",
    ];
    for list in lists {
        assert_eq!(joined(read(list, None)), "김민수|이서연|박지훈", "{list:?}");
    }
}

#[test]
fn mail_and_meeting_exports_give_whole_names() {
    let cases = [
        (
            "Lee, Ann <ann@example.com>; Kim, Bob <bob@example.com>",
            "Lee, Ann|Kim, Bob",
        ),
        (
            "First name,Last name,Email\nMia,Arden,a@example.com\nMia,Dale,d@example.com",
            "Mia Arden|Mia Dale",
        ),
        (
            "Meeting ID,Topic,Participants\n111,Study,2\n\nName (Original Name),Guest\nMia Arden,No\nTom Brook,Yes",
            "Mia Arden|Tom Brook",
        ),
    ];
    for (text, names) in cases {
        assert_eq!(joined(read(text, None)), names);
    }
}

#[test]
fn names_that_only_look_like_marks_stay_whole() {
    let mut names = ["2NE1", "50 Cent", "3M팀", "Jean-Luc", "FE/BE팀", "Ann Lee", "김 민수"];
    for _ in 0..names.len() {
        names.rotate_left(1);
        for separator in ["\n", ", "] {
            assert_eq!(joined(read(&names.join(separator), None)), names.join("|"));
        }
    }
    assert_eq!(
        joined(literal("1. a,2. b,- c,x*3,name", None)),
        "1. a|2. b|- c|x*3|name"
    );
}

#[test]
fn columns_are_chosen_by_heading_or_number() {
    let table = "Title\nseq,who\n1,pobi\n2,woni";
    let cases = [
        (table, "WHO", "pobi|woni"),
        (table, "2", "pobi|woni"),
        (table, "who,seq", "pobi 1|woni 2"),
        ("pobi,FE\nwoni,BE", "1", "pobi|woni"),
        ("이름,역할\n가,팀장\n나,팀원\n다,팀원", "1", "가|나|다"),
        ("1,Nick\n2,Sum\n3,Bob", "2", "Nick|Sum|Bob"),
        ("\"Last, First\",Last,First\nx,a,b\ny,c,d", "Last, First", "x|y"),
    ];
    for (text, column, names) in cases {
        assert_eq!(joined(read(text, Some(column))), names);
    }
    for column in ["3", "0", "nick"] {
        assert_eq!(read(table, Some(column)), Err(ListError::NoSuchColumn(column.into())));
    }
}

#[test]
fn every_encoding_gives_the_same_names() {
    let utf16 = |text: &str, order: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(order).collect::<Vec<u8>>();
    for (list, legacy) in [
        ("김지원\n이서준", EUC_KR),
        ("똠방각하\n박", EUC_KR),
        ("철수\nTom", EUC_KR),
        ("やまだたろう\nすずきはなこ", SHIFT_JIS),
        ("José\nZoë", WINDOWS_1252),
        ("Åsa\nO’Neil", WINDOWS_1252),
        ("Müller\nConceição", WINDOWS_1252),
    ] {
        let marked = format!("\u{feff}{list}");
        let files = [
            marked.as_bytes().to_vec(),
            utf16(&marked, u16::to_le_bytes),
            utf16(&marked, u16::to_be_bytes),
            utf16(list, u16::to_le_bytes),
            utf16(list, u16::to_be_bytes),
            legacy.encode(list).0.into_owned(),
        ];
        for file in files {
            assert_eq!(joined(read_bytes(&file)), list.replace('\n', "|"), "{file:x?}");
        }
    }
    assert_eq!(read_bytes(&vec![b'a'; MAX_FILE_BYTES + 1]), Err(ListError::TooLarge));
}

#[test]
fn a_doubtful_row_is_named_and_the_proposal_is_the_rest() {
    let cases = [
        ("참가자 명단\na\nb", 1, Doubt::NotAName),
        ("Friday coffee\n\na\nb", 1, Doubt::NotAName),
        ("3학년 2반\na\nb", 1, Doubt::NotAName),
        ("1반\na\nb", 1, Doubt::NotAName),
        ("이름\na\nb\n총 2명", 4, Doubt::NotAName),
        ("a\nb\nTotal", 3, Doubt::NotAName),
        ("name,score\nPoints Possible,10\na,9\nb,8", 2, Doubt::NotAName),
        (
            "명렬표,,\n번호,성명,성별\n1,a,남\n2,b,여\n담임,홍길동,",
            5,
            Doubt::Unnumbered,
        ),
        ("name,team\na,FE\n,BE\nb,BE", 3, Doubt::NoName),
        ("name\na, J\nb", 2, Doubt::ExtraCells),
        (
            "no,name,score\n1,a,9\n2,b,8\n,합계,17\n,응시자 수,2",
            5,
            Doubt::Unnumbered,
        ),
        ("name,score\na,9\nb,8\nClass Average,8.5", 4, Doubt::NotAName),
        ("개발팀: a, b\n불참: c, d", 2, Doubt::Absent),
        ("참석: a\n참석: b\n불참: c", 3, Doubt::Absent),
        ("a*3, b", 1, Doubt::Weight),
    ];
    for (text, expected_row, expected) in cases {
        let reading = propose(text, None).unwrap();
        let Err(ListError::Doubt { row, doubt, .. }) = reading.sure_names() else {
            panic!("{text:?}")
        };
        assert_eq!(
            (row, doubt, joined(reading.names())),
            (expected_row, expected, "a|b".to_owned()),
            "{text:?}"
        );
    }
}

#[test]
fn what_is_ambiguous_is_a_question() {
    let line = |line: &str| Question::WhichSeparator { line: line.into() };
    let cases = [
        (
            "pobi,FE\nwoni,BE",
            Question::WhichColumn {
                first_row: vec!["pobi".into(), "FE".into()],
            },
        ),
        ("Kim, J; Lee, S", line("Kim, J; Lee, S")),
        (
            "김민수 이서연 박지훈\n최수아 정도윤 강하은",
            line("김민수 이서연 박지훈"),
        ),
        ("Name:,Mr Kim\nNo,Name\n1,Ann\n2,Bob", Question::SeveralColumns),
        ("name,이름\npobi,포비", Question::SeveralColumns),
        ("a\nb\nc\nd\ne\nname\nf", Question::NamesAboveHeading { row: 6 }),
    ];
    for (text, question) in cases {
        assert_eq!(read(text, None), Err(ListError::Question(question)), "{text:?}");
    }
}

#[test]
fn a_heading_of_very_many_blocks_is_not_read_once_for_each() {
    let reading = propose(&("no,name,".repeat(1000) + &"\n1,a,2,b".repeat(1000)), None).unwrap();
    assert_eq!(
        (reading.selection.question, reading.entries.len()),
        (Some(Question::SeveralColumns), 1001)
    );
}

#[test]
fn whoever_is_left_out_stays_out_when_the_reading_changes() {
    let mut reading = propose("a,FE\nb,BE\nc,BE", None).unwrap();
    assert!(reading.leave_out(&Name::parse("B", 5).unwrap()));
    reading.toggle_column(1);
    reading.toggle_column(1);
    assert_eq!(joined(reading.names()), "a|c");
}

#[test]
fn repeats_are_refused_merged_or_told_apart() {
    let mut reading = propose("a\nb\n\na\na (2)", None).unwrap();
    let repeated = NamesError::Entry {
        position: 4,
        text: "a".into(),
        fault: NameFault::Repeated,
    };
    assert_eq!(reading.names(), Err(ListError::InRows(repeated)));
    for (repeats, names) in [(Repeats::Merge, "a|b|a (2)"), (Repeats::Number, "a|b|a (3)|a (2)")] {
        reading.repeats = Some(repeats);
        assert_eq!(joined(reading.names()), names);
    }
}

proptest! {
    #![proptest_config(crate::domain::seeded_cases(2000))]

    #[test]
    fn a_written_list_reads_back(texts in proptest::collection::hash_set("[ab가1.@*,;\"'$ ，-]{0,4}[ab가]", 2..5)) {
        if let Ok(list) = Name::parse_all((1..).zip(texts.iter().map(String::as_str)), DRAW_NAME_LENGTH) {
            let line = list.iter().map(|name| quote(name.as_str())).collect::<Vec<_>>().join(",");
            prop_assert_eq!(literal(&line, None), Ok(list));
        }
    }

    #[test]
    fn any_bytes_give_safe_names_or_an_error(bytes in proptest::collection::vec(any::<u8>(), 0..40)) {
        prop_assert!(read_bytes(&bytes).iter().flatten().all(|name| !name.as_str().contains(is_directive)));
    }

    #[test]
    fn any_choices_in_any_list_give_distinct_names_or_an_error(
        text in "(name|이름|합계|First name|Last name|1반|[12][.) ]|<a@b>|```|[a가1*@|/·:\"\u{1b}\u{a0}-]|[,,;\t \n\n\r]){0,30}",
        column in proptest::option::of("[12]|name|1,2"),
        choices in proptest::collection::vec((0..6u8, 0..9usize), 0..6),
    ) {
        let Ok(mut reading) = propose(&text, column.as_deref()) else { return Ok(()) };
        for (choice, index) in choices {
            match choice {
                0 => reading.set_separator(Separator::ALL[index]),
                1 => reading.set_list(index % 2 == 0),
                2 => reading.set_combine([Combine::Apart, Combine::Joined][index % 2]),
                3 => reading.toggle_column(index % 3),
                4 => reading.toggle_entry(index),
                _ => reading.repeats = Some(Repeats::BY_KEYWORD[index % 2].1),
            }
        }
        prop_assert!(reading.sure_names().is_err() || reading.sure_names() == reading.names());
        let names = reading.names().unwrap_or_default();
        prop_assert_eq!(names.iter().collect::<HashSet<_>>().len(), names.len());
        prop_assert!(names.iter().all(|name| !name.as_str().contains(is_directive)));
    }
}
