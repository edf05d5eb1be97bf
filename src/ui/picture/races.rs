//! The cards of a race, a draw and an evening of prizes.

use std::ops::RangeInclusive;

use jiff::civil::Date;
use ratatui::widgets::Widget;

use super::card::Venue;
use super::card::{COLUMNS, Card, GAP, HEIGHTS};
use super::image::{CLEAR, Image};
use super::lettering::{self, BLACK, MEASURE, WHITE, bold};
use super::raster::drawn;
use super::roll::{Roll, Section};
use crate::domain::racing::{Name, Race, RaceRecord};
use crate::text::Lang;
use crate::ui::theme;
use crate::ui::widgets::pixels::Pixels;
use crate::ui::widgets::podium::METALS;
use crate::ui::widgets::road::scenery::ASPHALT;
use crate::ui::widgets::road::scenery::Scenery;
use crate::ui::widgets::sprites::{Paint, ParkedCar, Sprite};

/// More winners than this need the room that their cars would take.
const MOST_WITH_CARS: usize = 12;

pub fn result(race: &Race, lang: Lang, date: Date, heights: RangeInclusive<usize>) -> Image {
    let (record, setup) = (&race.record, race.setup());
    let has_podium = setup.stake().is_none() && setup.names.len() > 1 && record.winners.len() <= METALS.len();
    let has_cars = !has_podium && setup.groups().is_none() && record.winners.len() <= MOST_WITH_CARS;
    let facts = match lang.stake_of(setup) {
        Some(stake) if setup.is_walkover() => stake,
        Some(_) if !setup.picks_some() => lang.people(setup.names.len()),
        Some(stake) => format!("{} · {stake}", lang.people(setup.names.len())),
        None => lang.setup_summary(setup),
    };
    let card = Card {
        venue: Venue::Track,
        title: match setup.title() {
            Some(_) => Some(lang.setup_title(setup)),
            None => setup.circumstances.team.as_ref().map(Name::to_string),
        },
        heading: match lang.which_try(record.which_try) {
            Some(which) => starred(&format!("{} · {which}", lang.winners_title(record))),
            None => starred(lang.winners_title(record)),
        },
        notes: [lang.owed(&setup.circumstances.owed), lang.replaced(record), Some(facts)]
            .into_iter()
            .flatten()
            .collect(),
        ground: has_cars.then(|| finish_line(record)),
        replay: replay(record, lang),
        date,
    };
    card.draw(heights, |height| match record.winner_names().as_slice() {
        names if has_podium => Image::stack(
            [lettering::headline(&names.join(", "), 9, 160), podium(race, lang)],
            GAP,
        ),
        [name] => winner(name),
        _ => roll(record, lang).draw(lang, height),
    })
}

pub fn prizes(prizes: &[RaceRecord], lang: Lang, date: Date) -> Image {
    let mut sections = Vec::new();
    for (prize, number) in prizes.iter().zip(1..) {
        let title = prize.setup.title();
        let notes = [
            lang.which_try(prize.which_try),
            lang.owed(&prize.setup.circumstances.owed),
            lang.replaced(prize),
        ];
        sections.push(Section {
            label: Some(title.map_or_else(|| lang.prize_number(number), Name::to_string)),
            names: prize.winner_names(),
            notes: notes.into_iter().flatten().chain(replay(prize, lang)).collect(),
        });
    }
    let card = Card {
        venue: Venue::Track,
        title: Some(lang.prizes().to_owned()),
        heading: starred(lang.winners()),
        notes: Vec::new(),
        ground: None,
        replay: Vec::new(),
        date,
    };
    let roll = Roll {
        sections,
        is_numbered: false,
        ink: WHITE,
    };
    card.draw(HEIGHTS, |height| roll.draw(lang, height))
}

fn starred(heading: &str) -> String {
    format!("★ {heading} ★")
}

/// The seal with its word and key, or else the seed.
fn replay(record: &RaceRecord, lang: Lang) -> Vec<String> {
    let seal = lang.seal_notes(record);
    match record.setup.dice().seed() {
        Some(seed) if seal.is_empty() && !record.setup.is_walkover() => vec![lang.seed_is(seed.as_str())],
        _ => seal,
    }
}

fn winner(label: &str) -> Image {
    let (person, tag) = Name::person_and_tag(label);
    let tag = tag.map(|tag| lettering::paragraph(tag, bold(WHITE), 4, 64));
    Image::stack([lettering::headline(person, 13, 288)].into_iter().chain(tag), 0)
}

fn roll(record: &RaceRecord, lang: Lang) -> Roll<'_> {
    let section = |label, names| Section {
        label,
        names,
        notes: Vec::new(),
    };
    let group = |(names, number)| section(Some(lang.group(number)), names);
    Roll {
        sections: match record.groups() {
            Some(groups) => groups.into_iter().zip(1..).map(group).collect(),
            None => vec![section(None, record.winner_names())],
        },
        is_numbered: record.setup.stake().is_some() && record.setup.groups().is_none(),
        ink: if record.setup.is_order() {
            WHITE
        } else {
            theme::GOLD_INK
        },
    }
}

/// The first three cars. Those that share a place stand equally high.
fn podium(race: &Race, lang: Lang) -> Image {
    const STEP_WIDTH: usize = MEASURE * 3 / 10;
    let sprite = Sprite::within(26, 4);
    let step = |&(place, car): &(usize, usize)| {
        let name = lettering::label(race.setup().names[car].as_str(), bold(WHITE), 3, STEP_WIDTH);
        let car = drawn(sprite.width().into(), sprite.rows().into(), 1, |area, buffer| {
            ParkedCar {
                sprite,
                paint: Paint::of(car),
            }
            .render(area, buffer);
        });
        let block = lettering::label(&lang.place(place), bold(BLACK), 3, STEP_WIDTH);
        let block = block.on_plate(STEP_WIDTH, 152 - 32 * place, METALS[place - 1]);
        Image::stack([name, Image::new(0, GAP / 2, CLEAR), car, block], 0)
    };
    Image::row(
        [1, 0, 2]
            .into_iter()
            .filter_map(|index| race.standings.get(index))
            .map(step),
        0,
    )
}

/// A strip of road on which the first winners have just crossed the line.
fn finish_line(record: &RaceRecord) -> Image {
    const LINE: i32 = 10;
    let cars: Vec<usize> = record.picked().into_iter().take(4).collect();
    let sprite = Sprite::within(90 / cars.len().max(1) as u16 - 3, 6);
    let road = drawn(COLUMNS, usize::from(sprite.rows()) + 2, 1, |area, buffer| {
        let mut pixels = Pixels::new(area, ASPHALT);
        for (x, y) in (0..3).flat_map(|x| (0..area.height.into()).map(move |y| (x, y))) {
            pixels.fill(LINE + 2 * x, 2 * y, 2, 2, if (x + y) % 2 == 0 { WHITE } else { BLACK });
        }
        let pitch = i32::from(sprite.width()) + 3;
        let left = (pixels.width() - pitch * cars.len() as i32 + 3) / 2;
        for (&car, index) in cars.iter().rev().zip(0..) {
            let paint = Paint::of(record.setup.livery(car));
            sprite.draw(&mut pixels, left.max(LINE + 8) + index * pitch, 2, paint, 0);
        }
        pixels.render(buffer);
    });
    let verge = drawn(COLUMNS, 1, 1, |area, buffer| {
        Scenery::still(6).draw_near_side(buffer, area)
    });
    Image::stack([road, verge], 0)
}
