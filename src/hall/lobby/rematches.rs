//! After a game: the vote on another, in which the other player begins.

use super::Lobby;
use super::state::Rematch;
use crate::hall::api::{Activity, CloseReason, End, Event, Refusal};
use crate::hall::context::Context;
use crate::hall::roster::PlayerState;
use crate::hall::timers::Timer;
use crate::limits::{INVITATION_TIME, RACE_SEATS};
use crate::model::{Occupant, Participant, PlayerId, RematchId, Terms};
use arrayvec::ArrayVec;

impl Lobby {
    /// Takes the players of a finished game back.
    pub fn after_game(
        &mut self,
        cx: &mut Context<'_>,
        terms: Terms,
        participants: &[Participant],
        end: End,
    ) {
        let players = participants.iter().filter_map(|it| it.occupant.player());
        let players: ArrayVec<PlayerId, RACE_SEATS> = players.collect();
        let ([first, second], true) = (participants, end.rematch) else {
            return self.return_together(cx, &players);
        };
        let seats = [second.occupant, first.occupant];
        let rematch = self.rematches.insert(Rematch { terms, seats, first_yes: None });
        for id in players {
            self.set_state(cx, id, PlayerState::AfterGame(rematch));
        }
    }

    pub fn voters(&self, rematch: RematchId) -> impl Iterator<Item = PlayerId> {
        self.rematches[rematch].seats.into_iter().filter_map(Occupant::player)
    }

    /// The second yes has not come in time.
    pub fn expire_rematch(&mut self, cx: &mut Context<'_>, rematch: RematchId) {
        let Some(id) = self.rematches[rematch].first_yes else { return };
        if let Some(partner) = self.call_off(cx, id, rematch, CloseReason::Expired) {
            let other = cx.roster[partner].name.clone();
            cx.tell(id, &Event::RematchClosed { other, why: CloseReason::Expired, awaited: true });
            self.return_together(cx, &[id, partner]);
        }
    }

    pub(super) fn vote_yes(
        &mut self,
        cx: &mut Context<'_>,
        id: PlayerId,
        rematch: RematchId,
    ) -> Result<(), Refusal> {
        let vote = self.rematches[rematch];
        match vote.partner_of(id) {
            Occupant::Player(partner) if vote.first_yes != Some(partner) => {
                cx.tell(id, &Event::RematchOffered { to: cx.roster[partner].name.clone() });
                if self.rematches[rematch].first_yes.replace(id).is_none() {
                    self.set_state(cx, id, PlayerState::AfterGame(rematch));
                    cx.start_timer(Timer::Rematch(rematch), INVITATION_TIME);
                    cx.tell(partner, &Event::RematchRequested { by: cx.roster[id].name.clone() });
                }
                return Ok(());
            }
            Occupant::Computer { .. } => self.check_computer_free(cx, id)?,
            Occupant::Player(_) | Occupant::Gone => {}
        }
        self.remove_rematch(cx, rematch);
        self.start(cx, vote.terms, vote.seats.into());
        Ok(())
    }

    pub(super) fn vote_no(&mut self, cx: &mut Context<'_>, id: PlayerId, rematch: RematchId) {
        cx.tell(id, &Event::Cancelled(Activity::Rematch));
        let had_said_yes = self.rematches[rematch].first_yes == Some(id);
        let why = if had_said_yes { CloseReason::Withdrawn } else { CloseReason::Declined };
        match self.call_off(cx, id, rematch, why) {
            Some(partner) => self.return_together(cx, &[id, partner]),
            None => self.return_to_lobby(cx, id),
        }
    }

    /// Ends the vote, and tells the partner of `id`. Gives that partner, unless it is the computer.
    pub(super) fn call_off(
        &mut self,
        cx: &mut Context<'_>,
        id: PlayerId,
        rematch: RematchId,
        why: CloseReason,
    ) -> Option<PlayerId> {
        let vote = self.remove_rematch(cx, rematch)?;
        let partner = vote.partner_of(id).player()?;
        let (other, awaited) = (cx.roster[id].name.clone(), vote.first_yes.is_some());
        cx.tell(partner, &Event::RematchClosed { other, why, awaited });
        Some(partner)
    }

    fn remove_rematch(&mut self, cx: &mut Context<'_>, rematch: RematchId) -> Option<Rematch> {
        cx.timers.clear(Timer::Rematch(rematch));
        self.rematches.remove(rematch)
    }
}
