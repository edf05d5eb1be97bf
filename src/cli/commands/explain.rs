//! `homestretch explain`.

use std::io::Write;

use serde::Serialize;

use super::solve::candidates;
use crate::cli::ExplainOptions;
use crate::cli::export::write_json;
use crate::domain::baseball::Clue;
use crate::domain::baseball::deduction::{Facts, Step, explain};
use crate::system::failure::RunFailure;
use crate::text::Lang;

/// More codes than this are counted, not listed.
const MOST_LISTED: usize = 12;

#[derive(Serialize)]
struct ExplainExport {
    candidates: usize,
    steps: Vec<StepExport>,
}

#[derive(Serialize)]
struct StepExport {
    clues: Vec<usize>,
    using: Vec<String>,
    facts: Vec<String>,
    rule: &'static str,
}

impl StepExport {
    fn new(step: &Step, clues: &[Clue]) -> Self {
        let spelled = |facts: Facts| facts.iter().map(|fact| fact.to_string()).collect();
        Self {
            clues: step.clues.iter().map(|index| index + 1).collect(),
            using: spelled(step.using),
            facts: spelled(step.facts),
            rule: step.technique(clues).into_str(),
        }
    }
}

pub fn run(options: &ExplainOptions, lang: Lang, out: &mut impl Write) -> Result<(), RunFailure> {
    let codes = candidates(options.rules, &options.clues, options.json, lang, out)?;
    let steps = explain(options.rules, &options.clues);
    if options.json {
        let steps = steps.iter().map(|step| StepExport::new(step, &options.clues)).collect();
        return Ok(write_json(
            out,
            &ExplainExport {
                candidates: codes.len(),
                steps,
            },
        )?);
    }
    if steps.is_empty() {
        writeln!(out, "{}", lang.nothing_follows())?;
    }
    for (step, number) in steps.iter().zip(1..) {
        writeln!(out, "{number}. {}", lang.deduction(step, &options.clues))?;
    }
    write!(out, "{}", lang.codes_fit(codes.len()))?;
    if codes.len() <= MOST_LISTED {
        let codes: Vec<String> = codes.iter().map(ToString::to_string).collect();
        write!(out, ": {}", codes.join(" "))?;
    }
    Ok(writeln!(out)?)
}
