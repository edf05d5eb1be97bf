//! The layout for thinking: every clue in sight, the memo beside them, and room for the coach to speak.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};
use ratatui::style::Style;
use ratatui::text::Line;
use ratatui::widgets::Widget;

use super::canvas::Canvas;
use super::look::{Emphasis, Room};
use super::widgets::history::History;
use super::widgets::keypad::Keypad;
use super::widgets::memo::{self, MemoGrid};
use super::widgets::panel::Panel;
use super::widgets::scrolling::ScrolledText;
use super::widgets::tiles::{Tile, TileRow, TileSize};
use super::{theme, typeset};
use crate::app::controls::guess_panel::PanelAction;
use crate::app::controls::memo_pad::MemoAction;
use crate::domain::baseball::deduction::{Argument, Step};
use crate::domain::baseball::{Clue, Nudge};
use crate::text::Lang;

/// What stands in the coach's panel.
pub struct Speech {
    pub title: String,
    pub note: String,
    pub paragraphs: Vec<(String, Style)>,
}

impl Speech {
    /// The technique is the title, once the hint has come that far.
    pub fn of_nudge(lang: Lang, nudge: &Nudge, clues: &[Clue]) -> Self {
        let (technique, next) = match nudge {
            Nudge::Where { .. } => (None, Some(lang.ask_for_technique())),
            Nudge::Bookkeeping(_) => (None, Some(lang.now_on_the_memo())),
            Nudge::Line(Step {
                argument: Argument::Line { is_broken: true, .. },
                ..
            }) => (None, Some(lang.rub_it_out())),
            Nudge::Line(step) => (None, (!step.facts.is_empty()).then(|| lang.now_in_pencil())),
            Nudge::Technique(step) => (Some(step.technique(clues)), Some(lang.ask_for_step())),
            Nudge::Step(step) => (Some(step.technique(clues)), Some(lang.now_on_the_memo())),
            Nudge::WrongMark { .. } => (None, None),
        };
        let mut paragraphs = Self::leading_to_a_point(lang.nudge(nudge, clues));
        paragraphs.extend(next.map(|next| (next.to_owned(), theme::MUTED)));
        Self {
            title: technique
                .map_or(lang.coach(), |technique| lang.technique(technique))
                .to_owned(),
            note: String::new(),
            paragraphs,
        }
    }

    /// Makes each sentence a paragraph, and the last one strong.
    pub fn leading_to_a_point(sentences: Vec<String>) -> Vec<(String, Style)> {
        let last = sentences.len().saturating_sub(1);
        let style = |index| if index == last { theme::STRONG } else { theme::PLAIN };
        sentences
            .into_iter()
            .enumerate()
            .map(|(index, sentence)| (sentence, style(index)))
            .collect()
    }

    /// Blank lines part the paragraphs where there is room for them.
    fn lines(&self, room: Size) -> Vec<Line<'static>> {
        let wrap = |(text, style): &(String, Style)| typeset::wrap(text, room.width, *style);
        let paragraphs: Vec<Vec<Line>> = self.paragraphs.iter().map(wrap).collect();
        let spaced = paragraphs.join(&Line::default());
        if spaced.len() <= room.height.into() {
            spaced
        } else {
            paragraphs.concat()
        }
    }
}

pub struct Desk<'a> {
    pub title: String,
    pub note: String,
    /// Its scroll moves the coach's words instead, where those are longer than their room.
    pub board: History<'a>,
    /// Large tiles beneath the clues, if there are any.
    pub answer: Vec<Tile>,
    pub has_keypad: bool,
    pub memo: MemoGrid<'a>,
    pub speech: Speech,
}

impl Desk<'_> {
    /// Returns the areas that can be clicked, each with what it does in a game.
    pub fn draw<Action>(&self, canvas: &mut Canvas<Action>, body: Rect) -> Vec<(Rect, PanelAction)> {
        let look = canvas.look;
        let stage = canvas.stage(body);
        let [above, keypad] = Layout::vertical([Fill(1), Length(self.has_keypad.into())]).areas(body);
        let [board, memo, words] = match look.room {
            Room::Tight => self.divide(above),
            Room::Usual | Room::Ample => self.frame(canvas, stage),
        };
        let mut clicks = vec![(board, PanelAction::Memo(MemoAction::Close))];
        let under_the_answer = self.draw_board(canvas, board);
        let keys = Keypad {
            look,
            memo: self.board.memo,
        }
        .draw(
            look.room.choose(keypad, under_the_answer, under_the_answer),
            canvas.buffer,
        );
        clicks.extend(keys.into_iter().map(|(area, typing)| (area, PanelAction::Type(typing))));
        let cells = self.memo.draw(memo, canvas.buffer);
        clicks.extend(
            cells
                .into_iter()
                .map(|(area, cell)| (area, PanelAction::Memo(MemoAction::Mark(cell)))),
        );
        let lines = self.speech.lines(words.as_size());
        let viewport = ScrolledText::new(look, lines, self.board.scroll).draw(words, canvas.buffer);
        if viewport.total > viewport.visible {
            canvas.viewport = Some(viewport);
        }
        clicks
    }

    /// With no room for titles, the words take what the memo and the clues leave.
    fn divide(&self, area: Rect) -> [Rect; 3] {
        const FEWEST_LINES: u16 = 2;
        let memo_height = memo::height(self.memo.rules);
        let width = area.width - 1;
        let lines = self.speech.lines(Size::new(width, 0)).len() as u16;
        let board_height = self.board.rows().min(area.height.into()) as u16 + self.answer_height(Room::Tight);
        let room = area
            .height
            .saturating_sub(memo_height.max(board_height))
            .max(FEWEST_LINES);
        let [top, words] = Layout::vertical([Fill(1), Length(lines.min(room))]).areas(area);
        let [board, memo] = Layout::horizontal([Fill(1), Length(memo::NARROWEST.max(area.width / 2))]).areas(top);
        [
            board,
            Rect {
                height: memo_height,
                ..memo
            }
            .intersection(memo),
            Rect { width, ..words },
        ]
    }

    /// Draws the three panels, and returns their insides.
    fn frame<Action>(&self, canvas: &mut Canvas<Action>, area: Rect) -> [Rect; 3] {
        let look = canvas.look;
        let gap = look.room.choose(0, 0, 1);
        let [left, right] = Layout::horizontal([Fill(19), Fill(20)]).spacing(3 * gap).areas(area);
        let row_height = look.room.choose(1, 2, TileSize::MEDIUM.height);
        let rows = self.board.rows().clamp(4, left.height.into()) as u16;
        let height = rows * row_height + self.answer_height(look.room) + 2 * u16::from(self.has_keypad) + 3;
        let is_in_memo = self.memo.cursor.is_some();
        let board = Panel::new(look, &self.title)
            .note(self.note.as_str())
            .emphasis(Emphasis::when(self.has_keypad && !is_in_memo))
            .draw(Rect { height, ..left }.intersection(left), canvas.buffer);

        let memo_height = (1 + gap) * memo::height(self.memo.rules) + 2;
        let room = Size::new(right.width - 4, right.height.saturating_sub(memo_height + gap + 2));
        let words_height = (self.speech.lines(room).len() as u16).min(room.height) + 2;
        let [memo, words] = Layout::vertical([memo_height, words_height]).spacing(gap).areas(right);
        let memo = self.memo.panel().draw(memo, canvas.buffer);
        let words = Panel::new(look, &self.speech.title)
            .note(self.speech.note.as_str())
            .draw(words, canvas.buffer);
        [board, memo, words]
    }

    fn answer_height(&self, room: Room) -> u16 {
        let usual = if self.answer.len() > 3 {
            TileSize::MEDIUM
        } else {
            TileSize::LARGE
        };
        room.choose(1, usual.height, TileSize::LARGE.height + 2) * u16::from(!self.answer.is_empty())
    }

    /// Returns the row that is left for the keypad.
    fn draw_board<Action>(&self, canvas: &mut Canvas<Action>, area: Rect) -> Rect {
        let look = canvas.look;
        let is_tight = look.room == Room::Tight;
        let keypad_height = u16::from(self.has_keypad && !is_tight);
        let air = u16::from(!is_tight && area.height > self.board.rows() as u16 + self.answer_height(look.room) + 3);
        let rows = [
            Length(air),
            Fill(1),
            Length(self.answer_height(look.room)),
            Length(air * keypad_height),
            Length(keypad_height),
        ];
        let [_, clues, answer, _, keypad] = Layout::vertical(rows).areas(area);
        canvas.viewport = Some(self.board.draw(clues, canvas.buffer));
        let tiles = self.answer.clone();
        TileRow { look, tiles }.render(answer, canvas.buffer);
        keypad
    }
}
