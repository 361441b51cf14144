//! The two parts of a telnet connection's `Codec` that a snapshot holds in another form.

use super::LastCommand;
use super::parse::ParseError;
use crate::dialect::TelnetPort;
use crate::hall::Request;
use crate::snapshot::as_text;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

as_text!(TelnetPort, "connect-four", |port| port.game().id(), |id| {
    [TelnetPort::ConnectFour, TelnetPort::TicTacToe].into_iter().find(|it| it.game().id() == id)
});
as_text!(Request, "help", |request| request.spelling(), Request::spelled);

/// The forms of `LastCommand` that last beyond a pass.
#[derive(Serialize, Deserialize)]
enum SavedCommand {
    Other,
    Invitation,
    NameOrUnknown { nearest: Option<Request> },
    NameOrBadArguments(Request),
    ReplayPage(u8),
}

impl Serialize for LastCommand {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        use LastCommand::*;
        let saved = match *self {
            Other | NotAMove { .. } | InPuzzle(_) | ScreenSwitch => SavedCommand::Other,
            Invitation => SavedCommand::Invitation,
            BareName(ParseError::Unknown { nearest }) => SavedCommand::NameOrUnknown { nearest },
            BareName(ParseError::BadArguments(request)) => {
                SavedCommand::NameOrBadArguments(request)
            }
            ReplayPage(page) => SavedCommand::ReplayPage(page),
        };
        saved.serialize(out)
    }
}

impl<'de> Deserialize<'de> for LastCommand {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<LastCommand, D::Error> {
        use LastCommand::*;
        Ok(match SavedCommand::deserialize(input)? {
            SavedCommand::Other => Other,
            SavedCommand::Invitation => Invitation,
            SavedCommand::NameOrUnknown { nearest } => BareName(ParseError::Unknown { nearest }),
            SavedCommand::NameOrBadArguments(request) => {
                BareName(ParseError::BadArguments(request))
            }
            SavedCommand::ReplayPage(page) => ReplayPage(page),
        })
    }
}
