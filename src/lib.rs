//! Parlor: a board-game server on one thread.

pub mod games;
pub mod solver;

mod address;
mod agenda;
mod cli;
mod clients;
mod dialect;
mod hall;
mod jobs;
mod limits;
mod name;
mod server;
mod store;
mod switchboard;
mod sys;
mod usual;
mod web;
mod wire;
mod workers;

#[cfg(any(test, fuzzing))]
#[path = "../tests/fuzz/checks/mod.rs"]
pub mod fuzz;

/// The `parlor` binary's entry point; not part of the library's API.
#[doc(hidden)]
pub use cli::main;
