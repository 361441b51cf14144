//! Checks for the code that restores. A message never quotes the snapshot, which holds passwords.

use crate::limits::SNAPSHOT_SLOTS;
use slab::Slab;
use std::io::{self, ErrorKind};

pub fn damaged(what: &str) -> io::Error {
    io::Error::new(ErrorKind::InvalidData, format!("the snapshot is damaged: {what}"))
}

pub fn ensure(is_sound: bool, or_else: &str) -> io::Result<()> {
    if is_sound { Ok(()) } else { Err(damaged(or_else)) }
}

/// Puts each value back into the slot that it had. They are saved in the order of their slots.
pub fn slab_of<T>(entries: impl Iterator<Item = io::Result<(u32, T)>>) -> io::Result<Slab<T>> {
    let mut unused = 0..SNAPSHOT_SLOTS;
    let checked = entries.map(|entry| {
        let (slot, value) = entry?;
        ensure(unused.contains(&slot), "a slot is out of order")?;
        unused.start = slot + 1;
        Ok((slot as usize, value))
    });
    checked.collect()
}
