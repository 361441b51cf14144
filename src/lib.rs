//! Parlor: a board-game server on one thread.
//!
//! As a library it offers two things: the rules, in [`games`], and a Connect Four [`solver`]. The
//! rest is private, and is the `parlor` binary.
//!
//! # A tour
//!
//! Ann types `4` and Enter. Each step names the function to read.
//!
//! 1. `server` wakes from its poll, and notes that her socket is ready (`Server::pass`). It owns
//!    all that the kernel has a hand in: listeners, signals, worker processes and the reload.
//! 2. `net` gives her connection a turn: one read, into a buffer that all share (`Net::take_turn`).
//! 3. `wire` finds the line in those bytes, without knowing what it means (`telnet::Decoder`).
//! 4. `dialect` makes a `Command` of it (`Session::decode`). From here on, nothing knows which port
//!    she came by.
//! 5. `hall` checks that she may move now (`Parts::command`), and hands the command to its part
//!    `tables`, which has [`games`] play the move (`Tables::play`). Had the move ended the game,
//!    `tables` would publish that, and `records`, `lobby` and `tournaments` would act on it in turn.
//! 6. The hall tells each player an `Event`, through its `Outbox`, which is the net's connections.
//!    `dialect` encodes it at once, with sentences from `words`: a board in text for Ann, JSON for
//!    Bob's browser.
//! 7. `net` writes once to each of the two sockets (`Net::flush`), and `server` polls again.
//!
//! Steps 2 to 7 read no clock and reach sockets only through a trait, so a simulator can run them
//! from a seed. They allocate nothing, unless the move ends the game.
//!
//! Had Ann pressed a key in the full screen, `dialect` would first have made a typed line of it.
//! Bob's page, whose files are in `web`, speaks the JSON that bots do. An admin command, the operator's
//! or a teacher's, is parsed in `dialect` and carried out in `hall` too. The hall also runs the
//! tournaments, whose pairings and standings `tournament` works out from the results.
//!
//! Work that would stall the loop leaves the hall as one of the `jobs`, and is done by `workers`
//! in other processes, with the `store` or the [`solver`]. `model` has the values that all
//! layers share, and `snapshot` the form in which a reload hands them on. `limits` holds every
//! bound with its reason, and `sys` all that is `unsafe`. `cli` reads the command line, and
//! `clients` are the load test and the dice client.

pub mod games;
pub mod solver;

mod cli;
mod clients;
mod dialect;
mod hall;
mod jobs;
mod limits;
mod model;
mod net;
mod server;
#[cfg(test)]
mod simulation;
mod snapshot;
mod store;
mod sys;
mod tournament;
mod web;
mod wire;
mod words;
mod workers;

#[cfg(any(test, fuzzing))]
#[path = "../tests/fuzz/checks/mod.rs"]
pub mod fuzz;

/// The `parlor` binary's entry point; not part of the library's API.
#[doc(hidden)]
pub use cli::main;
