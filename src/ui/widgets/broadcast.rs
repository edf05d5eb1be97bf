//! One moment of a race as it is watched: its status, the road, the groups that are filling, and the commentary.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::art::Font;
use super::count::Count;
use super::road::{Road, RoadLayout, lights};
use super::swarm::Swarm;
use super::{groups, write};
use crate::domain::racing::{Name, Race};
use crate::domain::show::{Call, Phase, Scene};
use crate::ui::geometry::centre;
use crate::ui::look::{Look, Room};
use crate::ui::{theme, typeset};

pub struct Broadcast<'a> {
    pub look: Look,
    pub race: &'a Race,
    pub scene: &'a Scene,
    /// The cars that had a lane in the last frame, where not all of them fit.
    pub in_sight: &'a [usize],
    /// What stands before the status.
    pub title: Option<&'a Name>,
    /// What stands after it, such as the speed.
    pub asides: Vec<Span<'a>>,
}

impl Broadcast<'_> {
    /// Returns how many lanes there are, if there are any.
    pub fn draw(&self, area: Rect, buffer: &mut Buffer) -> Option<usize> {
        let (look, setup) = (self.look, self.race.setup());
        let groups = groups::lines(look, self.race, |car| self.parked(car), area.width, area.height / 4);
        // Only some of the groups would look like all of them.
        let group_rows = if groups.len() <= usize::from(area.height) / 3 {
            groups.len()
        } else {
            0
        };
        let rows = [
            Length(1),
            Fill(1),
            Length(group_rows as u16),
            Length(look.room.choose(1, 1, 2)),
        ];
        let [status, road, groups_area, commentary] = Layout::vertical(rows).areas(area);
        if look.has_scenery {
            buffer.set_style(groups_area, Style::new().bg(theme::GROUND));
        }
        write::block(buffer, groups_area, groups.into_iter().take(group_rows).collect());
        let cars = setup.names.len();
        let (lanes, hidden) = if setup.picks_some() && Scene::is_big_field(cars) {
            (self.draw_narrowing_field(road, buffer), 0)
        } else {
            let lanes = (!road.is_empty()).then(|| self.draw_lanes(road, buffer, cars));
            (lanes, lanes.map_or(0, |lanes| cars.saturating_sub(lanes)))
        };
        self.draw_status(status.inner(Margin::new(1, 0)), buffer, hidden);
        self.draw_commentary(commentary, buffer);
        lanes
    }

    /// How far a car that has finished has come into its group's garage, from 0 to 1.
    fn parked(&self, car: usize) -> Option<f64> {
        /// A car is in its garage once it is this far past the line, in widths of the picture.
        const DRIVEWAY: f64 = 0.16;
        let view = &self.scene.cars[car];
        let line = view.place.and(self.scene.finish_line)?;
        Some((view.position - line) / DRIVEWAY)
    }

    /// Gives lanes to as many as fit of that many cars, and returns how many lanes there are.
    fn draw_lanes(&self, area: Rect, buffer: &mut Buffer, wanted: usize) -> usize {
        let (look, setup, scene) = (self.look, self.race.setup(), self.scene);
        let layout = RoadLayout::new(look, area, setup, wanted);
        Road {
            look,
            layout: &layout,
            setup,
            scene,
            cars: &scene.cars_in(layout.lanes(), self.in_sight),
        }
        .render(area, buffer);
        layout.lanes()
    }

    /// The whole field fills the road until those who are still in can each have a lane. Then it makes room for those.
    fn draw_narrowing_field(&self, area: Rect, buffer: &mut Buffer) -> Option<usize> {
        /// Besides the winners, there are lanes for at least this many who may still take their places.
        const RIVALS: usize = 4;
        const KERBS: u16 = 2;
        let (look, scene) = (self.look, self.scene);
        let strip_height = look.room.choose(1, 5, 10).min(area.height);
        let rows = usize::from((area.height - strip_height).saturating_sub(look.room.choose(0, KERBS, KERBS)));
        let picked = self.race.setup().stake().map_or(1, |stake| stake.count);
        let lanes = (rows / look.room.choose(1, 2, 3))
            .max(picked + RIVALS)
            .min(rows)
            .min(scene.cars.len());
        let has_lanes = scene.still_in() <= lanes;
        let [field, road] =
            Layout::vertical([Length(if has_lanes { strip_height } else { area.height }), Fill(1)]).areas(area);
        let [swarm, count] = Layout::horizontal([Fill(1), Length(look.room.choose(13, 19, 34))]).areas(field);
        Swarm { look, scene }.render(swarm, buffer);
        self.draw_count(count, buffer);
        if has_lanes {
            return Some(self.draw_lanes(road, buffer, lanes));
        }
        lights::draw(buffer, look, swarm, scene);
        None
    }

    fn draw_count(&self, area: Rect, buffer: &mut Buffer) {
        let (look, scene) = (self.look, self.scene);
        let (lang, still_in) = (look.lang, scene.still_in());
        let out = Line::styled(lang.cars_out(scene.cars.len() - still_in), theme::MUTED);
        if look.room == Room::Tight {
            write::centred(
                buffer,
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
        let [lights, words] =
            Layout::vertical([figure.height(), 2]).areas(centre(area, area.width, figure.height() + 2));
        let place = centre(lights, figure.width(), lights.height);
        figure.render(place, buffer);
        write::centred(buffer, words, vec![Line::styled(lang.still_in(), theme::STRONG), out]);
    }

    fn draw_status(&self, area: Rect, buffer: &mut Buffer, hidden: usize) {
        let look = self.look;
        let lang = look.lang;
        let setup = self.race.setup();
        let mut area = area;
        if let Some(title) = self.title {
            let title = Span::styled(
                format!(" {} ", look.cut(title.as_str(), usize::from(area.width) / 3)),
                theme::PRIZE,
            );
            let [place, rest] = Layout::horizontal([Length(title.width() as u16), Fill(1)])
                .spacing(1)
                .areas(area);
            write::line(buffer, place, title);
            area = rest;
        }
        let mut line = Line::from(match self.scene.phase {
            Phase::Lights(_) => Span::styled(lang.get_ready(), theme::STRONG),
            Phase::Round { round, .. } => Span::styled(lang.round_of(round, setup.rounds().count()), theme::STRONG),
            Phase::RunIn => Span::styled(lang.run_in(), theme::STRONG),
            Phase::PhotoFinish => Span::styled(format!(" {} ", lang.photo_finish()), theme::PRIZE),
            Phase::Finish => Span::styled(lang.finish(), theme::STRONG),
        });
        if let Phase::Round { done, .. } = self.scene.phase
            && look.room > Room::Tight
        {
            let widest = typeset::width(&lang.round_of(setup.rounds().count(), setup.rounds().count()));
            let length = usize::from(area.width / 6);
            let filled = (done * length as f64).round() as usize;
            line.push_span(" ".repeat(widest + 1 - line.width()));
            line.push_span(Span::styled(look.glyphs.bar.repeat(filled), theme::ACCENT));
            line.push_span(Span::styled(look.glyphs.dot.repeat(length - filled), theme::MUTED));
        }
        for aside in &self.asides {
            line.extend([Span::raw("  "), aside.clone()]);
        }
        if hidden > 0 {
            line.push_span(Span::styled(
                format!("  {}", lang.out_of_sight(hidden, setup)),
                theme::MUTED,
            ));
        }
        let legend = if Scene::is_big_field(setup.names.len()) {
            ""
        } else {
            lang.race_legend()
        };
        if line.width() + typeset::width(legend) + 2 <= area.width.into() {
            write::line(buffer, area, Line::styled(legend, theme::MUTED).right_aligned());
        }
        write::line(buffer, area, line);
    }

    fn draw_commentary(&self, area: Rect, buffer: &mut Buffer) {
        let look = self.look;
        let lang = look.lang;
        let setup = self.race.setup();
        let name = |car: usize| {
            let name = setup.names[car].as_str();
            look.cut_name(name, usize::from(area.width) / 4)
        };
        let span = match (lang.commentary(&self.scene.call, name), lang.stake_of(setup)) {
            (Some(words), _) => Span::styled(look.cut(&words, area.width.into()), theme::STRONG),
            (None, Some(stake)) if self.scene.call == Call::Silence => Span::styled(stake, theme::MUTED),
            (None, None) if self.scene.call == Call::Silence => Span::default(),
            (None, Some(stake)) => Span::styled(format!(" {stake} "), theme::PRIZE),
            (None, None) => Span::styled(look.cut(lang.furthest_wins(), area.width.into()), theme::STRONG),
        };
        write::line(buffer, area, Line::from(span).centered());
    }
}
