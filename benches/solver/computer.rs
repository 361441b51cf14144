//! The computer's moves, from a search worker of the benchmark's own.

use crate::options::{PARLOR, Result};
use fastrand::Rng;
use parlor::games::ConnectFour;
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
    /// The verdict is 1 for a proven win, 0 for a draw, -1 for a loss.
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
        // The types are private, so these are the fields of `Message<Job>` and its reply.
        let (id, variant, game, millis) = (0_u64, 24_u32, "connect-four", None::<u32>);
        let letter = (id, variant, game, board.moves(), level, self.rng.u64(..), millis);
        let (started, mut reply) = (Instant::now(), Vec::new());
        self.socket.get_mut().write_all(&postcard::to_allocvec_cobs(&letter)?)?;
        self.socket.read_until(0, &mut reply)?;
        let time = started.elapsed();
        let (_id, _variant, column, verdict): (u64, u32, u8, Option<u32>) =
            postcard::from_bytes_cobs(&mut reply)?;
        Ok(Answer { column, verdict: verdict.map(|place| place as i8 - 1), time })
    }
}

impl Drop for Computer {
    fn drop(&mut self) {
        let _ = self.process.kill().and_then(|()| self.process.wait());
    }
}

/// Returns the columns played, as `parlor solve` reads them.
pub fn text(board: &ConnectFour) -> String {
    board.moves().iter().map(u8::to_string).collect()
}
