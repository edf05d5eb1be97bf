use encoding_rs::{EUC_KR, SHIFT_JIS, WINDOWS_1252};
use proptest::prelude::*;

use super::*;
use crate::domain::racing::NameFault;

fn names(list: Result<NameList, ListError>) -> Vec<String> {
    list.unwrap().names.iter().map(Name::to_string).collect()
}

const CLEAN: [&str; 3] = ["김지원", "FE/BE팀", "Kim, J"];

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
        assert_eq!(names(read(layout, None)), CLEAN, "{layout:?}");
    }
}

#[test]
fn a_column_is_chosen_by_heading_or_number() {
    let table = "Title\nseq,who\n1,pobi\n2,woni";
    assert_eq!(names(read(table, Some("WHO"))), ["pobi", "woni"]);
    assert_eq!(names(read(table, Some("2"))), ["pobi", "woni"]);
    assert_eq!(names(read("pobi,FE\nwoni,BE", Some("1"))), ["pobi", "woni"]);
    assert_eq!(
        names(read("이름,역할\n가,팀장\n나,팀원\n다,팀원", Some("1"))),
        ["가", "나", "다"]
    );
    assert_eq!(names(read("1,Nick\n2,Sum\n3,Bob", Some("2"))), ["Nick", "Sum", "Bob"]);
    for column in ["3", "0", "nick"] {
        assert_eq!(
            read(table, Some(column)),
            Err(ListError::NoSuchColumn { column: column.into() })
        );
    }
}

#[test]
fn every_encoding_gives_the_same_names() {
    let utf16 = |text: &str, order: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(order).collect::<Vec<u8>>();
    for (list, legacy) in [
        ("김지원\n이서준", EUC_KR),
        ("똠방각하\n박", EUC_KR),
        ("철수\nTom", EUC_KR),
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
            assert_eq!(
                names(read_bytes(&file, None)),
                list.lines().collect::<Vec<_>>(),
                "{file:x?}"
            );
        }
    }
}

#[test]
fn what_is_ambiguous_is_refused() {
    let not_a_name = |row, text: &str| ListError::NotAName { row, text: text.into() };
    let repeated = NamesError::Entry {
        position: 4,
        text: "pobi".into(),
        fault: NameFault::Repeated,
    };
    let cases = [
        (
            "pobi,FE\nwoni,BE",
            ListError::NoNameColumn {
                first_row: vec!["pobi".into(), "FE".into()],
            },
        ),
        ("Kim, J; Lee, S", ListError::MixedSeparators),
        ("pobi\nwoni\n\npobi", ListError::InRows(repeated)),
        ("참가자 명단\npobi\nwoni", not_a_name(1, "참가자 명단")),
        ("Names\npobi\nwoni", not_a_name(1, "Names")),
        ("name,team", not_a_name(1, "name")),
        ("Student Name\na\nb", not_a_name(1, "Student Name")),
        ("이름(필수)\na\nb", not_a_name(1, "이름(필수)")),
        ("3학년 2반\n김\n이", not_a_name(1, "3학년 2반")),
        ("Friday coffee\n\npobi\nwoni", not_a_name(1, "Friday coffee")),
        ("이름\na\nb\n총 2명", not_a_name(4, "총 2명")),
        ("Name:,Mr Kim\nNo,Name\n1,Ann\n2,Bob", ListError::SeveralNameColumns),
        ("pobi\nwoni\nTotal", not_a_name(3, "Total")),
        ("a\nb\nc\nd\ne\nname\nf", ListError::NamesAboveHeading { row: 6 }),
        ("name,team\npobi,FE\n,BE", ListError::MissingName { row: 3 }),
        ("name\nKim, J\npobi", ListError::ExtraCells { row: 2 }),
        ("name,이름\npobi,포비", ListError::SeveralNameColumns),
    ];
    for (text, error) in cases {
        assert_eq!(read(text, None), Err(error), "{text:?}");
    }
    assert_eq!(read_bytes(b"PK\x03\x04rest", None), Err(ListError::Spreadsheet));
    assert_eq!(
        read_bytes(&SHIFT_JIS.encode("やまだたろう\nすずきはなこ").0, None),
        Err(ListError::UnknownEncoding)
    );
    assert_eq!(
        read_bytes(&["김지원\n".as_bytes(), b"Jos\xe9"].concat(), None),
        Err(ListError::UnknownEncoding)
    );
    assert_eq!(
        read_bytes(&vec![b'a'; MAX_FILE_BYTES + 1], None),
        Err(ListError::TooLarge)
    );
}

proptest! {
    #![proptest_config(crate::domain::seeded_cases(2000))]

    #[test]
    fn a_written_list_reads_back(texts in proptest::collection::hash_set("[ab가,;\"'$ ，-]{0,4}[ab가]", 2..5)) {
        if let Ok(list) = Name::parse_all((1..).zip(texts.iter().map(String::as_str)), DRAW_NAME_LENGTH) {
            let line = list.iter().map(|name| quote(name.as_str())).collect::<Vec<_>>().join(",");
            prop_assert_eq!(read(&line, None).map(|read| read.names), Ok(list));
        }
    }

    #[test]
    fn any_bytes_give_safe_names_or_an_error(bytes in proptest::collection::vec(any::<u8>(), 0..40), column in "[12]?") {
        let list = read_bytes(&bytes, Some(column.as_str()).filter(|column| !column.is_empty()));
        prop_assert!(list.iter().flat_map(|list| &list.names).all(|name| !name.as_str().contains(typed::is_directive)));
    }
}
