//! Virtual sockets. Like descriptors they are numbers, so they survive a snapshot.

use crate::net::Socket;
use std::cell::RefCell;
use std::collections::{BTreeMap, VecDeque};
use std::io::{self, ErrorKind, Read, Write};

thread_local! {
    static WIRES: RefCell<BTreeMap<u32, Wire>> = RefCell::default();
}

/// A wire holds the bytes in flight in both directions of one connection.
pub struct Wire {
    pub to_server: VecDeque<u8>,
    pub to_client: Vec<u8>,
    /// How much of `to_client` may be unread before writes block.
    pub window: usize,
    pub client_has_ended: bool,
    pub is_reset: bool,
    pub server_has_ended: bool,
    /// The number of server sockets on this wire. It is two while a snapshot is being restored.
    pub holders: u32,
}

pub fn with_wire<T>(number: u32, act: impl FnOnce(&mut Wire) -> T) -> T {
    let fresh = || Wire {
        to_server: VecDeque::new(),
        to_client: Vec::new(),
        window: usize::MAX,
        client_has_ended: false,
        is_reset: false,
        server_has_ended: false,
        holders: 0,
    };
    WIRES.with_borrow_mut(|wires| act(wires.entry(number).or_insert_with(fresh)))
}

pub fn forget(number: u32) {
    WIRES.with_borrow_mut(|wires| wires.remove(&number));
}

/// The server's end of a connection, which holds the number of its wire.
pub struct VirtualSocket(pub u32);

impl From<u32> for VirtualSocket {
    fn from(number: u32) -> VirtualSocket {
        with_wire(number, |wire| wire.holders += 1);
        VirtualSocket(number)
    }
}

impl Drop for VirtualSocket {
    fn drop(&mut self) {
        with_wire(self.0, |wire| wire.holders -= 1);
    }
}

impl Read for VirtualSocket {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        with_wire(self.0, |wire| match wire.to_server.make_contiguous().len() {
            0 if wire.is_reset => Err(ErrorKind::ConnectionReset.into()),
            0 if !wire.client_has_ended => Err(ErrorKind::WouldBlock.into()),
            _ => wire.to_server.read(buffer),
        })
    }
}

impl Write for VirtualSocket {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        with_wire(self.0, |wire| {
            assert!(!wire.server_has_ended, "a write after the FIN");
            match bytes.len().min(wire.window.saturating_sub(wire.to_client.len())) {
                _ if wire.is_reset => Err(ErrorKind::BrokenPipe.into()),
                0 => Err(ErrorKind::WouldBlock.into()),
                room => wire.to_client.write(&bytes[..room]),
            }
        })
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Socket for VirtualSocket {
    fn stop_writing(&mut self) {
        with_wire(self.0, |wire| wire.server_has_ended = true);
    }
}
