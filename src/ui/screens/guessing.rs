//! What solo games and duels draw alike while a guess is being made.

use crate::app::controls::guess_entry::Refusal;
use crate::text::Lang;

/// Says why a guess was not taken.
pub fn refusal(lang: Lang, refusal: Refusal) -> String {
    match refusal {
        Refusal::Code(error) => lang.code_error(error),
        Refusal::Full => lang.row_is_full().to_owned(),
        Refusal::AlreadyPlayed(number) => lang.already_played(number),
    }
}
