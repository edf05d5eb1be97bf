//! One live duel: the secret first, and then a guess a line. What happens to the link goes to standard error.

use std::collections::VecDeque;
use std::io::{self, Write};
use std::mem::{replace, take};
use std::time::Duration;

use super::console::Line;
use super::duel::{tell_result, tell_turn};
use super::input::Input;
use crate::cli::LiveOptions;
use crate::cli::session::Session;
use crate::domain::baseball::Code;
use crate::domain::baseball::duel::DuelRecord;
use crate::domain::live::{Awaited, HostOrJoin, Invitation, LinkState, Seat, Series, Wait};
use crate::system::environment;
use crate::system::failure::{RunFailure, tell};
use crate::system::network::{self, Network};
use crate::text::Lang;

/// Input is read ahead, so that `claim` is heard on the rival's turn too. This many guesses may wait for theirs.
const MOST_WAITING_LINES: usize = 64;

struct Dialogue<'a> {
    session: &'a mut Session,
    out: &'a mut dyn Write,
    lang: Lang,
    series: Series,
    network: Network,
    input: Input,
    waiting_lines: VecDeque<Line>,
    /// A prompt has been printed, and not yet answered.
    is_asking: bool,
    /// The game, once it has begun.
    record: Option<DuelRecord>,
    told: Told,
    /// Notes for a host who is on several networks.
    other_networks: Vec<String>,
    /// The secret and the guesses that a resumed game has had, for as long as the input repeats them.
    entered_before: VecDeque<Code>,
}

#[derive(Default)]
struct Told {
    invitation: Option<Invitation>,
    meeting: bool,
    turns: usize,
    link: LinkState,
}

pub fn run(options: LiveOptions, session: &mut Session, out: &mut dyn Write) -> Result<(), RunFailure> {
    let (lang, wish) = (session.lang, options.host_or_join);
    session.protect_interrupted_duel(&wish)?;
    let input = Input::start(lang)?;

    let networks = network::interfaces();
    let is_choice_open = matches!(wish, HostOrJoin::Host { address: None, .. });
    let others = networks[1..].iter().filter(|_| is_choice_open);
    let other_networks = others.map(|other| lang.other_network(other)).collect();

    let now = environment::now();
    let left = session.store.left_series(wish.seat(), now, session.chance.split());
    let name = lang.live_name(options.name.or(session.settings.live_name.clone()), wish.seat());
    let series = Series::begin(wish, left, name, networks[0].ip, now, session.chance.split());
    series.ousted.iter().for_each(|result| tell(&lang.ousted(result)));

    let mut dialogue = Dialogue {
        session,
        out,
        lang,
        entered_before: series.game.entered().collect(),
        record: series.record(),
        series,
        network: Network::new(input.waker()),
        input,
        waiting_lines: VecDeque::new(),
        is_asking: false,
        told: Told::default(),
        other_networks,
    };
    let talked = dialogue.talk();
    dialogue.series.leave();
    dialogue.save_and_send();
    talked?;
    if let Some(record) = dialogue.record {
        tell_result(out, &record, session)?;
    }
    Ok(writeln!(out, "{}", lang.end_of_game())?)
}

impl Dialogue<'_> {
    /// Returns once the game has its result, or the input has ended before it began.
    fn talk(&mut self) -> Result<(), RunFailure> {
        loop {
            self.save_and_send();
            self.tell_game()?;
            if self
                .record
                .as_ref()
                .is_some_and(|record| !self.series.is_playing(record.id))
            {
                return Ok(self.end_prompt()?);
            }
            self.tell_link()?;
            self.prompt()?;

            if self.is_asking
                && let Some(line) = self.waiting_lines.pop_front()
            {
                self.enter(line)?;
            } else if !self.has_no_more_to_say() {
                self.listen()?;
            } else if self.record.is_some() {
                self.end_prompt()?;
                self.series.resign();
            } else {
                return Ok(());
            }
        }
    }

    /// The end of input counts when a line is needed, or when the game is probably lost already.
    fn has_no_more_to_say(&self) -> bool {
        let link = &self.series.link;
        let is_hopeless = link.trouble.is_some() && link.wait.is_some_and(|wait| wait.awaited == Awaited::TheirPardon);
        self.input.has_ended && (self.is_asking || (is_hopeless && self.series.game.is_under_way()))
    }

    /// Waits for news, a line or the clock, and acts on it.
    fn listen(&mut self) -> Result<(), RunFailure> {
        if (self.told.meeting || self.record.is_some()) && self.waiting_lines.len() < MOST_WAITING_LINES {
            self.input.ask();
        }
        let news = self.network.news();
        let patience = news.as_ref().map_or(self.series.wake_in(), |_| Some(Duration::ZERO));
        let line = self.input.wait(patience.unwrap_or(Duration::MAX));
        self.series.tick(environment::now());
        news.into_iter().for_each(|news| self.series.hear(news));
        self.input.check_signal()?;
        match line {
            Some(Ok(line)) if line.trim().eq_ignore_ascii_case("claim") => self.claim()?,
            line => self.waiting_lines.extend(line),
        }
        Ok(())
    }

    fn save_and_send(&mut self) {
        self.session.store.stage_series(&mut self.series);
        self.session.flush();
        for order in self.series.take_orders() {
            self.network.obey(order);
        }
    }

    fn friend(&self) -> Option<String> {
        self.series.friend.as_ref().map(|name| self.lang.live_rival(name))
    }

    /// No turn is told before the two have met, so that a host's first line is always the command to pass on.
    fn tell_game(&mut self) -> io::Result<()> {
        self.tell_invitation()?;
        if let Some(friend) = self
            .friend()
            .filter(|_| self.series.link.is_connected && !self.told.meeting)
        {
            writeln!(
                self.out,
                "{}",
                self.lang.duel_against(&friend, &self.lang.rule_set(self.series.rules))
            )?;
            (self.told.meeting, self.told.link) = (true, self.series.link.clone());
        }
        self.record = match &self.record {
            Some(known) => self.series.record_of(known.id),
            None => self.series.record(),
        };
        if let Some(record) = self.record.as_ref().filter(|_| self.told.meeting) {
            for (side, clue) in record.duel.turns().skip(self.told.turns) {
                tell_turn(self.out, record, side, clue, self.lang)?;
                self.told.turns += 1;
            }
        }
        self.out.flush()
    }

    fn tell_invitation(&mut self) -> io::Result<()> {
        let lang = self.lang;
        let is_new = |invitation: &Invitation| self.told.invitation.as_ref() != Some(invitation);
        let Some(invitation) = self.series.invitation.clone().filter(is_new) else {
            return Ok(());
        };
        self.end_prompt()?;
        writeln!(self.out, "{}", lang.join_command(&invitation))?;
        self.out.flush()?;
        if self.told.invitation.replace(invitation).is_none() {
            self.other_networks.iter().for_each(|note| tell(note));
            match self.friend() {
                Some(name) => tell(&format!(
                    "{} {}",
                    lang.waiting_for_return(&name),
                    lang.new_code_by_flag()
                )),
                None => tell(lang.waiting_for_a_friend()),
            }
        }
        Ok(())
    }

    fn tell_link(&mut self) -> Result<(), RunFailure> {
        let link = self.series.link.clone();
        let earlier = replace(&mut self.told.link, link.clone());
        let friend = self.friend();
        let note = match self.lang.link_trouble(&link, friend.as_deref()) {
            Some(trouble) if link.has_ended => {
                self.end_prompt()?;
                return Err(RunFailure::Unable(trouble));
            }
            // A guest who has never got through hears the cause once, when the tries end.
            Some(_) if friend.is_none() && self.series.seat == Seat::Guest => None,
            Some(trouble) => (link.trouble != earlier.trouble).then_some(trouble),
            None => friend
                .filter(|_| link.is_connected && !earlier.is_connected)
                .map(|name| self.lang.is_back(&name)),
        };
        note.iter().for_each(|note| tell(note));

        // A countdown is told when it starts and when it ends. A resumed game first tries to connect.
        let stage = |link: &LinkState| {
            let is_trying = !link.is_connected && link.trouble.is_none() && self.series.seat == Seat::Guest;
            let wait = link.wait.filter(|wait| wait.is_worth_telling() && !is_trying)?;
            Some((wait.awaited, wait.left.is_zero()))
        };
        if let Some(wait) = link
            .wait
            .filter(|_| stage(&link).is_some() && stage(&link) != stage(&earlier))
        {
            if wait.awaited == Awaited::OurMove {
                self.end_prompt()?;
                self.out.flush()?;
            }
            tell(&self.wait_told(wait));
        }
        Ok(())
    }

    fn wait_told(&self, wait: Wait) -> String {
        self.lang
            .wait(wait, &self.friend().unwrap_or_default(), self.lang.claim_by_line())
    }

    fn prompt(&mut self) -> io::Result<()> {
        let prompt = match (&self.record, &self.series.game) {
            _ if self.is_asking || !self.told.meeting => return Ok(()),
            (None, game) if game.secret().is_none() => self.lang.own_secret_prompt(),
            (Some(_), game) if game.is_our_turn() => self.lang.guess_prompt(),
            _ => return Ok(()),
        };
        write!(self.out, "{prompt}")?;
        self.is_asking = true;
        self.out.flush()
    }

    fn end_prompt(&mut self) -> io::Result<()> {
        if take(&mut self.is_asking) {
            writeln!(self.out)
        } else {
            Ok(())
        }
    }

    fn claim(&mut self) -> io::Result<()> {
        self.is_asking = false;
        match self.series.link.wait {
            Some(wait) if wait.allows_a_claim() => self.series.claim(),
            Some(wait) if wait.awaited != Awaited::OurMove => writeln!(self.out, "{}", self.wait_told(wait))?,
            _ => writeln!(self.out, "{}", self.lang.nothing_to_claim())?,
        }
        Ok(())
    }

    fn enter(&mut self, line: Line) -> io::Result<()> {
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
            None => self.series.hide(Some(code)),
            Some(_) => self.series.guess(code),
        }
        Ok(())
    }
}
