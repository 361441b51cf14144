//! What is kept on disk for a restart: games under way, and results that wait for their players.
//! The store knows an entry by its key, and nothing of what is in it.

use crate::games::Seat;
use serde::{Deserialize, Serialize};
use serde_bytes::Bytes;

/// The format of the entries in a [`Batch`], which the store writes beside each of them.
///
/// A later format must come with a reader for this one. It also needs a job of its own, because a
/// reload can hand over a batch that the release before has filled.
pub const CHECKPOINT_VERSION: i64 = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct CheckpointKey {
    /// The one under which the game is saved when it ends.
    pub nonce: u64,
    /// Whose result it is; `None` for the game itself.
    pub seat: Option<Seat>,
}

/// Entries to write or to remove, in order. One buffer holds them all, as there can be thousands.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Batch(#[serde(with = "serde_bytes")] pub Vec<u8>);

impl Batch {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// With no `contents`, the entry is removed.
    pub fn push(&mut self, key: CheckpointKey, contents: Option<&[u8]>) {
        let entry = (key, contents.map(Bytes::new));
        self.0 = postcard::to_extend(&entry, std::mem::take(&mut self.0)).unwrap_or_default();
    }

    pub fn entries(&self) -> impl Iterator<Item = (CheckpointKey, Option<&[u8]>)> {
        let mut rest = &self.0[..];
        std::iter::from_fn(move || {
            let entry;
            (entry, rest) = postcard::take_from_bytes(rest).ok()?;
            Some(entry)
        })
    }
}
