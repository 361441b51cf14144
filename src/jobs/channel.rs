//! The worker's end of its socket pair.

use super::{JobId, LETTER_END, Letter};
use serde::{Serialize, de::DeserializeOwned};
use std::io::{self, BufRead, BufReader, ErrorKind, Write};
use std::os::fd::AsFd;
use std::os::unix::net::UnixStream;
use std::time::Duration;

pub struct Channel {
    socket: BufReader<UnixStream>,
    received: Vec<u8>,
}

impl Channel {
    pub fn new(socket: UnixStream) -> Channel {
        Channel { socket: BufReader::new(socket), received: Vec::new() }
    }

    pub fn from_stdin() -> io::Result<Channel> {
        Ok(Channel::new(io::stdin().as_fd().try_clone_to_owned()?.into()))
    }

    /// Waits for the next job. `UnexpectedEof` means that the server has no more.
    pub fn receive<T: DeserializeOwned>(&mut self) -> io::Result<Letter<T>> {
        self.socket.read_until(LETTER_END, &mut self.received)?;
        if !self.received.ends_with(&[LETTER_END]) {
            return Err(ErrorKind::UnexpectedEof.into());
        }
        let letter = Letter::parse(&mut self.received).ok_or(ErrorKind::InvalidData.into());
        self.received.clear();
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
        let mut letter = Vec::new();
        Letter { id, body }.write(&mut letter);
        self.socket.get_mut().write_all(&letter)
    }
}

fn if_arrived<T>(letter: io::Result<T>) -> io::Result<Option<T>> {
    match letter {
        Err(error) if error.kind() == ErrorKind::WouldBlock => Ok(None),
        other => other.map(Some),
    }
}
