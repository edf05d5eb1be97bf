//! Whether a player is improving, as a sentence and as charts.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::Fill;
use ratatui::layout::{Layout, Rect};
use ratatui::text::Line;
use ratatui::widgets::Widget;

use crate::domain::baseball::progress::{Progress, Rated};
use crate::domain::solver::Par;
use crate::text::Lang;
use crate::ui::look::Look;
use crate::ui::widgets::chart::draw_chart;
use crate::ui::widgets::panel::Panel;
use crate::ui::{theme, typeset};

/// The line of a chart is the average of so many games.
const SMOOTHED_OVER: usize = 5;

/// Whether the player is improving.
pub fn verdict(lang: Lang, trend: &[Rated], width: u16) -> Vec<Line<'static>> {
    let accuracies: Option<Vec<f64>> = trend.iter().map(Rated::accuracy).collect();
    let Some(progress) = accuracies.map(|accuracies| Progress::of(&accuracies)) else {
        return typeset::wrap(lang.rating(), width, theme::MUTED);
    };
    let style = match progress {
        Progress::TooEarly(_) => theme::MUTED,
        Progress::Known { .. } => theme::STRONG,
    };
    typeset::wrap(&lang.progress_made(progress), width, style)
}

/// Two charts side by side: each game's accuracy, and how many guesses it took.
pub struct ProgressCharts<'a> {
    pub look: Look,
    /// The latest scored wins, oldest first.
    pub trend: &'a [Rated],
    /// How many there are in all, including those from before the trend.
    pub scored_wins: usize,
    pub par: Par,
}

impl Widget for ProgressCharts<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let look = self.look;
        let lang = look.lang;
        let [left, right] = Layout::horizontal([Fill(1), Fill(1)])
            .spacing(look.room.choose(0, 0, 1))
            .areas(area);
        // Games are counted among the scored wins, so the axis ends at their number.
        let first = self.scored_wins.saturating_sub(self.trend.len()) + 1;
        let numbered = || {
            self.trend
                .iter()
                .zip(first..)
                .map(|(rated, number)| (number as f64, rated))
        };
        let span = [first as f64, (first + self.trend.len().max(2) - 1) as f64];

        let accuracies: Vec<(f64, f64)> = numbered()
            .filter_map(|(number, rated)| Some((number, 100.0 * rated.accuracy()?)))
            .collect();
        let average = |index: usize| {
            let latest = &accuracies[(index + 1).saturating_sub(SMOOTHED_OVER)..=index];
            (
                accuracies[index].0,
                latest.iter().map(|(_, accuracy)| accuracy).sum::<f64>() / latest.len() as f64,
            )
        };
        let smoothed: Vec<(f64, f64)> = (0..accuracies.len()).map(average).collect();
        let lowest = accuracies.iter().map(|&(_, accuracy)| accuracy).fold(80.0, f64::min);
        let floor = (lowest / 20.0).floor() * 20.0;
        let inside = Panel::new(look, lang.accuracy_title()).draw(left, buffer);
        draw_chart(
            buffer,
            look,
            inside,
            [span, [floor, 100.0]],
            (&accuracies, theme::MUTED),
            (&smoothed, theme::ACCENT),
        );

        let attempts: Vec<(f64, f64)> = numbered()
            .map(|(number, rated)| (number, rated.game.attempts() as f64))
            .collect();
        let par = span.map(|x| (x, self.par.guesses));
        let most = attempts
            .iter()
            .map(|&(_, count)| count)
            .fold(self.par.guesses, f64::max);
        let inside = Panel::new(look, lang.guesses_title()).draw(right, buffer);
        draw_chart(
            buffer,
            look,
            inside,
            // An even top makes the label halfway up a whole number.
            [span, [0.0, (most / 2.0).ceil() * 2.0]],
            (&attempts, theme::STRONG),
            (&par, theme::ACCENT),
        );
    }
}
