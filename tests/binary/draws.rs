//! Lists, workbooks, teams and groups on the command line.

use std::fs;
use std::io::{BufRead, BufReader, Cursor, Write};
use std::process::Stdio;

use serde_json::{Value, json};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::home::Home;

fn refusal(home: &Home, arguments: &str) -> String {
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
        ("name,status\na,Member\nb,Bot", "--doubts keep", "--doubts keep", ""),
        (
            "Chat\n[a] [8:01] me\n[b] [8:02] me",
            "--doubts drop",
            "--doubts drop",
            "",
        ),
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
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in [
        ("_rels/.rels", relation("officeDocument", "xl/workbook.xml")),
        ("xl/_rels/workbook.xml.rels", relation("worksheet", "worksheets/s.xml")),
        (
            "xl/workbook.xml",
            r#"<workbook><sheets><sheet name="s" sheetId="1" r:id="r"/></sheets></workbook>"#.into(),
        ),
        ("xl/worksheets/s.xml", format!("<worksheet>{sheet}</worksheet>")),
    ] {
        archive.start_file(name, SimpleFileOptions::default()).unwrap();
        archive.write_all(content.as_bytes()).unwrap();
    }
    archive.finish().unwrap().into_inner()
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
fn a_heading_that_is_only_a_guess_is_named() {
    let home = Home::new();
    let draw = "draw --file - --json";
    assert!(
        home.run(draw, "a,late\nb,9\nc,8")
            .err
            .contains("'a' is left out as a heading")
    );
    fs::write(home.0.path().join("list.csv"), "name,score\na,late\nb,9\nc,8").unwrap();
    assert_eq!(
        home.json("draw --file list.csv --json")["names"],
        json!(["a", "b", "c"])
    );
    assert_eq!(home.run(draw, "no,who\n1,a\n2,b").err, "");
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

#[test]
fn the_same_seed_for_another_place_is_another_draw() {
    let home = Home::new();
    home.run("team fe a,b", "");
    for pick in ["first", "last"] {
        home.json(&format!("draw --team fe --seed 1 --pick {pick} --json"));
    }
    assert_eq!(home.json("team fe --json")["picked"], json!({"a": 1, "b": 1}));
}

#[test]
fn a_tally_counts_each_draw_for_a_place_once() {
    let home = Home::new();
    home.run("team fe a,b", "");
    let first = home.json("draw --team FE --title coffee --seed 1 --json");
    for again in [
        "--team fe --seed 1 --title Coffee",
        "a,b --seed 1 --title coffee",
        "--team fe --pick order",
        "--team fe --groups 2",
    ] {
        home.json(&format!("draw {again} --json"));
    }
    let count = |name: &str| usize::from(first["winners"][0] == name);
    let tally = json!({"name": "fe", "members": ["a", "b"], "picked": {"a": count("a"), "b": count("b")}});
    assert_eq!(home.json("team fe --json"), tally);
    assert_eq!(home.json("team fe --title Coffee --since 2020.1.5 --json"), tally);
    for filter in ["--title lunch", "--since 2999-01-01"] {
        assert_eq!(
            home.json(&format!("team fe {filter} --json"))["picked"],
            json!({"a": 0, "b": 0})
        );
    }

    let other = Home::new();
    other.run(&format!("import {:?}", home.database()), "");
    assert_eq!(other.json("team fe --json"), tally);
    assert_eq!(home.run("team fe --delete", "").status, 0);
    assert!(refusal(&home, "draw --team fe --json").contains("no team 'fe'"));
}

#[test]
fn a_cycle_lasts_across_runs_and_waits_for_absentees() {
    let home = Home::new();
    home.run("team fe a,b,c", "");
    let draw = |flags: &str| home.json(&format!("draw --team fe --no-repeat --json {flags}"));
    let sizes = ["--without c", "--without c"].map(|flags| draw(flags)["names"].as_array().unwrap().len());
    assert_eq!(sizes, [2, 1]);
    assert_eq!(draw("")["winners"], json!(["c"]));
    assert_eq!(draw("")["names"], json!(["a", "b", "c"]));
    assert!(refusal(&home, "draw a,b --no-repeat --json").contains("needs --team"));
    assert!(refusal(&home, "draw --team fe --without z --json").contains("'z'"));
}

#[test]
fn groups_are_the_order_dealt_out() {
    let home = Home::new();
    let order = home.json("draw a,b,c,d,e --pick order --seed x --json")["winners"].clone();
    let dealt = home.json("draw a,b,c,d,e --groups 2 --seed x --json");
    assert_eq!(dealt["pick"], "order");
    assert_eq!(
        dealt["groups"],
        json!([[order[0], order[2], order[4]], [order[1], order[3]]])
    );
    assert_eq!(home.json("records --json")["races"][0]["groups"], Value::Null);
    assert!(refusal(&home, "draw a,b --groups 3 --json").contains("from 2 to 2"));
}

#[test]
fn a_title_and_a_team_stay_text() {
    let home = Home::new();
    home.run("team =fe a,b", "");
    home.json("draw --team =fe --title =1+1 --json");
    assert!(home.run("records races --csv", "").out.contains(r#","'=1+1","'=fe","#));
    home.json("draw a,b --title 'x;=1+1;' --json");
    assert!(home.run("records races --csv", "").out.contains(r#","x;=1+1;","#));
    assert!(refusal(&home, "draw a,b --title '\u{1b}[2J' --json").contains("control character"));
}

#[test]
fn a_draw_waits_for_a_busy_file_and_is_stored() {
    let home = Home::new();
    home.run("team fe a,b", "");
    let importer = rusqlite::Connection::open(home.database()).unwrap();
    importer.execute_batch("BEGIN EXCLUSIVE").unwrap();
    let mut command = home.command("draw --team fe --json");
    let mut draw = command.stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
    let mut said = BufReader::new(draw.stderr.take().unwrap()).lines();
    assert!(said.next().unwrap().unwrap().starts_with("Waiting for another program"));
    drop(importer);
    assert!(draw.wait().unwrap().success() && said.next().is_none());
    assert_eq!(home.json("records --json")["races"][0]["team"], "fe");
}

#[test]
fn draws_without_repeats_that_run_at_once_give_everyone_one_turn() {
    let home = Home::new();
    home.run("team fe a,b,c,d,e,f", "");
    let start = |_| {
        home.command("draw --team fe --no-repeat --json")
            .stdout(Stdio::null())
            .spawn()
    };
    let draws: Vec<_> = (0..12).map(start).collect();
    assert!(draws.into_iter().all(|draw| draw.unwrap().wait().unwrap().success()));
    let twice_each = json!({"a": 2, "b": 2, "c": 2, "d": 2, "e": 2, "f": 2});
    assert_eq!(home.json("team fe --json")["picked"], twice_each);
}

#[test]
fn an_imported_team_keeps_its_tally_whatever_its_letter_case() {
    let (here, there) = (Home::new(), Home::new());
    here.run("team fe a,b", "");
    there.run("team FE a,b", "");
    there.json("draw --team FE --json");
    here.run(&format!("import {:?}", there.database()), "");
    assert_eq!(
        here.json("team fe --json")["picked"],
        there.json("team FE --json")["picked"]
    );
    assert_ne!(here.json("team fe --json")["picked"], json!({"a": 0, "b": 0}));
}

#[test]
fn a_number_in_a_department_does_not_make_a_name_a_title() {
    let list = "조진서 (해외영업1팀)\n신윤민 (마케팅팀)\n한태민 (마케팅팀)\n정하은 (인사팀)\n";
    let run = Home::new().run("draw --file -", list);
    assert!(run.status == 0 && run.out.contains("4 names"), "{run:?}");
}
