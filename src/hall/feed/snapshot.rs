//! The live lobby in a reload's snapshot.

use super::LobbyFeed;
use crate::hall::roster::Roster;
use crate::model::{Id, Instant};
use crate::snapshot::v2::lobby::{Feed, Follower};
use crate::snapshot::{Reader, Writer};
use std::io;

impl LobbyFeed {
    pub fn save(&self, out: &mut Writer<'_>, roster: &Roster) {
        out.add(Feed {
            is_stale: roster.has_changed(),
            next_follower: self.next_follower.map(Id::save),
            next_round: self.pause_until.map_or(0, Instant::millis),
        });
        out.add_all(self.followers.iter().map(|id| Follower(id.save())));
    }

    /// Call it after all that restores a player's state, which would count as a change.
    pub fn restore(input: &mut Reader, roster: &mut Roster) -> io::Result<LobbyFeed> {
        let followers = input.all().map(|it| it.and_then(|Follower(id)| roster.find_saved(id)));
        let followers = followers.collect::<io::Result<_>>()?;
        let Feed { is_stale, next_follower, next_round } = input.one()?;
        roster.set_changed(is_stale);
        let (next_follower, pause_until) =
            (next_follower.map(Id::restore), Some(Instant::from_millis(next_round)));
        Ok(LobbyFeed { followers, next_follower, current: None, pause_until })
    }
}
