//! The title scene, and the menu with what waits behind each entry.

use crossterm::event::KeyCode;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Sparkline, Widget};

use super::news::News;
use super::title_scene::TitleScene;
use super::{Action, Entry, Menu, PRIZES_KEYS, USUAL_KEYS};
use crate::app::Caption;
use crate::domain::baseball::progress;
use crate::domain::racing::RaceRecord;
use crate::screens::baseball::dailies::Dailies;
use crate::ui::canvas::{Canvas, Render};
use crate::ui::geometry::centre;
use crate::ui::look::{Emphasis, Look, Room};
use crate::ui::widgets::art::{Drawing, Typed};
use crate::ui::widgets::panel::Panel;
use crate::ui::widgets::write;
use crate::ui::{theme, typeset};

/// Every column has rows for this many entries under its first.
const SLOTS: u16 = 4;

/// A line about an entry.
enum Note {
    /// What the entry is, for someone who has not tried it.
    About(&'static str),
    News(String),
    /// News that a key of its own opens.
    Shortcut(KeyCode, String, Action),
}

impl Note {
    fn span(&self, look: Look, width: u16) -> Span<'static> {
        match self {
            Self::About(text) => Span::styled(look.cut(text, width.into()), theme::MUTED),
            Self::News(text) => Span::styled(look.cut(text, width.into()), theme::PLAIN),
            Self::Shortcut(key, text, _) => {
                Span::styled(look.cut(&format!("{key} {text}"), width.into()), theme::PLAIN)
            }
        }
    }
}

impl Render for Menu {
    fn render(&self, canvas: &mut Canvas<Action>, body: Rect) -> Caption {
        let look = canvas.look;
        let nothing = News::default();
        let news = self.news.as_ref().unwrap_or(&nothing);
        if look.room == Room::Tight {
            draw_as_list(canvas, body, self.selected, news);
        } else {
            let pitch = look.room.choose(1, 1, 2);
            let [top, below] = Layout::vertical([Fill(1), Length((SLOTS + 3) * pitch + 2)]).areas(body);
            draw_title(canvas, top);
            let area = centre(below, look.room.choose(0, 100, 150), below.height).inner(Margin::new(1, pitch - 1));
            let columns = Layout::horizontal([Fill(35), Fill(19), Fill(24)])
                .spacing(2 * pitch - 2)
                .split(area);
            for (entries, &column) in Entry::COLUMNS.into_iter().zip(columns.iter()) {
                draw_column(canvas, column, entries, self.selected, news);
            }
        }
        Caption {
            title: "",
            note: look.lang.tagline().to_owned(),
        }
    }
}

fn draw_title(canvas: &mut Canvas<Action>, area: Rect) {
    let look = canvas.look;
    if look.has_scenery {
        return TitleScene.render(area, canvas.buffer);
    }
    let drawing = Drawing::LOGO.scaled(look.room.choose(1, 1, 2));
    let size = drawing.size();
    let whole = centre(area, size.width, size.height / 2 + 3);
    Typed {
        drawing,
        style: theme::ACCENT,
        is_ascii: look.ascii,
    }
    .render(whole, canvas.buffer);
    let glyphs = look.glyphs;
    let road = glyphs
        .bar
        .repeat(usize::from(size.width) - typeset::width(glyphs.car) - 6);
    let line = Span::styled(road + glyphs.car, theme::car(0)) + Span::raw(format!("    {}", glyphs.chequer.repeat(2)));
    write::line(
        canvas.buffer,
        Rect {
            y: whole.bottom() - 1,
            height: 1,
            ..whole
        },
        line,
    );
}

/// The entry's key and name, padded to `width`.
fn label(look: Look, entry: Entry, selected: Entry, width: usize) -> Line<'static> {
    let (key, name) = entry.label();
    let name = typeset::pad(name(look.lang), width);
    if entry == selected {
        Span::styled(format!("{}{key} {name}", look.glyphs.pointer), theme::SELECTED).into()
    } else {
        Span::styled(format!(" {key} "), theme::HEADING) + Span::styled(name, theme::STRONG)
    }
}

fn name_width(look: Look, entries: &[Entry]) -> usize {
    let widths = entries.iter().map(|entry| typeset::width(entry.label().1(look.lang)));
    widths.max().unwrap_or(0)
}

fn draw_as_list(canvas: &mut Canvas<Action>, body: Rect, selected: Entry, news: &News) {
    let look = canvas.look;
    let entries = Entry::COLUMNS.concat();
    let width = name_width(look, &entries);
    let area = centre(body, 56, entries.len() as u16 + 1);
    let title = Span::styled("H O M E ", theme::HEADING) + Span::styled("S T R E T C H", theme::STRONG);
    write::line(canvas.buffer, area, title.centered());
    for (entry, row) in entries.into_iter().zip(area.rows().skip(1)) {
        let is_first = Entry::COLUMNS.iter().any(|column| column[0] == entry);
        let indent = if is_first { 0 } else { 2 };
        let mut line = Line::from(" ".repeat(indent));
        line.extend(label(look, entry, selected, width + 2 - indent));
        line.push_span(" ");
        line.push_span(notes(look, entry, news)[0].span(look, row.width.saturating_sub(line.width() as u16)));
        write::line(canvas.buffer, row, line);
        canvas.on_click(row, Action::Open(entry));
    }
}

fn draw_column(canvas: &mut Canvas<Action>, area: Rect, entries: &[Entry], selected: Entry, news: &News) {
    let look = canvas.look;
    let inside = Panel::new(look, "")
        .emphasis(Emphasis::when(entries.contains(&selected)))
        .draw(area, canvas.buffer);
    // The labels bring their own margin.
    let inside = inside.outer(Margin::new(1, 0));
    let pitch = look.room.choose(1, 1, 2);
    let row = |y: u16| Rect { y, height: 1, ..inside }.intersection(area);
    let from = |x: u16, row: Rect| Rect { x: row.x + x, ..row }.intersection(row);
    let (first, rest) = (entries[0], &entries[1..]);

    // The first entry is the panel's title.
    write::line(
        canvas.buffer,
        row(area.y),
        label(look, first, selected, name_width(look, &[first]) + 1),
    );
    let about = from(3, row(inside.y + pitch - 1));
    write::line(
        canvas.buffer,
        about,
        notes(look, first, news)[0].span(look, about.width),
    );
    canvas.on_click(
        Rect {
            height: 2 + pitch,
            ..area
        },
        Action::Open(first),
    );

    let mut y = inside.y + 3 * pitch - 1;
    if first == Entry::Records {
        draw_trend(
            canvas,
            from(
                3,
                Rect {
                    y: about.y + 1,
                    height: 2 * pitch,
                    ..inside
                },
            ),
            &news.accuracies,
        );
        y += pitch + 1;
    }
    let width = name_width(look, rest);
    for &entry in rest {
        let line = label(look, entry, selected, width + 1);
        // With room to spare, the notes stand under the name.
        let (left, first_row) = if rest.len() == 1 {
            (3, y + 1)
        } else {
            (line.width() as u16 + 1, y)
        };
        write::line(canvas.buffer, row(y), line);
        canvas.on_click(row(y), Action::Open(entry));
        for (note, y) in notes(look, entry, news).into_iter().zip(first_row..) {
            let (place, action) = match note {
                Note::Shortcut(.., action) => (from(1, row(y)), action),
                Note::About(_) | Note::News(_) => (from(left, row(y)), Action::Open(entry)),
            };
            write::line(canvas.buffer, place, note.span(look, place.width));
            if let Note::Shortcut(..) = note {
                canvas.buffer.set_style(Rect { width: 1, ..place }, theme::HEADING);
            }
            canvas.on_click(place, action);
        }
        y += pitch;
    }
}

fn draw_trend(canvas: &mut Canvas<Action>, area: Rect, accuracies: &[f64]) {
    /// Few games fall below this accuracy, so the bars start here.
    const FLOOR: u64 = 50;
    let width = canvas.look.room.choose(1, 1, 2);
    let bars = accuracies
        .iter()
        .flat_map(|&accuracy| vec![(progress::percent(accuracy) as u64).max(FLOOR + 5) - FLOOR; width]);
    Sparkline::default()
        .data(bars)
        .max(100 - FLOOR)
        .bar_set(canvas.look.glyphs.columns.clone())
        .style(theme::ACCENT)
        .render(area, canvas.buffer);
}

/// There is always at least one.
fn notes(look: Look, entry: Entry, news: &News) -> Vec<Note> {
    let lang = look.lang;
    let (about, lines): (_, Vec<String>) = match entry {
        Entry::Baseball => (
            lang.about_baseball(),
            Vec::from_iter(
                news.unfinished
                    .map(|clue| lang.resume_after(clue.guess, &lang.score(clue.score))),
            ),
        ),
        Entry::Daily => (
            lang.about_daily(),
            Vec::from_iter(news.dailies.as_ref().map(|dailies| daily_news(look, dailies))),
        ),
        Entry::Duel => (
            lang.about_duel(),
            Vec::from_iter(
                news.duel
                    .as_ref()
                    .map(|(record, standing)| match record.duel.is_over() {
                        true => lang.bare_running_score(&record.rival, *standing),
                        false => lang.resume_against(&lang.rival(&record.rival)),
                    }),
            ),
        ),
        Entry::Puzzles => {
            let rating = &news.puzzle_rating;
            let standing = |now| format!("{} {} {now}", lang.level_is(rating.level()), look.glyphs.dot);
            (
                lang.about_puzzles(),
                Vec::from_iter(rating.history.last().map(standing)),
            )
        }
        Entry::Solver => (
            lang.about_solver(),
            Vec::from_iter((news.solver_clues > 0).then(|| lang.clues_kept(news.solver_clues))),
        ),
        Entry::Records => (
            lang.about_records(),
            Vec::from_iter((news.wins > 0).then(|| records_news(look, news))),
        ),
        Entry::Settings => (lang.about_settings(), Vec::new()),
        Entry::Racing => (
            lang.about_racing(),
            Vec::from_iter(
                news.race
                    .as_ref()
                    .map(|race| lang.won_last_race(&race.winner_names().join(", "))),
            ),
        ),
        Entry::Draw => return draw_notes(look, news),
    };
    if lines.is_empty() {
        vec![Note::About(about)]
    } else {
        lines.into_iter().map(Note::News).collect()
    }
}

/// A sealed draw that waits comes first, then an open evening, and then the usual draws.
fn draw_notes(look: Look, news: &News) -> Vec<Note> {
    const MOST_NOTES: usize = 3;
    let lang = look.lang;
    let mut notes = Vec::from_iter(
        news.has_waiting_seal
            .then(|| Note::News(lang.waits_for_a_word().to_owned())),
    );
    notes.extend(
        news.prizes
            .map(|(id, prizes)| Note::Shortcut(PRIZES_KEYS[0], lang.prizes_drawn(prizes), Action::Prizes(id))),
    );
    let usual = news.draws.iter().zip(USUAL_KEYS).enumerate();
    notes.extend(
        usual.map(|(index, (draw, keys))| Note::Shortcut(keys[0], draw_news(look, draw), Action::Usual(index))),
    );
    notes.truncate(MOST_NOTES);
    notes.extend(notes.is_empty().then(|| Note::About(lang.about_draw())));
    notes
}

fn daily_news(look: Look, dailies: &Dailies) -> String {
    let state = look
        .lang
        .daily_state(dailies.game_of(dailies.today).map(|game| &game.record));
    match dailies.streak.current {
        0 => state,
        streak => format!("{state} {} {}", look.glyphs.dot, look.lang.short_streak(streak)),
    }
}

fn records_news(look: Look, news: &News) -> String {
    let wins = look.lang.win_count(news.wins);
    match &news.accuracies[..] {
        [] => wins,
        accuracies => format!(
            "{wins} {} {}%",
            look.glyphs.dot,
            progress::percent(progress::mean(accuracies))
        ),
    }
}

/// What it was for, and who was picked or goes first.
fn draw_news(look: Look, draw: &RaceRecord) -> String {
    let circumstances = &draw.setup.circumstances;
    let subject = draw.setup.title().or(circumstances.team.as_ref());
    let subject = subject.map_or_else(|| look.lang.people(draw.setup.names.len()), ToString::to_string);
    let outcome = match draw.setup.groups() {
        Some(_) => look.lang.the_groups().to_owned(),
        None => draw.winner_names().into_iter().take(3).collect::<Vec<_>>().join(", "),
    };
    format!("{} {} {outcome}", look.cut(&subject, 12), look.glyphs.dot)
}
