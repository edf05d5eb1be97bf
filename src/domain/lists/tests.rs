use std::collections::HashSet;

use encoding_rs::{EUC_KR, SHIFT_JIS, WINDOWS_1252};
use proptest::prelude::*;
use proptest::sample::{select, subsequence};

use super::*;
use crate::domain::racing::{DRAW_NAME_LENGTH, Name, NameFault, NamesError};
use crate::domain::typed::is_directive;

fn propose(text: &str, column: Option<&str>) -> Result<Reading, ListError> {
    Reading::propose(
        Source::text(text),
        &ListOptions {
            column: column.map(str::to_owned),
            ..ListOptions::default()
        },
    )
}

fn read(text: &str, column: Option<&str>) -> Result<Vec<Name>, ListError> {
    propose(text, column)?.sure_names()
}

fn read_bytes(bytes: &[u8]) -> Result<Vec<Name>, ListError> {
    Reading::propose(Source::bytes(bytes, None)?, &ListOptions::default())?.sure_names()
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
        "학번,수강자명\n1,김지원\n2,FE/BE팀\n3,\"Kim, J\"",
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
        "1번 김민수,2번 이서연\n,\n3번 박지훈,",
        "\u{200e}@\u{2068}김민수\u{2069}\n@\u{2068}이서연\u{2069}\n@\u{202a}박지훈\u{202c}",
        "社員番号,氏名\n1,김민수\n2,이서연\n3,박지훈",
        "희망 직무,지원자 이름\n개발,김민수\n영업,이서연\n인사,박지훈",
        "Title,Weekly\nAttended,3\n\nName,In,Out\n김민수,1,2\n이서연,1,2\n박지훈,1,2\n\nLog\nName,At\n이서연,1",
        "번호,성명,번호,성명\n1,김민수,3,박지훈\n2,이서연,4,",
        "번호,성,이름\n1,김,민수\n2,이,서연\n3,박,지훈",
        "김민수 (호스트, 나)\n이서연\n박지훈 (게스트)",
        "대화\n[김민수] [오후 8:01] 저요\n[이서연] [오후 8:02] 저도요\n둘이 갈게요\n[김민수] [오후 8:03] 네\n[박지훈] [오후 8:05] 저도",
        "2026년 3월 2일 오후 8:01, 김민수 : 저요\n2026년 3월 2일 오후 8:02, 이서연 : 네\n2026년 3월 2일 오후 8:02, 박지훈 : 네",
        "10:02:11 From 김민수 to Everyone:\n\there\n10:02:15 From 이서연 to Everyone:\n\tme\n10:02:31 From 박지훈 to Everyone: hi",
        "반,번호,성명\n3,1,김민수\n3,2,이서연\n3,,박지훈\n계,,3명",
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
        (
            "Name,Surname,Group\nMara,Quill,A\nTobin,Ashe,B",
            "Mara Quill|Tobin Ashe",
        ),
        (
            "Name,Surname\nMara Quill,Quill\nTobin Ashe,Ashe",
            "Mara Quill|Tobin Ashe",
        ),
        (
            "Name,Team\n\"Mara\nQuill\",Red\nTobin Ashe,Red",
            "Mara Quill|Tobin Ashe",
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
    assert_eq!(joined(read("1/2\n1/9\n1/16", None)), "1/2|1/9|1/16");
    assert_eq!(
        joined(literal("1. a,2. b,- c,x*3,name", None)),
        "1. a|2. b|- c|x*3|name"
    );
}

#[test]
fn columns_are_chosen_by_heading_or_number() {
    let table = "Title\nid,who\n1,pobi\n2,woni";
    let cases = [
        (table, "WHO", "pobi|woni"),
        (table, "2", "pobi|woni"),
        (table, "who,id", "pobi 1|woni 2"),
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
        ("Björn\nSøren\nNiño", WINDOWS_1252),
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
            legacy.encode(list).0.into_owned(),
        ];
        for order in [u16::to_le_bytes, u16::to_be_bytes] {
            assert_eq!(read_bytes(&utf16(list, order)), Err(ListError::NotText));
        }
        for file in files {
            assert_eq!(joined(read_bytes(&file)), list.replace('\n', "|"), "{file:x?}");
        }
    }
    assert_eq!(read_bytes(&vec![b'a'; MAX_FILE_BYTES + 1]), Err(ListError::TooLarge));
}

#[test]
fn a_short_korean_list_is_right_for_a_korean() {
    let source = Source::bytes(&EUC_KR.encode("한별\n은별\n샛별\n").0, Some("kr")).unwrap();
    let reading = Reading::propose(source, &ListOptions::default()).unwrap();
    assert_eq!(joined(reading.sure_names()), "한별|은별|샛별");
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
        (
            "학년,반,번호,성명\n2,3,1,a\n2,3,2,b\n새솔중학교,,,홍길동",
            4,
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
        ("a\n이서연 (결석)\nb", 2, Doubt::Absent),
        ("1. a\n2. 이서연 불참\n3. b", 2, Doubt::Absent),
        ("a\nb\nBob (absent)", 3, Doubt::Absent),
        ("개발팀: a, b\n불참: c, d", 2, Doubt::Absent),
        ("참석: a\n참석: b\n불참: c", 3, Doubt::Absent),
        ("a*3, b", 1, Doubt::Weight),
        ("c\nd\nname\na\nb", 1, Doubt::AboveHeading),
        ("c,FE\nName,Team\na,FE\nb,BE", 1, Doubt::AboveHeading),
        ("name,desk\na,1\nb,2\n\nFront office", 5, Doubt::Remark),
        ("a\nb\nAsk reception for changes.", 3, Doubt::Remark),
        ("이름\na\n※ 늦으면 벌금\nb", 3, Doubt::Remark),
        ("1. a\n2. b\nbring cash", 3, Doubt::Remark),
        (
            "[1/2/26, 8:00] Club: \u{200e}You joined\n[1/2/26, 8:01] a: in\n[1/2/26, 8:02] b: me",
            1,
            Doubt::OnlyNotices,
        ),
        ("a  8:01 PM\nme\nb  8:02 PM\nme too", 2, Doubt::Message),
        ("a\nb\n\nWaiting list\nc\nd", 4, Doubt::NotAName),
        ("Yes:\n- a\nCan't make it:\n- c\nLate:\n- b", 1, Doubt::NotAName),
        ("name,team,age\na,FE,31\nb,BE,45\nprovisional", 4, Doubt::Remark),
        ("name,in,out\na,1,2\nb,1,2\n\nname,at\na,1\nc,2", 7, Doubt::OtherTable),
        ("a\n9:01 AM\nb", 2, Doubt::Remark),
        ("a\nb\n2명", 3, Doubt::Remark),
        ("name\na\n1 / 2\nname\nb\n2 / 2", 3, Doubt::Remark),
        ("name,team\na,FE\nPage 1 of 2,Staff\nb,BE", 3, Doubt::Remark),
        ("name\na\n#SPILL!\nb", 3, Doubt::NotAName),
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
        ("1. 김태린\n2. 최유나, 정우람\n3. 신율", line("2. 최유나, 정우람")),
        ("Ann\nBob\nKim, J", line("Kim, J")),
        (
            "김민수 이서연 박지훈\n최수아 정도윤 강하은",
            line("김민수 이서연 박지훈"),
        ),
        ("Name:,Mr Kim\nNo,Name\n1,Ann\n2,Bob", Question::SeveralColumns),
        ("ID,Employee,Manager Name\n1,a,x\n2,b,y", Question::SeveralColumns),
        (
            "학생,,보호자,\n성명,연락처,성명,연락처\na,1,x,2",
            Question::SeveralColumns,
        ),
        ("name,이름\npobi,포비", Question::SeveralColumns),
        ("김민수 이서연\n박지훈\n최수아", line("김민수 이서연")),
        (
            "Vorname,Name\nMara,Quill\nTobin,Ashe\nNessa,Vale",
            Question::HalfNames { columns: [1, 2] },
        ),
        ("1,2\n3,4", Question::NoColumnOfNames),
    ];
    for (text, question) in cases {
        assert_eq!(read(text, None), Err(ListError::Question(question)), "{text:?}");
    }
}

#[test]
fn a_word_inside_a_name_or_a_remark_is_no_heading() {
    for remark in [
        "needs name tag",
        "changed name",
        "Check name",
        "이름 확인 필요",
        "박성명",
    ] {
        for text in [format!("a,{remark}\nb,late"), format!("a,late\nb,{remark}\nc,late")] {
            assert!(matches!(read(&text, None), Err(ListError::Question(_))), "{text:?}");
            assert!(joined(read(&text, Some("1"))).starts_with("a|b"), "{text:?}");
        }
    }
    assert_eq!(only("이름,한마디\na,안녕\nb,이름\nc,좋아", &["한마디=*"]), "a|b|c");
    assert_eq!(joined(read("박성명\n이서연", None)), "박성명|이서연");
    assert_eq!(
        joined(read("1,성명희,담당\n2,김민수,학생\n3,이서연,학생", Some("2"))),
        "성명희|김민수|이서연"
    );
}

#[test]
fn the_end_of_a_sentence_may_be_two_names() {
    for text in [
        "Ann, Bob, Carol and Dan",
        "Ann, Bob, and Carol",
        "가온, 나래 그리고 다솜",
    ] {
        assert!(
            matches!(
                read(text, None),
                Err(ListError::Doubt {
                    doubt: Doubt::MayBeTwo,
                    ..
                })
            ),
            "{text}"
        );
    }
}

fn first_doubt(text: &str) -> Option<(usize, Doubt)> {
    match read(text, None) {
        Err(ListError::Doubt { row, doubt, .. }) => Some((row, doubt)),
        _ => None,
    }
}

#[test]
fn a_line_that_is_unlike_the_rest_is_a_doubt() {
    let (korean, english) = ("김민수\n이서연\n박지훈", "Mara Quill\nTobin Ashe\nNessa Vale");
    for (title, names) in [
        ("참가자들", korean),
        ("신청자", korean),
        ("회식", korean),
        ("Guests", english),
        ("Friday raffle", english),
    ] {
        assert_eq!(
            first_doubt(&format!("{title}\n{names}")),
            Some((1, Doubt::NotAName)),
            "{title}"
        );
    }
    assert_eq!(
        first_doubt(&format!("{english}\nWren Hale Ira Moss")),
        Some((4, Doubt::MayBeTwo))
    );
    assert_eq!(
        first_doubt(&format!("{english}\nWren Hale (+1)")),
        Some((4, Doubt::HasNote))
    );
    assert!(matches!(
        read("seq,who\n1,a\n2,b", Some("2")),
        Err(ListError::Doubt { row: 1, .. })
    ));
    let groups = propose("실험 조\n모둠,모둠장\n1모둠,강도윤\n2모둠,박하린", None).unwrap();
    assert_eq!(joined(groups.names()), "강도윤|박하린");
    assert_eq!(joined(read("번호,성명,비고\n1,a,반장\n2,b,", None)), "a|b");
    assert_eq!(first_doubt(&format!("남궁민수\n{korean}")), None);
}

fn only(text: &str, conditions: &[&str]) -> String {
    let only = conditions.iter().map(|condition| condition.parse().unwrap()).collect();
    let reading = Reading::propose(
        Source::text(text),
        &ListOptions {
            only,
            ..ListOptions::default()
        },
    );
    joined(reading.and_then(|reading| reading.sure_names()))
}

#[test]
fn a_column_that_could_decide_is_a_question_with_a_guess() {
    let cases = [
        ("Status", ["Attending", "Not Attending", "attending"], "a|c"),
        ("참석 여부", ["O", "X", "O"], "a|c"),
        ("12/24", ["x", "", "x"], "a|c"),
        ("불참", ["", "O", ""], "a|c"),
        ("비고", ["", "육아휴직", ""], "a|c"),
        ("Paid", ["1", "0", "1"], "a|c"),
        ("Team", ["FE", "Declined", "BE"], "a|c"),
        ("Osallistuu", ["kyllä", "ei", "kyllä"], "a|b|c"),
        ("Checked in", ["9:00", "", "9:05"], "a|b|c"),
    ];
    for (heading, [a, b, c], guess) in cases {
        let table = format!("No,Name,{heading}\n1,a,{a}\n2,b,{b}\n3,c,{c}");
        let reading = propose(&table, None).unwrap();
        assert!(
            matches!(reading.question(), Some(Question::WhichRows { row: 3, .. })),
            "{table}"
        );
        assert_eq!(joined(reading.names()), guess, "{table}");
        assert_eq!(only(&table, &[&format!("{heading}={a}"), &format!("3={c}")]), "a|c");
        assert_eq!(only(&table, &[&format!("{heading}=*")]), "a|b|c");
    }
}

#[test]
fn conditions_take_any_value_of_a_heading_and_every_heading() {
    let table = "Name,Team,Coming\na,FE,yes\nb,BE,yes\nc,QA,yes\nd,FE,no";
    assert_eq!(only(table, &["team=fe", "Team=BE", "Coming=YES"]), "a|b");
    assert!(only(table, &["Team=FE"]).contains("WhichRows"));
    assert!(only(table, &["Coming=yse"]).contains("NoSuchValue"));
    assert!(only(table, &["Comming=yes"]).contains("NoSuchHeading"));
}

#[test]
fn blocks_side_by_side_have_answers_of_their_own() {
    assert_eq!(only("성명,참석,성명,참석\na,O,c,X\nb,X,d,O", &["참석=O"]), "a|d");
}

#[test]
fn namesakes_are_told_apart_by_a_column_that_differs() {
    let table = "사번,이름,성별,부서\n1,정서희,여,영업1팀\n2,김민수,남,개발팀\n3,정서희,여,인사팀";
    let mut reading = propose(table, None).unwrap();
    assert_eq!(reading.telling_columns(), [3, 0]);
    reading.repeats = Some(reading.likely_repeats());
    assert_eq!(joined(reading.names()), "정서희(영업1팀)|김민수|정서희(인사팀)");

    let mut reading = propose(&format!("{table}\n4,정서희,여,인사팀"), None).unwrap();
    assert_eq!(reading.telling_columns(), [0]);
    reading.repeats = Some(Repeats::ByColumn(3));
    assert!(matches!(reading.names(), Err(ListError::NotToldApart { .. })));
}

#[test]
fn far_too_many_names_are_refused_unread_but_a_long_log_of_few_is_not() {
    let rows = |people: usize| {
        (0..20_000)
            .map(|row| format!("p{}\n", row % people))
            .collect::<String>()
    };
    let reading = propose(&rows(20_000), None).unwrap();
    assert!(reading.entries.is_empty());
    assert_eq!(reading.sure_names(), Err(ListError::Names(NamesError::TooMany)));
    let mut log = propose(&rows(50), None).unwrap();
    log.repeats = Some(Repeats::Merge);
    assert_eq!(log.sure_names().unwrap().len(), 50);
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
    assert_eq!(reading.leave_out(&[Name::parse("B", 5).unwrap()]), None);
    reading.set_columns(vec![1]);
    reading.set_columns(vec![0]);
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
    fn nobody_is_dropped_or_invented_in_silence(
        people in subsequence(vec!["Ann", "Mia Arden", "김민수", "박성명", "Nameth", "남궁민수", "Ken Griffey Jr.", "2NE1"], 3..8).prop_shuffle(),
        titles in subsequence(vec!["2026 Spring", "참가자 명단", "Friday coffee list", ""], 0..3),
        heading in select(vec!["", "Name", "성 명", "Student name", "姓名", "이름을 적어 주세요"]),
        beside in proptest::option::of(proptest::collection::vec(select(vec!["FE", "late", "needs name tag", "이름 확인", "7", "declined"]), 8)),
        notes in subsequence(vec!["", "Checked in May.", "※ 변경은 행정실로", "Total: 12", "12명", "Page 1 of 2", "늦지 마세요"], 0..3),
        separator in select(vec![",", "\t", ";"]),
    ) {
        let row = |name: &str, other: Option<&str>| other.map_or(name.to_owned(), |other| format!("{name}{separator}{other}"));
        let mut lines: Vec<String> = titles.iter().map(ToString::to_string).collect();
        lines.extend((!heading.is_empty()).then(|| row(heading, beside.as_ref().map(|_| "Team"))));
        lines.extend(people.iter().enumerate().map(|(index, name)| row(name, beside.as_ref().map(|cells| cells[index]))));
        lines.extend(notes.iter().map(ToString::to_string));
        let reading = propose(&lines.join("\n"), None).unwrap();

        let accounted: Vec<usize> = reading.entries.iter().map(|entry| reading.grid.row(entry.row).number()).collect();
        let filled: Vec<usize> = (1..=lines.len()).filter(|number| !lines[number - 1].is_empty()).collect();
        prop_assert_eq!(accounted, filled);
        if reading.sure_names().is_ok() {
            prop_assert_eq!(joined(reading.names()), people.join("|"), "{:?}", lines);
            prop_assert!(!lines.concat().contains("declined"), "{:?}", lines);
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
                3 => reading.set_columns((index % 3..=index / 3 + index % 3).collect()),
                4 => reading.toggle_entry(index),
                _ => reading.repeats = Some([Repeats::Merge, Repeats::Number][index % 2]),
            }
        }
        prop_assert!(reading.sure_names().is_err() || reading.sure_names() == reading.names());
        let names = reading.names().unwrap_or_default();
        prop_assert_eq!(names.iter().collect::<HashSet<_>>().len(), names.len());
        prop_assert!(names.iter().all(|name| !name.as_str().contains(is_directive)));
    }
}
