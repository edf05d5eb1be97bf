//! The rivals and the ways to play a friend, beside a few words on the one that is selected.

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
use crate::text::Lang;
use crate::ui::canvas::{Canvas, Render};
use crate::ui::geometry::{below, centre, top};
use crate::ui::look::{Emphasis, Look, Room};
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
        let stage = canvas.stage(body);
        if look.room == Room::Tight {
            draw_tightly(canvas, stage, self);
        } else {
            let area = centre(stage, look.room.choose(0, 78, 110), look.room.choose(0, 17, 30));
            let [list, side] = Layout::horizontal([Fill(1), Fill(1)]).spacing(2).areas(area);
            draw_list(canvas, list, self);
            draw_selected(canvas, side, self);
        }
        Caption {
            title: look.lang.duel(),
            note: look.lang.rule_set(self.rules),
        }
    }
}

fn draw_tightly(canvas: &mut Canvas<Action>, area: Rect, screen: &DuelForm) {
    let rest = draw_rows(canvas, area, screen, &Row::ALL);
    let about = typeset::wrap(&about(canvas.look.lang, screen), area.width, theme::MUTED);
    // The smallest screen has room for the digits or for a sentence about the row, and not for both.
    if rest.height > 3 || matches!(screen.selected, Row::Against(_)) {
        draw_digits(canvas, top(rest, 1), screen.rules);
        write::lines(canvas.buffer, below(rest, 1), about);
    } else {
        write::lines(canvas.buffer, rest, about);
    }
}

fn draw_list(canvas: &mut Canvas<Action>, mut area: Rect, screen: &DuelForm) {
    let look = canvas.look;
    let (computers, friends) = Row::ALL.split_at(Level::ALL.len());
    for (title, rows) in [
        (look.lang.the_computer(), computers),
        (look.lang.your_friends(), friends),
    ] {
        Panel::new(look, title).draw(area, canvas.buffer);
        area = below(draw_rows(canvas, below(area, 2), screen, rows), 1);
    }
    draw_digits(canvas, top(below(area, 1), 1), screen.rules);
}

/// Returns the room that is left beneath them.
fn draw_rows(canvas: &mut Canvas<Action>, mut area: Rect, screen: &DuelForm, rows: &[Row]) -> Rect {
    let look = canvas.look;
    for &row in rows {
        let (place, emphasis) = (top(area, 1), Emphasis::when(row == screen.selected));
        let label = label(look.lang, row);
        if row == Row::Take {
            let field = TextField {
                look,
                label: &label,
                field: &screen.code,
                placeholder: look.lang.code_placeholder(),
                emphasis,
            };
            canvas.caret = field.draw_inline(place, canvas.buffer, LABEL_WIDTH).or(canvas.caret);
        } else {
            RowLabel::new(look, &label, LABEL_WIDTH, emphasis).draw(place, canvas.buffer);
        }
        canvas.on_click(place, Action::Open(row));
        area = below(area, look.room.choose(1, 1, 2));
    }
    area
}

fn label(lang: Lang, row: Row) -> String {
    match row {
        Row::Against(opponent) => lang.opponent(opponent),
        Row::Live(Seat::Host) => lang.host_live().to_owned(),
        Row::Live(Seat::Guest) => lang.join_live().to_owned(),
        Row::Send => lang.send_challenge().to_owned(),
        Row::Take => lang.take_challenge().to_owned(),
    }
}

fn about(lang: Lang, screen: &DuelForm) -> String {
    match (screen.problem, screen.selected) {
        (Some(error), _) => lang.challenge_error(error),
        (None, Row::Against(opponent)) => lang.about_opponent(opponent),
        (None, Row::Live(Seat::Host)) => lang.about_hosting().to_owned(),
        (None, Row::Live(Seat::Guest)) => lang.about_joining().to_owned(),
        (None, Row::Send) => lang.about_sending().to_owned(),
        (None, Row::Take) => lang.about_taking().to_owned(),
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

/// What the selected row is. A computer rival also has a face, a line of their own and a running score.
fn draw_selected(canvas: &mut Canvas<Action>, area: Rect, screen: &DuelForm) {
    let look = canvas.look;
    let lang = look.lang;
    let mut words = below(
        Panel::new(look, &label(lang, screen.selected)).draw(area, canvas.buffer),
        1,
    );
    let style = if screen.problem.is_some() {
        theme::BAD
    } else {
        theme::PLAIN
    };
    let mut lines = typeset::wrap(&about(lang, screen), words.width, style);

    if let Row::Against(Opponent::Computer(level)) = screen.selected {
        let size = Face::size(look);
        let [face, rest] = Layout::vertical([Length(size.height), Fill(1)]).spacing(1).areas(words);
        Face { look, level }.render(
            Rect {
                width: size.width,
                ..face
            },
            canvas.buffer,
        );
        words = rest;
        lines = [
            vec![lang.greeting(level).into(), Line::default()],
            lines,
            record_of(look, screen, level),
        ]
        .concat();
    }
    if let Row::Against(opponent) = screen.selected
        && under_way(opponent, screen.rules, &screen.duels).is_some()
    {
        lines.push(Span::styled(lang.under_way(), theme::HEADING).into());
    }
    write::lines(canvas.buffer, words, lines);
}

fn record_of(look: Look, screen: &DuelForm, level: Level) -> Vec<Line<'static>> {
    let rival = Rival::Computer(level);
    let standing = Standing::against(&rival, &screen.duels);
    let strength = look.lang.level_average(level.average_guesses(screen.rules));
    let mut lines = vec![Line::styled(strength, theme::MUTED), Line::default()];
    if standing.played() > 0 {
        lines.push(Line::styled(look.lang.who_leads(&rival, standing), theme::STRONG));
    }
    lines
}
