//! A race under way: the countdown, the rounds and any sudden death.

use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::text::{Line, Span};

use crate::app::screens::racing::track::{Phase, SPEEDS, Track};
use crate::domain::racing::{Odds, Pick, Race, STEP_CHANCE, moves};
use crate::ui::canvas::{Canvas, Room, centre};
use crate::ui::chrome::Caption;
use crate::ui::theme;
use crate::ui::widgets::lanes::{self, Lane};
use crate::ui::widgets::{art, typeset};

/// Sudden death is drawn to this many steps until it has run longer, so the scale does not tell how long it will last.
const SUDDEN_DEATH_STEPS: usize = 4;

pub fn draw(canvas: &mut Canvas, area: Rect, track: &Track) -> Caption {
    use Constraint::{Fill, Length};
    let (lang, race, phase) = (canvas.lang, &*track.race, track.phase());
    let rounds = race.entry().rounds.count();
    let area = area.inner(if canvas.room == Room::Ample {
        Margin::new(8, 2)
    } else {
        Margin::new(1, 0)
    });
    let spacing = u16::from(canvas.room > Room::Tight);
    let [_, banner, road] = Layout::vertical([Length(spacing), Length(1 + spacing), Fill(1)]).areas(area);
    let road = Rect {
        height: road.height.saturating_sub(spacing),
        ..road
    };

    let (title, style) = match phase {
        Phase::Countdown(_) => (lang.get_ready().to_owned(), theme::STRONG),
        Phase::Round { round, .. } => (lang.round_of(round + 1, rounds), theme::STRONG),
        Phase::SuddenDeath { round, .. } => (format!(" {} ", lang.sudden_death_round(round + 1)), theme::ALARM),
        Phase::Finish => (lang.finish().to_owned(), theme::GOOD),
    };
    let mut line = Line::from(Span::styled(title, style));
    line.extend(
        (SPEEDS[track.speed] != 1.0).then(|| Span::styled(format!("  x{}", SPEEDS[track.speed]), theme::ACCENT)),
    );
    line.extend(
        track
            .is_paused
            .then(|| Span::styled(format!("  {}", lang.paused()), theme::HEADING)),
    );
    let legend = match race.entry().stake() {
        Some(stake) => Span::styled(format!(" {} ", lang.stake(stake)), theme::PRIZE),
        None => Span::styled(lang.lane_legend(), theme::MUTED),
    };
    let legend_fits = line.width() + legend.width() < banner.width.into();
    // Before the start, the stake matters more than the title.
    let legend_alone = !legend_fits && race.entry().stake().is_some() && matches!(phase, Phase::Countdown(_));
    if !legend_alone {
        canvas.line(banner, line);
    }
    if legend_fits || legend_alone {
        canvas.line(banner, Line::from(legend).right_aligned());
    }

    match (phase, race.sudden_death.len().checked_sub(1)) {
        (Phase::Countdown(count), _) => {
            draw_rounds(canvas, road, track, None);
            draw_countdown(canvas, road, count);
        }
        (Phase::Round { round, glide }, _) => draw_rounds(canvas, road, track, Some((round, glide))),
        (Phase::SuddenDeath { round, glide }, _) => draw_sudden_death(canvas, road, track, round, glide),
        (Phase::Finish, Some(last)) => draw_sudden_death(canvas, road, track, last, 1.0),
        (Phase::Finish, None) => draw_rounds(canvas, road, track, Some((rounds - 1, 1.0))),
    }
    caption(lang, race)
}

pub fn caption(lang: crate::text::Lang, race: &Race) -> Caption {
    let (title, help) = match race.entry().stake() {
        Some(_) => (lang.draw(), lang.draw_help()),
        None => (lang.racing(), lang.racing_help()),
    };
    Caption {
        title,
        note: lang.entry_summary(race.entry()),
        help,
    }
}

fn draw_countdown(canvas: &mut Canvas, area: Rect, count: usize) {
    let (character, scale) = (
        char::from_digit(count as u32, 10).unwrap_or('0'),
        canvas.room.choose(0, 2, 4),
    );
    let (width, height) = art::slot_size(scale);
    let inside = canvas.popup(centre(area, width + 2 * scale, height), "");
    let lines = if scale == 0 {
        vec![Line::styled(character.to_string(), theme::BAD)]
    } else {
        art::digit(character, scale.into(), canvas.ascii, theme::BAD)
    };
    canvas.centred(inside, lines);
}

/// The distance at the end of the road. It depends on the rounds alone, so it gives nothing away: it is as far as a car
/// can go, or in a long race five standard deviations beyond the average.
pub fn road_length(rounds: usize) -> f64 {
    let rounds = rounds as f64;
    let average = STEP_CHANCE * rounds;
    rounds.min(average + 5.0 * (average * (1.0 - STEP_CHANCE)).sqrt())
}

fn eased(glide: f64) -> f64 {
    glide * glide * (3.0 - 2.0 * glide)
}

fn die(roll: Option<u8>) -> [Span<'static>; 2] {
    let face = match roll {
        Some(roll) if moves(roll) => Span::styled(format!("[{roll}]"), theme::GOOD),
        Some(roll) => Span::styled(format!(" {roll} "), theme::MUTED),
        None => Span::raw("   "),
    };
    [Span::raw(" "), face]
}

fn percent(odds: Odds) -> String {
    match odds {
        Odds::Certain => "100%".to_owned(),
        Odds::Impossible => "0%".to_owned(),
        Odds::Open(..0.005) => "<1%".to_owned(),
        Odds::Open(0.995..) => ">99%".to_owned(),
        Odds::Open(chance) => format!("{:.0}%", chance * 100.0),
    }
}

/// The distances at which a car would be picked, or would lead, if the race ended now.
fn marked_distances(race: &Race, distances: &[usize]) -> Option<std::ops::RangeInclusive<usize>> {
    let mut sorted = distances.to_vec();
    sorted.sort_unstable_by(|a, b| b.cmp(a));
    let places = race
        .entry()
        .stake()
        .filter(|stake| stake.pick != Pick::Order)
        .map_or(0..1, |stake| stake.places(sorted.len()));
    (sorted.first() != sorted.last()).then(|| sorted[places.end - 1]..=sorted[places.start])
}

fn draw_rounds(canvas: &mut Canvas, area: Rect, track: &Track, moment: Option<(usize, f64)>) {
    let (race, names) = (&*track.race, &track.race.entry().names);
    let rounds = race.entry().rounds.count();
    let (marked, digits) = (marked_distances(race, &track.distances), rounds.to_string().len());
    lanes::draw(canvas, area, names, names.len(), track.scroll, |car| {
        let (distance, roll) = (track.distances[car], moment.map(|(round, _)| race.roll(car, round)));
        let gliding = moment
            .filter(|&(_, glide)| glide < 1.0 && roll.is_some_and(moves))
            .map_or(0.0, |(_, glide)| eased(glide));
        let mut figures = Vec::from(die(roll));
        figures.push(Span::styled(format!(" {distance:>digits$}"), theme::STRONG));
        figures.extend(
            track
                .odds
                .get(car)
                .map(|&odds| Span::styled(format!(" {:>4}", percent(odds)), theme::ACCENT)),
        );
        let is_marked = marked.as_ref().is_some_and(|marked| marked.contains(&distance));
        let progress = (distance as f64 + gliding) / road_length(rounds);
        Lane {
            car,
            name: &names[car],
            prefix: String::new(),
            is_marked,
            progress,
            figures,
        }
    });
}

fn draw_sudden_death(canvas: &mut Canvas, area: Rect, track: &Track, round: usize, glide: f64) {
    let (lang, race, names) = (canvas.lang, &*track.race, &track.race.entry().names);
    let ties = &race.sudden_death[round];
    let runners: Vec<_> = ties
        .iter()
        .flat_map(|tie| tie.rolls.iter().map(move |&(car, roll)| (tie, car, roll)))
        .collect();
    // The cars wait a moment before the dice fall, which is the suspense.
    let (has_rolled, glide) = (glide > 0.4, ((glide - 0.4) / 0.6).max(0.0));
    let picks_last = race.entry().stake().is_some_and(|stake| stake.pick == Pick::Last);
    let place_width = ties
        .iter()
        .map(|tie| typeset::width(&lang.places(tie.place, tie.last_place())))
        .max()
        .unwrap_or(0);
    lanes::draw(canvas, area, names, runners.len(), track.scroll, |index| {
        let (tie, car, roll) = runners[index];
        let steps = tie.steps as f64 + if moves(roll) { eased(glide) } else { 0.0 };
        let is_split = tie.rolls.iter().any(|&(_, other)| moves(other) != moves(roll));
        Lane {
            car,
            name: &names[car],
            prefix: typeset::pad_left(&lang.places(tie.place, tie.last_place()), place_width) + " ",
            is_marked: glide >= 1.0 && is_split && moves(roll) != picks_last,
            progress: steps / SUDDEN_DEATH_STEPS.max(round + 1) as f64,
            figures: die(has_rolled.then_some(roll)).into(),
        }
    });
}
