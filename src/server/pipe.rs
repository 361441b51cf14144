//! Connections over a Unix socket that never blocks: to a worker, a new binary or the operator.

use super::token::Source;
use crate::limits::{LOCAL_MESSAGE_BYTES, READ_BYTES};
use mio::net::UnixStream;
use mio::{Interest, Registry};
use std::io::{self, ErrorKind, Read, Write};
use std::net::Shutdown;
use std::os::fd::{AsFd, BorrowedFd};
use std::time::Duration;

pub struct Pipe {
    socket: UnixStream,
    incoming: Vec<u8>,
    pub outgoing: Vec<u8>,
}

impl Pipe {
    pub fn new(mut socket: UnixStream, registry: &Registry, source: Source) -> io::Result<Pipe> {
        registry.register(&mut socket, source.token(), Interest::READABLE | Interest::WRITABLE)?;
        Ok(Pipe { socket, incoming: Vec::new(), outgoing: Vec::new() })
    }

    /// Returns the input up to the next `last` byte, once it has come. A close is an error.
    pub fn read_until(&mut self, last: u8) -> io::Result<Option<Vec<u8>>> {
        let mut searched = 0;
        loop {
            if let Some(end) = self.incoming[searched..].iter().position(|&byte| byte == last) {
                let rest = self.incoming.split_off(searched + end + 1);
                return Ok(Some(std::mem::replace(&mut self.incoming, rest)));
            }
            searched = self.incoming.len();
            let mut buffer = [0; READ_BYTES];
            match self.socket.read(&mut buffer) {
                Ok(0) => return Err(ErrorKind::UnexpectedEof.into()),
                Ok(_) if searched > LOCAL_MESSAGE_BYTES => {
                    return Err(ErrorKind::InvalidData.into());
                }
                Ok(count) => self.incoming.extend_from_slice(&buffer[..count]),
                Err(error) if error.kind() == ErrorKind::WouldBlock => return Ok(None),
                Err(error) => return Err(error),
            }
        }
    }

    /// Returns whether all of `outgoing` is sent. If not, an event comes when there is room.
    pub fn flush(&mut self) -> io::Result<bool> {
        while !self.outgoing.is_empty() {
            match self.socket.write(&self.outgoing) {
                Ok(count) => drop(self.outgoing.drain(..count)),
                Err(error) if error.kind() == ErrorKind::WouldBlock => return Ok(false),
                Err(error) => return Err(error),
            }
        }
        self.outgoing.shrink_to_fit();
        Ok(true)
    }

    /// Tells the peer that nothing follows, and blocks until it has closed its end too.
    pub fn close_and_wait(self, patience: Duration) -> io::Result<()> {
        let mut socket = std::os::unix::net::UnixStream::from(self.socket);
        socket.shutdown(Shutdown::Write)?;
        socket.set_nonblocking(false)?;
        socket.set_read_timeout(Some(patience))?;
        io::copy(&mut socket, &mut io::sink()).map(drop)
    }
}

impl AsFd for Pipe {
    fn as_fd(&self) -> BorrowedFd<'_> {
        self.socket.as_fd()
    }
}
