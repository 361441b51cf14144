//! The messages between the loop and a worker, and the worker's end of their socket pair.

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use std::io::{self, BufRead, BufReader, ErrorKind, Write};
use std::os::fd::AsFd;
use std::os::unix::net::UnixStream;
use std::time::Duration;

pub type JobId = u64;

pub const MESSAGE_END: u8 = 0;

/// A job or a reply on its way. Both ends are the same binary, so the encoding is free to change.
/// It is `postcard`, stuffed (COBS) so that a zero ends it.
#[derive(Debug, Serialize, Deserialize)]
pub struct Message<T> {
    pub id: JobId,
    pub body: T,
}

impl<T: Serialize> Message<T> {
    pub fn write(&self, out: &mut Vec<u8>) {
        // A `Vec` takes every write, and every sequence in a message knows its length.
        out.append(&mut postcard::to_allocvec_cobs(self).unwrap_or_default());
    }
}

impl<T: DeserializeOwned> Message<T> {
    pub fn parse(bytes: &mut [u8]) -> Option<Message<T>> {
        postcard::from_bytes_cobs(bytes).ok()
    }
}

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

    /// Returns the next job, if all of it has arrived.
    pub fn try_receive<T: DeserializeOwned>(&mut self) -> io::Result<Option<Message<T>>> {
        self.socket.get_ref().set_nonblocking(true)?;
        let message = self.receive();
        self.socket.get_ref().set_nonblocking(false)?;
        if_arrived(message)
    }

    /// Returns the next job, if it arrives within `patience`.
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
