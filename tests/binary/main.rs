//! The real binary, through pipes and through a pseudo-terminal.

mod commands;
mod docs;
#[cfg(unix)]
mod full_screen;
mod home;
mod plain;
#[cfg(unix)]
mod pty;
mod records;
mod seeds;
#[cfg(unix)]
mod terminal;
