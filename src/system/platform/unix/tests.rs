use std::time::Duration;

use crossterm::event::KeyCode::{self, *};
use crossterm::event::{KeyEvent, KeyModifiers};
use proptest::prelude::*;
use ratatui::layout::Position;

use super::decoder::Decoder;
use super::{LOCAL_ESCAPE_WAIT, REMOTE_ESCAPE_WAIT};
use crate::system::platform::{MAX_PASTE_BYTES, Notice};

/// Each read comes that many milliseconds after the one before. A second of silence follows the last.
fn decode_waiting(escape_wait: Duration, reads: &[(u64, &[u8])]) -> Vec<Notice> {
    let mut decoder = Decoder::new(escape_wait);
    let mut now = Duration::ZERO;
    let mut notices = Vec::new();
    for &(gap, bytes) in reads.iter().chain([&(1000, &b""[..])]) {
        now += Duration::from_millis(gap);
        if decoder.deadline().is_some_and(|deadline| deadline <= now) {
            notices.extend(decoder.time_out());
        }
        if !bytes.is_empty() {
            notices.extend(decoder.feed(bytes, now));
        }
    }
    notices
}

fn timed(reads: &[(u64, &[u8])]) -> Vec<Notice> {
    decode_waiting(LOCAL_ESCAPE_WAIT, reads)
}

fn decode(text: &str) -> Vec<Notice> {
    timed(&[(0, text.as_bytes())])
}

fn keys<const N: usize>(codes: [KeyCode; N]) -> [Notice; N] {
    codes.map(|code| Notice::Key(code.into()))
}

fn with<const N: usize>(modifiers: KeyModifiers, codes: [KeyCode; N]) -> [Notice; N] {
    codes.map(|code| Notice::Key(KeyEvent::new(code, modifiers)))
}

fn pasted(text: &str) -> Notice {
    Notice::Paste(text.to_owned())
}

#[test]
fn decodes_everyday_keys() {
    assert_eq!(
        decode("1ㅂ\r\x1b[A\x1bOB\x1bOP\x1b[[B\x1b[3~\x1b[Z\x1b\x1b"),
        keys([
            Char('1'),
            Char('ㅂ'),
            Enter,
            Up,
            Down,
            F(1),
            F(2),
            Delete,
            BackTab,
            Esc,
            Esc
        ])
    );
}

#[test]
fn a_key_with_alt_is_one_key() {
    let expected = [Char('b'), Char('f'), Backspace, Char('q'), Left, Left];
    assert_eq!(
        decode("\x1bb\x1bf\x1b\x7f\x1bq\x1b[1;3D\x1b\x1b[D"),
        with(KeyModifiers::ALT, expected)
    );
    assert_eq!(timed(&[(0, b"\x1b"), (30, b"b")]), with(KeyModifiers::ALT, [Char('b')]));
}

#[test]
fn the_linux_consoles_shift_tab_is_back_tab() {
    assert_eq!(decode("\x1b\t"), keys([BackTab]));
}

#[test]
fn control_stays_on_arrows_and_delete() {
    assert_eq!(
        decode("\x1b[1;5D\x1b[1;5C\x1b[3;5~\x1bOd\x1b[3^"),
        with(KeyModifiers::CONTROL, [Left, Right, Delete, Left, Delete])
    );
}

#[test]
fn a_key_that_arrives_in_pieces_is_one_key() {
    assert_eq!(
        timed(&[(0, b"\x1b"), (30, b"[C"), (0, b"\x1b"), (30, b"["), (300, b"3~")]),
        keys([Right, Delete])
    );
    assert_eq!(
        decode_waiting(REMOTE_ESCAPE_WAIT, &[(0, b"\x1b"), (150, b"[C")]),
        keys([Right])
    );
    assert_eq!(timed(&[(0, b"\xe3"), (100, b"\x85\x82")]), keys([Char('ㅂ')]));
}

#[test]
fn the_rest_of_a_key_that_came_too_late_is_not_typed() {
    assert_eq!(timed(&[(0, b"\x1b"), (400, b"[3~1")]), keys([Esc, Char('1')]));
    assert_eq!(timed(&[(0, b"\x1b"), (400, b"[200~q\x1b[201~")])[1..], [pasted("q")]);
    assert_eq!(
        timed(&[(0, b"\x1b"), (400, b"["), (200, b"3")]),
        keys([Esc, Char('['), Char('3')])
    );
}

#[test]
fn the_rest_of_a_sequence_that_stalled_is_not_typed() {
    assert_eq!(
        timed(&[(0, b"\x1b[<0;2"), (700, b"0;5M")]),
        [Notice::Click(Position::new(19, 4))]
    );
    assert_eq!(timed(&[(0, b"\x1b["), (700, b"3~")]), keys([Delete]));
    assert_eq!(timed(&[(0, b"\x1b"), (300, b"["), (30, b"3~")]), keys([Esc]));
    assert_eq!(timed(&[(0, b"\x1b]11;rgb:"), (700, b"0000/0000/0000\x07")]), []);
}

#[test]
fn a_quick_key_after_escape_is_its_own() {
    assert_eq!(
        timed(&[(0, b"\x1b"), (20, b"2"), (0, b"\x1b"), (20, b"\x1b[A")]),
        keys([Esc, Char('2'), Esc, Up])
    );
}

#[test]
fn carriage_return_and_line_feed_are_one_enter() {
    assert_eq!(decode("\r\n\r\n\n\r"), keys([Enter; 4]));
}

#[test]
fn replies_and_old_mouse_reports_are_skipped_whole() {
    let noises = [
        "\x1b]11;rgb:0000/0000/0000\x07",
        "\x1b]10;rgb:ffff/ffff/ffff\x1b\\",
        "\x1bP>|tmux 3.4\x1b\\",
        "\x1b_Gi=1;OK\x1b\\",
        "\x1b[M q1",
        "\x1b[1;1R",
        "\x1b[?2026;2$y",
        "\x1b[?64;1;2;6;9;15;16;17;18;21;22;28;29;30;31;32c",
    ];
    for noise in noises {
        for cut in 2..noise.len() {
            let (start, rest) = noise.as_bytes().split_at(cut);
            assert_eq!(
                timed(&[(0, start), (200, rest), (0, b"1")]),
                keys([Char('1')]),
                "{noise:?} cut at {cut}"
            );
        }
    }
}

#[test]
fn a_sequence_that_never_ends_swallows_keys_only_briefly() {
    assert_eq!(timed(&[(0, b"\x1b]11;"), (300, b"a"), (300, b"1")]), keys([Char('1')]));
    assert_eq!(timed(&[(0, b"\x1bO"), (600, b"1")]), keys([Char('1')]));
}

#[test]
fn a_keypad_in_application_mode_kitty_and_rxvt() {
    assert_eq!(
        decode("\x1bOp\x1bOq\x1bOy\x1bOk\x1bOM\x1b[P"),
        keys([Char('0'), Char('1'), Char('9'), Char('+'), Enter, F(1)])
    );
    assert_eq!(decode("\x1b[3$"), with(KeyModifiers::SHIFT, [Delete]));
    assert_eq!(decode("\x1b[3$1")[1..], keys([Char('1')]));
}

#[test]
fn the_left_button_and_the_wheel_are_all_of_the_mouse() {
    assert_eq!(
        decode("\x1b[<0;300;5M\x1b[<0;300;5m\x1b[<2;1;1M\x1b[<35;1;1M\x1b[<0;0;0M\x1b[<64;1;1M\x1b[<69;1;1M"),
        [Notice::Click(Position::new(299, 4)), Notice::WheelUp, Notice::WheelDown]
    );
}

#[test]
fn a_paste_outlasts_a_stall() {
    assert_eq!(
        timed(&[(0, b"\x1b[200~a\r"), (2300, b"\x1b[3~\x03\r"), (9000, b"b\x1b[201~")]),
        [pasted("a\r\x1b[3~\x03\rb")]
    );
}

#[test]
fn ctrl_c_ends_a_paste_that_never_does() {
    assert_eq!(
        timed(&[(0, b"\x1b[200~a"), (3000, b"\x03")]),
        with(KeyModifiers::CONTROL, [Char('c')])
    );
}

#[test]
fn after_a_long_silence_keys_work_but_the_rest_of_the_paste_is_still_text() {
    let [one, escape] = keys([Char('1'), Esc]);
    assert_eq!(
        timed(&[(0, b"\x1b[200~a"), (11_000, b"1"), (100, b"\x1b")]),
        [Notice::PasteStalled, one, escape]
    );
    assert_eq!(
        timed(&[(0, b"\x1b[200~a"), (11_000, b"\rq\r"), (300, b"\x1b[201~")]),
        [Notice::PasteStalled, pasted("a\rq\r")]
    );
}

#[test]
fn a_paste_is_whole_up_to_the_limit_and_refused_beyond() {
    let paste = |size| decode(&format!("\x1b[200~{}\x1b[201~1", "q".repeat(size)));
    let one = || Notice::Key(Char('1').into());
    assert_eq!(paste(MAX_PASTE_BYTES), [pasted(&"q".repeat(MAX_PASTE_BYTES)), one()]);
    for size in [MAX_PASTE_BYTES + 1, 20 * MAX_PASTE_BYTES] {
        assert_eq!(paste(size), [Notice::PasteTooLong, one()]);
    }
}

proptest! {
    #![proptest_config(crate::domain::seeded_cases(2000))]

    #[test]
    fn ctrl_c_gets_through_any_noise(noise in proptest::collection::vec(proptest::sample::select(&b"\x1b[]OPM;120~A$\xe3\x85\xff"[..]), 0..9)) {
        let found = timed(&[(0, &noise), (0, b"\x03")]);
        prop_assert_eq!(&found[found.len() - 1..], with(KeyModifiers::CONTROL, [Char('c')]));
    }
}
