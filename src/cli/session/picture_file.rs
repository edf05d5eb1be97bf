//! Writes the file that `--picture` names.

use std::io::{self, IsTerminal, Write};
use std::rc::Rc;

use jiff::tz::TimeZone;

use crate::cli::{PictureFile, PictureFormat};
use crate::domain::racing::Race;
use crate::domain::show::Subject;
use crate::system::failure::RunFailure;
use crate::system::files::whole_file::WholeFile;
use crate::system::platform;
use crate::text::{Lang, harmless};
use crate::ui::picture::{self, Film};

/// Refuses a path that cannot be written, so that nothing is drawn for it.
pub fn check(file: &PictureFile, lang: Lang) -> Result<(), RunFailure> {
    let refusal = |error| RunFailure::BadInput(lang.unwritable_file(&file.path, &lang.file_trouble(&error)));
    WholeFile::check(&file.path).map_err(refusal)
}

/// The picture is finished in memory first, so Ctrl-C meanwhile leaves nothing behind.
pub fn write(file: &PictureFile, race: &Rc<Race>, lang: Lang) -> Result<(), RunFailure> {
    let (race, zone) = (Rc::clone(race), TimeZone::system());
    let bytes = match file.format {
        PictureFormat::Png => picture::card(&Subject::Race(race), lang, &zone).png(),
        PictureFormat::Gif => shoot(Film::new(race, lang, &zone), lang),
    };
    let written = WholeFile::create(&file.path).and_then(|whole| whole.finish(&bytes));
    written.map_err(|error| RunFailure::Unable(lang.picture_failed(&file.path, &lang.file_trouble(&error))))?;
    rewrite_line(&format!("{}\n", lang.saved_as(&harmless(&file.path.to_string_lossy()))));
    Ok(())
}

fn shoot(mut film: Film, lang: Lang) -> Vec<u8> {
    const WIDEST_LINE: usize = 64;
    let mut shown = None;
    while !film.is_done() {
        let percent = film.percent_done();
        if shown.replace(percent) != Some(percent) {
            rewrite_line(&format!(
                "{} {} {percent}%",
                lang.result_is_decided(),
                lang.making_a_gif()
            ));
        }
        film.make_frame();
    }
    rewrite_line(&format!("{:WIDEST_LINE$}\r", ""));
    film.finish()
}

/// Only a person is told how it goes, so a script's output is the same with a picture as without.
fn rewrite_line(text: &str) {
    if io::stderr().is_terminal() {
        let _ = write!(platform::text_output(io::stderr()), "\r{text}");
    }
}
