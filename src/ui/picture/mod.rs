//! Cards and films to post in a chat. They are drawn in cells by the screen's own widgets, and then turned into pixels.

mod baseball;
mod card;
mod encode;
mod film;
mod image;
mod lettering;
mod races;
mod raster;
mod roll;
#[cfg(test)]
mod tests;

use jiff::tz::TimeZone;

pub use film::Film;
pub use image::Image;

use crate::show::Subject;
use crate::text::Lang;

/// A card grows with its names, up to a height that phones still open.
const CARD_HEIGHTS: std::ops::RangeInclusive<usize> = 720..=16_000;

pub fn card(subject: &Subject, lang: Lang, zone: &TimeZone) -> Image {
    let date = subject.date(zone);
    match subject {
        Subject::Race(race) => races::result(race, lang, date, CARD_HEIGHTS),
        Subject::Evening(prizes) => races::evening(prizes, lang, date, CARD_HEIGHTS),
        Subject::Daily(game) => baseball::daily(game, lang, date, CARD_HEIGHTS),
        Subject::Puzzle(attempt) => baseball::puzzle(attempt, lang, date, CARD_HEIGHTS),
    }
}
