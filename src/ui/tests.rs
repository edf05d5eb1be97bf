use proptest::prelude::*;
use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::buffer::Buffer;
use ratatui::style::Color;
use unicode_width::UnicodeWidthStr;

use crate::app::testing::Driver;
use crate::app::{App, Event};
use crate::domain::records::{Fault, FaultKind};
use crate::text::Lang;

const CLASS: &str = "김민준 이서연 박도윤 최지우 정하준 강서윤 조은우 윤하은 장시우 임지유 한예준 오수아 서주원 신지안 권건우 \
    황다은 안우진 송채원 류선우 홍가은 전현우 고유나 문도현 양소율 손지호 배예린 백준서 허나윤 남궁민수 노아인";

fn render(app: &App, width: u16, height: u16, colour: bool) -> Buffer {
    let mut terminal = Terminal::new(TestBackend::new(width, height)).unwrap();
    terminal
        .draw(|frame| super::draw(frame, app, colour))
        .unwrap()
        .buffer
        .clone()
}

/// The screen as a terminal shows it, where a wide glyph covers the next cell.
fn dump(buffer: &Buffer) -> String {
    let row = |y| {
        let (mut text, mut x) = (String::new(), 0);
        while x < buffer.area.width {
            text += buffer[(x, y)].symbol();
            x += buffer[(x, y)].symbol().width().max(1) as u16;
        }
        assert_eq!(x, buffer.area.width, "a wide glyph hangs over the edge of {text}");
        text.trim_end().to_owned() + "\n"
    };
    (0..buffer.area.height).map(row).collect()
}

/// Visits every screen and popup.
fn tour(lang: Lang, ascii: bool, mut look: impl FnMut(&str, &App)) {
    let mut driver = Driver::new(lang, &["713"]);
    driver.app.context.ascii = ascii;
    let mut see = |name, driver: &mut Driver| look(name, &driver.app);
    see("menu", &mut driver);
    see("records_empty", driver.keys("2"));
    see("baseball_new", driver.keys("⎋1"));
    see("baseball_refused", driver.keys("123⏎145⏎671⏎⇥4511↓1⇥122⏎"));
    see("baseball_memo", driver.keys("⇥→"));
    see("baseball_give_up", driver.keys("⇥g"));
    see("baseball_help", driver.keys("n?"));
    see("result_celebrating", driver.keys("⎋216⏎713⏎").wait(0.8));
    see("result_reviewed", driver.think().wait(2.0));
    see("baseball_hint", driver.keys("y456⏎hh").think());
    driver
        .win_after("")
        .keys("y")
        .win_after("123⏎456⏎789⏎")
        .keys("y")
        .win_after("123⏎456⏎135⏎246⏎");
    see("daily", driver.keys("n4⏎").win_after("123⏎456⏎789⏎").keys("n4"));
    see("records_games", driver.keys("⎋1123⏎⎋2").think());
    see("records_unfinished_game", driver.keys("⏎"));
    see("records_clear", driver.keys("⎋⌦"));
    see("race_form", driver.keys("⎋⎋3pobi, woni, jun⏎0⏎"));
    see("race_countdown", driver.keys("⌫6⏎"));
    see("race", driver.wait(3.0));
    see("race_result", driver.keys("⏎").wait(3.0));
    see("draw_form_empty", driver.keys("n6"));
    let names: Vec<String> = CLASS
        .split(' ')
        .zip(1..)
        .map(|(name, n)| if ascii { format!("name {n}") } else { name.into() })
        .collect();
    see("draw_form", driver.paste(&names.join("\n")).keys("→"));
    see("draw", driver.keys("⇥⇥⇥tie⏎").wait(4.8));
    see("draw_sudden_death", driver.keys(" →→→→→→").wait(2.0));
    see("draw_result", driver.keys("⏎").wait(3.0).keys("s"));
    see("records_races", driver.keys("n2⇥"));
    see("solver", driver.keys("⎋5123 11⏎").think());
    see("solver_contradiction", driver.keys("145 1b⏎671 2s⏎216 1s⏎"));
    see("solver_secret", driver.keys("②713⏎"));
    see("settings", driver.keys("⎋7"));
    see("settings_help", driver.keys("?"));
    let fault = Fault {
        kind: FaultKind::Damaged,
        path: "data/homestretch.db".into(),
    };
    see("not_saving", driver.keys("⎋⎋").send(Event::Fault(Some(fault))));
}

#[test]
fn every_screen_in_both_languages() {
    for lang in Lang::ALL {
        tour(lang, false, |name, app| {
            let screens = [(80, 24), (40, 12)].map(|(width, height)| dump(&render(app, width, height, true)));
            insta::with_settings!({ prepend_module_to_snapshot => false, omit_expression => true }, {
                insta::assert_snapshot!(format!("{name}_{}", lang.keyword()), screens.join("\n"));
            });
        });
    }
}

#[test]
fn thirty_hangul_names_are_whole_at_80_by_24() {
    tour(Lang::Korean, false, |name, app| {
        if ["draw_form", "draw", "draw_result"].contains(&name) {
            let screen = dump(&render(app, 80, 24, true));
            assert!(CLASS.split(' ').all(|name| screen.contains(name)), "{screen}");
        }
    });
}

#[test]
fn every_size_draws_or_says_what_it_needs() {
    let widths = [0, 1, 2, 12, 39, 40, 41, 55, 75, 76, 77, 101, 149, 150, 200];
    for lang in Lang::ALL {
        tour(lang, false, |name, app| {
            for (width, height) in widths
                .into_iter()
                .flat_map(|width| [0, 1, 11, 12, 13, 21, 22, 40, 50].map(|height| (width, height)))
            {
                let screen = dump(&render(app, width, height, true));
                if width >= 12 && height >= 2 {
                    assert_eq!(
                        screen.contains("40x12"),
                        width < 40 || height < 12,
                        "{name} at {width}x{height}"
                    );
                }
            }
        });
    }
}

#[test]
fn a_popup_over_hangul_keeps_both_borders() {
    tour(Lang::Korean, false, |name, app| {
        for width in (40..100).filter(|_| name == "baseball_help" || name == "records_clear") {
            let buffer = render(app, width, 24, true);
            let is_popup_edge = |cell: &&ratatui::buffer::Cell| cell.symbol() == "│" && cell.fg == Color::LightBlue;
            let (edges, all) = (
                buffer.content.iter().filter(is_popup_edge).count(),
                buffer.content.iter().filter(|cell| cell.symbol() == "│").count(),
            );
            assert!(
                edges >= 6 && edges % 2 == 0 && dump(&buffer).matches('│').count() == all,
                "{}",
                dump(&buffer)
            );
        }
    });
}

#[test]
fn ascii_and_colourless_screens_lose_nothing() {
    tour(Lang::English, true, |name, app| {
        for (width, height) in [(40, 12), (80, 24), (200, 50)] {
            let (coloured, colourless) = (render(app, width, height, true), render(app, width, height, false));
            assert!(dump(&coloured).is_ascii(), "{name}: {}", dump(&coloured));
            assert_eq!(dump(&coloured), dump(&colourless));
            assert!(
                colourless
                    .content
                    .iter()
                    .all(|cell| (cell.fg, cell.bg) == (Color::Reset, Color::Reset))
            );
        }
    });
}

proptest! {
    #![proptest_config(crate::domain::seeded_cases(250))]

    #[test]
    fn any_keys_at_any_size_draw_only_text(
        start in "[1-7]|7→→⎋1|3a,b⏎9⏎|6a,b,c⏎⏎|1123⏎gy",
        keys in proptest::collection::vec("[0-9 ,가😊\u{fe0f}\u{301}\u{202e}sbgyhd⏎⏎⎋⇥⌫⌦←↑→↓①②③④]{1,4}|⏎", 1..25),
        paste in "[a가,\"\r\t\u{1b}\u{0}1 ]{0,60}",
        width in 30..170u16, height in 10..45u16, lang in 0..2usize,
    ) {
        let mut driver = Driver::new(Lang::ALL[lang], &[]);
        driver.keys(&start);
        for (step, keys) in keys.iter().enumerate() {
            driver.keys(keys).paste(if step % 5 == 2 { &paste } else { "" }).wait(0.4);
            let screen = dump(&render(&driver.app, width, height, true));
            prop_assert!(!screen.replace('\n', "").contains(crate::domain::typed::is_directive));
        }
    }
}
