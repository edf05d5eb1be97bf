//! One rule set's figures and histogram.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Bar, BarChart, Widget};

use crate::domain::baseball::Statistics;
use crate::domain::solver::Par;
use crate::text::Lang;
use crate::ui::look::Look;
use crate::ui::theme;
use crate::ui::widgets::panel::Panel;
use crate::ui::widgets::write;

const BUCKETS: usize = 10;
pub fn figures(lang: Lang, statistics: &Statistics, par: Par) -> [Line<'static>; 2] {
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
    average.push_span(Span::styled(lang.par(par), theme::MUTED));
    [counts, average]
}

pub struct StatisticsPanel<'a> {
    pub look: Look,
    pub title: &'a str,
    pub statistics: &'a Statistics,
    pub par: Par,
}

impl Widget for StatisticsPanel<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let look = self.look;
        let statistics = self.statistics;
        let inside = Panel::new(look, self.title).draw(area, buffer);
        let [top, histogram] = Layout::vertical([Length(look.room.choose(2, 2, 3)), Fill(1)]).areas(inside);
        write::lines(buffer, top, figures(look.lang, statistics, self.par));
        if statistics.scores.is_empty() {
            write::empty_state(buffer, histogram, "", look.lang.no_scored_wins());
        } else {
            draw_histogram(buffer, look, histogram, statistics);
        }
    }
}

fn draw_histogram(buffer: &mut Buffer, look: Look, area: Rect, statistics: &Statistics) {
    let [title, chart] = Layout::vertical([Length(1), Fill(1)]).areas(area);
    write::line(
        buffer,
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
        .value_style(theme::BALL)
        .render(chart, buffer);
}
