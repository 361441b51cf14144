//! Parsing and layout: what a client sends becomes a `Command`, and an `Event` becomes what it is
//! sent. The sentences themselves are in `words`.

use crate::games::GameKind;
use crate::hall::{ClientPolicy, WhenFree};

pub mod admin;
pub mod dice;
pub mod http;
pub mod json;
pub mod metrics;
pub mod operator;
pub mod reasons;
pub mod text;

mod session;
mod site;
mod snapshot;
mod typo;

pub use session::{Decoded, ScreenStep, Session};
pub use site::{Peer, Setup, Site};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Port {
    ConnectFour,
    TicTacToe,
    Dice,
    Web,
}

impl Port {
    pub const ALL: [Port; 4] = [Port::ConnectFour, Port::TicTacToe, Port::Dice, Port::Web];

    /// Returns the port's name in the `listening` lines and in systemd's socket units.
    pub fn name(self) -> &'static str {
        match self {
            Port::ConnectFour => "connect-four",
            Port::TicTacToe => "tic-tac-toe",
            Port::Dice => "dice",
            Port::Web => "web",
        }
    }

    /// Returns how the hall treats this port's clients. The web port has no policy, since its
    /// connections are not players until they become WebSockets.
    pub fn policy(self) -> Option<ClientPolicy> {
        match self {
            Port::ConnectFour => Some(ClientPolicy::PLAIN),
            Port::TicTacToe => Some(ClientPolicy {
                when_free: WhenFree::Wait(GameKind::TicTacToe),
                ..ClientPolicy::PLAIN
            }),
            Port::Dice => Some(ClientPolicy {
                gets_token: false,
                answers_prompts: false,
                hears_talk: false,
                stays_at_table: false,
                when_free: WhenFree::JoinOpenGame(GameKind::Dice),
                ..ClientPolicy::PLAIN
            }),
            Port::Web => None,
        }
    }
}

/// A telnet port, named after the game that it offers unless asked for another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TelnetPort {
    ConnectFour,
    TicTacToe,
}

impl TelnetPort {
    pub fn game(self) -> GameKind {
        match self {
            TelnetPort::ConnectFour => GameKind::ConnectFour,
            TelnetPort::TicTacToe => GameKind::TicTacToe,
        }
    }
}

pub type Line<'a> = Result<&'a str, LineError>;

/// Why a line could not be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LineError {
    TooLong,
    NotUtf8,
    /// The telnet client has taken some of its bytes for control keys.
    Mangled,
}
