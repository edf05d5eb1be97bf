//! Cards and films to post in a chat. They are drawn in cells by the screen's own widgets, and then turned into pixels.

mod ballpark;
mod baseball;
mod card;
mod encode;
mod film;
mod image;
mod lettering;
mod races;
mod raster;
mod roll;
mod script;
#[cfg(test)]
mod tests;

use jiff::tz::TimeZone;

use crate::domain::show::Subject;
use crate::text::Lang;

pub use film::Film;
pub use image::Image;

pub fn card(subject: &Subject, lang: Lang, zone: &TimeZone) -> Image {
    let date = subject.date(zone);
    match subject {
        Subject::Race(race) => races::result(race, lang, date, card::HEIGHTS),
        Subject::Prizes(prizes) => races::prizes(prizes, lang, date),
        Subject::Daily(game) => baseball::daily(game, lang, date),
        Subject::Puzzle(attempt, streak) => baseball::puzzle(attempt, *streak, lang, date),
    }
}
