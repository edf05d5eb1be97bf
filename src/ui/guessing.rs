//! What solo games and duels draw alike while a guess is being made.

use ratatui::layout::Rect;

use super::canvas::Canvas;
use super::look::Look;
use super::widgets::history::{History, TypedGuess};
use super::widgets::keypad::Keypad;
use super::widgets::memo::MemoGrid;
use crate::app::controls::guess_entry::{GuessEntry, Refusal};
use crate::app::controls::guess_panel::PanelAction;
use crate::app::controls::memo_pad::MemoAction;
use crate::domain::baseball::Memo;
use crate::text::Lang;

/// Says why a guess was not taken.
pub fn refusal(lang: Lang, refusal: Refusal) -> String {
    match refusal {
        Refusal::Code(error) => lang.code_error(error),
        Refusal::Full => lang.row_is_full().to_owned(),
        Refusal::AlreadyPlayed(number) => lang.already_played(number),
    }
}

/// Says how the open memo is used.
pub fn memo_note(look: Look, memo: &Memo) -> String {
    match memo.sure {
        Some(_) => look.lang.pencil_note().to_owned(),
        None => look.lang.open_memo_note(look.glyphs.no, look.glyphs.yes),
    }
}

/// Puts the guess that is being typed on the board's next row.
pub fn typed(entry: &GuessEntry, has_cursor: bool) -> TypedGuess<'_> {
    TypedGuess {
        digits: entry.text(),
        is_refused: entry.refusal.is_some(),
        has_cursor,
    }
}

/// Lists side by side scroll together, as far as the longer one goes.
pub fn draw_history<Action>(canvas: &mut Canvas<Action>, area: Rect, history: &History) {
    let viewports = canvas.viewport.into_iter().chain([history.draw(area, canvas.buffer)]);
    canvas.viewport = viewports.max_by_key(|viewport| viewport.total);
}

/// Draws the keys that type by a click. `wrap` makes the screen's own action of that.
pub fn draw_keypad<Action>(canvas: &mut Canvas<Action>, row: Rect, memo: &Memo, wrap: fn(PanelAction) -> Action) {
    let keys = Keypad {
        look: canvas.look,
        memo,
    }
    .draw(row, canvas.buffer);
    canvas.on_clicks(keys, |typing| wrap(PanelAction::Type(typing)));
}

/// Draws a memo whose cells are marked by a click. `wrap` makes the screen's own action of that.
pub fn draw_memo<Action>(canvas: &mut Canvas<Action>, area: Rect, grid: &MemoGrid, wrap: fn(PanelAction) -> Action) {
    let cells = grid.draw(area, canvas.buffer);
    canvas.on_clicks(cells, |cell| wrap(PanelAction::Memo(MemoAction::Mark(cell))));
}
