//! A decoder in a reload's snapshot.

use super::Decoder;
use crate::snapshot::damaged;
use crate::snapshot::v2::net::WebSocket;
use std::io;

impl Decoder {
    pub fn save(self) -> WebSocket {
        let Decoder { header, header_bytes, payload_bytes, in_message } = self;
        WebSocket { header: header[..header_bytes.into()].to_vec(), payload_bytes, in_message }
    }

    pub fn restore(saved: WebSocket) -> io::Result<Decoder> {
        let WebSocket { header, payload_bytes, in_message } = saved;
        let header_bytes = header.len() as u8;
        let mut decoder = Decoder { header_bytes, payload_bytes, in_message, ..Decoder::default() };
        let room = decoder.header.get_mut(..header.len());
        room.ok_or_else(|| damaged("a frame's header is too long"))?.copy_from_slice(&header);
        Ok(decoder)
    }
}
