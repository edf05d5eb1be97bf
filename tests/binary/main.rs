//! The real binary, through pipes and through a pseudo-terminal.

mod commands;
mod docs;
mod draws;
mod duel;
#[cfg(unix)]
mod full_screen;
mod home;
mod imports;
#[cfg(unix)]
mod input;
mod layers;
mod plain;
#[cfg(unix)]
mod pty;
mod records;
mod rings;
mod seeds;
#[cfg(unix)]
mod sharing;
#[cfg(unix)]
mod terminal;
