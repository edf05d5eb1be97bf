//! The real binary, through pipes and through a pseudo-terminal.

mod blind;
mod commands;
mod docs;
mod draws;
mod duel;
mod full_screen;
mod home;
mod layers;
mod lists;
mod live;
mod pastes;
mod pictures;
mod plain;
#[cfg(unix)]
mod privacy;
mod pty;
mod puzzles;
mod records;
mod seals;
mod seeds;
#[cfg(unix)]
mod sharing;
mod teams;
#[cfg(unix)]
mod terminal;
#[cfg(windows)]
mod windows;
