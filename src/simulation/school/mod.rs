//! A school's server: its settings, its organizers, and their orders.

mod bans;
mod door;
mod organizers;
mod store;
mod talk;

pub use store::Stored;
