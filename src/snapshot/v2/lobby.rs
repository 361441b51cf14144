//! Who is finding an opponent, and how far they have come.

use super::values::{GameId, Millis, Occupant, PlayerId, Seek, Terms, records};
use serde::{Deserialize, Serialize};

records!(
    Lobby = "lobby",
    Seeker = "lobby.seeker",
    Challenge = "lobby.challenge",
    Rematch = "lobby.rematch",
    Gathering = "lobby.gathering",
    Feed = "feed",
    Follower = "feed.follower",
);

#[derive(Serialize, Deserialize)]
pub struct Lobby {
    pub last_seek_number: u32,
}

#[derive(Serialize, Deserialize)]
pub struct Seeker {
    pub player: PlayerId,
    pub seek: Seek,
    /// The player is in a password dialogue, and seeks again after it.
    pub is_suspended: bool,
}

#[derive(Serialize, Deserialize)]
pub struct Challenge {
    pub host: PlayerId,
    pub guest: PlayerId,
    /// It names the game, and is the guest's again if the challenge is withdrawn.
    pub guest_seek: Seek,
    pub expires: Millis,
}

/// Two who have just played, and may play again.
#[derive(Serialize, Deserialize)]
pub struct Rematch {
    pub terms: Terms,
    /// As they would sit in the next game.
    pub seats: [Occupant; 2],
    pub offer: Option<Offer>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Offer {
    pub by: PlayerId,
    pub expires: Millis,
}

/// A table that fills up before it starts.
#[derive(Serialize, Deserialize)]
pub struct Gathering {
    pub game: GameId,
    /// In the order of their arrival.
    pub members: Vec<PlayerId>,
}

/// The live lobby.
#[derive(Serialize, Deserialize)]
pub struct Feed {
    /// The lobby has changed since the last round began.
    pub is_stale: bool,
    /// Where the round under way goes on.
    pub next_follower: Option<PlayerId>,
    pub next_round: Millis,
}

#[derive(Serialize, Deserialize)]
pub struct Follower(pub PlayerId);
