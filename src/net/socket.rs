//! All that the net knows of sockets, so that a simulator can stand in for them.

use std::io::{Read, Write};

/// A stream that never blocks.
pub trait Socket: Read + Write {
    /// Sends FIN, and leaves the other direction open.
    fn stop_writing(&mut self);
}

/// What a poll has found of one socket. It says so once, and not again until something changes.
#[derive(Clone, Copy, Debug)]
pub struct Readiness {
    pub readable: bool,
    /// A hang-up, an error or urgent data: with these, a short read is not the end of the input.
    pub exceptional: bool,
}
