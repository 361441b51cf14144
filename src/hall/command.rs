//! What goes into the hall: who a client is, and what it asks for.

use super::Token;
use crate::games::GameKind;
use crate::model::GameNumber;
use serde::{Deserialize, Serialize};
use std::borrow::Cow;

/// Text as a client sent it, not yet checked.
pub type Typed<'a> = Cow<'a, str>;

/// How a client takes part. It is all that the hall knows of ports.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Manner {
    /// Is in the lobby until it asks for something.
    #[default]
    Plain,
    /// Like `Plain`, and gets a token with which to come back after a lost connection.
    Resumable,
    /// Waits for this game whenever it has nothing else to do.
    AlwaysWaiting(GameKind),
    /// Goes straight into the open race, throws its own die, and hears no talk.
    Racer,
}

/// Where a password is optional, the hall asks for it if it is needed and missing.
#[derive(Clone, Debug, PartialEq)]
pub enum Command<'a> {
    Enter {
        name: Typed<'a>,
        password: Option<Typed<'a>>,
    },
    Resume {
        name: Typed<'a>,
        token: Token,
    },
    /// The answer to `Event::AskPassword`.
    Password(Typed<'a>),
    /// Asks the open question again, if there is one: name, password, invitation or move.
    Prompt,
    Leave,

    /// Pages count from 1.
    ShowPlayers {
        page: u32,
    },
    ShowGames {
        page: u32,
    },
    ShowPartners(GameKind),
    /// Turns `Event::Lobby` on or off.
    FollowLobby(bool),

    Wait(GameKind),
    Play(GameKind),
    PlayComputer {
        game: GameKind,
        level: u8,
        second: bool,
    },
    Invite(Typed<'a>),
    /// To an invitation or a rematch.
    Answer(bool),
    Rematch,
    /// Stops waiting, inviting, gathering, watching or offering a rematch.
    Cancel,
    /// Starts a table that is gathering players.
    Go,

    /// A column, a cell, or a racer's own die.
    Move(u8),
    Roll,
    Resign,
    Board,
    Hint,
    Watch(Typed<'a>),

    Say(Typed<'a>),
    Tell {
        to: Typed<'a>,
        text: Typed<'a>,
    },
    Ignore {
        name: Typed<'a>,
        ignored: bool,
    },

    Register {
        password: Option<Typed<'a>>,
    },
    ChangePassword {
        current: Option<Typed<'a>>,
        new: Option<Typed<'a>>,
    },
    Unregister {
        password: Option<Typed<'a>>,
    },
    Ladder(GameKind),
    /// Without a name, one's own.
    History(Option<Typed<'a>>),
    Replay(GameNumber),
}

impl Command<'_> {
    /// But for `Go`, whose table was filled by these.
    pub(super) fn can_start_game(&self) -> bool {
        use Command::*;
        matches!(self, Play(_) | PlayComputer { .. } | Invite(_) | Answer(true) | Rematch)
    }
}

/// What a dialect needs to know of a client to make sense of a line, and to offer help.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Viewer {
    pub situation: Situation,
    pub registered: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Situation {
    Naming,
    /// The next line is a password.
    Password,
    Idle,
    Waiting(GameKind),
    Inviting,
    Invited,
    /// In the lobby after a game, with a rematch still possible.
    AfterGame,
    /// At a table that has not started.
    Gathering(GameKind),
    Playing {
        game: GameKind,
        my_turn: bool,
        against_computer: bool,
    },
    Watching,
}
