//! Where the lanes go, and how large the cars are.

use std::collections::HashSet;

use ratatui::layout::Rect;

use crate::domain::racing::{Name, RaceSetup};
use crate::domain::show::Scene;
use crate::ui::look::Look;
use crate::ui::typeset;
use crate::ui::widgets::sprites::Sprite;

const NARROWEST_TRACK: u16 = 39;
/// Below this, a track does without the gaps between its columns.
const NARROW_TRACK: u16 = 60;
const WIDE_TRACK: u16 = 90;
const TRACK_GAP: u16 = 1;
const MOST_TRACKS: u16 = 3;
/// The length of the smallest car that takes two rows.
const SHORTEST_TALL_CAR: u16 = 12;

pub struct RoadLayout {
    /// There are several tracks side by side where one would have too few lanes for the cars.
    pub tracks: Vec<Rect>,
    pub lanes_a_track: usize,
    pub lane_height: u16,
    pub sprite: &'static Sprite,
    pub car_width: u16,
    pub name_width: u16,
    /// The cells between a name and its car, which are left free for the exhaust.
    pub name_gap: u16,
    pub figures: FigureWidths,
}

/// The widths of the columns at the right of a track.
#[derive(Clone, Copy)]
pub struct FigureWidths {
    pub gap: u16,
    /// It is 0 where no dice are shown.
    pub die: u16,
    pub distance: u16,
    /// The column that shows the odds during the race, and then the place.
    pub last: u16,
}

impl FigureWidths {
    pub fn width(self) -> u16 {
        2 * self.gap + self.die + self.distance + self.last
    }
}

impl RoadLayout {
    /// Makes lanes for as many as fit of that many cars.
    pub fn new(look: Look, area: Rect, setup: &RaceSetup, cars: usize) -> Self {
        let has_dice = !Scene::is_big_field(setup.names.len());
        let cars = u16::try_from(cars).unwrap_or(u16::MAX).max(1);
        // The headings stand in the row of the far kerb, which is kept free with or without scenery.
        let kerbs = u16::from(area.height > 4) + u16::from(look.has_scenery && area.height > 8);
        let most_lanes = (area.height - kerbs).max(1);
        let most_tracks = ((area.width + TRACK_GAP) / (NARROWEST_TRACK + TRACK_GAP)).clamp(1, MOST_TRACKS);
        let mut track_count = cars.div_ceil(most_lanes).min(most_tracks);
        // A wide screen has room to give each car two rows.
        if track_count == 1 && 2 * cars > most_lanes && area.width >= 2 * WIDE_TRACK {
            track_count = 2;
        }
        let lanes = cars.div_ceil(track_count).min(most_lanes);
        let track_width = (area.width + TRACK_GAP) / track_count - TRACK_GAP;

        // The stands get a share of the room, unless that would leave the cars a single row.
        let stands = if look.has_scenery { area.height / 12 } else { 0 };
        let tallest = (most_lanes.saturating_sub(stands) / lanes).max((most_lanes / lanes).min(2));
        let is_narrow = track_width < NARROW_TRACK;
        // A few cars can take more of the road, since there are fewer gaps to tell apart.
        let longest_car = match (is_narrow, lanes) {
            (true, ..=4) => track_width / 5,
            (false, ..=4) => track_width / 4,
            (true, _) => track_width / 6,
            (false, _) => (track_width / 6).max(SHORTEST_TALL_CAR),
        };
        let sprite = Sprite::within(longest_car, tallest);
        let lane_height = tallest.min(sprite.rows() + sprite.rows().div_ceil(2));

        let (longest_name, longest_needed) = name_widths(&setup.names, track_width / 3);
        let digits = setup.rounds().to_string().len() as u16;
        let place = typeset::width(&look.lang.place(setup.names.len())) as u16 + 1;
        let figures = FigureWidths {
            gap: u16::from(!is_narrow),
            die: u16::from(has_dice) * if is_narrow { 3 } else { 4 },
            distance: 1 + digits.max(if is_narrow { 2 } else { 5 }),
            last: place.max(if is_narrow { 5 } else { 7 }),
        };
        let height = lanes * lane_height;
        let spare = area.height.saturating_sub(height);
        let below = if look.has_scenery {
            (spare / 4).max(u16::from(spare > 1))
        } else {
            spare / 2
        };
        let track = |index: u16| {
            let x = area.x + index * (track_width + TRACK_GAP);
            let width = if index + 1 == track_count {
                area.right() - x
            } else {
                track_width
            };
            Rect::new(x, area.y + spare - below, width, height)
        };
        Self {
            tracks: (0..track_count).map(track).collect(),
            lanes_a_track: lanes.into(),
            lane_height,
            sprite,
            car_width: if look.has_scenery {
                sprite.width()
            } else if lane_height > 1 {
                7
            } else {
                4
            },
            name_width: longest_name
                .min((track_width / if has_dice { 5 } else { 4 }).max(8))
                .max(longest_needed),
            name_gap: if is_narrow { 0 } else { 1 + sprite.rows() / 2 },
            figures,
        }
    }

    pub fn lanes(&self) -> usize {
        self.tracks.len() * self.lanes_a_track
    }

    /// The part of a track that the cars drive on.
    pub fn road(&self, track: Rect) -> Rect {
        Rect {
            width: self.tracks[0].width.saturating_sub(self.figures.width()),
            ..track
        }
    }

    /// The row of a car's roof, counted from the top of its lane.
    pub fn car_row(&self) -> u16 {
        self.lane_height.saturating_sub(self.sprite.rows()) / 2
    }

    /// The row of a lane's name and figures, which is level with the body of its car.
    pub fn text_row(&self, road: Rect, lane: usize) -> u16 {
        let in_lane = (self.car_row() + self.sprite.rows() / 2).max(u16::from(self.lane_height > 1));
        road.y + lane as u16 * self.lane_height + in_lane
    }

    /// The column of a nose on the grid, from the left of the road. A cell is kept for the mark before a name.
    fn start(&self) -> f64 {
        f64::from(1 + self.name_width + self.name_gap + self.car_width)
    }

    /// Returns how many columns stand for a distance of 1 in a `Scene`.
    pub fn scale(&self) -> f64 {
        (f64::from(self.road(self.tracks[0]).width) - self.start()).max(1.0)
    }

    /// Returns the column just ahead of a car's nose at that position, counted from the left of the road.
    pub fn column(&self, position: f64) -> i32 {
        (self.start() + position * self.scale()).round() as i32
    }
}

/// Returns the width of the longest name, and how much of `room` it takes to tell everyone apart. Only namesakes need
/// their tags, and part of a tag is of no use.
fn name_widths(names: &[Name], room: u16) -> (u16, u16) {
    let width = |text| u16::try_from(typeset::width(text)).unwrap_or(u16::MAX);
    let (mut longest, mut needed, mut people) = (0, 0, HashSet::new());
    for name in names.iter().map(Name::as_str) {
        let (person, _) = Name::person_and_tag(name);
        longest = longest.max(width(name));
        let shows_tag = !people.insert(person) && width(name) <= room;
        needed = needed.max(width(if shows_tag { name } else { person }).min(room));
    }
    (longest, needed)
}
