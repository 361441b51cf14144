//! Who is here, and what each is doing. Every part of the hall reads it.

mod companions;
mod groups;
mod player;
mod players;
mod snapshot;

pub use player::{Draft, Ignored, Player, PlayerState, Seek, SeekMode};
pub use players::Roster;
