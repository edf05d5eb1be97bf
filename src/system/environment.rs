//! What the program learns from the machine: time, entropy, folders, locale and terminal.

use std::env;
use std::io::{self, IsTerminal};
use std::path::{self, PathBuf};

use color_eyre::config::{HookBuilder, Theme};
use etcetera::BaseStrategy;
use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;
use rand::TryRng;
use rand::rngs::SysRng;
use termprofile::{DetectorSettings, SpecialVars, TermProfile, TermVars};

use super::{failure, platform};
use crate::domain::seed::Chance;
use crate::text::Lang;

/// An empty variable counts as unset.
fn variable(name: &str) -> Option<std::ffi::OsString> {
    env::var_os(name).filter(|value| !value.is_empty())
}

#[expect(clippy::disallowed_methods, reason = "the one reading of the clock")]
pub fn now() -> Timestamp {
    let exact = Timestamp::now();
    // Records keep whole seconds.
    Timestamp::from_second(exact.as_second()).unwrap_or(exact)
}

pub fn today() -> Date {
    TimeZone::system().to_datetime(now()).date()
}

pub fn fresh_chance() -> color_eyre::Result<Chance> {
    let mut key = [0; 32];
    SysRng
        .try_fill_bytes(&mut key)
        .map_err(|error| color_eyre::eyre::eyre!("no source of randomness: {error}"))?;
    Ok(Chance::from_key(key))
}

/// There is none if the system has no home for this user.
pub fn data_folder() -> Option<PathBuf> {
    let usual = || {
        Some(
            etcetera::base_strategy::choose_native_strategy()
                .ok()?
                .data_dir()
                .join("homestretch"),
        )
    };
    variable("HOMESTRETCH_DATA_DIR")
        // SQLite would read a relative path that starts with `file:` as a URI.
        .map(|folder| path::absolute(&folder).unwrap_or_else(|_| folder.into()))
        .or_else(usual)
}

pub fn system_language() -> Lang {
    // sys-locale would put LANGUAGE before LC_ALL, so it is asked only where these say nothing.
    let from_environment = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(variable);
    let locale = from_environment
        .map(|name| name.to_string_lossy().into_owned())
        .or_else(sys_locale::get_locale);
    let language = locale
        .as_deref()
        .and_then(|locale| locale.split(['_', '-', '.', '@']).next());
    language
        .and_then(|word| word.parse::<Lang>().ok())
        .unwrap_or(Lang::English)
}

pub fn has_full_screen() -> bool {
    io::stdin().is_terminal() && io::stdout().is_terminal() && variable("TERM").is_none_or(|term| term != "dumb")
}

pub fn is_remote() -> bool {
    ["SSH_CONNECTION", "SSH_CLIENT", "SSH_TTY"]
        .into_iter()
        .any(|name| variable(name).is_some())
}

/// termprofile knows terminals by name, and crossterm asks the Windows console.
pub fn has_256_colours() -> bool {
    let mut variables = TermVars::from_env(&io::stdout(), DetectorSettings::new().enable_tmux_info(false));
    // These tell what a build server's log can show, which says nothing about a terminal.
    variables.special = SpecialVars::default();
    TermProfile::detect_with_vars(variables) >= TermProfile::Ansi256 || crossterm::style::available_color_count() >= 256
}

pub fn wants_colour() -> bool {
    variable("NO_COLOR").is_none()
}

/// color-eyre does not look at `NO_COLOR` or at where its reports go.
pub fn install_error_reports() -> color_eyre::Result<()> {
    let theme = if wants_colour() && io::stderr().is_terminal() {
        Theme::dark()
    } else {
        Theme::new()
    };
    let (panic_hook, eyre_hook) = HookBuilder::default().theme(theme).try_into_hooks()?;
    std::panic::set_hook(Box::new(move |panic| {
        if !failure::is_panic_contained() {
            failure::tell(&panic_hook.panic_report(panic).to_string());
        }
    }));
    Ok(eyre_hook.install()?)
}

/// Whether a line of standard input is as long as a terminal lets one be. It drops the rest without a word.
pub fn may_have_been_cut(bytes: usize) -> bool {
    bytes >= platform::LONGEST_TYPED_LINE && io::stdin().is_terminal()
}
