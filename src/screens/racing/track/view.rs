//! A race under way.

use ratatui::layout::Rect;
use ratatui::text::Span;

use super::{Action, Track};
use crate::app::{Caption, Viewport};
use crate::domain::racing::{Race, Speed};
use crate::text::Lang;
use crate::ui::canvas::{Canvas, Render};
use crate::ui::theme;
use crate::ui::widgets::broadcast::Broadcast;

impl Render for Track {
    fn render(&self, canvas: &mut Canvas<Action>, body: Rect) -> Caption {
        let (look, race) = (canvas.look, self.race());
        let asides = [
            look.lang
                .which_try(race.record.which_try)
                .map(|words| Span::styled(words, theme::STRONG)),
            (self.speed != Speed::USUAL).then(|| Span::styled(format!("x{}", self.speed.times()), theme::ACCENT)),
            self.is_paused()
                .then(|| Span::styled(look.lang.paused(), theme::HEADING)),
        ];
        let broadcast = Broadcast {
            look,
            race,
            scene: &self.scene,
            in_sight: &self.in_sight,
            title: race.setup().title(),
            asides: asides.into_iter().flatten().collect(),
        };
        let lanes = broadcast.draw(body, canvas.buffer);
        canvas.viewport = lanes.map(|lanes| Viewport::new(0, lanes, race.setup().names.len()));
        caption(look.lang, race)
    }
}

pub fn caption(lang: Lang, race: &Race) -> Caption {
    Caption {
        title: race.setup().as_draw().map_or(lang.racing(), |_| lang.draw()),
        note: lang.setup_summary(race.setup()),
    }
}
