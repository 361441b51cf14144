//! A result that waits for its player.

use super::table::Table;
use crate::games::Seat;
use crate::hall::api::End;
use crate::jobs::{CheckpointKey, Nonce};
use crate::model::{GameNumber, NameKey, RatingChange, TokenHash};
use std::collections::BTreeMap;

/// At most one for a name, as nobody starts another game while away.
pub type UndeliveredResults = BTreeMap<NameKey, Box<UndeliveredResult>>;

#[derive(Debug)]
pub struct UndeliveredResult {
    /// As it was at the end.
    pub table: Table,
    pub seat: Seat,
    pub end: End,
    /// A guest proves by it whose result this is. An account does by logging in.
    pub token: Option<TokenHash>,
    pub nonce: Nonce,
    /// The store has been sent an entry for it.
    pub is_written: bool,
    pub saved: Option<(GameNumber, Option<RatingChange>)>,
    /// The lowest makes room first.
    pub number: u64,
}

impl UndeliveredResult {
    pub fn owner(&self) -> NameKey {
        self.table.at(self.seat).name.key()
    }

    pub fn key(&self) -> CheckpointKey {
        CheckpointKey { nonce: self.nonce, seat: Some(self.seat) }
    }
}
