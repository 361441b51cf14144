//! What the two ends of a telnet connection have agreed on.

use super::{Command, DO, DONT, IAC, Item, WILL, WONT};
use serde::{Deserialize, Serialize};

pub const BINARY: u8 = 0;
pub const ECHO: u8 = 1;
pub const SUPPRESS_GO_AHEAD: u8 = 3;
pub const WINDOW_SIZE: u8 = 31;

/// The negotiated facts. Every connection has them, so each takes one bit. A snapshot holds the
/// bits, so add new flags at the end.
#[derive(Clone, Copy)]
pub enum Flag {
    /// We never send a Go Ahead, and RFC 1123 (3.2.2) has us agree when asked. But terminals then
    /// stop editing lines and count on the server's echo: without it they show `Anx^?n^M`.
    WeSuppressGoAhead,
    /// We refuse to suppress Go Ahead, because the client seems to be such a terminal: it has asked
    /// for our echo, as PuTTY does, or has sent a bare Enter key.
    GoAheadDeclined,
    PeerSuppressesGoAhead,
    /// The peer has agreed to our echo, and so shows nothing that is typed.
    PeerHidesInput,
    BinaryOffered,
    PeerSendsBinary,
    WeSendBinary,
    /// Our `DO BINARY` and our `WILL BINARY` have had no answer yet.
    AwaitsWillBinary,
    AwaitsDoBinary,
    /// A command has come in the middle of a character of this line.
    Interrupted,
    SizeAsked,
    /// We have asked for character mode. `SendsCharacters` is set once the peer is in it.
    AwaitsCharacters,
    SendsCharacters,
    /// The peer has not agreed to character mode, but may yet ask for it. BusyBox does, if its user
    /// tells it to.
    CharactersAreWanted,
}

/// How the lines of a connection are read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "(bool, bool)", into = "(bool, bool)")]
pub enum Mode {
    #[default]
    Text,
    /// A password, which the client has been asked to hide.
    Secret,
    /// JSON lines may be longer, and their bytes are not taken for editing keys.
    Json,
}

/// A snapshot has the mode as two flags, `(is_secret, is_json)`.
impl From<Mode> for (bool, bool) {
    fn from(mode: Mode) -> (bool, bool) {
        (mode == Mode::Secret, mode == Mode::Json)
    }
}

impl From<(bool, bool)> for Mode {
    fn from(flags: (bool, bool)) -> Mode {
        match flags {
            (_, true) => Mode::Json,
            (true, false) => Mode::Secret,
            (false, false) => Mode::Text,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename = "TelnetOptions")]
pub struct Options {
    /// The number of our `WILL ECHO`s that await their `DO ECHO`. The answer may come after the
    /// password, if that was sent ahead.
    pub unanswered_offers: u8,
    pub mode: Mode,
    flags: u16,
}

impl Options {
    #[inline]
    pub fn bits(self) -> u16 {
        self.flags
    }

    #[inline]
    pub fn has(self, flag: Flag) -> bool {
        self.bits() & 1 << flag as u16 != 0
    }

    /// Sets or clears a flag, and returns its previous value.
    pub fn set(&mut self, flag: Flag, on: bool) -> bool {
        // Do not toggle the bit where `before != on`: Rust 1.95 miscompiles that when it optimises.
        let (before, bit) = (self.has(flag), 1 << flag as u16);
        self.flags = if on { self.bits() | bit } else { self.bits() & !bit };
        before
    }

    /// Answers a negotiation. A request for the current state gets no answer, or the two sides
    /// could confirm it to each other for ever.
    pub(super) fn negotiate(&mut self, verb: Command, option: u8, is_secret: bool) -> Option<Item> {
        let on = matches!(verb, Command::Will | Command::Do);
        let by_character = self.has(Flag::AwaitsCharacters) || self.has(Flag::SendsCharacters);
        let answer = match (verb, option) {
            (Command::Will | Command::Wont, WINDOW_SIZE) if self.has(Flag::SizeAsked) => {
                return None;
            }
            (Command::Do | Command::Dont, SUPPRESS_GO_AHEAD) if by_character => return None,
            (Command::Do | Command::Dont, ECHO) if by_character => return self.character_mode(on),
            (Command::Will | Command::Wont, BINARY) => {
                let is_answer = self.set(Flag::AwaitsWillBinary, false);
                self.switch(Flag::PeerSendsBinary, on, [DO, DONT]).filter(|_| !is_answer)?
            }
            (Command::Do | Command::Dont, BINARY) => {
                let is_answer = self.set(Flag::AwaitsDoBinary, false);
                self.switch(Flag::WeSendBinary, on, [WILL, WONT]).filter(|_| !is_answer)?
            }
            (Command::Do, ECHO) if is_secret || self.unanswered_offers > 0 => {
                self.unanswered_offers = self.unanswered_offers.saturating_sub(1);
                self.set(Flag::PeerHidesInput, true);
                return Some(Item::SecretIsHidden);
            }
            (Command::Do, ECHO) if self.set(Flag::CharactersAreWanted, false) => {
                return Some(Item::CharacterMode(true));
            }
            (Command::Do, ECHO) => {
                if !self.has(Flag::WeSuppressGoAhead) {
                    self.set(Flag::GoAheadDeclined, true);
                }
                WONT
            }
            (Command::Dont, ECHO) => return self.echo_refused(is_secret),
            (Command::Do, SUPPRESS_GO_AHEAD) if self.has(Flag::GoAheadDeclined) => WONT,
            (Command::Do | Command::Dont, SUPPRESS_GO_AHEAD) => {
                self.switch(Flag::WeSuppressGoAhead, on, [WILL, WONT])?
            }
            (Command::Will | Command::Wont, SUPPRESS_GO_AHEAD) => {
                self.switch(Flag::PeerSuppressesGoAhead, on, [DO, DONT])?
            }
            // Refuse every time: after Ctrl-C, GNU telnet shows nothing until its timing mark is
            // answered.
            (Command::Do, _) => WONT,
            (Command::Will, _) => DONT,
            _ => return None,
        };
        Some(Item::Reply([IAC, answer, option]))
    }

    fn switch(&mut self, flag: Flag, on: bool, [yes, no]: [u8; 2]) -> Option<u8> {
        (self.set(flag, on) != on).then_some(if on { yes } else { no })
    }

    /// A `DONT ECHO` confirms the end of the last password, or else refuses to hide this one, as
    /// BusyBox does from the second on.
    fn echo_refused(&mut self, is_secret: bool) -> Option<Item> {
        if self.set(Flag::PeerHidesInput, false) {
            return None;
        }
        self.unanswered_offers = self.unanswered_offers.checked_sub(1)?;
        (is_secret && self.unanswered_offers == 0).then_some(Item::SecretShows)
    }

    /// Handles the answer to our echo, which decides on character mode. A `DONT ECHO` may also be
    /// the late answer to the end of a password.
    fn character_mode(&mut self, on: bool) -> Option<Item> {
        if !self.set(Flag::PeerHidesInput, on) || on {
            self.unanswered_offers = self.unanswered_offers.saturating_sub(1);
        }
        let is_news =
            if on { self.has(Flag::AwaitsCharacters) } else { self.unanswered_offers == 0 };
        is_news.then_some(Item::CharacterMode(on))
    }

    pub fn offer_binary(&mut self, out: &mut Vec<u8>) {
        if self.set(Flag::BinaryOffered, true) {
            return;
        }
        for (agreed, awaits, verb) in [
            (Flag::PeerSendsBinary, Flag::AwaitsWillBinary, DO),
            (Flag::WeSendBinary, Flag::AwaitsDoBinary, WILL),
        ] {
            if !self.has(agreed) {
                self.set(awaits, true);
                out.extend_from_slice(&[IAC, verb, BINARY]);
            }
        }
    }

    /// Returns the bytes that make a terminal edit lines again, if it has stopped.
    pub fn withdraw_go_ahead(&mut self) -> Option<[u8; 3]> {
        self.set(Flag::WeSuppressGoAhead, false).then(|| {
            self.set(Flag::GoAheadDeclined, true);
            [IAC, WONT, SUPPRESS_GO_AHEAD]
        })
    }
}
