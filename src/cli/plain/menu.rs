//! The assignment with a menu and records.

use std::io;

use super::Console;
use super::game::{self, Wording};
use crate::domain::baseball::{Dealer, Outcome, Rules};
use crate::domain::typed::half_width;
use crate::store::GameFilter;
use crate::system::environment;
use crate::system::failure::tell;

pub fn run(console: &mut Console, mut dealer: Dealer, rules: Rules) -> io::Result<()> {
    let lang = console.lang;
    let wording = Wording {
        prompt: &format!("{}\n", lang.enter_a_number()),
        refusal: lang.invalid_input(),
        score: &|score| lang.menu_score(score, rules.digits()),
        zero_quits: false,
    };
    loop {
        console.say(lang.welcome())?;
        console.say(lang.classroom_menu())?;
        let Some(line) = console.read_line()? else {
            return Ok(());
        };
        match line
            .unwrap_or_default()
            .trim()
            .chars()
            .map(half_width)
            .collect::<String>()
            .as_str()
        {
            "1" => {
                console.say(lang.game_starts())?;
                if !game::play(console, dealer.deal(rules, environment::now()), &wording)? {
                    return Ok(());
                }
            }
            "2" => list_wins(console)?,
            "3" => return Ok(()),
            _ => console.say(lang.bad_menu_choice())?,
        }
    }
}

fn list_wins(console: &mut Console) -> io::Result<()> {
    let lang = console.lang;
    let mut games = console.session.store.games(GameFilter::All);
    console.session.tell_fault();
    if games.damaged > 0 {
        tell(&lang.damaged_records(games.damaged));
    }
    games.records.retain(|game| game.record.outcome == Outcome::Won);
    if games.is_surely_empty() {
        console.say(lang.no_games())?;
    }
    for game in &games.records {
        console.say(lang.won_game_line(game.number, game.record.attempts()))?;
    }
    Ok(())
}
