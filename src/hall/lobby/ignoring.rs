//! Keeping a player apart from those whom that player ignores.

use super::Lobby;
use crate::hall::api::CloseReason;
use crate::hall::context::Context;
use crate::hall::roster::{PlayerState, Roster};
use crate::model::PlayerId;

impl Lobby {
    /// The player has begun to ignore somebody. What is open between the two ends as by `cancel`,
    /// so the other cannot tell it from a plain no.
    pub fn part_from_ignored(&mut self, cx: &mut Context<'_>, id: PlayerId) {
        for challenge in self.challenges.sent.of(id) {
            if ignores(cx.roster, id, self.challenges.all[challenge].guest) {
                self.close_challenge(cx, challenge, CloseReason::Withdrawn);
            }
        }
        for challenge in self.challenges.received.of(id) {
            if ignores(cx.roster, id, self.challenges.all[challenge].host) {
                self.close_challenge(cx, challenge, CloseReason::Declined);
            }
        }
        let other = match cx.roster[id].state {
            PlayerState::Inviting(invitation) => Some(self.invitations[invitation].guest),
            PlayerState::Invited(invitation, _) => Some(self.invitations[invitation].host),
            PlayerState::AfterGame(rematch) => self.rematches.awaited_partner(rematch, id),
            _ => None,
        };
        if other.is_some_and(|other| ignores(cx.roster, id, other)) {
            self.cancel(cx, id).expect("there is something to cancel");
        }
    }
}

pub fn ignores(roster: &Roster, id: PlayerId, other: PlayerId) -> bool {
    roster[id].ignores(&roster[other].name)
}

/// Whether the hall may bring the two together unasked.
pub fn neither_ignores(roster: &Roster, one: PlayerId, other: PlayerId) -> bool {
    !ignores(roster, one, other) && !ignores(roster, other, one)
}
