//! Finding an opponent. Whatever leads to a game ends in `Happening::StartGame`, and nobody gets
//! there without `presence::check_may_play`.
//!
//! A seek, an invitation, a vote, a gathering and the wait for a link's host are states, and a
//! player has one at a time. Challenges and links are open beside whatever their players do.

pub mod api;

mod answers;
mod challenges;
mod gatherings;
mod ignoring;
mod index;
mod invitations;
mod leaving;
mod links;
mod pairing;
mod queue;
mod rematches;
mod snapshot;

#[cfg(test)]
mod tests;

use crate::hall::api::{CloseReason, LobbyCommand, Proposal, Refusal};
use crate::hall::context::Context;
use crate::hall::happening::Happening;
use crate::hall::presence;
use crate::hall::roster::PlayerState;
use crate::hall::slots::Slots;
use crate::hall::timers::Timer;
use crate::model::{InvitationId, Name, Occupant, PlayerId, Terms};
use challenges::Challenges;
use gatherings::Gathering;
use invitations::Invitation;
use links::Links;
use queue::{Queue, QueueEntry};
use rematches::Rematches;
use smallvec::SmallVec;
use std::collections::{BTreeMap, BTreeSet};

#[derive(Debug, Default)]
pub struct Lobby {
    queue: Queue,
    /// The places of players who have left the queue to type a password, and get them back after
    /// it.
    suspended: BTreeMap<PlayerId, QueueEntry>,
    /// The players whose search goes on after a refusal, each with the players asked in vain.
    searching: BTreeMap<PlayerId, Vec<PlayerId>>,
    invitations: Slots<Invitation, 'i'>,
    /// The invitations whose hosts would play anybody.
    automatic: BTreeSet<InvitationId>,
    challenges: Challenges,
    links: Links,
    rematches: Rematches,
    gatherings: Slots<Gathering, 'g'>,
    /// The players who return to the lobby or the queue after `bring_together`. It is `None`
    /// outside that call.
    left_behind: Option<Vec<(PlayerId, Option<QueueEntry>)>>,
}

impl Lobby {
    pub fn command(
        &mut self,
        cx: &mut Context<'_>,
        id: PlayerId,
        command: LobbyCommand<'_>,
    ) -> Result<(), Refusal> {
        use LobbyCommand::*;
        match command {
            ShowPartners(game) => self.show_partners(cx, id, game),
            Wait(terms) => self.wait(cx, id, terms),
            Play { terms, keeps_searching } => self.play_anybody(cx, id, terms, keeps_searching)?,
            PlayComputer { terms, level } => self.play_computer(cx, id, terms, level)?,
            InvalidTerms(error) => return Err(Refusal::BadTerms(error)),
            Invite(name) => self.invite(cx, id, &name)?,
            Challenge { name, terms } => self.challenge(cx, id, &name, terms)?,
            Respond { name, yes } => self.respond(cx, id, name.as_deref(), yes)?,
            CancelChallenge(name) => self.cancel_challenge(cx, id, name.as_deref())?,
            CreateLink(terms) => self.create_link(cx, id, terms)?,
            OpenLink(secret) => self.open_link(cx, id, secret)?,
            CancelLink(secret) => self.cancel_link(cx, id, secret)?,
            Answer(yes) => self.answer(cx, id, yes)?,
            Rematch => self.answer(cx, id, true)?,
            Cancel => self.cancel(cx, id)?,
            Go => self.go(cx, id),
        }
        Ok(())
    }

    /// Closes the players' requests and challenges when a game begins, through the lobby or not.
    pub fn before_game(&mut self, cx: &mut Context<'_>, seats: &[Occupant]) {
        for id in seats.iter().filter_map(|occupant| occupant.player()) {
            self.forget_requests(id);
            self.close_challenges(cx, id, CloseReason::Busy);
        }
    }

    /// Tells a player who has a new connection what is still open.
    pub fn welcome(&mut self, cx: &mut Context<'_>, id: PlayerId) {
        self.repeat_challenges(cx, id);
        self.reclaim_links(cx, id);
    }

    /// The player may be gone from the roster already.
    pub fn connection_ended(&mut self, cx: &mut Context<'_>, id: PlayerId) {
        self.suspended.remove(&id);
        self.forget_requests(id);
        if cx.roster.get(id).is_none() {
            self.close_challenges(cx, id, CloseReason::Left);
            self.drop_paused_vote(cx, id, CloseReason::Left);
            self.orphan_links(cx, id);
        }
    }

    /// Forgets the player's search, and the wish to watch a rematch.
    fn forget_requests(&mut self, id: PlayerId) {
        self.searching.remove(&id);
        self.rematches.forget_watcher(id);
    }

    /// Keeps the queue in step with the roster, and gives the state that was left.
    fn set_state(&mut self, cx: &mut Context<'_>, id: PlayerId, state: PlayerState) -> PlayerState {
        let left = cx.roster.set_state(id, state);
        if let PlayerState::Waiting(seek) = left {
            self.queue.remove(id, seek);
        }
        left
    }

    fn enqueue(&mut self, cx: &mut Context<'_>, id: PlayerId, entry: QueueEntry) {
        self.set_state(cx, id, PlayerState::Waiting(entry.seek));
        self.queue.insert(id, entry);
    }

    /// The terms are those of the first of `seats`.
    fn start(&mut self, cx: &mut Context<'_>, terms: Terms, seats: SmallVec<[Occupant; 2]>) {
        for id in seats.iter().filter_map(|occupant| occupant.player()) {
            self.set_state(cx, id, PlayerState::Idle);
        }
        cx.publish(Happening::StartGame { terms, seats });
    }
}

fn may_play(cx: &Context<'_>, id: PlayerId) -> bool {
    presence::check_may_play(cx, id).is_ok()
}

/// Describes an offer to one of the two `players`. `terms` are as that player sees them, and
/// `timer` ends the offer.
fn proposal(
    cx: &Context<'_>,
    players: [PlayerId; 2],
    other: Name,
    terms: Terms,
    timer: Timer,
) -> Proposal {
    let has_account = |id| cx.roster.get(id).is_some_and(|player| player.account.is_some());
    let is_rated = terms.rated && players.into_iter().all(has_account);
    Proposal { other, terms, is_rated, seconds: cx.seconds_until(timer) }
}
