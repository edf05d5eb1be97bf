//! The sentences that only the command line uses.

mod draws;
mod games;
mod help;
mod lists;
mod plain;
mod records;
