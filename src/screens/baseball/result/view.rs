//! The number, how the game went, and its review.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::{Action, GameResult, Occasion, turns};
use crate::app::Caption;
use crate::domain::baseball::{Outcome, Statistics};
use crate::text::Lang;
use crate::ui::canvas::{Canvas, Render};
use crate::ui::geometry::below;
use crate::ui::look::{Look, Room};
use crate::ui::widgets::tiles::{Tile, TileRow, TileState};
use crate::ui::widgets::winning_number::WinningNumber;
use crate::ui::widgets::{clues, write};
use crate::ui::{theme, typeset};

impl Render for GameResult {
    fn render(&self, canvas: &mut Canvas<Action>, body: Rect) -> Caption {
        let look = canvas.look;
        let stage = canvas.stage(body);
        if look.room == Room::Tight {
            draw_as_text(canvas, stage, self);
        } else {
            let [band, rest] = Layout::vertical([Length(look.room.choose(0, 7, 14)), Fill(1)]).areas(stage);
            draw_number(
                canvas,
                Rect {
                    x: body.x,
                    width: body.width,
                    ..band
                },
                self,
            );
            draw_account(canvas, below(rest, 1).inner(Margin::new(1, 0)), self);
        }

        let lang = look.lang;
        let rules = match self.game.daily_date() {
            Some(date) => format!("{} {date}", lang.daily()),
            None => lang.rule_set(self.game.rules),
        };
        let note = match &self.occasion {
            Occasion::Reopened(Some(number)) => format!("{} {} {rules}", lang.game_number(*number), look.glyphs.dot),
            Occasion::Practice(_) => lang.practice().to_owned(),
            Occasion::JustPlayed { .. } | Occasion::Reopened(None) | Occasion::Duel(_) => rules,
        };
        Caption {
            title: lang.result(),
            note,
        }
    }
}

fn draw_as_text(canvas: &mut Canvas<Action>, area: Rect, screen: &GameResult) {
    const FEWEST_TURNS: u16 = 4;
    let look = canvas.look;
    let lang = look.lang;
    let mut lines = vec![Line::styled(headline(lang, screen), theme::STRONG)];
    if screen.game.is_over() {
        lines.push(Span::raw(format!("{} ", lang.number_was())) + clues::spaced(screen.game.secret));
    }
    lines.extend(verdict(look, screen, area.width));
    let height = (lines.len() as u16).min(area.height.saturating_sub(FEWEST_TURNS));
    let [top, below] = Layout::vertical([Length(height), Fill(1)]).areas(area);
    write::lines(canvas.buffer, top, lines);
    turns::draw(canvas, below, screen);
}

fn draw_number(canvas: &mut Canvas<Action>, area: Rect, screen: &GameResult) {
    let (look, game) = (canvas.look, &screen.game);
    let tiles = match game.outcome {
        Outcome::Won => {
            let (number, progress) = (game.secret, screen.celebration.progress());
            return WinningNumber { look, number, progress }.render(area, canvas.buffer);
        }
        Outcome::GaveUp => Tile::all_of(game.secret, TileState::Plain),
        Outcome::Unfinished => Tile::alike(Some('?'), TileState::Unused, game.rules.digits()),
    };
    TileRow { look, tiles }.render(below(area, 1), canvas.buffer);
}

/// How it went, the guesses, and where it was won or lost.
fn draw_account(canvas: &mut Canvas<Action>, area: Rect, screen: &GameResult) {
    let look = canvas.look;
    let lang = look.lang;
    let mut lines = vec![Line::styled(headline(lang, screen), theme::STRONG)];
    for (text, style) in summary(lang, screen) {
        let sentence = Span::styled(look.cut(&text, area.width.into()), style);
        match lines[1..].last_mut() {
            Some(line) if line.width() + sentence.width() < area.width.into() => {
                line.extend([Span::raw(" "), sentence])
            }
            _ => lines.push(sentence.into()),
        }
    }
    let mut verdict = verdict(look, screen, area.width);
    verdict.extend(
        screen
            .review
            .is_some()
            .then(|| Line::styled(lang.press_for_why(), theme::MUTED)),
    );
    let words = (lines.len() + verdict.len()) as u16;
    let air =
        look.room.choose(0, 1, 2) * u16::from(usize::from(words) + screen.game.attempts() + 2 <= area.height.into());
    // The verdict follows the guesses, so that they do not drift apart in a tall window.
    let table_height = look.room.choose(1, 1, 2) * screen.game.attempts().min(area.height.into()) as u16;
    let rest = area.height.saturating_sub(words + 2 * air);
    let rows = [lines.len() as u16, table_height.min(rest), verdict.len() as u16].map(Length);
    let [above, table, beneath] = Layout::vertical(rows).spacing(air).areas(area);
    write::centred(canvas.buffer, above, lines);
    turns::draw(canvas, table, screen);
    write::lines(canvas.buffer, beneath, verdict.into_iter().map(Line::centered));
}

fn headline(lang: Lang, screen: &GameResult) -> String {
    let game = &screen.game;
    let guesses = lang.guesses(game.attempts());
    match (&screen.occasion, game.outcome) {
        (Occasion::Duel(name), Outcome::Won) => lang.side_hit(name, &guesses),
        (Occasion::Duel(name), _) => lang.side_missed(name, &guesses),
        (Occasion::JustPlayed { .. }, Outcome::Won) => format!("{} {}", lang.home_run(), lang.outcome_of(game)),
        (_, _) => lang.outcome_of(game),
    }
}

fn summary(lang: Lang, screen: &GameResult) -> Vec<(String, Style)> {
    let game = &screen.game;
    let is_won = game.outcome == Outcome::Won;
    let mut parts = Vec::new();
    parts.extend(lang.challenge_results(game).map(|results| (results, theme::STRONG)));
    match &screen.occasion {
        Occasion::Practice(_) => return vec![(lang.practice_is_unrecorded().to_owned(), theme::MUTED)],
        _ if is_won => {}
        _ if game.is_over() => parts.push((format!("{} {}.", lang.number_was(), game.secret), theme::PLAIN)),
        _ => parts.push((lang.number_is_hidden().to_owned(), theme::MUTED)),
    }
    if let Occasion::JustPlayed { earlier, dailies } = &screen.occasion {
        parts.extend(game.score().map(|guesses| against_best(lang, guesses, earlier)));
        parts.extend(
            dailies
                .as_ref()
                .map(|dailies| (lang.reason_to_return(dailies), theme::ACCENT)),
        );
    }
    if is_won
        && !matches!(screen.occasion, Occasion::Duel(_))
        && let Some(reason) = lang.unscored_reason(game)
    {
        parts.push((lang.unscored(&reason), theme::MUTED));
    }
    parts
}

fn against_best(lang: Lang, guesses: usize, earlier: &Statistics) -> (String, Style) {
    match earlier.best() {
        None => (lang.first_scored_win().to_owned(), theme::PLAIN),
        Some(best) if guesses < best => (format!(" {} ", lang.new_best()), theme::PRIZE),
        Some(best) if guesses == best => (lang.equals_best().to_owned(), theme::STRONG),
        Some(best) => (lang.short_of_best(guesses - best), theme::PLAIN),
    }
}

fn verdict(look: Look, screen: &GameResult, width: u16) -> Vec<Line<'static>> {
    match &screen.review {
        Some(review) => typeset::wrap(&look.lang.turning_point(review), width, theme::STRONG),
        None if screen.awaits_review() => vec![Line::styled(look.lang.reviewing(), theme::MUTED)],
        None => Vec::new(),
    }
}
