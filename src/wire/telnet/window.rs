//! The size of the client's window, which it tells in a subnegotiation (RFC 1073).

use super::options::WINDOW_SIZE;
use serde::{Deserialize, Serialize};

/// A size is 0 while it is not known, and 255 stands for anything larger too.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Window {
    pub columns: u8,
    pub rows: u8,
    /// Which byte of a subnegotiation is next, from 1; or 0 if the rest is of no interest.
    pub next_byte: u8,
}

impl Window {
    pub fn begin_subnegotiation(&mut self) {
        self.next_byte = 1;
    }

    pub fn read(&mut self, byte: u8) {
        let high = if byte == 0 { 0 } else { u8::MAX };
        match self.next_byte {
            1 if byte == WINDOW_SIZE => {}
            2 => self.columns = high,
            3 => self.columns |= byte,
            4 => self.rows = high,
            5 => self.rows |= byte,
            _ => return self.next_byte = 0,
        }
        self.next_byte += 1;
    }
}
