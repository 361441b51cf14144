//! The backups that the store's worker makes by itself, in the data folder.

mod copy;
pub mod folder;
pub mod round;
pub mod schedule;
