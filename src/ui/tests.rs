use proptest::prelude::*;
use ratatui::style::{Color, Modifier};
use strum::VariantArray;

use super::Palette;
use super::testing::{dump, render};
use crate::app::testing::Driver;
use crate::app::{App, Copied, Event, ScreenKind};
use crate::domain::records::{Fault, FaultKind};
use crate::text::Lang;

const CLASS: &str = "김민준 이서연 박도윤 최지우 정하준 강서윤 조은우 윤하은 장시우 임지유 한예준 오수아 서주원 신지안 권건우 \
    황다은 안우진 송채원 류선우 홍가은 전현우 고유나 문도현 양소율 손지호 배예린 백준서 허나윤 남궁민수 노아인";

fn text(app: &App, width: u16, height: u16) -> String {
    dump(&render(app, width, height, Palette::Full).0)
}

/// A stop of the tour that shows the screen, so that a screen without one does not compile.
fn stop_of(screen: ScreenKind) -> &'static str {
    match screen {
        ScreenKind::Menu => "menu",
        ScreenKind::Play => "baseball_new",
        ScreenKind::GameResult => "result_reviewed",
        ScreenKind::TurnReview => "review_turn",
        ScreenKind::Daily => "daily",
        ScreenKind::Solver => "solver",
        ScreenKind::DuelForm => "duel_form",
        ScreenKind::Seats => "duel_seats",
        ScreenKind::HideSecret => "duel_secret",
        ScreenKind::DuelPlay => "duel_play",
        ScreenKind::DuelResult => "duel_result",
        ScreenKind::RaceForm => "race_form",
        ScreenKind::DrawForm => "draw_form",
        ScreenKind::ListPreview => "list_preview",
        ScreenKind::Track => "race",
        ScreenKind::RaceResult => "race_result",
        ScreenKind::Records => "records_games",
        ScreenKind::Settings => "settings",
    }
}

/// Looks only at those stops, all of which must exist.
fn visit(lang: Lang, stops: &[&str], mut look: impl FnMut(&str, &App)) {
    let mut missed = stops.to_vec();
    tour(lang, false, |name, app| {
        if stops.contains(&name) {
            missed.retain(|stop| *stop != name);
            look(name, app);
        }
    });
    assert!(missed.is_empty(), "the tour has no stop {missed:?}");
}

/// Visits every screen and popup.
fn tour(lang: Lang, ascii: bool, mut look: impl FnMut(&str, &App)) {
    let mut driver = Driver::new(lang, &["713"]);
    driver.app.context.ascii = ascii;
    let mut see = |name, driver: &mut Driver| look(name, &driver.app);
    see("menu", &mut driver);
    see("records_empty", driver.keys("2"));
    see("baseball_new", driver.keys("⎋1"));
    see("baseball_refused", driver.keys("123⏎145⏎671⏎⇥4511↓177⇥122⏎"));
    see("baseball_memo", driver.keys("⇥→"));
    see("baseball_give_up", driver.keys("⇥g"));
    see("baseball_help", driver.keys("n?"));
    see("result_celebrating", driver.keys("⎋216⏎713⏎").wait(0.8));
    see("result_reviewed", driver.think().wait(2.0));
    see("review_turn", driver.keys("→←"));
    see("practice", driver.keys("p"));
    see("baseball_hint_question", driver.keys("⎋y456⏎h"));
    see("baseball_hint", driver.keys("y"));
    see("baseball_best_hint", driver.keys("h").think());
    driver
        .win_after("")
        .keys("y")
        .win_after("123⏎456⏎789⏎")
        .keys("y")
        .win_after("123⏎456⏎135⏎246⏎");
    see("daily", driver.keys("n4⏎").win_after("123⏎456⏎789⏎").keys("n4"));
    see("records_games", driver.keys("⎋1123⏎⎋2").think().think());
    see("records_unfinished_game", driver.keys("⏎"));
    see("records_deleted", driver.keys("⎋⌦"));
    see("race_form", driver.keys("u⎋3pobi, woni, jun⏎0⏎"));
    see("race_countdown", driver.keys("⌫6⏎"));
    see("race", driver.wait(4.0));
    see("race_finish", driver.keys(" →→→→→→").wait(3.0));
    see("race_result", driver.keys("⏎").wait(3.0));
    see("draw_form_empty", driver.keys("n6"));
    let names: Vec<String> = CLASS
        .split(' ')
        .zip(1..)
        .map(|(name, n)| if ascii { format!("name {n}") } else { name.into() })
        .collect();
    see("draw_form", driver.paste(&names.join("\n")).keys("→"));
    see("draw", driver.keys("⇥⇥⇥tie⏎").wait(4.8));
    see("draw_sudden_death", driver.keys(" →→→→→→→→→").wait(2.0));
    see("draw_result", driver.keys("⏎").wait(3.0));
    see("share", driver.keys("s").send(Event::Copied(Copied::ToTerminal)));
    see("records_races", driver.keys("⎋n2⇥"));
    see("solver", driver.keys("⎋5123 11⏎").think());
    see("solver_contradiction", driver.keys("145 1b⏎671 2s⏎216 1s⏎"));
    see("solver_secret", driver.keys("②713⏎"));
    see("duel_form", driver.keys("⎋7↓↓").think());
    see("duel_secret", driver.keys("⏎47"));
    driver.keys("2⏎123⏎").think().wait(1.0).keys("456⏎").think().wait(2.0);
    see("duel_play", driver.keys("⇥45⇥17"));
    see("duel_memo", driver.keys("⇥"));
    see("duel_result", driver.keys("⇥gy"));
    see("duel_seats", driver.keys("⎋↓⏎Ann⏎"));
    see("duel_friends", driver.keys("⏎dd123⏎"));
    see("records_duels", driver.keys("⎋⎋2⇥⇥"));
    let table = "Roster\nNo,Name,Team\n1,Ann,FE\n2,Bob,BE\n3,Ann,BE\n4,Cy,FE\nLead,Dee,";
    see("list_preview", driver.keys("⎋6").paste(table));
    see("team_naming", driver.keys("→⏎④fe"));
    driver.keys("⏎⇤⇤⇤⇤ ⇤coffee⏎⏎");
    see("team_result", driver.wait(3.0));
    see("team_form", driver.keys("y"));
    see("groups", driver.keys("⇤⇤⇤⇤→→⏎").wait(3.0));
    see("groups_result", driver.keys("⏎").wait(3.0));
    see("records_teams", driver.keys("⎋2⇤"));
    see("settings", driver.keys("⎋8"));
    see("settings_help", driver.keys("?"));
    see("settings_erase", driver.keys("⎋↑⏎er⏎"));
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
            let screens = [(80, 24), (40, 12)].map(|(width, height)| text(app, width, height));
            insta::with_settings!({ prepend_module_to_snapshot => false, omit_expression => true }, {
                insta::assert_snapshot!(format!("{name}_{}", lang.keyword()), screens.join("\n"));
            });
        });
    }
}

#[test]
fn the_tour_stops_at_every_screen() {
    for &screen in ScreenKind::VARIANTS {
        visit(Lang::English, &[stop_of(screen)], |_, app| {
            assert_eq!(ScreenKind::from(&app.screen), screen)
        });
    }
}

#[test]
fn every_click_target_belongs_to_its_screen() {
    tour(Lang::English, false, |name, app| {
        for (width, height) in [(40, 12), (80, 24)] {
            let (_, layout) = render(app, width, height, Palette::Full);
            assert!(layout.targets.iter().all(|(_, target)| app.accepts(target)), "{name}");
        }
    });
}

#[test]
fn thirty_hangul_names_are_whole_at_80_by_24() {
    visit(
        Lang::Korean,
        &["draw_form", "draw", "draw_sudden_death", "draw_result"],
        |_, app| {
            let screen = text(app, 80, 24);
            assert!(CLASS.split(' ').all(|name| screen.contains(name)), "{screen}");
        },
    );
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
                let screen = text(app, width, height);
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
    visit(Lang::Korean, &["baseball_help", "baseball_give_up"], |_, app| {
        for width in 40..100 {
            let (buffer, _) = render(app, width, 24, Palette::Full);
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
            let (coloured, _) = render(app, width, height, Palette::Full);
            let (colourless, _) = render(app, width, height, Palette::None);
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

#[test]
fn without_scenery_the_finish_and_every_fact_stay() {
    visit(
        Lang::English,
        &["race", "race_finish", "draw_sudden_death"],
        |name, app| {
            let facts = |palette| {
                let screen = dump(&render(app, 80, 24, palette).0);
                let words = screen.split(|character: char| !character.is_alphanumeric() && !"%[]?".contains(character));
                words
                    .filter(|word| !word.is_empty())
                    .map(str::to_owned)
                    .collect::<Vec<_>>()
            };
            for palette in [Palette::Sixteen, Palette::None] {
                assert_eq!(facts(palette), facts(Palette::Full), "{name}");
                assert_eq!(dump(&render(app, 80, 24, palette).0).contains("▚▚"), name != "race");
            }
        },
    );
}

#[test]
fn the_picked_name_is_a_third_of_the_screen_high() {
    for names in ["박지훈,남궁민수", "pobi,Christina"] {
        for (width, height) in [(80, 24), (200, 50)] {
            for keys in ["⏎⏎", "→⏎⏎"] {
                let mut driver = Driver::new(Lang::English, &[]);
                driver.keys("6").paste(names).keys(keys).wait(3.0);
                let screen = dump(&render(&driver.app, width, height, Palette::None).0);
                let rows = screen.lines().filter(|line| line.contains(['█', '▀', '▄'])).count();
                assert!(rows >= usize::from(height) / 3 - 1, "{screen}");
            }
        }
    }
}

#[test]
fn no_text_is_in_colour_8_and_sixteen_colours_are_kept_to() {
    let mut dimmed = 0;
    tour(Lang::English, false, |name, app| {
        for cell in render(app, 80, 24, Palette::Full).0.content {
            assert!(!matches!(cell.fg, Color::DarkGray | Color::Indexed(8)), "{name}");
        }
        for cell in render(app, 80, 24, Palette::Sixteen).0.content {
            let is_beyond = |colour| matches!(colour, Color::DarkGray | Color::Indexed(_) | Color::Rgb(..));
            assert!(!is_beyond(cell.fg) && !is_beyond(cell.bg), "{name}");
            dimmed += usize::from(cell.modifier.contains(Modifier::DIM));
        }
    });
    assert!(dimmed > 0);
}

#[test]
fn the_cursor_stands_at_the_caret_and_typing_starts_no_timer() {
    let mut driver = Driver::new(Lang::Korean, &[]);
    driver.keys("3포비,준←");
    let mut terminal = ratatui::Terminal::new(ratatui::backend::TestBackend::new(80, 24)).unwrap();
    terminal
        .draw(|frame| _ = super::draw(frame, &driver.app, Palette::Full))
        .unwrap();
    let cursor = terminal.get_cursor_position().unwrap();
    assert_eq!(terminal.backend().buffer()[cursor].symbol(), "준");
    tour(Lang::Korean, false, |name, app| {
        assert!(!app.wants().is_typing || app.wants().wake_in.is_none(), "{name}")
    });
}

proptest! {
    #![proptest_config(crate::domain::seeded_cases(250))]

    #[test]
    fn any_race_draws_at_any_size(
        name in "[a가😊 ]{0,24}", cars in 2..70usize, pick in "|→|→→|⇥⌫2", rounds in "1|10|9999", seconds in 0..30u64,
        width in 40..220u16, height in 12..60u16, palette in proptest::sample::select(&[Palette::Full, Palette::None][..]),
    ) {
        let mut driver = Driver::new(Lang::Korean, &[]);
        let names: String = (0..cars).map(|car| format!("x{name}{car}\n")).collect();
        driver.keys("6").paste(&names).keys(&pick).click(Lang::Korean.rounds_label()).keys(&format!("⌫⌫{rounds}⏎"));
        driver.now.elapsed += std::time::Duration::from_secs(seconds);
        let screen = dump(&render(&driver.send(Event::Tick).app, width, height, palette).0);
        prop_assert!(screen.contains("도움말"));
    }

    #[test]
    fn any_keys_and_clicks_at_any_size_draw_only_text(
        start in "[1-9]|8→→⎋1|7⏎d|7↑↑↑⏎⏎⏎dd|3a,b⏎9⏎|6a,b,c⏎⏎|1123⏎gy",
        keys in proptest::collection::vec("[0-9 ,가😊\u{fe0f}\u{301}\u{202e}sbgyhd⏎⏎⎋⇥⌫⌦←↑→↓①②③④⑤⑥]{1,4}|⏎", 1..25),
        paste in "[a가,\"\r\t\u{1b}\u{0}1 ]{0,60}",
        targets in proptest::collection::vec(0..1000usize, 25),
        width in 30..170u16, height in 10..45u16, lang in 0..2usize,
    ) {
        let mut driver = Driver::new(Lang::ALL[lang], &[]);
        driver.keys(&start);
        for (step, keys) in keys.iter().enumerate() {
            driver.keys(keys).paste(if step % 5 == 2 { &paste } else { "" }).wait(0.4);
            let screen = text(&driver.app, width, height);
            let (_, layout) = render(&driver.app, width, height, Palette::Full);
            let target = layout.targets.get(targets[step] % (2 * layout.targets.len() + 1)).map(|(area, _)| *area);
            driver.app.laid_out(layout);
            if let Some(area) = target {
                driver.send(Event::Click(area.as_position()));
            }
            prop_assert!(!screen.replace('\n', "").contains(crate::domain::typed::is_directive));
        }
    }
}
