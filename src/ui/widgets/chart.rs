//! Points and a line, on two axes.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::symbols::Marker;
use ratatui::widgets::{Axis, Chart, Dataset, GraphType, Widget};

use crate::ui::look::Look;
use crate::ui::theme;

type Series<'a> = (&'a [(f64, f64)], Style);

pub fn draw_chart(
    buffer: &mut Buffer,
    look: Look,
    area: Rect,
    [span, heights]: [[f64; 2]; 2],
    points: Series,
    line: Series,
) {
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
        .y_axis(axis(
            heights,
            &[heights[0], f64::midpoint(heights[0], heights[1]), heights[1]],
        ))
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
