//! Framing: where one message ends and the next begins. What a message means is not known here.
//!
//! The decoders own no buffer. The caller lends `partial`, which holds the unfinished message
//! between reads, and needs to keep it only while it is not empty. A call advances `input`, stops
//! after one item, and returns `None` only when the input is used up. How the bytes were split
//! into reads never changes the items. When an item leaves its payload in `partial`, the caller
//! reads it and clears it.

pub mod http;
pub mod java_utf;
pub mod keys;
pub mod telnet;
pub mod tls;
pub mod websocket;

/// Cuts up to `most` bytes off the front of `input`.
fn take<'a>(input: &mut &'a [u8], most: usize) -> &'a [u8] {
    let (taken, rest) = input.split_at(most.min(input.len()));
    *input = rest;
    taken
}

/// Checks that `decode` finds `expected` in `bytes`: whole, cut in two anywhere, and bytewise.
#[cfg(test)]
#[track_caller]
fn assert_however_split<T: PartialEq + std::fmt::Debug>(
    bytes: &[u8],
    expected: &[T],
    decode: impl Fn(Vec<&[u8]>) -> Vec<T>,
) {
    assert_eq!(decode(vec![bytes]), expected, "whole");
    assert_eq!(decode(bytes.chunks(1).collect()), expected, "bytewise");
    // Long inputs are sampled, or the test would be quadratic.
    for cut in (0..bytes.len()).step_by(1 + bytes.len() / 700 * 50) {
        assert_eq!(decode(vec![&bytes[..cut], &bytes[cut..]]), expected, "cut at {cut}");
    }
}
