//! What a telnet connection's dialect remembers between lines.

use super::parse::ParseError;
use super::writer::Writer;
use crate::dialect::port::TelnetPort;
use crate::hall::Request;
use crate::model::Style;
use crate::words::Language;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename = "TextCodec")]
pub struct Codec {
    pub(super) port: TelnetPort,
    pub(super) style: Style,
    pub language: Language,
    /// 0 if there is no web page to point to.
    pub(super) web_port: u16,
    pub(super) stage: Stage,
    pub(super) last_command: LastCommand,
    /// The client has been told that telnet is not encrypted.
    pub(super) warned_of_telnet: bool,
}

const _: () = assert!(size_of::<Codec>() <= 10);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Stage {
    Ungreeted,
    /// The Tic Tac Toe port asks for a name only after `start`.
    AwaitingStart,
    #[default]
    Started,
    /// Welcomed back into a game that has not been shown yet.
    Returning,
}

/// The latest command, where the wording of its reply depends on it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum LastCommand {
    #[default]
    Other,
    Invitation,
    /// A line that was no command, and so was taken for the name of a player to invite. If nobody
    /// has that name, the error is explained too.
    BareName(ParseError),
    /// Words where a move was due. It is forgotten with the refusal, which comes at once.
    NotAMove {
        nearest: Option<Request>,
    },
    ReplayPage(u8),
    /// The full screen is to open, or to close. Whoever does that forgets it at once.
    ScreenSwitch,
}

impl Codec {
    pub fn new(port: TelnetPort, style: Style, web_port: Option<u16>) -> Codec {
        Codec {
            port,
            style,
            language: Language::default(),
            web_port: web_port.unwrap_or(0),
            stage: if port == TelnetPort::TicTacToe { Stage::Ungreeted } else { Stage::Started },
            last_command: LastCommand::Other,
            warned_of_telnet: false,
        }
    }

    pub fn take_screen_switch(&mut self) -> bool {
        let is_wanted = self.last_command == LastCommand::ScreenSwitch;
        if is_wanted {
            self.last_command = LastCommand::Other;
        }
        is_wanted
    }

    /// What `write` writes, in the ways of the full screen.
    pub(super) fn text_for_screen(self, write: impl FnOnce(&mut Writer<'_>)) -> String {
        let mut text = Vec::new();
        let mut out = Writer::new(&mut text, self.port, Style::Color, self.language);
        out.is_for_screen = true;
        write(&mut out);
        String::from_utf8(text).unwrap_or_default()
    }

    #[inline]
    pub(super) fn writer<'a>(&self, buffer: &'a mut Vec<u8>) -> Writer<'a> {
        Writer::new(buffer, self.port, self.style, self.language)
    }
}
