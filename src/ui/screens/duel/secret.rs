//! The number being hidden, in large slots.

use ratatui::layout::Constraint::Length;
use ratatui::layout::{Layout, Rect};

use crate::app::Caption;
use crate::app::controls::guess_entry::Refusal;
use crate::app::screens::duel::secret::{Action, HideSecret, Stage};
use crate::domain::baseball::CodeError;
use crate::domain::baseball::duel::Rival;
use crate::text::Lang;
use crate::ui::canvas::{Canvas, Draw};
use crate::ui::geometry::centre;
use crate::ui::look::Emphasis;
use crate::ui::screens::guessing;
use crate::ui::widgets::slots::{Slot, SlotRow};
use crate::ui::widgets::{slots, write};
use crate::ui::{theme, typeset};

const WORDS_HEIGHT: u16 = 3;

impl Draw for HideSecret {
    fn draw(&self, canvas: &mut Canvas<Action>, body: Rect) -> Caption {
        let look = canvas.look;
        let lang = look.lang;
        let (_, slot_height) = slots::size(look.room.choose(0, 2, 4));
        let stage = look.stage(body);
        let area = centre(stage, stage.width, slot_height + 2 * WORDS_HEIGHT);
        let [above, middle, below] =
            Layout::vertical([Length(WORDS_HEIGHT), Length(slot_height), Length(WORDS_HEIGHT)]).areas(area);
        write::centred(
            canvas.buffer,
            above,
            typeset::wrap(&prompt(lang, self), above.width, theme::STRONG),
        );

        let typed = self.entry.text();
        let slot = |place: usize| Slot {
            character: typed
                .chars()
                .nth(place)
                .map(|digit| if self.is_masked() { '?' } else { digit }),
            ink: if self.entry.refusal.is_some() {
                theme::BAD
            } else {
                theme::ACCENT
            },
            emphasis: Emphasis::when(place == typed.len()),
        };
        let slots: Vec<Slot> = (0..self.rules.digits()).map(slot).collect();
        SlotRow { look, slots }.draw(middle, canvas.buffer);

        let problem = match self.entry.refusal {
            // The usual message names the repeated digit, which would show part of the secret to the rival.
            Some(Refusal::Code(CodeError::Repeated(_))) => lang.digits_must_differ().to_owned(),
            Some(reason) => guessing::refusal(lang, reason),
            None if self.stage == Stage::ChoosingAgain && typed.is_empty() => lang.secrets_differ().to_owned(),
            None => String::new(),
        };
        let lines = match self.just_dealt() {
            Some(name) if problem.is_empty() => {
                typeset::wrap(&lang.was_dealt(name.as_str()), below.width, theme::MUTED)
            }
            _ => typeset::wrap(&problem, below.width, theme::BAD),
        };
        write::centred(canvas.buffer, below, lines);
        let (title, help) = match self.rival {
            Some(_) => (lang.duel(), lang.secret_help()),
            None => (lang.challenge(), lang.about_sending()),
        };
        Caption {
            title,
            note: lang.rule_set(self.rules),
            help,
        }
    }
}

fn prompt(lang: Lang, screen: &HideSecret) -> String {
    match (&screen.rival, screen.stage) {
        (None, _) => lang.hide_for_friend().to_owned(),
        (Some(rival @ Rival::Computer(_)), _) => lang.hide_your_number(&lang.rival(rival)),
        (Some(Rival::Friend(names)), Stage::Confirming(_)) => lang.once_more(names[screen.side].as_str()),
        (Some(Rival::Friend(names)), Stage::Choosing | Stage::ChoosingAgain) => {
            lang.hide_from(names[screen.side].as_str(), names[screen.side.other()].as_str())
        }
    }
}
