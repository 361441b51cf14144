//! A decoder in a reload's snapshot.

use super::{Command, Decoder, Mode, Options, Text, Window};
use crate::snapshot::same_variants;
use crate::snapshot::v2::net::{LineState, Telnet, TelnetCommand};

same_variants!(Command, TelnetCommand:
    None, Iac, Will, Do, Wont, Dont, Subnegotiation, SubnegotiationIac);
same_variants!(Text, LineState:
    Plain, AfterCr, Dropping, Escape, ControlSequence, LastOfEscape, ControlString);

impl Decoder {
    pub fn save(self) -> Telnet {
        Telnet {
            command: self.command.into(),
            line: self.text.into(),
            unended_bytes: self.unended_bytes,
            unanswered_offers: self.options.unanswered_offers,
            secret: self.mode == Mode::Secret,
            json: self.mode == Mode::Json,
            options: self.options.bits(),
            window: (self.window.columns, self.window.rows, self.window.next_byte),
        }
    }

    pub fn restore(saved: Telnet) -> Decoder {
        let (columns, rows, next_byte) = saved.window;
        Decoder {
            command: saved.command.into(),
            text: saved.line.into(),
            unended_bytes: saved.unended_bytes,
            mode: match (saved.json, saved.secret) {
                (true, _) => Mode::Json,
                (false, true) => Mode::Secret,
                (false, false) => Mode::Text,
            },
            options: Options::new(saved.options, saved.unanswered_offers),
            window: Window { columns, rows, next_byte },
        }
    }
}
