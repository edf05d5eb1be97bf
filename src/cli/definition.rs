//! The commands and their options, described in the user's language.

use std::path::PathBuf;

use clap::builder::PossibleValuesParser;
use clap::{Arg, ArgAction, ArgGroup, Command, value_parser};
use clap_complete::Shell;

use super::RecordKind;
use crate::domain::baseball::duel::Opponent;
use crate::domain::baseball::puzzle::Level;
use crate::domain::baseball::{Rules, ZeroRule};
use crate::domain::lists::{Doubts, Repeats};
use crate::domain::racing::Pick;
use crate::text::Lang;

pub const PROGRAM: &str = "homestretch";
const DATA_FOLDERS: &str = "  Linux    ~/.local/share/homestretch
  macOS    ~/Library/Application Support/homestretch
  Windows  %APPDATA%\\homestretch";

fn flag(name: &'static str, help: &'static str) -> Arg {
    Arg::new(name).long(name).help(help).action(ArgAction::SetTrue)
}

/// Defines an option that takes a value. A negative number is let through, so that it is refused as a bad value and not
/// as an unknown option.
fn option(name: &'static str, value: &'static str, help: &'static str) -> Arg {
    Arg::new(name)
        .long(name)
        .value_name(value)
        .help(help)
        .allow_negative_numbers(true)
}

fn one_of(argument: Arg, values: impl IntoIterator<Item = impl ToString>) -> Arg {
    let values: Vec<String> = values.into_iter().map(|value| value.to_string()).collect();
    argument
        .value_name(values.join("|"))
        .value_parser(PossibleValuesParser::new(values))
        .hide_possible_values(true)
}

fn page(name: &'static str, about: &'static str, examples: &[&str], lang: Lang) -> Command {
    let examples: String = examples
        .iter()
        .map(|example| format!("\n  {PROGRAM} {example}"))
        .collect();
    Command::new(name)
        .about(about)
        .help_template(format!(
            "{{about}}\n\n{{before-help}}{}: {{usage}}\n\n{{all-args}}{{after-help}}",
            lang.usage_heading()
        ))
        .before_help(format!("{}:{examples}", lang.examples_heading()))
        .disable_help_flag(true)
        .next_help_heading(lang.options_heading())
}

fn positional(id: &'static str, value: &'static str, help: &'static str, lang: Lang) -> Arg {
    Arg::new(id)
        .value_name(value)
        .help(help)
        .help_heading(lang.arguments_heading())
}

fn picture(lang: Lang) -> Arg {
    option("picture", "FILE", lang.option_picture()).value_parser(value_parser!(PathBuf))
}

/// Moves the options of a draw that few people need out from among the usual ones.
fn under_its_heading(argument: Arg, lang: Lang) -> Arg {
    match argument.get_id().as_str() {
        "sheet" | "column" | "repeats" | "doubts" => argument.help_heading(lang.list_options_heading()),
        "rounds" | "seed" | "key" | "word" | "seal" | "owed" | "strike" | "escaped" => {
            argument.help_heading(lang.replay_options_heading())
        }
        _ => argument,
    }
}

/// Defines `draw`, `seal` and `team`, which share their options for reading a list.
fn draws(lang: Lang, seed: Arg, escaped: Arg, json: &Arg) -> [Command; 3] {
    let list = [
        positional("names", "NAMES", lang.option_draw_names(), lang),
        option("file", "PATH", lang.option_file())
            .value_parser(value_parser!(PathBuf))
            .conflicts_with("names"),
    ];
    let reading = [
        option("sheet", "NAME|N", lang.option_sheet()),
        option("column", "NAME|N,...", lang.option_column()),
        one_of(
            option("repeats", "", lang.option_repeats()),
            Repeats::BY_KEYWORD.map(|(keyword, _)| keyword),
        ),
        one_of(
            option("doubts", "", lang.option_doubts()),
            Doubts::BY_KEYWORD.map(|(keyword, _)| keyword),
        ),
    ];
    let examples = [
        "draw pobi,woni,jun --pick last --picture coffee.gif",
        "draw --file class.xlsx --sheet 2 --groups 7 --seed friday",
        "draw --team fe --title coffee --pick last --without jun --no-repeat",
    ];
    let options = [
        option("team", "NAME", lang.option_team()).conflicts_with_all(["names", "file", "sheet", "column"]),
        option("without", "NAMES", lang.option_without()),
        flag("no-repeat", lang.option_no_repeat()),
        one_of(option("pick", "", lang.option_pick()), Pick::ALL.map(<&str>::from)),
        option("count", "K", lang.option_count()),
        option("groups", "N", lang.option_groups()).conflicts_with_all(["count", "pick"]),
        option("group-size", "N", lang.option_group_size()).conflicts_with_all(["count", "groups", "pick"]),
        option("title", "TEXT", lang.option_title()),
        option("rounds", "N", lang.option_draw_rounds()),
        escaped.conflicts_with_all(["sheet", "column"]),
        json.clone(),
    ];
    let grouped = |argument| under_its_heading(argument, lang);
    let draw = page("draw", lang.command_draw(), &examples, lang)
        .args(&list)
        .args(&options)
        .args(&reading)
        .args([
            seed,
            option("key", "KEY", lang.option_key())
                .requires("word")
                .conflicts_with("seed"),
            option("word", "TEXT", lang.option_word())
                .requires("key")
                .conflicts_with("seed"),
            option("seal", "SEAL", lang.option_seal())
                .requires("key")
                .conflicts_with("seed"),
            option("owed", "NAMES", lang.option_owed()).conflicts_with_all(["team", "groups", "group-size"]),
            option("strike", "NAMES", lang.option_strike()).conflicts_with_all(["no-repeat", "groups", "group-size"]),
            picture(lang),
        ])
        .mut_args(grouped);
    let examples = ["seal --file staff.xlsx --title laptop --count 3"];
    let seal = page("seal", lang.command_seal(), &examples, lang)
        .args(&list)
        .args(options)
        .args(&reading)
        .mut_args(grouped);
    let examples = [
        "team fe pobi,woni,jun",
        "team class2 --file class.xlsx --sheet 2",
        "team fe --title coffee --since 2026-01-01",
    ];
    let asking = |argument: Arg| argument.requires("team").conflicts_with_all(["names", "file"]);
    let team = page("team", lang.command_team(), &examples, lang)
        .arg(positional("team", "NAME", lang.option_team_name(), lang).display_order(0))
        .args(
            list.into_iter()
                .chain(reading)
                .map(|argument| argument.requires("team")),
        )
        .args([
            flag("replace", lang.option_replace())
                .requires("team")
                .conflicts_with_all(["delete", "title", "since"]),
            asking(flag("delete", lang.option_delete())).conflicts_with_all(["title", "since", "json"]),
            asking(option("title", "TEXT", lang.option_tally_title())),
            asking(option("since", "YYYY-MM-DD", lang.option_since())),
            json.clone(),
        ]);
    [draw, seal, team]
}

pub fn command(lang: Lang) -> Command {
    let rules = [
        one_of(option("digits", "", lang.option_digits()), Rules::LENGTHS),
        one_of(option("zero", "", lang.option_zero()), ZeroRule::ALL.map(<&str>::from)),
    ];
    let seed = option("seed", "TEXT", lang.option_seed());
    let deal = [
        seed.clone(),
        option("secret", "CODE,...", lang.option_secrets()).conflicts_with("seed"),
    ];
    let escaped = flag("escaped", lang.option_escaped());
    let json = flag("json", lang.option_json());
    let positional = |id, value, help| positional(id, value, help, lang);
    let common = [
        one_of(option("lang", "", lang.option_lang()), Lang::ALL.map(<&str>::from)),
        flag("plain", lang.option_plain()),
        flag("ascii", lang.option_ascii()),
        flag("no-save", lang.option_no_save()),
        flag("help", lang.option_help()).short('h').action(ArgAction::Help),
    ];

    let baseball = page(
        "baseball",
        lang.command_baseball(),
        &["baseball --digits 4", "baseball --daily", "baseball --plain --lang en"],
        lang,
    )
    .args(&rules)
    .args(&deal)
    .arg(&escaped)
    .arg(
        option("daily", "YYYY-MM-DD", lang.option_daily())
            .num_args(0..=1)
            .conflicts_with_all(["seed", "secret"]),
    )
    .arg(
        option("challenge", "CODE", lang.option_challenge())
            .conflicts_with_all(["seed", "secret", "daily", "digits", "zero"]),
    );
    let duel = page(
        "duel",
        lang.command_duel(),
        &["duel", "duel --against ace --digits 4", "duel --host --name pobi"],
        lang,
    )
    .args(&rules)
    .arg(one_of(
        option("against", "", lang.option_against()),
        Opponent::ALL.map(<&str>::from),
    ))
    .arg(&seed)
    .args([
        flag("host", lang.option_host()),
        option("join", "CODE", lang.option_join())
            .num_args(1..)
            .conflicts_with_all(["digits", "zero"]),
        flag("new", lang.option_new()).requires("live").conflicts_with("join"),
        option("address", "HOST:PORT", lang.option_address()).requires("live"),
        option("name", "NAME", lang.option_name()).requires("live"),
    ])
    .group(
        ArgGroup::new("live")
            .args(["host", "join"])
            .conflicts_with_all(["against", "seed"]),
    );
    let examples = ["puzzle", "puzzle --daily", "puzzle --level 4 --seed friday --json"];
    let puzzle = page("puzzle", lang.command_puzzle(), &examples, lang).args([
        one_of(option("level", "", lang.option_level()), Level::ALL),
        seed.clone(),
        option("daily", "YYYY-MM-DD", lang.option_daily_puzzle())
            .num_args(0..=1)
            .conflicts_with_all(["level", "seed"]),
        escaped.clone(),
        json.clone(),
    ]);
    let race = page(
        "race",
        lang.command_race(),
        &["race pobi,woni,jun --rounds 5", "race --plain --lang ko"],
        lang,
    )
    .args([
        positional("names", "NAMES", lang.option_car_names()),
        option("file", "PATH", lang.option_shared_list())
            .value_parser(value_parser!(PathBuf))
            .conflicts_with("names"),
        option("rounds", "N", lang.option_rounds()).required_if_eq("json", "true"),
        seed.clone(),
        option("rolls", "D,...", lang.option_rolls()).conflicts_with("seed"),
        escaped.clone(),
        json.clone(),
        picture(lang),
    ]);
    let [draw, seal, team] = draws(lang, seed, escaped, &json);
    let records = page(
        "records",
        lang.command_records(),
        &["records", "records races --csv --output races.csv"],
        lang,
    )
    .args([
        one_of(
            positional("table", "", lang.option_table()),
            RecordKind::BY_KEYWORD.map(|(keyword, _)| keyword),
        ),
        json.clone(),
        flag("csv", lang.option_csv()).conflicts_with("json"),
        option("output", "PATH", lang.option_output()).value_parser(value_parser!(PathBuf)),
    ]);
    let import = page("import", lang.command_import(), &["import laptop/homestretch.db"], lang).arg(
        positional("path", "PATH", lang.option_import_path())
            .required(true)
            .value_parser(value_parser!(PathBuf)),
    );
    let import = import.after_help(format!("{}\n{DATA_FOLDERS}", lang.where_records_are()));
    let solve_examples = [
        "solve 123:1s1b 145:out",
        "solve --digits 4 --zero anywhere 0123:1:0 --json",
    ];
    let solve = page("solve", lang.command_solve(), &solve_examples, lang)
        .args(&rules)
        .args([
            positional("clues", "CLUE", lang.option_clues()).action(ArgAction::Append),
            json.clone(),
            flag("tree", lang.option_tree()).conflicts_with("json"),
            option("time-limit", "SECONDS", lang.option_time_limit()),
            flag("from-scratch", lang.option_from_scratch()),
        ]);
    let explain = page(
        "explain",
        lang.command_explain(),
        &["explain 123:1s1b 456:out 178:2b"],
        lang,
    )
    .args(&rules)
    .args([
        positional("clues", "CLUE", lang.option_clues()).action(ArgAction::Append),
        json.clone(),
    ]);
    let review = page(
        "review",
        lang.command_review(),
        &["review --secret 713 123 145 671 216 713"],
        lang,
    )
    .args(&rules)
    .args([
        option("secret", "CODE", lang.option_secret()).required(true),
        positional("guesses", "GUESS", lang.option_guesses())
            .action(ArgAction::Append)
            .required(true),
        json,
    ]);
    let shell = positional("shell", "SHELL", lang.option_shell())
        .required(true)
        .hide_possible_values(true);
    let completions = page("completions", lang.command_completions(), &["completions zsh"], lang)
        .arg(shell.value_parser(value_parser!(Shell)));

    let examples = [
        ("", lang.example_menu()),
        ("baseball --daily", lang.example_daily()),
        ("duel --host", lang.example_host()),
        ("draw a,b,c --pick last", lang.example_coffee()),
        ("draw --file a.xlsx --groups 7", lang.example_groups()),
        ("--plain --lang ko", lang.example_plain()),
    ];
    let examples = examples.map(|(arguments, purpose)| format!("{arguments:30} # {purpose}"));
    page(
        PROGRAM,
        lang.about_program(),
        &examples.each_ref().map(String::as_str),
        lang,
    )
    .bin_name(PROGRAM)
    .version(env!("CARGO_PKG_VERSION"))
    .disable_version_flag(true)
    .disable_help_subcommand(true)
    .subcommand_help_heading(lang.commands_heading())
    .args(
        rules
            .into_iter()
            .chain(deal)
            .map(|argument| argument.help_heading(lang.menu_options_heading())),
    )
    .arg(
        flag("version", lang.option_version())
            .short('V')
            .action(ArgAction::Version)
            .help_heading(lang.common_heading())
            .display_order(101),
    )
    .args(common.map(|argument| {
        argument
            .global(true)
            .help_heading(lang.common_heading())
            .display_order(100)
    }))
    .subcommands([
        baseball,
        puzzle,
        duel,
        race,
        draw,
        team,
        seal,
        solve,
        explain,
        review,
        records,
        import,
        completions,
        page("man", lang.command_man(), &["man > homestretch.1"], lang),
    ])
}
