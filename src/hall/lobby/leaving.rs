//! Ending what a player is doing in the lobby, and where the player is afterwards.

use super::Lobby;
use super::pairing::Confirmation;
use super::queue::QueueEntry;
use crate::hall::api::{Activity, CloseReason, Farewell, LobbyEvent, Refusal, WhenFree};
use crate::hall::context::Context;
use crate::hall::happening::Happening;
use crate::hall::presence;
use crate::hall::roster::{PlayerState, SeekMode};
use crate::model::{Ending, InvitationId, PlayerId, Terms};

impl Lobby {
    pub fn cancel(&mut self, cx: &mut Context<'_>, id: PlayerId) -> Result<(), Refusal> {
        let player = &cx.roster[id];
        // The host of a link would otherwise be seated at its table again at once.
        if let PlayerState::Gathering(table, _) = player.state
            && self.gatherings[table].members[0] == id
            && let Some(link) = self.gatherings[table].link
        {
            cx.tell(id, &LobbyEvent::Cancelled(Activity::Gathering));
            self.close_link(cx, link, CloseReason::Withdrawn);
            return Ok(());
        }
        // A client that waits whenever it is free must be able to stop.
        let stays_idle = match player.state {
            PlayerState::Invited(..) | PlayerState::AfterGame(_) => {
                return self.answer(cx, id, false);
            }
            PlayerState::Inviting(invitation) if self.both_always_wait(cx, invitation) => {
                self.close_invitation(cx, invitation, CloseReason::Withdrawn);
                return Ok(());
            }
            PlayerState::Waiting(seek) => {
                player.is_unoccupied() && self.queue.entry(id, seek).terms.is_standard()
            }
            _ => false,
        };
        let activity = self.withdraw(cx, id, CloseReason::Withdrawn);
        cx.tell(id, &LobbyEvent::Cancelled(activity.ok_or(Refusal::NothingToCancel)?));
        if stays_idle {
            self.meet_link_guests(cx, id);
        } else {
            self.return_to_lobby(cx, id);
        }
        Ok(())
    }

    /// Whether both clients wait for this game whenever they are free. Such clients are shown who
    /// waits when they return, so the two must return together to see each other.
    fn both_always_wait(&self, cx: &Context<'_>, id: InvitationId) -> bool {
        let invitation = &self.invitations[id];
        let when_free = |id: PlayerId| cx.roster[id].policy.when_free;
        [invitation.host, invitation.guest].map(when_free)
            == [WhenFree::Wait(invitation.terms.game); 2]
    }

    /// Makes a player who is in no game idle. The others concerned are told, but the player is not.
    pub fn withdraw(
        &mut self,
        cx: &mut Context<'_>,
        id: PlayerId,
        why: CloseReason,
    ) -> Option<Activity> {
        self.forget_requests(id);
        match self.set_state(cx, id, PlayerState::Idle) {
            PlayerState::Waiting(_) => Some(Activity::Waiting),
            PlayerState::AwaitingHost(link, _) => {
                self.remove_link_guest(cx, link, id);
                Some(Activity::Waiting)
            }
            PlayerState::Inviting(invitation) | PlayerState::Invited(invitation, _) => {
                self.leave_invitation(cx, id, invitation, why);
                Some(Activity::Inviting)
            }
            PlayerState::AfterGame(rematch) => {
                let name = cx.roster[id].name.clone();
                if let Some(partner) = self.end_vote(cx, (id, name), rematch, why) {
                    self.return_to_lobby(cx, partner);
                }
                Some(Activity::Rematch)
            }
            PlayerState::Gathering(table, _) => {
                self.leave_gathering(cx, id, table);
                Some(Activity::Gathering)
            }
            PlayerState::Watching(table) => {
                cx.publish(Happening::StoppedWatching { player: id, table });
                Some(Activity::Watching)
            }
            PlayerState::Naming | PlayerState::Password | PlayerState::Companion(_) => None,
            PlayerState::Idle | PlayerState::Absent => None,
            PlayerState::Seated { .. } => unreachable!("a seat is left by a forfeit"),
        }
    }

    /// Withdraws `players`, for `join` to put them somewhere else. Those whom they leave behind
    /// return to the lobby only after that, or they could be paired with the wrong one.
    pub(super) fn bring_together(
        &mut self,
        cx: &mut Context<'_>,
        players: &[PlayerId],
        join: impl FnOnce(&mut Lobby, &mut Context<'_>),
    ) {
        self.left_behind = Some(Vec::new());
        players.iter().for_each(|&id| _ = self.withdraw(cx, id, CloseReason::Declined));
        let mut left_behind = self.left_behind.take().unwrap_or_default();
        left_behind.retain(|(id, _)| !players.contains(id));
        join(self, cx);
        for (id, entry) in left_behind {
            match entry {
                Some(entry) => self.wait_again(cx, id, entry),
                None => self.return_to_lobby(cx, id),
            }
        }
    }

    /// Makes a player idle. Within `bring_together` it defers their return, and returns `true`.
    pub(super) fn defer_return(
        &mut self,
        cx: &mut Context<'_>,
        id: PlayerId,
        entry: Option<QueueEntry>,
    ) -> bool {
        self.set_state(cx, id, PlayerState::Idle);
        self.left_behind.as_mut().map(|players| players.push((id, entry))).is_some()
    }

    /// The connection is lost, and the player may come back: to a vote, and to links.
    pub fn step_away(&mut self, cx: &mut Context<'_>, id: PlayerId) {
        self.keep_links(cx, id);
        self.pause_vote(cx, id);
    }

    /// Withdraws a player for a moment. One who was waiting gets that place back when free again.
    pub fn suspend(&mut self, cx: &mut Context<'_>, id: PlayerId) {
        self.suspended.extend(self.entry_of(cx, id).map(|entry| (id, entry)));
        let search = self.searching.remove(&id).filter(|_| self.suspended.contains_key(&id));
        let awaits_host = matches!(cx.roster[id].state, PlayerState::AwaitingHost(..));
        self.pause_vote(cx, id);
        match self.withdraw(cx, id, CloseReason::Declined) {
            Some(activity @ (Activity::Watching | Activity::Gathering)) => {
                cx.tell(id, &LobbyEvent::Cancelled(activity));
            }
            Some(activity) if awaits_host => cx.tell(id, &LobbyEvent::Cancelled(activity)),
            _ => {}
        }
        self.searching.extend(search.map(|asked| (id, asked)));
    }

    /// Puts a player who has nothing to do where that player's client wants to be.
    pub fn return_to_lobby(&mut self, cx: &mut Context<'_>, id: PlayerId) {
        if self.defer_return(cx, id, None) {
            return;
        }
        if let Some(entry) = self.suspended.remove(&id) {
            return self.wait_again(cx, id, entry);
        }
        self.searching.remove(&id);
        let player = &cx.roster[id];
        match (player.client, player.policy.when_free) {
            (None, _) if player.token().is_some() => {
                cx.roster.set_state(id, PlayerState::Absent);
            }
            (None, _) => presence::remove(cx, id, Ending::Disconnected),
            (_, WhenFree::JoinOpenGame(_)) => presence::dismiss(cx, id, Farewell::SessionOver),
            _ if self.resume_vote(cx, id) || self.meet_link_guests(cx, id) => {}
            (_, WhenFree::Wait(game)) => {
                let entry = self.queue.issue(Terms::standard(game), SeekMode::ByInvitation);
                self.seek(cx, id, entry, Confirmation::Partners);
            }
            (_, WhenFree::Idle) => {}
        }
    }

    /// Like `return_to_lobby`, but all are in the queue before any is shown who is in it.
    pub(super) fn return_together(&mut self, cx: &mut Context<'_>, players: &[PlayerId]) {
        for &id in players {
            self.set_state(cx, id, PlayerState::Idle);
            if let WhenFree::Wait(game) = cx.roster[id].policy.when_free {
                let entry = self.queue.issue(Terms::standard(game), SeekMode::ByInvitation);
                self.enqueue(cx, id, entry);
            }
        }
        players.iter().for_each(|&id| self.return_to_lobby(cx, id));
    }
}
