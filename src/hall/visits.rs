//! Visits: what a browser's tab needs to come back for two hours, also after a restart.
//!
//! The store has them, under the hash of the tab's token, so they cost the loop no memory. Changes
//! gather here, and go to the store in one write a second at most. Any part may call these.

use super::context::Context;
use super::jobs::OnReply;
use crate::jobs::{Job, Visit, VisitChanges};
use crate::limits::{CHECKPOINT_INTERVAL, VISIT_RENEWAL_TIME, VISIT_TIME, VISITS_PER_WRITE};
use crate::model::{AccountId, Instant, Name, NameKey, PlayerId, TokenHash, Wake};
use serde::{Deserialize, Serialize};

#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Visits {
    /// Each token has one change at most, the oldest first. `None` ends its visit.
    changes: Vec<(TokenHash, Option<Visit>)>,
    next_write: Instant,
    pub is_writing: bool,
    /// When the visits of connected browsers are next extended. `None` while there may be none.
    next_renewal: Option<Instant>,
    /// A write since the start has told the store that all earlier connections have ended.
    has_written: bool,
}

impl Visits {
    #[inline]
    pub fn wake(&self) -> Wake {
        match self.changes.is_empty() {
            _ if self.is_writing => Wake::Never,
            true => self.next_renewal.into(),
            false => Wake::At(self.next_write),
        }
    }

    pub fn renew_now(&mut self) {
        self.next_renewal = self.next_renewal.map(|_| Instant::default());
    }

    /// Whether the visit has been ended, though the store has not been told yet.
    pub fn has_ended(&self, token: TokenHash) -> bool {
        self.changes.iter().any(|(other, visit)| *other == token && visit.is_none())
    }

    pub fn end(&mut self, token: TokenHash) {
        self.change(token, None);
    }

    /// Keeps a visit that another write ends from being saved after that write.
    pub fn end_unwritten(&mut self, token: TokenHash) {
        self.changes.retain(|(other, _)| *other != token);
    }

    /// Drops what is unwritten of an account whose stored visits another write ends.
    pub fn drop_unwritten(&mut self, account: AccountId) {
        self.changes
            .retain(|(_, visit)| visit.as_ref().is_none_or(|it| it.account != Some(account)));
    }

    /// Takes a forgotten or renamed player out of all that is unwritten.
    pub fn forget(&mut self, name: NameKey) {
        let is_other = |it: &Name| it.key() != name;
        self.changes.retain_mut(|(_, visit)| {
            visit.iter_mut().for_each(|visit| visit.preferences.ignored.retain(is_other));
            visit.as_ref().is_none_or(|visit| is_other(&visit.name))
        });
    }

    fn change(&mut self, token: TokenHash, visit: Option<Visit>) {
        self.end_unwritten(token);
        // An end must not be lost, so it may use room that new visits may not.
        if self.changes.len() < VISITS_PER_WRITE.1 * if visit.is_none() { 2 } else { 1 } {
            self.changes.push((token, visit));
        }
    }
}

/// Saves the player's visit as it is now, if they have a token.
pub fn save(cx: &mut Context<'_>, id: PlayerId) {
    let player = &cx.roster[id];
    let Some(token) = player.token_hash() else { return };
    let is_connected = player.client.is_some();
    let visit = Visit {
        name: player.name.clone(),
        account: player.account,
        // An account has its own in the store.
        preferences: player.account.map_or_else(|| player.preferences(), |_| Default::default()),
        is_connected,
        expires: expiry(cx, is_connected),
    };
    cx.visits.change(token, Some(visit));
    cx.visits.next_renewal.get_or_insert(cx.now + VISIT_RENEWAL_TIME);
}

/// Saves the visit of a new organizer, whose stored visits have ended. A token that others may have
/// read gives way to one that nobody is told. After a restart, it is unknown how a token was sent.
pub fn replace_exposed_token(cx: &mut Context<'_>, id: PlayerId) {
    let player = &cx.roster[id];
    if player.can_resume() && (player.policy.is_exposed || player.token().is_none()) {
        cx.roster.set_token(id, Some(cx.random.token()));
    }
    save(cx, id);
}

fn expiry(cx: &Context<'_>, is_connected: bool) -> u64 {
    cx.unix_seconds + (VISIT_TIME + VISIT_RENEWAL_TIME * is_connected.into()).as_secs()
}

#[inline]
pub fn write_if_due(cx: &mut Context<'_>) {
    if cx.visits.wake().is_due(cx.now) {
        write(cx, VISITS_PER_WRITE.0);
    }
}

/// Sends all changes now, so that they reach the store before the next write does.
pub fn flush(cx: &mut Context<'_>) {
    if !cx.visits.changes.is_empty() {
        write(cx, usize::MAX);
    }
}

/// The server stops, so the two hours of every connected browser begin.
pub fn save_all(cx: &mut Context<'_>) {
    let connected = cx.roster.iter().filter(|(_, it)| it.client.is_some() && it.can_resume());
    for id in connected.map(|(id, _)| id).take(VISITS_PER_WRITE.1).collect::<Vec<_>>() {
        save(cx, id);
    }
    flush(cx);
}

#[cold]
fn write(cx: &mut Context<'_>, most: usize) {
    let (until, visits) = (expiry(cx, true), &mut *cx.visits);
    let is_renewal = visits.next_renewal.take_if(|due| *due <= cx.now).is_some();
    if is_renewal && cx.roster.iter().any(|(_, it)| it.client.is_some() && it.can_resume()) {
        visits.next_renewal = Some(cx.now + VISIT_RENEWAL_TIME);
    }
    let changes = VisitChanges {
        is_first: !std::mem::replace(&mut visits.has_written, true),
        changes: visits.changes.drain(..most.min(visits.changes.len())).collect(),
        renew_until: is_renewal.then_some(until),
        now: cx.unix_seconds,
    };
    if visits.changes.is_empty() {
        (visits.changes, visits.next_write) = (Vec::new(), cx.now + CHECKPOINT_INTERVAL);
    }
    visits.is_writing = true;
    cx.jobs.push(cx.now, Job::SaveVisits(changes), OnReply::SaveVisits);
}
