//! A decoder in a reload's snapshot.

use super::{Command, Decoder, GoAhead, Mode, Text};
use crate::snapshot::same_variants;
use crate::snapshot::v2::net::{self, LineState, Telnet, TelnetCommand};

same_variants!(Command, TelnetCommand:
    None, Iac, Will, Do, Wont, Dont, Subnegotiation, SubnegotiationIac);
same_variants!(Text, LineState:
    Plain, AfterCr, Dropping, Escape, ControlSequence, LastOfEscape, ControlString);
same_variants!(GoAhead, net::GoAhead: Unsettled, Suppressed, Declined);

impl Decoder {
    pub fn save(self) -> Telnet {
        Telnet {
            command: self.command.into(),
            line: self.text.into(),
            unended_bytes: self.unended_bytes,
            unanswered_offers: self.unanswered_offers,
            secret: self.mode == Mode::Secret,
            json: self.mode == Mode::Json,
            go_ahead: self.go_ahead.into(),
            peer_suppresses_go_ahead: self.peer_suppresses_go_ahead,
        }
    }

    pub fn restore(saved: Telnet) -> Decoder {
        Decoder {
            command: saved.command.into(),
            text: saved.line.into(),
            unended_bytes: saved.unended_bytes,
            unanswered_offers: saved.unanswered_offers,
            mode: match (saved.json, saved.secret) {
                (true, _) => Mode::Json,
                (false, true) => Mode::Secret,
                (false, false) => Mode::Text,
            },
            go_ahead: saved.go_ahead.into(),
            peer_suppresses_go_ahead: saved.peer_suppresses_go_ahead,
        }
    }
}
