//! Ending what a player is doing in the lobby, and where the player is afterwards.

use super::Lobby;
use super::pairing::Confirmation;
use crate::hall::api::{Activity, CloseReason, Event, Farewell, Refusal, WhenFree};
use crate::hall::context::Context;
use crate::hall::happening::Happening;
use crate::hall::presence;
use crate::hall::roster::{PlayerState, Seek, SeekMode};
use crate::model::{ChallengeId, Ending, PlayerId};

impl Lobby {
    pub fn cancel(&mut self, cx: &mut Context<'_>, id: PlayerId) -> Result<(), Refusal> {
        let player = &cx.roster[id];
        // A client that waits whenever it is free must be able to stop.
        let stays_idle = match player.state {
            PlayerState::Invited(..) | PlayerState::AfterGame(_) => {
                return self.answer(cx, id, false);
            }
            PlayerState::Inviting(challenge) if self.both_always_wait(cx, challenge) => {
                self.close_challenge(cx, challenge, CloseReason::Withdrawn);
                return Ok(());
            }
            PlayerState::Waiting(Seek { game, mode: SeekMode::ByInvitation, .. }) => {
                player.policy.when_free == WhenFree::Wait(game)
            }
            _ => false,
        };
        let activity = self.withdraw(cx, id, CloseReason::Withdrawn);
        cx.tell(id, &Event::Cancelled(activity.ok_or(Refusal::NothingToCancel)?));
        if !stays_idle {
            self.return_to_lobby(cx, id);
        }
        Ok(())
    }

    /// Such clients are shown who waits whenever they return, so these two must return together
    /// to see each other.
    fn both_always_wait(&self, cx: &Context<'_>, id: ChallengeId) -> bool {
        let challenge = &self.challenges[id];
        let when_free = |id: PlayerId| cx.roster[id].policy.when_free;
        [challenge.host, challenge.guest].map(when_free)
            == [WhenFree::Wait(challenge.terms.game); 2]
    }

    /// Makes a player idle who is in no game, and tells the others concerned, but not the player.
    pub fn withdraw(
        &mut self,
        cx: &mut Context<'_>,
        id: PlayerId,
        why: CloseReason,
    ) -> Option<Activity> {
        match self.set_state(cx, id, PlayerState::Idle) {
            PlayerState::Waiting(_) => Some(Activity::Waiting),
            PlayerState::Inviting(challenge) | PlayerState::Invited(challenge, _) => {
                self.leave_challenge(cx, id, challenge, why);
                Some(Activity::Inviting)
            }
            PlayerState::AfterGame(rematch) => {
                if let Some(partner) = self.call_off(cx, id, rematch, why) {
                    self.return_to_lobby(cx, partner);
                }
                Some(Activity::Rematch)
            }
            PlayerState::Gathering(game) => {
                self.leave_gathering(cx, id, game);
                Some(Activity::Gathering)
            }
            PlayerState::Watching(table) => {
                cx.publish(Happening::StoppedWatching { player: id, table });
                Some(Activity::Watching)
            }
            PlayerState::Naming | PlayerState::Password => None,
            PlayerState::Idle | PlayerState::Absent => None,
            PlayerState::Seated { .. } => unreachable!("a seat is left by a forfeit"),
        }
    }

    /// Withdraws a player for a moment. One who was waiting gets that place back when free again.
    pub fn suspend(&mut self, cx: &mut Context<'_>, id: PlayerId) {
        if let PlayerState::Waiting(seek) = cx.roster[id].state {
            self.suspended.insert(id, seek);
        }
        let activity = self.withdraw(cx, id, CloseReason::Declined);
        if let Some(activity @ (Activity::Watching | Activity::Gathering)) = activity {
            cx.tell(id, &Event::Cancelled(activity));
        }
    }

    pub fn drop_suspended(&mut self, id: PlayerId) {
        self.suspended.remove(&id);
    }

    /// Puts a player who has nothing to do where that player's client wants to be.
    pub fn return_to_lobby(&mut self, cx: &mut Context<'_>, id: PlayerId) {
        self.set_state(cx, id, PlayerState::Idle);
        if let Some(seek) = self.suspended.remove(&id) {
            return self.wait_again(cx, id, seek);
        }
        let player = &cx.roster[id];
        match (player.client, player.policy.when_free) {
            (None, _) if player.token().is_some() => {
                cx.roster.set_state(id, PlayerState::Absent);
            }
            (None, _) => presence::remove(cx, id, Ending::Disconnected),
            (_, WhenFree::JoinOpenGame(_)) => presence::dismiss(cx, id, Farewell::VisitOver),
            (_, WhenFree::Wait(game)) => {
                let seek = self.seeks.issue(game, SeekMode::ByInvitation);
                self.seek(cx, id, seek, Confirmation::Partners);
            }
            (_, WhenFree::Idle) => {}
        }
    }

    /// Like `return_to_lobby`, but all are in the queue before any is shown who is in it.
    pub(super) fn return_together(&mut self, cx: &mut Context<'_>, players: &[PlayerId]) {
        for &id in players {
            let state = match cx.roster[id].policy.when_free {
                WhenFree::Wait(game) => {
                    PlayerState::Waiting(self.seeks.issue(game, SeekMode::ByInvitation))
                }
                WhenFree::Idle | WhenFree::JoinOpenGame(_) => PlayerState::Idle,
            };
            self.set_state(cx, id, state);
        }
        players.iter().for_each(|&id| self.return_to_lobby(cx, id));
    }
}
