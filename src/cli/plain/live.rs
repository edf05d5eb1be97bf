//! One live duel: the secret first, and then a guess a line. What happens to the link goes to standard error.

use std::collections::VecDeque;
use std::io::{self, Write};
use std::mem::replace;
use std::time::{Duration, Instant};

use super::console::Line;
use super::duel::{tell_result, tell_turn};
use super::input::Input;
use crate::cli::LiveOptions;
use crate::cli::session::Session;
use crate::domain::baseball::Code;
use crate::domain::baseball::duel::{DuelRecord, Foul};
use crate::domain::live::{HostOrJoin, LinkState, OPENING_WAIT, Seat, Series};
use crate::domain::racing::Name;
use crate::system::environment;
use crate::system::failure::{RunFailure, tell};
use crate::system::network::{self, Network};
use crate::text::Lang;

struct Dialogue<'a> {
    session: &'a mut Session,
    out: &'a mut dyn Write,
    lang: Lang,
    series: Series,
    network: Network,
    input: Input,
    is_asking: bool,
    /// The game, once it has begun, as far as it has been told.
    record: Option<DuelRecord>,
    link: LinkState,
    /// Notes for a host who is on several networks, until the command to pass on has been printed.
    other_networks: Option<Vec<String>>,
    has_met: bool,
    /// The secret and the guesses that a resumed game has had, for as long as the input repeats them.
    entered_before: VecDeque<Code>,
    opening_deadline: Option<Instant>,
}

pub fn run(options: LiveOptions, session: &mut Session, out: &mut dyn Write) -> Result<(), RunFailure> {
    let lang = session.lang;
    let input = Input::start(lang)?;

    let networks = network::interfaces();
    let is_choice_open = matches!(options.host_or_join, HostOrJoin::Host { address: None, .. });
    let others = networks[1..].iter().filter(|_| is_choice_open);
    let other_networks = others.map(|other| lang.other_network(other)).collect();
    let seat = options.host_or_join.seat();
    let left = session
        .store
        .left_series(seat, environment::now(), session.chance.split());
    let name = lang.live_name(options.name.or(session.settings.live_name.clone()), seat);
    let series = Series::begin(options.host_or_join, left, name, networks[0].ip, session.chance.split());
    let mut dialogue = Dialogue {
        session,
        out,
        lang,
        entered_before: series.game.entered().collect(),
        series,
        network: Network::new(input.waker()),
        input,
        is_asking: false,
        record: None,
        link: LinkState::default(),
        other_networks: Some(other_networks),
        has_met: false,
        opening_deadline: None,
    };
    let talked = dialogue.talk();
    dialogue.series.leave();
    dialogue.save_and_send();
    talked?;
    if let Some(record) = dialogue.record.filter(|record| record.duel.is_over()) {
        tell_result(out, &record, session)?;
    }
    Ok(writeln!(out, "{}", lang.end_of_game())?)
}

impl Dialogue<'_> {
    /// Returns once the game is over, or the input has ended before it began.
    fn talk(&mut self) -> Result<(), RunFailure> {
        loop {
            self.save_and_send();
            self.tell_turns()?;
            if self.is_done() {
                return Ok(self.end_prompt()?);
            }
            self.tell_link()?;
            self.prompt()?;
            let patience = match self.network.news() {
                Some(news) => {
                    self.series.hear(news);
                    Duration::ZERO
                }
                None => self.patience(),
            };
            let line = self.input.wait(patience);
            self.input.check_signal()?;
            match line {
                Some(line) => self.take(line)?,
                None if !self.input.has_ended => {}
                None if self.record.is_none() => return Ok(()),
                None => self.series.resign(),
            }
        }
    }

    fn save_and_send(&mut self) {
        self.session.store.stage_series(&mut self.series, environment::now());
        self.session.flush();
        for order in self.series.take_orders() {
            self.network.obey(order);
        }
    }

    fn patience(&self) -> Duration {
        let until_opening = self
            .opening_deadline
            .map(|end| end.saturating_duration_since(Instant::now()));
        until_opening
            .into_iter()
            .chain(self.network.patience())
            .min()
            .unwrap_or(Duration::MAX)
    }

    fn is_done(&mut self) -> bool {
        let Some(record) = self.record.as_ref().filter(|record| record.duel.is_over()) else {
            return false;
        };
        let deadline = *self.opening_deadline.get_or_insert(Instant::now() + OPENING_WAIT);
        record.foul != Some(Foul::Unopened) || self.series.link.has_ended || Instant::now() >= deadline
    }

    /// Nothing is told before the two have met, so that a host's first line is always the command to pass on.
    fn tell_turns(&mut self) -> io::Result<()> {
        let lang = self.lang;
        if let Some(invitation) = &self.series.invitation
            && let Some(other_networks) = self.other_networks.take()
        {
            writeln!(self.out, "{}", lang.join_command(invitation))?;
            self.out.flush()?;
            other_networks.iter().for_each(|note| tell(note));
            match &self.series.friend {
                Some(name) => tell(&format!(
                    "{} {}",
                    lang.waiting_for_return(name.as_str()),
                    lang.new_code_by_flag()
                )),
                None => tell(lang.waiting_for_a_friend()),
            }
        }
        if let Some(friend) = self
            .series
            .friend
            .as_ref()
            .filter(|_| self.series.link.is_connected && !self.has_met)
        {
            writeln!(
                self.out,
                "{}",
                lang.duel_against(friend.as_str(), &lang.rule_set(self.series.rules))
            )?;
            (self.has_met, self.link) = (true, self.series.link.clone());
        }
        let latest = match &self.record {
            Some(told) => self.series.record_of(told.id),
            None => self.series.record().filter(|_| self.has_met),
        };
        if let Some(record) = latest {
            let told = self.record.as_ref().map_or(0, |told| told.duel.turns().count());
            for (side, clue) in record.duel.turns().skip(told) {
                tell_turn(self.out, &record, side, clue, lang)?;
            }
            self.record = Some(record);
        }
        self.out.flush()
    }

    fn tell_link(&mut self) -> Result<(), RunFailure> {
        let link = self.series.link.clone();
        let earlier = replace(&mut self.link, link.clone());
        let friend = self.series.friend.clone();
        let friend = friend.as_ref().map(Name::as_str);
        let note = match self.lang.link_trouble(&link, friend) {
            Some(trouble) if link.has_ended => {
                self.end_prompt()?;
                return Err(RunFailure::Unable(trouble));
            }
            // A guest who has never got through hears the cause once, when the tries end.
            Some(_) if friend.is_none() && self.series.seat == Seat::Guest => None,
            Some(trouble) => (link.trouble != earlier.trouble).then_some(trouble),
            None => friend
                .filter(|_| link.is_connected && !earlier.is_connected)
                .map(|name| self.lang.is_back(name)),
        };
        note.iter().for_each(|note| tell(note));
        Ok(())
    }

    fn prompt(&mut self) -> io::Result<()> {
        let prompt = match (&self.record, &self.series.game) {
            _ if self.is_asking || !self.has_met => return Ok(()),
            (None, game) if game.secret().is_none() => self.lang.own_secret_prompt(),
            (Some(_), game) if game.is_our_turn() => self.lang.guess_prompt(),
            _ => return Ok(()),
        };
        write!(self.out, "{prompt}")?;
        self.input.ask();
        self.is_asking = true;
        self.out.flush()
    }

    fn end_prompt(&mut self) -> io::Result<()> {
        if self.is_asking { writeln!(self.out) } else { Ok(()) }
    }

    fn take(&mut self, line: Line) -> io::Result<()> {
        let lang = self.lang;
        self.is_asking = false;
        let code = line.and_then(|line| Code::parse(&line, self.series.rules).map_err(|error| lang.code_error(error)));
        let code = match code {
            Ok(code) => code,
            Err(reason) => return writeln!(self.out, "{}: {reason}", lang.wrong_input()),
        };
        // Someone who restarts may well give the same lines again. To guess their own secret would give it away.
        if self.entered_before.pop_front() == Some(code) {
            return writeln!(self.out, "{}", lang.entered_already(code));
        }
        self.entered_before.clear();
        match self.record {
            None => self.series.hide(Some(code), environment::now()),
            Some(_) => self.series.guess(code),
        }
        Ok(())
    }
}
