//! How much time the players have.

use serde::{Deserialize, Serialize};
use std::time::Duration;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum TimeControl {
    /// The limit per move that the operator has set, if any.
    #[default]
    Standard,
    PerMove {
        millis: u32,
    },
    /// Each player has `base_millis` for the whole game, and gains the increment by moving.
    Clock {
        base_millis: u32,
        increment_millis: u32,
    },
}

impl TimeControl {
    /// The time for the first move. `standard` is the operator's limit.
    pub fn allowance(self, standard: Option<Duration>) -> Option<Duration> {
        match self {
            TimeControl::Standard => standard,
            TimeControl::PerMove { millis } | TimeControl::Clock { base_millis: millis, .. } => {
                Some(Duration::from_millis(millis.into()))
            }
        }
    }
}
