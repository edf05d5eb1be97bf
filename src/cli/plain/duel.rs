//! One duel against the computer: the secret first, and then a guess a line.

use std::io::{self, Write};

use super::Console;
use crate::cli::session::Session;
use crate::domain::baseball::duel::{Duel, DuelRecord, Level, Rival, Side, Standing, next_to_start};
use crate::domain::baseball::{Clue, Code, Dealer, Rules};
use crate::domain::solver::{Control, Search};
use crate::store::Change;
use crate::system::failure::RunFailure;
use crate::system::{deadline, environment};
use crate::text::Lang;

pub fn run(console: &mut Console, mut dealer: Dealer, rules: Rules, level: Level) -> Result<(), RunFailure> {
    let lang = console.lang;
    let rival = Rival::Computer(level);
    console.say(lang.duel_against(&lang.rival(&rival), &lang.rule_set(rules)))?;
    let Some(secret) = read_code(console, lang.own_secret_prompt(), rules)? else {
        return Ok(console.say(lang.end_of_game())?);
    };
    let first = next_to_start(&rival, &console.session.store.recent_duels());
    let mut record = dealer.duel(rival, Duel::new(rules, first), [Some(secret), None], environment::now());
    let talked = take_turns(console, &mut record);
    if !record.duel.is_over() && record.duel.has_begun() {
        record.duel.resign(Side::Player);
        console.session.save(Change::Duel(record.clone()));
    }
    talked?;
    if record.duel.is_over() {
        tell_result(console.out, &record, console.session)?;
    }
    Ok(console.say(lang.end_of_game())?)
}

pub(super) fn tell_turn(
    out: &mut dyn Write,
    record: &DuelRecord,
    side: Side,
    clue: Clue,
    lang: Lang,
) -> io::Result<()> {
    let name = lang.side_name(&record.rival, side);
    writeln!(out, "{name} {}", lang.earlier_guess(clue.guess, clue.score))
}

pub(super) fn tell_result(out: &mut dyn Write, record: &DuelRecord, session: &mut Session) -> io::Result<()> {
    let lang = session.lang;
    let secret = |side| Some(lang.secret_of(&lang.side_name(&record.rival, side), record.secrets[side]?));
    let standing = Standing::against(&record.rival, &session.store.recent_duels());
    let lines = [
        Some(lang.duel_verdict(record)),
        lang.foul(record),
        secret(Side::Player),
        secret(Side::Rival),
        Some(lang.running_score(&record.rival, standing)),
    ];
    lines.into_iter().flatten().try_for_each(|line| writeln!(out, "{line}"))
}

fn take_turns(console: &mut Console, record: &mut DuelRecord) -> Result<(), RunFailure> {
    let lang = console.lang;
    let rules = record.duel.rules();
    while let Some(side) = record.duel.at_bat() {
        let guess = match record.computer_turn() {
            Some(turn) => {
                let control = Control::default();
                Some(deadline::promptly(&control, || {
                    turn.guess(&Search::new(rules, &control))
                })?)
            }
            None => read_code(console, lang.guess_prompt(), rules)?,
        };
        let Some(guess) = guess else { break };
        let Some(score) = record.play(guess) else { break };
        console.session.save(Change::Duel(record.clone()));
        tell_turn(console.out, record, side, Clue { guess, score }, lang)?;
    }
    Ok(())
}

/// Asks until it has a code, or the input ends.
fn read_code(console: &mut Console, prompt: &str, rules: Rules) -> io::Result<Option<Code>> {
    let lang = console.lang;
    loop {
        write!(console.out, "{prompt}")?;
        let Some(line) = console.read_line()? else {
            return Ok(None);
        };
        match line.and_then(|line| Code::parse(&line, rules).map_err(|error| lang.code_error(error))) {
            Ok(code) => return Ok(Some(code)),
            Err(reason) => console.say(format_args!("{}: {reason}", lang.wrong_input()))?,
        }
    }
}
