//! The puzzle rating over time, and the techniques that needed help.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::Line;
use ratatui::widgets::Widget;

use super::puzzle_progress::PuzzleProgress;
use crate::domain::baseball::puzzle::rating::START;
use crate::ui::look::{Look, Room};
use crate::ui::widgets::chart::draw_chart;
use crate::ui::widgets::panel::Panel;
use crate::ui::widgets::write;
use crate::ui::{theme, typeset};

/// The chart's ends are multiples of this, which makes the label halfway up a round number too.
const ROUND: i32 = 100;

pub struct RatingPanel<'a> {
    pub look: Look,
    pub progress: &'a PuzzleProgress,
}

impl RatingPanel<'_> {
    pub fn height(&self, width: u16) -> u16 {
        let frame = self.look.room.choose(0, 2, 2);
        self.chart_height() + self.lines(width.saturating_sub(2 * frame)).len() as u16 + frame
    }

    fn chart_height(&self) -> u16 {
        self.look.room.choose(0, 7, 13) * u16::from(!self.progress.rating.history.is_empty())
    }

    fn lines(&self, width: u16) -> Vec<Line<'static>> {
        let lang = self.look.lang;
        let PuzzleProgress { rating, help_needed } = self.progress;
        let mut lines = Vec::new();
        if rating.history.is_empty() {
            lines.extend(typeset::wrap(lang.not_rated_yet(), width, theme::MUTED));
        } else if self.look.room == Room::Tight {
            lines.push(Line::styled(lang.rating_is(rating.now()), theme::STRONG));
        }
        if !help_needed.is_empty() || !rating.history.is_empty() {
            lines.extend(typeset::wrap(&lang.help_needed(help_needed), width, theme::PLAIN));
        }
        lines.truncate(self.look.room.choose(3, 3, 5));
        lines
    }
}

impl Widget for RatingPanel<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let look = self.look;
        let rating = &self.progress.rating;
        let title = rating
            .history
            .last()
            .map_or_else(|| look.lang.your_rating().to_owned(), |&now| look.lang.rating_is(now));
        let next = rating
            .next_level_at()
            .filter(|_| !rating.history.is_empty())
            .map(|at| look.lang.next_level_at(rating.level().number() + 1, at));
        let best = (!rating.history.is_empty()).then(|| look.lang.best_rating(rating.best()));
        let inside = Panel::new(look, &title)
            .note(next.or(best).unwrap_or_default())
            .draw(area, buffer);
        let lines = self.lines(inside.width);
        let [chart, words] = Layout::vertical([Fill(1), Length(lines.len() as u16)]).areas(inside);
        write::lines(buffer, words, lines);
        if self.chart_height() > 0 {
            let ratings = || [START].into_iter().chain(rating.history.iter().copied());
            let points: Vec<(f64, f64)> = ratings()
                .zip(0_u32..)
                .map(|(rating, count)| (count.into(), rating.into()))
                .collect();
            let floor = ratings().fold(START, i32::min).div_euclid(ROUND) * ROUND;
            let ceiling = (ratings().fold(START, i32::max).div_euclid(ROUND) + 1) * ROUND;
            let bounds = [[0.0, rating.history.len() as f64], [floor.into(), ceiling.into()]];
            let latest = &points[points.len() - 1..];
            draw_chart(
                buffer,
                look,
                chart,
                bounds,
                (latest, theme::STRONG),
                (&points, theme::ACCENT),
            );
        }
    }
}
