//! The hall in numbers, for the operator.

use super::Refusal;
use crate::games::GameKind;
use std::collections::BTreeMap;

/// Since the server started.
#[derive(Debug, Default)]
pub struct Counters {
    pub moves: u64,
    pub games_started: u64,
    pub games_ended: u64,
    /// By `Refusal::code`.
    pub refusals: BTreeMap<String, u64>,
}

impl Counters {
    pub fn count_refusal(&mut self, refusal: Refusal) {
        match self.refusals.get_mut(refusal.code()) {
            Some(count) => *count += 1,
            None => drop(self.refusals.insert(refusal.code().into(), 1)),
        }
    }
}

/// At present.
#[derive(Debug, Default)]
pub struct Census {
    pub online: usize,
    pub waiting: usize,
    pub playing: usize,
    pub accounts: usize,
    /// In the order of `GameKind::ALL`.
    pub games: [usize; GameKind::ALL.len()],
}
