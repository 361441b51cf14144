//! One simulated player's socket, as lines or as a WebSocket's messages.

use super::dialogue::Client;
use crate::clients::seeded_rng;
use crate::limits::LOAD_LINE_BYTES;
use edge_ws::{FrameHeader, FrameType};
use mio::net::TcpStream;
use mio::{Interest, Registry, Token};
use std::io::{self, ErrorKind, Read, Write};
use std::net::SocketAddr;

const UPGRADE: &str = "GET /ws HTTP/1.1\r\nHost: parlor\r\nUpgrade: websocket\r\n\
    Connection: Upgrade\r\nSec-WebSocket-Version: 13\r\n\
    Sec-WebSocket-Key: cGFybG9yIGxvYWQgdGVzdA==\r\n\r\n";

pub struct Link {
    stream: TcpStream,
    framing: Framing,
    /// The start of a message whose end is still to come.
    partial: Vec<u8>,
}

#[derive(Clone, Copy, PartialEq)]
enum Framing {
    Lines,
    /// A browser speaks first, so it waits until the connection is established.
    Connecting,
    /// The HTTP response's head is read as lines, up to an empty one.
    ResponseHead,
    Frames {
        mask: u32,
    },
}

impl Link {
    pub fn open(
        to: SocketAddr,
        client: Client,
        registry: &Registry,
        token: Token,
    ) -> io::Result<Link> {
        Link::adopt(TcpStream::connect(to)?, client, registry, token)
    }

    pub fn adopt(
        mut stream: TcpStream,
        client: Client,
        registry: &Registry,
        token: Token,
    ) -> io::Result<Link> {
        let (framing, interest) = match client {
            Client::Telnet | Client::Bot => (Framing::Lines, Interest::READABLE),
            Client::Browser => (Framing::Connecting, Interest::READABLE | Interest::WRITABLE),
        };
        stream.set_nodelay(true)?;
        registry.register(&mut stream, token, interest)?;
        Ok(Link { stream, framing, partial: Vec::new() })
    }

    /// A player has only a few short lines unanswered, so the socket's buffer always has room.
    pub fn send(&mut self, line: &str) -> Result<(), String> {
        let written = match self.framing {
            Framing::Frames { mask } => self.stream.write_all(&frame(line.trim_end(), mask)),
            _ => self.stream.write_all(line.as_bytes()),
        };
        written.map_err(|error| format!("cannot send: {error}"))
    }

    /// Reads once, and passes each whole message to `on_message` without its line ending. Call it
    /// at each poll event. Returns the bytes read; a full `buffer` means that more may be waiting.
    pub fn receive(
        &mut self,
        buffer: &mut [u8],
        mut on_message: impl FnMut(&[u8]) -> Result<(), String>,
    ) -> Result<usize, String> {
        if self.framing == Framing::Connecting {
            self.framing = Framing::ResponseHead;
            self.send(UPGRADE)?;
        }
        let length = match self.stream.read(buffer) {
            Ok(0) => return Err("the server closed the connection".into()),
            Ok(length) => length,
            Err(error) if error.kind() == ErrorKind::WouldBlock => 0,
            Err(error) => return Err(format!("the connection failed: {error}")),
        };
        let mut joined = std::mem::take(&mut self.partial);
        let mut input = &buffer[..length];
        if !joined.is_empty() {
            joined.extend_from_slice(input);
            input = &joined;
        }
        while let Some(message) = self.framing.next_message(&mut input)? {
            on_message(message)?;
        }
        if input.len() > LOAD_LINE_BYTES {
            return Err("the server sent a line with no end".into());
        }
        self.partial = input.to_vec();
        Ok(length)
    }
}

impl Framing {
    fn next_message<'a>(&mut self, input: &mut &'a [u8]) -> Result<Option<&'a [u8]>, String> {
        if let Framing::Frames { .. } = self {
            return next_text(input);
        }
        let end = input.iter().position(|&byte| byte == b'\n');
        let Some(line) = end.and_then(|end| input.split_off(..=end)) else { return Ok(None) };
        let line = line.strip_suffix(b"\r\n").ok_or("a line did not end in CR LF")?;
        if line.is_empty() && *self == Framing::ResponseHead {
            *self = Framing::Frames { mask: seeded_rng().u32(..) };
        }
        Ok(Some(line))
    }
}

/// Takes the next text frame and skips all others: the server needs no answer to its pings, and
/// closes the socket itself after a close frame.
fn next_text<'a>(input: &mut &'a [u8]) -> Result<Option<&'a [u8]>, String> {
    loop {
        let (header, start) = match FrameHeader::deserialize(input) {
            Ok(found) => found,
            Err(edge_ws::Error::Incomplete(_)) => return Ok(None),
            Err(_) => return Err("the server sent a frame that is none".into()),
        };
        let end = start.saturating_add(header.payload_len as usize);
        let Some(frame) = input.split_off(..end) else { return Ok(None) };
        if let FrameType::Text(_) = header.frame_type {
            return Ok(Some(&frame[start..]));
        }
    }
}

fn frame(text: &str, mask: u32) -> Vec<u8> {
    let (frame_type, payload_len) = (FrameType::Text(false), text.len() as u64);
    let header = FrameHeader { frame_type, payload_len, mask_key: Some(mask) };
    let start = header.serialized_len();
    let mut frame = [&[0; FrameHeader::MAX_LEN][..start], text.as_bytes()].concat();
    // This fails only for lack of room.
    let _ = header.serialize(&mut frame);
    header.mask(&mut frame[start..], 0);
    frame
}
