//! The ballpark, while a puzzle is made.

use ratatui::layout::Rect;

use super::{Back, Making};
use crate::app::Caption;
use crate::ui::canvas::{Canvas, Render};
use crate::ui::geometry::centre;
use crate::ui::widgets::panel::Panel;
use crate::ui::widgets::write;

impl Render for Making {
    fn render(&self, canvas: &mut Canvas<Back>, body: Rect) -> Caption {
        let look = canvas.look;
        let lang = look.lang;
        let area = centre(canvas.stage(body), 36, 5);
        let inside = Panel::new(look, &lang.level_is(self.deal.level)).draw(area, canvas.buffer);
        write::empty_state(canvas.buffer, inside, "", lang.making_a_puzzle());
        Caption {
            title: lang.puzzle(),
            note: String::new(),
        }
    }
}
