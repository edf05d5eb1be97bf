use ratatui::style::{Color, Modifier};

use super::*;

/// The words and figures on a screen, whatever is drawn around them.
fn facts(screen: &str) -> Vec<&str> {
    let words = screen.split(|character: char| !character.is_alphanumeric() && !"%[]?".contains(character));
    words.filter(|word| !word.is_empty()).collect()
}

#[test]
fn an_ascii_screen_without_colour_keeps_every_word_of_the_full_one() {
    let mut losses = Vec::new();
    for (name, mut app) in every_scene(Lang::English, true) {
        for (width, height) in [(40, 12), (80, 24), (200, 50)] {
            app.context.ascii = false;
            let full = text(&mut app, width, height);
            app.context.ascii = true;
            let buffer = render(&mut app, width, height, Palette::None);
            let bare = dump(&buffer);
            assert!(
                bare.is_ascii() && text(&mut app, width, height).is_ascii(),
                "{name}: {bare}"
            );
            assert!(
                buffer
                    .content
                    .iter()
                    .all(|cell| (cell.fg, cell.bg) == (Color::Reset, Color::Reset))
            );

            // Three dots take more room than an ellipsis, so a line that is cut loses more.
            let whole_lines = full.lines().filter(|line| !line.contains('…'));
            let words = whole_lines.flat_map(|line| line.split(|c: char| !c.is_ascii_alphanumeric()));
            // Without scenery, the digits of a guess stand apart.
            let rows: Vec<String> = bare
                .lines()
                .map(|line| line.replace(|c: char| !c.is_alphanumeric(), ""))
                .collect();
            let is_spread_out = |word: &str| word.parse::<u32>().is_ok() && rows.iter().any(|row| row.contains(word));
            let lost: Vec<&str> = words
                .filter(|word| !bare.contains(word) && !is_spread_out(word))
                .collect();
            // A popup cuts the words behind it at other places when their layout differs.
            if !lost.is_empty() && app.popup.is_none() {
                losses.push(format!("{name} at {width}x{height} loses {lost:?}"));
            }
        }
    }
    assert!(losses.is_empty(), "{losses:#?}");
}

#[test]
fn without_scenery_the_finish_and_every_fact_stay() {
    let cases: [(scenes::Scene, bool); 3] = [
        (scenes::race, false),
        (scenes::race_finish, true),
        (scenes::draw_sudden_death, true),
    ];
    for (scene, has_finish_line) in cases {
        let mut app = scenes::stage(scene, Lang::English, false).app;
        let full = text(&mut app, 80, 24);
        for palette in [Palette::Sixteen, Palette::None] {
            let screen = dump(&render(&mut app, 80, 24, palette));
            assert_eq!(facts(&screen), facts(&full));
            assert_eq!(screen.contains("▚▚"), has_finish_line, "{screen}");
        }
    }
}

#[test]
fn no_text_is_in_colour_8_and_sixteen_colours_are_kept_to() {
    let mut dimmed = 0;
    for (name, mut app) in every_scene(Lang::English, false) {
        for cell in render(&mut app, 80, 24, Palette::Full).content {
            assert!(!matches!(cell.fg, Color::DarkGray | Color::Indexed(8)), "{name}");
        }
        for cell in render(&mut app, 80, 24, Palette::Sixteen).content {
            let is_beyond = |colour| matches!(colour, Color::DarkGray | Color::Indexed(_) | Color::Rgb(..));
            assert!(!is_beyond(cell.fg) && !is_beyond(cell.bg), "{name}");
            dimmed += usize::from(cell.modifier.contains(Modifier::DIM));
        }
    }
    assert!(dimmed > 0);
}

#[test]
fn the_cell_that_a_wide_glyph_covered_is_drawn_again_when_the_glyph_goes() {
    let painted = |text: &str| {
        let mut buffer = ratatui::buffer::Buffer::with_lines([text]);
        Palette::Full.finish(&mut buffer);
        buffer
    };
    let (before, after) = (painted("가 "), painted("a  "));
    let redrawn: Vec<u16> = before.diff(&after).into_iter().map(|(x, ..)| x).collect();
    assert_eq!(redrawn, [0, 1]);
}

/// The relative luminance of one of the colours 16 to 255, as WCAG 2 defines it.
fn luminance(colour: Color) -> f64 {
    let levels = match colour {
        Color::Indexed(grey @ 232..) => [8 + 10 * (grey - 232); 3],
        Color::Indexed(ink @ 16..) => {
            [(ink - 16) / 36, (ink - 16) / 6 % 6, (ink - 16) % 6].map(|step| if step == 0 { 0 } else { 55 + 40 * step })
        }
        other => panic!("{other} differs between terminals"),
    };
    let [red, green, blue] = levels.map(|level| match f64::from(level) / 255.0 {
        share if share <= 0.04045 => share / 12.92,
        share => ((share + 0.055) / 1.055).powf(2.4),
    });
    0.2126 * red + 0.7152 * green + 0.0722 * blue
}

#[test]
fn text_has_a_contrast_of_four_and_a_half_to_one() {
    let mut faint = std::collections::BTreeSet::new();
    // What is behind a popup is dimmed on purpose.
    for (name, mut app) in every_scene(Lang::English, false).filter(|(_, app)| app.popup.is_none()) {
        let buffer = render(&mut app, 80, 24, Palette::Full);
        for cell in buffer
            .content
            .iter()
            .filter(|cell| cell.symbol().contains(char::is_alphanumeric))
        {
            let (text, ground) = (luminance(cell.fg) + 0.05, luminance(cell.bg) + 0.05);
            if text.max(ground) / text.min(ground) < 4.5 {
                faint.insert(format!("{name}: {} on {}", cell.fg, cell.bg));
            }
        }
    }
    assert!(faint.is_empty(), "{faint:#?}");
}

#[test]
fn no_label_is_cut_at_80_by_24() {
    for lang in Lang::ALL {
        for (name, mut app) in every_scene(lang, false) {
            let screen = text(&mut app, 80, 24);
            assert!(!screen.contains('…'), "{name}:\n{screen}");
        }
    }
}
