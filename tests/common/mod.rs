//! A real server on free loopback ports, and clients for it. Every wait is for an event, and its
//! time limit only turns a hang into a failure.

// Each test binary uses a part of this.
#![allow(dead_code, unused_imports)]

mod client;
mod installed;
pub mod released;
mod server;

pub use client::Client;
pub use installed::Installed;
pub use server::{Server, command};

use std::process::Command;
use std::time::{Duration, Instant};

pub const BINARY: &str = env!("CARGO_BIN_EXE_parlor");
pub const PATIENCE: Duration = Duration::from_secs(60);

/// Runs a command to its end, and gives its exit code and all that it printed.
pub fn outcome(command: &mut Command) -> (Option<i32>, String) {
    let output = command.output().unwrap();
    (output.status.code(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
}

/// Asks until `condition` holds, for the few states that no event announces.
#[track_caller]
pub fn until(what: &str, mut condition: impl FnMut() -> bool) {
    let start = Instant::now();
    while !condition() {
        assert!(start.elapsed() < PATIENCE, "it never happened that {what}");
        std::thread::park_timeout(Duration::from_millis(5));
    }
}

/// Starts a game of Connect Four between two in the lobby on port 9999. `first` is then to move.
#[track_caller]
pub fn start_game(first: &mut Client, second: &mut Client) {
    second.ask("wait for game", "waiting for request");
    first.ask(&format!("start game: {}", second.name), "game started waiting for player");
    second.expect("Do you want to play");
    second.send("y");
    first.expect("Make your move");
}

/// Plays `columns` in turn, `first` first. Each move's `Move accepted.` has been read.
#[track_caller]
pub fn play(first: &mut Client, second: &mut Client, columns: &str) {
    for (turn, column) in columns.chars().enumerate() {
        let mover = if turn % 2 == 0 { &mut *first } else { &mut *second };
        mover.ask(&column.to_string(), "Move accepted.");
    }
}
