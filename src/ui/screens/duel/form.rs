//! The rivals, each with its strength and the score so far, and the challenges.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::text::Span;

use crate::app::screens::duel::form::{Action, DuelForm, Row};
use crate::domain::baseball::Rules;
use crate::domain::baseball::duel::{Opponent, Rival, Standing, under_way};
use crate::ui::canvas::Canvas;
use crate::ui::chrome::Caption;
use crate::ui::geometry::centre;
use crate::ui::look::Emphasis;
use crate::ui::widgets::form;
use crate::ui::widgets::form::{Choice, TextField};
use crate::ui::{theme, typeset};

const WIDTH: u16 = 62;
const CHALLENGE_LABEL_WIDTH: usize = 18;
const ABOUT_HEIGHT: u16 = 2;

pub fn draw(canvas: &mut Canvas, body: Rect, screen: &DuelForm) -> Caption {
    let look = canvas.look;
    let lang = look.lang;
    let pitch = look.room.choose(1, 2, 2);
    let rows_height = (Row::ALL.len() as u16 + 1) * pitch;
    let area = centre(
        look.stage(body),
        WIDTH,
        rows_height + ABOUT_HEIGHT + look.room.choose(1, 3, 3),
    );
    let mut inside = canvas.panel(area, lang.choose_rival(), Emphasis::Plain);
    inside = Rect {
        height: inside.height + 1,
        ..inside
    }
    .inner(Margin::new(0, look.room.choose(0, 1, 1)))
    .intersection(inside);
    let [rows, about] = Layout::vertical([Length(rows_height), Fill(1)]).areas(inside);
    let mut places = rows.rows().step_by(pitch.into());
    for (row, place) in Row::ALL.into_iter().zip(places.by_ref()) {
        let emphasis = Emphasis::when(row == screen.selected);
        canvas.on_click(place, Action::Open(row));
        match row {
            Row::Against(opponent) => draw_opponent(canvas, place, screen, opponent, emphasis),
            Row::Send => _ = form::label(canvas, place, lang.send_challenge(), 0, emphasis),
            Row::Take => {
                let field = TextField {
                    label: lang.take_challenge(),
                    field: &screen.code,
                    placeholder: lang.code_placeholder(),
                    emphasis,
                };
                field.draw_inline(canvas, place, CHALLENGE_LABEL_WIDTH);
            }
        }
    }
    if let Some(place) = places.next() {
        let rest = form::label(canvas, place, lang.digits(), CHALLENGE_LABEL_WIDTH, Emphasis::Plain);
        let choice = |digits: usize| Choice {
            name: digits.to_string(),
            is_current: digits == screen.rules.digits(),
            on_click: Action::Length(digits),
        };
        form::choices(canvas, rest, Rules::LENGTHS.map(choice).into(), Emphasis::Plain);
    }
    let (text, style) = match (screen.problem, screen.selected) {
        (Some(error), _) => (lang.challenge_error(error), theme::BAD),
        (None, Row::Against(opponent)) => (lang.about_opponent(opponent), theme::MUTED),
        (None, Row::Send) => (lang.about_sending().to_owned(), theme::MUTED),
        (None, Row::Take) => (lang.about_taking().to_owned(), theme::MUTED),
    };
    canvas.centred(about, typeset::wrap(&text, about.width, style));
    Caption {
        title: lang.duel(),
        note: lang.rule_set(screen.rules),
        help: lang.duel_form_help(),
    }
}

fn draw_opponent(canvas: &mut Canvas, place: Rect, screen: &DuelForm, opponent: Opponent, emphasis: Emphasis) {
    let look = canvas.look;
    let lang = look.lang;
    let label_width = look.room.choose(9, CHALLENGE_LABEL_WIDTH, CHALLENGE_LABEL_WIDTH);
    let rest = form::label(canvas, place, &lang.opponent(opponent), label_width, emphasis);
    let (strength, standing) = match opponent {
        Opponent::Computer(level) => (
            screen.averages.map_or_else(
                || lang.measuring().to_owned(),
                |averages| lang.level_average(averages[level as usize]),
            ),
            Standing::against(&Rival::Computer(level), &screen.duels),
        ),
        Opponent::Friend => (lang.same_keyboard().to_owned(), Standing::default()),
    };
    canvas.line(rest, Span::styled(strength, theme::MUTED));
    if under_way(opponent, screen.rules, &screen.duels).is_some() {
        canvas.line(
            rest,
            Span::styled(lang.under_way(), theme::HEADING).into_right_aligned_line(),
        );
    } else if standing.played() > 0 {
        canvas.line(
            rest,
            Span::styled(lang.tally_of(standing), theme::STRONG).into_right_aligned_line(),
        );
    }
}
