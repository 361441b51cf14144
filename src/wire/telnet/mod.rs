//! Lines from a telnet client (RFC 854), or from a raw one such as `nc`.
//!
//! Two small machines run one behind the other: the first takes out telnet's commands, and the
//! second edits what is left into lines.

use crate::limits::{ENDLESS_LINE_BYTES, JSON_MESSAGE_BYTES, LINE_BYTES};
use options::{Flag, Mode, Options};
use protocol::*;
use serde::{Deserialize, Serialize};
use std::mem;
use window::Window;

mod character_mode;
mod options;
mod protocol;
mod window;

#[cfg(test)]
mod tests;

pub use protocol::Item;

const CTRL_D: u8 = 0x04;
const BACKSPACE: u8 = 0x08;
const CTRL_U: u8 = 0x15;
const ESCAPE: u8 = 0x1b;
const DELETE: u8 = 0x7f;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename = "TelnetDecoder")]
pub struct Decoder {
    command: Command,
    text: Text,
    /// Bytes of any kind since the last line end.
    unended_bytes: u16,
    options: Options,
    window: Window,
}

const _: () = assert!(size_of::<Decoder>() <= 12 && ENDLESS_LINE_BYTES - 1 <= u16::MAX as usize);

/// What the text so far makes of the next byte.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
enum Text {
    #[default]
    Plain,
    AfterCr,
    /// The rest of an overlong line.
    Dropping,
    Escape,
    /// After `ESC [`.
    ControlSequence,
    /// One byte remains, as after the `ESC O` of a function key.
    LastOfEscape,
    /// A window title or the like, which runs to a control character.
    ControlString,
}

impl Decoder {
    pub fn decode(&mut self, input: &mut &[u8], partial: &mut Vec<u8>) -> Option<Item> {
        if self.is_json() {
            self.take_printable(input, partial);
        }
        while let Some((&byte, rest)) = input.split_first() {
            if self.command == Command::Iac && byte < END_OF_FILE {
                // No command: a raw client sent 0xff as text. `byte` is read on the next turn.
                self.command = Command::None;
                match self.text_byte(IAC, partial) {
                    None => continue,
                    item => return item,
                }
            }
            *input = rest;
            let unended_bytes = usize::from(self.unended_bytes) + 1;
            let ends_line = self.command == Command::None && matches!(byte, b'\r' | b'\n');
            if unended_bytes >= ENDLESS_LINE_BYTES && !ends_line {
                partial.clear();
                return Some(Item::Endless);
            }
            self.unended_bytes = if ends_line { 0 } else { unended_bytes as u16 };
            let item = match self.command {
                Command::None if byte != IAC => self.text_byte(byte, partial),
                _ => self.command_byte(byte, partial),
            };
            if item.is_some() {
                // Taking the LF now spares the caller a second call for nearly every line.
                if let (b'\r', true, [b'\n', rest @ ..]) = (byte, ends_line, rest) {
                    (*input, self.text) = (rest, Text::Plain);
                }
                return item;
            }
        }
        None
    }

    /// Takes at once what `decode` would only copy byte by byte, which is nearly all of a request.
    fn take_printable(&mut self, input: &mut &[u8], partial: &mut Vec<u8>) {
        let count = input.iter().take_while(|byte| matches!(byte, b' '..=b'~')).count();
        let unended_bytes = usize::from(self.unended_bytes) + count;
        let fits =
            partial.len() + count <= JSON_MESSAGE_BYTES && unended_bytes < ENDLESS_LINE_BYTES;
        if fits && (self.command, self.text) == (Command::None, Text::Plain) {
            partial.extend_from_slice(super::take(input, count));
            self.unended_bytes = unended_bytes as u16;
        }
    }

    /// Starts or ends a password. The bytes returned, if any, tell the client to hide or show it.
    pub fn set_secret(&mut self, secret: bool) -> Option<[u8; 3]> {
        if secret == (self.options.mode == Mode::Secret) {
            return None;
        }
        self.options.mode = if secret { Mode::Secret } else { Mode::Text };
        // Our echo has been offered already, and must not be taken back.
        if self.options.has(Flag::AwaitsCharacters) {
            return None;
        }
        let offers = &mut self.options.unanswered_offers;
        *offers = offers.saturating_add(secret.into());
        Some([IAC, if secret { WILL } else { WONT }, options::ECHO])
    }

    /// Asks for all eight bits both ways (RFC 856), once a connection. Until then GNU telnet takes
    /// some bytes of UTF-8 for its control keys. A raw client shows the request as rubbish.
    pub fn offer_binary(&mut self, out: &mut Vec<u8>) {
        if !self.is_json() {
            self.options.offer_binary(out);
        }
    }

    /// Makes up for what binary mode does to the Enter key.
    pub fn answer_line_end(&mut self, end: u8, out: &mut Vec<u8>) {
        match end {
            // With no NUL behind it, this is all that tells of a terminal that sends each key.
            b'\r' if self.options.has(Flag::PeerSendsBinary) => {
                out.extend(self.options.withdraw_go_ahead().into_iter().flatten());
            }
            // GNU telnet has moved its cursor down, but not to the left.
            b'\n' if self.options.has(Flag::WeSendBinary) && !self.is_json() => out.push(b'\r'),
            _ => {}
        }
    }

    pub fn set_json(&mut self, json: bool) {
        self.options.mode = if json { Mode::Json } else { Mode::Text };
    }

    pub fn is_json(&self) -> bool {
        self.options.mode == Mode::Json
    }

    /// The peer has sent all it will. Is there a last line in `partial`?
    pub fn finish(&mut self, partial: &mut Vec<u8>) -> bool {
        self.text = Text::Plain;
        if mem::take(&mut self.command) == Command::Iac && !partial.is_empty() {
            // The byte gets the line refused, so it matters more than a full line's last.
            partial.truncate(self.most_line_bytes() - 1);
            partial.push(IAC);
        }
        !partial.is_empty()
    }

    fn command_byte(&mut self, byte: u8, partial: &mut Vec<u8>) -> Option<Item> {
        match (mem::take(&mut self.command), byte) {
            (Command::None, _) => self.command = Command::Iac,
            (verb @ (Command::Will | Command::Wont | Command::Do | Command::Dont), option) => {
                return self.options.negotiate(verb, option, self.options.mode == Mode::Secret);
            }
            (Command::Subnegotiation, IAC) => self.command = Command::SubnegotiationIac,
            (Command::SubnegotiationIac, SUBNEGOTIATION_END) => {}
            (Command::Subnegotiation | Command::SubnegotiationIac, _) => {
                self.command = Command::Subnegotiation;
                self.window.read(byte);
            }
            (Command::Iac, SUBNEGOTIATION) => {
                self.command = Command::Subnegotiation;
                self.window.begin_subnegotiation();
            }
            (Command::Iac, WILL) => self.command = Command::Will,
            (Command::Iac, DO) => self.command = Command::Do,
            (Command::Iac, WONT) => self.command = Command::Wont,
            (Command::Iac, DONT) => self.command = Command::Dont,
            (Command::Iac, ARE_YOU_THERE) => return Some(Item::AreYouThere),
            (Command::Iac, IAC) => return self.text_byte(IAC, partial),
            (Command::Iac, END_OF_FILE) => return Some(Item::Eof),
            (Command::Iac, ERASE_CHARACTER) => erase_character(partial),
            (Command::Iac, ERASE_LINE) => partial.clear(),
            (Command::Iac, _) if partial.last().is_some_and(|last| !last.is_ascii()) => {
                self.options.set(Flag::Interrupted, true);
            }
            (Command::Iac, _) => {}
        }
        None
    }

    /// A line of a peer that speaks telnet.
    #[cold]
    fn line(&mut self, end: u8, partial: &[u8]) -> Item {
        if self.options.set(Flag::Interrupted, false) && str::from_utf8(partial).is_err() {
            Item::Mangled(end)
        } else if self.options.has(Flag::PeerSendsBinary) || self.options.has(Flag::WeSendBinary) {
            Item::BinaryLine(end)
        } else {
            Item::Line
        }
    }

    #[inline]
    fn text_byte(&mut self, byte: u8, partial: &mut Vec<u8>) -> Option<Item> {
        let before = mem::take(&mut self.text);
        match (before, byte) {
            (Text::Plain, b' '..=b'~') => return self.push(byte, partial),
            (Text::AfterCr, b'\n') => {}
            // CR NUL is the Enter key of a terminal that sends each key as it is typed.
            (Text::AfterCr, 0) => return self.options.withdraw_go_ahead().map(Item::Reply),
            (_, b'\r' | b'\n') => {
                self.text = if byte == b'\r' { Text::AfterCr } else { Text::Plain };
                let item =
                    if self.options.bits() == 0 { Item::Line } else { self.line(byte, partial) };
                return (before != Text::Dropping).then_some(item);
            }
            (Text::Dropping, _) => {
                self.text = Text::Dropping;
                return (byte == CTRL_D).then_some(Item::Eof);
            }
            (_, b'\t') => {
                return self
                    .push(if self.options.mode == Mode::Secret { b'\t' } else { b' ' }, partial);
            }
            (_, 1..) if self.is_inside_json(partial) => return self.push(byte, partial),
            (_, CTRL_D) => return Some(Item::Eof),
            (_, BACKSPACE | DELETE) => erase_character(partial),
            (_, CTRL_U) => partial.clear(),
            (_, ESCAPE) => self.text = Text::Escape,
            (_, ..b' ') => {}
            (Text::ControlString, _) => self.text = Text::ControlString,
            (Text::AfterCr, _) | (_, 0x80..) => return self.push(byte, partial),
            _ => self.text = continue_escape(before, byte),
        }
        None
    }

    #[inline]
    fn push(&mut self, byte: u8, partial: &mut Vec<u8>) -> Option<Item> {
        // The C1 controls and the byte order mark are known only by their last byte.
        match (partial.as_slice(), byte) {
            ([kept @ .., 0xc2], 0x80..=0x9f) | ([kept @ .., 0xef, 0xbb], 0xbf)
                if !self.is_inside_json(kept) =>
            {
                partial.truncate(kept.len());
            }
            _ if partial.len() < self.most_line_bytes() => partial.push(byte),
            _ => {
                partial.clear();
                self.text = Text::Dropping;
                return Some(Item::TooLong);
            }
        }
        None
    }

    /// Up to the opening brace, keys still work: a person may have typed it by mistake.
    fn is_inside_json(&self, line: &[u8]) -> bool {
        self.is_json() && line.len() > 1
    }

    fn most_line_bytes(&self) -> usize {
        if self.is_json() { JSON_MESSAGE_BYTES } else { LINE_BYTES }
    }
}

/// Follows an escape sequence (ECMA-48) over one printable byte.
fn continue_escape(state: Text, byte: u8) -> Text {
    match (state, byte) {
        (Text::Escape, b'[') => Text::ControlSequence,
        (Text::Escape, b']' | b'P' | b'X' | b'^' | b'_') => Text::ControlString,
        // The Linux console's F1 is `ESC [ [ A`.
        (Text::Escape, b'O' | b'N' | b'!'..=b'/') | (Text::ControlSequence, b'[') => {
            Text::LastOfEscape
        }
        (Text::ControlSequence, b' '..=b'?') => Text::ControlSequence,
        _ => Text::Plain,
    }
}

/// Removes the last character, or the last byte where that is no part of one.
fn erase_character(line: &mut Vec<u8>) {
    let last_byte = line.len().saturating_sub(1);
    let mut starts = (line.len().saturating_sub(4)..line.len()).rev();
    let start = starts.find(|&start| str::from_utf8(&line[start..]).is_ok());
    line.truncate(start.unwrap_or(last_byte));
}
