//! The file in which one binary hands its state to the next in a reload.
//!
//! Each owner of state declares its records in a `snapshot.rs` beside that state, adds them to a
//! [`Writer`], and takes them from a [`Reader`] again. Plain data goes into a record as it is.
//!
//! Records hold facts only. Indexes, heaps and counts are rebuilt on loading, a deadline is on the
//! thing that it is for, and what a player is doing follows from the records that name the player.
//!
//! `postcard` writes no names, so the order of fields and variants is the format. A type that a
//! release has written can gain variants at the end of an enum and nothing else. New facts go into
//! a new kind of record. `schema.lock` lists all of these types, and a test keeps it true.

mod blocks;
mod damage;
mod record;

#[cfg(test)]
pub mod tests;

pub use blocks::{Reader, Writer};
pub use damage::{damaged, ensure, slab_of};
pub use record::{Counts, Record, TextVisitor};
pub(crate) use record::{as_text, records};
