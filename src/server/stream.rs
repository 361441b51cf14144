//! A client's TCP socket.

use super::token::Source;
use crate::model::ClientId;
use crate::net::Socket;
use mio::net::TcpStream;
use mio::{Interest, Registry};
use rustix::net::{RecvFlags, SendFlags};
use std::io::{self, Read, Write};
use std::net::Shutdown;
use std::os::fd::OwnedFd;

pub struct Stream(pub TcpStream);

impl Stream {
    /// Once and for all: the kernel reports room to write only after a write has run out of it.
    pub fn register(&mut self, registry: &Registry, client: ClientId) -> io::Result<()> {
        let interests = Interest::READABLE | Interest::WRITABLE | Interest::PRIORITY;
        registry.register(&mut self.0, Source::Client(client).token(), interests)
    }
}

impl From<OwnedFd> for Stream {
    fn from(socket: OwnedFd) -> Stream {
        Stream(TcpStream::from_std(socket.into()))
    }
}

impl Read for Stream {
    #[inline]
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        Ok(rustix::net::recv(&self.0, buffer, RecvFlags::empty())?.0)
    }
}

impl Write for Stream {
    #[inline]
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        Ok(rustix::net::send(&self.0, bytes, SendFlags::NOSIGNAL)?)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Socket for Stream {
    fn stop_writing(&mut self) {
        // It fails only if the peer has gone, which the next read shows as well.
        let _ = self.0.shutdown(Shutdown::Write);
    }
}
