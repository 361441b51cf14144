//! What the lobby keeps. None of it tells a player anything.

mod challenges;
mod index;
mod links;
mod meetings;
mod queue;
mod rematches;

pub use challenges::{Challenge, Challenges};
pub use links::{Link, Links};
pub use meetings::{Gathering, Invitation};
pub use queue::{Entry, Queue};
pub use rematches::{Rematch, Rematches};
