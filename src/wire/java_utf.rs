//! Java's `writeUTF` frames: a big-endian 16-bit length, then modified UTF-8, in which NUL is
//! `C0 80` and a character beyond 16 bits is two surrogates of three bytes each.

use super::take;
use std::fmt::{self, Write};

const LENGTH_BYTES: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FrameError {
    TooLong,
    Malformed,
}

/// Reads one frame, and leaves `partial` empty after it. `TooLong` does not wait for the payload.
pub fn decode_frame(
    input: &mut &[u8],
    partial: &mut Vec<u8>,
    most_bytes: usize,
) -> Option<Result<String, FrameError>> {
    partial.extend_from_slice(take(input, LENGTH_BYTES.saturating_sub(partial.len())));
    let length = usize::from(u16::from_be_bytes(*partial.first_chunk()?));
    if length > most_bytes {
        partial.clear();
        return Some(Err(FrameError::TooLong));
    }
    partial.extend_from_slice(take(input, (LENGTH_BYTES + length).saturating_sub(partial.len())));
    let text = decode_text(partial.get(LENGTH_BYTES..LENGTH_BYTES + length)?);
    partial.clear();
    Some(text.ok_or(FrameError::Malformed))
}

/// Decodes modified UTF-8. Standard UTF-8 passes too, for clients that are not written in Java.
fn decode_text(mut bytes: &[u8]) -> Option<String> {
    let unit = |middle: u8, last: u8| 0xd000 | u16::from(middle & 63) << 6 | u16::from(last & 63);
    let mut text = String::with_capacity(bytes.len());
    loop {
        let standard = bytes.utf8_chunks().next().map_or("", |chunk| chunk.valid());
        text.push_str(standard);
        let (character, rest) = match bytes[standard.len()..] {
            [] => return Some(text),
            [0xc0, 0x80, ref rest @ ..] => ('\0', rest),
            [
                0xed,
                a @ 0xa0..0xb0,
                b @ 0x80..0xc0,
                0xed,
                c @ 0xb0..0xc0,
                d @ 0x80..0xc0,
                ref rest @ ..,
            ] => (char::decode_utf16([unit(a, b), unit(c, d)]).next()?.ok()?, rest),
            _ => return None,
        };
        text.push(character);
        bytes = rest;
    }
}

/// Appends one frame. Text beyond the 65,535 bytes that a frame can hold is cut off.
pub fn write_frame(out: &mut Vec<u8>, text: fmt::Arguments<'_>) {
    let start = out.len() + LENGTH_BYTES;
    out.extend_from_slice(&[0; LENGTH_BYTES]);
    let _ = Encoder { out, most_len: start + usize::from(u16::MAX) }.write_fmt(text);
    let length = (out.len() - start) as u16;
    out[start - LENGTH_BYTES..start].copy_from_slice(&length.to_be_bytes());
}

struct Encoder<'a> {
    out: &'a mut Vec<u8>,
    most_len: usize,
}

impl Write for Encoder<'_> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        for character in text.chars() {
            let before = self.out.len();
            for &mut unit in character.encode_utf16(&mut [0; 2]) {
                let tail = |shift: u16| 0x80 | (unit >> shift) as u8 & 63;
                match unit {
                    1..0x80 => self.out.push(unit as u8),
                    0 | 0x80..0x800 => self.out.extend([0xc0 | (unit >> 6) as u8, tail(0)]),
                    _ => self.out.extend([0xe0 | (unit >> 12) as u8, tail(6), tail(0)]),
                }
            }
            if self.out.len() > self.most_len {
                self.out.truncate(before);
                return Err(fmt::Error);
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::wire::assert_however_split;

    /// Sample frames, as OpenJDK 17 writes them.
    const FRAMES: [(&str, &[u8]); 7] = [
        ("Ann", b"\0\x03Ann"),
        ("Jürgen", b"\0\x07J\xc3\xbcrgen"),
        ("민수", b"\0\x06\xeb\xaf\xbc\xec\x88\x98"),
        ("🎲", b"\0\x06\xed\xa0\xbc\xed\xbe\xb2"),
        ("a\0b", b"\0\x04a\xc0\x80b"),
        ("", b"\0\0"),
        ("0123456789", b"\0\x0a0123456789"),
    ];

    #[track_caller]
    fn check(bytes: &[u8], expected: &[Result<String, FrameError>]) {
        assert_however_split(bytes, expected, |reads| {
            let (mut partial, mut seen) = (Vec::new(), Vec::new());
            for mut read in reads {
                seen.extend(std::iter::from_fn(|| decode_frame(&mut read, &mut partial, 10)));
                assert!(read.is_empty());
            }
            assert!(partial.is_empty());
            seen
        });
    }

    #[test]
    fn frames_are_read_and_written_as_java_does() {
        let mut written = Vec::new();
        for (text, _) in FRAMES {
            write_frame(&mut written, format_args!("{text}"));
        }
        assert_eq!(written, FRAMES.map(|(_, bytes)| bytes).concat());
        check(&written, &FRAMES.map(|(text, _)| Ok(text.into())));
        check(b"\0\x04\xf0\x9f\x8e\xb2", &[Ok("🎲".into())]);
    }

    #[test]
    fn what_follows_a_frame_is_left_unread() {
        let mut input = &b"\0\x01A\x06"[..];
        assert_eq!(decode_frame(&mut input, &mut Vec::new(), 10), Some(Ok("A".into())));
        assert_eq!(input, [6]);
    }

    #[test]
    fn bad_frames_are_refused() {
        check(b"An", &[Err(FrameError::TooLong)]);
        check(b"\0\x0b", &[Err(FrameError::TooLong)]);
        let swapped = b"\xed\xbe\xb2\xed\xa0\xbc";
        for text in [&b"\xff"[..], b"a\xc3", b"\xc1\x81", b"\xed\xa0\xbcabc", swapped] {
            check(&[&[0, text.len() as u8], text].concat(), &[Err(FrameError::Malformed)]);
        }
    }

    #[test]
    fn an_overlong_text_is_cut_between_characters() {
        let mut out = Vec::new();
        write_frame(&mut out, format_args!("{}", "🎲".repeat(11_000)));
        let text = decode_frame(&mut &out[..], &mut Vec::new(), usize::MAX);
        assert_eq!(text, Some(Ok("🎲".repeat(65_535 / 6))));
    }

    #[test]
    fn writing_allocates_nothing() {
        let mut out = Vec::with_capacity(64);
        let write = || write_frame(&mut out, format_args!("현재 {}칸 🎲", std::hint::black_box(7)));
        assert_eq!(allocation_counter::measure(write).count_total, 0);
    }
}
