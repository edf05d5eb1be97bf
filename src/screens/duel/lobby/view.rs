//! The host's code, large enough to read across a desk, or the guest's wait.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::Line;
use ratatui::widgets::Widget;

use super::{Action, Lobby};
use crate::app::Caption;
use crate::app::keys::Direction;
use crate::domain::live::{Invitation, Seat};
use crate::screens::duel::waiting::countdown;
use crate::ui::canvas::{Canvas, Render};
use crate::ui::geometry::centre;
use crate::ui::look::{Emphasis, Look, Room};
use crate::ui::widgets::big_text::BigText;
use crate::ui::widgets::panel::Panel;
use crate::ui::widgets::write;
use crate::ui::{theme, typeset};

impl Render for Lobby {
    fn render(&self, canvas: &mut Canvas<Action>, body: Rect) -> Caption {
        let look = canvas.look;
        let lang = look.lang;
        let stage = canvas.stage(body);
        match self.invitation.as_ref().filter(|_| !self.link.has_ended) {
            Some(invitation) => draw_invitation(canvas, stage, self, invitation),
            None => {
                let panel = Panel::new(look, lang.live_duel()).emphasis(Emphasis::Focused);
                let inside = panel.draw(centre(stage, 60, 11), canvas.buffer);
                write::centred(canvas.buffer, inside, status(look, self, inside.width));
            }
        }
        let knows_rules = self.seat == Seat::Host || self.friend.is_some();
        Caption {
            title: lang.live_duel(),
            note: if knows_rules {
                lang.rule_set(self.rules)
            } else {
                String::new()
            },
        }
    }
}

fn draw_invitation(canvas: &mut Canvas<Action>, stage: Rect, screen: &Lobby, invitation: &Invitation) {
    let look = canvas.look;
    let lang = look.lang;
    let area = centre(stage, look.room.choose(60, 76, 130), look.room.choose(10, 21, 32));
    let (title, advice) = match &screen.friend {
        Some(friend) => (lang.code_is_for(friend.as_str()), lang.new_code_by_key()),
        None => (lang.tell_the_code().to_owned(), lang.where_to_enter_it()),
    };
    let inside = Panel::new(look, &title).draw(area, canvas.buffer);
    let mut words = Vec::from_iter((look.room == Room::Tight).then(|| Line::from(title)));
    words.extend(typeset::wrap(&invitation.to_string(), inside.width, theme::HEADING));
    words.extend(typeset::wrap(advice, inside.width, theme::MUTED));
    words.extend(status(look, screen, inside.width));
    let [large, middle, network] = Layout::vertical([Fill(1), Length(words.len() as u16), Length(1)]).areas(inside);
    // The font's slashed zero is a blot at this size, and a code's reader takes the letter O for it.
    let code = invitation.code.to_string().replace('0', "O");
    let groups: Vec<&str> = code.split('-').collect();
    let (start, end) = groups.split_at(groups.len().div_ceil(2));
    match BigText::fit(&[&start.join("-"), &end.join("-")], large.as_size(), look.ascii) {
        Some(letters) => {
            letters.render(large, canvas.buffer);
            write::centred(canvas.buffer, middle, words);
        }
        None => _ = write::centred(canvas.buffer, large.union(middle), words),
    }
    canvas.on_click(large.union(middle), Action::Copy);

    let [left, _, _, right] = look.glyphs.arrows;
    let name = screen
        .network()
        .map_or(invitation.address(), |index| lang.interface(&screen.networks[index]));
    let mut text = format!("{}: {name}", lang.network());
    if screen.networks.len() > 1 {
        text = format!("{left} {text} {right}");
        canvas.on_click(network, Action::OtherNetwork(Direction::Forward));
    }
    let text = look.cut(&text, network.width.into());
    write::line(canvas.buffer, network, Line::styled(text, theme::MUTED).centered());
}

fn status(look: Look, screen: &Lobby, width: u16) -> Vec<Line<'static>> {
    let lang = look.lang;
    let friend = screen.friend.as_ref().map(|name| lang.live_rival(name));
    let friend = friend.as_deref();
    let is_alone = screen.ip().is_some_and(|ip| ip.is_loopback());
    let waiting = match (screen.seat, friend) {
        _ if screen.link.has_ended => String::new(),
        // The first tries end within seconds, and only then is a failure worth reading about.
        (Seat::Guest, None) => return typeset::wrap(&lang.connecting_to(&screen.address), width, theme::STRONG),
        (_, Some(name)) => lang.waiting_for_return(name),
        (Seat::Host, None) if is_alone => lang.only_this_machine().to_owned(),
        (Seat::Host, None) => lang.waiting_for_a_friend().to_owned(),
    };
    let countdown = friend
        .and_then(|name| countdown(lang, &screen.link, name))
        .unwrap_or_default();
    let trouble = lang.link_trouble(&screen.link, friend).unwrap_or_default();
    let parts = [
        (waiting, theme::STRONG),
        (countdown, theme::ACCENT),
        (trouble, theme::BAD),
    ]
    .into_iter();
    parts
        .filter(|(text, _)| !text.is_empty())
        .flat_map(|(text, style)| typeset::wrap(&text, width, style))
        .collect()
}
