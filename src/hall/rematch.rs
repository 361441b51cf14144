//! The vote after a game of two: two yeses start another, in which the other player begins.

use super::player::Place;
use super::{Activity, Closure, Context, Event, Hall, Occupant, PlayerId, Refusal};
use crate::games::GameKind;
use crate::limits::INVITATION_MILLIS;

/// One player's side of it.
#[derive(Clone, Copy, Debug)]
pub struct Vote {
    pub game: GameKind,
    pub partner: Occupant,
    pub begins_next: bool,
    pub said_yes: bool,
}

impl Hall {
    pub(super) fn vote_yes(&mut self, cx: &mut Context<'_>, id: PlayerId) -> Result<(), Refusal> {
        self.check_not_seated(id)?;
        let Place::AfterGame(vote) = self.players[id].place else {
            return Err(Refusal::NoRematch);
        };
        match vote.partner {
            Occupant::Player(partner) if !self.has_said_yes(partner) => {
                self.tell(cx, id, &Event::RematchOffered { to: self.players[partner].name });
                if !vote.said_yes {
                    self.set_place(id, Place::AfterGame(Vote { said_yes: true, ..vote }));
                    self.set_deadline(cx, id, INVITATION_MILLIS);
                    self.tell(cx, partner, &Event::RematchRequested { by: self.players[id].name });
                }
                return Ok(());
            }
            Occupant::Computer { .. } => self.check_computer_free(cx, id)?,
            _ => {}
        }
        let mut occupants = [vote.partner, Occupant::Player(id)];
        if vote.begins_next {
            occupants.reverse();
        }
        self.start(cx, vote.game, occupants);
        Ok(())
    }

    pub(super) fn vote_no(&mut self, cx: &mut Context<'_>, id: PlayerId, vote: Vote) {
        self.tell(cx, id, &Event::Cancelled(Activity::Rematch));
        let why = if vote.said_yes { Closure::Withdrawn } else { Closure::Declined };
        match self.tell_partner_it_is_off(cx, id, vote, why) {
            Some(partner) => self.return_together(cx, &[id, partner]),
            None => self.return_to_lobby(cx, id),
        }
    }

    pub(super) fn let_vote_lapse(&mut self, cx: &mut Context<'_>, id: PlayerId, vote: Vote) {
        if let Some(partner) = self.tell_partner_it_is_off(cx, id, vote, Closure::Expired) {
            let other = self.players[partner].name;
            self.tell(
                cx,
                id,
                &Event::RematchClosed { other, why: Closure::Expired, awaited: true },
            );
            self.return_together(cx, &[id, partner]);
        }
    }

    /// The player has turned to something else.
    pub(super) fn withdraw_from_vote(
        &mut self,
        cx: &mut Context<'_>,
        id: PlayerId,
        vote: Vote,
        why: Closure,
    ) {
        if let Some(partner) = self.tell_partner_it_is_off(cx, id, vote, why) {
            self.return_to_lobby(cx, partner);
        }
    }

    /// Gives the partner, unless that is the computer.
    fn tell_partner_it_is_off(
        &self,
        cx: &mut Context<'_>,
        id: PlayerId,
        vote: Vote,
        why: Closure,
    ) -> Option<PlayerId> {
        let partner = vote.partner.player()?;
        let awaited = vote.said_yes || self.has_said_yes(partner);
        self.tell(
            cx,
            partner,
            &Event::RematchClosed { other: self.players[id].name, why, awaited },
        );
        Some(partner)
    }

    fn has_said_yes(&self, id: PlayerId) -> bool {
        matches!(self.players[id].place, Place::AfterGame(Vote { said_yes: true, .. }))
    }
}
