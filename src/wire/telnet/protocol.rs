//! Telnet's commands, and what comes of reading them.

use serde::{Deserialize, Serialize};

pub const END_OF_FILE: u8 = 236;
pub const SUBNEGOTIATION_END: u8 = 240;
pub const BREAK: u8 = 243;
pub const INTERRUPT: u8 = 244;
pub const ARE_YOU_THERE: u8 = 246;
pub const ERASE_CHARACTER: u8 = 247;
pub const ERASE_LINE: u8 = 248;
pub const SUBNEGOTIATION: u8 = 250;
pub const WILL: u8 = 251;
pub const WONT: u8 = 252;
pub const DO: u8 = 253;
pub const DONT: u8 = 254;
pub const IAC: u8 = 255;

/// How much of a telnet command has been read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Command {
    #[default]
    None,
    Iac,
    Will,
    Do,
    Wont,
    Dont,
    Subnegotiation,
    SubnegotiationIac,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Item {
    /// The edited line is in `partial`. It may be empty, or invalid UTF-8.
    Line,
    /// The same, from a peer in binary mode. Its last byte is for `answer_line_end`.
    BinaryLine(u8),
    /// The client has taken bytes of this line's UTF-8 for its own control keys.
    Mangled(u8),
    /// Comes once, as a line passes its limit. All of that line is dropped.
    TooLong,
    /// The peer never ends its line.
    Endless,
    /// The end-of-input key.
    Eof,
    /// The client asks for a visible sign of life.
    AreYouThere,
    /// The client has agreed to hide a password.
    SecretIsHidden,
    /// The client has refused to hide the password that is due.
    SecretShows,
    /// The client has agreed to character mode; or has refused or ended it.
    CharacterMode(bool),
    /// These three come only in character mode.
    Byte(u8),
    Interrupt,
    Resized,
    /// Bytes to send to the client.
    Reply([u8; 3]),
}
