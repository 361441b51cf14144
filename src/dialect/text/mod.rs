//! The dialect of the two telnet ports. Both know every command and every game. They differ in how
//! a visit begins, in a few fixed lines, and in the `!` that ends a message on the Tic Tac Toe
//! port.
//!
//! `decode` makes a command of a line, by the grammar in `parse` and `requests`. `encode` hands
//! each event to the file that lays it out.

use super::TelnetPort;
use crate::games::GameKind;
use crate::hall::Request;
use crate::model::Style;
use crate::words::Language;
use parse::ParseError;
use serde::{Deserialize, Serialize};
use writer::Writer;

pub mod screen;

mod account;
mod challenges;
mod classes;
mod clocks;
mod decode;
mod encode;
mod games;
mod help;
mod lesson;
mod lobby;
mod normalize;
mod parse;
mod puzzles;
mod records;
mod requests;
mod review;
mod school;
mod snapshot;
mod table;
mod terms;
mod tournaments;
mod wrap;
mod writer;

#[cfg(test)]
mod tests;

pub use decode::IsPresent;
pub use review::review_text;
pub use wrap::wrap_notices;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename = "TextCodec")]
pub struct Codec {
    port: TelnetPort,
    style: Style,
    pub language: Language,
    /// The port of the web page, or 0 if there is no page to point to.
    web_port: u16,
    stage: VisitStage,
    last_command: LastCommand,
    /// The client has been told that telnet is not encrypted.
    warned_of_telnet: bool,
}

const _: () = assert!(size_of::<Codec>() <= 10);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename = "Stage")]
pub enum VisitStage {
    Ungreeted,
    /// The Tic Tac Toe port asks for a name only after `start`.
    AwaitingStart,
    #[default]
    Started,
    /// The player has been welcomed back into a game that has not been shown yet.
    Returning,
    /// The latest board that the player has been shown is the class's question, of this game. So a
    /// number by itself is a vote, and no answer to a puzzle.
    Voting(GameKind),
}

/// The latest command, where the wording of its reply or the meaning of the next line depends on it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum LastCommand {
    #[default]
    Other,
    Invitation,
    /// A line that was no command, and so was taken for the name of a player to invite. If nobody
    /// has that name, the error is explained too.
    BareName(ParseError),
    /// The player typed words where a move was due. The refusal comes at once and clears this.
    NotAMove {
        nearest: Option<Request>,
    },
    ReplayPage(u8),
    /// The line came while a puzzle of this game was open, and may have ended it.
    InPuzzle(GameKind),
    /// The full screen is to open or close. `take_screen_switch` clears this at once.
    ScreenSwitch,
}

impl Codec {
    pub fn new(port: TelnetPort, style: Style, web_port: Option<u16>) -> Codec {
        Codec {
            port,
            style,
            language: Language::default(),
            web_port: web_port.unwrap_or(0),
            stage: if port == TelnetPort::TicTacToe {
                VisitStage::Ungreeted
            } else {
                VisitStage::Started
            },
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

    fn begin_voting(&mut self, game: GameKind) {
        if self.stage != VisitStage::Returning {
            self.stage = VisitStage::Voting(game);
        }
    }

    fn end_voting(&mut self) {
        if let VisitStage::Voting(_) = self.stage {
            self.stage = VisitStage::Started;
        }
    }

    /// Returns the text that `write` produces with a writer set up for the full screen.
    fn text_for_screen(self, write: impl FnOnce(&mut Writer<'_>)) -> String {
        let mut text = Vec::new();
        let mut out = Writer::new(&mut text, self.port, Style::Color, self.language);
        out.is_for_screen = true;
        write(&mut out);
        String::from_utf8(text).unwrap_or_default()
    }

    #[inline]
    fn writer<'a>(&self, buffer: &'a mut Vec<u8>) -> Writer<'a> {
        Writer::new(buffer, self.port, self.style, self.language)
    }
}
