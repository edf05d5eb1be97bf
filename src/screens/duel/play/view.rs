//! A duel under way: both boards, the call of the inning, and the memo of whoever is at the keyboard.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Style;
use ratatui::text::Span;
use ratatui::widgets::Widget;

use super::{Action, DuelPlay};
use crate::app::Caption;
use crate::domain::baseball::duel::{Rival, Side};
use crate::screens::duel::boards::{self, Heading};
use crate::screens::duel::faces::Face;
use crate::screens::duel::waiting::news;
use crate::text::Lang;
use crate::ui::canvas::{Canvas, Render};
use crate::ui::geometry::below;
use crate::ui::look::{Emphasis, Room};
use crate::ui::widgets::history::History;
use crate::ui::widgets::memo::{self, MemoGrid};
use crate::ui::widgets::panel::Panel;
use crate::ui::widgets::spotlight::Spotlight;
use crate::ui::widgets::write;
use crate::ui::{guessing, theme, typeset};

/// With this few codes left, the computer's next guess is a real threat.
const DANGER: usize = 3;

impl Render for DuelPlay {
    fn render(&self, canvas: &mut Canvas<Action>, body: Rect) -> Caption {
        let look = canvas.look;
        let lang = look.lang;
        let record = &self.record;
        let grid = MemoGrid {
            look,
            memo: &record.memos[self.at_keyboard()],
            rules: record.duel.rules(),
            cursor: self.panel.memo_pad.cursor,
            lit: Spotlight::default(),
        };
        if look.room == Room::Tight {
            draw_tightly(canvas, body, self, &grid);
        } else {
            let stage = canvas.stage(body);
            draw_with_panels(canvas, stage, self, &grid);
        }

        let mut note = lang.running_score(&record.rival, self.standing);
        if look.room > Room::Tight {
            note = format!("{note} {} {}", look.glyphs.dot, lang.rule_set(record.duel.rules()));
        }
        Caption {
            title: lang.duel(),
            note,
        }
    }
}

fn draw_with_panels(canvas: &mut Canvas<Action>, area: Rect, screen: &DuelPlay, grid: &MemoGrid) {
    let look = canvas.look;
    let lang = look.lang;
    let record = &screen.record;
    let memo_height = look.room.choose(0, 1, 2) * memo::height(grid.rules) + 2;
    let [top, bottom] = Layout::vertical([Fill(1), Length(memo_height)])
        .spacing(look.room.choose(0, 0, 1))
        .areas(area);
    for (side, place) in Side::BOTH.into_iter().zip(boards::places(look, top)) {
        draw_side(canvas, place, screen, side);
    }
    // Each friend's memo lies under their own board.
    let places = boards::places(look, bottom);
    let inside = grid.panel().draw(places[screen.at_keyboard()], canvas.buffer);
    guessing::draw_memo(canvas, inside, grid, Action::Panel);

    let mut words = Panel::new(look, &inning(lang, screen)).draw(places[screen.at_keyboard().other()], canvas.buffer);
    if let Rival::Computer(level) = record.rival {
        let [face, rest] = Layout::horizontal([Length(Face::size(look).width), Fill(1)])
            .spacing(1)
            .areas(words);
        Face { look, level }.render(face, canvas.buffer);
        words = rest;
    }
    let (text, style) = call(lang, screen);
    write::centred(canvas.buffer, words, typeset::wrap(&text, words.width, style));
}

/// The open memo takes the place of the other side's board.
fn draw_tightly(canvas: &mut Canvas<Action>, area: Rect, screen: &DuelPlay, grid: &MemoGrid) {
    let look = canvas.look;
    let (mut text, style) = call(look.lang, screen);
    let is_calm = screen
        .link
        .as_ref()
        .is_none_or(|link| news(look.lang, link, "").is_none());
    if is_calm && screen.panel.entry.refusal.is_none() && !screen.record.duel.is_over() {
        text = format!("{}. {text}", inning(look.lang, screen));
    }
    let words = typeset::wrap(&text, area.width, style);
    let rows = [
        Fill(1),
        Length(u16::from(words.len() <= 2)),
        Length(words.len().clamp(2, 3) as u16),
    ];
    let [top, keypad, below] = Layout::vertical(rows).areas(area);
    write::centred(canvas.buffer, below, words);
    if !screen.is_done_guessing() {
        guessing::draw_keypad(canvas, keypad, grid.memo, Action::Panel);
    }
    if grid.cursor.is_none() {
        for (side, place) in Side::BOTH.into_iter().zip(boards::places(look, top)) {
            draw_side(canvas, place, screen, side);
        }
        return;
    }
    let [left, right] = Layout::horizontal([Fill(1), Length(memo::NARROWEST.max(area.width / 2))]).areas(top);
    draw_side(canvas, left, screen, screen.at_keyboard());
    guessing::draw_memo(canvas, right, grid, Action::Panel);
}

/// The next half of the inning is not called until the board has been passed on.
fn inning(lang: Lang, screen: &DuelPlay) -> String {
    let record = &screen.record;
    match screen.passing.and_then(|side| record.duel.clues(side).last()) {
        Some(clue) => format!("{}: {}", clue.guess, lang.score(clue.score)),
        None if record.duel.is_over() => String::new(),
        None => lang.half_inning(&record.duel),
    }
}

fn draw_side(canvas: &mut Canvas<Action>, area: Rect, screen: &DuelPlay, side: Side) {
    let look = canvas.look;
    let lang = look.lang;
    let record = &screen.record;
    let duel = &record.duel;
    let is_at_bat = screen.passing.or(duel.at_bat()) == Some(side);
    let is_at_keyboard = side == screen.at_keyboard();
    let name = lang.side_name(&record.rival, side);
    let codes_left = |count| {
        look.room
            .choose(lang.few_left(count), lang.numbers_left(count), lang.numbers_left(count))
    };
    let note = match (screen.codes_left, side) {
        (None, _) => Span::default(),
        (Some(_), Side::Player) => Span::default(),
        (Some(_), Side::Rival) if duel.has_hit(side) => Span::styled(lang.home_run(), theme::PRIZE),
        (Some(codes @ ..=DANGER), Side::Rival) => Span::styled(codes_left(codes) + "!", theme::STRONG.reversed()),
        (Some(codes), Side::Rival) => Span::raw(codes_left(codes)),
    };
    let own_secret = record.secrets[Side::Player].filter(|_| !matches!(record.rival, Rival::Friend(_)));
    let name = match (own_secret, side, look.room == Room::Tight) {
        (Some(secret), Side::Rival, false) => lang.after_your_number(&name, secret),
        (Some(secret), Side::Player, true) => lang.with_own_number(&name, secret),
        _ => name,
    };
    let heading = Heading {
        name: if is_at_bat && look.room == Room::Tight {
            format!("{} {name}", look.glyphs.pointer)
        } else {
            name
        },
        note,
        emphasis: Emphasis::when(is_at_bat && !screen.panel.is_in_memo()),
    };
    let inside = heading.draw(canvas, area);
    let is_typed_on = is_at_keyboard && !screen.is_done_guessing();
    let board = History {
        entry: is_typed_on.then(|| guessing::typed(&screen.panel.entry, screen.is_guessing())),
        sized_for: 1 + duel.clues(Side::Player).len().max(duel.clues(Side::Rival).len()),
        ..History::new(
            look,
            duel.rules().digits(),
            duel.clues(side),
            &record.memos[side],
            screen.panel.history,
        )
    };
    let has_keypad = look.room > Room::Tight;
    let [list, keypad] = Layout::vertical([Fill(1), Length(has_keypad.into())]).areas(below(inside, has_keypad.into()));
    guessing::draw_history(canvas, list, &board);
    if is_typed_on {
        guessing::draw_keypad(canvas, keypad, board.memo, Action::Panel);
    }
}

/// Returns the message that matters most at this point of the game.
fn call(lang: Lang, screen: &DuelPlay) -> (String, Style) {
    let rival = lang.side_name(&screen.record.rival, Side::Rival);
    let news = screen.link.as_ref().and_then(|link| news(lang, link, &rival));
    let refusal = screen.panel.entry.refusal.map(|reason| guessing::refusal(lang, reason));
    match (news, refusal) {
        (Some(news), Some(refusal)) => return (format!("{news} {refusal}"), theme::STRONG),
        (Some(news), None) => return (news, theme::STRONG),
        (None, Some(refusal)) => return (refusal, theme::BAD),
        (None, None) => {}
    }
    let record = &screen.record;
    let batter = record.duel.at_bat().unwrap_or(Side::Player);
    let name = |side| lang.side_name(&record.rival, side);
    let is_last_turn = record.duel.has_hit(batter.other());
    let is_in_danger = screen.codes_left.is_some_and(|codes| codes <= DANGER);
    match (&record.rival, batter) {
        (_, _) if record.duel.is_over() => (lang.is_opening(&rival), theme::MUTED),
        (_, _) if let Some(guess) = screen.unscored => (lang.awaits_score(guess), theme::MUTED),
        (Rival::Live(_), Side::Rival) if !is_last_turn && let Some(&guess) = screen.waiting_guesses.front() => (
            format!("{} {}", lang.is_thinking(&rival), lang.guess_is_ready(guess)),
            theme::MUTED,
        ),
        (_, _) if screen.passing.is_some() => (lang.pass_the_board(&name(batter)), theme::STRONG),
        (Rival::Computer(_) | Rival::Live(_), Side::Player) if is_last_turn => {
            (lang.last_chance(&rival), theme::STRONG)
        }
        (_, _) if is_last_turn => (lang.last_chance_for(&name(batter)), theme::STRONG),
        (Rival::Friend(_), _) => (lang.to_bat(&name(batter)), theme::ACCENT),
        (_, Side::Rival) => (lang.is_thinking(&name(batter)), theme::MUTED),
        (_, Side::Player) if is_in_danger => (lang.may_hit(&rival), theme::STRONG),
        (_, Side::Player) => (lang.your_turn().to_owned(), theme::ACCENT),
    }
}
