//! Every prize of an evening, with its winners.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::{Action, PrizeSummary};
use crate::app::Caption;
use crate::ui::canvas::{Canvas, Render};
use crate::ui::geometry::below;
use crate::ui::geometry::centre;
use crate::ui::look::{Emphasis, Look, Room};
use crate::ui::widgets::panel::Panel;
use crate::ui::widgets::scrolling::ScrollArrows;
use crate::ui::widgets::write;
use crate::ui::{theme, typeset};

impl Render for PrizeSummary {
    fn render(&self, canvas: &mut Canvas<Action>, body: Rect) -> Caption {
        let look = canvas.look;
        let lang = look.lang;
        let stage = canvas.stage(body);
        let width = stage.width.min(110);
        let mut lines: Vec<(usize, Line)> = Vec::new();
        for index in 0..self.prizes.drawn.len() {
            let emphasis = Emphasis::when(index == self.selected);
            let own = prize_lines(look, self, index, emphasis, width - look.room.choose(0, 4, 4));
            lines.extend((index > 0 && look.room > Room::Tight).then(|| (index - 1, Line::default())));
            lines.extend(own.into_iter().map(|line| (index, line)));
        }
        let area = below(centre(stage, width, stage.height), look.room.choose(0, 1, 1));
        let note = if self.has_waiting_seal {
            lang.waits_for_a_word().to_owned()
        } else if self.is_open {
            lang.prizes_drawn(self.prizes.drawn.len())
        } else {
            lang.prizes_have_ended().to_owned()
        };
        let inside = Panel::new(look, lang.winners()).draw(area, canvas.buffer);
        // The selected prize is shown from its first line, with as much of the rest as fits.
        let (visible, is_selected) = (usize::from(inside.height), |(index, _): &(usize, Line)| {
            *index == self.selected
        });
        let first = lines.iter().position(is_selected).unwrap_or(0);
        let last = lines
            .iter()
            .rposition(is_selected)
            .unwrap_or(0)
            .min(first + visible.saturating_sub(1));
        let mut viewport = self.scroll.viewport_showing(last, visible, lines.len());
        viewport.first = viewport.first.min(first);
        for ((index, line), row) in lines.into_iter().skip(viewport.first).zip(inside.rows()) {
            write::line(canvas.buffer, row, line);
            canvas.on_click(row, Action::Open(index));
        }
        ScrollArrows { look, viewport }.render(inside, canvas.buffer);
        canvas.viewport = Some(viewport);
        Caption {
            title: lang.prizes(),
            note,
        }
    }
}

fn prize_lines(look: Look, screen: &PrizeSummary, index: usize, emphasis: Emphasis, width: u16) -> Vec<Line<'static>> {
    let lang = look.lang;
    let prize = &screen.prizes.drawn[index];
    let circumstances = &prize.setup.circumstances;
    let title = prize
        .setup
        .title()
        .map_or_else(|| lang.prize_number(index + 1), ToString::to_string);
    let mut about = format!("  {}", lang.people(prize.setup.names.len()));
    if circumstances.sealed.is_some() {
        about += &format!(" {} {}", look.glyphs.dot, lang.sealed_label());
    }
    if let Some(words) = lang.which_try(prize.which_try) {
        about += &format!(" {} {words}", look.glyphs.dot);
    }
    let title = Span::styled(format!(" {} ", look.cut(&title, usize::from(width) / 2)), theme::PRIZE);
    let mut lines = vec![look.pointer(emphasis) + title + Span::styled(about, theme::MUTED)];
    let texts = [
        Some((prize.winner_names().join(", "), theme::STRONG)),
        lang.replaced(prize).map(|replaced| (replaced, theme::MUTED)),
    ];
    for (text, style) in texts.into_iter().flatten() {
        lines.extend(
            typeset::wrap(&text, width - 3, style)
                .iter()
                .map(|line| Line::styled(format!("   {line}"), style)),
        );
    }
    lines
}
