//! A chain of deductions, and the codes that it leaves.

use ratatui::text::{Line, Span};

use crate::domain::baseball::deduction::Step;
use crate::domain::baseball::{Clue, Code};
use crate::ui::look::Look;
use crate::ui::{theme, typeset};

/// Numbered, with the later lines of each step indented.
pub fn steps(look: Look, steps: &[Step], clues: &[Clue], width: u16) -> Vec<Line<'static>> {
    if steps.is_empty() {
        return typeset::wrap(look.lang.nothing_follows(), width, theme::MUTED);
    }
    let indent = steps.len().to_string().len() + 2;
    let mut lines = Vec::new();
    for (step, number) in steps.iter().zip(1..) {
        let mut margin = typeset::pad(&format!("{number}."), indent);
        for line in typeset::wrap(
            &look.lang.deduction(step, clues),
            width.saturating_sub(indent as u16),
            theme::PLAIN,
        ) {
            lines.push(Span::styled(margin, theme::MUTED) + Span::raw(line.to_string()));
            margin = " ".repeat(indent);
        }
    }
    lines
}

/// Returns as many of the codes as fit in that many lines, ending in an ellipsis if some are left out.
pub fn codes(look: Look, codes: &[Code], width: u16, lines: usize) -> Vec<Line<'static>> {
    let length = codes.first().map_or(1, |code| code.digits().len());
    let columns = ((usize::from(width) + 2) / (length + 2)).max(1);
    let mut shown: Vec<String> = codes.iter().take(columns * lines).map(Code::to_string).collect();
    if let Some(last) = shown.last_mut().filter(|_| codes.len() > columns * lines) {
        *last = look.glyphs.ellipsis.to_owned();
    }
    shown.chunks(columns).map(|row| Line::from(row.join("  "))).collect()
}
