//! What players agree to before a game.

mod agreed;
mod draft;
mod in_play;
mod opening;
mod time_control;

#[cfg(test)]
mod tests;

pub use agreed::{First, Terms};
pub use draft::{TermsDraft, TermsError};
pub use in_play::TermsInPlay;
pub use opening::Opening;
pub use time_control::TimeControl;
