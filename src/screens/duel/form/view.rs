//! The rivals, each with its strength and the score so far, and the challenges.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::{Action, DuelForm, Row};
use crate::app::Caption;
use crate::domain::baseball::Rules;
use crate::domain::baseball::duel::{Level, Opponent, Rival, Standing, under_way};
use crate::domain::live::Seat;
use crate::screens::duel::faces::Face;
use crate::ui::canvas::{Canvas, Render};
use crate::ui::geometry::centre;
use crate::ui::look::{Emphasis, Room};
use crate::ui::widgets::choices::Choices;
use crate::ui::widgets::panel::Panel;
use crate::ui::widgets::row_label::RowLabel;
use crate::ui::widgets::text_field::TextField;
use crate::ui::widgets::write;
use crate::ui::{theme, typeset};

const LABEL_WIDTH: usize = 18;

impl Render for DuelForm {
    fn render(&self, canvas: &mut Canvas<Action>, body: Rect) -> Caption {
        let look = canvas.look;
        let lang = look.lang;
        let pitch = look.room.choose(1, 1, 2);
        let card = look.room.choose(0, Face::size(look).height, Face::size(look).height) + 1;
        let stage = canvas.stage(body);
        let area = centre(
            look.room.choose(stage, stage, body),
            look.room.choose(62, 68, 96),
            3 * card + 5 * pitch + look.room.choose(5, 2, 6),
        );
        let is_tight = look.room == Room::Tight;
        let [left, _, _, right] = look.glyphs.arrows;
        let length = format!("{left} {} {} {right}", lang.digits(), self.rules.digits());
        let inside = Panel::new(look, lang.choose_rival())
            .note(length.as_str())
            .draw(area, canvas.buffer);
        // The smallest screen has room for the digits or for a sentence about the row, and not for both.
        let has_digits_row = is_tight && (inside.height > 11 || matches!(self.selected, Row::Against(_)));
        let last_card = card - u16::from(look.room == Room::Usual);
        let heights = [
            pitch - 1,
            card,
            card,
            last_card,
            pitch,
            pitch,
            pitch,
            pitch,
            pitch,
            has_digits_row.into(),
        ];
        let [_, rows @ .., digits] = Layout::vertical(heights.map(Length)).areas::<10>(inside);
        let about = Rect {
            y: digits.bottom(),
            ..inside
        }
        .intersection(inside);
        if !is_tight {
            let width = typeset::width(&length) as u16 + 3;
            let next = Rules::LENGTHS.into_iter().find(|&length| length > self.rules.digits());
            let place = Rect::new(area.right() - width, area.y, width, 1);
            canvas.on_click(place, Action::Length(next.unwrap_or(Rules::LENGTHS[0])));
        }

        for (row, place) in Row::ALL.into_iter().zip(rows) {
            let emphasis = Emphasis::when(row == self.selected);
            canvas.on_click(place, Action::Open(row));
            let mut labelled = |label, note| {
                let rest = RowLabel::new(look, label, LABEL_WIDTH, emphasis).draw(place, canvas.buffer);
                write::line(canvas.buffer, rest, Span::styled(note, theme::MUTED));
            };
            match row {
                Row::Against(Opponent::Computer(level)) if look.room > Room::Tight => {
                    let height = Face::size(look).height;
                    draw_card(canvas, Rect { height, ..place }, self, level, emphasis);
                }
                Row::Against(opponent) => draw_opponent(canvas, place, self, opponent, emphasis),
                Row::Live(Seat::Host) => labelled(lang.host_live(), lang.same_network()),
                Row::Live(Seat::Guest) => labelled(lang.join_live(), lang.same_network()),
                Row::Send => labelled(lang.send_challenge(), lang.by_chat()),
                Row::Take => {
                    let field = TextField {
                        look,
                        label: lang.take_challenge(),
                        field: &self.code,
                        placeholder: lang.code_placeholder(),
                        emphasis,
                    };
                    canvas.caret = field.draw_inline(place, canvas.buffer, LABEL_WIDTH).or(canvas.caret);
                }
            }
        }
        if has_digits_row {
            draw_digits(canvas, digits, self.rules);
        }
        let (text, style) = match (self.problem, self.selected) {
            (Some(error), _) => (lang.challenge_error(error), theme::BAD),
            (None, Row::Against(Opponent::Computer(_))) if !is_tight => (String::new(), theme::MUTED),
            (None, Row::Against(opponent)) => (lang.about_opponent(opponent), theme::MUTED),
            (None, Row::Live(Seat::Host)) => (lang.about_hosting().to_owned(), theme::MUTED),
            (None, Row::Live(Seat::Guest)) => (lang.about_joining().to_owned(), theme::MUTED),
            (None, Row::Send) => (lang.about_sending().to_owned(), theme::MUTED),
            (None, Row::Take) => (lang.about_taking().to_owned(), theme::MUTED),
        };
        write::centred(canvas.buffer, about, typeset::wrap(&text, about.width, style));
        Caption {
            title: lang.duel(),
            note: lang.rule_set(self.rules),
        }
    }
}

fn draw_digits(canvas: &mut Canvas<Action>, row: Rect, rules: Rules) {
    let look = canvas.look;
    let rest = RowLabel::new(look, look.lang.digits(), LABEL_WIDTH - 1, Emphasis::Plain).draw(row, canvas.buffer);
    let choices = Choices {
        look,
        names: Rules::LENGTHS.map(|digits| digits.to_string()).into(),
        current: Rules::LENGTHS.iter().position(|&digits| digits == rules.digits()),
        emphasis: Emphasis::Plain,
    };
    let clicks = choices.draw(rest, canvas.buffer);
    canvas.on_clicks(clicks, |index| Action::Length(Rules::LENGTHS[index]));
}

/// A rival's face, beside their name, the score so far and a line of theirs.
fn draw_card(canvas: &mut Canvas<Action>, area: Rect, screen: &DuelForm, level: Level, emphasis: Emphasis) {
    let look = canvas.look;
    let lang = look.lang;
    let opponent = Opponent::Computer(level);
    let [face, words] = Layout::horizontal([Length(Face::size(look).width), Fill(1)])
        .spacing(2)
        .areas(area);
    Face { look, level }.render(face, canvas.buffer);
    let words = centre(words, words.width, 3);
    let name_style = match emphasis {
        Emphasis::Focused => theme::SELECTED,
        Emphasis::Plain => theme::STRONG,
    };
    let strength = lang.level_average(level.average_guesses(screen.rules));
    let name = look.pointer(emphasis)
        + Span::styled(format!(" {} ", lang.opponent(opponent)), name_style)
        + Span::styled(format!("  {strength}"), theme::MUTED);
    let score = match under_way(opponent, screen.rules, &screen.duels) {
        Some(_) => Span::styled(lang.under_way(), theme::HEADING),
        None => {
            let rival = Rival::Computer(level);
            match Standing::against(&rival, &screen.duels) {
                standing if standing.played() == 0 => Span::default(),
                standing => Span::styled(lang.bare_running_score(&rival, standing), theme::STRONG),
            }
        }
    };
    write::line(canvas.buffer, words, score.into_right_aligned_line());
    let about = Line::styled(format!("   {}", lang.about_opponent(opponent)), theme::MUTED);
    write::lines(
        canvas.buffer,
        words,
        [name, about, format!("   {}", lang.greeting(level)).into()],
    );
}

fn draw_opponent(canvas: &mut Canvas<Action>, place: Rect, screen: &DuelForm, opponent: Opponent, emphasis: Emphasis) {
    let look = canvas.look;
    let lang = look.lang;
    let label_width = look.room.choose(9, LABEL_WIDTH, LABEL_WIDTH);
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
