//! The shapes of exported records. Fields may be added, never renamed or removed.

use crate::domain::baseball::duel::Foul;
use std::io::{self, Write};

use serde::Serialize;
use serde_json::Value;

use crate::domain::baseball::duel::{DuelRecord, Side};
use crate::domain::baseball::puzzle::{Attempt, Deal, Puzzle};
use crate::domain::baseball::{Clue, Code, Game};
use crate::domain::lists;
use crate::domain::racing::{Dice, Name, RaceRecord, Seal, SealedDraw};
use crate::domain::seed::Seed;
use crate::store::Numbered;
use crate::system::platform;

pub fn write_json(out: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(platform::json_output(&mut *out), value)?;
    writeln!(out)
}

#[derive(Serialize)]
pub struct GameExport<'a> {
    number: i64,
    digits: usize,
    zero: &'static str,
    secret: Option<String>,
    guesses: Vec<String>,
    attempts: usize,
    outcome: &'static str,
    hints: u32,
    seed: Option<&'a str>,
    started_at: String,
    daily: Option<String>,
    scored: bool,
}

impl<'a> From<&'a Numbered<Game>> for GameExport<'a> {
    fn from(Numbered { number, record: game }: &'a Numbered<Game>) -> Self {
        Self {
            number: *number,
            digits: game.rules.digits(),
            zero: game.rules.zero().into_str(),
            secret: game.is_over().then(|| game.secret.to_string()),
            guesses: game.guesses.iter().map(Code::to_string).collect(),
            attempts: game.attempts(),
            outcome: game.outcome.into_str(),
            hints: game.hints,
            seed: game.seed().filter(|_| game.is_over()).map(Seed::as_str),
            started_at: game.started_at.to_string(),
            daily: game.daily_date().map(|date| date.to_string()),
            scored: game.is_scored(),
        }
    }
}

#[derive(Serialize)]
pub struct DuelExport<'a> {
    number: i64,
    digits: usize,
    zero: &'static str,
    against: &'static str,
    first: u8,
    secrets: Option<[Option<String>; 2]>,
    guesses: [Vec<String>; 2],
    outcome: &'static str,
    started_at: String,
    names: Option<[&'a str; 2]>,
    foul: Option<&'static str>,
}

impl<'a> From<&'a Numbered<DuelRecord>> for DuelExport<'a> {
    fn from(Numbered { number, record }: &'a Numbered<DuelRecord>) -> Self {
        let duel = &record.duel;
        Self {
            number: *number,
            digits: duel.rules().digits(),
            zero: duel.rules().zero().into_str(),
            against: record.rival.keyword(),
            first: duel.first() as u8,
            secrets: duel
                .is_over()
                .then(|| record.secrets.map(|secret| Some(secret?.to_string()))),
            guesses: Side::BOTH.map(|side| duel.guesses(side).iter().map(Code::to_string).collect()),
            outcome: record.outcome().into_str(),
            started_at: record.started_at.to_string(),
            names: record.rival.names().map(|names| names.each_ref().map(Name::as_str)),
            foul: record.foul.map(Foul::keyword),
        }
    }
}

#[derive(Serialize)]
struct ClueExport {
    guess: String,
    strikes: u8,
    balls: u8,
}

#[derive(Serialize)]
pub struct PuzzleExport {
    level: usize,
    digits: usize,
    zero: &'static str,
    clues: Vec<ClueExport>,
    answer: Option<String>,
    seed: Option<String>,
}

impl PuzzleExport {
    pub fn new(deal: &Deal, puzzle: &Puzzle, answer: Option<Code>) -> Self {
        let clue = |clue: &Clue| ClueExport {
            guess: clue.guess.to_string(),
            strikes: clue.score.strikes,
            balls: clue.score.balls,
        };
        Self {
            level: deal.level.number(),
            digits: puzzle.rules.digits(),
            zero: puzzle.rules.zero().into_str(),
            clues: puzzle.clues.iter().map(clue).collect(),
            answer: answer.map(|answer| answer.to_string()),
            seed: deal.seed().map(|seed| seed.to_string()),
        }
    }
}

#[derive(Serialize)]
pub struct AttemptExport {
    number: i64,
    #[serde(flatten)]
    puzzle: PuzzleExport,
    source: &'static str,
    answers: Vec<String>,
    hints: Vec<&'static str>,
    outcome: &'static str,
    points: Option<usize>,
    started_at: String,
    seconds: Option<u32>,
}

impl From<&Numbered<Attempt>> for AttemptExport {
    fn from(
        Numbered {
            number,
            record: attempt,
        }: &Numbered<Attempt>,
    ) -> Self {
        let answer = attempt.is_over().then_some(attempt.puzzle.answer);
        Self {
            number: *number,
            puzzle: PuzzleExport::new(&attempt.deal, &attempt.puzzle, answer),
            source: attempt.deal.source.keyword(),
            answers: attempt.answers.iter().map(Code::to_string).collect(),
            hints: attempt.hints.iter().map(|technique| technique.into_str()).collect(),
            outcome: attempt.outcome().into_str(),
            points: attempt.is_over().then(|| attempt.points()),
            started_at: attempt.started_at.to_string(),
            seconds: attempt.seconds,
        }
    }
}

#[derive(Serialize)]
pub struct RaceExport<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    number: Option<i64>,
    kind: &'static str,
    names: Vec<&'a str>,
    rounds: usize,
    seed: Option<&'a str>,
    distances: &'a [usize],
    winners: Vec<&'a str>,
    started_at: String,
    pick: Option<&'static str>,
    rolls: Option<&'a [u8]>,
    title: Option<&'a str>,
    team: Option<&'a str>,
    groups: Option<Vec<Vec<&'a str>>>,
    seal: Option<String>,
    key: Option<&'a str>,
    word: Option<&'a str>,
    struck: Vec<&'a str>,
    r#try: Option<usize>,
    owed: Vec<&'a str>,
}

impl<'a> RaceExport<'a> {
    pub fn new(number: Option<i64>, race: &'a RaceRecord) -> Self {
        let setup = &race.setup;
        Self {
            number,
            kind: setup.kind(),
            names: setup.names.iter().map(Name::as_str).collect(),
            rounds: setup.rounds().count(),
            seed: setup.dice().seed().map(Seed::as_str),
            distances: &race.distances,
            winners: race.winner_names(),
            started_at: race.started_at.to_string(),
            pick: setup.stake().map(|stake| stake.pick.into_str()),
            rolls: if let Dice::Fixed(rolls) = setup.dice() {
                Some(rolls)
            } else {
                None
            },
            title: setup.title().map(Name::as_str),
            team: setup.circumstances.team.as_ref().map(Name::as_str),
            groups: race.groups(),
            seal: Seal::of_held(setup).map(|seal| seal.to_string()),
            key: setup.circumstances.sealed.as_ref().map(|sealed| sealed.key.as_str()),
            word: setup.circumstances.sealed.as_ref().map(|sealed| sealed.word.as_str()),
            struck: race
                .replacements
                .iter()
                .map(|replaced| setup.name(replaced.car).as_str())
                .collect(),
            r#try: setup.stake().map(|_| race.which_try.number),
            owed: race.owed().into_iter().map(Name::as_str).collect(),
        }
    }
}

/// It leaves the key out, which is told only with the draw.
#[derive(Serialize)]
pub struct SealExport<'a> {
    number: i64,
    seal: String,
    state: &'static str,
    title: Option<&'a str>,
    names: Vec<&'a str>,
    started_at: String,
}

impl<'a> From<&'a Numbered<SealedDraw>> for SealExport<'a> {
    fn from(Numbered { number, record }: &'a Numbered<SealedDraw>) -> Self {
        Self {
            number: *number,
            seal: record.seal().to_string(),
            state: record.state.into_str(),
            title: record.setup.title().map(Name::as_str),
            names: record.setup.names.iter().map(Name::as_str).collect(),
            started_at: record.started_at.to_string(),
        }
    }
}

pub const SEAL_COLUMNS: &str = "number,seal,state,title,names,started_at";
pub const GAME_COLUMNS: &str = "number,digits,zero,secret,guesses,attempts,outcome,hints,seed,started_at,daily,scored";
pub const DUEL_COLUMNS: &str = "number,digits,zero,against,first,secrets,guesses,outcome,started_at,names,foul";
pub const PUZZLE_COLUMNS: &str =
    "number,level,digits,zero,clues,answer,seed,source,answers,hints,outcome,points,started_at,seconds";
pub const RACE_COLUMNS: &str = "number,kind,names,rounds,seed,distances,winners,started_at,pick,rolls,title,team,groups,seal,key,word,struck,try,owed";

/// Writes the rows as CSV, with the same fields as their JSON. It starts with a BOM so that Excel reads Hangul
/// correctly.
pub fn write_csv(out: &mut impl Write, columns: &str, rows: &[impl Serialize]) -> io::Result<()> {
    writeln!(out, "\u{feff}{columns}")?;
    let mut table = lists::csv_writer();
    for row in rows {
        let fields = serde_json::to_value(row)?;
        table.write_record(
            columns
                .split(',')
                .map(|column| lists::defused(cell(column, &fields[column]))),
        )?;
    }
    out.write_all(&table.into_inner().map_err(|error| error.into_error())?)
}

fn cell(column: &str, value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => text.clone(),
        Value::Array(sides) if sides.first().is_some_and(Value::is_array) => {
            let sides: Vec<String> = sides.iter().map(|side| cell(column, side)).collect();
            sides.join(" / ")
        }
        Value::Array(items) => {
            let items: Vec<String> = items.iter().map(|item| cell(column, item)).collect();
            // Names are joined with commas, since they may hold spaces. Numbers are joined with spaces, since a
            // spreadsheet would read digits between commas as one number.
            if matches!(column, "names" | "winners" | "groups" | "struck" | "owed") {
                items
                    .iter()
                    .map(|name| lists::quote(name))
                    .collect::<Vec<_>>()
                    .join(", ")
            } else {
                items.join(" ")
            }
        }
        Value::Object(clue) => {
            let [guess, strikes, balls] = ["guess", "strikes", "balls"].map(|field| cell(column, &clue[field]));
            format!("{guess}:{strikes}s{balls}b")
        }
        other => other.to_string(),
    }
}
