//! The clock, randomness, files, sockets, exit statuses, and what differs between systems.

#[cfg(test)]
mod book_tools;
pub mod deadline;
pub mod environment;
pub mod failure;
pub mod files;
pub mod network;
pub mod platform;
