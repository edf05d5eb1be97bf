//! What every page of `--help` has in common.

use clap::{Arg, Command};

use super::{PROGRAM, lang};

pub fn examples(examples: &[&str]) -> String {
    let lines: String = examples
        .iter()
        .map(|example| format!("\n  {PROGRAM} {example}"))
        .collect();
    format!("{}:{lines}", lang().examples_heading())
}

pub fn first_examples() -> String {
    let lang = lang();
    let explained = [
        ("", lang.example_menu()),
        ("baseball --daily", lang.example_daily()),
        ("duel --host", lang.example_host()),
        ("draw a,b,c --pick last", lang.example_coffee()),
        ("draw --file a.xlsx --groups 7", lang.example_groups()),
        ("--plain --lang ko", lang.example_plain()),
    ];
    let lines = explained.map(|(arguments, purpose)| format!("{arguments:30} # {purpose}"));
    examples(&lines.each_ref().map(String::as_str))
}

pub fn laid_out(page: Command) -> Command {
    let usage = lang().usage_heading();
    page.help_template(format!(
        "{{about}}\n\n{{before-help}}{usage}: {{usage}}\n\n{{all-args}}{{after-help}}"
    ))
    .disable_help_flag(true)
    .mut_args(|argument| with_its_values(under_a_heading(argument)))
}

fn under_a_heading(argument: Arg) -> Arg {
    match argument.get_help_heading() {
        Some(_) => argument,
        None if argument.is_positional() => argument.help_heading(lang().arguments_heading()),
        None => argument.help_heading(lang().options_heading()),
    }
}

/// A negative number is let through, so that it is refused as a bad value and not as an unknown option.
fn with_its_values(argument: Arg) -> Arg {
    if !argument.get_action().takes_values() {
        return argument;
    }
    let values = argument.get_possible_values();
    let words: Vec<&str> = values.iter().map(|value| value.get_name()).collect();
    let argument = argument.allow_negative_numbers(true).hide_possible_values(true);
    if words.is_empty() {
        argument
    } else {
        argument.value_name(words.join("|"))
    }
}
