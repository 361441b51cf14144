//! What is kept on disk for a restart: games under way, and results that wait for their players.
//! The store knows an entry by its key, and nothing of what is in it.

use crate::games::Seat;
use base64ct::{Base64, Encoding};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use serde_bytes::Bytes;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct KeptKey {
    /// The one under which the game is saved when it ends.
    pub nonce: u64,
    /// Whose result it is; `None` for the game itself.
    pub seat: Option<Seat>,
}

/// Entries to write or to remove, in order. One buffer holds them all, as there can be thousands.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Batch(pub Vec<u8>);

impl Batch {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// With no `contents`, the entry is removed.
    pub fn push(&mut self, key: KeptKey, contents: Option<&[u8]>) {
        let entry = (key, contents.map(Bytes::new));
        self.0 = postcard::to_extend(&entry, std::mem::take(&mut self.0)).unwrap_or_default();
    }

    pub fn entries(&self) -> impl Iterator<Item = (KeptKey, Option<&[u8]>)> {
        let mut rest = &self.0[..];
        std::iter::from_fn(move || {
            let entry;
            (entry, rest) = postcard::take_from_bytes(rest).ok()?;
            Some(entry)
        })
    }
}

impl Serialize for Batch {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.serialize_str(&Base64::encode_string(&self.0))
    }
}

impl<'de> Deserialize<'de> for Batch {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Batch, D::Error> {
        Base64::decode_vec(&String::deserialize(input)?).map(Batch).map_err(de::Error::custom)
    }
}
