use proptest::prelude::*;

use super::*;
use crate::app::Event;

#[test]
fn thirty_hangul_names_are_whole_at_80_by_24() {
    for scene in [
        scenes::draw_form,
        scenes::draw,
        scenes::draw_sudden_death,
        scenes::draw_result,
    ] {
        let screen = scenes::stage(scene, Lang::Korean, false).look();
        assert!(scenes::CLASS.split(' ').all(|name| screen.contains(name)), "{screen}");
    }
}

#[test]
fn every_size_draws_or_says_what_it_needs() {
    let widths = [0, 1, 2, 12, 39, 40, 41, 55, 75, 76, 77, 101, 149, 150, 200];
    for lang in Lang::ALL {
        for (name, mut app) in every_scene(lang, false) {
            for (width, height) in widths
                .into_iter()
                .flat_map(|width| [0, 1, 11, 12, 13, 21, 22, 40, 50].map(|height| (width, height)))
            {
                let screen = text(&mut app, width, height);
                if width >= 12 && height >= 2 {
                    assert_eq!(
                        screen.contains("40x12"),
                        width < 40 || height < 12,
                        "{name} at {width}x{height}"
                    );
                }
            }
        }
    }
}

#[test]
fn the_picked_name_is_a_third_of_the_screen_high() {
    for names in ["박지훈,남궁민수", "pobi,Christina"] {
        for (width, height) in [(80, 24), (200, 50)] {
            for keys in ["⏎⏎", "→⏎⏎"] {
                let mut driver = Driver::new(Lang::English, &[]);
                driver.keys("8").paste(names).keys(keys).wait(3.0);
                let screen = dump(&render(&mut driver.app, width, height, Palette::None));
                let rows = screen.lines().filter(|line| line.contains(['█', '▀', '▄'])).count();
                assert!(rows >= usize::from(height) / 3 - 1, "{screen}");
            }
        }
    }
}

proptest! {
    #![proptest_config(crate::domain::seeded_cases(250))]

    #[test]
    fn any_race_draws_at_any_size(
        name in "[a가😊 ]{0,24}", cars in 2..70usize, pick in "|→|→→|←|⇥⌫2", rounds in "1|10|9999", seconds in 0..30u64,
        width in 40..220u16, height in 12..60u16, palette in proptest::sample::select(&[Palette::Full, Palette::None][..]),
    ) {
        let mut driver = Driver::new(Lang::Korean, &[]);
        let names: String = (0..cars).map(|car| format!("x{name}{car}\n")).collect();
        driver.keys("8").paste(&names).keys(&pick).keys(&format!("⑦⌫⌫{rounds}⏎"));
        driver.now.elapsed += std::time::Duration::from_secs(seconds);
        let screen = dump(&render(&mut driver.send(Event::Tick).app, width, height, palette));
        prop_assert!(screen.contains("도움말"));
    }
}
