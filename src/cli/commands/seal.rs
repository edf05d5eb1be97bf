//! `homestretch seal`. It stores nothing, so the key is only where its owner keeps it.

use std::io::Write;

use serde::Serialize;

use crate::cli::DrawOptions;
use crate::cli::export::write_json;
use crate::cli::session::{Session, draw_input};
use crate::domain::racing::Seal;
use crate::domain::seed::Seed;
use crate::system::failure::RunFailure;

#[derive(Serialize)]
struct SealAndKey<'a> {
    seal: String,
    key: &'a str,
}

pub fn run(options: &DrawOptions, session: &mut Session, out: &mut impl Write) -> Result<(), RunFailure> {
    let lang = session.lang;
    let names = options
        .names
        .as_ref()
        .ok_or_else(|| RunFailure::BadInput(lang.missing_argument("NAMES")))?;
    let list = draw_input::list(names, &options.list_options, &options.without, session)?;
    let key = Seed::secret(&mut session.chance);
    let setup = session.narrowed(&draw_input::setup(options, list, key.clone(), lang)?)?;
    let seal = Seal::of(&key, &setup);
    if options.json {
        return Ok(write_json(
            out,
            &SealAndKey {
                seal: seal.to_string(),
                key: key.as_str(),
            },
        )?);
    }
    writeln!(out, "{}", lang.what_is_sealed(&setup))?;
    writeln!(out, "{}\n{}", lang.seal_is(&seal), lang.key_is(&key))?;
    Ok(writeln!(out, "{}", lang.after_sealing())?)
}
