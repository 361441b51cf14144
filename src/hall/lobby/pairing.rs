//! Waiting for a game, and being paired with whoever else does.

use super::ignoring::neither_ignores;
use super::invitations::Invitation;
use super::queue::QueueEntry;
use super::{Lobby, may_play};
use crate::hall::api::{CloseReason, LobbyEvent, Refusal, WhenFree};
use crate::hall::context::Context;
use crate::hall::fairness::Cost;
use crate::hall::jobs::Lane;
use crate::hall::roster::{PlayerState, Seek, SeekMode};
use crate::jobs::LEVELS;
use crate::limits::PAIRING_CANDIDATES;
use crate::model::{Name, Occupant, PlayerId, Terms};

/// How a player learns of being in the queue.
#[derive(Clone, Copy, PartialEq)]
pub enum Confirmation {
    Reply,
    Notice,
    Partners,
}

impl Lobby {
    pub fn wait(&mut self, cx: &mut Context<'_>, id: PlayerId, terms: Terms) {
        let entry = self.leave_for_queue(cx, id, terms, SeekMode::ByInvitation);
        self.seek(cx, id, entry, Confirmation::Reply);
    }

    pub fn play_anybody(
        &mut self,
        cx: &mut Context<'_>,
        id: PlayerId,
        terms: Terms,
        keeps_searching: bool,
    ) -> Result<(), Refusal> {
        self.check_may_invite(cx, id)?;
        if let PlayerState::Gathering(table, _) = cx.roster[id].state
            && self.gatherings[table].is_open_to(terms)
        {
            self.show_gathering(cx, table, id);
            return Ok(());
        }
        let entry = self.leave_for_queue(cx, id, terms, SeekMode::Automatic);
        if keeps_searching {
            self.searching.insert(id, Vec::new());
        }
        self.seek(cx, id, entry, Confirmation::Reply);
        Ok(())
    }

    pub fn play_computer(
        &mut self,
        cx: &mut Context<'_>,
        id: PlayerId,
        terms: Terms,
        level: u8,
    ) -> Result<(), Refusal> {
        if !LEVELS.contains(&level) {
            return Err(Refusal::BadLevel);
        }
        self.check_computer_free(cx, id)?;
        self.withdraw(cx, id, CloseReason::Declined);
        self.start(cx, terms, [Occupant::Player(id), Occupant::Computer { level }].into());
        Ok(())
    }

    /// A game that has begun always gets its searches: each has only one at a time.
    pub(super) fn check_computer_free(
        &self,
        cx: &Context<'_>,
        id: PlayerId,
    ) -> Result<(), Refusal> {
        let is_wasteful = cx
            .check_rate_under(id, Cost::AbandonedSearch, cx.jobs.is_half_full(Lane::Searches))
            .is_err();
        if is_wasteful || cx.jobs.is_full(Lane::Searches) {
            return Err(Refusal::ComputerBusy);
        }
        Ok(())
    }

    /// Asking for the same again keeps one's place.
    fn leave_for_queue(
        &mut self,
        cx: &mut Context<'_>,
        id: PlayerId,
        terms: Terms,
        mode: SeekMode,
    ) -> QueueEntry {
        let held = self.entry_of(cx, id).filter(|it| (it.terms, it.seek.mode) == (terms, mode));
        let entry = held.unwrap_or_else(|| self.queue.issue(terms, mode));
        self.withdraw(cx, id, CloseReason::Declined);
        entry
    }

    pub(super) fn entry_of(&self, cx: &Context<'_>, id: PlayerId) -> Option<QueueEntry> {
        let PlayerState::Waiting(seek) = cx.roster[id].state else { return None };
        Some(self.queue.entry(id, seek))
    }

    /// Puts a player back in the queue who has left it without asking to.
    pub(super) fn wait_again(&mut self, cx: &mut Context<'_>, id: PlayerId, entry: QueueEntry) {
        if self.defer_return(cx, id, Some(entry)) || self.meet_link_guests(cx, id) {
            return;
        }
        let always_waits = cx.roster[id].policy.when_free == WhenFree::Wait(entry.seek.game);
        let confirmation = if always_waits { Confirmation::Partners } else { Confirmation::Notice };
        self.seek(cx, id, entry, confirmation);
    }

    /// Pairs or queues a player. Every seek goes through here, so that no two players who would
    /// play each other both wait.
    pub(super) fn seek(
        &mut self,
        cx: &mut Context<'_>,
        id: PlayerId,
        entry: QueueEntry,
        confirmation: Confirmation,
    ) {
        // A player whose tournament game is due cannot be paired, and so does not queue.
        if cx.roster.is_reserved(id) {
            self.forget_requests(id);
            return;
        }
        let is_automatic = entry.seek.mode == SeekMode::Automatic;
        if is_automatic && may_play(cx, id) && self.pair(cx, id, entry) {
            return;
        }
        let terms = entry.terms;
        let near = || self.partners(cx, id, terms, self.queue.near(terms));
        // The player is told of somebody who can be invited.
        let gatherer = self.find_gathering(cx, id, terms).map(|it| self.gatherings[it].members[0]);
        let other = gatherer.or(near().next().map(|(waiter, _)| waiter));
        let other = other.map(|it| cx.roster[it].name.clone());
        // Somebody who would play anybody invites the player. Else the latest to wait hears of them.
        let host = (near().take_while(|(_, it)| it.seek.mode == SeekMode::Automatic))
            .find(|&(host, _)| !is_automatic && self.may_ask(cx, host, id));
        let latest = (self.partners(cx, id, terms, self.queue.near(terms).rev()))
            .find(|(_, it)| it.seek.mode == SeekMode::ByInvitation);

        self.enqueue(cx, id, entry);
        match confirmation {
            Confirmation::Reply => {
                let mut others = self.queue.for_game(terms.game).take(PAIRING_CANDIDATES);
                let terms_differ =
                    others.any(|(other, it)| other != id && terms.agree(it.terms).is_none());
                cx.tell(id, &LobbyEvent::Waiting { terms, other, terms_differ });
            }
            Confirmation::Notice => cx.tell(id, &LobbyEvent::StillWaiting { terms }),
            Confirmation::Partners => self.show_partners(cx, id, terms.game),
        }
        match (host, latest) {
            (Some(host), _) => self.invite_automatically(cx, host, (id, entry)),
            (None, Some(latest)) if confirmation == Confirmation::Reply => {
                self.introduce(cx, latest, cx.roster[id].name.clone());
            }
            _ => {}
        }
    }

    /// Finds an opponent for a player who would play anybody, and returns whether it has. A game
    /// that can start at once is preferred to an invitation.
    fn pair(&mut self, cx: &mut Context<'_>, id: PlayerId, entry: QueueEntry) -> bool {
        let terms = entry.terms;
        if let Some(table) = self.find_gathering(cx, id, terms) {
            self.gather(cx, table, &[id]);
            return true;
        }
        let waiters = || self.partners(cx, id, terms, self.queue.near(terms));
        let willing = waiters().next().filter(|(_, it)| it.seek.mode == SeekMode::Automatic);
        let guest = waiters().find(|&(guest, _)| self.may_ask(cx, id, guest));
        let invitations = self.automatic.iter().map(|&it| &self.invitations[it]);
        let hosts = invitations.filter_map(|it| Some((it.host, it.host_entry?)));
        let inviting = self.partners(cx, id, terms, hosts).next();

        if let Some((other, theirs)) = willing.or(inviting) {
            let agreed = theirs.terms.agree(terms).expect("a partner's terms fit");
            let given_up = self.give_up_invitation(cx, other);
            self.open_gathering(cx, agreed, [other, id], None);
            if let Some(Invitation { guest, guest_entry, .. }) = given_up {
                self.wait_again(cx, guest, guest_entry);
            }
        } else if let Some(guest) = guest {
            self.invite_automatically(cx, (id, entry), guest);
        } else {
            return false;
        }
        true
    }

    /// Returns the players among the first few `candidates` who could play `id` on `terms`.
    fn partners(
        &self,
        cx: &Context<'_>,
        id: PlayerId,
        terms: Terms,
        candidates: impl Iterator<Item = (PlayerId, QueueEntry)>,
    ) -> impl Iterator<Item = (PlayerId, QueueEntry)> {
        candidates.take(PAIRING_CANDIDATES).filter(move |&(other, theirs)| {
            let fits = other != id && terms.agree(theirs.terms).is_some();
            fits && may_play(cx, other) && neither_ignores(cx.roster, id, other)
        })
    }

    /// A search that goes on asks nobody twice, and keeps to the rate of invitations.
    fn may_ask(&self, cx: &Context<'_>, host: PlayerId, guest: PlayerId) -> bool {
        let is_next = |asked: &Vec<PlayerId>| {
            let has_room = asked.len() < PAIRING_CANDIDATES;
            has_room && !asked.contains(&guest) && self.check_may_invite(cx, host).is_ok()
        };
        may_play(cx, guest) && self.searching.get(&host).is_none_or(is_next)
    }

    /// A waiting player hears of only one newcomer, so that coming and going pesters nobody.
    fn introduce(&mut self, cx: &mut Context<'_>, (id, entry): (PlayerId, QueueEntry), name: Name) {
        if !entry.seek.knows_of_newcomer {
            let seek = Seek { knows_of_newcomer: true, ..entry.seek };
            self.enqueue(cx, id, QueueEntry { seek, ..entry });
            cx.tell(id, &LobbyEvent::OtherWaiting { name, game: seek.game });
        }
    }
}
