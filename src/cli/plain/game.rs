//! One game of Baseball, in either dialogue.

use std::io;

use super::Console;
use crate::domain::baseball::{Game, Origin, Outcome, Score};
use crate::store::Change;
use crate::system::failure::tell;

/// The words in which one assignment's game differs from the other's.
pub struct Wording<'a> {
    pub prompt: &'a str,
    pub refusal: &'a str,
    pub score: &'a dyn Fn(Score) -> String,
    pub zero_quits: bool,
}

/// Plays until a win, which gives true, or until the player leaves.
pub fn play(console: &mut Console, mut game: Game, wording: &Wording) -> io::Result<bool> {
    let talked = take_guesses(console, &mut game, wording);
    // A daily waits to be resumed, since leaving it should not cost the streak.
    if !game.is_over() && game.daily_date().is_none() {
        game.give_up();
        console.session.save(Change::Game(game.clone()));
    }
    talked?;
    if let Some(results) = console.lang.challenge_results(&game) {
        console.say(results)?;
    }
    if let (Origin::Random(seed), 1..) = (&game.origin, game.attempts()) {
        console.out.flush()?;
        tell(&console.lang.seed_is(seed.as_str()));
    }
    Ok(game.outcome == Outcome::Won)
}

fn take_guesses(console: &mut Console, game: &mut Game, wording: &Wording) -> io::Result<()> {
    let lang = console.lang;
    while !game.is_over() {
        write!(console.out, "{}", wording.prompt)?;
        let Some(line) = console.read_line()? else { break };
        if wording.zero_quits && line.as_deref().is_ok_and(|line| matches!(line.trim(), "0" | "０")) {
            break;
        }
        match line.and_then(|line| game.guess(&line).map_err(|error| lang.code_error(error))) {
            Ok(score) => {
                console.session.save(Change::Game(game.clone()));
                console.say((wording.score)(score))?;
            }
            Err(reason) => console.say(format_args!("{} {reason}", wording.refusal))?,
        }
    }
    Ok(())
}
