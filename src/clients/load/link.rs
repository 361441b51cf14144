//! One simulated player's socket, as lines.

use crate::limits::LOAD_LINE_BYTES;
use mio::net::TcpStream;
use mio::{Interest, Registry, Token};
use std::io::{self, ErrorKind, Read, Write};
use std::net::SocketAddr;

pub struct Link {
    stream: TcpStream,
    /// The start of a line whose end is still to come.
    partial: Vec<u8>,
}

impl Link {
    /// The server speaks first, so there is no need to learn when the connection stands.
    pub fn open(address: SocketAddr, registry: &Registry, token: Token) -> io::Result<Link> {
        Link::adopt(TcpStream::connect(address)?, registry, token)
    }

    pub fn adopt(mut stream: TcpStream, registry: &Registry, token: Token) -> io::Result<Link> {
        stream.set_nodelay(true)?;
        registry.register(&mut stream, token, Interest::READABLE)?;
        Ok(Link { stream, partial: Vec::new() })
    }

    /// A player has only a few short lines unanswered, so the socket's buffer always has room.
    pub fn send(&mut self, bytes: &[u8]) -> Result<(), String> {
        self.stream.write_all(bytes).map_err(|error| format!("cannot send: {error}"))
    }

    /// Reads once, and hands over each whole line without its ending.
    /// Returns how many bytes there were; a full `buffer` means that more may be waiting.
    pub fn receive(
        &mut self,
        buffer: &mut [u8],
        mut on_line: impl FnMut(&[u8]) -> Result<(), String>,
    ) -> Result<usize, String> {
        let length = match self.stream.read(buffer) {
            Ok(0) => return Err("the server closed the connection".into()),
            Ok(length) => length,
            Err(error) if error.kind() == ErrorKind::WouldBlock => 0,
            Err(error) => return Err(format!("the connection failed: {error}")),
        };
        for piece in buffer[..length].split_inclusive(|&byte| byte == b'\n') {
            if self.partial.is_empty() && piece.ends_with(b"\n") {
                on_line(without_ending(piece)?)?;
                continue;
            }
            self.partial.extend_from_slice(piece);
            if piece.ends_with(b"\n") {
                on_line(without_ending(&std::mem::take(&mut self.partial))?)?;
            } else if self.partial.len() > LOAD_LINE_BYTES {
                return Err("the server sent a line with no end".into());
            }
        }
        Ok(length)
    }
}

fn without_ending(line: &[u8]) -> Result<&[u8], String> {
    line.strip_suffix(b"\r\n").ok_or_else(|| "a line did not end in CR LF".into())
}
