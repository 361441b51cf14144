//! The form of what goes over the operator's socket, whose two ends may be different releases.

use serde::{Serialize, de::DeserializeOwned};

/// Appends `message` as one line of JSON.
pub fn write_line(message: &impl Serialize, out: &mut Vec<u8>) {
    // A `Vec` takes every write, and no message has a map with odd keys.
    let _ = serde_json::to_writer(&mut *out, message);
    out.push(b'\n');
}

/// Says nothing of what is wrong, as serde's own message could quote a password.
pub fn parse_line<T: DeserializeOwned>(line: &[u8]) -> Option<T> {
    // All JSON is read from a `str`: a second kind of reader would double serde's code.
    serde_json::from_str(str::from_utf8(line).ok()?).ok()
}
