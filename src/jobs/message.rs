//! A job or a reply on its way, with an id. Both ends are the same binary, so the form is free:
//! `postcard`, stuffed (COBS) so that a zero ends it.

use serde::{Deserialize, Serialize, de::DeserializeOwned};

pub type JobId = u64;

pub const MESSAGE_END: u8 = 0;

#[derive(Debug, Serialize, Deserialize)]
pub struct Message<T> {
    pub id: JobId,
    pub body: T,
}

impl<T: Serialize> Message<T> {
    pub fn write(&self, out: &mut Vec<u8>) {
        // A `Vec` takes every write, and every sequence in a message knows its length.
        out.append(&mut postcard::to_allocvec_cobs(self).unwrap_or_default());
    }
}

impl<T: DeserializeOwned> Message<T> {
    pub fn parse(bytes: &mut [u8]) -> Option<Message<T>> {
        postcard::from_bytes_cobs(bytes).ok()
    }
}
