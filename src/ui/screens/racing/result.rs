//! The winners, and the standings as the cars finished.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span};

use super::track::{caption, road_length};
use crate::app::screens::racing::result::RaceResult;
use crate::domain::racing::Pick;
use crate::ui::canvas::{Canvas, Emphasis, Room};
use crate::ui::chrome::Caption;
use crate::ui::theme;
use crate::ui::widgets::lanes::{self, Lane};
use crate::ui::widgets::{art, typeset};

pub fn draw(canvas: &mut Canvas, body: Rect, screen: &RaceResult) -> Caption {
    let area = canvas.stage(body);
    use Constraint::{Fill, Length};
    let (lang, race) = (canvas.lang, &*screen.race);
    let (record, entry) = (&race.record, race.entry());
    let is_order = entry.stake().is_some_and(|stake| stake.pick == Pick::Order);
    let star = canvas.glyphs.star;
    let mut headline = vec![Line::styled(
        format!(
            "{star} {} {star}",
            lang.winners_title(entry.stake(), record.winners.len())
        ),
        theme::GOOD,
    )];
    if !is_order {
        // Every winner is also starred in the standings, so a long list may be cut here.
        let mut names = typeset::wrap(&record.winner_names().join(", "), area.width - 4, theme::PLAIN);
        let most = canvas.room.choose(1, 2, 3);
        let more = if names.len() > most { canvas.glyphs.ellipsis } else { "" };
        names.truncate(most);
        let last = names.len() - 1;
        let prize = |(index, line)| {
            Line::from(Span::styled(
                format!("  {line}{}  ", if index == last { more } else { "" }),
                theme::PRIZE,
            ))
        };
        headline.extend(names.into_iter().enumerate().map(prize));
    }
    let mut notes = Vec::from_iter(entry.stake().map(|stake| lang.stake(stake)));
    notes.extend((!race.sudden_death.is_empty()).then(|| lang.after_sudden_death().to_owned()));
    notes.extend(entry.dice().seed().map(|seed| lang.seed_is(seed.as_str())));
    notes.drain(
        ..notes
            .len()
            .saturating_sub(if canvas.room == Room::Tight { 1 } else { 3 }),
    );
    let notes = notes.join(&format!(" {} ", canvas.glyphs.dot));
    headline.push(Line::styled(
        canvas.fit(&notes, typeset::width(&notes).min(area.width.into())),
        theme::MUTED,
    ));

    let cars = entry.names.len();
    let air = if canvas.room > Room::Tight && cars + 8 < area.height.into() {
        canvas.room.choose(0, 2, 4)
    } else {
        0
    };
    let [top, below] = Layout::vertical([Length(headline.len() as u16 + air), Fill(1)]).areas(area);
    canvas.centred(top, headline);
    let below = Rect {
        height: below.height.min(4 * cars as u16 + 3),
        ..below
    };
    let inside = if cars + 2 <= below.height.into() {
        canvas.panel(below, lang.standings(), Emphasis::Plain)
    } else {
        below
    };
    let (place_width, digits) = (typeset::width(&lang.place(cars)), entry.rounds.to_string().len());
    lanes::draw(canvas, inside, &entry.names, cars, screen.scroll, |index| {
        let (place, car) = race.standings[index];
        Lane {
            car,
            name: &entry.names[car],
            prefix: typeset::pad_left(&lang.place(place), place_width) + " ",
            is_marked: !is_order && record.winners.contains(&car),
            progress: record.distances[car] as f64 / road_length(entry.rounds.count()),
            figures: vec![Span::styled(
                format!(" {:>digits$}", record.distances[car]),
                theme::STRONG,
            )],
        }
    });
    art::confetti(canvas, body, &screen.celebration);
    Caption {
        title: lang.result(),
        ..caption(lang, race)
    }
}
