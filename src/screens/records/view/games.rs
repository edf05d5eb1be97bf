//! The games, each with its attempts as a row of marks. Beside them stand the selected game and the wins by attempts.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use crate::app::controls::scroll::Scroll;
use crate::app::keys::Direction;
use crate::domain::baseball::{Game, Memo, Statistics};
use crate::screens::records::summary::Summary;
use crate::screens::records::{Action, Records};
use crate::store::Numbered;
use crate::ui::canvas::Canvas;
use crate::ui::geometry::{below, top};
use crate::ui::look::{Emphasis, Look, Room};
use crate::ui::widgets::history::History;
use crate::ui::widgets::panel::Panel;
use crate::ui::widgets::scrolling::ScrollArrows;
use crate::ui::widgets::write;
use crate::ui::{theme, typeset};

const DAY_WIDTH: usize = 11;
/// The chart's last bar is for this many attempts more than its first, or more still.
const MOST_BARS: usize = 6;

pub fn draw(canvas: &mut Canvas<Action>, area: Rect, screen: &Records, summary: &Summary) {
    let look = canvas.look;
    if look.room == Room::Tight {
        let sentence = look.cut(&look.lang.wins_and_average(&summary.statistics), area.width.into());
        write::line(canvas.buffer, area, Span::styled(sentence, theme::STRONG));
        return draw_list(canvas, below(area, 1), screen);
    }
    let [list, side] = Layout::horizontal([Fill(1), Length(look.room.choose(0, 35, 60))])
        .spacing(1)
        .areas(below(area, 1));
    draw_list(canvas, list, screen);
    let chart = chart(look, screen, summary, side.width - 4);
    let chart_height = (chart.len() as u16 + 2).max(look.room.choose(0, 0, side.height / 3));
    let [game, wins] = Layout::vertical([Fill(1), Length(chart_height)]).areas(side);
    if let Some(selected) = screen.games.list.records.get(screen.selected) {
        draw_game(canvas, game, screen, selected);
    }
    let inside = Panel::new(look, look.lang.wins_by_attempts()).draw(wins, canvas.buffer);
    let rules_row = chart.len() as u16 - 1;
    write::lines(canvas.buffer, inside, chart);
    if screen.games.summaries.len() > 1 {
        let row = top(below(inside, rules_row), 1);
        canvas.on_click(row, Action::OtherRules(Direction::Forward));
        canvas.on_click(Rect { width: 2, ..row }, Action::OtherRules(Direction::Backward));
    }
}

fn draw_list(canvas: &mut Canvas<Action>, area: Rect, screen: &Records) {
    let look = canvas.look;
    let (lang, games) = (look.lang, &screen.games.list.records);
    let rows = below(area, 1);
    let pitch = 1 + u16::from(look.room == Room::Ample && 2 * screen.total() <= rows.height.into());
    let viewport = screen
        .scroll
        .viewport_showing(screen.selected, (rows.height / pitch).into(), games.len());
    let highest = games[viewport.rows()].iter().map(|game| game.number).max().unwrap_or(0);
    let number_width = highest.to_string().len().max(typeset::width(lang.game_heading()));
    let has_times = look.room == Room::Ample;
    let day_width = DAY_WIDTH + if has_times { 8 } else { 0 };
    let columns = |number: &str, day: &str| {
        format!(
            "{}  {}",
            typeset::pad_left(number, number_width),
            typeset::pad(day, day_width)
        )
    };
    let heading = format!(
        "  {}{}",
        columns(lang.game_heading(), lang.played_heading()),
        lang.attempts_heading()
    );
    write::line(canvas.buffer, area, Span::styled(heading, theme::MUTED));
    let best = screen.games.summary().and_then(|summary| summary.statistics.best());
    for (index, slot) in viewport.rows().zip(0..) {
        let (Numbered { number, record: game }, place) = (&games[index], top(below(rows, slot * pitch), 1));
        let played = screen.zone.to_datetime(game.started_at);
        let mut day = lang.day(played.date(), screen.today);
        if has_times {
            day = format!("{day} {}", played.strftime("%H:%M"));
        }
        let is_selected = index == screen.selected;
        let mut line = look.pointer(Emphasis::when(is_selected)) + Span::raw(columns(&number.to_string(), &day));
        line.extend(attempts(
            look,
            game,
            best,
            usize::from(place.width).saturating_sub(line.width()),
        ));
        write::line(canvas.buffer, place, line);
        if is_selected {
            canvas.buffer.set_style(place, theme::SELECTED);
        }
        canvas.on_click(place, Action::ClickRow(index));
    }
    ScrollArrows { look, viewport }.render(rows, canvas.buffer);
    canvas.viewport = Some(viewport);
}

/// The count, and a mark for each attempt. Those of a best game are gold.
fn attempts(look: Look, game: &Game, best: Option<usize>, room: usize) -> [Span<'static>; 3] {
    let (count, note) = (game.attempts(), look.lang.unless_won(game));
    let room = room.saturating_sub(typeset::width(&note) + 4);
    let marks = format!("{} ", look.glyphs.mark).repeat(count.min(room));
    let marks = look.cut(marks.trim_end(), room);
    let style = match game.score() {
        Some(_) if game.score() == best => theme::PLAIN.fg(theme::GOLD),
        Some(_) => theme::ACCENT,
        None => theme::MUTED,
    };
    [
        Span::styled(format!("{count:>2} "), theme::STRONG),
        Span::styled(marks, style),
        Span::styled(format!(" {note}"), theme::MUTED),
    ]
}

fn draw_game(
    canvas: &mut Canvas<Action>,
    area: Rect,
    screen: &Records,
    Numbered { number, record: game }: &Numbered<Game>,
) {
    let look = canvas.look;
    let lang = look.lang;
    let time = screen.zone.to_datetime(game.started_at).strftime("%H:%M").to_string();
    let note = game.daily_date().map_or(time, |_| lang.daily().to_owned());
    let inside = Panel::new(look, &lang.game_number(*number))
        .note(note)
        .draw(area, canvas.buffer);
    let unscored = lang.unscored_reason(game).map(|reason| lang.unscored(&reason));
    let unscored = unscored.map_or_else(Vec::new, |text| typeset::wrap(&text, inside.width, theme::MUTED));
    let [list, beneath] = Layout::vertical([Fill(1), Length(unscored.len() as u16)]).areas(inside);
    let (clues, memo) = (game.clues(), Memo::default());
    History::new(look, game.rules.digits(), &clues, &memo, Scroll::default()).draw(list, canvas.buffer);
    write::lines(canvas.buffer, beneath, unscored);
    canvas.on_click(inside, Action::Open);
}

fn chart(look: Look, screen: &Records, Summary { rules, statistics, .. }: &Summary, width: u16) -> Vec<Line<'static>> {
    let lang = look.lang;
    let mut lines = bars(look, statistics, width.into());
    if lines.is_empty() {
        lines = typeset::wrap(lang.no_scored_wins(), width, theme::MUTED);
    } else {
        lines.extend(typeset::wrap(&lang.wins_and_average(statistics), width, theme::STRONG));
        let left_out = statistics.wins.saturating_sub(statistics.scored_wins());
        lines.extend((left_out > 0).then(|| Line::styled(lang.wins_left_out(left_out), theme::MUTED)));
    }
    let [left, _, _, right] = look.glyphs.arrows;
    let rules = Span::styled(lang.rule_set(*rules), theme::MUTED);
    lines.push(match screen.games.summaries.len() {
        1 => rules.into(),
        _ => {
            Span::styled(format!("{left} "), theme::HEADING) + rules + Span::styled(format!(" {right}"), theme::HEADING)
        }
    });
    lines
}

fn bars(look: Look, Statistics { scores, .. }: &Statistics, width: usize) -> Vec<Line<'static>> {
    let (Some((&fewest, _)), Some((&most, _))) = (scores.first_key_value(), scores.last_key_value()) else {
        return Vec::new();
    };
    let last = most.min(fewest + MOST_BARS * look.room.choose(1, 1, 2) - 1);
    let wins_in = |attempts| {
        scores
            .range(attempts..=if attempts == last { most } else { attempts })
            .map(|(_, wins)| wins)
            .sum()
    };
    let counts: Vec<(usize, usize)> = (fewest..=last).map(|attempts| (attempts, wins_in(attempts))).collect();
    let tallest = counts.iter().map(|&(_, wins)| wins).max().unwrap_or(1);
    let longest = width.saturating_sub(tallest.to_string().len() + 5);
    let bar = |(attempts, wins): (usize, usize)| {
        let more = if attempts == last && most > last { '+' } else { ' ' };
        let bar = look.glyphs.bar.repeat((wins * longest).div_ceil(tallest));
        Span::raw(format!("{attempts:>2}{more} "))
            + Span::styled(bar, theme::ACCENT)
            + Span::styled(format!(" {wins}"), theme::MUTED)
    };
    counts.into_iter().map(bar).collect()
}
