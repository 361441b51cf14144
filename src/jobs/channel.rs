//! The worker's end of its socket pair.

use super::{JobId, Letter};
use serde::{Serialize, de::DeserializeOwned};
use std::io::{self, BufRead, BufReader, ErrorKind, Write};
use std::os::fd::AsFd;
use std::os::unix::net::UnixStream;
use std::time::Duration;

pub struct Channel {
    socket: BufReader<UnixStream>,
    line: Vec<u8>,
}

impl Channel {
    pub fn new(socket: UnixStream) -> Channel {
        Channel { socket: BufReader::new(socket), line: Vec::new() }
    }

    pub fn from_stdin() -> io::Result<Channel> {
        Ok(Channel::new(io::stdin().as_fd().try_clone_to_owned()?.into()))
    }

    /// Waits for the next job. `UnexpectedEof` means that the server has no more.
    pub fn receive<T: DeserializeOwned>(&mut self) -> io::Result<Letter<T>> {
        self.socket.read_until(b'\n', &mut self.line)?;
        if !self.line.ends_with(b"\n") {
            return Err(ErrorKind::UnexpectedEof.into());
        }
        let letter = super::parse_line(&self.line).ok_or(ErrorKind::InvalidData.into());
        self.line.clear();
        letter
    }

    /// The next job, if all of it has arrived.
    pub fn try_receive<T: DeserializeOwned>(&mut self) -> io::Result<Option<Letter<T>>> {
        self.socket.get_ref().set_nonblocking(true)?;
        let letter = self.receive();
        self.socket.get_ref().set_nonblocking(false)?;
        if_arrived(letter)
    }

    /// The next job, if it arrives within `patience`.
    pub fn receive_within<T: DeserializeOwned>(
        &mut self,
        patience: Duration,
    ) -> io::Result<Option<Letter<T>>> {
        self.socket.get_ref().set_read_timeout(Some(patience))?;
        let letter = self.receive();
        self.socket.get_ref().set_read_timeout(None)?;
        if_arrived(letter)
    }

    pub fn reply<T: Serialize>(&mut self, id: JobId, body: T) -> io::Result<()> {
        let mut line = Vec::new();
        super::write_line(&Letter { id, body }, &mut line);
        self.socket.get_mut().write_all(&line)
    }
}

fn if_arrived<T>(letter: io::Result<T>) -> io::Result<Option<T>> {
    match letter {
        Err(error) if error.kind() == ErrorKind::WouldBlock => Ok(None),
        other => other.map(Some),
    }
}
