//! The records of version 2, a file for each owner of state.
//!
//! They hold facts only. Indexes, heaps and counts are rebuilt on loading, a deadline is on the
//! thing that it is for, and what a player is doing follows from the records that name the player.
//!
//! `postcard` writes neither field names nor variant names, so their order is the format. Once a
//! release has written a record, it can gain variants at the end of an enum and nothing else; new
//! facts go into a new kind of record. Games, ports and counters go by their names, so that there
//! can be more of them.

pub mod accounts;
pub mod chat;
pub mod hall;
pub mod jobs;
pub mod kept;
pub mod lobby;
pub mod net;
pub mod process;
pub mod reviews;
pub mod roster;
pub mod school;
pub mod screens;
pub mod tables;
pub mod tournaments;

mod values;

pub use values::*;
