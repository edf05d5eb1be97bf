//! Every kind of popup, over every scene.

use ratatui::backend::{Backend, CrosstermBackend};
use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Rect, Size};
use ratatui::style::Color;
use ratatui::widgets::Widget;
use unicode_width::UnicodeWidthStr;

use super::*;
use crate::ui::look::Look;
use crate::ui::widgets::tiles::{Tile, TileRow, TileState};

/// An odd and an even width put a popup's edges on different halves of the Hangul behind it.
const SIZES: [(u16, u16); 4] = [(40, 12), (80, 24), (83, 24), (200, 50)];

/// Calls `check` with a frame of each scene, one with a popup over it, and one after that has closed.
fn with_every_popup(check: impl Fn(&str, [Buffer; 3])) {
    let popup_scenes: [scenes::Scene; 4] = [
        scenes::baseball_help,
        scenes::baseball_give_up,
        crate::screens::settings::scenes::settings_erase,
        scenes::share,
    ];
    let mut popups = popup_scenes.map(|scene| scenes::stage(scene, Lang::Korean, false).app.popup);
    for (name, mut app) in every_scene(Lang::Korean, false).filter(|(_, app)| app.popup.is_none()) {
        for (width, height) in SIZES {
            let before = render(&mut app, width, height, Palette::Full);
            for popup in &mut popups {
                app.popup = Some(popup.take().unwrap());
                let covered = render(&mut app, width, height, Palette::Full);
                *popup = app.popup.take();
                let after = render(&mut app, width, height, Palette::Full);
                check(&format!("{name} at {width}x{height}"), [before.clone(), covered, after]);
            }
        }
    }
}

#[test]
fn a_terminal_shows_each_popup_whole_and_keeps_nothing_of_it() {
    with_every_popup(|name, frames| {
        let area = frames[0].area;
        let mut terminal = vt100::Parser::new(area.height.try_into().unwrap(), area.width.try_into().unwrap(), 0);
        let mut shown = Buffer::empty(area);
        for frame in frames {
            let mut bytes = Vec::new();
            CrosstermBackend::new(&mut bytes)
                .draw(shown.diff(&frame).into_iter())
                .unwrap();
            terminal.process(&bytes);
            for y in 0..area.height {
                let mut x = 0;
                while x < area.width {
                    let (meant, cell) = (&frame[(x, y)], terminal.screen().cell(y, x).unwrap());
                    let background = match meant.bg {
                        Color::Indexed(ink) => vt100::Color::Idx(ink),
                        _ => vt100::Color::Default,
                    };
                    assert_eq!(
                        (cell.contents().trim(), cell.bgcolor()),
                        (meant.symbol().trim(), background),
                        "{name}, cell {x},{y}"
                    );
                    x += meant.symbol().width().max(1) as u16;
                }
            }
            shown = frame;
        }
    });
}

#[test]
fn large_digits_keep_their_shape_when_dimmed() {
    let look = Look::new(Lang::English, false, true, Size::new(80, 24));
    for state in [TileState::Winning, TileState::Plain, TileState::Refused, TileState::Out] {
        let area = Rect::new(0, 0, 5, 3);
        let mut lit = Buffer::empty(area);
        let tiles = Tile::alike(Some('8'), state, 1);
        TileRow { look, tiles }.render(area, &mut lit);
        let mut dimmed = lit.clone();
        crate::ui::palette::dim(&mut dimmed, area);
        let edges = |buffer: &Buffer| {
            let is_edge = |cell: &Cell| cell.symbol() != " " && cell.fg != cell.bg;
            buffer.content.iter().map(is_edge).collect::<Vec<_>>()
        };
        assert!(edges(&lit).contains(&true));
        assert_eq!(edges(&dimmed), edges(&lit));
    }
}
