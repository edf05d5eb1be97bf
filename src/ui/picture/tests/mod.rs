mod readme;

use std::rc::Rc;

use proptest::prelude::*;
use ratatui::style::{Color, Style};
use ratatui::text::Line;

use super::card::WIDTH;
use super::encode::Animation;
use super::image::CLEAR;
use super::*;
use crate::domain::baseball::{Code, Rules};
use crate::domain::racing::{Draw, Method, Name, Pick, Race, RaceSetup, Rounds, Stake};
use crate::domain::seed::Seed;
use crate::domain::show::Show;
use crate::screens::puzzles::play::PuzzlePlay;
use crate::screens::testing::Driver;
use crate::screens::tests::CLASS;

/// A race among the names between spaces.
pub fn held(
    names: &str,
    rounds: usize,
    seed: &str,
    stake: Option<(Pick, usize)>,
    change: impl FnOnce(&mut Draw),
) -> Rc<Race> {
    let names = names.split(' ').map(|name| Name::from_record(name).unwrap()).collect();
    let stake = stake.map(|(pick, count)| Stake { pick, count });
    let setup = RaceSetup::seeded(names, Rounds::try_from(rounds).unwrap(), Seed::made_of(seed), stake).changed(change);
    Rc::new(Race::run(0, setup, "2026-12-25T09:00:00Z".parse().unwrap()))
}

pub fn in_groups(count: usize) -> impl FnOnce(&mut Draw) {
    move |draw| (draw.method, draw.count) = (Method::Groups, count.try_into().unwrap())
}

fn numbered(count: usize, prefix: &str) -> String {
    let names: Vec<String> = (0..count).map(|number| format!("{prefix}{number}")).collect();
    names.join(" ")
}

fn card_of(subject: &Subject) -> Image {
    card(subject, Lang::Korean, &TimeZone::UTC)
}

/// Each frame as it is seen, with its time.
fn played(gif: &[u8]) -> Vec<(Image, u16)> {
    let mut decoder = gif::DecodeOptions::new().read_info(gif).unwrap();
    let mut screen = Image::new(decoder.width().into(), decoder.height().into(), CLEAR);
    let mut frames = Vec::new();
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        let change = Image {
            width: frame.width.into(),
            height: frame.height.into(),
            inks: frame.buffer.to_vec(),
        };
        screen.paste(&change, frame.left.into(), frame.top.into());
        frames.push((screen.clone(), frame.delay));
    }
    frames
}

fn shot(mut film: Film) -> Vec<u8> {
    while !film.is_done() {
        film.make_frame();
    }
    film.finish()
}

fn sketch(text: &str) -> Vec<String> {
    let image = lettering::line(text, 1);
    let row = |row: &[u8]| row.iter().map(|&ink| if ink == CLEAR { '.' } else { '#' }).collect();
    image.rows().map(row).collect()
}

#[test]
fn names_that_differ_only_in_an_emoji_or_a_rare_letter_look_different() {
    let endings = [
        "🐶",
        "🐱",
        "👨‍👩‍👧",
        "👨‍💻",
        "👨",
        "🇰🇷",
        "🇰🇵",
        "👍🏻",
        "👍🏿",
        "\u{2a6d0}",
        "\u{2a6d1}",
    ];
    let names = endings.map(|ending| lettering::line(format!("민수{ending}"), lettering::SMALL).inks);
    assert_eq!(
        names.iter().collect::<std::collections::HashSet<_>>().len(),
        names.len()
    );
    assert_ne!(sketch("🐶")[2], "..############..", "an emoji is no box");
}

#[test]
fn a_final_ieung_is_round_and_a_final_mieum_is_square() {
    assert_eq!(sketch("정")[11], "......#####.....");
    assert_eq!(sketch("점")[11], "...###########..");
}

#[test]
fn an_accent_stands_on_its_letter() {
    assert_ne!(sketch("q\u{301}"), sketch("q"));
    assert_eq!(sketch("q\u{301}")[6..], sketch("q")[6..]);
}

#[test]
fn a_wide_letter_has_its_background_in_both_cells() {
    let style = Style::new().fg(Color::Indexed(16)).bg(Color::Indexed(220));
    let image = lettering::line(Line::styled("가", style), 1);
    assert_eq!(image.inks[..16], [220; 16]);
}

#[test]
fn a_png_holds_the_cards_colours() {
    let card = card_of(&Subject::Race(held("a b", 3, "s", None, |_| {})));
    let mut decoder = png::Decoder::new(std::io::Cursor::new(card.png()));
    decoder.set_transformations(png::Transformations::ALPHA);
    let mut reader = decoder.read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    reader.next_frame(&mut pixels).unwrap();
    assert!(pixels == card.rgba());
    assert!(pixels.chunks(4).any(|pixel| pixel == [255, 215, 0, 255]), "gold");
}

#[test]
fn an_animation_plays_the_pictures_that_it_was_given() {
    let blank = Image::new(5, 4, 16);
    let mut dotted = blank.clone();
    dotted.fill(3, 2, 1, 1, 220);
    let mut animation = Animation::new(5, 4);
    for image in [&blank, &dotted, &dotted, &blank] {
        animation.show(image.clone(), 6);
    }
    animation.hold(10);
    assert!(played(&animation.finish()) == [(blank.clone(), 6), (dotted.clone(), 6), (dotted, 6), (blank, 16)]);
}

#[test]
fn every_name_that_was_picked_is_on_the_card() {
    let many = numbered(2000, "가나다라마바사아자차");
    let draws = [
        (held(CLASS, 10, "s", Some((Pick::Last, 3)), |_| {}), 1),
        (held(CLASS, 10, "s", Some((Pick::Order, 30)), in_groups(7)), 1),
        (held(&many, 1, "s", Some((Pick::Order, 2000)), |_| {}), 1999),
    ];
    for (race, step) in draws {
        let whole = card_of(&Subject::Race(Rc::clone(&race)));
        for &car in race.record.winners.iter().step_by(step) {
            let mut renamed = (*race).clone();
            let name = &mut renamed.record.setup.names[car];
            *name = Name::from_record(&format!("뷁{}", &name.as_str()[3..])).unwrap();
            assert!(card_of(&Subject::Race(renamed.into())) != whole, "car {car}");
        }
    }
}

#[test]
fn a_card_has_its_title_its_seed_its_date_and_its_try() {
    let race = held("a b c", 10, "s", Some((Pick::First, 1)), |_| {});
    let changes: [fn(&mut Race); 4] = [
        |race| race.record.which_try.number = 2,
        |race| {
            race.record.setup = race
                .setup()
                .clone()
                .changed(|draw| draw.title = Name::from_record("coffee"))
        },
        |race| race.record.setup = held("a b c", 10, "t", Some((Pick::First, 1)), |_| {}).setup().clone(),
        |race| race.record.started_at = jiff::Timestamp::UNIX_EPOCH,
    ];
    for change in changes {
        let mut other = (*race).clone();
        change(&mut other);
        assert!(card_of(&Subject::Race(other.into())) != card_of(&Subject::Race(Rc::clone(&race))));
    }
}

#[test]
fn a_film_says_which_try_it_is_from_its_first_frame_and_so_does_an_evening() {
    let first = held("a b c", 10, "s", Some((Pick::First, 1)), |_| {});
    let mut second = (*first).clone();
    second.record.which_try.number = 2;
    let pictures = |race: Rc<Race>| {
        let prizes = card_of(&Subject::Prizes(vec![race.record.clone()]));
        let mut film = Film::new(race, Lang::English, &TimeZone::UTC);
        film.make_frame();
        (played(&film.finish()).remove(0).0, prizes)
    };
    let (first, second) = (pictures(first), pictures(second.into()));
    assert!(first.0 != second.0 && first.1 != second.1);
}

#[test]
fn a_puzzles_card_shows_its_clues_and_nothing_of_its_answer() {
    let mut driver = Driver::new(Lang::Korean, &[]);
    let attempt = driver.keys("4⇥⏎").think().on::<PuzzlePlay>().attempt.clone();
    let mut other = attempt.clone();
    other.puzzle.answer = attempt.puzzle.clues[0].guess;
    other.answers.push(attempt.puzzle.answer);
    let card = card_of(&Subject::Puzzle(attempt.into(), None));
    assert!(card_of(&Subject::Puzzle(other.clone().into(), None)) == card);
    other.puzzle.clues.reverse();
    assert!(card_of(&Subject::Puzzle(other.into(), None)) != card);
}

#[test]
fn a_dailys_card_shows_its_scores_and_none_of_its_numbers() {
    let daily = Driver::new(Lang::Korean, &[])
        .keys("4⏎")
        .win_after("")
        .games()
        .remove(0);
    let card = |numbers: [&str; 2]| {
        let mut game = daily.clone();
        game.guesses = numbers.map(|text| Code::parse(text, Rules::CLASSIC).unwrap()).into();
        game.secret = game.guesses[1];
        card_of(&Subject::Daily(game.into()))
    };
    assert!(card(["123", "135"]) == card(["789", "794"]));
    assert!(card(["123", "135"]) != card(["123", "456"]));
}

#[test]
fn a_film_lasts_as_long_as_the_show_and_ends_on_the_card() {
    let race = held("a b", 1, "s", None, |_| {});
    let frames = played(&shot(Film::new(Rc::clone(&race), Lang::Korean, &TimeZone::UTC)));
    let ((last, held_for), motion) = frames.split_last().unwrap();
    assert!(*last == card_of(&Subject::Race(Rc::clone(&race))) && *held_for >= 200);
    assert!(
        motion
            .iter()
            .all(|(frame, time)| *time == 6 && !frame.inks.contains(&CLEAR))
    );
    let beyond_the_show = motion.len() as f64 * 0.06 - Show::seconds(&race);
    assert!((3.6..3.7).contains(&beyond_the_show), "{beyond_the_show}");
}

#[test]
fn a_film_that_would_be_too_large_has_fewer_frames_and_the_same_length() {
    let film = || Film::new(held("a b", 1, "s", None, |_| {}), Lang::Korean, &TimeZone::UTC);
    let mut frugal = film();
    frugal.race_bytes = 150_000;
    let (whole, thinned) = (shot(film()), shot(frugal));
    assert!(
        whole.len() > 600_000 && thinned.len() < 500_000,
        "{} {}",
        whole.len(),
        thinned.len()
    );
    let length = |gif: &[u8]| played(gif).iter().map(|(_, time)| time).sum::<u16>();
    assert_eq!(length(&thinned), length(&whole));
}

proptest! {
    #![proptest_config(crate::domain::seeded_cases(24))]

    #[test]
    fn any_draw_gives_a_card_with_no_holes_that_fits_a_film(
        prefix in "[a가🎉(ก่א]{1,56}", count in prop_oneof![2..12usize, 12..400usize], share in 0.0..1.0f64,
        title in proptest::option::of("[a가]([a가 🎉]{0,58}[a가])?"), seed in "[a-z가]{1,300}", kind in 0..4,
    ) {
        let some = 1 + (share * (count - 1) as f64) as usize;
        let stake = [None, Some((Pick::Last, some)), Some((Pick::Order, count)), Some((Pick::Order, count))];
        let race = held(&numbered(count, &prefix), 2, &seed, stake[kind as usize], |draw| {
            draw.title = title.as_deref().and_then(Name::from_record);
            if kind == 3 {
                in_groups(some + 1)(draw);
            }
        });
        let mut film = Film::new(Rc::clone(&race), Lang::English, &TimeZone::UTC);
        film.make_frame();
        for (frame, _) in played(&film.finish()) {
            prop_assert!(frame.width == WIDTH && frame.height <= 1600 && !frame.inks.contains(&CLEAR));
        }
        let prizes = card_of(&Subject::Prizes(vec![race.record.clone(); 3]));
        prop_assert!(prizes.width == WIDTH && card::HEIGHTS.contains(&prizes.height));
    }
}
