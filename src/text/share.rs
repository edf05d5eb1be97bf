//! A result to paste into a chat, with the command that replays it.

use super::Lang;
use crate::domain::baseball::{Game, Origin};
use crate::domain::racing::{Dice, Name, Pick, RaceRecord, name_list};

/// Longer games are shown by their last rows, so that the message stays short.
const MOST_ROWS: usize = 10;

#[derive(Clone, Copy)]
pub enum Shared<'a> {
    Game(&'a Game),
    Race(&'a RaceRecord),
}

impl Lang {
    pub fn share_text(self, shared: Shared, ascii: bool) -> String {
        let (mut lines, command) = match shared {
            Shared::Game(game) => (self.game_lines(game, ascii), game_command(game)),
            Shared::Race(race) => (self.race_lines(race), Some(race_command(race))),
        };
        lines.extend(command.map(|arguments| format!("homestretch {}", arguments.join(" "))));
        lines.join("\n")
    }

    /// Scores without the guesses, so nothing points to the secret.
    fn game_lines(self, game: &Game, ascii: bool) -> Vec<String> {
        let title = match game.daily_date() {
            Some(date) => format!("{} {date}", self.daily()),
            None => format!("{} ({})", self.baseball(), self.rule_set(game.rules)),
        };
        let note = self
            .unscored_reason(game)
            .map(|reason| format!(" ({reason})"))
            .unwrap_or_default();
        let mut lines = vec![
            format!("Homestretch {title}"),
            format!("{}{note}", self.outcome_of(game)),
        ];
        // The colours of the badges on screen.
        let [strike, ball, miss] = if ascii {
            ["S", "B", "-"]
        } else {
            ["🟡", "🟢", "⚪"]
        };
        let hidden = game.attempts().saturating_sub(MOST_ROWS);
        lines.extend((hidden > 0).then(|| "...".to_owned()));
        lines.extend(game.clues().iter().skip(hidden).map(|clue| {
            let (strikes, balls) = (usize::from(clue.score.strikes), usize::from(clue.score.balls));
            let marks =
                strike.repeat(strikes) + &ball.repeat(balls) + &miss.repeat(game.rules.digits() - strikes - balls);
            format!("{marks} {}", self.score(clue.score))
        }));
        lines
    }

    fn race_lines(self, race: &RaceRecord) -> Vec<String> {
        let title = self.winners_title(race.entry.stake(), race.winners.len());
        vec![
            format!("Homestretch {}", self.entry_summary(&race.entry)),
            format!("{title}: {}", race.winner_names().join(", ")),
        ]
    }
}

fn game_command(game: &Game) -> Option<Vec<String>> {
    let options = match &game.origin {
        Origin::SetSecret => return None,
        Origin::Daily { date, .. } => format!("--daily {date}"),
        Origin::Random(seed) | Origin::ChosenSeed(seed) => {
            format!(
                "--digits {} --zero {} {}",
                game.rules.digits(),
                game.rules.zero().keyword(),
                seed_option(seed.as_str())
            )
        }
    };
    Some(vec!["baseball".to_owned(), options])
}

fn race_command(race: &RaceRecord) -> Vec<String> {
    let entry = &race.entry;
    let mut arguments = vec![entry.kind().to_owned(), format!("--rounds {}", entry.rounds)];
    arguments.extend(entry.dice().written_rolls().map(|rolls| format!("--rolls {rolls}")));
    if let Dice::Seeded(seed) = entry.dice() {
        arguments.push(seed_option(seed.as_str()));
    }
    let names = match entry.stake() {
        None => entry.names.iter().map(Name::as_str).collect::<Vec<_>>().join(","),
        Some(stake) => {
            arguments.push(format!("--pick {}", stake.pick.keyword()));
            arguments
                .extend((stake.pick != Pick::Order && stake.count > 1).then(|| format!("--count {}", stake.count)));
            name_list::write(&entry.names)
        }
    };
    arguments.extend(names.starts_with('-').then(|| "--".to_owned()));
    arguments.push(shell_word(&names));
    arguments
}

fn seed_option(seed: &str) -> String {
    format!(
        "--seed{}{}",
        if seed.starts_with('-') { '=' } else { ' ' },
        shell_word(seed)
    )
}

fn shell_word(text: &str) -> String {
    // Only a NUL cannot be quoted, and names and seeds hold no control characters.
    shlex::try_quote(text).map(String::from).unwrap_or_default()
}
