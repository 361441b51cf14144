//! A player asks one who waits for a game. Both can do little else until the answer.

use super::ignoring::ignores;
use super::queue::QueueEntry;
use super::{Lobby, may_play, proposal};
use crate::hall::api::{CloseReason, LobbyEvent, Refusal};
use crate::hall::context::Context;
use crate::hall::fairness::Cost;
use crate::hall::roster::{PlayerState, SeekMode};
use crate::hall::timers::Timer;
use crate::limits::{INVITATION_TIME, PAIRING_CANDIDATES};
use crate::model::{InvitationId, Occupant, PlayerId, Terms};

#[derive(Clone, Copy, Debug)]
pub struct Invitation {
    pub host: PlayerId,
    pub guest: PlayerId,
    /// The terms as the host sees them.
    pub terms: Terms,
    /// The host's place in the queue, if the host said `play` and so would take anybody else too.
    pub host_entry: Option<QueueEntry>,
    /// The guest's place in the queue, which the guest gets back if the host withdraws.
    pub guest_entry: QueueEntry,
}

impl Lobby {
    /// Invites the named player to the game that they wait for, on their terms.
    pub fn invite(
        &mut self,
        cx: &mut Context<'_>,
        id: PlayerId,
        typed: &str,
    ) -> Result<(), Refusal> {
        let guest = cx.roster.find_other(id, typed)?;
        match cx.roster[guest].state {
            // The refusal is the same as for a busy player, so that ignoring gives no offence.
            _ if ignores(cx.roster, guest, id) || !may_play(cx, guest) => Err(Refusal::NotWaiting),
            state @ PlayerState::Gathering(table, _) if cx.roster[id].state == state => {
                self.show_gathering(cx, table, id);
                Ok(())
            }
            PlayerState::Gathering(table, _)
                if self.gatherings[table].link.is_none() && self.is_welcome(cx, id, table) =>
            {
                self.check_may_invite(cx, id)?;
                self.bring_together(cx, &[id], |lobby, cx| lobby.gather(cx, table, &[id]));
                Ok(())
            }
            PlayerState::Waiting(seek) => {
                let entry = self.queue.entry(guest, seek);
                self.invite_on(cx, id, (guest, entry), entry.terms.for_opponent())
            }
            _ => Err(Refusal::NotWaiting),
        }
    }

    pub(super) fn invite_on(
        &mut self,
        cx: &mut Context<'_>,
        host: PlayerId,
        (guest, guest_entry): (PlayerId, QueueEntry),
        terms: Terms,
    ) -> Result<(), Refusal> {
        self.check_may_invite(cx, host)?;
        let invitation = Invitation { host, guest, terms, host_entry: None, guest_entry };
        self.bring_together(cx, &[host], |lobby, cx| lobby.open_invitation(cx, invitation));
        Ok(())
    }

    pub(super) fn invite_automatically(
        &mut self,
        cx: &mut Context<'_>,
        (host, entry): (PlayerId, QueueEntry),
        (guest, guest_entry): (PlayerId, QueueEntry),
    ) {
        let terms = entry.terms.agree(guest_entry.terms).expect("a partner's terms fit");
        let invitation = Invitation { host, guest, terms, host_entry: Some(entry), guest_entry };
        self.open_invitation(cx, invitation);
    }

    pub(super) fn accept_invitation(
        &mut self,
        cx: &mut Context<'_>,
        id: InvitationId,
    ) -> Result<(), Refusal> {
        let Invitation { host, guest, terms, .. } = self.invitations[id];
        if !may_play(cx, host) {
            return Err(Refusal::NotWaiting);
        }
        self.remove_invitation(cx, id);
        self.start(cx, terms, [host, guest].map(Occupant::Player).into());
        Ok(())
    }

    /// Closes an invitation and tells both players. Only a search with `keeps_searching` goes on.
    pub fn close_invitation(&mut self, cx: &mut Context<'_>, id: InvitationId, why: CloseReason) {
        let Invitation { host, guest, host_entry, guest_entry, .. } =
            self.remove_invitation(cx, id);
        cx.charge(host, Cost::FailedInvitation);
        if why == CloseReason::Withdrawn {
            self.searching.remove(&host);
        }
        let (mut free, mut searches) = (Vec::new(), Vec::new());
        for (player, other, entry) in [(host, guest, host_entry), (guest, host, Some(guest_entry))]
        {
            self.set_state(cx, player, PlayerState::Idle);
            let (name, mine) = (cx.roster[other].name.clone(), player == host);
            cx.tell(player, &LobbyEvent::InvitationClosed { other: name, mine, why });
            match entry.filter(|_| self.note_refusal(player, other)) {
                Some(entry) => searches.push((player, entry)),
                None => free.push(player),
            }
        }
        self.return_together(cx, &free);
        if why == CloseReason::Expired
            && let Some(entry) = self.entry_of(cx, guest)
        {
            let last = self.queue.issue(entry.terms, SeekMode::Unresponsive);
            self.enqueue(cx, guest, last);
        }
        searches.into_iter().for_each(|(player, entry)| self.wait_again(cx, player, entry));
    }

    /// Notes that `other` has refused, and returns whether the player's search goes on.
    fn note_refusal(&mut self, id: PlayerId, other: PlayerId) -> bool {
        let Some(asked) = self.searching.get_mut(&id) else { return false };
        asked.extend((asked.len() < PAIRING_CANDIDATES).then_some(other));
        true
    }

    pub fn repeat_invitation(&self, cx: &mut Context<'_>, id: InvitationId) {
        self.ask_guest(cx, id, true);
    }

    fn ask_guest(&self, cx: &mut Context<'_>, id: InvitationId, again: bool) {
        let Invitation { host, guest, terms, .. } = self.invitations[id];
        let (by, terms) = (cx.roster[host].name.clone(), terms.for_opponent());
        let proposal = proposal(cx, [host, guest], by, terms, Timer::Invitation(id));
        cx.tell(guest, &LobbyEvent::Invited { proposal, again });
    }

    pub(super) fn check_may_invite(&self, cx: &Context<'_>, id: PlayerId) -> Result<(), Refusal> {
        cx.check_rate(id, Cost::FailedInvitation)
            .map_err(|seconds| Refusal::TooManyInvitations { seconds })
    }

    fn open_invitation(&mut self, cx: &mut Context<'_>, invitation: Invitation) {
        let Invitation { host, guest, terms, .. } = invitation;
        let id = self.insert_invitation(invitation);
        self.set_state(cx, host, PlayerState::Inviting(id));
        self.set_state(cx, guest, PlayerState::Invited(id, terms.game));
        cx.start_timer(Timer::Invitation(id), INVITATION_TIME);
        let to = cx.roster[guest].name.clone();
        let proposal = proposal(cx, [host, guest], to, terms, Timer::Invitation(id));
        cx.tell(host, &LobbyEvent::InvitationSent(proposal));
        self.ask_guest(cx, id, false);
    }

    /// One of the two has turned to something else, and only the other is told.
    pub(super) fn leave_invitation(
        &mut self,
        cx: &mut Context<'_>,
        leaver: PlayerId,
        id: InvitationId,
        why: CloseReason,
    ) {
        let Invitation { host, guest, host_entry, guest_entry, .. } =
            self.remove_invitation(cx, id);
        let other = cx.roster[leaver].name.clone();
        if leaver == host {
            cx.charge(host, Cost::FailedInvitation);
            cx.tell(guest, &LobbyEvent::InvitationClosed { other, mine: false, why });
            return self.wait_again(cx, guest, guest_entry);
        }
        cx.tell(host, &LobbyEvent::InvitationClosed { other, mine: true, why });
        match host_entry.filter(|_| self.note_refusal(host, guest)) {
            Some(entry) => self.wait_again(cx, host, entry),
            None => self.return_to_lobby(cx, host),
        }
    }

    /// Withdraws, free of charge, the invitation of a host who has found another opponent. The
    /// caller puts the guest back in the queue.
    pub(super) fn give_up_invitation(
        &mut self,
        cx: &mut Context<'_>,
        host: PlayerId,
    ) -> Option<Invitation> {
        let PlayerState::Inviting(id) = cx.roster[host].state else { return None };
        let invitation = self.remove_invitation(cx, id);
        let (other, why) = (cx.roster[host].name.clone(), CloseReason::Withdrawn);
        cx.tell(invitation.guest, &LobbyEvent::InvitationClosed { other, mine: false, why });
        Some(invitation)
    }

    pub(super) fn insert_invitation(&mut self, invitation: Invitation) -> InvitationId {
        let id = self.invitations.insert(invitation);
        self.automatic.extend(invitation.host_entry.map(|_| id));
        id
    }

    fn remove_invitation(&mut self, cx: &mut Context<'_>, id: InvitationId) -> Invitation {
        cx.timers.clear(Timer::Invitation(id));
        self.automatic.remove(&id);
        self.invitations.remove(id).expect("an invitation lasts as long as its players' states")
    }
}
