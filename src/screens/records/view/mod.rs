//! The tabs of Records, and what stands above each list.

mod games;
mod list;
mod tally;
mod trend;

use std::cmp::Reverse;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::summary::Summary;
use super::{Action, Records, Tab};
use crate::app::Caption;
use crate::domain::baseball::duel::standings;
use crate::domain::baseball::progress::par;
use crate::domain::racing::SealedDraw;
use crate::screens::puzzles::rating_panel::RatingPanel;
use crate::ui::canvas::{Canvas, Render};
use crate::ui::chrome;
use crate::ui::geometry::{below, beside, top};
use crate::ui::look::Room;
use crate::ui::widgets::panel::Panel;
use crate::ui::widgets::write;
use crate::ui::{theme, typeset};
use trend::ProgressCharts;

impl Render for Records {
    fn render(&self, canvas: &mut Canvas<Action>, body: Rect) -> Caption {
        let look = canvas.look;
        let lang = look.lang;
        let area = canvas.stage(body);
        let warning = match self.trouble() {
            (_, Some(fault)) => lang.read_fault(fault),
            (0, None) => String::new(),
            (damaged, None) => lang.damaged_records(damaged),
        };
        let mut warning_lines = Vec::new();
        let has_tallies = self.tab == Tab::Teams && self.tallies.count() > 0;
        if (self.rows() > 0 || has_tallies) && !warning.is_empty() {
            warning_lines = typeset::wrap(&warning, area.width, theme::BAD);
            warning_lines.truncate(2);
        }
        let rows = [
            Length(look.room.choose(1, 0, 0)),
            Fill(1),
            Length(warning_lines.len() as u16),
        ];
        let [tabs, area, warning_area] = Layout::vertical(rows).areas(area);
        if look.room == Room::Tight {
            draw_tabs(canvas, tabs, self);
        } else {
            let header = Rect {
                y: 0,
                height: 2,
                ..body
            };
            draw_tabs(
                canvas,
                beside(header, chrome::margin(look) + typeset::width(lang.records()) as u16 + 3),
                self,
            );
        }
        write::centred(canvas.buffer, warning_area, warning_lines);
        let inside = area.inner(Margin::new(look.room.choose(0, 2, 2), look.room.choose(0, 1, 1)));
        let mut note = String::new();
        if self.rows() > 0 {
            let beneath = below(area, look.room.choose(0, 1, 1));
            let list = match (self.tab, self.games.summary()) {
                (Tab::Games, Some(summary)) if self.shows_trend => {
                    draw_trend(canvas, beneath, summary);
                    None
                }
                (Tab::Games, Some(summary)) => {
                    games::draw(canvas, area, self, summary);
                    None
                }
                (Tab::Games | Tab::Teams, _) => None,
                (Tab::Races, _) => Some(draw_undrawn(canvas, beneath, self)),
                (Tab::Duels, _) => Some(draw_standings(canvas, beneath, self)),
                (Tab::Puzzles, _) => Some(draw_rating(canvas, beneath, self)),
            };
            list.inspect(|&list| list::draw(canvas, list, self));
            note = format!("{}/{}", self.selected + 1, self.total());
        } else if self.tab == Tab::Races && !self.undrawn.is_empty() {
            draw_undrawn(canvas, below(area, look.room.choose(0, 1, 1)), self);
        } else if !warning.is_empty() && !has_tallies {
            write::centred(canvas.buffer, inside, typeset::wrap(&warning, inside.width, theme::BAD));
        } else {
            match self.tab {
                Tab::Games => write::empty_state(canvas.buffer, inside, lang.no_games(), lang.no_games_note()),
                Tab::Races => write::empty_state(canvas.buffer, inside, lang.no_races(), lang.no_races_note()),
                Tab::Duels => write::empty_state(canvas.buffer, inside, lang.no_duels(), lang.no_duels_note()),
                Tab::Puzzles => write::empty_state(canvas.buffer, inside, lang.no_puzzles(), lang.no_puzzles_note()),
                Tab::Teams => tally::draw(canvas, inside, self),
            }
        }
        Caption {
            title: lang.records(),
            note,
        }
    }
}

/// The open tab is underlined in the area's second row, or else filled.
fn draw_tabs(canvas: &mut Canvas<Action>, mut area: Rect, screen: &Records) {
    let look = canvas.look;
    let is_tight = look.room == Room::Tight;
    for &tab in &screen.tabs {
        let name = match tab {
            Tab::Games => look.lang.baseball(),
            Tab::Races if is_tight => look.lang.races(),
            Tab::Races => look.lang.races_and_draws(),
            Tab::Duels => look.lang.duels(),
            Tab::Puzzles => look.lang.puzzles(),
            Tab::Teams => look.lang.teams(),
        };
        let width = typeset::width(name);
        let place = Rect {
            width: width as u16,
            ..area
        }
        .intersection(area);
        if tab == screen.tab {
            let style = if is_tight { theme::SELECTED } else { theme::HEADING };
            let underline = Line::styled(look.glyphs.bar.repeat(width), theme::ACCENT);
            write::lines(canvas.buffer, place, [Line::styled(name, style), underline]);
        } else {
            write::line(canvas.buffer, place, Span::styled(name, theme::MUTED));
        }
        canvas.on_click(top(place, 1), Action::Show(tab));
        area = beside(area, place.width + look.room.choose(1, 3, 4));
    }
}

fn draw_trend(canvas: &mut Canvas<Action>, area: Rect, summary: &Summary) {
    let look = canvas.look;
    let mut lines = trend::verdict(look.lang, &summary.trend, area.width - 2);
    lines.extend(typeset::wrap(look.lang.accuracy_is(), area.width - 2, theme::MUTED));
    let has_charts = look.room > Room::Tight && summary.trend.len() > 1;
    let [charts, words] = Layout::vertical([Fill(1), Length(lines.len() as u16 + 2)]).areas(area);
    if has_charts {
        let (trend, scored_wins, par) = (&summary.trend, summary.statistics.scored_wins(), par(summary.rules));
        ProgressCharts {
            look,
            trend,
            scored_wins,
            par,
        }
        .render(charts, canvas.buffer);
    }
    write::centred(canvas.buffer, if has_charts { words } else { area }, lines);
}

/// Returns the room that is left for the list.
fn draw_rating(canvas: &mut Canvas<Action>, area: Rect, screen: &Records) -> Rect {
    let look = canvas.look;
    if screen.rows() == 0 {
        return area;
    }
    let panel = RatingPanel {
        look,
        progress: &screen.puzzle_progress,
    };
    let [top, list] = Layout::vertical([Length(panel.height(area.width)), Fill(1)]).areas(area);
    panel.render(top, canvas.buffer);
    list
}

/// The latest sealed draws that were not held. Returns the room that is left for the list.
fn draw_undrawn(canvas: &mut Canvas<Action>, area: Rect, screen: &Records) -> Rect {
    let look = canvas.look;
    let lang = look.lang;
    let rows = screen.undrawn.len().min(look.room.choose(2, 3, 8)) as u16;
    let [top, list] = Layout::vertical([Length(rows + look.room.choose(0, 2, 2) * rows.min(1)), Fill(1)]).areas(area);
    let inside = Panel::new(look, lang.never_drawn())
        .note(screen.undrawn.len().to_string())
        .draw(top, canvas.buffer);
    let line = |draw: &SealedDraw| {
        let date = screen.zone.to_datetime(draw.started_at).strftime("%m-%d %H:%M");
        let text = format!(
            "{date}  {}  {}  {}",
            lang.seal_state(draw.state),
            lang.setup_title(&draw.setup),
            lang.seal_is(&draw.seal())
        );
        Line::from(look.cut(&text, inside.width.into()))
    };
    write::lines(canvas.buffer, inside, screen.undrawn.iter().map(line));
    list
}

/// The rivals who were played most, in as many columns as fit. Returns the room that is left for the list.
fn draw_standings(canvas: &mut Canvas<Action>, area: Rect, screen: &Records) -> Rect {
    const COLUMN: u16 = 48;
    let look = canvas.look;
    let lang = look.lang;
    let oldest_first = screen
        .duels
        .records
        .iter()
        .take(crate::domain::RECENT)
        .rev()
        .map(|duel| &duel.record);
    let mut standings: Vec<_> = standings(oldest_first).into_iter().collect();
    standings.retain(|(_, standing)| standing.played() > 0);
    if standings.is_empty() {
        return area;
    }
    standings.sort_by_key(|(_, standing)| Reverse(standing.played()));
    let border = look.room.choose(0, 2, 2);
    let columns = (area.width.saturating_sub(2 * border) / COLUMN).max(1);
    let rows = standings
        .len()
        .div_ceil(columns.into())
        .min(usize::from(area.height / 2)) as u16;
    let [top, list] = Layout::vertical([Length(rows + border), Fill(1)]).areas(area);
    let inside = Panel::new(look, lang.running_scores()).draw(top, canvas.buffer);
    for ((rival, standing), index) in standings.into_iter().zip(0..rows * columns) {
        let place =
            Rect::new(inside.x + index / rows * COLUMN, inside.y + index % rows, COLUMN, 1).intersection(inside);
        let name = Span::raw(look.fit(&lang.rival(&rival), look.room.choose(10, 19, 19)));
        write::line(
            canvas.buffer,
            place,
            name + Span::styled(format!(" {}", lang.tally_of(standing)), theme::STRONG),
        );
    }
    list
}
