//! The number being hidden, in large tiles.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Flex, Layout, Rect};
use ratatui::widgets::Widget;

use super::{Action, HideSecret, Stage};
use crate::app::Caption;
use crate::app::controls::guess_entry::Refusal;
use crate::domain::baseball::duel::Rival;
use crate::domain::baseball::{CodeError, Memo};
use crate::screens::duel::faces::Face;
use crate::text::Lang;
use crate::ui::canvas::{Canvas, Render};
use crate::ui::geometry::centre;
use crate::ui::look::Room;
use crate::ui::widgets::keypad::Keypad;
use crate::ui::widgets::panel::Panel;
use crate::ui::widgets::tiles::{TileRow, TileSize};
use crate::ui::widgets::write;
use crate::ui::{guessing, theme, typeset};

const WORDS_HEIGHT: u16 = 3;

impl Render for HideSecret {
    fn render(&self, canvas: &mut Canvas<Action>, body: Rect) -> Caption {
        let look = canvas.look;
        let lang = look.lang;
        let size = look.room.choose(TileSize::MEDIUM, TileSize::LARGE, TileSize::HUGE);
        let stage = canvas.stage(body);
        let area = centre(stage, look.room.choose(56, 68, 130), size.height + 2 * WORDS_HEIGHT + 3);
        let inside = Panel::new(look, lang.hide_title()).draw(area, canvas.buffer);
        let rows = [Fill(1), Length(size.height), Fill(1), Length(1)];
        let [above, mut middle, below, keypad] = Layout::vertical(rows).areas(inside);
        write::centred(
            canvas.buffer,
            above,
            typeset::wrap(&prompt(lang, self), above.width, theme::STRONG),
        );
        if let Some(Rival::Computer(level)) = self.rival.as_ref().filter(|_| look.room > Room::Tight) {
            let widths = [size.row_width(self.rules.digits()), Face::size(look).width].map(Length);
            let [number, face] = Layout::horizontal(widths).flex(Flex::Center).spacing(4).areas(middle);
            Face { look, level: *level }.render(face, canvas.buffer);
            middle = number;
        }

        let typed = self.entry.text();
        let mut tiles = guessing::typed(&self.entry, self.is_choosing()).tiles(self.rules.digits());
        if self.is_masked() {
            tiles
                .iter_mut()
                .for_each(|tile| tile.character = tile.character.and(Some('?')));
        }
        TileRow { look, tiles }.render(middle, canvas.buffer);
        if self.is_choosing() {
            let memo = &Memo::default();
            let keys = Keypad { look, memo }.draw(keypad, canvas.buffer);
            canvas.on_clicks(keys, Action::Type);
        }

        let problem = match self.entry.refusal {
            // The usual message names the repeated digit, which would show part of the secret to the rival.
            Some(Refusal::Code(CodeError::Repeated(_))) => lang.digits_must_differ().to_owned(),
            Some(reason) => guessing::refusal(lang, reason),
            None if self.stage == Stage::ChoosingAgain && typed.is_empty() => lang.secrets_differ().to_owned(),
            None => {
                let friend = self.rival.as_ref().map(|rival| lang.rival(rival));
                let trouble = self
                    .link
                    .as_ref()
                    .and_then(|link| lang.link_trouble(link, friend.as_deref()));
                trouble.unwrap_or_default()
            }
        };
        let lines = match self.just_dealt() {
            Some(name) if problem.is_empty() => {
                typeset::wrap(&lang.was_dealt(name.as_str()), below.width, theme::MUTED)
            }
            _ => typeset::wrap(&problem, below.width, theme::BAD),
        };
        write::centred(canvas.buffer, below, lines);
        let title = match self.rival {
            Some(_) => lang.duel(),
            None => lang.challenge(),
        };
        Caption {
            title,
            note: lang.rule_set(self.rules),
        }
    }
}

fn prompt(lang: Lang, screen: &HideSecret) -> String {
    match (&screen.rival, screen.stage) {
        _ if screen.link.as_ref().is_some_and(|link| link.has_ended) => String::new(),
        (None, _) => lang.hide_for_friend().to_owned(),
        (Some(rival), Stage::Waiting) => lang.is_hiding(&lang.rival(rival)),
        (Some(rival @ (Rival::Computer(_) | Rival::Live(_))), _) => lang.hide_your_number(&lang.rival(rival)),
        (Some(Rival::Friend(names)), Stage::Confirming(_)) => lang.once_more(names[screen.side].as_str()),
        (Some(Rival::Friend(names)), Stage::Choosing | Stage::ChoosingAgain) => {
            lang.hide_from(names[screen.side].as_str(), names[screen.side.other()].as_str())
        }
    }
}
