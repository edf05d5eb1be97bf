//! One rule set's figures, histogram and progress.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Style;
use ratatui::symbols::Marker;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Axis, Bar, BarChart, Chart, Dataset, GraphType, Widget};

use crate::app::controls::summary::Summary;
use crate::domain::baseball::Statistics;
use crate::domain::baseball::progress::{Direction, Progress};
use crate::ui::canvas::Canvas;
use crate::ui::look::{Emphasis, Look};
use crate::ui::{theme, typeset};

const BUCKETS: usize = 10;
/// The line of a chart is the average of so many games.
const SMOOTHED_OVER: usize = 5;

pub fn figures(look: Look, summary: &Summary) -> [Line<'static>; 2] {
    let lang = look.lang;
    let statistics = &summary.statistics;
    let figure = |label: &str, value: Option<String>| {
        let value = value.unwrap_or_else(|| "-".to_owned());
        [
            Span::raw(format!("{label} ")),
            Span::styled(value, theme::STRONG),
            Span::raw("  "),
        ]
    };
    let mut counts = Line::from_iter(figure(lang.wins(), Some(statistics.wins.to_string())));
    counts.extend(figure(lang.give_ups(), Some(statistics.give_ups.to_string())));
    counts.extend(figure(lang.best(), statistics.best().map(|best| best.to_string())));
    let mut average = Line::from_iter(figure(
        lang.average(),
        statistics.average().map(|average| format!("{average:.2}")),
    ));
    average.extend(summary.par.map(|par| Span::styled(lang.par(par), theme::ACCENT)));
    [counts, average]
}

pub fn draw(canvas: &mut Canvas, area: Rect, title: &str, summary: &Summary) {
    let look = canvas.look;
    let statistics = &summary.statistics;
    let inside = canvas.panel(area, title, Emphasis::Plain);
    let [top, histogram] = Layout::vertical([Length(look.room.choose(2, 2, 3)), Fill(1)]).areas(inside);
    canvas.lines(top, figures(look, summary));
    if statistics.scores.is_empty() {
        canvas.empty_state(histogram, "", look.lang.no_scored_wins());
    } else {
        draw_histogram(canvas, histogram, statistics);
    }
}

fn draw_histogram(canvas: &mut Canvas, area: Rect, statistics: &Statistics) {
    let look = canvas.look;
    let [title, chart] = Layout::vertical([Length(1), Fill(1)]).areas(area);
    canvas.line(
        title,
        Span::styled(
            look.lang.histogram(statistics.scored_wins(), statistics.wins),
            theme::MUTED,
        ),
    );
    let width = ((chart.width + 1) / BUCKETS as u16).max(2) - 1;
    let mut bars = Vec::new();
    for (count, attempts) in statistics.histogram::<BUCKETS>().into_iter().zip(1..) {
        let label = if attempts == BUCKETS && width > 2 {
            format!("{attempts}+")
        } else {
            attempts.to_string()
        };
        let value = Some(count.to_string()).filter(|value| count > 0 && value.len() <= width.into());
        bars.push(
            Bar::with_label(Line::styled(label, theme::MUTED), count as u64).text_value(value.unwrap_or_default()),
        );
    }
    BarChart::vertical(bars)
        .bar_width(width)
        .bar_set(look.glyphs.columns.clone())
        .bar_style(theme::ACCENT)
        .value_style(theme::SELECTED)
        .render(chart, canvas.buffer);
}

/// Whether the player is improving.
pub fn verdict(look: Look, summary: &Summary, width: u16) -> Vec<Line<'static>> {
    let losses: Option<Vec<f64>> = summary.trend.iter().map(|rated| rated.loss).collect();
    let Some(progress) = losses.map(|losses| Progress::of(&losses)) else {
        return typeset::wrap(look.lang.rating(), width, theme::MUTED);
    };
    let style = match progress {
        Progress::TooEarly(_) => theme::MUTED,
        Progress::Known {
            direction: Direction::Improving,
            ..
        } => theme::GOOD,
        Progress::Known { .. } => theme::STRONG,
    };
    typeset::wrap(&look.lang.progress_made(progress), width, style)
}

pub fn draw_progress(canvas: &mut Canvas, area: Rect, summary: &Summary) {
    let lang = canvas.look.lang;
    let [left, right] = Layout::horizontal([Fill(1), Fill(1)]).spacing(1).areas(area);
    // Games are counted among the scored wins, so the axis ends at their number.
    let first = summary.statistics.scored_wins().saturating_sub(summary.trend.len()) + 1;
    let numbered = || {
        summary
            .trend
            .iter()
            .zip(first..)
            .map(|(rated, number)| (number as f64, rated))
    };
    let span = [first as f64, (first + summary.trend.len().max(2) - 1) as f64];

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
    let inside = canvas.panel(left, lang.losses_title(), Emphasis::Plain);
    draw_chart(canvas, inside, span, (&losses, theme::MUTED), (&smoothed, theme::GOOD));

    let attempts: Vec<(f64, f64)> = numbered()
        .map(|(number, rated)| (number, rated.game.attempts() as f64))
        .collect();
    let par: Vec<(f64, f64)> = summary
        .par
        .iter()
        .flat_map(|par| span.map(|x| (x, par.guesses)))
        .collect();
    let inside = canvas.panel(right, lang.attempts_title(), Emphasis::Plain);
    draw_chart(canvas, inside, span, (&attempts, theme::STRONG), (&par, theme::ACCENT));
}

type Series<'a> = (&'a [(f64, f64)], Style);

fn draw_chart(canvas: &mut Canvas, area: Rect, span: [f64; 2], points: Series, line: Series) {
    let highest = points.0.iter().chain(line.0).map(|&(_, y)| y).fold(1.0, f64::max);
    // Even, so that the label halfway is whole.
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
        .render(area, canvas.buffer);
    if canvas.look.ascii {
        for position in area.intersection(canvas.buffer.area).positions() {
            let cell = &mut canvas.buffer[position];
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
