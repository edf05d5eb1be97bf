//! The rivals, each with its strength and the score so far, and the challenges.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::text::Span;

use crate::app::Caption;
use crate::app::screens::duel::form::{Action, DuelForm, Row};
use crate::domain::baseball::Rules;
use crate::domain::baseball::duel::{Opponent, Rival, Standing, under_way};
use crate::ui::canvas::{Canvas, Draw};
use crate::ui::geometry::centre;
use crate::ui::look::Emphasis;
use crate::ui::widgets::choices::Choices;
use crate::ui::widgets::panel::Panel;
use crate::ui::widgets::row_label::RowLabel;
use crate::ui::widgets::text_field::TextField;
use crate::ui::widgets::write;
use crate::ui::{theme, typeset};

const WIDTH: u16 = 62;
const CHALLENGE_LABEL_WIDTH: usize = 18;
const ABOUT_HEIGHT: u16 = 2;

impl Draw for DuelForm {
    fn draw(&self, canvas: &mut Canvas<Action>, body: Rect) -> Caption {
        let look = canvas.look;
        let lang = look.lang;
        let pitch = look.room.choose(1, 2, 2);
        let rows_height = (Row::ALL.len() as u16 + 1) * pitch;
        let area = centre(
            look.stage(body),
            WIDTH,
            rows_height + ABOUT_HEIGHT + look.room.choose(1, 3, 3),
        );
        let mut inside = Panel::new(look, lang.choose_rival()).draw(area, canvas.buffer);
        inside = Rect {
            height: inside.height + 1,
            ..inside
        }
        .inner(Margin::new(0, look.room.choose(0, 1, 1)))
        .intersection(inside);
        let [rows, about] = Layout::vertical([Length(rows_height), Fill(1)]).areas(inside);
        let mut places = rows.rows().step_by(pitch.into());
        for (row, place) in Row::ALL.into_iter().zip(places.by_ref()) {
            let emphasis = Emphasis::when(row == self.selected);
            canvas.on_click(place, Action::Open(row));
            match row {
                Row::Against(opponent) => draw_opponent(canvas, place, self, opponent, emphasis),
                Row::Send => _ = RowLabel::new(look, lang.send_challenge(), 0, emphasis).draw(place, canvas.buffer),
                Row::Take => {
                    let field = TextField {
                        look,
                        label: lang.take_challenge(),
                        halves: self.code.halves(),
                        placeholder: lang.code_placeholder(),
                        emphasis,
                    };
                    canvas.caret = field
                        .draw_inline(place, canvas.buffer, CHALLENGE_LABEL_WIDTH)
                        .or(canvas.caret);
                }
            }
        }
        if let Some(place) = places.next() {
            let rest =
                RowLabel::new(look, lang.digits(), CHALLENGE_LABEL_WIDTH, Emphasis::Plain).draw(place, canvas.buffer);
            let choices = Choices {
                look,
                names: Rules::LENGTHS.map(|digits| digits.to_string()).into(),
                current: Rules::LENGTHS.iter().position(|&digits| digits == self.rules.digits()),
                emphasis: Emphasis::Plain,
            };
            let clicks = choices.draw(rest, canvas.buffer);
            canvas.on_clicks(clicks, |index| Action::Length(Rules::LENGTHS[index]));
        }
        let (text, style) = match (self.problem, self.selected) {
            (Some(error), _) => (lang.challenge_error(error), theme::BAD),
            (None, Row::Against(opponent)) => (lang.about_opponent(opponent), theme::MUTED),
            (None, Row::Send) => (lang.about_sending().to_owned(), theme::MUTED),
            (None, Row::Take) => (lang.about_taking().to_owned(), theme::MUTED),
        };
        write::centred(canvas.buffer, about, typeset::wrap(&text, about.width, style));
        Caption {
            title: lang.duel(),
            note: lang.rule_set(self.rules),
            help: lang.duel_form_help(),
        }
    }
}

fn draw_opponent(canvas: &mut Canvas<Action>, place: Rect, screen: &DuelForm, opponent: Opponent, emphasis: Emphasis) {
    let look = canvas.look;
    let lang = look.lang;
    let label_width = look.room.choose(9, CHALLENGE_LABEL_WIDTH, CHALLENGE_LABEL_WIDTH);
    let rest = RowLabel::new(look, &lang.opponent(opponent), label_width, emphasis).draw(place, canvas.buffer);
    let (strength, standing) = match opponent {
        Opponent::Computer(level) => (
            lang.level_average(level.average_guesses(screen.rules)),
            Standing::against(&Rival::Computer(level), &screen.duels),
        ),
        Opponent::Friend => (lang.same_keyboard().to_owned(), Standing::default()),
    };
    write::line(canvas.buffer, rest, Span::styled(strength, theme::MUTED));
    if under_way(opponent, screen.rules, &screen.duels).is_some() {
        write::line(
            canvas.buffer,
            rest,
            Span::styled(lang.under_way(), theme::HEADING).into_right_aligned_line(),
        );
    } else if standing.played() > 0 {
        write::line(
            canvas.buffer,
            rest,
            Span::styled(lang.tally_of(standing), theme::STRONG).into_right_aligned_line(),
        );
    }
}
