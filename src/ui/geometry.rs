//! Placing one rectangle in another.

use ratatui::layout::Rect;

/// Returns a rectangle of that size in the middle of `area`, cut down where it would not fit.
/// `Rect::centered` does the same by running a constraint solver twice, which costs more than the drawing.
pub fn centre(area: Rect, width: u16, height: u16) -> Rect {
    let width = width.min(area.width);
    let height = height.min(area.height);
    let x = area.x + (area.width - width).div_ceil(2);
    let y = area.y + (area.height - height).div_ceil(2);
    Rect::new(x, y, width, height)
}
