//! What goes into the hall.

use super::{AccountCommand, AdminCommand, AdminError, ChatCommand, ListCommand, LobbyCommand};
use super::{
    ClassCommand, PuzzleCommand, RecordCommand, Resumption, ReviewCommand, TableCommand,
    TournamentCommand,
};
use crate::model::{Language, Style};
use std::borrow::Cow;

/// Text as a client sent it, not yet checked.
pub type Typed<'a> = Cow<'a, str>;

/// A request with its arguments, whichever dialect it came in. Most belong to one part.
#[derive(Clone, Debug, PartialEq)]
pub enum Command<'a> {
    Account(AccountCommand<'a>),
    Chat(ChatCommand<'a>),
    Class(ClassCommand<'a>),
    List(ListCommand<'a>),
    Lobby(LobbyCommand<'a>),
    Puzzle(PuzzleCommand),
    Record(RecordCommand<'a>),
    Review(ReviewCommand),
    Table(TableCommand<'a>),
    Tournament(TournamentCommand<'a>),

    /// Comes back after a lost connection.
    Resume {
        resumption: Resumption,
        language: Option<Language>,
    },
    /// Asks the open question again, if there is one: name, password, invitation or move.
    Prompt,
    Leave,
    /// The dialect has switched to this style. The hall remembers it, and shows the board or the
    /// open question again.
    Style(Style),
    /// The dialect has switched to this language. A terminal wants its board or its question again.
    Language {
        language: Language,
        show_again: bool,
    },
    /// An organizer's admin command. `request` and `csv` are as in `Issuer::Organizer`.
    Admin {
        request: u64,
        csv: Option<u8>,
        order: Box<Result<AdminCommand, AdminError>>,
        /// The command's words, for the log.
        line: Box<str>,
    },
}

macro_rules! from_parts {
    ($($variant:ident($part:ident)),+) => {$(
        impl<'a> From<$part<'a>> for Command<'a> {
            fn from(command: $part<'a>) -> Command<'a> {
                Command::$variant(command)
            }
        }
    )+};
}

from_parts!(
    Account(AccountCommand),
    Chat(ChatCommand),
    Class(ClassCommand),
    List(ListCommand),
    Lobby(LobbyCommand),
    Record(RecordCommand),
    Table(TableCommand),
    Tournament(TournamentCommand)
);
