//! The server's side of WebSocket framing (RFC 6455), for text messages.
//!
//! `edge-ws` reads and writes frame headers and unmasks; the rules between frames are here.

use super::take;
use crate::limits::JSON_MESSAGE_BYTES;
use arrayvec::ArrayVec;
use edge_ws::{FrameHeader, FrameType};
use serde::{Deserialize, Serialize};

#[cfg(test)]
mod tests;

const CONTROL_BYTES: usize = 125;
const FINAL_BIT: u8 = 0x80;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Item {
    /// A whole message is in `partial`, and is valid UTF-8.
    Text,
    Ping(ArrayVec<u8, CONTROL_BYTES>),
    Pong,
    Close(Option<u16>),
}

/// A breach of the protocol, after which the connection must close.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FrameError {
    Unmasked,
    Reserved,
    Binary,
    BadUtf8,
    TooLong,
    BadFragment,
    BadControlFrame,
    BadCloseCode,
}

impl FrameError {
    pub fn close_code(self) -> u16 {
        match self {
            FrameError::Binary => 1003,
            FrameError::BadUtf8 => 1007,
            FrameError::TooLong => 1009,
            _ => 1002,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(rename = "WebSocketDecoder")]
pub struct Decoder {
    header: PartialHeader,
    /// How much of the present frame's payload is at the end of `partial`.
    payload_bytes: u16,
    /// A fragmented message has begun.
    in_message: bool,
}

/// The present frame's header, as far as it has come.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(from = "HeaderBytes", into = "HeaderBytes")]
struct PartialHeader {
    bytes: [u8; FrameHeader::MAX_LEN],
    length: u8,
}

type HeaderBytes = ArrayVec<u8, { FrameHeader::MAX_LEN }>;

impl From<HeaderBytes> for PartialHeader {
    fn from(arrived: HeaderBytes) -> PartialHeader {
        let mut bytes = [0; FrameHeader::MAX_LEN];
        bytes[..arrived.len()].copy_from_slice(&arrived);
        PartialHeader { bytes, length: arrived.len() as u8 }
    }
}

impl From<PartialHeader> for HeaderBytes {
    fn from(header: PartialHeader) -> HeaderBytes {
        header.bytes.into_iter().take(header.length.into()).collect()
    }
}

const _: () = assert!(size_of::<Decoder>() <= 24 && JSON_MESSAGE_BYTES <= u16::MAX as usize);

impl Decoder {
    /// Decodes the next item. The caller may clear `partial` only after `Text`, since a ping can
    /// come between two fragments.
    pub fn decode(
        &mut self,
        input: &mut &[u8],
        partial: &mut Vec<u8>,
    ) -> Option<Result<Item, FrameError>> {
        let item = self.next_item(input, partial);
        if item.is_err() {
            *self = Decoder::default();
            partial.clear();
        }
        item.transpose()
    }

    fn next_item(
        &mut self,
        input: &mut &[u8],
        partial: &mut Vec<u8>,
    ) -> Result<Option<Item>, FrameError> {
        while let Some(header) = self.read_header(input)? {
            let arrived = usize::from(self.payload_bytes);
            let start = partial.len().saturating_sub(arrived);
            let length = self.check(&header, start)?;
            let fresh = partial.len();
            partial.extend_from_slice(take(input, length.saturating_sub(arrived)));
            header.mask(&mut partial[fresh..], arrived);
            if partial.len() - start < length {
                self.payload_bytes = (partial.len() - start) as u16;
                break;
            }
            (self.header.length, self.payload_bytes) = (0, 0);
            if let Some(item) = self.end_frame(header.frame_type, partial, start)? {
                return Ok(Some(item));
            }
        }
        Ok(None)
    }

    fn read_header(&mut self, input: &mut &[u8]) -> Result<Option<FrameHeader>, FrameError> {
        loop {
            let arrived = usize::from(self.header.length);
            match FrameHeader::deserialize(&self.header.bytes[..arrived]) {
                Ok((header, _)) => return Ok(Some(header)),
                Err(edge_ws::Error::Incomplete(_)) if input.is_empty() => return Ok(None),
                Err(edge_ws::Error::Incomplete(missing)) => {
                    let more = take(input, missing);
                    self.header.bytes[arrived..][..more.len()].copy_from_slice(more);
                    self.header.length += more.len() as u8;
                }
                Err(_) => return Err(FrameError::Reserved),
            }
        }
    }

    /// The length of the frame's payload, if it may follow `message_bytes` of earlier fragments.
    fn check(&self, header: &FrameHeader, message_bytes: usize) -> Result<usize, FrameError> {
        let length = usize::try_from(header.payload_len).unwrap_or(usize::MAX);
        match header.frame_type {
            _ if header.mask_key.is_none() => Err(FrameError::Unmasked),
            FrameType::Binary(_) => Err(FrameError::Binary),
            FrameType::Text(_) if self.in_message => Err(FrameError::BadFragment),
            FrameType::Continue(_) if !self.in_message => Err(FrameError::BadFragment),
            FrameType::Text(_) | FrameType::Continue(_) => {
                let fits = length.saturating_add(message_bytes) <= JSON_MESSAGE_BYTES;
                fits.then_some(length).ok_or(FrameError::TooLong)
            }
            // `FrameType` does not keep a control frame's final bit.
            _ if length > CONTROL_BYTES || self.header.bytes[0] & FINAL_BIT == 0 => {
                Err(FrameError::BadControlFrame)
            }
            _ => Ok(length),
        }
    }

    /// Acts on a frame whose payload is `partial[start..]`.
    fn end_frame(
        &mut self,
        kind: FrameType,
        partial: &mut Vec<u8>,
        start: usize,
    ) -> Result<Option<Item>, FrameError> {
        let payload = &partial[start..];
        let item = match kind {
            FrameType::Ping => {
                Item::Ping(payload.try_into().map_err(|_| FrameError::BadControlFrame)?)
            }
            FrameType::Pong => Item::Pong,
            FrameType::Close => Item::Close(close_code(payload)?),
            _ => {
                self.in_message = !kind.is_final();
                if self.in_message {
                    return Ok(None);
                }
                return str::from_utf8(partial)
                    .map(|_| Some(Item::Text))
                    .or(Err(FrameError::BadUtf8));
            }
        };
        partial.truncate(start);
        Ok(Some(item))
    }
}

fn close_code(payload: &[u8]) -> Result<Option<u16>, FrameError> {
    let Some((&code, reason)) = payload.split_first_chunk() else {
        return if payload.is_empty() { Ok(None) } else { Err(FrameError::BadCloseCode) };
    };
    match u16::from_be_bytes(code) {
        _ if str::from_utf8(reason).is_err() => Err(FrameError::BadUtf8),
        code @ (1000..=1003 | 1007..=1014 | 3000..=4999) => Ok(Some(code)),
        _ => Err(FrameError::BadCloseCode),
    }
}

/// Frames what `fill` appends to `out` as one message; nothing, if it appends nothing.
pub fn write_text(out: &mut Vec<u8>, fill: impl FnOnce(&mut Vec<u8>)) {
    let start = out.len();
    fill(out);
    if out.len() > start {
        insert_header(out, start, FrameType::Text(false));
    }
}

pub fn write_ping(out: &mut Vec<u8>) {
    insert_header(out, out.len(), FrameType::Ping);
}

pub fn write_pong(out: &mut Vec<u8>, payload: &[u8]) {
    let start = out.len();
    out.extend(payload.iter().take(CONTROL_BYTES));
    insert_header(out, start, FrameType::Pong);
}

/// Writes a close frame. A reason that is too long for a control frame is cut.
pub fn write_close(out: &mut Vec<u8>, code: u16, reason: &str) {
    let start = out.len();
    let fits = (0..=CONTROL_BYTES - size_of::<u16>()).rfind(|&end| reason.is_char_boundary(end));
    out.extend_from_slice(&code.to_be_bytes());
    out.extend_from_slice(&reason.as_bytes()[..fits.unwrap_or(0)]);
    insert_header(out, start, FrameType::Close);
}

/// Makes a frame of `out[start..]`. The header is inserted afterwards, because its size depends on
/// the payload's.
fn insert_header(out: &mut Vec<u8>, start: usize, frame_type: FrameType) {
    let end = out.len();
    let header = FrameHeader { frame_type, payload_len: (end - start) as u64, mask_key: None };
    let header_bytes = header.serialized_len();
    out.resize(end + header_bytes, 0);
    out.copy_within(start..end, start + header_bytes);
    // This fails only for lack of room, which has just been made.
    let _ = header.serialize(&mut out[start..]);
}
