//! What belongs to the hall as a whole.

use super::values::{Counts, records};
use serde::{Deserialize, Serialize};

records!(Random = "hall.random", Counters = "hall.counters");

#[derive(Serialize, Deserialize)]
pub struct Random {
    pub seed: [u8; 16],
    pub drawn: u64,
}

#[derive(Serialize, Deserialize)]
pub struct Counters {
    pub counts: Counts,
    /// By their codes in JSON.
    pub refusals: Counts,
}
