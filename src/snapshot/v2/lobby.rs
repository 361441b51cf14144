//! Who is finding an opponent, and how far they have come.

use super::values::{AccountId, Millis, Occupant, PlayerId, Seek, Terms, records};
use serde::{Deserialize, Serialize};

records!(
    Lobby = "lobby",
    Seeker = "lobby.seeker",
    Search = "lobby.search",
    Invitation = "lobby.invitation",
    Challenge = "lobby.challenge",
    Link = "lobby.link",
    Rematch = "lobby.rematch",
    Gathering = "lobby.gathering",
    Feed = "feed",
    Follower = "feed.follower",
);

#[derive(Serialize, Deserialize)]
#[serde(rename = "lobby::Lobby")]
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

/// A search for a game that goes on after a refusal.
#[derive(Serialize, Deserialize)]
pub struct Search {
    pub player: PlayerId,
    /// They may have left since.
    pub asked: Vec<PlayerId>,
}

#[derive(Serialize, Deserialize)]
pub struct Invitation {
    pub host: PlayerId,
    pub guest: PlayerId,
    /// The host's, here and in a challenge or a link.
    pub terms: Terms,
    /// Of a host who would play anybody.
    pub host_seek: Option<Seek>,
    /// It is the guest's again if the invitation is withdrawn.
    pub guest_seek: Seek,
    pub expires: Millis,
}

#[derive(Serialize, Deserialize)]
pub struct Challenge {
    pub host: PlayerId,
    pub guest: PlayerId,
    pub terms: Terms,
    pub expires: Millis,
}

#[derive(Serialize, Deserialize)]
pub struct Link {
    pub secret: [u64; 2],
    pub terms: Terms,
    pub host: Option<PlayerId>,
    pub host_name: String,
    /// These two are of a host who has lost the connection.
    pub account: Option<AccountId>,
    pub token: Option<[u64; 2]>,
    /// Those who wait for the host.
    pub guests: Vec<PlayerId>,
    pub expires: Millis,
}

/// Two who have just played, and may play again.
#[derive(Serialize, Deserialize)]
pub struct Rematch {
    pub terms: Terms,
    /// As they would sit in the next game.
    pub seats: [Occupant; 2],
    pub offer: Option<Offer>,
    /// Those who would be taken along.
    pub watchers: Vec<PlayerId>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename = "lobby::Offer")]
pub struct Offer {
    pub by: PlayerId,
    pub expires: Millis,
}

/// A table that fills up before it starts.
#[derive(Serialize, Deserialize)]
pub struct Gathering {
    pub terms: Terms,
    /// In the order of their arrival.
    pub members: Vec<PlayerId>,
    /// The secret of the link that it is for.
    pub link: Option<[u64; 2]>,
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
