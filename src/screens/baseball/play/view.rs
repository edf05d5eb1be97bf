//! A game being played: the scoreboard, with the memo and the coach beside it.

use std::cmp::Ordering;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Style;
use ratatui::text::Line;

use super::{Action, Hint, Play, Purpose, Status};
use crate::app::Caption;
use crate::app::controls::guess_panel::PanelAction;
use crate::app::controls::memo_pad::MemoAction;
use crate::domain::baseball::deduction::Facts;
use crate::domain::baseball::{Clue, Nudge, progress};
use crate::text::Lang;
use crate::ui::canvas::{Canvas, Draw};
use crate::ui::desk::{Desk, Speech};
use crate::ui::geometry::centre;
use crate::ui::look::{Emphasis, Look, Room};
use crate::ui::widgets::keypad::Keypad;
use crate::ui::widgets::memo::{self, MemoGrid};
use crate::ui::widgets::panel::Panel;
use crate::ui::widgets::scoreboard::Board;
use crate::ui::widgets::spotlight::Spotlight;
use crate::ui::widgets::{clues, write};
use crate::ui::{guessing, theme, typeset};

/// The panels beside the board are at least this wide, so that the memo's labels are spelled out.
const NARROWEST_SIDE: u16 = 30;

impl Draw for Play {
    fn draw(&self, canvas: &mut Canvas<Action>, body: Rect) -> Caption {
        let look = canvas.look;
        let lang = look.lang;
        let clues = self.game.clues();
        let board = Board {
            entry: Some(guessing::typed(&self.panel.entry, !self.panel.is_in_memo())),
            uncounted: self.counter.uncounted(),
            shows_newest_large: true,
            has_keypad: true,
            ..Board::new(
                look,
                self.game.rules.digits(),
                &clues,
                &self.game.memo,
                self.panel.history,
            )
        };
        if let Some(nudge) = self.nudge() {
            draw_nudge(canvas, body, self, board, nudge);
        } else if look.room == Room::Tight {
            draw_tightly(canvas, body, self, board);
        } else {
            let stage = canvas.stage(body);
            let area = look.room.choose(stage, stage, centre(body, stage.width, 44));
            draw_with_panels(canvas, area, self, &board);
        }

        let (mut title, mut note) = match (self.purpose, self.game.daily_date()) {
            (Purpose::Practice(_), _) => (lang.practice(), lang.rule_set(self.game.rules)),
            (Purpose::ForTheRecord, Some(date)) => (lang.daily(), date.to_string()),
            (Purpose::ForTheRecord, None) => (lang.baseball(), lang.rule_set(self.game.rules)),
        };
        if let Some(challenge) = self.game.challenge() {
            title = lang.challenge();
            note = format!("{} {} {note}", lang.score_to_beat(challenge.to_beat), look.glyphs.dot);
        }
        if look.room == Room::Tight && is_unscored_by_hints(self) {
            note = lang.with_hints().to_owned();
        }
        Caption { title, note }
    }
}

fn is_unscored_by_hints(screen: &Play) -> bool {
    screen.game.hints > 0 && screen.purpose == Purpose::ForTheRecord
}

fn draw_board(canvas: &mut Canvas<Action>, area: Rect, board: &Board) {
    canvas.on_click(area, Action::Panel(PanelAction::Memo(MemoAction::Close)));
    guessing::draw_board(canvas, area, board, Action::Panel);
}

fn memo_grid(look: Look, screen: &Play) -> MemoGrid<'_> {
    MemoGrid {
        look,
        memo: &screen.game.memo,
        rules: screen.game.rules,
        cursor: screen.panel.memo_pad.cursor,
        lit: Facts::default(),
    }
}

fn draw_memo(canvas: &mut Canvas<Action>, area: Rect, screen: &Play) {
    guessing::draw_memo(canvas, area, &memo_grid(canvas.look, screen), Action::Panel);
}

/// The newest guess gives up its room, so that the coach can point at every clue.
fn draw_nudge(canvas: &mut Canvas<Action>, body: Rect, screen: &Play, board: Board, nudge: &Nudge) {
    let look = canvas.look;
    let lang = look.lang;
    let note = if is_unscored_by_hints(screen) {
        lang.with_hints()
    } else {
        ""
    };
    let mut speech = Speech::of_nudge(lang, nudge, board.clues);
    if let Some(refusal) = screen.panel.entry.refusal {
        speech.paragraphs = vec![(guessing::refusal(lang, refusal), theme::BAD)];
    }
    let lit = Spotlight::on_nudge(nudge, board.clues);
    let desk = Desk {
        title: lang.guess_number(screen.game.attempts() + 1),
        note: note.to_owned(),
        board: Board {
            lit: lit.clone(),
            shows_newest_large: false,
            shows_rows_to_come: false,
            has_keypad: false,
            ..board
        },
        answer: Vec::new(),
        has_keypad: true,
        memo: MemoGrid {
            lit: lit.facts,
            ..memo_grid(look, screen)
        },
        speech,
    };
    let clicks = desk.draw(canvas, body);
    canvas.on_clicks(clicks, Action::Panel);
}

fn draw_tightly(canvas: &mut Canvas<Action>, area: Rect, screen: &Play, mut board: Board) {
    const FEWEST_ROWS: u16 = 3;
    let look = canvas.look;
    let mut words = coach(look.lang, screen, board.clues, area.width);
    if words.is_empty() {
        words.push(Line::styled(look.lang.brief_legend(), theme::MUTED));
    }
    let words_height = (words.len() as u16).min(area.height.saturating_sub(FEWEST_ROWS));
    let rows = [Fill(1), Length(u16::from(words_height <= 2)), Length(words_height)];
    let [top, keypad, below] = Layout::vertical(rows).areas(area);
    let [left, right] = Layout::horizontal([Fill(1), Length(memo::NARROWEST.max(area.width / 2))]).areas(top);
    board.has_keypad = false;
    draw_board(canvas, left, &board);
    let height = right.height.min(memo::height(screen.game.rules));
    draw_memo(canvas, Rect { height, ..right }, screen);
    let keys = Keypad { look, memo: board.memo }.draw(keypad, canvas.buffer);
    canvas.on_clicks(keys, |typing| Action::Panel(PanelAction::Type(typing)));
    write::centred(canvas.buffer, below, words);
}

fn draw_with_panels(canvas: &mut Canvas<Action>, area: Rect, screen: &Play, board: &Board) {
    let look = canvas.look;
    let lang = look.lang;
    let side = look.room.choose(0, NARROWEST_SIDE.max(area.width * 3 / 8), 50);
    let [left, right] = Layout::horizontal([Fill(1), Length(side)])
        .spacing(look.room.choose(0, 1, 3))
        .areas(area);
    // The foot of the board stands on the grass.
    let left = Rect {
        height: left.height - u16::from(look.has_scenery),
        ..left
    };
    let title = match board.clues.last() {
        Some(clue) if board.uncounted == 0 => lang.guess_was(clue.guess, &lang.score(clue.score)),
        Some(clue) => clue.guess.to_string(),
        None => lang.scoreboard().to_owned(),
    };
    let inside = Panel::new(look, &title)
        .note(lang.par(progress::par(screen.game.rules)))
        .emphasis(Emphasis::when(!screen.panel.is_in_memo()))
        .draw(left, canvas.buffer);
    draw_board(canvas, inside, board);

    let width = right.width - 4;
    let mut words = coach(lang, screen, board.clues, width);
    let is_advising = screen.hint.is_some() || screen.panel.entry.refusal.is_some();
    if !is_advising {
        words.extend(clues::legend(lang, width));
    }
    let grid_height = look.room.choose(1, 1, 2) * memo::height(screen.game.rules);
    let coach_height = (words.len() as u16 + 2).min(right.height.saturating_sub(grid_height + 2));
    let mut explanation = memo::explanation(look, screen.panel.is_in_memo(), width);
    match usize::from(right.height.saturating_sub(grid_height + 2 + coach_height)).cmp(&explanation.len()) {
        Ordering::Less => explanation.clear(),
        Ordering::Equal => {}
        Ordering::Greater => explanation.insert(0, Line::default()),
    }
    let memo_height = grid_height + explanation.len() as u16 + 2;
    let gap = u16::from(memo_height + coach_height < right.height);
    let [memo_area, coach_area] = Layout::vertical([Length(memo_height), Length(coach_height)])
        .spacing(gap)
        .areas(right);

    let inside = Panel::new(look, lang.memo())
        .note(lang.memo_marks(look.glyphs.no, look.glyphs.yes))
        .emphasis(Emphasis::when(screen.panel.is_in_memo()))
        .draw(memo_area, canvas.buffer);
    let [grid, beneath] = Layout::vertical([Length(grid_height), Fill(1)]).areas(inside);
    draw_memo(canvas, grid, screen);
    write::lines(canvas.buffer, beneath, explanation);

    let note = if is_unscored_by_hints(screen) {
        lang.with_hints()
    } else {
        ""
    };
    let next_guess = lang.guess_number(screen.game.attempts() + 1);
    let title = if screen.hint.is_some() {
        lang.coach()
    } else {
        &next_guess
    };
    let inside = Panel::new(look, title).note(note).draw(coach_area, canvas.buffer);
    write::lines(canvas.buffer, inside, words);
}

/// Returns the message that matters most at this point of the game.
fn coach(lang: Lang, screen: &Play, clues: &[Clue], width: u16) -> Vec<Line<'static>> {
    let mut parts: Vec<(String, Style)> = match (screen.panel.entry.refusal, screen.status, &screen.hint) {
        (_, Status::DailyNeedsAGuess, _) => vec![(lang.daily_needs_a_guess().to_owned(), theme::BAD)],
        (Some(refusal), _, _) => vec![(guessing::refusal(lang, refusal), theme::BAD)],
        (
            None,
            _,
            Some(Hint::Best {
                codes,
                advice,
                is_probe,
            }),
        ) => {
            let advice = advice.map_or_else(|| lang.thinking().to_owned(), |advice| lang.advice(advice));
            let mut parts = vec![(lang.codes_fit(*codes), theme::PLAIN), (advice, theme::HEADING)];
            parts.extend(is_probe.then(|| (lang.is_a_probe().to_owned(), theme::MUTED)));
            parts
        }
        (None, _, None) if screen.purpose == Purpose::Practice(clues.len()) => {
            vec![(lang.practice_note().to_owned(), theme::ACCENT)]
        }
        (None, Status::Resumed, None) => vec![(lang.resumed().to_owned(), theme::ACCENT)],
        (None, Status::Ready, None) if clues.is_empty() => vec![(lang.first_guess_prompt().to_owned(), theme::PLAIN)],
        (None, Status::Ready, None) | (None, _, Some(Hint::Nudge(_))) => Vec::new(),
    };
    if let Some(challenge) = screen.game.challenge().filter(|_| clues.is_empty()) {
        parts.insert(0, (lang.score_to_beat(challenge.to_beat), theme::HEADING));
    }
    parts
        .iter()
        .flat_map(|(text, style)| typeset::wrap(text, width, *style))
        .collect()
}
