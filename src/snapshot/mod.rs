//! What one binary hands to the next in a reload, in types of its own: no live type is a format.
//!
//! [`v2`] is what is written. Each owner of state adds its records to a [`Writer`], and takes them
//! from a [`Reader`] again, in code that lies beside that state. `v1` is what the first release
//! wrote; [`open`] turns it into records, so nothing else knows of it.

pub mod v2;

mod blocks;
mod damage;
mod v1;
mod variants;

#[cfg(test)]
pub mod tests;

pub use blocks::{Reader, Writer};
pub use damage::{damaged, ensure, slab_of};
pub(crate) use variants::same_variants;

use std::io::{self, Cursor, Read, Seek};

/// Reads a snapshot of any version.
pub fn open(mut file: impl Read + Seek + 'static) -> io::Result<Reader> {
    let mut first_line = Vec::new();
    file.rewind()?;
    file.by_ref().take(v1::FIRST_LINE.len() as u64).read_to_end(&mut first_line)?;
    if first_line != v1::FIRST_LINE {
        return Reader::new(file);
    }
    let mut converted = Vec::new();
    let mut out = Writer::new(&mut converted);
    v1::read(file)?.convert(&mut out)?;
    out.finish()?;
    Reader::new(Cursor::new(converted))
}
