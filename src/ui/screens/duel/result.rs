//! The winner in large letters, over both boards and both secrets.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect, Size};
use ratatui::text::{Line, Span};

use super::boards;
use super::boards::NamedBoard;
use crate::app::screens::duel::result::{Action, DuelResult};
use crate::domain::baseball::duel::{Rival, Side};
use crate::ui::canvas::Canvas;
use crate::ui::chrome::Caption;
use crate::ui::geometry::centre;
use crate::ui::look::{Emphasis, Look};
use crate::ui::theme;
use crate::ui::widgets::art;
use crate::ui::widgets::big_text::BigText;
use crate::ui::widgets::scoreboard::Board;

/// A name, a frame, and a usual game.
const SHORTEST_BOARDS: u16 = 11;

pub fn draw(canvas: &mut Canvas, body: Rect, screen: &DuelResult) -> Caption {
    let look = canvas.look;
    let lang = look.lang;
    let record = &screen.record;
    let area = centre(
        body.inner(Margin::new(look.room.choose(0, 1, 1), 0)),
        look.room.choose(body.width, 110, 150),
        body.height,
    );
    let style = match (&record.rival, record.duel.outcome().winner()) {
        (_, None) => theme::HEADING,
        (Rival::Computer(_), Some(Side::Rival)) => theme::BAD,
        (_, Some(_)) => theme::GOOD,
    };
    let lines = vec![
        Line::styled(look.cut(&lang.duel_verdict(record), area.width.into()), style),
        Line::from(look.cut(&lang.running_score(&record.rival, screen.standing), area.width.into())),
    ];
    let words_height = lines.len() as u16;
    let room = Size::new(
        area.width,
        (area.height * 2 / 5).min(area.height.saturating_sub(SHORTEST_BOARDS + words_height)),
    );
    let headline = BigText::fit(&[&lang.duel_headline(record)], room, look.ascii);
    let headline_height = headline.as_ref().map_or(0, |headline| headline.size().height + 1);
    let [top, words, below] = Layout::vertical([Length(headline_height), Length(words_height), Fill(1)]).areas(area);
    if let Some(headline) = headline {
        headline.draw(canvas, top, |_| style);
    }
    canvas.centred(words, lines);
    let sides = Side::BOTH.map(|side| named_board(look, screen, side));
    let places = boards::draw(canvas, below, &sides);
    for side in Side::BOTH {
        canvas.on_click(places[side], Action::Review(side));
    }
    canvas.frames.push(below);
    art::confetti(canvas, body, &screen.celebration);
    Caption {
        title: lang.duel(),
        note: lang.rule_set(record.duel.rules()),
        help: lang.duel_result_help(),
    }
}

fn named_board<'a>(look: Look, screen: &'a DuelResult, side: Side) -> NamedBoard<'a> {
    let lang = look.lang;
    let record = &screen.record;
    let has_won = record.duel.outcome().winner() == Some(side);
    let mark = if has_won { look.glyphs.star } else { " " };
    NamedBoard {
        name: Span::styled(format!("{mark} {}", lang.side_name(&record.rival, side)), theme::STRONG),
        note: Span::styled(lang.sought(record.secrets[side.other()]), theme::HEADING),
        board: Board {
            length: record.duel.rules().digits(),
            clues: record.duel.clues(side),
            entry: None,
            emphasis: Emphasis::when(has_won),
            memo: &record.memos[side],
            lit: &[],
            dark_lamps: 0,
            scroll: screen.history,
        },
    }
}
