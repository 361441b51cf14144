//! What comes out of the hall. Events carry facts; the words are the dialects' business.

use super::PuzzleEvent;
use super::{AccountEvent, AdminEvent, AdminResult, ChatEvent, ListEvent, LobbyEvent, RecordEvent};
use super::{ClassEvent, Refusal, ReviewEvent, TableEvent, TournamentEvent};
use crate::model::{AdminCommandId, ClientId, Language, with_ids};

/// Something that one client is told. Here and in the parts' events, "Notice" marks what can come
/// between any two replies.
#[derive(Clone, Copy, Debug)]
pub enum Event<'a> {
    Account(&'a AccountEvent<'a>),
    Admin(&'a AdminEvent<'a>),
    Chat(&'a ChatEvent<'a>),
    Class(&'a ClassEvent<'a>),
    List(&'a ListEvent<'a>),
    Lobby(&'a LobbyEvent<'a>),
    Puzzle(&'a PuzzleEvent<'a>),
    Record(&'a RecordEvent<'a>),
    Review(&'a ReviewEvent<'a>),
    Table(&'a TableEvent<'a>),
    Tournament(&'a TournamentEvent<'a>),

    /// Asks for a name: on arrival, after a refused name or login, and for `Command::Prompt`.
    AskName,
    /// A refused name or move is followed by its prompt.
    Refused(Refusal),
    /// The server's language is now this, and the player has chosen none.
    DefaultLanguage(Language),
    /// The last event: the connection closes once it is sent.
    Goodbye(Farewell),
    /// Notice: the store has not taken a write. If `queued`, its confirmation comes when it does.
    NotSaved {
        what: Unsaved,
        queued: bool,
    },
}

macro_rules! from_parts {
    ($($variant:ident($part:ident)),+) => {$(
        impl<'a> From<&'a $part<'a>> for Event<'a> {
            #[inline]
            fn from(event: &'a $part<'a>) -> Event<'a> {
                Event::$variant(event)
            }
        }
    )+};
}

from_parts!(
    Account(AccountEvent),
    Admin(AdminEvent),
    Chat(ChatEvent),
    Class(ClassEvent),
    List(ListEvent),
    Lobby(LobbyEvent),
    Puzzle(PuzzleEvent),
    Record(RecordEvent),
    Review(ReviewEvent),
    Table(TableEvent),
    Tournament(TournamentEvent)
);

impl Event<'_> {
    /// Whether strangers can cause this event at will, and a client can miss it without losing its
    /// way.
    pub fn is_chatter(self) -> bool {
        match self {
            Event::Chat(ChatEvent::Report { .. } | ChatEvent::Talk { .. }) => true,
            Event::Lobby(LobbyEvent::Gathering { .. }) => true,
            Event::Table(TableEvent::PlayerJoined { .. }) => true,
            Event::Table(TableEvent::Moved(table)) => table.game.to_move().is_none(),
            _ => false,
        }
    }
}

with_ids! {
    pub enum Farewell {
        /// The client asked to leave.
        Asked = "bye",
        NoName = "no_name",
        /// The same player has come in on another connection.
        TakenOver = "taken_over",
        /// A companion's player has left or changed. The token may enter anew.
        Reconnect = "reconnect",
        Kicked = "kicked",
        /// The operator has given the account another password.
        PasswordReset = "password_reset",
        /// An admin command has deleted the account, renamed it, or made one with a guest's name.
        AccountDeleted = "account_deleted",
        Renamed = "renamed",
        NameGiven = "name_given",
        GuestsOff = "guests_off",
        Banned = "banned",
        Shutdown = "shutdown",
        ServerFull = "server_full",
        AddressFull = "address_full",
        /// The client has sent far too much input with no line end.
        EndlessLine = "endless_line",
        /// The one game that the client came for has ended, or it cannot be asked for another name.
        SessionOver = "bye",
    }
}

with_ids! {
    pub enum Unsaved {
        Game = "game",
        Registration = "registration",
        Password = "password",
        Deletion = "deletion",
        /// Unsaved preferences hold for this visit all the same.
        Preferences = "preferences",
        /// The answer to a puzzle, or a win over the computer.
        Progress = "progress",
    }
}

pub trait Outbox {
    fn tell(&mut self, client: ClientId, event: Event<'_>);
    /// Answers an admin command of the operator's.
    fn answer(&mut self, id: AdminCommandId, result: AdminResult);
}
