//! A duel under way: both boards, the call of the inning, and the memo of whoever is at the keyboard.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::boards;
use super::boards::NamedBoard;
use crate::app::Caption;
use crate::app::screens::duel::play::{Action, DuelPlay};
use crate::domain::baseball::duel::{Rival, Side};
use crate::text::Lang;
use crate::ui::canvas::{Canvas, Draw};
use crate::ui::geometry::centre;
use crate::ui::look::{Emphasis, Look, Room};
use crate::ui::screens::guessing;
use crate::ui::widgets::memo::MemoGrid;
use crate::ui::widgets::scoreboard::Board;
use crate::ui::widgets::{memo, write};
use crate::ui::{theme, typeset};

/// With this few codes left, the computer's next guess is a real threat.
const DANGER: usize = 3;

impl Draw for DuelPlay {
    fn draw(&self, canvas: &mut Canvas<Action>, body: Rect) -> Caption {
        let look = canvas.look;
        let lang = look.lang;
        let record = &self.record;
        let sides = Side::BOTH.map(|side| named_board(look, self, side));
        let grid = MemoGrid {
            look,
            memo: &record.memos[self.at_keyboard()],
            rules: record.duel.rules(),
            cursor: self.panel.memo_pad.cursor,
        };
        if look.room == Room::Tight {
            draw_tightly(canvas, body, self, &sides, &grid);
        } else {
            let area = centre(
                body.inner(Margin::new(1, 0)),
                look.room.choose(0, 110, 150),
                body.height,
            );
            let memo_height = look.room.choose(0, 1, 2) * memo::height(grid.rules);
            let [top, below] = Layout::vertical([Fill(1), Length(memo_height)]).areas(area);
            boards::draw(canvas, top, &sides);
            // Each friend's memo lies under their own board.
            let places: [Rect; 2] = Layout::horizontal([Fill(1), Fill(1)]).spacing(1).areas(below);
            guessing::draw_memo(canvas, places[self.at_keyboard()], &grid, Action::Panel);
            let words = places[self.at_keyboard().other()].inner(Margin::new(1, 0));
            let (text, style) = call(lang, self);
            let mut lines = vec![Line::styled(lang.half_inning(&record.duel), theme::STRONG)];
            lines.extend(typeset::wrap(&text, words.width, style));
            write::centred(canvas.buffer, words, lines);
        }

        let mut note = lang.running_score(&record.rival, self.standing);
        if look.room > Room::Tight {
            note = format!("{note} {} {}", look.glyphs.dot, lang.rule_set(record.duel.rules()));
        }
        Caption {
            title: lang.duel(),
            note,
            help: lang.duel_help(),
        }
    }
}

/// The open memo takes the place of the other side's board.
fn draw_tightly(canvas: &mut Canvas<Action>, area: Rect, screen: &DuelPlay, sides: &[NamedBoard; 2], grid: &MemoGrid) {
    let look = canvas.look;
    let (mut text, style) = call(look.lang, screen);
    if screen.panel.entry.refusal.is_none() {
        text = format!("{}. {text}", look.lang.half_inning(&screen.record.duel));
    }
    let words = typeset::wrap(&text, area.width, style);
    let [top, below] = Layout::vertical([Fill(1), Length(words.len().clamp(2, 3) as u16)]).areas(area);
    write::centred(canvas.buffer, below, words);
    if grid.cursor.is_none() {
        boards::draw(canvas, top, sides);
        return;
    }
    let own = &sides[screen.at_keyboard()];
    let [left, right] = Layout::horizontal([Fill(1), Length(memo::NARROWEST.max(area.width / 2))]).areas(top);
    let layout = own.board.layout(left.width - 1, left.height);
    canvas.viewport = Some(own.draw(left, canvas.buffer, layout));
    guessing::draw_memo(canvas, right, grid, Action::Panel);
}

fn named_board<'a>(look: Look, screen: &'a DuelPlay, side: Side) -> NamedBoard<'a> {
    let lang = look.lang;
    let record = &screen.record;
    let duel = &record.duel;
    let is_at_bat = duel.at_bat() == Some(side);
    let is_at_keyboard = side == screen.at_keyboard();
    let name = lang.side_name(&record.rival, side);
    let codes_left = |count| {
        look.room
            .choose(lang.few_left(count), lang.codes_left(count), lang.codes_left(count))
    };
    let note = match (screen.codes_left, side) {
        (None, _) => Span::default(),
        (Some(_), Side::Player) => Span::styled(lang.own_secret(record.secrets[side]), theme::MUTED),
        (Some(_), Side::Rival) if duel.has_hit(side) => Span::styled(lang.home_run(), theme::BAD),
        (Some(codes @ ..=DANGER), Side::Rival) => Span::styled(codes_left(codes) + "!", theme::BAD),
        (Some(codes), Side::Rival) => Span::raw(codes_left(codes)),
    };
    NamedBoard {
        name: if is_at_bat {
            Span::styled(format!("{} {name}", look.glyphs.pointer), theme::HEADING)
        } else {
            Span::styled(format!("  {name}"), theme::STRONG)
        },
        note,
        board: Board {
            entry: (is_at_keyboard && !screen.is_done_guessing()).then(|| guessing::typed(&screen.panel.entry)),
            emphasis: Emphasis::when(if is_at_keyboard {
                screen.is_guessing()
            } else {
                is_at_bat
            }),

            dark_lamps: screen.lamps[side].dark(),
            ..Board::new(
                look,
                duel.rules().digits(),
                duel.clues(side),
                &record.memos[side],
                screen.panel.history,
            )
        },
    }
}

/// Returns the message that matters most at this point of the game.
fn call(lang: Lang, screen: &DuelPlay) -> (String, Style) {
    if let Some(reason) = screen.panel.entry.refusal {
        return (guessing::refusal(lang, reason), theme::BAD);
    }
    let record = &screen.record;
    let batter = record.duel.at_bat().unwrap_or(Side::Player);
    let name = |side| lang.side_name(&record.rival, side);
    let is_last_turn = record.duel.has_hit(batter.other());
    let is_in_danger = screen.codes_left.is_some_and(|codes| codes <= DANGER);
    match (&record.rival, batter) {
        (Rival::Computer(_), Side::Player) if is_last_turn => (lang.last_chance(&name(Side::Rival)), theme::BAD),
        (_, _) if is_last_turn => (lang.last_chance_for(&name(batter)), theme::GOOD),
        (Rival::Friend(_), _) => (lang.to_bat(&name(batter)), theme::ACCENT),
        (Rival::Computer(_), Side::Rival) => (lang.is_thinking(&name(batter)), theme::MUTED),
        (Rival::Computer(_), Side::Player) if is_in_danger => (lang.may_hit(&name(Side::Rival)), theme::BAD),
        (Rival::Computer(_), Side::Player) => (lang.your_turn().to_owned(), theme::ACCENT),
    }
}
