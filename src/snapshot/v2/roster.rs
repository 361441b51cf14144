//! Who is here.

use super::values::{
    AccountId, Address, Client, GameId, Millis, PlayerId, Score, TokenHash, records,
};
use serde::{Deserialize, Serialize};

records!(Roster = "roster", Player = "roster.player", Hashed = "roster.token-hash");

#[derive(Serialize, Deserialize)]
pub struct Roster {
    /// Those that were given out last.
    pub last_generation: u32,
    pub last_number: u32,
}

/// In the order of their slots.
#[derive(Serialize, Deserialize)]
pub struct Player {
    pub id: PlayerId,
    /// `None` while the player may come back from a lost connection.
    pub client: Option<Client>,
    pub number: u32,
    /// `None` until the player is let in.
    pub name: Option<String>,
    pub address: Address,
    pub account: Option<AccountId>,
    pub score: Score,
    pub token: Option<[u64; 2]>,
    pub policy: Policy,
    /// To give a name, or to come back. While a password is asked for, the dialogue has it.
    pub deadline: Option<Millis>,
}

/// Of a player who has not been back since a restart.
#[derive(Serialize, Deserialize)]
pub struct Hashed {
    pub player: PlayerId,
    pub token: TokenHash,
}

#[derive(Serialize, Deserialize)]
pub struct Policy {
    pub gets_token: bool,
    /// It can be asked for a password, or for another name.
    pub answers_prompts: bool,
    pub hears_talk: bool,
    pub stays_at_table: bool,
    pub when_free: WhenFree,
}

#[derive(Serialize, Deserialize)]
pub enum WhenFree {
    Idle,
    Wait(GameId),
    JoinOpenGame(GameId),
}
