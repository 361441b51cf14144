//! What a player has chosen, and an account keeps from one visit to the next.

use super::language::Language;
use super::name::Name;
use super::with_ids::with_ids;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Preferences {
    /// `None` leaves it to the server's `--style`.
    pub style: Option<Style>,
    /// `None` leaves it to the server's setting.
    pub language: Option<Language>,
    /// Oldest first.
    pub ignored: Vec<Name>,
}

with_ids! {
    /// How boards are drawn on the telnet ports.
    #[derive(Serialize, Deserialize)]
    pub enum Style {
        Classic = "classic",
        Color = "color",
        /// For terminals without color, and for screen readers.
        Plain = "plain",
    }
}
