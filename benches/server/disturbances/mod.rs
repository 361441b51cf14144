//! Disturbances are the other work that a server has while moves and logins are timed.
//!
//! Each runs in small steps within the measuring loop. A thread of its own would take the clients'
//! core for milliseconds at a time, and the moves would then be sent in bursts.

pub mod admin;
pub mod crowds;
pub mod floods;
pub mod puzzles;
pub mod searches;

use crate::rig::server::Server;
use std::time::Duration;

/// The timed games have the players with numbers below this one.
pub const TIMED_PLAYERS: usize = 200;

#[derive(Clone, Copy, PartialEq)]
pub enum Progress {
    /// The round may last its usual time.
    Steady,
    /// The server has not finished the work, so the round must go on.
    Unfinished,
    /// The round must end now.
    Finished,
}

pub trait Disturbance {
    /// Makes a few system calls at most. `elapsed` is the time since the first step.
    fn step(&mut self, server: &Server, elapsed: Duration) -> Progress;

    /// Checks after a round that the server did the work, and did not just ignore it.
    fn verify(&mut self, _: &Server) {}
}

pub struct Undisturbed;

impl Disturbance for Undisturbed {
    fn step(&mut self, _: &Server, _: Duration) -> Progress {
        Progress::Steady
    }
}
