//! The cards of a daily and a puzzle. Neither gives its number away.

use jiff::civil::Date;
use ratatui::style::{Color, Stylize};
use ratatui::text::Line;

use super::card::{Card, GAP, HEIGHTS, Venue};
use super::image::{CLEAR, Image};
use super::lettering::{self, BLACK, GREY, MEASURE, WHITE, bold};
use crate::domain::baseball::puzzle::Attempt;
use crate::domain::baseball::{Clue, Game, Outcome, Score};
use crate::text::{Lang, MOST_SHARED_ROWS, game_command, puzzle_command};
use crate::ui::theme;
use crate::ui::widgets::clues;
use crate::ui::widgets::pixels::Ink;

const TILE: usize = 72;
const TILE_GAP: usize = 8;
const UNLIT: Ink = 239;

pub fn daily(game: &Game, lang: Lang, date: Date) -> Image {
    let card = Card {
        venue: Venue::Ballpark,
        title: Some(lang.daily().to_owned()),
        heading: lang.baseball().to_owned(),
        notes: vec![lang.game_notes(game).join(", ")],
        ground: None,
        replay: vec![game_command(game)],
        date,
    };
    let lamps = |clue: &Clue| {
        let (strikes, balls) = (usize::from(clue.score.strikes), usize::from(clue.score.balls));
        let lamp = |place: usize| match place {
            _ if place < strikes => lamp("S", theme::STRIKE_INK),
            _ if place < strikes + balls => lamp("B", theme::BALL_INK),
            _ => lamp("-", UNLIT),
        };
        scored((0..game.rules.digits()).map(lamp), clue, lang)
    };
    let hidden = game.attempts().saturating_sub(MOST_SHARED_ROWS);
    let mut rows = Vec::from_iter((hidden > 0).then(|| lettering::label("...", bold(GREY), 3, MEASURE)));
    rows.extend(game.clues()[hidden..].iter().map(lamps));
    let outcome = lettering::headline(&lang.outcome_of(game), 7, 112);
    card.draw(HEIGHTS, |_| Image::stack([outcome, Image::stack(rows, TILE_GAP)], GAP))
}

pub fn puzzle(attempt: &Attempt, streak: Option<usize>, lang: Lang, date: Date) -> Image {
    let mut card = Card {
        venue: Venue::Ballpark,
        title: Some(lang.can_you_solve_it().to_owned()),
        heading: format!("{} · {}", lang.puzzle(), lang.deal(&attempt.deal)),
        notes: vec![
            lang.find_the_one().to_owned(),
            lang.puzzle_digits(attempt.puzzle.rules),
            lang.scores_on_a_card().to_owned(),
        ],
        ground: None,
        replay: vec![puzzle_command(&attempt.deal)],
        date,
    };
    if attempt.outcome() == Outcome::Won {
        let told = [lang.attempt_told(attempt)]
            .into_iter()
            .chain(streak.map(|days| lang.streak_of(days)));
        card.notes.insert(0, told.collect::<Vec<_>>().join(" · "));
    }
    let tile =
        |digit: &u8| lettering::label(&digit.to_string(), bold(WHITE), 4, TILE).on_plate(TILE, TILE, theme::GROUND_INK);
    let row = |clue: &Clue| scored(clue.guess.digits().iter().map(tile), clue, lang);
    card.draw(HEIGHTS, |_| {
        Image::stack(attempt.puzzle.clues.iter().map(row), TILE_GAP)
    })
}

/// A row of tiles, and the score beside them.
fn scored(tiles: impl Iterator<Item = Image>, clue: &Clue, lang: Lang) -> Image {
    let mut badges = clues::badges(lang, clue.score);
    if clue.score == Score::NOTHING {
        badges[0].style = bold(WHITE).bg(Color::Indexed(UNLIT));
    }
    let badges = lettering::line(Line::from(badges).bold(), 3);
    let badges = badges.on_plate(badges.width, TILE, CLEAR);
    Image::row([Image::row(tiles, TILE_GAP), badges], 2 * GAP)
}

/// The letter keeps the colours from being read as places, as they are in word games.
fn lamp(letter: &str, ink: Ink) -> Image {
    lettering::label(letter, bold(BLACK), 4, TILE).on_plate(TILE, TILE, ink)
}
