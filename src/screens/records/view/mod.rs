//! The tabs of Records, and what stands above each list.

mod list;
mod tally;

use std::cmp::Reverse;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Tabs, Widget};

use super::statistics::{self, StatisticsPanel};
use super::summary::Summary;
use super::{Action, Records, Tab};
use crate::app::Caption;
use crate::app::keys::Direction;
use crate::domain::baseball::duel::standings;
use crate::domain::baseball::progress::par;
use crate::domain::racing::SealedDraw;
use crate::screens::puzzles::rating_panel::RatingPanel;
use crate::ui::canvas::{Canvas, Render};
use crate::ui::look::{Look, Room};
use crate::ui::widgets::panel::Panel;
use crate::ui::widgets::progress::{self, ProgressCharts};
use crate::ui::widgets::write;
use crate::ui::{theme, typeset};

/// In less room than this, the tabs stand closer.
const ALL_TABS_WIDTH: u16 = 40;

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
        let [tabs, below, warning_area] =
            Layout::vertical([Length(1), Fill(1), Length(warning_lines.len() as u16)]).areas(area);
        write::clear(canvas.buffer, tabs);
        draw_tabs(canvas, tabs, self.tab);
        write::centred(canvas.buffer, warning_area, warning_lines);
        let list = match (self.tab, self.games.summary()) {
            (Tab::Games, Some(summary)) => draw_summary(canvas, below, self, summary),
            (Tab::Duels, _) => cut_to_rows(look, draw_standings(canvas, below, self), self.total()),
            (Tab::Puzzles, _) => cut_to_rows(look, draw_rating(canvas, below, self), self.total()),
            (Tab::Teams, _) => cut_to_rows(look, below, self.tallies.picks.len() + 2),
            (Tab::Races, _) => cut_to_rows(look, draw_undrawn(canvas, below, self), self.total()),
            (Tab::Games, None) => cut_to_rows(look, below, self.total()),
        };
        let title = match self.tab {
            Tab::Teams => lang.times_picked(),
            Tab::Games | Tab::Races | Tab::Duels | Tab::Puzzles => lang.newest_first(),
        };
        let inside = Panel::new(look, title).draw(list, canvas.buffer);
        let mut note = String::new();
        if self.rows() > 0 {
            list::draw(canvas, inside, self);
            note = format!("{}/{}", self.selected + 1, self.total());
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

/// A short list leaves the rest of the area to the scenery.
fn cut_to_rows(look: Look, area: Rect, rows: usize) -> Rect {
    const FEWEST_ROWS: usize = 5;
    const FRAME_AND_HEADINGS: usize = 3;
    let needed = (rows.max(FEWEST_ROWS) + FRAME_AND_HEADINGS).min(area.height.into()) as u16;
    Rect {
        height: look.room.choose(area.height, needed, needed),
        ..area
    }
}

fn draw_tabs(canvas: &mut Canvas<Action>, area: Rect, shown: Tab) {
    let look = canvas.look;
    let mut titles = Vec::new();
    let mut x = area.x;
    for tab in Tab::ALL {
        let name = match tab {
            Tab::Games => look.lang.baseball(),
            Tab::Races if look.room == Room::Tight => look.lang.races(),
            Tab::Races => look.lang.races_and_draws(),
            Tab::Duels => look.lang.duels(),
            Tab::Puzzles => look.lang.puzzles(),
            Tab::Teams => look.lang.teams(),
        };
        // The brackets show the choice without colour.
        let title = if tab == shown {
            format!("[{name}]")
        } else if look.room == Room::Tight && area.width < ALL_TABS_WIDTH {
            format!(" {name}")
        } else {
            format!(" {name} ")
        };
        let width = typeset::width(&title) as u16;
        canvas.on_click(Rect { x, width, ..area }, Action::Show(tab));
        x += width;
        titles.push(Span::styled(title, theme::MUTED));
    }
    Tabs::new(titles)
        .select(Tab::ALL.iter().position(|&tab| tab == shown))
        .highlight_style(theme::SELECTED)
        .padding("", "")
        .divider("")
        .render(area, canvas.buffer);
}

/// Returns the room that is left for the list.
fn draw_summary(canvas: &mut Canvas<Action>, area: Rect, screen: &Records, summary: &Summary) -> Rect {
    let look = canvas.look;
    let par = par(summary.rules);
    let verdict = progress::verdict(look.lang, &summary.trend, area.width);
    if look.room == Room::Tight {
        let [counts, average] = statistics::figures(look.lang, &summary.statistics, par);
        let rules = format!("  {}", look.lang.brief_rule_set(summary.rules));
        let mut lines = vec![counts, average + Span::styled(rules, theme::MUTED)];
        lines.extend(verdict.into_iter().filter(|_| summary.trend.len() > 5));
        let [top, list] = Layout::vertical([Length(lines.len() as u16), Fill(1)]).areas(area);
        write::lines(canvas.buffer, top, lines);
        return list;
    }
    let charts_height = if summary.trend.len() < 2 {
        0
    } else {
        area.height * 2 / 5 + 1
    };
    let histogram_rows = if summary.statistics.scores.is_empty() {
        0
    } else {
        look.room.choose(0, 8, 11)
    };
    let room = area.height.saturating_sub(charts_height + verdict.len() as u16);
    let top_height = cut_to_rows(look, area, screen.total().max(histogram_rows))
        .height
        .min(room);
    let [top, charts, sentence] = Layout::vertical([top_height, charts_height, verdict.len() as u16]).areas(area);
    if charts_height > 0 {
        let progress = ProgressCharts {
            look,
            trend: &summary.trend,
            scored_wins: summary.statistics.scored_wins(),
            par,
        };
        progress.render(charts, canvas.buffer);
    }
    write::centred(canvas.buffer, sentence, verdict);
    let [list, panel] = Layout::horizontal([Fill(22), Fill(17)])
        .spacing(look.room.choose(0, 0, 1))
        .areas(top);
    let mut title = look.lang.rule_set(summary.rules);
    if screen.games.summaries.len() > 1 {
        let [left, _, _, right] = look.glyphs.arrows;
        title = format!("{left} {title} {right}");
        canvas.on_click(Rect { height: 1, ..panel }, Action::OtherRules(Direction::Forward));
        canvas.on_click(
            Rect {
                width: 4,
                height: 1,
                ..panel
            },
            Action::OtherRules(Direction::Backward),
        );
    }
    let statistics = StatisticsPanel {
        look,
        title: &title,
        statistics: &summary.statistics,
        par,
    };
    statistics.render(panel, canvas.buffer);
    list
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
    const COLUMN: u16 = 37;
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
        let name = Span::raw(look.fit(&lang.rival(&rival), 19));
        write::line(
            canvas.buffer,
            place,
            name + Span::styled(format!(" {}", lang.tally_of(standing)), theme::STRONG),
        );
    }
    list
}
