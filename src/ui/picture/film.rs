//! A whole race as a GIF, from the lights to its card. It is made a frame at a time, so that whoever waits for it can
//! be shown the progress, and can give up.

use std::rc::Rc;

use jiff::tz::TimeZone;
use ratatui::text::Span;
use ratatui::widgets::Widget;

use super::card::{MARGIN, WIDTH, logo, look};
use super::encode::Animation;
use super::image::Image;
use super::lettering::{self, MEASURE, SMALL, WHITE, bold};
use super::races;
use super::raster::{CELL_HEIGHT, CELL_WIDTH, drawn};
use crate::domain::racing::{Race, RaceSetup};
use crate::domain::show::{Scene, Show};
use crate::text::Lang;
use crate::ui::look::Look;
use crate::ui::widgets::broadcast::Broadcast;
use crate::ui::widgets::confetti::Confetti;
use crate::ui::{theme, typeset};

const SCALE: usize = 2;
const COLUMNS: usize = WIDTH / (CELL_WIDTH * SCALE);
const ROW_HEIGHT: usize = CELL_HEIGHT * SCALE;
/// The least that the title above the race and the margin below it take together.
const BORDERS: usize = 96;
/// A chat shows a taller picture cropped, or too small.
const TALLEST: usize = 1600;
/// In hundredths of a second, which is how a GIF counts.
const FRAME_TIME: u16 = 6;
const CONFETTI_FRAMES: usize = 60;
const CARD_TIME: u16 = 200;
/// Many chats refuse a file of more than 10 MB. This leaves room for the card and for one frame too many.
const RACE_BYTES: usize = 8_500_000;

pub struct Film {
    look: Look,
    show: Show,
    header: Image,
    rows: usize,
    card: Image,
    in_sight: Vec<usize>,
    animation: Animation,
    race_frames: usize,
    pub(super) race_bytes: usize,
    frames_made: usize,
}

impl Film {
    pub fn new(race: Rc<Race>, lang: Lang, zone: &TimeZone) -> Self {
        let date = zone.to_datetime(race.record.started_at).date();
        let rows = rows_for(race.setup()).min((TALLEST - BORDERS) / ROW_HEIGHT);
        let lowest = BORDERS + rows * ROW_HEIGHT;
        let card = races::result(&race, lang, date, lowest..=TALLEST);
        // The race must be as tall as the card. Its borders take up the difference first, as still pixels cost no bytes.
        let rows = rows.max((card.height - 2 * BORDERS) / ROW_HEIGHT);
        let seconds = if race.setup().is_walkover() {
            0.0
        } else {
            Show::seconds(&race)
        };
        Self {
            look: look(lang),
            header: header(race.setup(), lang, (card.height - rows * ROW_HEIGHT) * 3 / 4),
            rows,
            animation: Animation::new(card.width, card.height),
            card,
            in_sight: Vec::new(),
            race_frames: (seconds * 100.0 / f64::from(FRAME_TIME)).ceil() as usize,
            race_bytes: RACE_BYTES,
            frames_made: 0,
            show: Show::new(race),
        }
    }

    pub fn percent_done(&self) -> usize {
        100 * self.frames_made / (self.race_frames + CONFETTI_FRAMES)
    }

    pub fn is_done(&self) -> bool {
        self.percent_done() >= 100
    }

    pub fn make_frame(&mut self) {
        match self.frames_made.checked_sub(self.race_frames) {
            None => self.make_race_frame(),
            Some(frame) => self.make_confetti_frame(frame),
        }
        self.frames_made += 1;
    }

    pub fn finish(mut self) -> Vec<u8> {
        self.animation.show(self.card, CARD_TIME);
        self.animation.finish()
    }

    fn make_race_frame(&mut self) {
        // A race that would outgrow its share of the bytes has fewer frames, and plays for just as long.
        if self.animation.bytes_so_far() > self.race_bytes / self.race_frames * (self.frames_made + 1) {
            self.animation.hold(FRAME_TIME);
        } else {
            let frame = self.picture_of(&self.show.scene());
            self.animation.show(frame, FRAME_TIME);
        }
        self.show.advance(f64::from(FRAME_TIME) / 100.0);
    }

    fn picture_of(&mut self, scene: &Scene) -> Image {
        let which_try = self.look.lang.short_try(self.show.race().record.which_try);
        let broadcast = Broadcast {
            look: self.look,
            race: self.show.race(),
            scene,
            in_sight: &self.in_sight,
            title: None,
            asides: which_try.map(Span::raw).into_iter().collect(),
        };
        let mut lanes = None;
        let race = drawn(COLUMNS, self.rows, SCALE, |area, buffer| {
            lanes = broadcast.draw(area, buffer);
            // Thin letters fade when a phone shrinks the picture.
            buffer.set_style(area, theme::STRONG);
        });
        if let Some(lanes) = lanes {
            self.in_sight = scene.cars_in(lanes, &self.in_sight);
        }
        let mut frame = Image::new(WIDTH, self.card.height, theme::GROUND_INK);
        frame.paste(&self.header, 0, 0);
        frame.paste(&race, 0, self.header.height);
        frame
    }

    fn make_confetti_frame(&mut self, number: usize) {
        let confetti = Confetti {
            look: self.look,
            progress: number as f64 / CONFETTI_FRAMES as f64,
            keep_out: &[],
        };
        let rows = self.card.height / ROW_HEIGHT;
        let mut frame = self.card.clone();
        let confetti = drawn(COLUMNS, rows, SCALE, |area, buffer| confetti.render(area, buffer));
        frame.paste_behind(&confetti, theme::RAISED_INK);
        self.animation.show(frame, FRAME_TIME);
    }
}

/// The rows that give each car a lane, with the stands above them and any groups below.
fn rows_for(setup: &RaceSetup) -> usize {
    const BESIDE_THE_LANES: usize = 6;
    const MOST_LANES: usize = 31;
    let lanes = match setup.names.len() {
        ..=6 => 12,
        cars @ ..=14 => 2 * cars,
        cars if setup.picks_some() && Scene::is_big_field(cars) => 20,
        cars => cars.min(MOST_LANES),
    };
    let garages = setup.groups().filter(|_| lanes < MOST_LANES);
    lanes + BESIDE_THE_LANES + garages.unwrap_or(0)
}

fn header(setup: &RaceSetup, lang: Lang, height: usize) -> Image {
    let logo = logo();
    let kind = if setup.stake().is_some() {
        lang.draw()
    } else {
        lang.racing()
    };
    let title = setup.title().map_or(kind, |title| title.as_str());
    let room = MEASURE - logo.width - MARGIN;
    let fits = |&scale: &usize| typeset::width(title) <= lettering::cells_in(room, scale);
    let scale = [4, 3].into_iter().find(fits).unwrap_or(SMALL);
    let mut lines = typeset::wrap(title, lettering::cells_in(room, scale) as u16, bold(WHITE));
    if lines.len() > 2 {
        lines.truncate(2);
        lines[1].push_span(lettering::ELLIPSIS);
    }
    let title = Image::stack(lines.into_iter().map(|line| lettering::line(line, scale)), 0);
    let mut header = Image::new(WIDTH, height, theme::GROUND_INK);
    header.paste(&title, MARGIN / 2, height.saturating_sub(title.height) / 2);
    header.paste(&logo, WIDTH - MARGIN / 2 - logo.width, (height - logo.height) / 2);
    header
}
