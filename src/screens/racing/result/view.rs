//! The winner's name, as large as it will go, above the standings.

use std::cmp::Reverse;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::standings::Standings;
use super::{Action, RaceResult, garages, winners};
use crate::app::Caption;
use crate::domain::racing::{PickCount, Race};
use crate::domain::show::Scene;
use crate::screens::racing::track::view::caption;
use crate::ui::canvas::{Canvas, Render};
use crate::ui::geometry::top;
use crate::ui::look::{Look, Room};
use crate::ui::widgets::confetti::Confetti;
use crate::ui::widgets::podium::Podium;
use crate::ui::widgets::write;
use crate::ui::{theme, typeset};

const SMALLEST_PODIUM: u16 = 6;

impl Render for RaceResult {
    fn render(&self, canvas: &mut Canvas<Action>, body: Rect) -> Caption {
        let look = canvas.look;
        let race = &*self.race;

        let air = look.room.choose(0, 0, 1);
        let area = body.inner(Margin::new(1, air));
        let is_told = self.reveal.current().is_none();
        let tally = tally_lines(look, &self.tally, area.width);
        let notes = note_lines(look, self, area.width);
        let rows = [
            Length(1 + air),
            Fill(1),
            Length(tally.len() as u16),
            Length(notes.len() as u16),
        ];
        let [title, middle, tally_area, notes_area] = Layout::vertical(rows).areas(area);
        canvas
            .buffer
            .set_style(top(body, middle.bottom() - body.y), theme::RAISED);

        let (setup, record) = (race.setup(), &race.record);
        let mut heading = look.lang.winners_title(record);
        let mut taken = Vec::new();
        if setup.groups().is_some() {
            heading = look.lang.groups_are_made();
            garages::draw(canvas, middle, self);
            taken.push(middle);
        } else if setup.stake().is_some() && (record.first_picked().len() > 1 || !has_standings(race)) {
            winners::draw(canvas, middle, self);
            taken.push(middle.inner(Margin::new(4, 0)));
        } else {
            let (names, below) = draw_names(canvas, middle, race);
            taken.push(names);
            taken.extend(draw_standings(canvas, below, self));
        }
        draw_heading(canvas, title, heading, self);
        // The tally would give away the winners who are still to be told.
        taken.push(write::block(
            canvas.buffer,
            tally_area,
            if is_told { tally } else { Vec::new() },
        ));
        taken.push(write::centred(canvas.buffer, notes_area, notes));

        if let Some(progress) = self.celebration.progress().filter(|_| is_told) {
            let confetti = Confetti {
                look,
                progress,
                keep_out: &taken,
            };
            confetti.render(body, canvas.buffer);
        }

        let mut caption = Caption {
            title: look.lang.result(),
            ..caption(look.lang, race)
        };
        if race.setup().is_walkover() {
            caption.note.clear();
        } else if let (Room::Tight, Some(seed), None) = (
            look.room,
            race.setup().dice().seed(),
            &race.setup().circumstances.sealed,
        ) {
            caption.note = look.lang.seed_is(seed.as_str());
        }
        caption
    }
}

fn draw_heading(canvas: &mut Canvas<Action>, area: Rect, heading: &str, screen: &RaceResult) {
    let look = canvas.look;
    let race = &screen.race;
    let (star, dot) = (look.glyphs.star, look.glyphs.dot);
    let heading = look
        .lang
        .which_try(race.record.which_try)
        .map_or_else(|| heading.to_owned(), |which| format!("{heading} {dot} {which}"));
    let room = usize::from(area.width).saturating_sub(typeset::width(&heading) + 7);
    let text = match race.setup().title() {
        Some(title) => format!("{star} {} {dot} {heading} {star}", look.cut(title.as_str(), room)),
        None => format!("{star} {heading} {star}"),
    };
    write::line(
        canvas.buffer,
        area,
        Line::styled(text, look.inks().highlight).centered(),
    );
}

/// Lists who was picked most often, this month and ever, with as many names as fit on a line.
fn tally_lines(look: Look, tally: &[PickCount], width: u16) -> Vec<Line<'static>> {
    let lang = look.lang;
    let label_width = typeset::width(lang.this_month()) + 2;
    let line = |label: &str, count: fn(&PickCount) -> usize| {
        let mut picked: Vec<&PickCount> = tally.iter().filter(|picks| count(picks) > 0).collect();
        picked.sort_by_key(|picks| Reverse(count(picks)));
        let parts: Vec<String> = picked
            .iter()
            .map(|picks| format!("{} {}", picks.name, count(picks)))
            .collect();
        let text = look.cut(&parts.join(", "), usize::from(width).saturating_sub(label_width));
        let label = Span::styled(typeset::pad(label, label_width), look.inks().faint);
        (!parts.is_empty()).then(|| label + Span::styled(text, look.inks().text))
    };
    let lines = [
        line(lang.this_month(), |picks| picks.lately),
        line(lang.all_time(), |picks| picks.ever).filter(|_| tally.iter().any(|picks| picks.lately != picks.ever)),
    ];
    lines.into_iter().flatten().collect()
}

/// In a big field nobody looks for their place, and once a winner is struck the places no longer say who won.
fn has_standings(race: &Race) -> bool {
    !race.setup().is_walkover() && !Scene::is_big_field(race.setup().names.len()) && race.record.replacements.is_empty()
}

/// Returns the area that the names took, and the room that is left beneath them.
fn draw_names(canvas: &mut Canvas<Action>, area: Rect, race: &Race) -> (Rect, Rect) {
    let look = canvas.look;
    let names = race.record.winner_names();
    let wanted = Standings::new(look, area.width, 1, race)
        .height()
        .min(usize::from(area.height) * 2 / 5) as u16;
    let kept_for_list = look
        .room
        .choose(1, wanted.max(SMALLEST_PODIUM), wanted.max(2 * SMALLEST_PODIUM));
    let gap = look.room.choose(0, 1, 1);
    let leaving = |kept: u16| Rect {
        height: area.height.saturating_sub(kept),
        ..area
    };
    let mut rooms = [leaving(kept_for_list), leaving(2)].into_iter();
    let large = rooms.find_map(|room| winners::draw_large(canvas, room, &names, gap));
    let taken = large.unwrap_or_else(|| winners::draw_plate(canvas, area, &names.join(", ")));
    (
        taken,
        Rect {
            y: taken.bottom(),
            ..area
        }
        .intersection(area),
    )
}

/// Returns the steps of the podium, if there is one.
fn draw_standings(canvas: &mut Canvas<Action>, area: Rect, screen: &RaceResult) -> Vec<Rect> {
    const NARROWEST_WITH_PODIUM: u16 = 70;
    let look = canvas.look;
    let race = &*screen.race;
    let has_podium =
        race.setup().stake().is_none() && area.height >= SMALLEST_PODIUM && area.width >= NARROWEST_WITH_PODIUM;
    let podium = Podium { look, race };
    if has_podium && podium.holds_everyone() {
        return podium.draw(area, canvas.buffer);
    }
    let (steps, list) = if has_podium {
        let [left, right] = Layout::horizontal([Fill(11), Fill(9)]).spacing(1).areas(area);
        (podium.draw(left, canvas.buffer), right)
    } else {
        (Vec::new(), area)
    };
    let standings = Standings::new(look, list.width, list.height, race);
    canvas.viewport = Some(standings.draw(list, canvas.buffer, screen.scroll));
    steps
}

/// What was at stake, and what it takes to check the draw.
fn note_lines(look: Look, screen: &RaceResult, width: u16) -> Vec<Line<'static>> {
    let (lang, race) = (look.lang, &screen.race);
    let separator = format!(" {} ", look.glyphs.dot);
    let has_raced = !race.setup().is_walkover();
    let had_photo_finish = has_raced && !race.sudden_death.is_empty() && !race.setup().is_order();
    let mut notes = lang.seal_notes(&race.record);
    if notes.is_empty() && look.room > Room::Tight {
        notes.extend(lang.stake_of(race.setup()).filter(|_| race.setup().picks_some()));
        notes.extend(had_photo_finish.then(|| lang.after_sudden_death().to_owned()));
        notes.extend(
            race.setup()
                .dice()
                .seed()
                .filter(|_| has_raced)
                .map(|seed| lang.seed_is(seed.as_str())),
        );
        // The seed comes last and must be whole, so the notes before it give way.
        while notes.len() > 1 && typeset::width(&notes.join(&separator)) > width.into() {
            notes.remove(notes.len() - 2);
        }
    }
    let mut lines: Vec<String> = Vec::new();
    for note in notes {
        match lines.last_mut() {
            Some(line) if typeset::width(&format!("{line}{separator}{note}")) <= width.into() => {
                *line += &format!("{separator}{note}")
            }
            _ => lines.push(look.cut(&note, width.into())),
        }
    }
    let replaced = lang
        .replaced(&race.record)
        .filter(|_| screen.reveal.current().is_none());
    let changes = [lang.owed(&race.setup().circumstances.owed), replaced]
        .into_iter()
        .flatten();
    changes
        .map(|note| Line::styled(look.cut(&note, width.into()), look.inks().text))
        .chain(lines.into_iter().map(|line| Line::styled(line, look.inks().faint)))
        .collect()
}
