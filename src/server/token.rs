//! What a poll's token stands for.

use crate::model::{ClientId, Slot};
use mio::Token;

/// The owner of an event. A token holds the kind in its low bits, and the index above them.
/// Clients' tokens outlast a reload, so they are part of its format.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Client(ClientId),
    Listener(usize),
    Worker(usize),
    Control,
    Tls,
    Signals,
    ReloadCheck,
    Terminal,
    WallClock,
}

impl Source {
    pub fn token(self) -> Token {
        Token(match self {
            Source::Client(client) => client.slot() << 3,
            Source::Listener(index) => index << 3 | 1,
            Source::Worker(index) => index << 3 | 2,
            Source::Control => 3,
            Source::Tls => 1 << 3 | 3,
            Source::Signals => 4,
            Source::ReloadCheck => 5,
            Source::Terminal => 6,
            Source::WallClock => 7,
        })
    }

    pub fn of(Token(token): Token) -> Source {
        match token & 7 {
            0 => Source::Client(ClientId((token >> 3) as u32)),
            1 => Source::Listener(token >> 3),
            2 => Source::Worker(token >> 3),
            3 if token == 3 => Source::Control,
            3 => Source::Tls,
            4 => Source::Signals,
            5 => Source::ReloadCheck,
            6 => Source::Terminal,
            _ => Source::WallClock,
        }
    }
}
