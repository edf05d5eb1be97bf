//! The clues, the best guess, and the codes that still fit.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::{Action, InputFor, Problem, Solver};
use crate::app::Caption;
use crate::app::controls::scroll::Scroll;
use crate::domain::baseball::{Code, Score};
use crate::ui::canvas::{Canvas, Render};
use crate::ui::look::{Emphasis, Look, Room};
use crate::ui::widgets::panel::Panel;
use crate::ui::widgets::scrolling::ScrolledText;
use crate::ui::widgets::text_field::TextField;
use crate::ui::widgets::tiles::{Tile, TileRow, TileSize, TileState};
use crate::ui::widgets::{clues, reasoning, write};
use crate::ui::{theme, typeset};

impl Render for Solver {
    fn render(&self, canvas: &mut Canvas<Action>, body: Rect) -> Caption {
        let look = canvas.look;
        let lang = look.lang;
        let area = canvas.stage(body);
        let message = match message(look, self) {
            Some((text, style)) => typeset::wrap(&text, area.width, style),
            None => Vec::new(),
        };
        let message_height = (message.len() as u16).max(look.room.choose(0, 1, 1));
        let [top, input, message_area] = Layout::vertical([Fill(1), Length(3), Length(message_height)]).areas(area);
        let note = if look.room == Room::Tight {
            draw_briefly(canvas, top, self);
            lang.codes_fit(self.candidates.len())
        } else {
            draw_in_panels(canvas, top, self);
            lang.rule_set(self.rules)
        };
        draw_input(canvas, input, self);
        write::centred(canvas.buffer, message_area, message);

        Caption {
            title: lang.solver(),
            note,
        }
    }
}

fn draw_briefly(canvas: &mut Canvas<Action>, area: Rect, screen: &Solver) {
    let look = canvas.look;
    let [advice, clues] = Layout::vertical([Length(1), Fill(1)]).areas(area);
    let headline = match screen.advice {
        Some(advice) => look.lang.advice(advice),
        None => headline(look, screen).0.to_owned(),
    };
    write::line(canvas.buffer, advice, Span::styled(headline, theme::HEADING));
    if screen.clues.is_empty() {
        write::empty_state(canvas.buffer, clues, "", look.lang.no_clues_yet());
    } else if screen.selected.is_some() || screen.steps.is_empty() || screen.secret.is_some() {
        draw_clues(canvas, clues, screen);
    } else {
        let steps = reasoning::steps(look, &screen.steps, &screen.clues, clues.width);
        canvas.viewport = Some(ScrolledText::new(look, steps, screen.reading).draw(clues, canvas.buffer));
    }
}

fn draw_in_panels(canvas: &mut Canvas<Action>, area: Rect, screen: &Solver) {
    let look = canvas.look;
    let lang = look.lang;
    let [left, right] = Layout::horizontal([Fill(4), Fill(5)]).spacing(1).areas(area);
    let tile_height = look
        .room
        .choose(0, TileSize::LARGE.height + 1, TileSize::HUGE.height + 2);
    let [advice, clues] = Layout::vertical([Length(tile_height + 3), Fill(1)]).areas(left);
    draw_advice(canvas, advice, screen);
    let inside = Panel::new(look, lang.clues())
        .emphasis(Emphasis::when(screen.selected.is_some()))
        .draw(clues, canvas.buffer);
    draw_clues(canvas, inside, screen);

    let width = right.width.saturating_sub(4);
    let steps = match &screen.clues[..] {
        [] => typeset::wrap(lang.no_clues_yet(), width, theme::MUTED),
        _ => reasoning::steps(look, &screen.steps, &screen.clues, width),
    };
    // The numbers get whatever room the reasoning leaves.
    let spare = usize::from(right.height).saturating_sub(steps.len() + 4);
    let codes = reasoning::codes(look, &screen.candidates, width, spare.max(look.room.choose(1, 2, 8)));
    let codes_height = if codes.is_empty() { 0 } else { codes.len() as u16 + 2 };
    let steps_height = (steps.len() + 2).min(right.height.saturating_sub(codes_height).into());
    let [steps_area, codes_area] = Layout::vertical([steps_height as u16, codes_height]).areas(right);
    let inside = Panel::new(look, &lang.codes_fit(screen.candidates.len())).draw(codes_area, canvas.buffer);
    write::lines(canvas.buffer, inside, codes);
    let inside = Panel::new(look, lang.reasoning()).draw(steps_area, canvas.buffer);
    canvas.viewport = Some(ScrolledText::new(look, steps, screen.reading).draw(inside, canvas.buffer));
}

fn draw_input(canvas: &mut Canvas<Action>, area: Rect, screen: &Solver) {
    let look = canvas.look;
    let lang = look.lang;
    let (label, placeholder) = match (screen.input_for, screen.advice) {
        (InputFor::Secret, _) => (lang.secret_prompt().to_owned(), ""),
        (InputFor::Editing(row), _) => (lang.clue_number(row + 1), ""),
        (InputFor::NewClue, Some(advice)) => (lang.score_of(advice.guess), lang.clue_examples()),
        (InputFor::NewClue, None) => (lang.clue_number(screen.clues.len() + 1), "123 1s2b"),
    };
    let is_in_list = screen.selected.is_some() && screen.input_for == InputFor::NewClue;
    let field = TextField {
        look,
        label: &label,
        field: &screen.input,
        placeholder,
        emphasis: Emphasis::when(!is_in_list),
    };
    canvas.caret = field.draw_labelled(area, canvas.buffer).or(canvas.caret);
    if is_in_list {
        canvas.on_click(area, Action::Cancel);
    }
}

fn message(look: Look, screen: &Solver) -> Option<(String, Style)> {
    let lang = look.lang;
    Some(match (&screen.problem, screen.secret) {
        (Some(Problem::Clue { number, text, error }), _) => (lang.clue_error(*number, text, *error), theme::BAD),
        (Some(Problem::Secret(error)), _) => (lang.code_error(*error), theme::BAD),
        (Some(Problem::NoProposal), _) => (lang.wait_for_guess().to_owned(), theme::BAD),
        (None, Some(secret)) => {
            let wrong: Vec<usize> = (0..screen.clues.len())
                .filter(|&row| !screen.clues[row].fits(secret))
                .collect();
            (
                lang.wrong_clues(secret, &wrong),
                if wrong.is_empty() { theme::STRONG } else { theme::BAD },
            )
        }
        (None, None) if screen.candidates.is_empty() => {
            (lang.contradiction(&screen.suspects, &screen.clues), theme::BAD)
        }
        (None, None) if screen.candidates.contains(&screen.advice?.guess) => return None,
        (None, None) => (lang.is_a_probe().to_owned(), theme::MUTED),
    })
}

/// The title over the large digits, and the code that they show.
fn headline(look: Look, screen: &Solver) -> (&'static str, Option<Code>) {
    let lang = look.lang;
    match (&screen.candidates[..], screen.advice) {
        ([], _) => (lang.no_code_fits(), None),
        (&[only], _) if screen.is_solved() => (lang.is_solved(), Some(only)),
        (&[only], _) => (lang.only_one_left(), Some(only)),
        (_, Some(advice)) => (
            if advice.proven {
                lang.proven_best()
            } else {
                lang.estimated_best()
            },
            Some(advice.guess),
        ),
        (_, None) => (lang.thinking(), None),
    }
}

fn draw_advice(canvas: &mut Canvas<Action>, area: Rect, screen: &Solver) {
    let look = canvas.look;
    let (title, code) = headline(look, screen);
    let inside = Panel::new(look, title).draw(area, canvas.buffer);
    let [row, outlook] = Layout::vertical([Fill(1), Length(1)]).areas(inside);
    let tiles = match code {
        Some(code) if screen.candidates.len() == 1 => Tile::all_of(code, TileState::Winning),
        Some(code) => Tile::all_of(code, TileState::Plain),
        None => Tile::alike(Some('?'), TileState::Unused, screen.rules.digits()),
    };
    TileRow { look, tiles }.render(row, canvas.buffer);
    if let Some(advice) = screen.advice {
        let average = advice.average(screen.candidates.len());
        write::centred(
            canvas.buffer,
            outlook,
            vec![Line::from(look.lang.average_to_go(average))],
        );
    }
}

fn draw_clues(canvas: &mut Canvas<Action>, area: Rect, screen: &Solver) {
    let look = canvas.look;
    let lang = look.lang;
    let count = screen.clues.len();
    if count == 0 {
        return write::lines(canvas.buffer, area, clues::legend(lang, area.width));
    }
    let in_sight = screen.selected.unwrap_or(count.saturating_sub(1));
    let viewport = Scroll::default().viewport_showing(in_sight, area.height.into(), count);
    for (row, place) in viewport.rows().zip(area.rows()) {
        let clue = screen.clues[row];
        let remark = match screen.secret {
            Some(secret) if !clue.fits(secret) => {
                let [.., arrow] = look.glyphs.arrows;
                format!("{arrow} {}", lang.score(Score::of(clue.guess, secret)))
            }
            None if screen.suspects.contains(&row) => lang.suspect().to_owned(),
            Some(_) | None => String::new(),
        };
        let mut line = Line::from(look.pointer(Emphasis::when(screen.selected == Some(row))));
        line.push_span(Span::styled(format!("{:>2}  ", row + 1), theme::MUTED));
        line.push_span(Span::styled(format!("{}  ", clue.guess), theme::STRONG));
        line.extend(clues::badges(lang, clue.score));
        line.push_span(Span::styled(format!(" {remark}"), theme::BAD));
        write::line(canvas.buffer, place, line);
        canvas.on_click(place, Action::ClickClue(row));
    }
}
