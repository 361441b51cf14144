//! The choices that are made outside the hall: the operator's, and each port's.

use crate::games::{GameKind, GameSettings};
use crate::model::TimeZone;
use serde::{Deserialize, Serialize};
use std::time::Duration;

/// The operator's choices. A snapshot leaves them out: they come from the flags.
#[derive(Clone, Copy, Debug, Default)]
pub struct Rules {
    pub move_limit: Option<Duration>,
    /// The operator has chosen `move_limit`, so it binds in games against the computer too.
    pub is_move_limit_chosen: bool,
    pub time_zone: TimeZone,
    pub games: GameSettings,
}

/// How a client takes part. It is all that the hall knows of ports.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ClientPolicy {
    /// The client gets a token with which to come back after a lost connection.
    pub gets_token: bool,
    /// The client can be asked for a password, or for another name.
    pub answers_prompts: bool,
    pub hears_talk: bool,
    /// After a game the client still shows the table, so talk that names no audience goes there
    /// while a rematch is possible.
    pub stays_at_table: bool,
    pub when_free: WhenFree,
    /// The connection crosses a network unencrypted. The roster's snapshot has a record for this.
    #[serde(skip)]
    pub is_exposed: bool,
}

/// What a client does when it has asked for nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum WhenFree {
    Idle,
    /// The client waits to be invited to this game.
    Wait(GameKind),
    /// The client is seated at once in a game without turns, and its visit ends with that game.
    JoinOpenGame(GameKind),
}

impl ClientPolicy {
    pub const PLAIN: ClientPolicy = ClientPolicy {
        gets_token: false,
        answers_prompts: true,
        hears_talk: true,
        stays_at_table: false,
        when_free: WhenFree::Idle,
        is_exposed: false,
    };
    pub const RESUMABLE: ClientPolicy =
        ClientPolicy { gets_token: true, stays_at_table: true, ..ClientPolicy::PLAIN };
}
