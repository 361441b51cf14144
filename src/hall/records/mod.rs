//! Stored games: saving those that finish, and looking them up. What it knows is in the store, and
//! what it waits for is in the job queue.

pub mod api;

mod health;
mod look_up;
mod save;

#[cfg(test)]
mod tests;

pub use health::{check_store, take_check_result};
pub use look_up::{command, show};
pub use save::{check_may_start, save_game, take_write_result};
