//! `homestretch import`.

use std::io::Write;
use std::path::Path;

use crate::cli::session::Session;
use crate::store::{ImportError, Location, MAX_IMPORT_BYTES};
use crate::system::failure::{RunFailure, tell};

pub fn run(path: &Path, session: &mut Session, out: &mut impl Write) -> Result<(), RunFailure> {
    let lang = session.lang;
    session.wait_for_locks();
    if matches!(session.store.location(), Location::Nowhere) {
        return Err(RunFailure::BadInput(lang.import_needs_saving().to_owned()));
    }
    let imported = session.store.import(path).map_err(|error| match error {
        ImportError::Unreadable(error) => RunFailure::BadInput(lang.unreadable_file(path, &error)),
        ImportError::NotADatabase => RunFailure::BadInput(lang.not_a_database(path)),
        ImportError::TooLarge => RunFailure::BadInput(lang.too_large_to_import(MAX_IMPORT_BYTES >> 30)),
        ImportError::Newer => RunFailure::BadInput(lang.newer_database(path)),
        ImportError::NoWorkingCopy(error) => RunFailure::Unable(lang.no_working_copy(&error.kind().to_string())),
        ImportError::CannotSave(fault) => RunFailure::Unable(lang.not_edited(&fault)),
    })?;
    if imported.has_damaged_pages {
        tell(lang.damaged_pages());
    }
    for line in lang.import_report(&imported) {
        writeln!(out, "{line}")?;
    }
    Ok(())
}
