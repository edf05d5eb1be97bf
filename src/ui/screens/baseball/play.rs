//! A game being played: the scoreboard, with the memo and the coach beside it.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::style::Style;
use ratatui::text::Line;

use crate::app::Caption;
use crate::app::controls::guess_panel::PanelAction;
use crate::app::controls::memo_pad::MemoAction;
use crate::app::screens::baseball::play::{Action, Hint, Play, Purpose, Status};
use crate::domain::baseball::{Clue, Nudge};
use crate::text::Lang;
use crate::ui::canvas::{Canvas, Draw};
use crate::ui::geometry::centre;
use crate::ui::look::{Emphasis, Room};
use crate::ui::screens::guessing;
use crate::ui::widgets::memo::MemoGrid;
use crate::ui::widgets::panel::Panel;
use crate::ui::widgets::scoreboard::{Board, BoardLayout};
use crate::ui::widgets::{clues, memo, write};
use crate::ui::{theme, typeset};

/// The panels beside the board are at least this wide, so that the memo's labels are spelled out.
const NARROWEST_SIDE: u16 = 31;

impl Draw for Play {
    fn draw(&self, canvas: &mut Canvas<Action>, body: Rect) -> Caption {
        let look = canvas.look;
        let lang = look.lang;
        let clues = self.game.clues();
        let board = Board {
            entry: Some(guessing::typed(&self.panel.entry)),
            emphasis: Emphasis::when(!self.panel.is_in_memo()),
            lit: match &self.hint {
                Some(Hint::Nudge(Nudge::Deduction(step))) => &step.clues,
                _ => &[],
            },
            dark_lamps: self.lamps.dark(),
            ..Board::new(
                look,
                self.game.rules.digits(),
                &clues,
                &self.game.memo,
                self.panel.history,
            )
        };
        if look.room == Room::Tight {
            draw_tightly(canvas, body, self, &board);
        } else {
            draw_with_panels(canvas, body.inner(Margin::new(1, 0)), self, &board);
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
        Caption {
            title,
            note,
            help: lang.baseball_help(),
        }
    }
}

fn is_unscored_by_hints(screen: &Play) -> bool {
    screen.game.hints > 0 && screen.purpose == Purpose::ForTheRecord
}

fn draw_board(canvas: &mut Canvas<Action>, area: Rect, board: &Board, layout: BoardLayout) {
    canvas.on_click(area, Action::Panel(PanelAction::Memo(MemoAction::Close)));
    canvas.viewport = Some(board.draw(area, canvas.buffer, layout));
}

fn draw_memo(canvas: &mut Canvas<Action>, area: Rect, screen: &Play) {
    let look = canvas.look;
    let grid = MemoGrid {
        look,
        memo: &screen.game.memo,
        rules: screen.game.rules,
        cursor: screen.panel.memo_pad.cursor,
    };
    guessing::draw_memo(canvas, area, &grid, Action::Panel);
}

fn draw_tightly(canvas: &mut Canvas<Action>, area: Rect, screen: &Play, board: &Board) {
    const FEWEST_ROWS: u16 = 3;
    let look = canvas.look;
    let mut words = coach(look.lang, screen, board.clues, area.width);
    if words.is_empty() {
        words.push(Line::styled(
            look.lang.attempt_number(screen.game.attempts() + 1),
            theme::MUTED,
        ));
    }
    let words_height = (words.len() as u16).min(area.height.saturating_sub(FEWEST_ROWS));
    let [top, below] = Layout::vertical([Fill(1), Length(words_height)]).areas(area);
    let layout = board.layout(top.width - memo::NARROWEST - 1, top.height);
    let [left, right] = Layout::horizontal([Length(layout.width() + 1), Fill(1)]).areas(top);
    draw_board(canvas, left, board, layout);
    draw_memo(
        canvas,
        Rect {
            height: right.height.min(memo::height(screen.game.rules)),
            ..right
        },
        screen,
    );
    write::centred(canvas.buffer, below, words);
}

fn draw_with_panels(canvas: &mut Canvas<Action>, area: Rect, screen: &Play, board: &Board) {
    let look = canvas.look;
    let lang = look.lang;
    let widest_side = look.room.choose(0, 42, 62);
    let layout = board.layout(area.width - NARROWEST_SIDE - 1, area.height);
    // The board keeps its width when its tiles shrink, so that nothing beside it moves.
    let at_first = BoardLayout::new(look, area.width - NARROWEST_SIDE - 1, area.height, board.length, 0);
    let board_width =
        (at_first.width().max(layout.width()) + look.room.choose(0, 0, 10)).min(area.width - NARROWEST_SIDE - 1);
    let area = centre(area, board_width + 1 + widest_side, area.height);
    let [left, right] = Layout::horizontal([Length(board_width), Fill(1)])
        .spacing(1)
        .areas(area);
    draw_board(canvas, left, board, layout);

    let memo_height = look.room.choose(1, 1, 2) * memo::height(screen.game.rules) + 2;
    let [memo_area, coach_area] = Layout::vertical([Length(memo_height), Fill(1)]).areas(right);
    let inside = Panel::new(look, lang.memo())
        .emphasis(Emphasis::when(screen.panel.memo_pad.cursor.is_some()))
        .draw(memo_area, canvas.buffer);
    draw_memo(canvas, inside, screen);

    let inside = Panel::new(look, &lang.attempt_number(screen.game.attempts() + 1)).draw(coach_area, canvas.buffer);
    let mut words = coach(lang, screen, board.clues, inside.width);
    if screen.hint.is_none() {
        words.push(Line::default());
        words.extend(clues::legend(lang, inside.width));
    }
    write::lines(canvas.buffer, inside, words);
    if is_unscored_by_hints(screen) {
        let bottom = Rect {
            y: coach_area.bottom().saturating_sub(1),
            height: 1,
            ..inside
        };
        write::line(
            canvas.buffer,
            bottom,
            Line::from(format!(" {} ", lang.with_hints()))
                .style(theme::TITLE)
                .right_aligned(),
        );
    }
}

/// Returns the message that matters most at this point of the game.
fn coach(lang: Lang, screen: &Play, clues: &[Clue], width: u16) -> Vec<Line<'static>> {
    let mut parts: Vec<(String, Style)> = match (screen.panel.entry.refusal, screen.status, &screen.hint) {
        (_, Status::DailyNeedsAGuess, _) => vec![(lang.daily_needs_a_guess().to_owned(), theme::BAD)],
        (Some(refusal), _, _) => vec![(guessing::refusal(lang, refusal), theme::BAD)],
        (None, _, Some(hint)) => hint_parts(lang, hint, clues),
        (None, _, None) if screen.purpose == Purpose::Practice(clues.len()) => {
            vec![(lang.practice_note().to_owned(), theme::ACCENT)]
        }
        (None, Status::Resumed, None) => vec![(lang.resumed().to_owned(), theme::ACCENT)],
        (None, Status::Ready, None) if clues.is_empty() => vec![(lang.first_guess_prompt().to_owned(), theme::PLAIN)],
        (None, Status::Ready, None) => Vec::new(),
    };
    if let Some(challenge) = screen.game.challenge().filter(|_| clues.is_empty()) {
        parts.insert(0, (lang.score_to_beat(challenge.to_beat), theme::HEADING));
    }
    parts
        .iter()
        .flat_map(|(text, style)| typeset::wrap(text, width, *style))
        .collect()
}

fn hint_parts(lang: Lang, hint: &Hint, clues: &[Clue]) -> Vec<(String, Style)> {
    let again = (lang.hint_again().to_owned(), theme::MUTED);
    match hint {
        Hint::Nudge(Nudge::WrongMark(fact)) => {
            vec![
                (
                    lang.wrong_mark(lang.facts((*fact).into()).trim_end_matches('.')),
                    theme::HEADING,
                ),
                again,
            ]
        }
        Hint::Nudge(Nudge::Deduction(step)) => vec![(lang.deduction(step, clues), theme::STRONG), again],
        Hint::Best {
            codes,
            advice,
            is_probe,
        } => {
            let advice = advice.map_or_else(|| lang.thinking().to_owned(), |advice| lang.advice(advice));
            let mut parts = vec![(lang.codes_fit(*codes), theme::PLAIN), (advice, theme::HEADING)];
            if *is_probe {
                parts.push((lang.is_a_probe().to_owned(), theme::MUTED));
            }
            parts
        }
    }
}
