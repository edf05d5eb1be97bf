//! The clues, the best guess, and the codes that still fit.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::art::{self, Slot};
use super::canvas::{Canvas, Room};
use super::{chrome, form, theme, typeset};
use crate::app::solver::{Problem, Purpose, Solver};
use crate::domain::baseball::{Code, Score};

pub fn draw(canvas: &mut Canvas, area: Rect, screen: &Solver) -> String {
    use Constraint::{Fill, Length};
    let lang = canvas.lang;
    let message = message(canvas, screen)
        .map(|(text, style)| typeset::wrap(&text, area.width, style))
        .unwrap_or_default();
    let message_height = (message.len() as u16).max(u16::from(canvas.room > Room::Tight));
    let [top, input, message_area] = Layout::vertical([Fill(1), Length(3), Length(message_height)]).areas(area);
    if canvas.room == Room::Tight {
        let [advice, clues] = Layout::vertical([Length(1), Fill(1)]).areas(top);
        let headline = screen
            .advice
            .map_or_else(|| headline(canvas, screen).0.to_owned(), |advice| lang.advice(advice));
        canvas.line(advice, Span::styled(headline, theme::HEADING));
        draw_clues(canvas, clues, screen);
    } else {
        let [left, right] = Layout::horizontal([Fill(1), Fill(1)]).spacing(1).areas(top);
        let inside = canvas.panel(left, lang.clues(), screen.selected.is_some());
        draw_clues(canvas, inside, screen);
        let advice_height = art::slot_size(if canvas.room == Room::Ample { 4 } else { 2 }).1 + 3;
        let [advice, candidates] = Layout::vertical([Length(advice_height), Fill(1)]).areas(right);
        draw_advice(canvas, advice, screen);
        let inside = canvas.panel(candidates, &lang.codes_fit(screen.candidates.len()), false);
        draw_candidates(canvas, inside, screen);
    }
    let (label, placeholder) = match (screen.purpose, screen.advice) {
        (Purpose::Secret, _) => (lang.secret_prompt().to_owned(), ""),
        (Purpose::Editing(row), _) => (lang.clue_number(row + 1), ""),
        (Purpose::NewClue, Some(advice)) => (lang.score_of(advice.guess), lang.clue_examples()),
        (Purpose::NewClue, None) => (lang.clue_number(screen.clues.len() + 1), "123 1s2b"),
    };
    form::boxed(
        canvas,
        input,
        &label,
        &screen.input,
        placeholder,
        screen.selected.is_none() || screen.purpose != Purpose::NewClue,
    );
    canvas.centred(message_area, message);
    if screen.is_confirming {
        chrome::confirmation(canvas, area, lang.start_over_question());
    }
    if canvas.room == Room::Tight {
        lang.codes_fit(screen.candidates.len())
    } else {
        lang.rule_set(screen.rules)
    }
}

fn message(canvas: &Canvas, screen: &Solver) -> Option<(String, Style)> {
    let lang = canvas.lang;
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
                if wrong.is_empty() { theme::GOOD } else { theme::BAD },
            )
        }
        (None, None) if screen.candidates.is_empty() => {
            (lang.contradiction(&screen.suspects, &screen.clues), theme::BAD)
        }
        (None, None) => return None,
    })
}

/// The title over the large digits, and the code that they show.
fn headline(canvas: &Canvas, screen: &Solver) -> (&'static str, Option<Code>) {
    let lang = canvas.lang;
    match (&screen.candidates[..], screen.advice) {
        ([], _) => (lang.no_code_fits(), None),
        (&[only], _) if screen.is_solved() => (lang.home_run(), Some(only)),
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

fn draw_advice(canvas: &mut Canvas, area: Rect, screen: &Solver) {
    let (title, code) = headline(canvas, screen);
    let inside = canvas.panel(area, title, false);
    let [slots, outlook] = Layout::vertical([Constraint::Fill(1), Constraint::Length(1)]).areas(inside);
    let ink = if screen.candidates.len() == 1 {
        theme::GOOD
    } else {
        theme::ACCENT
    };
    let digits = code.map(|code| code.to_string()).unwrap_or_default();
    let slot = |place| Slot {
        character: digits.chars().nth(place),
        ink,
        border: theme::MUTED,
    };
    art::slots(canvas, slots, &(0..screen.rules.digits()).map(slot).collect::<Vec<_>>());
    if let Some(advice) = screen.advice {
        let average = advice.average(screen.candidates.len());
        canvas.centred(outlook, vec![Line::from(canvas.lang.average_to_go(average))]);
    }
}

fn draw_candidates(canvas: &mut Canvas, area: Rect, screen: &Solver) {
    let columns = ((usize::from(area.width) + 2) / (screen.rules.digits() + 2)).max(1);
    let room = columns * usize::from(area.height);
    let mut codes: Vec<String> = screen.candidates.iter().take(room).map(Code::to_string).collect();
    if let Some(last) = codes.last_mut().filter(|_| screen.candidates.len() > room) {
        *last = canvas.glyphs.ellipsis.to_owned();
    }
    canvas.lines(area, codes.chunks(columns).map(|row| Line::from(row.join("  "))));
}

fn draw_clues(canvas: &mut Canvas, area: Rect, screen: &Solver) {
    let lang = canvas.lang;
    if screen.clues.is_empty() {
        return canvas.empty_state(area, "", lang.no_clues_yet());
    }
    let (count, visible) = (screen.clues.len(), usize::from(area.height));
    let offset = screen
        .scroll
        .offset_showing(screen.selected.unwrap_or(count - 1), count, visible);
    let line = |row: usize| {
        let clue = screen.clues[row];
        let mut line =
            canvas.pointer(screen.selected == Some(row)) + Span::styled(format!("{:>2}  ", row + 1), theme::MUTED);
        line.push_span(Span::styled(format!("{}  ", clue.guess), theme::STRONG));
        line.extend(canvas.badges(clue.score));
        let note = match screen.secret {
            Some(secret) if !clue.fits(secret) => {
                format!(
                    "{} {}",
                    canvas.glyphs.arrows[3],
                    lang.score(Score::of(clue.guess, secret))
                )
            }
            None if screen.suspects.contains(&row) => lang.suspect().to_owned(),
            _ => String::new(),
        };
        line + Span::styled(format!(" {note}"), theme::BAD)
    };
    let lines: Vec<Line> = (offset..count).take(visible).map(line).collect();
    canvas.lines(area, lines);
    canvas.scroll_marks(area, offset, count);
}
