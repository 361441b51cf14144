//! After a game: the vote on another, in which the other player begins.

use super::ignoring::ignores;
use super::index::Index;
use super::{Lobby, may_play};
use crate::hall::api::{Activity, CloseReason, End, LobbyEvent, Refusal};
use crate::hall::context::Context;
use crate::hall::happening::Happening;
use crate::hall::roster::PlayerState;
use crate::hall::slots::Slots;
use crate::hall::timers::Timer;
use crate::limits::{INVITATION_TIME, RACE_SEATS};
use crate::model::{Name, Occupant, Participant, PlayerId, RematchId, Terms};
use arrayvec::ArrayVec;
use std::collections::BTreeMap;

/// The vote after a game of two. Two yeses start another; the computer's is taken for granted.
#[derive(Clone, Copy, Debug)]
pub struct Rematch {
    pub terms: Terms,
    /// The seating of the next game.
    pub seats: [Occupant; 2],
    pub first_yes: Option<PlayerId>,
}

impl Rematch {
    fn partner_of(&self, id: PlayerId) -> Occupant {
        self.seats[usize::from(self.seats[0] == Occupant::Player(id))]
    }
}

#[derive(Debug, Default)]
pub struct Rematches {
    pub all: Slots<Rematch, 'r'>,
    /// Voters whose browser reloads or sends a password, with a name for when they do not return.
    pub paused: BTreeMap<PlayerId, (RematchId, Name)>,
    /// The players who watched the game and have done nothing since. `audiences` lists them by
    /// vote.
    pub watchers: BTreeMap<PlayerId, RematchId>,
    pub audiences: Index<RematchId, 'p'>,
}

impl Rematches {
    /// Whether the partner of `id` has said yes.
    pub fn is_asked(&self, rematch: RematchId, id: PlayerId) -> bool {
        self.all[rematch].first_yes.is_some_and(|by| by != id)
    }

    pub fn is_asked_by(&self, rematch: RematchId, partner: PlayerId) -> bool {
        self.all[rematch].first_yes == Some(partner)
    }

    /// The partner of `id`, once one of the two has said yes.
    pub fn awaited_partner(&self, rematch: RematchId, id: PlayerId) -> Option<PlayerId> {
        self.all[rematch].first_yes.and(self.all[rematch].partner_of(id).player())
    }

    pub fn add_watcher(&mut self, rematch: RematchId, id: PlayerId) {
        self.forget_watcher(id);
        self.watchers.insert(id, rematch);
        self.audiences.insert(rematch, id);
    }

    pub fn forget_watcher(&mut self, id: PlayerId) {
        if let Some(rematch) = self.watchers.remove(&id) {
            self.audiences.remove(rematch, id);
        }
    }

    fn remove(&mut self, cx: &mut Context<'_>, rematch: RematchId) -> Option<Rematch> {
        cx.timers.clear(Timer::Rematch(rematch));
        self.audiences.of(rematch).into_iter().for_each(|id| self.forget_watcher(id));
        self.all.remove(rematch)
    }
}

impl Lobby {
    /// Takes the players of a finished game back.
    pub fn after_game(
        &mut self,
        cx: &mut Context<'_>,
        terms: Terms,
        participants: &[Participant],
        watchers: impl Iterator<Item = PlayerId>,
        end: End,
    ) {
        let players = participants.iter().filter_map(|it| it.occupant.player());
        let players: ArrayVec<PlayerId, RACE_SEATS> = players.collect();
        for &id in &players {
            self.set_state(cx, id, PlayerState::Idle);
            self.renew_challenges(cx, id);
        }
        let ([first, second], true) = (participants, end.rematch) else {
            return self.return_together(cx, &players);
        };
        let seats = [second.occupant, first.occupant];
        let rematch = self.rematches.all.insert(Rematch { terms, seats, first_yes: None });
        for id in players {
            self.set_state(cx, id, PlayerState::AfterGame(rematch));
            self.remind_of_link_guests(cx, id);
        }
        watchers.for_each(|id| self.rematches.add_watcher(rematch, id));
    }

    /// Keeps somebody who has watched a game from being taken along to its rematch.
    pub fn leave_audience(&mut self, id: PlayerId) {
        self.rematches.forget_watcher(id);
    }

    pub fn voters(&self, rematch: RematchId) -> impl Iterator<Item = PlayerId> {
        self.rematches.all[rematch].seats.into_iter().filter_map(Occupant::player)
    }

    /// The second yes has not come in time.
    pub fn expire_rematch(&mut self, cx: &mut Context<'_>, rematch: RematchId) {
        if let Some(id) = self.rematches.all[rematch].first_yes {
            self.refuse_rematch(cx, id, rematch, CloseReason::Expired, CloseReason::Expired);
        }
    }

    /// Ends the vote for a player who has said yes. Each of the two players is given a reason.
    fn refuse_rematch(
        &mut self,
        cx: &mut Context<'_>,
        id: PlayerId,
        rematch: RematchId,
        why: CloseReason,
        partners_why: CloseReason,
    ) {
        let Some(partner) = self.rematches.all[rematch].partner_of(id).player() else { return };
        let (name, other) = (cx.roster[id].name.clone(), cx.roster[partner].name.clone());
        let freed = self.end_vote(cx, (id, name), rematch, partners_why);
        cx.tell(id, &LobbyEvent::RematchClosed { other, why, awaited: true });
        self.return_together(cx, &[id].into_iter().chain(freed).collect::<Vec<_>>());
    }

    pub(super) fn vote_yes(
        &mut self,
        cx: &mut Context<'_>,
        id: PlayerId,
        rematch: RematchId,
    ) -> Result<(), Refusal> {
        let vote = self.rematches.all[rematch];
        match vote.partner_of(id) {
            Occupant::Player(partner)
                if vote.first_yes.is_none() && ignores(cx.roster, partner, id) =>
            {
                self.refuse_rematch(cx, id, rematch, CloseReason::Declined, CloseReason::Withdrawn);
                return Ok(());
            }
            Occupant::Player(partner) if vote.first_yes != Some(partner) => {
                cx.tell(id, &LobbyEvent::RematchOffered { to: cx.roster[partner].name.clone() });
                if self.rematches.all[rematch].first_yes.replace(id).is_none() {
                    cx.start_timer(Timer::Rematch(rematch), INVITATION_TIME);
                    let by = cx.roster[id].name.clone();
                    cx.tell(partner, &LobbyEvent::RematchRequested { by });
                }
                return Ok(());
            }
            Occupant::Player(partner) if !may_play(cx, partner) => return Err(Refusal::NotWaiting),
            Occupant::Computer { .. } => self.check_computer_free(cx, id)?,
            Occupant::Player(_) | Occupant::Gone => {}
        }
        let mut watchers = self.rematches.audiences.of(rematch);
        watchers.retain(|&watcher| cx.roster[watcher].is_unoccupied());
        self.rematches.remove(cx, rematch);
        self.start(cx, vote.terms, vote.seats.into());
        let players = vote.seats.into_iter().filter_map(Occupant::player);
        players.chain(watchers.iter().copied()).for_each(|it| cx.roster.return_to_table(it));
        if !watchers.is_empty() {
            watchers.iter().for_each(|&it| _ = self.set_state(cx, it, PlayerState::Idle));
            cx.publish(Happening::WatchersFollow { player: id, watchers });
        }
        Ok(())
    }

    pub(super) fn vote_no(&mut self, cx: &mut Context<'_>, id: PlayerId, rematch: RematchId) {
        cx.tell(id, &LobbyEvent::Cancelled(Activity::Rematch));
        let had_said_yes = self.rematches.is_asked_by(rematch, id);
        let why = if had_said_yes { CloseReason::Withdrawn } else { CloseReason::Declined };
        match self.end_vote(cx, (id, cx.roster[id].name.clone()), rematch, why) {
            Some(partner) => self.return_together(cx, &[id, partner]),
            None => self.return_to_lobby(cx, id),
        }
    }

    /// Ends the vote and tells the partner of `id`. Returns the partner, unless their vote was
    /// paused.
    pub(super) fn end_vote(
        &mut self,
        cx: &mut Context<'_>,
        (id, name): (PlayerId, Name),
        rematch: RematchId,
        why: CloseReason,
    ) -> Option<PlayerId> {
        let vote = self.rematches.remove(cx, rematch)?;
        let partner = vote.partner_of(id).player()?;
        let awaited = vote.first_yes.is_some();
        cx.tell(partner, &LobbyEvent::RematchClosed { other: name, why, awaited });
        self.rematches.paused.remove(&partner).is_none().then_some(partner)
    }

    /// Keeps the vote open for a browser that has not said yes, and makes its player idle.
    pub(super) fn pause_vote(&mut self, cx: &mut Context<'_>, id: PlayerId) {
        if let PlayerState::AfterGame(rematch) = cx.roster[id].state
            && cx.roster[id].token().is_some()
            && !self.rematches.is_asked_by(rematch, id)
        {
            self.rematches.paused.insert(id, (rematch, cx.roster[id].name.clone()));
            self.set_state(cx, id, PlayerState::Idle);
        }
    }

    /// Returns a player who is free again to a paused vote. Returns whether there was one.
    pub(super) fn resume_vote(&mut self, cx: &mut Context<'_>, id: PlayerId) -> bool {
        if !cx.roster[id].policy.gets_token {
            self.drop_paused_vote(cx, id, CloseReason::Withdrawn);
        }
        let Some((rematch, _)) = self.rematches.paused.remove(&id) else { return false };
        self.set_state(cx, id, PlayerState::AfterGame(rematch));
        cx.tell(id, &LobbyEvent::RematchOpen);
        if let Some(partner) = self.rematches.all[rematch].first_yes {
            cx.tell(id, &LobbyEvent::RematchRequested { by: cx.roster[partner].name.clone() });
        }
        self.remind_of_link_guests(cx, id);
        true
    }

    pub(super) fn drop_paused_vote(
        &mut self,
        cx: &mut Context<'_>,
        id: PlayerId,
        why: CloseReason,
    ) {
        if let Some((rematch, name)) = self.rematches.paused.remove(&id)
            && let Some(partner) = self.end_vote(cx, (id, name), rematch, why)
        {
            self.return_to_lobby(cx, partner);
        }
    }
}
