//! Lines from a telnet client (RFC 854), or from a raw one such as `nc`.
//!
//! Two small machines run one behind the other: the first takes out telnet's commands, and the
//! second edits what is left into lines.

use crate::limits::{ENDLESS_LINE_BYTES, JSON_MESSAGE_BYTES, LINE_BYTES};
use std::mem;

mod snapshot;

#[cfg(test)]
mod tests;

const END_OF_FILE: u8 = 236;
const SUBNEGOTIATION_END: u8 = 240;
const ARE_YOU_THERE: u8 = 246;
const ERASE_CHARACTER: u8 = 247;
const ERASE_LINE: u8 = 248;
const SUBNEGOTIATION: u8 = 250;
const WILL: u8 = 251;
const WONT: u8 = 252;
const DO: u8 = 253;
const DONT: u8 = 254;
const IAC: u8 = 255;
const OPTION_ECHO: u8 = 1;
const OPTION_SUPPRESS_GO_AHEAD: u8 = 3;

const CTRL_D: u8 = 0x04;
const BACKSPACE: u8 = 0x08;
const CTRL_U: u8 = 0x15;
const ESCAPE: u8 = 0x1b;
const DELETE: u8 = 0x7f;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Item {
    /// The edited line is in `partial`. It may be empty, or invalid UTF-8.
    Line,
    /// Comes once, as a line passes its limit. All of that line is dropped.
    TooLong,
    /// The peer never ends its line.
    Endless,
    /// The end-of-input key.
    Eof,
    /// The client asks for a visible sign of life.
    AreYouThere,
    /// Bytes to send to the client.
    Reply([u8; 3]),
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Decoder {
    command: Command,
    text: Text,
    /// Bytes of any kind since the last line end.
    unended_bytes: u16,
    /// Each `WILL ECHO` earns a `DO ECHO`, which may come after the password if that was sent ahead.
    unanswered_offers: u8,
    mode: Mode,
    go_ahead: GoAhead,
    peer_suppresses_go_ahead: bool,
}

const _: () = assert!(size_of::<Decoder>() <= 8 && ENDLESS_LINE_BYTES - 1 <= u16::MAX as usize);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Mode {
    #[default]
    Text,
    /// A password, which the client has been asked to hide.
    Secret,
    /// Longer lines, whose bytes are not taken for keys that edit.
    Json,
}

/// Our side of the option SUPPRESS-GO-AHEAD. We never send a Go Ahead, and RFC 1123 (3.2.2) has us
/// agree when asked. But terminals then stop editing lines and count on the server's echo: without
/// it they show `Anx^?n^M`. So a client that turns out to be one of these is told no.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum GoAhead {
    #[default]
    Unsettled,
    Suppressed,
    /// The client has asked for our echo, as PuTTY does, or has sent a bare Enter key.
    Declined,
}

/// How much of a telnet command has been read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Command {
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

/// What the text so far makes of the next byte.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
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

    /// Starts or ends a password. The bytes returned, if any, tell the client to hide or show it.
    pub fn set_secret(&mut self, secret: bool) -> Option<[u8; 3]> {
        if secret == (self.mode == Mode::Secret) {
            return None;
        }
        self.mode = if secret { Mode::Secret } else { Mode::Text };
        self.unanswered_offers = self.unanswered_offers.saturating_add(secret.into());
        Some([IAC, if secret { WILL } else { WONT }, OPTION_ECHO])
    }

    pub fn set_json(&mut self, json: bool) {
        self.mode = if json { Mode::Json } else { Mode::Text };
    }

    pub fn is_json(&self) -> bool {
        self.mode == Mode::Json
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
                return self.negotiate(verb, option).map(|reply| Item::Reply([IAC, reply, option]));
            }
            (Command::Subnegotiation, IAC) => self.command = Command::SubnegotiationIac,
            (Command::SubnegotiationIac, SUBNEGOTIATION_END) => {}
            (Command::Subnegotiation | Command::SubnegotiationIac, _)
            | (Command::Iac, SUBNEGOTIATION) => self.command = Command::Subnegotiation,
            (Command::Iac, WILL) => self.command = Command::Will,
            (Command::Iac, DO) => self.command = Command::Do,
            (Command::Iac, WONT) => self.command = Command::Wont,
            (Command::Iac, DONT) => self.command = Command::Dont,
            (Command::Iac, ARE_YOU_THERE) => return Some(Item::AreYouThere),
            (Command::Iac, IAC) => return self.text_byte(IAC, partial),
            (Command::Iac, END_OF_FILE) => return Some(Item::Eof),
            (Command::Iac, ERASE_CHARACTER) => erase_character(partial),
            (Command::Iac, ERASE_LINE) => partial.clear(),
            (Command::Iac, _) => {}
        }
        None
    }

    /// The answer, if one is due. A request for what is so already gets none, or the two sides
    /// could confirm it to each other for ever.
    fn negotiate(&mut self, verb: Command, option: u8) -> Option<u8> {
        match (verb, option) {
            (Command::Do, OPTION_ECHO)
                if self.mode == Mode::Secret || self.unanswered_offers > 0 =>
            {
                self.unanswered_offers = self.unanswered_offers.saturating_sub(1);
                None
            }
            (Command::Do, OPTION_ECHO) if self.go_ahead == GoAhead::Unsettled => {
                self.go_ahead = GoAhead::Declined;
                Some(WONT)
            }
            (Command::Do, OPTION_SUPPRESS_GO_AHEAD) if self.go_ahead != GoAhead::Declined => {
                let before = mem::replace(&mut self.go_ahead, GoAhead::Suppressed);
                (before == GoAhead::Unsettled).then_some(WILL)
            }
            (Command::Dont, OPTION_SUPPRESS_GO_AHEAD) if self.go_ahead == GoAhead::Suppressed => {
                self.go_ahead = GoAhead::Unsettled;
                Some(WONT)
            }
            (Command::Will | Command::Wont, OPTION_SUPPRESS_GO_AHEAD) => {
                let will = verb == Command::Will;
                let has_changed = mem::replace(&mut self.peer_suppresses_go_ahead, will) != will;
                has_changed.then_some(if will { DO } else { DONT })
            }
            // Every time: after Ctrl-C, GNU telnet shows nothing until its timing mark is answered.
            (Command::Do, _) => Some(WONT),
            (Command::Will, _) => Some(DONT),
            _ => None,
        }
    }

    #[inline]
    fn text_byte(&mut self, byte: u8, partial: &mut Vec<u8>) -> Option<Item> {
        let before = mem::take(&mut self.text);
        match (before, byte) {
            (Text::Plain, b' '..=b'~') => return self.push(byte, partial),
            (Text::AfterCr, b'\n') => {}
            // CR NUL is the Enter key of a terminal that sends each key as it is typed.
            (Text::AfterCr, 0) if self.go_ahead == GoAhead::Suppressed => {
                self.go_ahead = GoAhead::Declined;
                return Some(Item::Reply([IAC, WONT, OPTION_SUPPRESS_GO_AHEAD]));
            }
            (_, b'\r' | b'\n') => {
                self.text = if byte == b'\r' { Text::AfterCr } else { Text::Plain };
                return (before != Text::Dropping).then_some(Item::Line);
            }
            (Text::Dropping, _) => {
                self.text = Text::Dropping;
                return (byte == CTRL_D).then_some(Item::Eof);
            }
            (_, b'\t') => {
                return self.push(if self.mode == Mode::Secret { b'\t' } else { b' ' }, partial);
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
