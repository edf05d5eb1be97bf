mod tour;

use proptest::prelude::*;
use ratatui::style::{Color, Modifier};

use super::Palette;
use super::testing::{dump, render};
use crate::app::testing::Driver;
use crate::app::{App, Event};
use crate::text::Lang;
use tour::CLASS;

fn text(app: &mut App, width: u16, height: u16) -> String {
    dump(&render(app, width, height, Palette::Full))
}

/// Looks only at those stops, all of which must exist.
fn visit(lang: Lang, stops: &[&str], mut look: impl FnMut(&str, &mut App)) {
    let mut missed = stops.to_vec();
    tour(lang, false, |name, app| {
        if stops.contains(&name) {
            missed.retain(|stop| *stop != name);
            look(name, app);
        }
    });
    assert!(missed.is_empty(), "the tour has no stop {missed:?}");
}

fn tour(lang: Lang, ascii: bool, mut look: impl FnMut(&str, &mut App)) {
    tour::walk(lang, ascii, |name, driver| {
        look(name, &mut driver.app);
        Some(())
    });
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
fn no_key_is_listed_twice() {
    tour(Lang::English, false, |name, app| {
        let mut listed = Vec::new();
        for trigger in app.hints().into_iter().flat_map(|hint| hint.triggers.concat()) {
            assert!(!listed.contains(&trigger), "{name}: {trigger:?}");
            listed.push(trigger);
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
            let buffer = render(app, width, 24, Palette::Full);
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
            let coloured = render(app, width, height, Palette::Full);
            let colourless = render(app, width, height, Palette::None);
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
                let screen = dump(&render(app, 80, 24, palette));
                let words = screen.split(|character: char| !character.is_alphanumeric() && !"%[]?".contains(character));
                words
                    .filter(|word| !word.is_empty())
                    .map(str::to_owned)
                    .collect::<Vec<_>>()
            };
            let [full, sixteen, none] = [Palette::Full, Palette::Sixteen, Palette::None].map(facts);
            assert!(sixteen == full && none == full, "{name}");
            for palette in [Palette::Sixteen, Palette::None] {
                assert_eq!(dump(&render(app, 80, 24, palette)).contains("▚▚"), name != "race");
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
                let screen = dump(&render(&mut driver.app, width, height, Palette::None));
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
        for cell in render(app, 80, 24, Palette::Full).content {
            assert!(!matches!(cell.fg, Color::DarkGray | Color::Indexed(8)), "{name}");
        }
        for cell in render(app, 80, 24, Palette::Sixteen).content {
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
        .draw(|frame| super::draw(frame, &mut driver.app, Palette::Full))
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
        driver.keys("6").paste(&names).keys(&pick).click(Lang::Korean.draw_rounds_label()).keys(&format!("⌫⌫{rounds}⏎"));
        driver.now.elapsed += std::time::Duration::from_secs(seconds);
        let screen = dump(&render(&mut driver.send(Event::Tick).app, width, height, palette));
        prop_assert!(screen.contains("도움말"));
    }
}
