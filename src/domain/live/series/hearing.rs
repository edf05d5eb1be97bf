//! What a series does with news from the network.

use std::time::Duration;

use super::{Series, Unsaved, moves_of};
use crate::domain::live::code::Invitation;
use crate::domain::live::game::{Game, Seat, Step};
use crate::domain::live::link::{LinkState, News, Order, Trouble};
use crate::domain::live::message::{Message, Move};
use crate::domain::racing::Name;

impl Series {
    pub fn hear(&mut self, news: News) {
        match news {
            _ if self.link.has_ended => {}
            News::Listening {
                home,
                reachable,
                has_moved,
            } => {
                let invitation = Invitation::to(reachable, self.token);
                if has_moved && self.friend.is_some() {
                    self.link.trouble = Some(Trouble::Moved(invitation.clone()));
                }
                (self.address, self.untried_address) = (home.to_string(), None);
                self.invitation = Some(invitation);
            }
            News::Joined { name, key } => {
                self.key = Some(key);
                let welcome = Message::Welcome {
                    name: self.name.to_string(),
                    digits: self.rules.digits(),
                    zero: self.rules.zero().into_str().to_owned(),
                };
                self.orders.push(Order::Send(welcome.text()));
                self.meet(name);
            }
            News::Welcomed { name, rules } => {
                if self.friend.is_none() {
                    self.rules = rules;
                    self.game = Game::new(1, self.seat, rules);
                    self.unsaved.extend(self.ousted.take().map(Unsaved::duel));
                }
                self.meet(name);
            }
            News::Said(text) => self.read(&text),
            News::Trouble(trouble) => self.suffer(trouble),
        }
        if !self.link.has_ended {
            self.settle_what_is_due();
        }
    }

    /// Neither side knows what reached the other over the last connection, so every move is sent again.
    fn meet(&mut self, name: Name) {
        self.friend.get_or_insert(name);
        self.has_changed = true;
        self.link = LinkState {
            is_connected: true,
            ..LinkState::default()
        };
        self.unlinked = Duration::ZERO;
        self.clocks.meet(&self.game);
        self.orders
            .extend(self.previous.iter().flat_map(|game| moves_of(game, 0)));
        self.sent = 0;
        self.send_new_moves();
    }

    fn read(&mut self, text: &[u8]) {
        match Message::read(text) {
            Some(Message::Move { game, .. }) if game < self.game.number => {}
            Some(Message::Move { game, index, content }) if game == self.game.number => self.hear_move(index, content),
            Some(Message::Leave { for_good: true }) => {
                if self.game.has_given_up() {
                    self.play(Step::StopWaiting);
                }
                self.play(Step::Claim);
                self.end(Trouble::Left, true);
            }
            Some(Message::Leave { for_good: false }) => self.link.trouble = Some(Trouble::SteppedAway),
            _ => self.link.trouble = Some(Trouble::Rubbish),
        }
    }

    fn hear_move(&mut self, index: usize, content: Move) {
        let (known, is_a_claim) = (self.game.steps.len(), content == Move::Claim);
        if !self.game.hear(index, content) {
            self.link.trouble = Some(Trouble::Rubbish);
        } else if self.game.steps.len() > known {
            self.link.trouble.take_if(|trouble| *trouble == Trouble::Rubbish);
            self.follow_a_step();
            if is_a_claim && self.game.is_under_way() {
                self.judge_their_claim();
            }
        }
    }

    /// A claim that we gave no cause for comes from a failed link or a cheat. Either way, they have left the game.
    fn judge_their_claim(&mut self) {
        if self.clocks.may_be_claimed {
            self.link.trouble = Some(Trouble::Claimed);
            self.resign();
        } else {
            self.link.trouble = Some(Trouble::BothWon);
            self.play(Step::Claim);
        }
    }

    fn suffer(&mut self, trouble: Trouble) {
        use Trouble::*;
        match trouble {
            Dropped => {
                self.link.is_connected = false;
                self.clocks.lose_the_friend();
                self.has_changed = true;
                if !matches!(self.link.trouble, Some(SteppedAway | Moved(_))) {
                    self.link.trouble = Some(Dropped);
                }
            }
            // A failed redial must not hide the first cause, which tells the player more.
            Unreachable if matches!(self.link.trouble, Some(Dropped | SteppedAway)) => {}
            CodeExposed if self.friend.is_none() => {
                self.renew();
                self.link.trouble = Some(CodeExposed);
            }
            // A friend who has joined comes back by their key.
            CodeExposed => {}
            AddressInUse | ForeignAddress | CannotListen(_) => self.end(trouble, false),
            // Anyone on the way can forge a refusal, so it must not end a game.
            WrongCode | CodeTaken if !self.game.is_open() => self.end(trouble, true),
            FriendIsOlder | FriendIsNewer if self.seat == Seat::Guest && !self.game.is_open() => {
                self.end(trouble, false)
            }
            _ => self.link.trouble = Some(trouble),
        }
    }
}
