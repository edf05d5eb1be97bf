//! One rule set's figures, histogram and trend.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span};

use super::canvas::{Canvas, Room};
use super::theme;
use crate::app::records::Summary;
use crate::domain::baseball::Statistics;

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

pub fn draw(canvas: &mut Canvas, area: Rect, summary: &Summary, has_others: bool) {
    use Constraint::{Fill, Length};
    let (lang, statistics, [left, _, _, right]) = (canvas.lang, &summary.statistics, canvas.glyphs.arrows);
    let rules = lang.rule_set(summary.rules);
    let inside = canvas.panel(
        area,
        &if has_others {
            format!("{left} {rules} {right}")
        } else {
            rules
        },
        false,
    );
    let air = u16::from(canvas.room == Room::Ample);
    let rows = [Length(3), Length(BUCKETS as u16 + 1), Fill(1)];
    let [top, histogram, trend] = Layout::vertical(rows).spacing(air).vertical_margin(air).areas(inside);
    canvas.lines(top, figures(canvas, summary));
    if statistics.scored.is_empty() {
        return canvas.empty_state(histogram, "", lang.no_scored_wins());
    }
    canvas.lines(histogram, histogram_lines(canvas, statistics, histogram.width.into()));
    canvas.lines(trend, trend_lines(canvas, statistics, trend));
}

fn histogram_lines(canvas: &Canvas, statistics: &Statistics, width: usize) -> Vec<Line<'static>> {
    let counts = statistics.histogram::<BUCKETS>();
    let most = counts.iter().copied().max().unwrap_or(0).max(1);
    let longest = width.saturating_sub(5 + most.to_string().len());
    let bar = |(&count, attempts): (&usize, usize)| {
        let label = format!("{attempts:>2}{} ", if attempts == BUCKETS { "+" } else { " " });
        let bar = Span::styled(
            canvas.glyphs.histogram.repeat((count * longest).div_ceil(most)),
            theme::ACCENT,
        );
        Span::styled(label, theme::MUTED) + bar + Span::raw(if count > 0 { format!(" {count}") } else { String::new() })
    };
    [Line::styled(canvas.lang.histogram(), theme::STRONG)]
        .into_iter()
        .chain(counts.iter().zip(1..).map(bar))
        .collect()
}

/// A column for each of the latest wins, as high as its attempts.
fn trend_lines(canvas: &Canvas, statistics: &Statistics, area: Rect) -> Vec<Line<'static>> {
    let (lang, tops) = (canvas.lang, canvas.glyphs.column_tops);
    let recent = statistics
        .recent_average()
        .map(|average| format!("  {}", lang.recent_average(average)));
    let mut lines = vec![
        Line::default(),
        Span::styled(lang.trend(), theme::STRONG) + Span::styled(recent.unwrap_or_default(), theme::MUTED),
    ];
    let (latest, steps) = (statistics.latest(usize::from(area.width) / 2), tops.len() - 1);
    let (rows, most) = (
        usize::from(area.height).saturating_sub(2).min(10),
        latest.iter().copied().max().unwrap_or(1),
    );
    lines.extend((0..rows).rev().map(|row| {
        let top = |attempts: &usize| {
            tops[(attempts * rows * steps)
                .div_ceil(most)
                .saturating_sub(row * steps)
                .min(steps)]
        };
        Line::styled(latest.iter().map(top).collect::<Vec<_>>().join(" "), theme::GOOD)
    }));
    lines
}
