//! The worker that speaks TLS, so that the loop does no cryptography.
//!
//! For each encrypted connection the loop hands over the client's socket, and one end of a socket
//! pair. The worker relays between the two. It knows nothing of what it relays, so it needs no
//! snapshot: after a reload it gets no new connections, and ends with the last of its own.

use crate::limits::{EVENTS_PER_PASS, IDENTITY_BYTES, READ_BYTES, WORKER_IDLE_TIME};
use crate::sys::descriptors;
use crate::wire::tls::Identity;
use mio::net::{TcpStream, UnixStream};
use mio::unix::SourceFd;
use mio::{Events, Interest, Poll, Token};
use rustls::{ServerConfig, ServerConnection};
use slab::Slab;
use std::collections::VecDeque;
use std::io::{self, BufRead, ErrorKind, Read, Write};
use std::net::Shutdown;
use std::os::fd::{AsRawFd, OwnedFd};
use std::sync::Arc;
use std::time::Duration;

const CONTROL: Token = Token(usize::MAX);

struct Relay {
    config: Arc<ServerConfig>,
    poll: Poll,
    tunnels: Slab<Tunnel>,
    /// The tunnels that may have work. Each of them gets a turn in each pass.
    established: VecDeque<usize>,
    /// Only one of these gets a turn in a pass, so that a rush of newcomers delays no move.
    handshaking: VecDeque<usize>,
}

/// Serves until the loop hands over no more, and the last tunnel has ended. The first message on
/// standard input is the identity.
pub fn run() -> io::Result<()> {
    let control = io::stdin();
    let mut message = vec![0; IDENTITY_BYTES];
    let length = rustix::io::read(&control, &mut message)?;
    let identity: Identity = postcard::from_bytes(&message[..length]).map_err(io::Error::other)?;
    let config = identity.server_config().map_err(|error| io::Error::other(error.to_string()))?;
    let (tunnels, established, handshaking) = Default::default();
    let mut relay =
        Relay { config: config.into(), poll: Poll::new()?, tunnels, established, handshaking };
    let source = &mut SourceFd(&control.as_raw_fd());
    relay.poll.registry().register(source, CONTROL, Interest::READABLE)?;

    let (mut events, mut is_open) = (Events::with_capacity(EVENTS_PER_PASS), true);
    while is_open || !relay.tunnels.is_empty() {
        let has_work = !(relay.established.is_empty() && relay.handshaking.is_empty());
        let is_idle = relay.tunnels.is_empty();
        let timeout =
            if has_work { Some(Duration::ZERO) } else { is_idle.then_some(WORKER_IDLE_TIME) };
        match relay.poll.poll(&mut events, timeout) {
            Err(error) if error.kind() == ErrorKind::Interrupted => continue,
            polled => polled?,
        }
        if is_idle && events.is_empty() {
            // A connection that is on its way still arrives. For the next, the loop starts a worker.
            rustix::net::shutdown(&control, rustix::net::Shutdown::Read)?;
        }
        for event in &events {
            match event.token() {
                CONTROL => is_open = relay.take_newcomers(&control),
                Token(key) => relay.offer_turn(key, event.is_write_closed()),
            }
        }
        relay.pass();
    }
    Ok(())
}

impl Relay {
    /// Returns whether more can come.
    fn take_newcomers(&mut self, control: &io::Stdin) -> bool {
        let mut hello = [0; READ_BYTES];
        loop {
            match descriptors::receive(control, &mut hello) {
                Ok((0, _)) => return false,
                // A newcomer is lost if the descriptors have run out.
                Ok((length, sockets)) => _ = sockets.map(|it| self.add(it, &hello[..length])),
                Err(error) => return error.kind() == ErrorKind::WouldBlock,
            }
        }
    }

    /// `hello` is what the loop has already read from the client.
    fn add(&mut self, [client, server]: [OwnedFd; 2], mut hello: &[u8]) -> io::Result<()> {
        let mut tls = ServerConnection::new(self.config.clone()).map_err(io::Error::other)?;
        while !hello.is_empty() && tls.read_tls(&mut hello)? > 0 {}
        let mut client = TcpStream::from_std(client.into());
        let mut server = UnixStream::from_std(server.into());
        // Both can be written to, so the first event comes at once.
        let (token, interests) =
            (Token(self.tunnels.vacant_key()), Interest::READABLE | Interest::WRITABLE);
        self.poll.registry().register(&mut client, token, interests)?;
        self.poll.registry().register(&mut server, token, interests)?;
        let (is_queued, is_closed, has_heard_all, has_said_all) = Default::default();
        self.tunnels.insert(Tunnel {
            tls,
            client,
            server,
            is_queued,
            is_closed,
            has_heard_all,
            has_said_all,
        });
        Ok(())
    }

    fn offer_turn(&mut self, key: usize, is_closed: bool) {
        let Some(tunnel) = self.tunnels.get_mut(key) else { return };
        tunnel.is_closed |= is_closed;
        if !std::mem::replace(&mut tunnel.is_queued, true) {
            let is_new = tunnel.tls.is_handshaking();
            if is_new { &mut self.handshaking } else { &mut self.established }.push_back(key);
        }
    }

    fn pass(&mut self) {
        self.established.extend(self.handshaking.pop_front());
        for _ in 0..self.established.len() {
            let Some(key) = self.established.pop_front() else { break };
            let tunnel = &mut self.tunnels[key];
            tunnel.is_queued = false;
            match tunnel.take_turn() {
                Ok(true) => self.offer_turn(key, false),
                Ok(false) if !tunnel.is_closed => {}
                Ok(false) | Err(_) => drop(self.tunnels.remove(key)),
            }
        }
    }
}

/// One encrypted connection. Neither side is read while the other has not taken the last piece, so
/// the loop meets a slow client as it would without TLS.
struct Tunnel {
    tls: ServerConnection,
    client: TcpStream,
    server: UnixStream,
    is_queued: bool,
    /// One side has closed both ways. What can be relayed at once still is.
    is_closed: bool,
    /// The client has ended its input.
    has_heard_all: bool,
    /// The server has ended its output.
    has_said_all: bool,
}

impl Tunnel {
    /// Moves one piece each way, and returns whether anything has moved.
    fn take_turn(&mut self) -> io::Result<bool> {
        let unless_blocked = |moved: io::Result<bool>| match moved {
            Err(error) if error.kind() == ErrorKind::WouldBlock => Ok(false),
            moved => moved,
        };
        Ok(unless_blocked(self.relay_input())? | unless_blocked(self.relay_output())?)
    }

    fn relay_input(&mut self) -> io::Result<bool> {
        if let Err(error) = self.tls.process_new_packets() {
            // An alert tells the client why.
            self.tls.write_tls(&mut self.client)?;
            return Err(io::Error::other(error));
        }
        let mut reader = self.tls.reader();
        match reader.fill_buf() {
            Ok(plain @ [_, ..]) => {
                let count = match self.server.write(plain) {
                    // The server has closed, but its goodbye may still be on its way.
                    Err(error) if error.kind() != ErrorKind::WouldBlock => return Ok(false),
                    written => written?,
                };
                reader.consume(count);
                Ok(true)
            }
            Err(error) if error.kind() == ErrorKind::WouldBlock => {
                self.tls.read_tls(&mut self.client).map(|_| true)
            }
            // Shutting down again would bring another event each time.
            _ if std::mem::replace(&mut self.has_heard_all, true) => Ok(false),
            _ => self.server.shutdown(Shutdown::Write).map(|()| false),
        }
    }

    fn relay_output(&mut self) -> io::Result<bool> {
        if !self.tls.wants_write() && !self.has_said_all {
            let mut plain = [0; READ_BYTES];
            let count = self.server.read(&mut plain)?;
            self.tls.writer().write_all(&plain[..count])?;
            if count == 0 {
                self.tls.send_close_notify();
                self.has_said_all = true;
            }
        }
        if !self.tls.wants_write() {
            return Ok(false);
        }
        self.tls.write_tls(&mut self.client)?;
        if self.has_said_all && !self.tls.wants_write() {
            self.client.shutdown(Shutdown::Write)?;
        }
        Ok(true)
    }
}
