//! Character mode: the client sends each key as it is pressed, and shows only what we send.

use super::options::{ECHO, Flag, SUPPRESS_GO_AHEAD, WINDOW_SIZE};
use super::protocol::*;
use super::{Decoder, Mode, Text};
use std::mem;

impl Decoder {
    /// Lines are read as before until `Item::CharacterMode` brings the answer.
    pub fn ask_for_characters(&mut self, out: &mut Vec<u8>) {
        self.offer_binary(out);
        if self.options.set(Flag::AwaitsCharacters, true) {
            return;
        }
        if !self.options.set(Flag::SizeAsked, true) {
            out.extend([IAC, DO, WINDOW_SIZE]);
        }
        self.options.set(Flag::GoAheadDeclined, false);
        if !self.options.set(Flag::WeSuppressGoAhead, true) {
            out.extend([IAC, WILL, SUPPRESS_GO_AHEAD]);
        }
        // Last, so that the size is known when the answer to this comes.
        out.extend([IAC, WILL, ECHO]);
        self.options.unanswered_offers = self.options.unanswered_offers.saturating_add(1);
    }

    pub fn awaits_characters(&self) -> bool {
        self.options.has(Flag::AwaitsCharacters)
    }

    #[inline]
    pub fn is_in_character_mode(&self) -> bool {
        self.options.has(Flag::SendsCharacters)
    }

    /// After the client has agreed.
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

    /// Goes back to lines, or stops waiting for an answer. The size is still told after it: BusyBox
    /// answers every `DONT` for that with a `WILL`.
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
        // One that has been silent would show it as rubbish.
        if !is_unanswered || !self.options.has(Flag::AwaitsDoBinary) {
            out.extend(withdrawal.into_iter().flatten());
        }
    }

    /// The next `Item::Byte`, or whatever else comes first. Any line end is one CR.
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

    /// Columns and rows, each 0 if the client has not told it.
    pub fn window(&self) -> (u8, u8) {
        (self.window.columns, self.window.rows)
    }
}
