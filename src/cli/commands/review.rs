//! `homestretch review`.

use std::io::Write;

use serde::Serialize;

use super::table;
use crate::cli::ReviewOptions;
use crate::cli::export::write_json;
use crate::domain::solver::{self, Control, Search, Turn};
use crate::system::deadline;
use crate::system::failure::RunFailure;
use crate::text::Lang;

#[derive(Serialize)]
struct ReviewExport {
    par: f64,
    turns: Vec<TurnExport>,
    proven: bool,
}

#[derive(Serialize)]
struct TurnExport {
    guess: String,
    before: usize,
    after: usize,
    best: String,
    cost: f64,
    luck: f64,
    proven: bool,
    contradicts: Vec<usize>,
}

impl From<&Turn> for TurnExport {
    fn from(turn: &Turn) -> Self {
        Self {
            guess: turn.clue.guess.to_string(),
            before: turn.before,
            after: turn.after,
            best: turn.best.to_string(),
            cost: turn.cost,
            luck: turn.luck,
            proven: turn.proven,
            contradicts: turn.contradicts.iter().map(|index| index + 1).collect(),
        }
    }
}

pub fn run(options: &ReviewOptions, lang: Lang, out: &mut impl Write) -> Result<(), RunFailure> {
    let control = Control::default();
    let search = Search::new(options.rules, &control);
    let review = deadline::promptly(&control, || solver::review(&search, options.secret, &options.guesses))?;
    if options.json {
        let turns = review.turns.iter().map(TurnExport::from).collect();
        return Ok(write_json(
            out,
            &ReviewExport {
                par: review.par.guesses,
                turns,
                proven: review.is_proven(),
            },
        )?);
    }
    let mut rows = vec![lang.review_headings().map(str::to_owned)];
    rows.extend(review.turns.iter().map(|turn| lang.review_cells(turn, "->")));
    table::write(out, &rows)?;
    writeln!(
        out,
        "\n{}\n{}",
        lang.review_figures(&review).join(", "),
        lang.verdict(review.verdict())
    )?;
    if !review.is_proven() {
        writeln!(out, "{}", lang.estimate_note())?;
    }
    Ok(())
}
