//! Lists and workbooks on the command line.

use std::fs;
use std::io::{Cursor, Write};

use serde_json::json;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::home::Home;

pub fn refusal(home: &Home, arguments: &str) -> String {
    let run = home.run(arguments, "");
    assert_eq!((run.status, run.err.lines().count()), (2, 1), "{arguments}: {run:?}");
    run.err
}

#[test]
fn every_remedy_gives_the_right_names() {
    // The list, what its message advises, and the flags or the list after following that.
    let cases = [
        ("a,FE\nb,BE", "Choose one with --column", "--column 1", ""),
        ("a,x\ny,b", "put each on its own line", "", "a\nb"),
        ("a,\n,b\nx,y", "its own line, below a line 'name'", "", "name\na\nb"),
        ("a\nb, x\ny", "its own line, below a line 'name'", "", "name\na\nb"),
        ("name,이름\na,가\nb,나", "number with --column", "--column 1", ""),
        ("id,name\na,\nb,B", "another column with --column", "--column id", ""),
        ("name,team\na,FE\n,BE", "Fill it in", "", "name,team\na,FE\nb,BE"),
        (
            "Name,In,Out\na,1,2\nb,1,2\n\nLog\nName,At,Do\nc,1,2",
            "--doubts drop",
            "--doubts drop",
            "",
        ),
        (
            "name,status\na,Member\nb,Bot",
            "--where \"status=*\"",
            "--where status=*",
            "",
        ),
        (
            "name,status\na,Member\nb,Member\nc,Bot",
            "--where status=Member",
            "--doubts drop",
            "",
        ),
        (
            "name,Are you in?\na,yes\nc,no\nb,yes",
            "--where \"Are you in?=yes\"",
            "--where 'Are you in?=yes'",
            "",
        ),
        ("a 8:01\nme\nb 8:02\nme too", "--doubts drop", "--doubts drop", ""),
        ("a\nb\na", "--repeats merge", "--repeats merge", ""),
        ("1반\na\nb", "Remove it", "", "a\nb"),
        (
            "no,name\n1,a\n2,x\nlead,b",
            "Remove it",
            "--without x",
            "no,name\n1,a\n2,x\n3,b",
        ),
        ("a*3, b", "Remove the *", "", "a, b"),
        ("Kim, J; Lee, S", "its own line, below a line 'name'", "", "name\na\nb"),
    ];
    let home = Home::new();
    let file = home.0.path().join("list.csv");
    for (list, advice, flags, mended) in cases {
        fs::write(&file, list).unwrap();
        let message = refusal(&home, "draw --file list.csv --json");
        assert!(message.contains(advice), "{list:?}: {message}");
        if !mended.is_empty() {
            fs::write(&file, mended).unwrap();
        }
        assert_eq!(
            home.json(&format!("draw --file list.csv --json {flags}"))["names"],
            json!(["a", "b"]),
            "{list:?}"
        );
    }
    for (list, names) in [
        ("name\n1반\nb", ["1반", "b"]),
        ("name\n\"Kim, J\"\nb", ["Kim, J", "b"]),
        ("a\na", ["a", "a (2)"]),
    ] {
        fs::write(&file, list).unwrap();
        assert_eq!(
            home.json("draw --file list.csv --json --repeats number")["names"],
            json!(names)
        );
    }
}

#[test]
fn a_workbook_asks_for_its_sheet() {
    let home = Home::new();
    let roster = include_bytes!("../fixtures/roster.xlsx");
    fs::write(home.0.path().join("r.xlsx"), roster).unwrap();
    assert!(refusal(&home, "draw --file r.xlsx --json").contains("'1반', '2반', '3반'. Choose one with --sheet"));
    assert!(refusal(&home, "draw --file r.xlsx --sheet 4 --json").contains("no sheet '4'"));
    let names = |flags: &str| home.json(&format!("draw --file r.xlsx --json {flags}"))["names"].clone();
    assert_eq!(names("--sheet 2반").as_array().unwrap().len(), 28);
    assert_eq!(names("--sheet 2반"), names("--sheet 2"));
    assert_eq!(names("--sheet 2 --column 학번,성명")[0], "20201 김민수");
    fs::write(home.0.path().join("r.xlsx"), &roster[..2000]).unwrap();
    assert!(refusal(&home, "draw --file r.xlsx --json").contains("damaged"));
}

#[test]
fn a_workbook_that_makes_its_reader_panic_is_called_damaged() {
    let home = Home::new();
    let mut bytes = include_bytes!("../fixtures/roster.xls").to_vec();
    bytes[1494] = 0;
    fs::write(home.0.path().join("r.xls"), bytes).unwrap();
    assert!(refusal(&home, "draw --file r.xls --json").contains("damaged"));
}

#[test]
fn older_workbooks_are_read_and_a_sound_file_is_not_called_damaged() {
    let home = Home::new();
    let file = home.0.path().join("r.xls");
    for bytes in [
        &include_bytes!("../fixtures/roster.xls")[..],
        include_bytes!("../fixtures/roster.ods"),
    ] {
        fs::write(&file, bytes).unwrap();
        let run = home.run("draw --file r.xls --json", "");
        assert!(
            run.out.contains(r#""names":["가온","나래","다솜"]"#) && run.err.contains("'1학년 명렬표'"),
            "{run:?}"
        );
    }
    for (bytes, cause) in [
        (b"<HTML><table><tr><td>a</td></tr></table>".to_vec(), "web page"),
        (
            workbook(r#"<dimension ref="1:4"/><sheetData/>"#),
            "Homestretch cannot read",
        ),
    ] {
        fs::write(&file, bytes).unwrap();
        let message = refusal(&home, "draw --file r.xls --json");
        assert!(
            message.contains(cause) && message.contains("as .xlsx or CSV") && !message.contains("damaged"),
            "{message}"
        );
    }
}

/// A workbook of one sheet with that content.
fn workbook(sheet: &str) -> Vec<u8> {
    let relation = |kind, target| {
        format!(
            r#"<Relationships><Relationship Id="r" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/{kind}" Target="{target}"/></Relationships>"#
        )
    };
    let styles = r#"<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="14"/></cellXfs></styleSheet>"#;
    archive(&[
        ("_rels/.rels", &relation("officeDocument", "xl/workbook.xml")),
        ("xl/_rels/workbook.xml.rels", &relation("worksheet", "worksheets/s.xml")),
        (
            "xl/workbook.xml",
            r#"<workbook><sheets><sheet name="s" sheetId="1" r:id="r"/></sheets></workbook>"#,
        ),
        ("xl/styles.xml", styles),
        ("xl/worksheets/s.xml", &format!("<worksheet>{sheet}</worksheet>")),
    ])
}

fn archive(parts: &[(&str, &str)]) -> Vec<u8> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in parts {
        archive.start_file(*name, SimpleFileOptions::default()).unwrap();
        archive.write_all(content.as_bytes()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

/// An .ods of one sheet with those rows. A cell is written as `[text]`.
fn open_document(rows: &str) -> Vec<u8> {
    let rows = rows.replace('[', "<table-cell><p>").replace(']', "</p></table-cell>");
    archive(&[(
        "content.xml",
        &format!("<spreadsheet><table name='s'>{rows}</table></spreadsheet>"),
    )])
}

#[test]
fn hidden_rows_merged_cells_and_dates_are_read_as_they_are_seen() {
    let rows = "<row>[Team][Name][Born]</row><row>[FE][a]<c s='1'><v>40604</v></c></row><row><c/>[b]<c s='1'><v>40668</v></c></row>\
        <row hidden='1'>[QA][c]</row><row>[BE][b]<c s='1'><v>40800</v></c></row>";
    let rows = rows.replace('[', "<c t='str'><v>").replace(']', "</v></c>");
    let xlsx = workbook(&format!(
        "<sheetData>{rows}</sheetData><mergeCells><mergeCell ref='A2:A3'/></mergeCells>"
    ));
    let ods = open_document(
        "<table-row>[Team][Name][Born]</table-row>\
        <table-row><table-cell number-rows-spanned='2'><p>FE</p></table-cell>[a][2011-03-02]</table-row>\
        <table-row><covered-table-cell/>[b][2011-05-05]</table-row>\
        <table-row visibility='filter'>[QA][c]</table-row><table-row>[BE][b][2011-09-14]</table-row>",
    );
    let home = Home::new();
    for bytes in [xlsx, ods] {
        fs::write(home.0.path().join("r"), bytes).unwrap();
        assert!(refusal(&home, "draw --file r --json").contains("Row 4 ('c') is hidden"));
        assert!(refusal(&home, "draw --file r --json --doubts drop").contains("--namesakes Team"));
        let names =
            |column| home.json(&format!("draw --file r --json --doubts drop --namesakes {column}"))["names"].clone();
        assert_eq!(names("Team"), json!(["a", "b(FE)", "b(BE)"]));
        assert_eq!(names("Born"), json!(["a", "b(2011-05-05)", "b(2011-09-14)"]));
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_cell_far_away_in_an_ods_costs_no_memory() {
    let home = Home::new();
    let rows = "<table-row>[Name]</table-row><table-row>[a]</table-row><table-row>[b]</table-row>\
        <table-row number-rows-repeated='900000'/><table-row><table-cell number-columns-repeated='16000'/>[x]</table-row>";
    fs::write(home.0.path().join("r.ods"), open_document(rows)).unwrap();
    let mut capped = std::process::Command::new("sh");
    capped.args([
        "-c",
        "ulimit -v 300000; exec \"$0\" draw --file r.ods --doubts drop --json",
        crate::home::PROGRAM,
    ]);
    capped
        .current_dir(home.0.path())
        .env("HOMESTRETCH_DATA_DIR", home.0.path());
    let run = crate::home::Run::of(capped, "");
    assert!(run.out.contains(r#""names":["a","b"]"#), "{run:?}");
}

#[test]
fn a_file_without_names_is_refused_for_its_true_cause() {
    let home = Home::new();
    let cases = [
        (b" \n".to_vec(), "is empty"),
        (b"a\0\n\0b\0".to_vec(), "UTF-16"),
        (b"1,20\n2,30".to_vec(), "no column of names"),
        (b"No,Name\n1,\n2,".to_vec(), "no names beneath the heading 'Name'"),
        (archive(&[("xl/workbook.bin", "")]), ".xlsb"),
        (archive(&[("word/document.xml", "")]), "not a workbook"),
    ];
    for (bytes, cause) in cases {
        fs::write(home.0.path().join("r"), bytes).unwrap();
        let message = refusal(&home, "draw --file r --json");
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn a_refusal_shows_what_its_remedy_will_settle() {
    let home = Home::new();
    let cases = [
        ("at,name,이름\n1,a,가\n2,b,나", "'1: at', '2: name', '3: 이름'"),
        ("name,team\na,FE\n,BE\nb,BE", "Row 3 ('BE') has data but no name"),
        ("1반\na\nb\nc\n3명\nTotal", "Also in doubt (2): '3명', 'Total'"),
    ];
    for (list, words) in cases {
        fs::write(home.0.path().join("list.csv"), list).unwrap();
        let message = refusal(&home, "draw --file list.csv --json");
        assert!(message.contains(words), "{message}");
    }
}

#[test]
fn an_error_cell_is_known_by_its_type() {
    let home = Home::new();
    let rows = [("str", "a"), ("e", "#GETTING_DATA"), ("str", "b")]
        .map(|(kind, text)| format!(r#"<row><c t="{kind}"><v>{text}</v></c></row>"#));
    fs::write(
        home.0.path().join("r.xlsx"),
        workbook(&format!("<sheetData>{}</sheetData>", rows.concat())),
    )
    .unwrap();
    assert!(refusal(&home, "draw --file r.xlsx --json").contains("error of a formula"));
    assert_eq!(
        home.json("draw --file r.xlsx --doubts drop --json")["names"],
        json!(["a", "b"])
    );
}

#[test]
#[cfg(target_os = "linux")]
fn a_line_that_the_terminal_cut_is_refused() {
    let names: Vec<String> = (0..600).map(|number| format!("name{number:04}")).collect();
    for (arguments, end) in [("draw --plain", "\n"), ("draw --file - --json", "\n\x04")] {
        let home = Home::new();
        let mut pty = crate::pty::Pty::start(home.command(arguments));
        pty.send(&(names.join(",") + end)).see("cut by the terminal").kill();
        assert_eq!(home.json("records --json")["races"], json!([]));
    }
}

#[test]
fn a_workbook_beyond_a_limit_is_refused_by_name() {
    let home = Home::new();
    let mut inflating = ZipWriter::new(Cursor::new(Vec::new()));
    inflating
        .start_file(
            "xl/sharedStrings.xml",
            SimpleFileOptions::default().compression_level(Some(1)),
        )
        .unwrap();
    inflating.write_all(&vec![b' '; (50 << 20) + 1]).unwrap();
    let large = [b"PK\x03\x04".as_slice(), &vec![0; 5 << 20]].concat();
    for (bytes, limit) in [
        (inflating.finish().unwrap().into_inner(), "of 50 MiB"),
        (large, "of 5 MiB"),
    ] {
        fs::write(home.0.path().join("r.xlsx"), bytes).unwrap();
        assert!(refusal(&home, "draw --file r.xlsx --json").contains(limit));
    }
}
