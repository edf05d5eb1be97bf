//! The number, how the game went, and its review.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::{Action, GameResult, Occasion, turns};
use crate::app::Caption;
use crate::domain::baseball::progress::{self, Loss};
use crate::domain::baseball::{Outcome, Statistics};
use crate::text::Lang;
use crate::ui::canvas::{Canvas, Render};
use crate::ui::geometry::centre;
use crate::ui::look::{Look, Room};
use crate::ui::widgets::art::Font;
use crate::ui::widgets::confetti::Confetti;
use crate::ui::widgets::count::Count;
use crate::ui::widgets::panel::Panel;
use crate::ui::widgets::tiles::{Tile, TileRow, TileSize, TileState};
use crate::ui::widgets::{clues, write};
use crate::ui::{theme, typeset};

const NARROWEST_SUMMARY: u16 = 26;
/// Keeps the count from reading as one more digit of the number.
const GAP: u16 = 4;
const SHORTEST_REVIEW: u16 = 8;

impl Render for GameResult {
    fn render(&self, canvas: &mut Canvas<Action>, body: Rect) -> Caption {
        let look = canvas.look;
        let area = canvas.stage(body);
        let frames = match look.room {
            Room::Tight => {
                draw_as_text(canvas, area, self);
                Vec::new()
            }
            Room::Usual => draw_in_panels(canvas, area, self, TileSize::LARGE),
            Room::Ample => draw_in_panels(canvas, area, self, TileSize::HUGE),
        };
        if let Some(progress) = self.celebration.progress() {
            let confetti = Confetti {
                look,
                progress,
                keep_out: &frames,
            };
            confetti.render(body, canvas.buffer);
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
        let accuracy = loss(screen).map(|loss| format!("  {}", lang.accuracy_of(screen.game.rules, loss)));
        let number = Span::raw(format!("{} ", lang.number_was())) + clues::spaced(screen.game.secret);
        lines.push(number + Span::raw(accuracy.unwrap_or_default()));
    }
    lines.extend(verdict(look, screen, area.width));
    let height = (lines.len() as u16).min(area.height.saturating_sub(FEWEST_TURNS));
    let [top, below] = Layout::vertical([Length(height), Fill(1)]).areas(area);
    write::lines(canvas.buffer, top, lines);
    turns::draw(canvas, below, screen);
}

/// Returns the areas that it framed.
fn draw_in_panels(canvas: &mut Canvas<Action>, area: Rect, screen: &GameResult, size: TileSize) -> Vec<Rect> {
    let look = canvas.look;
    let lang = look.lang;
    let game = &screen.game;
    let air = look.room.choose(0, 0, 1);
    let moment_height = size.height + 3 + air;
    let review_height = (game.attempts().min(area.height.into()) as u16 * (1 + air) + 8).max(SHORTEST_REVIEW);
    let stack = centre(area, area.width, moment_height + 2 * air + review_height);
    let [moment, review] = Layout::vertical([Length(moment_height), Fill(1)])
        .spacing(2 * air)
        .areas(stack);
    let inside = Panel::new(look, &headline(lang, screen)).draw(moment, canvas.buffer);
    draw_moment(canvas, centre(inside, inside.width, size.height), screen);

    let title = if game.is_over() { lang.review() } else { lang.history() };
    let totals = screen
        .review
        .as_ref()
        .filter(|_| !matches!(screen.occasion, Occasion::Practice(_)));
    let panel = centre(review, look.room.choose(0, review.width, 100), review.height);
    let inside = Panel::new(look, title)
        .note(totals.map(|review| lang.review_totals(review)).unwrap_or_default())
        .draw(panel, canvas.buffer);
    let mut verdict = verdict(look, screen, inside.width);
    if screen.review.as_ref().is_some_and(|review| !review.is_proven()) {
        verdict.push(Line::styled(lang.estimate_note(), theme::MUTED));
    }
    let has_room = verdict.len() + game.attempts() + 3 <= inside.height.into();
    let rows = [Length(verdict.len() as u16 + 2 * u16::from(has_room)), Fill(1)];
    let [verdict_area, table] = Layout::vertical(rows).areas(inside);
    write::centred(canvas.buffer, verdict_area, verdict);
    turns::draw(canvas, table, screen);
    vec![moment, panel]
}

/// The number, the count and the accuracy in lights, and how the game stands to par and to earlier ones.
fn draw_moment(canvas: &mut Canvas<Action>, area: Rect, screen: &GameResult) {
    let look = canvas.look;
    let lang = look.lang;
    let game = &screen.game;
    let length = game.rules.digits();
    let tiles = match game.outcome {
        Outcome::Won => Tile::all_of(game.secret, TileState::Winning),
        Outcome::GaveUp => Tile::all_of(game.secret, TileState::Plain),
        Outcome::Unfinished => Tile::alike(Some('?'), TileState::Unused, length),
    };
    let size = TileSize::within(Size::new(area.width - NARROWEST_SUMMARY - GAP, area.height), length);
    let is_huge = size == TileSize::HUGE;
    let count = |figure, word| Count {
        look,
        figure,
        word,
        style: theme::STRONG,
        font: if is_huge { Font::Bold } else { Font::Small },
    };
    let loss = loss(screen);
    let mut counts = vec![count(game.attempts(), lang.guesses_word(game.attempts()))];
    if let Some(loss) = loss.filter(|loss| is_huge && loss.is_proven) {
        let accuracy = progress::accuracy(game.rules, loss.guesses);
        counts.push(count(progress::percent(accuracy), lang.accuracy_word()));
    }
    let counts_width = |counts: &[Count]| counts.iter().map(|count| count.width() + GAP).max().unwrap_or(0);
    let number_width = size.row_width(length) + GAP;
    while number_width + counts_width(&counts) + NARROWEST_SUMMARY > area.width && counts.pop().is_some() {}
    let [number, lights, words] =
        Layout::horizontal([Length(number_width), Length(counts_width(&counts)), Fill(1)]).areas(area);
    TileRow { look, tiles }.draw(centre(number, number.width, size.height), canvas.buffer, size);

    let mut parts = summary(lang, screen);
    if let Some(loss) = loss.filter(|_| counts.len() < 2) {
        parts.insert(0, (lang.accuracy_of(game.rules, loss), theme::STRONG));
    }
    let places = Layout::vertical(vec![Fill(1); counts.len()]).split(lights);
    for (count, &place) in counts.into_iter().zip(places.iter()) {
        let place = centre(place, place.width, count.height());
        count.render(place, canvas.buffer);
    }
    let lines: Vec<Line> = parts
        .iter()
        .flat_map(|(text, style)| wrap_styled(text, words.width, *style))
        .collect();
    write::lines(canvas.buffer, centre(words, words.width, lines.len() as u16), lines);
}

/// Keeps a background behind the words alone, where a styled line would fill its row.
fn wrap_styled(text: &str, width: u16, style: Style) -> impl Iterator<Item = Line<'static>> {
    let lines = typeset::wrap(text, width, theme::PLAIN).into_iter();
    lines.map(move |line| Span::styled(line.to_string(), style).into())
}

/// A game that was not played from the start to the number has none, since it left out the hardest guesses.
fn loss(screen: &GameResult) -> Option<Loss> {
    let is_whole = screen.game.outcome == Outcome::Won && !matches!(screen.occasion, Occasion::Practice(_));
    screen.review.as_ref().filter(|_| is_whole).map(Loss::of)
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

/// The most telling sentences come first, since the last ones may not fit.
fn summary(lang: Lang, screen: &GameResult) -> Vec<(String, Style)> {
    let game = &screen.game;
    let is_won = game.outcome == Outcome::Won;
    let mut parts = Vec::new();
    parts.extend(lang.challenge_results(game).map(|results| (results, theme::STRONG)));
    match &screen.occasion {
        Occasion::Practice(_) => return vec![(lang.practice_is_unrecorded().to_owned(), theme::MUTED)],
        _ if is_won => parts.push((
            lang.against_par(game.attempts(), progress::par(game.rules)),
            theme::STRONG,
        )),
        _ if game.is_over() => parts.push((format!("{} {}", lang.number_was(), game.secret), theme::PLAIN)),
        _ => parts.push((lang.number_is_hidden().to_owned(), theme::MUTED)),
    }
    if let Occasion::JustPlayed { earlier, streak } = &screen.occasion {
        parts.extend(game.score().map(|guesses| against_best(lang, guesses, earlier)));
        let mut including = earlier.clone();
        including.add(game.outcome, game.score(), 1);
        if let (Some(best), Some(average)) = (including.best(), including.average()) {
            parts.push((lang.best_and_average(best, average), theme::PLAIN));
        }
        if let Some(streak) = streak {
            parts.push((
                format!("{}: {}", lang.streak(), lang.days(streak.current)),
                theme::STRONG,
            ));
        }
    }
    if is_won
        && !matches!(screen.occasion, Occasion::Duel(_))
        && let Some(reason) = lang.unscored_reason(game)
    {
        parts.push((lang.unscored(&reason), theme::MUTED));
    }
    if let Some(seed) = game.seed().filter(|_| game.is_over()) {
        parts.push((lang.seed_is(seed.as_str()), theme::MUTED));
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
        Some(review) => typeset::wrap(&look.lang.verdict(review.verdict()), width, theme::STRONG),
        None if screen.awaits_review() => vec![Line::styled(look.lang.reviewing(), theme::MUTED)],
        None => Vec::new(),
    }
}
