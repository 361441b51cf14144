//! Standard input as lines. `Stdin` would hide lines in its buffer, where `poll` cannot see them.

use crate::limits::LINE_BYTES;
use std::io;

#[derive(Default)]
pub struct Keyboard {
    unread: Vec<u8>,
    ended: bool,
}

pub enum Typed {
    Line(String),
    End,
}

impl Keyboard {
    /// Takes the next line of the input read so far, without waiting. An overlong line comes in
    /// pieces.
    pub fn take(&mut self) -> Option<Typed> {
        let length = match self.unread.iter().position(|&byte| byte == b'\n') {
            Some(end) => end + 1,
            None if self.ended && self.unread.is_empty() => return Some(Typed::End),
            None if self.ended || self.unread.len() > LINE_BYTES => self.unread.len(),
            None => return None,
        };
        let line: Vec<u8> = self.unread.drain(..length).collect();
        let (line, _) = encoding_rs::UTF_8.decode_with_bom_removal(&line);
        Some(Typed::Line(line.trim().into()))
    }

    /// Waits for more input.
    pub fn fill(&mut self) {
        let mut buffer = [0; LINE_BYTES];
        let read = rustix::io::retry_on_intr(|| rustix::io::read(io::stdin(), &mut buffer));
        // A terminal that has hung up gives an error, which counts as the end of input.
        let length = read.unwrap_or(0);
        self.ended = length == 0;
        self.unread.extend_from_slice(&buffer[..length]);
    }

    /// Waits for a line that is not empty.
    pub fn answer(&mut self) -> Option<String> {
        loop {
            match self.take() {
                Some(Typed::Line(line)) if line.is_empty() => {}
                Some(Typed::Line(line)) => return Some(line),
                Some(Typed::End) => return None,
                None => self.fill(),
            }
        }
    }
}
