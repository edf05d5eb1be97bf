//! A race under way.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use crate::app::Caption;
use crate::app::Viewport;
use crate::app::screens::racing::track::{Action, Track};
use crate::domain::racing::{Race, Speed};
use crate::show::{Call, Phase, Scene};
use crate::text::Lang;
use crate::ui::canvas::{Canvas, Draw};
use crate::ui::geometry::centre;
use crate::ui::look::Room;
use crate::ui::widgets::art::Font;
use crate::ui::widgets::count::Count;
use crate::ui::widgets::road::{Road, RoadLayout, lights};
use crate::ui::widgets::swarm::Swarm;
use crate::ui::widgets::{groups, write};
use crate::ui::{theme, typeset};

impl Draw for Track {
    fn draw(&self, canvas: &mut Canvas<Action>, body: Rect) -> Caption {
        let look = canvas.look;
        let entry = self.race().entry();
        let commentary_rows = look.room.choose(1, 1, 2);
        let parked = |car: usize| {
            /// A car is in its garage once it is this far past the line, in widths of the picture.
            const DRIVEWAY: f64 = 0.16;
            let view = &self.scene.cars[car];
            view.place
                .and(self.scene.finish_line)
                .map(|line| (view.position - line) / DRIVEWAY)
        };
        let groups = groups::lines(look, self.race(), parked, body.width, body.height / 4);
        let group_rows = groups.len().min(usize::from(body.height) / 3) as u16;
        let [status, area, groups_area, commentary] =
            Layout::vertical([Length(1), Fill(1), Length(group_rows), Length(commentary_rows)]).areas(body);
        if look.has_scenery {
            canvas.buffer.set_style(groups_area, Style::new().bg(theme::NIGHT));
        }
        write::block(
            canvas.buffer,
            groups_area,
            groups.into_iter().take(group_rows.into()).collect(),
        );
        let mut hidden = 0;
        if entry.picks_some() && Scene::is_big_field(entry.names.len()) {
            draw_narrowing_field(canvas, area, self);
        } else if !area.is_empty() {
            hidden = entry.names.len() - draw_lanes(canvas, area, self, entry.names.len());
        }
        draw_status(canvas, status.inner(Margin::new(1, 0)), self, hidden);
        draw_commentary(canvas, commentary, self);
        caption(look.lang, self.race())
    }
}

/// Gives lanes to as many as fit of that many cars, and returns how many did.
fn draw_lanes(canvas: &mut Canvas<Action>, area: Rect, track: &Track, wanted: usize) -> usize {
    let (look, entry, scene) = (canvas.look, track.race().entry(), &track.scene);
    let layout = RoadLayout::new(look, area, entry, scene, wanted);
    let cars = track.cars_in(layout.lanes());
    Road {
        look,
        layout: &layout,
        entry,
        scene,
        cars: &cars,
    }
    .render(area, canvas.buffer);
    canvas.viewport = Some(Viewport::new(0, layout.lanes(), entry.names.len()));
    cars.len()
}

/// The whole field fills the road until those who are still in can each have a lane. Then it makes room for those.
fn draw_narrowing_field(canvas: &mut Canvas<Action>, area: Rect, track: &Track) {
    /// Besides the winners, there are lanes for at least this many who may still take their places.
    const RIVALS: usize = 4;
    const KERBS: u16 = 2;
    let (look, scene) = (canvas.look, &track.scene);
    let strip_height = look.room.choose(1, 5, 10).min(area.height);
    let rows = usize::from((area.height - strip_height).saturating_sub(look.room.choose(0, KERBS, KERBS)));
    let picked = track.race().entry().stake().map_or(1, |stake| stake.count);
    let lanes = (rows / look.room.choose(1, 2, 3))
        .max(picked + RIVALS)
        .min(rows)
        .min(scene.cars.len());
    let has_lanes = scene.still_in() <= lanes;
    let [field, road] =
        Layout::vertical([Length(if has_lanes { strip_height } else { area.height }), Fill(1)]).areas(area);
    let [swarm, count] = Layout::horizontal([Fill(1), Length(look.room.choose(13, 19, 34))]).areas(field);
    Swarm { look, scene }.render(swarm, canvas.buffer);
    draw_count(canvas, count, scene);
    if has_lanes {
        draw_lanes(canvas, road, track, lanes);
    } else {
        lights::draw(canvas.buffer, look, swarm, scene);
    }
}

fn draw_count(canvas: &mut Canvas<Action>, area: Rect, scene: &Scene) {
    let look = canvas.look;
    let (lang, still_in) = (look.lang, scene.still_in());
    let out = Line::styled(lang.cars_out(scene.cars.len() - still_in), theme::MUTED);
    if look.room == Room::Tight {
        write::centred(
            canvas.buffer,
            area,
            vec![Line::styled(lang.so_many_still_in(still_in), theme::STRONG), out],
        );
        return;
    }
    let font = look.room.choose(Font::Small, Font::Small, Font::Bold);
    let figure = Count {
        look,
        figure: still_in,
        word: "",
        style: theme::STRONG,
        font,
    };
    let [lights, words] = Layout::vertical([figure.height(), 2]).areas(centre(area, area.width, figure.height() + 2));
    let place = centre(lights, figure.width(), lights.height);
    figure.render(place, canvas.buffer);
    write::centred(
        canvas.buffer,
        words,
        vec![Line::styled(lang.still_in(), theme::STRONG), out],
    );
}

pub fn caption(lang: Lang, race: &Race) -> Caption {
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

fn draw_status(canvas: &mut Canvas<Action>, area: Rect, track: &Track, hidden: usize) {
    let look = canvas.look;
    let lang = look.lang;
    let entry = track.race().entry();
    let mut area = area;
    if let Some(title) = &entry.purpose.title {
        let title = Span::styled(
            format!(" {} ", look.cut(title.as_str(), usize::from(area.width) / 3)),
            theme::PRIZE,
        );
        let [place, rest] = Layout::horizontal([Length(title.width() as u16), Fill(1)])
            .spacing(1)
            .areas(area);
        write::line(canvas.buffer, place, title);
        area = rest;
    }
    let mut line = Line::from(match track.scene.phase {
        Phase::Lights(_) => Span::styled(lang.get_ready(), theme::STRONG),
        Phase::Round { round, .. } => Span::styled(lang.round_of(round, entry.rounds.count()), theme::STRONG),
        Phase::RunIn => Span::styled(lang.run_in(), theme::STRONG),
        Phase::PhotoFinish => Span::styled(format!(" {} ", lang.photo_finish()), theme::PRIZE),
        Phase::Finish => Span::styled(lang.finish(), theme::GOOD),
    });
    if let Phase::Round { done, .. } = track.scene.phase
        && look.room > Room::Tight
    {
        let widest = typeset::width(&lang.round_of(entry.rounds.count(), entry.rounds.count()));
        let length = usize::from(area.width / 6);
        let filled = (done * length as f64).round() as usize;
        line.push_span(" ".repeat(widest + 1 - line.width()));
        line.push_span(Span::styled(look.glyphs.bar.repeat(filled), theme::ACCENT));
        line.push_span(Span::styled(look.glyphs.dot.repeat(length - filled), theme::MUTED));
    }
    line.extend(
        lang.which_try(track.which_try)
            .map(|words| Span::styled(format!("  {words}"), theme::STRONG)),
    );
    if track.speed != Speed::USUAL {
        line.push_span(Span::styled(format!("  x{}", track.speed.times()), theme::ACCENT));
    }
    if track.is_paused() {
        line.push_span(Span::styled(format!("  {}", lang.paused()), theme::HEADING));
    }
    if hidden > 0 {
        line.push_span(Span::styled(
            format!("  {}", lang.out_of_sight(hidden, entry)),
            theme::MUTED,
        ));
    }
    let has_odds = track.scene.cars.iter().any(|car| car.odds.is_some());
    let legend = match entry.stake() {
        _ if Scene::is_big_field(entry.names.len()) => "",
        None => lang.race_legend(),
        Some(_) if has_odds => lang.draw_legend(),
        Some(_) => lang.short_legend(),
    };
    if line.width() + typeset::width(legend) + 2 <= area.width.into() {
        write::line(canvas.buffer, area, Line::styled(legend, theme::MUTED).right_aligned());
    }
    write::line(canvas.buffer, area, line);
}

fn draw_commentary(canvas: &mut Canvas<Action>, area: Rect, track: &Track) {
    let look = canvas.look;
    let lang = look.lang;
    let entry = track.race().entry();
    let name = |car: usize| {
        let name = entry.names[car].as_str();
        look.cut_name(name, usize::from(area.width) / 4)
    };
    let span = match (lang.commentary(&track.scene.call, name), lang.stake_of(entry)) {
        (Some(words), _) => Span::styled(look.cut(&words, area.width.into()), theme::STRONG),
        (None, Some(stake)) if track.scene.call == Call::Silence => Span::styled(stake, theme::MUTED),
        (None, None) if track.scene.call == Call::Silence => Span::default(),
        (None, Some(stake)) => Span::styled(format!(" {stake} "), theme::PRIZE),
        (None, None) => Span::styled(look.cut(lang.furthest_wins(), area.width.into()), theme::STRONG),
    };
    write::line(canvas.buffer, area, Line::from(span).centered());
}
