//! The winner's name, as large as it will go, above the standings.

use std::cmp::Reverse;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect, Size};
use ratatui::style::{Color, Style};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::track::caption;
use crate::app::Caption;
use crate::app::screens::racing::result::{Action, RaceResult};
use crate::domain::racing::{PickCount, Race};
use crate::ui::canvas::{Canvas, Draw};
use crate::ui::geometry::centre;
use crate::ui::look::{Look, Room};
use crate::ui::widgets::big_text::BigText;
use crate::ui::widgets::confetti::Confetti;
use crate::ui::widgets::podium::Podium;
use crate::ui::widgets::scrolling::ScrolledText;
use crate::ui::widgets::standings::Standings;
use crate::ui::widgets::{groups, write};
use crate::ui::{theme, typeset};

const SMALLEST_PODIUM: u16 = 6;

impl Draw for RaceResult {
    fn draw(&self, canvas: &mut Canvas<Action>, body: Rect) -> Caption {
        let look = canvas.look;
        let race = &*self.race;
        if look.has_scenery {
            canvas
                .buffer
                .set_style(body, Style::new().bg(Color::Indexed(theme::STAGE_INK)));
        }
        let air = look.room.choose(0, 0, 1);
        let area = body.inner(Margin::new(1, air));
        let notes_rows = look.room.choose(0, 1, 1);
        let tally = tally_lines(look, &self.tally, area.width);
        let rows = [Length(1 + air), Fill(1), Length(tally.len() as u16), Length(notes_rows)];
        let [title, middle, tally_area, notes] = Layout::vertical(rows).areas(area);
        let mut heading = look.lang.winners_title(&race.record);
        let mut taken = Vec::new();
        if race.entry().purpose.groups.is_some() {
            heading = look.lang.groups_are_made();
            taken.push(draw_groups(canvas, middle, self));
        } else if race.entry().is_walkover() {
            let (names, _) = draw_names(canvas, centre(middle, middle.width, middle.height * 4 / 5), race);
            taken.extend(names);
        } else {
            let (names, below) = draw_names(canvas, middle, race);
            taken.extend(names);
            if race.entry().is_order() && below != middle {
                heading = look.lang.first_up();
            }
            taken.extend(draw_standings(canvas, below, self));
        }
        draw_heading(canvas, title, heading, race);
        taken.push(write::block(canvas.buffer, tally_area, tally));
        draw_notes(canvas, notes, race);

        if let Some(progress) = self.celebration.progress() {
            let confetti = Confetti {
                look,
                progress,
                keep_out: &taken,
            };
            confetti.render(body, canvas.buffer);
        }

        let mut caption = Caption {
            title: look.lang.result(),
            help: look.lang.race_result_help(),
            ..caption(look.lang, race)
        };
        if race.entry().is_walkover() {
            caption.note.clear();
        } else if let (Room::Tight, Some(seed)) = (look.room, race.entry().dice().seed()) {
            caption.note = look.lang.draw_seed_is(seed.as_str());
        }
        caption
    }
}

fn draw_heading(canvas: &mut Canvas<Action>, area: Rect, heading: &str, race: &Race) {
    let look = canvas.look;
    let (star, dot) = (look.glyphs.star, look.glyphs.dot);
    let room = usize::from(area.width).saturating_sub(typeset::width(heading) + 7);
    let text = match &race.entry().purpose.title {
        Some(title) => format!("{star} {} {dot} {heading} {star}", look.cut(title.as_str(), room)),
        None => format!("{star} {heading} {star}"),
    };
    write::line(
        canvas.buffer,
        area,
        Line::styled(text, look.inks().highlight).centered(),
    );
}

/// Returns the area that the groups took.
fn draw_groups(canvas: &mut Canvas<Action>, area: Rect, screen: &RaceResult) -> Rect {
    let look = canvas.look;
    let lines = groups::lines(look, &screen.race, |_| true, area.width, area.height);
    let width = lines.iter().map(Line::width).max().unwrap_or(0);
    let block = centre(area, width as u16, u16::try_from(lines.len()).unwrap_or(u16::MAX));
    canvas.viewport = Some(ScrolledText::new(look, lines, screen.scroll).draw(block, canvas.buffer));
    block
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
        line(lang.all_time(), |picks| picks.ever),
    ];
    lines.into_iter().flatten().collect()
}

/// Returns the area that the names took, if they were drawn, and the room that is left beneath them.
fn draw_names(canvas: &mut Canvas<Action>, area: Rect, race: &Race) -> (Option<Rect>, Rect) {
    let look = canvas.look;
    let is_order = race.entry().is_order();
    let mut names = race.record.winner_names();
    let list_rows = Standings::new(look, area.width, 1, race).height();
    // When an order is drawn, the list is the result and gets its room first. Otherwise the winner's name does.
    let kept_for_list = if race.entry().is_walkover() {
        0
    } else if is_order {
        names.truncate(1);
        u16::try_from(list_rows).unwrap_or(u16::MAX).max(area.height / 2)
    } else {
        let wanted = list_rows.min(usize::from(area.height) * 2 / 5) as u16;
        look.room
            .choose(1, wanted.max(SMALLEST_PODIUM), wanted.max(2 * SMALLEST_PODIUM))
    };
    let gap = look.room.choose(0, 1, 1);
    let room = Size::new(
        area.width,
        area.height.saturating_sub(kept_for_list.saturating_add(gap)),
    );

    let listed = names.join(", ");
    let parts: Vec<&str> = match names[..] {
        [_] => listed.split(' ').collect(),
        _ => listed.split_inclusive(", ").map(str::trim_end).collect(),
    };
    let whole = Size::new(area.width, area.height.saturating_sub(2 + gap));
    let fit = |parts: &[&str], room| BigText::fit(parts, room, look.ascii);
    let text = match fit(&parts, room) {
        None if !is_order => fit(&parts, whole),
        text => text,
    };
    let (taken, height) = match text {
        Some(text) => {
            let height = (text.size().height + 2 * gap).min(room.height.max(text.size().height) + gap);
            let place = Rect { height, ..area };
            let text = if look.has_scenery {
                text.styles(theme::GOLD_SHADES.map(|ink| Style::new().fg(Color::Indexed(ink))))
            } else {
                text
            };
            let taken = centre(place, text.size().width + 2, height);
            text.render(place, canvas.buffer);
            (Some(taken), height)
        }
        None if is_order => (None, 0),
        None => {
            let (plate, height) = draw_plate(canvas, area, &listed);
            (Some(plate), height)
        }
    };
    let below = Rect {
        y: area.y + height,
        height: area.height.saturating_sub(height),
        ..area
    };
    (taken, below)
}

/// Writes names that are too many or too long for large letters on a plate. It may cut them, because every winner
/// is also starred in the list. Returns the plate, and the number of rows that it needs with its margin.
fn draw_plate(canvas: &mut Canvas<Action>, area: Rect, names: &str) -> (Rect, u16) {
    let look = canvas.look;
    let padding = look.room.choose(0, 1, 2);
    let mut lines = typeset::wrap(names, area.width.saturating_sub(6), Style::new());
    let most = look.room.choose(2, 4, 8);
    if lines.len() > most {
        lines.truncate(most);
        lines[most - 1].push_span(look.glyphs.ellipsis);
    }
    let width = lines.iter().map(Line::width).max().unwrap_or(0) as u16 + 4;
    let height = (lines.len() as u16 + 4 * padding).min(area.height);
    let plate = centre(Rect { height, ..area }, width, lines.len() as u16 + 2 * padding);
    canvas.buffer.set_style(plate, look.inks().deciding);
    write::centred(canvas.buffer, plate, lines);
    (plate, height)
}

/// Returns the steps of the podium, if there is one.
fn draw_standings(canvas: &mut Canvas<Action>, area: Rect, screen: &RaceResult) -> Vec<Rect> {
    const NARROWEST_WITH_PODIUM: u16 = 70;
    let look = canvas.look;
    let race = &*screen.race;
    let has_podium =
        race.entry().stake().is_none() && area.height >= SMALLEST_PODIUM && area.width >= NARROWEST_WITH_PODIUM;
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

fn draw_notes(canvas: &mut Canvas<Action>, area: Rect, race: &Race) {
    let look = canvas.look;
    let lang = look.lang;
    let mut notes = Vec::new();
    notes.extend(lang.stake_of(race.entry()));
    let has_raced = !race.entry().is_walkover();
    if has_raced && !race.sudden_death.is_empty() {
        notes.push(lang.after_sudden_death().to_owned());
    }
    notes.extend(
        race.entry()
            .dice()
            .seed()
            .filter(|_| has_raced)
            .map(|seed| lang.draw_seed_is(seed.as_str())),
    );
    // The seed comes last and must be whole, so the notes before it give way.
    let separator = format!(" {} ", look.glyphs.dot);
    while notes.len() > 1 && typeset::width(&notes.join(&separator)) > area.width.into() {
        notes.remove(notes.len() - 2);
    }
    let text = look.cut(&notes.join(&separator), area.width.into());
    write::line(
        canvas.buffer,
        area,
        Line::from(Span::styled(text, look.inks().faint)).centered(),
    );
}
