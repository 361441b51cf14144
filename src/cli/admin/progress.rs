//! How far an import has got, on standard error: in place on a terminal, and else in tenths.

use std::io::{IsTerminal, stderr};

#[derive(Default)]
pub struct Progress {
    /// The one that was shown last.
    tenth: Option<usize>,
}

impl Progress {
    pub fn show(&mut self, done: usize, total: usize) {
        let tenth = 10 * done / total.max(1);
        let is_new = self.tenth.replace(tenth) != Some(tenth);
        if stderr().is_terminal() {
            eprint!("\rMaking passwords: {done} of {total}");
        } else if is_new {
            eprintln!("Making passwords: {done} of {total}");
        }
    }

    pub fn end(&mut self) {
        if self.tenth.take().is_some() && stderr().is_terminal() {
            eprint!("\r\x1b[K");
        }
    }
}
