//! Whether a player is improving, as a sentence and as charts.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::Fill;
use ratatui::layout::{Layout, Rect};
use ratatui::style::Style;
use ratatui::symbols::Marker;
use ratatui::text::Line;
use ratatui::widgets::{Axis, Chart, Dataset, GraphType, Widget};

use super::panel::Panel;
use crate::domain::baseball::progress::{Progress, Rated, Tendency};
use crate::domain::solver::Par;
use crate::text::Lang;
use crate::ui::look::Look;
use crate::ui::{theme, typeset};

/// The line of a chart is the average of so many games.
const SMOOTHED_OVER: usize = 5;

/// Whether the player is improving.
pub fn verdict(lang: Lang, trend: &[Rated], width: u16) -> Vec<Line<'static>> {
    let losses: Option<Vec<f64>> = trend.iter().map(|rated| rated.loss).collect();
    let Some(progress) = losses.map(|losses| Progress::of(&losses)) else {
        return typeset::wrap(lang.rating(), width, theme::MUTED);
    };
    let style = match progress {
        Progress::TooEarly(_) => theme::MUTED,
        Progress::Known {
            tendency: Tendency::Improving,
            ..
        } => theme::GOOD,
        Progress::Known { .. } => theme::STRONG,
    };
    typeset::wrap(&lang.progress_made(progress), width, style)
}

/// Two charts side by side: what each game lost against the best guesses, and how many guesses it took.
pub struct ProgressCharts<'a> {
    pub look: Look,
    /// The latest scored wins, oldest first.
    pub trend: &'a [Rated],
    /// How many there are in all, including those from before the trend.
    pub scored_wins: usize,
    pub par: Option<Par>,
}

impl Widget for ProgressCharts<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let look = self.look;
        let lang = look.lang;
        let [left, right] = Layout::horizontal([Fill(1), Fill(1)]).spacing(1).areas(area);
        // Games are counted among the scored wins, so the axis ends at their number.
        let first = self.scored_wins.saturating_sub(self.trend.len()) + 1;
        let numbered = || {
            self.trend
                .iter()
                .zip(first..)
                .map(|(rated, number)| (number as f64, rated))
        };
        let span = [first as f64, (first + self.trend.len().max(2) - 1) as f64];

        let losses: Vec<(f64, f64)> = numbered()
            .filter_map(|(number, rated)| Some((number, rated.loss?)))
            .collect();
        let average = |index: usize| {
            let latest = &losses[(index + 1).saturating_sub(SMOOTHED_OVER)..=index];
            (
                losses[index].0,
                latest.iter().map(|(_, loss)| loss).sum::<f64>() / latest.len() as f64,
            )
        };
        let smoothed: Vec<(f64, f64)> = (0..losses.len()).map(average).collect();
        let inside = Panel::new(look, lang.losses_title()).draw(left, buffer);
        draw_chart(
            buffer,
            look,
            inside,
            span,
            (&losses, theme::MUTED),
            (&smoothed, theme::GOOD),
        );

        let attempts: Vec<(f64, f64)> = numbered()
            .map(|(number, rated)| (number, rated.game.attempts() as f64))
            .collect();
        let par: Vec<(f64, f64)> = self.par.iter().flat_map(|par| span.map(|x| (x, par.guesses))).collect();
        let inside = Panel::new(look, lang.attempts_title()).draw(right, buffer);
        draw_chart(
            buffer,
            look,
            inside,
            span,
            (&attempts, theme::STRONG),
            (&par, theme::ACCENT),
        );
    }
}

type Series<'a> = (&'a [(f64, f64)], Style);

fn draw_chart(buffer: &mut Buffer, look: Look, area: Rect, span: [f64; 2], points: Series, line: Series) {
    let highest = points.0.iter().chain(line.0).map(|&(_, y)| y).fold(1.0, f64::max);
    // The top of the axis is an even number, so that the label halfway up is a whole one.
    let top = (highest / 2.0).ceil() * 2.0;
    let axis = |bounds: [f64; 2], labels: &[f64]| {
        let labels: Vec<String> = labels.iter().map(f64::to_string).collect();
        Axis::default().bounds(bounds).labels(labels).style(theme::MUTED)
    };
    let datasets = vec![
        Dataset::default()
            .data(line.0)
            .graph_type(GraphType::Line)
            .marker(Marker::Braille)
            .style(line.1),
        Dataset::default().data(points.0).marker(Marker::Dot).style(points.1),
    ];
    Chart::new(datasets)
        .x_axis(axis(span, &span))
        .y_axis(axis([0.0, top], &[0.0, top / 2.0, top]))
        .render(area, buffer);
    if look.ascii {
        for position in area.intersection(buffer.area).positions() {
            let cell = &mut buffer[position];
            match cell.symbol() {
                "│" => cell.set_symbol("|"),
                "└" => cell.set_symbol("+"),
                "•" => cell.set_symbol("o"),
                symbol if !symbol.is_ascii() => cell.set_symbol("-"),
                _ => cell,
            };
        }
    }
}
