//! Players, invitations, games and deadlines: commands in, events out.

mod chair;
mod chance;
mod command;
mod event;
mod refusal;

pub use chair::{Chair, Occupant};
pub use chance::Token;
pub use command::*;
pub use event::*;
pub use refusal::Refusal;

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct PlayerId {
    slot: u32,
    generation: u32,
}
