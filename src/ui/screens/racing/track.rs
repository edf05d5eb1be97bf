//! A race under way.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use crate::app::Caption;
use crate::app::Viewport;
use crate::app::screens::racing::track::{Action, Track};
use crate::domain::racing::Race;
use crate::show::{Call, Phase};
use crate::text::Lang;
use crate::ui::canvas::{Canvas, Draw};
use crate::ui::look::Room;
use crate::ui::widgets::road::{Road, RoadLayout};
use crate::ui::widgets::{groups, write};
use crate::ui::{theme, typeset};

impl Draw for Track {
    fn draw(&self, canvas: &mut Canvas<Action>, body: Rect) -> Caption {
        let look = canvas.look;
        let entry = self.race().entry();
        let commentary_rows = look.room.choose(1, 1, 2);
        let is_home = |car: usize| self.scene.cars[car].place.is_some();
        let groups = groups::lines(look, self.race(), is_home, body.width, body.height / 6);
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
        if !area.is_empty() {
            let layout = RoadLayout::new(look, area, entry, &self.scene);
            let cars = self.cars_in(layout.lanes());
            let road = Road {
                look,
                layout: &layout,
                entry,
                scene: &self.scene,
                cars: &cars,
            };
            road.render(area, canvas.buffer);
            canvas.viewport = Some(Viewport::new(0, layout.lanes(), entry.names.len()));
            hidden = entry.names.len() - cars.len();
        }
        draw_status(canvas, status.inner(Margin::new(1, 0)), self, hidden);
        draw_commentary(canvas, commentary, self);
        caption(look.lang, self.race())
    }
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
    if track.speed() != 1.0 {
        line.push_span(Span::styled(format!("  x{}", track.speed()), theme::ACCENT));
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
