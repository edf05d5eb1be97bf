//! The form of a draw: the team, its roster, the options and the stake.

mod focus;
mod options;
mod roster;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::style::Style;
use ratatui::text::Line;

use super::{Action, DrawForm, Focus, Part, Prompt, ShelfAction, Status, Subject};
use crate::app::Caption;
use crate::domain::racing::NameFault;
use crate::screens::draw::form::OptionRow;
use crate::text::Lang;
use crate::ui::canvas::{Canvas, Render};
use crate::ui::geometry::{centre, top};
use crate::ui::look::{Emphasis, Look, Room};
use crate::ui::widgets::choices::Choices;
use crate::ui::widgets::row_label::RowLabel;
use crate::ui::widgets::start_line::StartLine;
use crate::ui::widgets::text_field::TextField;
use crate::ui::widgets::write;
use crate::ui::{theme, typeset};
use focus::emphasis;

const LABEL_WIDTH: usize = 11;

impl Render for DrawForm {
    fn render(&self, canvas: &mut Canvas<Action>, body: Rect) -> Caption {
        let look = canvas.look;
        let lang = look.lang;
        let is_tight = look.room == Room::Tight;
        let stage = canvas.stage(body);
        let area = centre(stage, 120, stage.height);
        let margin = Margin::new(look.room.choose(0, 2, 2), 0);
        let width = area.inner(margin).width;
        let news = news(look, self, width);
        let button = if self.options.is_sealed {
            lang.seal_it()
        } else {
            lang.start()
        };
        let start = StartLine::new(look, &sentence(lang, self), button, width);
        let has_team_row = self.offers_teams() || team_prompt(self).is_some();
        let air = look.room.choose(0, 1, 1);
        let rows = [
            Length(air * u16::from(!has_team_row)),
            Length(u16::from(has_team_row) * (1 + air)),
            Length(1 + air),
            Fill(1),
            Length(options::height(look, self)),
            Length(air.max(news.len() as u16)),
            Length(if is_tight && !news.is_empty() {
                0
            } else {
                start.height() + air
            }),
        ];
        let [_, team, names, roster, options, news_area, end] = Layout::vertical(rows).areas(area);
        let [team, names] = [team, names].map(|row| Rect {
            width: row.width - margin.horizontal,
            ..top(row, 1)
        });
        if has_team_row {
            draw_team(canvas, team, self);
        }

        let field = TextField {
            look,
            label: lang.names_label(),
            field: &self.input.field,
            placeholder: lang.paste_prompt(),
            emphasis: emphasis(self, Focus::Names),
        };
        canvas.caret = field
            .draw_inline(names, canvas.buffer, look.room.choose(6, LABEL_WIDTH, LABEL_WIDTH))
            .or(canvas.caret);
        canvas.on_click(names, Action::Focus(Focus::Names));

        let count = roster::draw(canvas, roster, self);
        options::draw(canvas, options, self);
        write::lines(canvas.buffer, news_area.inner(margin), news);
        let button = start.draw(end.inner(margin), canvas.buffer);
        canvas.on_click(
            button,
            if self.input.field.is_blank() {
                Action::Start
            } else {
                Action::AddNames
            },
        );
        Caption {
            title: if self.options.first_prize.is_some() {
                lang.prizes()
            } else {
                lang.draw()
            },
            note: match self.options.first_prize {
                _ if is_tight => count,
                Some(_) => lang.prize_number(self.prizes_drawn + 1),
                None => String::new(),
            },
        }
    }
}

fn team_prompt(screen: &DrawForm) -> Option<&Prompt> {
    screen
        .prompt
        .as_ref()
        .filter(|prompt| prompt.subject != Subject::Member)
}

fn draw_team(canvas: &mut Canvas<Action>, row: Rect, screen: &DrawForm) {
    let look = canvas.look;
    let lang = look.lang;
    if let Some(Prompt { field, .. }) = team_prompt(screen) {
        let label = lang.team_name();
        let field = TextField {
            look,
            label,
            field,
            placeholder: "",
            emphasis: Emphasis::Focused,
        };
        canvas.caret = field.draw_inline(row, canvas.buffer, LABEL_WIDTH).or(canvas.caret);
        return;
    }
    let emphasis = emphasis(screen, Focus::Team);
    canvas.on_click(row, Action::Focus(Focus::Team));
    let rest = RowLabel::new(
        look,
        lang.team(),
        look.room.choose(5, LABEL_WIDTH - 1, LABEL_WIDTH - 1),
        emphasis,
    )
    .draw(row, canvas.buffer);
    let teams = screen.list.shelf.teams.iter().map(|team| team.name.as_str());
    let names = [lang.unsaved_list()].into_iter().chain(teams);
    let choices = Choices {
        look,
        names: names.map(str::to_owned).collect(),
        current: Some(screen.list.shelf.index()),
        emphasis,
    };
    let clicks = choices.draw(rest, canvas.buffer);
    canvas.on_clicks(clicks, |index| Action::Shelf(ShelfAction::SwitchTo(index)));
}

/// What has just happened.
fn news(look: Look, screen: &DrawForm, width: u16) -> Vec<Line<'static>> {
    let lang = look.lang;
    let mut lines = Vec::new();
    if let Some(status) = &screen.status {
        let (text, style) = message(lang, status);
        lines = typeset::wrap(&text, width, style);
    } else if screen.waiting_seal.is_some() {
        lines = typeset::wrap(lang.a_seal_is_waiting(), width, theme::HEADING);
    } else if let Some(about) = about_option(lang, screen.focus).filter(|_| look.room > Room::Tight) {
        lines = typeset::wrap(about, width, theme::MUTED);
    } else if screen.list.shelf.teams.fault.is_some() {
        lines = typeset::wrap(lang.records_unread(), width, theme::BAD);
    } else if screen.list.shelf.teams.damaged > 0 && screen.focus == Focus::Team {
        lines = typeset::wrap(
            &lang.damaged_records(screen.list.shelf.teams.damaged),
            width,
            theme::BAD,
        );
    }
    lines
}

/// For the options whose names do not say enough.
fn about_option(lang: Lang, focus: Focus) -> Option<&'static str> {
    match focus {
        Focus::Option(OptionRow::Sealed) => Some(lang.about_sealing()),
        Focus::Option(OptionRow::NoRepeats) => Some(lang.about_no_repeats()),
        Focus::Option(OptionRow::Seed) => Some(lang.about_seeds()),
        _ => None,
    }
}

/// What Enter will do.
fn sentence(lang: Lang, screen: &DrawForm) -> String {
    let cars = screen.those_who(|part| part == Part::Races).len();
    let owed = screen.those_who(|part| part == Part::IsOwed);
    match screen.options.draw() {
        _ if !screen.input.field.is_blank() => lang.enter_adds_names().to_owned(),
        _ if cars + owed.len() < 2 && !screen.options.avoids_repeats() => lang.add_two_names().to_owned(),
        Ok(draw) => {
            let is_raced = draw.stake(cars, owed.len()).count > 0;
            let owed_sentence = lang.owed(&owed).map(|sentence| format!("{sentence}."));
            let sentences = [owed_sentence, is_raced.then(|| lang.will_draw(&draw, cars, owed.len()))];
            sentences.into_iter().flatten().collect::<Vec<_>>().join(" ")
        }
        Err(_) => String::new(),
    }
}

fn message(lang: Lang, status: &Status) -> (String, Style) {
    let problem = match *status {
        Status::Read {
            count,
            heading_row,
            replaced,
        } => {
            let mut text = lang.names_read(count, heading_row);
            if replaced > 0 {
                text += &format!(" {}", lang.list_replaced(replaced));
            }
            return (text, theme::ACCENT);
        }
        Status::Added { count, known } => return (lang.names_added(count, known), theme::ACCENT),
        Status::Removed(ref name) => return (lang.name_removed(name.as_str()), theme::ACCENT),
        Status::TeamSaved(ref team) => return (lang.team_saved(team), theme::ACCENT),
        Status::TurnsNeedATeam => return (lang.turns_need_a_team().to_owned(), theme::ACCENT),
        Status::HasWon(ref name) => lang.has_won(name),
        Status::ChangedElsewhere => lang.list_has_changed().to_owned(),
        Status::NameTaken => lang.name_is_taken().to_owned(),
        Status::Fault(_, _, NameFault::Empty) => lang.type_a_name().to_owned(),
        Status::Fault(label, ref text, fault) => lang.name_fault(label(lang), text, fault),
        Status::File(ref message) => message.clone(),
        Status::List(ref error) => lang.list_error(error),
        Status::Names(ref error) => lang.names_error(error),
        Status::Count(error) => lang.draw_error(error),
        Status::Rounds(error) => lang.rounds_error(error),
        Status::Seed => lang.bad_seed().to_owned(),
    };
    (problem, theme::BAD)
}
