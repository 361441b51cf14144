//! A job or a reply on its way, with an id. Both ends are the same binary, so the form is free:
//! `postcard`, stuffed (COBS) so that a zero ends it.

use serde::{Deserialize, Serialize, de::DeserializeOwned};

pub type JobId = u64;

pub const LETTER_END: u8 = 0;

#[derive(Debug, Serialize, Deserialize)]
pub struct Letter<T> {
    pub id: JobId,
    pub body: T,
}

impl<T: Serialize> Letter<T> {
    pub fn write(&self, out: &mut Vec<u8>) {
        // A `Vec` takes every write, and every sequence in a letter knows its length.
        out.append(&mut postcard::to_allocvec_cobs(self).unwrap_or_default());
    }
}

impl<T: DeserializeOwned> Letter<T> {
    pub fn parse(bytes: &mut [u8]) -> Option<Letter<T>> {
        postcard::from_bytes_cobs(bytes).ok()
    }
}
