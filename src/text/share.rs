//! A result to paste into a chat, with the command that replays it.

use jiff::civil::Date;

use super::Lang;
use super::replay::{ListFile, challenge_command, game_command, puzzle_command, race_command};
use crate::domain::baseball::duel::{DuelRecord, Side};
use crate::domain::baseball::puzzle::Attempt;
use crate::domain::baseball::{Challenge, Game, Unscored};
use crate::domain::racing::RaceRecord;

/// Longer games are shown by their last rows, so that the message stays short.
pub const MOST_SHARED_ROWS: usize = 10;

#[derive(Clone, Copy)]
pub enum Shared<'a> {
    Game(&'a Game),
    Duel(&'a DuelRecord),
    Challenge(Challenge),
    /// With the days of the streak that it belongs to.
    Puzzle(&'a Attempt, Option<usize>),
    /// A race, a draw or the prizes of an evening, with the file that their names were saved in.
    Races(&'a [Held<'a>], Option<&'a ListFile>),
}

pub struct Held<'a> {
    pub race: &'a RaceRecord,
    pub date: Date,
}

impl Lang {
    pub fn share_text(self, shared: Shared) -> String {
        let (mut lines, command) = match shared {
            Shared::Game(game) => (self.game_lines(game), game_command(game)),
            Shared::Duel(duel) => match duel.game_of(Side::Player) {
                Some(game) => (self.duel_lines(duel), game_command(&game)),
                None => return self.duel_lines(duel).join("\n"),
            },
            Shared::Challenge(challenge) => (self.challenge_lines(challenge), challenge_command(challenge)),
            Shared::Puzzle(attempt, streak) => {
                let mut lines = self.puzzle_lines(attempt);
                lines.push(self.attempt_told(attempt));
                lines.extend(streak.map(|days| self.streak_of(days)));
                (lines, puzzle_command(&attempt.deal))
            }
            Shared::Races(races, list) => {
                let texts: Vec<String> = races
                    .iter()
                    .map(|held| self.race_lines(held, list).join("\n"))
                    .collect();
                return texts.join("\n\n");
            }
        };
        lines.push(command);
        lines.join("\n")
    }

    /// What a reader needs to judge the number of guesses.
    pub fn game_notes(self, game: &Game) -> Vec<String> {
        let mut notes = Vec::from_iter(
            self.unscored_reason(game)
                .filter(|_| game.unscored() != Some(Unscored::Hints)),
        );
        notes.extend((game.hints > 0).then(|| self.with_hints().to_lowercase()));
        notes
    }

    /// Lists the scores without the guesses, so that the message does not give the secret away.
    fn game_lines(self, game: &Game) -> Vec<String> {
        let title = match game.daily_date() {
            Some(date) => format!("{} {date}", self.daily()),
            None => format!("{} ({})", self.baseball(), self.rule_set(game.rules)),
        };
        let notes = self.game_notes(game);
        let note = if notes.is_empty() {
            String::new()
        } else {
            format!(" ({})", notes.join(", "))
        };
        let mut lines = vec![
            format!("Homestretch {title}"),
            format!("{}{note}", self.outcome_of(game)),
        ];
        lines.extend(self.challenge_results(game));
        let hidden = game.attempts().saturating_sub(MOST_SHARED_ROWS);
        lines.extend((hidden > 0).then(|| "...".to_owned()));
        lines.extend(game.clues().iter().skip(hidden).map(|clue| {
            let (strikes, balls) = (usize::from(clue.score.strikes), usize::from(clue.score.balls));
            // Letters, since coloured marks would be read as places, as they are in word games.
            let marks = "S".repeat(strikes) + &"B".repeat(balls) + &"-".repeat(game.rules.digits() - strikes - balls);
            format!("{marks} {}", self.score(clue.score))
        }));
        lines
    }

    fn duel_lines(self, record: &DuelRecord) -> Vec<String> {
        vec![
            format!("Homestretch {} ({})", self.duel(), self.rule_set(record.duel.rules())),
            self.duel_told(record),
        ]
    }

    fn challenge_lines(self, challenge: Challenge) -> Vec<String> {
        vec![
            format!("Homestretch {} ({})", self.baseball(), self.rule_set(challenge.rules)),
            self.find_my_number().to_owned(),
        ]
    }

    fn race_lines(self, &Held { race, date }: &Held, list: Option<&ListFile>) -> Vec<String> {
        let mut lines = vec![format!("Homestretch {} {date}", self.setup_title(&race.setup))];
        let names = race.winner_names();
        match race.groups() {
            Some(groups) => lines.extend(self.group_lines(&groups)),
            None if race.setup.is_order() => {
                lines.extend(names.iter().zip(1..).map(|(name, place)| format!("{place}. {name}")))
            }
            None => lines.push(format!("{}: {}", self.winners_title(race), names.join(", "))),
        }
        lines.extend(self.draw_notes(race));
        lines.push(if race.setup.is_walkover() {
            self.last_to_have_a_turn().to_owned()
        } else {
            race_command(race, list)
        });
        lines
    }
}
