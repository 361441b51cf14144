//! The live lobby in a reload's snapshot.

use super::LobbyFeed;
use crate::hall::roster::Roster;
use crate::model::{Instant, PlayerId};
use crate::snapshot::{Reader, Writer, records};
use serde::{Deserialize, Serialize};
use std::io;

records!(SavedFeed = "feed", Follower = "feed.follower");

#[derive(Serialize, Deserialize)]
struct SavedFeed {
    /// The lobby has changed since the last round began.
    is_stale: bool,
    /// The round under way goes on with this follower.
    next_follower: Option<PlayerId>,
    next_round: Instant,
}

#[derive(Serialize, Deserialize)]
struct Follower(PlayerId);

impl LobbyFeed {
    pub fn save(&self, out: &mut Writer<'_>, roster: &Roster) {
        out.add(SavedFeed {
            is_stale: roster.has_changed(),
            next_follower: self.next_follower,
            next_round: self.pause_until.unwrap_or_default(),
        });
        out.add_all(self.followers.iter().map(|&id| Follower(id)));
    }

    /// Call this after every player's state is restored, since restoring a state counts as a
    /// change.
    pub fn restore(input: &mut Reader, roster: &mut Roster) -> io::Result<LobbyFeed> {
        let followers = input.all().map(|it| it.and_then(|Follower(id)| roster.find_saved(id)));
        let followers = followers.collect::<io::Result<_>>()?;
        let SavedFeed { is_stale, next_follower, next_round } = input.one()?;
        roster.set_changed(is_stale);
        Ok(LobbyFeed { followers, next_follower, current: None, pause_until: Some(next_round) })
    }
}
