//! Version 1: the JSON that the first release wrote. It is only read, and never changes.
//!
//! Each file has the types of one part, under the names that they had then, and turns them into
//! records. They leave out what the release kept only as an index or a count.

mod games;
mod hall;
mod jobs;
mod net;
mod players;
mod tables;
mod values;

#[cfg(test)]
mod tests;

use super::blocks::Writer;
use super::damage::damaged;
use super::v2::process::Process;
use std::io::{self, Read};
use values::frozen;

pub const FIRST_LINE: &[u8] = b"parlor snapshot 1\n";

frozen! {
    pub struct Snapshot {
        program: String,
        listeners: Vec<(Entrance, i32)>,
        control: i32,
        folder: i32,
        board: net::Switchboard,
    }

    enum Entrance { ConnectFour, TicTacToe, Dice, Web }
}

/// Reads all that follows the first line.
pub fn read(mut file: impl Read) -> io::Result<Snapshot> {
    let mut text = String::new();
    file.read_to_string(&mut text)?;
    serde_json::from_str(&text)
        .map_err(|error| damaged(&format!("it cannot be read, at byte {}", error.column())))
}

impl Snapshot {
    pub fn convert(self, out: &mut Writer<'_>) -> io::Result<()> {
        let Snapshot { program, listeners, control, folder, board } = self;
        let listeners = listeners.into_iter().map(|(port, socket)| (port.id().into(), socket));
        let listeners = listeners.collect();
        out.add(Process { clock: None, program: program.into_bytes(), listeners, control, folder });
        board.convert(out)
    }
}

impl Entrance {
    fn id(self) -> &'static str {
        match self {
            Entrance::ConnectFour => "connect-four",
            Entrance::TicTacToe => "tic-tac-toe",
            Entrance::Dice => "dice",
            Entrance::Web => "web",
        }
    }
}
