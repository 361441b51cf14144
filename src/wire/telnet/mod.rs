//! Lines from a telnet client (RFC 854), or from a raw one such as `nc`.
//!
//! Two small state machines run in sequence: the first takes out telnet's commands, and the second
//! edits what is left into lines. In character mode, bytes are passed on unedited.

use crate::limits::{ENDLESS_LINE_BYTES, JSON_MESSAGE_BYTES, LINE_BYTES};
use options::{ECHO, Flag, Mode, Options, SUPPRESS_GO_AHEAD, WINDOW_SIZE};
use serde::{Deserialize, Serialize};
use std::mem;

mod options;

#[cfg(test)]
mod tests;

const END_OF_FILE: u8 = 236;
const SUBNEGOTIATION_END: u8 = 240;
const BREAK: u8 = 243;
const INTERRUPT: u8 = 244;
const ARE_YOU_THERE: u8 = 246;
const ERASE_CHARACTER: u8 = 247;
const ERASE_LINE: u8 = 248;
const SUBNEGOTIATION: u8 = 250;
const WILL: u8 = 251;
const WONT: u8 = 252;
const DO: u8 = 253;
const DONT: u8 = 254;
const IAC: u8 = 255;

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

/// The state of the line editor, which decides what the next byte means.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
enum Text {
    #[default]
    Plain,
    AfterCr,
    /// The rest of an overlong line is being dropped.
    Dropping,
    Escape,
    /// `ESC [` has been read.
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
                // This is no command: a raw client sent 0xff as text. The next iteration reads
                // `byte`.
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

    /// Asks for all eight bits both ways (RFC 856), once per connection. Until then GNU telnet
    /// takes some bytes of UTF-8 for its control keys. A raw client shows the request as rubbish.
    pub fn offer_binary(&mut self, out: &mut Vec<u8>) {
        if !self.is_json() {
            self.options.offer_binary(out);
        }
    }

    /// Makes up for what binary mode does to the Enter key.
    pub fn answer_line_end(&mut self, end: u8, out: &mut Vec<u8>) {
        match end {
            // In binary mode no NUL follows, so a bare CR is the only sign of a terminal that sends
            // each key.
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

    /// Handles the end of input, and returns whether `partial` holds a last line.
    pub fn finish(&mut self, partial: &mut Vec<u8>) -> bool {
        self.text = Text::Plain;
        if mem::take(&mut self.command) == Command::Iac && !partial.is_empty() {
            // The stray 0xff must get the line refused, so it replaces a full line's last byte.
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

    /// Classifies a finished line from a peer that speaks telnet.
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

    /// Whether editing keys are off. They work up to the opening brace, which a person may have
    /// typed by mistake.
    fn is_inside_json(&self, line: &[u8]) -> bool {
        self.is_json() && line.len() > 1
    }

    fn most_line_bytes(&self) -> usize {
        if self.is_json() { JSON_MESSAGE_BYTES } else { LINE_BYTES }
    }

    /// Asks for character mode, in which the client sends each key as it is pressed and shows only
    /// what we send. Lines are read as before until `Item::CharacterMode` brings the answer.
    pub fn ask_for_characters(&mut self, out: &mut Vec<u8>) {
        if !self.options.set(Flag::AwaitsCharacters, true) {
            self.offer_all_but_echo(out);
            // The echo is offered last, so that the window's size is known when its answer comes.
            out.extend([IAC, WILL, ECHO]);
            self.options.unanswered_offers = self.options.unanswered_offers.saturating_add(1);
        }
    }

    /// Goes straight from a password to character mode, if the client has agreed to our echo for
    /// it. Returns whether it has.
    pub fn keep_echo(&mut self, out: &mut Vec<u8>) -> bool {
        let is_agreed = self.options.mode == Mode::Secret
            && self.options.has(Flag::PeerHidesInput)
            && self.options.unanswered_offers == 0;
        if is_agreed {
            self.offer_all_but_echo(out);
            self.options.set(Flag::AwaitsCharacters, true);
        }
        is_agreed
    }

    fn offer_all_but_echo(&mut self, out: &mut Vec<u8>) {
        self.offer_binary(out);
        if !self.options.set(Flag::SizeAsked, true) {
            out.extend([IAC, DO, WINDOW_SIZE]);
        }
        self.options.set(Flag::GoAheadDeclined, false);
        if !self.options.set(Flag::WeSuppressGoAhead, true) {
            out.extend([IAC, WILL, SUPPRESS_GO_AHEAD]);
        }
    }

    pub fn awaits_characters(&self) -> bool {
        self.options.has(Flag::AwaitsCharacters)
    }

    #[inline]
    pub fn is_in_character_mode(&self) -> bool {
        self.options.has(Flag::SendsCharacters)
    }

    /// Enters character mode, once the client has agreed.
    pub fn begin_characters(&mut self, out: &mut Vec<u8>) {
        self.options.set(Flag::CharactersAreWanted, false);
        if !self.options.set(Flag::AwaitsCharacters, false) {
            // The wait was over, so this is the client's request, and needs an answer.
            out.extend([IAC, WILL, SUPPRESS_GO_AHEAD, IAC, WILL, ECHO]);
            self.options.set(Flag::WeSuppressGoAhead, true);
            self.options.set(Flag::PeerHidesInput, true);
        }
        self.options.set(Flag::SendsCharacters, true);
        (self.options.mode, self.unended_bytes) = (Mode::Text, 0);
    }

    /// Goes back to lines, or stops waiting for an answer. Size reports stay on, because BusyBox
    /// answers every `DONT` for them with a `WILL`.
    pub fn end_characters(&mut self, out: &mut Vec<u8>) {
        let is_unanswered = self.options.set(Flag::AwaitsCharacters, false);
        if is_unanswered {
            self.options.unanswered_offers = 0;
            self.options.set(Flag::CharactersAreWanted, true);
        }
        if self.options.set(Flag::SendsCharacters, false) {
            out.extend([IAC, WONT, ECHO]);
        }
        let withdrawal = self.options.withdraw_go_ahead();
        // A client that has never answered would show the withdrawal as rubbish.
        if !is_unanswered || !self.options.has(Flag::AwaitsDoBinary) {
            out.extend(withdrawal.into_iter().flatten());
        }
    }

    /// Returns the next `Item::Byte`, or any other item that comes first. Any line end becomes one
    /// CR.
    pub fn decode_character(&mut self, input: &mut &[u8]) -> Option<Item> {
        while let Some(&byte) = input.split_off_first() {
            let item = match (mem::take(&mut self.command), byte) {
                (Command::None, _) if byte != IAC => self.key_byte(byte),
                (Command::Iac, IAC) => self.key_byte(byte),
                (Command::Iac, INTERRUPT | BREAK) => Some(Item::Interrupt),
                (Command::SubnegotiationIac, SUBNEGOTIATION_END) => Some(Item::Resized),
                (command, _) => {
                    self.command = command;
                    self.command_byte(byte, &mut Vec::new())
                }
            };
            if item.is_some() {
                return item;
            }
        }
        None
    }

    fn key_byte(&mut self, byte: u8) -> Option<Item> {
        match (mem::take(&mut self.text), byte) {
            (Text::AfterCr, b'\n' | 0) => return None,
            (_, b'\r') => self.text = Text::AfterCr,
            _ => {}
        }
        Some(Item::Byte(if byte == b'\n' { b'\r' } else { byte }))
    }

    /// Returns the window's columns and rows. Each is 0 if the client has not reported it.
    pub fn window(&self) -> (u8, u8) {
        (self.window.columns, self.window.rows)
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

/// How much of a telnet command has been read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Item {
    /// The edited line is in `partial`. It may be empty, or invalid UTF-8.
    Line,
    /// A line from a peer in binary mode. The byte that ended it is for `answer_line_end`.
    BinaryLine(u8),
    /// The client has taken bytes of this line's UTF-8 for its own control keys.
    Mangled(u8),
    /// A line has passed its limit, and all of it is dropped. This comes once for each such line.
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
    /// `Byte`, `Interrupt` and `Resized` come only in character mode.
    Byte(u8),
    Interrupt,
    Resized,
    /// Bytes to send to the client.
    Reply([u8; 3]),
}

/// The size of the client's window, which it reports in a subnegotiation (RFC 1073). A dimension is
/// 0 while it is unknown, and 255 also stands for anything larger.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Window {
    columns: u8,
    rows: u8,
    /// Which byte of a subnegotiation is next, from 1; or 0 if the rest is of no interest.
    next_byte: u8,
}

impl Window {
    fn begin_subnegotiation(&mut self) {
        self.next_byte = 1;
    }

    fn read(&mut self, byte: u8) {
        let high = if byte == 0 { 0 } else { u8::MAX };
        match self.next_byte {
            1 if byte == WINDOW_SIZE => {}
            2 => self.columns = high,
            3 => self.columns |= byte,
            4 => self.rows = high,
            5 => self.rows |= byte,
            _ => return self.next_byte = 0,
        }
        self.next_byte += 1;
    }
}
