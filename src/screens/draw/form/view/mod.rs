//! The form of a draw: the team, its roster, the options and the stake.

mod focus;
mod options;
mod roster;

use ratatui::layout::Constraint::{Fill, Length, Max};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::{Action, DrawForm, Focus, Part, Prompt, ShelfAction, Status, Subject};
use crate::app::Caption;
use crate::domain::racing::Method;
use crate::text::Lang;
use crate::ui::canvas::{Canvas, Render};
use crate::ui::geometry::centre;
use crate::ui::look::{Emphasis, Look, Room};
use crate::ui::widgets::choices::Choices;
use crate::ui::widgets::row_label::RowLabel;
use crate::ui::widgets::starting_grid::{MOST_SHOWN, StartingGrid};
use crate::ui::widgets::text_field::TextField;
use crate::ui::widgets::write;
use crate::ui::{theme, typeset};
use focus::emphasis;

const LABEL_WIDTH: usize = 6;
const SHORTEST_GRID: u16 = 5;

impl Render for DrawForm {
    fn render(&self, canvas: &mut Canvas<Action>, body: Rect) -> Caption {
        let look = canvas.look;
        let lang = look.lang;
        let is_tight = look.room == Room::Tight;
        let area = centre(canvas.stage(body), 110, 32);
        let footer = footer(look, self, area.width);
        let has_team_row = self.offers_teams() || team_prompt(self).is_some();
        let rows = [
            Length(has_team_row.into()),
            Length(if is_tight { 1 } else { 3 }),
            if is_tight {
                Fill(1)
            } else {
                Max(roster::height(self, area.width))
            },
            Length(options::height(look, self)),
            Length(footer.len() as u16),
        ];
        let [team, names, roster, options, footer_area] = Layout::vertical(rows).areas(area);
        if has_team_row {
            write::clear(canvas.buffer, team);
            draw_team(canvas, team, self);
        }

        let field = TextField {
            look,
            label: lang.names_label(),
            field: &self.input.field,
            placeholder: lang.paste_prompt(),
            emphasis: emphasis(self, Focus::Names),
        };
        if is_tight {
            canvas.caret = field.draw_inline(names, canvas.buffer, LABEL_WIDTH).or(canvas.caret);
        } else {
            canvas.caret = field.draw_labelled(names, canvas.buffer).or(canvas.caret);
        }
        canvas.on_click(names, Action::Focus(Focus::Names));

        let count = roster::draw(canvas, roster, self);
        options::draw(canvas, options, self);
        write::centred(canvas.buffer, footer_area, footer);
        let spare = Rect {
            y: footer_area.bottom(),
            ..area
        }
        .intersection(area);
        if spare.height >= SHORTEST_GRID && !is_tight && !self.list.roster.is_empty() {
            draw_grid(canvas, spare, self);
        }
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

fn draw_grid(canvas: &mut Canvas<Action>, area: Rect, screen: &DrawForm) {
    let look = canvas.look;
    let racing = screen.those_who(|part| part == Part::Races);
    let cars = racing
        .iter()
        .take(MOST_SHOWN)
        .map(|name| (name, name.livery()))
        .collect();
    StartingGrid { look, cars }.render(area, canvas.buffer);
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
        canvas.caret = field
            .draw_inline(row, canvas.buffer, typeset::width(label) + 2)
            .or(canvas.caret);
        return;
    }
    let emphasis = emphasis(screen, Focus::Team);
    canvas.on_click(row, Action::Focus(Focus::Team));
    let rest = RowLabel::new(look, lang.team(), LABEL_WIDTH, emphasis).draw(row, canvas.buffer);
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

/// What has just happened, and what is at stake.
fn footer(look: Look, screen: &DrawForm, width: u16) -> Vec<Line<'static>> {
    let lang = look.lang;
    let mut lines = Vec::new();
    if let Some(status) = &screen.status {
        let (text, style) = message(lang, status);
        lines = typeset::wrap(&text, width, style);
    } else if screen.waiting_seal.is_some() {
        lines = typeset::wrap(lang.a_seal_is_waiting(), width, theme::HEADING);
    } else if screen.list.shelf.teams.fault.is_some() {
        lines = typeset::wrap(lang.records_unread(), width, theme::BAD);
    } else if screen.list.shelf.teams.damaged > 0 && screen.focus == Focus::Team {
        lines = typeset::wrap(
            &lang.damaged_records(screen.list.shelf.teams.damaged),
            width,
            theme::BAD,
        );
    }
    let has_room = lines.is_empty() || look.room > Room::Tight;
    if has_room && let Some(stake) = stake(lang, screen) {
        lines.push(Span::styled(look.cut(&format!(" {stake} "), width.into()), theme::PRIZE).into());
    }
    lines
}

/// It is shown before there are enough names, too.
fn stake(lang: Lang, screen: &DrawForm) -> Option<String> {
    let draw = screen.options.draw().ok()?;
    match draw.method {
        Method::GroupSize => Some(lang.groups_of(draw.count.get())),
        Method::Groups => Some(lang.dealt_into(draw.count.get())).filter(|_| draw.count.get() > 1),
        Method::First | Method::Last | Method::Order => {
            let owed = screen.those_who(|part| part == Part::IsOwed);
            let stake = draw.stake(usize::MAX, owed.len());
            let sentences = [lang.owed(&owed), (stake.count > 0).then(|| lang.stake(stake))];
            Some(sentences.into_iter().flatten().collect::<Vec<_>>().join(". "))
        }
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
            return (text, theme::STRONG);
        }
        Status::Added { count, known } => return (lang.names_added(count, known), theme::STRONG),
        Status::Removed(ref name) => return (lang.name_removed(name.as_str()), theme::STRONG),
        Status::TeamSaved(ref team) => return (lang.team_saved(team), theme::STRONG),
        Status::HasWon(ref name) => lang.has_won(name),
        Status::ChangedElsewhere => lang.list_has_changed().to_owned(),
        Status::NameTaken => lang.name_is_taken().to_owned(),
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
