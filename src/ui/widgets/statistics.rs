//! One rule set's figures, histogram and trend.

use ratatui::layout::Constraint::{Fill, Length, Max};
use ratatui::layout::{Layout, Rect};
use ratatui::symbols::bar;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Bar, BarChart, Widget};

use crate::app::screens::records::Summary;
use crate::domain::baseball::Statistics;
use crate::ui::canvas::{Canvas, Emphasis};
use crate::ui::theme;

const BUCKETS: usize = 10;

fn figures(canvas: &Canvas, summary: &Summary) -> [Line<'static>; 2] {
    let (lang, statistics) = (canvas.lang, &summary.statistics);
    let figure = |label: &str, value: String| {
        [
            Span::raw(format!("{label} ")),
            Span::styled(value, theme::STRONG),
            Span::raw("  "),
        ]
    };
    let or_dash = |value: Option<String>| value.unwrap_or_else(|| "-".to_owned());
    let counts = [
        figure(lang.wins(), statistics.wins.to_string()),
        figure(lang.give_ups(), statistics.give_ups.to_string()),
        figure(lang.best(), or_dash(statistics.best().map(|best| best.to_string()))),
    ];
    let average = figure(
        lang.average(),
        or_dash(statistics.average().map(|average| format!("{average:.2}"))),
    );
    let par = summary.par.map(|par| Span::styled(lang.par(par), theme::ACCENT));
    [
        counts.into_iter().flatten().collect(),
        average.into_iter().chain(par).collect(),
    ]
}

pub fn draw_briefly(canvas: &mut Canvas, area: Rect, summary: &Summary) {
    let [counts, average] = figures(canvas, summary);
    let rules = format!(
        "  {}/{}",
        summary.rules.digits(),
        canvas.lang.zero_rule(summary.rules.zero())
    );
    canvas.lines(area, [counts, average + Span::styled(rules, theme::MUTED)]);
}

pub fn draw(canvas: &mut Canvas, area: Rect, title: &str, summary: &Summary) {
    let statistics = &summary.statistics;
    let inside = canvas.panel(area, title, Emphasis::Plain);
    let air = canvas.room.choose(0, 0, 1);
    let rows = [Length(3), Length(BUCKETS as u16 + 1), Fill(1)];
    let [top, histogram, trend] = Layout::vertical(rows).spacing(air).vertical_margin(air).areas(inside);
    canvas.lines(top, figures(canvas, summary));
    if statistics.scores.is_empty() {
        canvas.empty_state(histogram, "", canvas.lang.no_scored_wins());
    } else {
        draw_histogram(canvas, histogram, statistics);
        draw_trend(canvas, trend, &summary.trend);
    }
}

fn draw_histogram(canvas: &mut Canvas, area: Rect, statistics: &Statistics) {
    let [title, below] = Layout::vertical([Length(1), Fill(1)]).areas(area);
    canvas.line(title, Span::styled(canvas.lang.histogram(), theme::STRONG));
    let counts = statistics.histogram::<BUCKETS>();
    let written = counts.map(|count| if count > 0 { count.to_string() } else { String::new() });
    let count_width = written.iter().map(String::len).max().unwrap_or(0) as u16;
    let [chart, count_column] = Layout::horizontal([Fill(1), Length(count_width)])
        .spacing(1)
        .areas(below);

    let mut bars = Vec::new();
    for (count, attempts) in counts.into_iter().zip(1..) {
        let or_more = if attempts == BUCKETS { "+" } else { " " };
        let label = Line::styled(format!("{attempts:>2}{or_more}"), theme::MUTED);
        bars.push(Bar::with_label(label, count as u64).text_value(""));
    }
    BarChart::horizontal(bars)
        .bar_gap(0)
        .bar_set(bar::Set {
            full: canvas.glyphs.histogram,
            ..canvas.glyphs.columns.clone()
        })
        .bar_style(theme::ACCENT)
        .render(chart, canvas.buffer);
    canvas.lines(count_column, written.map(|count| Line::from(count).right_aligned()));
}

/// A column for each of the latest wins, as high as its attempts.
fn draw_trend(canvas: &mut Canvas, area: Rect, scores: &[usize]) {
    const TALLEST: u16 = 10;
    let lang = canvas.lang;
    let [_, title, chart] = Layout::vertical([Length(1), Length(1), Max(TALLEST)]).areas(area);
    let mut heading = Line::from(Span::styled(lang.trend(), theme::STRONG));
    if let Some(average) = Statistics::recent_average(scores) {
        heading.push_span(Span::styled(
            format!("  {}", lang.recent_average(average)),
            theme::MUTED,
        ));
    }
    canvas.line(title, heading);
    let latest = &scores[scores.len().saturating_sub(usize::from(chart.width) / 2)..];
    let bars: Vec<Bar> = latest
        .iter()
        .map(|&attempts| Bar::new(attempts as u64).text_value(""))
        .collect();
    BarChart::vertical(bars)
        .bar_set(canvas.glyphs.columns.clone())
        .bar_style(theme::GOOD)
        .render(chart, canvas.buffer);
}
