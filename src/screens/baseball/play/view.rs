//! A game being played: the guess being typed in large tiles, the earlier ones beside it, and the memo beneath.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::{Action, Hint, Play, Purpose, Status};
use crate::app::Caption;
use crate::app::controls::guess_panel::PanelAction;
use crate::app::controls::memo_pad::MemoAction;
use crate::domain::baseball::{Clue, Nudge};
use crate::text::Lang;
use crate::ui::canvas::{Canvas, Render};
use crate::ui::desk::{Desk, Speech};
use crate::ui::geometry::{below, centre};
use crate::ui::look::{Look, Room};
use crate::ui::widgets::history::History;
use crate::ui::widgets::memo::{self, MemoGrid};
use crate::ui::widgets::panel::Panel;
use crate::ui::widgets::spotlight::Spotlight;
use crate::ui::widgets::tiles::{TileRow, TileSize};
use crate::ui::widgets::{clues, write};
use crate::ui::{guessing, theme, typeset};

/// The list of guesses needs this much for five digits and their score.
const NARROWEST_SIDE: u16 = 30;

impl Render for Play {
    fn render(&self, canvas: &mut Canvas<Action>, body: Rect) -> Caption {
        let look = canvas.look;
        let lang = look.lang;
        let clues = self.game.clues();
        let board = History {
            entry: Some(guessing::typed(&self.panel.entry, !self.panel.is_in_memo())),
            ..History::new(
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
            let [left, right] =
                Layout::horizontal([Fill(1), Length(NARROWEST_SIDE.max(stage.width * 3 / 8))]).areas(stage);
            draw_guess_and_memo(canvas, left, self, &board);
            draw_guesses_and_advice(canvas, right, self, &board);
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
        if is_unscored_by_hints(self) {
            note = lang.with_hints().to_owned();
        }
        Caption { title, note }
    }
}

fn is_unscored_by_hints(screen: &Play) -> bool {
    screen.game.hints > 0 && screen.purpose == Purpose::ForTheRecord
}

fn draw_board(canvas: &mut Canvas<Action>, area: Rect, board: &History) {
    canvas.on_click(area, Action::Panel(PanelAction::Memo(MemoAction::Close)));
    guessing::draw_history(canvas, area, board);
}

fn memo_grid(look: Look, screen: &Play) -> MemoGrid<'_> {
    MemoGrid {
        look,
        memo: &screen.game.memo,
        rules: screen.game.rules,
        cursor: screen.panel.memo_pad.cursor,
        lit: Spotlight::default(),
    }
}

fn draw_memo(canvas: &mut Canvas<Action>, area: Rect, screen: &Play) {
    guessing::draw_memo(canvas, area, &memo_grid(canvas.look, screen), Action::Panel);
}

/// The large tiles give up their room, so that the coach can point at every clue.
fn draw_nudge(canvas: &mut Canvas<Action>, body: Rect, screen: &Play, board: History, nudge: &Nudge) {
    let look = canvas.look;
    let lang = look.lang;
    let mut speech = Speech::of_nudge(lang, nudge, board.clues);
    if let Some(refusal) = screen.panel.entry.refusal {
        speech.paragraphs = vec![(guessing::refusal(lang, refusal), theme::BAD)];
    }
    let lit = Spotlight::on_nudge(nudge, board.clues);
    let desk = Desk {
        title: lang.guess_number(screen.game.attempts() + 1),
        note: String::new(),
        board: History {
            lit: lit.clone(),
            ..board
        },
        answer: Vec::new(),
        has_keypad: true,
        memo: MemoGrid {
            lit: lit.clone(),
            ..memo_grid(look, screen)
        },
        speech,
    };
    let clicks = desk.draw(canvas, body);
    canvas.on_clicks(clicks, Action::Panel);
}

fn draw_tightly(canvas: &mut Canvas<Action>, area: Rect, screen: &Play, board: History) {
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
    draw_board(canvas, left, &board);
    let height = right.height.min(memo::height(screen.game.rules));
    draw_memo(canvas, Rect { height, ..right }, screen);
    guessing::draw_keypad(canvas, keypad, board.memo, Action::Panel);
    write::centred(canvas.buffer, below, words);
}

fn draw_guess_and_memo(canvas: &mut Canvas<Action>, area: Rect, screen: &Play, board: &History) {
    let look = canvas.look;
    let (lang, air) = (look.lang, look.room.choose(1, 1, 2));
    let size = look.room.choose(TileSize::TALL, TileSize::TALL, TileSize::HUGE);
    let memo_height = air * memo::height(screen.game.rules) + 2;
    // With five digits in the lowest window, the space above the tiles goes first.
    let margin = u16::from(area.height > size.height + memo_height + 4 * air);
    let rows = [
        Length(margin),
        Length(size.height + air),
        Length(1 + air),
        Fill(1),
        Length(memo_height),
    ];
    let [_, tiles, keypad, prompt, notes] = Layout::vertical(rows).areas(area);
    canvas.on_click(tiles, Action::Panel(PanelAction::Memo(MemoAction::Close)));
    let typed = board.entry.map(|entry| entry.tiles(board.length)).unwrap_or_default();
    let room = Rect {
        height: size.height,
        ..tiles
    }
    .intersection(tiles);
    TileRow { look, tiles: typed }.render(centre(room, room.width - 4, room.height), canvas.buffer);
    guessing::draw_keypad(
        canvas,
        centre(Rect { height: 1, ..keypad }, keypad.width - 4, 1),
        board.memo,
        Action::Panel,
    );

    let missing = board.length.saturating_sub(screen.panel.entry.text().len());
    let next = match missing {
        _ if screen.panel.entry.refusal.is_some() => String::new(),
        0 => lang.enter_plays_it().to_owned(),
        _ => lang.type_digits(missing, missing < board.length),
    };
    let number = Span::styled(lang.guess_number(screen.game.attempts() + 1), theme::STRONG);
    write::line(
        canvas.buffer,
        prompt,
        (number + Span::styled(format!("  {next}"), theme::MUTED)).centered(),
    );

    let inside = memo_grid(look, screen).panel().draw(notes, canvas.buffer);
    draw_memo(canvas, inside, screen);
}

fn draw_guesses_and_advice(canvas: &mut Canvas<Action>, area: Rect, screen: &Play, board: &History) {
    let look = canvas.look;
    let lang = look.lang;
    let inside = Panel::new(look, lang.history()).draw(below(area, 1), canvas.buffer);
    let width = inside.width;
    let mut words = coach(lang, screen, board.clues, width);
    match board.clues.last() {
        _ if screen.hint.is_some() || screen.panel.entry.refusal.is_some() => {}
        _ if screen.panel.is_in_memo() => {
            words = typeset::wrap(&guessing::memo_note(look, &screen.game.memo), width, theme::MUTED)
        }
        Some(&clue) => words.extend(typeset::wrap(&lang.meaning_of(clue), width, theme::MUTED)),
        None => words = [words, clues::legend(lang, width)].join(&Line::default()),
    }
    let rows = [Fill(1), Length(words.len().max(3) as u16)];
    let [list, advice] = Layout::vertical(rows).spacing(1).areas(below(inside, 1));
    draw_board(canvas, list, board);
    write::lines(canvas.buffer, advice, words);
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
