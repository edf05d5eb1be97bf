//! The screens of Number Baseball.

pub mod daily;
pub mod play;
pub mod result;
pub mod review;
pub mod solver;

use crate::app::controls::guess_entry::Refusal;
use crate::text::Lang;

pub fn refusal(lang: Lang, refusal: Refusal) -> String {
    match refusal {
        Refusal::Code(error) => lang.code_error(error),
        Refusal::Full => lang.row_is_full().to_owned(),
        Refusal::AlreadyPlayed(number) => lang.already_played(number),
    }
}
