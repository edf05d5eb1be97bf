//! A result's guesses, each with a bar for the numbers that it left and a few words on it.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::{Action, GameResult};
use crate::domain::baseball::Clue;
use crate::domain::solver::{Grade, Review};
use crate::ui::canvas::Canvas;
use crate::ui::geometry::{below, centre, top};
use crate::ui::look::{Emphasis, Look, Room};
use crate::ui::widgets::scrolling::ScrollArrows;
use crate::ui::widgets::{clues, write};
use crate::ui::{theme, typeset};

const LEFT_WIDTH: usize = 18;
const REMARK_WIDTH: usize = 20;
const LONGEST_BAR: usize = 40;

pub fn draw(canvas: &mut Canvas<Action>, area: Rect, screen: &GameResult) {
    let look = canvas.look;
    let clues = screen.game.clues();
    let pitch = 1 + u16::from(look.room == Room::Ample && 2 * clues.len() <= area.height.into());
    let area = centre(area, look.room.choose(area.width, area.width, 110), area.height);
    let selected = screen.selected.get();
    let viewport = screen
        .scroll
        .viewport_showing(selected, (area.height / pitch).into(), clues.len());
    for (index, slot) in viewport.rows().zip(0..) {
        let digits = clues.len().to_string().len();
        let mut line = look.pointer(Emphasis::when(index == selected))
            + Span::styled(format!("{:>digits$} ", index + 1), theme::MUTED);
        line.extend(guess_and_score(look, clues[index]));
        if let Some(review) = &screen.review {
            line.extend(judgement(
                look,
                review,
                index,
                usize::from(area.width).saturating_sub(line.width()),
            ));
        }
        let place = top(below(area, slot * pitch), 1);
        write::line(canvas.buffer, place, line);
        canvas.on_click(place, Action::ClickTurn(index));
    }
    ScrollArrows { look, viewport }.render(area, canvas.buffer);
    canvas.viewport = Some(viewport);
}

fn guess_and_score(look: Look, clue: Clue) -> Line<'static> {
    let mut line = match look.room {
        Room::Tight => Line::from(Span::styled(clue.guess.to_string(), theme::STRONG)),
        Room::Usual | Room::Ample => Span::raw(" ") + clues::spaced(clue.guess) + Span::raw(" "),
    };
    line.push_span(" ");
    line.extend(clues::badges(look.lang, clue.score));
    line + Span::raw(look.room.choose(" ", "  ", "   "))
}

/// Where there is little room, the bar goes, and then the remark.
fn judgement(look: Look, review: &Review, index: usize, room: usize) -> Vec<Span<'static>> {
    let turn = &review.turns[index];
    if turn.clue.is_win() {
        return Vec::new();
    }
    let is_a_mistake = turn.grade() >= Grade::Weak;
    let longest = room.saturating_sub(LEFT_WIDTH + REMARK_WIDTH + 3).min(LONGEST_BAR);
    let bar = look
        .glyphs
        .bar
        .repeat((turn.after * longest).div_ceil(review.turns[0].after.max(1)));
    let mut spans = vec![
        Span::styled(
            typeset::pad(&bar, longest),
            if is_a_mistake { theme::BAD } else { theme::ACCENT },
        ),
        Span::styled(
            typeset::pad_left(&look.lang.numbers_left(turn.after), LEFT_WIDTH.min(room)),
            theme::PLAIN,
        ),
    ];
    if room >= LEFT_WIDTH + REMARK_WIDTH + 3 {
        let style = if is_a_mistake {
            theme::BAD.not_bold()
        } else {
            theme::MUTED
        };
        spans.push(Span::styled(format!("   {}", look.lang.remark_on(turn)), style));
    }
    spans
}
