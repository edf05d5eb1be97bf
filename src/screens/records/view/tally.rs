//! How often each member of a team was picked.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Row, Table, Widget};

use crate::app::keys::Direction;
use crate::screens::records::{Action, Records};
use crate::ui::canvas::Canvas;
use crate::ui::widgets::scrolling::ScrollArrows;
use crate::ui::widgets::write;
use crate::ui::{theme, typeset};

const COLUMN_GAP: u16 = 2;

pub fn draw(canvas: &mut Canvas<Action>, area: Rect, screen: &Records) {
    let look = canvas.look;
    let lang = look.lang;
    let tallies = &screen.tallies;
    let Some((team, title)) = tallies.subject() else {
        return write::empty_state(canvas.buffer, area, lang.no_teams(), lang.no_teams_note());
    };
    let [top, table] = Layout::vertical([Length(look.room.choose(1, 2, 2)), Fill(1)]).areas(area);
    let title_text = title.map_or(lang.every_title(), |title| title.as_str());
    let name = look.cut(
        &format!("{} {} {title_text}", team.name, look.glyphs.dot),
        usize::from(area.width) - 12,
    );
    let mut heading = Line::styled(name, theme::STRONG);
    if tallies.count() > 1 {
        let [left, _, _, right] = look.glyphs.arrows;
        heading
            .spans
            .insert(0, Span::styled(format!("{left} "), theme::HEADING));
        heading.push_span(Span::styled(format!(" {right}"), theme::HEADING));
        heading.push_span(Span::styled(
            format!("  {}/{}", tallies.shown + 1, tallies.count()),
            theme::MUTED,
        ));
        canvas.on_click(top, Action::OtherTally(Direction::Forward));
        canvas.on_click(Rect { width: 2, ..top }, Action::OtherTally(Direction::Backward));
    }
    write::line(canvas.buffer, top, heading);

    let picks = &tallies.picks;
    let [month_width, ever_width] = [lang.this_month(), lang.all_time()].map(|label| typeset::width(label) as u16);
    let room = table.width.saturating_sub(month_width + ever_width + 3 * COLUMN_GAP);
    let longest = picks
        .iter()
        .map(|picks| typeset::width(picks.name.as_str()))
        .max()
        .unwrap_or(0);
    let name_width = room.min(longest.clamp(6, 30) as u16);
    let bar_width = room - name_width;
    let most = picks.first().map_or(0, |picks| picks.ever).max(10);
    let [_, rows_area] = Layout::vertical([Length(1), Fill(1)]).areas(table);
    let viewport = screen.scroll.viewport(rows_area.height.into(), picks.len());
    let rows = picks[viewport.rows()].iter().map(|picks| {
        let bar = look
            .glyphs
            .bar
            .repeat((picks.ever * usize::from(bar_width)).div_ceil(most));
        Row::new([
            Line::from(look.fit_name(picks.name.as_str(), name_width.into())),
            Line::from(picks.lately.to_string()).right_aligned(),
            Line::styled(picks.ever.to_string(), theme::STRONG).right_aligned(),
            Line::styled(bar, theme::ACCENT),
        ])
    });
    Table::new(
        rows.collect::<Vec<_>>(),
        [name_width, month_width, ever_width, bar_width],
    )
    .header(Row::new([lang.name_heading(), lang.this_month(), lang.all_time()]).style(theme::MUTED))
    .column_spacing(COLUMN_GAP)
    .render(table, canvas.buffer);
    ScrollArrows { look, viewport }.render(rows_area, canvas.buffer);
    canvas.viewport = Some(viewport);
}
