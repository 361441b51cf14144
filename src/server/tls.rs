//! Hands each connection that begins with TLS to the worker that decrypts it (`workers/tls.rs`).
//!
//! The connection keeps its slot, and gets the end of a socket pair in place of its socket. The
//! net then reads and writes plain bytes, as it does for any other.

use super::listeners::Stream;
use super::token::Source;
use super::workers;
use crate::limits::{HTTP_REQUEST_TIME, SEND_BUFFER_BYTES, WORKER_RESTART_TIME};
use crate::model::{ClientId, Instant, Wake};
use crate::net::Net;
use crate::sys::descriptors;
use crate::wire::tls::Identity;
use mio::unix::SourceFd;
use mio::{Interest, Registry};
use rustix::net::{AddressFamily, SendFlags, SocketFlags, SocketType, socketpair, sockopt};
use rustix::process::{Pid, Signal, kill_process};
use std::io::{self, ErrorKind};
use std::os::fd::{AsFd, AsRawFd, OwnedFd};

pub struct Tls {
    /// The files may change or vanish at any time, so a new worker gets the identity from here.
    pub identity: Identity,
    /// The worker that takes new connections, if one runs, and the socket to it.
    worker: Option<(Pid, OwnedFd)>,
    /// The next connection waits until then, or until the worker's socket has room.
    not_before: Instant,
    is_blocked: bool,
    last_start: Option<Instant>,
}

impl Tls {
    pub fn new(identity: Identity) -> Tls {
        let (worker, not_before, is_blocked, last_start) = Default::default();
        Tls { identity, worker, not_before, is_blocked, last_start }
    }

    pub fn note_ready(&mut self) {
        if std::mem::take(&mut self.is_blocked) {
            self.not_before = Instant::default();
        }
    }

    #[inline]
    pub fn wake(&self, net: &Net<Stream>) -> Wake {
        net.has_handshakes().then_some(self.not_before).into()
    }

    /// Hands over one connection. If that fails, it waits for another try until its time is over.
    #[cold]
    pub fn hand_over(&mut self, registry: &Registry, net: &mut Net<Stream>, now: Instant) {
        let mut has_waited = false;
        let handed = net.encrypt_next(|client, stream, hello| {
            has_waited = std::mem::take(&mut self.is_blocked);
            let (_, worker) = match &self.worker {
                Some(worker) => worker,
                None => {
                    self.last_start = Some(now);
                    self.worker.insert(start_worker(&self.identity, registry)?)
                }
            };
            exchange_socket(worker, registry, client, stream, hello)
        });
        match handed {
            Ok(()) => {}
            Err(error) if error.kind() == ErrorKind::WouldBlock && has_waited => self.kill_worker(),
            Err(error) if error.kind() == ErrorKind::WouldBlock => {
                (self.is_blocked, self.not_before) = (true, now + HTTP_REQUEST_TIME / 2);
            }
            Err(error) => {
                log::debug!("the tls worker has not taken a connection: {error}");
                self.worker = None;
                self.not_before = self.last_start.map_or(now, |it| it + WORKER_RESTART_TIME);
            }
        }
    }

    /// Ends a worker that has hung, and so its connections, whose browsers then come back. Its
    /// socket is full and not closed, so the process has not ended and the id is still its own.
    fn kill_worker(&mut self) {
        if let Some((pid, _)) = self.worker.take() {
            log::error!("the tls worker has stopped answering; a new one takes its place");
            let _ = kill_process(pid, Signal::KILL);
        }
    }
}

fn start_worker(identity: &Identity, registry: &Registry) -> io::Result<(Pid, OwnedFd)> {
    let (ours, theirs) = pair(SocketType::SEQPACKET)?;
    let message = postcard::to_allocvec(identity).map_err(io::Error::other)?;
    rustix::net::send(&ours, &message, SendFlags::NOSIGNAL)?;
    let child = workers::command("tls", theirs).spawn()?;
    registry.register(&mut SourceFd(&ours.as_raw_fd()), Source::Tls.token(), Interest::WRITABLE)?;
    Ok((Pid::from_child(&child), ours))
}

fn exchange_socket(
    worker: &OwnedFd,
    registry: &Registry,
    client: ClientId,
    stream: &mut Stream,
    hello: &[u8],
) -> io::Result<()> {
    let (ours, theirs) = pair(SocketType::STREAM)?;
    sockopt::set_socket_send_buffer_size(&ours, SEND_BUFFER_BYTES)?;
    let mut ours = Stream::from(ours);
    ours.register(registry, client)?;
    descriptors::send(worker, hello, [stream.0.as_fd(), theirs.as_fd()])?;
    // The socket stays open in the worker, so closing it here would leave it in the poll.
    let _ = registry.deregister(&mut stream.0);
    *stream = ours;
    Ok(())
}

fn pair(kind: SocketType) -> io::Result<(OwnedFd, OwnedFd)> {
    Ok(socketpair(AddressFamily::UNIX, kind, SocketFlags::NONBLOCK | SocketFlags::CLOEXEC, None)?)
}
