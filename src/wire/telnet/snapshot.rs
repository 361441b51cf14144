//! A decoder in a reload's snapshot.

use super::{Command, Decoder, Text};
use crate::snapshot::same_variants;
use crate::snapshot::v2::net::{LineState, Telnet, TelnetCommand};

same_variants!(Command, TelnetCommand:
    None, Iac, Will, Do, WontOrDont, Subnegotiation, SubnegotiationIac);
same_variants!(Text, LineState:
    Plain, AfterCr, Dropping, Escape, ControlSequence, LastOfEscape, ControlString);

impl Decoder {
    pub fn save(self) -> Telnet {
        let Decoder { command, text, unended_bytes, unanswered_offers, secret, long_lines } = self;
        let (command, line) = (command.into(), text.into());
        Telnet { command, line, unended_bytes, unanswered_offers, secret, long_lines }
    }

    pub fn restore(saved: Telnet) -> Decoder {
        let Telnet { command, line, unended_bytes, unanswered_offers, secret, long_lines } = saved;
        let (command, text) = (command.into(), line.into());
        Decoder { command, text, unended_bytes, unanswered_offers, secret, long_lines }
    }
}
