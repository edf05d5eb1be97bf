//! Waiting for the other side of a live duel. It lies beneath the games, and the link lasts as long as it does.

mod view;

use crate::domain::baseball::RulesChoice;
use crate::domain::live::HostOrJoin;
use std::net::{IpAddr, SocketAddr};

use crossterm::event::KeyCode::{Char, F};

use super::play::DuelPlay;
use super::secret::HideSecret;
use super::waiting::{self, WaitAction};
use crate::app::confirmation::Confirmation;
use crate::app::keys::{self, Binding, Direction};
use crate::app::{Input, ScreenState, Share};
use crate::domain::baseball::Rules;
use crate::domain::live::{Interface, Invitation, LinkState, Seat, Series};
use crate::domain::racing::Name;
use crate::screens::{Context, Drafts, Next, Screen};
use crate::text::Lang;

pub struct Lobby {
    pub seat: Seat,
    pub link: LinkState,
    pub invitation: Option<Invitation>,
    pub address: String,
    pub friend: Option<Name>,
    pub rules: Rules,
    pub networks: Vec<Interface>,
    /// The id of the game that is resumed.
    game: Option<i64>,
    has_gone_on: bool,
}

#[derive(Clone, Copy)]
pub enum Action {
    Copy,
    OtherNetwork(Direction),
    TryAgain,
    AskForNewCode,
    NewCode,
    Wait(WaitAction),
    AskToResign,
    Resign,
    AskToLeave,
    Back,
}

impl ScreenState for Lobby {
    type Action = Action;
    type Drafts = Drafts;

    fn bindings(&self) -> Vec<Binding<Action>> {
        let mut bindings = Vec::from_iter(
            self.link
                .has_ended
                .then(|| keys::enter(Lang::try_again, Action::TryAgain)),
        );
        bindings.extend(keys::wrapped(waiting::bindings(&self.link, self.seat), Action::Wait));
        if self.seat == Seat::Host && self.friend.is_some() {
            bindings.push(Binding::new(Lang::new_code).on(&[Char('n'), F(4)], Action::AskForNewCode));
        }
        if self.invitation.is_some() && !self.link.has_ended {
            bindings.push(Binding::new(Lang::copy_invitation).on(&[Char('s'), F(2)], Action::Copy));
        }
        if self.seat == Seat::Host && self.networks.len() > 1 {
            bindings.push(keys::left_right(Lang::network, Action::OtherNetwork));
        }
        if self.game.is_some() {
            bindings.push(Binding::new(Lang::give_up).on(&[Char('g'), F(3)], Action::AskToResign));
        }
        bindings.push(keys::back(Action::AskToLeave));
        bindings
    }

    fn update(&mut self, input: Input<Action>, context: &mut Context) -> Option<Next<Action>> {
        match input {
            Input::Shown if self.has_gone_on => return self.act(Action::Back, context),
            Input::Action(action) => return self.act(action, context),
            Input::Shown | Input::Tick(_) => {}
            Input::Key(_) | Input::Paste(_) | Input::Wheel(_) | Input::Answer(_) => return None,
        }
        let series = context.series()?;
        self.follow(series);
        let has_a_result = self.game.is_some_and(|id| !series.is_playing(id));
        (self.link.is_connected || has_a_result).then(|| self.go_on(context))?
    }
}

impl Lobby {
    pub(super) fn open(series: Series, context: &mut Context) -> Screen {
        let lobby = Self {
            seat: series.seat,
            link: LinkState::default(),
            invitation: None,
            address: String::new(),
            friend: None,
            rules: series.rules,
            networks: context.networks(),
            game: series.record().map(|record| record.id),
            has_gone_on: false,
        };
        context.enter_series(series);
        lobby.into()
    }

    /// The index of the network that the host listens on.
    pub fn network(&self) -> Option<usize> {
        let ip = self.ip()?;
        self.networks.iter().position(|network| network.ip == ip)
    }

    pub fn ip(&self) -> Option<IpAddr> {
        Some(self.invitation.as_ref()?.address().parse::<SocketAddr>().ok()?.ip())
    }

    fn follow(&mut self, series: &Series) {
        self.link = series.link.clone();
        self.invitation = series.invitation.clone();
        self.address = series.address.clone();
        self.friend = series.friend.clone();
    }

    fn go_on(&mut self, context: &mut Context) -> Option<Next<Action>> {
        let series = context.series()?;
        let record = self.game.and_then(|id| series.record_of(id)).or(series.record());
        let (rival, rules) = (series.rival(), series.rules);
        self.has_gone_on = true;
        Some(Next::Push(match record {
            Some(record) => DuelPlay::open(record, context).into(),
            None => HideSecret::open(rival, rules, context).into(),
        }))
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Option<Next<Action>> {
        match action {
            Action::Copy => {
                let text = context.lang.join_command(self.invitation.as_ref()?);
                return Some(Next::Share(Share::of(text)));
            }
            Action::OtherNetwork(turn) => {
                let next = self.network().map_or(0, |index| turn.from(index, self.networks.len()));
                context.play_live(|series| series.move_to(self.networks[next].ip));
            }
            Action::TryAgain => context.play_live(Series::connect),
            Action::AskForNewCode => {
                let wish = HostOrJoin::Host {
                    rules: RulesChoice::default(),
                    address: None,
                    is_new: true,
                };
                return match waiting::cost_of_a_new_duel(&wish, context) {
                    Some(question) => Some(Next::Confirm(question, Action::NewCode)),
                    None => self.act(Action::NewCode, context),
                };
            }
            Action::NewCode => {
                self.game = None;
                context.play_live(Series::renew);
            }
            Action::Wait(action) => return waiting::act(action, context),
            Action::AskToResign => {
                let question = Confirmation::new(context.lang.resign_question());
                return Some(Next::Confirm(question, Action::Resign));
            }
            Action::Resign => context.play_live(Series::walk_away),
            Action::AskToLeave => {
                return match waiting::cost_of_leaving(context) {
                    Some(question) => Some(Next::Confirm(question, Action::Back)),
                    None => self.act(Action::Back, context),
                };
            }
            Action::Back => {
                context.play_live(Series::walk_away);
                context.leave_series();
                return Some(Next::Pop);
            }
        }
        None
    }
}
