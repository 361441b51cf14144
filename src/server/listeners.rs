//! Clients' TCP sockets. A pass accepts one from each listener, even if descriptors have run out.

use super::token::Source;
use crate::dialect::Port;
use crate::limits::ACCEPT_RETRY_TIME;
use crate::model::{ClientId, Moment, Wake};
use crate::net::{Net, Socket};
use crate::sys::tcp;
use mio::net::{TcpListener, TcpStream};
use mio::{Interest, Registry};
use rustix::io::Errno;
use rustix::net::{RecvFlags, SendFlags};
use std::io;
use std::io::{Read, Write};
use std::net::{Shutdown, SocketAddr};
use std::os::fd::{AsFd, BorrowedFd, OwnedFd};

struct Listener {
    port: Port,
    socket: TcpListener,
    /// When to call `accept`: at once after an event, later after a failure, never once drained.
    due: Wake,
    /// Connections may be waiting that came before the socket's options were set, and lack them.
    has_untuned: bool,
}

pub struct Listeners {
    listeners: Vec<Listener>,
    /// How many sockets of clients the descriptor limit has room for.
    room: usize,
    /// A descriptor to give up when `accept` finds none, so that the newcomer can be told.
    spare: Option<OwnedFd>,
}

impl Listeners {
    pub fn new(sockets: Vec<(Port, OwnedFd)>, registry: &Registry) -> io::Result<Listeners> {
        let mut listeners = Vec::new();
        for (index, (port, socket)) in sockets.into_iter().enumerate() {
            tcp::tune(&socket)?;
            rustix::io::ioctl_fionbio(&socket, true)?;
            let mut socket = TcpListener::from_std(socket.into());
            registry.register(&mut socket, Source::Listener(index).token(), Interest::READABLE)?;
            listeners.push(Listener { port, socket, due: Wake::Now, has_untuned: true });
        }
        Ok(Listeners { listeners, room: 0, spare: spare_descriptor() })
    }

    pub fn set_room(&mut self, room: usize) {
        self.room = room;
    }

    pub fn addresses(&self) -> impl Iterator<Item = (Port, SocketAddr)> {
        self.listeners.iter().filter_map(|it| Some((it.port, it.socket.local_addr().ok()?)))
    }

    pub fn descriptors(&self) -> impl Iterator<Item = (Port, BorrowedFd<'_>)> {
        self.listeners.iter().map(|listener| (listener.port, listener.socket.as_fd()))
    }

    pub fn close(&mut self) {
        self.listeners.clear();
    }

    pub fn note_ready(&mut self, index: usize) {
        if let Some(listener) = self.listeners.get_mut(index)
            && listener.due == Wake::Never
        {
            listener.due = Wake::Now;
        }
    }

    pub fn wake(&self) -> Wake {
        self.listeners.iter().map(|listener| listener.due).min().unwrap_or(Wake::Never)
    }

    /// Accepts one connection from each listener. A pass can serve no more, so a rush waits in the
    /// kernel and not in front of other clients.
    pub fn accept(&mut self, registry: &Registry, net: &mut Net<Stream>, now: Moment) {
        for index in 0..self.listeners.len() {
            if self.listeners[index].due.is_due(now.instant) {
                self.accept_one(index, registry, net, now);
            }
        }
    }

    fn accept_one(
        &mut self,
        index: usize,
        registry: &Registry,
        net: &mut Net<Stream>,
        now: Moment,
    ) {
        let listener = &mut self.listeners[index];
        self.spare = self.spare.take().or_else(spare_descriptor);
        let mut has_room = net.socket_count() < self.room;
        let mut accepted = listener.socket.accept();
        if let Err(Some(Errno::MFILE | Errno::NFILE)) =
            accepted.as_ref().map_err(Errno::from_io_error)
        {
            (self.spare, has_room) = (None, false);
            accepted = listener.socket.accept();
        }
        match accepted.map_err(|error| Errno::from_io_error(&error)) {
            Ok((socket, peer)) => {
                let mut stream = Stream(socket);
                if listener.has_untuned {
                    let _ = tcp::tune(&stream.0);
                }
                has_room &= stream.register(registry, net.next_client()).is_ok();
                net.admit(now, stream, listener.port, peer.ip().into(), has_room);
            }
            Err(Some(Errno::AGAIN)) => (listener.due, listener.has_untuned) = (Wake::Never, false),
            // That client has gone again; others may be waiting.
            Err(Some(Errno::CONNABORTED | Errno::PROTO | Errno::INTR)) => {}
            Err(errno) => {
                log::debug!("cannot accept on {}: {errno:?}", listener.port.name());
                listener.due = Wake::At(now.instant + ACCEPT_RETRY_TIME);
            }
        }
    }
}

fn spare_descriptor() -> Option<OwnedFd> {
    io::stderr().as_fd().try_clone_to_owned().ok()
}

pub struct Stream(pub TcpStream);

impl Stream {
    /// Registers the socket for good. The kernel reports room to write only after it has run out.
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
