//! `solve`, `explain` and `review`.

use std::time::Duration;

use clap::Args;

use super::lang;
use super::pages::examples;
use super::shared::RulesArguments;
use crate::cli::{ExplainOptions, ReviewOptions, SolveOptions, SolveOutput};
use crate::domain::baseball::{Clue, Code, Rules};
use crate::system::deadline::DEFAULT_TIME_LIMIT;

#[derive(Args)]
#[command(about = lang().command_explain(), before_help = examples(&["explain 123:1s1b 456:out 178:2b"]))]
pub struct ExplainArguments {
    #[command(flatten)]
    rules: RulesArguments,
    #[arg(value_name = "CLUE", help = lang().option_clues())]
    clues: Vec<String>,
    #[arg(long, help = lang().option_json())]
    json: bool,
}

impl ExplainArguments {
    /// Without `--digits`, the first clue gives the length.
    pub fn checked(self) -> Result<ExplainOptions, String> {
        let mut asked = self.rules.choice();
        asked.digits = asked.digits.or_else(|| Clue::length_in(self.clues.first()?));
        let rules = asked.over(Rules::CLASSIC);
        let mut clues = Vec::new();
        for (text, number) in self.clues.iter().zip(1..) {
            clues.push(Clue::parse(text, rules).map_err(|error| lang().clue_error(number, text, error))?);
        }
        Ok(ExplainOptions {
            rules,
            clues,
            json: self.json,
        })
    }
}

#[derive(Args)]
#[command(
    about = lang().command_solve(),
    before_help = examples(&["solve 123:1s1b 145:out", "solve --digits 4 --zero anywhere 0123:1:0 --json"]),
)]
pub struct SolveArguments {
    #[command(flatten)]
    position: ExplainArguments,
    #[arg(long, conflicts_with = "json", help = lang().option_tree())]
    tree: bool,
    #[arg(long, value_name = "SECONDS", value_parser = seconds, help = lang().option_time_limit())]
    time_limit: Option<Duration>,
    #[arg(long, help = lang().option_from_scratch())]
    from_scratch: bool,
}

impl SolveArguments {
    pub fn checked(self) -> Result<SolveOptions, String> {
        let ExplainOptions { rules, clues, json } = self.position.checked()?;
        let output = match (json, self.tree) {
            (true, _) => SolveOutput::Json,
            (false, true) => SolveOutput::Tree,
            (false, false) => SolveOutput::Text,
        };
        let time_limit = match self.time_limit {
            Some(limit) => Some(limit).filter(|limit| !limit.is_zero()),
            None => (!self.from_scratch).then_some(DEFAULT_TIME_LIMIT),
        };
        Ok(SolveOptions {
            rules,
            clues,
            output,
            time_limit,
            from_scratch: self.from_scratch,
        })
    }
}

#[derive(Args)]
#[command(about = lang().command_review(), before_help = examples(&["review --secret 713 123 145 671 216 713"]))]
pub struct ReviewArguments {
    #[command(flatten)]
    rules: RulesArguments,
    #[arg(long, value_name = "CODE", help = lang().option_secret())]
    secret: String,
    #[arg(value_name = "GUESS", required = true, help = lang().option_guesses())]
    guesses: Vec<String>,
    #[arg(long, help = lang().option_json())]
    json: bool,
}

impl ReviewArguments {
    pub fn checked(self) -> Result<ReviewOptions, String> {
        let (rules, secret) = (self.rules.whole(), self.rules.secret(&self.secret)?);
        let mut guesses = Vec::new();
        for (text, number) in self.guesses.iter().zip(1..) {
            if guesses.last() == Some(&secret) {
                return Err(lang().guess_after_win(number));
            }
            guesses.push(Code::parse(text, rules).map_err(|error| lang().bad_guess(number, text, error))?);
        }
        Ok(ReviewOptions {
            rules,
            secret,
            guesses,
            json: self.json,
        })
    }
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.trim().parse().ok();
    seconds
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok())
        .ok_or(lang().bad_time_limit())
}
