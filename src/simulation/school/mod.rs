//! Tests of a school's server: its settings, its organizers and their admin commands.

mod bans;
mod classes;
pub mod groups;
mod guests_off;
mod organizers;
mod store;
mod talk;

pub use store::SchoolStore;
