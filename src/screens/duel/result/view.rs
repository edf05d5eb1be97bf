//! The winner in large letters and the rival's last word, over what each side guessed at the other's number.

use crate::domain::baseball::duel::Foul;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};
use ratatui::style::{Color, Style};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::{Action, DuelResult};
use crate::app::Caption;
use crate::domain::baseball::duel::{Rival, Side};
use crate::screens::duel::boards::{self, Heading};
use crate::screens::duel::faces::Face;
use crate::text::Lang;
use crate::ui::canvas::{Canvas, Render};
use crate::ui::geometry::centre;
use crate::ui::look::{Emphasis, Room};
use crate::ui::widgets::big_text::BigText;
use crate::ui::widgets::confetti::Confetti;
use crate::ui::widgets::history::History;
use crate::ui::widgets::panel::Panel;
use crate::ui::widgets::write;
use crate::ui::{theme, typeset};

impl Render for DuelResult {
    fn render(&self, canvas: &mut Canvas<Action>, body: Rect) -> Caption {
        let look = canvas.look;
        let lang = look.lang;
        let record = &self.record;
        let stage = canvas.stage(body);
        let area = look.room.choose(body, stage, stage);
        let notice = notice(lang, self, area.width);
        let rows = [
            Length(look.room.choose(2, 10, 18)),
            Length(notice.len() as u16),
            Fill(1),
        ];
        let [top, strip, below] = Layout::vertical(rows).areas(area);
        let [_, below] = Layout::vertical([Length(look.room.choose(0, 0, 1)), Fill(1)]).areas(below);
        write::centred(canvas.buffer, strip, notice);
        let verdict = lang.duel_verdict(record);
        let score = lang.running_score(&record.rival, self.standing);
        if look.room == Room::Tight {
            let lines = [(verdict, theme::STRONG), (score, theme::PLAIN)];
            let lines = lines.map(|(text, style)| Line::styled(look.cut(&text, top.width.into()), style));
            write::centred(canvas.buffer, top, lines.into());
        } else {
            let inside = Panel::new(look, &verdict).note(score).draw(top, canvas.buffer);
            draw_headline(canvas, inside, self);
        }
        for (side, place) in Side::BOTH.into_iter().zip(boards::places(look, below)) {
            draw_side(canvas, place, self, side);
            canvas.on_click(place, Action::Review(side));
        }

        if let Some(progress) = self.celebration.progress() {
            let confetti = Confetti {
                look,
                progress,
                keep_out: &[top, strip, below],
            };
            confetti.render(body, canvas.buffer);
        }
        Caption {
            title: lang.duel(),
            note: lang.rule_set(record.duel.rules()),
        }
    }
}

/// What a live rival has done wrong, and whether they are still there.
fn notice(lang: Lang, screen: &DuelResult, width: u16) -> Vec<Line<'static>> {
    let name = lang.side_name(&screen.record.rival, Side::Rival);
    // A claim already says that the rival is not there.
    let link = screen
        .link
        .as_ref()
        .filter(|link| link.is_connected || screen.record.foul != Some(Foul::Left));
    let trouble = link.and_then(|link| lang.link_trouble(link, Some(&name)));
    let offer = screen.is_rematch_offered.then(|| lang.wants_a_rematch(&name));
    let parts = [
        (lang.foul(&screen.record), theme::BAD),
        (offer.or(trouble), theme::HEADING),
    ];
    let wrapped = |(text, style): (Option<String>, Style)| Some(typeset::wrap(&text?, width, style));
    parts.into_iter().filter_map(wrapped).flatten().collect()
}

fn draw_headline(canvas: &mut Canvas<Action>, mut area: Rect, screen: &DuelResult) {
    let look = canvas.look;
    let record = &screen.record;
    let winner = record.outcome().winner();
    if let Rival::Computer(level) = record.rival {
        let [rest, rival] = Layout::horizontal([Fill(1), Length(look.room.choose(0, 22, 36))]).areas(area);
        let remark = typeset::wrap(look.lang.parting_words(level, winner), rival.width, theme::PLAIN);
        let face = Face::size(look).height;
        let rival = centre(rival, rival.width, face + 1 + remark.len() as u16);
        let [above, below] = Layout::vertical([Length(face), Fill(1)]).spacing(1).areas(rival);
        Face { look, level }.render(above, canvas.buffer);
        write::centred(canvas.buffer, below, remark);
        area = rest;
    }
    let has_someone_here_won = matches!(
        (&record.rival, winner),
        (Rival::Friend(_), Some(_)) | (_, Some(Side::Player))
    );
    let words = look.lang.duel_headline(record);
    match BigText::fit(&[&words], Size::new(area.width - 2, area.height), look.ascii) {
        Some(text) if has_someone_here_won && look.has_scenery => {
            let gold = theme::GOLD_SHADES.map(|ink| Style::new().fg(Color::Indexed(ink)));
            text.styles(gold).render(area, canvas.buffer);
        }
        Some(text) => text.render(area, canvas.buffer),
        None => {
            _ = write::centred(
                canvas.buffer,
                area,
                vec![Line::styled(look.cut(&words, area.width.into()), theme::STRONG)],
            )
        }
    }
}

/// A side's guesses stand under the number that they were after, which is named as the other side's.
fn draw_side(canvas: &mut Canvas<Action>, area: Rect, screen: &DuelResult, side: Side) {
    let look = canvas.look;
    let lang = look.lang;
    let record = &screen.record;
    let has_won = record.outcome().winner() == Some(side);
    let heading = Heading {
        name: lang.guesses_of(&record.rival, side),
        note: if has_won {
            Span::styled(look.glyphs.star, theme::PRIZE)
        } else {
            Span::default()
        },
        emphasis: Emphasis::Plain,
    };
    let rows = [Length(look.room.choose(1, 1, 2)), Fill(1)];
    let [target, list] = Layout::vertical(rows)
        .spacing(look.room.choose(0, 1, 1))
        .areas(heading.draw(canvas, area));
    let unknown = || "?".repeat(record.duel.rules().digits());
    let secret = record.secrets[side.other()].map_or_else(unknown, |secret| secret.to_string());
    let number = Span::styled(format!(" {secret}"), theme::STRONG);
    let owner = lang.number_of(&record.rival, side.other());
    let owner = look.cut(&owner, usize::from(target.width).saturating_sub(number.width() + 1));
    write::line(canvas.buffer, target, Span::raw(owner) + number);

    let clues = Side::BOTH.map(|side| record.duel.clues(side));
    let board = History {
        sized_for: clues[0].len().max(clues[1].len()),
        ..History::new(
            look,
            record.duel.rules().digits(),
            clues[side],
            &record.memos[side],
            screen.history,
        )
    };
    crate::ui::guessing::draw_history(canvas, list, &board);
}
