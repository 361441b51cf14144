//! The live lobby. A digest has a fixed size, and the more who follow, the rarer a round is,
//! so the traffic has a ceiling however many come and go.

use super::listing::game_row;
use super::player::Place;
use super::{Context, Event, Hall, LobbyDigest, PlayerId};
use crate::agenda::Millis;
use crate::games::GameKind;
use crate::limits::{
    DIGEST_GAMES, DIGEST_MILLIS, DIGEST_MILLIS_EACH, DIGEST_PLAYERS, DIGESTS_PER_PASS,
};
use std::collections::BTreeSet;

#[derive(Debug, Default)]
pub struct Digests {
    /// The lobby has changed since the last round began.
    pub stale: bool,
    pub(super) followers: BTreeSet<PlayerId>,
    /// Where the round under way goes on.
    pub(super) next_follower: Option<PlayerId>,
    pub(super) next_round: Millis,
    current: Option<LobbyDigest>,
}

impl Digests {
    pub fn unfollow(&mut self, id: PlayerId) {
        self.followers.remove(&id);
    }

    #[cfg(test)]
    pub fn has_no_followers(&self) -> bool {
        self.followers.is_empty()
    }

    pub fn next_deadline(&self) -> Option<Millis> {
        match self.next_follower {
            Some(_) => Some(0),
            None => (self.stale && !self.followers.is_empty()).then_some(self.next_round),
        }
    }
}

impl Hall {
    pub(super) fn follow_lobby(&mut self, cx: &mut Context<'_>, id: PlayerId, follow: bool) {
        if follow {
            self.digests.followers.insert(id);
            self.tell(cx, id, &Event::Lobby(&self.digest()));
        } else {
            self.digests.unfollow(id);
        }
    }

    pub(super) fn spread_digest(&mut self, cx: &mut Context<'_>) {
        if self.digests.next_deadline().is_none_or(|due| due > cx.now.millis) {
            return;
        }
        let first = self.digests.next_follower.unwrap_or_else(|| {
            let pause = DIGEST_MILLIS.max(self.digests.followers.len() as u64 * DIGEST_MILLIS_EACH);
            (self.digests.stale, self.digests.next_round) = (false, cx.now.millis + pause);
            PlayerId::default()
        });
        // A follower's first digest is always fresh, so one from before it must not come after.
        let digest = self.digests.current.take().filter(|_| !self.digests.stale);
        let digest = digest.unwrap_or_else(|| self.digest());
        let mut followers = self.digests.followers.range(first..).copied();
        for id in followers.by_ref().take(DIGESTS_PER_PASS) {
            self.tell(cx, id, &Event::Lobby(&digest));
        }
        self.digests.next_follower = followers.next();
        self.digests.current = self.digests.next_follower.map(|_| digest);
    }

    fn digest(&self) -> LobbyDigest {
        let per_game = DIGEST_PLAYERS / GameKind::ALL.len();
        let waiting =
            GameKind::ALL.into_iter().flat_map(|game| self.queue.for_game(game).take(per_game));
        let waiting = waiting.map(|(_, id)| &self.players[id]);
        let others =
            self.listed_players().filter(|player| !matches!(player.place, Place::Waiting(_)));
        LobbyDigest {
            players_online: self.listed_count(),
            games_running: self.running_count(),
            players: waiting
                .chain(others)
                .take(DIGEST_PLAYERS)
                .map(|player| player.row())
                .collect(),
            games: self
                .running_tables()
                .take(DIGEST_GAMES.min(self.running_count()))
                .map(game_row)
                .collect(),
        }
    }
}
