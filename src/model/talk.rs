//! A line of talk, as the talk log keeps it.

use super::name::Name;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct LoggedLine {
    pub unix_seconds: u64,
    pub from: Name,
    pub to: Option<Name>,
    /// Without `to`: it was said at a table, and not in the lobby.
    pub is_at_table: bool,
    pub text: String,
}
