//! The live lobby. A summary has a fixed size, and the more who follow, the rarer a round is, so
//! the traffic has a ceiling however many come and go.

pub mod api;

mod snapshot;

#[cfg(test)]
mod tests;

use crate::hall::api::{ListEvent, LobbySummary};
use crate::hall::context::Context;
use crate::hall::roster::Roster;
use crate::limits::{FEED_PAUSE, FEED_PAUSE_EACH, SUMMARIES_PER_PASS};
use crate::model::{Instant, PlayerId, Wake};
use std::collections::BTreeSet;

#[derive(Debug, Default)]
pub struct LobbyFeed {
    followers: BTreeSet<PlayerId>,
    /// The follower with whom the current round goes on.
    next_follower: Option<PlayerId>,
    /// The summary that the current round has been sending.
    current: Option<LobbySummary>,
    /// No round begins before this time.
    pause_until: Option<Instant>,
}

impl LobbyFeed {
    pub fn follow(&mut self, cx: &mut Context<'_>, id: PlayerId, summary: &LobbySummary) {
        // No other follower is owed a round, and the new one would get the same summary twice.
        if self.followers.is_empty() {
            cx.roster.set_changed(false);
            self.current = None;
        }
        self.followers.insert(id);
        cx.tell(id, &ListEvent::Summary(summary));
    }

    /// Adds a follower without sending a first summary.
    pub fn add_follower(&mut self, id: PlayerId) {
        self.followers.insert(id);
    }

    pub fn unfollow(&mut self, id: PlayerId) {
        self.followers.remove(&id);
    }

    #[inline]
    pub fn wake(&self, roster: &Roster) -> Wake {
        match self.next_follower {
            Some(_) => Wake::Now,
            None if self.followers.is_empty() || !roster.has_changed() => Wake::Never,
            None => self.pause_until.map_or(Wake::Now, Wake::At),
        }
    }

    /// Does one pass's share of a round, if one is due.
    #[inline]
    pub fn spread(
        &mut self,
        cx: &mut Context<'_>,
        summarize: impl FnOnce(&Roster) -> LobbySummary,
    ) {
        if !self.wake(cx.roster).is_due(cx.now) {
            return;
        }
        let first = self.next_follower.unwrap_or_else(|| {
            cx.roster.set_changed(false);
            let pause = FEED_PAUSE.max(FEED_PAUSE_EACH * self.followers.len() as u32);
            self.pause_until = Some(cx.now + pause);
            PlayerId::default()
        });
        // A new follower has just been sent a fresh summary, and an older one must not follow it.
        let summary = self.current.take().filter(|_| !cx.roster.has_changed());
        let summary = summary.unwrap_or_else(|| summarize(cx.roster));
        let mut followers = self.followers.range(first..).copied();
        for id in followers.by_ref().take(SUMMARIES_PER_PASS) {
            cx.tell(id, &ListEvent::Summary(&summary));
        }
        self.next_follower = followers.next();
        self.current = self.next_follower.map(|_| summary);
    }
}
