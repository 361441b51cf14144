//! The worker's end of its socket pair.

use super::{JobId, MESSAGE_END, Message};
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
    pub fn receive<T: DeserializeOwned>(&mut self) -> io::Result<Message<T>> {
        self.socket.read_until(MESSAGE_END, &mut self.received)?;
        if !self.received.ends_with(&[MESSAGE_END]) {
            return Err(ErrorKind::UnexpectedEof.into());
        }
        let message = Message::parse(&mut self.received).ok_or(ErrorKind::InvalidData.into());
        self.received.clear();
        message
    }

    /// The next job, if all of it has arrived.
    pub fn try_receive<T: DeserializeOwned>(&mut self) -> io::Result<Option<Message<T>>> {
        self.socket.get_ref().set_nonblocking(true)?;
        let message = self.receive();
        self.socket.get_ref().set_nonblocking(false)?;
        if_arrived(message)
    }

    /// The next job, if it arrives within `patience`.
    pub fn receive_within<T: DeserializeOwned>(
        &mut self,
        patience: Duration,
    ) -> io::Result<Option<Message<T>>> {
        self.socket.get_ref().set_read_timeout(Some(patience))?;
        let message = self.receive();
        self.socket.get_ref().set_read_timeout(None)?;
        if_arrived(message)
    }

    pub fn reply<T: Serialize>(&mut self, id: JobId, body: T) -> io::Result<()> {
        let mut message = Vec::new();
        Message { id, body }.write(&mut message);
        self.socket.get_mut().write_all(&message)
    }
}

fn if_arrived<T>(message: io::Result<T>) -> io::Result<Option<T>> {
    match message {
        Err(error) if error.kind() == ErrorKind::WouldBlock => Ok(None),
        other => other.map(Some),
    }
}
