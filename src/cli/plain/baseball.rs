//! The assignment that plays game after game.

use std::io;

use super::Console;
use super::game::{self, Wording};
use crate::domain::baseball::{Dealer, Game};
use crate::system::environment;

pub fn run(console: &mut Console, mut dealer: Dealer, mut game: Game) -> io::Result<()> {
    let lang = console.lang;
    let wording = Wording {
        prompt: lang.guess_prompt(),
        refusal: &format!("{}:", lang.wrong_input()),
        score: &|score| lang.session_score(score),
        zero_quits: true,
    };
    console.say(lang.play_baseball())?;
    let rules = game.rules;
    if let Some(challenge) = game.challenge() {
        console.say(format_args!(
            "{} ({})",
            lang.score_to_beat(challenge.to_beat),
            lang.rule_set(rules)
        ))?;
    }
    for clue in game.clues() {
        console.say(lang.earlier_guess(clue.guess, clue.score))?;
    }
    while game::play(console, game, &wording)? && wants_another(console)? {
        game = dealer.deal(rules, environment::now());
    }
    console.say(lang.thanks())?;
    console.say(lang.end_of_game())
}

fn wants_another(console: &mut Console) -> io::Result<bool> {
    loop {
        write!(console.out, "{}", console.lang.restart_prompt())?;
        let Some(line) = console.read_line()? else {
            return Ok(false);
        };
        match console.lang.read_yes_or_no(&line.unwrap_or_default()) {
            Some(answer) => return Ok(answer),
            None => console.say(console.lang.wrong_input())?,
        }
    }
}
