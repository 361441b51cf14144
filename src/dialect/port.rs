//! The ports that the server listens on, by what is spoken on them.

use crate::games::GameKind;
use crate::hall::{ClientPolicy, WhenFree};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Port {
    ConnectFour,
    TicTacToe,
    Dice,
    Web,
}

impl Port {
    pub const ALL: [Port; 4] = [Port::ConnectFour, Port::TicTacToe, Port::Dice, Port::Web];

    /// In the `listening` lines and in systemd's socket units.
    pub fn name(self) -> &'static str {
        match self {
            Port::ConnectFour => "connect-four",
            Port::TicTacToe => "tic-tac-toe",
            Port::Dice => "dice",
            Port::Web => "web",
        }
    }

    /// `None` where a connection is no player until it becomes a WebSocket.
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
