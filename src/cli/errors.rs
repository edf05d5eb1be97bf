//! Rewords each of clap's errors as one sentence in the user's language.

use std::error::Error as _;

use clap::error::{ContextKind, ContextValue, Error, ErrorKind};

use crate::text::Lang;

pub fn explain(error: &Error, lang: Lang) -> String {
    let context = |kind| match error.get(kind)? {
        ContextValue::String(text) => Some(text.clone()),
        ContextValue::Strings(texts) => Some(texts.join(", ")),
        _ => None,
    };
    // clap writes an option with its placeholder: `--digits <3|4|5>`.
    let name = |kind| {
        context(kind)
            .and_then(|text| text.split([' ', ',']).next().map(str::to_owned))
            .unwrap_or_default()
    };
    let (argument, value) = (
        name(ContextKind::InvalidArg),
        context(ContextKind::InvalidValue).unwrap_or_default(),
    );
    let unknown = |given, meant| lang.unknown_argument(&context(given).unwrap_or_default(), context(meant).as_deref());
    match error.kind() {
        ErrorKind::UnknownArgument => unknown(ContextKind::InvalidArg, ContextKind::SuggestedArg),
        ErrorKind::InvalidSubcommand => unknown(ContextKind::InvalidSubcommand, ContextKind::SuggestedSubcommand),
        ErrorKind::TooManyValues => lang.unknown_argument(&value, None),
        ErrorKind::InvalidValue if value.is_empty() => lang.missing_value(&argument),
        ErrorKind::InvalidValue => {
            lang.invalid_value(&value, &argument, &context(ContextKind::ValidValue).unwrap_or_default())
        }
        ErrorKind::ArgumentConflict if name(ContextKind::PriorArg) == argument => lang.repeated_option(&argument),
        ErrorKind::ArgumentConflict => lang.conflicting_options(&argument, &name(ContextKind::PriorArg)),
        ErrorKind::MissingRequiredArgument => lang.missing_argument(argument.trim_matches(['<', '>', '.'])),
        // The value parsers have worded these already.
        ErrorKind::ValueValidation => error.source().map(ToString::to_string).unwrap_or_default(),
        ErrorKind::InvalidUtf8 => lang.not_utf8().to_owned(),
        _ => lang.bad_command_line().to_owned(),
    }
}
