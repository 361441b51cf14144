//! The computer's moves, from a search worker of the benchmark's own.

use crate::options::{PARLOR, Result};
use fastrand::Rng;
use parlor::games::ConnectFour;
use serde_json::{Value, json};
use std::io::{BufRead, BufReader, Write};
use std::os::fd::OwnedFd;
use std::os::unix::net::UnixStream;
use std::process::{Child, Command};
use std::time::{Duration, Instant};

/// The search worker, as the server runs it.
pub struct Computer {
    process: Child,
    socket: BufReader<UnixStream>,
    rng: Rng,
}

pub struct Answer {
    pub column: u8,
    /// 1 for a proven win, 0 for a draw, -1 for a loss.
    pub verdict: Option<i8>,
    pub time: Duration,
}

impl Computer {
    pub fn start() -> Result<Computer> {
        let (ours, theirs) = UnixStream::pair()?;
        let mut command = Command::new(PARLOR);
        let process = command.args(["worker", "search"]).stdin(OwnedFd::from(theirs)).spawn()?;
        Ok(Computer { process, socket: BufReader::new(ours), rng: Rng::with_seed(1) })
    }

    pub fn ask(&mut self, board: &ConnectFour, level: u8) -> Result<Answer> {
        let (moves, seed) = (board.moves(), self.rng.u64(..));
        let job = json!({"game": "connect-four", "moves": moves, "level": level, "seed": seed});
        let (started, mut line) = (Instant::now(), String::new());
        let letter = format!("{}\n", json!({"id": 0, "body": {"Move": job}}));
        self.socket.get_mut().write_all(letter.as_bytes())?;
        self.socket.read_line(&mut line)?;
        let time = started.elapsed();
        let reply = &serde_json::from_str::<Value>(&line)?["body"]["Move"];
        let column = reply["at"].as_u64().ok_or(format!("the worker says {line}"))? as u8;
        let verdict = ["Loss", "Draw", "Win"].iter().position(|&name| reply["verdict"] == name);
        Ok(Answer { column, verdict: verdict.map(|place| place as i8 - 1), time })
    }
}

impl Drop for Computer {
    fn drop(&mut self) {
        let _ = self.process.kill().and_then(|()| self.process.wait());
    }
}

/// The columns played, as `parlor solve` reads them.
pub fn text(board: &ConnectFour) -> String {
    board.moves().iter().map(u8::to_string).collect()
}
