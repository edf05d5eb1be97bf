//! The winner's name, as large as it will go, above the standings.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect, Size};
use ratatui::style::{Color, Style};
use ratatui::text::{Line, Span};

use super::track::caption;
use crate::app::screens::racing::result::RaceResult;
use crate::domain::racing::Race;
use crate::ui::canvas::{Canvas, Room, centre};
use crate::ui::chrome::Caption;
use crate::ui::theme;
use crate::ui::widgets::big_text::BigText;
use crate::ui::widgets::standings::{self, Grid};
use crate::ui::widgets::{art, typeset};

const GOLD: [u8; 6] = [230, 229, 227, 220, 214, 208];
const SMALLEST_PODIUM: u16 = 6;

pub fn draw(canvas: &mut Canvas, body: Rect, screen: &RaceResult) -> Caption {
    let race = &*screen.race;
    if canvas.has_scenery {
        canvas
            .buffer
            .set_style(body, Style::new().bg(Color::Indexed(theme::STAGE_INK)));
    }
    let air = canvas.room.choose(0, 0, 1);
    let area = body.inner(Margin::new(1, air));
    let notes_rows = canvas.room.choose(0, 1, 1);
    let [title, middle, notes] = Layout::vertical([Length(1 + air), Fill(1), Length(notes_rows)]).areas(area);
    let star = canvas.glyphs.star;
    let below = draw_names(canvas, middle, race);
    let heading = if race.entry().is_order() && below != middle {
        canvas.lang.first_up()
    } else {
        canvas
            .lang
            .winners_title(race.entry().stake(), race.record.winners.len())
    };
    canvas.line(
        title,
        Line::styled(format!("{star} {heading} {star}"), canvas.inks().highlight).centered(),
    );
    draw_standings(canvas, below, screen);
    draw_notes(canvas, notes, race);

    art::confetti(canvas, body, &screen.celebration);

    let mut caption = Caption {
        title: canvas.lang.result(),
        ..caption(canvas.lang, race)
    };
    if let (Room::Tight, Some(seed)) = (canvas.room, race.entry().dice().seed()) {
        caption.note = canvas.lang.seed_is(seed.as_str());
    }
    caption
}

/// Gives the room that is left.
fn draw_names(canvas: &mut Canvas, area: Rect, race: &Race) -> Rect {
    let is_order = race.entry().is_order();
    let mut names = race.record.winner_names();
    let list_rows = Grid::new(canvas, area.width, 1, race).height();
    // In an order the list is the result, so it comes first. Elsewhere the name does.
    let kept_for_list = if is_order {
        names.truncate(1);
        u16::try_from(list_rows).unwrap_or(u16::MAX).max(area.height / 2)
    } else {
        let wanted = list_rows.min(usize::from(area.height) * 2 / 5) as u16;
        canvas
            .room
            .choose(1, wanted.max(SMALLEST_PODIUM), wanted.max(2 * SMALLEST_PODIUM))
    };
    let gap = canvas.room.choose(0, 1, 1);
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
    let fit = |parts: &[&str], room| BigText::fit(parts, room, canvas.ascii);
    let text = match (fit(&parts, room), &names[..]) {
        (Some(text), _) => Some(text),
        (None, _) if is_order => None,
        // The list beneath has the whole of a long name.
        (None, [_]) => fit(&parts, whole).or_else(|| fit(&parts[..1], room)),
        (None, _) => fit(&parts, whole),
    };
    let height = match text {
        Some(text) => {
            let height = (text.size().height + 2 * gap).min(room.height.max(text.size().height) + gap);
            let place = Rect { height, ..area };
            let has_scenery = canvas.has_scenery;
            text.draw(canvas, place, |depth| match has_scenery {
                true => Style::new().fg(Color::Indexed(GOLD[(depth * GOLD.len() as f64) as usize])),
                false => theme::PLAIN,
            });
            canvas.frames.push(centre(place, text.size().width + 2, height));
            height
        }
        None if is_order => 0,
        None => draw_plate(canvas, area, &listed),
    };
    Rect {
        y: area.y + height,
        height: area.height.saturating_sub(height),
        ..area
    }
}

/// For names that are too many or too long for large letters. Every winner is also starred in the list, so it may cut them.
fn draw_plate(canvas: &mut Canvas, area: Rect, names: &str) -> u16 {
    let padding = canvas.room.choose(0, 1, 2);
    let mut lines = typeset::wrap(names, area.width.saturating_sub(6), Style::new());
    let most = canvas.room.choose(2, 4, 8);
    if lines.len() > most {
        lines.truncate(most);
        lines[most - 1].push_span(canvas.glyphs.ellipsis);
    }
    let width = lines.iter().map(Line::width).max().unwrap_or(0) as u16 + 4;
    let height = (lines.len() as u16 + 4 * padding).min(area.height);
    let plate = centre(Rect { height, ..area }, width, lines.len() as u16 + 2 * padding);
    canvas.buffer.set_style(plate, canvas.inks().deciding);
    canvas.centred(plate, lines);
    canvas.frames.push(plate);
    height
}

fn draw_standings(canvas: &mut Canvas, area: Rect, screen: &RaceResult) {
    const NARROWEST_WITH_PODIUM: u16 = 70;
    let race = &*screen.race;
    let has_podium =
        race.entry().stake().is_none() && area.height >= SMALLEST_PODIUM && area.width >= NARROWEST_WITH_PODIUM;
    let mut list = area;
    if has_podium && standings::on_the_podium(race).len() == race.standings.len() {
        return standings::draw_podium(canvas, area, race);
    }
    if has_podium {
        let [podium, rest] = Layout::horizontal([Fill(11), Fill(9)]).spacing(1).areas(area);
        standings::draw_podium(canvas, podium, race);
        list = rest;
    }
    Grid::new(canvas, list.width, list.height, race).draw(canvas, list, race, screen.scroll);
}

fn draw_notes(canvas: &mut Canvas, area: Rect, race: &Race) {
    let lang = canvas.lang;
    let mut notes = Vec::new();
    notes.extend(race.entry().stake().map(|stake| lang.stake(stake)));
    if !race.sudden_death.is_empty() {
        notes.push(lang.after_sudden_death().to_owned());
    }
    notes.extend(race.entry().dice().seed().map(|seed| lang.seed_is(seed.as_str())));
    let text = canvas.cut(&notes.join(&format!(" {} ", canvas.glyphs.dot)), area.width.into());
    canvas.line(area, Line::from(Span::styled(text, canvas.inks().faint)).centered());
}
