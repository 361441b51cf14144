//! Finding an opponent: waiting, inviting and answering.

use super::player::Place;
use super::queue::{Keenness, Ticket};
use super::{
    Activity, Closure, Context, Event, Hall, Manner, Occupant, PlayerId, Refusal, seconds,
};
use crate::games::GameKind;
use crate::limits::{INVITATION_MILLIS, INVITATIONS, PAIRING_CANDIDATES};
use crate::model::Ending;

/// How a player learns of being in the queue.
#[derive(Clone, Copy)]
enum Cue {
    Reply,
    Notice,
    Partners,
}

impl Hall {
    pub(super) fn check_not_seated(&self, id: PlayerId) -> Result<(), Refusal> {
        self.seat_of(id).map_or(Ok(()), |_| Err(Refusal::InGame))
    }

    /// Whether the player can drop the present activity for another, by `step_aside`.
    pub(super) fn check_free(&self, id: PlayerId) -> Result<(), Refusal> {
        match self.players[id].place {
            Place::Inviting { .. } | Place::Invited { .. } => Err(Refusal::InvitationOpen),
            _ => self.check_not_seated(id),
        }
    }

    pub(super) fn check_may_invite(&self, cx: &Context<'_>, id: PlayerId) -> Result<(), Refusal> {
        self.check_free(id)?;
        let debt = self.players[id].extras.as_ref().map(|extras| extras.invitations);
        let allowed = debt.unwrap_or_default().allows(INVITATIONS, cx.now.millis);
        allowed.map_err(|seconds| Refusal::TooManyInvitations { seconds })
    }

    pub(super) fn charge_invitation(&mut self, cx: &Context<'_>, id: PlayerId) {
        self.players[id].extras().invitations.charge(INVITATIONS, cx.now.millis);
    }

    /// Ends whatever an unseated player is doing, and tells the others in it, but not the player.
    pub(super) fn step_aside(
        &mut self,
        cx: &mut Context<'_>,
        id: PlayerId,
        why: Closure,
    ) -> Option<Activity> {
        let other = self.players[id].name;
        match self.set_place(id, Place::Idle) {
            Place::Waiting(_) => Some(Activity::Waiting),
            Place::Inviting { guest } => {
                self.charge_invitation(cx, id);
                self.tell(cx, guest, &Event::InvitationClosed { other, mine: false, why });
                if let Place::Invited { ticket, .. } = self.set_place(guest, Place::Idle) {
                    self.wait_again(cx, guest, ticket);
                }
                Some(Activity::Inviting)
            }
            Place::Invited { host, .. } => {
                self.tell(cx, host, &Event::InvitationClosed { other, mine: true, why });
                self.return_to_lobby(cx, host);
                None
            }
            Place::AfterGame(vote) => {
                self.withdraw_from_vote(cx, id, vote, why);
                Some(Activity::Rematch)
            }
            Place::Gathering(game) => {
                self.leave_gathering(cx, id, game);
                Some(Activity::Gathering)
            }
            Place::Watching(table) => {
                self.tables[table].remove_watcher(id);
                Some(Activity::Watching)
            }
            Place::Door | Place::Desk(_) | Place::Idle | Place::Absent => None,
            Place::Seated { .. } => unreachable!("a seat is left by a forfeit"),
        }
    }

    /// Puts a player whose activity has ended where that player is when there is nothing to do.
    pub(super) fn return_to_lobby(&mut self, cx: &mut Context<'_>, id: PlayerId) {
        self.set_place(id, Place::Idle);
        let player = &self.players[id];
        match (player.client, player.manner) {
            (None, _) if player.token().is_some() => drop(self.set_place(id, Place::Absent)),
            (None, _) => self.remove(cx, id, Ending::Disconnected),
            (_, Manner::Racer) => self.send_off(cx, id, super::Farewell::RaceOver),
            (_, Manner::AlwaysWaiting(game)) => {
                let ticket = self.queue.issue(game, Keenness::Patient);
                self.seek(cx, id, ticket, Cue::Partners);
            }
            (_, Manner::Plain | Manner::Resumable) => {}
        }
    }

    pub(super) fn wait(
        &mut self,
        cx: &mut Context<'_>,
        id: PlayerId,
        game: GameKind,
    ) -> Result<(), Refusal> {
        self.check_free(id)?;
        self.line_up(cx, id, game, Keenness::Patient);
        Ok(())
    }

    pub(super) fn play_anybody(
        &mut self,
        cx: &mut Context<'_>,
        id: PlayerId,
        game: GameKind,
    ) -> Result<(), Refusal> {
        if matches!(self.players[id].place, Place::Invited { ticket, .. } if ticket.game == game) {
            return self.answer(cx, id, true);
        }
        self.check_may_invite(cx, id)?;
        match self.players[id].place {
            Place::Gathering(gathering) if gathering == game => self.show_gathering(cx, game, id),
            _ => self.line_up(cx, id, game, Keenness::Eager),
        }
        Ok(())
    }

    fn line_up(&mut self, cx: &mut Context<'_>, id: PlayerId, game: GameKind, keenness: Keenness) {
        let ticket = match self.players[id].place {
            Place::Waiting(held) if (held.game, held.keenness) == (game, keenness) => held,
            _ => self.queue.issue(game, keenness),
        };
        self.step_aside(cx, id, Closure::Declined);
        self.seek(cx, id, ticket, Cue::Reply);
    }

    pub(super) fn wait_again(&mut self, cx: &mut Context<'_>, id: PlayerId, ticket: Ticket) {
        let is_at_home = self.players[id].manner == Manner::AlwaysWaiting(ticket.game);
        self.seek(cx, id, ticket, if is_at_home { Cue::Partners } else { Cue::Notice });
    }

    /// The only way into the queue, so that no two who are willing sit apart.
    fn seek(&mut self, cx: &mut Context<'_>, id: PlayerId, ticket: Ticket, cue: Cue) {
        let game = ticket.game;
        let gatherer = self.gatherings.first(game);
        let waiter = (self.queue.for_game(game).take(PAIRING_CANDIDATES))
            .find(|&(_, other)| self.get_along(id, other));
        match (ticket.keenness, waiter) {
            (Keenness::Eager, _) if gatherer.is_some() => self.gather(cx, game, &[id]),
            (Keenness::Eager, Some((theirs, other))) if theirs.keenness == Keenness::Eager => {
                self.gather(cx, game, &[other, id]);
            }
            (Keenness::Eager, Some((theirs, other))) => self.open_invitation(cx, id, other, theirs),
            _ => {
                self.set_place(id, Place::Waiting(ticket));
                let other = gatherer.or(waiter.map(|(_, other)| other));
                let other = other.map(|other| self.players[other].name);
                match cue {
                    Cue::Reply => self.tell(cx, id, &Event::Waiting { game, other }),
                    Cue::Notice => self.tell(cx, id, &Event::StillWaiting { game }),
                    Cue::Partners => self.show_partners(cx, id, game),
                }
                if let Some((Ticket { keenness: Keenness::Eager, .. }, host)) = waiter {
                    self.open_invitation(cx, host, id, ticket);
                }
            }
        }
    }

    fn get_along(&self, one: PlayerId, other: PlayerId) -> bool {
        let (one, other) = (&self.players[one], &self.players[other]);
        !one.ignores(&other.name) && !other.ignores(&one.name)
    }

    pub(super) fn invite(
        &mut self,
        cx: &mut Context<'_>,
        id: PlayerId,
        typed: &str,
    ) -> Result<(), Refusal> {
        self.check_not_seated(id)?;
        let guest = self.find_other(id, typed)?;
        match self.players[guest].place {
            // The same answer as for one who is busy, so that ignoring gives no offence.
            _ if self.players[guest].ignores(&self.players[id].name) => Err(Refusal::NotWaiting),
            Place::Gathering(game) => self.play_anybody(cx, id, game),
            Place::Waiting(ticket) => {
                self.check_may_invite(cx, id)?;
                // Out of the queue first: the host's stepping aside can put a rival into it.
                self.set_place(guest, Place::Idle);
                self.step_aside(cx, id, Closure::Declined);
                self.open_invitation(cx, id, guest, ticket);
                Ok(())
            }
            _ => Err(Refusal::NotWaiting),
        }
    }

    fn open_invitation(
        &mut self,
        cx: &mut Context<'_>,
        host: PlayerId,
        guest: PlayerId,
        ticket: Ticket,
    ) {
        self.set_place(host, Place::Inviting { guest });
        self.set_place(guest, Place::Invited { host, ticket });
        self.set_deadline(cx, host, INVITATION_MILLIS);
        let (by, to) = (self.players[host].name, self.players[guest].name);
        let (game, seconds) = (ticket.game, seconds(INVITATION_MILLIS));
        self.tell(cx, host, &Event::InvitationSent { to, game, seconds });
        self.tell(cx, guest, &Event::Invited { by, game, seconds, again: false });
    }

    pub(super) fn answer(
        &mut self,
        cx: &mut Context<'_>,
        id: PlayerId,
        yes: bool,
    ) -> Result<(), Refusal> {
        match (&self.players[id].place, yes) {
            (&Place::Invited { host, ticket }, true) => {
                self.start(cx, ticket.game, [host, id].map(Occupant::Player));
            }
            (&Place::Invited { host, .. }, false) => {
                self.close_invitation(cx, host, id, Closure::Declined);
            }
            (Place::AfterGame(_), true) => self.vote_yes(cx, id)?,
            (Place::AfterGame(_), false) => self.cancel(cx, id)?,
            _ => return Err(Refusal::NoQuestion),
        }
        Ok(())
    }

    pub(super) fn close_invitation(
        &mut self,
        cx: &mut Context<'_>,
        host: PlayerId,
        guest: PlayerId,
        why: Closure,
    ) {
        self.charge_invitation(cx, host);
        for (id, other) in [(host, guest), (guest, host)] {
            let other = self.players[other].name;
            self.tell(cx, id, &Event::InvitationClosed { other, mine: id == host, why });
        }
        self.return_together(cx, &[host, guest]);
    }

    /// Like `return_to_lobby`, and each finds the others in the list of partners.
    pub(super) fn return_together(&mut self, cx: &mut Context<'_>, players: &[PlayerId]) {
        for &id in players {
            let place = match self.players[id].manner {
                Manner::AlwaysWaiting(game) => {
                    Place::Waiting(self.queue.issue(game, Keenness::Patient))
                }
                _ => Place::Idle,
            };
            self.set_place(id, place);
        }
        players.iter().for_each(|&id| self.return_to_lobby(cx, id));
    }

    /// Then each must be back in the queue before the other is shown who is in it.
    fn both_wait_at_home(&self, host: PlayerId, guest: PlayerId) -> bool {
        let Place::Invited { ticket, .. } = self.players[guest].place else { return false };
        [host, guest]
            .iter()
            .all(|&id| self.players[id].manner == Manner::AlwaysWaiting(ticket.game))
    }

    pub(super) fn cancel(&mut self, cx: &mut Context<'_>, id: PlayerId) -> Result<(), Refusal> {
        self.check_not_seated(id)?;
        let player = &self.players[id];
        let wants_a_break = match player.place {
            Place::Invited { .. } => return self.answer(cx, id, false),
            Place::Inviting { guest } if self.both_wait_at_home(id, guest) => {
                self.close_invitation(cx, id, guest, Closure::Withdrawn);
                return Ok(());
            }
            Place::AfterGame(vote) => {
                self.vote_no(cx, id, vote);
                return Ok(());
            }
            Place::Waiting(Ticket { game, keenness: Keenness::Patient, .. }) => {
                player.manner == Manner::AlwaysWaiting(game)
            }
            _ => false,
        };
        let activity = self.step_aside(cx, id, Closure::Withdrawn);
        let activity = activity.ok_or(Refusal::NothingToCancel)?;
        self.tell(cx, id, &Event::Cancelled(activity));
        if !wants_a_break {
            self.return_to_lobby(cx, id);
        }
        Ok(())
    }
}
